"""What the lists of the player's Masks and heroes share."""

from collections.abc import Sequence
from functools import partial

from game.disk.errors import FileError
from game.scenes.page import face
from game.widgets import Button, Column, Label, Panel, Row, Widget, theme
from game.widgets.interface import Interface
from game.widgets.theme import colours


def skipped_files(ui: Interface, problems: Sequence[FileError]) -> Button | None:
    if not problems:
        return None
    why = partial(ui.alert, "Files that were skipped", "\n\n".join(map(str, problems)))
    return Button(f"Skipped files: {len(problems)}", why, key="skipped", height=44)


def empty_gallery(faces: Sequence[str], title: str, words: str) -> Widget:
    """Stands in for an empty list."""
    middle = len(faces) // 2
    parts = [
        Row([face(art, 150 - 30 * abs(place - middle)) for place, art in enumerate(faces)], gap=16),
        Label(title, theme.TITLE),
        Label(words, colour=colours.muted, wrap=True, align="center", width=560),
    ]
    return Panel(Column(parts, gap=18, align="center", justify="center"), grow=1)
