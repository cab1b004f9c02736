"""Every change to the format of saves and replays: one step for each version.

A step edits plain JSON data in place, and names nothing in the live code, so that it still does
the same after the code has changed. docs/architecture.md says how to add one.
"""

import re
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


def _slug(wording: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", wording.lower().replace("'", "")).strip("-")


def _slug_fields(record: Json | None, *fields: str) -> None:
    for field in fields:
        if record and record.get(field):
            record[field] = _slug(record[field])


# Version 1 to 2. Version 1 used English wording as ids, and held finished sentences in its events.


def _to_version_2(kind: str, payload: Json) -> None:
    _truths_to_numbers(payload)
    if kind == "campaign":
        _campaign_to_2(payload)
    if match := payload.get("match") if kind == "campaign" else payload:
        _match_to_2(match)
    for record in _records(payload):
        if "playsheet" in record and "stats" in record:
            _hero_to_2(record)


_TRUTHS = {
    *("acted", "channel", "closing", "counted", "cover", "critical", "crowd", "custom_fit"),
    *("damage_die", "dead", "demand", "duel", "even-the-odds", "flawed", "gm", "gone", "good"),
    *("hidden", "improvised", "leader", "master", "once", "pointy", "posted", "prone"),
    *("rank_and_file", "read", "ready", "reborn", "rough", "routed", "shield", "success"),
    *("together", "turn", "unforgiving", "wall", "water", "wild"),
}
"""The fields that were true or false by type."""
_COUNTERS = {"conditions", "statuses", "this_turn", "this_fight", "used", "marks", "today"}
"""Tables of numbers, whose keys are not fields."""


def _truths_to_numbers(data: Any, field: str = "") -> None:
    """Python lets True stand for 1, and some rules left one where a number belongs."""
    if not isinstance(data, dict | list):
        return
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        if isinstance(value, bool) and (key not in _TRUTHS or field in _COUNTERS):
            data[key] = int(value)
        _truths_to_numbers(value, str(key))


def _campaign_to_2(payload: Json) -> None:
    _rename(payload, kit="bundle")
    _rename(payload["bundle"], kit="bundle", cast="roster")
    state = payload["state"]
    _rename(state, mates="members")
    _rename(state.get("tried", {}), **{"Gather Power": "gather-power"})
    flaws = {record["flaw"] for record in _records(state) if "flaw" in record}
    for member in state["members"]:
        _rename(member, guise="mask")
        for forward in member.get("forward", ()):
            forward["name"] = "Flaw" if forward["name"] in flaws else forward["name"]
        _forward_to_2(member)


def _match_to_2(match: Json) -> None:
    for frame in match["frames"]:
        for event in frame.get("events", ()):
            _event_to_2(event)
        for token in frame.get("tokens", ()):
            _slug_fields(token, "out")
            if "guard_name" in token:
                token["guard_id"] = _slug(token["guard_name"])
            if "reaction" in token:
                token["reaction_id"] = _slug(token["reaction"])
            for part in (*token.get("badges", ()), *token.get("pools", ())):
                part["id"] = _slug(part["name"])
    # A replay has frames, but no state.
    for fight in (match[key] for key in ("opening", "state") if key in match):
        if fight.get("result"):
            _event_to_2(fight["result"])
        (_brokenworld_to_2 if match["ruleset"] == "brokenworld" else _hexaldry_to_2)(fight)


def _event_to_2(event: Json) -> None:
    kind = event["type"]
    event["type"] = {"WentOut": "went-out", "TurnBegan": "turn-began"}.get(kind, kind.lower())
    if kind in ("Acted", "Changed"):
        event["what"] = _slug(event["name"])
    _slug_fields(event, "how")
    for old, new in (("text", "what"), ("verdict", "verdict"), ("reason", "reason")):
        if old in event:
            event["things"] = [event.pop(old)]
            event[new] = "quoted"


def _hexaldry_to_2(fight: Json) -> None:
    for urge in fight.get("urges", ()):
        _slug_fields(urge, "impulse")
    for fighter in fight["fighters"]:
        _slug_fields(fighter, "out", "last")
        _slug_fields(fighter.get("prepared"), "trigger", "response")
        for hold in fighter["holds"].values():
            _slug_fields(hold, "part")
        for counter in ("this_turn", "this_fight"):
            counts: dict[str, int] = {}
            for key, count in fighter[counter].items():
                counts[_slug(key)] = counts.get(_slug(key), 0) + count
            fighter[counter] = counts


def _brokenworld_to_2(fight: Json) -> None:
    _rename(fight, figures="fighters")
    for fighter in fight["fighters"]:
        _rename(fighter, statuses="conditions")
        _rename(fighter.get("this_fight", {}), Unquenchable="unquenchable")
        _slug_fields(fighter.get("orders"), *fighter.get("orders", ()))
        _sealed_to_2(fighter)
        _forward_to_2(fighter)


def _hero_to_2(hero: Json) -> None:
    for picks in hero.get("picks", {}).values():
        picks[:] = map(_slug, picks)
    _rename(hero.get("wear", {}), statuses="conditions")
    _sealed_to_2(hero.get("wear", {}))


def _sealed_to_2(record: Json) -> None:
    used = record.get("used", {})
    _rename(used, **{key: f"sealed:{_slug(key[7:])}" for key in used if key.startswith("sealed:")})


def _forward_to_2(holder: Json) -> None:
    for forward in holder.get("forward", ()):
        name = forward.pop("name")
        if name.startswith("Feared by "):
            forward["source"] = "fame-and-fortune"
        elif name.startswith("Measured "):
            forward["source"] = "measure-the-foe"
        else:
            forward["source"] = _slug(name)


_STEPS: tuple[Callable[[str, Json], None], ...] = (_to_version_2,)
VERSION = len(_STEPS) + 1
"""The version that is written."""
