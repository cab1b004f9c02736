"""Choosing a scenario, who fights in it and who plays each side."""

from functools import partial

from game.content.cards import Card
from game.content.loader import load_library
from game.content.registry import ruleset_names
from game.content.scenarios import DIFFICULTIES, Difficulty, Scenario
from game.saves.records import Records
from game.scenes.page import Item, Listing, face, prose
from game.scenes.setup import medals
from game.scenes.setup.cards import fighter_line
from game.scenes.setup.custom import CustomScene
from game.scenes.setup.draft import Draft
from game.scenes.setup.page import SetupPage
from game.scenes.setup.preview import MapPreview
from game.scenes.setup.strength import comparison, rating_label
from game.session import skirmishes
from game.widgets import (
    Button,
    Choice,
    Column,
    Grid,
    Icon,
    Label,
    Panel,
    Pips,
    Row,
    Scroll,
    Spacer,
    Stack,
    Tabs,
    Tip,
    Widget,
    theme,
)  # fmt: skip
from game.widgets.theme import Colour, colours

_FROM_A_FILE = ":file"  # the other tabs go by their ruleset's id
_MAX_NAMED = 4  # a larger side is shown as faces alone


def _rank(scenario: Scenario) -> int:
    return DIFFICULTIES.index(scenario.difficulty)


def _colour(scenario: Scenario) -> Colour:
    return (colours.good, colours.gold, colours.bad)[_rank(scenario)]


def _portrait(card: Card) -> Widget:
    count = Label(f"×{card.count}", theme.SMALL_STRONG, colours.gold, anchor="bottomright")
    return Stack([Row([face(card.face, 42)], justify="center"), count if card.count > 1 else None])


