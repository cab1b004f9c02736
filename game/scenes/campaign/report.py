"""How a job went: what was won, who was hurt, who grew, and what moved in the world."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from typing import Any

from game.scenes.campaign import panels, tableau
from game.scenes.campaign.news import news
from game.scenes.page import caption, face, main_button, prose
from game.widgets import Canvas, Column, Grid, Label, Picture, Row, Scroll, Widget, theme
from game.widgets.theme import Colour, colours
from rules.campaign import stakes, state
from rules.campaign.play import Play
from rules.campaign.state import Holding, Mood, Report

_HEADINGS = {
    state.Column.LOOT: ("Loot", "Nothing."),
    state.Column.HURTS: ("Hurts", "Not a scratch."),
    state.Column.GROWTH: ("Growth", "Nobody is any the wiser."),
    state.Column.WORLD: ("Meanwhile", "All is as it was."),
}
_WELCOME = (state.Column.LOOT, state.Column.GROWTH)


def _ink(change: Holding) -> Colour:
    return colours.good if (change.amount > 0) == (change.column in _WELCOME) else colours.bad


def _change(change: Holding) -> Widget:
    tint = colours.gold if change.art.startswith("icons/") else None
    pictured = change.art and change.column is state.Column.LOOT
    art = Picture(change.art, width=22, height=22, tint=tint) if pictured else None
    amount = Label(f"{change.amount:+}", theme.STRONG, _ink(change))
    return Row([art, Label(change.name, wrap=True, grow=1), amount])


def _column(play: Play[Any], column: state.Column, changes: Sequence[Holding]) -> Widget:
    heading, nothing = _HEADINGS[column]
    rows: list[Widget] = []
    for owner, some in groupby(sorted(changes, key=lambda one: one.owner), lambda one: one.owner):
        lines = Column([_change(one) for one in some], gap=2)
        if owner:
            named = Column([prose(owner), lines], gap=0, grow=1)
            rows.append(Row([face(play.company.face(owner), 34), named]))
        else:
            rows.append(lines)
    rows = rows or [prose(nothing)]
    routine = stakes.of_effects(play, play.script.cover.on_job)
    if column is state.Column.WORLD and (words := [one.text for one in routine if one.covers]):
        rows.append(prose(f"This counts what every job brings. {words[0]}."))
    return Column([caption(heading, colours.gold), *rows], gap=4)


def report(play: Play[Any], done: Report, go_on: Callable[[], object]) -> list[Widget]:
    ink = colours.gold if done.done else colours.bad
    title = Label(f"{done.title}: {'done' if done.done else 'failed'}", theme.TITLE, ink, wrap=True)
    # The columns say what the lesser lines would.
    told = [one for one in play.state.news if one.dice or one.mood in (Mood.STORY, Mood.OMEN)]
    columns = [
        _column(play, column, [one for one in done.changes if one.column is column])
        for column in _HEADINGS
    ]
    body = Column([title, news(told) if told else None, Grid(columns, gap=22)], gap=16)
    button = Row([main_button("Go on", go_on, "go-on")], justify="end")
    crew = [(one.face, True) for one in play.company.active]
    return [
        panels.sheet(Column([Scroll(body, key="report", grow=1), button]), width=700),
        Column([Canvas(partial(tableau.draw_figures, crew), grow=1)], padding=(0, 20), grow=1),
    ]
