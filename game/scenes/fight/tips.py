"""Explains a rule in one line, the first time that it matters in a real fight."""

from collections.abc import Callable, Collection

from game.content import reference
from game.content.tips import RuleTip, tips_for, written
from game.content.tutorial import Progress
from game.match import Frame
from game.scenes.page import spans
from game.view.narration import secret_of
from game.widgets import Button, Column, Label, Panel, Paragraph, Row, Widget, theme
from game.widgets.theme import colours

WIDTH = 300


class Tips:
    """One at a time. One that is passed over comes up again when its rule next matters."""

    def __init__(self, ruleset: str) -> None:
        self.ruleset = ruleset
        self.showing: RuleTip | None = None
        self.unseen = False
        """Whether the tip is still waiting for room on the screen. No other takes its place."""
        self._progress = Progress()
        self._due: dict[str, RuleTip] = {}

    def see(self, frame: Frame, viewers: Collection[int]) -> None:
        shot = frame.snapshot
        sides: dict[int | None, int] = {token.id: token.side for token in shot.tokens}
        for event in frame.events:
            if secret_of(event, shot, shot) in (None, *viewers):
                mine = sides.get(getattr(event, "who", None)) in viewers
                self._due.update(tips_for(event, self.ruleset, mine=mine))

    def bring_up(self, id: str) -> None:
        """For a tip that is about something on the screen, and not about an event."""
        self._due[id] = written(self.ruleset)[id]

    def show_next(self) -> None:
        """Raises FileError if it cannot be remembered. It is shown all the same."""
        if self.showing and self.unseen:
            return None
        due, self._due = self._due, {}
        for id in (*written(self.ruleset), *due):
            key = f"{self.ruleset}:{id}"
            if id in due and key not in self._progress.tips:
                self.showing, self.unseen = due[id], True
                return self._progress.remember_tip(key)
        return None

    def dismiss(self) -> None:
        self.showing = None


def tip_card(tip: RuleTip, ruleset: str, on_close: Callable[[], object]) -> Widget:
    close = Button(
        "Got it", on_close, kind="flat", style=theme.SMALL, padding=(8, 2), key="tip.close"
    )
    title = Row([Label(tip.title, theme.STRONG, colours.gold, grow=1), close])
    words = Paragraph(spans(reference.pieces(tip.text, ruleset)), theme.SMALL)
    return Panel(
        Column([title, words], gap=2), key="tip", width=WIDTH, padding=(12, 8), edge=colours.gold
    )
