"""A fight, as the window is to show it."""

from collections.abc import Iterator

from rules.brokenworld import goals, numbers, trackers
from rules.brokenworld.abilities import outcomes
from rules.brokenworld.conditions import DISARMED, FLOORED, GROUP, HUGE
from rules.brokenworld.effects import HEALTH
from rules.brokenworld.gear.items import item
from rules.brokenworld.gm import threats
from rules.brokenworld.gm.moves import DOOM_AT
from rules.brokenworld.gm.tactics import move_of
from rules.brokenworld.ground import (
    CLOUDS,
    FALLING,
    FIRE,
    FOUND_TRAP,
    PROPS,
    SMOKE,
    TRAP,
    threat_holds,
    threats_on,
)
from rules.brokenworld.hero import MAX_POWER, KitItem, Stat
from rules.brokenworld.labels import name_of
from rules.brokenworld.records import CONDITIONS, MOVES, ORDERS, PLAYSHEETS
from rules.brokenworld.state import Fight, Fighter, Tracker
from rules.brokenworld.tags import HEXES
from rules.engine.abilities import Trigger
from rules.engine.display import Badge, Fact, Pool, Section, Snapshot, Thing, Token, dressed
from rules.engine.foes import FoeMove, Manner
from rules.engine.goals import NOBODY, GoalKind
from rules.engine.looks import Gear, Look, shape_of

_PICTURES = {FOUND_TRAP: TRAP, FIRE: FIRE, FALLING: "rubble"}
_SHAPES = {
    "flying-blade": Gear.KNIFE,
    "needle": Gear.KNIFE,
    "iron-club": Gear.CLUB,
    "cudgel": Gear.CLUB,
    "shortbow": Gear.BOW,
    "great-bow": Gear.BOW,
    "cwellan": Gear.CROSSBOW,
    "pistol": Gear.GUN,
    "revolver": Gear.GUN,
    "great-gun": Gear.RIFLE,
}
_GANG = 4  # how many are shown for a group that does not say


def _badges(fight: Fight, who: Fighter) -> tuple[Badge, ...]:
    badges = []
    if who.hero and (coming := len(threats_on(fight, who))):
        badges.append(Badge("threatened", "Threatened", "pressure", coming, False))
    for id, stacks in who.conditions.items():
        condition = CONDITIONS[id]
        shown = stacks if condition.most > 1 else None
        badges.append(
            Badge(condition.id, condition.name, condition.icon, shown, condition.worth >= 0)
        )
    if forward := sum(one.amount for one in who.forward):
        badges.append(
            Badge("forward", "Forward", "boon" if forward > 0 else "bane", forward, forward > 0)
        )
    if armor := numbers.armor(fight, who):
        badges.append(Badge("armour", "Armour", "armor", armor, True))
    return tuple(badges)


def _pools(fight: Fight, who: Fighter) -> tuple[Pool, ...]:
    pools = [Pool("wounds", "Wounds to spare", who.wounds, who.most_wounds)]
    if who.most_stamina:
        pools.insert(0, Pool("stamina", "Stamina", who.stamina, who.most_stamina))
    if who.hero:
        pace = numbers.pace(fight, who)
        steps = 0 if who.acted else max(0, pace - who.steps)
        turn = [
            Pool("action", "Action", int(not who.acted), 1),
            Pool("steps", "Steps", steps, pace),
        ]
        pools = [*turn, Pool("power", "Power", who.power, MAX_POWER), *pools]
    return tuple(pools)


def weapon_shape(id: str) -> str:
    """How a weapon is drawn in the hand."""
    return str(_SHAPES.get(id) or shape_of(id, id))


def _weapon(fight: Fight, who: Fighter) -> str:
    if who[DISARMED]:
        return ""
    if foe := who.foe:
        ids = [foe.look.weapon.value] if foe.look.weapon else list(foe.weapons)
    else:
        held = sorted(numbers.weapons(fight, who), key=lambda weapon: -weapon.reach)
        ids = [weapon.plain for weapon in held if not weapon.natural]
    return next((weapon_shape(id) for id in ids if id != Gear.SHIELD), "")


def _members(who: Fighter) -> int:
    if not (who[GROUP] or (who.foe and who.foe.group)):
        return 1
    return who.foe.members if who.foe and who.foe.members > 1 else _GANG


def _token(fight: Fight, who: Fighter) -> Token:
    if who.foe:
        reach = HEXES[who.foe.range]
    else:
        reach = max(max(one.reach, one.shot) for one in numbers.weapons(fight, who))
    return Token(
        who.id,
        who.name,
        who.face,
        who.side,
        who.at,
        who.facing,
        who.health,
        who.most_stamina + who.most_wounds,
        guard_id="health",
        guard_name=HEALTH,
        reach=max(1, reach),
        prone=bool(who[FLOORED]),
        out=who.out.value if who.out else "",
        gone=who.gone,
        leader=bool(who.foe and who.foe.manner is Manner.CAPTAIN),
        read=bool(who.foe),
        holding=() if who.holding == NOBODY else (who.holding,),
        badges=() if who.out else _badges(fight, who),
        pools=_pools(fight, who),
        look=who.foe.look if who.foe else Look(),
        weapon=_weapon(fight, who),
        shield=Gear.SHIELD in (who.foe.weapons if who.foe else who.gear),
        style=who.hero.playsheet if who.hero else "",
        huge=bool(who[HUGE] or (who.foe and who.foe.huge)),
        members=_members(who),
    )


