"""Gates, which are conditions ("bits >= 5"), and effects, which are changes ("alarm +1").

Both speak of named quantities, such as "bits", "alarm" or "item:rope". A personal
quantity follows a role and a dot: "hero.urge".
"""

import operator
import re
from functools import cache
from typing import NamedTuple

_NAME = r"([a-z][a-z0-9:.-]*)"
_GATE = re.compile(rf"(not )?{_NAME}(?: ?(>=|<=|<|>|=) ?(-?\d{{1,4}}))?")
_EFFECT = re.compile(rf"{_NAME}(?: ?([+-]?) ?(\d{{1,4}}))?")
BLANK = re.compile(r"\{ *([\w-]+)(?:\.([\w-]+))? *\}")
"""Where a text takes a fact's words: {fact} or {fact.key}."""
_COMPARE = {
    ">=": operator.ge, "<=": operator.le, "<": operator.lt, ">": operator.gt, "=": operator.eq,
}  # fmt: skip
_WORDS = {">=": "{} or more", "<=": "{} or less", "<": "below {}", ">": "above {}", "=": "{}"}


class Gate(NamedTuple):
    name: str
    sign: str
    bound: int
    negated: bool

    def admits(self, amount: int) -> bool:
        return bool(_COMPARE[self.sign](amount, self.bound)) != self.negated

    def words(self, label: str) -> str:
        bare = (self.sign, self.bound) == (">=", 1)
        return label if bare else f"{label} {_WORDS[self.sign].format(self.bound)}"


class Effect(NamedTuple):
    name: str
    amount: int


def normalised(text: str) -> str:
    return " ".join(text.casefold().replace("_", "-").split())


def fact_and_key(blank: re.Match[str]) -> tuple[str, str]:
    """The fact that a BLANK asks for, and which of its keys."""
    return normalised(blank[1]), normalised(blank[2] or "name")


@cache
def gate(text: str) -> Gate:
    """A bare name means at least 1. Raises ValueError for what is no gate."""
    if not (found := _GATE.fullmatch(normalised(text))):
        raise ValueError(f'"{text}" is no gate: write one like "alarm", "not alarm" or "bits >= 5"')
    return Gate(found[2], found[3] or ">=", int(found[4] or 1), bool(found[1]))


@cache
def effect(text: str) -> Effect:
    """A bare name means +1. Raises ValueError for what is no effect."""
    if not (found := _EFFECT.fullmatch(normalised(text))):
        raise ValueError(f'"{text}" is no effect: write one like "alarm" or "bits -5"')
    return Effect(found[1], int(found[2] + found[3]) if found[3] else 1)
