import pygame
import pytest
from pygame import Color, FRect, Vector2

from game.disk.folders import MAPS
from game.tiled.load import load_map
from game.view.map_picture import MapPicture
from rules.board.hexes import disc, neighbours
from rules.board.terrain import Board, Terrain
from tests.game.tiled import drawing as d

AREA = FRect(0, 0, 100, 100)


def picture(folder, *parts, **values):
    return MapPicture(d.load(folder, d.tmx(*parts, **values)))


def red_mark(surface):
    return pygame.mask.from_threshold(surface, "red", (60, 60, 60, 255)).centroid()


@pytest.mark.parametrize(
    ("flags", "mark"),
    [
        (0, (12, 6)),
        (1 << 31, (20, 6)),
        (1 << 30, (12, 22)),
        (1 << 29, (21, 6.5)),
        (1 << 28, (25, 14.5)),
        (1 << 31 | 1 << 28, (21, 21.5)),
    ],
)
def test_a_tile_is_flipped_and_then_turned_by_sixths(tmp_path, flags, mark):
    drawn = picture(tmp_path, d.layer([[d.OPEN | flags]])).render(4, AREA)
    assert (Vector2(red_mark(drawn)) / 4).distance_to(mark) < 1


def test_a_tile_object_turns_about_its_bottom_left_corner(tmp_path):
    thing = d.thing(gid=d.OPEN, x=10, y=10, width=64, height=56, rotation=90)
    drawn = picture(tmp_path, d.objects(thing)).render(1, AREA)
    assert Vector2(red_mark(drawn)).distance_to((10 + 44, 10 + 24)) < 1.5


def test_groups_pass_on_offset_tint_and_opacity(tmp_path):
    inner = d.layer([[d.HIGH]], opacity=0.5, offsetx=20)
    group = f'<group tintcolor="#00ff00" opacity="0.5" offsetx="30">{inner}</group>'
    drawn = picture(tmp_path, d.layer([[d.WATER]]), group).render(1, AREA)
    assert (drawn.get_at((16, 14)), drawn.get_at((66, 14))) == (Color("#2040c0"), (0, 240, 0, 64))


def test_layers_keep_their_order_and_an_image_layer_repeats(tmp_path):
    image = '<imagelayer repeaty="1"><image source="sheet.png" trans="ff0000"/></imagelayer>'
    drawn = picture(tmp_path, d.field(1, 2, d.WATER), image, d.layer([[d.HIGH]])).render(1, AREA)
    colours = [drawn.get_at(at) for at in ((16, 14), (16, 42), (12, 34))]
    assert colours == [Color("#f0f0f0"), Color("#808080"), Color("#2040c0")]


def test_pixel_art_is_enlarged_without_blur(tmp_path):
    drawn = picture(tmp_path, d.field(2, 2)).render(3.3)
    colours = {tuple(drawn.get_at((x, y))) for x in range(100) for y in range(100)}
    assert {colour for colour in colours if colour[3]} == {(128, 128, 128, 255), (255, 0, 0, 255)}


@pytest.mark.parametrize("scale", [0.21, 0.5, 0.77, 1, 1.63])
@pytest.mark.parametrize("pointy", [False, True])
def test_nothing_shows_between_hexes(scale, pointy):
    plain = MapPicture.plain(Board(dict.fromkeys(disc(3), Terrain()), pointy=pointy))
    area = FRect(0, 0, 350, 350).move_to(center=plain.layout.centre(0))
    assert pygame.surfarray.array_alpha(plain.render(scale, area)).min() >= 254


def test_a_plain_board_shows_each_terrain_differently():
    kinds = [Terrain(**{name: 1}) for name in ("wall", "cover", "rough", "water", "elevation")]
    looks = {
        pygame.image.tobytes(MapPicture.plain(Board({0: kind})).render(0.2), "RGBA")
        for kind in (Terrain(), *kinds, Terrain(elevation=9))
    }
    assert len(looks) == 7
    assert MapPicture.plain(Board(dict.fromkeys(neighbours(0), kinds[0]))).bounds.width == 320


def test_an_area_is_the_same_as_that_part_of_the_whole():
    starter = MapPicture(load_map(MAPS / "starter.tmx"))
    whole = starter.render(0.5, FRect(0, 0, 800, 600))
    part = starter.render(0.5, FRect(200, 100, 300, 300))
    expected = whole.subsurface(100, 50, 150, 150)
    assert pygame.image.tobytes(part, "RGBA") == pygame.image.tobytes(expected, "RGBA")


def test_far_zoomed_in_only_what_shows_is_scaled(tmp_path):
    flipped = picture(tmp_path, d.layer([[d.OPEN | 1 << 31]]))
    drawn = flipped.render(100, FRect(16, 4, 2, 2))
    assert [drawn.get_at((x, 100)) for x in (95, 105)] == [Color("#808080"), Color("red")]
    with pytest.raises(ValueError, match="cannot draw"):
        flipped.render(1000)


def test_a_missing_picture_leaves_plain_colours(tmp_path):
    (tmp_path / "map.tmx").write_text(d.tmx(d.layer([[d.OPEN, d.WALL]])))
    drawn = MapPicture(load_map(tmp_path / "map.tmx")).render(1, AREA)
    ground, wall = drawn.get_at((16, 14)), drawn.get_at((40, 28))
    assert ground.a == wall.a == 255
    assert ground != wall
