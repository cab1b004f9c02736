"""Reading stakes for a player: what a command is for, what it risks, and what it is worth.

No action is named here. Whatever yields effects gets its headline from them.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from rules.engine.forecast import DetailedStakes, Outcome

NOTICEABLE = 0.005
_WORTH_A_HEADLINE = 0.15
"""From this chance, something that decides a fight is the headline, whatever else is likelier."""
_WORTH_A_WARNING = 0.03
_MAX_RISKS = 2


class Quantity(NamedTuple):
    """Something that can be at stake, as its ruleset describes it."""

    name: str
    worth: float
    """Of one more, to whoever has it."""
    counted: bool = True
    """False for what a fighter either has or has not."""
    gained: str = ""
    lost: str = ""
    """Words for one that is not counted, where its name will not do."""
    decisive: bool = False


class Viewpoint(NamedTuple):
    """Who is reading, and about whom."""

    actor: int
    subject: int
    """Whom the command is aimed at; the actor, if nobody."""
    allies: frozenset[int]
    names: Mapping[int, str]

    def sign(self, who: int) -> int:
        return 1 if who in self.allies else -1

    def about(self, who: int, text: str) -> str:
        if who == self.subject:
            return text
        return f"{text} ({'you' if who == self.actor else self.names[who]})"


def outcome_of(
    stakes: DetailedStakes, who: int, what: str, quantity: Quantity, view: Viewpoint
) -> Outcome | None:
    """One of the stakes in words, or None if it is too slight to mention."""
    amount = stakes[who, what]
    if abs(amount) < NOTICEABLE:
        return None
    chance: float | None = min(1, abs(amount))
    if not quantity.counted:
        gained, lost = quantity.gained or quantity.name, quantity.lost or f"ends {quantity.name}"
        text = gained if amount > 0 else lost
    elif known := min(1, stakes.chances.get((who, what, amount > 0), 0)):
        chance, text = known, f"{_signed(amount / known)} {quantity.name}"
    elif abs(amount) >= 0.05:
        chance, text = None, f"{_signed(amount)} {quantity.name}"
    else:
        return None
    worth = amount * quantity.worth * view.sign(who)
    return Outcome(who, what, view.about(who, text), chance, worth, quantity.decisive)


def _signed(amount: float) -> str:
    return f"{amount:+.1f}".removesuffix(".0").replace("-", "−")


def purpose_of(outcomes: Iterable[Outcome], unnamed_worth: float) -> Outcome | None:
    """The outcome that a command is for.

    `unnamed_worth` is the good that it does which no outcome describes. When that is most of
    it, a side effect must not pass for its purpose.
    """
    good = [one for one in outcomes if one.worth > max(0, unnamed_worth / 2)]
    deciding = [one for one in good if one.decisive and (one.chance or 0) >= _WORTH_A_HEADLINE]
    if deciding:
        return max(deciding, key=lambda one: one.chance or 0)
    return max(good, key=lambda one: (not one.decisive, one.worth), default=None)


def risks_of(outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
    """The worst that it may bring, gravest first."""
    bad = [
        one
        for one in outcomes
        if one.worth < 0 and (one.decisive or one.chance is None or one.chance >= _WORTH_A_WARNING)
    ]
    return tuple(sorted(bad, key=lambda one: one.worth)[:_MAX_RISKS])
