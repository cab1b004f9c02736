"""Walls and cover: tiles that stand up from their hex."""

from random import Random

from ground import scatter
from shapes import (
    FLAME,
    FRONT_EDGES,
    HEX,
    INK,
    Point,
    box,
    clipped,
    fill,
    hexagon,
    line,
    lit,
    mix,
    moved,
    outline,
    oval,
    rounded,
    shaded,
    stroke,
)

RISE = 28
"""How far the top of a wall is drawn above its hex."""
HEADROOM = RISE + 2
SHADOW = oval(68, 80, 50, 22, INK, 0.45)

WINDOWS = (
    fill("M34 86h60v24H34Z", FLAME, 0.16)
    + rounded("M44 90h14v14H44ZM70 90h14v14H70Z", "#2b1a20", 4)
    + fill("M44 90h14v14H44ZM70 90h14v14H70Z", FLAME)
    + stroke("M51 90v14M44 96h14M77 90v14M70 96h14", "#7a4226", 1.5)
)
BANNER = fill("M52 84h24v25l-12-6-12 6Z", "#a82f45") + oval(64, 93, 4, 4, FLAME)
SHELF = (
    fill("M38 87h52v19H38Z", "#22151b")
    + stroke("M45 103v-8M64 103v-10M83 103v-7", "#5fae8b", 5)
    + stroke("M54 103v-10M74 103v-8", "#d9904a", 5)
)
SKYLIGHT = (
    rounded("M50 14h28v24H50Z", "#12101f", 6)
    + fill("M50 14h28v24H50Z", "#c98a45")
    + stroke("M64 14v24M50 26h28", "#12101f", 2.5)
)
FLUE = (
    fill("M58 44l12 8h22V26l-14-8Z", INK, 0.5)
    + fill("M54 18h24v26H54Z", "#4a3040")
    + fill("M51 8h30v13H51Z", "#6b4a56")
    + fill("M57 11h18v6H57Z", INK)
)


def lantern(x: int, y: int) -> str:
    return (
        "".join(oval(x, y, reach, reach * 0.8, FLAME, 0.13) for reach in (26, 20, 14))
        + rounded(f"M{x - 5} {y - 11}h10v22h-10Z", "#2b1a20", 1)
        + oval(x, y, 9, 9, "#ff9440")
        + oval(x, y, 5, 8, "#ffe9a8")
    )


def sides(colour: str, rise: int, scale: float = 1) -> str:
    """The three faces of a hexagonal block that the player sees, lit from the left."""
    foot = hexagon(scale)
    faces = ""
    for (start, end), shade in zip(((0, 5), (5, 4), (4, 3)), (0.15, 0, 0.4), strict=True):
        edge = [foot[start], foot[end]]
        faces += rounded(outline(edge + moved(edge[::-1], -rise)), shaded(colour, shade), 0.6)
    return faces


def wall(facade: str, top: str, shingled: bool) -> str:
    """Patterns repeat every 32 by 27.5, so that neighbouring walls join into one mass."""
    cap = hexagon(up=RISE)
    courses = "".join(line(moved(edge, -up)) for edge in FRONT_EDGES for up in (9, 18))
    blocks = [
        clipped(box(column * 32 - row % 2 * 16 + 1, row * 13.75 - RISE + 1, 30, 11), cap)
        for row in range(8)
        for column in range(5)
    ]
    eave = [cap[0], cap[5], cap[4], cap[3]]
    return (
        sides(facade, RISE)
        + stroke(courses, INK, 1, 0.22)
        + stroke("M32 84v25M96 84v25", INK, 2.5, 0.4)
        + stroke(line(moved(eave, 4)), INK, 4, 0.35)
        + stroke(line(moved(eave, 2)), lit(facade, 0.3), 2.5)
        # It laps over the walls behind it, or their bright faces would show through the join.
        + stroke(line(cap[:4]), top, 4)
        + rounded(outline(cap), top, 1.2)
        + fill(outline(*blocks), mix(top, "#7f86d0", 0.13 if shingled else 0.08))
        + fill(outline(*blocks[1::7]), mix(top, "#7f86d0", 0.19 if shingled else 0.12))
    )


def unlit(edges: list[tuple[Point, Point]]) -> str:
    """Darkness over the faces of a wall that look out of the map."""
    faces = outline(*([*moved(edge, 1), *moved(edge[::-1], -RISE)] for edge in edges))
    return rounded(faces, "#171428", 2)


def foliage(chance: Random, count: int, up: int) -> str:
    clumps = sorted(scatter(chance, count), key=lambda point: point[1])
    leaves = "".join(
        oval(x, y - up, 13, 11, "#34405a") + oval(x + 1, y - up + 3, 13, 10, "#1a2233")
        for x, y in clumps
    )
    return leaves + "".join(oval(x, y - up, 3, 3, "#b55a9c") for x, y in scatter(chance, 4))


def hedge(chance: Random) -> str:
    twigs = "".join(
        f"M{x} {104 - max(0, abs(x - 64) - 30) * 1.7:.0f}v-9" for x in range(12, 120, 8)
    )
    return (
        sides("#1b2b33", 22)
        + stroke(twigs, "#2d4448", 3)
        + rounded(outline(hexagon(0.9, 22)), "#465674", 12)
        + rounded(outline(hexagon(0.9, 20)), "#141b29", 10)
        + foliage(chance, 30, 22)
    )


