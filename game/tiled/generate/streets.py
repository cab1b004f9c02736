"""The themes that are out of doors in the city."""

from itertools import pairwise

from game.tiled.generate.plan import (
    EAST,
    HEIGHT,
    INSIDE,
    MIDDLE,
    SOUTH,
    STEPS,
    WATER,
    WIDTH,
    Plan,
    at,
    box,
    col_of,
    mirrored,
    row_of,
)
from rules.board.hexes import distance, neighbours
from rules.engine.dice import Dice

_BETWEEN_THE_SIDES = box(4, 1, 12, SOUTH)


def alley(dice: Dice) -> Plan:
    """Blocks of houses round a small square, often with a canal or a raised pavement."""
    plan = Plan(dice, "cobble", "house")
    plan.centre = at(plan.between(7, 10), plan.between(4, 5))
    if plan.chance(50):
        plan.canal(plan.pick((col_of(plan.centre) - 3, col_of(plan.centre) + 2)))
    elif plan.chance(60):
        west = plan.between(5, 9)
        plan.stack(["chest"], plan.room(west, west + 1, "plank", north=row_of(plan.centre) > 4))
    plan.reserved.update(plan.around(plan.centre))
    plan.build([plan.centre], "lamp")
    for start in plan.free(box(1, 1, 14, 1) + box(1, SOUTH, 14, SOUTH))[:1]:
        plan.platform(plan.patch(start, plan.between(5, 7)), "terrace")
    _city_blocks(plan, plan.between(6, 8))
    for floor in ("mud", "rubble"):
        for start in plan.free(hex for hex in _BETWEEN_THE_SIDES if not plan.level[hex])[:1]:
            plan.pave(plan.patch(start, 2), floor)
    plan.stack(["barrel", "crate", "hay", "barrel", "crate", "brazier"])
    plan.strew(["brick", "bottle", "knife"])
    return plan


def _city_blocks(plan: Plan, count: int) -> None:
    """Each keeps a street's width from the others."""
    for _ in range(count):
        built = [hex for hex in plan.fixtures if hex in INSIDE]
        lots = {
            hex
            for hex in box(3, 1, 14, SOUTH)
            if not plan.level[hex] and all(distance(hex, other) > 2 for other in built)
        }
        if starts := plan.free(lots):
            plan.build(plan.patch(starts[0], plan.between(3, 6), lots))


def quay(dice: Dice) -> Plan:
    """A wharf, and piers that a boardwalk joins into a second way along it."""
    plan = Plan(dice, "cobble", "house")
    shore = plan.between(5, 6)
    harbour = box(0, shore, WIDTH - 1, HEIGHT - 1)
    plan.clear(harbour)
    plan.pave(harbour, WATER)
    piers = [plan.between(1, 3), plan.between(7, 8), plan.between(12, 14)]
    walk = plan.between(shore + 2, SOUTH)
    for col in piers:
        plan.pave(box(col, shore, col + 1, plan.between(walk, SOUTH)), "plank")
    first, last = plan.pick(((0, 2), (0, 2), (0, 1), (1, 2)))
    plan.pave(box(piers[first], walk, piers[last], walk), "plank")
    plan.centre = at(piers[1] + plan.between(0, 1), plan.pick((walk - 1, shore - 1)))
    plan.pave([hex for hex in plan.around(plan.centre) if plan.floor[hex] == WATER], "plank")
    plan.reserved.update(plan.around(plan.centre))
    west, east = plan.between(5, 6), plan.between(10, 12)
    dock, store = plan.pick(((west, east), (east, west)))
    if shore > 5:
        plan.stack(["chest", "barrel"], plan.room(store, store + 1, "plank"))
    else:
        plan.build(box(store, 1, store + plan.between(0, 1), plan.between(1, 2)))
    plan.platform([hex for hex in box(dock - 1, 1, dock + 1, 2) if plan.is_free(hex)], "terrace")
    plan.dot("lamp", 3, box(3, shore - 1, 14, shore - 1))
    plan.stack(["barrel", "crate", "barrel", "crate", "crate", "brazier"])
    plan.strew(["rope", "rope", "bottle", "lantern", "knife"])
    return plan


