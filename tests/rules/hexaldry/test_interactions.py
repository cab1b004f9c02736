"""Rules that meet: riders with each other, and Reactions with what hinders or extends them."""

import pytest

from rules.board.terrain import Terrain
from rules.hexaldry import damage
from rules.hexaldry.blows import Hurt
from rules.hexaldry.conditions import advantages
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks.marks import NIGHT_GLIMMER
from rules.hexaldry.reactions.prepared import Prepare, Trigger
from rules.hexaldry.reactions.ready import BolsterReaction, Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.styles import boxing, brawl, legionlock, taking_arts
from rules.hexaldry.styles.glassfist import GLASSFIST
from rules.hexaldry.styles.knottying import KNOTTYING
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import RoundHouse, SnapKick
from rules.hexaldry.techniques.punch import FollowUp, Punch
from rules.hexaldry.techniques.throw import Throw
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, PASS, N, S, sheet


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
