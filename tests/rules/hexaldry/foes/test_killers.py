"""The limits on the moves of Elemvy Guile and the Torturer, and on leaps."""

import pytest

from game.content.loader import stock_library
from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes import killers, nobles
from tests.support.ring import FAIL, N, S, sheet


def foe(id):
    return stock_library().enemies[id]


@pytest.mark.parametrize("at", [0, N], ids=["own hex", "taken hex"])
def test_a_leap_needs_another_hex_that_is_free(ring, at):
    me, _ = ring.face_off(foe("parkhassian"))
    assert ring.refusal(nobles.ImpossibleLeap(me, at)) == "Cannot land there"


def test_one_leap_a_turn_and_none_from_the_floor(ring):
    me, _ = ring.face_off(foe("parkhassian"), at=5 * N)
    ring.do(nobles.ImpossibleLeap(me, 2 * S))
    assert ring.refusal(nobles.ImpossibleLeap(me, 0)) == "Once a turn"
    ring.end_turn(2)
    ring.give(me, c.PRONE)
    assert ring.refusal(nobles.ImpossibleLeap(me, 0)) == "Not while prone"


def test_skittering_ends_beside_a_wall(ring):
    ring.terrain = {4 * S: Terrain(wall=True)}
    me, _ = ring.face_off(foe("elemvy"), at=5 * N)
    assert ring.refusal(killers.Skitter(me, 2 * S)) == "Cannot land there"
    ring.do(killers.Skitter(me, 3 * S))
    assert (ring[me].at, ring[me][c.HIDDEN]) == (3 * S, 1)


def test_she_has_three_poison_blades(ring):
    me, moth = ring.face_off(foe("elemvy"), at=3 * N)
    ring.load_dice(attack=[FAIL] * 3)
    for _ in range(3):
        ring.do(killers.PoisonBlades(me, moth))
        ring.end_turn(2)
    assert ring.refusal(killers.PoisonBlades(me, moth)) == "None are left"


def test_the_hook_pulls_but_does_not_disarm(ring):
    me, moth = ring.face_off(foe("torturer"), sheet(hand=["knife"]), at=3 * N)
    held = ring[moth].items
    ring.do(killers.HookAndPull(me, moth))
    assert (ring[moth].at, ring[moth].items) == (N, held)


def test_the_hidden_do_not_skitter_and_a_shadow_choke_works_from_a_flank(ring):
    ring.terrain = {2 * S: Terrain(wall=True)}
    me, moth = ring.face_off(sheet(killers.SKITTER, killers.SHADOW_CHOKE))
    assert ring.refusal(killers.Skitter(me, S)) == "Already hidden"
    ring.do(killers.ShadowChoke(me, moth))
    assert not ring.allows(killers.ShadowChoke(me, moth))
    ring[moth].facing = 2
    assert ring.allows(killers.ShadowChoke(me, moth))


def test_a_guarded_wire_leaves_the_reaction(ring):
    me, moth = ring.face_off(foe("elemvy"), reaction="block")
    ring.do(killers.HangingWire(me, moth))
    assert (moth in ring[me].holds, ring[moth].ready) == (True, True)


def test_poison_stacks_to_four(ring):
    me, moth = ring.face_off(foe("elemvy"))
    ring.give(moth, killers.POISONED, 3)
    ring.land(killers.PoisonBlades(me, moth))
    assert ring[moth][killers.POISONED] == 4
