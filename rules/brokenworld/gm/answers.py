"""How the GM answers a roll.

The GM takes, of the moves that the board allows, the one that it has made least for its weight.
No die is rolled for this, so a forecast can say just what a 7-9 or a miss will bring.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple, TypeAlias

from msgspec import structs

from rules.brokenworld.effects import WeighedOnce
from rules.brokenworld.gm import tactics
from rules.brokenworld.gm.levels import EVEN_HANDED, Cunning, cunning
from rules.brokenworld.rolls import Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.effects import Compound, Count, Effect, Tell
from rules.engine.forecast import DetailedStakes, Stakes


class Plan(NamedTuple):
    """What one of the GM's moves would mean here."""

    text: str
    """For the forecast to show, and the log to quote."""
    effects: list[Effect[Fight]]
    case: Hashable = None
    """What sets it apart from the move's other plans for this hero. The AI weighs each case once.
    A fighter goes by its name here, so that the copies of one stat block count as one case."""


class Answer(Compound[Fight]):
    """A move of the GM's, worked out and waiting for a roll to call for it."""

    hero: int
    id: str
    name: str
    text: str
    effects: list[Effect[Fight]]
    case: Hashable
    cover: int = 0

    def covered(self, cover: int) -> "Answer":
        return structs.replace(self, cover=cover)

    def parts(self, fight: Fight) -> Effects:
        yield Count(fight.made, self.id)
        yield Tell(None, "gm-move", other=fight[self.hero], things=(self.name, self.text))
        yield WeighedOnce((self.hero, self.id, self.case, self.cover), self._covered)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if type(stakes) is DetailedStakes and stakes.replied is not None:
            stakes = stakes.replied
        super().weigh(fight, chance, stakes)

    def _covered(self) -> Effects:
        for effect in self.effects:
            yield (
                structs.replace(effect, cover=self.cover)
                if isinstance(effect, tactics.Strike)
                else effect
            )


class Situation(NamedTuple):
    """What the GM is answering."""

    fight: Fight
    hero: Fighter
    roll: Roll
    hard: bool
    foes: list[Fighter]
    """The one that was rolled against first, then the nearest."""


class GmMove(NamedTuple):
    id: str
    name: str
    plan: Callable[[Situation], Plan | None]
    soft: int
    hard: int
    """Its weight as each kind of move; 0 for never."""
    strikes: bool
    gives: bool
    """Whether it is a blow, or an offer. The GM's level changes the weight of those."""

    def weight(self, level: Cunning, *, hard: bool) -> float:
        taste = level.taste_for_blows if self.strikes else level.generosity if self.gives else 1
        return taste * (self.hard if hard else self.soft)


GM_MOVES: dict[str, GmMove] = {}
Planner: TypeAlias = Callable[[Situation], Plan | None]


def gm_move(
    id: str, name: str, *, soft: int = 0, hard: int = 0, strikes: bool = False, gives: bool = False
) -> Callable[[Planner], Planner]:
    def register(plan: Planner) -> Planner:
        GM_MOVES[id] = GmMove(id, name, plan, soft, hard, strikes, gives)
        return plan

    return register


def situation_of(roll: Roll, hard: bool) -> Situation:
    fight, hero = roll.fight, roll.who
    foes = sorted(fight.enemies(hero), key=lambda one: one is not roll.against)
    return Situation(fight, hero, roll, hard, foes)


def answer_to(roll: Roll, *, hard: bool) -> Answer | None:
    """The GM's move in answer to a roll: a soft one for a 7-9, a hard one for a miss."""
    situation, made, whim = situation_of(roll, hard), roll.fight.made, roll.fight.whim
    if not situation.foes:
        return None
    # Between two heroes the GM takes no side.
    foe = situation.foes[0]
    level = cunning(roll.fight, foe.side) if foe.foe else EVEN_HANDED
    turns = [
        (
            (made.get(move.id, 0) + 1) / weight,
            (whim + len(move.id)) * whim % 13,
            move.id,
        )
        for move in GM_MOVES.values()
        if (weight := move.weight(level, hard=hard))
    ]
    for *_, id in sorted(turns):
        if plan := GM_MOVES[id].plan(situation):
            return Answer(roll.who.id, id, GM_MOVES[id].name, *plan, cause=id)
    return None
