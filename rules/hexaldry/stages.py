"""The rulebook, and the stages at which a rule may speak about fighters and the board.

A stage that hands its rules something more, such as a roll or a strike, is declared beside that
type:

    actions.py            ACTIONS, FORBID, COST, AFTER_ACTION
    checks.py             CHECK, ROLLED
    strike/gather.py      STRIKING, STRUCK, DEFENDED
    blows.py              INFLICTED
    conditions/record.py  MIN_STACKS, LINGERS
    reactions/record.py   REACTIONS
    techniques/attack.py  RIDERS

"The holder" is the fighter who has the rule. A handler added with `always` applies to everyone.
"""

from collections.abc import Callable, Iterable
from typing import Protocol, TypeAlias, TypeVar

from rules.board.hexes import Hex
from rules.engine.display import Fact
from rules.engine.effects import Effect, EffectStage
from rules.engine.events import Motion
from rules.engine.hooks import Rule, Rulebook, Stage
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Fight, Fighter

BOOK = Rulebook()


Effects: TypeAlias = Iterable[Effect[Fight]]


class Grantable(Protocol):
    """A kind of action, as the rule that grants it sees it."""

    @classmethod
    def offer_to_holders_of(cls, rule: Rule) -> None: ...


A = TypeVar("A", bound=type[Grantable])


class HexaldryRule(Rule):
    book = BOOK

    def grants(self, action: A) -> A:
        """A class decorator: whoever holds this rule is offered the action."""
        action.offer_to_holders_of(self)
        return action


class Trait(HexaldryRule):
    """A rule that is written on a fighter's sheet, and so lasts the whole fight."""

    is_style = False


# Questions. These are asked for forecasts too, so their handlers must not change the fight.
THRESHOLD: Stage[Callable[[Fighter, Stat], int]] = Stage(BOOK)
"""What to add to one of the holder's resistance thresholds."""
HANDS_LOST: Stage[Callable[[Fighter], int]] = Stage(BOOK)
"""How many of its hands the holder cannot use."""
HAZARDS: Stage[Callable[[Fight, Fighter, Hex, Hex, Motion], Effects]] = EffectStage(BOOK)
"""What entering the second hex from the first would do to the holder."""
FACTS: Stage[Callable[[Fight, Fighter], Iterable[Fact]]] = Stage(BOOK)
"""What the inspector should say about the holder's Mask as things stand."""

# Things that have happened. These run in play only.
FIGHT_START: Stage[Callable[[Fight, Fighter], Effects]] = EffectStage(BOOK)
TURN_START: Stage[Callable[[Fight, Fighter], Effects]] = EffectStage(BOOK)
TURN_END: Stage[Callable[[Fight, Fighter], Effects]] = EffectStage(BOOK)
"""The World Phase."""
ROUND_START: Stage[Callable[[Fight], Effects]] = EffectStage(BOOK)
"""Belongs to no fighter: use `always`."""
MOVED: Stage[Callable[[Fight, Fighter, Hex, Motion], Effects]] = EffectStage(BOOK)
"""The holder has just left that hex."""
ABOUT_TO_ATTACK: Stage[Callable[[Fight, Fighter, Fighter], Effects]] = EffectStage(BOOK)
"""The holder is about to attack the other on its own turn."""
FELL: Stage[Callable[[Fight, Fighter], Effects]] = EffectStage(BOOK)
"""The holder has just been put out."""
SAW_PUT_OUT: Stage[Callable[[Fight, Fighter, Fighter, Fighter | None], Effects]] = EffectStage(BOOK)
"""The holder, still standing, saw the second fighter put out by the third."""
