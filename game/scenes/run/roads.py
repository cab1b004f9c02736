"""The fights on offer, side by side."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple

from game.content.cards import Card
from game.scenes.page import face, prose
from game.scenes.run.panels import Take, heading, news
from game.scenes.setup.preview import MapPreview
from game.tiled.loaded_map import LoadedMap
from game.widgets import (
    Button,
    Column,
    Label,
    Panel,
    Paragraph,
    Picture,
    Row,
    Span,
    Stack,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import CLEAR, Colour, colours
from rules.campaign.run.play import BONUS_SCORE, Run, Way
from rules.campaign.run.roads import BONUS_PAY, BOSS, RISKS, Road
from rules.campaign.view import Page
from rules.engine.display import Snapshot

_MOST_TRICKS = 3


class Sight(NamedTuple):
    """A fight on offer, as it would begin."""

    way: Way
    site: LoadedMap
    snapshot: Snapshot


def page(
    night: Run, page: Page, sights: Sequence[Sight], cards: Mapping[str, Card], take: Take
) -> Widget:
    if sights[0].way.road.risk is BOSS:
        shown = _showdown(night, sights[0], cards, take)
    else:
        shown = [_road(night, one, cards, take) for one in sights]
    missed = night.run.tale and not night.run.tale[-1].won and night.state.news
    text = news(night) if missed else f"{page.text[0]} Choose your fight."
    title = heading(page.title, text if sights[1:] else "There is one way on.")
    return Column([title, Row(shown, gap=12, align="stretch", grow=1)], gap=6, grow=1)


def _colour(road: Road) -> Colour:
    inks = dict(zip(RISKS, (colours.good, colours.gold, colours.bad), strict=True))
    return inks.get(road.risk, colours.bad)


def _road(night: Run, sight: Sight, cards: Mapping[str, Card], take: Take) -> Widget:
    road = sight.way.road
    risk = Label(
        road.risk.name,
        theme.SMALL_STRONG,
        _colour(road),
        tip=f"A win scores {road.risk.score}.",
    )
    parts = [
        Row([Label(road.bout.title, theme.HEADING, grow=1), risk]),
        MapPreview(sight.site, sight.snapshot, height=1, grow=1),
        _enemies(night, road, cards),
        Column(_terms(night, road), gap=3, height=84),
        Row([_prize(road), _fight_button(sight.way, take)]),
    ]
    return Panel(Column(parts, gap=6), padding=12, width=1, grow=1)


def _showdown(night: Run, sight: Sight, cards: Mapping[str, Card], take: Take) -> list[Widget]:
    road = sight.way.road
    chief = cards[road.bout.foes[0]]
    names = [Label(road.bout.title, theme.TITLE, wrap=True), Label(chief.name, colour=colours.bad)]
    parts = [
        Row([face(chief.face, 96), Column(names, gap=0, grow=1)], gap=14),
        Label(road.bout.text, wrap=True),
        *(_term("bane", *words) for words in _tricks(chief)[:_MOST_TRICKS]),
        _enemies(night, road, cards),
        Column([*_terms(night, road), _term("out", "Lose this, and the run is over.")], grow=1),
        Row([_prize(road), _fight_button(sight.way, take)]),
    ]
    return [
        MapPreview(sight.site, sight.snapshot, grow=1),
        Panel(Column(parts, gap=8), edge=colours.bad, width=480),
    ]


def _tricks(card: Card) -> list[tuple[Span, str]]:
    abilities = (trick.ability for trick in card.tricks)
    return [(Span(f"{one.name}. ", True, colours.pain), one.text) for one in abilities if one.text]


def _about(card: Card) -> Tip:
    tricks = [name.text + text for name, text in _tricks(card)]
    return Tip(card.name, "\n".join(tricks) or card.how)


def _enemies(night: Run, road: Road, cards: Mapping[str, Card]) -> Widget:
    portraits = []
    for id, number in Counter(road.bout.foes).items():
        card = cards[id]
        heads = number * card.count
        count = Label(f"×{heads}", theme.SMALL_STRONG, colours.gold, anchor="bottomright")
        layers = [Row([face(card.face, 38)]), count if heads > 1 else None]
        portraits.append(Stack(layers, width=44, height=40, tip=_about(card)))
    names: list[Widget] = [Label(road.bout.against, theme.SMALL_STRONG)]
    if rank := road.bout.rank:
        tip = Tip("Veterans", night.growth.rank_text)
        names.append(Label(f"Veterans, rank {rank}", theme.SMALL, colours.pain, tip=tip))
    return Row([Column(names, gap=0, grow=1), *portraits], gap=0, height=40)


def _terms(night: Run, road: Road) -> list[Widget | None]:
    bout, twist = road.bout, road.bout.twist
    pays = Span(f"+{BONUS_PAY} {night.growth.money}", colour=colours.gold)
    bonus = _term("glory", f"{bout.bonus.words}: ", pays)
    bonus.tip = Tip("Bonus goal", f"It also scores {BONUS_SCORE}. Missing it costs nothing.")
    return [
        _term("flag", Span(bout.errand.words, True)),
        _term("bane", Span(f"{twist.name}. ", True, colours.pain), twist.text) if twist else None,
        bonus,
    ]


def _term(icon: str, *words: str | Span) -> Widget:
    mark = Picture(f"icons/{icon}", tint=colours.gold, width=17, height=17)
    return Row([mark, Paragraph(words, theme.SMALL, grow=1)], align="start")


def _prize(road: Road) -> Widget:
    name, text, art = road.prize.value
    tint = colours.gold if art.startswith("icons/") else None
    words = [Label(f"Prize: {name}", theme.SMALL_STRONG, colours.gold), prose(text)]
    parts = [Picture(art, tint=tint, width=40, height=40), Column(words, gap=0, grow=1)]
    return Panel(
        Row(parts), padding=(8, 0), fill=colours.raised, edge=CLEAR, radius=7, height=60, grow=1
    )


def _fight_button(way: Way, take: Take) -> Widget:
    press, key = partial(take, way), f"offer:{way.key}"
    return Button("Fight", press, kind="primary", key=key, width=84, height=60)