def footing(colour: str, rise: int, scale: float) -> str:
    """A low block with its shadow."""
    top = outline(hexagon(scale, rise))
    return (
        fill(outline(clipped(hexagon(scale + 0.12, -8), HEX)), INK, 0.5)
        + sides(shaded(colour, 0.35), rise, scale)
        + fill(top, colour)
        + stroke(top, lit(colour, 0.3), 2)
    )


def pillar() -> str:
    return (
        footing("#8d8aa6", 8, 0.68)
        + oval(70, 58, 31, 17, INK, 0.35)
        + fill("M39-4v58a25 15 0 0 0 50 0V-4Z", "#c4bfd0")
        + fill("M72-4v72q15-4 17-14V-4Z", "#827e9f")
        + stroke("M47 8v54M59 12v54M71 12v54M81 8v54", "#5f5b7e", 2, 0.5)
        + oval(64, 9, 28, 11, "#c9984e")
        + rounded("M32 0h64v8H32Z", "#9a95b0", 2)
        + rounded("M36-22h56l4 22H32Z", "#e2dce2", 2)
    )


def chimney() -> str:
    return (
        SHADOW
        + fill("M32 14h64v62H32Z", "#8c4c44")
        + fill("M80 14h16v62H80Z", INK, 0.3)
        + stroke("M33 38h62M33 51h62M33 64h62M52 38v13M74 51v13M46 64v11M70 26v12", INK, 1.5, 0.35)
        + rounded("M29-12h70v34H29Z", "#b9a199", 3)
        + rounded("M39-5h19v18H39ZM70-5h19v18H70Z", INK, 2)
    )


def lamp() -> str:
    return (
        footing("#77718c", 12, 0.66)
        + oval(65, 47, 14, 8, "#2a2438")
        + stroke("M64 45V8", "#1c1728", 7)
        + lantern(64, 2)
        + fill("M49-6l15-13 15 13Z", "#1c1728")
    )


def low_wall() -> str:
    return (
        SHADOW
        + rounded("M17 34h94v50H17Z", INK, 6)
        + fill("M17 50h94v34H17Z", "#756c88")
        + stroke("M18 67h92M40 52v15M64 68v15M86 52v15M30 68v15M98 68v15", "#3a3350", 2.5)
        + rounded("M14 28h100v22H14Z", INK, 6)
        + rounded("M14 28h100v22H14Z", "#bdb4c4", 1)
        + stroke("M47 29v20M81 29v20", "#756c88", 2)
        + fill("M18 84q4-14 14-8q10-6 14 8Z", "#4e706b")
    )


def balustrade() -> str:
    posts = "".join(f"M{x} 40q8 16 2 26h-4q-6-10 2-26Z" for x in range(34, 100, 15))
    return (
        SHADOW
        + rounded("M14 66h100v12H14Z", "#77738f", 3)
        + rounded(posts, "#b3aec4", 3)
        + rounded("M12 34h12v40H12ZM104 34h12v40h-12Z", "#9a95b0", 2)
        + rounded("M12 28h104v11H12Z", "#d5cfda", 4)
        + oval(18, 23, 7, 7, "#e6e0e6")
        + oval(110, 23, 7, 7, "#e6e0e6")
    )


def counter() -> str:
    panels = "M18 66v12M34 88v14M49 88v16M64 88v16M79 88v16M94 88v14M110 66v12"
    return (
        sides("#452a22", 22)
        + stroke(panels, INK, 2, 0.5)
        + stroke(line(moved([HEX[0], HEX[5], HEX[4], HEX[3]], -5)), "#d9a05b", 2)
        + rounded(outline(hexagon(up=22)), "#b47a44", 1)
        + stroke("M30 4h60M16 24h44M72 26h40M20 48h36M40 70h52", "#8f5a34", 1.5)
        + oval(48, 36, 14, 8, "#6e4228")
        + oval(47, 33, 14, 8, "#e6dcc8")
        + oval(47, 31, 7, 4, "#c2613f")
        + oval(84, 54, 10, 4, "#6e4228")
        + stroke("M82 48V36", "#2f6f58", 12)
        + stroke("M82 34V22", "#2f6f58", 5)
    )


def stall(cloth: str, wares: str) -> str:
    stripes = [f"M{24 + at * 16} 4h16l{at * 2 - 3} 24q-9 12-18 0Z" for at in range(5)]
    return (
        SHADOW
        + rounded("M22 66h84v22H22Z", "#5c3a2a", 2)
        + stroke("M43 68v20M64 68v20M85 68v20", INK, 1.5, 0.35)
        + rounded("M22 38h84v28H22Z", "#a8703f", 3)
        + fill("M22 30h84v14H22Z", INK, 0.5)
        + "".join(oval(x, y, 5, 5, wares) for x in (35, 45, 59, 69, 83, 93) for y in (50, 58))
        + stroke("M23 28v58M105 28v58", "#38221e", 4)
        + fill("".join(stripes[::2]), cloth)
        + fill("".join(stripes[1::2]), "#e3d2b4")
    )
