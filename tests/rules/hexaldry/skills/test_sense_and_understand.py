import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.scenery.fire import SMOKED
from rules.hexaldry.skills.sense import (
    OPENING,
    Listen,
    ReadTheRoom,
    Rummage,
    SenseOpening,
    SpotWeakness,
)
from rules.hexaldry.skills.understand import FirstAid, SizeUp
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, NE, PASS, N, S, sheet


@pytest.mark.rule("skill.sense", "skill-use.sense-an-opening")
def test_an_opening_helps_against_one_enemy_until_a_blow_gets_through(ring):
    sal, one, other = ring.begin((sheet(sense=11), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.load_dice(skill=PASS, reaction=FAIL, guard=FAIL)
    ring.do(SenseOpening(sal, one))
    assert (ring.total(Punch(sal, one)), ring.total(Punch(sal, other))) == (14, 12)
    ring.do(Punch(sal, one))
    assert not ring[sal][OPENING]


@pytest.mark.rule("skill-use.spot-weaknesses")
def test_a_weakness_lowers_guard_rolls_and_armour_for_the_whole_side(ring):
    sal, pal, foe = ring.begin((sheet(), 0, S), (sheet(), 0, 0), (sheet(armor=1), 1, N))
    ring.react(foe, None)
    ring.do(SpotWeakness(sal, foe))
    ring.load_dice(attack=(4, 1, 1), guard=FAIL)
    ring.do(Punch(pal, foe))
    assert (ring.against("Guard"), ring[foe].guard) == (11, 10)


@pytest.mark.rule("skill-use.read-of-the-room")
def test_reading_the_room_gives_cunning_and_finds_near_traps(ring):
    ring.props = {2 * S: "trap", 8 * S: "trap"}
    sal, _ = ring.face_off()
    ring.do(ReadTheRoom(sal))
    assert ring[sal][c.CUNNING] == 1
    assert ring.fight.props == {2 * S: "trap-found", 8 * S: "trap"}


@pytest.mark.rule("skill-use.sense-through-alternate-means")
def test_listening_finds_the_hidden_behind_a_wall_and_ignores_smoke(ring):
    ring.terrain = {N: Terrain(wall=True)}
    sal, moth = ring.face_off(at=2 * N)
    ring.give(moth, c.HIDDEN)
    ring.give(sal, SMOKED)
    ring.do(Listen(sal))
    assert ring.against("Listen") == 10
    assert not ring[moth][c.HIDDEN]
    assert not ring[sal][SMOKED]


def test_listening_helps_a_dodge(ring):
    sal, moth = ring.face_off()
    ring.react(sal, "dodge")
    ring.do(Listen(sal))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert ("Listening", 1) in ring.rolls("Dodge")[0].modifiers


@pytest.mark.rule("skill-use.find-something-in-the-environment")
def test_rummaging_finds_what_is_looked_for_twice_a_fight(ring):
    sal, _ = ring.face_off()
    for wanted in ("rope", "brick"):
        ring.load_dice(skill=PASS)
        ring.do(Rummage(sal, wanted=wanted))
        ring.end_turn(2)
    assert [one.item.id for one in ring[sal].items] == ["rope", "brick"]
    assert "nothing more" in ring.refusal(Rummage(sal))


@pytest.mark.rule("skill.understand", "skill-use.understand-hostile-guard")
def test_an_enemy_who_is_sized_up_is_read_and_easier_to_answer(ring):
    sal, moth = ring.face_off()
    assert not HEXALDRY.snapshot(ring.fight).tokens[moth].read
    ring.do(SizeUp(sal, moth))
    assert HEXALDRY.snapshot(ring.fight).tokens[moth].read
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert ring.against("Parry") == 13


def test_first_aid_stops_bleeding_and_mends_one_hurt_a_fight(ring):
    sal, pal, _ = ring.begin((sheet(neck=["sewing-kit"]), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.give(pal, c.BLEED, 2)
    ring.give(pal, c.WOUNDS, 2)
    ring.do(FirstAid(sal, pal))
    assert (ring[pal][c.BLEED], ring[pal][c.WOUNDS]) == (0, 1)
    assert "Nothing more" in ring.refusal(FirstAid(sal, pal))
