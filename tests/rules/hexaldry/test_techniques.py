import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.items.missiles import Shoot, ThrowItem
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.techniques.grapple import BreakFree, Grapple, Wriggle
from rules.hexaldry.techniques.kick import BLOCKED, Kick, RoundHouse, SnapKick
from rules.hexaldry.techniques.locations import LOCATIONS
from rules.hexaldry.techniques.punch import FollowUp, Punch, Wield
from rules.hexaldry.techniques.shove import Shove, Tackle
from rules.hexaldry.techniques.throw import ApplyPressure, Dirtnap, Takedown, Throw
from rules.hexaldry.techniques.trick import TRICKED, Trick
from rules.hexaldry.techniques.walk import Face, Walk
from rules.hexaldry.turns import EndTurn
from tests.support.ring import CRIT, FAIL, NE, NW, PASS, SE, N, S, sheet

SIX = (6, 1, 1)


@pytest.mark.rule("technique.follow-up")
@pytest.mark.parametrize(("strikes", "target"), [(2, 9), (3, 6)])
def test_a_follow_up_is_several_worse_strikes_for_one_action(ring, strikes, target):
    sal, moth = ring.face_off()
    ring.load_dice(attack=[PASS] * 3, guard=[PASS] * 3)
    ring.do(FollowUp(sal, moth, strikes=strikes))
    assert (ring.against("Follow Up"), ring[moth].guard, ring[sal].ap) == (target, 12 - strikes, 3)
    ring.give(sal, c.STAGGER)
    assert ring.refusal(FollowUp(sal, moth)) == "Not while Staggered"


@pytest.mark.rule("technique.kick")
def test_a_kick_is_harder_hits_harder_and_a_miss_may_fall(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=[(4, 2, 2), FAIL], guard=FAIL, feat=FAIL)
    ring.do(Kick(sal, moth))
    assert (ring.against("Kick"), ring[moth].guard) == (10, 9)
    ring.do(Kick(sal, moth))
    assert ring[sal][c.PRONE]


@pytest.mark.rule("rule.kick-momentum-and-height")
def test_a_run_up_and_height_each_add_to_a_kick(ring):
    ring.terrain = {at: Terrain(elevation=1) for at in (0, N, N * 2, N * 3)}
    sal, moth = ring.face_off(at=N * 4)
    ring.do(Walk(sal, N * 3))
    assert ring.tally(Kick(sal, moth), "Blunt") == {"Kick": 2, "High ground": 1, "Momentum": 1}


@pytest.mark.rule("technique.snap-kick")
def test_a_snap_kick_follows_a_punch_for_two_ap_and_no_bolster(ring):
    sal, moth = ring.face_off()
    ring.refusal(SnapKick(sal, moth))
    ring.do(Punch(sal, moth))
    ring.refusal(SnapKick(sal, moth, bolster=1))
    ring.do(SnapKick(sal, moth))
    assert (ring[sal].ap, ring[moth].guard) == (1, 10)


def test_a_snap_kick_also_follows_a_block(ring):
    sal, moth = ring.face_off(reaction="block")
    ring.do(Punch(sal, moth))
    ring.end_turn()
    ring.do(SnapKick(moth, sal))
    assert ring[moth].ap == 4


@pytest.mark.rule("technique.round-house-kick")
def test_a_round_house_doubles_the_next_kick_and_lowers_defences(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=[(3, 2, 2), (3, 3, 4)], guard=FAIL)
    ring.do(RoundHouse(sal))
    ring.do(Kick(sal, moth))
    assert (ring.against("Guard"), ring[moth].guard) == (12 - 3, 12 - 5)


@pytest.mark.rule("technique.shove", "damage.force")
@pytest.mark.parametrize(("guard", "hexes"), [(FAIL, 3), (PASS, 1)])
def test_a_shove_moves_a_hex_for_each_grit_threshold(ring, guard, hexes):
    sal, moth = ring.face_off()
    ring.load_dice(attack=SIX, guard=guard)
    ring.do(Shove(sal, moth))
    assert ring[moth].at == N * (1 + hexes)
    assert ring[moth][c.PRONE] == (guard == FAIL)
    assert guard == PASS or ring.against("Keep footing") == 10 - hexes
    assert not ring[moth][c.STAGGER] + ring[moth][c.WOUNDS]


