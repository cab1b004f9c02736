"""What must be true of a crew that comes from outside, such as a save, before play goes on."""

from collections.abc import Iterator

from rules.board.terrain import Board
from rules.hexaldry.campaign.contacts import CONTACTS
from rules.hexaldry.campaign.district import GANGS
from rules.hexaldry.campaign.finds import FINDS
from rules.hexaldry.campaign.health import LASTING
from rules.hexaldry.campaign.members import SCARRED_STATS
from rules.hexaldry.campaign.state import Crew, Crossing
from rules.hexaldry.creation.validation import flaws as character_flaws
from rules.hexaldry.masks.record import CARVINGS, MARKS, MASKS
from rules.hexaldry.validation import validate_items

_MAX_MEMBERS = 6
_LARGEST, _RICHEST = 99, 10**6


def crew_problems(crew: Crew, board: Board | None) -> Iterator[str]:
    """Take only the first: later checks rely on earlier ones."""
    if not 1 <= len(crew.members) <= _MAX_MEMBERS:
        yield "the crew is the wrong size"
    everyone = [*crew.members, *crew.bench]
    counts = [crew.myths, crew.sweetener, *crew.favours.values(), *crew.streets.values()]
    for mask in (*crew.spare, *(member.mask for member in everyone)):
        known = set(mask.marks) <= set(MARKS) and set(mask.carvings) <= set(CARVINGS)
        if mask.base not in MASKS or not known:
            yield "there is no such Mask"
        counts += [mask.stains, *mask.carvings.values()]
    for member in everyone:
        if not set(member.scars) <= set(SCARRED_STATS):
            yield f"{member.name} has a scar on no stat"
        counts += [member.urge, member.falls, *map(abs, member.scars.values())]
        yield from character_flaws(member.character)
        yield from validate_items(carried.item for carried in (*member.kit, *member.loans))
        if not set(member.hurts) <= {one.id for one in LASTING} or any(
            getattr(member.character, slot) for slot in ("hand", "belt", "pocket", "neck")
        ):
            yield f"{member.name} is in a state that no campaign leads to"
        counts += [member.worn, member.sheet.guard - 1, *(n - 1 for n in member.hurts.values())]
    if not {*crew.goodwill, *crew.favours} <= set(CONTACTS) or not set(crew.marvels) <= set(MASKS):
        yield "there is no such contact or Mask"
    counts += [abs(crew.reputation), *map(abs, crew.goodwill.values())]
    if not (all(0 <= count <= _LARGEST for count in counts) and 0 <= crew.bits <= _RICHEST):
        yield "a number is out of range"
    tiles = board.exits if board else {}
    if any(at not in tiles for route in crew.routes.values() for at in route):
        yield "a Route leaves the map"
    if crew.crossing and not (
        board and _crossing_is_valid(crew.crossing, len(crew.members), board)
    ):
        yield "the crew is lost in the district"


def _crossing_is_valid(crossing: Crossing, members: int, board: Board) -> bool:
    places = [one.at for one in crossing.runners] + [one.at for one in crossing.patrols]
    counts = [crossing.turn, crossing.boost, *(one.ap for one in crossing.runners)]
    counts += [number for one in crossing.patrols for number in (one.guard, one.wounds)]
    return (
        crossing.site in board.zones
        and 0 <= crossing.active < len(crossing.runners) == members
        and crossing.runners[crossing.active].at != board.zones[crossing.site][0]
        and all(at in board.exits for at in (*places, *crossing.trail, *crossing.finds))
        and all(id in FINDS for id in crossing.finds.values())
        and all(one.kind in GANGS for one in crossing.patrols)
        and all(0 <= count <= _LARGEST for count in counts)
    )
