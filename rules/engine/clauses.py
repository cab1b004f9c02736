"""Small pieces of English that say what happens to a fighter, for forecasts and the log.

A predicate is written with its verb bare, as in "be Prone", until it is given a subject.
"""

import re
from collections.abc import Collection

YOU = "you"
# A condition that can follow "is", such as Stunned or On Fire, unlike Panic or Head Start.
_DESCRIBES = re.compile(
    r"\w+(ed|ing|en|ant|less|ful|like|ous|bound)( (Up|In|Out|Position))?"
    r"|(In|On|Out of|Kept at|Held) .+"
    r"|Prone|Off-balance|Unaware|Understood|Spent|Ablaze|Huge|Drunk|Guilty|Asleep|Captive"
    r"|Ill-omened|Led"
)
_IRREGULAR = {"be": ("are", "is"), "have": ("have", "has")}


def predicate_of(name: str, *, gained: bool) -> str:
    """For a condition that is either held or not: "be Prone", or "lose Head Start"."""
    if _DESCRIBES.fullmatch(name):
        return f"be {name}" if gained else f"be no longer {name}"
    return f"{'get' if gained else 'lose'} {name}"


def predicate_by(amount: float, name: str) -> str:
    """For something that is counted: "get +2 Stagger", or "lose 1.5 Guard"."""
    size = f"{abs(amount):.1f}".removesuffix(".0")
    return f"get +{size} {name}" if amount > 0 else f"lose {size} {name}"


def roughly(predicate: str) -> str:
    """With its amount hedged: "lose about 2 Guard"."""
    return re.sub(r"(?=[+−]?\d)", "about ", predicate, count=1)


def span(amounts: Collection[int]) -> str:
    """Such as "1-6", or "2" if they are all the same."""
    low, high = min(amounts), max(amounts)
    return str(low) if low == high else f"{low}-{high}"


def agreeing(predicate: str, *, plural: bool) -> str:
    verb, space, rest = predicate.partition(" ")
    many, one = _IRREGULAR.get(verb, (verb, f"{verb}s"))
    return (many if plural else one) + space + rest


def clause(subject: str, predicate: str) -> str:
    return f"{subject} {agreeing(predicate, plural=subject == YOU)}"


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in it alone."""
    return words[:1].upper() + words[1:]
