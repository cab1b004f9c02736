"""A campaign's bundle as a save holds it, and back again with every reference checked."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import structs

from game.content.campaign_bundle import CampaignBundle, foes_of
from game.content.campaigns import campaign_support, validate_bundle
from game.content.library import Library
from game.disk.errors import FileError
from game.saves.envelope import damaged, decode
from game.saves.formats import check_board
from rules.campaign.party import PartyRules
from rules.saved import Saved


class StoredBundle(Saved):
    bundle: CampaignBundle
    roster: msgspec.Raw
    """Left as JSON until the ruleset, and so its type, is known."""


def store_bundle(bundle: CampaignBundle, library: Library) -> msgspec.Raw:
    battles = [scene.fight for scene in bundle.script.scenes.values() if scene.fight]
    named = {foe for battle in battles for foe in foes_of(battle)}
    named |= {scenario.goal.ward for scenario in bundle.scenarios.values()}
    roster = campaign_support(bundle.script.cover).roster(named, library)
    stored = StoredBundle(_filed_under(bundle, ""), msgspec.Raw(msgspec.json.encode(roster)))
    return msgspec.Raw(msgspec.json.encode(stored))


def restore_bundle(
    json: msgspec.Raw, library: Library, file: Path | str
) -> tuple[CampaignBundle, PartyRules[Any], Library]:
    """The library that comes back has the bundle's roster in it."""
    stored = decode(json, StoredBundle, file)
    bundle = _filed_under(stored.bundle, str(file))
    cover = bundle.script.cover
    for board in filter(
        None, (bundle.district, *(place.board for place in bundle.places.values()))
    ):
        check_board(board, file)
    if any(scenario.ruleset != cover.ruleset for scenario in bundle.scenarios.values()):
        raise damaged(file, "its fights do not match its story")
    roster = decode(stored.roster, campaign_support(cover).roster_type, file)
    for flaw in roster.flaws():
        raise damaged(file, flaw)
    roster.add_to(library := library.copy())
    try:
        return bundle, validate_bundle(bundle, library), library
    except FileError as error:
        raise damaged(file, error.cause) from None


def _filed_under(bundle: CampaignBundle, file: str) -> CampaignBundle:
    cover = structs.replace(bundle.script.cover, file=file)
    return structs.replace(bundle, script=structs.replace(bundle.script, cover=cover))
