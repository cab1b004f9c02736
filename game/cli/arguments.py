"""What can be typed after `hexaldry`. It imports little, so that help is instant."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from typing import NoReturn

from game import __version__
from game.disk.errors import did_you_mean
from game.disk.text import quoted, to_id, to_number
from game.match import AI_LEVELS
from game.tiled.generate import THEMES
from rules.board.facing import Arc

MAX_GAMES = 1_000_000
MAX_JOBS = 61
"""As many as Windows can wait on."""
MAX_SEED = 2**63 - 1
PERSON = "human"


class UsageError(Exception):
    """Arguments that make no sense."""


def refuse_a_handicap(args: Namespace) -> None:
    """For anything but a fight that has yet to begin."""
    if args.even_the_odds:
        raise UsageError(f"--even-the-odds is for a duel, and {quoted(args.name)} is not one")


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UsageError(f"{message} (see {self.prog} --help)")


def parser() -> ArgumentParser:
    top = _Parser(
        prog="hexaldry",
        description="A hex-grid tactics game. Without a command, it opens at the title screen.",
    )
    top.add_argument("--version", action="version", version=f"hexaldry {__version__}")
    top.set_defaults(module="play", name=None)
    commands = top.add_subparsers(metavar="COMMAND")

    def command(name: str, help: str, module: str = "") -> ArgumentParser:
        new = commands.add_parser(name, help=help, description=f"{help[0].upper()}{help[1:]}.")
        new.set_defaults(module=module or name)
        if name != "play":
            new.add_argument("--json", action="store_true", help="print JSON, for scripts")
        return new

    play = command("play", "go straight into a scenario, campaign, map or save")
    _fight(play, (PERSON, *AI_LEVELS), f"{PERSON},normal")
    simulate = command("simulate", "have the computer play both sides")
    _fight(simulate, AI_LEVELS, "normal,normal")
    add = simulate.add_argument
    add("--games", type=_whole(1, MAX_GAMES), default=20, metavar="N", help="default: 20")
    add("--jobs", type=_whole(0, 9999), metavar="N", help="processes; default: one for each core")
    add("--save", metavar="FILE", help="keep the last game, as a save or a .hexreplay")

    add = command("odds", "forecast one strike").add_argument
    add("--attacker", required=True, metavar="A", help="a fighter's name or file")
    add("--defender", required=True, metavar="B", help="a fighter's name or file")
    add("--technique", type=to_id, metavar="T", help="any attack; default: punch")
    add("--reaction", type=to_id, metavar="R", help="or none; default: the defender's favourite")
    add("--arc", type=_one_of(list(Arc)), default="front", help="front, flank or back")
    add("--guard", type=_whole(0, 99), metavar="N", help="the defender's Guard; default: full")

    check = command("check", "validate a map, typed file, save, replay or mod")
    check.add_argument("file", metavar="FILE", help="a file, or a mod's folder or zip")
    add = command("generate", "write a generated map, for Tiled").add_argument
    add("file", metavar="FILE.tmx", help="a new file; its tiles are put beside it")
    add("--seed", type=_whole(-MAX_SEED, MAX_SEED), metavar="N", help="default: a random one")
    themes = f"{', '.join(THEMES)}; default: chosen by the seed"
    add("--theme", type=_one_of(THEMES), metavar="T", help=themes)
    add = command("list", "show the content, and the values that keys take", "listing").add_argument
    add("keys", nargs="*", type=str.lower, metavar="KEY", help="only these, such as face or foe")
    add = command("schemas", "write JSON Schemas, with which an editor checks a mod").add_argument
    add("folder", metavar="FOLDER", help="it gets a KIND.schema.json for each kind of file")
    return top


def _fight(command: ArgumentParser, players: Sequence[str], usual: str) -> None:
    add = command.add_argument
    add("name", metavar="NAME_OR_FILE", help="a scenario, a campaign, a map or a save")
    add("--seed", type=_whole(-MAX_SEED, MAX_SEED), metavar="N", help="the dice to play with")
    levels = f"who plays each side: {', '.join(players)}; default: {usual}"
    add("--ai", type=_pair(_one_of(players)), metavar="A,B", help=levels)
    teams = "each side's fighter, by name or file; join several with +"
    add("--fighters", type=_pair(_team), default=(), metavar="A,B", help=teams)
    add("--even-the-odds", action="store_true", help="give the weaker duellist a head start")


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        number = to_number(text)
        if not isinstance(number, int) or not least <= number <= most:
            raise ArgumentTypeError(
                f"expected a whole number from {least:,} to {most:,}, not {quoted(text)}"
            )
        return number

    return read


def _one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def read(text: str) -> str:
        if (id := to_id(text)) not in choices:
            hint = did_you_mean(id, choices) or f"; expected one of {', '.join(choices)}"
            raise ArgumentTypeError(f"{quoted(text)} is not a choice here{hint}")
        return id

    return read


def _pair(read_one: Callable[[str], object]) -> Callable[[str], tuple[object, object]]:
    def read(text: str) -> tuple[object, object]:
        parts = text.split(",")
        if len(parts) > 2:
            raise ArgumentTypeError(f"there are two sides, not {len(parts)}")
        return read_one(parts[0]), read_one(parts[-1])

    return read


def _team(text: str) -> list[str]:
    names = [name.strip() for name in text.split("+")]
    if not all(names):
        raise ArgumentTypeError("a fighter's name is missing")
    return names
