"""All that saves, command logs and mods rely on, as lines of text: each field, and each id.

    python -m tests.support.schema      records them in tests/game/saves/schema.txt

A version is released once tests/samples has a folder for it. From then on lines may be added, if
old files do not need them. To change or drop one takes a new step in game/saves/migrations.py.
"""

import sys
from pathlib import Path

import msgspec
from msgspec import inspect

from game.content.registry import plugin, ruleset_names
from game.saves.bundles import StoredBundle
from game.saves.envelope import Header
from game.saves.formats import StoredReplay
from game.saves.migrations import VERSION
from game.session.campaign import StoredCampaign
from game.view import wording
from rules.brokenworld.campaign.state import Party
from rules.brokenworld.stages import BOOK as BROKEN_WORLD
from rules.hexaldry.campaign.state import Crew
from rules.hexaldry.stages import BOOK as HEXALDRY

TESTS = Path(__file__).parents[1]
RECORD = TESTS / "game/saves/schema.txt"
REQUIRED = "required"


def current():
    roots = {"header": Header, "replay": StoredReplay, "campaign": StoredCampaign}
    roots |= {"bundle": StoredBundle, "hexaldry-crew": Crew, "brokenworld-party": Party}
    lines = set()
    for id in ruleset_names():
        rules = plugin(id).rules
        roots[f"{id}-fight"] = rules.state_type
        roots[f"{id}-roster"] = plugin(id).campaigns().roster_type
        for command in rules.command_types():
            lines.add(f"command {id} {command.id}")
            for name in command.__struct_fields__:
                lines.add(f"command {id} {'*' if name in _SHARED_FIELDS else command.id}.{name}")
    # The books are full only now that the plugins are loaded.
    for id, book in {"hexaldry": HEXALDRY, "brokenworld": BROKEN_WORLD}.items():
        # A rule that a test declares for itself has an id that begins with "test-".
        lines |= {f"rule {id} {rule}" for rule in book.rules if not rule.startswith("test-")}
    for table, sentences in wording.tables().items():
        if table != "deeds":  # its keys are English, which no file stores as an id
            lines |= {f"sentence {table} {id}" for id in sentences}
    for name, kind in zip(roots, inspect.multi_type_info(roots.values()), strict=True):
        _describe(name, kind, lines, set())
    return lines


_SHARED_FIELDS = ("actor", "target", "bolster", "ap_first", "channel", "extras", "aimed")
"""Every action of a ruleset has these, so they are listed once."""


def _describe(path, kind, lines, within):
    """Adds the lines for a type, and gives its short name. Classes' own names play no part."""
    match kind:
        case inspect.Metadata():
            return _describe(path, kind.type, lines, within)
        case inspect.StructType() if kind.cls in within:
            return "record"
        case inspect.StructType():
            path = f"{path}<{kind.tag}>" if kind.tag else _COMMON.get(kind.cls.__name__, path)
            for field in kind.fields:
                at = f"{path}.{field.encode_name}"
                name = _describe(at, field.type, lines, within | {kind.cls})
                lines.add(f"field {at}: {name} = {_default(field)}")
            return "record"
        case inspect.UnionType():
            return " | ".join(sorted({_describe(path, one, lines, within) for one in kind.types}))
        case inspect.EnumType():
            lines.update(f"value {path}: {one.value!r}" for one in kind.cls)
            return "choice"
        case inspect.DictType():
            key = _describe(f"{path}{{}}", kind.key_type, lines, within)
            return f"{{{key}: {_describe(path, kind.value_type, lines, within)}}}"
        case inspect.TupleType():
            return f"({', '.join(_describe(path, one, lines, within) for one in kind.item_types)})"
        case inspect.CollectionType():
            return f"[{_describe(path, kind.item_type, lines, within)}]"
    return type(kind).__name__.removesuffix("Type").lower()


_COMMON = {name: name.lower() for name in ("Board", "Item", "Sheet", "Hero", "Foe", "Change")}
"""Records that turn up in many places are listed once."""


def _default(field):
    if field.required:
        return REQUIRED
    value = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return "usual" if isinstance(value, msgspec.Struct) else msgspec.json.encode(value).decode()


def recorded():
    """The version that the record is of, and its lines."""
    version, *lines = RECORD.read_text(encoding="utf-8").splitlines()
    return int(version.split()[-1]), set(lines)


def breaking(old, new):
    """The differences after which an old file would be refused or misread."""
    records = {_record_of(line) for line in old if line.startswith("field ")}
    needed = {line for line in new - old if line.endswith(f"= {REQUIRED}")}
    gone = {f"gone: {line}" for line in old - new if not line.startswith("field header.version")}
    return sorted(gone | {f"new: {line}" for line in needed if _record_of(line) in records})


def _record_of(line):
    return line.partition(":")[0].rpartition(".")[0]


def record():
    version, old = recorded()
    new = current()
    released = (TESTS / f"samples/version-{VERSION}").exists()
    if version == VERSION and (broken := breaking(old, new)):
        print(*broken, sep="\n")
        if released:
            sys.exit("Add a step to game/saves/migrations.py first.")
        if "--migrated" not in sys.argv:
            sys.exit("Extend the last step of game/saves/migrations.py, then give --migrated.")
    RECORD.write_text("\n".join([f"version {VERSION}", *sorted(new), ""]), encoding="utf-8")


if __name__ == "__main__":
    record()
