"""Between the bouts of a hot-seat match: the score, a new map, and a change of fighters."""

from game.content.match_setup import new_map
from game.match import Match
from game.scenes.setup.custom import HOT_SEAT, CustomScene
from game.widgets import Label, Widget, theme
from game.widgets.theme import colours


class NextBoutScene(CustomScene):
    """`last` is the bout that has just ended. If it decided the match, a new one begins."""

    formats = HOT_SEAT[:1]

    def __init__(self, last: Match) -> None:
        assert last.series
        super().__init__(ruleset_id=last.rules.id)
        series, draft = last.series.after(last.state.result), self.draft
        self.best_of = series.best_of
        self.wins = (0, 0) if series.winner is not None else series.wins
        self.title = f"Best of {series.best_of}"
        draft.change(map=new_map(self.ruleset_id), crowd=series.crowd, even_the_odds=series.even)
        for side, (seat, team) in enumerate(zip(last.seats, series.teams, strict=True)):
            draft.seat(side, seat.ai)
            draft.change_side(side, name=seat.name, fighters=team)

    def lead(self) -> list[Widget | None]:
        first, second = (team.name for team in self.draft.scenario.sides)
        score = f"{first}  {self.wins[0]} – {self.wins[1]}  {second}"
        hint = "Either of you may change fighter, or the map."
        return [
            Label(score, theme.HEADING, key="score"),
            Label(hint, colour=colours.muted, wrap=True, max_lines=2, align="right", grow=1),
        ]

    def length_choice(self) -> None:
        """The length is settled."""

    def begin(self, match: Match) -> None:
        self.app.router.fight(self.as_bout(match), replace=True)

    def unsaved_work(self) -> str:
        return "The match is not over, and its score will be lost." if any(self.wins) else ""

    def back(self) -> None:
        if loss := self.unsaved_work():
            self.ui.confirm("Leave this match?", loss, "Leave", self.app.pop, no="Stay")
        else:
            self.app.pop()
