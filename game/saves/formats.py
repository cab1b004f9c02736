"""A match or a replay as a file holds it, and back again with every reference checked."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, TypeAlias

import msgspec
from msgspec import Meta, structs

from game.content.map_index import remember, storable
from game.content.registry import ruleset
from game.disk import limits
from game.match import AI_LEVELS, Frame, Match, Replay, Seat, Series
from game.saves.envelope import damaged, decode
from rules.board.hexes import DIRECTIONS, MAX_COORDINATE, Hex, axial
from rules.board.terrain import Board
from rules.engine.bonus import Bonus
from rules.engine.display import Snapshot, Thing, Token
from rules.engine.events import Covered, Ended, Event, Faced, Moved, Rolled, TurnBegan
from rules.saved import Saved

_SIDES = (0, 1)
_LARGEST = 9_999
"""The limit on any number that is only shown."""
_NOTHING = Snapshot(round=1, side=0, goal="", warning="", tokens=(), things=(), marked=())


class Change(Saved, frozen=True, omit_defaults=True):
    """A frame, less whatever is the same as in the one before."""

    events: tuple[Event, ...] = ()
    tokens: tuple[Token, ...] = ()
    order: tuple[int, ...] | None = None
    """The ids of all the tokens, when one has come or gone."""
    round: int | None = None
    side: int | None = None
    goal: str | None = None
    warning: str | None = None
    things: tuple[Thing, ...] | None = None
    marked: tuple[Hex, ...] | None = None
    command: str = ""
    """As JSON text. It is a record, and is never run on loading."""


_PLAIN_FIELDS = tuple(name for name in Snapshot.__struct_fields__ if name != "tokens")
Changes: TypeAlias = Annotated[list[Change], Meta(max_length=limits.MAX_FRAMES)]


class _Stored(Saved, kw_only=True):
    title: str
    blurb: str
    map: str
    ruleset: str
    seats: Annotated[tuple[Seat, ...], Meta(min_length=2, max_length=2)]
    frames: Changes


class StoredReplay(_Stored, kw_only=True):
    board: Board


class StoredMatch(_Stored, kw_only=True):
    """Any payload that holds a match, such as a campaign's, has a field of this type."""

    scenario: str
    seed: int
    opening: msgspec.Raw
    state: msgspec.Raw
    """Left as JSON until the ruleset, and so its type, is known."""
    series: Series | None = None
    bonus: Bonus | None = None


def store_match(match: Match) -> StoredMatch:
    return StoredMatch(
        title=match.title,
        blurb=match.blurb,
        map=remember(match.map),
        ruleset=match.rules.id,
        seats=match.seats,
        frames=_changes(match.frames),
        scenario=storable(match.scenario),
        seed=match.seed,
        bonus=match.bonus,
        opening=msgspec.Raw(msgspec.json.encode(match.opening)),
        state=msgspec.Raw(msgspec.json.encode(match.state)),
        series=match.series,
    )


def restore_match(stored: StoredMatch, file: Path | str) -> Match:
    rules = ruleset(stored.ruleset, file)
    opening = decode(stored.opening, rules.state_type, file)
    state = decode(stored.state, rules.state_type, file)
    frames = _frames(stored, state.board, file)
    if opening.board != state.board:
        raise damaged(file, "it holds two different boards")
    opening.board = state.board
    if flaw := rules.validate(opening) or rules.validate(state):
        raise damaged(file, flaw)
    now = rules.snapshot(state)
    limits.check(len(now.tokens), limits.MAX_FIGHTERS, "fighters", file)
    if frames and _places(frames[-1].snapshot) != _places(now):
        raise damaged(file, "its log does not match its fight")
    return Match(
        title=stored.title,
        blurb=stored.blurb,
        scenario=stored.scenario,
        map=stored.map,
        rules=rules,
        seats=stored.seats,
        seed=stored.seed,
        bonus=stored.bonus,
        opening=opening,
        state=state,
        frames=frames,
        series=stored.series,
    )


def store_replay(replay: Replay) -> StoredReplay:
    fields = structs.asdict(replay)
    fields.update(map=remember(replay.map), frames=_changes(replay.frames))
    return StoredReplay(**fields)


