"""The list of the player's Masks."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec import structs

from game.content.loader import load_library
from game.disk.atomic import remove
from game.disk.errors import FileError
from game.rulesets.hexaldry import masks
from game.rulesets.hexaldry.cards import card_of
from game.rulesets.hexaldry.masks import SavedMask
from game.scenes.gallery import empty_gallery, skipped_files
from game.scenes.masks.maker import MaskMakerScene
from game.scenes.page import Item, Listing, Page, caption, main_button, prose, two_lines
from game.scenes.setup.cards import card_view
from game.widgets import Button, Column, Panel, Scroll, Widget
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import plain_text, sheet_of
from rules.hexaldry.styles.record import STYLES

_FACES = ("wrackwood", "red-droplet", "mothmask", "legion-fullhelmet", "sunlight-dew")
_INVITATION = (
    "A Mask is a fighter of your own: a way of fighting, a face to hide behind, and an urge "
    "that comes with it. Making one takes a minute, and it can join any skirmish or duel."
)


class MasksScene(Page):
    def __init__(self) -> None:
        self.items = load_library().items
        self.path: Path | None = None

    def on_enter(self) -> None:
        self.saved, self.problems = masks.list_masks(self.items)
        self.refresh()
        self.show_selected("masks")
        self.ui.top.focus_first()

    @property
    def chosen(self) -> SavedMask:
        return next((one for one in self.saved if one.path == self.path), self.saved[0])

    def _make(self, character: Character | None = None, replacing: Path | None = None) -> None:
        def keep(character: Character) -> None:
            self.path = masks.save_mask(character, replacing)
            self.on_enter()

        self.app.push(MaskMakerScene(character, on_done=keep))

    def _edit(self) -> None:
        self._make(self.chosen.character, self.chosen.path)

    def _copy(self) -> None:
        self._make(structs.replace(self.chosen.character, name=""))

    def _export(self) -> None:
        try:
            path = masks.export_text(self.chosen.character, self.items)
        except FileError as error:
            self.ui.alert("The sheet was not written", str(error))
        else:
            self.ui.alert("Sheet exported", f"It is plain text, ready to paste or print:\n{path}")

    def _ask_to_delete(self) -> None:
        body = f"{self.chosen.character.name} will be gone for good. Saved fights keep their copy."
        self.ui.confirm("Delete this Mask?", body, "Delete", self._delete, danger=True)

    def _delete(self) -> None:
        try:
            remove(self.chosen.path)
        except FileError as error:
            self.ui.alert("The Mask was not deleted", str(error))
        self.on_enter()

    def build(self) -> Widget:
        new = main_button("New Mask", self._make, "new")
        new.autofocus = not self.saved
        skipped = skipped_files(self.ui, self.problems)
        if not self.saved:
            empty = empty_gallery(_FACES, "You have no Masks yet", _INVITATION)
            return self.frame("Masks", "", [empty], [skipped, new])
        actions: dict[str, Callable[[], object]] = {
            "Delete": self._ask_to_delete,
            "Export sheet": self._export,
            "Copy": self._copy,
            "Edit": self._edit,
        }
        buttons = [Button(name, press, key=name, height=44) for name, press in actions.items()]
        listing = Listing(
            [partial(self._item, one) for one in self.saved],
            selected=self.saved.index(self.chosen),
            key="masks",
            width=340,
        )
        character = self.chosen.character
        card = card_view(card_of(sheet_of(character, self.items)), "hexaldry")
        sheet = Column([caption("Sheet"), prose(plain_text(character, self.items))])
        body = [
            listing,
            Panel(Scroll(card, key=f"card:{self.chosen.path}"), grow=1),
            Panel(Scroll(sheet, key=f"sheet:{self.chosen.path}"), width=380),
        ]
        lead = "Each of these can be picked in any skirmish or duel."
        return self.frame("Masks", lead, body, [skipped, *buttons, new])

    def _item(self, one: SavedMask) -> Item:
        character = one.character
        return Item(
            character.name,
            content=two_lines(
                character.name, STYLES[character.style].name, character.face or character.mask
            ),
            padding=(10, 0),
            on_select=partial(setattr, self, "path", one.path),
            on_open=self._edit,
        )
