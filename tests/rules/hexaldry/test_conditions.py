import pytest

from rules.board.hexes import distance
from rules.engine.events import Acted
from rules.hexaldry.abilities.statuses import POISONED
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import advantages
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Out
from rules.hexaldry.techniques import recovery as r
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import Face, SpringUp, StandUp, Walk
from tests.support.ring import CRIT, FAIL, NE, PASS, N, S, sheet


def numbers(ring, sal, moth):
    """Sal's attack roll, and its Parry and Guard when struck."""
    return (
        ring.total(Punch(sal, moth)),
        ring.total(Punch(moth, sal), "Their Parry"),
        ring.total(Punch(moth, sal), "Their Guard"),
    )


@pytest.mark.rule("condition.stagger")
def test_stagger_hinders_the_body_and_takes_agility(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.STAGGER, 2)
    ring.end_turn(2)
    assert (numbers(ring, sal, moth), ring[sal].agility) == ((10, 10, 12), 1)


@pytest.mark.rule("condition.wounds")
def test_wounds_hinder_guard_too(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.WOUNDS, 2)
    assert numbers(ring, sal, moth) == (10, 10, 10)


@pytest.mark.rule("condition.prone", "rule.crawl")
def test_prone_is_three_off_everything_but_crawling_is_no_slower(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.PRONE)
    assert numbers(ring, sal, moth) == (9, 9, 9)
    ring.do(Walk(sal, S * 3))
    assert (ring[sal].at, ring[sal].ap, ring[sal][c.PRONE]) == (S * 3, 6, 1)


@pytest.mark.rule("rule.stand-up")
def test_standing_costs_three_or_a_roll(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.PRONE)
    ring.do(SpringUp(sal))
    assert (ring.against("Spring up"), ring[sal][c.PRONE], ring[sal][c.OFF_BALANCE]) == (7, 1, 1)
    ring.do(StandUp(sal))
    assert (ring[sal][c.PRONE], ring[sal].ap, ring[sal].agility) == (0, 5, 0)


@pytest.mark.rule("condition.bleed", "turn.world-phase", "recovery.staunching")
def test_bleed_wounds_as_the_turn_ends_less_what_is_staunched(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.BLEED, 2)
    ring.load_dice(consequence=[PASS, PASS])
    ring.do(r.Staunch(sal))
    ring.end_turn(2)
    assert ring[sal][c.WOUNDS] == 1
    ring.end_turn()
    assert ring[sal][c.WOUNDS] == 3


@pytest.mark.rule("recovery.bandage")
def test_a_bandage_stops_bleeding_where_will_cannot(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.BLEED, 2)
    ring.refusal(r.PowerThrough(sal, condition="bleed"))
    ring.do(r.Bandage(sal))
    assert (ring[sal][c.BLEED], ring[sal].ap) == (0, 3)


@pytest.mark.rule("recovery.power-through", "condition.weary")
def test_power_through_turns_wounds_to_bruises_and_repeats_tire(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.WOUNDS, 5)
    ring.do(r.PowerThrough(sal, condition="wounds"))
    assert ring[sal].conditions == {"wounds": 3, "bruises": 2}
    ring.do(r.PowerThrough(sal, condition="wounds"))
    assert ring.total(r.PowerThrough(sal, condition="wounds")) == 11


@pytest.mark.rule("condition.drained")
def test_drained_lowers_focus_and_power_through(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.DRAINED, 2)
    ring.give(sal, c.STAGGER)
    ring.end_turn(2)
    assert (ring[sal].focus, ring.total(r.PowerThrough(sal, condition="stagger"))) == (10, 10)


def knock_out(ring, attacker, target):
    ring[target].guard = 0
    ring.react(target, None)
    ring.load_dice(attack=(6, 2, 2), consequence=(4, 4, 4))
    ring.do(Punch(attacker, target))


@pytest.mark.rule("recovery.tap-in")
def test_tap_in_raises_an_ally_who_can_act_at_once(ring):
    foe, sal, moth = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(influence=13), 1, NE))
    knock_out(ring, foe, sal)
    ring.end_turn()
    ring.do(r.TapIn(moth, sal))
    risen = ring[sal]
    assert (risen.out, risen.guard, risen.ap, risen[c.PRONE], risen[c.WEARY]) == (None, 3, 3, 1, 1)
    ring.end_turn()
    ring.load_dice(consequence=FAIL)
    knock_out(ring, foe, sal)
    ring.end_turn()
    assert ring.total(r.TapIn(moth, sal)) == 13 - 3


