"""A gathering: a fight with only the party in it, so that its rolls and effects work in a scene."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from msgspec import structs

from rules.brokenworld import downtime, followers, setup
from rules.brokenworld.campaign import retinue
from rules.brokenworld.campaign.state import Deed, PartyCampaign
from rules.brokenworld.fighters import aftermath
from rules.brokenworld.forecasts import chances_of
from rules.brokenworld.hero import Kind
from rules.brokenworld.rolls import Attempt, Band, Result, Roll
from rules.brokenworld.stages import Effects, Moment
from rules.brokenworld.state import Fight
from rules.brokenworld.turns import announce
from rules.campaign.state import Mood
from rules.engine.dice import Dice
from rules.engine.events import Changed, Cue, Event, Rolled, Told
from rules.engine.forecast import Forecast, Tally
from rules.engine.hooks import Stage


def preview(campaign: PartyCampaign) -> Fight:
    """A gathering to look at, such as for odds. What happens in it is not kept."""
    party = setup.gathering([member.hero for member in campaign.state.members], Dice(0))
    for who, member in zip(party.fighters, campaign.state.members, strict=True):
        who.forward = member.forward
    return party


@contextmanager
def gathered(campaign: PartyCampaign) -> Iterator[Fight]:
    """A gathering whose events are told, and kept in the heroes. Change `members` only outside."""
    party = preview(campaign)
    party.dice = campaign.state.dice
    yield party
    for event in party.log:
        _narrate(campaign, party, event)
    keep_changes(campaign, party)
    for who, member in zip(party.fighters, campaign.state.members, strict=False):
        member.forward = who.forward


def keep_changes(campaign: PartyCampaign, fight: Fight) -> None:
    for who, member in zip(fight.fighters, campaign.state.members, strict=False):
        member.hero = aftermath(who)
        member.update(followers=followers.afterwards(fight, who))
        for kind, loyalty, cost in downtime.recruits(who):
            if not member.hero.follower(Kind(kind)):
                retinue.join(campaign, member, retinue.make(campaign, Kind(kind), loyalty, cost))
        retinue.lose_deserters(campaign, member)


def announce_to_party(
    campaign: PartyCampaign, stage: Stage[Moment], only: int | None = None
) -> None:
    with gathered(campaign) as party:
        for who in party.standing():
            if only in (None, who.id):
                announce(party, stage, who)


def _narrate(campaign: PartyCampaign, party: Fight, event: Event) -> None:
    if isinstance(event, Rolled):
        mood = Mood.GOOD if event.success else Mood.BAD
        campaign.tell(f"{party[event.who].name}: {event.name}, ", mood, event.dice, event)
    elif isinstance(event, Told):
        subject = "" if event.who is None else f"{party[event.who].name} "
        mood = {Cue.BOON: Mood.GOOD, Cue.BANE: Mood.BAD}.get(event.cue, Mood.PLAIN)
        campaign.tell(subject, mood, event=event)
    elif isinstance(event, Changed):
        text = f"{party[event.who].name}: {event.name} {event.amount:+}"
        campaign.tell(text, Mood.GOOD if event.good else Mood.BAD)


class BandEffects(NamedTuple):
    """The effects of a miss, a 7-9 and a 10+."""

    miss: Effects = ()
    partial: Effects = ()
    success: Effects = ()


def make_roll(campaign: PartyCampaign, roll: Roll, stakes: BandEffects | None = None) -> Band:
    """Rolls, and notes a miss or a 7-9 for the session's experience. Use it inside `gathered`."""
    bands = []

    def outcome(result: Result) -> Effects:
        bands.append(result.band)
        return stakes[result.band] if stakes else ()

    Attempt(roll, outcome).apply(roll.fight)
    campaign.state.did(*((Deed.FAILURE,), (Deed.DANGER,), ())[bands[0]])
    return bands[0]


def odds_of(roll: Roll) -> Forecast:
    """Its three bands are worded as the stakes beside them are headed."""
    worded = zip(chances_of(roll), ("fails", "partly", "success"), strict=True)
    return Forecast(
        title=f"{roll.who.name}: {roll.name}",
        chances=tuple(structs.replace(one, label=word) for one, word in worded),
        tallies=(Tally("Roll", tuple(roll.modifiers), "Best 2 of 3d6" if roll.channel else "2d6"),),
    )
