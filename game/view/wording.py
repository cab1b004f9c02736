"""The sentence for each event, made from its ids and numbers and the words in assets/text."""

import tomllib
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from game.disk.folders import ASSETS
from rules.engine.commands import Group
from rules.engine.events import Ended, Rolled, Told, WentOut

FOLDER = ASSETS / "text"


@cache
def tables() -> dict[str, dict[str, str]]:
    """Every table of assets/text, such as "told", from id to wording."""
    merged: dict[str, dict[str, str]] = defaultdict(dict)
    for path in sorted(FOLDER.glob("*.toml")):
        for name, table in tomllib.loads(path.read_text(encoding="utf-8")).items():
            merged[name].update(table)
    return merged


def _sentence(table: str, id: str, things: tuple[str, ...] = (), **values: object) -> str:
    template = tables()[table].get(id)
    if template is None:
        # A replay may be of a ruleset that is not installed. Its ids still read well enough.
        return id.replace("-", " ")
    # A damaged replay may name too few things, and must still play.
    return template.format(*things, *[""] * template.count("{"), **values)


def told(event: Told, name_of: Callable[[int], str]) -> str:
    """What follows the fighter's name: "is free of Slicerat 2"."""
    other = "" if event.other is None else name_of(event.other)
    plural = _plural(event.amount)
    return _sentence("told", event.what, event.things, other=other, amount=event.amount, s=plural)


def verdict(roll: Rolled) -> str:
    """Such as "11 vs 14: made by 3"."""
    bonus = sum(amount for _, amount in roll.modifiers)
    numbers = {"total": roll.total, "against": roll.against, "margin": roll.margin}
    return _sentence(
        "rolled", roll.verdict, roll.things, bonus=bonus, natural=roll.total - bonus, **numbers
    )


def ending(event: Ended, *, lost: bool = False) -> str:
    """Some endings are put differently to a player who has `lost`."""
    table = "lost" if lost and event.reason in tables()["lost"] else "ended"
    return _sentence(table, event.reason, event.things)


def is_defeat(event: Ended, player: int | None) -> bool:
    """`player` is the side of the one person who plays the computer, if there is one."""
    return player is not None and event.winner not in (None, player)


def went_out(event: WentOut) -> str:
    """What follows the fighter's name: "is knocked out"."""
    return _sentence("went-out", event.how)


def because(event: WentOut | Told) -> str:
    """One sentence on why a fighter is out, or out of control; empty if there is no more to say."""
    ids = (event.why, event.cause, event.how) if isinstance(event, WentOut) else (event.what,)
    id = next((id for id in ids if id in tables()["because"]), "")
    return id and counted("because", id, event.amount)


def phrase(id: str, **values: object) -> str:
    """One of the log's own phrases, from which the sentence for a blow is put together."""
    return _sentence("log", id, (), **values)


def deed(action: str) -> str:
    """An action's name as a verb, such as "picks up the knife"; empty if it does not make one."""
    for start, words in tables()["deeds"].items():
        if action.startswith(f"{start} ") if "{0}" in words else action == start:
            return words.format(action.removeprefix(f"{start} "))
    return ""


def counted(table: str, id: str, amount: int, **values: object) -> str:
    """A sentence that has a number in it."""
    return _sentence(table, id, (), amount=amount, s=_plural(amount), **values)


def _plural(amount: int) -> str:
    return "" if amount == 1 else "s"


def out(how: str) -> str:
    """The label for a token's `out`; empty for one who still stands."""
    return _sentence("out", how)


def heading(group: Group) -> str:
    return _sentence("groups", group)
