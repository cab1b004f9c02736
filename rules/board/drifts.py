"""Where fire or smoke lies as a fight begins."""

from rules.board.hexes import Hex, distance
from rules.board.terrain import Board

ROUNDS = 8
"""How long it lasts."""
_PATCHES = 4
_APART = 3
_CLEAR_OF_STARTS = 2


def drifts(board: Board, *, wide: bool) -> list[Hex]:
    """A few patches between the sides, with ways round them. A `wide` one has three hexes."""

    def gaps(at: Hex) -> list[int]:
        sides = ([one.at for one in board.starts if one.side == side] for side in (0, 1))
        return [min((distance(at, start) for start in side), default=0) for side in sides]

    props = {one.at for one in board.props}
    ground = [
        at
        for at in board.exits
        if not board.cells[at].water and at not in props and min(gaps(at)) >= _CLEAR_OF_STARTS
    ]
    centres: list[Hex] = []
    for at in sorted(ground, key=lambda at: (max(gaps(at)), at)):
        if len(centres) < _PATCHES and all(distance(at, other) >= _APART for other in centres):
            centres.append(at)
    beside = ([to for to in board.exits[at] if to in ground][:2] for at in centres)
    return centres + [at for patch in beside for at in patch] * wide