@pytest.mark.rule("rule.collisions")
def test_each_hex_not_travelled_hurts_both_parties(ring):
    sal, moth, behind = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, N * 3))
    ring.react(moth, None)
    ring[moth].guard = ring[behind].guard = 0
    ring.load_dice(attack=SIX)
    ring.do(Shove(sal, moth))
    assert (ring[moth].at, ring[behind].at) == (N * 2, N * 3)
    assert (ring[moth][c.WOUNDS], ring[behind][c.WOUNDS]) == (2, 2)


def test_a_shove_off_a_ledge_is_a_fall(ring):
    ring.terrain = dict.fromkeys((0, N), Terrain(elevation=3))
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(spare=[4, 2], consequence=PASS, feat=FAIL)
    ring.do(Shove(sal, moth))
    assert (ring[moth].at, ring[moth][c.WOUNDS], ring[moth][c.PRONE]) == (N * 2, 3, 1)


def test_a_shove_into_water_halves_guard(ring):
    ring.terrain = {N * 2: Terrain(water=True)}
    sal, moth = ring.face_off(guard=11)
    ring.do(Shove(sal, moth))
    assert (ring[moth].guard, ring[moth][c.PRONE]) == (5, 1)


@pytest.mark.rule("technique.tackle")
def test_a_tackle_adds_grit_and_takes_the_hex_or_ends_on_the_floor(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=(2, 4, 4), guard=FAIL)
    ring.do(Tackle(sal, moth))
    assert (ring[sal].at, ring[moth].at) == (N, N * 3)
    sal, moth = ring.face_off()
    ring.load_dice(attack=FAIL)
    ring.do(Tackle(sal, moth))
    assert (ring[sal].at, ring[sal][c.PRONE]) == (0, 1)


@pytest.mark.rule("technique.trick")
def test_a_trick_lowers_the_next_roll_of_a_stat_by_its_margin(ring):
    sal, moth = ring.face_off()
    ring.load_dice(skill=(3, 3, 2), resist=FAIL)
    ring.do(Trick(sal, moth))
    ring.load_dice(guard=PASS)
    ring.do(Punch(sal, moth))
    assert (ring.against("Guard"), ring.total(Punch(sal, moth), "Their Guard")) == (8, 11)


def test_of_two_tricks_on_one_stat_only_the_stronger_counts(ring):
    sal, moth = ring.face_off(reaction="block")
    ring.load_dice(reaction=[CRIT, CRIT])
    ring.do(Punch(sal, moth))
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert ring.total(Punch(moth, sal), "Their Guard") == 12 - 3


def grapple(ring, attacker=None):
    sal, moth = ring.face_off(attacker or sheet(ap=12))
    ring.load_dice(attack=SIX, guard=FAIL)
    ring.do(Grapple(sal, moth))
    return sal, moth


@pytest.mark.rule("technique.grapple", "condition.grappled")
def test_a_hold_pins_and_hinders_by_its_strength_over_grit(ring):
    sal, moth = grapple(ring)
    ring.end_turn()
    assert (ring[sal].holds[moth].strength, ring.total(Punch(moth, sal))) == (6, 9)
    assert ring.refusal(Walk(moth, N * 2)) == "Held in a grapple"
    assert ring.total(Punch(moth, sal), "Their Parry") == 10


@pytest.mark.rule("technique.break-free")
def test_agility_loosens_a_hold_and_a_roll_breaks_it(ring):
    sal, moth = grapple(ring)
    ring.end_turn()
    ring.do(Wriggle(moth))
    assert (ring[sal].holds[moth].strength, ring[moth][c.GRAPPLED]) == (5, 2)
    ring.do(BreakFree(moth))
    assert (ring[sal].holds, ring[moth][c.GRAPPLED]) == ({}, 0)


def test_walking_off_lets_go(ring):
    sal, moth = grapple(ring)
    ring.do(Walk(sal, S))
    assert not ring[moth][c.GRAPPLED]


@pytest.mark.rule("reach.excess-reach")
def test_a_kick_is_awkward_in_a_grapple(ring):
    sal, moth = grapple(ring)
    assert ring.total(Kick(sal, moth)) == 12 - 2 - 2


