"""How a Mask grows in a run: techniques, Marks, carvings, Secrets, gear and rare Masks."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from functools import partial

from msgspec import structs

from rules.campaign.run.bouts import TWISTS
from rules.campaign.run.growth import Growth, Reward
from rules.campaign.state import Mood
from rules.engine.dice import Dice
from rules.hexaldry.campaign import health, market, members
from rules.hexaldry.campaign.ruleset import newcomer
from rules.hexaldry.campaign.state import CrewCampaign, PartyMember
from rules.hexaldry.conditions.kinds import WOUNDS
from rules.hexaldry.creation.character import MAX_INSPIRATION, MAX_ITEMS, Character
from rules.hexaldry.creation.choices import missing_marks
from rules.hexaldry.creation.upgrades import Upgrade, inspiration_left, upgrades
from rules.hexaldry.foes import veterans
from rules.hexaldry.items.carrying import stowed
from rules.hexaldry.masks.record import CARVINGS, MARKS, MASKS, SECRETS
from rules.hexaldry.rating import rating
from rules.hexaldry.sheet import Carried, Item, Slot, Stat
from rules.hexaldry.state import HANDS
from rules.hexaldry.styles.record import STYLES

_STATS = (Stat.STYLE, Stat.GUARD, Stat.GRIT, Stat.HEALTH, Stat.PSYCHE, Stat.REACTION, Stat.FOCUS)
_STATS_IN_PLAY = 4
"""A later stat comes into play as an earlier one reaches its cap."""
_LEVELS = 2
"""Of a carving or a Secret, in one reward."""
_DEAREST_LESSON = 4
"""In Inspiration."""
_RARE_FROM = 10
"""Gear of this price is a treasure too."""
_NO_BLOCK, _NO_WEAPONS = "night-glimmer", "swordhunter"
_FOR_BLOCKING = ("born-to-block", "handcatch")
_FOR_WEAPONS = ("brick-joke", "urban-explorer", "grenadiers-parabolics", "knives")
_LOBBED_TO_HURT = ("fire", "acid", "trap")


def _ill_suited(member: PartyMember) -> set[str]:
    """Lessons that a Mark would spoil, Marks that would spoil its way of fighting, and the idle."""
    marks, kit = member.mask.marks, [one.item for one in member.kit]
    known = {*member.character.spent, *member.mask.carvings}
    blocks = STYLES[member.character.style].favours == "block" or any(one.shield for one in kit)
    weapons = [one.weapon for one in kit if one.weapon and not (one.use or one.tool)]
    unwanted = {
        _FOR_BLOCKING: _NO_BLOCK in marks,
        _FOR_WEAPONS: _NO_WEAPONS in marks,
        (_NO_BLOCK,): blocks or known.intersection(_FOR_BLOCKING),
        (_NO_WEAPONS,): weapons or known.intersection(_FOR_WEAPONS),
        ("knives",): all(one.kind != "sharp" for one in weapons),
    }
    return {id for ids, clash in unwanted.items() if clash for id in ids}


def _is_forbidden(item: Item, member: PartyMember) -> bool:
    """By the stricture of one of its Marks."""
    hurts = item.use in _LOBBED_TO_HURT if item.use else bool(item.weapon) and not item.shield
    marks = member.mask.marks
    return (hurts and _NO_WEAPONS in marks) or (bool(item.shield) and _NO_BLOCK in marks)


def _spend(bought: Mapping[str, int], member: PartyMember) -> None:
    """The Inspiration comes with the purchase, so the character is always a legal one."""
    spent = dict(Counter(member.character.spent) + Counter(bought))
    grown = structs.replace(member.character, spent=spent)
    total = grown.inspiration - inspiration_left(grown)
    member.character = member.at_ball = structs.replace(grown, inspiration=total)


def _mark(id: str, member: PartyMember) -> None:
    member.mask.marks += (id,)


def _carve(id: str, level: int, member: PartyMember) -> None:
    member.mask.carvings[id] = level


def _wear(base: str, member: PartyMember) -> None:
    member.mask.base, member.character = base, structs.replace(member.character, face="")


def _carry(item: Item, member: PartyMember) -> None:
    """A suit replaces the last. A weapon or a shield is taken in hand, if one is free."""
    member.kit = [one for one in member.kit if not (item.armor and one.item.armor)]
    held = sum(one.item.hands for one in member.kit if one.slot is Slot.HAND)
    wielded = (item.shield or (item.weapon and not item.use)) and held + item.hands <= HANDS
    member.kit.append(Carried(item, Slot.HAND) if wielded else stowed(item))


def _step(upgrade: Upgrade) -> str:
    return f"{upgrade.name} {upgrade.value} → {upgrade.value + 1}"


class _Lessons:
    def __init__(self, member: PartyMember, dice: Dice) -> None:
        self.member, self.dice = member, dice
        self.open = {one.id: one for one in upgrades(member.character) if one.value < one.cap}
        self.stats = [self.open[id] for id in _STATS if id in self.open]
        del self.stats[_STATS_IN_PLAY:]

    def all(self) -> Iterator[Reward]:
        mask = self.member.mask
        for one in STYLES[self.member.character.style].advanced:
            if one.id in self.open:
                learn = partial(_spend, {one.id: 1})
                yield self._with_a_stat(one.id, one.name, "Technique", "icons/stance", learn)
        for id, mark in MARKS.items():
            if id not in mask.marks and not missing_marks(mask.marks, id):
                yield self._with_a_stat(id, mark.name, "Mark", "icons/mask", partial(_mark, id))
        for id, carving in CARVINGS.items():
            if (was := mask.carvings.get(id, 0)) < carving.most:
                level = min(carving.most, was + _LEVELS)
                name = carving.name + f" +{level}" * (carving.most > 1)
                carve = partial(_carve, id, level)
                yield self._with_a_stat(id, name, "Carving", "icons/edge", carve, level)
        for id in SECRETS:
            if secret := self.open.get(id):
                levels = min(_LEVELS, secret.cap - secret.value)
                name, learn = (
                    f"{secret.name} +{secret.value + levels}",
                    partial(_spend, {id: levels}),
                )
                yield self._with_a_stat(
                    id, name, "Secret", "icons/eye", learn, secret.value + levels
                )

    def _with_a_stat(
        self,
        id: str,
        name: str,
        kind: str,
        art: str,
        grant: Callable[[PartyMember], None],
        level: int = 0,
    ) -> Reward:
        """Stats come only this way: offered alone, they would always be the strongest pick."""
        extra = [self.stats[self.dice.below(len(self.stats))]] if self.stats else []

        def both(member: PartyMember) -> None:
            grant(member)
            _spend({one.id: 1 for one in extra}, member)

        gains = tuple(map(_step, extra))
        return Reward(
            id=id, name=name, kind=kind, art=art, entry=id, gains=gains, level=level, grant=both
        )


class MaskGrowth(Growth[PartyMember]):
    twists = TWISTS
    money = "Bits"
    rest_text = "Heals every Wound and injury."
    rank_text = veterans.RANK

    def __init__(self, items: Mapping[str, Item], recruits: Mapping[str, Character]) -> None:
        self.items, self.recruits = items, recruits

    def rating(self, member: PartyMember) -> int:
        return rating(member.sheet)

    def lessons(self, story: CrewCampaign, member: PartyMember, dice: Dice) -> list[Reward]:
        sated = member.character.inspiration + _DEAREST_LESSON > MAX_INSPIRATION
        unwanted = _ill_suited(member)
        return (
            [] if sated else [one for one in _Lessons(member, dice).all() if one.id not in unwanted]
        )

    def wares(self, member: PartyMember) -> list[Reward]:
        return [self._gear(one) for one in self.items.values() if self._is_of_use(one, member)]

    def _is_of_use(self, item: Item, member: PartyMember) -> bool:
        kit = [one.item for one in member.kit]
        if not item.price or item in kit or len(kit) >= MAX_ITEMS or _is_forbidden(item, member):
            return False
        if item.armor:
            return item.armor > member.armour
        return bool(item.use or item.ability or item.shield or (item.weapon and not item.tool))

    def _gear(self, item: Item) -> Reward:
        shelf = market.shelf(item)
        return Reward(
            id=item.id,
            name=item.name,
            kind=shelf.name,
            art="icons/armor" if item.armor else f"props/{item.art}",
            entry=item.id,
            gains=tuple(filter(None, [market.describe(item)])),
            price=item.price + 1,
            grant=partial(_carry, item),
        )

    def treasures(self, story: CrewCampaign, member: PartyMember) -> list[Reward]:
        worn = {one.mask.base for one in story.state.members}
        masks = [
            Reward(
                id=id,
                name=mask.name,
                kind="Marvelous Mask",
                art=f"faces/{id}",
                entry=id,
                gains=(f"Replaces {MASKS[member.mask.base].name}", "Marks and carvings stay"),
                grant=partial(_wear, id),
                weight=2,
            )
            for id, mask in MASKS.items()
            if mask.marvelous and id not in worn and not MASKS[member.mask.base].marvelous
        ]
        return masks + [one for one in self.wares(member) if one.price > _RARE_FROM]

    def recruit(self, story: CrewCampaign, id: str) -> PartyMember | None:
        one, crew = self.recruits[id], [member.character for member in story.state.members]
        clash = any(one.name == other.name or one.style == other.style for other in crew)
        return None if clash else members.enrolled(newcomer(one, self.items), self.items)

    def school(self, member: PartyMember) -> str:
        return f"playing-{member.character.style}"

    def hurts(self, member: PartyMember) -> int:
        return sum(member.hurts.values())

    def patch_up(self, story: CrewCampaign) -> None:
        for member in story.state.members:
            if WOUNDS.id in member.hurts and not member.dead:
                health.heal(story, member, WOUNDS.id)

    def rest(self, story: CrewCampaign) -> None:
        for member in story.state.members:
            member.hurts = {}
        story.tell("Every Wound and injury is healed.", Mood.GOOD)
