"""The clocks and gauges of a story, each with what happens next."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Rect, Surface

from game.widgets import Canvas, Column, Grid, Label, Row, Tip, Widget, theme
from game.widgets.theme import colours
from rules.campaign.view import Clock

_NOTE = theme.Style(theme.SANS, 12, 1.25)


def told(clock: Clock) -> str:
    """What it is, and what it has brought about."""
    return "\n".join([clock.text, *(f"{one.name}. {one.value}" for one in clock.portents)])


def _draw(clock: Clock, surface: Surface) -> None:
    """One box to a step. Those at which something will happen are outlined."""
    step, gap = surface.width / clock.length, theme.px(2)
    for n in range(clock.length):
        box = Rect(round(n * step), 0, round(step) - gap, surface.height)
        fill = colours.stun if n < clock.now else colours.line
        pygame.draw.rect(surface, fill, box, border_radius=gap)
        if n + 1 in clock.steps:
            pygame.draw.rect(surface, colours.stun, box, theme.px(1), border_radius=gap)


def meter(clock: Clock) -> Widget:
    count = Label(f"{clock.now} of {clock.length}", _NOTE, colours.muted)
    near = clock.now + 1 in clock.steps
    coming = Label(clock.coming, _NOTE, colours.text if near else colours.muted, wrap=True)
    parts = [
        Row([Label(clock.name, theme.SMALL_STRONG, wrap=True, grow=1), count], gap=4),
        Canvas(partial(_draw, clock), height=7),
        coming if clock.coming else None,
    ]
    return Column(parts, gap=2, tip=Tip(clock.name, told(clock)))


def meters(clocks: Sequence[Clock], columns: int = 1) -> Widget:
    return Grid([meter(clock) for clock in clocks], columns=columns, gap=10)
