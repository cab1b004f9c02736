"""Screens that choose one fighter, or one map."""

from collections.abc import Callable
from copy import copy
from functools import partial
from pathlib import Path

from game.scenes.page import Item, Listing, Page, caption, face, main_button, prose, two_lines
from game.scenes.setup.cards import card_view
from game.scenes.setup.draft import Draft
from game.scenes.setup.preview import MapPreview
from game.widgets import Column, Grid, Label, Panel, Scroll, Widget, theme
from game.widgets.theme import colours


class Picker(Page):
    def __init__(self, draft: Draft, chosen: str, on_pick: Callable[[str], object]) -> None:
        self.draft = draft
        self.ruleset_id = draft.scenario.ruleset
        self.chosen = chosen
        self.on_pick = on_pick

    def pick(self) -> None:
        self.on_pick(self.chosen)
        self.app.pop()


class FighterPicker(Picker):
    def on_enter(self) -> None:
        if self.chosen not in self.draft.cards:
            self.chosen = next(iter(self.draft.cards))
        self.ui.focus(f"fighter:{self.chosen}")

    def _groups(self) -> list[tuple[str, list[str]]]:
        """Each heading that has fighters under it, with their ids."""
        own: list[str] = []
        ready_made: list[str] = []
        others: list[str] = []
        for id, card in self.draft.cards.items():
            stock = ready_made if card.hero else others
            (own if id in self.draft.library.masks else stock).append(id)
        groups = [("Your Masks", own), ("Ready-made", ready_made), ("Enemies and others", others)]
        return [(heading, ids) for heading, ids in groups if ids]

    def build(self) -> Widget:
        parts: list[Widget] = []
        for heading, ids in self._groups():
            parts += [caption(heading), Grid([self._tile(id) for id in ids], columns=4)]
        shown = card_view(self.draft.card(self.chosen), self.ruleset_id)
        body = [
            Panel(Scroll(Column(parts, gap=10)), grow=1),
            Panel(Scroll(shown, key=f"card:{self.chosen}"), width=440),
        ]
        lead = "Higher numbers are better. Point at one, or follow a link, to learn what it does."
        buttons = [main_button("Choose", self.pick, "choose")]
        return self.frame("Choose a fighter", lead, body, buttons)

    def _tile(self, id: str) -> Widget:
        card = self.draft.card(id)
        kind = card.kind.name if card.kind else ""
        lines = [
            face(card.face, 72),
            Label(card.label, theme.STRONG, align="center", wrap=True, max_lines=4),
            Label(kind, theme.SMALL, colours.muted, align="center", wrap=True) if kind else None,
        ]
        return Item(
            card.label,
            content=Column(lines, gap=2, align="center"),
            padding=(6, 10),
            key=f"fighter:{id}",
            selected=id == self.chosen,
            on_select=partial(setattr, self, "chosen", id),
            on_open=self.pick,
        )


class MapPicker(Picker):
    def __init__(self, draft: Draft, on_pick: Callable[[str], object]) -> None:
        super().__init__(copy(draft), draft.scenario.map, on_pick)
        self.maps = list(dict.fromkeys([*draft.library.maps, self.chosen]))

    def on_enter(self) -> None:
        self.show_selected("maps")
        self.ui.top.focus_first()

    def build(self) -> Widget:
        self.draft.change(map=self.chosen)
        rows = [partial(self._item, id) for id in self.maps]
        listing = Listing(
            rows, selected=self.maps.index(self.chosen), row_height=40, key="maps", width=320
        )
        lead = "To play on a map of your own, drop its Tiled file on this window."
        buttons = [main_button("Choose", self.pick, "choose")]
        return self.frame("Choose a map", lead, [listing, map_panel(self.draft)], buttons)

    def _item(self, id: str) -> Item:
        """It is listed by its file's name, since reading every map for its title is slow."""
        name = Path(id).stem.replace("-", " ").capitalize()
        select = partial(setattr, self, "chosen", id)
        return Item(name, content=two_lines(name, ""), on_select=select, on_open=self.pick)


def map_panel(draft: Draft, button: Widget | None = None) -> Widget:
    """The map with everyone on it, and whatever the player should know about it."""
    site, snapshot, problem = draft.preview.site, draft.preview.snapshot, draft.preview.problem
    lines = [prose(problem, colours.bad)] if problem else []
    if draft.scenario.blurb:
        lines += [prose(f"Goal: {draft.scenario.goal.text}. {draft.scenario.blurb}", colours.text)]
    if site:
        lines += [prose(notice, colours.gold) for notice in site.notices]
        lines.append(prose(f"{site.description} {site.hexes:,} hexes.".strip()))
    parts = [
        Label(site.title, theme.HEADING, wrap=True, max_lines=2) if site else None,
        MapPreview(site, snapshot, grow=1) if site else None,
        Scroll(Column(lines, gap=4), height=112 if len(lines) > 1 else 56),
        button,
    ]
    return Panel(Column(parts), grow=1)
