import pytest

from game.content.loader import stock_library
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.kinds import BLEED
from rules.hexaldry.foes.slicerats import BACKSTAB, PACK_HUNTER
from rules.hexaldry.motion import PutOut
from rules.hexaldry.setup import Entrant
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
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


def rat():
    return stock_library().enemies["slicerat"]


@pytest.mark.parametrize(
    ("other", "side", "at", "bonus"),
    [(rat, 0, NE, 1), (rat, 0, S, 0), (rat, 1, NE, 0), (sheet, 0, NE, 0)],
)
def test_only_a_packmate_beside_the_prey_helps(ring, other, side, at, bonus):
    me, prey, _ = ring.begin((rat(), 0, 0), (sheet(), 1, N), (other(), side, at))
    assert ring.total(Wield(me, prey)) == 10 + bonus


@pytest.mark.parametrize(
    ("attack", "facing", "prone", "damage", "bleed"),
    [
        (Wield, 4, 0, 3, 0),
        (Wield, 4, 1, 4, 0),
        (Wield, 2, 0, 4, 0),
        (Wield, 1, 0, 6, 1),
        (Punch, 1, 0, 4, 0),
        (Shove, 1, 1, 3, 0),
    ],
)
def test_a_cheap_shot_adds_one_and_a_knife_in_the_back_two_more(
    ring, attack, facing, prone, damage, bleed
):
    me, prey = ring.face_off(rat())
    ring[prey].facing = facing
    ring.give(prey, c.PRONE, prone)
    ring.land(attack(me, prey), 3)
    assert (ring.blow()[0], ring[prey][BLEED]) == (damage, bleed)


@pytest.mark.parametrize(("guard", "before", "after"), [(FAIL, 1, 1), (PASS, 0, 0)])
def test_a_backstab_starts_a_bleed_past_guard_and_adds_to_none(ring, guard, before, after):
    me, prey = ring.face_off(rat())
    ring[prey].facing = 1
    ring.give(prey, BLEED, before)
    ring.land(Wield(me, prey), 2, guard=guard)
    assert ring[prey][BLEED] == after


@pytest.mark.parametrize(
    ("fallen", "side", "leader"), [(rat, 1, False), (sheet, 1, True), (rat, 0, True)]
)
def test_no_other_fall_routs_the_pack(ring, fallen, side, leader):
    _, one, other = ring.begin(
        (sheet(), 0, 0), Entrant(fallen(), side, N, leader=leader), (rat(), 1, S)
    )
    PutOut(ring[one], Out.KNOCKED_OUT).apply(ring.fight)
    assert ring[other].conditions == {}
