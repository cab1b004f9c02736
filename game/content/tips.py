"""One-line explanations of rules, each shown the first time that its rule matters."""

from collections.abc import Iterator
from functools import cache
from typing import Literal

from msgspec import Struct

from game.content import reference
from game.content.tutorial import FOLDER
from game.disk.typed import load_toml
from rules.engine.events import Changed, Event, Rolled, Told, WentOut
from rules.engine.hooks import slug


class RuleTip(Struct, frozen=True):
    title: str
    text: str
    """In the reference's markup."""
    on: tuple[str, ...] = ()
    """Ids, any of which brings it up: of a sentence, a verdict, a condition or a fall."""
    who: Literal["me", "foe", "any"] = "any"
    """Whom that must happen to."""


class _TipsFile(Struct):
    tips: dict[str, RuleTip]


@cache
def written(ruleset: str) -> dict[str, RuleTip]:
    """A ruleset's own tips, the most pressing first."""
    path = FOLDER / "tips" / f"{ruleset}.toml"
    return load_toml(path, _TipsFile).tips if path.exists() else {}


def tips_for(event: Event, ruleset: str, *, mine: bool) -> Iterator[tuple[str, RuleTip]]:
    """The tips that an event brings up, by id. `mine` says whether it happened to the player."""
    ids = _ids(event)
    for id, tip in written(ruleset).items():
        if ids.intersection(tip.on) and tip.who in ("any", "me" if mine else "foe"):
            yield id, tip
    # Any other rule that does harm, a mod's included, is explained by its entry's first sentence.
    if isinstance(event, Changed) and not event.good:
        gained = event.what if mine and event.amount > 0 else ""
        entry = reference.entry(gained or event.cause, ruleset)
        if entry and entry.id not in written(ruleset) and (gained or event.modifiers):
            yield entry.id, RuleTip(entry.name, f"{entry.summary} [[{entry.id}|More]]")


def _ids(event: Event) -> set[str]:
    match event:
        case Told():
            return {event.what, *(f"less:{slug(name)}" for name, n in event.modifiers if n < 0)}
        case Rolled():
            return {event.verdict, f"{event.cause}:{event.verdict}", event.cause}
        case Changed() if event.amount > 0:
            return {event.what}
        case WentOut():
            return {event.how, event.why}
    return set()
