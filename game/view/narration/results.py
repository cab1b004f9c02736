"""The end of a sentence: what came of the deed, and to whom."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from game.view.narration.cast import Cast
from game.view.narration.line import amount_of, name_of
from game.view.narration.passages import ANSWER, is_damage
from game.view.wording import phrase
from rules.engine.clauses import agreeing, predicate_by, predicate_of
from rules.engine.events import Changed, Event, Motion, Moved, Told

_SAID_ALREADY = ("is-too-slow", "is-overpowered", "blocks", "resists", ANSWER)
_ESCALATES = "tracker-moves"
_FORCED = {Motion.SHOVE: "pushed", Motion.THROW: "thrown"}


class _Result(NamedTuple):
    who: int
    brief: str
    """For a list, such as "+2 Stagger"."""
    predicate: str
    """For a sentence, such as "get +2 Stagger"."""


def with_results(
    head: str, subject: int | None, events: Sequence[Event], cast: Cast, *, joined: bool = False
) -> str:
    """Such as "...: +3 Stagger, Prone. Moth drops the spear." The subject is not named again.

    With `joined`, the head is the subject's own deed, and goes on: "...and gets +1 Aggression".
    """
    results: dict[int | None, list[_Result]] = {}
    for result in (*_changes(events, cast), *_pushes(events)):
        results.setdefault(result.who, []).append(result)
    if ":" not in head and (own := results.pop(subject, None)):
        if head == cast.name(subject):
            head += f" {_in_words(own)}"
        elif joined:
            head += f"{',' if own[1:] else ' and'} {_in_words(own)}"
        else:
            head += f": {', '.join(one.brief for one in own)}"
    sharers: dict[str, list[int | None]] = {}
    for other, each in results.items():
        sharers.setdefault(_in_words(each), []).append(other)
    more = [
        f"{listed(list(map(cast.name, same)))} {_in_words(results[same[0]], len(same) > 1)}"
        for same in sharers.values()
    ]
    more += [cast.told(told) for told in _worth_telling(events)]
    return " ".join(f"{part.rstrip('.')}." for part in (head, *dict.fromkeys(more)))


def _in_words(results: Sequence[_Result], plural: bool = False) -> str:
    """Such as "gets +1 Shaken, loses 1 Power and is Floored"."""
    parts = [agreeing(one.predicate, plural=plural).partition(" ") for one in results]
    if len({verb for verb, _, _ in parts}) == 1:  # it is said once
        parts[1:] = [("", "", rest) for _, _, rest in parts[1:]]
    *first, last = map("".join, parts)
    return f"{', '.join(first)} and {last}" if first else last


def _worth_telling(events: Sequence[Event]) -> list[Told]:
    tolds = [event for event in events if isinstance(event, Told) and not is_damage(event)]
    outdated = [told for told in tolds if told.what == _ESCALATES][:-1]
    return [told for told in tolds if told.what not in _SAID_ALREADY and told not in outdated]


def listed(names: Sequence[str]) -> str:
    return phrase("several", amount=len(names)) if names[2:] else " and ".join(names)


def _changes(events: Sequence[Event], cast: Cast) -> Iterator[_Result]:
    """Changes to one thing in one direction are added up. One that undoes another says why."""
    totals: dict[tuple[int, str, bool], Changed] = {}
    for change in events:
        if isinstance(change, Changed):
            key = change.who, change.what, change.good
            earlier = totals[key].amount if key in totals else 0
            totals[key] = structs.replace(change, amount=earlier + change.amount)
    for (who, what, good), change in totals.items():
        undoes = good and change.cause not in ("", what) and (who, what, False) in totals
        why = f" from {cast.rule(change.cause)}" if undoes else ""
        if change.counted:
            predicate = predicate_by(change.amount, name_of(change))
        else:
            predicate = predicate_of(change.name, gained=change.amount > 0)
        yield _Result(who, amount_of(change) + why, predicate + why)


def _pushes(events: Sequence[Event]) -> Iterator[_Result]:
    moves = (event for event in events if isinstance(event, Moved) and event.motion in _FORCED)
    for (who, motion), hexes in Counter((move.who, move.motion) for move in moves).items():
        words = phrase(_FORCED[motion], amount=hexes, es="" if hexes == 1 else "es")
        yield _Result(who, words, f"be {words}")
