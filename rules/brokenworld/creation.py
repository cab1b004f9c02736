"""The rules for making a hero and for raising one's level."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import structs

from rules.brokenworld.gear.flourishes import CHOSEN
from rules.brokenworld.gear.items import ARMOR_STYLES, ITEMS, WEAPON_STYLES, Weapon, known
from rules.brokenworld.hero import FLAW_BOXES, MAX_LEVEL, MAX_POWER, MAX_STAT, Hero, Race, Stat
from rules.brokenworld.numbers import moves_of, proficiencies
from rules.brokenworld.records import CONDITIONS, MOVES, PLAYSHEETS, Move, Playsheet
from rules.brokenworld.stages import BOOK

STAT_ARRAY = (2, 1, 1, 0, -1)
SUBLIME_LEVEL = 6
MILESTONE = 3
"""Every so many levels bring a stat and a proficiency."""
MAX_BOND = 3
SIMPLE_FLAWS = (
    "Anger",
    "Self-doubt",
    "Overconfidence",
    "Impatience",
    "Excess",
    "Selfishness",
    "Vanity",
    "Mistrust",
    "Jealousy",
)
COMPLEX_FLAWS = (
    "Pride",
    "Inflexibility",
    "Zealotry",
    "Trust",
    "Self-sacrifice",
    "Optimism",
    "Faith",
    "Ignorance",
)
LONGEST_NAME = 40


class Problem(NamedTuple):
    field: str
    text: str


def open_moves(sheet: Playsheet, level: int, taken: Sequence[str]) -> list[Move]:
    """What may be chosen on reaching a level, given the moves chosen before it."""
    own = {move.id for move in sheet.starting}
    arts = [move for move in MOVES.values() if move.art and own.isdisjoint(move.includes)]
    listed = [*sheet.advanced, *(sheet.sublime if level >= SUBLIME_LEVEL else ()), *arts]
    return [
        move
        for move in listed
        if taken.count(move.id) < move.most
        and (not move.requires or move.requires.id in taken or move.requires in sheet.starting)
    ]


def held_moves(hero: Hero) -> list[Move]:
    """With those that they include."""
    return [MOVES[id] for id in sorted(BOOK.expand(moves_of(hero)) & MOVES.keys())]


def picks_due(hero: Hero, move: Move) -> int:
    if not move.pick:
        return 0
    times = max(1, hero.moves.count(move.id)) + hero.moves.count(move.pick.grows_with)
    return move.pick.count * times


def starting_gear(sheet: Playsheet, styles: Sequence[str]) -> tuple[str, ...]:
    """The playsheet's gear, the first of each choice, and weapons with their ammunition."""
    gear = [*sheet.gear, *(choice[0] for choice in sheet.gear_choices)]
    arms = [one for one in ITEMS.values() if isinstance(one, Weapon) and not one.natural]
    firsts = (next((one for one in arms if one.style == style), None) for style in styles)
    gear += [one.id for one in firsts if one and one.id not in gear][: sheet.weapons]
    needed = [one.ammunition for one in arms if one.id in gear and one.ammunition]
    return (*gear, *(id for id in dict.fromkeys(needed) if id not in gear))


