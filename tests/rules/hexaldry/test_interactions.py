"""Rules that meet: riders with each other, and Reactions with what hinders or extends them."""

import pytest

from game.content.loader import stock_library
from rules.board.terrain import Terrain
from rules.hexaldry import damage
from rules.hexaldry.blows import Hurt
from rules.hexaldry.conditions import advantages
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes.pankriss import CLUB_SMASH, HURL, ClubSmash, Hurl
from rules.hexaldry.items.missiles import Shoot
from rules.hexaldry.masks.bases import RED_DROPLET
from rules.hexaldry.masks.compulsions import LashOut
from rules.hexaldry.masks.marks import NIGHT_GLIMMER
from rules.hexaldry.masks.snakefang import SNAKEFANG
from rules.hexaldry.reactions.prepared import Prepare, Trigger
from rules.hexaldry.reactions.ready import BolsterReaction, Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from rules.hexaldry.styles import boxing, brawl, legionlock, taking_arts
from rules.hexaldry.styles.glassfist import GLASSFIST
from rules.hexaldry.styles.knottying import KNOTTYING, PAINPOINTS
from rules.hexaldry.styles.shatterhands import SHATTERHANDS, SUPERCYCLONIC
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick, RoundHouse, SnapKick
from rules.hexaldry.techniques.punch import FollowUp, Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import Throw
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import CRIT, FAIL, NE, NW, PASS, N, S, sheet


@pytest.mark.parametrize(
    ("trait", "rider"),
    [
        (GLASSFIST, "hairline-fracture"),
        (SHATTERHANDS, "serpents-precept"),
        (legionlock.FIELD_OF_ASH, "a-field-of-ash"),
    ],
)
def test_two_changes_of_damage_type_cannot_both_be_paid_for(ring, trait, rider):
    sal, moth = ring.face_off(sheet(trait))
    both = Punch(sal, moth).choose(rider, 1).choose("damage-type", 1)
    assert "cannot be taken with" in ring.refusal(both)


def test_impolite_upscales_the_type_that_was_improvised(ring):
    sal, moth = ring.face_off(sheet(legionlock.LEGIONLOCK))
    attack = Punch(sal, moth).choose("impolite", 1).choose("damage-type", 1)
    assert attack.strike(ring.fight).blow.kind is damage.BLUNT


def test_a_sweep_keeps_its_penalty_once_the_first_target_is_driven_off(ring):
    sal, *foes = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    for foe in foes:
        ring.react(foe, None)
    ring.load_dice(attack=PASS, guard=FAIL)
    ring.do(Punch(sal, foes[0]).choose("sweep", 1).choose("drive-back", 1))
    assert [dict(roll.modifiers)["Sweep"] for roll in ring.rolls("Punch")] == [-2, -2]


def test_a_crit_rating_bought_by_winding_up_covers_one_roll(ring):
    sal, moth = ring.face_off(sheet(boxing.BOXING, boxing.HARDEST_STYLE))
    flurry = FollowUp(sal, moth).choose("wind-up", 4)
    assert [flurry.strike(ring.fight, index).attack.crit for index in (0, 1)] == [4, 0]


def test_pack_tactics_does_not_discount_a_cheap_attack_with_a_dear_rider(ring):
    soldier = sheet(legionlock.LEGIONLOCK, legionlock.FIELD_OF_ASH)
    sal, _, foe = ring.begin((soldier, 0, 0), (sheet(), 0, N * 2), (sheet(), 1, N))
    assert SnapKick(sal, foe).choose("a-field-of-ash", 1).cost(ring.fight).ap == 3


def test_a_strong_hold_leaves_room_for_motivation(ring):
    sal, moth = ring.face_off(sheet(KNOTTYING))
    ring.load_dice(guard=FAIL)
    ring.do(Grapple(sal, moth))
    ring.give(sal, c.MOTIVATION)
    assert ring.total(Throw(sal, moth).choose("motivation", 1)) == 12 + 3 + 1


@pytest.mark.parametrize(
    ("chosen", "trouble", "plain"),
    [
        ("leg-catch", c.HURT_HAND, "Parry"),
        ("dodge-step", c.PRONE, "Dodge"),
        ("interpose", c.WEARY, "Block"),
    ],
)
def test_a_reaction_that_cannot_be_made_counts_as_its_plain_form(ring, chosen, trouble, plain):
    sal, moth = ring.face_off(reaction=chosen)
    ring.give(moth, trouble)
    assert HEXALDRY.snapshot(ring.fight).tokens[moth].reaction == plain
    ring.do(Punch(sal, moth))
    assert len(ring.rolls(plain)) == 1


