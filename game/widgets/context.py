"""What a widget may ask of the layer that holds it, and a layer of the interface that holds it.

`Layer` and `Interface` know every kind of widget. Widgets depend on these protocols instead,
so that imports point one way.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ParamSpec, Protocol

from game.widgets.host import Host

if TYPE_CHECKING:
    from game.widgets.painter import Painter
    from game.widgets.widget import Widget

P = ParamSpec("P")


@dataclass
class MemoCache:
    """What a `Memo` last built and painted. Its layer keeps this between rebuilds."""

    inputs: object
    child: Widget
    painted_for: object = None  # all that painting depends on, besides the inputs
    painter: Painter | None = None


class InterfaceContext(Protocol):
    host: Host
    changed: bool
    """Whether the screen must be drawn again."""

    @property
    def top(self) -> LayerContext:
        """The layer that gets the input."""

    def refresh(self) -> None:
        """Rebuild every layer before it is next needed."""

    def open(self, build: Callable[[], Widget]) -> None:
        """Show a pop-up."""

    def close(self) -> None:
        """Close the top pop-up."""


class LayerContext(Protocol):
    """`focus`, `hover` and `pressed` are widget ids."""

    host: Host
    interface: InterfaceContext
    focus: str | None
    hover: str | None
    pressed: str | None
    refused: Widget | None
    """A disabled control that was just pressed, whose reason is shown at once."""
    memory: dict[str, int]
    """Scroll offsets and carets, by widget id."""
    memos: dict[str, MemoCache]

    def repaint(self) -> None:
        """Paint the same widgets again."""

    def call(self, callback: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
        """Run a widget's callback, and rebuild everything that it may have changed."""

    def find(self, key: str | None) -> Widget | None:
        """The widget with that key, if there is one."""

    def cycle_focus(self, step: int) -> None:
        """Focus the next widget (1) or the one before (-1)."""
