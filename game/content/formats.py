"""Every kind of file that a mod can hold, and the values that its keys can take.

A place is a kind and the keys that lead into it, such as "foe.moves.shape". A table's own names
are "*", as in "items.items.*.art", and a list adds nothing.
"""

from collections.abc import Iterator
from typing import Any, cast

import msgspec
from msgspec import inspect as mi

from game.content.library import Library
from game.content.pictures import BACKDROPS, FACES, PROPS, known_pictures
from game.content.plugin import Formats
from game.content.props import PropFile
from game.content.registry import RULESETS, plugins
from game.content.scenarios import Scenario
from game.disk.text import to_id
from game.tiled.generate import THEMES
from rules.campaign.script import CampaignHeader, Chapter

_BACKDROP_KEYS = ("campaign.backdrop", "chapter.scenes.*.backdrop", "chapter.jobs.*.backdrop")


def _formats() -> list[Formats]:
    return [plugin.formats() for plugin in plugins() if plugin.formats]


def file_types() -> dict[str, type]:
    """By `kind`."""
    types = {kind: type for formats in _formats() for kind, type in formats.types.items()}
    shared = {"props": PropFile, "scenario": Scenario, "campaign": CampaignHeader}
    return types | shared | {"chapter": Chapter}


def names(library: Library) -> dict[str, list[str]]:
    """For each place that takes an id, what it can name."""
    found: dict[str, Any] = {
        "scenario.ruleset": RULESETS,
        "campaign.ruleset": RULESETS,
        "chapter.scenes.*.face": known_pictures(FACES, "", library),
        "chapter.people.*.face": known_pictures(FACES, "", library),
        **dict.fromkeys(_BACKDROP_KEYS, known_pictures(BACKDROPS, "", library)),
        "chapter.scenes.*.fight.theme": THEMES,
        "props.props.*.art": known_pictures(PROPS, "", library),
    }
    for formats in _formats():
        found |= formats.names(library)
    return {place: sorted(map(str, ids)) for place, ids in found.items()}


def choices() -> dict[str, list[str]]:
    """For each place that takes one of a fixed few words, those words."""
    found = {"any.kind": list(file_types())}
    for kind, type in file_types().items():
        for place, shape in _leaves(mi.type_info(type), kind):
            if isinstance(shape, mi.EnumType):
                found[place] = [member.value for member in shape.cls]
            elif isinstance(shape, mi.LiteralType) and len(shape.values) > 1:
                found[place] = [str(value) for value in shape.values if value]
    return found


def _leaves(shape: mi.Type, place: str) -> Iterator[tuple[str, mi.Type]]:
    match shape:
        case mi.Metadata():
            yield from _leaves(shape.type, place)
        case mi.UnionType():
            yield from (leaf for option in shape.types for leaf in _leaves(option, place))
        case mi.StructType():
            for field in shape.fields:
                yield from _leaves(field.type, f"{place}.{to_id(field.encode_name)}")
        case mi.DictType():
            yield from _leaves(shape.value_type, f"{place}.*")
        case mi.CollectionType():
            yield from _leaves(shape.item_type, place)
        case _:
            yield place, shape


def values_at(data: object, keys: list[str]) -> Iterator[tuple[tuple[str | int, ...], object]]:
    """What a parsed file gives at a place, without its kind. Each comes with its own keys."""
    if isinstance(data, list):
        for index, entry in enumerate(data):
            yield from (((index, *path), value) for path, value in values_at(entry, keys))
    elif not keys:
        yield (), data
    elif isinstance(data, dict):
        for key in data:
            if keys[0] in ("*", to_id(key)):
                yield from (((key, *path), it) for path, it in values_at(data[key], keys[1:]))


def schema(kind: str, library: Library) -> dict[str, Any]:
    """A JSON Schema. The ids in `library` are offered as examples, since a mod may add more."""
    made = msgspec.json.schema(file_types()[kind])
    records = made["$defs"]
    for record in records.values():
        if record.get("type") == "object":
            record["additionalProperties"] = False
            record["properties"].pop("file", None)
    root = _within(made, records)
    root["required"] = sorted({"kind", *root.get("required", ())})
    for place, ids in names(library).items():
        first, *keys = place.split(".")
        if first == kind and (node := _node_at(root, keys, records)).get("type") == "string":
            node["examples"] = ids
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **made}


def _node_at(node: dict[str, Any], keys: list[str], records: dict[str, Any]) -> dict[str, Any]:
    for key in keys:
        inner = node["additionalProperties"] if key == "*" else node["properties"].get(key, {})
        node = _within(inner, records)
    return node


def _within(node: dict[str, Any], records: dict[str, Any]) -> dict[str, Any]:
    """What a reference, a list or an optional value holds."""
    if "$ref" in node:
        return cast(dict[str, Any], records[node["$ref"].rpartition("/")[2]])
    if "anyOf" in node:
        return _within(next(one for one in node["anyOf"] if one.get("type") != "null"), records)
    return _within(node["items"], records) if "items" in node else node
