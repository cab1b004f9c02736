"""What has just happened, with every die."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from pygame import Surface

from game.scenes.page import face
from game.view import shapes, wording
from game.widgets import Canvas, Column, Label, Paragraph, Row, Span, Widget, theme
from game.widgets.theme import Colour, colours
from rules.campaign.state import Line, Mood
from rules.engine.events import Rolled, Told

PROSE = theme.Style(theme.SANS, 16, 1.42)
_DIE = 18


def ink(mood: Mood) -> Colour:
    inks = {Mood.GOOD: colours.good, Mood.BAD: colours.bad, Mood.OMEN: colours.stun}
    return inks.get(mood, colours.text if mood is Mood.STORY else colours.muted)


def _draw_dice(faces: tuple[int, ...], surface: Surface) -> None:
    for place, pips in enumerate(faces):
        die = shapes.die(pips, surface.height, colours.text)
        surface.blit(die, (place * surface.width // len(faces), 0))


def _text(line: Line) -> str:
    if isinstance(line.event, Rolled):
        return line.text + wording.verdict(line.event)
    if isinstance(line.event, Told):
        # Between fights there is no second fighter for a sentence to name.
        return line.text + wording.told(line.event, lambda who: "someone")
    return line.text


def _stands_alone(line: Line) -> bool:
    return bool(line.dice) or line.mood in (Mood.STORY, Mood.OMEN)


def _line(line: Line, style: theme.Style) -> Widget:
    if line.speaker:
        said = [Span(f"{line.speaker}  ", bold=True, colour=colours.gold), Span(line.text)]
        return Row([face(line.face, 2.4 * style.size), Paragraph(said, style, grow=1)], gap=10)
    if not line.dice:
        return Label(_text(line), style, ink(line.mood), wrap=True)
    dice = Canvas(partial(_draw_dice, line.dice), width=(_DIE + 2) * len(line.dice), height=_DIE)
    words = Label(_text(line), theme.SMALL, ink(line.mood), wrap=True, grow=1)
    return Row([dice, words], align="start")


def news(lines: Sequence[Line], style: theme.Style = PROSE) -> Widget:
    """Minor lines are joined into one paragraph, so that story and dice stand out."""
    parts: list[Widget] = []
    for alone, some in groupby(lines, key=_stands_alone):
        if alone:
            parts += [_line(line, style) for line in some]
            continue
        dot = Span(" · ", colour=colours.faint)
        spans = [span for line in some for span in (dot, Span(_text(line), colour=ink(line.mood)))]
        parts.append(Paragraph(spans[1:], theme.SMALL))
    return Column(parts, gap=6)
