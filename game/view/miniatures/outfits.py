"""What a miniature wears and holds."""

import tomllib
from collections import Counter
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec import Struct, convert, structs

from game.view.miniatures.poses import FOLDER
from game.widgets import images
from game.widgets.theme import Colour, mix
from rules.engine.display import Token
from rules.engine.looks import Build, Extra, Look

_SKIN = "#e0b48c"
_OUTLINE_BRIGHTNESS = 150  # a pixel whose channels add up to less is a face's outline


class Shape(Struct, frozen=True, forbid_unknown_fields=True):
    """Something held, drawn along the x axis from a hand at (0, 0)."""

    svg: str
    length: int
    grip: str = "blade"
    """Names the pose that holds it, and the move that strikes with it."""


class Outfit(NamedTuple):
    face: str
    coat: Colour
    trim: Colour
    skin: Colour
    build: Build
    extras: tuple[Extra, ...]
    weapon: str
    shield: bool
    held: str = ""
    back: str = ""
    """These two are a mod's own pictures."""


@cache
def shapes() -> dict[str, Shape]:
    return convert(tomllib.loads((FOLDER / "gear.toml").read_text("utf-8")), dict[str, Shape])


@cache
def stock_looks() -> dict[str, Look]:
    return convert(tomllib.loads((FOLDER / "looks.toml").read_text("utf-8")), dict[str, Look])


def shape(name: str) -> Shape:
    """What has no shape of its own is drawn as a bundle."""
    return shapes().get(name) or shapes()["item"]


def grip_of(token: Token) -> str:
    return shape(token.weapon).grip if token.weapon else ""


def outfit_of(token: Token) -> Outfit:
    return _outfit(token.face, token.look, token.weapon, token.shield)


@lru_cache(maxsize=128)
def _outfit(face: str, own: Look, weapon: str, shield: bool) -> Outfit:
    given = {key: value for key, value in structs.asdict(own).items() if value not in ("", None)}
    look = structs.replace(stock_looks().get(face) or _look_from(face), **given)
    build, extras = look.build or Build.AVERAGE, look.extras or ()
    skin, held = look.skin or _SKIN, look.held if weapon == look.weapon else ""
    return Outfit(face, look.coat, look.trim, skin, build, extras, weapon, shield, held, look.back)


def _look_from(face: str) -> Look:
    """Clothes in the face's two commonest colours."""
    picture = images.picture(f"faces/{face}", (24, 24))
    pixels = (picture.get_at((x, y)) for x in range(picture.width) for y in range(picture.height))
    counts = Counter(
        f"#{r:02x}{g:02x}{b:02x}"
        for r, g, b, alpha in map(tuple, pixels)
        if alpha == 255 and r + g + b > _OUTLINE_BRIGHTNESS
    )
    first, second, *_ = [colour for colour, _ in counts.most_common(2)] + ["#8a84a8"] * 2
    return Look(coat=mix(first, "#2a2440", 0.35)[:7], trim=second)
