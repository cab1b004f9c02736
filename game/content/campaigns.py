"""Reading a campaign, and what the file layer needs from its ruleset."""

from collections.abc import Callable, Collection
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from game.content.campaign_bundle import CampaignBundle, Roster, beside, foes_of, gather, maps_of
from game.content.cards import Card, cards
from game.content.library import Library, new_id
from game.content.scenarios import Scenario
from game.disk.errors import FileError, require
from game.disk.folders import changed
from game.disk.typed import load_toml
from game.rulesets.registry import RULESETS
from rules.board.terrain import Board
from rules.campaign.party import PartyRules
from rules.campaign.play import Play
from rules.campaign.script import CampaignHeader, Chapter, Script
from rules.campaign.validation import script_faults
from rules.engine.dice import Dice
from rules.engine.ruleset import State

_TABLES = ("marks", "facts", "scenes", "jobs", "fronts")


class CampaignSupport(Struct, frozen=True):
    """`SUPPORT` in the module game.files.campaign_RULESET."""

    rules: Callable[[CampaignBundle, Library], PartyRules[Any]]
    recruits: Callable[[Library], dict[str, Any]]
    """Those who may start a campaign, by id, as `PartyRules.enlist` takes them."""
    recruit_card: Callable[[Any, Library], Card]
    member_card: Callable[[Play[Any], int], Card]
    arrange: Callable[[Play[Any], Scenario, Library, Board, Dice], State]
    """Lays a fight out, with the party in place of the scenario's first side."""
    roster: Callable[[Collection[str], Library], Roster]
    """What `rules` and `arrange` read from the library, for fights with these fighters."""
    roster_type: type[Roster]
    objection: Callable[[list[Any]], str | None] = lambda party: None
    """Why these recruits may not be picked together, if they may not."""


def campaign_support(cover: CampaignHeader) -> CampaignSupport:
    require(cover.ruleset, RULESETS, "ruleset", cover.file, "ruleset")
    found: CampaignSupport = import_module(f"game.rulesets.{cover.ruleset}.campaign").SUPPORT
    return found


def read_cover(path: Path, library: Library) -> None:
    library.campaigns[new_id(path, library.campaigns, library.scenarios)] = _cover(path)


def try_campaign(path: Path, library: Library) -> None:
    """A stranger's campaign is read whole before it is listed."""
    _ready(_script(path.stem, _cover(path), ()), library)
    read_cover(path, library)


def try_chapter(path: Path, library: Library) -> None:
    load_toml(path, Chapter)


def load_campaign(id: str, library: Library) -> tuple[CampaignBundle, PartyRules[Any]]:
    require(id, library.campaigns, "campaign", "", "")
    cover = library.campaigns[id]
    return _ready(_cached_script(id, cover, tuple(map(changed, _chapters(cover)))), library)


def validate_bundle(bundle: CampaignBundle, library: Library) -> PartyRules[Any]:
    """The rules to play it by, once everything that it names is known to be there."""
    script, cover = bundle.script, bundle.script.cover
    rules = campaign_support(cover).rules(bundle, library)
    for place, fault in script_faults(script, rules):
        raise FileError(cover.file, fault, place)
    foes = cards(cover.ruleset, library)
    for id, scene in script.scenes.items():
        where = cover.file, f"scenes.{id}"
        require(scene.map, ("", *bundle.places), "map", *where)
        if battle := scene.fight:
            require(battle.scenario, bundle.scenarios, "scenario", *where)
            scenario = bundle.scenarios[battle.scenario]
            for foe in foes_of(battle):
                require(foe, foes, "fighter", *where)
            if not (battle.foes or battle.each):
                raise FileError(cover.file, 'a fight needs "foes" or "each"', where[1])
            for map in maps_of(battle, scenario):
                require(map, bundle.places, "map", *where)
                zones = ("", *bundle.places[map].board.zones)
                require(scenario.goal.zone, zones, "zone on the map called", *where)
    return rules


def _ready(script: Script, library: Library) -> tuple[CampaignBundle, PartyRules[Any]]:
    cover = script.cover
    recruits = campaign_support(cover).recruits(library)
    for id in cover.party:
        require(id, recruits, "fighter", cover.file, "party")
    bundle = gather(script, library)
    return bundle, validate_bundle(bundle, library)


def _cover(path: Path) -> CampaignHeader:
    return structs.replace(load_toml(path, CampaignHeader), file=str(path))


def _chapters(cover: CampaignHeader) -> list[Path]:
    return [beside(cover, name) for name in cover.chapters]


def _script(id: str, cover: CampaignHeader, stamp: object) -> Script:
    tables: dict[str, dict[str, Any]] = {name: {} for name in _TABLES}
    for path in _chapters(cover):
        chapter = load_toml(path, Chapter)
        for name, table in tables.items():
            added = getattr(chapter, name)
            if twice := sorted(table.keys() & added.keys()):
                raise FileError(path, "an earlier chapter has this name too", f"{name}.{twice[0]}")
            table |= added
    return Script(id, cover, **tables)


_cached_script = lru_cache(maxsize=4)(_script)
