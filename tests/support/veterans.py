"""Seeded fights that between them hold every Style, technique, Mask, Mark and enemy."""

from itertools import cycle, islice
from random import Random

from msgspec import structs

from game.content.loader import stock_library
from game.content.match_setup import stage
from rules.board.hexes import distance
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.masks.record import CARVINGS, MARKS, MASKS, SECRETS
from rules.hexaldry.props import is_free
from rules.hexaldry.styles.record import STYLES


def _nth(ids, n, count=1):
    return tuple(islice(cycle(sorted(ids)), n * count, (n + 1) * count))


def veteran(n):
    """Counting up from 0 goes through all the Styles, Masks and Marks."""
    library, (style,), (mask,) = stock_library(), _nth(STYLES, n), _nth(MASKS, n)
    bought = [one.id for one in STYLES[style].advanced] + [*_nth(CARVINGS | SECRETS, n)]
    character = Character(
        name=f"Veteran {n}",
        style=style,
        mask=mask,
        marks=_nth(MARKS, n),
        belt=_nth(library.items, n, 2),
        inspiration=40,
        spent=dict.fromkeys(bought, 1),
    )
    return sheet_of(character, library.items)


def melee(seed):
    """Two veterans against a third and three enemies, on each scenario's map and goal in turn."""
    library = stock_library()
    scenarios = [one for one in library.scenarios.values() if one.ruleset == "hexaldry"]
    scenario = scenarios[seed % len(scenarios)]
    masks = {f"veteran-{n}": veteran(3 * seed + n) for n in range(3)}
    ours, theirs = list(masks)[:2], [list(masks)[2], *_nth(library.enemies, seed, 3)]
    sides = [
        structs.replace(team, fighters=tuple(ids))
        for team, ids in zip(scenario.sides, (ours, theirs), strict=True)
    ]
    scenario = structs.replace(scenario, sides=tuple(sides), round_limit=7)
    library = structs.replace(library, fighters=library.fighters | masks)
    match = stage(scenario, library, seed)
    _huddle(match.state, Random(seed))
    return match


def _huddle(fight, random):
    """Random play would otherwise spend its rounds walking."""
    centre = random.choice([one.at for one in fight.fighters])
    fight.standing.clear()
    hexes = sorted(fight.board.exits, key=lambda at: distance(at, centre))
    for one in fight.fighters:
        one.at = one.began_at = next(at for at in hexes if is_free(fight, at))
        fight.standing[one.at] = one.id
