"""A fight that is being set up."""

import secrets
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, structs

from game.content.cards import Card
from game.content.generated import generated_skirmish
from game.content.library import Library
from game.content.match_setup import SOLO, Players, fighter_cards, find_map, stage
from game.content.scenarios import Difficulty, Scenario, Team
from game.disk.errors import FileError
from game.disk.limits import MAX_FIGHTERS
from game.match import Match
from game.tiled.load import cached_map
from game.tiled.loaded_map import LoadedMap
from rules.campaign.run.bouts import might
from rules.engine.display import Fact, Snapshot

MAX_A_SIDE = MAX_FIGHTERS // 2


class Preview(Struct, frozen=True):
    """The map and the opening position, as far as they load. `problem` says what did not."""

    site: LoadedMap | None = None
    snapshot: Snapshot | None = None
    problem: str = ""
    playable: tuple[bool, ...] = (True, True)
    """Whether a person would have anyone to command, on each side."""


def _figure(fact: Fact) -> str:
    """A line of a sheet gives its number first, as in "13 (threshold 3)"."""
    return fact.value.partition(" ")[0]


def _opening_sheet(match: Match, who: int) -> list[Fact]:
    """Some of what a fighter is given counts only once the fight has begun."""
    state = match.state.copy()
    match.rules.start(state)
    return [fact for part in match.rules.inspect(state, who) for fact in part.facts]


class Gift(NamedTuple):
    """A line of a duellist's sheet that "even the odds" has added or raised."""

    fact: Fact
    """With its new figure alone."""
    was: str


class Draft:
    def __init__(self, scenario: Scenario, library: Library, players: Players = SOLO) -> None:
        self.scenario = scenario
        self.library = library
        self.players = players
        self.cards = fighter_cards(scenario.ruleset, library)
        self._preview: tuple[Scenario, Preview] | None = None
        self._staged = lru_cache(maxsize=8)(self._stage)  # every press rebuilds the screen

    def card(self, id: str) -> Card:
        """A dropped scenario may name an unknown fighter. `preview` says what is wrong with it."""
        return self.cards.get(id) or Card(name=id[:40], face="unknown", hero=False)

    def change(self, **changes: object) -> None:
        self.scenario = structs.replace(self.scenario, **changes)

    def change_side(self, side: int, **changes: object) -> None:
        sides = list(self.scenario.sides)
        sides[side] = structs.replace(sides[side], **changes)
        self.change(sides=tuple(sides))

    def team(self, side: int) -> tuple[str, ...]:
        return self.scenario.sides[side].fighters

    def replace_fighter(self, side: int, place: int, ids: Sequence[str]) -> None:
        """Replaces one fighter with these. None removes it; the place after the last adds them."""
        team = self.team(side)
        self.change_side(side, fighters=(*team[:place], *ids, *team[place + 1 :]))

    def player(self, side: int) -> str | None:
        """Who will play it: the computer takes a seat that a person cannot."""
        return self.players[side] or (None if self.preview.playable[side] else SOLO[1])

    def seat(self, side: int, level: str | None) -> None:
        first, second = self.players
        self.players = (first, level) if side else (level, second)

    @property
    def one_on_one(self) -> bool:
        return sum(self.card(id).count for side in (0, 1) for id in self.team(side)) == 2

    def rating(self, team: Team) -> int:
        return round(might(team.veterans) * sum(self.card(id).rating for id in team.fighters))

    def has_heroes(self, side: int) -> bool:
        return any(self.card(id).hero for id in self.team(side))

    @property
    def can_even_the_odds(self) -> bool:
        return self.one_on_one and self.is_affected_by("even_the_odds")

    def head_start(self, side: int) -> tuple[Gift, ...]:
        if not (self.scenario.even_the_odds and self.can_even_the_odds):
            return ()
        plain, evened = (_opening_sheet(match, side) for match in self._off_and_on("even_the_odds"))
        before = {fact.name: _figure(fact) for fact in plain}
        return tuple(
            Gift(structs.replace(fact, value=_figure(fact)), before.get(fact.name, ""))
            for fact in evened
            if fact not in plain
        )

    def is_affected_by(self, switch: str) -> bool:
        """Whether a switch of the scenario changes this fight. If not, it is not offered."""
        if self.preview.problem:
            return False
        off, on = self._off_and_on(switch)
        return off.state != on.state

    def _off_and_on(self, switch: str) -> list[Match]:
        return [
            self._staged(structs.replace(self.scenario, **{switch: on})) for on in (False, True)
        ]

    def _stage(self, scenario: Scenario) -> Match:
        board = self.preview.site.board if self.preview.site else None
        return stage(scenario, self.library, 0, board=board)

    @property
    def preview(self) -> Preview:
        if not self._preview or self._preview[0] != self.scenario:
            self._preview = self.scenario, self._lay_out()
        return self._preview[1]

    def _lay_out(self) -> Preview:
        site = None
        try:
            site = cached_map(find_map(self.scenario, self.library)[1])
            match = stage(self.scenario, self.library, 0, board=site.board)
        except FileError as error:
            return Preview(site, problem=str(error))
        playable = tuple(match.rules.playable(match.state, side) for side in (0, 1))
        return Preview(site, match.rules.snapshot(match.state), playable=playable)

    def generated(self, difficulty: Difficulty = "fair") -> Scenario:
        """A new fight for the first side: a map, enemies to match, a goal and perhaps a twist."""
        ruleset, ours = self.scenario.ruleset, self.scenario.sides[0]
        return generated_skirmish(ruleset, self.library, ours, secrets.randbits(31), difficulty)

    def match(self) -> Match:
        """With fresh dice, and the map as it is on disk now."""
        return stage(self.scenario, self.library, secrets.randbelow(1 << 31), self.players)
