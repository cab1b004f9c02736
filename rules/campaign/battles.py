"""A scene's fight, once its twists have been applied."""

from collections.abc import Collection, Iterable, Mapping

from msgspec import structs

from rules.board.hexes import Hex, distance
from rules.board.paths import routes
from rules.board.terrain import Board
from rules.campaign.script import Battle, Twist

CELLS = "cells"
"""The zone of a map in which prisoners are held."""
LIGHT = 2
"""How many hexes a brazier or a fire lights, in the dark."""
_ANY_DISTANCE = 10**6


def twisted(battle: Battle, twists: Iterable[Twist], party: int) -> Battle:
    """The fight for a party of this size, with no `each` and no `twists` left."""
    battle = structs.replace(battle, foes=battle.foes + battle.each * party, each=(), twists=())
    for twist in twists:
        foes = [*battle.foes, *twist.foes]
        for foe in twist.without:
            if foe in foes and len(foes) > 1:
                foes.remove(foe)
        ground = twist if twist.map or twist.theme else battle
        battle = structs.replace(
            battle,
            map=ground.map,
            theme=ground.theme,
            aim=twist.aim or battle.aim,
            goal=twist.goal or battle.goal,
            rounds=twist.rounds or battle.rounds,
            opens=twist.opens or battle.opens,
            traps=twist.traps or battle.traps,
            veterans=twist.veterans or battle.veterans,
            dark=battle.dark if twist.dark is None else twist.dark,
            against=twist.against or battle.against,
            foes=tuple(foes),
            allies=battle.allies + twist.allies,
            prisoners=battle.prisoners + twist.prisoners,
            surprised=twist.surprised or battle.surprised,
        )
    return battle


def variants(battle: Battle) -> list[Battle]:
    """The fight with none of its twists, and with each alone."""
    return [twisted(battle, some, 1) for some in ((), *([one] for one in battle.twists))]


def cells(board: Board, taken: Collection[Hex], guard: Hex) -> list[Hex]:
    """Where to hold prisoners, best first: in the map's cells, or else round their `guard`."""
    zone = board.zones.get(CELLS, ())
    barred = {*taken, *(prop.at for prop in board.props)}
    reached = routes(board, (guard,), _ANY_DISTANCE).cost
    free = [at for at in {*zone, *reached} if at not in barred and not board.cells[at].water]
    return sorted(free, key=lambda at: (at not in zone, distance(at, (*zone, guard)[0]), at))


def snares(
    board: Board, props: Mapping[Hex, str], party: Collection[Hex], taken: Collection[Hex]
) -> list[Hex]:
    """Where to hide traps, best first: by statues, then between the party and its enemies."""
    foes = [at for at in taken if at not in party]
    ours, theirs = (routes(board, tuple(side), _ANY_DISTANCE).cost for side in (party, foes))
    statues = [at for at, kind in props.items() if kind == "statue"]
    barred = {*taken, *(prop.at for prop in board.props)}.union(*board.zones.values())

    def unlikely(at: Hex) -> tuple[bool, int, Hex]:
        return all(distance(at, one) > 1 for one in statues), ours[at] + theirs.get(at, 0), at

    places: list[Hex] = []
    for at in sorted((at for at in ours if ours[at] > 2 and at not in barred), key=unlikely):
        # They lie apart, so that there is a way between them.
        if not board.cells[at].water and all(distance(at, one) > 1 for one in places):
            places.append(at)
    return places


def is_lit(at: Hex, props: Mapping[Hex, str], fires: Iterable[Hex]) -> bool:
    braziers = (place for place, kind in props.items() if kind == "brazier")
    return any(distance(at, light) <= LIGHT for light in (*braziers, *fires))
