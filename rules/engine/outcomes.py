"""Reading stakes for a player: what a command is for, what it risks, and what it is worth.

No action is named here. Whatever yields effects gets its headline from them.
"""

from collections.abc import Iterable, Mapping
from math import copysign
from typing import NamedTuple

from rules.engine.clauses import YOU, clause, predicate_by, predicate_of, roughly
from rules.engine.forecast import DetailedStakes, Outcome

NOTICEABLE = 0.005
_WORTH_A_HEADLINE = 0.15
"""From this chance, something that decides a fight is the headline, whatever else is likelier."""
_WORTH_A_WARNING = 0.03
_MAX_RISKS = 2
_LEAST_SHOWN = 0.05  # any less would be shown as 0.0


class Quantity(NamedTuple):
    """Something that can be at stake, as its ruleset describes it."""

    name: str
    worth: float
    """Of one more, to whoever has it."""
    counted: bool = True
    """False for what a fighter either has or has not."""
    gained: str = ""
    lost: str = ""
    """Predicates, such as "be knocked out", where its name will not do. {} is the amount."""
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

    def about(self, who: int, predicate: str) -> str:
        """Such as "it is knocked out". It always says whose the gain or loss is."""
        if who == self.actor:
            return clause(YOU, predicate)
        is_the_foe = who == self.subject and who not in self.allies
        return clause("it" if is_the_foe else self.names[who], predicate)


def outcome_of(
    stakes: DetailedStakes, who: int, what: str, quantity: Quantity, view: Viewpoint
) -> Outcome | None:
    """One of the stakes in words, or None if it is too slight to mention."""
    amount = stakes[who, what]
    if abs(amount) < NOTICEABLE:
        return None
    chance: float | None = min(1, abs(amount))
    own_words = quantity.gained if amount > 0 else quantity.lost
    if not quantity.counted:
        text = own_words or predicate_of(quantity.name, gained=amount > 0)
    else:
        chance = min(1, stakes.chances.get((who, what, amount > 0), 0)) or None
        size = amount / (chance or 1)
        if abs(size) < _LEAST_SHOWN:
            return None
        # Nobody loses 1.1 Guard, so an amount that follows a chance is a whole one.
        shown = copysign(max(1, round(abs(size))), size) if chance else size
        text = own_words.format(f"{abs(round(shown, 1)):g}") or predicate_by(shown, quantity.name)
        if chance is None:
            text += " on average"
        elif abs(size - shown) > _LEAST_SHOWN:
            text = roughly(text)
    worth = amount * quantity.worth * view.sign(who)
    return Outcome(who, what, view.about(who, text), chance, worth, quantity.decisive)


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