def test_a_shadow_is_not_born_to_block(ring):
    sal, _ = ring.face_off(sheet(boxing.BOXING, boxing.BORN_TO_BLOCK, NIGHT_GLIMMER))
    ring.do(boxing.Determination(sal))
    assert not ring[sal].ready


def test_a_parry_for_an_ally_sets_off_what_the_parrier_has_and_not_the_ward(ring):
    dancer = sheet(brawl.KNUCKLEBALLET)
    moth, ward, sal = ring.begin((sheet(), 0, NE), (dancer, 0, N), (sheet(), 1, 0))
    ring.do(Ready(moth, kind="parry", ally=ward))
    for one in (moth, ward):
        ring.do(Prepare(one, trigger=Trigger.DEFENDED))
    ring.react(ward, None)
    ring.give(ward, c.AGGRESSION, 2)
    ring.end_turn()
    ring.do(Punch(sal, ward))
    assert [roll.who for roll in ring.rolls("Punch")] == [sal, moth]
    assert ring[ward][c.AGGRESSION] == 2


def test_a_bolster_helps_an_overwatch_and_only_real_attacks_make_it_harder(ring):
    moth, sal, rat = ring.begin((sheet(), 0, 0), (sheet(), 1, N * 2), (sheet(), 1, S * 2))
    ring.do(Ready(moth, kind="overwatch"))
    ring.do(BolsterReaction(moth))
    ring.end_turn()
    ring.load_dice(feat=[FAIL, PASS])
    ring.do(Walk(sal, N))
    assert ring.against("Initiative") == 10
    ring.do(Walk(rat, S))
    assert (ring.against("Initiative"), ring.against("Punch")) == (9, 12)


def test_an_overwatching_spear_spans_only_one_level(ring):
    ring.terrain = {0: Terrain(elevation=2)}
    sal, moth = ring.face_off(sheet(hand=["spear"]), at=N * 3)
    ring.do(Ready(sal, kind="overwatch"))
    ring.end_turn()
    ring.do(Walk(moth, N * 2))
    assert not ring.rolls()


@pytest.mark.parametrize(("reaction", "warned"), [("overwatch", True), ("parry", False)])
def test_a_forecast_warns_of_a_target_who_may_act_first(ring, reaction, warned):
    sal, moth = ring.face_off(reaction=reaction)
    assert ring.forecast(Punch(sal, moth)).subtitle.endswith("may act first") == warned


