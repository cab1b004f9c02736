"""A fighter's card: its face, how it fights and its numbers."""

from game.content.cards import Card, Trick
from game.scenes.page import caption, face, prose, rule_tip
from game.widgets import Column, Grid, Label, Panel, Paragraph, Row, Span, Widget, theme
from game.widgets.theme import CLEAR, colours
from rules.engine.display import Fact, Section

_STAT_NAME = theme.Style(theme.SANS, 11)
_STANDINGS = ((85, "modest"), (125, "average"), (180, "strong"))


def _standing(rating: int) -> str:
    """Among the fighters that a player can make or pick."""
    return next((words for most, words in _STANDINGS if rating < most), "very strong")


def card_view(card: Card, ruleset_id: str) -> Widget:
    tip = rule_tip(card.kind.entry, ruleset_id) if card.kind else None
    kind = Label(card.kind.name, theme.STRONG, colours.gold, tip=tip) if card.kind else None
    about = rule_tip("rating", ruleset_id)
    words = f"Rating {card.rating}" + f": {_standing(card.rating)}" * card.hero
    rating = Label(words, colour=colours.muted, tip=about) if card.rating else None
    names = [Label(card.label, theme.HEADING, wrap=True, max_lines=3), kind, rating]
    heading = Row([face(card.face, 84), Column(names, gap=0, grow=1)], gap=12)
    return Column([heading, card_details(card, ruleset_id)], gap=10)


def card_details(card: Card, ruleset_id: str) -> Widget:
    parts = [
        prose(card.how, colours.text) if card.how else None,
        *(_trick(trick) for trick in card.tricks),
        card_numbers(card, ruleset_id),
    ]
    return Column(parts, gap=10)


def _trick(trick: Trick) -> Widget:
    name = Span(trick.ability.name, True, colours.gold)
    return Paragraph([name, f"  {trick.words}"], theme.SMALL)


def card_numbers(card: Card, ruleset_id: str) -> Widget:
    parts = [
        Grid([_number(fact, ruleset_id) for fact in card.numbers], columns=5, gap=3),
        *(listed(section, ruleset_id) for section in card.lists),
    ]
    return Column(parts, gap=10)


def _number(fact: Fact, ruleset_id: str) -> Widget:
    lines = [
        Label(fact.value, theme.STRONG, align="center"),
        Label(fact.name, _STAT_NAME, colours.muted, align="center"),
    ]
    return Panel(
        Column(lines, gap=0),
        padding=(0, 3),
        fill=colours.raised,
        edge=CLEAR,
        radius=6,
        tip=rule_tip(fact.entry, ruleset_id),
    )


def listed(section: Section, ruleset_id: str) -> Widget:
    parts: list[Span] = []
    for fact in section.facts:
        tip = rule_tip(fact.entry, ruleset_id)
        parts += [
            Span(" · ", colour=colours.faint),
            Span(f"{fact.name} {fact.value}".strip(), link=fact.entry if tip else "", tip=tip),
        ]
    return Column([caption(section.title), Paragraph(parts[1:], theme.SMALL)], gap=2)


def fighter_line(card: Card, side: float = 40) -> Widget:
    """Its face, with its name and its kind beside it."""
    kind = Label(card.kind.name, theme.SMALL, colours.muted) if card.kind else None
    name = Label(card.label, theme.STRONG, wrap=True, max_lines=3)
    return Row([face(card.face, side), Column([name, kind], gap=0, grow=1)], gap=10)
