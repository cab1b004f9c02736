"""Write maps/tiles/: `python packaging/art/tileset.py`.

Maps refer to tiles by their place in the list, so add new tiles at its end.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations, product
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import broken_world
import ground
import shapes
import standing
from shapes import BACK_EDGES, FRONT_EDGES, HEX, INK, clipped, fill, line, moved, outline, stroke

FOLDER = Path(__file__).parents[2] / "maps" / "tiles"
WALLS = {
    "house": standing.wall("#8a5a4e", "#1a172f", shingled=True),
    "palace": standing.wall("#9993ad", "#1b1c31", shingled=False),
    "timber": standing.wall("#8a5a3a", "#20151f", shingled=True),
}


@dataclass
class Tile:
    kind: str
    variant: str
    body: str
    properties: dict[str, int] = field(default_factory=dict)
    headroom: int = 0

    @property
    def file(self) -> str:
        return "-".join(filter(None, (self.kind, self.variant))) + ".svg"


def varied(kind: str, draw: Callable[[Random], str], count: int, **rules: int) -> Iterator[Tile]:
    for letter in "abcd"[:count]:
        yield Tile(kind, letter, draw(Random(kind + letter)), rules)


def floors() -> Iterator[Tile]:
    yield from varied("cobble", ground.cobble, 4)
    yield from varied("plank", ground.plank, 3)
    yield from varied("marble", ground.marble, 3)
    yield from varied("carpet", ground.carpet, 3)
    yield from varied("garden", ground.garden, 4)
    yield from varied("sand", ground.sand, 3)
    yield from varied("roof", partial(ground.roof, level=0), 2)
    yield from varied("water", ground.water, 4, water=True)
    yield from varied("rubble", ground.rubble, 2, rough=True)
    yield from varied("mud", ground.mud, 2, rough=True)
    yield from varied("undergrowth", ground.undergrowth, 2, rough=True)


def heights() -> Iterator[Tile]:
    for level in (1, 2, 3):
        surfaces = [("steps", "a", ground.steps(level, True))]
        surfaces += [("steps", "b", ground.steps(level, False))]
        for kind, draw in (
            ("terrace", ground.flagstone),
            ("roof", ground.roof),
            ("marble", ground.marble),
            ("plank", ground.plank),
        ):
            surfaces += [(kind, letter, draw(Random(letter), level)) for letter in "ab"]
        for kind, letter, surface in surfaces:
            yield Tile(
                kind, f"{level}{letter}", ground.raised(surface, level), {"elevation": level}
            )


def obstacles() -> Iterator[Tile]:
    def tall(kind: str, variant: str, body: str, **rules: int) -> Tile:
        return Tile(kind, variant, body, rules, standing.HEADROOM)

    house, palace, timber = WALLS.values()
    for kind, body in WALLS.items():
        yield tall(kind, "plain", body, wall=True)
        yield tall(kind, "lantern", body + standing.lantern(64, 94), wall=True, light=True)
    yield tall("house", "windows", house + standing.WINDOWS, wall=True)
    yield tall("house", "skylight", house + standing.SKYLIGHT, wall=True)
    yield tall("house", "flue", house + standing.FLUE, wall=True)
    yield tall("palace", "banner", palace + standing.BANNER, wall=True)
    yield tall("timber", "shelf", timber + standing.SHELF, wall=True)
    for letter in "abc":
        yield tall("hedge", letter, standing.hedge(Random(letter)), wall=True)
    yield tall("pillar", "", standing.pillar(), wall=True)
    yield tall("chimney", "", standing.chimney(), wall=True)
    yield tall("lamp", "", standing.lamp(), cover=True, light=True)
    yield tall("low-wall", "", standing.low_wall(), cover=True)
    yield tall("balustrade", "", standing.balustrade(), cover=True)
    yield tall("counter", "", standing.counter(), cover=True)
    yield tall("stall", "red", standing.stall("#b23a48", "#f0b24a"), cover=True)
    yield tall("stall", "green", standing.stall("#2f7f78", "#d95b4a"), cover=True)
    yield tall("stall", "violet", standing.stall("#6d4c9c", "#9cc46a"), cover=True)
    yield Tile("glow", "", shapes.oval(64, 55, 40, 34, shapes.FLAME, 0.04), {"light": True})


def trimmings() -> Iterator[Tile]:
    """Shadows, drops and eaves for the back edges of a hex. They change no rule."""
    for count in (1, 2, 3):
        for names in combinations(BACK_EDGES, count):
            edges = [BACK_EDGES[name] for name in names]
            variant = "-".join(names)
            shadow = "".join(fill(band(edges, depth), INK, 0.13) for depth in (8, 16, 24, 32))
            yield Tile("shadow", variant, shadow)
            yield Tile("step", variant, drop(edges, 11))
            yield Tile("ledge", variant, drop(edges, 24))
            eaves = "".join(line(moved(edge, -standing.RISE)) for edge in edges)
            body = stroke(eaves, INK, 5) + stroke(eaves, "#7d72a0", 3)
            yield Tile("eaves", variant, body, headroom=standing.HEADROOM + 2)


def borders(walls: dict[str, str]) -> Iterator[Tile]:
    """Walls for the rim of a map, dark on their outer faces so that the eye stays inside."""
    west, _, east = FRONT_EDGES
    for kind, body in walls.items():
        for variant, edges in (("west", [west]), ("east", [east]), ("south", FRONT_EDGES)):
            dark = body + standing.unlit(edges)
            yield Tile(kind, variant, dark, {"wall": True}, standing.HEADROOM)


def of_broken_world() -> Iterator[Tile]:
    for kind, draw in (("ash", broken_world.ash), ("jade", broken_world.jade)):
        yield from varied(kind, draw, 4)
        for level, letter in product((1, 2), "ab"):
            surface = ground.raised(draw(Random(letter), level), level)
            yield Tile(kind, f"{level}{letter}", surface, {"elevation": level})
    yield from varied("embers", broken_world.embers, 2, rough=True, light=True)
    walls = {
        "basalt": standing.wall("#6d4a5c", "#190f1c", shingled=False),
        "gilded": standing.wall("#c2913f", "#10201f", shingled=True),
    }
    solid, lit = {"wall": True}, {"wall": True, "light": True}
    for kind, body in walls.items():
        yield Tile(kind, "plain", body, solid, standing.HEADROOM)
        yield Tile(kind, "lantern", body + standing.lantern(64, 94), lit, standing.HEADROOM)
    yield from borders(walls)
    yield Tile("rib", "north", broken_world.rib(1), solid, standing.HEADROOM)
    yield Tile("rib", "south", broken_world.rib(-1), solid, standing.HEADROOM)
    yield Tile("idol", "", broken_world.idol(), lit, standing.HEADROOM)


def band(edges: list[tuple[shapes.Point, shapes.Point]], depth: int) -> str:
    return outline(*(clipped([*edge, *moved(edge[::-1], depth)], HEX) for edge in edges))


def drop(edges: list[tuple[shapes.Point, shapes.Point]], depth: int) -> str:
    """The side of higher ground, as it shows on the hex below."""
    courses = "".join(line(moved(edge, down)) for edge in edges for down in range(8, depth, 8))
    return (
        fill(band(edges, depth + 10), INK, 0.3)
        + fill(band(edges, depth), "#2f283f")
        + stroke(courses, "#51465f", 1.2)
        + stroke("".join(line(moved(edge, 1)) for edge in edges), "#c9b6a8", 2.5)
    )


def describe(tiles: list[Tile]) -> ElementTree.Element:
    add = ElementTree.SubElement
    width = str(shapes.WIDTH)
    tallest = shapes.HEIGHT + max(tile.headroom for tile in tiles)
    root = ElementTree.Element("tileset", version="1.8", name="city", tilewidth=width)
    root.attrib |= {"tileheight": str(tallest), "tilecount": str(len(tiles)), "columns": "0"}
    add(root, "grid", orientation="orthogonal", width="1", height="1")
    for number, tile in enumerate(tiles):
        entry = add(root, "tile", id=str(number), type=tile.kind)
        if tile.properties:
            properties = add(entry, "properties")
            for name, value in tile.properties.items():
                kind, text = type(value).__name__, str(value).lower()
                add(properties, "property", name=name, type=kind, value=text)
        height = str(shapes.HEIGHT + tile.headroom)
        add(entry, "image", width=width, height=height, source=tile.file)
    ElementTree.indent(root, " ")
    return root


def main() -> None:
    tiles = [*floors(), *heights(), *obstacles(), *trimmings(), *borders(WALLS), *of_broken_world()]
    for tile in tiles:
        (FOLDER / tile.file).write_text(shapes.document(tile.body, tile.headroom), "utf-8")
    tree = ElementTree.ElementTree(describe(tiles))
    tree.write(FOLDER / "city.tsx", encoding="UTF-8", xml_declaration=True)


if __name__ == "__main__":
    main()
