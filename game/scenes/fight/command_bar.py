"""The bar under the board: the chosen fighter, its commonest commands and its own moves.

Every button keeps its place, whether or not it can be used.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.scenes.fight.inspector import guard_of
from game.scenes.fight.orders import Orders
from game.scenes.fight.places import OWN_ROWS, Placed
from game.scenes.fight.words import headline, price, risks, rule_tip
from game.view.tokens import side_colour
from game.widgets import (
    Action,
    Button,
    Column,
    Icon,
    Label,
    Panel,
    Picture,
    Pips,
    Row,
    Spacer,
    Stack,
    Tip,
    Widget,
    text,
    theme,
)
from game.widgets.host import Host
from game.widgets.theme import Style, colours, px
from rules.engine.commands import Offer
from rules.engine.display import Pool, Token

HEIGHT = 104
_CARD, _LISTS, _END = 206, 70, 84
_TILE, _WIDEST_TILE = 54, 84
_OWN, _WIDEST_OWN = 104, 170
_GAP = 3
_MAX_PIPS = 9
_MAX_ANNOUNCED, _ANNOUNCED_HEIGHT = 3, 26
_NAME = Style(theme.SANS_BOLD, 12, 1.15)
_SQUEEZED = Style(theme.SANS_BOLD, 11, 1.1)
_TITLE = Style(theme.SERIF, 18, 1.2)
_COST = Style(theme.SANS, 11, 1.15)


@dataclass(frozen=True)
class BarActions:
    """What the bar's buttons do."""

    choose: Callable[[Offer], object]
    improvise: Callable[[], object]
    open_orders: Callable[[], object]
    open_more: Callable[[], object]
    end_turn: Callable[[], object]
    shows: Callable[[str], bool]
    """Whether the control with a key is shown. A lesson hides those that it has not come to."""


