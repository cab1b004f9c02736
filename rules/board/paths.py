"""Cheapest paths."""

from collections import defaultdict
from collections.abc import Container, Iterable
from typing import NamedTuple

from rules.board.hexes import Hex
from rules.board.terrain import Board

_REMEMBERED = 256


class Routes(NamedTuple):
    """The cost of reaching each hex, and the hex that it is reached from."""

    cost: dict[Hex, int]
    came_from: dict[Hex, Hex]

    def path(self, to: Hex) -> tuple[Hex, ...]:
        """The hexes entered on the way, ending with `to`."""
        steps = []
        while to in self.came_from:
            steps.append(to)
            to = self.came_from[to]
        return tuple(reversed(steps))


def routes(
    board: Board, origins: Iterable[Hex], budget: int, blocked: Container[Hex] = ()
) -> Routes:
    """Every hex that can be walked to from the nearest origin within a budget."""
    exits = board.exits
    cost = dict.fromkeys(origins, 0)
    came_from: dict[Hex, Hex] = {}
    # Steps cost small whole numbers, so a list for each total is quicker than a heap.
    frontier = defaultdict(list, {0: [at for at in cost if at in exits]})
    while frontier and (spent := min(frontier)) < budget:
        for at in sorted(frontier.pop(spent)):
            if spent > cost[at]:
                continue
            for to, step in exits[at].items():
                total = spent + step
                if (total < cost[to] if to in cost else total <= budget) and to not in blocked:
                    cost[to] = total
                    came_from[to] = at
                    frontier[total].append(to)
    return Routes(cost, came_from)


def walks_from(board: Board, origin: Hex, budget: int, blocked: Iterable[Hex]) -> Routes:
    """`routes`, remembered: one walk is asked about many times before it is made.

    The answer is shared, so copy it before changing it.
    """
    key = origin, budget, frozenset(blocked)
    found = board.walks.get(key)
    if found is None:
        if len(board.walks) >= _REMEMBERED:
            board.walks.clear()
        found = board.walks[key] = routes(board, [origin], budget, key[2])
    return Routes(*found)
