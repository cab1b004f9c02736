"""The hexes that an ability covers."""

from collections.abc import Callable
from itertools import takewhile

from rules.board.hexes import Hex, between, disc, distance, dot
from rules.board.sight import in_sight
from rules.board.terrain import Board
from rules.engine.abilities import Ability, Affects, Shape


def area(board: Board, ability: Ability, origin: Hex, aim: Hex) -> tuple[Hex, ...]:
    """From the middle of a burst outward, or else from its owner outward. Walls stop it."""
    if ability.shape is Shape.BURST:
        centre = aim if ability.range else origin
        return _seen_from(board, centre, [centre + step for step in disc(ability.radius)])
    if ability.catches is Affects.SELF:
        return (origin,)
    if ability.shape is Shape.SINGLE or aim == origin:
        return (aim,)
    heading = aim - origin
    if ability.shape is Shape.CONE:
        steps = [step for step in disc(ability.reach)[1:] if _within_45_degrees(step, heading)]
        return _seen_from(board, origin, [origin + step for step in steps])
    beyond = origin + heading * (ability.reach // distance(origin, aim) + 1)
    # Along an edge the line has two hexes to choose from, and takes an open one.
    line = [min(step, key=lambda at: at not in board.exits) for step in between(origin, beyond)]
    return tuple(takewhile(board.exits.__contains__, line[: ability.reach]))


def _within_45_degrees(a: Hex, b: Hex) -> bool:
    return dot(a, b) > 0 and 2 * dot(a, b) ** 2 >= dot(a, a) * dot(b, b)


def _seen_from(board: Board, eye: Hex, hexes: list[Hex]) -> tuple[Hex, ...]:
    return tuple(at for at in hexes if at in board.exits and in_sight(board, eye, at))


def landing(
    ability: Ability, origin: Hex, hexes: tuple[Hex, ...], is_free: Callable[[Hex], bool]
) -> Hex | None:
    """Where a leap comes down: at the far end of a line, or else as near its aim as it can."""
    if not hexes:
        return None
    if ability.shape is Shape.LINE:
        return next(filter(is_free, reversed(hexes)), None)
    aim = hexes[0]
    free = [aim + step for step in disc(1) if is_free(aim + step)]
    best = min(free, key=lambda at: (distance(at, aim), distance(at, origin)), default=None)
    return best if best is not None and distance(best, aim) < distance(origin, aim) else None