@pytest.mark.rule("technique.takedown", "condition.floored")
def test_a_takedown_follows_a_grapple_and_floors_them_beside_you(ring):
    sal, moth = grapple(ring)
    ring.do(Takedown(sal, moth, turn=2))
    assert (ring[moth].at, ring[moth][c.PRONE], ring[sal].ap) == (NE, 1, 8)
    assert ring.refusal(Takedown(sal, moth)) == "Must follow a Grapple"


@pytest.mark.rule("technique.apply-pressure")
def test_pressure_deals_its_margin_once_a_turn(ring):
    sal, moth = grapple(ring)
    ring[moth].guard = 0
    ring.load_dice(feat=(3, 3, 2))
    ring.do(ApplyPressure(sal, moth))
    assert ring[moth][c.WOUNDS] == 2
    assert ring.refusal(ApplyPressure(sal, moth)) == "Once a turn on each target"


@pytest.mark.rule("technique.throw")
def test_a_throw_deals_at_least_the_holds_penalty_and_hurls_them_prone(ring):
    sal, moth = grapple(ring)
    ring[moth].guard = 0
    ring.load_dice(attack=(1, 4, 4))
    ring.do(Throw(sal, moth, turn=-1))
    assert (ring[moth].at, ring[moth][c.WOUNDS], ring[moth][c.PRONE]) == (N + NW * 3, 1, 1)
    assert not ring[sal].holds


