"""How the fighters who were picked compare: with each other, and with a scenario's own."""

from game.content.scenarios import Scenario
from game.scenes.page import rule_tip
from game.scenes.setup.draft import Draft
from game.widgets import Bar, Column, Label, Row, Widget, theme
from game.widgets.theme import Colour, colours

_ABOUT_THE_SAME, _FAR_APART = 1.12, 1.45


def rating_label(draft: Draft, side: int) -> Widget:
    text = f"Rating {draft.rating(draft.scenario.sides[side])}"
    return Label(text, theme.SMALL, colours.muted, tip=rule_tip("rating", draft.scenario.ruleset))


def _verdict(advantage: float) -> tuple[str, Colour]:
    gap = max(advantage, 1 / advantage)
    if gap < _ABOUT_THE_SAME:
        return "About as hard as designed", colours.text
    word, colour = ("easier", colours.good) if advantage > 1 else ("harder", colours.bad)
    return f"{'Much' if gap > _FAR_APART else 'A little'} {word} than designed", colour


def comparison(draft: Draft, designed: Scenario) -> Widget:
    """Ground and goal count for much, so the measure is the scenario's own line-up."""
    ours, theirs = (max(1, draft.rating(team)) for team in draft.scenario.sides)
    usual, against = (max(1, draft.rating(team)) for team in designed.sides)
    fitting = max(1, round(usual * theirs / against))
    verdict, colour = _verdict(ours / fitting)

    def line(name: str, rating: int, ink: Colour) -> Widget:
        bar = Bar([(rating / max(ours, fitting), ink)], grow=1)
        figure = Label(str(rating), theme.SMALL_STRONG, width=40, align="right")
        return Row([Label(name, theme.SMALL, width=90), bar, figure])

    parts = [
        Label(verdict, theme.STRONG, colour, wrap=True, key="verdict"),
        line("Your party", ours, colours.ally),
        line("Designed for", fitting, colours.muted),
    ]
    return Column(parts, gap=4, tip=rule_tip("rating", designed.ruleset))