def command_bar(
    orders: Orders,
    bar: Placed,
    me: Token,
    danger: str,
    width: float,
    host: Host,
    actions: BarActions,
) -> Widget:
    """`me` is the fighter as the board shows it now, and `width` is in units.

    `danger` is what ending the turn risks. Offers that do not fit are still under All.
    """
    keys = {one.id: host.key_name(action) for action, one in bar.keyed}
    room = width - _CARD - _LISTS - _END - 16 - 4 * theme.GAP

    def columns_beside(tiles: int) -> int:
        return min(max(1, -(-len(bar.own) // OWN_ROWS)), int(room - tiles * (_TILE + _GAP)) // _OWN)

    columns = columns_beside(len(bar.tiles))
    slots = bar.slots if columns_beside(bar.slots) == columns else len(bar.tiles)
    tile = min(_WIDEST_TILE, int(room - columns * _OWN) // max(1, slots) - _GAP)
    across = min(_WIDEST_OWN, int(room - slots * (tile + _GAP)) // max(1, columns) - _GAP)

    def placed(button: Widget) -> Widget:
        return (
            button
            if actions.shows(button.key)
            else Spacer(width=button.width, height=button.height)
        )

    tiles = [placed(_tile(one, orders, keys.get(one.id, ""), tile, actions)) for one in bar.tiles]
    tiles += [Spacer(width=tile) for _ in range(slots - len(tiles))]
    moves = [placed(_own(one, orders, across, actions)) for one in bar.own[: columns * OWN_ROWS]]
    stacks = [Column(moves[n : n + OWN_ROWS], gap=2) for n in range(0, len(moves), OWN_ROWS)]
    parts = [
        _card(me, orders.rules.id),
        Row(tiles, gap=_GAP, align="stretch"),
        Row(stacks, gap=_GAP, align="start", grow=1, key="own"),
        Column(list(map(placed, _lists(orders, host, actions))), gap=2, width=_LISTS),
        placed(_end_turn(danger, host, actions)),
    ]
    return Panel(Row(parts, align="stretch"), padding=8, height=HEIGHT)


def announcements(
    orders: Orders,
    offers: list[Offer],
    choose: Callable[[Offer], object],
    list_all: Callable[[], object],
) -> Widget:
    """A button over the board for each thing that has just become possible.

    Each is one short line, to hide little of the board. Its odds and risks are in its tip.
    """

    def button(offer: Offer) -> Widget:
        plan = orders.plan_at(offer, None)
        gain = headline(plan.forecast) if plan.forecast else ""
        loss = risks(plan.forecast) if plan.forecast and not plan.forecast.replies else ""
        odds = "\n".join(filter(None, (gain, loss)))
        title = f"Now possible: {offer.name}"
        words = [Label(offer.name, _NAME), Label(price(plan), _COST, colours.gold)]
        return Button(
            offer.name,
            partial(choose, offer),
            content=Row([Icon(offer.icon, 16, colours.gold), *words], gap=6),
            key=f"now.{offer.id}",
            selected=True,
            tip=rule_tip(orders.rules.id, offer.entry, title=title, body=odds),
            padding=(8, 0),
            height=_ANNOUNCED_HEIGHT,
        )

    rest = [one.name for one in offers[_MAX_ANNOUNCED:]]
    more = Button(
        f"+{len(rest)}",
        list_all,
        key="now-more",
        tip=", ".join(rest),
        height=_ANNOUNCED_HEIGHT,
        padding=(8, 0),
    )
    return Row(
        [*map(button, offers[:_MAX_ANNOUNCED]), more if rest else None], gap=6, padding=(8, 0)
    )


def waiting_bar(words: str, *, urge: bool, enemy: bool, on_skip: Callable[[], object]) -> Widget:
    """Takes the bar's place while the computer plays a side, or a fighter in an `urge`."""
    colour = colours.stun if urge else side_colour(enemy)
    label = Label(words, theme.HEADING, colour, wrap=True, max_lines=2, grow=1)
    skip = Button("Skip", on_skip, icon="step-forward", key="skip", hotkey=Action.END_TURN)
    row = Row([Icon("mask", 40, colour), label, skip], gap=14)
    return Panel(row, padding=(22, 8), height=HEIGHT, edge=colour if urge else None)


def _fitted(words: str, style: Style, width: float, lines: int) -> Style:
    """The style, made smaller if the words would break or take more lines."""

    def fits(one: Style) -> bool:
        face = text.font(one)
        whole = all(text.width(face, word) <= px(width) for word in words.split())
        return whole and len(text.wrap(face, words, px(width))) <= lines

    smaller = [Style(style.face, size, style.leading) for size in range(int(style.size), 8, -1)]
    return next(filter(fits, smaller), smaller[-1])


def _offer_button(offer: Offer, orders: Orders, content: Widget, actions: BarActions) -> Button:
    cost = f"{offer.cost}, of which {offer.top_up} as AP." if offer.top_up else offer.cost
    tip = rule_tip(orders.rules.id, offer.entry, title=offer.name, body=cost)
    if offer.about:  # an entry may cover several commands, and open with none of them
        tip = Tip(offer.name, f"{cost}\n{offer.about}.", offer.entry)
    return Button(
        offer.name,
        partial(actions.choose, offer),
        content=content,
        key=f"offer.{offer.id}",
        selected=orders.armed == offer,
        disabled=offer.reason or "",
        tip=tip or Tip(offer.name),
    )


def _tile(offer: Offer, orders: Orders, hint: str, width: float, actions: BarActions) -> Widget:
    ink, gold = (colours.faint,) * 2 if offer.reason else (colours.text, colours.gold)
    style = _fitted(offer.name, _NAME, width - 4, 2)
    cost, gold = (offer.top_up, colours.stun) if offer.top_up else (offer.cost, gold)
    words = [
        Icon(offer.icon, 24, ink),
        Label(offer.name, style, ink, align="center", wrap=True, max_lines=2),
        Label(cost, _COST, gold, align="center", wrap=True, max_lines=2),
    ]
    corner = Label(hint, theme.TINY, colours.muted, anchor="topleft") if len(hint) < 3 else None
    face = Column(words, gap=1, align="center", justify="center")
    button = _offer_button(offer, orders, Stack([face, Stack([corner], padding=(3, 0))]), actions)
    button.width, button.padding = width, 2
    return button


def _own(offer: Offer, orders: Orders, width: float, actions: BarActions) -> Widget:
    ink = colours.faint if offer.reason else colours.stun if offer.top_up else colours.gold
    icon = Icon(offer.icon, 16, ink) if width > _OWN + 20 else None
    style = _fitted(offer.name, _SQUEEZED, width - 8 - 20 * bool(icon), 2)
    name = Label(offer.name, style, ink, wrap=True, max_lines=2, grow=1)
    button = _offer_button(offer, orders, Row([icon, name], gap=4), actions)
    button.width, button.height, button.padding = width, 28, (4, 0)
    return button


def _lists(orders: Orders, host: Host, actions: BarActions) -> list[Widget]:
    """The ways to all that has no button of its own."""

    def button(key: str, name: str, press: Callable[[], object], tip: Tip, off: str = "") -> Button:
        label = Label(name, _NAME, colours.faint if off else None, align="center", wrap=True)
        return Button(
            name, press, content=label, key=key, tip=tip, disabled=off, padding=2, height=43
        )

    found: list[Widget] = []
    if heading := orders.rider_heading:
        tip = Tip(heading, "Take a penalty on an attack to make it do more.", heading.lower())
        off = "" if orders.attack_to_improvise() else "No attack can be made now"
        found.append(button("improvise", heading, actions.improvise, tip, off))
    elif any(offer.question for offer in orders.offers):
        tip = Tip("Standing orders", "Answers to choices that come up out of turn.")
        found.append(button("orders", "Standing orders", actions.open_orders, tip))
    key = host.key_name(Action.MORE)
    tip = Tip("All commands", "Everything that this fighter can do, with its odds.")
    more = button("more", f"All ({key})" if 0 < len(key) < 3 else "All", actions.open_more, tip)
    more.autofocus = not orders.armed
    return [*found, more]


def _end_turn(danger: str, host: Host, actions: BarActions) -> Widget:
    words = [
        Label("End turn", theme.STRONG, colours.blunt, align="center"),
        Label(
            danger, _COST, colours.blunt, align="center", wrap=True, max_lines=3, key="end-danger"
        ),
        Label(host.key_name(Action.END_TURN), theme.TINY, colours.blunt, align="center"),
    ]
    return Button(
        "End turn",
        actions.end_turn,
        content=Column(words, gap=1, justify="center"),
        kind="danger",
        hotkey=Action.END_TURN,
        key="end-turn",
        width=_END,
        padding=3,
    )


def _card(me: Token, ruleset: str) -> Widget:
    inks = (colours.gold, colours.ally, colours.reaction)
    pipped = [pool for pool in me.pools if max(pool.now, pool.most) <= _MAX_PIPS][: len(inks)]
    counted = [
        _small(f"{pool.name} {pool.now}", _pool_tip(pool, ruleset))
        for pool in me.pools
        if pool not in pipped
    ]
    pips = [
        Row(
            [Label(pool.name, theme.TINY, colours.muted), Pips(pool.now, pool.most, ink, side=10)],
            gap=4,
            tip=_pool_tip(pool, ruleset),
        )
        for pool, ink in zip(pipped, inks, strict=False)
    ]
    fits = text.width(text.font(_TITLE), me.name) <= px(_CARD - 58)
    guard = _small(guard_of(me), rule_tip(ruleset, me.guard_id))
    lines = [
        Label(me.name, _TITLE if fits else _SQUEEZED, wrap=True, max_lines=1 if fits else 3),
        Row([guard, *counted[:1]]),
        Row(pips[:1]),
        Row(pips[1:], gap=4),
    ]
    face = Picture(f"faces/{me.face}", width=50, height=50)
    return Row([face, Column(lines, gap=3, grow=1)], gap=6, width=_CARD, key="card")


def _small(words: str, tip: Tip | None) -> Widget:
    return Label(words, _COST, tip=tip)


def _pool_tip(pool: Pool, ruleset: str) -> Tip | None:
    left = f"{pool.now} of {pool.most} left."
    return rule_tip(ruleset, pool.id, title=pool.name, body=left)
