import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.styles import shatterhands as s
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import RECOVERY, Kick
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, FUMBLE, PASS, N, sheet


@pytest.mark.rule("style.rikovian-shatterhands", "style-rule.margin-base")
def test_the_books_example_of_margin_as_damage(ring):
    sal, moth = ring.face_off(sheet(SHATTERHANDS), guard=0)
    ring.load_dice(attack=(2, 4, 4))
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == (2 + 2) // 2


@pytest.mark.rule("style-rule.shatterhands-improvisation")
def test_improvising_is_harder_unless_it_is_a_kick(ring):
    sal, moth = ring.face_off(sheet(SHATTERHANDS))
    assert ring.total(Punch(sal, moth).choose("drive-back", 2)) == 12 - 3
    assert ring.total(Kick(sal, moth).choose("drive-back", 2)) == 10 - 2


@pytest.mark.rule("trait.one-against")
def test_parry_penalties_are_halved(ring):
    sal, moth = ring.face_off(defender=sheet(SHATTERHANDS), reaction="parry")
    ring[moth].facing = 1
    assert ring.total(Punch(sal, moth), "Their Parry") == 12 - 2


@pytest.mark.rule("style-rule.flowing-parry")
def test_a_flowing_parry_gains_three_and_steps_back(ring):
    sal, moth = ring.face_off(defender=sheet(SHATTERHANDS), reaction="flowing-parry")
    ring.do(Punch(sal, moth))
    assert (ring.against("Flowing Parry"), ring[moth].at) == (15, N * 2)


@pytest.mark.rule("trait.legwork")
def test_a_grapple_or_a_stumble_ruins_the_form(ring):
    sal, moth = ring.face_off(defender=sheet(SHATTERHANDS))
    ring.do(Grapple(sal, moth))
    assert ring.total(Punch(moth, sal)) == 9
    sal, moth = ring.face_off(sheet(SHATTERHANDS))
    ring.give(sal, c.OFF_BALANCE)
    ring.end_turn(2)
    assert ring.total(Punch(sal, moth)) == 9


@pytest.mark.rule("style-rule.kick-recovery")
def test_a_missed_kick_recovers_on_style_and_rolls_twice(ring):
    sal, moth = ring.face_off(sheet(SHATTERHANDS))
    ring.load_dice(attack=(5, 5, 5), feat=[FAIL, (4, 4, 4)])
    ring.do(Kick(sal, moth))
    assert (ring.against(RECOVERY.name), ring[sal].conditions) == (12, {})


@pytest.mark.rule("trait.serpents-precept")
@pytest.mark.parametrize(("level", "wounds"), [(1, 3), (2, 2)])
def test_the_precept_rerolls_damage_or_pierces(ring, level, wounds):
    sal, moth = ring.face_off(sheet(SHATTERHANDS), guard=0)
    attack = Punch(sal, moth).choose("serpents-precept", level)
    ring.load_dice(attack=[(2, 4, 4), FUMBLE], spare=6, consequence=PASS)
    ring.do(attack)
    assert (ring.against("Punch"), ring[moth][c.WOUNDS]) == (10, wounds)
    ring.do(attack)
    assert ring[sal][c.STAGGER] == 1


@pytest.mark.rule("trait.centre-self")
@pytest.mark.parametrize(("off_balance", "focus"), [(True, 5), (False, 6)])
def test_centring_restores_balance_or_else_focus(ring, off_balance, focus):
    sal, _ = ring.face_off(sheet(SHATTERHANDS))
    ring[sal].focus = 5
    if off_balance:
        ring.give(sal, c.OFF_BALANCE)
    ring.do(s.CentreSelf(sal))
    assert (ring[sal].focus, ring[sal].conditions) == (focus, {"centered": 1})


@pytest.mark.rule("condition.centered", "armor.armor-piercing")
def test_once_centered_a_point_of_focus_kicks_through_armour(ring):
    sal, moth = ring.face_off(sheet(SHATTERHANDS), sheet(armor=4), guard=0)
    kick = Kick(sal, moth).choose("armour-piercing", 1)
    ring.refusal(kick)
    ring.do(s.CentreSelf(sal))
    ring.do(kick)
    assert (ring[moth][c.WOUNDS], ring[sal].focus) == ((3 + 2) // 2, 11)


@pytest.mark.rule("trait.stormspin")
def test_spins_add_their_margins_to_the_next_kick_and_grow_harder(ring):
    sal, moth = ring.face_off(sheet(SHATTERHANDS, s.STORMSPIN))
    ring.load_dice(feat=[(3, 3, 3), (3, 3, 3)])
    ring.do(s.Stormspin(sal))
    ring.do(s.Stormspin(sal))
    assert ring.tally(Kick(sal, moth), "Blunt")["Whirling"] == 3 + 1
    ring.do(Kick(sal, moth))
    assert not ring[sal][s.WHIRLING]


@pytest.mark.rule("trait.squall")
def test_a_squall_kicks_a_line_of_three_with_one_roll(ring):
    kicker = (sheet(SHATTERHANDS, s.SQUALL), 0, 0)
    sal, *foes = ring.begin(kicker, *((sheet(), 1, N * n) for n in (1, 2, 3, 4)))
    for foe in foes:
        ring.react(foe, None)
    ring.load_dice(attack=[PASS, FAIL, FAIL])
    ring.do(Kick(sal, foes[0]).choose("squall", 1))
    assert (ring.against("Kick"), [ring[foe].guard for foe in foes]) == (8, [11, 11, 11, 12])


@pytest.mark.rule("trait.supercyclonic", "reaction.hard-counter")
def test_the_books_example_of_a_hard_counter(ring):
    defender = sheet(SHATTERHANDS, s.SUPERCYCLONIC)
    sal, moth = ring.face_off(sheet(health=11), defender, reaction="hard-counter")
    ring[sal].guard = 0
    ring.load_dice(reaction=(3, 3, 3), spare=2, consequence=PASS)
    ring.do(Punch(sal, moth))
    assert (ring[sal][c.WOUNDS], ring[moth].guard) == (2, 12)


@pytest.mark.rule("trait.breeze")
def test_a_breeze_ignores_the_ground_and_feeds_a_kick(ring):
    ring.terrain = {N: Terrain(water=True), N * 2: Terrain(cover=True), N * 3: Terrain(elevation=3)}
    sal, _ = ring.face_off(sheet(SHATTERHANDS, s.BREEZE), at=N * 5)
    ring.do(s.Breeze(sal, N * 3))
    assert (ring[sal].at, ring[sal].agility, ring[sal][s.WHIRLING]) == (N * 3, 0, 3)
