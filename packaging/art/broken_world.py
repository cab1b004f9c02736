"""Tiles for Broken World's city: ash and the bones of gods, jade and gold."""

from random import Random

from ground import GRID, base, scatter
from shapes import FLAME, INK, fill, hexagon, lit, outline, oval, rounded, stroke
from standing import SHADOW, footing

BONE, GOLD = "#e4d9c3", "#d9a441"


def ash(chance: Random, level: int = 0) -> str:
    colour = lit("#4b4350", 0.13 * level)
    drifts = "".join(oval(x, y, 15, 5, lit(colour, 0.04)) for x, y in scatter(chance, 5))
    cracks = "".join(f"M{x - 9} {y}l6-3 4 5 8-2" for x, y in scatter(chance, 3))
    chips = "".join(f"M{x} {y}l5 2" for x, y in scatter(chance, 2))
    return (
        base(colour) + drifts + stroke(cracks, INK, 1.3, 0.35) + stroke(chips, BONE, 2, 0.3) + GRID
    )


def embers(chance: Random) -> str:
    cracks = "".join(f"M{x - 13} {y}l8-6 6 9 11-5" for x, y in scatter(chance, 6))
    return (
        base("#35242f") + stroke(cracks, "#b8402e", 5, 0.4) + stroke(cracks, "#f08a3c", 1.5) + GRID
    )


def jade(chance: Random, level: int = 0) -> str:
    colour = lit("#2f5a58", 0.11 * level + chance.random() * 0.03)
    petals = "M64 66q-9-11 0-24q9 13 0 24q-15-2-19-15q13 1 19 15q6-14 19-15q-4 13-19 15"
    inlay = outline(hexagon(0.8)) + petals * (chance.random() < 0.4)
    return base(colour) + stroke(inlay, GOLD, 1.5, 0.22) + GRID


def rib(leaning: int) -> str:
    """`leaning` is 1 for a rib that curves to the east, and -1 for the west."""

    def x(offset: int) -> int:
        return 64 + leaning * offset

    inner = f"{x(30)} -26Q{x(-6)} 18 {x(14)} 78"
    shape = f"M{x(-30)} 78Q{x(-46)} 6 {inner}Q{x(-8)} 90 {x(-30)} 78Z"
    shade = f"M{x(-2)} 84Q{x(-22)} 16 {inner}Z"
    notches = f"M{x(-29)} 52l{leaning * 12} 3M{x(-24)} 28l{leaning * 10} 4"
    return (
        SHADOW
        + stroke(shape, INK, 4)
        + fill(shape, BONE)
        + fill(shade, "#8f8498", 0.7)
        + stroke(notches, INK, 1.5, 0.4)
    )


def idol() -> str:
    arms = "M64 26L36 10M64 26L92 10M64 32L32 32M64 32L96 32"
    return (
        footing("#5f8f84", 12, 0.72)
        + oval(64, 0, 26, 26, FLAME, 0.2)
        + stroke(arms, INK, 10)
        + stroke(arms, GOLD, 6)
        + rounded("M54 16h20l4 26 14 12H36l14-12Z", INK, 7)
        + rounded("M54 16h20l4 26 14 12H36l14-12Z", GOLD, 3)
        + oval(64, 1, 13, 14, INK)
        + oval(64, 1, 11, 12, lit(GOLD, 0.25))
        + stroke("M57 2h4M67 2h4", INK, 2)
    )
