"""The district map: how hard each tile is, who holds it, and how it is shown."""

from heapq import heappop, heappush
from typing import NamedTuple

from rules.board.hexes import Hex, disc, neighbours
from rules.board.paths import Routes
from rules.board.terrain import Board
from rules.campaign import jobs
from rules.campaign.view import Chart, Ink, Pin, Tile
from rules.hexaldry.campaign import finds
from rules.hexaldry.campaign.state import CrewCampaign, Crossing, Stance

HOME, AVENUE = "home", "avenue"
"""Zones of the map. Each job's site is one too, and a front holds the zone "ID-N" from step N."""
STANDARD, ON_AN_AVENUE, ROUGH, WATER = 2, 1, 3, 4
HELD, CROWDED, OPEN_DOORS = 1, 2, -1


class Gang(NamedTuple):
    name: str
    face: str
    guard: int
    style: int
    reaction: int
    sense: int
    stance: Stance


GANGS = {
    "rat-patrols": Gang("Slicerat pack", "slicerat", 4, 10, 9, 9, Stance.AVOID),
    "guard-patrols": Gang("Night Guard patrol", "night-guard", 6, 11, 8, 10, Stance.INTERCEPT),
}
"""By the quantity that says how many are out."""


class District:
    def __init__(self, campaign: CrewCampaign, board: Board) -> None:
        self.campaign, self.board = campaign, board
        self.home = board.zones[HOME][0]
        self.holders = {
            at: front
            for id, front in campaign.script.fronts.items()
            for reached in range(1, campaign.amount(id) + 1)
            for at in board.zones.get(f"{id}-{reached}", ())
        }
        self._avenues = frozenset(board.zones.get(AVENUE, ()))
        self.difficulty = {
            at: max(1, sum(amount for _, amount in self.ground(at))) for at in board.exits
        }

    def ground(self, at: Hex) -> list[tuple[str, int]]:
        """A tile's difficulty, by its causes."""
        terrain, crossing = self.board.cells[at], self.campaign.state.crossing
        if at in self._avenues:
            parts = [("Avenue", ON_AN_AVENUE)]
        elif terrain.water or terrain.rough:
            parts = [("Canal", WATER) if terrain.water else ("Warren", ROUGH)]
        else:
            parts = [("Streets", STANDARD)]
        if at in self.holders:
            parts.append((self.holders[at].name, HELD))
        if crossing and at in crossing.crowds:
            parts.append(("A crowd", CROWDED))
        if crossing and at in crossing.doors:
            parts.append(("Open doors", OPEN_DOORS))
        return parts

    def place(self, site: str) -> Hex:
        return self.board.zones[site][0]

    def ways(self, origin: Hex, shunned: dict[Hex, int] | None = None) -> Routes:
        """The easiest way to every tile. `shunned` adds to the cost of some tiles."""
        cost, came_from, frontier = {origin: 0}, {}, [(0, origin)]
        exits, shunned = self.board.exits, shunned or {}
        while frontier:
            spent, at = heappop(frontier)
            for to in exits[at] if spent == cost[at] else ():
                total = spent + self.difficulty[to] + shunned.get(to, 0)
                if to not in cost or total < cost[to]:
                    cost[to], came_from[to] = total, at
                    heappush(frontier, (total, to))
        return Routes(cost, came_from)

    def toll(self, path: tuple[Hex, ...]) -> int:
        return sum(self.difficulty[at] for at in path)

    def around(self, at: Hex) -> list[Hex]:
        return [to for to in neighbours(at) if to in self.difficulty]

    def chart(self) -> Chart:
        campaign, crew = self.campaign, self.campaign.state
        watched = watched_tiles(crew.crossing) if crew.crossing else {}
        tiles = {}
        for at, difficulty in self.difficulty.items():
            causes = self.ground(at)
            about = ", ".join(
                [f"{causes[0][0]} {causes[0][1]}", *(f"{n} {x:+}" for n, x in causes[1:])]
            )
            ink = Ink.ENEMY if at in watched else Ink.OMEN if at in self.holders else None
            if crew.crossing and at in (*crew.crossing.crowds, *crew.crossing.doors):
                ink = Ink.ALLY
            about = f"Difficulty: {about}." + " A patrol will strike at you here." * (at in watched)
            sign = self.holders[at].art if at in self.holders else ""
            tiles[at] = Tile(
                about,
                str(difficulty) if crew.crossing and difficulty != STANDARD else "",
                ink,
                sign,
            )
        pins = [Pin(self.home, "icons/mask", "The Red Market", Ink.ALLY, labelled=True)]
        for posting in [crew.job] if crew.job else crew.board:
            if (site := jobs.site(campaign, posting)) in self.board.zones:
                at, name = self.place(site), jobs.title(campaign, posting)
                pins.append(Pin(at, "icons/flag", name, Ink.GOAL, labelled=True, offer=posting.job))
        for at, id in crew.crossing.finds.items() if crew.crossing else ():
            find, about = finds.FINDS[id], finds.promise(campaign, id)
            pins.append(Pin(at, find.art, find.name, Ink.PRIZE, about=f"{about}.", note=about))
        trails = tuple((self.home, *path) for path in crew.routes.values())
        return Chart((*pins, *self._tokens()), tiles, trails)

    def _tokens(self) -> list[Pin]:
        crew, pins = self.campaign.state, []
        for patrol in crew.crossing.patrols if crew.crossing else ():
            gang = GANGS[patrol.kind]
            stats = f"Guard {patrol.guard}, Style {gang.style}, Wounds {patrol.wounds}"
            about = f"{stats}. {gang.stance.words}s."
            pins.append(
                Pin(patrol.at, f"faces/{gang.face}", gang.name, Ink.ENEMY, patrol.guard, about)
            )
        for member, runner in zip(
            crew.members, crew.crossing.runners if crew.crossing else (), strict=False
        ):
            sheet = member.sheet
            about = f"Guard {sheet.guard}, {runner.ap} AP. {runner.stance.words}s."
            pins.append(
                Pin(runner.at, f"faces/{sheet.face}", member.name, Ink.ALLY, sheet.guard, about)
            )
        return pins


def watched_tiles(crossing: Crossing) -> dict[Hex, int]:
    """How many patrols would strike at someone who entered each tile."""
    watched: dict[Hex, int] = {}
    for patrol in crossing.patrols:
        for step in disc(int(GANGS[patrol.kind].stance is Stance.INTERCEPT)):
            watched[patrol.at + step] = watched.get(patrol.at + step, 0) + 1
    return watched
