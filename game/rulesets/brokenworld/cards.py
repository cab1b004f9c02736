"""Broken World's heroes and enemies, as the menus describe them."""

from functools import lru_cache

from msgspec import msgpack

from game.content.cards import Card, Trick
from game.content.library import Library
from game.rulesets.brokenworld.content import fighters
from rules.brokenworld.abilities.outcomes import describe
from rules.brokenworld.fighters import most_stamina
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import Hero, Stat
from rules.brokenworld.numbers import moves_of
from rules.brokenworld.rating import rating
from rules.brokenworld.records import MOVES, PLAYSHEETS
from rules.engine.display import Fact, Section
from rules.engine.foes import Foe


def _rating(who: Hero | Foe) -> int:
    return _rating_of(msgpack.encode(who), type(who))


@lru_cache(maxsize=256)
def _rating_of(encoded: bytes, kind: type[Hero | Foe]) -> int:
    """Cards are made afresh for every menu. A sheet holds dictionaries, so it is keyed by bytes."""
    who: Hero | Foe = msgpack.decode(encoded, type=kind)
    return rating(who)


def _numbers(dice: int, stamina: int, wounds: int) -> tuple[Fact, ...]:
    return (
        Fact("Damage", f"{dice}d6", "damage"),
        Fact("Stamina", str(stamina), "stamina"),
        Fact("Wounds", str(wounds), "wounds"),
    )


def hero_card(hero: Hero) -> Card:
    sheet = PLAYSHEETS[hero.playsheet]
    stats = (Fact(one.title(), f"{hero.stats[one]:+}", "stats") for one in Stat)
    return Card(
        name=hero.name,
        face=hero.face or sheet.id,
        hero=True,
        rating=_rating(hero),
        kind=Fact(sheet.name, f"Level {hero.level}", sheet.id),
        how=sheet.text,
        numbers=(*_numbers(sheet.dice, most_stamina(hero), sheet.wounds), *stats),
        lists=(
            Section("Moves", tuple(Fact(MOVES[id].name, "", id) for id in moves_of(hero))),
            Section("Gear", tuple(Fact(item(id).name, "", item(id).plain) for id in hero.gear)),
        ),
    )


def foe_card(foe: Foe) -> Card:
    moves = tuple(Fact(move.name, "", "enemy-move") for move in foe.moves if not move.ability)
    abilities = (move.ability for move in foe.moves if move.ability)
    return Card(
        name=foe.name,
        face=foe.face,
        hero=False,
        rating=_rating(foe),
        how=foe.text,
        numbers=(
            Fact("Threat", str(foe.threat), "threat-level"),
            *_numbers(foe.damage_dice, foe.stamina, foe.wounds),
            Fact("Armour", str(foe.armor), "armour"),
        ),
        lists=(Section("Moves", moves),) if moves else (),
        tricks=tuple(Trick(one, describe(one, foe.damage_dice)) for one in abilities),
    )


def cards(library: Library) -> dict[str, Card]:
    every = fighters(library).items()
    return {id: hero_card(one) if isinstance(one, Hero) else foe_card(one) for id, one in every}
