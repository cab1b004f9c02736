"""How a fight ended, and how the dice fell against what was to be expected."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import pygame
from pygame import Surface

from game.content.match_setup import rematch
from game.match import Frame, Match, replay_of
from game.scenes.fight.coach import ButtonSpec, Lesson, OnFinish
from game.scenes.scene import Scene
from game.view import wording
from game.view.board import BoardView
from game.view.marks import Marks
from game.view.tokens import side_colour
from game.widgets import (
    Bar,
    Button,
    Column,
    Grid,
    Label,
    Panel,
    Paragraph,
    Picture,
    Row,
    Stack,
    Widget,
    theme,
)
from game.widgets.theme import CLEAR, Colour, colours
from rules.engine.display import Token
from rules.engine.events import Rolled

_DIM = (110, 105, 130)
_FACES_A_ROW = 8


@dataclass
class Luck:
    rolls: int = 0
    made: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def verdict(self) -> str:
        """Ordinary means within one standard deviation, as two fights in three are."""
        if not self.rolls:
            return "No dice were rolled"
        off = (self.made - self.expected) / sqrt(self.variance) if self.variance else 0
        if abs(off) < 1:
            return "Ordinary luck"
        return ("Very " if abs(off) >= 2 else "A little ") + ("lucky" if off > 0 else "unlucky")


def luck_of(frames: Sequence[Frame], side: int) -> Luck:
    """A roll that cannot fail, such as one for damage, says nothing of luck."""
    luck = Luck()
    for frame in frames:
        team = {token.id for token in frame.snapshot.tokens if token.side == side}
        for event in frame.events:
            if isinstance(event, Rolled) and event.who in team and 0 < event.chance < 1:
                luck.rolls += 1
                luck.made += event.success
                luck.expected += event.chance
                luck.variance += event.chance * (1 - event.chance)
    return luck


def _fates(team: Sequence[Token]) -> str:
    fates = Counter(wording.out(token.out) or "still standing" for token in team)
    return ", ".join(f"{count} {fate}" for fate, count in fates.most_common())


class ResultScene(Scene):
    def __init__(
        self,
        match: Match,
        view: BoardView,
        on_finish: OnFinish | None = None,
        recap: Lesson | None = None,
    ) -> None:
        """`view` is the board as the fight left it."""
        self._recap, self.ruleset_id = recap, match.rules.id
        self.match, self._view, self._on_finish = match, view, on_finish
        self.luck = [luck_of(match.frames, side) for side in range(len(match.seats))]
        self._buttons: Sequence[ButtonSpec] | None = None
        self._backdrop: Surface | None = None

    def on_enter(self) -> None:
        if self._buttons is None:
            self._buttons = (
                self._on_finish(self.app, self.match)
                if self._on_finish
                else self._default_buttons()
            )

    def _default_buttons(self) -> list[ButtonSpec]:
        return [
            ("Rematch", self._rematch),
            ("Watch replay", lambda: self.app.router.watch(replay_of(self.match))),
            ("Leave", self.app.pop),
        ]

    def _rematch(self) -> None:
        self.app.router.fight(rematch(self.match, secrets.randbits(31)), replace=True)

    def on_resize(self) -> None:
        self._backdrop = None

    def draw(self, surface: Surface) -> None:
        if not self._backdrop:
            self._backdrop = Surface(surface.size)
            self._view.stage.clear()
            self._view.camera.frame(surface.get_rect())
            self._view.draw(self._backdrop, surface.get_rect(), Marks())
            self._backdrop.fill(_DIM, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(self._backdrop)

    def _headline(self) -> tuple[str, Colour]:
        result, seats = self.match.state.result, self.match.seats
        if not result or result.winner is None:
            return "A draw", colours.text
        if sum(not seat.ai for seat in seats) != 1:
            return f"Victory for {seats[result.winner].name}", colours.gold
        return ("Defeat", colours.bad) if seats[result.winner].ai else ("Victory", colours.gold)

    def build(self) -> Widget:
        match, (headline, colour) = self.match, self._headline()
        style = theme.DISPLAY if len(headline) < 24 else theme.TITLE
        reason = wording.ending(match.state.result) if match.state.result else ""
        when = f"{match.title} · round {match.frames[-1].snapshot.round}"
        buttons = [
            Button(
                label,
                press,
                kind="plain" if index else "primary",
                height=44,
                grow=1,
                autofocus=not index,
            )
            for index, (label, press) in enumerate(self._buttons or ())
        ]
        parts = [
            Label(headline, style, colour, align="center", wrap=True),
            Label(reason, theme.STRONG, align="center", wrap=True),
            Label(when, theme.SMALL, colours.muted, align="center", wrap=True),
            Grid([self._side(side) for side in range(len(match.seats))], gap=12, padding=(0, 10)),
            Column([Paragraph(self._recap.text)], padding=(4, 10)) if self._recap else None,
            Row(buttons, gap=12),
        ]
        return Stack([Panel(Column(parts, gap=4), width=760, padding=26, anchor="center")])

    def _side(self, side: int) -> Widget:
        luck, colour = self.luck[side], side_colour(side != self._view.stage.home)
        team = [token for token in self.match.frames[-1].snapshot.tokens if token.side == side]
        faces = [
            Picture(
                f"faces/{token.face}",
                height=36,
                tint=colours.line if token.out and not token.gone else None,
                tip=f"{token.name}: {wording.out(token.out) or 'standing'}",
            )
            for token in team[: 3 * _FACES_A_ROW]
        ]

        def bar(name: str, count: float, shown: str, ink: Colour) -> Widget:
            share = Bar([(count / max(1, luck.rolls), ink)], grow=1)
            figure = Label(shown, theme.SMALL_STRONG, width=44, align="right")
            return Row([Label(name, theme.SMALL, width=74), share, figure])

        dice = [
            Label(luck.verdict + (f", over {luck.rolls} rolls" if luck.rolls > 1 else "")),
            bar("Made", luck.made, str(luck.made), colour),
            bar("Expected", luck.expected, f"{luck.expected:.1f}", colours.muted),
        ][: None if luck.rolls else 1]
        explained = "Expected is the sum of every roll's chance. Most fights end a few either side."
        parts = [
            Label(self.match.seats[side].name, theme.HEADING, colour, wrap=True),
            Label(_fates(team), theme.SMALL, colours.muted, wrap=True),
            Grid(faces, columns=_FACES_A_ROW, gap=2, padding=(0, 6)),
            Column(dice, gap=4, tip=explained),
        ]
        return Panel(Column(parts, gap=2), fill=colours.raised, edge=CLEAR)
