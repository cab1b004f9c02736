"""Starting places, where a map has too few or none."""

from collections.abc import Collection, Iterable

from msgspec.structs import replace

from rules.board.hexes import Hex, axial, distance
from rules.board.paths import routes
from rules.board.terrain import Board, Start

MAX_PICKED = 6
MIN_ROOM = 4
"""Fewer joined free hexes than this are no place for a fight."""
GAP = 9
"""The walk between two sides' first places: far enough that no one strikes before moving."""
DUEL_GAP = 4
"""Near enough for whoever opens a duel to walk up and strike."""
_ANY_DISTANCE = 1 << 30


def with_starts(board: Board) -> Board:
    """The board with starts for sides 0 and 1, or with none at all if it has no room."""
    lacking = [side for side in (0, 1) if not _own(board, side)]
    if not lacking:
        return board
    region = _walks(board, [board.starts[0].at]) if board.starts else _largest_region(board)
    room = len(_free(board, region)) + len(board.starts)
    if room < MIN_ROOM:
        return replace(board, starts=())
    for side in lacking:
        first = _first_place(board, region)
        if first is None:
            return replace(board, starts=())
        board = replace(board, starts=(*board.starts, Start(first, side)))
    for side in lacking:
        count = min(MAX_PICKED, room // MIN_ROOM)
        others = [start.at for start in board.starts if start.side != side]
        board = replace(board, starts=board.starts + fill_starts(board, side, count, others)[1:])
    return board


def fill_starts(
    board: Board, side: int, count: int, taken: Collection[Hex] = ()
) -> tuple[Start, ...]:
    """A side's own starts in order, then the nearest free hexes that can be walked to from them.

    There are fewer than `count` when room runs out. Other sides' starts are used last.
    """
    own = _own(board, side)
    chosen = [start for start in own if start.at not in taken]
    if len(chosen) >= count:
        return tuple(chosen[:count])
    origins = [start.at for start in own]
    if not origins and board.starts:
        first = _first_place(board, _walks(board, [board.starts[0].at]))
        origins = [board.starts[0].at if first is None else first]
    walks = _walks(board, origins)
    theirs = {start.at for start in board.starts}
    barred = {*taken, *(start.at for start in own), *(prop.at for prop in board.props)}
    nearest = sorted(walks.keys() - barred, key=lambda at: (at in theirs, walks[at], at))
    return (*chosen, *(Start(at, side) for at in nearest[: count - len(chosen)]))


def face_to_face(board: Board, first: Start, second: Start) -> tuple[Start, Start]:
    """Two duellists' places, moved along the way between them until each can reach the other."""
    props = {prop.at for prop in board.props}
    way = routes(board, [first.at], _ANY_DISTANCE, props).path(second.at)
    if len(way) <= DUEL_GAP:
        return first, second
    walk, begins = (first.at, *way), (len(way) - DUEL_GAP) // 2

    def drawbacks(step: int) -> tuple[int, int]:
        stretch = walk[step : step + DUEL_GAP + 1]
        cramped = sum(board.cells[at].cost - len(board.exits[at]) for at in stretch)
        return cramped, abs(step - begins)

    step = min(range(len(walk) - DUEL_GAP), key=drawbacks)
    return Start(walk[step], first.side), Start(walk[step + DUEL_GAP], second.side)


def sides_can_meet(board: Board) -> bool:
    """Whether every side has a start that the first side can walk to."""
    sides = {start.side for start in board.starts}
    walks = _walks(board, [start.at for start in _own(board, min(sides, default=0))])
    return sides == {start.side for start in board.starts if start.at in walks}


def _own(board: Board, side: int) -> list[Start]:
    return [start for start in board.starts if start.side == side]


def _walks(board: Board, origins: Iterable[Hex]) -> dict[Hex, int]:
    return routes(board, origins, _ANY_DISTANCE).cost


def _free(board: Board, region: Iterable[Hex]) -> list[Hex]:
    used = {start.at for start in board.starts} | {prop.at for prop in board.props}
    return sorted(at for at in region if at not in used)


def _largest_region(board: Board) -> dict[Hex, int]:
    largest: dict[Hex, int] = {}
    seen: set[Hex] = set()
    for at in sorted(board.exits):
        if at not in seen:
            region = _walks(board, [at])
            seen.update(region)
            largest = max(largest, region, key=len)
    return largest


def _first_place(board: Board, region: Iterable[Hex]) -> Hex | None:
    """Easy ground a good walk from every start so far, so that the fight is near the middle."""
    free = _free(board, region)
    if not free:
        return None
    middle = _middle(free)
    gap = GAP if board.starts else GAP // 2
    walks = _walks(board, [start.at for start in board.starts] or [middle])

    def drawbacks(at: Hex) -> tuple[int, int, int]:
        awkwardness = board.cells[at].cost + abs(walks[at] - gap)
        return awkwardness, -len(board.exits[at]), distance(at, middle)

    return min(free, key=drawbacks)


def _middle(hexes: list[Hex]) -> Hex:
    places = [axial(at) for at in hexes]
    q, r = (sum(line) / len(hexes) for line in zip(*places, strict=True))
    offsets = [(there_q - q, there_r - r) for there_q, there_r in places]
    return min(zip(offsets, hexes, strict=True), key=lambda pair: _squared(*pair[0]))[1]


def _squared(q: float, r: float) -> float:
    return q * q + q * r + r * r
