"""How a hero grows in a run: a level for each move or martial art, and better gear."""

from collections.abc import Iterator, Mapping
from functools import lru_cache, partial

from msgspec import msgpack, structs

from rules.brokenworld import choices, setup
from rules.brokenworld.arts.road import MOUNT_WOUNDED
from rules.brokenworld.campaign.gathering import gathered
from rules.brokenworld.campaign.state import PartyCampaign, PartyMember
from rules.brokenworld.choices import Choice, Topic
from rules.brokenworld.conditions import INJURED
from rules.brokenworld.creation import party_problem
from rules.brokenworld.gear.ammunition import SPECIAL
from rules.brokenworld.gear.items import FINE, GAS_BOMB, ITEMS, Armor, Item, Weapon, item
from rules.brokenworld.gm import making
from rules.brokenworld.hero import MAX_LEVEL, MAX_POWER, Hero, Stat, Wear
from rules.brokenworld.numbers import proficiencies
from rules.brokenworld.playsheets.boss.sheet import DIAMONDS, DIAMONDS_OF_THE_ROUGH
from rules.brokenworld.playsheets.hunter.schools import OUT_OF_VENOM
from rules.brokenworld.rating import rating
from rules.brokenworld.records import MOVES, PLAYSHEETS
from rules.campaign.run.bouts import CROWD, TWISTS
from rules.campaign.run.growth import Growth, Reward
from rules.campaign.state import Mood
from rules.engine.dice import Dice

_SEEN_TO = (MOUNT_WOUNDED.id, OUT_OF_VENOM.id, *(one.id for one in INJURED.values()))
"""What takes money or downtime to mend in a campaign, and only a rest in a run."""
_LEAST_TREASURED_ARMOUR = 2


@lru_cache(maxsize=256)
def _rating_of(encoded: bytes) -> int:
    """A hero holds dictionaries, so it is keyed by its bytes."""
    return rating(msgpack.decode(encoded, type=Hero))


def _become(hero: Hero, member: PartyMember) -> None:
    member.hero = hero
    member.wear(power=min(MAX_POWER, hero.wear.power + 1))


def _carry(ids: tuple[str, ...], member: PartyMember) -> None:
    """A fine make replaces the plain one, and a suit replaces the last."""
    new = item(ids[0])

    def stays(old: Item) -> bool:
        both_suits = isinstance(old, Armor) and isinstance(new, Armor)
        return not (both_suits or (new.fine and old.id == new.plain))

    member.update(gear=(*ids, *(id for id in member.hero.gear if stays(item(id)))))


def _words(hero: Hero, choice: Choice, option: str) -> str:
    if choice.topic is Topic.STAT:
        now = hero.stats[Stat(option)]
        return f"{choice.name(option)} {now:+} → {now + 1:+}"
    if choice.topic is Topic.PROFICIENCY:
        return f"Can use: {choice.name(option)}"
    if choice.about == DIAMONDS_OF_THE_ROUGH.id:
        return f"With {DIAMONDS[option].title()}"
    # A pick's heading begins with its move's name, which the card already gives.
    return f"{choice.heading.rpartition(': ')[2]}: {choice.name(option)}"


def _levels(hero: Hero, dice: Dice, gains: tuple[str, ...] = ()) -> Iterator[Reward]:
    """One for each move that is open. A stat or a proficiency takes the soundest answer."""
    if not (choice := choices.next_choice(hero)):
        move = MOVES[hero.moves[-1]]
        sublime = move in PLAYSHEETS[hero.playsheet].sublime
        yield Reward(
            id=move.id,
            name=move.name,
            kind="Martial art" if move.art else "Sublime move" if sublime else "Advanced move",
            art="icons/stance" if move.art else "icons/glory" if sublime else "icons/trait",
            entry=move.id,
            gains=(f"Level {hero.level}, and a power die", *gains),
            grant=partial(_become, hero),
            weight=1 if move.art else 2,
        )
    elif choice.topic is Topic.MOVE:
        for option in choice.options:
            yield from _levels(choices.answer(hero, choice, option), dice, gains)
    elif choice.options:
        drawn = choice.topic in (Topic.PICK, Topic.FLOURISH)
        option = choice.options[dice.below(len(choice.options)) if drawn else 0]
        told = (*gains, _words(hero, choice, option))
        yield from _levels(choices.answer(hero, choice, option), dice, told)


