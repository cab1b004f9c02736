import pytest

from rules.hexaldry import damage
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Headbutt
from tests.support.ring import FAIL, PASS, sheet


def hurt(ring, amount, kind, *, guard=12, guard_roll=FAIL, consequence=PASS, **numbers):
    _, moth = ring.face_off(defender=sheet(**numbers), guard=guard)
    ring.load_dice(guard=guard_roll, consequence=[consequence] * 3)
    Hurt(ring[moth], amount, kind).apply(ring.fight)
    ring.events, ring.fight.log = ring.fight.log, []
    return ring[moth]


@pytest.mark.rule("damage.sharp")
def test_sharp_blows_through_at_guard_adds_half_and_bleeds(ring):
    moth = hurt(ring, 8, damage.SHARP, guard=4)
    assert (moth.guard, moth[c.WOUNDS], moth[c.BLEED]) == (0, 3, 1)


@pytest.mark.rule("damage.piercing")
def test_piercing_blows_through_at_guard_and_doubles(ring):
    moth = hurt(ring, 7, damage.PIERCING, guard=4)
    assert (moth.guard, moth[c.WOUNDS], moth[c.BLEED]) == (0, 3, 1)  # three at once bleed


@pytest.mark.rule("damage.impaling")
def test_impaling_also_halves_armour(ring):
    assert hurt(ring, 6, damage.PIERCING, guard=0, armor=4)[c.WOUNDS] == 2
    assert hurt(ring, 6, damage.IMPALING, guard=0, armor=4)[c.WOUNDS] == 4


@pytest.mark.rule("damage.pain", "condition.pain")
def test_pain_staggers_and_wounds_through_guard_and_slows(ring):
    moth = hurt(ring, 4, damage.PAIN)
    assert (moth.guard, moth[c.STAGGER], moth[c.WOUNDS], moth[c.PAIN]) == (10, 1, 1, 1)
    ring.end_turn()
    assert (moth.agility, moth[c.PAIN]) == (1, 0)


@pytest.mark.rule("damage.stun", "condition.stun")
def test_the_books_example_of_six_stun(ring):
    moth = hurt(ring, 6, damage.STUN, guard=0, agility=4)
    assert [ring.against(track) for track in ("Health", "Grit", "Psyche")] == [9, 9, 9]
    assert moth.conditions == {"stun": 6}
    ring.end_turn()
    assert (moth.agility, moth.ap, moth[c.STUN]) == (0, 5, 0)


def test_the_worst_of_stun_is_deafened_prone_and_no_reaction(ring):
    moth = hurt(ring, 6, damage.STUN, guard=0, consequence=FAIL)
    assert (moth.out, moth[c.DEAFENED], moth[c.PRONE], moth.ready) == (None, 1, 1, False)


@pytest.mark.rule("damage.shock", "condition.shock")
def test_shock_is_a_weapon_and_drains_focus_too(ring):
    moth = hurt(ring, 5, damage.SHOCK)
    assert moth.guard == 7
    ring.end_turn()
    assert (moth.focus, moth.agility, moth.ap) == (7, 0, 5)


@pytest.mark.rule("damage.fracture", "condition.fracture")
def test_the_books_example_of_two_fracture(ring):
    moth = hurt(ring, 2, damage.FRACTURE, guard=0, style=16)
    ring.load_dice(feat=[(5, 5, 5), (5, 5, 4)])
    first, second = (gather(ring.fight, moth, Stat.STYLE).roll() for _ in range(2))
    assert (first.success, first.critical, second.success) == (False, True, True)


@pytest.mark.rule("damage.fire")
def test_fire_staggers_through_a_passed_guard_and_can_catch(ring):
    assert hurt(ring, 4, damage.FIRE, guard_roll=PASS).conditions == {"stagger": 1}
    assert hurt(ring, 4, damage.FIRE)[c.ON_FIRE]


@pytest.mark.rule("damage.corrosion")
def test_every_five_corrosion_eats_a_point_of_armour(ring):
    assert hurt(ring, 10, damage.CORROSION, guard_roll=PASS, armor=3).armor == 1


@pytest.mark.rule("condition.terror")
def test_terror_skips_guard_hinders_everything_and_can_break(ring):
    moth = hurt(ring, 2, damage.TERROR, armor=2)
    assert (moth.guard, moth[c.TERROR], moth[c.BREAKS]) == (12, 1, 1)
    for stat in (Stat.STYLE, Stat.GUARD, Stat.FOCUS, Stat.SENSE):
        assert gather(ring.fight, moth, stat).amount_from(c.TERROR) == -1
    assert hurt(ring, 6, damage.TERROR, consequence=FAIL).out is Out.BROKEN


def test_a_panicked_fighter_runs_and_loses_its_turn(ring):
    moth = hurt(ring, 2, damage.TERROR, consequence=(5, 5, 4))
    began = moth.at
    ring.end_turn()
    assert (moth.ap, moth.at != began, moth[c.PANIC]) == (0, True, 0)


@pytest.mark.rule("damage.disorient", "condition.break")
def test_disorient_breaks_and_breaks_cloud_the_mind(ring):
    moth = hurt(ring, 5, damage.DISORIENT)
    assert (moth[c.BREAKS], moth[c.DISORIENTED], ring.against("Psyche")) == (2, 2, 10)
    ring.end_turn()
    assert (moth.focus, gather(ring.fight, moth, Stat.SENSE).target) == (10, 8)


@pytest.mark.rule("armor.armor", "armor.armor-breaks")
def test_armour_comes_off_the_damage_and_breaks_when_a_wound_gets_past(ring):
    moth = hurt(ring, 3, damage.BLUNT, guard=0, armor=2)
    assert (moth[c.WOUNDS], moth.armor) == (0, 2)
    moth = hurt(ring, 6, damage.BLUNT, guard=0, armor=2)
    assert (moth[c.WOUNDS], moth.armor) == (2, 1)


@pytest.mark.rule("armor.armor-encumbrance", "armor.custom-fit")
@pytest.mark.parametrize(("custom_fit", "penalty"), [(False, 2), (True, 0)])
def test_armour_slows_unless_it_is_custom_fit(ring, custom_fit, penalty):
    sal, _ = ring.face_off(sheet(armor=2, custom_fit=custom_fit))
    targets = [gather(ring.fight, ring[sal], stat).target for stat in (Stat.REACTION, Stat.MOVE)]
    assert targets == [9 - penalty, 10 - penalty]


@pytest.mark.rule("armor.armored-location")
def test_a_headbutt_strikes_with_armour(ring):
    sal, moth = ring.face_off(sheet(armor=2))
    ring.load_dice(attack=(3, 2, 2), guard=FAIL)
    ring.do(Headbutt(sal, moth))
    assert (ring.against("Headbutt"), ring[moth].guard) == (9, 12 - 5)
    ring[sal].armor = 0
    ring.refusal(Headbutt(sal, moth))
