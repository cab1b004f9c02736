"""The choices that make up a hero, one at a time: for the creation screen, and for Train."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from msgspec import structs

from rules.brokenworld.creation import (
    MILESTONE,
    STAT_ARRAY,
    held_moves,
    open_moves,
    picks_due,
    problems,
    proficiencies_due,
)
from rules.brokenworld.gear.flourishes import CHOSEN
from rules.brokenworld.gear.items import ARMOR_STYLES, ITEMS, WEAPON_STYLES, Weapon, item
from rules.brokenworld.hero import MAX_STAT, Hero, Stat
from rules.brokenworld.labels import name_of
from rules.brokenworld.numbers import proficiencies
from rules.brokenworld.records import MOVES, PLAYSHEETS

_MAX_CHOICES = 20
"""More than any one level asks for."""


class Topic(Enum):
    MOVE = auto()
    PICK = auto()
    STAT = auto()
    PROFICIENCY = auto()
    FLOURISH = auto()
    GEAR = auto()


class Choice(NamedTuple):
    topic: Topic
    place: int
    heading: str
    options: tuple[str, ...]
    about: str = ""
    """The move that asks for a pick, or the style that asks for a flourish."""

    @property
    def key(self) -> str:
        return f"{self.topic.name.lower()}-{self.about}{self.place}"

    def name(self, option: str) -> str:
        if self.topic is Topic.MOVE:
            return MOVES[option].name
        if self.topic is Topic.GEAR:
            return item(option).name
        if self.topic is Topic.PICK:
            return name_of(option)
        words = option.removeprefix(f"{self.about}-").replace("-", " ")
        return words[:1].upper() + words[1:]

    def entry(self, option: str) -> str:
        """Where the reference explains it."""
        fixed = {Topic.PICK: self.about, Topic.FLOURISH: self.about, Topic.STAT: "stats"}
        return fixed.get(self.topic) or option


def next_choice(hero: Hero) -> Choice | None:
    """The first that a hero of its level has yet to make."""
    return next(_open_choices(hero), None)


def _open_choices(hero: Hero) -> Iterator[Choice]:
    known = Counter(proficiencies(hero))
    # In the order that they would be earned, since a martial art may need a proficiency.
    so_far = structs.replace(hero, level=len(hero.moves) + 1)
    if (place := len(hero.proficiencies)) < proficiencies_due(so_far):
        yield Choice(Topic.PROFICIENCY, place, f"Proficiency {place + 1}", _styles(hero, known))
    if (level := len(hero.moves) + 2) <= hero.level:
        moves = open_moves(PLAYSHEETS[hero.playsheet], level, hero.moves)
        moves = [move for move in moves if not move.styles or known.keys() & move.styles]
        yield Choice(Topic.MOVE, level, f"Level {level}", tuple(move.id for move in moves))
    for move in held_moves(hero):
        picked = hero.picks.get(move.id, ())
        left = tuple(one for one in (move.pick.options if move.pick else ()) if one not in picked)
        if move.pick and left and len(picked) < picks_due(hero, move):
            yield Choice(Topic.PICK, len(picked), f"{move.name}: {move.pick.name}", left, move.id)
    if (raises := sum(hero.stats.values()) - sum(STAT_ARRAY)) < hero.level // MILESTONE:
        room = sorted(
            (one for one in Stat if hero.stats[one] < MAX_STAT), key=hero.stats.__getitem__
        )
        heading = f"Raised at level {(raises + 1) * MILESTONE}"
        yield Choice(Topic.STAT, raises, heading, tuple(reversed(room)))
    for style, kinds in CHOSEN.items():
        every = [f"{style}-{kind}" for kind in kinds]
        left = tuple(one for one in every if one not in hero.flourishes)
        if (place := len(every) - len(left)) < known[style]:
            heading = f"{style.replace('-', ' ').title()} flourish"
            yield Choice(Topic.FLOURISH, place, heading, left, style)


def _styles(hero: Hero, known: Counter[str]) -> tuple[str, ...]:
    sheet = PLAYSHEETS[hero.playsheet]
    first = len(hero.proficiencies) < sheet.choose

    def allowed(style: str) -> bool:
        if known[style]:
            return hero.level >= MILESTONE and known[style] < len(CHOSEN.get(style, ()))
        return style not in ARMOR_STYLES[1:] or ARMOR_STYLES[ARMOR_STYLES.index(style) - 1] in known

    listed = sheet.choose_from if first else (*ARMOR_STYLES, *WEAPON_STYLES)
    return tuple(sorted(filter(allowed, listed), key=known.__getitem__))


def answer(hero: Hero, choice: Choice, option: str) -> Hero:
    if choice.topic is Topic.PICK:
        picked = (*hero.picks.get(choice.about, ()), option)
        return structs.replace(hero, picks=hero.picks | {choice.about: picked})
    if choice.topic is Topic.STAT:
        return structs.replace(
            hero, stats=hero.stats | {Stat(option): hero.stats[Stat(option)] + 1}
        )
    field = _LISTS[choice.topic]
    return structs.replace(hero, **{field: (*getattr(hero, field), option)})


_LISTS = {
    Topic.MOVE: "moves",
    Topic.PROFICIENCY: "proficiencies",
    Topic.FLOURISH: "flourishes",
    Topic.GEAR: "gear",
}


def _gear_choices(hero: Hero) -> Iterator[Choice]:
    sheet = PLAYSHEETS[hero.playsheet]
    styles = dict.fromkeys((*hero.proficiencies, *proficiencies(hero)))
    arms = [one for one in ITEMS.values() if isinstance(one, Weapon) and not one.natural]
    usable = tuple(one.id for style in styles for one in arms if one.style == style)
    for place in range(min(sheet.weapons, len(usable))):
        yield Choice(Topic.GEAR, place, f"Weapon {place + 1}", usable, "weapon")
    for place, options in enumerate(sheet.gear_choices):
        yield Choice(Topic.GEAR, place, _shelf(options[0]), options)


def _shelf(id: str) -> str:
    shelves = {"clothing": "Clothing", "gear": "Kit", "armor": "Armour"}
    return shelves.get(id.rpartition("-")[2], "Belongings")


def bare(hero: Hero) -> Hero:
    """With its stats as they began, and every other choice unmade."""
    ranked = sorted(Stat, key=lambda one: -hero.stats[one])
    stats = dict(zip(ranked, STAT_ARRAY, strict=True))
    gear = PLAYSHEETS[hero.playsheet].gear
    return structs.replace(
        hero, stats=stats, moves=(), picks={}, proficiencies=(), flourishes=(), gear=gear
    )


def complete(
    start: Hero, answers: Mapping[str, str], like: Hero | None = None
) -> tuple[Hero, dict[Choice, str]]:
    """Makes every choice for a `bare` hero: by `answers`, else as `like` did, else the first."""
    hero, made = start, {}

    def make(choice: Choice) -> Hero:
        options = choice.options
        if choice.topic is Topic.GEAR:
            options = tuple(one for one in options if one not in hero.gear) or options
        wanted = [answers.get(choice.key), *(_beyond(like, hero, choice) if like else ())]
        made[choice] = next((one for one in wanted if one and one in options), options[0])
        return answer(hero, choice, made[choice])

    while choice := next_choice(hero):
        hero = make(choice)
    for choice in list(_gear_choices(hero)):
        hero = make(choice)
    shot = (one.ammunition for one in map(item, hero.gear) if isinstance(one, Weapon))
    needed = [id for id in dict.fromkeys(shot) if id and id not in hero.gear]
    return structs.replace(hero, gear=(*hero.gear, *needed)), made


def _beyond(like: Hero, hero: Hero, choice: Choice) -> list[str]:
    """What one has of this kind that the other does not, yet."""
    if choice.topic is Topic.STAT:
        return [one for one in Stat if like.stats[one] > hero.stats[one]]
    if choice.topic is Topic.PICK:
        return [*like.picks.get(choice.about, ())]
    field = _LISTS[choice.topic]
    had, rest = Counter(getattr(hero, field)), []
    for one in getattr(like, field):
        had[one] -= 1
        rest += [one] * (had[one] < 0)
    return rest


def is_legal_draft(draft: Hero) -> bool:
    """Whether a hero from outside has a choice to make, and is legal once all are made."""
    named = draft.playsheet in PLAYSHEETS and draft.race in PLAYSHEETS[draft.playsheet].races
    if not (named and set(draft.moves) <= MOVES.keys() and draft.stats.keys() == set(Stat)):
        return False
    hero = draft
    for _ in range(_MAX_CHOICES):
        if not ((choice := next_choice(hero)) and choice.options):
            break
        hero = answer(hero, choice, choice.options[0])
    return hero is not draft and not any(problems(hero))


def bought(hero: Hero, plain: Hero) -> tuple[str, ...]:
    """The gear that it has, beyond what the same hero would start with."""
    return tuple((Counter(hero.gear) - Counter(plain.gear)).elements())
