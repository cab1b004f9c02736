"""Commands as JSON text, and back: `{"do":"kick","actor":0,"target":3}`.

`do` is the command's id. The other keys are its fields, less those that have their usual value.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
from msgspec import structs

from rules.engine.commands import Command, CommandBatch, Refused

_ID = "do"


def encode(command: Command) -> str:
    return msgspec.json.encode(to_data(command)).decode()


def to_data(command: Command) -> dict[str, Any]:
    data: dict[str, Any] = {_ID: command.id}
    for name, usual in _defaults(type(command)):
        if (value := getattr(command, name)) != usual:
            data[name] = value
    if isinstance(command, CommandBatch):
        data["commands"] = [to_data(step) for step in command.commands]
    return data


def decode(text: str, types: Iterable[type[Command]]) -> Command:
    """Raises Refused if the text is not one of these commands. It may still not be legal."""
    by_id = {kind.id: kind for kind in types}
    try:
        data = msgspec.json.decode(text, type=dict[str, Any])
        if data.get(_ID) != CommandBatch.id:
            return _single(data, by_id)
        steps = msgspec.convert(data.pop("commands", []), list[dict[str, Any]])
        batch = _single(data, {CommandBatch.id: CommandBatch})
        return structs.replace(batch, commands=tuple(_single(step, by_id) for step in steps))
    except (msgspec.MsgspecError, UnicodeError, RecursionError) as error:
        raise Refused(f"This is not a command: {error}") from None


def _single(data: dict[str, Any], by_id: dict[str, type[Command]]) -> Command:
    id = data.pop(_ID, None)
    if not isinstance(id, str):
        raise Refused(f'This is not a command: "{_ID}" must give its id')
    if id not in by_id:
        raise Refused(f'There is no command "{id[:60]}"')
    return msgspec.convert(data, by_id[id])


@cache
def _defaults(kind: type[Command]) -> tuple[tuple[str, object], ...]:
    return tuple((field.name, field.default) for field in structs.fields(kind))
