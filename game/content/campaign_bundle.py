"""All that a campaign draws on. Its saves hold a copy, so that they outlive its files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from msgspec import structs

from game.content.library import Library
from game.content.match_setup import find_map, map_name
from game.content.scenarios import Scenario
from game.disk.errors import FileError, require
from game.disk.text import quoted
from game.saves.formats import storable
from game.tiled.load import site_at
from rules.board.terrain import Board
from rules.campaign.script import Battle, CampaignHeader, Script
from rules.saved import Saved


class Place(Saved, frozen=True):
    map: str
    """As a match names it. Only the picture comes from it."""
    board: Board


class Roster(Protocol):
    """The fighters and things that a ruleset lays a campaign's fights out with."""

    def flaws(self) -> Iterator[str]: ...

    def add_to(self, library: Library) -> None: ...


class CampaignBundle(Saved, frozen=True):
    script: Script
    scenarios: dict[str, Scenario]
    places: dict[str, Place]
    """By the `map` of a scene, a fight, or one of `scenarios`."""
    district: Board | None


def beside(cover: CampaignHeader, name: str) -> Path:
    if name.startswith("/") or any(sign in name for sign in ("..", "\\", ":")):
        cause = f"{quoted(name)} must be in the campaign's folder, or one within it"
        raise FileError(cover.file, cause)
    return Path(cover.file).parent / name


def foes_of(battle: Battle) -> tuple[str, ...]:
    """All who may turn up."""
    return (*battle.foes, *battle.each, *(foe for twist in battle.twists for foe in twist.foes))


def maps_of(battle: Battle, scenario: Scenario) -> tuple[str, ...]:
    """All that it may be fought on."""
    return (battle.map or scenario.map, *(twist.map for twist in battle.twists if twist.map))


def gather(script: Script, library: Library) -> CampaignBundle:
    cover, scenarios, places = script.cover, dict[str, Scenario](), dict[str, Place]()
    known = [id for id, one in library.scenarios.items() if one.ruleset == cover.ruleset]
    for id, scene in script.scenes.items():
        where, maps = (cover.file, f"scenes.{id}"), [scene.map]
        if battle := scene.fight:
            require(battle.scenario, known, "scenario", *where)
            scenario = library.scenarios[battle.scenario]
            place = _place(find_map(scenario, library)[1])
            places[place.map] = place
            scenarios[battle.scenario] = structs.replace(scenario, map=place.map, file="")
            maps += [battle.map, *(twist.map for twist in battle.twists)]
        for map in filter(None, maps):
            require(map, library.maps, "map", *where)
            places[map] = _place(library.maps[map])
    district = _place(beside(cover, cover.map)).board if cover.map else None
    return CampaignBundle(script, scenarios, places, district)


def _place(path: Path) -> Place:
    return Place(storable(map_name(path)), site_at(path).board)
