"""The themes that are indoors, and Broken World's own."""

from game.tiled.generate.plan import (
    EAST,
    INSIDE,
    MIDDLE,
    SOUTH,
    STEPS,
    WATER,
    WIDTH,
    Plan,
    at,
    box,
    mirrored,
)
from rules.board.hexes import neighbours
from rules.engine.dice import Dice


def tavern(dice: Dice) -> Plan:
    """A taproom with a counter, a hearth and a stage, between a street or a yard and back rooms."""
    plan = Plan(dice, "plank", "timber")
    west, east = plan.pick(((0, 12), (0, 13), (3, 13), (4, 16), (3, 16)))
    if west:
        plan.pave(box(0, 0, west - 1, SOUTH), "cobble")
        plan.partition(west, doors=1)
        plan.dot("lamp", 1, box(1, 1, west - 1, SOUTH))
    if east <= EAST:
        plan.pave(box(east + 1, 0, WIDTH - 1, SOUTH), plan.pick(("cobble", "sand")))
        plan.partition(east)
        plan.stack(["chest", "barrel", "hay", "hay"], box(east + 1, 1, EAST, SOUTH))
    taproom = box(west + 1, 1, east - 1, SOUTH)
    bar, stage = plan.pick(((2, SOUTH), (SOUTH - 1, 1)))
    first = plan.between(west + 3, east - 6)
    plan.build(box(first, bar, first + plan.between(2, 3), bar), "counter")
    first = plan.between(west + 3, east - 6)
    plan.platform(box(first, stage, first + 2, stage), "plank")
    plan.centre = at(plan.between(west + 4, east - 4), 5 if bar == 2 else 4)
    plan.pave(plan.around(plan.centre), "carpet")
    plan.props[plan.centre] = "brazier"
    plan.reserved.update(plan.around(plan.centre))
    tables = 0
    for hex in plan.free(taproom):
        alone = not any(near in plan.props for near in neighbours(hex))
        if tables < 5 and alone and not plan.level[hex]:
            tables += 1
            plan.put([hex], "table")
            plan.strew([plan.pick(("chair", "chair", "mug"))], neighbours(hex))
    plan.stack(["barrel", "barrel", "crate"], taproom)
    plan.strew(["bottle", "bottle", "knife"], taproom)
    return plan


def vault(dice: Dice) -> Plan:
    """A cellar, two ways into a pillared hall, and a dais at its end."""
    plan = Plan(dice, "marble", "palace")
    wall = plan.between(4, 6)
    plan.pave(box(0, 0, wall, SOUTH), "cobble")
    plan.partition(wall, doors=1)
    for corner in plan.shuffled([at(1, 1), at(1, SOUTH), at(EAST, 1), at(EAST, SOUTH)])[:3]:
        plan.build(plan.patch(corner, plan.between(1, 3)))
    row = plan.between(4, 5)
    plan.pave(box(wall + 1, row, 13, row) + box(wall + 1, 9 - row, 13, 9 - row), "carpet")
    plan.centre = at(plan.between(wall + 4, 11), row)
    plan.reserved.update(plan.around(plan.centre))
    plan.platform(box(14, 3, EAST, 6), "marble", stairs=0)
    plan.pave(box(13, 4, 13, 5), STEPS, 1)
    spacing = plan.between(2, 3)
    colonnade = [at(col, side) for col in range(wall + 2, 14, spacing) for side in (2, 7)]
    plan.build([hex for hex in colonnade if plan.is_free(hex)], "pillar")
    if plan.chance(60):
        side = plan.pick((1, SOUTH))
        cistern = box(wall + 3, side, wall + plan.between(5, 6), side)
        plan.pave([hex for hex in cistern if plan.is_free(hex)], WATER)
    hall = box(wall + 1, 1, EAST, SOUTH)
    plan.put([at(12, 3), at(12, 6)], "brazier")
    plan.stack(["chest", "chest", "statue"], hall)
    plan.strew(["trap", "trap"], hall)
    plan.stack(["barrel", "crate", "lantern"], box(1, 1, wall - 1, SOUTH))
    plan.strew(["knife", "brick"])
    return plan


def ruin(dice: Dice) -> Plan:
    """The ribs of a dead god, standing in ash."""
    plan = Plan(dice, "ash", "basalt")
    for start in plan.free(box(1, 1, EAST, 1) + box(1, SOUTH, EAST, SOUTH))[:5]:
        plan.build(plan.patch(start, plan.between(2, 4)))
    row = plan.between(4, 5)
    plan.centre = at(plan.between(7, 9), row)
    plan.pave(plan.around(plan.centre), "ash", 1)
    plan.reserved.update(plan.around(plan.centre))
    for col in range(plan.between(4, 5), 13, 2):
        for side, rib in ((-2, "rib-north"), (2, "rib-south")):
            if plan.is_free(hex := at(col, row + side)) and plan.chance(80):
                plan.build([hex], rib)
    for floor, size in ((WATER, plan.between(4, 6)), ("embers", 3), ("embers", 2), ("rubble", 2)):
        for start in plan.free(box(4, 1, 13, SOUTH))[:1]:
            plan.pave(plan.patch(start, size), floor)
    for start in plan.free(box(11, 1, EAST, SOUTH))[:1]:
        plan.platform(plan.patch(start, 5), "ash", stairs=0)
    plan.dot("low-wall", 2, box(4, 1, 13, SOUTH))
    plan.stack(["brazier", "statue", "brazier", "chest"])
    plan.strew(["brick", "brick", "knife"])
    return plan


def shrine(dice: Dice) -> Plan:
    """A jade court, alike to west and east, with pools about a stepped altar."""
    plan = Plan(dice, "jade", "gilded")
    for corner in (at(1, 1), at(1, SOUTH)):
        plan.build(mirrored(plan.patch(corner, plan.between(1, 4))))
    row = plan.pick((2, 4, 5, 7))
    plan.centre = at(MIDDLE, row)
    aisle = 5 if row < 5 else 4
    plan.pave(box(0, aisle, WIDTH - 1, aisle), "carpet")
    plan.reserved.update(box(1, aisle, EAST, aisle))
    plan.pave(plan.around(plan.centre, 2), "jade", 1)
    plan.pave(plan.around(plan.centre), "jade", 2)
    plan.build([plan.centre], "idol")
    plan.reserved.update(plan.around(plan.centre))
    court = [hex for hex in box(3, 1, MIDDLE, SOUTH) if not plan.level[hex]]
    for start in plan.free(court)[: plan.between(1, 2)]:
        plan.pave(mirrored(plan.patch(start, plan.between(3, 4), court)), WATER)
    plan.dot("pillar", 2, box(3, 1, 6, SOUTH), apart=3)
    plan.build(mirrored(hex for hex, kind in plan.fixtures.items() if kind == "pillar"), "pillar")
    terrace = [hex for hex in INSIDE if plan.level[hex] == 1]
    plan.put(mirrored(plan.free(terrace)[:1]), "brazier")
    plan.stack(["statue", "chest"])
    plan.strew(["lantern", "rope", "bottle"])
    return plan
