"""Bonds, and the End of Session move."""

from functools import partial

from msgspec import structs

from rules.brokenworld.campaign import purse, retinue
from rules.brokenworld.campaign.gathering import proclaim
from rules.brokenworld.campaign.state import Deed, Mate, Question, Saga, asks, reply
from rules.brokenworld.creation import MOST_BOND
from rules.brokenworld.hero import Bond
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.stages import SESSION_START
from rules.campaign.state import Mood
from rules.campaign.view import Page

RIPE = 2
"""How far from 0 a bond must be before it can be called resolved."""
_LESSONS = {Deed.FAILURE: "failing", Deed.DANGER: "running risks", Deed.PROGRESS: "getting on"}
_NEW_BOND = "{} and I have been through something, and must see what comes next"


def fill_bonds(saga: Saga) -> None:
    """Each hero takes its playsheet's bonds in turn, for companions with whom it has none."""
    names = [mate.hero.name for mate in saga.state.mates]
    for mate in saga.state.mates:
        kept = [bond for bond in mate.hero.bonds if bond.name in names]
        known = {mate.hero.name, *(bond.name for bond in kept)}
        lines = PLAYSHEETS[mate.hero.playsheet].bonds
        for name in dict.fromkeys(name for name in names if name not in known):
            text, value = lines[len(kept) % len(lines)]
            kept.append(Bond(name, value, text.format(name)))
        mate.update(bonds=tuple(kept))


def begin(saga: Saga) -> None:
    saga.state.deeds, saga.state.opening_wealth = [], purse.wealth(saga.state)
    proclaim(saga, SESSION_START)


def end(saga: Saga) -> None:
    state = saga.state
    lessons = [words for deed, words in _LESSONS.items() if deed in state.deeds]
    earned = f"{len(lessons)} experience each, for {', '.join(lessons)}. " * bool(lessons)
    saga.tell(f"End of Session. {earned}Power dice are lost.", Mood.GOOD)
    for who, mate in enumerate(state.mates):
        if mate.flawed:
            saga.tell(f"{mate.hero.name} marks 1 more, for {mate.hero.flaw.lower()}", Mood.GOOD)
        mate.update(experience=mate.hero.experience + len(lessons) + mate.flawed)
        mate.wear(power=0)
        mate.flawed = False
        retinue.reckon(saga, mate)
        if _living_bonds(saga, mate):
            state.questions.append(Question("bond", who))
    begin(saga)


def _living_bonds(saga: Saga, mate: Mate) -> list[Bond]:
    names = [one.hero.name for one in saga.state.mates if one is not mate]
    return [bond for bond in mate.hero.bonds if bond.name in names]


def _rewrite(mate: Mate, old: Bond, new: Bond) -> None:
    mate.update(bonds=tuple(new if one is old else one for one in mate.hero.bonds))


def _resolve(saga: Saga, mate: Mate, bond: Bond) -> None:
    _rewrite(mate, bond, Bond(bond.name, 0, _NEW_BOND.format(bond.name)))
    mate.update(experience=mate.hero.experience + 1)
    saga.tell(f"{mate.hero.name}'s bond with {bond.name} is resolved: 1 experience", Mood.GOOD)


def _deepen(saga: Saga, mate: Mate, bond: Bond) -> None:
    if bond.value >= MOST_BOND:
        return _resolve(saga, mate, bond)
    _rewrite(mate, bond, structs.replace(bond, value=bond.value + 1))
    return saga.tell(f"{mate.hero.name}'s bond with {bond.name}: {bond.value + 1:+}", Mood.GOOD)


@asks("bond")
def _bonds(saga: Saga, question: Question) -> Page:
    mate, offers = saga.state.mates[question.who], []
    faces = {one.hero.name: one.hero.face or one.hero.playsheet for one in saga.state.mates}

    def resolve_first(bond: Bond) -> None:
        _resolve(saga, mate, bond)
        saga.state.questions.insert(0, structs.replace(question, subject="resolved"))

    for place, bond in enumerate(_living_bonds(saga, mate)):
        shown = {"art": f"faces/{faces[bond.name]}", "entry": "bonds"}
        label, act = f"Grow closer to {bond.name}", partial(_deepen, saga, mate, bond)
        cost = f"{bond.value:+} to {bond.value + 1:+}" if bond.value < MOST_BOND else "Resolves it"
        more = {"text": bond.text, "cost": cost, "worth": 5 + bond.value, **shown}
        offers.append(reply(saga, f"deepen:{place}", label, act, **more))
        if abs(bond.value) >= RIPE and not question.subject:
            label, text = (
                f"Call it settled with {bond.name}",
                "Mark experience, and start again at 0.",
            )
            act = partial(resolve_first, bond)
            offers.append(reply(saga, f"resolve:{place}", label, act, text=text, worth=9, **shown))
    offers.append(reply(saga, "pass", "Nothing has changed", lambda: None))
    return Page(
        title=f"{mate.hero.name}'s bonds",
        text=("A quiet moment, and time to think about the company. A bond is added to Aid.",),
        offers=tuple(offers),
        face=faces[mate.hero.name],
        who=question.who,
    )