@pytest.mark.rule("technique.dirtnap")
def test_a_dirtnap_turns_the_throws_hexes_into_damage(ring):
    sal, moth = grapple(ring)
    ring[moth].guard = 0
    ring.load_dice(consequence=PASS)
    ring.do(Dirtnap(sal, moth))
    assert (ring[moth].at, ring[moth][c.WOUNDS], ring[moth][c.PRONE]) == (N, (3 + 3) // 2, 1)


def aimed(sal, moth, place):
    return Punch(sal, moth).choose("hit-location", list(LOCATIONS).index(place) + 1)


@pytest.mark.rule("rule.hit-locations")
@pytest.mark.parametrize(
    ("place", "penalty", "injury"),
    [
        pytest.param("arm", 2, c.HURT_ARM, marks=pytest.mark.rule("location.limbs")),
        ("leg", 2, c.HURT_LEG),
        pytest.param("hand", 4, c.HURT_HAND, marks=pytest.mark.rule("location.hands-and-feet")),
        ("foot", 4, c.HURT_LEG),
        pytest.param("fingers", 6, c.HURT_HAND, marks=pytest.mark.rule("location.extremities")),
        pytest.param("head", 8, c.HURT_HEAD, marks=pytest.mark.rule("location.head")),
        pytest.param("eye", 10, c.HURT_EYE, marks=pytest.mark.rule("location.eye")),
    ],
)
def test_an_aimed_blow_that_tells_injures_the_place(ring, place, penalty, injury):
    sal, moth = ring.face_off(sheet(style=18))
    ring.load_dice(attack=SIX, guard=FAIL, consequence=PASS)
    ring.do(aimed(sal, moth, place))
    assert (ring.against("Punch"), ring[moth][injury]) == (18 - penalty, 1)


@pytest.mark.rule("rule.location-effects")
def test_a_small_place_wounds_easily_but_only_once(ring):
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(attack=[(1, 3, 3), SIX], consequence=[PASS, PASS])
    for wounds in (1, 2):
        ring.do(aimed(sal, moth, "hand"))
        assert ring[moth][c.WOUNDS] == wounds
    ring.end_turn()
    assert ring.refusal(Grapple(moth, sal)) == "Needs both hands free"


@pytest.mark.rule("technique.improvise")
def test_riders_are_bought_with_a_penalty_and_add_up(ring):
    sal, moth = ring.face_off()
    attack = Punch(sal, moth).choose("drive-back", 2).choose("upset", 1).choose("damage-type", 1)
    ring.load_dice(attack=(4, 1, 1), guard=FAIL, feat=PASS)
    ring.do(attack)
    assert (ring.against("Punch"), ring[moth].at) == (12 - 2 - 1 - 1, N * 3)
    assert ring[moth].conditions == {"stun": 2, "off-balance": 1}


def test_a_sweep_is_one_roll_against_the_hexes_on_either_side(ring):
    sal, *foes = ring.begin((sheet(), 0, 0), *((sheet(), 1, at) for at in (N, NE, S)))
    for foe in foes:
        ring.react(foe, None)
    ring.load_dice(attack=[PASS, FAIL])
    ring.do(Punch(sal, foes[0]).choose("sweep", 1))
    assert [ring[foe].guard for foe in foes] == [11, 11, 12]


@pytest.mark.rule("technique.broad-swings")
def test_a_broad_swing_lands_easily_but_is_easy_to_stop(ring):
    sal, moth = ring.face_off(reaction="block")
    swing = Punch(sal, moth).choose("broad-swing", 1)
    assert (ring.total(swing), ring.total(swing, "Their Block")) == (16, 16)
    ring.refusal(swing.choose("upset", 1))
    ring.refusal(FollowUp(sal, moth).choose("broad-swing", 1))
    ring.react(moth, "parry")
    ring.load_dice(attack=PASS, reaction=(4, 4, 4))
    ring.do(swing)
    assert ring[moth].guard == 12


@pytest.mark.rule("technique.trick")
def test_tricks_on_one_stat_do_not_pile_up_and_fade_after_the_targets_turn(ring):
    sal, moth = ring.face_off()
    ring.load_dice(skill=[(3, 3, 4)] * 2, resist=[FAIL] * 2)
    for _ in range(2):
        ring.do(Trick(sal, moth, stat="style"))
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == 12 - 2
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == 12


@pytest.mark.parametrize(
    ("reaction", "dice", "recovery", "conditions"),
    [
        (None, {"attack": FAIL}, (3, 3, 4), {}),
        (None, {"attack": FAIL}, (4, 4, 4), {"off-balance": 1}),
        (None, {"attack": FAIL}, (4, 4, 5), {"prone": 1}),
        ("dodge", {"reaction": PASS}, FAIL, {"prone": 1}),
        ("parry", {"reaction": PASS}, FAIL, {}),
        (None, {}, FAIL, {}),
    ],
)
def test_a_kick_that_misses_or_is_dodged_stumbles_and_falls_by_three(
    ring, reaction, dice, recovery, conditions
):
    sal, moth = ring.face_off(reaction=reaction)
    ring.land(Kick(sal, moth), feat=recovery, **dice)
    assert ring[sal].conditions == conditions


def test_a_kick_from_the_floor_needs_no_recovery_and_one_good_leg_is_enough(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.PRONE)
    ring.give(sal, c.HURT_LEG)
    ring.land(Kick(sal, moth), attack=FAIL)
    assert len(ring.rolls()) == 1


@pytest.mark.parametrize(
    ("commands", "momentum"),
    [
        ([Walk(0, 3 * N)], 1),
        ([Walk(0, N), Face(0, 2), Walk(0, 3 * N)], 1),
        ([Dash(0, 3 * N)], 1),
        ([Walk(0, 2 * N)], 0),
        ([Walk(0, NE), Walk(0, NE + N), Walk(0, NE + 2 * N)], 0),
        ([Walk(0, NE), Walk(0, NE + 3 * N)], 1),
        ([Walk(0, 3 * N), SizeUp(0, 1)], 0),
        ([Walk(0, N), SizeUp(0, 1), Walk(0, 3 * N)], 0),
        ([Walk(0, 3 * N), EndTurn(), EndTurn()], 0),
    ],
)
def test_momentum_is_a_straight_unbroken_run_of_three(ring, commands, momentum):
    sal, moth = ring.face_off(at=4 * N)
    for command in commands:
        ring.do(command)
    ring.land(Kick(sal, moth))
    assert ring.blow()[0] == 3 + 2 + momentum


@pytest.mark.parametrize(
    ("first", "follows"), [(Wield, True), (FollowUp, True), (Kick, False), (Shove, False)]
)
def test_a_snap_kick_follows_any_blow_of_the_hands(ring, first, follows):
    sal, moth = ring.face_off(sheet(hand=["knife"]))
    ring.land(first(sal, moth), attack=[FAIL] * 2, feat=PASS)
    assert ring.allows(SnapKick(sal, moth)) == follows


@pytest.mark.parametrize(
    ("reaction", "dice", "kicks"), [("block", PASS, 1), ("block", FAIL, 0), ("parry", PASS, 0)]
)
def test_successful_blocks_earn_one_snap_kick(ring, reaction, dice, kicks):
    sal, moth = ring.face_off(reaction=reaction)
    for _ in range(2):
        ring.land(Punch(sal, moth), 2, reaction=dice)
    ring.end_turn()
    assert ring[moth][BLOCKED] == kicks
    for _ in range(kicks):
        ring.do(SnapKick(moth, sal))
    assert ring.refusal(SnapKick(moth, sal)).startswith("Must follow")


def test_a_round_house_waits_for_a_kick_and_serves_for_one(ring):
    sal, moth = ring.face_off(sheet(ap=15), reaction="parry")
    ring.do(RoundHouse(sal))
    assert (ring.against("Round House"), ring.refusal(RoundHouse(sal))) == (10, "Already spinning")
    damage = []
    for attack in (Punch, Kick, Kick):
        ring[moth].guard = 12
        ring.land(attack(sal, moth), 2, reaction=FAIL, guard=PASS)
        damage.append((ring.blow()[0], ring.against("Guard")))
    assert damage == [(2, 12), (8, 12), (4, 12)]


def test_a_follow_up_is_bolstered_and_motivated_for_its_first_strike_only(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.MOTIVATION, 2)
    ring.load_dice(attack=[(3, 2, 2)] * 2)
    ring.do(FollowUp(sal, moth, bolster=1).choose("motivation", 1))
    assert [roll.against for roll in ring.rolls("Follow Up")] == [11, 9]
    assert [one.amount for one in ring.told()] == [4, 3]


def test_motivation_adds_only_damage_to_a_full_bolster(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.MOTIVATION)
    ring.land(Punch(sal, moth, bolster=3).choose("motivation", 1))
    assert (ring.against("Punch"), ring.blow()[0]) == (15, 4)


@pytest.mark.parametrize(
    ("reaction", "dice", "strikes"),
    [(None, {}, 2), ("dodge", {"reaction": PASS}, 1), (None, {"consequence": FAIL}, 1)],
)
def test_a_follow_up_ends_when_its_target_is_gone(ring, reaction, dice, strikes):
    sal, moth = ring.face_off(reaction=reaction, guard=0)
    ring.land(FollowUp(sal, moth), 4, **dice)
    assert len(ring.rolls("Follow Up")) == strikes


def test_a_follow_up_is_two_strikes_or_three_and_goes_on_against_three(ring):
    sal, moth = ring.face_off(sheet(style=9))
    assert ring.refusal(FollowUp(sal, moth, strikes=1)) == "Strikes cannot be 1"
    ring.do(FollowUp(sal, moth, strikes=3))
    assert [roll.against for roll in ring.rolls()] == [3, 3, 3]


@pytest.mark.parametrize(
    ("hand", "weapon"), [(["knife", "cleaver"], "Cleaver"), (["brick", "knife"], None)]
)
def test_a_strike_uses_the_best_real_weapon_in_hand(ring, hand, weapon):
    sal, moth = ring.face_off(sheet(hand=hand))
    assert ring.total(Wield(sal, moth)) == 12
    assert ring.tally(Wield(sal, moth), "Sharp") == ({weapon: 1} if weapon else {})
    assert ring.refusal(Punch(sal, moth)) == "No hand is free"


@pytest.mark.parametrize(
    ("rider", "level", "penalty", "at", "conditions"),
    [
        ("drive-back", 1, 1, 2 * N, {}),
        ("drive-back", 3, 3, 4 * N, {}),
        ("upset", 1, 1, N, {"off-balance": 1}),
        ("upset", 2, 3, N, {"prone": 1}),
    ],
)
@pytest.mark.parametrize("guard", [FAIL, PASS])
def test_a_rider_works_only_on_a_clean_hit(ring, rider, level, penalty, at, conditions, guard):
    sal, moth = ring.face_off()
    ring.land(Punch(sal, moth).choose(rider, level), 2, guard=guard, feat=PASS)
    assert ring.against("Punch") == 12 - penalty
    assert (ring[moth].at, ring[moth].conditions) == (
        (at, conditions) if guard == FAIL else (N, {})
    )


BLOW = {"hit-location", "drive-back", "upset", "broad-swing"}


@pytest.mark.parametrize(
    ("attack", "theirs", "riders"),
    [
        (Punch(0, 1), [], {*BLOW, "damage-type"}),
        (Kick(0, 1), ["knife"], {*BLOW, "damage-type", "strike-the-weapon"}),
        (Wield(0, 1), ["shield"], BLOW),
        (FollowUp(0, 1), [], {*BLOW, "damage-type"} - {"broad-swing"}),
        (Shove(0, 1), ["knife"], set()),
        (ThrowItem(0, 1, item="knife"), ["knife"], set()),
    ],
)
def test_each_attack_offers_the_riders_that_fit_it(ring, attack, theirs, riders):
    ring.face_off(sheet(hand=["knife"]), sheet(hand=theirs))
    assert {one.key for one in HEXALDRY.options(ring.fight, attack) if one.rider} == riders


def test_a_rider_has_only_its_own_levels_and_takes_no_other_of_its_family(ring):
    sal, moth = ring.face_off(sheet(style=18), sheet(hand=["knife"]))
    punch = Punch(sal, moth)
    assert ring.refusal(punch.choose("drive-back", 4)) == "Drive back does not fit this attack"
    assert not ring.allows(punch.choose("hit-location", 1).choose("strike-the-weapon", 1))
    assert punch.choose("upset", 1).choose("upset", 0) == punch


def test_a_sweep_takes_both_sides_spares_friends_and_needs_a_second_enemy(ring):
    sides = {N: 1, NW: 1, NE: 0, SE: 1}
    sal, *others = ring.begin(
        (sheet(), 0, 0, 1), *((sheet(), side, at) for at, side in sides.items())
    )
    ring.land(Punch(sal, others[0]).choose("sweep", 1), 2, reaction=[FAIL] * 3, guard=[PASS] * 3)
    assert ([ring[one].guard for one in others], ring[sal].facing) == ([11, 11, 12, 12], 1)
    assert [(roll.against, roll.dice) for roll in ring.rolls("Punch")] == [(10, (2, 2, 2))] * 2
    ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 0, NE), (sheet(), 1, 2 * S))
    assert not ring.allows(Punch(0, 1).choose("sweep", 1))


