"""How a fight ended: each fighter's record, the turning point, and how the dice fell."""

import secrets
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple
from functools import partial

from pygame import Surface

from game.content.library import Library
from game.content.loader import load_library
from game.content.match_setup import rematch, stage
from game.content.scenarios import Scenario
from game.disk.errors import FileError
from game.match import Match, replay_of
from game.scenes.fight.coach import ButtonSpec, Lesson, OnFinish
from game.scenes.scene import Scene
from game.scenes.setup.medals import medals
from game.scenes.setup.series import NextBoutScene
from game.session import skirmishes
from game.view import aftermath, wording
from game.view.board import BoardView
from game.view.marks import Marks
from game.view.review import Record, cause_of_defeat, luck_of, records_of, turning_point
from game.view.tokens import side_colour
from game.widgets import (
    Bar,
    Button,
    Column,
    Grid,
    Icon,
    Label,
    Panel,
    Paragraph,
    Picture,
    Row,
    Spacer,
    Stack,
    Widget,
    theme,
)
from game.widgets.theme import CLEAR, Colour, colours
from rules.engine.display import Token
from rules.engine.goals import HEROES

_ROWS = 5
"""Of fighters, for each side. Beyond that, those who did least share a row."""


def _fates(team: Sequence[Token]) -> str:
    fates = Counter(wording.out(token.out) or "still standing" for token in team)
    return ", ".join(f"{count} {fate}" for fate, count in fates.most_common())


def _named(token: Token) -> Widget:
    fallen = bool(token.out) and not token.gone
    face = Picture(
        f"faces/{token.face}", width=24, height=24, tint=colours.faint if fallen else None
    )
    ink = colours.muted if fallen else colours.text
    name = Label(token.name, theme.SMALL_STRONG, ink, wrap=True, max_lines=2, grow=1)
    tip = f"{token.name}: {wording.out(token.out) or 'still standing'}"
    return Row([face, name], gap=6, grow=1, tip=tip)


