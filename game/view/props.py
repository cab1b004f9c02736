"""The picture of whatever lies on the ground."""

from functools import lru_cache

from pygame import Surface

from game.disk.folders import ASSETS
from game.view import shapes
from game.view.miniatures import outfits
from game.view.shapes import INK, fill
from game.widgets import images

_PAINTED = frozenset(path.stem for path in (ASSETS / "art" / "props").glob("*.svg"))
_SLANT = -32  # degrees


def picture(kind: str, pixels: int) -> Surface:
    """A weapon with no picture of its own is drawn as it is held, and anything else as a sack."""
    if kind not in _PAINTED and ":" not in kind:  # a colon marks a mod's own
        if kind in outfits.shapes():
            return _weapon(kind, pixels)
        kind = "item"
    return images.picture(f"props/{kind}", (pixels, pixels))


@lru_cache(maxsize=32)
def _weapon(kind: str, pixels: int) -> Surface:
    held = outfits.shape(kind)
    scale = min(1.1, 66 / held.length)
    placed = f"rotate({_SLANT}) scale({scale:.2f}) translate({-held.length * 0.36:.0f} 0)"
    body = (
        f'<ellipse cy="14" rx="32" ry="6" {fill(INK + "60")}/>'
        f'<g transform="{placed}" stroke="{INK}" stroke-width="2.4">{held.svg}</g>'
    )
    return shapes.from_svg(body, pixels)
