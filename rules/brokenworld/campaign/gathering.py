"""Standing the party side by side, so that the rolls and effects of a fight work in a scene."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.brokenworld import downtime, followers, setup
from rules.brokenworld.advice import chances_of
from rules.brokenworld.campaign import retinue
from rules.brokenworld.campaign.state import Deed, Saga
from rules.brokenworld.figures import aftermath
from rules.brokenworld.hero import Kind
from rules.brokenworld.rolls import Attempt, Band, Result, Roll
from rules.brokenworld.rounds import announce
from rules.brokenworld.stages import Effects, Moment
from rules.brokenworld.state import Fight
from rules.campaign.state import Mood
from rules.engine.dice import Dice
from rules.engine.events import Changed, Cue, Event, Rolled, Told
from rules.engine.forecast import Forecast, Tally
from rules.engine.hooks import Stage


def preview(saga: Saga) -> Fight:
    """A gathering that nothing is taken back from."""
    party = setup.gathering([mate.hero for mate in saga.state.mates], Dice(0))
    for who, mate in zip(party.figures, saga.state.mates, strict=True):
        who.forward = mate.forward
    return party


@contextmanager
def gathered(saga: Saga) -> Iterator[Fight]:
    """Whatever befalls the heroes inside is told and kept. Change `mates` only outside it."""
    party = preview(saga)
    party.dice = saga.state.dice
    yield party
    for event in party.log:
        _narrate(saga, party, event)
    take_in(saga, party)
    for who, mate in zip(party.figures, saga.state.mates, strict=False):
        mate.forward = who.forward


def take_in(saga: Saga, fight: Fight) -> None:
    for who, mate in zip(fight.figures, saga.state.mates, strict=False):
        mate.hero = aftermath(who)
        mate.update(followers=followers.afterwards(fight, who))
        for kind, loyalty, cost in downtime.recruits(who):
            if not mate.hero.follower(Kind(kind)):
                retinue.join(saga, mate, retinue.make(saga, Kind(kind), loyalty, cost))
        retinue.desert(saga, mate)


def proclaim(saga: Saga, stage: Stage[Moment], only: int | None = None) -> None:
    with gathered(saga) as party:
        for who in party.standing():
            if only in (None, who.id):
                announce(party, stage, who)


def _narrate(saga: Saga, party: Fight, event: Event) -> None:
    if isinstance(event, Rolled):
        mood = Mood.GOOD if event.success else Mood.BAD
        saga.tell(f"{party[event.who].name}: {event.name}, {event.verdict}", mood, event.dice)
    elif isinstance(event, Told):
        subject = "" if event.who is None else f"{party[event.who].name} "
        mood = {Cue.BOON: Mood.GOOD, Cue.BANE: Mood.BAD}.get(event.cue, Mood.PLAIN)
        saga.tell(subject + event.text, mood)
    elif isinstance(event, Changed):
        text = f"{party[event.who].name}: {event.name} {event.amount:+}"
        saga.tell(text, Mood.GOOD if event.good else Mood.BAD)


class Stakes(NamedTuple):
    """What each band of a roll brings at once."""

    miss: Effects = ()
    partial: Effects = ()
    success: Effects = ()


def throw(saga: Saga, roll: Roll, stakes: Stakes | None = None) -> Band:
    """Makes a gathered roll, inside `gathered`."""
    bands = []

    def outcome(result: Result) -> Effects:
        bands.append(result.band)
        return stakes[result.band] if stakes else ()

    Attempt(roll, outcome).apply(roll.fight)
    saga.state.did(*((Deed.FAILURE,), (Deed.DANGER,), ())[bands[0]])
    return bands[0]


def odds_of(roll: Roll) -> Forecast:
    return Forecast(
        title=f"{roll.who.name}: {roll.name}",
        chances=chances_of(roll),
        tallies=(Tally("Roll", tuple(roll.modifiers), "Best 2 of 3d6" if roll.channel else "2d6"),),
    )
