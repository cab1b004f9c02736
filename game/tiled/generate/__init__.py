"""Maps made from a theme and a seed. They are ordinary Tiled maps, in the stock tiles.

A theme draws a `Plan`; `finishing` places the fight in it, and rejects it if it would play badly;
`tmx` paints it. A map's id, such as "generated-quay-7", is all that a save needs to draw it again.
"""

import re
from pathlib import Path

from game.disk.folders import MAPS

THEMES = ("alley", "quay", "rooftops", "tavern", "garden", "vault", "market", "ruin", "shrine")
BROKEN_WORLD_THEMES = ("ruin", "shrine")
"""These two are of Broken World's city, though either ruleset can be played on any."""

_ID = re.compile(rf"generated-({'|'.join(THEMES)})-(\d{{1,20}})")


def map_id(theme: str, seed: int) -> str:
    """The name by which a scenario, a command or a save asks for that map."""
    return f"generated-{theme}-{seed % 2**64}"


def path_of(id: str) -> Path | None:
    """Where a generated map seems to be: among the stock maps. None for any other id."""
    return MAPS / f"{id}.tmx" if _ID.fullmatch(id) else None


def contents(path: Path) -> bytes | None:
    """What there would be at a path from `path_of`. No such file is ever written."""
    found = _ID.fullmatch(path.stem) if path.parent == MAPS else None
    return generate(found[1], int(found[2])) if found else None


def generate(theme: str, seed: int) -> bytes:
    """The map's .tmx file. It expects the stock tileset at tiles/city.tsx."""
    from game.tiled.generate import finishing, tmx  # most commands never need them

    return tmx.write(finishing.playable_plan(theme, seed))