@pytest.mark.parametrize(
    ("dice", "penalty", "off_balance"), [((4, 4, 5), 1, 0), ((4, 4, 3), 2, 0), ((4, 3, 3), 3, 1)]
)
def test_a_trick_is_at_least_one_and_unbalances_above_the_grit_threshold(
    ring, dice, penalty, off_balance
):
    sal, moth = ring.face_off(sheet(influence=13), sheet(reaction=11))
    ring.load_dice(skill=dice, resist=FAIL)
    ring.do(Trick(sal, moth, stat="reaction"))
    assert (ring.against("Trick"), ring.against("Reaction")) == (13, 11)
    assert (ring[moth][TRICKED[Stat.REACTION]], ring[moth][c.OFF_BALANCE]) == (penalty, off_balance)


def test_a_trick_outlasts_rolls_of_other_stats_and_is_lost_on_the_surprised(ring):
    sal, moth = ring.face_off()
    ring.load_dice(resist=FAIL)
    ring.do(Trick(sal, moth, stat="style"))
    ring.do(Punch(sal, moth))
    assert ring[moth][TRICKED[Stat.STYLE]] == 2
    sal, moth = ring.face_off(surprised=1)
    assert ring.refusal(Trick(sal, moth)) == "They are paying no attention"


@pytest.mark.parametrize(("level", "bonus"), [(0, 0), (-1, 1), (1, 0)])
def test_only_higher_ground_helps(ring, level, bonus):
    ring.terrain = {0: Terrain(elevation=1), N: Terrain(elevation=1 + level)}
    sal, moth = ring.face_off()
    ring.do(Punch(sal, moth))
    assert ring.against("Punch") == 12 + bonus


def test_a_wall_stops_a_kick_or_a_word_but_a_crate_does_not(ring):
    ring.terrain, ring.props = {N: Terrain(wall=True)}, {S: "crate"}
    sal, walled, crated = ring.begin((sheet(), 0, 0), (sheet(), 1, 2 * N), (sheet(), 1, 2 * S))
    assert ring.refusal(Kick(sal, walled)) == ring.refusal(Taunt(sal, walled)) == "Out of sight"
    ring.do(Kick(sal, crated))
    assert ring.against("Kick") == 10


def test_a_shot_spans_any_height_and_passes_a_body(ring):
    ring.terrain = {0: Terrain(elevation=3)}
    sal, _, far = ring.begin(
        (sheet(hand=["sling"]), 0, 0), (sheet(), 1, 2 * N), (sheet(), 1, 3 * N)
    )
    ring.do(Shoot(sal, far))
    assert ring.against("Shoot") == 12 + 1 - 2
