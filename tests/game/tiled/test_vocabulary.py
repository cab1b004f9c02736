import pytest

from rules.board.terrain import Terrain
from tests.game.tiled import drawing as d


def marked(folder, *things, ground=None, **values):
    return d.load(folder, d.tmx(ground or d.field(), d.objects(*things), **values))


def test_stacked_tiles_and_layer_properties_combine(tmp_path):
    site = d.load(
        tmp_path,
        d.tmx(
            d.layer([[d.HIGH, d.ROUGH, d.OPEN]]),
            d.layer([[d.COVER, d.WATER, 0]], d.properties(elevation=1, rough="false")),
        ),
    )
    assert d.terrain(site) == {
        (0, 0): Terrain(cover=True, elevation=2),
        (1, 0): Terrain(rough=True, water=True, elevation=1),
        (2, 0): Terrain(),
    }
    assert site.lights == (site.layout.hex_of(0, 0),)


@pytest.mark.parametrize(
    "tile",
    [
        f'<tile id="0">{d.properties(**{" WALL ": " Yes", "Elevation": "“-1.0”"})}</tile>',
        f'<tile id="0" type="Wall">{d.properties(elevation=-1, source="x", width="y")}</tile>',
        '<tile id="0"><properties><property name="ground" type="class" propertytype="Ground">'
        f"{d.properties(wall=1, elevation=-1)}</property></properties></tile>",
    ],
)
def test_ways_to_say_the_same_thing(tmp_path, tile):
    site = d.load(tmp_path, d.tmx(d.field(1, 1), tilesets=d.tileset(tile)))
    assert d.terrain(site) == {(0, 0): Terrain(wall=True, elevation=-1)}


@pytest.mark.parametrize(
    ("values", "notice"),
    [
        ({"wal": "true"}, 'unknown property "wal"; did you mean "wall"?'),
        ({"height": 1}, 'unknown property "height"; did you mean "elevation"?'),
        ({"wall": "maybe"}, '"wall" is ignored: it must be true or false, not "maybe".'),
        ({"wall": 1, "Wall": 0}, '"wall" is ignored: it must be true or false, not "1 and 0".'),
    ],
)
def test_a_doubtful_property_gets_a_notice(tmp_path, values, notice):
    tilesets = d.tileset(f'<tile id="0">{d.properties(**values)}</tile>')
    site = d.load(tmp_path, d.tmx(d.field(), tilesets=tilesets))
    assert site.notices[2:] == (f'Tile 0 of "set": {notice}',)
    assert set(site.board.cells.values()) == {Terrain()}


def test_title_and_description(tmp_path):
    about = (
        '<property name="Description">Wet.\nDark.</property><property name="title" value=" Quay"/>'
    )
    site = d.load(tmp_path, d.tmx(f"<properties>{about}</properties>", d.field()))
    assert (site.title, site.description) == ("Quay", "Wet.\nDark.")
    assert d.load(tmp_path, d.tmx(d.field()), "Old Yard.tmx").title == "Old Yard"


def test_starts_and_props(tmp_path):
    site = marked(
        tmp_path,
        d.thing(d.properties(side=1, facing="South East"), type="start", **d.centre(1, 1)),
        d.thing(
            d.properties(Side="2.0") + "<ellipse/>", class_="Start", x=92, y=50, width=40, height=40
        ),
        d.thing(d.properties(kind="Oil Lamp"), type="prop", **d.centre(3, 0)),
        ground=d.field(gid=d.ROUGH),
    )
    starts = [(site.layout.cell_of(s.at), s.side, s.facing) for s in site.board.starts]
    assert starts == [((1, 1), 0, 3), ((4, 2), 1, None)]
    assert [(p.kind, site.layout.cell_of(p.at)) for p in site.board.props] == [("oil-lamp", (3, 0))]
    assert site.notices == ()


@pytest.mark.parametrize(
    ("shape", "values", "cells"),
    [
        ("<point/>", {"x": 45, "y": 60}, {(1, 1)}),
        ("", {"x": 0, "y": 0, "width": 70, "height": 30}, {(0, 0), (1, 0), (2, 0)}),
        ("<ellipse/>", {"x": 10, "y": 10, "width": 60, "height": 36}, {(1, 0)}),
        ("", {"x": 20, "y": 0, "width": 80, "height": 8, "rotation": 90}, {(0, 0), (0, 1), (0, 2)}),
        ('<polygon points="0,0 80,0 0,50"/>', {"x": 10, "y": 10}, {(0, 0), (0, 1), (1, 0), (2, 0)}),
    ],
)
def test_a_zone_holds_the_hexes_whose_centres_are_inside(tmp_path, shape, values, cells):
    site = marked(tmp_path, d.thing(shape, type="zone", name="Way Out", **values))
    assert {site.layout.cell_of(at) for at in site.board.zones["way-out"]} == cells


@pytest.mark.parametrize(
    ("values", "notice"),
    [
        ({"type": "strat"}, 'unknown class "strat"; did you mean "start"?'),
        ({"type": "start", "x": -90}, "it is not on a tile"),
        ({"type": "start", **d.centre(1, 0)}, "no one can stand in a wall"),
        ({"type": "start", "visible": 0}, "it is hidden"),
        ({"type": "prop"}, 'a prop needs the property "kind"'),
        ({"type": "zone"}, "a zone needs a name"),
        ({"name": "start"}, "it does nothing until its class is"),
    ],
)
def test_a_marker_that_cannot_be_used_gets_a_notice(tmp_path, values, notice):
    site = marked(tmp_path, d.thing(**d.centre(0, 0) | values), ground=d.layer([[d.OPEN, d.WALL]]))
    assert notice in site.notices[-1]
    assert site.notices[-1].startswith("Object ")
    assert (site.board.props, site.board.zones) == ((), {})


def test_a_foreign_map_plays_as_open_ground_and_says_so(tmp_path):
    site = d.load(tmp_path, d.tmx(d.field()))
    assert sorted(start.side for start in site.board.starts) == [0] * 6 + [1] * 6
    assert "open ground" in site.notices[0]
    assert "picked for side 1 and side 2" in site.notices[1]


@pytest.mark.parametrize(("rows", "hexes"), [([[1, 0, 1, 0, 1, 0, 1]], 4), ([[0]], 0)])
def test_a_map_with_no_room_still_loads(tmp_path, rows, hexes):
    site = d.load(tmp_path, d.tmx(d.layer(rows)))
    assert (site.hexes, site.board.starts) == (hexes, ())
    assert "no room for a fight" in site.notices[-1]
