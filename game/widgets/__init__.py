"""A small widget set with layout, focus and scaling built in.

A screen keeps its own state and describes itself in `build()`:

    class Duel(Scene):
        name, rounds = "Moth", 3

        def build(self) -> Widget:
            form = Column([
                Label("Duel", theme.TITLE),
                TextField(self.name, partial(setattr, self, "name"), key="name"),
                Stepper(self.rounds, partial(setattr, self, "rounds"), low=1, high=9),
                Button("Fight", self.start, disabled="" if self.name else "Enter a name"),
            ])
            return Stack([Panel(form, width=420, anchor="center")])

- Widgets hold no state. The tree is rebuilt after every callback; call `refresh()` when anything
  else changes. Focus, carets and scrolling survive by `key`, or else by place in the tree.
- Sizes are in units, and there are always at least 1280x720 of them. `widget.rect`, mouse
  positions and surfaces are in pixels; `theme.px(units)` converts.
- Any widget takes `key`, `width`, `height`, `grow` (its share of spare room in a Row or Column),
  `anchor` (its place in a Stack), `tip`, `focusable` and `autofocus`. `None` children are skipped.
- Read `theme.colours` inside `build()`, so that a change of palette takes effect.
- Text is never markup. A Label wraps or ends in an ellipsis; a Paragraph takes Spans.
- A Panel or a control stops the mouse. Elsewhere it falls through to the scene.
"""

from game.settings.keymap import Action
from game.widgets import theme
from game.widgets.buttons import Button, Choice, Stepper, Tabs, Toggle
from game.widgets.fields import Slider, TextField
from game.widgets.labels import Entry, Label, Paragraph, Span
from game.widgets.layout import Column, Divider, Grid, Panel, Row, Spacer, Stack
from game.widgets.memo import Memo
from game.widgets.pictures import Bar, Canvas, Icon, Picture, Pips
from game.widgets.popups import Dialog, MenuItem
from game.widgets.scroll import ListView, Scroll
from game.widgets.widget import Composite, Tip, Widget

__all__ = [
    "Action", "Bar", "Button", "Canvas", "Choice", "Column", "Composite", "Dialog", "Divider",
    "Entry", "Grid", "Icon", "Label", "ListView", "Memo", "MenuItem", "Panel", "Paragraph",
    "Picture", "Pips", "Row", "Scroll", "Slider", "Spacer", "Span", "Stack", "Stepper", "Tabs",
    "TextField", "Tip", "Toggle", "Widget", "theme",
]  # fmt: skip
