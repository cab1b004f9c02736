"""Evening the odds: the weaker Style in a duel is paid the difference as Inspiration."""

from itertools import cycle, islice

from msgspec import structs

from rules.hexaldry.creation.upgrades import CAPS
from rules.hexaldry.sheet import Sheet, Stat
from rules.hexaldry.styles.record import STYLES

HANDICAPS: dict[tuple[str, str], int] = {
    ("kalcmiri-glassfist", "streetstyle-brawl"): 5,
    ("legionlock", "streetstyle-brawl"): 2,
    ("pytheri-naval-knot-tying", "rikovian-shatterhands"): 1,
    ("pytheri-naval-knot-tying", "streetstyle-brawl"): 3,
    ("rikovian-shatterhands", "streetstyle-brawl"): 2,
    ("vanadian-boxing", "kalcmiri-glassfist"): 3,
    ("vanadian-boxing", "legionlock"): 2,
    ("vanadian-boxing", "pytheri-naval-knot-tying"): 2,
    ("vanadian-boxing", "rikovian-shatterhands"): 3,
    ("vanadian-boxing", "streetstyle-brawl"): 8,
    ("vulpes-taking-arts", "kalcmiri-glassfist"): 3,
    ("vulpes-taking-arts", "legionlock"): 1,
    ("vulpes-taking-arts", "pytheri-naval-knot-tying"): 1,
    ("vulpes-taking-arts", "rikovian-shatterhands"): 1,
    ("vulpes-taking-arts", "streetstyle-brawl"): 5,
}
"""The Inspiration that the first Style needs against the second. docs/balance.md has the method."""

_BOUGHT_IN_TURN = (Stat.STYLE, Stat.GUARD, Stat.GUARD, Stat.GRIT, Stat.STYLE, Stat.HEALTH)


def style_of(sheet: Sheet) -> str:
    return next((id for id in sheet.traits if id in STYLES), "")


def inspired(sheet: Sheet, inspiration: int) -> Sheet:
    """Spends it on the stats that count in a duel, within their caps."""
    for stat in islice(cycle(_BOUGHT_IN_TURN), inspiration * len(_BOUGHT_IN_TURN)):
        if inspiration and sheet.stat(stat) < CAPS[stat]:
            sheet = structs.replace(sheet, **{stat.value: sheet.stat(stat) + 1})
            inspiration -= 1
    return sheet


def handicap(sheet: Sheet, against: Sheet) -> int:
    return HANDICAPS.get((style_of(sheet), style_of(against)), 0)


def even(a: Sheet, b: Sheet) -> tuple[Sheet, Sheet]:
    return inspired(a, handicap(a, b)), inspired(b, handicap(b, a))
