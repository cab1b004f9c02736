from game.content.loader import stock_library
from rules.hexaldry.foes.slicerats import PACK_HUNTER
from rules.hexaldry.motion import PutOut
from rules.hexaldry.setup import Entrant
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Wield
from tests.support.ring import NE, SE, SW, N, S, sheet


def test_a_pack_hits_more_often_and_harder_from_behind(ring):
    rat = stock_library().enemies["slicerat"]
    front, *_, back, prey = ring.begin(
        *((rat, 0, at) for at in (N, NE, SE, SW, S)), Entrant(sheet(), 1, 0, facing=1)
    )
    assert ring.tally(Wield(front, prey))["Pack Hunter"] == 2
    damage = [Wield(one, prey).strike(ring.fight).damage for one in (front, back)]
    assert damage == [[], [(PACK_HUNTER, 1)]]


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
