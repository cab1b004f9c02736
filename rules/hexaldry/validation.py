"""What must be true of a fight that comes from outside, such as a save, before play goes on."""

from collections.abc import Collection, Iterable, Iterator

from msgspec import Struct, structs

from rules.board.hexes import DIRECTIONS
from rules.engine.goals import NOBODY, GoalKind
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.items.consumables import USES
from rules.hexaldry.props import FIRE, PROPS, SMOKE
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.sheet import Item, Sheet
from rules.hexaldry.stages import BOOK
from rules.hexaldry.state import Fight, Fighter, Out

_LARGEST = 999
"""No rule comes near this. It keeps the work that a number can ask for small."""
_LONGEST_RANGE = 99
_HARMLESS = ("at", "began_at", "price")
"""Fields whose size asks for no work."""


def validate_fight(fight: Fight) -> Iterator[str]:
    """Take only the first: later checks rely on earlier ones."""
    fighters, terms = fight.fighters, fight.terms
    ids = range(len(fighters))
    if [one.id for one in fighters] != list(ids):
        yield "the fighters are misnumbered"
    if {one.side for one in fighters} != {0, 1}:
        yield "a fight needs two sides"
    for one in fighters:
        yield from (f"{one.name}: {flaw}" for flaw in _validate_fighter(fight, one))
    conscious = [one for one in fighters if not one.out]
    if len({one.at for one in conscious}) < len(conscious):
        yield "two fighters share a hex"
    if fight.standing != {one.at: one.id for one in conscious}:
        yield "a fighter is in two places"
    yield from _unknown("hex", (*fight.props, *fight.floor, *fight.clouds), fight.board.cells)
    yield from _unknown("prop", fight.props.values(), PROPS)
    yield from _unknown("cloud", (cloud.kind for cloud in fight.clouds.values()), (FIRE, SMOKE))
    yield from _unknown("fighter", (urge.who for urge in fight.urges), ids)
    yield from _unknown("side", (terms.opener, terms.surprised), (None, 0, 1))
    if terms.goal.kind in (GoalKind.PROTECT, GoalKind.CATCH):
        yield from _unknown("fighter", [terms.goal.ward], ids)
    for record in (terms, terms.goal, *fight.urges, *fight.clouds.values()):
        yield from _out_of_range(record)
    for sheet in terms.reserves:
        yield from validate_sheet(sheet)
    for items in (terms.items.values(), *fight.floor.values()):
        yield from validate_items(items)


def _validate_fighter(fight: Fight, me: Fighter) -> Iterator[str]:
    sheet, ids = me.sheet, range(len(fight.fighters))
    yield from _unknown("hex", (me.at, me.began_at), fight.board.cells)
    yield from _unknown("direction", (me.facing, me.reaction.direction or 1), DIRECTIONS)
    yield from validate_sheet(sheet)
    if me.wound_up:
        yield from _unknown("hex", me.wound_up.hexes or [None], fight.board.cells)
    yield from _unknown("condition", me.conditions, CONDITIONS)
    yield from _unknown("Reaction", [me.reaction.kind], REACTIONS_BY_ID)
    yield from _unknown("fighter", me.holds, ids)
    yield from _unknown("fighter", [me.reaction.ally], (NOBODY, *ids))
    yield from validate_items(carried.item for carried in me.items)
    for record in (me, *me.holds.values()):
        yield from _out_of_range(record)
    if me.out is Out.UNSEEN or me.id in me.holds:
        yield "it is in a state that no fight leads to"
    pools = (me.guard, me.ap, me.agility, me.rp, me.focus, me.armor)
    counts = (*pools, *me.conditions.values())
    if not all(0 <= count <= _LARGEST for count in counts):
        yield "a pool or a condition is out of range"


def validate_sheet(sheet: Sheet) -> Iterator[str]:
    yield from _unknown("trait", sheet.traits, BOOK.rules)
    yield from _unknown("Reaction", [sheet.favours], REACTIONS_BY_ID)
    yield from validate_items(carried.item for carried in sheet.items)
    yield from _out_of_range(sheet)
    for minion in sheet.minions.values():
        yield from validate_sheet(minion)
    if any(not abs(weight) <= _LARGEST for _, weight in sheet.temper):
        yield "its temper is out of range"
    if min(sheet.ap, sheet.agility) < 0:
        yield "a pool is out of range"
    if any(abs(rating) > _LARGEST for rating in sheet.ratings.values()):
        yield "a rating is out of range"


def validate_items(items: Iterable[Item]) -> Iterator[str]:
    for item in items:
        yield from _out_of_range(item, _LONGEST_RANGE)
        yield from _unknown("use", [item.use], ("", *USES))
        if item.weapon:
            yield from _unknown("damage type", [item.weapon.kind], DAMAGE_TYPES)
            yield from _out_of_range(item.weapon, _LONGEST_RANGE)


def _unknown(what: str, used: Iterable[object], known: Collection[object]) -> Iterator[str]:
    return (f"there is no {what} {one!r}" for one in used if one not in known)


def _out_of_range(record: Struct, most: int = _LARGEST) -> Iterator[str]:
    for name, value in structs.asdict(record).items():
        if isinstance(value, int | float) and not abs(value) <= most and name not in _HARMLESS:
            yield f"{name} is out of range"