def default_hero(playsheet: str, race: Race | None = None, moves: Sequence[str] = ()) -> Hero:
    """A legal hero with the first answer to every choice: where a creation screen starts."""
    sheet = PLAYSHEETS[playsheet]
    level = min(MAX_LEVEL, 1 + len(moves))
    stats = dict(zip(sheet.best_stats, STAT_ARRAY, strict=True))
    for _ in range(level // MILESTONE):
        stats[next(one for one in sheet.best_stats if stats[one] < MAX_STAT)] += 1
    bare = Hero(
        name=sheet.name,
        playsheet=playsheet,
        race=race or next(iter(sheet.races)),
        stats=stats,
        level=level,
        moves=tuple(moves),
        wealth=sheet.wealth,
    )
    given = proficiencies(bare)
    spare = [one for one in dict.fromkeys((*sheet.choose_from, *WEAPON_STYLES)) if one not in given]
    chosen = tuple(spare[: proficiencies_due(bare)])
    picks = {m.id: m.pick.options[: picks_due(bare, m)] for m in held_moves(bare) if m.pick}
    return structs.replace(
        bare,
        proficiencies=chosen,
        picks=picks,
        flourishes=tuple(f"{one}-{CHOSEN[one][0]}" for one in (*given, *chosen) if one in CHOSEN),
        gear=starting_gear(sheet, (*chosen, *given)),
    )


def proficiencies_due(hero: Hero) -> int:
    extra = sum(move.extra_proficiencies for move in held_moves(hero))
    return PLAYSHEETS[hero.playsheet].choose + extra + hero.level // MILESTONE


def problems(hero: Hero) -> Iterator[Problem]:
    """All that breaks the rules. Later checks rely on earlier ones, so they stop at need."""
    if hero.playsheet not in PLAYSHEETS:
        yield Problem("playsheet", f"choose one of {', '.join(sorted(PLAYSHEETS))}")
        return
    sheet = PLAYSHEETS[hero.playsheet]
    if basics := [*_basics(hero, sheet), *_moves(hero, sheet)]:
        yield from basics
        return
    yield from _stats(hero)
    yield from _training(hero, sheet)
    for move in held_moves(hero):
        picked, due = hero.picks.get(move.id, ()), picks_due(hero, move)
        if move.pick and (len(set(picked)) != due or not set(picked) <= set(move.pick.options)):
            options = ", ".join(move.pick.options)
            yield Problem("picks", f"{move.name} needs {due} of: {options}")


def _basics(hero: Hero, sheet: Playsheet) -> Iterator[Problem]:
    if not 0 < len(hero.name.strip()) <= LONGEST_NAME:
        yield Problem("name", f"a hero needs a name of up to {LONGEST_NAME} letters")
    if hero.race not in sheet.races:
        yield Problem("race", f"{sheet.name} is one of {', '.join(sheet.races)}")
    if not 1 <= hero.level <= MAX_LEVEL:
        yield Problem("level", f"levels run from 1 to {MAX_LEVEL}")
    for id in hero.gear:
        if not known(id):
            yield Problem("gear", f'there is no gear "{id[:40]}"')
    if any(abs(bond.value) > MAX_BOND for bond in hero.bonds):
        yield Problem("bonds", f"a bond runs from -{MAX_BOND} to {MAX_BOND}")
    if not 0 <= hero.flaw_uses <= FLAW_BOXES:
        yield Problem("flaw_uses", f"a Flaw has {FLAW_BOXES} boxes")
    for name in ("experience", "wealth"):
        if not 0 <= getattr(hero, name) <= 9999:
            yield Problem(name, f"{name} runs from 0 to 9999")
    kinds = {one.kind for one in hero.followers if abs(one.loyalty) <= 3 and 0 <= one.wounds <= 3}
    if len(kinds) < len(hero.followers):
        yield Problem("followers", "its followers are out of range")
    wear = hero.wear
    held = (id in CONDITIONS and 0 < n <= CONDITIONS[id].most for id, n in wear.conditions.items())
    if not (0 <= wear.wounds <= sheet.wounds and 0 <= wear.power <= MAX_POWER and all(held)):
        yield Problem("wear", "its wounds, power or statuses are out of range")


def _moves(hero: Hero, sheet: Playsheet) -> Iterator[Problem]:
    if len(hero.moves) != hero.level - 1:
        yield Problem("moves", f"level {hero.level} has {hero.level - 1} advanced moves")
    for place, id in enumerate(hero.moves):
        if all(move.id != id for move in open_moves(sheet, place + 2, hero.moves[:place])):
            yield Problem("moves", f'{sheet.name} cannot take "{id[:40]}" at level {place + 2}')


def _stats(hero: Hero) -> Iterator[Problem]:
    values, raises = sorted(hero.stats.values(), reverse=True), hero.level // MILESTONE
    if not (
        hero.stats.keys() == set(Stat)
        and sum(values) == sum(STAT_ARRAY) + raises
        and all(least <= n <= MAX_STAT for n, least in zip(values, STAT_ARRAY, strict=True))
    ):
        more = f", then raise {raises} by 1, to at most +{MAX_STAT}" * bool(raises)
        yield Problem("stats", f"give the five stats +2, +1, +1, 0 and -1{more}")


def _training(hero: Hero, sheet: Playsheet) -> Iterator[Problem]:
    due, every = proficiencies_due(hero), Counter(proficiencies(hero))
    if len(hero.proficiencies) != due:
        yield Problem("proficiencies", f"choose {due}")
    for place, style in enumerate(hero.proficiencies):
        allowed = sheet.choose_from if place < sheet.choose else (*WEAPON_STYLES, *ARMOR_STYLES)
        if style not in allowed:
            yield Problem("proficiencies", f'"{style[:40]}" is not one of {", ".join(allowed)}')
        elif every[style] > 1 and (style not in CHOSEN or hero.level < MILESTONE):
            yield Problem("proficiencies", f"{style} is already known")
        elif style in ARMOR_STYLES[1:] and not every[ARMOR_STYLES[ARMOR_STYLES.index(style) - 1]]:
            yield Problem("proficiencies", f"{style} needs the lighter armour first")
    for style, kinds in CHOSEN.items():
        picked = {f"{style}-{kind}" for kind in kinds}.intersection(hero.flourishes)
        if len(picked) != every[style]:
            options = ", ".join(f"{style}-{kind}" for kind in kinds)
            yield Problem("flourishes", f"choose {every[style]} of {options}")
    if len(hero.flourishes) > sum(every[style] for style in CHOSEN):
        yield Problem("flourishes", "there is one for each Empty Hand or Blade that is learned")


def party_problem(party: Sequence[Hero]) -> str | None:
    sheets = Counter(hero.playsheet for hero in party)
    unique = Counter(id for hero in party for id in set(hero.moves) if MOVES[id].unique)
    for id, number in sheets.items():
        if number > 1:
            return f"a party has only one of {PLAYSHEETS[id].name}"
    twice = (MOVES[id].name for id, number in unique.items() if number > 1)
    return next((f"only one of a party may take {name}" for name in twice), None)
