"""The bar under the board: the chosen fighter, its commonest commands and its Reactions."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.scenes.fight.hotkeys import hotkeys, quick_offers
from game.scenes.fight.inspector import guard_of
from game.scenes.fight.orders import Orders
from game.scenes.fight.words import rule_tip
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
    Stack,
    Tip,
    Widget,
    text,
    theme,
)
from game.widgets.host import Host
from game.widgets.theme import Style, colours, px
from rules.engine.commands import Group, Offer
from rules.engine.display import Pool, Token

HEIGHT = 104
_CARD, _REACTIONS, _END = 206, 104, 84
_TILE, _WIDEST_TILE = 68, 100
_MAX_PIPS = 9
_NAME = Style(theme.SANS_BOLD, 12, 1.15)
_SHORT_NAME = 7  # letters
_SQUEEZED = Style(theme.SANS_BOLD, 11, 1.1)
_TITLE = Style(theme.SERIF, 18, 1.2)
_COST = Style(theme.SANS, 11, 1.15)

_MAX_REACTIONS = 3


@dataclass(frozen=True)
class BarActions:
    """What the bar's buttons do."""

    choose: Callable[[Offer], object]
    open_more: Callable[[], object]
    end_turn: Callable[[], object]


def _reactions(offers: list[Offer]) -> list[Offer]:
    """The Reactions that get a button. The active one always does; then those that are usable."""
    every = [one for one in offers if one.group is Group.REACTION and (one.quick or one.active)]
    kept = sorted(every, key=lambda one: (not one.active, bool(one.reason)))[:_MAX_REACTIONS]
    return [one for one in every if one in kept] if any(one.quick for one in every) else []


def command_bar(orders: Orders, me: Token, width: float, host: Host, actions: BarActions) -> Widget:
    """`me` is the fighter as the board shows it now, and `width` is in units.

    Quick offers that do not fit are still under More.
    """
    ruleset = orders.rules.id
    keys = {id: host.key_name(action) for id, action in hotkeys(orders.offers).items()}
    reactions = _reactions(orders.offers)
    room = width - _CARD - _END - (_REACTIONS + 8) * bool(reactions) - 32
    quick = quick_offers(orders.offers, reactions=False)
    fit = max(1, int(room // (_TILE + 4)) - 1)
    kept = sorted(quick, key=lambda offer: bool(offer.reason))[:fit]
    each = min(_WIDEST_TILE, int(room / (len(kept) + 1)) - 4)
    tiles = [
        _offer_tile(one, orders, keys.get(one.id, ""), each, actions)
        for one in quick
        if one in kept
    ]
    usable = sum(not offer.reason for offer in orders.offers)
    more = Button(
        "More",
        actions.open_more,
        content=_tile_face("more", "More", f"{usable} ready", host.key_name(Action.MORE), each),
        key="more",
        autofocus=not orders.armed,
        width=each,
        padding=2,
        tip=Tip("More", "Everything that this fighter can do."),
    )
    end = Button(
        "End turn",
        actions.end_turn,
        kind="danger",
        tile=True,
        hotkey=Action.END_TURN,
        key="end-turn",
        width=_END,
    )
    choices = [_reaction(offer, ruleset, keys.get(offer.id, ""), actions) for offer in reactions]
    parts = [
        _card(me, ruleset),
        Row([*tiles, more], gap=4, grow=1, align="stretch", justify="center"),
        Column(choices, gap=2, width=_REACTIONS, key="reactions") if choices else None,
        end,
    ]
    return Panel(Row(parts, align="stretch"), padding=8, height=HEIGHT)


def waiting_bar(words: str, *, urge: bool, enemy: bool, on_skip: Callable[[], object]) -> Widget:
    """Takes the bar's place while the computer plays a side, or a fighter in an `urge`."""
    colour = colours.stun if urge else side_colour(enemy)
    label = Label(words, theme.HEADING, colour, wrap=True, max_lines=2, grow=1)
    skip = Button("Skip", on_skip, icon="step-forward", key="skip", hotkey=Action.END_TURN)
    row = Row([Icon("mask", 40, colour), label, skip], gap=14)
    return Panel(row, padding=(22, 8), height=HEIGHT, edge=colour if urge else None)


def _tile_face(
    icon: str, name: str, cost: str, hint: str, width: float, off: bool = False
) -> Widget:
    ink, gold = (colours.faint,) * 2 if off else (colours.text, colours.gold)
    room = px(width - 4)
    longest = max(text.width(text.font(_NAME), word) for word in name.split() or [""])
    style = _NAME if longest <= room else Style(_NAME.face, int(12 * room / longest), 1.15)
    words = [
        Icon(icon, 24, ink),
        Label(name, style, ink, align="center", wrap=True, max_lines=2),
        Label(cost, _COST, gold, align="center", wrap=True, max_lines=2),
    ]
    corner = Label(hint, theme.TINY, colours.muted, anchor="topleft") if len(hint) < 3 else None
    face = Column(words, gap=1, align="center", justify="center")
    return Stack([face, Stack([corner], padding=(3, 0))])


def _offer_tile(
    offer: Offer, orders: Orders, hint: str, width: float, actions: BarActions
) -> Widget:
    off = bool(offer.reason)
    return Button(
        offer.name,
        partial(actions.choose, offer),
        content=_tile_face(offer.icon, offer.name, offer.cost, hint, width, off),
        key=f"offer.{offer.id}",
        selected=orders.armed == offer,
        disabled=offer.reason or "",
        tip=rule_tip(orders.rules.id, offer.entry, title=offer.name) or Tip(offer.name),
        width=width,
        padding=2,
    )


def _reaction(offer: Offer, ruleset: str, hint: str, actions: BarActions) -> Widget:
    ink = colours.faint if offer.reason else colours.text
    long = len(offer.name) > _SHORT_NAME
    name = offer.name if long or not offer.active else f"{offer.name} ✓"
    content = [
        Label(hint, theme.TINY, colours.muted, width=11) if 0 < len(hint) < 3 else None,
        Label(name, _SQUEEZED if long else _NAME, ink, wrap=True, max_lines=2, grow=1),
        Label(offer.cost, _NAME, colours.reaction) if not offer.reason else None,
    ]
    state = "Your Reaction" if offer.active else "Set as your Reaction"
    return Button(
        offer.name,
        partial(actions.choose, offer),
        content=Row(content, gap=2),
        key=f"offer.{offer.id}",
        selected=offer.active,
        accent=colours.reaction,
        disabled=offer.reason or "",
        tip=rule_tip(ruleset, offer.entry, title=f"{offer.name} {offer.cost}", body=state),
        padding=(6, 0),
        height=28,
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
