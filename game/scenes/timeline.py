"""The replay's bar: a slider that marks where rounds begin and fighters fall."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.match import Frame
from game.view.tokens import side_colour
from game.widgets import Slider, theme
from game.widgets.painter import Painter
from game.widgets.theme import Colour, colours, px
from rules.engine.events import WentOut

_ROOM_FOR_A_NUMBER = 22


class Landmarks(NamedTuple):
    rounds: dict[int, int]
    """The frame at which each round begins."""
    falls: list[tuple[int, bool]]
    """The frame of each, and whether the one who fell was of the far side."""


def landmarks(frames: Sequence[Frame], home: int) -> Landmarks:
    found = Landmarks({}, [])
    for index, frame in enumerate(frames):
        found.rounds.setdefault(frame.snapshot.round, index)
        fallen = {event.who for event in frame.events if isinstance(event, WentOut)}
        tokens = (one for one in frame.snapshot.tokens if one.id in fallen and not one.gone)
        found.falls.extend((index, token.side != home) for token in tokens)
    return found


@dataclass(eq=False, kw_only=True)
class Timeline(Slider):
    landmarks: Landmarks

    def paint(self, painter: Painter) -> None:
        track, free_from = self._track, self.rect.x
        for round, frame in self.landmarks.rounds.items():
            x = self._x(frame)
            if x >= free_from:
                painter.box(Rect(x, track.top - px(3), px(1), px(12)), colours.muted, radius=0)
                self._sign(painter, str(round), (x, track.bottom + px(10)), colours.muted)
                free_from = x + px(_ROOM_FOR_A_NUMBER)
        for frame, theirs in self.landmarks.falls:
            self._sign(painter, "×", (self._x(frame), track.top - px(9)), side_colour(theirs))
        super().paint(painter)

    def _x(self, frame: int) -> int:
        return self._track.x + round(self._track.width * frame / max(1, self.high))

    def _sign(self, painter: Painter, sign: str, at: tuple[int, int], ink: Colour) -> None:
        style = theme.TINY if sign.isdigit() else theme.STRONG
        painter.text(
            self, sign, style, ink, Rect(0, 0, px(30), px(20)).move_to(center=at), "center"
        )
