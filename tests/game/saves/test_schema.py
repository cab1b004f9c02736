"""The saved fields and the ids are those on record, so that none can change by accident."""

from collections import Counter

import pytest
from msgspec import Struct, inspect

from game.content.registry import plugin, ruleset_names
from game.saves.migrations import VERSION
from game.session.campaign import StoredCampaign
from tests.support import schema

UPDATE = "run: python -m tests.support.schema"


def test_nothing_that_old_files_rely_on_has_changed():
    version, lines = schema.recorded()
    assert version == VERSION, f"there is a new migration, so {UPDATE}"
    assert not schema.breaking(lines, schema.current()), (
        f"undo this, or add a step to game/saves/migrations.py and {UPDATE}"
    )


def test_every_field_and_id_is_on_record():
    assert not schema.current() - schema.recorded()[1], UPDATE


def test_a_renamed_field_or_id_and_a_field_without_a_default_are_breaks():
    old = {"field fight.round: int = 1", "rule hexaldry stirred"}
    assert not schema.breaking(old, old | {"field fight.mood: int = 0", "rule hexaldry moved"})
    assert schema.breaking(old, old | {"field fight.mood: int = required"})
    assert schema.breaking(old, {"field fight.turn: int = 1", "rule hexaldry stirred"})
    assert schema.breaking(old, {"field fight.round: int = 1", "rule hexaldry moved"})


@pytest.mark.parametrize("id", ruleset_names())
def test_no_two_commands_share_an_id(id):
    ids = Counter(command.id for command in plugin(id).rules.command_types())
    assert [id for id, times in ids.items() if times > 1] == []


def test_no_saved_record_drops_an_unknown_field():
    roots = [StoredCampaign, schema.StoredBundle, schema.Crew, schema.Party]
    roots += [plugin(id).rules.state_type for id in ruleset_names()]
    roots += [plugin(id).campaigns().roster_type for id in ruleset_names()]
    records, waiting = {}, list(inspect.multi_type_info(roots))
    while waiting:
        part = waiting.pop()
        if isinstance(part, inspect.StructType):
            if part.cls not in records:
                records[part.cls] = part
                waiting += part.fields
        elif isinstance(part, tuple):
            waiting += part
        elif isinstance(part, Struct):
            waiting += [getattr(part, name) for name in part.__struct_fields__]
    assert len(records) > 50
    assert [cls for cls, info in records.items() if not info.forbid_unknown_fields] == []
