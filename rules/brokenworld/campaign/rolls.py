"""The rolls that a scene asks for, and what the party may put into one: flame, or a Flaw.

A script names a move, and after a colon what it needs: "avoid-disaster:skill", "bend-will:guilds".
"""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.brokenworld import followers
from rules.brokenworld.campaign.gathering import BandEffects, gathered, make_roll
from rules.brokenworld.campaign.retinue import CIRCLES
from rules.brokenworld.campaign.state import Deed, PartyCampaign, PartyMember, Question, asks, reply
from rules.brokenworld.conditions import STRAINED, stopped
from rules.brokenworld.creation import COMPLEX_FLAWS
from rules.brokenworld.effects import Gain, GiveForward
from rules.brokenworld.hero import FLAW_BOXES, Follower, Hero, Kind, Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.numbers import stat
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.state import Fight, Fighter, Forward
from rules.campaign.script import ANY_FRONT
from rules.campaign.state import Mood
from rules.campaign.view import Offer, Page
from rules.engine.events import Modifier

COMMAND, MEDITATION, PRY_SECRETS = "command", "meditation", "pry-secrets"
ROLLS: dict[str, tuple[Label, Stat]] = {
    PRY_SECRETS: (Label("pry-secrets", "Pry Secrets"), Stat.MIND),
    "query-the-cosmos": (Label("query-the-cosmos", "Query the Cosmos"), Stat.MIND),
    MEDITATION: (Label("query-the-cosmos", "Query the Cosmos"), Stat.MIND),
    "bend-will": (Label("bend-will", "Bend Will"), Stat.PRESENCE),
    **{
        f"bend-will:{circle}": (Label("bend-will", "Bend Will"), Stat.PRESENCE)
        for circle in CIRCLES
    },
    **{f"avoid-disaster:{one}": (Label("avoid-disaster", "Avoid Disaster"), one) for one in Stat},
}
_GROUP = "Before you roll"


def _most_loyal(who: Fighter) -> Follower | None:
    return max(followers.at_hand(who), key=lambda one: one.loyalty, default=None)


def _courtier(who: Fighter, what: str) -> Follower | None:
    """The hero's courtier, if this is Bend Will and the courtier would do it better."""
    better = what.startswith("bend-will") and followers.expertise(who) > stat(who, Stat.PRESENCE)
    return followers.ready(who, Kind.COURTIER, 1) if better else None


def _roll_of(
    campaign: PartyCampaign, party: Fight, who: Fighter, what: str, more: Sequence[Modifier]
) -> Roll:
    state = campaign.state
    if what == COMMAND:
        sent = _most_loyal(who)
        roll = (
            followers.commanding(party, who, sent)
            if sent
            else Roll(party, who, Label("command", "Command"), [])
        )
    else:
        move, which = ROLLS[what]
        roll = Roll(party, who, move, [which])
        roll.add("Scars", state.members[who.id].scars.get(which.value, 0))
    if one := _courtier(who, what):
        roll.stats.clear()
        roll.add(f"{one.name}'s expertise", followers.expertise(who))
        roll.costs.append(followers.call_on(who, one.kind))
    for one in followers.at_hand(who) if state.reputation >= 0 else ():
        roll.add("Chronicled", what.partition(":")[2] in one.circles[: followers.expertise(who)])
    roll.modifiers += more
    roll.channel = state.channel and who.power > 0
    if state.indulging == who.id:
        roll.least = Band.PARTIAL
    return roll.gathered()


def able_to_roll(campaign: PartyCampaign, party: Fight, what: str) -> list[Fighter]:
    """Anybody who is on their feet, unless a Flaw has pushed someone forward."""
    able = [one for one in party.fighters if not stopped(one)] or party.fighters
    if what == COMMAND:
        able = [one for one in able if _most_loyal(one)] or able
    return [one for one in able if one.id == campaign.state.indulging] or able


def best_roll(
    campaign: PartyCampaign,
    party: Fight,
    what: str,
    modifiers: Sequence[Modifier],
    chosen: int | None = None,
) -> Roll:
    """Without a `chosen` hero, whoever has the best chance makes it."""
    able = able_to_roll(campaign, party, what) if chosen is None else [party[chosen]]
    rolls = (_roll_of(campaign, party, who, what, modifiers) for who in able)
    return max(rolls, key=lambda roll: roll.chance(Band.SUCCESS) - roll.chance(Band.MISS))


