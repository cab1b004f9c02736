"""Every change to the format of saves and replays: one step for each version.

A step edits plain JSON data in place, and names nothing in the live code, so that it still does
the same after the code has changed. docs/architecture.md says how to add one.
"""

from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]


def migrate(kind: str, payload: Json, version: int) -> None:
    """Brings the payload of a "save", "replay" or "campaign" from its version up to date."""
    for step in _STEPS[version - 1 :]:
        step(kind, payload)


def _records(data: Any) -> Iterator[Json]:
    """Every JSON object at any depth."""
    if isinstance(data, dict):
        yield data
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            yield from _records(part)


def _rename(record: Json, **new_names: str) -> None:
    for old, new in new_names.items():
        if old in record:
            record[new] = record.pop(old)


# Version 1 to 2.


def _to_version_2(kind: str, payload: Json) -> None:
    match = payload["match"] if kind == "campaign" else payload
    if kind != "replay" and match and match["ruleset"] == "brokenworld":
        for fight in (match["opening"], match["state"]):
            _rename(fight, figures="fighters")
            for fighter in fight["fighters"]:
                _rename(fighter, statuses="conditions")
    if kind == "campaign":
        _rename(payload, kit="bundle")
        _rename(payload["bundle"], kit="bundle", cast="roster")
        _rename(payload["state"], mates="members")
        for member in payload["state"]["members"]:
            _rename(member, guise="mask")
    for record in _records(payload):
        if "playsheet" in record and "wear" in record:
            _rename(record["wear"], statuses="conditions")


_STEPS: tuple[Callable[[str, Json], None], ...] = (_to_version_2,)
VERSION = len(_STEPS) + 1
"""The version that is written."""
