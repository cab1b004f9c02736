"""What the player has found and achieved, across all games: medals, bests, enemies met."""

import os
import time
from collections.abc import Iterable
from pathlib import Path

from game.disk.atomic import set_aside
from game.disk.errors import FileError, NewerFormat
from game.disk.folders import home
from game.saves import envelope, slots
from rules.saved import Saved

KIND = "records"
FILE_NAME = "records.hexrecords"


class StoredRecords(Saved):
    found: dict[str, list[str]] = {}
    """Sets of ids, by shelf."""
    bests: dict[str, int] = {}


class Records:
    """The file as it is now. Trouble with it never stops play, and nothing is written over unread.

    A change reads the file again first, so two windows do not undo each other's records. It raises
    FileError if it cannot be stored, so screens make it through `app.autosave`.
    """

    def __init__(self) -> None:
        self.path = home() / FILE_NAME
        self._read()

    def found(self, shelf: str) -> frozenset[str]:
        return frozenset(self._stored.found.get(shelf, ()))

    def best(self, name: str) -> int | None:
        return self._stored.bests.get(name)

    def add(self, shelf: str, ids: Iterable[str]) -> frozenset[str]:
        """Gives those of the ids that are new."""
        self._read()
        if new := frozenset(ids) - self.found(shelf):
            self._stored.found[shelf] = sorted(self.found(shelf) | new)
            self._write()
        return new

    def beat(self, name: str, figure: int, *, lowest: bool = False) -> bool:
        """Keeps the figure if it is the highest yet, or the `lowest`, and says whether it was."""
        self._read()
        best = self.best(name)
        if better := best is None or (figure < best if lowest else figure > best):
            self._stored.bests[name] = figure
            self._write()
        return better

    def _read(self) -> None:
        self.notice = ""
        """What to tell the player, if the file could not be used."""
        self._stored, self._newer = StoredRecords(), False
        self._damaged: list[Path] = []
        for path in filter(os.path.lexists, (self.path, slots.backup_of(self.path))):
            try:
                self._stored = envelope.read_payload(path, KIND, StoredRecords)
            except NewerFormat:
                self._newer = True
                self.notice = f"{path.name} is from a newer Hexaldry, and is left as it is."
                return
            except FileError as error:
                self._damaged.append(path)
                self.notice = f"{path.name} could not be read: {error.cause}."
            else:
                self.notice += " Your records come from its backup." * bool(self._damaged)
                return

    def _write(self) -> None:
        if self._newer:
            return
        while self._damaged:
            set_aside(self._damaged.pop())
        header = envelope.Header(kind=KIND, title="Records", when=time.time())
        # Twice, so that the backup which each write leaves is as new as the file.
        for _ in range(2):
            slots.write_payload(self.path, header, self._stored)
