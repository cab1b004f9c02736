"""The page of a scene: its text, and its choices with their gates, prices and odds."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

from rules.campaign import terms
from rules.campaign.party import Grade
from rules.campaign.script import Choice
from rules.campaign.view import Offer, Page
from rules.engine.events import Modifier

if TYPE_CHECKING:
    from rules.campaign.play import Play

FIGHT = "fight"
"""The key of the offer that starts a scene's fight."""


def page(play: Play[Any]) -> Page:
    scene = play.scene
    texts = [scene.text, *(aside.text for aside in scene.asides if play.holds(aside.when))]
    paragraphs = [" ".join(one.split()) for text in texts for one in play.fill(text).split("\n\n")]
    offers = list(_offers(play))
    if any(one.odds and not one.reason for one in offers):
        offers += play.rules.before_rolling(play)
    return Page(
        title=play.fill(scene.title),
        text=(*paragraphs, *(play.rules.epilogue(play) if scene.ending else ())),
        offers=tuple(offers),
        face=scene.face,
        map=scene.map,
    )


def _offers(play: Play[Any]) -> Iterator[Offer]:
    if play.scene.fight:
        notes = {1: "You have been caught off guard.", 2: "They have not seen you coming."}
        text = notes.get(play.battle().surprised or 0, "")
        act = partial(_start_fight, play)
        yield Offer(key=FIGHT, label="Fight", text=text, art="icons/punch", act=act, worth=1)
    for number, choice in enumerate(play.scene.choices, 1):
        key = f"{play.state.scene}/{number}"
        if play.holds(choice.when) and not (choice.once and key in play.state.taken):
            yield _offer(play, key, choice)


def _offer(play: Play[Any], key: str, choice: Choice) -> Offer:
    odds = play.rules.odds(play, choice.roll, _modifiers(play, choice)) if choice.roll else None
    prices = map(terms.effect, choice.pays)
    met = [gate for gate in map(terms.gate, choice.needs) if not gate.negated]
    return Offer(
        key=key,
        label=play.fill(choice.label),
        act=partial(_choose, play, key, choice),
        text=", ".join(gate.words(play.label(gate.name)) for gate in met),
        cost=", ".join(_price(play.label(name), amount) for name, amount in prices),
        art="icons/dice" if odds else "",
        reason=_why_not(play, choice),
        odds=odds,
        worth=choice.appeal * (1 - odds.chances[0].chance if odds else 1),
    )


def _price(label: str, amount: int) -> str:
    return label if amount == 1 else f"{amount} {label}"


def _why_not(play: Play[Any], choice: Choice) -> str | None:
    for gate in map(terms.gate, choice.needs):
        if not gate.admits(play.amount(gate.name)):
            words = gate.words(play.label(gate.name))
            return f"Not with {words}" if gate.negated else f"Needs {words}"
    for name, amount in map(terms.effect, choice.pays):
        if play.amount(name) < amount:
            return f"Needs {_price(play.label(name), amount)}"
    return None


def _modifiers(play: Play[Any], choice: Choice) -> list[Modifier]:
    found = [("Easy" if choice.mod > 0 else "Hard", choice.mod)] if choice.mod else []
    for text, amount in choice.helps.items():
        if play.holds([text]):
            gate = terms.gate(text)
            words = gate.words(play.label(gate.name) or "The circumstances")
            found.append((f"Without {words}" if gate.negated else words, amount))
    return found


def _choose(play: Play[Any], key: str, choice: Choice) -> None:
    # Gathered before paying, so that the roll is the one that was forecast.
    grade = play.rules.roll(play, choice.roll, _modifiers(play, choice)) if choice.roll else None
    for name, amount in map(terms.effect, choice.pays):
        play.change(name, -amount)
    if key not in play.state.taken:
        play.state.taken.append(key)
    outcome = {Grade.FAILURE: choice.fail, Grade.PARTIAL: choice.partly}.get(grade or Grade.SUCCESS)
    play.follow(outcome or choice)


def _start_fight(play: Play[Any]) -> None:
    play.state.fight_seed = play.state.dice.below(2**31)
