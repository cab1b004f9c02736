"""How one screen asks for another, without importing it.

A screen imports only the screens that are part of it, such as a picker or a fight's result.
For any other it calls `self.app.router`. `routes.py` carries the calls out.
"""

from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from game.match import Match, Replay

if TYPE_CHECKING:  # slow to import, and the title does not need it
    from game.session.campaign import CampaignSession


class Screen(Enum):
    """The screens that open with no arguments."""

    TUTORIAL = auto()
    RUN = auto()
    CAMPAIGN = auto()
    SKIRMISH = auto()
    DUEL = auto()
    MASKS = auto()
    HEROES = auto()
    BESTIARY = auto()
    LOAD = auto()
    REFERENCE = auto()
    SETTINGS = auto()
    MODS = auto()


class Router(Protocol):
    """A screen opens over the current one, unless the method says otherwise.

    The methods that take a path never raise for a bad file. They tell the player.
    """

    def open(self, screen: Screen) -> None:
        """One that serves every ruleset opens at the current one."""

    def to_title(self) -> None:
        """Closes every other screen, letting each save itself. It asks first if one cannot."""

    def reference(self, entry: str = "") -> None:
        """Opens the current ruleset's reference at an entry's id, or else at its index."""

    def fight(self, match: Match, *, replace: bool = False) -> None:
        """With `replace`, it takes the place of the current screen."""

    def save_fight(self, match: Match) -> None:
        """Asks for a name to save it under."""

    def campaign(self, session: "CampaignSession") -> None:
        """A campaign that was saved in a fight opens in that fight."""

    def watch(self, replay: Replay, start: int = 1) -> None:
        """Plays it from that frame on."""

    def watch_file(self, path: Path) -> None:
        """Plays a replay, or the fight so far in a save."""

    def resume(self, path: Path) -> None:
        """Goes to the title and opens a save. For a damaged one, it offers the last good one."""

    def open_file(self, path: Path) -> None:
        """Opens a map, a scenario, a character, a save or a replay. It installs a zip."""
