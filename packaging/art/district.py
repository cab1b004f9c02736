"""Write the tiles of the district map: `python packaging/art/district.py`.

The map refers to tiles by their place in the list, so add new tiles at its end.
"""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import ground
import shapes
from shapes import FLAME, HEX, INK, box, fill, line, lit, outline, oval, shaded, stroke
from tileset import Tile, describe, varied

FOLDER = Path(__file__).parents[2] / "assets" / "campaigns" / "red-market" / "tiles"
SLATES = ("#5a4a6a", "#6e4a4c", "#474a68", "#74564a")
SHACKS = ("#3f3442", "#4a3a38", "#35344a")
AWNINGS = ("#c8432f", "#a8322b", "#d98a3a")
PLOTS = ((46, 24), (80, 22), (28, 52), (64, 52), (100, 52), (46, 80), (82, 82))


def earth(colour: str) -> str:
    return fill(outline(HEX), colour) + stroke(outline(HEX), INK, 2, 0.55)


def house(x: float, y: float, width: float, depth: float, colour: str, lamp: bool) -> str:
    left, top = x - width / 2, y - depth / 2
    return (
        fill(outline(box(left + 2, top + 3, width, depth + 5)), INK, 0.5)
        + fill(outline(box(left, top + depth, width, 5)), shaded(colour, 0.55))
        + fill(outline(box(left, top, width, depth)), shaded(colour, 0.2))
        + fill(outline(box(left, top, width, depth / 2)), lit(colour, 0.08))
        + (oval(x, top + depth + 3, 7, 5, FLAME, 0.2) if lamp else "")
        + (fill(outline(box(x - 2, top + depth + 1, 4, 3)), FLAME) if lamp else "")
    )


def streets(dice: Random) -> str:
    houses = (
        house(
            x,
            y,
            dice.uniform(20, 27),
            dice.uniform(13, 18),
            dice.choice(SLATES),
            dice.random() < 0.4,
        )
        for x, y in PLOTS
    )
    return earth("#2e2b42") + "".join(houses)


def warren(dice: Random) -> str:
    spots = [(x, y) for y in range(16, 100, 15) for x in range(16, 120, 16)]
    inside = [(x, y) for x, y in spots if abs(x - 64) < 54 - abs(y - 55) * 0.58]
    shacks = (
        house(
            x + dice.uniform(-3, 3),
            y + dice.uniform(-3, 1),
            14,
            9,
            dice.choice(SHACKS),
            dice.random() < 0.1,
        )
        for x, y in inside
    )
    return earth("#1b1826") + "".join(shacks)


def avenue(dice: Random) -> str:
    stones = "".join(
        line([(x, y), (x + 7, y)])
        for x, y in ((dice.uniform(32, 90), dice.uniform(10, 100)) for _ in range(22))
    )
    x, y = dice.choice(PLOTS)
    return (
        earth("#6b5d5c")
        + stroke(stones, "#87766c", 3)
        + oval(x, y, 13, 11, FLAME, 0.22)
        + oval(x, y, 3, 3, FLAME)
    )


def bridge(dice: Random) -> str:
    deck = outline(box(14, 33, 100, 44))
    rails = line([(14, 33), (114, 33)]) + line([(14, 77), (114, 77)])
    return ground.water(dice) + fill(deck, "#6b5d5c") + stroke(rails, "#b5a392", 4)


def bazaar(dice: Random) -> str:
    stalls = (house(x, y, 22, 14, dice.choice(AWNINGS), True) for x, y in PLOTS)
    return earth("#4a2f38") + "".join(stalls)


def palace(dice: Random) -> str:
    wings = "".join(house(x, y, 28, 20, "#b9b3cc", dice.random() < 0.6) for x, y in PLOTS)
    return (
        earth("#14131f") + wings + oval(64, 50, 17, 16, "#8f89a8") + oval(62, 47, 14, 13, "#e6e1f2")
    )


def tiles() -> Iterator[Tile]:
    yield from varied("streets", streets, 4)
    yield from varied("warren", warren, 2, rough=True)
    yield from varied("avenue", avenue, 2)
    yield from varied("canal", ground.water, 2, water=True)
    yield from varied("bridge", bridge, 1)
    yield from varied("bazaar", bazaar, 2)
    yield from varied("park", ground.garden, 2)
    yield from varied("palace", palace, 1)


def main() -> None:
    every = list(tiles())
    for tile in every:
        (FOLDER / tile.file).write_text(shapes.document(tile.body, 0), "utf-8")
    root = describe(every)
    root.set("name", "district")
    ElementTree.ElementTree(root).write(FOLDER / "district.tsx", "UTF-8", xml_declaration=True)


if __name__ == "__main__":
    main()
