"""The step at which a Mask is given what it carries."""

from __future__ import annotations

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from game.scenes.page import caption, prose
from game.widgets import Button, Column, Divider, Label, Panel, Picture, Pips, Row, Scroll, Widget
from game.widgets.theme import SMALL, STRONG, colours
from rules.hexaldry.campaign import market
from rules.hexaldry.campaign.purse import bits
from rules.hexaldry.creation.character import MAX_ITEMS, STARTING_BITS, Character
from rules.hexaldry.creation.gear import gear_price
from rules.hexaldry.sheet import Item, Slot
from rules.hexaldry.state import HANDS

if TYPE_CHECKING:
    from game.scenes.masks.maker import MaskMakerScene

_POCKET_WEIGHT = 1


def _slot_of(character: Character, item: Item) -> Slot | None:
    return next((slot for slot in Slot if item.id in getattr(character, slot)), None)


def _count(character: Character) -> int:
    return sum(len(getattr(character, slot)) for slot in Slot)


def _toggle(maker: MaskMakerScene, item: Item) -> None:
    character, items = maker.character, maker.library.items
    if slot := _slot_of(character, item):
        maker.change(slot, tuple(id for id in getattr(character, slot) if id != item.id))
        return
    hands = item.hands + sum(items[id].hands for id in character.hand if id in items)
    if (item.weapon or item.shield) and not item.use and hands <= HANDS:
        slot = Slot.HAND
    else:
        slot = Slot.POCKET if item.weight < _POCKET_WEIGHT else Slot.BELT
    maker.change(slot, (*getattr(character, slot), item.id))


def _row(maker: MaskMakerScene, item: Item) -> Widget:
    slot = _slot_of(maker.character, item)
    full = not slot and _count(maker.character) >= MAX_ITEMS
    left = STARTING_BITS - gear_price(maker.character, maker.library.items)
    dear = not slot and item.price > left
    place = "" if not slot else "worn" if item.armor else slot.value
    parts = [
        Picture(f"props/{item.art}", width=30, height=30),
        Label(item.name, STRONG, colours.faint if full else colours.text, width=180),
        Label(market.describe(item), SMALL, colours.muted, wrap=True, max_lines=2, grow=1),
        Label(place, colour=colours.gold),
        Label(
            bits(item.price), colour=colours.bad if dear else colours.text, width=64, align="right"
        ),
        Pips(int(bool(slot)), 1, colours.gold if slot else colours.faint),
    ]
    return Button(
        item.name,
        partial(_toggle, maker, item),
        content=Row(parts, height=34),
        padding=(10, 2),
        kind="flat",
        selected=bool(slot),
        disabled=f"A Mask sets out with at most {MAX_ITEMS} items." * full,
        key=f"item:{item.id}",
    )


def _purse(maker: MaskMakerScene) -> Widget:
    spent = gear_price(maker.character, maker.library.items)
    tally = (
        f"{spent} of {STARTING_BITS} Bits spent · {_count(maker.character)} of {MAX_ITEMS} items"
    )
    note = (
        "A campaign leaves behind what you cannot pay for. "
        "Skirmishes and duels allow any gear, and count it in your rating."
    )
    ink = colours.gold if spent <= STARTING_BITS else colours.bad
    return Column([prose(tally, ink), prose(note)], gap=2)


def build(maker: MaskMakerScene) -> list[Widget]:
    character = maker.character
    on_offer = (
        one for one in maker.library.items.values() if one.price or _slot_of(character, one)
    )
    rows: list[Widget] = []
    for shelf, items in groupby(sorted(on_offer, key=market.shelf), market.shelf):
        rows.append(Row([caption(shelf.name, colours.gold)], padding=(10, 4)))
        rows += [_row(maker, item) for item in items]
    parts = [_purse(maker), Divider(), Scroll(Column(rows, gap=2), key="gear", grow=1)]
    return [Panel(Column(parts), padding=14, grow=1)]
