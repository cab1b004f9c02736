"""What opens over a fight: the list of all commands, a hex's menu, and the hand-over."""

from collections.abc import Callable
from functools import partial

from game.scenes.fight.coach import Spotlight
from game.scenes.fight.orders import Orders
from game.scenes.fight.words import rule_tip
from game.view import wording
from game.view.stage import Stage
from game.view.tokens import side_colour
from game.widgets import (
    Action,
    Button,
    Column,
    Grid,
    Icon,
    Label,
    MenuItem,
    Panel,
    Picture,
    Row,
    Scroll,
    Widget,
    theme,
)
from game.widgets.theme import Style, colours
from rules.engine.commands import Group, Offer

_COLUMNS = 4
_DETAIL = Style(theme.SANS, 11, 1.2)
_NAME = Style(theme.SANS_BOLD, 13, 1.2)
_MAX_FACES = 6


def all_commands(
    orders: Orders, taught: str, choose: Callable[[Offer], object], close: Callable[[], object]
) -> Widget:
    """Every offer, by group. `taught` is the widget key of one that a lesson asks for, or ""."""
    groups: dict[Group, list[Offer]] = {}
    for offer in sorted(orders.offers, key=lambda one: list(Group).index(one.group)):
        groups.setdefault(offer.group, []).append(offer)
    columns: list[list[Group]] = [[] for _ in range(min(_COLUMNS, len(groups)) or 1)]
    for group in sorted(groups, key=lambda one: -len(groups[one])):
        min(columns, key=lambda some: sum(len(groups[one]) + 1 for one in some)).append(group)
    columns = sorted((sorted(some, key=list(Group).index) for some in columns), key=_first)

    def block(group: Group) -> Widget:
        title = Row(
            [Label(wording.heading(group), theme.SMALL_STRONG, colours.gold)], padding=(6, 2)
        )
        usable_first = sorted(groups[group], key=lambda offer: bool(offer.reason))
        rows = (_offer_row(offer, orders.rules.id, taught, choose) for offer in usable_first)
        return Column([title, *rows], gap=0)

    blocks = [Column(list(map(block, some)), gap=10) for some in columns]
    done = Button("Close", close, key="close", kind="flat", hotkey=Action.MORE)
    heading = Row([Label(orders.me.name, theme.HEADING, grow=1), done], padding=(6, 0))
    body = Scroll(Grid(blocks, columns=len(blocks)))
    ring = Spotlight(taught) if taught else None
    return Panel(Column([heading, body, ring], gap=4), width=max(420, 270 * len(blocks)))


def _first(groups: list[Group]) -> int:
    return min(map(list(Group).index, groups), default=0)


def _offer_row(
    offer: Offer, ruleset: str, taught: str, choose: Callable[[Offer], object]
) -> Widget:
    ink, gold = (colours.faint,) * 2 if offer.reason else (colours.text, colours.gold)
    name = Label(offer.name, _NAME, ink, wrap=True, grow=1)
    cost = Label(offer.cost, _DETAIL, gold)
    reason = Label(offer.reason, _DETAIL, colours.muted, wrap=True) if offer.reason else None
    words = Column([Row([name, cost], gap=4), reason], gap=0, grow=1)
    key = f"offer.{offer.id}"
    return Button(
        offer.name,
        partial(choose, offer),
        content=Row([Icon(offer.icon, 18, ink), words]),
        kind="flat",
        key=key,
        selected=offer.active,
        disabled=offer.reason or "",
        tip=rule_tip(ruleset, offer.entry, title=offer.name),
        autofocus=key == taught if taught else not offer.reason,
        padding=(6, 1),
        least_height=28,
    )


def hex_menu(
    offers: list[Offer], ruleset: str, choose: Callable[[Offer], object]
) -> list[MenuItem]:
    """What can be done to a door, a crate, or a fighter that a plain click cannot attack."""
    return [
        MenuItem(
            offer.name,
            partial(choose, offer),
            icon=offer.icon,
            detail=offer.cost,
            tip=rule_tip(ruleset, offer.entry),
        )
        for offer in offers
    ]


def hand_over(stage: Stage, on_ready: Callable[[], object]) -> Widget:
    """Asks the next player of a hot-seat fight to take the seat."""
    side = stage.snapshot.side
    colour = side_colour(side != stage.home)
    team = [token for token in stage.tokens.values() if token.side == side and not token.out]
    faces = [Picture(f"faces/{one.face}", width=64, height=64) for one in team[:_MAX_FACES]]
    parts = [
        Row(faces, justify="center"),
        Label(stage.sides[side], theme.TITLE, colour, align="center", wrap=True),
        Label(f"Round {stage.snapshot.round}. Take the seat: it is your turn.", align="center"),
        Button("Ready", on_ready, kind="primary", key="ready", height=44),
    ]
    return Panel(Column(parts, gap=14), width=500, padding=28, edge=colour)
