"""A fighter's numbers, with every rule that it holds taken into account."""

from rules.brokenworld.conditions import DENTED
from rules.brokenworld.gear.items import BARE_HANDS, Armor, Weapon, item
from rules.brokenworld.hero import MAX_STAT, Hero, Stat
from rules.brokenworld.records import MOVES, PLAYSHEETS
from rules.brokenworld.stages import ARMOR, BOOK, DAMAGE, PACE, RESIST, STAT, WEAPONS, Amount
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import Tag
from rules.engine.goals import GoalKind
from rules.engine.hooks import Stage

USUAL_PACE = 4


def adjusted(stage: Stage[Amount], fight: Fight, who: Fighter, amount: int) -> int:
    for hook in stage.of(who):
        amount = hook(fight, who, amount)
    return max(0, amount)


def stat(who: Fighter, which: Stat) -> int:
    if not who.hero:
        return 0
    total = who.hero.stats[which] + sum(hook(who, which) for hook in STAT.of(who))
    return max(-MAX_STAT, min(MAX_STAT, total))


def moves_of(hero: Hero) -> tuple[str, ...]:
    """Its race's move, its starting moves, and the advanced ones that none has replaced."""
    sheet = PLAYSHEETS[hero.playsheet]
    taken = [MOVES[id] for id in hero.moves]
    replaced = {move.requires for move in taken if move.replaces}
    every = (sheet.races[hero.race], *sheet.starting, *taken)
    return tuple(dict.fromkeys(move.id for move in every if move not in replaced))


def proficiencies(hero: Hero) -> tuple[str, ...]:
    """Empty Hand and Blade are listed once for each time that they were learned."""
    held = sorted(BOOK.expand(moves_of(hero)) & MOVES.keys())
    granted = (one for id in held for one in MOVES[id].proficiencies)
    return (*PLAYSHEETS[hero.playsheet].proficiencies, *granted, *hero.proficiencies)


def worn(who: Fighter) -> Armor | None:
    """The best armour that it has and knows how to wear."""
    suits = (one for one in map(item, who.gear) if isinstance(one, Armor))
    known = (one for one in suits if one.style in who.styles)
    return max(known, key=lambda one: (one.value, one.fine), default=None)


def proficient(who: Fighter, weapon: Weapon) -> bool:
    return not weapon.style or weapon.style in who.styles


def armor(fight: Fight, who: Fighter) -> int:
    suit = worn(who)
    base = who.foe.armor if who.foe else suit.value if suit else 0
    return max(0, adjusted(ARMOR, fight, who, base) - who[DENTED])


def damage_dice(fight: Fight, who: Fighter) -> int:
    """Before the die that a group or a huge fighter adds."""
    base = PLAYSHEETS[who.hero.playsheet].dice if who.hero else who.foe.dice if who.foe else 0
    return adjusted(DAMAGE, fight, who, base)


def weapons(fight: Fight, who: Fighter) -> list[Weapon]:
    """All that a hero can attack with. There is always a bare-handed way."""
    if not who.hero:
        return []
    found = [one for one in map(item, dict.fromkeys(who.gear)) if isinstance(one, Weapon)]
    styles = {one.style for one in found}
    known = [one for one in BARE_HANDS if proficient(who, one)]
    found += [one for one in known or BARE_HANDS[:1] if one.style not in styles]
    for hook in WEAPONS.of(who):
        hook(fight, who, found)
    return found


def burdened(fight: Fight, who: Fighter) -> bool:
    """Whether it bears anything unwieldy. Whatever has to be fetched always is."""
    if fight.terms.goal.kind is GoalKind.FETCH and fight.terms.goal.item in who.gear:
        return True
    suit = worn(who)
    borne = [*weapons(fight, who), *([suit] if suit else [])]
    if all(Tag.UNWIELDY not in one.tags for one in borne):
        return False
    return all(hook(fight, who, Tag.UNWIELDY, None) is None for hook in RESIST.of(who))


def pace(fight: Fight, who: Fighter) -> int:
    return adjusted(PACE, fight, who, USUAL_PACE)
