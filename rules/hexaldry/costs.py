"""What an action costs, and paying it."""

from typing import NamedTuple

from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.effects import Adjust, Gain, Stake, spendable
from rules.hexaldry.state import Fight, Fighter


class Cost(NamedTuple):
    ap: int = 0
    agility: int = 0
    either: int = 0
    """Paid from Agility and then AP, unless the command asks for the other order."""
    focus: int = 0
    guard: int = 0
    stacks: tuple[tuple[Condition, int], ...] = ()

    def plus(self, other: "Cost") -> "Cost":
        return Cost(
            self.ap + other.ap,
            self.agility + other.agility,
            self.either + other.either,
            self.focus + other.focus,
            self.guard + other.guard,
            self.stacks + other.stacks,
        )

    def settled(self, who: Fighter, ap_first: bool = False) -> "Cost":
        """With `either` shared out between the two pools."""
        if not self.either:
            return self
        if ap_first:
            agility = max(0, self.either - max(0, who.ap - self.ap))
        else:
            agility = min(self.either, max(0, who.agility - self.agility))
        ap = self.ap + self.either - agility
        return Cost(ap, self.agility + agility, 0, self.focus, self.guard, self.stacks)

    def __str__(self) -> str:
        amounts = [
            (self.ap, "AP"),
            (self.agility, "Agility"),
            (self.either, "AP or Agility"),
            (self.focus, "Focus"),
            (self.guard, "Guard"),
            *((n, condition.name) for condition, n in self.stacks),
        ]
        return " + ".join(f"{n} {name}" for n, name in amounts if n) or "Free"


FREE = Cost()
MINOR = Cost(ap=1)
MAJOR = Cost(ap=3)


def shortfall(fight: Fight, who: Fighter, cost: Cost) -> str | None:
    """Why a cost cannot be paid, if it cannot."""
    if cost.ap > who.ap:
        return f"Needs {cost.ap} AP"
    if cost.agility > who.agility:
        return f"Needs {cost.agility} Agility"
    if cost.ap + cost.agility + cost.either > who.ap + who.agility:
        return f"Needs {cost}"
    if cost.focus and who.sheet.rank_and_file:
        return "Rank and file spend no Focus"
    if cost.focus > who.focus:
        return f"Needs {cost.focus} Focus"
    if cost.guard > who.guard:
        return f"Needs {cost.guard} Guard"
    for condition, _ in cost.stacks:
        needed = sum(n for other, n in cost.stacks if other is condition)
        if needed > spendable(fight, who, condition):
            return f"Needs {needed} {condition.name} to spend"
    return None


def pay(fight: Fight, who: Fighter, cost: Cost) -> None:
    """Takes a cost whose `either` has been shared out by `Cost.settled`."""
    who.ap -= cost.ap
    who.agility -= cost.agility
    who.focus -= cost.focus
    if cost.guard:
        Adjust(who, Stake.GUARD, -cost.guard).apply(fight)
    for condition, n in cost.stacks:
        Gain(who, condition, -n).apply(fight)
