"""Hexaldry from Python, with no window: for bots, benchmarks and scripts. See docs/api.md.

What this module names is public, and keeps working in later releases. All other modules are not.
"""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import Self

from msgspec import Struct, structs

from game.ai.danger import Danger
from game.ai.players import player_for
from game.ai.runner import Runner
from game.content.loader import load_library
from game.disk.errors import FileError
from game.match import AI_LEVELS
from game.saves import slots
from game.session.opening import open_fight
from rules.board.hexes import Direction, Hex, distance
from rules.engine import codec
from rules.engine.commands import Command, CommandBatch, Option, Refused
from rules.engine.dice import Dice
from rules.engine.display import Token
from rules.engine.events import Event
from rules.engine.forecast import Forecast

__all__ = [
    "Command",
    "Danger",
    "Fight",
    "Fighter",
    "FileError",
    "Forecast",
    "Option",
    "Refused",
    "distance",
]


class Fighter(Struct, frozen=True, kw_only=True):
    """A fighter as it was when `Fight.fighters` was called."""

    id: int
    name: str
    side: int
    at: Hex
    facing: Direction
    out: str | None
    """Why it is out of the fight, such as "knocked-out"; None while it stands."""
    hidden: bool
    """Whether the other side has lost sight of it."""
    guard: int
    """Its Guard; in Broken World, its Health."""
    max_guard: int
    pools: dict[str, int]
    conditions: dict[str, int]


class Fight:
    """One fight, in either ruleset. Only `do` changes it."""

    def __init__(self, runner: Runner) -> None:
        """Use `Fight.start`."""
        self._runner = runner
        self._rules, self._state = runner.match.rules, runner.match.state

    @classmethod
    def start(
        cls,
        name: str | PathLike[str],
        seed: int = 1,
        *,
        fighters: Sequence[Sequence[str]] = (),
        gm: str | None = None,
    ) -> Self:
        """A scenario, by id or file; a map; or a save, which keeps its own dice.

        `fighters` gives two lists of ids or files, in place of the scenario's two sides. `gm` is
        the level at which Broken World's GM runs the enemies. It raises
        FileError, with the file and the cause, for what cannot be opened.
        """
        if len(fighters) not in (0, 2) or any(isinstance(side, str) for side in fighters):
            raise ValueError("fighters must be two lists, one for each side")
        named = name if isinstance(name, str) else Path(name)
        seats = None if gm is None else (None, _checked(gm))
        return cls(Runner(open_fight(named, load_library(), seed, seats, fighters).match))

    @property
    def ruleset(self) -> str:
        return self._rules.id

    @property
    def over(self) -> bool:
        return self._state.result is not None

    @property
    def winner(self) -> int | None:
        """0 or 1. None for a draw, and until the fight is over."""
        return self._state.result.winner if self._state.result else None

    @property
    def side(self) -> int:
        """The side to play: 0 or 1."""
        return self._state.side

    @property
    def round(self) -> int:
        return self._state.rounds_played

    @property
    def compelled(self) -> bool:
        """Whether the window would let the computer play now: a Mask's urge, or the GM's phase."""
        return self._rules.compelled(self._state) is not None

    def fighters(self) -> list[Fighter]:
        """Everyone, in order of id, hidden or out or not."""
        return [_fighter(token) for token in self._rules.snapshot(self._state).tokens]

    def legal(self) -> list[Command]:
        """What the side to play may do, ending the turn first. Empty only once it is over."""
        return self._rules.legal(self._state)

    def why_not(self, command: Command) -> str | None:
        """The reason for which `do` would refuse a command, or None."""
        known = self._rules.command_types()
        steps = command.commands if isinstance(command, CommandBatch) else (command,)
        if not steps or any(type(step) not in known for step in steps):
            return "That is not a command of this ruleset"
        return self._rules.why_not(self._state, steps[0])

    def options(self, command: Command) -> list[Option]:
        """A legal command's variations. `command.choose(option.key, value)` gives one."""
        self._check(command)
        return self._rules.options(self._state, command) if self._is_action(command) else []

    def forecast(self, command: Command) -> Forecast:
        """What a legal command is likely to do. For a batch, that is what its last step is."""
        self._check(command)
        state = self._state
        if isinstance(command, CommandBatch):
            # The steps before it are tried with other dice, so that no roll is given away.
            state = self._rules.seen_by(state, state.side, self._runner.thinking_dice())
            *before, command = command.commands
            if before:
                self._rules.carry_out(state, CommandBatch(command.actor, commands=tuple(before)))
        known = self._is_action(command) and not self._rules.why_not(state, command)
        return self._rules.forecast(state, command) if known else Forecast()

    def danger(self, fighter: int) -> Danger:
        """What that fighter faces before its side's next turn, if its side does nothing more."""
        tokens = self._rules.snapshot(self._state).tokens
        if fighter not in range(len(tokens)):
            raise ValueError(f"there is no fighter {fighter!r}")
        token = tokens[fighter]
        if token.out or self.over:
            return Danger(out=float(bool(token.out)), exact=True)
        enemy = self._runner.opponent_of(token.side)
        seen = self._runner.seen_by(token.side)
        return enemy.foresee(self._rules, seen, [fighter]).dangers[fighter]

    def suggest(self, level: str = "normal") -> Command:
        """What the computer would do at that level. It may be a batch, as of a walk and a blow."""
        _checked(level)
        if self.over:
            raise Refused("The fight is over")
        return self._runner.think(player_for(self._rules, level))

    def do(self, command: Command) -> list[Event]:
        """Carries a command out and gives what happened; or raises Refused and changes nothing."""
        self._check(command)
        return self._runner.run(command)[1]

    def copy(self, seed: int | None = None) -> Self:
        """A twin that plays on by itself. It will roll the same dice, unless given a `seed`."""
        match = self._runner.match
        twin = structs.replace(match, state=self._state.copy(), frames=match.frames.copy())
        if seed is not None:
            twin.seed, twin.state.dice = seed, Dice.seeded(seed)
        return type(self)(Runner(twin))

    def encode(self, command: Command) -> str:
        """A command as JSON text."""
        return codec.encode(command)

    def decode(self, text: str) -> Command:
        """The command in that text. Raises Refused if there is none."""
        return codec.decode(text, self._rules.command_types())

    def log(self) -> list[str]:
        """Every command so far, as text. With the scenario and the seed, they repeat the fight."""
        return [frame.command for frame in self._runner.match.frames if frame.command]

    def save(self, file: str | PathLike[str]) -> None:
        """Writes a save, which the window and `Fight.start` can open."""
        slots.write(self._runner.match, Path(file))

    def _check(self, command: Command) -> None:
        if reason := self.why_not(command):
            raise Refused(reason)

    def _is_action(self, command: Command) -> bool:
        return command.id not in (CommandBatch.id, self._rules.end_turn(self._state).id)


def _checked(level: str) -> str:
    if level not in AI_LEVELS:
        raise ValueError(f"there is no level {level!r}: choose from {', '.join(AI_LEVELS)}")
    return level


def _fighter(token: Token) -> Fighter:
    return Fighter(
        id=token.id,
        name=token.name,
        side=token.side,
        at=token.at,
        facing=token.facing,
        out=token.out or None,
        hidden=token.hidden,
        guard=token.guard or 0,
        max_guard=token.most_guard,
        pools={pool.id: pool.now for pool in token.pools},
        conditions={badge.id: 1 if badge.count is None else badge.count for badge in token.badges},
    )
