"""Which of a fighter's commands have a button in the bar, and in what order.

A hand learns where a button is, so a command keeps its place and its key for the whole fight.
One that goes away stays there greyed, until a newcomer needs the room.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from game.scenes.fight.hotkeys import hotkeys
from game.widgets import Action
from rules.engine.commands import Offer, Standing

MAX_TILES, OWN_ROWS = 6, 3
_GONE = "Not possible now"


class Placed(NamedTuple):
    tiles: Sequence[Offer] = ()
    own: Sequence[Offer] = ()
    keyed: Sequence[tuple[Action, Offer]] = ()
    slots: int = 0
    """How many tiles to leave room for, so that one more moves nothing."""


class Places:
    def __init__(self) -> None:
        self._last: dict[int, Placed] = {}

    def of(self, who: int, offers: list[Offer]) -> Placed:
        last, live = self._last.get(who, Placed()), {one.id: one for one in offers}
        staples = [one for one in offers if one.standing is Standing.STAPLE]
        moves = [one for one in offers if one.standing is Standing.OWN]
        tiles = _seated(last.tiles, _with_a_tile(staples), live, MAX_TILES)
        own = _seated(last.own, moves, live, max(OWN_ROWS, len(moves)))
        # Spare keys are handed out in order, so the tiles go first.
        ranked = [*tiles, *(one for one in offers if one not in tiles)]
        keys = hotkeys(ranked)
        keyed = [(keys[one.id], one) for one in ranked if one.id in keys]
        slots = max(last.slots, len(tiles)) if last.tiles else min(MAX_TILES, len(tiles) + 1)
        self._last[who] = Placed(tiles, own, keyed, slots)
        return self._last[who]


def _with_a_tile(staples: list[Offer]) -> list[Offer]:
    """Guard up and Aid keep theirs. A weapon's second use gives way before another's only one."""
    weapons = [one.id.partition(":")[2] for one in staples]

    def need(place: int) -> tuple[bool, bool]:
        again = bool(weapons[place]) and weapons[place] in weapons[:place]
        return staples[place].plain_attack, again

    return [staples[place] for place in sorted(sorted(range(len(staples)), key=need)[:MAX_TILES])]


def _seated(
    before: Sequence[Offer], wanted: list[Offer], live: dict[str, Offer], room: int
) -> list[Offer]:
    """`before` brought up to date, with a place for each of `wanted`, which must fit in `room`."""
    row = [live.get(one.id) or structs.replace(one, reason=_GONE, targets=()) for one in before]
    for new in [one for one in wanted if one not in row]:
        spare = [place for place, one in enumerate(row) if one not in wanted]
        gone = [place for place in spare if row[place].id not in live]
        # One weapon that is swapped for another hands on its place.
        alike = [place for place in gone if row[place].entry == new.entry]
        if alike or len(row) >= room:
            row[(alike or gone or spare)[0]] = new
        else:
            row.append(new)
    return row