def test_an_ill_omen_spoils_one_roll_of_a_defence(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.give(moth, advantages.ILL_OMENED)
    strike = Punch(sal, moth).strike(ring.fight)
    assert (strike.defence.check.tries, strike.blow.guard.tries) == (-2, 1)


def test_an_ill_omen_takes_one_try_from_foresight(ring):
    sal, moth = ring.face_off()
    ring.give(sal, advantages.ILL_OMENED)
    ring.give(sal, advantages.FORESEEING)
    assert Punch(sal, moth).check(ring.fight).tries == 2


def test_what_could_come_to_nothing_is_refused(ring):
    sal, _ = ring.face_off(sheet(taking_arts.MUG_THE_FUTURE))
    ring.give(sal, c.HURT_LEG, 2)
    ring.give(sal, c.MOTIVATION)
    assert ring.refusal(RoundHouse(sal)) == "Both legs are hurt"
    assert ring.refusal(advantages.SpendMotivation(sal, on_terror=True)) == "No Terror to ease"
    ring.give(sal, advantages.SPENT)
    assert ring.refusal(taking_arts.MugTheFuture(sal)) == "Their turn is over"


def test_what_is_in_a_pocket_never_stops_a_punch(ring):
    sal, moth = ring.face_off(sheet(pocket=["mug"]))
    ring.give(sal, c.HURT_HAND, 2)
    assert HEXALDRY.why_not(ring.fight, Punch(sal, moth)) is None


def test_a_roll_against_stun_names_old_wounds_apart(ring):
    _, moth = ring.face_off(guard=0)
    ring.give(moth, c.WOUNDS, 2)
    Hurt(ring[moth], 2, damage.STUN).apply(ring.fight)
    ring.events = ring.fight.log
    assert dict(ring.rolls("Health")[0].modifiers) == {"Health": 12, "Wounds": -2, "Stun": -1}


def test_in_a_crowd_only_those_beside_a_fighter_count_as_beside_it(ring):
    rat = stock_library().enemies["slicerat"]
    pack = [(rat, 0, at) for at in (0, NE, S, 2 * S, 3 * S, 4 * S, 3 * N, 4 * N)]
    me, *_, prey = ring.begin(*pack, (sheet(), 1, N))
    ring.do(Wield(me, prey))
    assert ring.against("Strike") == 10 + 1


def test_an_impulse_is_dropped_when_its_wearer_is_felled(ring):
    wearer = sheet(RED_DROPLET)
    sal, _, moth = ring.begin((wearer, 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring[sal].guard = 0
    ring.load_dice(will=FAIL)
    ring.end_turn()
    ring.load_dice(attack=[PASS, (6, 2, 2)], reaction=[CRIT, FAIL], consequence=FAIL)
    ring.do(LashOut(sal, moth))
    assert (ring[sal].out, ring.fight.urges, ring.fight.side) == (Out.KNOCKED_OUT, (), 1)


def test_a_compromised_mask_has_no_compulsion_to_begin_with(ring):
    sal, _ = ring.face_off(sheet(RED_DROPLET))
    ring.give(sal, c.BREAKS, 7)
    ring.load_dice(will=CRIT)
    ring.end_turn()
    assert (HEXALDRY.compelled(ring.fight), ring.allows(Walk(sal, S))) == ("Compromised", True)


def test_a_kicker_who_is_felled_by_a_riposte_rolls_no_recovery(ring):
    sal, moth = ring.face_off(sheet(health=11), reaction="phantom-dodge")
    ring[sal].guard = 0
    ring.load_dice(reaction=PASS, consequence=FAIL)
    ring.do(Kick(sal, moth))
    assert (ring[sal].out, ring.rolls()[-1].name) == (Out.KNOCKED_OUT, "Health")


def test_a_walker_who_is_felled_by_a_watcher_goes_no_further_and_does_not_turn(ring):
    sal, _ = ring.face_off(defender=sheet(reaction=12), at=N + NE, reaction="overwatch")
    ring[sal].guard, ring[sal].facing = 0, 4
    ring.load_dice(attack=(6, 2, 2), reaction=FAIL, consequence=FAIL)
    ring.do(Walk(sal, 3 * N))
    assert (ring[sal].out, ring[sal].at, ring[sal].facing) == (Out.KNOCKED_OUT, N, 4)


def test_a_watcher_with_no_hand_free_strikes_nobody(ring):
    sal, _ = ring.face_off(
        defender=sheet(reaction=12, hand=["shield", "rope"]), at=2 * N, reaction="overwatch"
    )
    ring.do(Walk(sal, N))
    assert [roll.name for roll in ring.rolls()] == ["Initiative"]


def test_a_leg_that_cannot_be_hauled_in_is_not_held(ring):
    ring.props = {N: "crate"}
    sal, moth = ring.face_off(at=2 * N, reaction="leg-catch")
    ring.do(Kick(sal, moth))
    assert (len(ring.rolls("Catch")), ring[sal].at, ring[moth].holds) == (1, 0, {})


def test_a_follow_up_drops_a_strike_that_has_become_hopeless(ring):
    sal, moth = ring.face_off(sheet(style=8))
    ring.do(FollowUp(sal, moth, strikes=3, bolster=1))
    assert len(ring.rolls("Follow Up")) == 1


def test_a_hard_counter_that_is_too_weak_deals_nothing(ring):
    sal, moth = ring.face_off(defender=sheet(SUPERCYCLONIC), reaction="hard-counter")
    ring.land(Punch(sal, moth), attack=(6, 3, 3), reaction=(4, 4, 3), spare=5)
    assert [one.what for one in ring.told()] == ["parries"]


@pytest.mark.parametrize(
    ("trait", "attack"), [(PAINPOINTS, Shove), (HURL, Hurl), (CLUB_SMASH, ClubSmash)]
)
def test_a_miss_neither_moves_nor_stuns(ring, trait, attack):
    sal, moth = ring.face_off(sheet(trait, hand=["cudgel"]))
    ring.land(attack(sal, moth), attack=FAIL)
    assert (ring[moth].at, ring[moth].conditions) == (N, {})


def test_a_shot_that_is_dodged_by_a_target_with_no_room_carries_on_to_a_wall_and_no_further(ring):
    ring.terrain = dict.fromkeys((3 * N, 2 * N + NE, 2 * N + NW), Terrain(wall=True))
    sal, moth, _ = ring.begin(
        (sheet(hand=["sling"]), 0, 0), (sheet(), 1, 2 * N), (sheet(), 1, 4 * N)
    )
    ring.react(moth, "dodge")
    ring.land(Shoot(sal, moth), attack=(4, 4, 4), reaction=PASS)
    assert ([one.what for one in ring.told()], ring[moth].at) == (["dodges"], 2 * N)


def test_snakefang_is_quiet_with_no_enemy_near(ring):
    ring.begin((sheet(SNAKEFANG), 0, S), (sheet(), 1, 8 * N))
    assert not ring.rolls()
