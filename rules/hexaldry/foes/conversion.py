"""From a Broken World stat block to a Hexaldry sheet."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.engine.abilities import DAMAGE_PER_DIE
from rules.engine.foes import Foe, Manner
from rules.hexaldry.abilities.outcomes import ABLE
from rules.hexaldry.foes.nature import AUTHORITY, HUGE, PIERCE, SUPREME
from rules.hexaldry.foes.night_guard import SHIELD_WALL
from rules.hexaldry.sheet import Carried, Item, Sheet, Slot
from rules.hexaldry.state import HANDS

PLAIN_DICE = 2
MAX_MEMBERS = 4
"""More of a group than this would crowd the board."""


class Rank(NamedTuple):
    guard: int
    style: int
    stats: int
    ap: int
    agility: int
    hard_guard: bool


BY_THREAT = (
    Rank(8, 10, 11, 4, 2, False),
    Rank(10, 11, 12, 5, 3, False),
    Rank(12, 13, 12, 6, 3, True),
    Rank(14, 14, 14, 6, 3, True),
)


def headcount(foe: Foe) -> int:
    return min(foe.members, MAX_MEMBERS) if foe.group else 1


def _armed(foe: Foe, items: Mapping[str, Item]) -> tuple[Carried, ...]:
    carried, hands = [], HANDS
    for item in (items[id] for id in foe.weapons):
        fits = item.hands <= hands
        hands -= item.hands * fits
        carried.append(Carried(item, Slot.HAND if fits else Slot.BELT))
    return tuple(carried)


def convert(foe: Foe, items: Mapping[str, Item]) -> Sheet:
    """For a group, one of its members: a threat lower, as a lone Night Guard is."""
    threat = max(0, foe.threat - foe.group)
    rank, carried = BY_THREAT[threat], _armed(foe, items)
    ratings = {SUPREME.id: foe.supreme, PIERCE.id: foe.pierce}
    ratings = {id: level for id, level in ratings.items() if level}
    shielded = any(one.item.shield for one in carried)
    abilities = tuple(move.ability for move in foe.moves if move.ability)
    listed = [move.id for move in foe.moves if not move.ability] + [ABLE.id] * bool(abilities)
    nature = [HUGE.id] * foe.huge + [SHIELD_WALL.id] * (shielded and foe.manner is Manner.LINE)
    nature += [AUTHORITY.id] * foe.authority
    return Sheet(
        name=foe.member or foe.name,
        face=foe.face,
        look=foe.look,
        guard=rank.guard,
        ap=rank.ap,
        agility=rank.agility,
        health=rank.stats,
        psyche=rank.stats,
        grit=rank.stats,
        focus=rank.stats,
        sense=10 + threat,
        influence=10 + threat,
        style=rank.style,
        damage=DAMAGE_PER_DIE * max(0, foe.dice + foe.huge - PLAIN_DICE),
        armor=foe.armor,
        rank_and_file=not rank.hard_guard,
        traits=(*ratings, *nature, *listed),
        ratings=ratings,
        items=carried,
        favours="block" if shielded or foe.huge else "parry",
        role=foe.manner.value,
        abilities=abilities,
    )
