"""Everything that a player decides about a Mask."""

from rules.hexaldry.sheet import Stat
from rules.saved import Saved

LONGEST_NAME = 40
LONGEST_STORY = 2000
MAX_ITEMS = 6
MAX_INSPIRATION = 40
STARTING_BITS = 8
"""For gear. Dearer gear is allowed in a skirmish, but stays behind when a campaign starts."""

ARRAY = (Stat.HEALTH, Stat.PSYCHE, Stat.GRIT, Stat.FOCUS, Stat.REACTION)
SKILLS = (Stat.SENSE, Stat.UNDERSTAND, Stat.INFLUENCE, Stat.MOVE)
SKILL_BONUS = {1: 3, 2: 2}
"""What each chosen skill gains, by how many are chosen."""


class Character(Saved, frozen=True, kw_only=True):
    """It may break the rules while it is being made: `flaws` says how. Only a name is missing."""

    name: str = ""
    array_bonus: str = "grit"
    skills: tuple[str, ...] = ("influence", "move")
    style: str = "streetstyle-brawl"
    mask: str = "plain"
    marks: tuple[str, ...] = ()
    story: str = ""
    face: str = ""
    """Without one, it is shown by its Mask."""
    hand: tuple[str, ...] = ()
    belt: tuple[str, ...] = ()
    pocket: tuple[str, ...] = ()
    neck: tuple[str, ...] = ()
    inspiration: int = 0
    """A veteran's whole budget. A Marvelous Mask is paid for out of it too."""
    spent: dict[str, int] = {}
    """How many times each upgrade has been bought."""


def starting_bonus(character: Character, stat: Stat) -> int:
    if stat in character.skills:
        return SKILL_BONUS.get(len(character.skills), 0)
    return int(stat == character.array_bonus)
