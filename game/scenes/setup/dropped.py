"""The screen for a map, a scenario, a character or a mod that is dropped on the window."""

from pathlib import Path

from game.content import installing
from game.content.loader import load_library, mods_folder
from game.content.match_setup import stage
from game.content.registry import plugins
from game.content.resolving import read_scenario
from game.disk.errors import FileError
from game.disk.text import quoted
from game.disk.typed import kind_of
from game.scenes.mods import ModsScene
from game.scenes.scene import Scene
from game.scenes.setup.custom import CustomScene
from game.scenes.setup.skirmish import SkirmishScene
from game.tiled.load import MAP_SUFFIXES, cached_map


def scene_for(path: Path) -> Scene:
    """Raises FileError for a file that cannot be used."""
    if path.suffix.lower() == installing.SUFFIX:
        return ModsScene(path)
    if path.suffix.lower() in MAP_SUFFIXES:
        cached_map(path)
        return CustomScene(path)
    kind = kind_of(path, required=False) if path.suffix.lower() == ".toml" else None
    if kind in ("scenario", ""):
        library = load_library()
        scenario = read_scenario(path, library)
        stage(scenario, library, seed=0)
        return SkirmishScene(scenario)
    for plugin in plugins():
        if plugin.characters and plugin.characters.kind == kind:
            editor: Scene = plugin.characters.edit(path, load_library())
            return editor
    if kind:
        raise FileError(path, f"put this {quoted(kind)} file in a folder under {mods_folder()}")
    raise FileError(path, "this is not a map, a scenario, a character, a save, a replay or a zip")
