"""What a computer player is, and which one plays each ruleset."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from typing import Any, Generic

from msgspec import Struct

from game.ai.danger import Danger, Defence, played_out
from game.ai.naive import naive_steps
from game.content.registry import plugin
from rules.board.hexes import Hex
from rules.engine.commands import Command, CommandBatch
from rules.engine.dice import Dice
from rules.engine.ruleset import Ruleset, S

URGE_LEVEL = "normal"
"""Who plays an urge that takes hold of a person's fighter."""


class Hint(Struct, frozen=True):
    command: Command
    text: str
    """What to do and why, in one line."""


class Intent(Struct, frozen=True):
    """What a fighter looks set to do on its next turn."""

    who: int
    gist: str
    """What anyone can tell, such as "Attack"."""
    icon: str
    target: int | None = None
    to: Hex | None = None
    detail: str = ""
    """The technique and its odds, for one who has understood it."""


class Foresight(Struct, frozen=True):
    intents: list[Intent]
    dangers: dict[int, Danger]
    """By fighter."""


class Player(ABC, Generic[S]):
    """It is handed a copy of the fight to think with, and keeps nothing between commands."""

    def __init__(self, level: str) -> None:
        self.level = level

    def move(self, rules: Ruleset[S], state: S, dice: Dice) -> Command:
        """Its next command in the real fight, which it leaves unchanged."""
        command = self.choose(rules.seen_by(state, state.side, dice))
        first = command.commands[0] if isinstance(command, CommandBatch) else command
        if rules.why_not(state, first) and not rules.why_not(
            rules.seen_by(state, state.side, dice), first
        ):
            # Something unseen bars it, and thinking again would only find the same plan.
            return rules.end_turn(state)
        return command

    @abstractmethod
    def choose(self, state: S) -> Command: ...

    @abstractmethod
    def hint(self, state: S, actor: int) -> Hint: ...

    @abstractmethod
    def intents(self, state: S) -> list[Intent]:
        """For the side that is not to play."""

    def foresee(
        self, rules: Ruleset[S], state: S, fighters: Collection[int], *, worst: bool = False
    ) -> Foresight:
        """What this player will do to some standing fighters, who are all of one side.

        `worst` asks instead what would come of every enemy that can attack a fighter doing so.
        Override this where something quicker or more exact than playing turns out is known.
        """
        dangers = played_out(rules, state, fighters, self.choose) if fighters else {}
        return Foresight(self.intents(state), dangers)

    def defences(self, state: S, who: int) -> list[Defence]:
        """The choices whose dangers a player should see side by side."""
        return []

    def exposure(
        self, rules: Ruleset[S], state: S, who: int, hexes: Collection[Hex]
    ) -> dict[Hex, int]:
        """For each hex, how many enemies could strike that fighter if it stood there."""
        tokens = rules.snapshot(state).tokens
        foes = (one for one in tokens if one.side != tokens[who].side and not one.out)
        threats = [rules.threat(state, foe.id) for foe in foes]
        return {at: sum(at in threat for threat in threats) for at in hexes}


class Naive(Player[Any]):
    """It never defends, recovers or plays for the goal. A fight that it wins asks no thought."""

    def __init__(self, rules: Ruleset[Any], usual: Player[Any]) -> None:
        """`usual` plays whatever is not a side's own choice: an urge, or the GM."""
        super().__init__("naive")
        self.rules, self.usual = rules, usual

    def choose(self, state: Any) -> Command:
        rules = self.rules
        if rules.compelled(state):
            return self.usual.choose(state)
        steps = (step for actor in rules.actors(state) for step in naive_steps(rules, state, actor))
        return next(steps, rules.end_turn(state))

    def hint(self, state: Any, actor: int) -> Hint:
        if step := next(naive_steps(self.rules, state, actor), None):
            return Hint(step, "Go for the nearest enemy.")
        return Hint(self.rules.end_turn(state), "End the turn.")

    def intents(self, state: Any) -> list[Intent]:
        return self.usual.intents(state)

    def foresee(
        self, rules: Ruleset[Any], state: Any, fighters: Collection[int], *, worst: bool = False
    ) -> Foresight:
        return self.usual.foresee(rules, state, fighters, worst=worst)

    def defences(self, state: Any, who: int) -> list[Defence]:
        return self.usual.defences(state, who)

    def exposure(
        self, rules: Ruleset[Any], state: Any, who: int, hexes: Collection[Hex]
    ) -> dict[Hex, int]:
        return self.usual.exposure(rules, state, who, hexes)


def player_for(rules: Ruleset[Any], level: str) -> Player[Any]:
    if level == "naive":
        return Naive(rules, plugin(rules.id).computer(URGE_LEVEL))
    return plugin(rules.id).computer(level)


def thinking_dice(seed: int, step: int) -> Dice:
    """They repeat with the match's seed, but are not the fight's own."""
    return Dice.seeded(~(seed * 1_000_003 + step))
