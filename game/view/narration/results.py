"""The end of a sentence: what came of the deed, and to whom."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from game.view.narration.cast import Cast
from game.view.narration.line import amount_of
from game.view.narration.passages import ANSWER, is_damage
from game.view.wording import phrase
from rules.engine.events import Changed, Event, Motion, Moved, Told

_SAID_ALREADY = ("is-too-slow", "is-overpowered", "blocks", "resists", ANSWER)
_FORCED = {Motion.SHOVE: "pushed", Motion.THROW: "thrown"}


def with_results(head: str, subject: int | None, events: Sequence[Event], cast: Cast) -> str:
    """Such as "...: +3 Stagger, Prone. Moth drops the spear." The subject is not named again."""
    results: dict[int | None, list[str]] = {}
    for who, words in (*_changes(events, cast), *_pushes(events)):
        results.setdefault(who, []).append(words)
    if own := ", ".join(results.pop(subject, ())):
        head += f" ({own})" if ":" in head else f": {own}"
    sharers: dict[str, list[str]] = {}
    for other, each in results.items():
        sharers.setdefault(", ".join(each), []).append(cast.name(other))
    more = [f"{listed(names)}: {words}" for words, names in sharers.items()]
    tolds = (event for event in events if isinstance(event, Told) and not is_damage(event))
    more += [cast.told(told) for told in tolds if told.what not in _SAID_ALREADY]
    return " ".join(f"{part.rstrip('.')}." for part in (head, *dict.fromkeys(more)))


def listed(names: Sequence[str]) -> str:
    return phrase("several", amount=len(names)) if names[2:] else " and ".join(names)


def _changes(events: Sequence[Event], cast: Cast) -> Iterator[tuple[int, str]]:
    """Changes to one thing in one direction are added up. One that undoes another says why."""
    totals: dict[tuple[int, str, bool], Changed] = {}
    for change in events:
        if isinstance(change, Changed):
            key = change.who, change.what, change.good
            earlier = totals[key].amount if key in totals else 0
            totals[key] = structs.replace(change, amount=earlier + change.amount)
    for (who, what, good), change in totals.items():
        undoes = good and change.cause not in ("", what) and (who, what, False) in totals
        yield who, amount_of(change) + (f" from {cast.rule(change.cause)}" if undoes else "")


def _pushes(events: Sequence[Event]) -> Iterator[tuple[int, str]]:
    moves = (event for event in events if isinstance(event, Moved) and event.motion in _FORCED)
    for (who, motion), hexes in Counter((move.who, move.motion) for move in moves).items():
        yield who, phrase(_FORCED[motion], amount=hexes, es="" if hexes == 1 else "es")