def _band_effects(who: Fighter, what: str) -> BandEffects:
    if what == COMMAND and (one := _most_loyal(who)):
        return BandEffects(*(followers.commanded(who, one, band) for band in Band))
    if what == PRY_SECRETS:
        acting = [GiveForward(who, PRY_SECRETS)]
        return BandEffects((), acting, acting)
    if what == MEDITATION:
        return BandEffects([Gain(who, STRAINED[Stat.MIND])])
    return BandEffects(followers.sway(who, one, -1) if (one := _courtier(who, what)) else ())


def make(
    campaign: PartyCampaign, what: str, modifiers: Sequence[Modifier], chosen: int | None = None
) -> Band:
    state = campaign.state
    with gathered(campaign) as party:
        roll = best_roll(campaign, party, what, modifiers, chosen)
        band = make_roll(campaign, roll, _band_effects(roll.who, what))
    if band and what in (PRY_SECRETS, MEDITATION, "query-the-cosmos"):
        state.did(Deed.DISCOVERY)
    if state.indulging == roll.who.id:
        _indulge(campaign, state.members[roll.who.id])
    state.roller, state.channel, state.indulging = roll.who.id, False, None
    return band


def _indulge(campaign: PartyCampaign, member: PartyMember) -> None:
    hero = member.hero
    member.flawed_in, member.flawed = campaign.state.scene, True
    member.update(experience=hero.experience + 1, flaw_uses=min(FLAW_BOXES, hero.flaw_uses + 1))
    boxes = f"{member.hero.flaw_uses} of {FLAW_BOXES} boxes"
    campaign.tell(f"{hero.flaw} has its way with {hero.name}: 1 experience, {boxes}", Mood.OMEN)
    others = [one for one in campaign.state.members if one is not member]
    if hero.flaw in COMPLEX_FLAWS and others:
        campaign.tell("The others pay for it: -1 forward each", Mood.BAD)
        for other in others:
            other.forward += (Forward("flaw", -1),)
    else:
        campaign.change(ANY_FRONT, 1)


def offers(campaign: PartyCampaign) -> Iterator[Offer]:
    state = campaign.state
    if state.channel or any(member.hero.wear.power for member in state.members):
        yield Offer(
            key="channel",
            label="Bank the flame" if state.channel else "Channel Flame",
            act=partial(setattr, state, "channel", not state.channel),
            text="Keep the power die."
            if state.channel
            else "Spend a power die: best two of three.",
            group=_GROUP,
            art="icons/on-fire",
            entry="power",
            worth=0 if state.channel else 0.3,
        )
    if state.indulging is not None:
        hero = state.members[state.indulging].hero
        yield Offer(
            key="flaw",
            label=f"{hero.name}: master {hero.flaw.lower()}",
            act=partial(setattr, state, "indulging", None),
            text="As things stand, it will decide the next roll.",
            group=_GROUP,
            art=f"faces/{hero.face or hero.playsheet}",
            entry="flaw",
        )
    elif _tempted(campaign):
        yield Offer(
            key="flaw",
            label="Give in to a Flaw",
            act=partial(state.questions.append, Question("flaw")),
            text="The roll cannot miss, at a price.",
            group=_GROUP,
            art="icons/bane",
            entry="flaw",
            worth=0.1,
        )


def _tempted(campaign: PartyCampaign) -> dict[int, Hero]:
    """The heroes who may give in to their Flaw, which each can once in a scene."""
    members = enumerate(campaign.state.members)
    return {
        n: one.hero for n, one in members if one.hero.flaw and one.flawed_in != campaign.state.scene
    }


@asks("flaw")
def _whose_flaw(campaign: PartyCampaign, question: Question) -> Page:
    offers = [
        reply(
            campaign,
            f"flaw:{who}",
            f"{hero.name}'s {hero.flaw.lower()}",
            partial(setattr, campaign.state, "indulging", who),
            text="The others take -1 forward."
            if hero.flaw in COMPLEX_FLAWS
            else "A front advances.",
            cost=f"{hero.flaw_uses} of {FLAW_BOXES} boxes",
            art=f"faces/{hero.face or hero.playsheet}",
            entry="flaw",
            worth=1 + hero.flaw_uses,
        )
        for who, hero in _tempted(campaign).items()
    ]
    offers.append(reply(campaign, "pass", "Think better of it", lambda: None))
    text = (
        "Whoever gives in makes the next roll, counts a miss as a 7-9, and marks experience."
        " A box is ticked, too. They are never rubbed out, and at the end they are counted."
    )
    return Page(title="Whose Flaw?", text=(text,), offers=tuple(offers))
