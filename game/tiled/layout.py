"""Where hexes lie in a map's pixels, by Tiled's own arithmetic."""

from typing import TypeAlias

from msgspec import Struct

from rules.board.hexes import MAX_COORDINATE, Hex, axial, hex_at, neighbours

Point: TypeAlias = tuple[float, float]
Cell: TypeAlias = tuple[int, int]
"""A column and a row, as Tiled's status bar shows them."""


class Layout(Struct, frozen=True):
    """Converts between Tiled's cells, the rules' hexes and map pixels.

    A lane is a straight line of hexes: a column on a flat-topped map, and a row on a pointy one.
    Every other lane is staggered by half a hex. Working across and along the lanes, instead of
    in x and y, lets the same arithmetic serve both kinds of map.
    """

    pointy: bool
    odd: bool
    """Whether the odd lanes are the staggered ones."""
    tile_width: int
    tile_height: int
    side: int
    """The length of a hex's flat edge: Tiled's `hexsidelength`."""
    first: Cell = (0, 0)
    """The cell of hex 0. Both numbers are even, so that the stagger is kept."""
    offset: Point = (0.0, 0.0)
    """The offset in pixels of the layer with the most tiles, which the hexes follow."""

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of a hex. Tiled keeps its two tips equal, in whole pixels."""
        side_x, side_y = (0, self.side) if self.pointy else (self.side, 0)
        return (
            side_x + 2 * int((self.tile_width - side_x) / 2),
            side_y + 2 * int((self.tile_height - side_y) / 2),
        )

    def hex_of(self, col: int, row: int) -> Hex:
        lane, along = self._swap(col - self.first[0], row - self.first[1])
        return self._hex(int(lane), int(along - (lane + (not self.odd)) // 2))

    def cell_of(self, at: Hex) -> Cell:
        lane, along = self._lane_and_place(at)
        col, row = self._swap(lane, along + (lane + (not self.odd)) // 2)
        return int(col) + self.first[0], int(row) + self.first[1]

    def centre(self, at: Hex) -> Point:
        lane, along = self._lane_and_place(at)
        pitch, breadth = self._spacing()
        across_0, along_0 = self._origin()
        return self._swap(across_0 + lane * pitch, along_0 + (along + lane / 2) * breadth)

    def hex_under(self, x: float, y: float) -> Hex:
        """The hex whose outline holds a point, whether or not the map has it."""
        pitch, breadth = self._spacing()
        across, along = self._swap(x, y)
        across_0, along_0 = self._origin()
        lane = _clamped((across - across_0) / pitch)
        guess = self._hex(lane, _clamped((along - along_0) / breadth - lane / 2))
        length = 2 * pitch - self.side

        def outwardness(at: Hex) -> float:
            """0 at the centre of a hex and 1 all along its outline."""
            centre_across, centre_along = self._swap(*self.centre(at))
            sideways = abs(along - centre_along) / (breadth / 2)
            lengthways = 2 * abs(across - centre_across) + sideways * (length - self.side)
            return max(sideways, lengthways / length)

        return min((guess, *neighbours(guess)), key=outwardness)

    def corners(self, at: Hex) -> tuple[Point, ...]:
        """A hex's corners, clockwise. The edge from corner d - 1 to the next faces direction d."""
        x, y = self.centre(at)
        pitch, breadth = self._spacing()
        tip, side, half = pitch - self.side / 2, self.side / 2, breadth / 2
        if self.pointy:
            three = ((0.0, -tip), (half, -side), (half, side))
        else:
            three = ((-side, -half), (side, -half), (tip, 0.0))
        return tuple((x + sign * dx, y + sign * dy) for sign in (1, -1) for dx, dy in three)

    def _swap(self, a: float, b: float) -> Point:
        """From x and y to across and along the lanes, or back."""
        return (b, a) if self.pointy else (a, b)

    def _spacing(self) -> Point:
        """The distance between lanes, and between the hexes of one lane."""
        length, breadth = self._swap(*self.size)
        return int((length - self.side) / 2) + self.side, breadth

    def _origin(self) -> Point:
        pitch, breadth = self._spacing()
        lane, along = self._swap(*self.first)
        across_by, along_by = self._swap(*self.offset)
        length = self._swap(*self.size)[0]
        return (
            across_by + lane * pitch + length / 2,
            along_by + (along + (0.5 if self.odd else 1)) * breadth,
        )

    # A pointy map's axes are turned, so that direction 1 is north-east, not north-west.
    def _hex(self, lane: int, along: int) -> Hex:
        return hex_at(along + lane, -along) if self.pointy else hex_at(lane, along)

    def _lane_and_place(self, at: Hex) -> tuple[int, int]:
        q, r = axial(at)
        return (q + r, -r) if self.pointy else (q, r)


def _clamped(coordinate: float) -> int:
    """Keep a far-off point from wrapping round to a hex of the map."""
    return round(max(-MAX_COORDINATE, min(MAX_COORDINATE, coordinate)))


FLAT = Layout(pointy=False, odd=True, tile_width=128, tile_height=110, side=64)
POINTY = Layout(pointy=True, odd=True, tile_width=110, tile_height=128, side=64)
