"""The page of a scene: its text and picture, and its choices with their gates, odds and stakes."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from msgspec import structs

from rules.campaign import rolling, stakes, terms
from rules.campaign.party import Grade
from rules.campaign.rolling import Attempt
from rules.campaign.script import CREW, ROLLER, Choice
from rules.campaign.story import Story
from rules.campaign.view import Offer, Page, Shortfall
from rules.engine.forecast import Forecast

FIGHT = "fight"
"""The key of the offer that starts a scene's fight."""
_SURPRISES = {1: "You have been caught off guard.", 2: "They have not seen you coming."}


def page(story: Story[Any]) -> Page:
    scene, company = story.scene, story.company
    texts = [scene.text, *(aside.text for aside in scene.asides if story.holds(aside.when))]
    paragraphs = [" ".join(one.split()) for text in texts for one in story.fill(text).split("\n\n")]
    offers = list(_offers(story))
    if any(one.odds and not one.reason for one in offers):
        offers += story.rules.before_rolling(story)
    speaker = company.playing(scene.speaker) if scene.speaker else ""
    face = scene.face or (company.face(speaker) if speaker else "")
    return Page(
        title=story.fill(scene.title),
        text=(*paragraphs, *(story.rules.epilogue(story) if scene.ending else ())),
        speech=tuple(story.spoken(scene.lines)),
        offers=tuple(offers),
        face=face,
        speaker=speaker,
        backdrop=story.backdrop,
        figures=tuple(_figures(story, face)),
        map=scene.map,
    )


def _figures(story: Story[Any], face: str) -> Iterator[tuple[str, bool]]:
    """Unless the scene says who is in its picture, that is the party and whoever speaks."""
    company, script = story.company, story.script
    ours = [one.face for one in company.active]
    for id in story.scene.figures or [CREW, *[face] * (face not in ("", *ours))]:
        if id == CREW:
            yield from ((one, True) for one in ours)
        elif id in script.people or id in story.state.cast or id == ROLLER:
            name = company.playing(id)
            yield company.face(name), bool(company.find(name))
        else:
            yield id, False


def _offers(story: Story[Any]) -> Iterator[Offer]:
    scene = story.scene
    if scene.fight:
        battle = story.battle()
        notes = [story.fill(one.note) for one in scene.fight.twists if story.holds(one.when)]
        notes.append(_SURPRISES.get(battle.surprised or 0, ""))
        notes.append(f"You have {battle.rounds} rounds." * bool(battle.rounds))
        notes.append(f"The way out opens in round {battle.opens}." * bool(battle.opens))
        notes.append("It is dark: draw them to the braziers." * bool(battle.dark))
        notes.append("The floor is trapped." * bool(battle.traps))
        notes.append("There is no retreat." * (not battle.retreat))
        notes.append(story.rules.mortality(story))
        yield Offer(
            key=FIGHT,
            label="Fight",
            text=" ".join(filter(None, notes)),
            art="icons/punch",
            prospects=stakes.of_fight(story),
            act=partial(_start_fight, story),
            worth=1,
        )
    for number, choice in enumerate(scene.choices, 1):
        if story.is_offered(number, choice) and (not scene.deal or number in story.state.dealt):
            yield _offer(story, f"{story.state.scene}/{number}", choice)


def _offer(story: Story[Any], key: str, choice: Choice) -> Offer:
    """A roll is made by whoever has the best chance, unless the player picks from `rollers`."""
    if not choice.roll:
        return _attempted(story, key, choice, None)
    attempts, company = rolling.attempts(story, choice), story.company
    offers = [_attempted(story, key, choice, one) for one in attempts]
    rollers = tuple(
        structs.replace(offer, key=f"{key}/{one.who}", art=f"faces/{company.active[one.who].face}")
        for one, offer in zip(attempts, offers, strict=True)
        if one.who is not None
    )
    best = max(range(len(attempts)), key=lambda n: attempts[n].promise)
    return structs.replace(offers[best], rollers=rollers)


def _attempted(story: Story[Any], key: str, choice: Choice, attempt: Attempt | None) -> Offer:
    odds, cast = (attempt.odds, attempt.cast) if attempt else (None, None)
    if odds and odds.chances[2:] and not choice.partly:
        odds = _without_partial(odds)
    prices = map(terms.effect, choice.pays)
    gates = map(
        terms.gate, [*choice.needs, *(id for id in choice.when if id in story.script.marks)]
    )
    met = [gate for gate in gates if not gate.negated and gate.admits(story.amount(gate.name))]
    means = [gate.words(label) for gate in met if (label := story.label(gate.name))]
    prospects = stakes.of_choice(story, choice, cast)
    return Offer(
        key=key,
        label=story.fill(choice.label, cast=cast),
        act=partial(_choose, story, key, choice, attempt),
        text=f"Thanks to: {', '.join(means)}" if means else "",
        cost=", ".join(_price(story, name, amount) for name, amount in prices),
        art="icons/dice" if odds else "",
        reason=_why_not(story, choice),
        odds=odds,
        prospects=prospects,
        # With no other way on, there is nothing to think better of.
        warning=stakes.warning(prospects) if story.scene.choices[1:] or story.scene.pages else "",
        worth=choice.appeal * (1 - odds.chances[0].chance if odds else 1),
    )


def _without_partial(odds: Forecast) -> Forecast:
    """For a choice on which a partial success is as good as a whole one."""
    fails, *_, whole = odds.chances
    return structs.replace(odds, chances=(fails, structs.replace(whole, chance=1 - fails.chance)))


def _price(story: Story[Any], name: str, amount: int) -> str:
    """What is kept in the purse is always counted. A single thing of another kind is just named."""
    label = story.label(name)
    if amount != 1:
        return f"{amount} {label}"
    counted = any(fact.name == label for fact in story.rules.purse(story))
    return f"1 {label.removesuffix('s')}" if counted else label


def _why_not(story: Story[Any], choice: Choice) -> str | None:
    for gate in map(terms.gate, choice.needs):
        if not gate.admits(story.amount(gate.name)):
            words = gate.words(story.label(gate.name))
            return f"Not with {words}" if gate.negated else f"Needs {words}"
    for name, amount in map(terms.effect, choice.pays):
        if story.amount(name) < amount:
            return Shortfall(f"Needs {_price(story, name, amount)}")
    return None


def _choose(story: Story[Any], key: str, choice: Choice, attempt: Attempt | None) -> None:
    grade, state = Grade.SUCCESS, story.state
    if attempt:
        grade = story.rules.roll(story, attempt.what, attempt.modifiers, attempt.who)
        state.cast |= attempt.cast
        state.rolled += attempt.cast.values() if state.job else ()
    for name, amount in map(terms.effect, choice.pays):
        story.change(name, -amount)
    if key not in state.taken:
        state.taken.append(key)
    story.follow({Grade.FAILURE: choice.fail, Grade.PARTIAL: choice.partly}.get(grade) or choice)


def _start_fight(story: Story[Any]) -> None:
    story.state.fight_seed = story.state.dice.below(2**31)
