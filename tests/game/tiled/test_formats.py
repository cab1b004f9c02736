"""However Tiled saves a map, it is the same map."""

import base64
import gzip
import json
import struct
import subprocess
import sys
import zlib

import pytest
import zstandard
from PIL import Image

from game.disk.folders import MAPS
from game.tiled.load import check_images, load_map
from rules.board.hexes import MAX_COORDINATE, axial
from rules.board.terrain import Terrain
from tests.game.tiled import drawing as d

ROWS = [[d.OPEN, d.WALL, 0], [d.WATER | 1 << 31, d.ROUGH | 1 << 28, d.HIGH | 1 << 29]]
GIDS = [gid for row in ROWS for gid in row]
EXPECTED = {
    (0, 0): Terrain(),
    (1, 0): Terrain(wall=True),
    (0, 1): Terrain(water=True),
    (1, 1): Terrain(rough=True),
    (2, 1): Terrain(elevation=2),
}
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstandard.compress}


def packed(compression):
    return base64.b64encode(PACKERS[compression](struct.pack("<6I", *GIDS))).decode()


def tmj(*layers):
    header = {"type": "map", "orientation": "hexagonal", "staggeraxis": "x", "hexsidelength": 16}
    sizes = {"tilewidth": 32, "tileheight": 28}
    tilesets = [{"firstgid": 1, "source": "set.tsx"}]
    return json.dumps(header | sizes | {"layers": layers, "tilesets": tilesets})


@pytest.mark.parametrize(
    "data",
    [None, "<data>" + "".join(f'<tile gid="{g}"/>' if g else "<tile/>" for g in GIDS) + "</data>"]
    + [f'<data encoding="base64" compression="{c}">\n {packed(c)}\n</data>' for c in PACKERS],
    ids=["csv", "xml", *PACKERS],
)
def test_every_encoding(tmp_path, data):
    site = d.load(tmp_path, d.tmx(d.layer(ROWS, data=data)))
    assert (d.terrain(site), site.hexes) == (EXPECTED, 5)


@pytest.mark.parametrize(
    "data",
    [
        {"data": GIDS},
        {"data": GIDS, "type": " TileLayer "},
        {"data": packed("zstd"), "encoding": "base64", "compression": "zstd"},
        {"chunks": [{"x": 0, "y": 0, "width": 3, "height": 2, "data": GIDS}]},
    ],
)
def test_json_maps(tmp_path, data):
    (tmp_path / "set.tsx").write_text(d.tileset())
    text = tmj({"type": "tilelayer", "width": 3, "height": 2} | data)
    assert d.terrain(d.load(tmp_path, text, "map.tmj")) == EXPECTED


def test_json_tilesets_groups_objects_and_class_properties(tmp_path):
    ground = {"name": "ground", "type": "class", "value": {"deep": {"rough": True}}}
    tile = {"id": 3, "image": "../one.png", "properties": [ground]}
    (tmp_path / "tilé sets").mkdir()
    (tmp_path / "tilé sets/set.tsj").write_text(json.dumps({"tiles": [tile]}))
    square = [{"x": x, "y": y} for x, y in ((0, 0), (50, 0), (50, 40), (0, 40))]
    zone = {"id": 1, "class": "zone", "name": "Exit", "x": 0, "y": 0, "polygon": square}
    layers = [
        {"type": "tilelayer", "width": 3, "height": 1, "data": [4, 4, 4]},
        {"type": "objectgroup", "objects": [zone]},
    ]
    text = tmj({"type": "group", "layers": layers}).replace("set.tsx", "tilé sets/set.tsj")
    site = d.load(tmp_path, text, "map.json")
    assert set(site.board.cells.values()) == {Terrain(rough=True)}
    assert [site.layout.cell_of(at) for at in site.board.zones["exit"]] == [(0, 0), (1, 0)]
    assert site.images[0].path.resolve() == tmp_path / "one.png"


@pytest.mark.parametrize(("x", "y"), [(-16, -32), (500_001, -700_003)])
@pytest.mark.parametrize("axis", "xy")
def test_an_infinite_map_is_shifted_to_fit(tmp_path, x, y, axis):
    chunk = f'<chunk x="{x}" y="{y}" width="3" height="2">{",".join(map(str, GIDS))}</chunk>'
    layer = d.layer(ROWS, data=f'<data encoding="csv">{chunk}</data>')
    site = d.load(tmp_path, d.tmx(layer, infinite=1, staggeraxis=axis))
    assert d.terrain(site) == {(x + col, y + row): kind for (col, row), kind in EXPECTED.items()}
    assert all(abs(n) < MAX_COORDINATE for at in site.board.cells for n in axial(at))


