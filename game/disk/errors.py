"""The one error that bad input raises."""

from collections.abc import Collection, Iterable, Sequence
from difflib import get_close_matches
from pathlib import Path

_MAX_NAME_LENGTH = 60


class FileError(Exception):
    """A file or name that cannot be used. Prints as one line: the file, the place, the cause."""

    def __init__(self, file: Path | str, cause: str, place: str = "") -> None:
        super().__init__(file, cause, place)
        self.file = file
        self.cause = cause
        self.place = place
        self.choices: Sequence[str] = ()
        """What could stand in the place of a name that is unknown."""
        self.others: Sequence[FileError] = ()
        """Further faults that were found in the same reading."""

    def __str__(self) -> str:
        parts = (str(self.file), self.place, self.cause)
        return " ".join(": ".join(part for part in parts if part).splitlines())


class NewerFormat(FileError):
    """A file that a later release wrote. It is never overwritten or cleared away."""


class Faults(list[FileError]):
    """Keeps the error of each `with` block, so that one reading finds them all."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> bool:
        if isinstance(error, FileError):
            self.extend([error, *error.others])
            error.others = ()
        return isinstance(error, FileError)

    def raise_any(self) -> None:
        if self:
            first, *first.others = {str(one): one for one in self}.values()
            raise first


def too_new(file: Path | str) -> NewerFormat:
    return NewerFormat(file, "this is from a newer Hexaldry; update the game to open it")


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """A suggestion to append to a cause, or nothing when no name is close."""
    close = get_close_matches(name.casefold(), list(known), n=1)
    return f'; did you mean "{close[0]}"?' if close else ""


def require(name: str, known: Collection[str], what: str, file: Path | str, place: str) -> None:
    """Raise a FileError, with a suggestion, unless `name` is known. `what` is a noun: "map"."""
    if name not in known:
        shown = name[:_MAX_NAME_LENGTH]
        error = FileError(file, f'there is no {what} "{shown}"{did_you_mean(shown, known)}', place)
        error.choices = sorted(filter(None, known))
        raise error
