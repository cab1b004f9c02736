"""The strip above the board: the title, the round, whose turn it is and the goal."""

from game.view.stage import Stage
from game.view.tokens import side_colour
from game.widgets import (
    Column,
    Label,
    Panel,
    Row,
    Widget,
    theme,
)
from game.widgets.theme import CLEAR, Style, colours

_GOAL = Style(theme.SANS, 13, 1.2)
_LONG_WARNING = 60
"""In letters. How a fight is lost matters more than its title, so it takes the title's room."""


def banner(
    title: str,
    stage: Stage,
    whose_turn: str,
    corner_button: Widget,
    aim: str = "",
    *,
    scored: bool = False,
) -> Widget:
    """`aim` stands in place of the goal of the fight. A `scored` title is never left out."""
    shot = stage.snapshot
    colour = side_colour(shot.side != stage.home)
    turn = Label(f"Round {shot.round} · {whose_turn}", theme.STRONG, colour, key="turn")
    lines = 1 if shot.warning else 2
    roomy = len(shot.warning) < _LONG_WARNING
    aim = aim or f"{title}. " * (scored and not roomy) + shot.goal
    goal = Label(aim, _GOAL, align="right", wrap=True, max_lines=lines, key="goal")
    warning = Label(shot.warning, _GOAL, colours.bad, align="right") if shot.warning else None
    parts = [
        Label(title, theme.HEADING) if roomy else None,
        turn,
        Column([goal, warning], gap=0, grow=1, tip=shot.warning or None),
        corner_button,
    ]
    row = Row(parts, gap=18)
    return Panel(
        row, height=42, padding=(14, 0), radius=0, fill=colours.night, edge=CLEAR, key="banner"
    )
