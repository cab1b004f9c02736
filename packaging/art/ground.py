"""Tiles that can be walked on. They stay calm, so that tokens and overlays stand out."""

from collections.abc import Iterator
from random import Random

from shapes import (
    HEX,
    INK,
    Point,
    box,
    clipped,
    fill,
    hexagon,
    line,
    lit,
    moved,
    outline,
    oval,
    rounded,
    shaded,
    stroke,
)

GRID = stroke(outline(hexagon(0.99)), INK, 2, 0.5)
FACE = hexagon(0.92)


def base(colour: str) -> str:
    return rounded(outline(HEX), colour, 1)


def scatter(chance: Random, count: int) -> Iterator[Point]:
    """Points well inside the hex."""
    for _ in range(count):
        y = chance.randint(16, 94)
        reach = 50 - abs(y - 55) * 2 // 3
        yield 64 + chance.randint(-reach, reach), y


def paving(chance: Random, colour: str, size: tuple[int, int, int], bevel: int) -> str:
    """Rows of pieces in three close tones. `size` is shortest, longest and row height."""
    shortest, longest, row = size
    gap = bevel + 2
    tones: list[list[list[Point]]] = [[], [], []]
    for y in range(1, 109, row):
        x = -chance.randint(0, longest)
        while x < 128:
            length = chance.randint(shortest, longest)
            piece = box(x, y + gap / 2, length - gap, row - gap)
            chance.choice(tones).append(clipped(piece, hexagon(0.96 - bevel / 100)))
            x += length
    pieces = (
        rounded(outline(*tone), lit(colour, 0.025 * index), bevel)
        for index, tone in enumerate(tones)
    )
    return base(shaded(colour, 0.17)) + "".join(pieces)


def cobble(chance: Random) -> str:
    return paving(chance, "#524c68", (18, 32, 18), 8) + GRID


def flagstone(chance: Random, level: int) -> str:
    return paving(chance, lit("#5c566f", 0.1 * level), (34, 56, 27), 3) + GRID


def plank(chance: Random, level: int = 0) -> str:
    colour = lit("#65483c", 0.13 * level)
    grain = "".join(f"M{x - 7} {y}h14" for x, y in scatter(chance, 6))
    return paving(chance, colour, (60, 110, 18), 0) + stroke(grain, INK, 1, 0.16) + GRID


def marble(chance: Random, level: int = 0) -> str:
    colour = lit("#565c7a", 0.11 * level + chance.random() * 0.04)
    veins = "".join(f"M{x - 10} {y - 7}l7 3 4 7 9 3" for x, y in scatter(chance, 4))
    return (
        base(colour)
        + fill(outline(clipped([(70, 0), (100, 0), (50, 110), (20, 110)], FACE)), "#ffffff", 0.03)
        + stroke(veins, lit(colour, 0.12), 1.2)
        + stroke(outline(hexagon(0.84)), lit(colour, 0.1), 1.5)
        + GRID
    )


def carpet(chance: Random) -> str:
    motif = chance.choice(
        [
            "M64 35l18 20-18 20-18-20ZM64 47l7 8-7 8-7-8Z",
            "M64 55q-14-12 0-22q14 10 0 22q14 12 0 22q-14-10 0-22M42 55h10M76 55h10",
        ]
    )
    return base("#66293f") + stroke(outline(hexagon(0.8)) + motif, "#d9a05b", 2, 0.24) + GRID


def tufts(chance: Random, count: int) -> str:
    return "".join(
        f"M{x - 4} {y - 4}l3 6M{x} {y - 6}v8m4-6l-2 6" for x, y in scatter(chance, count)
    )


def garden(chance: Random) -> str:
    patches = "".join(oval(x, y, 12, 7, "#37474e") for x, y in scatter(chance, 6))
    buds = "".join(oval(x, y, 2, 2, "#8f7fb8", 0.7) for x, y in scatter(chance, 2))
    return base("#324048") + patches + stroke(tufts(chance, 8), "#4a6063", 1.6) + buds + GRID


def sand(chance: Random) -> str:
    rakes = "".join(f"M{x - 10} {y}q10-4 20 0" for x, y in scatter(chance, 7))
    grit = "".join(oval(x, y, 1, 1, "#9b806c") for x, y in scatter(chance, 8))
    return base("#735a50") + stroke(rakes, "#664e48", 2) + grit + GRID


def roof(chance: Random, level: int) -> str:
    colour = ["#4d3a4c", "#67444c", "#84554f", "#a06f5a"][level]
    return paving(chance, colour, (15, 17, 27), 6) + GRID


def water(chance: Random) -> str:
    depths = "".join(oval(x, y, 14, 3, "#153655") for x, y in scatter(chance, 5))
    ripples = "".join(f"M{x - 10} {y}q5-4 10 0t10 0" for x, y in scatter(chance, 4))
    return (
        base("#1a4163")
        + depths
        + stroke(ripples, "#4d8fb0", 1.8, 0.6)
        + stroke(outline(HEX), INK, 1.5, 0.25)
    )


def rubble(chance: Random) -> str:
    stones = ""
    for x, y in sorted(scatter(chance, 15), key=lambda point: point[1]):
        size = chance.randint(5, 10)
        top = [(x - size, y), (x - 2, y - size), (x + size, y - size / 2), (x + size / 2, y + 3)]
        stones += rounded(outline(moved(top, 4)), "#252136", 3)
        stones += rounded(outline(top), chance.choice(["#7a7288", "#69617a", "#80625e"]), 1)
    return base("#3c364c") + stones + GRID


def mud(chance: Random) -> str:
    pools = list(scatter(chance, 7))
    return (
        base("#4a3c3b")
        + "".join(oval(x, y + 2, 14, 8, "#5e4c45") for x, y in pools)
        + "".join(oval(x, y, 13, 7, "#2e252c") for x, y in pools)
        + stroke("".join(f"M{x - 5} {y}h7" for x, y in pools), "#6d6484", 1.5)
        + GRID
    )


def undergrowth(chance: Random) -> str:
    ferns = ""
    for x, y in sorted(scatter(chance, 13), key=lambda point: point[1]):
        leaves = "q-13-1-14-12q11 2 14 12q-7-10 0-19q7 9 0 19q3-10 14-12q-1 11-14 12"
        ferns += fill(f"M{x} {y + 7}{leaves}", chance.choice(["#4e706b", "#5f5585", "#41605f"]))
    return base("#232e38") + ferns + GRID


def steps(level: int, across: bool) -> str:
    colour = lit("#5c566f", 0.1 * level)
    treads = ""
    for at in range(0, 128, 22):
        for start, depth, tone in ((0, 8, shaded(colour, 0.4)), (8, 4, lit(colour, 0.25))):
            band = box(at + start, 0, depth, 110) if across else box(0, at + start, 128, depth)
            treads += fill(outline(clipped(band, hexagon(0.97))), tone)
    return base(colour) + treads + GRID


def raised(surface: str, level: int) -> str:
    """A lit edge, a dark side, and one chevron for each level."""
    front = [HEX[0], HEX[5], HEX[4], HEX[3]]
    side = clipped([*front, *moved(front[::-1], -3 - level)], HEX)
    chevrons = "".join(f"M{58 + 14 * at - 7 * (level - 1)} 13l6-5 6 5" for at in range(level))
    return (
        surface
        + fill(outline(side), INK, 0.4)
        + stroke(line(hexagon(0.95)[:4]), "#ffeedd", 2, 0.22)
        + stroke(chevrons, "#ffeedd", 2.5, 0.6)
    )
