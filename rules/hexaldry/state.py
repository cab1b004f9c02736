"""A fight in progress: plain data that copies cheaply and saves whole."""

from copy import copy
from enum import StrEnum
from typing import Self

from msgspec import structs

from rules.board.hexes import Direction, Hex, within
from rules.engine.goals import NOBODY, Goal
from rules.engine.hooks import Rule
from rules.engine.ruleset import State
from rules.hexaldry.sheet import Carried, Item, Sheet, Slot
from rules.saved import Saved

HANDS = 2


class Out(StrEnum):
    """Why a fighter is no longer in the fight. The values are ids."""

    KNOCKED_OUT = "knocked-out"
    BROKEN = "broken"
    DEAD = "dead"
    FLED = "fled"
    ESCAPED = "escaped"
    UNSEEN = "unseen"
    """Only in the copy that the other side thinks with: hidden, but still to be beaten."""

    @property
    def words(self) -> str:
        """For a refusal, such as "Sal is knocked out"."""
        return self.value.replace("-", " ")


_GONE = frozenset({Out.FLED, Out.ESCAPED, Out.UNSEEN})


class Readied(Saved, frozen=True, omit_defaults=True):
    """A Reaction with its choices, made in advance so that nobody is asked off-turn."""

    kind: str
    direction: int = 0
    """Where to dodge; 0 leaves it to the fighter's sense."""
    ally: int = NOBODY
    """Whom to cover as well."""


class Prepared(Saved, frozen=True):
    """An action that has been paid for and waits on a trigger."""

    trigger: str
    response: str
    """Both are ids: see `reactions/prepared.py`."""


class WoundUp(Saved, frozen=True):
    """A blow that will fall on these hexes: see `abilities/wind_ups.py`."""

    ability: str
    hexes: tuple[Hex, ...]


class Hold(Saved, frozen=True):
    strength: int
    hands: int = HANDS
    """How many of the holder's hands it takes."""
    part: str = ""
    """The id of the part of the body that is held, if it is any one part."""


class Fighter(Saved, kw_only=True):
    id: int
    name: str
    sheet: Sheet
    side: int
    at: Hex
    facing: Direction
    began_at: Hex
    guard: int
    most_guard: int
    focus: int
    armor: int
    ap: int = 0
    agility: int = 0
    rp: int = 0
    reaction: Readied
    ready: bool = True
    """Whether its Reaction is in force. The choice itself is kept from turn to turn."""
    prepared: Prepared | None = None
    wound_up: WoundUp | None = None
    leader: bool = False
    out: Out | None = None
    last: str = ""
    """The id of its latest action this turn."""
    conditions: dict[str, int] = {}
    holds: dict[int, Hold] = {}
    items: tuple[Carried, ...] = ()
    this_turn: dict[str, int] = {}
    """Counts that clear when its next turn starts, such as Parries made."""
    this_fight: dict[str, int] = {}
    """Counts that last the fight. The keys of both are ids, so they never follow wording."""

    @property
    def rules(self) -> tuple[str, ...]:
        traits = self.sheet.traits
        return traits + tuple(self.conditions) if self.conditions else traits

    def __getitem__(self, condition: Rule) -> int:
        """The stacks held of a condition."""
        return self.conditions.get(condition.id, 0)

    @property
    def in_hand(self) -> list[Item]:
        return [carried.item for carried in self.items if carried.slot is Slot.HAND]

    @property
    def gone(self) -> bool:
        return self.out in _GONE

    def copy(self) -> Self:
        twin = structs.replace(self)  # quicker than `copy`
        twin.conditions = self.conditions.copy()
        twin.holds = self.holds.copy()
        twin.this_turn = self.this_turn.copy()
        twin.this_fight = self.this_fight.copy()
        return twin


class Urge(Saved, frozen=True):
    """AP that an impulse will spend for a fighter."""

    who: int
    impulse: str
    """The id of the impulse."""
    ap: int
    wild: bool = False
    """Whether it may strike allies."""


class Declared(Saved, frozen=True):
    """An attack that the computer has shown that it will make, and the hex that it is from."""

    who: int
    at: Hex
    target: int


class Cloud(Saved, frozen=True):
    """Fire or smoke on a hex."""

    kind: str
    rounds: int


class Terms(Saved, frozen=True):
    """What a scenario settles before the first roll."""

    goal: Goal = Goal()
    round_limit: int = 60
    crowd: bool = False
    duel: bool = False
    """The opener starts with less AP, and the other side with a bolstered Reaction."""
    opener: int | None = None
    """The side that moves first. Without one, it is rolled for."""
    surprised: int | None = None
    """A side that is caught off guard. It never opens."""
    items: dict[str, Item] = {}
    """Everything that could be found or dropped here."""
    reserves: tuple[Sheet, ...] = ()
    """Enemies who have yet to come."""


class Fight(State, kw_only=True):
    terms: Terms
    fighters: list[Fighter]
    standing: dict[Hex, int]
    """Who is conscious on each hex."""
    props: dict[Hex, str] = {}
    floor: dict[Hex, tuple[Item, ...]] = {}
    clouds: dict[Hex, Cloud] = {}
    urges: tuple[Urge, ...] = ()
    """While there are any, the first is in charge."""
    closing: bool = False
    """The side has ended its turn, and its urges are playing out."""
    progress: int = 0
    """Toward the goal."""
    declared: tuple[Declared, ...] | None = None
    """This turn's plan, once the side to play has declared one. No rule holds it to that."""

    def __getitem__(self, id: int) -> Fighter:
        return self.fighters[id]

    def copy(self) -> Self:
        twin = copy(self)
        twin.dice = copy(self.dice)
        twin.fighters = [fighter.copy() for fighter in self.fighters]
        twin.standing = self.standing.copy()
        twin.props = self.props.copy()
        twin.floor = self.floor.copy()
        twin.clouds = self.clouds.copy()
        twin.log = []
        return twin

    def copy_to_move(self, who: Fighter) -> Self:
        """A quick copy in which one fighter may be moved and changed. All else is shared."""
        twin = copy(self)
        twin.fighters = [one.copy() if one is who else one for one in self.fighters]
        twin.standing = self.standing.copy()
        return twin

    def occupant(self, at: Hex) -> Fighter | None:
        id = self.standing.get(at)
        return None if id is None else self.fighters[id]

    def on_side(self, side: int) -> list[Fighter]:
        """Those of a side who still stand."""
        return [one for one in self.fighters if one.side == side and not one.out]

    def near(self, at: Hex, radius: int) -> list[Fighter]:
        """Everyone standing within a radius, in order of id."""
        steps, standing = within(radius), self.standing
        if len(steps) < len(standing):
            ids = [standing[at + step] for step in steps if at + step in standing]
        else:
            ids = [id for there, id in standing.items() if there - at in steps]
        return [self.fighters[id] for id in sorted(ids)] if ids else []

    def holders_of(self, held: Fighter) -> list[Fighter]:
        id, beside = held.id, within(1)
        return [
            one
            for one in self.fighters
            if id in one.holds and not one.out and one.at - held.at in beside
        ]
