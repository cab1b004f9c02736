"""The game's SVG icon in each system's format. Both .ico and .icns are lists of PNG pictures."""

import struct
from io import BytesIO
from pathlib import Path

import pygame

_SOURCE = Path(__file__).resolve().parents[2] / "assets" / "art" / "icon.svg"
_ICO_SIZES = (16, 24, 32, 48, 64, 256)
_ICNS_SIZES = {b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}


def png(size: int) -> bytes:
    file = BytesIO()
    pygame.image.save(pygame.image.load_sized_svg(_SOURCE, (size, size)), file, "icon.png")
    return file.getvalue()


def ico() -> bytes:
    directory = struct.pack("<3H", 0, 1, len(_ICO_SIZES))
    pictures = b""
    for size in _ICO_SIZES:
        picture = png(size)
        offset = 6 + 16 * len(_ICO_SIZES) + len(pictures)
        side = size % 256  # 0 stands for 256
        directory += struct.pack("<4B2H2I", side, side, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in _ICNS_SIZES.items()))