class ResultScene(Scene):
    music = "between"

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
        self.records = records_of(match.frames)
        self.winner = match.state.result.winner if match.state.result else None
        self._series = match.series and match.series.after(match.state.result)
        self.turning_point = turning_point(match.frames, self.winner)
        self._buttons: Sequence[ButtonSpec] | None = None
        self._backdrop: Surface | None = None
        self._standing: skirmishes.Standing | None = None

    def on_enter(self) -> None:
        if self._buttons is None:
            self._buttons = (
                self._on_finish(self.app, self.match)
                if self._on_finish
                else self._default_buttons()
            )

    def _default_buttons(self) -> list[ButtonSpec]:
        again: ButtonSpec = "Rematch", self._rematch
        if self._series:
            over = self._series.winner is not None
            again = "New match" if over else "Next bout", self._next_bout
        return [
            *self._take_medals(),
            again,
            ("Watch replay", lambda: self.app.router.watch(replay_of(self.match))),
            ("Leave", self.app.pop),
        ]

    def _take_medals(self) -> list[ButtonSpec]:
        """Records a ready-made skirmish. After a win, it gives the button for the next."""
        library = load_library()
        if not (scenario := skirmishes.as_designed(self.match, library)):
            return []

        def award() -> None:
            self._standing = skirmishes.award(self.match, scenario)

        self.app.autosave(award)
        following = None if self.winner != HEROES else skirmishes.next_after(scenario, library)
        return [("Next fight", partial(self._next_fight, following, library))] if following else []

    def _next_fight(self, scenario: Scenario, library: Library) -> None:
        try:
            match = stage(scenario, library, secrets.randbits(31), (None, self.match.seats[1].ai))
        except FileError as error:
            self.ui.alert("This fight cannot start", str(error))
        else:
            self.app.router.fight(match, replace=True)

    def _next_bout(self) -> None:
        self.app.replace(NextBoutScene(self.match))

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
            won = self.winner is not None and not self._lost
            (aftermath.dawn if won else aftermath.rain if self._lost else aftermath.dusk)(
                self._backdrop
            )
        surface.blit(self._backdrop)

    @property
    def _lost(self) -> bool:
        """Only a person who plays the computer can lose: in a duel, somebody at the screen won."""
        seats = self.match.seats
        solo = sum(not seat.ai for seat in seats) == 1
        return solo and self.winner is not None and bool(seats[self.winner].ai)

    def _headline(self) -> tuple[str, Colour]:
        seats = self.match.seats
        if self.winner is None:
            return "A draw", colours.text
        if self._series:
            prize = "bout" if self._series.winner is None else "match"
            return f"{seats[self.winner].name} wins the {prize}", colours.gold
        if sum(not seat.ai for seat in seats) != 1:
            return f"Victory for {seats[self.winner].name}", colours.gold
        return ("Defeat", colours.bad) if self._lost else ("Victory", colours.gold)

    def _reason(self) -> str:
        result = self.match.state.result
        return wording.ending(result, lost=self._lost) if result else ""

    def build(self) -> Widget:
        match, (headline, colour) = self.match, self._headline()
        style = theme.DISPLAY if len(headline) < 24 else theme.TITLE
        title = f"Best of {match.series.best_of}" if match.series else match.title
        when = f"{title} · round {match.frames[-1].snapshot.round}"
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
            self._score(),
            Label(self._reason(), theme.STRONG, align="center", wrap=True),
            self._cause(),
            Label(when, theme.SMALL, colours.muted, align="center", wrap=True),
            medals(self._standing) if self._standing else self._bonus(),
            Grid([self._side(side) for side in range(len(match.seats))], gap=12, padding=(0, 10)),
            None if self._recap else self._turning_point(),
            Column([Paragraph(self._recap.text)], padding=(4, 10)) if self._recap else None,
            Row(buttons, gap=12),
        ]
        return Stack(
            [Panel(Column(parts, gap=4), width=800, padding=20, edge=colour, anchor="center")]
        )

    def _cause(self) -> Widget | None:
        if self.winner is None or not self._lost or self._recap:
            return None
        words = cause_of_defeat(self.match.frames, self.winner)
        return Label(words, theme.SMALL, align="center", key="cause") if words else None

    def _bonus(self) -> Widget | None:
        match = self.match
        if not match.bonus or self.winner != HEROES:
            return None
        met = match.bonus.is_met(match.frames[0].snapshot, match.frames[-1].snapshot)
        words = f"Bonus goal {'met' if met else 'missed'}: {match.bonus.words}"
        ink = colours.gold if met else colours.muted
        return Row(
            [Icon("glory", 20, ink), Label(words, theme.SMALL_STRONG, ink)], justify="center"
        )

    def _score(self) -> Widget | None:
        if not (series := self._series):
            return None
        first, second = (seat.name for seat in self.match.seats)
        score = f"{first}  {series.wins[0]} – {series.wins[1]}  {second}"
        return Label(score, theme.HEADING, align="center", wrap=True, key="score")

    def _turning_point(self) -> Widget | None:
        if not (point := self.turning_point):
            return None
        words = [
            Label(f"Turning point · round {point.round}", theme.SMALL_STRONG, colours.gold),
            Label(point.text + ".", wrap=True, max_lines=2),
        ]
        watch = partial(self.app.router.watch, replay_of(self.match), start=point.frame)
        link = Button("Watch it", watch, icon="play", key="turning-point")
        return Row([Column(words, gap=0, grow=1), link], padding=(4, 6))

    def _records(self, team: Sequence[Token]) -> list[Widget]:
        def row(first: Widget, record: Record) -> Widget:
            return line(first, *map(str, (record.dealt, record.taken, record.felled)))

        def line(first: Widget, *cells: str, ink: Colour = colours.text) -> Widget:
            figures = (Label(cell, theme.SMALL, ink, width=42, align="right") for cell in cells)
            return Row([first, *figures], gap=4)

        ranked = sorted(team, key=lambda token: -self.records[token.id].dealt)
        shown = ranked if len(ranked) <= _ROWS else ranked[: _ROWS - 1]
        rows = [line(Spacer(grow=1), "Dealt", "Taken", "Felled", ink=colours.muted)]
        rows += [row(_named(token), self.records[token.id]) for token in shown]
        if rest := [astuple(self.records[token.id]) for token in ranked[len(shown) :]]:
            others = Label(f"{len(rest)} others", theme.SMALL, colours.muted, grow=1)
            rows.append(row(others, Record(*map(sum, zip(*rest, strict=True)))))
        return rows

    def _side(self, side: int) -> Widget:
        luck, colour = self.luck[side], side_colour(side != self._view.stage.home)
        team = [token for token in self.match.frames[-1].snapshot.tokens if token.side == side]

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
            Column(self._records(team), gap=2, padding=(0, 6), grow=1),
            Column(dice, gap=4, tip=explained),
        ]
        return Panel(Column(parts, gap=2), fill=colours.raised, edge=CLEAR)
