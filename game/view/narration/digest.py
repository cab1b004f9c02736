"""Shortens the log: merges routine lines, and picks the lines of the recap."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import groupby, pairwise

from game.view.narration.line import Line, Weight, Working
from game.view.narration.results import listed
from rules.engine.events import Acted, Cue, Moved, Told, TurnBegan


def merged(lines: Sequence[Line]) -> Iterator[Line]:
    """The same lines, with each run of one side's routine ones as one."""

    def routine_of(line: Line) -> int | None:
        return line.who.side if line.who and line.weight is Weight.ROUTINE else None

    for side, run in groupby(lines, routine_of):
        alike = tuple(run)
        yield from alike if side is None else [_as_one(alike)]


@lru_cache(maxsize=1024)
def _as_one(lines: tuple[Line, ...]) -> Line:
    """Cached, so that it is the same line each time, and stays unfolded."""
    if len(lines) == 1:
        return lines[0]
    alike: dict[str, list[Line]] = {}
    for line in lines:
        alike.setdefault(line.together or line.text, []).append(line)
    sentences = []
    for deed, same in alike.items():
        names = list(dict.fromkeys(line.who.name for line in same if line.who))
        if names[1:]:
            sentences.append(f"{listed(names)} {deed}.")
            continue
        for words, times in Counter(line.text for line in same).items():
            sentences.append(f"{words[:-1]} ×{times}." if times > 1 else words)
    each = tuple(Working(line.text) for line in lines)
    text = " ".join(sentences)
    return replace(lines[0], text=text, weight=Weight.ROUTINE, workings=each, events=range(0))


def recap(lines: Sequence[Line], side: int) -> tuple[list[Line], list[Line]] | None:
    """What happened while `side` had no say, in order, and the lines since its turn began.

    None unless it is that side's turn, and the other has had one.
    """
    turns = [(at, line.lead) for at, line in enumerate(lines) if isinstance(line.lead, TurnBegan)]
    if len(turns) < 2 or turns[-1][1].side != side:
        return None
    (start, _), (end, _) = turns[-2:]
    # A Mask takes over as its wearer's turn ends, so that is part of the story too.
    own_start = turns[-3][0] if len(turns) > 2 else 0
    start = next((at for at in range(own_start, start) if _is_an_urge(lines[at])), start)
    past = [line for line in lines[start:end] if line.weight is not Weight.HEADING]
    answered = {line for line, after in pairwise(past) if after.is_reply}
    # The panel is small, so walks and upkeep give way to whatever else there is to tell.
    told = [line for line in past if line in answered or not _is_filler(line, side)] or past
    runs = groupby(told, lambda line: _is_minor(line, side) and line not in answered)
    shown = [line for minor, run in runs for line in ([_as_one(tuple(run))] if minor else run)]
    return shown, list(lines[end:])


def _is_filler(line: Line, side: int) -> bool:
    routine = line.weight is Weight.ROUTINE and not isinstance(line.lead, Acted | Told)
    return routine and _is_minor(line, side)


def _is_an_urge(line: Line) -> bool:
    return isinstance(line.lead, Told) and line.lead.cue is Cue.URGE


def _is_minor(line: Line, side: int) -> bool:
    if line.who and line.who.side == side:  # where an urge led it is never minor
        return line.weight is Weight.ROUTINE and not isinstance(line.lead, Acted | Moved)
    return line.weight is Weight.ROUTINE or (line.weight is Weight.MISS and bool(line.together))