@pytest.mark.rule("recovery.phase-ii")
@pytest.mark.parametrize(("dice", "wounds"), [((3, 3, 3), 1), (FAIL, 3)])
def test_phase_two_rises_once_on_focus_spent(ring, dice, wounds):
    sal, moth = ring.face_off()
    knock_out(ring, sal, moth)
    ring.end_turn()
    ring.load_dice(will=dice)
    ring.do(r.PhaseTwo(moth, focus=5))
    assert (ring.against("Phase II"), ring[moth].out, ring[moth].focus) == (11, None, 7)
    assert ring[moth][c.WOUNDS] == wounds
    ring.end_turn()
    knock_out(ring, sal, moth)
    assert ring.fight.result.winner == 0


def test_a_side_that_stays_down_loses(ring):
    sal, moth = ring.face_off()
    knock_out(ring, sal, moth)
    ring.end_turn(2)
    assert (ring[moth].out, ring.fight.result.winner) == (Out.KNOCKED_OUT, 0)


@pytest.mark.rule("condition.aggression")
def test_aggression_costs_both_sides_guard_and_sets_the_least_damage(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.AGGRESSION, 4)
    assert numbers(ring, sal, moth) == (12, 12, 8)
    ring.do(Punch(sal, moth))
    assert ring[moth].guard == 12 - 1 - 4
    ring[moth].guard = 0
    ring.load_dice(attack=(1, 4, 4))
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == 2


@pytest.mark.rule("technique.finishing-move-aggression")
def test_a_finishing_blow_is_paid_in_aggression_and_ends_the_turn(ring):
    sal, moth = ring.face_off(defender=sheet(guard=15))
    ring.give(sal, c.AGGRESSION, 4)
    ring.load_dice(attack=(5, 2, 2), guard=FAIL, consequence=PASS)
    ring.do(advantages.FinishingBlow(sal, moth))
    assert (ring[moth].guard, ring[sal][c.AGGRESSION]) == (15 - (5 + 1) - 4, 0)
    assert ring.refusal(r.SpendFocus(sal)) == "Their turn is over"


@pytest.mark.rule("condition.cunning")
def test_cunning_moves_damage_to_guard_and_helps_skills(ring):
    sal, moth = ring.face_off(guard=0)
    ring[sal].guard = 5
    ring.give(sal, c.CUNNING, 2)
    ring.load_dice(attack=(6, 2, 2))
    ring.do(Punch(sal, moth))
    assert (ring[moth][c.WOUNDS], ring[sal].guard) == (2, 7)
    assert gather(ring.fight, ring[sal], Stat.SENSE).target == 12


@pytest.mark.rule("technique.finishing-move-cunning")
def test_three_cunning_stand_a_fighter_up_with_guard_and_foresight(ring):
    sal, _ = ring.face_off()
    ring[sal].guard = 1
    for condition, stacks in ((c.CUNNING, 3), (c.PRONE, 1), (c.OFF_BALANCE, 1)):
        ring.give(sal, condition, stacks)
    ring.do(advantages.CunningRecovery(sal))
    assert (ring[sal].guard, ring[sal].conditions) == (6 + 3, {"foresight": 1})


@pytest.mark.rule("condition.foresight")
def test_foresight_keeps_your_best_roll_or_their_worst(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.FORESIGHT, 2)
    ring.do(advantages.Foretell(sal, moth))
    ring.do(advantages.Foresee(sal))
    ring.load_dice(attack=[FAIL, (4, 2, 2), FAIL], guard=[PASS, FAIL])
    ring.do(Punch(sal, moth))
    assert [roll.dice for roll in ring.rolls()[:2]] == [(4, 2, 2), FAIL]
    assert not ring[sal].conditions


@pytest.mark.rule("condition.frenzy")
def test_frenzy_adds_a_die_drops_guard_and_lashes_out(ring):
    sal, moth = ring.face_off(guard=0)
    ring.give(sal, c.FRENZY)
    ring.give(sal, c.STAGGER)
    ring.load_dice(attack=(2, 2, 2), spare=4, consequence=PASS)
    ring.end_turn()
    assert ring[moth][c.WOUNDS] == 3
    assert HEXALDRY.snapshot(ring.fight).tokens[sal].guard is None
    ring.end_turn()
    assert not ring[sal][c.STAGGER]


@pytest.mark.rule("condition.motivation")
def test_motivation_is_agility_a_bolster_and_a_foes_full_toolset(ring):
    sal, moth = ring.face_off(sheet(rank_and_file=True))
    ring.refusal(Grapple(sal, moth))
    ring.give(sal, c.MOTIVATION, 2)
    assert HEXALDRY.why_not(ring.fight, Grapple(sal, moth)) is None
    ring.do(advantages.SpendMotivation(sal))
    assert ring[sal].agility == 4
    ring.load_dice(guard=FAIL)
    ring.do(Punch(sal, moth).choose("motivation", 1))
    assert (ring.against("Punch"), ring[moth].guard, ring[sal][c.MOTIVATION]) == (13, 10, 0)


