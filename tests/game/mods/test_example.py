"""The manual's example passes `check` and plays, and the manual names every key."""

import json
import re

import pytest
from msgspec import inspect as mi

from game.ai.campaign import choose
from game.api import Fight
from game.content.formats import file_types
from game.content.loader import load_library
from game.session.campaign import CampaignSession
from tests.support import campaigns
from tests.support.mods import EXAMPLE

MANUAL = "".join(
    (EXAMPLE.parent / f"{page}.md").read_text("utf-8")
    for page in ("mods", "abilities", "campaigns", "night-run")
)


def test_it_passes_without_a_notice(hexaldry):
    report = hexaldry.json("check", EXAMPLE)
    assert report["notices"] == []
    assert (report["campaigns"], report["items"]) == (["high-water"], ["eel-jar"])


def test_the_manual_quotes_it_truly():
    quoted = re.findall(r"`eel-marsh/(\S+)`\n\n```toml\n(.*?)```", MANUAL, re.S)
    assert quoted
    for name, text in quoted:
        assert text in (EXAMPLE / name).read_text("utf-8")


def test_the_witch_uses_her_move(marsh):
    fight, used = Fight.start("eel-traps", seed=1), set()
    while not fight.over and fight.round < 6 and "live-water" not in used:
        idle = fight.side == 0 and not fight.compelled
        events = fight.do(fight.legal()[0] if idle else fight.suggest("normal"))
        used |= {getattr(event, "what", "") for event in events}
    assert "live-water" in used


@pytest.mark.parametrize(("won", "ending"), [(True, "dry"), (False, "drowned")])
def test_its_two_jobs_lead_to_an_ending(marsh, won, ending):
    run = CampaignSession.begin("high-water", load_library(), 1)
    while not run.play.ending:
        campaigns.settle(run, won) if run.match else run.do(choose(run.play))
    assert run.play.state.scene == ending
    assert run.play.amount("tried:poachers") and run.play.amount("tried:witch")


def test_it_plays_from_its_folder_without_being_installed(hexaldry):
    for name in ("eel-traps.toml", "high-water.toml"):
        assert hexaldry.json("simulate", EXAMPLE / name, "--games", 1, "--jobs", 1)["games"] == 1


def test_list_and_the_schemas_offer_the_games_values_and_its_own(marsh, hexaldry, tmp_path):
    values = hexaldry.json("list", "shape", "face")["values"]
    assert values["foe.moves.shape"] == ["single", "line", "cone", "burst"]
    assert {"boxer", "eel-marsh:witch"} <= set(values["foe.face"])
    assert 'did you mean "shape"' in hexaldry.error("list", "shap")

    files = hexaldry.json("schemas", tmp_path / "schemas")["files"]
    assert list(files) == list(file_types())
    records = json.loads((tmp_path / "schemas" / "foe.schema.json").read_text())["$defs"]
    foe = records["FoeBlock"]
    assert (foe["required"], foe["additionalProperties"]) == (["kind", "name"], False)
    assert "eel-marsh:witch" in foe["properties"]["face"]["examples"]
    assert records["MoveBlock"]["properties"]["radius"]["maximum"] == 4


def keys_of(shape):
    if isinstance(shape, mi.StructType):
        for field in shape.fields:
            yield field.encode_name.replace("_", "-")
            yield from keys_of(field.type)
    for inner in ("type", "item_type", "value_type"):
        if hasattr(shape, inner):
            yield from keys_of(getattr(shape, inner))
    for option in getattr(shape, "types", ()):
        yield from keys_of(option)


@pytest.mark.parametrize("kind", file_types())
def test_the_manual_names_every_key(kind):
    keys = set(keys_of(mi.type_info(file_types()[kind]))) - {"file"}
    assert [key for key in sorted(keys) if not re.search(rf"[`.\[]{key}\b|\b{key} =", MANUAL)] == []
