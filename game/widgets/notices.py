"""Messages over every screen, which take no input. Most show for a few seconds."""

from game.widgets.host import Host
from game.widgets.interface import Interface
from game.widgets.labels import Label
from game.widgets.layout import Column, Panel, Stack
from game.widgets.theme import SMALL_STRONG, colours
from game.widgets.widget import Widget

_MAX_SHOWN = 3
_READING_SPEED = 18  # characters a second


class Notices(Interface):
    def __init__(self, host: Host) -> None:
        super().__init__(host, self._build, keeps_focus=False)
        self.showing: dict[str, float] = {}  # seconds left for each message
        self.sign = ""
        """One that stays until it is cleared."""

    def add(self, message: str) -> None:
        self.showing[message] = min(15, 2.5 + len(message) / _READING_SPEED)
        self.showing = dict(list(self.showing.items())[-_MAX_SHOWN:])
        self.refresh()

    def update(self, dt: float, had_input: bool = False) -> None:
        left = {message: time - dt for message, time in self.showing.items() if time > dt}
        if len(left) != len(self.showing):
            self.refresh()
        self.showing = left

    def _build(self) -> Widget:
        cards = [
            Panel(Label(message, wrap=True, max_lines=5), padding=(16, 10), edge=colours.gold)
            for message in self.showing
        ]
        sign = Panel(Label(self.sign, SMALL_STRONG, colours.bad), padding=(10, 4), edge=colours.bad)
        parts = [sign if self.sign else None, *cards]
        return Stack([Column(parts, align="center", width=640, padding=(0, 56), anchor="midtop")])

    @property
    def visible(self) -> bool:
        return bool(self.showing or self.sign)