@pytest.mark.rule("condition.glory")
def test_glory_widens_criticals_and_helps_recovery(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.GLORY, 2)
    ring.give(sal, c.STAGGER)
    assert ring.total(r.PowerThrough(sal, condition="stagger")) == 14
    ring.load_dice(attack=(2, 2, 2))
    ring.do(Punch(sal, moth))
    assert ring.rolls("Punch")[0].critical


@pytest.mark.rule("condition.disorient")
def test_a_disoriented_miss_may_strike_a_friend(ring):
    sal, friend, moth = ring.begin((sheet(), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.react(friend, None)
    ring.give(sal, c.DISORIENTED, 2)
    ring.load_dice(attack=FAIL, will=FAIL, guard=PASS)
    ring.do(Punch(sal, moth))
    assert (ring.against("Punch"), ring[friend].guard, ring[moth].guard) == (10, 11, 12)


@pytest.mark.rule("condition.compromised")
def test_breaks_beyond_what_is_left_of_psyche_are_spent_at_random(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.BREAKS, 7)
    ring.end_turn()
    assert (HEXALDRY.compelled(ring.fight), ring[sal].ap) == ("Compromised", 2)


@pytest.mark.rule("recovery.phase-ii")
@pytest.mark.parametrize(("dice", "guard"), [(PASS, 7), (FAIL, 0)])
def test_a_failed_phase_two_rises_with_no_guard(ring, dice, guard):
    sal, moth = ring.face_off()
    knock_out(ring, sal, moth)
    ring[moth].guard = 7
    ring.end_turn()
    ring.load_dice(will=dice)
    ring.do(r.PhaseTwo(moth, focus=5))
    assert (ring[moth].guard, ring[moth].ap, ring[moth][c.WEARY]) == (guard, 3, 1)


@pytest.mark.parametrize(("stacks", "damage"), [(2, None), (3, 4), (5, 7)])
def test_a_finishing_blow_needs_three_aggression_and_adds_the_rest(ring, stacks, damage):
    sal, moth = ring.face_off()
    ring.give(sal, c.AGGRESSION, stacks)
    assert ring.allows(advantages.FinishingBlow(sal, moth)) == bool(damage)
    if damage:
        ring.land(advantages.FinishingBlow(sal, moth), 4 + (stacks == 5))
        assert (ring.blow()[0], ring[sal].ap, ring[sal].agility) == (damage, 0, 0)
        assert ring.allows(Face(sal, 2)) and ring.allows(Ready(sal, kind="block"))


def test_the_crowds_aggression_cannot_pay_for_a_finishing_blow(ring):
    sal, moth = ring.face_off(crowd=True)
    ring.end_turn(6)
    assert (ring[sal][c.AGGRESSION], ring.allows(advantages.FinishingBlow(sal, moth))) == (3, False)


@pytest.mark.parametrize(
    ("attack", "dice", "gained"),
    [(Punch, {"guard": PASS}, 2), (Punch, {"attack": FAIL}, 0), (Shove, {}, 0)],
)
def test_cunning_feeds_only_on_a_blow_that_lands(ring, attack, dice, gained):
    sal, moth = ring.face_off()
    ring[sal].guard = 5
    ring.give(sal, c.CUNNING, 2)
    ring.land(attack(sal, moth), 5, **dice)
    assert ring[sal].guard == 5 + gained


@pytest.mark.parametrize(
    ("guard", "cunning", "after"), [(1, 5, 11), (8, 3, 11), (11, 3, 12), (1, 2, None)]
)
def test_cunning_recovery_gives_the_better_of_its_two_sums_for_three_stacks(
    ring, guard, cunning, after
):
    sal, _ = ring.face_off()
    ring[sal].guard = guard
    ring.give(sal, c.CUNNING, cunning)
    assert ring.allows(advantages.CunningRecovery(sal)) == bool(after)
    if after:
        ring.do(advantages.CunningRecovery(sal))
        assert (ring[sal].guard, ring[sal][c.CUNNING]) == (after, cunning - 3)


def test_foresight_is_spent_a_stack_at_a_time_and_not_twice_on_one_roll(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.FORESIGHT, 3)
    ring.do(advantages.Foresee(sal))
    assert ring.refusal(advantages.Foresee(sal)) == "Already foreseeing"
    ring.do(advantages.Foretell(sal, moth))
    assert ring.refusal(advantages.Foretell(sal, moth)) == "Already ill-omened"
    ring.load_dice(attack=[FAIL, FAIL, (4, 2, 2), CRIT], guard=[PASS, (3, 3, 3), FAIL])
    ring.do(Punch(sal, moth))
    assert [roll.dice for roll in ring.rolls()] == [(4, 2, 2), (3, 3, 3)]
    assert (ring[sal].conditions, ring[moth].conditions) == ({"foresight": 1}, {})


def test_motivation_eases_terror_one_for_one(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.MOTIVATION, 3)

    def uses():
        offers = HEXALDRY.offers(ring.fight, sal)
        return [one.command for one in offers if one.command.id == "spend-motivation"]

    assert uses() == [advantages.SpendMotivation(sal)]
    ring.give(sal, c.TERROR, 2)
    ring.do(uses()[1])
    assert (ring[sal].conditions, ring[sal].agility) == ({"motivation": 2, "terror": 1}, 3)


@pytest.mark.parametrize(("aggression", "frenzy"), [(2, 0), (3, 1)])
def test_panic_spends_the_turn_running_unless_three_aggression_make_it_frenzy(
    ring, aggression, frenzy
):
    _, moth = ring.face_off(defender=sheet(ap=2))
    ring.give(moth, c.PANIC)
    ring.give(moth, c.AGGRESSION, aggression)
    ring.end_turn()
    assert (ring[moth][c.FRENZY], ring[moth][c.PANIC]) == (frenzy, 0)
    assert (distance(0, ring[moth].at), ring[moth].agility) == ((1, 3) if frenzy else (6, 0))


def test_the_held_panic_where_they_stand(ring):
    sal, moth = ring.face_off()
    ring.do(Grapple(sal, moth))
    ring.give(moth, c.PANIC)
    ring.end_turn()
    assert (ring[moth].at, ring[moth].ap) == (N, 0)


@pytest.mark.parametrize(
    ("foe_at", "friend_at", "struck"), [(N, S, [2]), (2 * N, S, [1]), (2 * N, 2 * S, [])]
)
def test_a_frenzy_strikes_an_enemy_beside_it_or_else_a_friend(ring, foe_at, friend_at, struck):
    sal, *_ = ring.begin(
        (sheet(hand=["spear"]), 0, 0), (sheet(), 0, friend_at), (sheet(), 1, foe_at)
    )
    ring.give(sal, c.FRENZY)
    ring.give(sal, c.PAIN, 3)
    ring.end_turn()
    assert [event.target for event in ring.events if isinstance(event, Acted)] == struck
    ring.end_turn()
    assert not ring[sal][c.PAIN]


def test_a_frenzy_adds_nothing_to_a_shove(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.FRENZY)
    ring.land(Shove(sal, moth), 2)
    assert ring.blow() == (2, "Force")


@pytest.mark.parametrize(
    ("attack", "will", "facing"),
    [
        (FAIL, (3, 3, 4), 1),
        (FAIL, (3, 4, 4), 2),
        (FAIL, (4, 4, 4), 3),
        (FAIL, FAIL, 4),
        (PASS, FAIL, 1),
    ],
)
def test_a_disoriented_miss_with_nobody_by_spins_round_by_the_margin(ring, attack, will, facing):
    sal, moth, _ = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, 2 * S))
    ring.give(sal, c.DISORIENTED, 2)
    ring.load_dice(attack=attack, will=will)
    ring.do(Punch(sal, moth))
    assert ring[sal].facing == facing


