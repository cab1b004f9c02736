"""Small Tiled maps, written on the spot."""

import pygame

from game.tiled.load import load_map

OPEN, WALL, COVER, ROUGH, WATER, HIGH = range(1, 7)
COLOURS = ("#808080", "#202020", "#a06020", "#20a020", "#2040c0", "#f0f0f0")
HEXAGON = ((8, 0), (24, 0), (32, 14), (24, 28), (8, 28), (0, 14))


def attributes(**values):
    return " ".join(f'{name.rstrip("_")}="{value}"' for name, value in values.items())


def properties(**values):
    items = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{items}</properties>"


TILES = "".join(
    f'<tile id="{gid - 1}">{properties(**values)}</tile>'
    for gid, values in {
        WALL: {"wall": "true"},
        COVER: {"cover": "true", "light": "true"},
        ROUGH: {"rough": "true"},
        WATER: {"water": "true"},
        HIGH: {"elevation": 2},
    }.items()
)


def tileset(tiles=TILES, **values):
    values = {"firstgid": 1, "name": "set", "tilewidth": 32, "tileheight": 28} | values
    image = '<image source="sheet.png" width="192" height="28"/>'
    return f"<tileset {attributes(**values)}>{image}{tiles}</tileset>"


def layer(rows, inside="", data=None, **values):
    csv = ",\n".join(",".join(map(str, row)) for row in rows)
    data = data or f'<data encoding="csv">{csv}</data>'
    values = {"name": "Ground", "width": len(rows[0]), "height": len(rows)} | values
    return f"<layer {attributes(**values)}>{inside}{data}</layer>"


def field(cols=6, rows=5, gid=OPEN, **values):
    return layer([[gid] * cols] * rows, **values)


def objects(*things, **values):
    return f"<objectgroup {attributes(**values)}>{''.join(things)}</objectgroup>"


def thing(inside="", **values):
    return f"<object {attributes(**{'id': 7} | values)}>{inside}</object>"


def centre(col, row):
    """Of a cell in the default layout, as an object's attributes."""
    return {"x": 16 + 24 * col, "y": 14 + 28 * row + 14 * (col % 2)}


def tmx(*parts, tilesets=None, **values):
    values = {
        "orientation": "hexagonal",
        "width": 6,
        "height": 5,
        "tilewidth": 32,
        "tileheight": 28,
        "hexsidelength": 16,
        "staggeraxis": "x",
        "staggerindex": "odd",
    } | values
    body = "\n".join((tileset() if tilesets is None else tilesets, *parts))
    return f'<?xml version="1.0" encoding="UTF-8"?>\n<map {attributes(**values)}>\n{body}\n</map>'


def draw_sheet(folder):
    """Six plain hexes. The first has a red mark at its top, left of centre."""
    sheet = pygame.Surface((192, 28), pygame.SRCALPHA)
    for index, colour in enumerate(COLOURS):
        sheet.set_clip((32 * index, 0, 32, 28))
        pygame.draw.polygon(sheet, colour, [(x + 32 * index, y) for x, y in HEXAGON])
    sheet.set_clip()
    sheet.fill("red", (9, 3, 6, 6))
    pygame.image.save(sheet, folder / "sheet.png")


def load(folder, text, name="map.tmx"):
    if not (folder / "sheet.png").exists():
        draw_sheet(folder)
    (folder / name).write_text(text, encoding="utf-8")
    return load_map(folder / name)


def terrain(site):
    return {site.layout.cell_of(at): kind for at, kind in site.board.cells.items()}