def _gear(one: Item, hero: Hero) -> Reward:
    ids, kind, art = (one.id,), "Ammunition", "icons/shoot"
    gains: tuple[str, ...] = ()
    if isinstance(one, Armor):
        kind, art, gains = "Armour", "icons/armor", (f"Armour {one.value}",)
    elif isinstance(one, Weapon):
        kind, art = "Weapon", "icons/shoot" if one.shot and not one.reach else "props/saber"
        reach = f"Shoots {one.shot} hexes" if one.shot else f"Reach {one.reach}"
        notes = ["One more damage die" * one.fine, reach, f"Pierce {one.pierce}" * bool(one.pierce)]
        gains = tuple(filter(None, [*notes, "Used once" * one.spent]))
    shot = one.ammunition if isinstance(one, Weapon) and one.ammunition not in hero.gear else ""
    return Reward(
        id=one.id,
        name=one.name,
        kind=kind,
        art=art,
        entry=one.plain,
        gains=gains,
        price=one.price + 1,
        grant=partial(_carry, (*ids, shot) if shot else ids),
    )


def _usable(hero: Hero) -> Iterator[Item]:
    """What it knows how to use and does not have. Its own arms come in a fine make too."""
    styles, own = proficiencies(hero), [item(id) for id in hero.gear]
    worn = max((one.value for one in own if isinstance(one, Armor)), default=0)
    for one in ITEMS.values():
        if isinstance(one, Armor) and one.style in styles and one.value > worn:
            yield one
        elif isinstance(one, Weapon) and one.price and not one.natural:
            if one.id in hero.gear and not (one.spent or one.fine):
                yield item(FINE + one.id)
            elif one.style in styles or one is GAS_BOMB:
                yield from [one] * all(mine.plain != one.id for mine in own)
    if any(isinstance(one, Weapon) and one.ammunition not in ("", "reagents") for one in own):
        yield from (ITEMS[id] for id in SPECIAL if id not in hero.gear)


class HeroGrowth(Growth[PartyMember]):
    twists = tuple(one for one in TWISTS if one is not CROWD)
    money = "wealth"
    rest_text = "Heals wounds and injuries, and recharges moves."
    rank_text = making.RANK

    def __init__(self, recruits: Mapping[str, Hero]) -> None:
        self.recruits = recruits

    def rating(self, member: PartyMember) -> int:
        fresh = structs.replace(member.hero, wear=Wear(), wealth=0, experience=0)
        return _rating_of(msgpack.encode(fresh))

    def lessons(self, story: PartyCampaign, member: PartyMember, dice: Dice) -> list[Reward]:
        hero = member.hero
        if hero.level >= MAX_LEVEL:
            return []
        taken = {id for one in story.state.members for id in one.hero.moves if MOVES[id].unique}
        found = _levels(structs.replace(hero, level=hero.level + 1), dice)
        return [one for one in found if one.id not in taken]

    def wares(self, member: PartyMember) -> list[Reward]:
        return [_gear(one, member.hero) for one in _usable(member.hero)]

    def treasures(self, story: PartyCampaign, member: PartyMember) -> list[Reward]:
        hero = member.hero
        usable = list(_usable(hero))
        arms = [one for one in usable if isinstance(one, Weapon) and not one.spent]
        fine = [one if one.fine else item(FINE + one.id) for one in arms if one.fine or one.rare]
        suits = [
            one for one in usable if isinstance(one, Armor) and one.value >= _LEAST_TREASURED_ARMOUR
        ]
        return [_gear(one, hero) for one in (*fine, *suits)]

    def recruit(self, story: PartyCampaign, id: str) -> PartyMember | None:
        one, party = self.recruits[id], [member.hero for member in story.state.members]
        clash = party_problem([*party, one]) or any(one.name == other.name for other in party)
        return None if clash else PartyMember(structs.replace(one, wealth=0))

    def school(self, member: PartyMember) -> str:
        return member.hero.playsheet

    def hurts(self, member: PartyMember) -> int:
        return member.hero.wear.wounds

    def patch_up(self, story: PartyCampaign) -> None:
        for member in story.state.members:
            if wounds := member.hero.wear.wounds:
                member.wear(wounds=wounds - 1)
                story.tell(f"{member.hero.name} binds a wound", Mood.GOOD)

    def rest(self, story: PartyCampaign) -> None:
        for member in story.state.members:
            held = member.hero.wear.conditions.items()
            member.wear(wounds=0, conditions={id: n for id, n in held if id not in _SEEN_TO})
            healed = (structs.replace(one, wounds=0) for one in member.hero.followers)
            member.update(followers=tuple(healed))
        before = len(story.state.news)
        with gathered(story) as party:
            setup.recharge(party)
        # One line stands for every condition that has just ended.
        del story.state.news[before:]
        story.tell("Every wound is healed, and moves are recharged.", Mood.GOOD)
