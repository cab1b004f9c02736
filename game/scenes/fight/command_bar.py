"""The bar under the board: the chosen fighter, its commonest commands and its Reactions."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.scenes.fight import menus
from game.scenes.fight.inspector import guard_of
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
from game.widgets.theme import Style, colours, px
from rules.engine.commands import Group, Offer
from rules.engine.display import Pool, Token

if TYPE_CHECKING:
    from game.scenes.fight.orders import Orders
    from game.scenes.fight.scene import FightScene

HEIGHT = 104
_CARD, _REACTIONS, _END = 206, 104, 84
_TILE, _WIDEST_TILE = 68, 100
_MAX_PIPS = 9
_NAME = Style(theme.SANS_BOLD, 12, 1.15)
_SHORT_NAME = 7  # letters
_SQUEEZED = Style(theme.SANS_BOLD, 11, 1.1)
_TITLE = Style(theme.SERIF, 18, 1.2)
_COST = Style(theme.SANS, 11, 1.15)
_COMMAND_KEYS = (
    Action.PUNCH,
    Action.KICK,
    Action.SHOVE,
    Action.GRAPPLE,
    Action.TRICK,
    Action.GUARD_UP,
)
_REACTION_KEYS = (Action.PARRY, Action.DODGE, Action.BLOCK)


def hotkeys(offers: list[Offer]) -> dict[str, Action]:
    """A quick offer has the key of its own name, or else one that no other offer has."""
    found: dict[str, Action] = {}
    for keys, reactions in ((_COMMAND_KEYS, False), (_REACTION_KEYS, True)):
        names = [offer.name for offer in _quick(offers, reactions)]
        found |= {key.label: key for key in keys if key.label in names}
        spare = (key for key in keys if key.label not in names)
        found |= dict(zip((name for name in names if name not in found), spare, strict=False))
    return found


def _quick(offers: list[Offer], reactions: bool) -> list[Offer]:
    return [one for one in offers if one.quick and (one.group is Group.REACTION) == reactions]


def _reactions(offers: list[Offer]) -> list[Offer]:
    """The one that is set always shows, if need be in the place of one that cannot be chosen."""
    every = [one for one in offers if one.group is Group.REACTION and (one.quick or one.active)]
    kept = sorted(every, key=lambda one: (not one.active, bool(one.reason)))[: len(_REACTION_KEYS)]
    return [one for one in every if one in kept] if any(one.quick for one in every) else []


def command_bar(scene: FightScene, orders: Orders, width: float) -> Widget:
    """`width` is in units. Quick offers that do not fit are still under More."""
    keys = hotkeys(orders.offers)
    reactions = _reactions(orders.offers)
    room = width - _CARD - _END - (_REACTIONS + 8) * bool(reactions) - 32
    quick = _quick(orders.offers, reactions=False)
    fit = max(1, int(room // (_TILE + 4)) - 1)
    kept = sorted(quick, key=lambda offer: bool(offer.reason))[:fit]
    each = min(_WIDEST_TILE, int(room / (len(kept) + 1)) - 4)
    tiles = [_offer_tile(scene, one, keys.get(one.name), each) for one in quick if one in kept]
    usable = sum(not offer.reason for offer in orders.offers)
    more = Button(
        "More",
        partial(menus.more, scene),
        content=_tile_face(scene, "more", "More", f"{usable} ready", Action.MORE, each),
        key="more",
        autofocus=not orders.armed,
        width=each,
        padding=2,
        tip=Tip("More", "Everything that this fighter can do."),
    )
    end = Button(
        "End turn",
        scene.end_turn,
        kind="danger",
        tile=True,
        hotkey=Action.END_TURN,
        key="end-turn",
        width=_END,
    )
    choices = [_reaction(scene, offer, keys.get(offer.name)) for offer in reactions]
    parts = [
        _card(scene, scene.stage.tokens[orders.me.id]),
        Row([*tiles, more], gap=4, grow=1, align="stretch", justify="center"),
        Column(choices, gap=2, width=_REACTIONS, key="reactions") if choices else None,
        end,
    ]
    return Panel(Row(parts, align="stretch"), padding=8, height=HEIGHT)


def waiting_bar(scene: FightScene, words: str, urge: bool) -> Widget:
    """While the computer plays."""
    colour = colours.stun if urge else side_colour(scene.stage.snapshot.side != scene.stage.home)
    label = Label(words, theme.HEADING, colour, wrap=True, max_lines=2, grow=1)
    skip = Button("Skip", scene.hurry, icon="step-forward", key="skip", hotkey=Action.END_TURN)
    row = Row([Icon("mask", 40, colour), label, skip], gap=14)
    return Panel(row, padding=(22, 8), height=HEIGHT, edge=colour if urge else None)


def _tile_face(
    scene: FightScene,
    icon: str,
    name: str,
    cost: str,
    key: Action | None,
    width: float,
    off: bool = False,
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
    hint = scene.app.host.key_name(key) if key else ""
    corner = Label(hint, theme.TINY, colours.muted, anchor="topleft") if len(hint) < 3 else None
    face = Column(words, gap=1, align="center", justify="center")
    return Stack([face, Stack([corner], padding=(3, 0))])


def offer_tip(scene: FightScene, offer: Offer) -> Tip:
    return rule_tip(scene.ruleset, offer.entry, title=offer.name) or Tip(offer.name)


def _offer_tile(scene: FightScene, offer: Offer, key: Action | None, width: float) -> Widget:
    off = bool(offer.reason)
    return Button(
        offer.name,
        partial(scene.choose, offer),
        content=_tile_face(scene, offer.icon, offer.name, offer.cost, key, width, off),
        key=f"offer.{offer.name}",
        selected=bool(scene.orders and scene.orders.armed == offer),
        disabled=offer.reason or "",
        tip=offer_tip(scene, offer),
        width=width,
        padding=2,
    )


def _reaction(scene: FightScene, offer: Offer, key: Action | None) -> Widget:
    ink = colours.faint if offer.reason else colours.text
    hint = scene.app.host.key_name(key) if key else ""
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
        partial(scene.choose, offer),
        content=Row(content, gap=2),
        key=f"offer.{offer.name}",
        selected=offer.active,
        accent=colours.reaction,
        disabled=offer.reason or "",
        tip=rule_tip(scene.ruleset, offer.entry, title=f"{offer.name} {offer.cost}", body=state),
        padding=(6, 0),
        height=28,
    )


def _card(scene: FightScene, me: Token) -> Widget:
    inks = (colours.gold, colours.ally, colours.reaction)
    pipped = [pool for pool in me.pools if max(pool.now, pool.most) <= _MAX_PIPS][: len(inks)]
    counted = [
        _small(f"{pool.name} {pool.now}", _pool_tip(scene, pool))
        for pool in me.pools
        if pool not in pipped
    ]
    pips = [
        Row(
            [Label(pool.name, theme.TINY, colours.muted), Pips(pool.now, pool.most, ink, side=10)],
            gap=4,
            tip=_pool_tip(scene, pool),
        )
        for pool, ink in zip(pipped, inks, strict=False)
    ]
    fits = text.width(text.font(_TITLE), me.name) <= px(_CARD - 58)
    guard = _small(guard_of(me), rule_tip(scene.ruleset, me.guard_name))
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


def _pool_tip(scene: FightScene, pool: Pool) -> Tip | None:
    left = f"{pool.now} of {pool.most} left."
    return rule_tip(scene.ruleset, pool.name, title=pool.name, body=left)
