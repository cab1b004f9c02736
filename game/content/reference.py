"""The rules reference: one TOML page a topic, read when it is first wanted."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from game.disk.folders import ASSETS
from game.disk.typed import load_toml

FOLDER = ASSETS / "reference"

_MARKUP = re.compile(r"\*\*|\[\[([^\]|]+)(?:\|([^\]]+))?\]\]")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[^a-z])|\n")


class Piece(Struct, frozen=True):
    """A stretch of an entry's text that is all shown alike."""

    text: str
    bold: bool = False
    link: str = ""


class Entry(Struct, frozen=True):
    id: str
    name: str
    text: str
    """With `**bold**`, `[[id]]` and `[[id|label]]`, and a blank line between paragraphs."""
    also: tuple[str, ...]
    """Other ids that lead here."""
    page: str
    ruleset: str

    @property
    def paragraphs(self) -> list[list[Piece]]:
        blocks = re.split(r"\n\s*\n", self.text.strip())
        return [list(_pieces(_unwrapped(block), self.ruleset)) for block in blocks]

    @property
    def plain(self) -> str:
        return "\n\n".join("".join(piece.text for piece in each) for each in self.paragraphs)

    @property
    def summary(self) -> str:
        """The first sentence, without markup."""
        return _SENTENCE_END.split(self.plain, maxsplit=1)[0]


class Page(Struct, frozen=True):
    id: str
    title: str
    order: int
    entries: tuple[Entry, ...]


class _EntryBlock(Struct):
    name: str
    text: str
    also: tuple[str, ...] = ()


class _PageFile(Struct):
    title: str
    order: int
    entries: dict[str, _EntryBlock]


@cache
def pages(ruleset_id: str = "hexaldry") -> tuple[Page, ...]:
    """In reading order."""
    found = []
    for path in (FOLDER / ruleset_id).glob("*.toml"):
        file = load_toml(path, _PageFile)
        entries = tuple(
            Entry(id, block.name, block.text, block.also, path.stem, ruleset_id)
            for id, block in file.entries.items()
        )
        found.append(Page(path.stem, file.title, file.order, entries))
    return tuple(sorted(found, key=lambda page: (page.order, page.id)))


def entries(ruleset_id: str = "hexaldry") -> list[Entry]:
    return [each for page in pages(ruleset_id) for each in page.entries]


@cache
def _index(ruleset_id: str) -> dict[str, Entry]:
    every = entries(ruleset_id)
    aliases = {alias: each for each in every for alias in each.also}
    return aliases | {each.id: each for each in every}


def entry(id: str, ruleset_id: str = "hexaldry") -> Entry | None:
    """The entry with this id, or with this id among its aliases."""
    return _index(ruleset_id).get(id)


def summary(id: str, ruleset_id: str = "hexaldry") -> str:
    """An entry's first sentence, or nothing if there is no such entry."""
    found = entry(id, ruleset_id)
    return found.summary if found else ""


def links(source: Entry) -> list[Entry]:
    """The other entries that this one links to, each once."""
    ids = (piece.link for paragraph in source.paragraphs for piece in paragraph)
    found = (entry(id, source.ruleset) for id in ids)
    return list(dict.fromkeys(each for each in found if each and each is not source))


def mentions(target: Entry) -> list[Entry]:
    """The other entries that link to this one."""
    openings = [f"[[{id}{end}" for id in (target.id, *target.also) for end in "|]"]
    others = (each for each in entries(target.ruleset) if each is not target)
    return [each for each in others if any(opening in each.text for opening in openings)]


def search(query: str, ruleset_id: str = "hexaldry") -> list[Entry]:
    """The entries that hold every word of the query. Those named for it come first."""
    words = query.casefold().split()
    phrase = " ".join(words)

    def rank(found: Entry) -> tuple[bool, ...]:
        name, aliases = found.name.casefold(), " ".join(found.also).replace("-", " ")
        matches = (name == phrase, name.startswith(phrase), phrase in name, phrase in aliases)
        return tuple(not match for match in matches)

    hits = [each for each, text in _searchable(ruleset_id) if all(word in text for word in words)]
    return sorted(hits, key=rank)


@cache
def _searchable(ruleset_id: str) -> list[tuple[Entry, str]]:
    return [
        (each, " ".join((each.name, *each.also, each.plain)).casefold())
        for each in entries(ruleset_id)
    ]


def _unwrapped(block: str) -> str:
    """A line break in the file is only a space, unless a list item follows it."""
    return re.sub(r"[ \t]*\n[ \t]*(?![ \t]|- )", " ", block)


def pieces(text: str, ruleset_id: str) -> list[Piece]:
    """Any line that is written in the reference's markup."""
    return list(_pieces(text, ruleset_id))


def _pieces(text: str, ruleset_id: str) -> Iterator[Piece]:
    bold, done = False, 0
    for mark in _MARKUP.finditer(text):
        if mark.start() > done:
            yield Piece(text[done : mark.start()], bold)
        done = mark.end()
        if id := mark[1]:
            yield Piece(mark[2] or _label(id, ruleset_id), bold, id)
        else:
            bold = not bold
    if done < len(text):
        yield Piece(text[done:], bold)


def _label(id: str, ruleset_id: str) -> str:
    """An alias is shown as itself: it may name something other than the entry that covers it."""
    found = entry(id, ruleset_id)
    return found.name if found and found.id == id else id.replace("-", " ").title()