def _things(fight: Fight) -> tuple[Thing, ...]:
    props = [
        Thing(_PICTURES.get(kind, kind), PROPS[kind].name, at, harmful=kind == FOUND_TRAP)
        for at, kind in fight.props.items()
        if kind != TRAP
    ]
    lying = [
        Thing(weapon_shape(item(id).plain), item(id).name, at)
        for at, ids in fight.floor.items()
        for id in ids
    ]
    clouds = [
        Thing(_PICTURES.get(kind, SMOKE), CLOUDS[kind], at, harmful=kind != SMOKE)
        for at, (kind, _) in fight.clouds.items()
    ]
    things = sorted((*props, *lying, *clouds), key=lambda thing: (thing.at, thing.name))
    return (*dressed(things, fight.board), *_looming(fight))


def _looming(fight: Fight) -> Iterator[Thing]:
    """A mark on each hex that a shown blow will fall on."""
    for who in fight.fighters:
        if who.threat and who.threat.hexes and threat_holds(fight, who):
            name = f"{move_of(who, who.threat.move).name} falls here"
            yield from (Thing("looming", name, at) for at in who.threat.hexes)


def _warning(fight: Fight) -> str:
    parts = goals.perils(fight)
    if fight.terms.tracker:
        minor = ": a blow deals 1 at most" * (fight.segment < trackers.OPEN)
        minor += ", and earns a power die" * (bool(minor) and fight.terms.tracker is Tracker.DUEL)
        parts.append(f"{trackers.phase(fight)}{minor}")
    if omens := fight.doom % DOOM_AT:
        parts.append(f"Doom {omens} of {DOOM_AT}: at {DOOM_AT}, all enemies hit harder")
    return ". ".join(parts)


def snapshot(fight: Fight) -> Snapshot:
    marked = goals.zone(fight)
    if fight.terms.goal.kind is GoalKind.FETCH and (prize := goals.prize_at(fight)) is not None:
        marked += (prize,)
    tokens = tuple(_token(fight, who) for who in fight.fighters)
    goal = goals.describe(fight)
    return Snapshot(fight.round, fight.side, goal, _warning(fight), tokens, _things(fight), marked)


def _kit(gear: KitItem) -> Fact:
    return Fact(gear.name, outcomes.describe(gear.ability) if gear.ability else "", "special-moves")


def _hero(who: Fighter) -> list[Section]:
    hero = who.hero
    assert hero
    sheet = PLAYSHEETS[hero.playsheet]
    about = [
        Fact(sheet.name, f"{hero.race.title()}, level {hero.level}", sheet.id),
        *([Fact("Burning Will", hero.burning_will, "burning-will")] if hero.burning_will else []),
        *([Fact("Flaw", hero.flaw, "flaw")] if hero.flaw else []),
        *(Fact(f"Bond: {bond.name}", f"{bond.value:+}", "bonds") for bond in hero.bonds),
    ]
    stats = (Fact(one.title(), f"{numbers.stat(who, one):+}", "stats") for one in Stat)
    moves = (
        Fact(MOVES[id].name, ", ".join(map(name_of, hero.picks.get(id, ()))), id)
        for id in who.base
        if id in MOVES
    )
    return [
        Section("Stats", tuple(stats)),
        Section("Moves", tuple(moves)),
        Section("Gear", tuple(Fact(item(id).name, "", item(id).plain) for id in who.gear)),
        Section("Kit", tuple(map(_kit, hero.kit))),
        Section(
            "Orders",
            tuple(Fact(one.question, one.label(one.of(who)), one.id) for one in ORDERS.of(who)),
        ),
        Section("Hero", tuple(about)),
    ]


def _move(fight: Fight, who: Fighter, move: FoeMove) -> Fact:
    if not (ability := move.ability):
        return Fact(move.name, move.text, "enemy-move")
    own = ability.trigger is Trigger.CHOSEN
    dice = numbers.damage_dice(fight, who) if own else outcomes.PLAIN_DICE
    return Fact(move.name, outcomes.describe(ability, dice), "special-moves")


def inspect(fight: Fight, who: Fighter) -> list[Section]:
    body = [
        Fact("Stamina", f"{who.stamina} of {who.most_stamina}", "stamina"),
        Fact("Wounds to spare", f"{who.wounds} of {who.most_wounds}", "wounds"),
        Fact("Armour", str(numbers.armor(fight, who)), "armour"),
        Fact("Damage", f"{numbers.damage_dice(fight, who)}d6", "damage"),
    ]
    now = [Fact(CONDITIONS[id].name, str(n) * (n > 1), id) for id, n in who.conditions.items()]
    now += [Fact(name_of(one.source), f"{one.amount:+} forward", "forward") for one in who.forward]
    if threat_holds(fight, who):
        now.insert(0, Fact("Threat", threats.describe(fight, who), "threats"))
    rest = _hero(who) if who.hero else []
    if foe := who.foe:
        body.append(Fact("Threat level", str(foe.threat), "threat-level"))
        body += [Fact("Supreme", str(foe.supreme), "supreme")] if foe.supreme else []
        rest = [Section("Moves", tuple(_move(fight, who, move) for move in foe.moves))]
    sections = [Section("Now", tuple(now)), Section("Body", tuple(body)), *rest]
    return [section for section in sections if section.facts]
