"""Who could make a choice's roll, with what, and at what odds."""

from typing import Any, NamedTuple

from rules.campaign import terms
from rules.campaign.script import ROLLER, Choice
from rules.campaign.story import Story
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast


class Attempt(NamedTuple):
    who: int | None
    """None for a roll that the whole party makes."""
    what: str
    modifiers: list[Modifier]
    odds: Forecast
    cast: dict[str, str]

    @property
    def promise(self) -> float:
        return self.odds.chances[-1].chance - self.odds.chances[0].chance


def attempts(story: Story[Any], choice: Choice) -> list[Attempt]:
    """Each member's best, in the party's order."""
    company, able = story.company, story.rules.rollers(story, choice.roll)
    if choice.by:
        able = [n for n in able if company.active[n].name == company.playing(choice.by)] or able
    found = []
    for who in able:
        name = company.active[who].name
        others = [what for gate, what in choice.instead.items() if company.fits(name, [gate])]
        ways = [_attempt(story, choice, what, who, name) for what in (choice.roll, *others)]
        found.append(max(ways, key=lambda one: one.promise))
    return found or [_attempt(story, choice, choice.roll, None, "")]


def _attempt(story: Story[Any], choice: Choice, what: str, who: int | None, name: str) -> Attempt:
    cast = {ROLLER: name} if name else {}
    modifiers = [("Easy" if choice.mod > 0 else "Hard", choice.mod)] if choice.mod else []
    for text, amount in choice.helps.items():
        if story.holds([text], cast):
            gate = terms.gate(text)
            words = gate.words(story.label(gate.name) or "The circumstances")
            modifiers.append((f"Without {words}" if gate.negated else words, amount))
    if story.script.cover.tiring and (earlier := story.state.rolled.count(name)):
        modifiers.append(("Has rolled already in this job", -earlier))
    return Attempt(who, what, modifiers, story.rules.odds(story, what, modifiers, who), cast)
