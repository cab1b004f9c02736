"""A fight and its fighters, as the window shows them."""

from rules.engine.display import Badge, Fact, Pool, Section, Snapshot, Thing, Token, dressed
from rules.engine.foes import Tag
from rules.engine.goals import GoalKind
from rules.engine.looks import shape_of
from rules.hexaldry import crowd, goals, reserves
from rules.hexaldry.abilities import outcomes, wind_ups
from rules.hexaldry.blows import has_guard
from rules.hexaldry.checks import threshold
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.effects import most_focus
from rules.hexaldry.props import FIRE, PROPS
from rules.hexaldry.reactions.record import usable_reaction
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import BOOK, FACTS, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.punch import melee_weapon, plain_attack

_RESISTANCES = (Stat.HEALTH, Stat.GRIT, Stat.PSYCHE)
_SKILLS = (Stat.SENSE, Stat.UNDERSTAND, Stat.INFLUENCE, Stat.MOVE)


def _badges(me: Fighter) -> tuple[Badge, ...]:
    held = ((CONDITIONS[id], stacks) for id, stacks in me.conditions.items())
    badges = [
        Badge(one.id, one.name, one.icon, stacks if one.max_stacks > 1 else None, one.worth >= 0)
        for one, stacks in sorted(held, key=lambda pair: -abs(pair[0].worth * pair[1]))
    ]
    if me.prepared:
        badges.append(Badge("prepared-action", "Prepared action", "prepare", None, True))
    return tuple(badges)


def _weapon(me: Fighter) -> str:
    held = melee_weapon(me) or next((item for item in me.in_hand if not item.shield), None)
    never_armed = not any(carried.item.weapon for carried in me.sheet.items)
    if (dressed := me.sheet.look.weapon) and bool(held) != never_armed:
        return dressed.value
    return shape_of(held.id, held.art) if held else ""


def _style(me: Fighter) -> str:
    held = (BOOK.rules.get(id) for id in me.sheet.traits)
    return next((one.id for one in held if isinstance(one, Trait) and one.is_style), "")


def token(fight: Fight, me: Fighter) -> Token:
    sheet = me.sheet
    reaction = usable_reaction(fight, me) if me.ready and not me[c.SURPRISED] else None
    pools = [
        Pool("ap", "AP", me.ap, sheet.ap),
        Pool("agility", "Agility", me.agility, sheet.agility),
        Pool("rp", "RP", me.rp, sheet.rp),
    ]
    if not sheet.rank_and_file:
        pools.append(Pool("focus", "Focus", me.focus, most_focus(me)))
    return Token(
        id=me.id,
        name=me.name,
        face=sheet.face,
        side=me.side,
        at=me.at,
        facing=me.facing,
        guard=me.guard if has_guard(me) else None,
        most_guard=me.most_guard,
        reach=plain_attack(me, me.id).reach(fight),
        prone=bool(me[c.PRONE]),
        out=me.out.value if me.out else "",
        gone=me.gone,
        hidden=bool(me[c.HIDDEN]) and not me.out,
        leader=me.leader,
        read=bool(me[c.UNDERSTOOD]),
        reaction=reaction.name if reaction else "",
        reaction_id=reaction.id if reaction else "",
        holding=tuple(me.holds),
        badges=_badges(me),
        pools=tuple(pools),
        look=sheet.look,
        weapon=_weapon(me),
        shield=any(item.shield for item in me.in_hand),
        style=_style(me),
        huge=Tag.HUGE in sheet.traits,
    )


def snapshot(fight: Fight) -> Snapshot:
    things = [
        Thing(kind.removesuffix("-found"), PROPS[kind].name, at, PROPS[kind].dangerous)
        for at, kind in fight.props.items()
        if not PROPS[kind].hidden
    ]
    things += [
        Thing(item.art, item.name, at) for at, items in fight.floor.items() for item in items
    ]
    things += [
        Thing(cloud.kind, cloud.kind.capitalize(), at, harmful=cloud.kind == FIRE)
        for at, cloud in fight.clouds.items()
    ]
    things += [
        Thing("looming", f"{blow.ability.name} falls here", at)
        for blow in wind_ups.looming(fight)
        for at in blow.hexes
    ]
    return Snapshot(
        round=min(fight.round, fight.terms.round_limit),
        side=fight.side,
        goal=goals.describe(fight),
        warning=goals.last_chance(fight)
        or ". ".join(
            filter(None, [*goals.perils(fight), crowd.warning(fight), reserves.warning(fight)])
        ),
        tokens=tuple(token(fight, one) for one in fight.fighters),
        things=dressed(things, fight.board),
        marked=goals.zone(fight) if fight.terms.goal.kind is not GoalKind.DEFEAT else (),
    )


def _stat(me: Fighter, stat: Stat) -> Fact:
    value = str(me.sheet.stat(stat))
    if stat in _RESISTANCES:
        value += f" (threshold {threshold(me, stat)})"
    return Fact(stat.capitalize(), value, stat.value)


def _traits(me: Fighter) -> list[Fact]:
    def walk(ids: tuple[str, ...]) -> list[str]:
        return [found for id in ids for found in (id, *walk(BOOK.rules[id].includes))]

    ratings = me.sheet.ratings
    return [
        Fact(BOOK.rules[id].name, f"+{ratings[id]}" if id in ratings else "", id)
        for id in dict.fromkeys(walk(me.sheet.traits))
        if id != outcomes.ABLE.id
    ]


def inspect(fight: Fight, me: Fighter) -> list[Section]:
    core = [
        Fact("Guard", f"{me.guard} of {me.most_guard}", "guard"),
        Fact("Reaction set", token(fight, me).reaction or "none", "reactions"),
        *([Fact("Armour", str(me.armor), "armour")] if me.sheet.armor else []),
        *([Fact("Damage", f"{me.sheet.damage:+}", "damage")] if me.sheet.damage else []),
        *([Fact("Rank and file", "", "rank-and-file")] if me.sheet.rank_and_file else []),
    ]
    array = (Stat.STYLE, *_RESISTANCES, Stat.FOCUS, Stat.REACTION)
    sections = {
        "Defence": core,
        "Conditions": [Fact(b.name, str(b.count or ""), b.id) for b in _badges(me)],
        "Moves": [
            Fact(one.name, outcomes.describe(me.sheet, one), outcomes.ABLE.id)
            for one in me.sheet.abilities
        ],
        "Mask": [fact for hook in FACTS.of(me) for fact in hook(fight, me)],
        "Array": [_stat(me, stat) for stat in array],
        "Skills": [_stat(me, stat) for stat in _SKILLS],
        "Traits": _traits(me),
        "Items": [Fact(carried.item.name, carried.slot.value, "items") for carried in me.items],
    }
    return [Section(title, tuple(facts)) for title, facts in sections.items() if facts]
