"""What the skirmish and duel screens share."""

from collections.abc import Callable
from functools import partial

from game.content.generated import can_generate
from game.disk.errors import FileError
from game.match import Match
from game.scenes.page import Page, main_button
from game.scenes.setup.draft import Draft
from game.scenes.setup.pickers import FighterPicker
from game.scenes.setup.preview import side_colour
from game.widgets import Button, Label, MenuItem, Toggle, Widget, theme

PLAYERS = {
    None: ("Person", "Someone at this screen plays this side."),
    "easy": ("Computer: easy", "Misses chances and makes mistakes."),
    "normal": ("Computer: normal", "Plays soundly, by the same rules and dice as you."),
    "hard": ("Computer: hard", "Thinks harder, by the same rules and dice as you."),
    "random": ("Computer: random", "Does anything that is allowed."),
}


class SetupPage(Page):
    draft: Draft

    @property
    def ruleset_id(self) -> str:
        return self.draft.scenario.ruleset

    def start(self) -> None:
        try:
            match = self.draft.match()
        except FileError as error:
            self.ui.alert("This fight cannot start", str(error))
        else:
            self.begin(match)

    def begin(self, match: Match) -> None:
        self.app.router.fight(match)

    def fight_button(self) -> Button:
        return main_button("Fight", self.start, "fight", self.draft.preview.problem)

    def generate_button(self, press: Callable[[], object]) -> Button | None:
        if not can_generate(self.ruleset_id, self.draft.library):
            return None
        tip = "Draws a new map, goal and enemies, to match your side."
        return Button("Generate a fight", press, key="generate", tip=tip, height=44)

    def pick_fighter(self, side: int, place: int) -> None:
        """The place after the last adds a fighter."""
        team = self.draft.team(side)

        def put(id: str) -> None:
            self.draft.replace_fighter(side, place, [id])

        self.app.push(FighterPicker(self.draft, team[min(place, len(team) - 1)], put))

    def side_name(self, side: int) -> Label:
        name = self.draft.scenario.sides[side].name
        return Label(name, theme.HEADING, side_colour(side), wrap=True, max_lines=3, grow=1)

    def seat_button(self, side: int) -> Button:
        key = f"seat:{side}"
        items = [
            MenuItem(name, partial(self.draft.seat, side, level), tip=about)
            for level, (name, about) in PLAYERS.items()
            if level or self.draft.preview.playable[side]
        ]
        name = PLAYERS[self.draft.player(side)][0]
        choose = partial(self.ui.menu, items, key)
        return Button(name, choose, icon="more", key=key, tip="Who plays this side")

    def odds_switch(self) -> Widget | None:
        if not self.draft.one_on_one:
            return None
        possible = self.draft.can_even_the_odds
        return Toggle(
            "Even the odds",
            possible and self.draft.scenario.even_the_odds,
            lambda on: self.draft.change(even_the_odds=on),
            key="even",
            disabled="" if possible else "These two are already well matched.",
            tip="Gives the weaker fighter a head start, whatever its gear and experience.",
        )
