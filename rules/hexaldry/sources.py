"""Where each part of a roll or of its damage comes from.

A part that some rule looks for is added under a record with an id: a rule, an action or a `Label`.
A part that is only ever shown may be added under plain words.
"""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeAlias

from rules.engine.events import Modifier


class Named(Protocol):
    """Logic may use its id, or the record itself. Its name is only ever shown."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...


class Label(NamedTuple):
    """An id and a name for something that is neither a rule nor an action."""

    id: str
    name: str


Source: TypeAlias = Named | str
Term: TypeAlias = tuple[Source, int]
"""One part of a sum: its source, and what it adds."""


def name_of(source: Source) -> str:
    return source if isinstance(source, str) else source.name


def shown(terms: Iterable[Term]) -> tuple[Modifier, ...]:
    """A sum as events and forecasts carry it."""
    return tuple((name_of(source), amount) for source, amount in terms)
