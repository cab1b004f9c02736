"""A crew of Masks, as a campaign sees it."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import structs

from rules.board.terrain import Board
from rules.campaign.company import Profile
from rules.campaign.party import Grade, PartyRules
from rules.campaign.script import Person
from rules.campaign.state import Holding, Mood
from rules.campaign.view import Chart, Member, Page, Tab
from rules.engine.display import Fact, Section
from rules.engine.events import Modifier
from rules.engine.forecast import Forecast
from rules.engine.hooks import Rule
from rules.hexaldry.campaign import (
    captives,
    contacts,
    crossing,
    deploying,
    growth,
    health,
    interception,
    market,
    members,
    purse,
    reputation,
    rolls,
    validation,
    wardrobe,
    warm_up,
)
from rules.hexaldry.campaign.district import GANGS, District
from rules.hexaldry.campaign.state import Crew, CrewCampaign, PartyMember
from rules.hexaldry.campaign.street_orders import Orders
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.gear import within_means
from rules.hexaldry.creation.upgrades import inspiration_left
from rules.hexaldry.items.tools import Task
from rules.hexaldry.masks.record import MARKS, MASKS, SECRETS
from rules.hexaldry.sheet import Item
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
_WORDS = {
    "marvel": ("A Marvelous Mask", "A Marvelous Mask"),
    "markup": ("Dearer stalls", "Cheaper stalls"),
    "menace": ("Bolder enemies", "Meeker enemies"),
    **{id: (f"Another {one.name}", f"One {one.name} fewer") for id, one in GANGS.items()},
}
"""A rise and a fall of each quantity that is not shown as a number."""
_UNWELCOME = ("injury", "wear", "urge", *_STREETS)


def newcomer(character: Character, items: Mapping[str, Item]) -> Character:
    """Nobody brings a veteran's Inspiration, a Marvelous Mask or dear gear to a new campaign."""
    mask = "plain" if MASKS[character.mask].marvelous else character.mask
    return within_means(structs.replace(character, mask=mask, inspiration=0, spent={}), items)


