"""A skirmish's three medals and its best, for the list, the briefing and the result."""

from game.session.skirmishes import Medal, Standing
from game.widgets import Column, Icon, Label, Row, Tip, Widget, theme
from game.widgets.theme import colours, faded
from rules.engine.goals import counted


def _star(standing: Standing, medal: Medal, side: float) -> Widget:
    unlit = faded(colours.muted, 0.35)
    return Icon("glory", side, colours.gold if medal.id in standing.held else unlit)


def stars(standing: Standing) -> Widget:
    return Row([_star(standing, medal, 13) for medal in standing.medals], gap=1)


def medals(standing: Standing) -> Widget:
    parts = [_medal(standing, medal) for medal in standing.medals]
    if standing.best:
        ink = colours.gold if standing.new_best else colours.muted
        name = Label("New best" if standing.new_best else "Your best", theme.SMALL, ink)
        rounds = Label(counted(standing.best, "round"), theme.SMALL_STRONG)
        parts.append(Column([name, rounds], gap=0, tip="Your quickest win, at normal or hard."))
    return Row(parts, gap=18, justify="center", key="medals")


def _medal(standing: Standing, medal: Medal) -> Widget:
    new, held = medal.id in standing.new, medal.id in standing.held
    ink = colours.gold if new else colours.text if held else colours.muted
    words = "New: " * new + medal.words
    label = Label(
        words, theme.SMALL, ink, wrap=True, max_lines=2, width=132 if " " in words else None
    )
    terms = f"With the fighters given here, against the computer at {medal.level}"
    tip = Tip(
        "Medal won" if held else "A medal", terms + " or harder" * (medal.level != "hard") + "."
    )
    unsaid = not held and medal.level == "normal"  # the other medals' words give their level
    needs = Label("At normal or harder", theme.TINY, colours.muted) if unsaid else None
    return Row([_star(standing, medal, 26), Column([label, needs], gap=0)], gap=6, tip=tip)
