"""A fight, as plain data."""

from enum import StrEnum
from typing import Self

from msgspec import field, structs

from rules.board.hexes import Direction, Hex, distance
from rules.brokenworld.hero import Hero
from rules.engine.dice import Dice
from rules.engine.foes import Foe
from rules.engine.goals import HEROES, NOBODY, Goal
from rules.engine.hooks import Rule
from rules.engine.ruleset import State
from rules.saved import Saved

MAX_FIGHTERS = 100


class Out(StrEnum):
    """How a fighter has left the fight. The values are ids, worded in assets/text."""

    BEATEN = "beaten"
    BROKEN = "scattered"
    UNCONSCIOUS = "unconscious"
    DEAD = "dead"
    FLED = "fled"
    ESCAPED = "escaped"
    DISMISSED = "gone"


_GONE = (Out.BROKEN, Out.FLED, Out.ESCAPED, Out.DISMISSED)


class Forward(Saved, frozen=True, omit_defaults=True):
    """A modifier to the next roll, or to the next that is against someone or for some move."""

    source: str
    """The id of what gave it: see `labels.name_of`."""
    amount: int = 1
    against: int = NOBODY
    move: str = ""


class Threat(Saved, frozen=True, omit_defaults=True):
    """What a fighter has shown that it will do when the heroes have acted."""

    move: str
    target: int
    reach: int
    hexes: tuple[Hex, ...] = ()
    """If there are any, it falls on whoever stands there, and not on the target."""
    bonus: int = 0


class Fighter(Saved, kw_only=True, omit_defaults=True):
    """A hero, or anyone whom the GM runs: an enemy, a follower, a summoned shade, a bystander."""

    id: int
    name: str
    face: str
    side: int
    at: Hex
    facing: Direction
    hero: Hero | None = None
    foe: Foe | None = None
    master: int = NOBODY
    """Whom it serves. Such a fighter cannot keep a fight going by itself."""
    base: tuple[str, ...] = ()
    """The ids of the rules that it always holds; `rules` adds its conditions."""
    styles: tuple[str, ...] = ()
    """Its proficiencies."""
    stamina: int = 0
    most_stamina: int = 0
    wounds: int
    """How many it has left."""
    most_wounds: int
    power: int = 0
    steps: int = 0
    """Hexes walked this turn."""
    acted: bool = False
    """Whether it has made its move this turn, or struck this round."""
    out: Out | None = None
    holding: int = NOBODY
    """Whom it is grappling."""
    threat: Threat | None = None
    seen: tuple[int, ...] = ()
    """The enemies whom it had in view as their turn began."""
    gear: tuple[str, ...] = ()
    forward: tuple[Forward, ...] = ()
    conditions: dict[str, int] = {}
    links: dict[str, int] = {}
    """For a condition that is about another fighter, that fighter."""
    orders: dict[str, str] = {}
    """The id of its answer to each standing order that is not at its default."""
    used: dict[str, int] = {}
    """Counts since the last rest."""
    this_fight: dict[str, int] = {}
    this_turn: dict[str, int] = {}

    @property
    def rules(self) -> tuple[str, ...]:
        return self.base + tuple(self.conditions) if self.conditions else self.base

    @property
    def health(self) -> int:
        return self.stamina + self.wounds

    @property
    def gone(self) -> bool:
        return self.out in _GONE

    def __getitem__(self, condition: Rule) -> int:
        return self.conditions.get(condition.id, 0)

    def has(self, rule: Rule) -> bool:
        return rule.held_by(self)

    def linked(self, condition: Rule) -> int:
        return self.links.get(condition.id, NOBODY)

    def picked(self, move: Rule) -> tuple[str, ...]:
        return self.hero.picks.get(move.id, ()) if self.hero else ()

    def copy(self) -> Self:
        return structs.replace(
            self,
            conditions=self.conditions.copy(),
            links=self.links.copy(),
            orders=self.orders.copy(),
            used=self.used.copy(),
            this_fight=self.this_fight.copy(),
            this_turn=self.this_turn.copy(),
        )


class Tracker(StrEnum):
    NONE = ""
    BATTLE = "battle"
    DUEL = "duel"


class GmLevel(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Encounter(Saved, frozen=True, omit_defaults=True):
    """What the place adds to the GM's moves."""

    name: str = ""
    types: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    reinforcements: tuple[Foe, ...] = ()
    stakes: str = ""
    from_round: int = 1
    """When the alarm is up, and its moves may be made."""


class Terms(Saved, frozen=True):
    goal: Goal = Goal(item="prize")
    tracker: Tracker = Tracker.NONE
    encounter: Encounter = field(default_factory=Encounter)
    round_limit: int = 60
    opener: int = HEROES
    surprised: int | None = None


class Fight(State, kw_only=True):
    fighters: list[Fighter]
    terms: Terms
    props: dict[Hex, str] = {}
    cracks: dict[Hex, int] = {}
    """The wounds that each prop has taken."""
    floor: dict[Hex, tuple[str, ...]] = {}
    clouds: dict[Hex, tuple[str, int]] = {}
    """The kind of each, and the rounds that it has left."""
    gm: bool = False
    """Whether the heroes have acted, and threats are landing."""
    gm_levels: tuple[GmLevel, GmLevel] = (GmLevel.NORMAL, GmLevel.NORMAL)
    """How well the GM runs each side's fighters."""
    made: dict[str, int] = {}
    """How often the GM has made each move, so as to vary them."""
    whim: int = 0
    """Breaks the GM's ties, differently in each fight."""
    doom: int = 0
    """How often the GM has portended doom."""
    segment: int = 1
    """Where the Battle or Duel tracker stands."""
    progress: int = 0
    """The rounds for which the ground has been held."""

    def __getitem__(self, id: int) -> Fighter:
        return self.fighters[id]

    def copy(self) -> Self:
        return structs.replace(
            self,
            dice=Dice(self.dice.state, self.dice.rolls),
            fighters=[one.copy() for one in self.fighters],
            props=self.props.copy(),
            cracks=self.cracks.copy(),
            floor=self.floor.copy(),
            clouds=self.clouds.copy(),
            made=self.made.copy(),
            log=[],
        )

    def standing(self) -> list[Fighter]:
        return [one for one in self.fighters if not one.out]

    def occupant(self, at: Hex) -> Fighter | None:
        for one in self.fighters:
            if one.at == at and not one.out:
                return one
        return None

    def allies(self, me: Fighter, within: int = 0) -> list[Fighter]:
        """Those who stand with it, nearest first. It is not among them."""
        return self._near(me, me.side, within)

    def enemies(self, me: Fighter, within: int = 0) -> list[Fighter]:
        """Those who stand against it, nearest first."""
        return self._near(me, 1 - me.side, within)

    def _near(self, me: Fighter, side: int, within: int) -> list[Fighter]:
        found = [
            (distance(me.at, one.at), one.id)
            for one in self.fighters
            if one.side == side and not one.out and one is not me
        ]
        return [self.fighters[id] for apart, id in sorted(found) if not within or apart <= within]

    def holder_of(self, who: Fighter) -> Fighter | None:
        for one in self.fighters:
            if one.holding == who.id:
                return one
        return None