@pytest.mark.parametrize(("psyche", "breaks", "ap"), [(12, 6, None), (11, 6, 1), (12, 11, 6)])
def test_the_compromised_spend_no_more_than_a_turns_ap_and_may_hit_friends(
    ring, psyche, breaks, ap
):
    sal, pal, _ = ring.begin((sheet(psyche=psyche), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.give(sal, c.BREAKS, breaks)
    ring.end_turn()
    assert [urge.ap for urge in ring.fight.urges] == [ap] * bool(ap)
    assert (len(ring.told("is-compromised")), ring.allows(Punch(sal, pal))) == (bool(ap), ap == 6)
    if ap:
        assert (ring[sal].agility, HEXALDRY.actors(ring.fight)) == (0, [sal])
        assert ring.refusal(Face(pal, 1)) == "An impulse is in charge"


@pytest.mark.parametrize(("health", "wounds"), [((4, 4, 4), 0), ((4, 4, 5), 1)])
def test_poison_is_a_health_roll_each_turn_and_fades_either_way(ring, health, wounds):
    sal, _ = ring.face_off()
    ring.give(sal, POISONED, 2)
    ring.load_dice(will=health)
    ring.end_turn()
    assert (ring[sal][c.WOUNDS], ring[sal][POISONED]) == (wounds, 1)
