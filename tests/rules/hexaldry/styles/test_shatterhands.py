import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.styles import shatterhands as s
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import RECOVERY, Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, FUMBLE, NE, NW, PASS, N, S, sheet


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


@pytest.mark.parametrize(("attack", "damage"), [(Kick, 3 + 2 + 3), (Wield, 3), (Shove, 3)])
def test_margin_adds_only_to_a_punch_or_a_kick(ring, attack, damage):
    sal, moth = ring.face_off(sheet(SHATTERHANDS, hand=["knife"]))
    ring.land(attack(sal, moth), 3)
    assert ring.blow()[0] == damage


@pytest.mark.parametrize(("level", "penalty"), [(1, 2), (3, 5)])
def test_half_as_much_again_is_rounded_up(ring, level, penalty):
    sal, moth = ring.face_off(sheet(SHATTERHANDS))
    assert ring.total(Punch(sal, moth).choose("drive-back", level)) == 12 - penalty


@pytest.mark.parametrize(("reaction", "target"), [("parry", 12 - 1), ("block", 12 - 3)])
def test_only_a_parrys_penalties_are_halved_and_in_its_favour(ring, reaction, target):
    sal, moth = ring.face_off(defender=sheet(SHATTERHANDS), reaction=reaction)
    ring.give(moth, c.WOUNDS, 3)
    ring.land(Punch(sal, moth), reaction=FAIL)
    assert [roll.against for roll in ring.rolls()[1:3]] == [target, 12 - 3]


def test_a_run_around_is_halved_before_one_against_halves_it(ring):
    sal, moth = ring.face_off(defender=sheet(SHATTERHANDS), reaction="parry")
    ring.do(Walk(sal, 2 * N))
    assert ring.total(Punch(sal, moth), "Their Parry") == 12 - 1


@pytest.mark.parametrize("trouble", ["walled in", "prone", "held"])
def test_a_flowing_parry_needs_room_and_freedom_to_step(ring, trouble):
    ring.terrain = dict.fromkeys((2 * N, N + NE, N + NW), Terrain(wall=trouble == "walled in"))
    sal, moth = ring.face_off(defender=sheet(SHATTERHANDS), reaction="flowing-parry")
    if trouble == "held":
        ring.land(Grapple(sal, moth), 1, reaction=FAIL)
    ring.give(moth, c.PRONE, trouble == "prone")
    ring.land(Punch(sal, moth), attack=(4, 4, 4), reaction=PASS)
    assert (ring.against("Flowing Parry"), ring[moth].at) == (12 - (trouble == "prone"), N)


def test_a_flowing_parry_covers_no_ally_and_legwork_spoils_only_attacks(ring):
    sal, pal, foe = ring.begin((sheet(SHATTERHANDS), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    assert not ring.allows(Ready(sal, kind="flowing-parry", ally=pal))
    ring.give(sal, c.OFF_BALANCE)
    assert ring.total(Trick(sal, foe)) == 12


def test_a_kick_is_recovered_from_on_move_if_that_is_better_and_with_two_rolls_only(ring):
    sal, moth = ring.face_off(sheet(SHATTERHANDS, move=14))
    ring.land(
        Kick(sal, moth).choose("serpents-precept", 1), attack=(5, 5, 5), feat=[FAIL, FAIL, PASS]
    )
    assert (ring.against(RECOVERY.name), ring[sal].conditions) == (14, {"off-balance": 1})


def test_armour_piercing_is_only_for_a_kick_at_the_armoured(ring):
    sal, armoured, bare = ring.begin(
        (sheet(SHATTERHANDS), 0, 0), (sheet(armor=1), 1, N), (sheet(), 1, S)
    )
    ring.do(s.CentreSelf(sal))
    attacks = Kick(sal, armoured), Kick(sal, bare), Punch(sal, armoured)
    assert [ring.allows(one.choose("armour-piercing", 1)) for one in attacks] == [
        True,
        False,
        False,
    ]


def test_a_spin_adds_at_most_six_and_waits_for_a_kick(ring):
    sal, moth = ring.face_off(sheet(s.STORMSPIN))
    ring.load_dice(feat=PASS)
    ring.do(s.Stormspin(sal))
    ring.land(Punch(sal, moth), 3)
    assert (ring.against("Punch"), ring.blow()[0], ring[sal][s.WHIRLING]) == (12, 3, 6)


def test_a_squall_stops_at_a_wall(ring):
    ring.terrain = {2 * N: Terrain(wall=True)}
    sal, near, _ = ring.begin((sheet(s.SQUALL), 0, 0), (sheet(), 1, N), (sheet(), 1, 3 * N))
    ring.land(Kick(sal, near).choose("squall", 1))
    assert len(ring.rolls("Kick")) == 1


@pytest.mark.parametrize(("hexes", "target"), [(3, 10), (4, 6), (5, 5)])
def test_a_breeze_past_three_hexes_takes_the_whole_distance_as_a_penalty(ring, hexes, target):
    sal, _ = ring.face_off(sheet(s.BREEZE))
    assert ring.refusal(s.Breeze(sal, N)) == "No room to land"
    ring.load_dice(feat=PASS)
    ring.do(s.Breeze(sal, hexes * S))
    assert (ring.against("Breeze"), ring[sal][s.WHIRLING]) == (target, hexes)
