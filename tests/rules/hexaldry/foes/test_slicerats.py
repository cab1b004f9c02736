import pytest

from game.content.loader import stock_library
from rules.hexaldry.conditions.kinds import BLEED
from rules.hexaldry.foes.slicerats import BACKSTAB, PACK_HUNTER
from rules.hexaldry.motion import PutOut
from rules.hexaldry.setup import Entrant
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Wield
from tests.support.ring import FAIL, NE, PASS, SE, SW, N, S, sheet


def test_a_pack_hits_more_often_and_harder_from_behind(ring):
    rat = stock_library().enemies["slicerat"]
    front, *_, back, prey = ring.begin(
        *((rat, 0, at) for at in (N, NE, SE, SW, S)), Entrant(sheet(), 1, 0, facing=1)
    )
    assert ring.tally(Wield(front, prey))["Pack Hunter"] == 2
    damage = [Wield(one, prey).strike(ring.fight).damage for one in (front, back)]
    assert damage == [[], [(BACKSTAB, 2), (PACK_HUNTER, 1)]]


@pytest.mark.parametrize(("facing", "bleed"), [(1, 1), (4, 0)])
def test_only_a_knife_in_the_back_draws_blood_through_guard(ring, facing, bleed):
    rat, prey = ring.begin(
        (stock_library().enemies["slicerat"], 0, S), Entrant(sheet(), 1, 0, facing=facing)
    )
    ring.react(prey, None)
    ring.load_dice(attack=(2, 2, 3), guard=FAIL, consequence=[PASS] * 3)
    ring.do(Wield(rat, prey))
    assert ring[prey][BLEED] == bleed


def test_the_pack_runs_when_its_boss_falls(ring):
    enemies = stock_library().enemies
    _, boss, rat = ring.begin(
        (sheet(), 0, 0),
        Entrant(enemies["slicerat-boss"], 1, N, leader=True),
        (enemies["slicerat"], 1, S),
    )
    PutOut(ring[boss], Out.KNOCKED_OUT).apply(ring.fight)
    ring.end_turn()
    assert (ring[rat].out, ring.fight.result.winner) == (Out.FLED, 0)
