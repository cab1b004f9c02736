"""The bestiary: the enemies that the player has met, and what to do about each."""

from functools import partial

from game.content.bestiary import MET, Enemy, Family, families
from game.content.cards import Card, Trick
from game.content.loader import load_library
from game.content.registry import plugin, ruleset_names
from game.saves.records import Records
from game.scenes.page import Item, Page, caption, face, prose
from game.scenes.setup.cards import card_numbers
from game.view import diagrams
from game.widgets import (
    Canvas,
    Column,
    Grid,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Tabs,
    Widget,
    theme,
)
from game.widgets.theme import colours

_COLUMNS, _FACE = 10, 46


class BestiaryScene(Page):
    def __init__(self, ruleset_id: str = "hexaldry") -> None:
        library = load_library()
        self.cards = {id: plugin(id).cards(library) for id in ruleset_names()}
        self.ruleset_id = ruleset_id
        self.faces_met = Records().found(MET)
        self.enemies = [(family, enemy) for family in families() for enemy in family.enemies]
        self.shown = next((each for each in self.enemies if self._met(each[1])), self.enemies[0])

    def _cards_of(self, enemy: Enemy) -> dict[str, Card]:
        """By ruleset."""
        return {id: cards[enemy.id] for id, cards in self.cards.items() if enemy.id in cards}

    def _card(self, enemy: Enemy) -> Card:
        cards = self._cards_of(enemy)
        return cards.get(self.ruleset_id) or next(iter(cards.values()))

    def _met(self, enemy: Enemy) -> bool:
        return self._card(enemy).face in self.faces_met

    def build(self) -> Widget:
        met = sum(self._met(enemy) for _, enemy in self.enemies)
        shelves = Column([self._family(family) for family in families()], gap=6)
        body = [
            Panel(Scroll(shelves, key="enemies"), padding=14, width=600),
            Panel(Scroll(self._entry(*self.shown), key=self.shown[1].id), padding=22, grow=1),
        ]
        return self.frame("Bestiary", f"You have met {met} of {len(self.enemies)}.", body)

    def _family(self, family: Family) -> Widget:
        items = [
            Item(
                self._card(enemy).name if self._met(enemy) else "Not met yet",
                content=self._face(enemy, _FACE),
                kind="flat",
                padding=4,
                group="enemies",
                key=f"enemy.{enemy.id}",
                selected=enemy == self.shown[1],
                autofocus=enemy == self.shown[1],
                on_select=partial(setattr, self, "shown", (family, enemy)),
            )
            for enemy in family.enemies
        ]
        return Column([caption(family.title), Grid(items, columns=_COLUMNS, gap=2)], gap=0)

    def _face(self, enemy: Enemy, side: float) -> Picture:
        picture = face(self._card(enemy).face, side)
        picture.tint = None if self._met(enemy) else colours.line
        return picture

    def _entry(self, family: Family, enemy: Enemy) -> Widget:
        card, met = self._card(enemy), self._met(enemy)
        flavour = [each.how for each in self._cards_of(enemy).values() if each.how]
        names = [
            caption(family.title + " · boss" * enemy.boss, colours.gold),
            Label(card.name if met else "Not met yet", theme.TITLE, wrap=True),
            prose(flavour[-1] if met and flavour else family.text),
        ]
        heading = Row([self._face(enemy, 120), Column(names, gap=2, grow=1)], gap=18)
        if not met:
            where = "Face it in a skirmish, a campaign or a Night Run, and this page fills in."
            return Column([heading, Label(where, colour=colours.muted, wrap=True)], gap=16)
        parts = [
            heading,
            *(_trick(trick, card.face) for trick in card.tricks),
            Column([caption("What to do", colours.good), Label(enemy.answer, wrap=True)], gap=2),
            self._numbers(enemy),
        ]
        return Column(parts, gap=14)

    def _numbers(self, enemy: Enemy) -> Widget:
        names = {id: ruleset_names()[id] for id in self._cards_of(enemy)}
        id = self.ruleset_id if self.ruleset_id in names else next(iter(names))
        tabs = Tabs(names, id, partial(setattr, self, "ruleset_id"), key="ruleset")
        return Column(
            [Row([tabs]) if len(names) > 1 else None, card_numbers(self._card(enemy), id)]
        )


def _trick(trick: Trick, owner: str) -> Widget:
    ability = trick.ability
    words = [
        Label(ability.name, theme.STRONG, colours.gold),
        Label(ability.text, wrap=True),
        prose(trick.words),
    ]
    diagram = Canvas(partial(diagrams.draw_ability, ability, owner), width=250, height=92)
    return Row([Column(words, gap=2, grow=1), diagram if diagrams.worth_drawing(ability) else None])
