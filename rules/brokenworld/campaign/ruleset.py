"""Broken World, as a campaign sees it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import structs

from rules.brokenworld import choices, downtime
from rules.brokenworld.campaign import (
    captives,
    fights,
    futures,
    market,
    members,
    mourning,
    purse,
    quantities,
    recruiting,
    resting,
    retinue,
    rolls,
    services,
    sessions,
    training,
)
from rules.brokenworld.campaign.gathering import announce_to_party, odds_of, preview
from rules.brokenworld.campaign.state import (
    ASKERS,
    Deed,
    Party,
    PartyCampaign,
    PartyMember,
    Question,
)
from rules.brokenworld.creation import problems
from rules.brokenworld.gear.items import item, known
from rules.brokenworld.hero import FLAW_BOXES, MAX_LEVEL, Hero, Stat
from rules.brokenworld.labels import name_of
from rules.brokenworld.records import CONDITIONS, PLAYSHEETS
from rules.brokenworld.rolls import Band
from rules.campaign.company import Profile
from rules.campaign.party import Grade, PartyRules
from rules.campaign.script import Person
from rules.campaign.state import Holding, Mood
from rules.campaign.view import Member, Offer, Page, Tab
from rules.engine.display import Fact, Section
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast
from rules.engine.goals import NOBODY

_GRADES = (Grade.FAILURE, Grade.PARTIAL, Grade.SUCCESS)


class HeroRules(PartyRules[Party]):
    state_type = Party
    currency = "wealth"
    stats = tuple(stat.value for stat in Stat)
    tabs = (
        Tab("camp", "Camp", about="Rest and train", face="monk"),
        Tab("market", "Market", personal=True, about="Arms and gear", face="smith"),
        Tab("services", "Services", about="Lodging and hire", face="merchant"),
        Tab("gather", "Gather Power", personal=True, about="Work the district", face="singer"),
        Tab("followers", "Followers", about="Keep them loyal", face="soldier"),
    )

    def __init__(self, recruits: Mapping[str, Hero]) -> None:
        self.recruits = recruits

    def enlist(self, campaign: PartyCampaign, recruits: Sequence[Hero]) -> None:
        campaign.state.members = [PartyMember(hero) for hero in recruits]
        sessions.fill_bonds(campaign)
        sessions.begin(campaign)

    def members(self, campaign: PartyCampaign) -> list[Member]:
        return [_member(member) for member in campaign.state.members]

    def size(self, campaign: PartyCampaign) -> int:
        return len(campaign.state.members)

    def purse(self, campaign: PartyCampaign) -> list[Fact]:
        party = campaign.state
        facts = [Fact("Wealth", str(purse.wealth(party)), "wealth")]
        if party.reputation:
            facts.append(Fact("Reputation", f"{party.reputation:+}", "reputation"))
        return facts + [Fact("Connections", str(party.connections), "gather-power")] * bool(
            party.connections
        )

    def holdings(self, campaign: PartyCampaign) -> list[Holding]:
        return list(members.holdings(campaign.state))

    def seats(self, campaign: PartyCampaign) -> tuple[list[PartyMember], list[PartyMember]]:
        return campaign.state.members, campaign.state.bench

    def profile(self, member: PartyMember) -> Profile:
        return members.profile(member)

    def newcomer(self, campaign: PartyCampaign, person: Person) -> PartyMember:
        """It comes with the experience to Train up to the lowest level in the party."""
        hero = structs.replace(self.recruits[person.fighter], name=person.name, face=person.face)
        level = min((one.hero.level for one in campaign.state.members), default=1)
        due = sum(training.price(structs.replace(hero, level=n)) for n in range(hero.level, level))
        return PartyMember(structs.replace(hero, experience=due))

    def regrouped(self, campaign: PartyCampaign) -> None:
        """Whatever counted members by their places starts afresh."""
        party = campaign.state
        owed = [one for one in party.questions if one.kind in mourning.KINDS and party.members]
        party.roller, party.indulging, party.questions = 0, None, owed

    def personal_label(self, name: str) -> str | None:
        return members.label(name)

    def change_member(
        self, campaign: PartyCampaign, member: PartyMember, name: str, by: int
    ) -> None:
        members.change(campaign, member, name, by)

    def scarred(self, member: PartyMember, changes: Mapping[str, int]) -> None:
        member.scars |= {stat: member.scars.get(stat, 0) + by for stat, by in changes.items()}

    def stake(self, name: str, by: int) -> tuple[str, Mood]:
        label = self.label(name) or members.label(name) or ""
        mood = Mood.GOOD if (by > 0) != (name in members.UNWELCOME) else Mood.BAD
        if name.startswith("item:"):
            return label if by > 0 else f"Lose: {label}", mood
        if name == "end-of-session":
            return "You take stock: experience is earned, power dice are lost", Mood.PLAIN
        if name == "flaw":
            return f"{label} {by:+}, of {FLAW_BOXES}", mood
        return "A crime" if name == "crime" else label and f"{label} {by:+}", mood

    def limits(self, campaign: PartyCampaign, name: str) -> tuple[int, int] | None:
        return quantities.REPUTATIONS if name == "reputation" else None

    def label(self, name: str) -> str | None:
        return quantities.label(name)

    def amount(self, campaign: PartyCampaign, name: str) -> int:
        return quantities.amount(campaign, name)

    def change(self, campaign: PartyCampaign, name: str, by: int) -> None:
        quantities.change(campaign, name, by)

    def can_roll(self, what: str) -> bool:
        return what in rolls.ROLLS or what == rolls.COMMAND

    def rollers(self, campaign: PartyCampaign, what: str) -> list[int]:
        return [one.id for one in rolls.able_to_roll(campaign, preview(campaign), what)]

    def odds(
        self,
        campaign: PartyCampaign,
        what: str,
        modifiers: Sequence[Modifier],
        who: int | None = None,
    ) -> Forecast:
        return odds_of(rolls.best_roll(campaign, preview(campaign), what, modifiers, who))

    def roll(
        self,
        campaign: PartyCampaign,
        what: str,
        modifiers: Sequence[Modifier],
        who: int | None = None,
    ) -> Grade:
        return _GRADES[rolls.make(campaign, what, modifiers, who)]

    def before_rolling(self, campaign: PartyCampaign) -> list[Offer]:
        return list(rolls.offers(campaign))

    def page(self, campaign: PartyCampaign, tab: str, who: int) -> Page:
        everyone = range(self.size(campaign))
        if tab == "market":
            return market.page(campaign, who)
        if tab == "services":
            return Page(title="Services", offers=tuple(services.offers(campaign)))
        if tab == "gather":
            text = "One of you can work the district each day. Turning people away has a price."
            return Page(
                title="Gather Power",
                text=(text,),
                offers=tuple(recruiting.gather_offers(campaign, who)),
            )
        if tab == "followers":
            offers = tuple(one for n in everyone for one in recruiting.follower_offers(campaign, n))
            text = "Loyalty rises or falls with their costs, at the end of each session."
            return Page(
                title="Followers",
                text=(text if offers else "Nobody follows you yet.",),
                offers=offers,
            )
        trains = (training.offer(campaign, n) for n in everyone)
        return Page(
            title="Camp",
            offers=(*resting.rest_offers(campaign), *trains, *resting.pastime_offers(campaign)),
        )

    def note(self, campaign: PartyCampaign, tab: str) -> str:
        ready = any(not training.why_not(member.hero) for member in campaign.state.members)
        return "Ready to Train" * (tab == "camp" and ready)

    def mortality(self, campaign: PartyCampaign) -> str:
        party = campaign.state
        if party.unforgiving:
            return "A hero who dies stays dead."
        if spent := [one.hero.name for one in party.members if one.reborn]:
            return f"Death would be final for {' and '.join(spent)}."
        return "A hero who dies is sent back, but only once."

    def after_fight(self, campaign: PartyCampaign, fight: Any, won: bool) -> None:
        fights.after_fight(campaign, fight, won)

    def rescued(self, fight: Any) -> int:
        return captives.rescued(fight)

    def after_job(self, campaign: PartyCampaign, done: bool) -> None:
        campaign.state.did(Deed.PROGRESS if done else Deed.FAILURE)
        if done:
            announce_to_party(campaign, downtime.JOB_DONE)
        for member in campaign.state.bench:
            members.change(campaign, member, "wounds", -1)
        sessions.end(campaign)

    def interlude(self, campaign: PartyCampaign) -> Page | None:
        questions = campaign.state.questions
        return ASKERS[questions[0].kind](campaign, questions[0]) if questions else None

    def in_interlude(self, campaign: PartyCampaign) -> bool:
        return bool(campaign.state.questions)

    def epilogue(self, campaign: PartyCampaign) -> list[str]:
        return futures.epilogue(campaign.state)

    def fate(self, campaign: PartyCampaign, member: PartyMember) -> str:
        return futures.fate(campaign.state, member.hero)

    def validate(self, campaign: PartyCampaign) -> str | None:
        return next(_problems(campaign), None)


def _member(member: PartyMember) -> Member:
    hero, sheet = member.hero, PLAYSHEETS[member.hero.playsheet]
    ailing = [CONDITIONS[id].name for id in hero.wear.conditions if CONDITIONS[id].worth < 0]
    wounds = [f"{hero.wear.wounds} of {sheet.wounds} wounds taken"] * bool(hero.wear.wounds)
    now = (
        Fact("Experience", f"{hero.experience} of {training.price(hero)}", "experience"),
        Fact("Power dice", str(hero.wear.power), "power"),
        Fact("Burning Will", hero.burning_will, "burning-will"),
        Fact(hero.flaw or "Flaw", f"{hero.flaw_uses} of {FLAW_BOXES} boxes", "flaw"),
        *(
            Fact(name_of(one.source), f"{one.amount:+} forward", "forward")
            for one in member.forward
        ),
    )
    lists = {
        "Now": now,
        "Bonds": tuple(Fact(one.name, f"{one.value:+}", "bonds") for one in hero.bonds),
        "Followers": tuple(
            Fact(one.name, retinue.describe(one), one.kind) for one in hero.followers
        ),
    }
    return Member(
        name=hero.name,
        face=hero.face or sheet.id,
        line=f"{sheet.name}, level {hero.level}",
        troubles=", ".join([*wounds, *ailing, *["Has died once"] * member.reborn]),
        news="" if training.why_not(hero) else "Ready to Train",
        sections=tuple(Section(title, facts) for title, facts in lists.items() if facts),
    )


def _problems(campaign: PartyCampaign) -> Iterator[str]:
    party, places = campaign.state, range(len(campaign.state.members))
    for hero in (*(member.hero for member in (*party.members, *party.bench)), *party.fallen):
        yield from (f"{hero.name[:40]}: {problem.text}" for problem in problems(hero))
    if len(places) > campaign.script.cover.most or not (places or campaign.ending):
        yield "its party is the wrong size"
    if places and not (party.roller in places and party.indulging in (None, *places)):
        yield "it names a hero who is not there"
    if any(one.against != NOBODY for member in party.members for one in member.forward):
        yield "it names an enemy who is not there"
    if not {*party.hired, *party.owned} <= services.HIRES.keys():
        yield "it has hired something unknown"
    if not all(one.who in places and _answerable(party, one) for one in party.questions):
        yield "it asks a question that has no answer"


def _answerable(party: Party, question: Question) -> bool:
    kind, draft = question.kind, question.draft
    if kind == "level":
        hero = party.members[question.who].hero
        if not draft or draft.level != hero.level + 1 or draft.level > MAX_LEVEL:
            return False
        return choices.is_legal_draft(draft)
    if kind == "market":
        return known(question.subject) and item(question.subject).price > 0
    if kind == "insight":
        return len(party.members) > 1
    return kind in ASKERS and 0 <= question.band <= (
        Band.PARTIAL if kind == "rest" else Band.SUCCESS
    )
