"""The card beside whatever is pointed at: the best few actions for it, and what each is for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

from pygame import Rect, Vector2

from game.scenes.fight.orders import Plan
from game.scenes.fight.words import headline, price, risks
from game.widgets import Action, Button, Column, Icon, Label, Panel, Row, Widget, theme
from game.widgets.theme import CLEAR, Style, colours, mix, px
from game.widgets.widget import Size
from rules.engine.commands import Group

_WIDTH = 318
_NAME = Style(theme.SANS_BOLD, 13, 1.25)
_DETAIL = Style(theme.SANS, 12, 1.25)
_TITLE = Style(theme.SERIF, 18, 1.2)
_ROW_PADDING = (6, 3)
_SIDES = (  # a point on the card, and the point that it is put against
    *(("midleft", "midright"), ("midright", "midleft")),
    *(("topleft", "midright"), ("topright", "midleft")),
    *(("bottomleft", "midright"), ("bottomright", "midleft")),
    *(("midtop", "midbottom"), ("midbottom", "midtop")),
)

CardLink = tuple[str, str, Callable[[], object]]
"""A button at the foot of an open card: its key, its label and what it does."""


class _Glass(Panel):
    """A panel that the mouse passes through, to the board beneath."""

    solid = False


@dataclass(eq=False)
class Beside(Widget):
    """Floats its child near a hex, clear of others if it can be. It takes no room of its own."""

    child: Widget
    subject: Rect
    within: Rect
    avoid: Sequence[Rect]
    keep_clear: Sequence[Rect] = ()
    """What it goes as far away as it must not to cover, besides `subject`."""

    def parts(self) -> list[Widget | None]:
        return [self.child]

    def measure(self, room: int) -> Size:
        return 0, 0

    def arrange(self) -> None:
        card = Rect((0, 0), self.child.size(self.within.width))
        # One hex is left clear all round, for the places to strike from.
        around = self.subject.inflate(2.3 * self.subject.width, 2 * self.subject.height)
        melee = around.unionall([one for one in self.avoid if one.colliderect(around)])
        places = [
            card.move_to(**{mine: getattr(area, theirs)}).clamp(self.within)
            for area in (around, melee)
            for mine, theirs in _SIDES
        ]
        vital = [self.subject, *self.keep_clear]
        if all(place.collidelist(vital) >= 0 for place in places):
            places += _against_edges(card, vital, self.within)

        def cost(place: Rect) -> tuple[int, int, float]:
            away = Vector2(place.center).distance_to(self.subject.center)
            return _hidden(place, vital), _hidden(place, (around, *self.avoid)), away

        self.child.place(min(places, key=cost))


def _hidden(place: Rect, areas: Sequence[Rect]) -> int:
    return sum(part.width * part.height for part in map(place.clip, areas))


def _against_edges(card: Rect, areas: Sequence[Rect], within: Rect) -> list[Rect]:
    """If the card fits anywhere between `areas`, one of these places is clear of them."""
    xs = {x for one in areas for x in (one.right, one.left - card.width)}
    ys = {y for one in areas for y in (one.bottom, one.top - card.height)}
    corners = product((*xs, within.left), (*ys, within.top))
    return [card.move_to(topleft=corner).clamp(within) for corner in corners]


def is_cramped(within: Rect, keep_clear: Sequence[Rect]) -> bool:
    """Whether a card of full height would have to cover one of `keep_clear`."""
    card = Rect(0, 0, px(_WIDTH), within.height)
    return all(one.collidelist(keep_clear) >= 0 for one in _against_edges(card, keep_clear, within))


def plan_lines(plan: Plan, target: str = "", *, subject: str = "", said: str = "") -> Widget:
    """A command's name and price, over what it is for and what it risks.

    `target` is named in it. `subject` has been named above it, and so is not named again.
    `said` is the risks of the row above, which are not spelled out twice.
    """
    assert plan.offer
    name = Label(plan.name, _NAME, wrap=True, grow=1)
    cost = Label(price(plan), _DETAIL, colours.stun if plan.top_up else colours.muted)
    gain, loss = (
        (headline(plan.forecast), risks(plan.forecast, subject)) if plan.forecast else ("", "")
    )
    loss = "The same risk" if loss and loss == said else loss
    gain = ": ".join(filter(None, (target, gain)))
    traits = plan.offer.about if plan.offer.group is Group.ATTACK and not plan.variant else ""
    lines = [
        Row([name, cost], gap=4, align="start"),
        Label(gain, _DETAIL, colours.gold, wrap=True) if gain else None,
        Label(loss, _DETAIL, colours.bad, wrap=True) if loss else None,
        Label(plan.warning, _DETAIL, colours.bad, wrap=True) if plan.warning else None,
        Label(traits, _DETAIL, colours.muted, wrap=True) if traits else None,
    ]
    return Row([Icon(plan.offer.icon, 18), Column(lines, gap=0, grow=1)], align="start")


def row_key(plan: Plan) -> str:
    assert plan.offer
    return f"card.{plan.offer.id}" + ".variant" * bool(plan.variant)


def _heading(title: str, note: str) -> Widget:
    name = Label(title, _TITLE, wrap=True, max_lines=2, grow=1)
    return Row([name, Label(note, _DETAIL, colours.muted)], padding=(6, 0))


def _note(words: str) -> Widget:
    return Row([Label(words, _DETAIL, colours.muted, wrap=True)], padding=_ROW_PADDING)


def glimpse(title: str, note: str, plans: Sequence[Plan], usual: bool, how: str) -> Widget:
    """The card as pointing shows it. With `usual`, a click does the first of `plans`."""

    def row(plan: Plan, above: Plan | None) -> Widget:
        lit = usual and plan is plans[0]
        fill = mix(colours.panel, colours.gold, 0.16) if lit else CLEAR
        edge = colours.gold if lit else CLEAR
        said = risks(above.forecast, title) if above and above.forecast else ""
        lines = plan_lines(plan, subject=title, said=said)
        return _Glass(
            lines, key=row_key(plan), padding=_ROW_PADDING, fill=fill, edge=edge, radius=7
        )

    parts = [_heading(title, note), *map(row, plans, (None, *plans)), _note(how)]
    return _Glass(Column(parts, gap=1), key="action-card", width=_WIDTH, padding=6)


def open_card(
    title: str,
    note: str,
    plans: Sequence[Plan],
    do: Callable[[Plan], object],
    links: Sequence[CardLink],
    close: Callable[[], object],
) -> Widget:
    """The card once it has been asked for: each row does what it says."""
    rows = [
        Button(
            plan.name,
            partial(do, plan),
            content=plan_lines(plan, subject=title),
            kind="flat",
            key=row_key(plan),
            padding=_ROW_PADDING,
        )
        for plan in plans
        if plan.offer
    ]
    foot = [_link(*one) for one in links]
    foot.append(_link("card-close", "Close", close))
    foot[-1].hotkey = Action.BACK
    nothing = None if rows else _note("Nothing can be done to it this turn.")
    parts = [_heading(title, note), *rows, nothing, Row(foot, gap=0)]
    return Panel(
        Column(parts, gap=1), key="action-card", width=_WIDTH, padding=6, edge=colours.gold
    )


def _link(key: str, label: str, press: Callable[[], object]) -> Button:
    words = Label(label, _NAME, colours.link)
    return Button(
        label, press, content=words, kind="flat", key=key, padding=(6, 0), least_height=28
    )
