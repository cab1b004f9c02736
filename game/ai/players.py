"""What a computer player is, and which one plays each ruleset."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import Any, Generic

from msgspec import Struct

from rules.board.hexes import Hex
from rules.engine.commands import Command
from rules.engine.ruleset import Ruleset, S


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


class Player(ABC, Generic[S]):
    """It is handed a copy of the fight to think with, and keeps nothing between commands."""

    def __init__(self, level: str) -> None:
        self.level = level

    @abstractmethod
    def choose(self, state: S) -> Command: ...

    @abstractmethod
    def hint(self, state: S, actor: int) -> Hint: ...

    @abstractmethod
    def intents(self, state: S) -> list[Intent]:
        """For the side that is not to play."""


def player_for(rules: Ruleset[Any], level: str) -> Player[Any]:
    module = import_module(f"game.ai.{rules.id}.player")
    player: Player[Any] = module.Computer(level)
    return player
