"""SVG shapes and the geometry of one flat-topped hex."""

from collections.abc import Iterable, Sequence

Point = tuple[float, float]

WIDTH, HEIGHT = 128, 110
CENTRE = (64, 55)
HEX: list[Point] = [(0, 55), (32, 0), (96, 0), (128, 55), (96, 110), (32, 110)]
BACK_EDGES = {"nw": (HEX[0], HEX[1]), "n": (HEX[1], HEX[2]), "ne": (HEX[2], HEX[3])}
FRONT_EDGES = [(HEX[0], HEX[5]), (HEX[5], HEX[4]), (HEX[4], HEX[3])]
INK = "#0d0b1a"
FLAME = "#ffc861"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def lit(colour: str, share: float) -> str:
    return mix(colour, "#ffeedd", share)


def shaded(colour: str, share: float) -> str:
    return mix(colour, INK, share)


def hexagon(scale: float = 1, up: float = 0) -> list[Point]:
    cx, cy = CENTRE
    return [(cx + (x - cx) * scale, cy + (y - cy) * scale - up) for x, y in HEX]


def moved(points: Iterable[Point], down: float) -> list[Point]:
    return [(x, y + down) for x, y in points]


def box(x: float, y: float, width: float, height: float) -> list[Point]:
    return [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]


def clipped(points: Sequence[Point], window: Sequence[Point]) -> list[Point]:
    """The part of a polygon inside a convex, clockwise window. The game's SVG has no clips."""
    kept = list(points)
    for (ax, ay), (bx, by) in zip(window, [*window[1:], window[0]], strict=True):
        depths = [(bx - ax) * (y - ay) - (by - ay) * (x - ax) for x, y in kept]
        cut = []
        for index, (x, y) in enumerate(kept):
            (px, py), before, here = kept[index - 1], depths[index - 1], depths[index]
            if (before < 0) != (here < 0):
                share = before / (before - here)
                cut.append((px + (x - px) * share, py + (y - py) * share))
            if here >= 0:
                cut.append((x, y))
        kept = cut
    return kept


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in points)


def outline(*polygons: Sequence[Point]) -> str:
    return "".join(line(points) + "Z" for points in polygons if points)


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}"{_opacity(opacity)}/>\n' if path else ""


def stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    paint = f'fill="none" stroke="{colour}" stroke-width="{width}"{_opacity(opacity)}'
    return f'<path d="{path}" {paint}/>\n'


def rounded(path: str, colour: str, width: float) -> str:
    """A filled shape, grown by a stroke of its own colour."""
    paint = f'fill="{colour}" stroke="{colour}" stroke-width="{width}"'
    return f'<path d="{path}" {paint}/>\n' if path else ""


def oval(x: float, y: float, rx: float, ry: float, colour: str, opacity: float = 1) -> str:
    place = f'cx="{x:.0f}" cy="{y:.0f}" rx="{rx:.0f}" ry="{ry:.0f}"'
    return f'<ellipse {place} fill="{colour}"{_opacity(opacity)}/>\n'


def document(body: str, headroom: int) -> str:
    """The hex fills the bottom of the picture; whatever stands up uses the headroom."""
    height = HEIGHT + headroom
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" '
        f'viewBox="0 0 {WIDTH} {height}">\n<g transform="translate(0 {headroom})" '
        f'stroke-linejoin="round" stroke-linecap="round">\n{body}</g>\n</svg>\n'
    )


def _opacity(opacity: float) -> str:
    return "" if opacity == 1 else f' opacity="{opacity}"'
