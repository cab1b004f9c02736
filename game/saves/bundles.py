"""A campaign's bundle as a save holds it, and back again with every reference checked."""

from contextlib import suppress
from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from game.content.campaign_bundle import CampaignBundle, Place, fighters_of
from game.content.campaigns import campaign_support, load_campaign, validate_bundle
from game.content.library import Library
from game.content.map_index import portable_name, remember
from game.content.mods import CAMPAIGNS
from game.disk.errors import FileError
from game.saves.envelope import damaged, decode
from game.saves.formats import check_board
from rules.campaign.party import PartyRules
from rules.campaign.plot import same_plot
from rules.saved import Saved


class StoredBundle(Saved):
    bundle: CampaignBundle
    roster: msgspec.Raw
    """Left as JSON until the ruleset, and so its type, is known."""


def store_bundle(bundle: CampaignBundle, library: Library) -> msgspec.Raw:
    battles = [scene.fight for scene in bundle.script.scenes.values() if scene.fight]
    named = {foe for battle in battles for foe in fighters_of(battle)}
    named |= {person.fighter for person in bundle.script.people.values()}
    named |= {scenario.goal.ward for scenario in bundle.scenarios.values()}
    if course := bundle.script.cover.run:
        named |= {*course.enemies, *course.recruits, course.ward}
    roster = campaign_support(bundle.script.cover).roster(named, library)
    stored = StoredBundle(_without_paths(bundle), msgspec.Raw(msgspec.json.encode(roster)))
    return msgspec.Raw(msgspec.json.encode(stored))


def restore_bundle(
    json: msgspec.Raw, library: Library, file: Path | str
) -> tuple[CampaignBundle, PartyRules[Any], Library]:
    """What a saved campaign plays on with: a bundle, its rules, and a library of all it names.

    That is the installed campaign while its plot and its district are the ones that were saved,
    so that corrections reach old saves. Otherwise it is the save's own copy.
    """
    stored = decode(json, StoredBundle, file)
    saved = stored.bundle
    # A mod's campaign changes its id when another takes the short one, or gives it up.
    id = library.resolve(CAMPAIGNS, saved.script.id)
    for candidate in dict.fromkeys([id, *library.namesakes(CAMPAIGNS, id)]):
        with suppress(FileError):  # the installed campaign is gone, or cannot be read
            installed, rules = load_campaign(candidate, library)
            if same_plot(installed.script, saved.script) and installed.district == saved.district:
                return installed, rules, library
    return _own_copy(stored, library, file)


def _own_copy(
    stored: StoredBundle, library: Library, file: Path | str
) -> tuple[CampaignBundle, PartyRules[Any], Library]:
    bundle = _with_file(stored.bundle, str(file))
    cover = bundle.script.cover
    for board in filter(
        None, (bundle.district, *(place.board for place in bundle.places.values()))
    ):
        check_board(board, file)
    if any(scenario.ruleset != cover.ruleset for scenario in bundle.scenarios.values()):
        raise damaged(file, "its fights do not match its story")
    roster = decode(stored.roster, campaign_support(cover).roster_type, file)
    for problem in roster.problems():
        raise damaged(file, problem)
    roster.add_to(library := library.copy())
    try:
        return bundle, validate_bundle(bundle, library), library
    except FileError as error:
        raise damaged(file, error.cause) from None


def _without_paths(bundle: CampaignBundle) -> CampaignBundle:
    """A scenario's own map is filed under its path. The number keeps two of one name apart."""
    keys = {
        key: key if key == portable_name(key) else f"{portable_name(key)} {number}"
        for number, key in enumerate(bundle.places)
    }
    places = {keys[key]: Place(remember(one.map), one.board) for key, one in bundle.places.items()}
    scenarios = {
        id: structs.replace(one, map=keys.get(one.map, "")) for id, one in bundle.scenarios.items()
    }
    return _with_file(structs.replace(bundle, places=places, scenarios=scenarios), "")


def _with_file(bundle: CampaignBundle, file: str) -> CampaignBundle:
    """`file` is the one that errors in the story are reported against."""
    cover = structs.replace(bundle.script.cover, file=file)
    return structs.replace(bundle, script=structs.replace(bundle.script, cover=cover))
