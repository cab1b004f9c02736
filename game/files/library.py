"""All the content that a fight can be made from."""

from functools import cache
from pathlib import Path

from msgspec import Struct

from game.files.errors import FileError
from game.files.folders import ASSETS, MAPS
from game.files.scenario_files import Scenario, load_scenario
from game.files.stat_blocks import load_items, load_stat_block
from rules.hexaldry import catalogue
from rules.hexaldry.sheet import Item, Sheet


class Library(Struct):
    """Everything is keyed by id: the name of its file."""

    items: dict[str, Item] = {}
    fighters: dict[str, Sheet] = {}
    """Those that a player picks from."""
    enemies: dict[str, Sheet] = {}
    maps: dict[str, Path] = {}
    scenarios: dict[str, Scenario] = {}
    problems: list[FileError] = []
    """What was skipped, and why."""

    @property
    def sheets(self) -> dict[str, Sheet]:
        return self.enemies | self.fighters


@cache
def stock_library() -> Library:
    """What ships with the game."""
    catalogue.load()
    content = ASSETS / "content"
    items = load_items(content / "items.toml")

    def sheets(folder: str) -> dict[str, Sheet]:
        paths = sorted((content / folder).glob("*.toml"))
        return {path.stem: load_stat_block(path, items) for path in paths}

    return Library(
        items,
        sheets("fighters"),
        sheets("enemies"),
        {path.stem: path for path in sorted(MAPS.glob("*.tmx"))},
        {path.stem: load_scenario(path) for path in sorted(MAPS.glob("scenarios/*.toml"))},
    )


def load_library() -> Library:
    return stock_library()
