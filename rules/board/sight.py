"""Who can see what."""

from collections.abc import Callable, Container

from rules.board.hexes import Hex, line_to
from rules.board.terrain import Board


def obstructed(a: Hex, b: Hex, blocks: Callable[[Hex], bool]) -> bool:
    """Whether something lies on the line. Along an edge, both sides must block."""
    for step in line_to(b - a):  # noqa: SIM110 (twice as quick as `any`)
        if blocks(a + step[0]) and blocks(a + step[-1]):
            return True
    return False


def in_sight(board: Board, a: Hex, b: Hex, screens: Container[Hex] = ()) -> bool:
    """The same both ways. `screens` are passing obstacles, such as shut doors."""
    pair = (a, b) if a < b else (b, a)
    clear = board.sight_lines.get(pair)
    if clear is None:
        clear = board.sight_lines[pair] = _clear(board, *pair, ())
    return clear and (not screens or _clear(board, *pair, screens))


def _clear(board: Board, a: Hex, b: Hex, screens: Container[Hex]) -> bool:
    eye = max(board.elevation(a), board.elevation(b))

    def blocks(at: Hex) -> bool:
        terrain = board.cells.get(at)
        return terrain is None or terrain.wall or terrain.elevation > eye or at in screens

    return not obstructed(a, b, blocks)
