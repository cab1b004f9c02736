"""Reading a campaign's files, and checking that all they name is there."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import structs

from game.content import mods
from game.content.campaign_bundle import (
    CIVILIAN,
    CampaignBundle,
    Place,
    beside,
    fighters_of,
    scenario_of,
)
from game.content.library import Library
from game.content.match_setup import find_map, map_file, map_name
from game.content.plugin import CampaignSupport
from game.content.registry import plugin
from game.content.resolving import resolved
from game.content.scenarios import Scenario, goal_problem
from game.disk.errors import Faults, FileError, require
from game.disk.folders import modified_time
from game.disk.text import quoted
from game.disk.typed import load_toml
from game.tiled.generate import THEMES
from game.tiled.load import cached_map
from rules.campaign.battles import variants
from rules.campaign.party import PartyRules
from rules.campaign.run.validation import references
from rules.campaign.script import Battle, CampaignHeader, Chapter, Scene, Script
from rules.campaign.validation import script_faults

_TABLES = [name for name in Chapter.__struct_fields__ if name not in ("kind", "version")]
_GENERATED_ZONES = ("goal", "exit", "entrance")


def campaign_support(cover: CampaignHeader) -> CampaignSupport:
    support = plugin(cover.ruleset, cover.file).campaigns
    if support is None:
        raise FileError(
            cover.file, f"the ruleset {quoted(cover.ruleset)} has no campaigns", "ruleset"
        )
    return support()


def add_campaign(path: Path, library: Library) -> None:
    header, taken = _header(path, library), library.campaigns | library.scenarios
    library.campaigns[library.new_id(mods.CAMPAIGNS, path, taken)] = header


def skim_and_add_campaign(path: Path, library: Library) -> None:
    """Checks enough for it to be offered. Its chapters are read when it is begun."""
    faults = Faults()
    _check_party(_header(path, library), library, faults)
    faults.raise_any()
    add_campaign(path, library)


def check_and_add_campaign(path: Path, library: Library) -> None:
    """For a campaign that does not ship with the game: it is read whole before it is listed."""
    _bundled(_script(path.stem, _header(path, library), ()), library)
    add_campaign(path, library)


def check_chapter(path: Path, library: Library) -> None:
    load_toml(path, Chapter)


def load_campaign(id: str, library: Library) -> tuple[CampaignBundle, PartyRules[Any]]:
    require(id, library.campaigns, "campaign", "", "")
    cover = library.campaigns[id]
    return _bundled(_cached_script(id, cover, tuple(map(modified_time, _chapters(cover)))), library)


def validate_bundle(
    bundle: CampaignBundle, library: Library, earlier: Sequence[FileError] = ()
) -> PartyRules[Any]:
    """The rules to play it by, once everything that it names is known to be there.

    `earlier` are the faults of gathering it, which are raised along with any more.
    """
    script, cover, faults = bundle.script, bundle.script.cover, Faults(earlier)
    rules = campaign_support(cover).rules(bundle, library)
    faults += (FileError(cover.file, text, place) for place, text in script_faults(script, rules))
    foes = [*plugin(cover.ruleset).cards(library), CIVILIAN]
    if cover.run:
        if not campaign_support(cover).growth:
            raise FileError(cover.file, f"the ruleset {quoted(cover.ruleset)} has no runs", "run")
        for reference in references(cover.run, script, foes, rules.recruits, THEMES):
            require(*reference, cover.file, "run")
    for id, scene in script.scenes.items():
        where = cover.file, f"scenes.{id}"
        for foe in fighters_of(scene.fight) if scene.fight else ():
            with faults:
                require(foe, foes, "fighter", *where)
        if all(fault.place != where[1] for fault in earlier):
            with faults:
                _check_setting(scene, bundle, *where)
    faults.raise_any()
    return rules


def _check_setting(scene: Scene, bundle: CampaignBundle, file: str, place: str) -> None:
    require(scene.map, ("", *bundle.places), "map", file, place)
    if battle := scene.fight:
        require(battle.scenario, ("", *bundle.scenarios), "scenario", file, place)
        if not (battle.foes or battle.each):
            raise FileError(file, 'a fight needs "foes" or "each"', place)
        for variant in variants(battle):
            _check_ground(variant, bundle, file, place)


def _check_ground(battle: Battle, bundle: CampaignBundle, file: str, place: str) -> None:
    scenario = scenario_of(battle, bundle, 0)
    if battle.theme:
        require(battle.theme, THEMES, "theme", file, place)
    elif not scenario.map:
        raise FileError(file, 'a fight needs a "scenario", a "map" or a "theme"', place)
    else:
        require(scenario.map, bundle.places, "map", file, place)
    zones = _GENERATED_ZONES if battle.theme else bundle.places[scenario.map].board.zones
    require(scenario.goal.zone, ("", *zones), "zone on the map called", file, place)
    if battle.aim and (problem := goal_problem(scenario)):
        raise FileError(file, problem, place)


def _bundled(script: Script, library: Library) -> tuple[CampaignBundle, PartyRules[Any]]:
    """The bundle for a script that is fresh from its files, and the rules to play it by."""
    cover = script.cover
    # The header's ids were resolved when it was read.
    script = structs.replace(resolved(script, cover.ruleset, cover.file, library), cover=cover)
    faults = Faults()
    _check_party(cover, library, faults)
    bundle = _gather(script, library, faults)
    return bundle, validate_bundle(bundle, library, faults)


def _check_party(cover: CampaignHeader, library: Library, faults: Faults) -> None:
    recruits = campaign_support(cover).recruits(library)
    for id in cover.party:
        with faults:
            require(id, recruits, "fighter", cover.file, "party")


def _gather(script: Script, library: Library, faults: Faults) -> CampaignBundle:
    """Copies the scenarios and boards that the script names out of the library."""
    cover, scenarios, places = script.cover, dict[str, Scenario](), dict[str, Place]()
    known = [id for id, one in library.scenarios.items() if one.ruleset == cover.ruleset]
    for id, scene in script.scenes.items():
        where, maps = (cover.file, f"scenes.{id}"), [scene.map]
        if battle := scene.fight:
            maps += [battle.map, *(twist.map for twist in battle.twists)]
        if battle and battle.scenario:
            with faults:
                require(battle.scenario, known, "scenario", *where)
                scenario = library.scenarios[battle.scenario]
                place = place_of(find_map(scenario, library)[1])
                places[place.map] = place
                scenarios[battle.scenario] = structs.replace(scenario, map=place.map, file="")
        for map in filter(None, maps):
            with faults:
                places[map] = place_of(map_file(map, library, *where))
    try:
        district = place_of(beside(cover, cover.map)).board if cover.map else None
    except FileError as error:
        # Without its district, every job's site would be called a fault too.
        error.others = faults
        raise
    return CampaignBundle(script, scenarios, places, district)


def place_of(path: Path) -> Place:
    return Place(map_name(path), cached_map(path).board)


def chapter_with(place: str, cover: Path, library: Library) -> Path | None:
    """The chapter that holds a place such as "scenes.inn", if that file is a campaign's cover."""
    table, _, id = place.partition(".")
    with suppress(FileError):
        for path in _chapters(_header(cover, library)) if table in _TABLES else ():
            if id in getattr(load_toml(path, Chapter), table):
                return path
    return None


def _header(path: Path, library: Library) -> CampaignHeader:
    header = structs.replace(load_toml(path, CampaignHeader), file=str(path))
    return resolved(header, header.ruleset, path, library)


def _chapters(cover: CampaignHeader) -> list[Path]:
    return [beside(cover, name) for name in cover.chapters]


def _script(id: str, cover: CampaignHeader, stamp: object) -> Script:
    """Joins the chapters. `stamp` is only for the cache, which must miss when they change."""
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
