"""Finds text that a player could not read."""

from itertools import combinations

from game.scenes.fight.action_card import Beside
from game.widgets import Label, TextField
from game.widgets.scroll import Scroller


def text_faults(scene, *, allow_ellipsis=False):
    """A line for each piece of clipped, off-screen, shortened or overlapping text.

    Allow ellipses where the text is the player's own, such as a very long name.
    """
    faults = []
    for layer in scene.ui.layers:
        written = [line for line in layer.painter.written if line.whole.strip()]
        for line in written:
            if fault := _fault(line, layer.host.screen, allow_ellipsis):
                faults.append(f"{line.whole!r} {fault}")
        painted = {widget for widget, _ in layer.painter.painted}
        faults += [
            f"{widget.text!r} is pushed out of sight"
            for widget in layer.root.walk()
            if isinstance(widget, Label) and widget.text and widget not in painted
            if not any(isinstance(outer, Scroller) for outer in widget.with_ancestors())
        ]
        faults += [
            f"{one.whole!r} overlaps {other.whole!r}"
            for one, other in combinations(written, 2)
            if one.visible.colliderect(other.visible)
        ]
    return faults


def _fault(line, screen, allow_ellipsis):
    if not line.shown:
        return "has no room"
    if line.shown != line.whole and not (allow_ellipsis or isinstance(line.widget, TextField)):
        return f"is shortened to {line.shown!r}"
    rect = line.rect
    for outer in line.widget.with_ancestors():
        if isinstance(outer, Beside):  # it floats, so only the screen need hold it
            break
        if isinstance(outer, Scroller):
            rect = rect.move_to(y=outer.rect.y, height=1)  # scrolling brings it into view
        if not outer.rect.inflate(2, 2).contains(rect):
            return f"spills out of its {type(outer).__name__}"
    return None if screen.contains(rect) else "is off the screen"