def rooftops(dice: Dice) -> Plan:
    """Roofs of different heights, with stairs where the drop is too great to step."""
    plan = Plan(dice, "roof", "house")
    edges = [1, plan.between(4, 5), plan.between(8, 9), plan.between(12, 13), EAST + 2]
    for west, next_west in pairwise(edges):
        split = plan.between(3, 5)
        upper = plan.between(1, 3)
        lower = plan.pick([level for level in range(4) if 0 < abs(level - upper) <= 2])
        plan.pave(box(west, 1, next_west - 1, split), "roof" if upper else "cobble", upper)
        plan.pave(box(west, split + 1, next_west - 1, SOUTH), "roof" if lower else "cobble", lower)
    for _ in range(plan.between(5, 7)):
        for hex in plan.free():
            drops = [near for near in neighbours(hex) if near in INSIDE]
            stairs = [other for other, floor in plan.floor.items() if floor == STEPS]
            if any(plan.level[near] == plan.level[hex] + 2 for near in drops) and all(
                distance(hex, other) > 2 for other in stairs
            ):
                plan.pave([hex], STEPS, plan.level[hex] + 1)
                break
    plan.centre = max(plan.free(box(7, 2, 10, 7))[:4], key=lambda hex: plan.level[hex])
    plan.reserved.update(plan.around(plan.centre))
    plan.dot("chimney", plan.between(4, 5), [hex for hex in INSIDE if plan.level[hex]], apart=3)
    plan.dot("lamp", 2, [hex for hex in INSIDE if plan.level[hex] < 2])
    plan.stack(["hay", "barrel", "crate", "hay", "brazier"])
    plan.strew(["brick", "brick", "rope", "bottle"])
    return plan


def market(dice: Dice) -> Plan:
    """Rows of stalls round a fountain, with a street to one side."""
    plan = Plan(dice, "cobble", "house")
    plan.centre = at(plan.between(7, 9), plan.between(4, 5))
    plan.pave(plan.around(plan.centre, 2), "sand")
    plan.reserved.update(plan.around(plan.centre))
    plan.pave([plan.centre], WATER)
    for corner in plan.shuffled([at(1, 1), at(EAST, 1), at(1, SOUTH), at(EAST, SOUTH)])[:3]:
        plan.build(plan.patch(corner, plan.between(2, 5)))
    row, west = plan.pick((1, SOUTH)), plan.between(5, 8)
    plan.platform(box(west, row, west + 3, row), "plank")
    for row in (2, 7, plan.between(4, 5)):
        for west in (plan.between(3, 5), plan.between(10, 12)):
            stalls = [hex for hex in box(west, row, west + 1, row) if plan.is_free(hex)]
            if row in (2, 7) or plan.chance(40):
                plan.build(stalls, "stall-" + plan.pick(("red", "green", "violet")))
    plan.dot("lamp", 2)
    plan.stack(["crate", "barrel", "hay", "crate", "hay", "brazier", "table"])
    plan.strew(["bottle", "mug", "knife", "chair"])
    return plan


def garden(dice: Dice) -> Plan:
    """Formal, so alike to west and east: walks, hedges, a pond and a terrace."""
    plan = Plan(dice, "garden", "palace")
    row = plan.between(4, 5)
    plan.pave(box(0, row, WIDTH - 1, row), "cobble")
    plan.reserved.update(box(1, row, EAST, row))
    if plan.chance(55):
        plan.pave(plan.around(at(MIDDLE, row), 2), "cobble")
        plan.pave(plan.around(at(MIDDLE, row)), WATER)
        plan.reserved.update(plan.around(at(MIDDLE, row), 2))
    else:
        plan.pave(box(MIDDLE, 1, MIDDLE, SOUTH) + plan.around(at(MIDDLE, row)), "cobble")
        plan.put([at(MIDDLE, row)], "statue")
        pond = at(plan.between(4, 5), plan.pick((2, 7)))
        plan.pave(mirrored(plan.patch(pond, plan.between(3, 5), box(3, 1, 6, SOUTH))), WATER)
    plan.centre = at(MIDDLE, SOUTH if row == 4 else 1)
    plan.pave(plan.around(plan.centre), "terrace", 1)
    plan.reserved.update(plan.around(plan.centre))
    for _ in range(plan.between(3, 4)):
        hedges = [hex for hex, kind in plan.fixtures.items() if kind == "hedge"]
        beds = {h for h in box(2, 1, 6, SOUTH) if all(distance(h, o) > 1 for o in hedges)}
        for start in plan.free(beds)[:1]:
            line = [hex for hex in beds if row_of(hex) == row_of(start)]
            plan.build(mirrored(plan.patch(start, plan.between(2, 3), line)), "hedge")
    lawn = [hex for hex in box(1, 1, 7, SOUTH) if plan.floor[hex] == "garden"]
    plan.pave(mirrored(plan.free(lawn)[:3]), "undergrowth")
    plan.build(mirrored(plan.free(box(5, row - 1, 6, row + 1))[:1]), "lamp")
    plan.put(mirrored(plan.free(lawn)[:1]), "statue")
    plan.strew(["trap", "trap"], _BETWEEN_THE_SIDES)
    plan.strew(["lantern", "rope", "brick"])
    return plan