def test_hidden_layers_and_groups_are_left_out(tmp_path):
    hidden = f'<group visible="0"><group>{d.field(4, 4, d.WALL)}</group></group>'
    site = d.load(tmp_path, d.tmx(d.field(2, 2), d.field(3, 3, visible=0), hidden))
    assert list(site.board.cells.values()) == [Terrain()] * 4


def test_a_group_moves_its_tiles_and_its_markers_together(tmp_path):
    prop = d.thing(type="prop", name="crate", **d.centre(3, 2))
    group = f'<group offsetx="100.5" offsety="-60">{d.field()}{d.objects(prop)}</group>'
    site = d.load(tmp_path, d.tmx(group))
    assert site.layout.cell_of(site.board.props[0].at) == (3, 2)
    assert site.layout.centre(site.layout.hex_of(0, 0)) == (116.5, -46)


def test_a_template_gives_defaults_and_numbers_tiles_its_own_way(tmp_path):
    (tmp_path / "set.tsx").write_text(d.tileset('<tile id="2" class="start"/>'))
    base = d.thing(d.properties(side=2, facing=4), gid=12, name="Guard")
    (tmp_path / "a.tx").write_text(
        f'<template><tileset firstgid="10" source="set.tsx"/>{base}</template>'
    )
    # A tile object is placed by its bottom left corner.
    copy = d.thing(d.properties(facing=6), template="a.tx", x=48, y=56)
    site = d.load(tmp_path, d.tmx(d.field(), d.objects(copy)))
    start = site.board.starts[0]
    assert site.layout.cell_of(start.at) == (2, 1)
    assert (start.side, start.facing, start.name) == (1, 6, "guard")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_map_saved_again_by_notepad(tmp_path, encoding):
    text = d.tmx(d.properties(title="Café"), d.layer(ROWS))
    (tmp_path / "map.tmx").write_text(text, encoding=encoding, newline="\r\n")
    site = load_map(tmp_path / "map.tmx")
    assert (site.title, d.terrain(site)) == ("Café", EXPECTED)


def test_a_map_with_a_bad_picture_still_loads(tmp_path):
    site = d.load(tmp_path, d.tmx(d.field()))
    assert check_images(site) == ()
    sheet = tmp_path / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:60])
    assert [fault.cause for fault in check_images(load_map(site.path))] == [
        "the picture is damaged"
    ]
    sheet.unlink()
    assert [str(fault) for fault in check_images(load_map(site.path))] == [
        f"{sheet}: there is no such file"
    ]


@pytest.mark.parametrize("suffix", ["png", "jpg", "bmp", "tga", "gif", "webp"])
def test_pictures_are_measured_from_their_headers(tmp_path, suffix):
    Image.new("RGB", (37, 21)).save(tmp_path / f"a.{suffix}")
    site = d.load(tmp_path, d.tmx(f'<imagelayer><image source="a.{suffix}"/></imagelayer>'))
    assert (site.images[0].size, check_images(site)) == ((37, 21), ())


@pytest.mark.parametrize("size", ['width="37" height="21"', 'viewBox="0 0 37 21"'])
def test_an_svg_is_measured_by_its_root_and_not_by_its_first_shape(tmp_path, size):
    (tmp_path / "a.svg").write_text(f'<svg {size}><rect width="5" height="5"/></svg>')
    site = d.load(tmp_path, d.tmx('<imagelayer><image source="a.svg"/></imagelayer>'))
    assert (site.images[0].size, check_images(site)) == ((37, 21), ())


def test_loading_is_silent_and_opens_no_window():
    script = (
        "import os; os.environ.pop('PYGAME_HIDE_SUPPORT_PROMPT');"
        "from game.tiled.load import load_map; from game.disk.folders import MAPS;"
        "load_map(MAPS / 'starter.tmx'); import pygame; assert not pygame.display.get_init()"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=MAPS.parent)
    assert (run.returncode, run.stdout, run.stderr) == (0, b"", b"")


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.tmx")), ids=lambda path: path.stem)
def test_our_own_maps_need_no_notice(path):
    site = load_map(path)
    assert (site.notices, check_images(site)) == ((), ())
