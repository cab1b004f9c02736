"""Ids with their wording. Logic reads and stores only the id; the name is for players."""

from typing import NamedTuple, Protocol

from rules.brokenworld.stages import BOOK


class Labelled(Protocol):
    """Whatever a roll or a blow can be named after: a rule, an action, an item or a Label."""

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...


class Label(NamedTuple):
    """For something that is none of those, such as a fall."""

    id: str
    name: str


_NAMES = {
    "empty-hand": "Empty Hand",
    "fast-talkers": "Fast Talkers",
    "hack-job-medicine": "Hack-job medicine",
    "info-merchants": "Info Merchants",
    "pry-secrets": "Pry Secrets",
    "scene-change": "Scene Change",
    "solid-rock": "Solid Rock",
    "the-shades-answer": "The shade's answer",
}
"""The picks and sources of forward that do not read well as the words of their ids."""


def name_of(id: str) -> str:
    """The wording of a stored id: a move's pick, or the source of some forward."""
    if id in BOOK.rules:
        return BOOK.rules[id].name
    return _NAMES.get(id) or id.replace("-", " ").capitalize()
