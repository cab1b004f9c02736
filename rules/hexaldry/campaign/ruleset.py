"""A crew of Masks, as a campaign sees it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from rules.board.terrain import Board
from rules.campaign.party import Grade, PartyRules
from rules.campaign.state import Mood
from rules.campaign.view import Chart, Member, Page, Tab
from rules.engine.display import Fact, Section
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast
from rules.engine.hooks import Rule
from rules.hexaldry.campaign import (
    contacts,
    crossing,
    deploying,
    growth,
    health,
    interception,
    market,
    purse,
    reputation,
    rolls,
    validation,
    wardrobe,
    warm_up,
)
from rules.hexaldry.campaign.district import GANGS, District
from rules.hexaldry.campaign.state import Crew, CrewCampaign, MaskItem, PartyMember
from rules.hexaldry.campaign.street_orders import Orders
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.creation.upgrades import inspiration_left
from rules.hexaldry.items.tools import Task
from rules.hexaldry.masks.record import MARKS, MASKS, SECRETS
from rules.hexaldry.sheet import Item, Slot
from rules.hexaldry.state import Fight
from rules.hexaldry.styles.record import STYLES

_STREETS = (*GANGS, "markup", "menace")
_NAMES = {
    "bits": "Bits",
    "reputation": "Reputation",
    "myths": "Maskmyths",
    "inspiration": "Inspiration",
    **dict.fromkeys(("stains", "injury", "mending", "wear", "marvel", "crossing", *_STREETS), ""),
}


def newcomer(character: Character) -> Character:
    """Nobody brings a veteran's Inspiration, or a Marvelous Mask, to a new campaign."""
    mask = "plain" if MASKS[character.mask].marvelous else character.mask
    return structs.replace(character, mask=mask, inspiration=0, spent={})


