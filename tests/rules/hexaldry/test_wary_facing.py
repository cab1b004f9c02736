from rules.board.terrain import Terrain
from rules.hexaldry.ruleset import HEXALDRY
from tests.support.ring import NW, N, S, sheet


def test_a_walk_ends_facing_the_enemy_in_sight_and_not_a_nearer_one_behind_a_wall(ring):
    ring.terrain = {N: Terrain(wall=True)}
    ring.begin((sheet(), 0, NW), (sheet(), 1, N * 2), (sheet(), 1, S * 3))
    assert HEXALDRY.routes(ring.fight, 0)[0].facing == 4