def restore_replay(stored: StoredReplay, file: Path | str) -> Replay:
    frames = _frames(stored, stored.board, file)
    if not frames:
        raise damaged(file, "there is nothing to watch")
    fields = structs.asdict(stored)
    fields.update(frames=frames)
    return Replay(**fields)


def check_board(board: Board, file: Path | str) -> None:
    limits.check(len(board.cells), limits.MAX_HEXES, "hexes", file)
    if not _board_is_valid(board):
        raise damaged(file, "the board is out of shape")


def _places(snapshot: Snapshot) -> list[tuple[int, Hex]]:
    return [(token.id, token.at) for token in snapshot.tokens]


def _changes(frames: list[Frame]) -> list[Change]:
    changes = []
    last, known = _NOTHING, dict[int, Token]()
    for frame in frames:
        now = frame.snapshot
        # The controller shares tokens between frames, so `is` settles nearly all of them.
        tokens = [one for one in now.tokens if (was := known.get(one.id)) is not one and was != one]
        plain = {
            name: value
            for name in _PLAIN_FIELDS
            if (value := getattr(now, name)) != getattr(last, name)
        }
        before, known = list(known), {one.id: one for one in now.tokens}
        order = None if before == list(known) else tuple(known)
        changes.append(Change(frame.events, tuple(tokens), order, **plain, command=frame.command))
        last = now
    return changes


def _frames(stored: _Stored, board: Board, file: Path | str) -> list[Frame]:
    """Rebuilds each frame from its change. Raises FileError if one names what is not there."""
    if any(seat.ai not in (None, *AI_LEVELS) for seat in stored.seats):
        raise damaged(file, "a seat has an unknown player")
    check_board(board, file)
    frames = []
    snapshot, known = _NOTHING, dict[int, Token]()
    order: tuple[int, ...] = ()
    for number, change in enumerate(stored.frames, 1):
        known.update((token.id, token) for token in change.tokens)
        order = order if change.order is None else change.order
        limits.check(len(order), limits.MAX_FIGHTERS, "fighters", file)
        if not (order and all(_validity_checks(change, known, board))):
            raise damaged(file, f"step {number} refers to something that is not there")
        plain = {
            name: value for name in _PLAIN_FIELDS if (value := getattr(change, name)) is not None
        }
        snapshot = structs.replace(snapshot, tokens=tuple(known[id] for id in order), **plain)
        frames.append(Frame(change.events, snapshot, change.command))
    return frames


def _is_a_hex(at: Hex) -> bool:
    return all(abs(coordinate) <= MAX_COORDINATE for coordinate in axial(at))


def _showable(*numbers: int) -> bool:
    return all(abs(number) <= _LARGEST for number in numbers)


def _board_is_valid(board: Board) -> bool:
    marked = [one.at for one in board.starts] + [one.at for one in board.props]
    marked += [at for zone in board.zones.values() for at in zone]
    return (
        bool(board.cells)
        and all(board.zones.values())
        and all(_is_a_hex(at) and _showable(cell.elevation) for at, cell in board.cells.items())
        and all(at in board.cells for at in marked)
    )


def _validity_checks(change: Change, known: dict[int, Token], board: Board) -> Iterator[bool]:
    order = change.order or ()
    yield all(id in known for id in order) and len(set(order)) == len(order)
    yield change.side in (None, *_SIDES) and _showable(change.round or 0)
    yield all(thing.at in board.cells for thing in change.things or ())
    yield all(at in board.cells for at in change.marked or ())
    for token in change.tokens:
        yield token.at in board.cells and token.facing in DIRECTIONS and token.side in _SIDES
        yield all(id in known for id in token.holding)
        yield _showable(token.guard or 0, token.most_guard, token.reach)
        yield all(_showable(pool.now, pool.most) for pool in token.pools)
    for event in change.events:
        for name in ("who", "target", "other"):
            yield (id := getattr(event, name, None)) is None or id in known
        yield _is_a_hex(getattr(event, "at", None) or 0)
        match event:
            case Moved():
                yield event.origin in board.cells and event.to in board.cells
            case Covered():
                yield all(at in board.cells for at in event.hexes)
            case Faced():
                yield event.facing in DIRECTIONS
            case Rolled():
                yield all(1 <= die <= 6 for die in event.dice) and abs(event.chance) < 2
            case TurnBegan():
                yield event.side in _SIDES
            case Ended():
                yield event.winner in (None, *_SIDES)