class CrewRules(PartyRules[Crew]):
    state_type = Crew
    currency = "bits"
    tabs = (
        Tab("contacts", "Contacts"),
        Tab("stalls", "Stalls", personal=True),
        Tab("masks", "Masks", personal=True),
        Tab("growth", "Growth", personal=True),
        Tab("healing", "Healing"),
    )

    def __init__(self, items: Mapping[str, Item], board: Board | None) -> None:
        """`board` is the district, if the campaign has one."""
        self.items, self.board = items, board
        self._names = _NAMES | {f"tool:{task}": f"A tool for {task}" for task in Task}
        named: dict[str, Mapping[str, Item | Rule]]
        named = {"contact": contacts.CONTACTS, "item": items, "mark": MARKS, "knows": SECRETS}
        for kind, table in named.items():
            self._names |= {f"{kind}:{id}": one.name for id, one in table.items()}

    def enlist(self, campaign: CrewCampaign, recruits: Sequence[Character]) -> None:
        crew = campaign.state
        for recruit in map(newcomer, recruits):
            bare = {slot.value: () for slot in Slot}
            person = structs.replace(recruit, mask="plain", marks=(), **bare)
            kit = list(sheet_of(recruit, self.items).items)
            crew.members.append(
                PartyMember(person, person, MaskItem(recruit.mask, recruit.marks), kit)
            )
        crew.goodwill[contacts.RED_MARKETS.id] = 0
        crew.marvels = wardrobe.all_marvels()

    def size(self, campaign: CrewCampaign) -> int:
        return len(campaign.state.members)

    def members(self, campaign: CrewCampaign) -> list[Member]:
        members, crossing = (
            [self._member(member) for member in campaign.state.members],
            campaign.state.crossing,
        )
        for who, runner in enumerate(crossing.runners if crossing else ()):
            news = f"Guard {campaign.state.members[who].sheet.guard} · {runner.ap} AP"
            members[who] = structs.replace(members[who], news=news)
        return members

    def _member(self, member: PartyMember) -> Member:
        mask, left = member.mask, inspiration_left(member.character)
        news = [f"{left} Inspiration"] * bool(left) + ["A Mark is due"] * wardrobe.mark_is_due(mask)
        facts = (
            Fact("Inspiration", str(left), "inspiration"),
            Fact(
                "Maskstains", f"{mask.stains} of {MASKS[mask.base].stains_per_mark}", "maskstains"
            ),
            *(Fact("Worn before by", name, "legacy") for name in mask.legacy),
        )
        return Member(
            member.name,
            member.character.face or mask.base,
            STYLES[member.character.style].name,
            health.troubles(member),
            ", ".join(news),
            (Section("So far", facts),),
        )

    def purse(self, campaign: CrewCampaign) -> list[Fact]:
        crew = campaign.state
        return [
            Fact("Bits", str(crew.bits), "bits"),
            Fact("Reputation", f"{reputation.of(crew):+}".replace("+0", "0"), "reputation"),
            Fact("Maskmyths", str(crew.myths), "maskmyths"),
        ]

    def label(self, name: str) -> str | None:
        return self._names.get(name)

    def amount(self, campaign: CrewCampaign, name: str) -> int:
        crew, (kind, _, id) = campaign.state, name.partition(":")
        carried = [one.item for member in crew.members for one in (*member.kit, *member.loans)]
        match kind:
            case "contact":
                return int(id in crew.goodwill)
            case "item":
                return sum(item.id == id for item in carried)
            case "tool":
                return sum(item.tool == id and item.grade >= 0 for item in carried)
            case "mark":
                return sum(id in member.mask.marks for member in crew.members)
            case "knows":
                return max(member.character.spent.get(id, 0) for member in crew.members)
            case "reputation":
                return reputation.of(crew)
            case "injury":
                return sum(sum(member.hurts.values()) for member in crew.members)
        return {"bits": crew.bits, "myths": crew.myths, **crew.streets}.get(name, 0)

    def change(self, campaign: CrewCampaign, name: str, by: int) -> None:
        crew, (kind, _, id) = campaign.state, name.partition(":")
        match kind:
            case "bits":
                purse.earn(campaign, by)
            case "reputation":
                reputation.change(campaign, by)
            case "myths":
                crew.myths = max(0, crew.myths + by)
                campaign.tell(f"Maskmyths {by:+}", Mood.GOOD)
            case "contact" if by > 0:
                warm_up.meet(campaign, contacts.CONTACTS[id])
            case "contact":
                warm_up.change_goodwill(campaign, contacts.CONTACTS[id], by)
            case "item":
                self._hand(campaign, self.items[id], by)
            case "mending":
                health.mend(campaign, by)
            case "injury":
                for _ in range(by):
                    health.injure(campaign, campaign.draw(crew.members))
            case "marvel" if crew.marvels:
                wardrobe.acquire(campaign, campaign.draw(crew.marvels))
            case "crossing" if self.board:
                crossing.set_out(campaign, District(campaign, self.board))
            case "inspiration" | "stains" | "wear":
                self._to_everyone(campaign, name, by)
            case _ if name in _STREETS:
                crew.streets[name] = max(0, crew.streets.get(name, 0) + by)

    def _hand(self, campaign: CrewCampaign, item: Item, count: int) -> None:
        members = campaign.state.members
        for _ in range(count):
            market.give(campaign, min(members, key=lambda member: len(member.kit)), item)
        bags = [bag for member in members for bag in (member.loans, member.kit)]
        found = [(bag, one) for bag in bags for one in bag if one.item.id == item.id]
        for bag, carried in found[: max(0, -count)]:
            bag.remove(carried)
            campaign.tell(f"Used: {item.name}")

    def _to_everyone(self, campaign: CrewCampaign, name: str, by: int) -> None:
        for member in campaign.state.members:
            if name == "inspiration":
                growth.inspire(member, by)
            elif name == "stains":
                member.mask.stains = max(0, member.mask.stains + by)
            else:
                interception.lose_guard(campaign, member, max(0, by))
        if name != "wear":
            campaign.tell(f"{self._names[name] or 'Maskstains'} {by:+} each", Mood.GOOD)

    def can_roll(self, what: str) -> bool:
        return rolls.can_roll(what)

    def _roll(self, campaign: CrewCampaign, what: str, modifiers: Sequence[Modifier]) -> rolls.Roll:
        briefed = contacts.half(campaign.state.favours.get(contacts.EXPEDITIONARY.id, 0)) * (
            what != rolls.RECEPTION
        )
        return rolls.crew_roll(campaign, what, [*modifiers, (contacts.EXPEDITIONARY.name, briefed)])

    def odds(self, campaign: CrewCampaign, what: str, modifiers: Sequence[Modifier]) -> Forecast:
        return self._roll(campaign, what, modifiers).forecast()

    def roll(self, campaign: CrewCampaign, what: str, modifiers: Sequence[Modifier]) -> Grade:
        made = self._roll(campaign, what, modifiers).roll(campaign).success
        return Grade.SUCCESS if made else Grade.FAILURE

    def page(self, campaign: CrewCampaign, tab: str, who: int) -> Page:
        member = campaign.state.members[who]
        match tab:
            case "contacts":
                return warm_up.page(campaign, self.items)
            case "stalls":
                return market.page(campaign, member, self.items)
            case "masks":
                return wardrobe.page(campaign, member)
            case "growth":
                return growth.page(campaign, member)
        return health.page(campaign)

    def after_fight(self, campaign: CrewCampaign, fight: Fight, won: bool) -> None:
        deploying.after_fight(campaign, fight, won)

    def after_job(self, campaign: CrewCampaign, done: bool) -> None:
        """Loans and favours end, and the job counts as a Masquerade Ball for growth."""
        crew = campaign.state
        if done and (bonus := crew.favours.get(contacts.CORRESPONDENT.id)):
            campaign.tell(f"{contacts.CORRESPONDENT.name} has talked the fee up.")
            purse.earn(campaign, 2 * bonus)
        crew.favours, crew.crossing = {}, None
        for member in crew.members:
            member.loans, member.worn, member.at_ball = [], 0, member.character
        if done:
            self.change(campaign, "inspiration", 1)

    def in_interlude(self, campaign: CrewCampaign) -> bool:
        return bool(campaign.state.crossing) or any(
            member.dead for member in campaign.state.members
        )

    def interlude(self, campaign: CrewCampaign) -> Page | None:
        if fallen := next((member for member in campaign.state.members if member.dead), None):
            return health.succession(campaign, fallen)
        if campaign.state.crossing and self.board:
            return Orders(campaign, District(campaign, self.board)).page()
        return None

    def chart(self, campaign: CrewCampaign) -> Chart | None:
        return District(campaign, self.board).chart() if self.board else None

    def epilogue(self, campaign: CrewCampaign) -> list[str]:
        return list(self._epilogue(campaign.state))

    def _epilogue(self, crew: Crew) -> Iterator[str]:
        standing = reputation.of(crew)
        if standing >= reputation.LOVED:
            yield "Children in the Red Market play at being you, and quarrel over the Masks."
        elif standing <= reputation.FEARED:
            yield "Mothers in the Red Market use your names to get children indoors."
        if fallen := [*crew.fallen, *(member.name for member in crew.members if member.dead)]:
            names = filter(None, [", ".join(fallen[:-1]), fallen[-1]])
            yield f"A lantern is kept burning for {' and '.join(names)}."

    def validate(self, campaign: CrewCampaign) -> str | None:
        return next(validation.crew_problems(campaign.state, self.board), None)
