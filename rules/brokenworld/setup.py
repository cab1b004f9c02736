"""Laying a fight out, and the bare stage on which heroes roll between fights."""

from collections.abc import Sequence

from msgspec import Struct

from rules.board.hexes import Direction, Hex, direction_to, disc, distance
from rules.board.terrain import Board, Terrain
from rules.brokenworld.effects import Recover, clear
from rules.brokenworld.fighters import hero_fighter, npc
from rules.brokenworld.gear.items import known
from rules.brokenworld.ground import PROPS
from rules.brokenworld.hero import Hero
from rules.brokenworld.records import CONDITIONS, BrokenWorldRule, Lasts
from rules.brokenworld.stages import RESPITE, REST
from rules.brokenworld.state import Fight, Terms
from rules.brokenworld.trackers import GRANTS
from rules.brokenworld.turns import announce
from rules.engine.dice import Dice
from rules.engine.effects import perform
from rules.engine.foes import Foe
from rules.engine.goals import HEROES


class Entrant(Struct, frozen=True):
    who: Hero | Foe
    side: int
    at: Hex
    facing: Direction | None = None
    """Without one, it faces the nearest enemy."""
    rules: tuple[BrokenWorldRule, ...] = ()
    """For a stat block: what else it holds, such as HARMLESS."""


def arrange(board: Board, entrants: Sequence[Entrant], terms: Terms, dice: Dice) -> Fight:
    """Rolls nothing."""
    fighters = []
    for id, one in enumerate(entrants):
        others = (other.at for other in entrants if other.side != one.side)
        nearest = min(others, key=lambda at: distance(one.at, at), default=None)
        facing = one.facing or (1 if nearest is None else direction_to(one.at, nearest))
        if isinstance(one.who, Hero):
            fighter = hero_fighter(one.who, id, one.side, one.at, facing)
            fighter.base += (GRANTS[terms.tracker].id,) if terms.tracker else ()
        else:
            fighter = npc(one.who, id, one.side, one.at, facing, one.rules)
        fighters.append(fighter)
    names = [fighter.name for fighter in fighters]
    for id, fighter in enumerate(fighters):
        if names.count(fighter.name) > 1:
            fighter.name += f" {names[: id + 1].count(fighter.name)}"
    fight = Fight(board=board, dice=dice, fighters=fighters, terms=terms)
    for placed in board.props:
        if placed.kind in PROPS:
            fight.props[placed.at] = placed.kind
        elif known(placed.kind):
            fight.floor[placed.at] = (*fight.floor.get(placed.at, ()), placed.kind)
    return fight


def gathering(heroes: Sequence[Hero], dice: Dice) -> Fight:
    """The party side by side, with no enemy, so that rolls and effects work in a scene too.

    Read the heroes back with `fighters.aftermath`.
    """
    hexes = disc(2)
    board = Board(dict.fromkeys(hexes, Terrain()))
    entrants = [Entrant(hero, HEROES, at) for hero, at in zip(heroes, hexes, strict=False)]
    return arrange(board, entrants, Terms(), dice)


def respite(party: Fight) -> None:
    for who in party.standing():
        Recover(who, stamina=who.most_stamina).apply(party)
        announce(party, RESPITE, who)


def recharge(party: Fight) -> None:
    """What any rest gives back, whatever is rolled for it and however many wounds it heals."""
    for who in party.standing():
        Recover(who, stamina=who.most_stamina).apply(party)
        held = [CONDITIONS[id] for id in who.conditions]
        perform(party, [clear(who, one) for one in held if one.lasts is not Lasts.EVER])
        who.used.clear()
        announce(party, REST, who)
