"""The board: what never changes during a fight."""

from functools import cached_property

from rules.board.hexes import Direction, Hex, neighbours
from rules.saved import Saved

ROUGH_COST = 2
WATER_COST = 3
CLIMB_COST = 1


class Terrain(Saved, frozen=True, omit_defaults=True):
    wall: bool = False
    """Stops movement and sight."""
    cover: bool = False
    """Waist-high: stops walking, but can be vaulted, seen over and struck across."""
    rough: bool = False
    water: bool = False
    elevation: int = 0

    @property
    def walkable(self) -> bool:
        return not (self.wall or self.cover)

    @property
    def cost(self) -> int:
        return WATER_COST if self.water else ROUGH_COST if self.rough else 1


class Start(Saved, frozen=True):
    """A starting place. Sides count from 0. Without a facing, a fighter faces the enemy."""

    at: Hex
    side: int
    facing: Direction | None = None
    name: str = ""


class Placed(Saved, frozen=True, omit_defaults=True):
    """A prop or loose item, where the map puts it."""

    kind: str
    at: Hex
    name: str = ""
    art: str = ""
    """A mod's own prop is shown with these, and is its `kind` to the rules."""


class Board(Saved, frozen=True, dict=True):
    """Shared by every copy of a fight. A hex that is not in `cells` is off the map."""

    cells: dict[Hex, Terrain]
    starts: tuple[Start, ...] = ()
    props: tuple[Placed, ...] = ()
    zones: dict[str, tuple[Hex, ...]] = {}
    pointy: bool = False
    """Changes no rule: it only says which way direction 1 is drawn."""

    def walkable(self, at: Hex) -> bool:
        return at in self.exits

    def elevation(self, at: Hex) -> int:
        return self.cells[at].elevation

    @cached_property
    def exits(self) -> dict[Hex, dict[Hex, int]]:
        """For each walkable hex, the cost of each step out of it. A step spans one level."""
        ground = {at: terrain for at, terrain in self.cells.items() if terrain.walkable}
        return {
            at: {
                to: ground[to].cost + CLIMB_COST * (ground[to].elevation > here.elevation)
                for to in neighbours(at)
                if to in ground and abs(ground[to].elevation - here.elevation) <= 1
            }
            for at, here in ground.items()
        }

    @cached_property
    def brinks(self) -> dict[Hex, list[Hex]]:
        """For each hex, those beside it that are a fall, or a plunge into water."""

        def hurts(here: Terrain, there: Terrain) -> bool:
            return here.elevation - there.elevation > 1 or (there.water and not here.water)

        cells, ground = self.cells, self.exits
        return {
            at: [to for to in neighbours(at) if to in ground and hurts(cells[at], cells[to])]
            for at in cells
        }

    @cached_property
    def walks(self) -> dict[object, tuple[dict[Hex, int], dict[Hex, Hex]]]:
        """A memo for `paths.walks_from`."""
        return {}

    @cached_property
    def sight_lines(self) -> dict[tuple[Hex, Hex], bool]:
        """A memo for `sight.in_sight`."""
        return {}
