"""The list of the player's heroes."""

from functools import partial
from pathlib import Path

from msgspec import structs

from game.disk.atomic import remove
from game.disk.errors import FileError
from game.rulesets.brokenworld import heroes
from game.rulesets.brokenworld.cards import hero_card
from game.scenes.gallery import empty_gallery, skipped_files
from game.scenes.heroes.maker import HeroMakerScene
from game.scenes.heroes.parts import RULESET
from game.scenes.page import Item, Listing, Page, caption, main_button, prose, two_lines
from game.scenes.setup.cards import card_view
from game.widgets import Button, Column, Panel, Scroll, Widget
from game.widgets.theme import colours
from rules.brokenworld.hero import Hero
from rules.brokenworld.records import PLAYSHEETS

_FACES = ("master", "fury", "fated", "law", "hunger")
_INVITATION = (
    "A hero is one of Broken World's nine kinds of legend, with something to want and a Flaw to "
    "want it with. Making one takes a minute, and it can join a skirmish, a duel or the campaign."
)


class HeroesScene(Page):
    path: Path | None = None

    def on_enter(self) -> None:
        self.saved, self.problems = heroes.list_heroes()
        if self.path not in self.saved:
            self.path = next(iter(self.saved), None)
        self.refresh()
        self.show_selected("heroes")
        self.ui.top.focus_first()

    def _make(self, hero: Hero | None = None, replacing: Path | None = None) -> None:
        def keep(made: Hero) -> None:
            self.path = heroes.save_hero(made, replacing)
            self.on_enter()

        self.app.push(HeroMakerScene(hero, on_done=keep))

    def _ask_to_delete(self, path: Path) -> None:
        body = f"{self.saved[path].name} will be gone for good. Saved games keep their copy."
        delete = partial(self._delete, path)
        self.ui.confirm("Delete this hero?", body, "Delete", delete, danger=True)

    def _delete(self, path: Path) -> None:
        try:
            remove(path)
        except FileError as error:
            self.ui.alert("The hero was not deleted", str(error))
        self.on_enter()

    def build(self) -> Widget:
        new = main_button("New hero", self._make, "new")
        new.autofocus = not self.saved
        skipped = skipped_files(self.ui, self.problems)
        if not (path := self.path):
            empty = empty_gallery(_FACES, "You have no heroes yet", _INVITATION)
            return self.frame("Heroes", "", [empty], [skipped, new])
        hero = self.saved[path]
        actions = {
            "Delete": partial(self._ask_to_delete, path),
            "Copy": partial(self._make, structs.replace(hero, name="")),
            "Edit": partial(self._make, hero, path),
        }
        buttons = [Button(name, press, key=name, height=44) for name, press in actions.items()]
        rows = [partial(self._item, one) for one in self.saved]
        body = [
            Listing(rows, selected=list(self.saved).index(path), key="heroes", width=340),
            Panel(Scroll(card_view(hero_card(hero), RULESET), key=f"card:{path}"), grow=1),
            Panel(Scroll(_identity(hero), key=f"heart:{path}"), width=380),
        ]
        lead = "Each of these can be picked in any Broken World skirmish, duel or campaign."
        return self.frame("Heroes", lead, body, [skipped, *buttons, new])

    def _item(self, path: Path) -> Item:
        hero = self.saved[path]
        line = f"{PLAYSHEETS[hero.playsheet].name}, level {hero.level}"
        return Item(
            hero.name,
            content=two_lines(hero.name, line, hero.face or hero.playsheet),
            padding=(10, 0),
            on_select=partial(setattr, self, "path", path),
            on_open=partial(self._make, hero, path),
        )


def _identity(hero: Hero) -> Widget:
    parts = {
        "Race": [hero.race.title()],
        "Burning Will": [hero.burning_will],
        "Flaw": [hero.flaw],
        "Bonds": [f"{bond.text or bond.name} ({bond.value:+})" for bond in hero.bonds],
    }
    written = (
        Column([caption(title), *(prose(line, colours.text) for line in lines)], gap=2)
        for title, lines in parts.items()
        if any(lines)
    )
    return Column(list(written), gap=14)
