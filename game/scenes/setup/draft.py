"""A fight that is being set up."""

import secrets
from collections.abc import Sequence

from msgspec import Struct, structs

from game.content.cards import Card
from game.content.library import Library
from game.content.match_setup import SOLO, Players, fighter_cards, find_map, stage
from game.content.scenarios import Scenario
from game.disk.errors import FileError
from game.disk.limits import MAX_FIGHTERS
from game.match import Match
from game.tiled.load import site_at
from game.tiled.site import LoadedMap
from rules.engine.display import Snapshot

MAX_A_SIDE = MAX_FIGHTERS // 2


class Outlook(Struct, frozen=True):
    """As much of a fight as could be laid out, and what stopped the rest."""

    site: LoadedMap | None = None
    snapshot: Snapshot | None = None
    problem: str = ""


class Draft:
    def __init__(self, scenario: Scenario, library: Library, players: Players = SOLO) -> None:
        self.scenario = scenario
        self.library = library
        self.players = players
        self.cards = fighter_cards(scenario.ruleset, library)
        self._outlook: tuple[Scenario, Outlook] | None = None

    def card(self, id: str) -> Card:
        """A scenario from outside may name anyone. `outlook` says what is wrong with it."""
        return self.cards.get(id) or Card(name=id[:40], face="unknown", hero=False)

    def change(self, **changes: object) -> None:
        self.scenario = structs.replace(self.scenario, **changes)

    def change_side(self, side: int, **changes: object) -> None:
        sides = list(self.scenario.sides)
        sides[side] = structs.replace(sides[side], **changes)
        self.change(sides=tuple(sides))

    def team(self, side: int) -> tuple[str, ...]:
        return self.scenario.sides[side].fighters

    def splice(self, side: int, place: int, ids: Sequence[str]) -> None:
        """Puts these in place of one fighter. The place after the last adds them."""
        team = self.team(side)
        self.change_side(side, fighters=(*team[:place], *ids, *team[place + 1 :]))

    def seat(self, side: int, level: str | None) -> None:
        first, second = self.players
        self.players = (first, level) if side else (level, second)

    @property
    def one_on_one(self) -> bool:
        return sum(self.card(id).count for side in (0, 1) for id in self.team(side)) == 2

    @property
    def evenable(self) -> bool:
        return self.one_on_one and self.heeds("even_the_odds")

    def heeds(self, switch: str) -> bool:
        """Whether a switch of the scenario changes this fight. If not, it is not offered."""
        if not (site := self.outlook.site) or self.outlook.problem:
            return False
        both = (structs.replace(self.scenario, **{switch: on}) for on in (False, True))
        off, on = (stage(each, self.library, 0, board=site.board).state for each in both)
        return off != on

    @property
    def outlook(self) -> Outlook:
        if not self._outlook or self._outlook[0] != self.scenario:
            self._outlook = self.scenario, self._look()
        return self._outlook[1]

    def _look(self) -> Outlook:
        site = None
        try:
            site = site_at(find_map(self.scenario, self.library)[1])
            match = stage(self.scenario, self.library, 0, board=site.board)
        except FileError as error:
            return Outlook(site, problem=str(error))
        return Outlook(site, match.rules.snapshot(match.state))

    def match(self) -> Match:
        """With fresh dice, and the map as it is on disk now."""
        return stage(self.scenario, self.library, secrets.randbelow(1 << 31), self.players)
