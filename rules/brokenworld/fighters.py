"""Turning a hero or a stat block into a fighter on the board, and a fighter back into a hero."""

from collections.abc import Iterable

from msgspec import structs

from rules.board.hexes import Direction, Hex
from rules.brokenworld.conditions import GROUP, HUGE, INJURED
from rules.brokenworld.hero import Hero, Stat, Wear
from rules.brokenworld.numbers import moves_of, proficiencies
from rules.brokenworld.records import (
    CONDITIONS,
    HERO,
    PLAYSHEETS,
    BrokenWorldRule,
    Condition,
    Lasts,
)
from rules.brokenworld.state import Fighter, Out
from rules.engine.foes import Foe

FOE = BrokenWorldRule("enemy", "Enemy")
"""Held by every fighter that the GM runs."""
ABLE = BrokenWorldRule("special-moves", "Special Moves")
"""Held by every fighter with abilities or kit of its own: see the `abilities` package."""

_GROUP_BREAKS_AT = (2, 3, 4, 4)
"""The wounds that scatter a group, by its threat."""


def most_stamina(hero: Hero) -> int:
    injury = hero.wear.conditions.get(INJURED[Stat.ENDURANCE].id, 0)
    return max(0, PLAYSHEETS[hero.playsheet].stamina + hero.stats[Stat.ENDURANCE] - injury)


def hero_fighter(hero: Hero, id: int, side: int, at: Hex, facing: Direction) -> Fighter:
    sheet, wear, stamina = PLAYSHEETS[hero.playsheet], hero.wear, most_stamina(hero)
    return Fighter(
        id=id,
        name=hero.name,
        face=hero.face or sheet.id,
        side=side,
        at=at,
        facing=facing,
        hero=hero,
        base=(
            HERO.id,
            *[ABLE.id] * bool(hero.kit),
            *moves_of(hero),
            *(f"{one.kind}-follower" for one in hero.followers),
        ),
        styles=proficiencies(hero),
        stamina=stamina,
        most_stamina=stamina,
        wounds=max(1, sheet.wounds - wear.wounds),
        most_wounds=sheet.wounds,
        power=wear.power,
        gear=hero.gear,
        conditions=dict(wear.conditions),
        used=dict(wear.used),
    )


def npc(
    foe: Foe, id: int, side: int, at: Hex, facing: Direction, rules: Iterable[BrokenWorldRule] = ()
) -> Fighter:
    held = [*rules, *([GROUP] * foe.group), *([HUGE] * foe.huge)]
    held += [ABLE] * any(move.ability for move in foe.moves)
    wounds = min(foe.wounds, _GROUP_BREAKS_AT[foe.threat]) if foe.group else foe.wounds
    return Fighter(
        id=id,
        name=foe.name,
        face=foe.face,
        side=side,
        at=at,
        facing=facing,
        foe=foe,
        base=(FOE.id, *(rule.id for rule in held if not isinstance(rule, Condition))),
        stamina=foe.stamina,
        most_stamina=foe.stamina,
        wounds=wounds,
        most_wounds=wounds,
        conditions={rule.id: 1 for rule in held if isinstance(rule, Condition)},
    )


def aftermath(who: Fighter) -> Hero:
    """The hero, with all that the fight has cost or taught it."""
    assert who.hero
    lasting = (Lasts.REST, Lasts.EVER)
    wear = Wear(
        wounds=who.most_wounds - who.wounds,
        power=who.power,
        conditions={id: n for id, n in who.conditions.items() if CONDITIONS[id].lasts in lasting},
        used=dict(who.used),
        dead=who.out is Out.DEAD,
    )
    experience = who.hero.experience + who.this_fight.get("experience", 0)
    wealth = max(0, who.hero.wealth + who.this_fight.get("wealth", 0))
    return structs.replace(who.hero, wear=wear, gear=who.gear, experience=experience, wealth=wealth)
