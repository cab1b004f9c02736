"""A map as its designer would think of it: floors, heights, walls and props, before any tile."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from game.tiled.layout import FLAT
from rules.board.hexes import Hex, disc, distance, neighbours
from rules.engine.dice import Dice

T = TypeVar("T")

WIDTH, HEIGHT = 17, 10
"""As the stock maps are, rim included, so that all of it shows at once."""
EAST, SOUTH = WIDTH - 2, HEIGHT - 2
"""The last column and row inside the rim. The first of each is 1."""
MIDDLE = WIDTH // 2
WALL, WATER, STEPS = "wall", "water", "steps"


def at(col: int, row: int) -> Hex:
    return FLAT.hex_of(col, row)


def col_of(hex: Hex) -> int:
    return FLAT.cell_of(hex)[0]


def row_of(hex: Hex) -> int:
    return FLAT.cell_of(hex)[1]


def box(west: int, north: int, east: int, south: int) -> list[Hex]:
    return [at(col, row) for col in range(west, east + 1) for row in range(north, south + 1)]


def mirrored(hexes: Iterable[Hex]) -> list[Hex]:
    """The hexes, and their reflections from west to east."""
    return sorted({one for hex in hexes for one in (hex, at(WIDTH - 1 - col_of(hex), row_of(hex)))})


EVERYWHERE = box(0, 0, WIDTH - 1, HEIGHT - 1)
INSIDE = frozenset(box(1, 1, EAST, SOUTH))


class Plan:
    def __init__(self, dice: Dice, floor: str, walls: str) -> None:
        """An empty yard with a wall round it. Both are named by their tiles' class."""
        self.dice = dice
        self.walls = walls
        self.title = ""
        self.floor = dict.fromkeys(EVERYWHERE, floor)
        self.level = dict.fromkeys(EVERYWHERE, 0)
        self.fixtures = {hex: WALL for hex in EVERYWHERE if hex not in INSIDE}
        """What stands on a hex for good: a wall, or a tile such as a pillar or a lamp."""
        self.props: dict[Hex, str] = {}
        self.centre = at(MIDDLE, 5)
        """The ground to hold is round this."""
        self.reserved: set[Hex] = set()
        """Hexes that later features must leave clear, such as doorways and bridges."""
        self.starts: list[list[Hex]] = []
        self.zones: dict[str, list[Hex]] = {}

    # Chance.

    def between(self, least: int, most: int) -> int:
        return least + self.dice.below(most - least + 1)

    def chance(self, percent: int) -> bool:
        return self.dice.below(100) < percent

    def pick(self, among: Sequence[T]) -> T:
        return among[self.dice.below(len(among))]

    def shuffled(self, among: Iterable[Hex]) -> list[Hex]:
        return sorted(sorted(among), key=lambda _: self.dice.below(1 << 30))

    # Finding room.

    def is_ground(self, hex: Hex) -> bool:
        """Dry, with nothing built on it."""
        return hex in self.floor and hex not in self.fixtures and self.floor[hex] != WATER

    def is_free(self, hex: Hex) -> bool:
        taken = hex in self.props or hex in self.reserved
        return hex in INSIDE and self.is_ground(hex) and not taken and self.floor[hex] != STEPS

    def free(self, among: Iterable[Hex] = INSIDE) -> list[Hex]:
        """In a random order."""
        return self.shuffled(hex for hex in among if self.is_free(hex))

    def around(self, centre: Hex, radius: int = 1) -> list[Hex]:
        return sorted({centre, *(centre + step for step in disc(radius))} & INSIDE)

    def patch(self, start: Hex, size: int, within: Iterable[Hex] = INSIDE) -> list[Hex]:
        """Free hexes that grow out from one, keeping compact."""
        room, grown = {hex for hex in within if self.is_free(hex)}, [start]
        while len(grown) < size:
            edge = {near for hex in grown for near in neighbours(hex)} & room - set(grown)
            if not edge:
                break
            grown.append(min(self.shuffled(edge)[:3], key=lambda hex: distance(hex, start)))
        return grown

    # Drawing.

    def pave(self, hexes: Iterable[Hex], floor: str, level: int = 0) -> None:
        for hex in hexes:
            self.floor[hex], self.level[hex] = floor, level

    def build(self, hexes: Iterable[Hex], fixture: str = WALL) -> None:
        for hex in hexes:
            self.fixtures[hex] = fixture
            self.props.pop(hex, None)

    def clear(self, hexes: Iterable[Hex]) -> None:
        for hex in hexes:
            self.fixtures.pop(hex, None)
            self.props.pop(hex, None)

    def put(self, hexes: Iterable[Hex], prop: str) -> None:
        self.props.update((hex, prop) for hex in hexes if self.is_free(hex))

    def doorway(self, hex: Hex, *, door: bool = True) -> None:
        self.clear([hex])
        if door:
            self.props[hex] = "door"
        self.reserved.update(self.around(hex))

    def partition(self, col: int, *, doors: int = 2) -> None:
        """A wall from north to south with two ways through. So many of them have a door."""
        self.build(box(col, 1, col, SOUTH))
        ways = self.shuffled([at(col, self.between(2, 3)), at(col, self.between(6, 7))])
        for number, hex in enumerate(ways):
            self.doorway(hex, door=number < doors)

    def room(self, west: int, east: int, floor: str, *, north: bool = True) -> list[Hex]:
        """A room two hexes deep, against the north or south wall, with a door. Gives its floor."""
        first, last = (1, 2) if north else (SOUTH - 1, SOUTH)
        front = 3 if north else SOUTH - 2
        inside = box(west, first, east, last)
        self.build(box(west - 1, min(first, front), east + 1, max(last, front)))
        self.clear(inside)
        self.pave(inside, floor)
        self.doorway(at(self.between(west, east), front))
        return inside

    def platform(self, hexes: Sequence[Hex], floor: str, level: int = 1, stairs: int = 2) -> None:
        """Raised ground, with stairs as far from each other as they can be."""
        self.pave(hexes, floor, level)
        outside = {near for hex in hexes for near in neighbours(hex)} - set(hexes)
        feet = sorted(self.free(outside), key=col_of)
        for hex in [feet[0], feet[-1]][:stairs] if feet else ():
            self.pave([hex], STEPS, max(1, level - 1))
            self.reserved.update(neighbours(hex))

    def canal(self, col: int) -> None:
        """Water from north to south, with two bridges."""
        self.pave(box(col, 1, col + 1, SOUTH), WATER)
        for row in (self.between(2, 3), self.between(6, 7)):
            bridge = box(col, row, col + 1, row + self.chance(40))
            self.pave(bridge, "plank")
            self.reserved.update(near for hex in bridge for near in self.around(hex))

    def dot(self, fixture: str, count: int, among: Iterable[Hex] = INSIDE, apart: int = 4) -> None:
        """Single fixtures, such as lamps, that stand clear of all else."""
        placed = [hex for hex, kind in self.fixtures.items() if kind == fixture]
        wanted = len(placed) + count
        for hex in self.free(among):
            alone = not any(near in self.fixtures for near in neighbours(hex))
            if len(placed) < wanted and alone and all(distance(hex, o) >= apart for o in placed):
                self.build([hex], fixture)
                placed.append(hex)

    def stack(self, props: Sequence[str], among: Iterable[Hex] = INSIDE) -> None:
        """Stores props as people do: in corners and along walls."""
        among = list(among)
        for prop in props:
            if some := self.free(among)[:6]:
                self.put([max(some, key=self._shelter)], prop)

    def strew(self, props: Sequence[str], among: Iterable[Hex] = INSIDE) -> None:
        for hex, prop in zip(self.free(among), props, strict=False):
            self.put([hex], prop)

    def _shelter(self, hex: Hex) -> int:
        return sum(not self.is_ground(near) or near in self.props for near in neighbours(hex))
