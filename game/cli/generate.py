"""`hexaldry generate`: writes a generated map, with its tiles beside it, for editing in Tiled."""

import secrets
from argparse import Namespace
from pathlib import Path

from game.cli.output import say, say_json
from game.disk.atomic import write_atomically
from game.disk.errors import FileError
from game.disk.folders import MAPS, listing
from game.disk.limits import read_bytes
from game.tiled.generate import THEMES, generate, map_id
from game.tiled.load import load_map
from rules.engine.dice import Dice

_TILES = "tiles"


def run(args: Namespace) -> None:
    path = Path(args.file)
    seed = secrets.randbelow(1_000_000) if args.seed is None else args.seed % 2**64
    theme = args.theme or THEMES[Dice.seeded(seed).below(len(THEMES))]
    if path.suffix.lower() != ".tmx":
        raise FileError(path, "a map's name must end in .tmx")
    files = {path.parent / _TILES / tile.name: read_bytes(tile) for tile in listing(MAPS / _TILES)}
    files[path] = generate(theme, seed)
    for file, data in files.items():
        # Any of them may be the player's own work by now.
        if file.exists() and read_bytes(file) != data:
            raise FileError(file, "a different file is there; choose another name or folder")
    for file, data in files.items():
        if not file.exists():
            write_atomically(file, data)
    title, id = load_map(path).title, map_id(theme, seed)
    if args.json:
        say_json({"file": str(path), "title": title, "theme": theme, "seed": seed, "id": id})
    else:
        say(f"{path}: {title}, theme {theme}, seed {seed}")
