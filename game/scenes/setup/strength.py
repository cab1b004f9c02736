"""How the fighters who were picked compare: with each other, and with a scenario's own."""

from collections.abc import Sequence

from msgspec import structs

from game.content import reference
from game.content.cards import Card
from game.content.generated import difficulty_of
from game.content.scenarios import Scenario
from game.scenes.page import rule_tip
from game.scenes.setup.cards import listed
from game.scenes.setup.draft import Draft, Gift
from game.widgets import Bar, Column, Label, Row, Widget, theme
from game.widgets.theme import Colour, colours
from rules.engine.display import Section

_ABOUT_THE_SAME, _FAR_APART = 1.12, 1.45


def rating_label(draft: Draft, side: int, more: str = "") -> Widget:
    text = f"Rating {draft.rating(draft.scenario.sides[side])}{more}"
    return Label(text, theme.SMALL, colours.muted, tip=rule_tip("rating", draft.scenario.ruleset))


def side_strength(draft: Draft, side: int) -> Widget:
    """Its rating, and what that means against the other side's."""
    ours, theirs = (max(1, draft.rating(draft.scenario.sides[one])) for one in (side, 1 - side))
    gap, words = ours / theirs, ""
    if draft.head_start(side):
        # A ruleset may weigh the two against each other, and find the lower rated the stronger.
        words = f", raised to match {theirs}" if gap < 1 else ", but the weaker in this match"
    elif draft.one_on_one or draft.has_heroes(side) == draft.has_heroes(1 - side):
        if gap >= _ABOUT_THE_SAME and not draft.head_start(1 - side):
            words = f": {'far ' * (gap > _FAR_APART)}the stronger side"
    elif not draft.has_heroes(side):
        words = f": looks {difficulty_of(gap)} for this party"
    label = rating_label(draft, side, words)
    label.key = f"strength:{side}"
    return label


def head_start(gifts: Sequence[Gift], ruleset_id: str) -> Widget:
    facts = (
        structs.replace(fact, value=f"{was} → {fact.value}") if was else fact for fact, was in gifts
    )
    return listed(Section("Head start to even the odds", tuple(facts)), ruleset_id)


def with_gifts(card: Card, gifts: Sequence[Gift], ruleset_id: str) -> Card:
    """The card with the numbers that its fighter will really have."""

    def rule(id: str) -> str:
        entry = reference.entry(id, ruleset_id)
        return entry.id if entry else id

    raised = {rule(fact.entry): fact.value for fact, _ in gifts}
    numbers = (
        structs.replace(one, value=raised.get(rule(one.entry), one.value)) for one in card.numbers
    )
    return structs.replace(card, numbers=tuple(numbers))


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
