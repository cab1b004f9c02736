"""A lesson file: a small fight, and the steps that lead a player through it."""

from functools import cache
from typing import Any, Literal

from msgspec import Struct, convert, structs

from game.content.loader import Library, read_file, stock_library
from game.content.match_setup import stage
from game.content.scenarios import Scenario
from game.content.tutorial import FOLDER
from game.disk.folders import MAPS
from game.disk.typed import load_toml
from game.match import Match
from rules.engine.events import Cue, Motion


class Sign(Struct, frozen=True, rename="kebab"):
    """Something to watch for in one side. Every field that is given must hold."""

    who: Literal["me", "foe"] = "me"

    # What has just happened, by the id of the command, the rolled move, or the pool or condition
    did: str = ""
    rolled: str = ""
    bettered: str = ""
    moved: Motion | None = None
    cue: Cue | None = None
    turn: bool = False
    """Its turn has begun."""
    unfolded: bool = False
    """The player has opened a line of the log."""

    # How its fighters stand: the step's `actor` if it is one of them, or else any
    at: str = ""
    """A zone of the map."""
    reaction: str = ""
    prone: bool | None = None
    holding: bool | None = None
    all_up: bool = False


class Step(Struct, frozen=True, rename="kebab"):
    """Its words take the reference's markup, and `{undo}` and the like for the player's keys.

    Only what a step asks for can be done, so that a lesson cannot be cut short or led astray.
    """

    title: str
    text: str
    task: str
    by_keys: str = ""
    """Added for a player who is not using the mouse."""
    until: tuple[Sign, ...] = ()
    """Any of these moves on, as does the fall of `light` or the end of the fight."""
    needs: Sign | None = None
    """If this stops holding, the step before comes back."""
    uses: tuple[str, ...] = ()
    """The ids of offers, any of which will do. The first is ringed."""
    option: str = ""
    """The key of an option of that command, to ring until it is changed."""
    ring: str = ""
    """The key of a widget to ring instead."""
    shows: tuple[str, ...] = ()
    """Controls to show besides those: see `Lesson.controls`."""
    zone: str = ""
    """Hexes to light: where to walk, unless the step uses a command."""
    light: int | None = None
    """A fighter to light and to aim at, counting from 0 through both sides."""
    actor: int | None = None
    """The fighter who is to do it, if that matters."""


class Aside(Struct, frozen=True):
    """Advice for a mishap, which may come at any step."""

    when: Sign
    text: str
    uses: str
    """The id of the offer that mends it."""


class Setup(Struct, frozen=True):
    """How one fighter stands as the lesson opens."""

    who: int
    set: dict[str, Any]
    """Fields of the ruleset's fighter, as a save spells them."""


class Script(Struct, frozen=True):
    fight: Scenario
    steps: tuple[Step, ...]
    recap: str
    """Shown once the last step is done."""
    asides: tuple[Aside, ...] = ()
    setup: tuple[Setup, ...] = ()


@cache
def script(id: str) -> Script:
    path = FOLDER / f"{id}.toml"
    found = load_toml(path, Script)
    return structs.replace(found, fight=structs.replace(found.fight, file=str(path)))


@cache
def library() -> Library:
    """A copy of the stock library, so that the tutorial's maps and dummies are in no list."""
    own = stock_library().copy()
    own.maps |= {path.stem: path for path in (MAPS / "tutorial").glob("*.tmx")}
    for path in sorted((FOLDER / "fighters").glob("*.toml")):
        read_file(path, own)
    return own


def stage_lesson(id: str, seed: int) -> Match:
    match = stage(script(id).fight, library(), seed, (None, "easy"))
    opening: Any = match.opening  # both rulesets keep their fighters in a list of that name
    for setup in script(id).setup:
        fighter = opening.fighters[setup.who]
        types = {field.name: field.type for field in structs.fields(fighter)}
        for name, value in setup.set.items():
            setattr(fighter, name, convert(value, types[name]))
    match.state = match.opening.copy()
    return match
