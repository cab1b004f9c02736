"""Broken World, as a campaign sees it."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules.brokenworld import choices, downtime
from rules.brokenworld.campaign import (
    fights,
    futures,
    market,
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
from rules.brokenworld.hero import FLAW_BOXES, MAX_LEVEL, Hero
from rules.brokenworld.labels import name_of
from rules.brokenworld.records import CONDITIONS, PLAYSHEETS
from rules.brokenworld.rolls import Band
from rules.campaign.party import Grade, PartyRules
from rules.campaign.view import Member, Offer, Page, Tab
from rules.engine.display import Fact, Section
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast
from rules.engine.goals import NOBODY

_GRADES = (Grade.FAILURE, Grade.PARTIAL, Grade.SUCCESS)


class HeroRules(PartyRules[Party]):
    state_type = Party
    currency = "wealth"
    tabs = (
        Tab("camp", "Camp"),
        Tab("market", "Market", personal=True),
        Tab("services", "Services"),
        Tab("gather", "Gather Power", personal=True),
        Tab("followers", "Followers"),
    )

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
            facts.append(
                Fact("Reputation", "good" if party.reputation > 0 else "lost", "reputation")
            )
        return facts + [Fact("Connections", str(party.connections), "gather-power")] * bool(
            party.connections
        )

    def label(self, name: str) -> str | None:
        return quantities.label(name)

    def amount(self, campaign: PartyCampaign, name: str) -> int:
        return quantities.amount(campaign, name)

    def change(self, campaign: PartyCampaign, name: str, by: int) -> None:
        quantities.change(campaign, name, by)

    def can_roll(self, what: str) -> bool:
        return what in rolls.ROLLS or what == rolls.COMMAND

    def odds(self, campaign: PartyCampaign, what: str, modifiers: Sequence[Modifier]) -> Forecast:
        return odds_of(rolls.best_roll(campaign, preview(campaign), what, modifiers))

    def roll(self, campaign: PartyCampaign, what: str, modifiers: Sequence[Modifier]) -> Grade:
        return _GRADES[rolls.make(campaign, what, modifiers)]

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

    def after_fight(self, campaign: PartyCampaign, fight: Any, won: bool) -> None:
        fights.after_fight(campaign, fight, won)

    def after_job(self, campaign: PartyCampaign, done: bool) -> None:
        campaign.state.did(Deed.PROGRESS if done else Deed.FAILURE)
        if done:
            announce_to_party(campaign, downtime.JOB_DONE)
        sessions.end(campaign)

    def interlude(self, campaign: PartyCampaign) -> Page | None:
        questions = campaign.state.questions
        return ASKERS[questions[0].kind](campaign, questions[0]) if questions else None

    def in_interlude(self, campaign: PartyCampaign) -> bool:
        return bool(campaign.state.questions)

    def epilogue(self, campaign: PartyCampaign) -> list[str]:
        return futures.epilogue(campaign.state)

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
        troubles=", ".join([*wounds, *ailing]),
        news="" if training.why_not(hero) else "Ready to Train",
        sections=tuple(Section(title, facts) for title, facts in lists.items() if facts),
    )


def _problems(campaign: PartyCampaign) -> Iterator[str]:
    party, places = campaign.state, range(len(campaign.state.members))
    for hero in (*(member.hero for member in party.members), *party.fallen):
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
