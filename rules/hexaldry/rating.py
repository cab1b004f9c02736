"""How strong a fighter is, read from its sheet. docs/balance.md has the method."""

from collections import Counter
from math import exp

from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.foes.nature import SUPREME
from rules.hexaldry.items.carrying import with_armor_on
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.sheet import Sheet
from rules.hexaldry.styles.record import STYLES
from rules.hexaldry.techniques.recovery import TENACIOUS

WEIGHTS: dict[str, float] = {
    "style": 0.55,
    "guard": 0.3,
    "health": 0.15,
    "grit": 0.3,
    "psyche": 0.03,
    "focus": 0.05,
    "reaction": 0.05,
    "ap": 0.4,
    "agility": 0.3,
    "armor": 0.9,
    "damage": 0.5,
    "rank-and-file": -1.5,
    "untrained": -0.5,
    "weapon": 0.6,
    "weapon-damage": 0.45,
    "blade": 0.5,
    "reach": 0.2,
    "missile": 0.1,
    "shield": 0.3,
    "supplies": 0.05,
    "technique": 0.12,
    "supreme": 1.0,
    "marvelous": 0.3,
    "streetstyle-brawl": 0.1,
    "rikovian-shatterhands": 0.2,
    "pytheri-naval-knot-tying": -0.3,
    "legionlock": 0.1,
    "vulpes-taking-arts": -0.4,
    "vanadian-boxing": -1.0,
    "kalcmiri-glassfist": -0.2,
}
"""What one of each feature adds to a fighter's `strength`. These are estimates."""

MASK_WEIGHTS = WEIGHTS | {
    "a-little-spark": 0.3,
    "agility": 0.35,
    "armed-kalcmiri-glassfist": -0.1,
    "armed-legionlock": 0.05,
    "armed-pytheri-naval-knot-tying": -0.3,
    "armed-rikovian-shatterhands": -0.15,
    "armed-streetstyle-brawl": -0.15,
    "armed-vanadian-boxing": 0.55,
    "armed-vulpes-taking-arts": 0.1,
    "armor": 0.5,
    "ash-and-smoke": 0.4,
    "blade": 0.3,
    "damage": 0.4,
    "grit": 0.5,
    "guard": 0.25,
    "health": 0.35,
    "jesters-bells": 0.05,
    "kalcmiri-glassfist": -0.95,
    "legion-fullhelmet": 0.2,
    "legionlock": 0.2,
    "marvelous": 0.25,
    "missile": 0.35,
    "mothmask": 0.1,
    "night-glimmer": -0.1,
    "plain": -0.4,
    "psyche": 0.25,
    "pytheri-naval-knot-tying": -0.7,
    "reaction": 0.1,
    "red-droplet": 0.2,
    "rikovian-shatterhands": -0.1,
    "shield": 0.1,
    "snakefang": -0.5,
    "streetstyle-brawl": 0.25,
    "style": 0.65,
    "supplies": 0.1,
    "swordhunter": 0.15,
    "technique": 0.05,
    "the-eye-closed": 0.05,
    "the-eye-open": -0.05,
    "vanadian-boxing": -1.2,
    "vulpes-taking-arts": -0.45,
    "weapon": 0.4,
    "weapon-damage": 0.3,
}
"""The same for a fighter with a Style, as fitted to duels."""

USUAL = 100
"""The rating of the book's starting sheet, and roughly of a ready-made Mask."""
_GROWTH = 0.25
"""How fast rating grows with strength, set so that the ratings of a side add up."""
_MAX_STRENGTH = 18
_MAX_SUPPLIES = 3
_NUMBERS = (
    "style", "guard", "health", "grit", "psyche", "focus", "reaction", "ap", "agility", "armor",
    "damage",
)  # fmt: skip
_PLAIN = Sheet(name="")


def features(sheet: Sheet) -> Counter[str]:
    """How a sheet differs from the book's starting one."""
    sheet = with_armor_on(sheet)
    found = Counter({name: getattr(sheet, name) - getattr(_PLAIN, name) for name in _NUMBERS})
    found["rank-and-file"] = sheet.rank_and_file
    found["untrained"] = TRAINED.id not in sheet.traits
    found.update(_gear(sheet))
    for id in sheet.traits:
        if id in MASKS and MASKS[id].marvelous:
            found["marvelous"] += 1
        elif id in STYLES or id in MASKS or id in MARKS or id == SUPREME.id:
            found[id] += sheet.ratings.get(id, 1)
            if id in STYLES and found["weapon"]:
                # A weapon adds little to a Style whose best moves need bare hands.
                found[f"armed-{id}"] = 1
        elif id not in (TRAINED.id, TENACIOUS.id):
            found["technique"] += sheet.ratings.get(id, 1)
    return found


def _gear(sheet: Sheet) -> dict[str, int]:
    """Only the best weapon counts, since only one is swung at a time."""
    items = [carried.item for carried in sheet.items]
    weapons = [item.weapon for item in items if item.weapon]
    found = {
        "shield": int(any(item.shield for item in items)),
        "missile": int(any(weapon.range for weapon in weapons)),
        "supplies": min(_MAX_SUPPLIES, sum(bool(item.use) for item in items)),
    }
    arms = [
        {
            "weapon": 1,
            "weapon-damage": weapon.damage + (weapon.pierce > 0),
            "blade": int(DAMAGE_TYPES[weapon.kind].weapon),
            "reach": weapon.reach - 1,
        }
        for weapon in weapons
        if not weapon.improvised
    ]
    return found | max(arms, key=_weighed, default={})


def _weighed(found: dict[str, int], weights: dict[str, float] = WEIGHTS) -> float:
    return sum(weights.get(name, 0) * amount for name, amount in found.items())


def strength(sheet: Sheet) -> float:
    """The difference between two fighters' strengths is the log-odds of a duel between them."""
    styled = any(id in STYLES for id in sheet.traits)
    return _weighed(features(sheet), MASK_WEIGHTS if styled else WEIGHTS)


def rating(sheet: Sheet) -> int:
    """What a fighter brings to a side. Two sides whose ratings add up alike are a fair match."""
    return max(1, round(USUAL * exp(_GROWTH * min(strength(sheet), _MAX_STRENGTH))))
