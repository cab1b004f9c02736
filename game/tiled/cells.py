"""A tile layer's data, in every encoding."""

import base64
import io
import re
import zlib

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.disk.text import quoted, to_number
from game.tiled import budget
from game.tiled.document import MAX_MEASURE, Documents, Node
from game.tiled.layout import Cell

TILE_BITS = 0x0FFFFFFF
"""A gid is Tiled's number for a tile. These bits pick the tile; the rest flip and turn it."""
_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def read_cells(layer: Node, documents: Documents) -> dict[Cell, int]:
    """The gid of every cell that has a tile."""
    data = layer.child("data")
    if data is None:
        raise layer.error("the layer has no data")
    blocks = [
        (chunk, chunk, chunk.whole("x", least=-MAX_MEASURE), chunk.whole("y", least=-MAX_MEASURE))
        for chunk in data.children("chunk")
    ]
    if not blocks and (len(data.element) or (data.element.text or "").strip()):
        blocks = [(layer, data, 0, 0)]
    cells: dict[Cell, int] = {}
    for sized, content, left, top in blocks:
        width, height = sized.whole("width", least=1), sized.whole("height", least=1)
        documents.budget.spend(width * height, budget.CELLS)
        gids = _gids(data, content, width * height)
        if len(gids) != width * height:
            raise layer.error(f"the data does not have {width} by {height} cells")
        (filled,) = np.nonzero(gids & TILE_BITS)
        documents.budget.spend(len(filled), budget.PLACED_TILES)
        for index, gid in zip(filled.tolist(), gids[filled].tolist(), strict=True):
            cells[left + index % width, top + index // width] = gid
    return cells


def _gids(data: Node, content: Node, count: int) -> NDArray[np.uint32]:
    encoding = data.choice("encoding", ("xml", "csv", "base64"), "xml")
    if encoding == "xml":
        return np.array([tile.whole("gid", 0) for tile in content.children("tile")], np.uint32)
    text = content.element.text or ""
    if encoding == "csv":
        fields = re.finditer(r"[^,\s]+", text)
        return np.fromiter((_gid(field[0], data) for field in fields), np.uint32)
    compression = data.choice("compression", ("none", "zlib", "gzip", "zstd"), "none")
    try:
        packed = base64.b64decode("".join(text.split()), validate=True)
        # Stop one cell past the expected size: enough to notice excess data, however large.
        return np.frombuffer(
            _unpack(packed, compression, (count + 1) * budget.BYTES_PER_CELL), "<u4"
        )
    except (ValueError, zlib.error, zstandard.ZstdError):
        raise data.error("the layer's data is damaged") from None


def _gid(field: str, data: Node) -> int:
    if field == "0":
        return 0
    gid = to_number(field)
    if not isinstance(gid, int) or not 0 <= gid < 2**32:
        raise data.error(f"{quoted(field)} is not a tile number")
    return gid


def _unpack(packed: bytes, compression: str, max_bytes: int) -> bytes:
    if compression == "none":
        return packed
    if compression == "zstd":
        return zstandard.ZstdDecompressor().stream_reader(io.BytesIO(packed)).read(max_bytes)
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    unpacked = stream.decompress(packed, max_bytes)
    if len(unpacked) < max_bytes and not stream.eof:
        raise ValueError("the stream ends before its checksum")
    return unpacked
