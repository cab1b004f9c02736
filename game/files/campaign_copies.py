"""A campaign's kit as a save holds it, and back again with every reference checked."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, structs

from game.files.campaign_kits import Kit, foes_of
from game.files.campaigns import campaign_support, proofed
from game.files.content import Library
from game.files.envelope import damaged, decode
from game.files.errors import FileError
from game.files.payloads import check_board
from rules.campaign.party import PartyRules


class StoredKit(Struct):
    kit: Kit
    cast: msgspec.Raw
    """Left as JSON until the ruleset, and so its type, is known."""


def store_kit(kit: Kit, library: Library) -> msgspec.Raw:
    battles = [scene.fight for scene in kit.script.scenes.values() if scene.fight]
    named = {foe for battle in battles for foe in foes_of(battle)}
    named |= {scenario.goal.ward for scenario in kit.scenarios.values()}
    cast = campaign_support(kit.script.cover).cast(named, library)
    stored = StoredKit(_filed_under(kit, ""), msgspec.Raw(msgspec.json.encode(cast)))
    return msgspec.Raw(msgspec.json.encode(stored))


def restore_kit(
    json: msgspec.Raw, library: Library, file: Path | str
) -> tuple[Kit, PartyRules[Any], Library]:
    """The library that comes back has the kit's cast in it."""
    stored = decode(json, StoredKit, file)
    kit = _filed_under(stored.kit, str(file))
    cover = kit.script.cover
    for board in filter(None, (kit.district, *(place.board for place in kit.places.values()))):
        check_board(board, file)
    if any(scenario.ruleset != cover.ruleset for scenario in kit.scenarios.values()):
        raise damaged(file, "its fights do not match its story")
    cast = decode(stored.cast, campaign_support(cover).cast_type, file)
    for flaw in cast.flaws():
        raise damaged(file, flaw)
    cast.add_to(library := library.copy())
    try:
        return kit, proofed(kit, library), library
    except FileError as error:
        raise damaged(file, error.cause) from None


def _filed_under(kit: Kit, file: str) -> Kit:
    cover = structs.replace(kit.script.cover, file=file)
    return structs.replace(kit, script=structs.replace(kit.script, cover=cover))
