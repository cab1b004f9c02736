"""What is folded beneath a line: every die that was rolled, and every sum, in order."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.view import wording
from game.view.narration.cast import Cast
from game.view.narration.line import Working, amount_of, signed
from game.view.narration.passages import Passage, who_of
from rules.engine.events import Changed, Modifier, Moved, Rolled, Told


def workings(passage: Passage, cast: Cast) -> Iterator[Working]:
    for (moves, who), run in groupby(passage.events, lambda e: (isinstance(e, Moved), who_of(e))):
        if moves:
            yield Working(f"{cast.name(who)} {steps(len(list(run)))}")
            continue
        for event in run:
            match event:
                case Rolled():
                    yield from _roll(event, cast)
                case Told():
                    yield Working(cast.told(event))
                    yield from _sum(event.modifiers, "Damage")
                case Changed():
                    yield from _change(event, cast)


def steps(count: int) -> str:
    return wording.phrase("moves", amount=count, es="" if count == 1 else "es")


def _sum(terms: Sequence[Modifier], total: str) -> Iterator[Working]:
    if terms:
        yield from (Working(name, signed(amount), term=True) for name, amount in terms)
        yield Working(total, str(sum(amount for _, amount in terms)).replace("-", "−"))


def _roll(roll: Rolled, cast: Cast) -> Iterator[Working]:
    certain = roll.chance >= 1
    chance = "" if certain else f"{min(0.99, max(0.01, roll.chance)):.0%}"
    yield Working(f"{cast.name(roll.who)} rolls {roll.name}", chance)
    if len(roll.modifiers) > 1:
        total = "Dice" if roll.kind == "damage" else "To roll, at most" if roll.against else "Total"
        yield from _sum(roll.modifiers, total)
    yield Working(wording.verdict(roll), roll=roll, good_for=cast.favoured(roll.who, roll.success))


def _change(event: Changed, cast: Cast) -> Iterator[Working]:
    cause = f" ({cast.rule(event.cause)})" if event.cause not in ("", event.what) else ""
    words = f"{cast.name(event.who)}: {amount_of(event)}{cause}"
    yield Working(words, good_for=cast.favoured(event.who, event.good))
    yield from _sum(event.modifiers, f"{event.name} lost")
