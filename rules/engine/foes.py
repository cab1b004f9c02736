"""An enemy's stat block, in Broken World's terms. Each ruleset reads it in its own way."""

from enum import StrEnum

from rules.engine.abilities import Ability
from rules.engine.looks import Look
from rules.saved import Saved


class Range(StrEnum):
    INTIMATE = "intimate"
    HAND = "hand"
    CLOSE = "close"
    CLOSE_FAR = "close-far"
    FAR = "far"


class Tag(StrEnum):
    """Of an enemy (the first two) or of one of its moves."""

    GROUP = "group"
    HUGE = "huge"
    FORCEFUL = "forceful"
    DESTRUCTIVE = "destructive"
    MESSY = "messy"
    AREA = "area"
    LOADING = "loading"


class Manner(StrEnum):
    """How an enemy likes to fight."""

    LINE = "line"
    CAPTAIN = "captain"
    MARKSMAN = "marksman"
    ASSASSIN = "assassin"
    BRUTE = "brute"
    DUELLIST = "duellist"
    COWARD = "coward"
    BODYGUARD = "bodyguard"
    LURKER = "lurker"


class FoeMove(Saved, frozen=True, kw_only=True, omit_defaults=True):
    """A listed move. Unless it has an ability, a ruleset knows what it does by its id."""

    id: str
    name: str
    text: str = ""
    range: Range = Range.HAND
    tags: tuple[Tag, ...] = ()
    pierce: int = 0
    uses: int = 0
    """In one fight; 0 for no limit."""
    turn: bool = False
    """A turn in the fight, which waits on a condition."""
    ability: Ability | None = None
    """What it does, if its stat block says so."""


class Foe(Saved, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    name: str
    face: str = "unknown"
    look: Look = Look()
    text: str = ""
    manner: Manner = Manner.LINE
    threat: int = 0
    supreme: int = 0
    authority: bool = False
    """Whether it serves the law, which some Marks care about."""
    dice: int = 2
    """Damage dice, before the one that a group or a huge enemy adds."""
    range: Range = Range.HAND
    pierce: int = 0
    wounds: int = 2
    stamina: int = 0
    armor: int = 0
    tags: tuple[Tag, ...] = ()
    weapons: tuple[str, ...] = ()
    """Item ids, in the order that it takes them up."""
    moves: tuple[FoeMove, ...] = ()
    members: int = 1
    member: str = ""
    """What one of a group is called."""
    minions: tuple["Foe", ...] = ()
    """Those whom its abilities summon, with the ids that they use."""

    @property
    def group(self) -> bool:
        return Tag.GROUP in self.tags

    @property
    def huge(self) -> bool:
        return Tag.HUGE in self.tags

    @property
    def damage_dice(self) -> int:
        """As its block is printed."""
        return self.dice + self.group + self.huge

    def move(self, id: str) -> FoeMove | None:
        return next((move for move in self.moves if move.id == id), None)
