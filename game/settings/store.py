"""The player's settings, kept as TOML. Trouble with the file never stops play."""

from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, structs

from game.disk.atomic import set_aside, write_atomically
from game.disk.errors import FileError, NewerFormat, did_you_mean
from game.disk.folders import home
from game.disk.typed import VERSION, load_toml
from game.settings.keymap import REBINDABLE, bindings

Volume = Annotated[float, Meta(ge=0, le=1)]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    version: int = VERSION
    full_screen: bool = False
    interface_scale: Annotated[float, Meta(ge=0.75, le=1.25)] = 1.0
    animation_speed: Annotated[float, Meta(ge=0.5, le=4)] = 1.0
    reduced_motion: bool = False
    colour_blind: bool = False
    tips: bool = True
    ruleset: str = "hexaldry"  # the one that the title screen offers
    effects_volume: Volume = 0.7
    ambience_volume: Volume = 0.4
    music_volume: Volume = 0.5
    keys: dict[str, str] = {}  # only those that differ from the defaults


def read_settings(path: Path) -> Settings:
    settings = load_toml(path, Settings)
    known = [action.id for action in REBINDABLE]
    taken = list(bindings(settings.keys).values())
    for name, key in settings.keys.items():
        if name not in known:
            raise FileError(path, f'no action is "{name}"{did_you_mean(name, known)}')
        if taken.count(key) > 1:
            raise FileError(path, f'two actions have the key "{key}"')
    return settings


class SettingsFile:
    """Loads and saves settings.toml, and never overwrites one that it could not read."""

    def __init__(self) -> None:
        self.path = home() / "settings.toml"
        self._read_only = False  # set when saving would destroy a file that we could not read

    def load(self) -> tuple[Settings, str]:
        """The settings, and a notice for the player if they had to be the defaults."""
        try:
            return read_settings(self.path) if self.path.exists() else Settings(), ""
        except NewerFormat:
            self._read_only = True
            return Settings(), (
                "Your settings are from a newer Hexaldry and are left as they are. "
                "Defaults are in use, and changes last until you quit."
            )
        except FileError as error:
            return Settings(), self._set_aside(error.cause)
        except OSError as error:
            return Settings(), self._set_aside(error.strerror or "unreadable")

    def _set_aside(self, cause: str) -> str:
        notice = f"Your settings could not be read ({cause}), so defaults are in use."
        try:
            backup = set_aside(self.path)
        except FileError:
            self._read_only = True
            return f"{notice} Changes last until you quit."
        return f"{notice} The old file is kept as {backup.name}."

    def save(self, settings: Settings, before: Settings | None = None) -> None:
        """Writes what has changed since `before`. Another running copy may change the rest."""
        if before is not None and not self._read_only:
            now, was = structs.asdict(settings), structs.asdict(before)
            changes = {name: value for name, value in now.items() if value != was[name]}
            settings = structs.replace(self.load()[0], **changes)
        if not self._read_only:
            write_atomically(self.path, msgspec.toml.encode(settings))
