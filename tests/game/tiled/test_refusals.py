"""A bad map gives our own error, in one line."""

import base64
import json
import os
import re
import struct
import tracemalloc
import zlib

import pytest
import zstandard
from hypothesis import given, settings
from hypothesis import strategies as st

from game.disk import limits
from game.disk.errors import FileError
from game.tiled.load import check_images, load_map
from game.view.map_picture import MapPicture
from tests.game.tiled import drawing as d


def b64(data, compression):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">{text}</data>'


FAR = "".join(f'<chunk x="{x}" y="0" width="1" height="1">1</chunk>' for x in (0, 5000))
BAD = {
    "the file is empty": " ",
    "this is not a Tiled map": "hello",
    'not a Tiled map, but "tileset"': d.tileset(),
    "line 4: broken XML": d.tmx("<layer" + "<"),
    "line 2: broken JSON": '{\n"a" 1}',
    "Hexagonal": d.tmx(d.field(), orientation="isometric"),
    'did you mean "even"': d.tmx(d.field(), staggerindex="evn"),
    "hexes with no size": d.tmx(d.field(), hexsidelength=-500),
    "does not have 6 by 9 cells": d.tmx(d.field(height=9)),
    '"x" is not a tile number': d.tmx(d.field(gid="x")),
    "data is damaged": d.tmx(d.field(data=b64(zlib.compress(bytes(120))[:-3], "zlib"))),
    'not a Tiled template, but "map"': d.tmx(d.objects(d.thing(template="map.tmx"))),
    "XML entities": '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>',
    "too many levels of nesting": d.tmx("<group>" * 100 + "</group>" * 100),
    "nested too deeply": '{"a":' + "[" * 50_000,
    "too many layers": d.tmx("<objectgroup/>" * 300),
    "too many objects": d.tmx(d.objects("<object/>" * 5001)),
    "too many elements": d.tmx("<a/>" * 300_001),
    "too many cells": d.tmx(d.field(width=100_000, height=100_000)),
    "too many columns or rows": d.tmx(d.field(data=f'<data encoding="csv">{FAR}</data>')),
    "too many hexes": d.tmx(
        d.field(width=400, height=251, data=b64(zlib.compress(b"\1\0\0\0" * 100_400), "zlib"))
    ),
}


@pytest.mark.parametrize("cause", BAD)
def test_the_error_names_the_file_and_the_cause(tmp_path, cause):
    with pytest.raises(FileError, match=f"map.tmx: .*{re.escape(cause)}"):
        d.load(tmp_path, BAD[cause])


@pytest.mark.parametrize(("name", "pack"), [("zlib", zlib.compress), ("zstd", zstandard.compress)])
def test_data_is_unpacked_no_further_than_the_layer_needs(tmp_path, name, pack):
    d.load(tmp_path, d.tmx(d.field()))
    text = d.tmx(d.field(data=b64(pack(bytes(20_000_000)), name)))
    tracemalloc.start()
    with pytest.raises(FileError, match="does not have 6 by 5 cells"):
        d.load(tmp_path, text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2_000_000


def test_a_huge_picture_is_refused_by_its_header(tmp_path):
    header = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + struct.pack(">IIBB", 30_000, 30_000, 8, 6)
    (tmp_path / "sheet.png").write_bytes(header)
    with pytest.raises(FileError, match="too many pixels"):
        d.load(tmp_path, d.tmx(d.field()))


def test_files_that_point_to_themselves(tmp_path):
    loop = '<tileset firstgid="1" source="a.tsx"/>'
    (tmp_path / "a.tsx").write_text(loop)
    (tmp_path / "a.tx").write_text('<template><object template="a.tx"/></template>')
    with pytest.raises(FileError, match="cannot point to another tileset"):
        d.load(tmp_path, d.tmx(tilesets=loop))
    with pytest.raises(FileError, match="not itself a template"):
        d.load(tmp_path, d.tmx(d.objects(d.thing(template="a.tx"))))


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.tmx")
    with pytest.raises(FileError, match="not an ordinary file"):
        load_map(tmp_path / "pipe.tmx")


def test_a_file_past_the_size_limit(tmp_path):
    with (tmp_path / "big.tmx").open("wb") as file:
        file.truncate(limits.MAX_FILE_BYTES + 1)
    with pytest.raises(FileError, match="the limit is 16 MB"):
        load_map(tmp_path / "big.tmx")


XML = d.tmx(
    d.properties(title="Yard"),
    '<group opacity="0.5" tintcolor="#ff8080" offsetx="2">',
    d.layer([[1, 2, 3], [4, 5, 6], [1, 1, 1]], d.properties(elevation=1)),
    d.field(2, 1, data=b64(zlib.compress(b"\1\0\0\0" * 2), "zlib")),
    '</group><imagelayer repeatx="1" offsety="4"><image source="sheet.png" trans="ff0000"/>',
    "</imagelayer>",
    d.objects(
        d.thing(d.properties(side=1, facing=2), type="start", x=16, y=70),
        d.thing('<polygon points="0,0 80,0 0,50"/>', type="zone", name="z", x=1, y=1, rotation=5),
        d.thing(gid=2, x=30, y=30, width=20, height=20, rotation=30),
    ),
    tilesets=d.tileset(d.TILES + '<tileoffset x="1" y="2"/>', margin=0, spacing=0),
)
TILE = {"id": 0, "image": "sheet.png", "x": 0, "width": 32, "animation": [{"tileid": 0}]}
CHUNK = {"x": -2, "y": 0, "width": 2, "height": 2, "data": [1, 1, 1, 1]}
SIDE = {"name": "side", "type": "int", "value": 2}
THINGS = [
    {"type": "start", "x": -20, "y": 14, "point": True, "properties": [SIDE]},
    {"type": "zone", "name": "z", "polygon": [{"x": 0, "y": 0}, {"x": -40, "y": 9}]},
]
JSON = json.dumps(
    {"orientation": "hexagonal", "tilewidth": 32, "tileheight": 28, "hexsidelength": 16}
    | {"tilesets": [{"firstgid": 1, "tileoffset": {"x": 0, "y": 1}, "tiles": [TILE]}]}
    | {
        "layers": [
            {"type": "tilelayer", "chunks": [CHUNK]},
            {"type": "objectgroup", "objects": THINGS},
        ]
    }
)
ODD = ["", "0", "1", "-1", "3", "0.5", "1e-90", "99999999", "-99999999", "1e99", "NaN", "9" * 5000]
ODD += [
    "null",
    "true",
    "[]",
    "{}",
    "[[1]]",
    '"x"',
    '"\\ud800"',
    '"\\u0000"',
    "..",
    "é",
    "<",
    "class",
]
PIECE = re.compile(r'((?<==")[^"]*|(?<=: )(?:"[^"]*"|\[[^][]*\]|\{[^{}]*\})|-?\w+)')


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mangled")


@pytest.mark.parametrize("text", [XML, JSON], ids=["xml", "json"])
@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(edits=st.lists(st.tuples(st.integers(0, 999), st.sampled_from(ODD)), max_size=3))
def test_a_mangled_map_loads_and_draws_or_is_refused(folder, text, edits):
    pieces = PIECE.split(text)
    for index, odd in edits:
        pieces[(2 * index + 1) % (len(pieces) - 1)] = odd
    try:
        site = d.load(folder, "".join(pieces))
    except FileError as error:
        assert edits
        assert str(error).isprintable()
        return
    check_images(site)
    assert all(site.board.walkable(start.at) for start in site.board.starts)
    assert MapPicture(site).render(1.5, d.pygame.FRect(0, 0, 80, 80)).size == (120, 120)