class SkirmishScene(SetupPage):
    """`extra` is a scenario from outside the library, to open at."""

    def __init__(self, extra: Scenario | None = None, ruleset_id: str = "hexaldry") -> None:
        library = load_library()
        self.groups = {_FROM_A_FILE: [extra]} if extra else {}
        for id in ruleset_names():
            if own := skirmishes.in_order(library, id):
                self.groups[id] = own
        self.group = _FROM_A_FILE if extra else min(self.groups, key=lambda id: id != ruleset_id)
        self.records = Records()
        self.chosen = self._first_unwon()
        self.draft = Draft(self.chosen, library)

    def on_enter(self) -> None:
        self.records = Records()
        self.refresh()
        self.show_selected(self.group)

    def _first_unwon(self) -> Scenario:
        listed = self.groups[self.group]
        return min(listed, key=lambda one: bool(skirmishes.standing(one, self.records).held))

    @property
    def _generated(self) -> bool:
        return self.chosen not in self.groups[self.group]

    def _generate(self, difficulty: Difficulty | None = None) -> None:
        """The party that is on show stays, so the player can bring anyone to a new fight."""
        difficulty = difficulty or (self.chosen.difficulty if self._generated else "fair")
        self._choose(self.draft.generated(difficulty))

    def _turn_to(self, group: str) -> None:
        self.group = group
        self._choose(self._first_unwon())
        self.refresh()
        self.show_selected(group)

    def _choose(self, scenario: Scenario) -> None:
        self.chosen = scenario
        self.draft = Draft(scenario, self.draft.library, self.draft.players)

    def build(self) -> Widget:
        odds = self.odds_switch() if self.draft.can_even_the_odds else None
        sides = Scroll(Column([self._side(0), self._side(1), odds], gap=18), grow=1)
        changed = self.draft.scenario.sides != self.chosen.sides
        compared = comparison(self.draft, self.chosen) if changed else None
        body = [self._listing(), self._briefing(), Panel(Column([sides, compared]), width=320)]
        custom = Button(
            "Custom skirmish",
            lambda: self.app.push(CustomScene(ruleset_id=self.ruleset_id)),
            key="custom",
            height=44,
        )
        new = self.generate_button(self._generate)
        known = {_FROM_A_FILE: "From a file", **ruleset_names()}
        names = {id: known[id] for id in self.groups}
        tabs = Tabs(names, self.group, self._turn_to, key="group") if len(names) > 1 else None
        hint = Label("Press any fighter to read how it plays, or to swap it.", colour=colours.muted)
        lead = Row([tabs, Spacer(), hint])
        return self.frame("Skirmish", lead, body, [new, custom, self.fight_button()])

    def _listing(self) -> Widget:
        scenarios = self.groups[self.group]
        rows = [partial(self._item, scenario) for scenario in scenarios]
        selected = -1 if self._generated else scenarios.index(self.chosen)
        return Listing(rows, selected=selected, row_height=46, key=self.group, width=310)

    def _item(self, scenario: Scenario) -> Item:
        rank = Label(scenario.difficulty.capitalize(), theme.SMALL, _colour(scenario))
        standing = self._standing(scenario)
        parts = [
            Label(scenario.title, theme.STRONG, wrap=True, max_lines=2, grow=1),
            Column([rank, medals.stars(standing) if standing else None], gap=0, align="end"),
        ]
        return Item(
            scenario.title,
            content=Row(parts),
            padding=(10, 0),
            on_select=partial(self._choose, scenario),
            on_open=partial(self.ui.focus, "fight"),
        )

    def _standing(self, scenario: Scenario) -> skirmishes.Standing | None:
        listed = scenario in self.groups.get(scenario.ruleset, ())
        return skirmishes.standing(scenario, self.records) if listed else None

    def _rating(self) -> Widget:
        scenario = self.draft.scenario
        if self._generated:
            names = {one: one.capitalize() for one in DIFFICULTIES}
            return Choice(names, scenario.difficulty, self._generate, key="strength", width=230)
        if scenario.sides != self.chosen.sides:
            return Button("Reset fighters", partial(self._choose, self.chosen), key="reset")
        name = Label(scenario.difficulty.capitalize(), theme.STRONG, _colour(scenario))
        tip = "For the fighters given here, against the computer at normal."
        return Row([Pips(_rank(scenario) + 1, 3, _colour(scenario)), name], tip=tip)

    def _briefing(self) -> Widget:
        scenario, preview = self.draft.scenario, self.draft.preview
        standing = self._standing(scenario)
        goal = Label(scenario.goal.text, theme.STRONG, wrap=True, max_lines=2, grow=1)
        parts = [
            Label(scenario.title, theme.TITLE, wrap=True, max_lines=2),
            Label(scenario.blurb, colour=colours.muted, wrap=True) if scenario.blurb else None,
            prose(preview.problem, colours.bad) if preview.problem else None,
            MapPreview(preview.site, preview.snapshot, grow=1) if preview.site else None,
            Row([Icon("flag", 22, colours.gold), goal, self._rating()], height=44),
            medals.medals(standing) if standing else None,
        ]
        return Panel(Column(parts), grow=1)

    def _side(self, side: int) -> Widget:
        team = self.draft.team(side)
        named = len(team) <= _MAX_NAMED
        fighters = [self._fighter(side, place, named) for place in range(len(team))]
        name = self.side_name(side)
        roster = Grid(fighters, columns=1 if named else 5, gap=4)
        # The scenario's own label says how hard its enemies are, with its ground and goal counted.
        rating = rating_label(self.draft, side) if self.draft.has_heroes(side) else None
        return Column([Row([name, rating]), self.seat_button(side), roster], gap=6)

    def _fighter(self, side: int, place: int, named: bool) -> Widget:
        card = self.draft.card(self.draft.team(side)[place])
        return Button(
            card.label,
            partial(self.pick_fighter, side, place),
            content=fighter_line(card) if named else _portrait(card),
            padding=(6, 4),
            kind="flat",
            key=f"fighter:{side}:{place}",
            tip=Tip(card.label, card.how),
        )