class CrewRules(PartyRules[Crew]):
    state_type = Crew
    currency = "bits"
    stats = members.SCARRED_STATS
    tabs = (
        Tab("contacts", "Contacts", about="Ask a favour", face="hooded"),
        Tab("stalls", "Stalls", personal=True, about="Tools and weapons", face="smith"),
        Tab("masks", "Masks", personal=True, about="Marks and carvings", face="carver"),
        Tab("growth", "Growth", personal=True, about="Spend Inspiration", face="animist"),
        Tab("healing", "Healing", about="Mend, or rest", face="doctor"),
    )

    def __init__(
        self, items: Mapping[str, Item], board: Board | None, recruits: Mapping[str, Character]
    ) -> None:
        """`board` is the district, if the campaign has one."""
        self.items, self.board, self.recruits = items, board, recruits
        self._names = _NAMES | {f"tool:{task}": f"A tool for {task}" for task in Task}
        named: dict[str, Mapping[str, Item | Rule]]
        named = {"contact": contacts.CONTACTS, "item": items, "mark": MARKS, "knows": SECRETS}
        for kind, table in named.items():
            self._names |= {f"{kind}:{id}": one.name for id, one in table.items()}

    def enlist(self, campaign: CrewCampaign, recruits: Sequence[Character]) -> None:
        crew = campaign.state
        crew.members = [members.enrolled(newcomer(one, self.items), self.items) for one in recruits]
        crew.goodwill[contacts.RED_MARKETS.id] = 0
        crew.marvels = wardrobe.all_marvels()

    def size(self, campaign: CrewCampaign) -> int:
        return len(campaign.state.members)

    def members(self, campaign: CrewCampaign) -> list[Member]:
        shown, crossing = (
            [self._member(member) for member in campaign.state.members],
            campaign.state.crossing,
        )
        for who, runner in enumerate(crossing.runners if crossing else ()):
            news = f"Guard {campaign.state.members[who].sheet.guard} · {runner.ap} AP"
            shown[who] = structs.replace(shown[who], news=news)
        return shown

    def _member(self, member: PartyMember) -> Member:
        mask, left = member.mask, inspiration_left(member.character)
        news = [f"{left} Inspiration"] * bool(left) + ["A Mark is due"] * wardrobe.mark_is_due(mask)
        urge = f"Urge {member.urge} of {members.MAX_URGE}"
        restless = f"{urge}: -1 to rolls" * (member.urge >= rolls.RESTLESS)
        news += [urge] * (0 < member.urge < rolls.RESTLESS)
        facts = (
            Fact("Inspiration", str(left), "inspiration"),
            Fact(
                "Maskstains", f"{mask.stains} of {MASKS[mask.base].stains_per_mark}", "maskstains"
            ),
            Fact("Urge", f"{member.urge} of {members.MAX_URGE}"),
            *(Fact("Worn before by", name, "legacy") for name in mask.legacy),
        )
        return Member(
            member.name,
            member.character.face or mask.base,
            STYLES[member.character.style].name,
            ", ".join(filter(None, [health.troubles(member), restless])),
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

    def holdings(self, campaign: CrewCampaign) -> list[Holding]:
        return list(members.holdings(campaign.state))

    def seats(self, campaign: CrewCampaign) -> tuple[list[PartyMember], list[PartyMember]]:
        return campaign.state.members, campaign.state.bench

    def profile(self, member: PartyMember) -> Profile:
        return members.profile(member)

    def newcomer(self, campaign: CrewCampaign, person: Person) -> PartyMember:
        seasoned = min(one.character.inspiration for one in campaign.state.members)
        recruit = newcomer(self.recruits[person.fighter], self.items)
        recruit = structs.replace(recruit, name=person.name, face=person.face, story="")
        return members.enrolled(structs.replace(recruit, inspiration=seasoned), self.items)

    def regrouped(self, campaign: CrewCampaign) -> None:
        if campaign.state.crossing:
            self.change(campaign, "crossing", 1)

    def personal_label(self, name: str) -> str | None:
        return members.label(name)

    def change_member(
        self, campaign: CrewCampaign, member: PartyMember, name: str, by: int
    ) -> None:
        members.change(campaign, member, name, by)

    def scarred(self, member: PartyMember, changes: Mapping[str, int]) -> None:
        member.scars |= {stat: member.scars.get(stat, 0) + by for stat, by in changes.items()}

    def stake(self, name: str, by: int) -> tuple[str, Mood]:
        kind, _, id = name.partition(":")
        mood = Mood.GOOD if (by > 0) != (name in _UNWELCOME) else Mood.BAD
        label = self.label(name) or members.label(name) or ""
        if kind == "contact":
            contact = contacts.CONTACTS[id]
            gained = f"Contact: {label}. {contact.services}"
            return gained if by > 0 else f"{label}: goodwill {by:+}", mood
        if kind == "item":
            return label if by > 0 else f"Lose: {label}", mood
        if name == "wear":
            return f"Guard {-by:+} for this job", mood
        if name in ("injury", "mending"):
            if mood is Mood.BAD:
                return f"{abs(by)} injuries" if abs(by) > 1 else "An injury", mood
            return f"Heals up to {abs(by)} hurts" if abs(by) > 1 else "Heals one hurt", mood
        if name in _WORDS:
            return _WORDS[name][by < 0] + f", {abs(by)} times over" * (abs(by) > 1), mood
        return label and f"{label} {by:+}", mood

    def limits(self, campaign: CrewCampaign, name: str) -> tuple[int, int] | None:
        if name != "reputation":
            return None
        from_masks = reputation.of(campaign.state) - campaign.state.reputation
        return from_masks - reputation.MAX_REPUTATION, from_masks + reputation.MAX_REPUTATION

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
                campaign.tell(f"Maskmyths {by:+}", Mood.GOOD if by > 0 else Mood.PLAIN)
            case "contact" if by > 0:
                warm_up.meet(campaign, contacts.CONTACTS[id])
            case "contact":
                warm_up.change_goodwill(campaign, contacts.CONTACTS[id], by)
            case "item":
                self._hand(campaign, self.items[id], by)
            case "injury" | "mending" if (kind == "injury") == (by > 0):
                for _ in range(abs(by)):
                    health.injure(campaign, campaign.draw(crew.members))
            case "injury" | "mending":
                health.mend(campaign, abs(by))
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
                interception.lose_guard(campaign, member, by)
        if name != "wear":
            mood = Mood.GOOD if by > 0 else Mood.BAD
            campaign.tell(f"{self._names[name] or 'Maskstains'} {by:+} each", mood)

    def can_roll(self, what: str) -> bool:
        return rolls.can_roll(what)

    def _roll(
        self, campaign: CrewCampaign, what: str, modifiers: Sequence[Modifier], who: int | None
    ) -> rolls.Roll:
        briefed = contacts.half(campaign.state.favours.get(contacts.EXPEDITIONARY.id, 0)) * (
            what != rolls.RECEPTION
        )
        return rolls.crew_roll(
            campaign, what, [*modifiers, (contacts.EXPEDITIONARY.name, briefed)], who
        )

    def rollers(self, campaign: CrewCampaign, what: str) -> list[int]:
        return [] if what.startswith(rolls.RECEPTION) else list(range(self.size(campaign)))

    def odds(
        self,
        campaign: CrewCampaign,
        what: str,
        modifiers: Sequence[Modifier],
        who: int | None = None,
    ) -> Forecast:
        return self._roll(campaign, what, modifiers, who).forecast()

    def roll(
        self,
        campaign: CrewCampaign,
        what: str,
        modifiers: Sequence[Modifier],
        who: int | None = None,
    ) -> Grade:
        made = self._roll(campaign, what, modifiers, who).roll(campaign).success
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

    def note(self, campaign: CrewCampaign, tab: str) -> str:
        crew = campaign.state
        waiting = {
            "contacts": ("Favours to ask", warm_up.favours_left(crew)),
            "masks": ("A Mark is due", any(wardrobe.mark_is_due(m.mask) for m in crew.members)),
            "growth": (
                "Inspiration to spend",
                any(inspiration_left(member.character) for member in crew.members),
            ),
            "healing": ("Somebody is hurt", any(member.hurts for member in crew.members)),
        }
        words, due = waiting.get(tab, ("", 0))
        return words if due else ""

    def after_fight(self, campaign: CrewCampaign, fight: Fight, won: bool) -> None:
        deploying.after_fight(campaign, fight, won)

    def rescued(self, fight: Fight) -> int:
        return captives.rescued(fight)

    def after_job(self, campaign: CrewCampaign, done: bool) -> None:
        """Loans and favours end, and the job counts as a Masquerade Ball for growth."""
        crew = campaign.state
        if done and (bonus := crew.favours.get(contacts.CORRESPONDENT.id)):
            campaign.tell(f"{contacts.CORRESPONDENT.name} has talked the fee up.")
            purse.earn(campaign, 2 * bonus)
        crew.favours, crew.crossing = {}, None
        for member in crew.members:
            member.loans, member.worn, member.at_ball = [], 0, member.character
        for member in crew.bench:
            member.loans, member.worn = [], 0
            health.recover(campaign, member)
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
