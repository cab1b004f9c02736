"""The rarer ways in which harm gets worse, each reached by commands that a player has."""

import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import bases, marvelous
from rules.hexaldry.setup import Entrant
from rules.hexaldry.skills.influence import Intimidate, Taunt
from rules.hexaldry.state import Out
from rules.hexaldry.styles.legionlock import IMPOLITE, LEGIONLOCK
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.recovery import PowerThrough
from tests.support.ring import FAIL, PASS, N, S, sheet

HEAD = 6


@pytest.mark.rule("condition.terror")
@pytest.mark.parametrize(("psyche", "breaks", "out"), [(10, 1, Out.BROKEN), (12, 0, None)])
def test_a_threat_is_terror_damage_and_can_break_a_weak_mind(ring, psyche, breaks, out):
    sal, moth = ring.face_off(defender=sheet(psyche=psyche, armor=3))
    ring.load_dice(resist=FAIL, consequence=FAIL)
    ring.do(Intimidate(sal, moth))
    assert (ring[moth][c.TERROR], ring[moth][c.BREAKS], ring[moth].out) == (1, breaks, out)
    assert ring[moth].guard == 12


@pytest.mark.rule("trait.redmark")
def test_redmark_s_terror_breaks_a_weak_mind(ring):
    sal, moth = ring.face_off(sheet(marvelous.RED_RIVER), sheet(psyche=11))
    ring.load_dice(guard=FAIL)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.BREAKS] == 1


@pytest.mark.rule("condition.bruise")
@pytest.mark.parametrize(("die", "wounds", "bruises"), [(2, 1, 1), (4, 3, 0)])
def test_a_severe_blow_reopens_a_bruise(ring, die, wounds, bruises):
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(attack=(2, 3, 3), consequence=PASS)
    ring.do(Punch(sal, moth))
    ring.end_turn()
    ring.do(PowerThrough(moth, condition=c.WOUNDS.id))
    ring.end_turn()
    ring.react(moth, None)
    ring.load_dice(attack=(die, 3, 3), consequence=PASS)
    ring.do(Punch(sal, moth))
    assert (ring[moth][c.WOUNDS], ring[moth][c.BRUISES]) == (wounds, bruises)


@pytest.mark.rule("damage.piercing")
@pytest.mark.parametrize(("die", "bleeds"), [(1, 0), (3, 1)])
def test_a_deep_puncture_bleeds(ring, die, bleeds):
    sal, moth = ring.face_off(sheet(hand=["spear"]), guard=0)
    ring.load_dice(attack=(die, 3, 3), consequence=PASS)
    ring.do(Wield(sal, moth))
    assert ring[moth][c.WOUNDS]
    assert ring[moth][c.BLEED] == bleeds


@pytest.mark.rule("damage.impaling")
@pytest.mark.parametrize(("impolite", "out"), [(1, Out.DEAD), (0, None)])
def test_only_impaling_to_the_head_kills_outright(ring, impolite, out):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, style=16, hand=["knife"]), guard=0)
    stab = Wield(sal, moth).choose("hit-location", HEAD).choose(IMPOLITE.id, impolite)
    ring.load_dice(attack=(2, 3, 3), consequence=(1, 1, 1))
    ring.do(stab)
    assert ring[moth].out is out


@pytest.mark.rule("style-rule.impolite")
def test_an_impolite_blow_takes_its_damage_off_the_health_roll_once(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK), guard=0)
    ring.load_dice(attack=(1, 3, 3), consequence=PASS)
    ring.do(Punch(sal, moth).choose(IMPOLITE.id, 1))
    assert ring[moth][c.WOUNDS] == 2
    assert ring.against("Health") == 12 - 2 - 1


@pytest.mark.rule("condition.drained", "recovery.power-through")
def test_failing_to_power_through_terror_drains(ring):
    sal, moth = ring.face_off()
    ring.load_dice(resist=FAIL)
    ring.do(Intimidate(sal, moth))
    ring.end_turn()
    ring.load_dice(will=FAIL)
    ring.do(PowerThrough(moth, condition=c.TERROR.id))
    assert (ring[moth][c.DRAINED], ring[moth][c.TERROR]) == (1, 1)


@pytest.mark.rule("condition.frenzy")
def test_panic_on_top_of_rage_is_a_frenzy(ring):
    sal, moth = ring.face_off(sheet(influence=14), sheet(psyche=10))
    ring.load_dice(skill=PASS, resist=FAIL)
    ring.do(Taunt(sal, moth))
    ring.give(moth, c.PANIC)
    ring.end_turn()
    assert (ring[moth][c.FRENZY], ring[moth].at, ring[moth].ap) == (1, N, 6)


@pytest.mark.rule("condition.glory")
def test_felling_a_leader_brings_glory(ring):
    boss = Entrant(sheet(rank_and_file=True), 1, N, leader=True)
    sal, boss, _ = ring.begin((sheet(bases.PLAIN), 0, 0), boss, (sheet(), 1, S))
    ring.react(boss, None)
    ring.load_dice(attack=(6, 2, 2), guard=FAIL, consequence=FAIL)
    ring.do(Punch(sal, boss))
    assert ring[sal][c.GLORY] == 1
