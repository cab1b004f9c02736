"""Maps that are odd or incomplete, and that Tiled opens all the same."""

import base64
import io

import pygame
import pytest

from game.tiled.load import check_images
from game.view.map_picture import MapPicture
from tests.game.tiled import drawing as d


def colour_at(loaded, col, row):
    picture = MapPicture(loaded)
    centre = pygame.Vector2(loaded.layout.centre(loaded.layout.hex_of(col, row)))
    return picture.render(1).get_at(centre - picture.bounds.topleft)


def one_picture(image):
    return f'<tileset firstgid="1" name="own"><tile id="0">{image}</tile></tileset>'


def test_a_deleted_tile_is_a_plain_hex_and_its_cell_is_named(tmp_path):
    rows = [[d.WALL] + [d.OPEN] * 5] * 4 + [[d.OPEN, d.OPEN, 99, d.OPEN, d.OPEN, d.OPEN]]
    loaded = d.load(tmp_path, d.tmx(d.layer(rows), d.objects(d.thing(gid=98))))
    assert loaded.hexes == 30 and d.terrain(loaded)[2, 4].walkable
    assert any("tile number 99, first used at 2, 4" in line for line in loaded.notices)
    assert any("Object 7" in line for line in loaded.notices)
    assert colour_at(loaded, 2, 4).a == 255 and check_images(loaded) == ()


@pytest.mark.parametrize("gid", [d.OPEN, 50])
def test_a_missing_tileset_or_template_gets_a_notice(tmp_path, gid):
    tilesets = d.tileset() + '<tileset firstgid="50" source="scratch.tsx"/>'
    parts = d.field(gid=gid), d.objects(d.thing(template="gone.tx"))
    loaded = d.load(tmp_path, d.tmx(*parts, tilesets=tilesets))
    assert loaded.hexes == 30
    assert all(name in "".join(loaded.notices) for name in ("scratch.tsx", "gone.tx"))


@pytest.mark.parametrize(("length", "side", "pitch"), [(33, 17, 25), (32, 17, 24), (32, -2, 15)])
def test_lanes_are_as_far_apart_as_in_tiled(tmp_path, length, side, pitch):
    text = d.tmx(d.field(), staggeraxis="x", tilewidth=length, hexsidelength=side)
    layout = d.load(tmp_path, text).layout
    first, fifth = (layout.hex_of(col, 0) for col in (0, 4))
    assert layout.centre(fifth)[0] - layout.centre(first)[0] == 4 * pitch
    assert layout.hex_under(*layout.centre(fifth)) == fifth


def test_an_embedded_picture_is_drawn(tmp_path):
    green, file = pygame.Surface((32, 28)), io.BytesIO()
    green.fill((0, 200, 0))
    pygame.image.save(green, file, ".png")
    data = f'<data encoding="base64">\n {base64.b64encode(file.getvalue()).decode()}\n</data>'
    tilesets = one_picture(f'<image format="png">{data}</image>')
    loaded = d.load(tmp_path, d.tmx(d.field(gid=1), tilesets=tilesets))
    assert colour_at(loaded, 1, 1) == (0, 200, 0, 255) and check_images(loaded) == ()


def test_an_svg_in_real_units_is_drawn_at_ninety_to_the_inch(tmp_path):
    (tmp_path / "a.svg").write_text('<svg width="2in" height="20mm"><path d="M0 0h9v9z"/></svg>')
    loaded = d.load(
        tmp_path, d.tmx(d.field(gid=1), tilesets=one_picture('<image source="a.svg"/>'))
    )
    assert loaded.images[0].size == (180, 71)


def test_a_capsule_is_between_an_ellipse_and_a_box(tmp_path):
    def zone(shape):
        area = d.thing(shape, type="zone", name="goal", x=10, y=10, width=420, height=200)
        return set(d.load(tmp_path, d.tmx(d.field(20, 9), d.objects(area))).board.zones["goal"])

    assert zone("<ellipse/>") < zone("<capsule/>") < zone("")


def test_an_objects_opacity_adds_to_its_layers(tmp_path):
    things = d.objects(d.thing(gid=1, opacity=0), d.thing(gid=1, opacity=0.5), opacity=0.8)
    loaded = d.load(tmp_path, d.tmx(d.field(), things))
    assert [decal.tint[3] for decal in loaded.scenery[1:]] == [0, 102]
