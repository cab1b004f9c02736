"""The page of a scene: its text, and its choices with their gates, prices and odds."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from rules.campaign import terms
from rules.campaign.party import Grade
from rules.campaign.script import Choice
from rules.campaign.view import Offer, Page, Shortfall
from rules.engine.events import Modifier

if TYPE_CHECKING:
    from rules.campaign.story import Story

FIGHT = "fight"
"""The key of the offer that starts a scene's fight."""


def page(story: Story[Any]) -> Page:
    scene = story.scene
    texts = [scene.text, *(aside.text for aside in scene.asides if story.holds(aside.when))]
    paragraphs = [" ".join(one.split()) for text in texts for one in story.fill(text).split("\n\n")]
    offers = list(_offers(story))
    if any(one.odds and not one.reason for one in offers):
        offers += story.rules.before_rolling(story)
    return Page(
        title=story.fill(scene.title),
        text=(*paragraphs, *(story.rules.epilogue(story) if scene.ending else ())),
        offers=tuple(offers),
        face=scene.face,
        map=scene.map,
    )


def _offers(story: Story[Any]) -> Iterator[Offer]:
    if story.scene.fight:
        notes = {1: "You have been caught off guard.", 2: "They have not seen you coming."}
        text = notes.get(story.battle().surprised or 0, "")
        act = partial(_start_fight, story)
        yield Offer(key=FIGHT, label="Fight", text=text, art="icons/punch", act=act, worth=1)
    for number, choice in enumerate(story.scene.choices, 1):
        key = f"{story.state.scene}/{number}"
        if story.holds(choice.when) and not (choice.once and key in story.state.taken):
            yield _offer(story, key, choice)


def _offer(story: Story[Any], key: str, choice: Choice) -> Offer:
    odds = story.rules.odds(story, choice.roll, _modifiers(story, choice)) if choice.roll else None
    prices = map(terms.effect, choice.pays)
    gates = map(terms.gate, choice.needs)
    met = [gate for gate in gates if not gate.negated and gate.admits(story.amount(gate.name))]
    return Offer(
        key=key,
        label=story.fill(choice.label),
        act=partial(_choose, story, key, choice),
        text=", ".join(gate.words(story.label(gate.name)) for gate in met),
        cost=", ".join(_price(story.label(name), amount) for name, amount in prices),
        art="icons/dice" if odds else "",
        reason=_why_not(story, choice),
        odds=odds,
        worth=choice.appeal * (1 - odds.chances[0].chance if odds else 1),
    )


def _price(label: str, amount: int) -> str:
    return label if amount == 1 else f"{amount} {label}"


def _why_not(story: Story[Any], choice: Choice) -> str | None:
    for gate in map(terms.gate, choice.needs):
        if not gate.admits(story.amount(gate.name)):
            words = gate.words(story.label(gate.name))
            return f"Not with {words}" if gate.negated else f"Needs {words}"
    for name, amount in map(terms.effect, choice.pays):
        if story.amount(name) < amount:
            return Shortfall(f"Needs {_price(story.label(name), amount)}")
    return None


def _modifiers(story: Story[Any], choice: Choice) -> list[Modifier]:
    found = [("Easy" if choice.mod > 0 else "Hard", choice.mod)] if choice.mod else []
    for text, amount in choice.helps.items():
        if story.holds([text]):
            gate = terms.gate(text)
            words = gate.words(story.label(gate.name) or "The circumstances")
            found.append((f"Without {words}" if gate.negated else words, amount))
    return found


def _choose(story: Story[Any], key: str, choice: Choice) -> None:
    # Gathered before paying, so that the roll is the one that was forecast.
    grade = story.rules.roll(story, choice.roll, _modifiers(story, choice)) if choice.roll else None
    for name, amount in map(terms.effect, choice.pays):
        story.change(name, -amount)
    if key not in story.state.taken:
        story.state.taken.append(key)
    outcome = {Grade.FAILURE: choice.fail, Grade.PARTIAL: choice.partly}.get(grade or Grade.SUCCESS)
    story.follow(outcome or choice)


def _start_fight(story: Story[Any]) -> None:
    story.state.fight_seed = story.state.dice.below(2**31)
