"""What makes a fight from a file unfit to play on."""

from collections.abc import Iterator

from rules.board.hexes import DIRECTIONS
from rules.brokenworld.creation import problems
from rules.brokenworld.gear.items import known
from rules.brokenworld.goals import GOAL_KINDS
from rules.brokenworld.ground import CLOUDS, PROPS
from rules.brokenworld.hero import MAX_POWER
from rules.brokenworld.records import CONDITIONS, STANDING_ORDERS
from rules.brokenworld.stages import BOOK
from rules.brokenworld.state import MAX_FIGHTERS, Fight, Fighter
from rules.brokenworld.tags import FAR
from rules.engine.foes import Foe
from rules.engine.goals import NOBODY, GoalKind

_MAX_NUMBER = 99


def validate(fight: Fight) -> Iterator[str]:
    ids, cells, goal = range(len(fight.fighters)), fight.board.cells, fight.terms.goal
    if not 0 < len(ids) <= MAX_FIGHTERS or [one.id for one in fight.fighters] != list(ids):
        yield "its fighters are out of order"
    for who in fight.fighters:
        yield from (f"{who.name[:40]}: {problem}" for problem in _validate_fighter(fight, who))
    standing = [one.at for one in fight.standing()]
    if len(set(standing)) < len(standing):
        yield "two fighters share a hex"
    if not all(at in cells for at in (*fight.props, *fight.floor, *fight.clouds)):
        yield "something lies off the map"
    kinds = [kind in PROPS for kind in fight.props.values()]
    kinds += [kind in CLOUDS for kind, _ in fight.clouds.values()]
    if not all(kinds) or not all(known(id) for pile in fight.floor.values() for id in pile):
        yield "there is no such thing as one on its board"
    if goal.kind not in GOAL_KINDS:
        yield "Broken World has no such goal"
    if goal.kind is GoalKind.PROTECT and goal.ward not in ids:
        yield "there is nobody to protect"
    if fight.terms.opener not in (0, 1) or not 1 <= fight.segment <= _MAX_NUMBER:
        yield "its round is out of order"
    if not all(map(is_valid_foe, fight.terms.encounter.reinforcements)):
        yield "its reinforcements are out of range"
    if fight.log:
        yield "it was saved in the middle of a move"


def is_valid_foe(foe: Foe) -> bool:
    numbers = (foe.dice, foe.wounds, foe.stamina, foe.armor, foe.pierce, foe.supreme)
    if not all(map(is_valid_foe, foe.minions)):
        return False
    return 0 <= foe.threat <= 3 and foe.wounds > 0 and all(0 <= n <= 12 for n in numbers)


def _validate_fighter(fight: Fight, who: Fighter) -> Iterator[str]:
    ids = range(len(fight.fighters))
    if (who.hero is None) == (who.foe is None) or (who.foe and not is_valid_foe(who.foe)):
        yield "it has no sound sheet"
    yield from (problem.text for problem in (problems(who.hero) if who.hero else ()))
    for gear in who.hero.kit if who.hero else ():
        numbers = (gear.dice, gear.pierce, gear.armor)
        if (gear.like and not known(gear.like)) or max(map(abs, numbers)) > 9:
            yield "its gear is out of range"
    if who.at not in fight.board.exits or who.facing not in DIRECTIONS or who.side not in (0, 1):
        yield "it is not on the board"
    healthy = 0 <= who.stamina <= who.most_stamina <= _MAX_NUMBER
    healthy = healthy and (not who.out) <= who.wounds <= who.most_wounds <= _MAX_NUMBER
    if not (healthy and who.most_wounds and 0 <= who.power <= MAX_POWER and who.steps >= 0):
        yield "its numbers are out of range"
    held = (id in CONDITIONS and 0 < n <= CONDITIONS[id].most for id, n in who.conditions.items())
    orders = (
        id in STANDING_ORDERS and answer in STANDING_ORDERS[id].answers
        for id, answer in who.orders.items()
    )
    if not all((*held, *orders, *map(known, who.gear), *(id in BOOK.rules for id in who.base))):
        yield "it holds something unknown"
    others = (who.holding, who.master, *who.links.values(), *(f.against for f in who.forward))
    if any(id != NOBODY and id not in ids for id in others):
        yield "it is tied to nobody"
    if (threat := who.threat) and not (
        who.foe and threat.target in ids and 0 < threat.reach <= FAR and 0 <= threat.bonus <= 9
    ):
        yield "its threat makes no sense"
