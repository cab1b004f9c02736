import pytest

from rules.board.hexes import distance
from rules.board.terrain import Terrain
from rules.engine.events import Acted
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.items.missiles import Shoot, ThrowItem
from rules.hexaldry.masks.ash import ABLAZE
from rules.hexaldry.motion import PutOut
from rules.hexaldry.reactions.prepared import Prepare, Trigger
from rules.hexaldry.reactions.ready import BolsterReaction, NoReaction, Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Cloud, Hold, Out
from rules.hexaldry.styles.boxing import HARD_STYLE
from rules.hexaldry.styles.knottying import HANDCATCH
from rules.hexaldry.styles.shatterhands import SUPERCYCLONIC
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import FollowUp, Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import CRIT, FAIL, NE, NW, PASS, N, S, sheet

WALL = Terrain(wall=True)
BEHIND = (N * 2, N + NE, N + NW)


def rolled(ring):
    return [(roll.who, roll.name) for roll in ring.rolls()]


@pytest.mark.rule("reaction.parry")
@pytest.mark.parametrize(("dice", "guard"), [((4, 3, 3), 12), ((4, 4, 3), 11)])
def test_a_parry_must_match_the_attacks_margin(ring, dice, guard):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(reaction=dice)
    ring.do(Punch(sal, moth))
    assert ring[moth].guard == guard


@pytest.mark.rule("reaction-rule.parry-takes-a-hand")
def test_parries_past_the_free_hands_grow_harder(ring):
    sal, moth = ring.face_off(sheet(ap=12), reaction="parry")
    targets = []
    for _ in range(4):
        ring.do(Punch(sal, moth))
        targets.append(ring.against("Parry"))
    assert targets == [12, 12, 10, 8]


@pytest.mark.rule("reaction-rule.damage-in-excess-of-parry-skill")
@pytest.mark.parametrize(("bonus", "parries"), [(9, 1), (10, 0)])
def test_damage_above_the_parry_sweeps_it_aside(ring, bonus, parries):
    sal, moth = ring.face_off(sheet(damage=bonus), reaction="parry")
    ring.do(Punch(sal, moth))
    assert len(ring.rolls("Parry")) == parries


@pytest.mark.rule("reaction-rule.critical-parry")
def test_a_critical_parry_counters_but_a_counter_earns_none(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(reaction=[CRIT, CRIT])
    ring.do(Punch(sal, moth))
    assert rolled(ring) == [(sal, "Punch"), (moth, "Parry"), (moth, "Punch"), (sal, "Parry")]


@pytest.mark.rule("reaction-rule.parry-for-someone-else")
def test_a_parry_can_cover_an_ally(ring):
    sal, ward, moth = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.react(ward, None)
    ring.react(moth, "parry", ally=ward)
    ring.do(Punch(sal, ward))
    assert (rolled(ring)[1], ring[ward].guard) == ((moth, "Parry"), 12)


@pytest.mark.rule("reaction.block")
def test_a_block_takes_its_margin_off_on_the_better_of_style_and_grit(ring):
    sal, moth = ring.face_off(defender=sheet(grit=14), reaction="block", guard=0)
    ring.load_dice(attack=(6, 2, 2))
    ring.do(Punch(sal, moth))
    assert (ring.against("Block"), ring[moth][c.WOUNDS]) == (14, 1)


@pytest.mark.rule("reaction-rule.block-against-heavy-force")
@pytest.mark.parametrize("reaction", ["block", "parry"])
def test_a_shove_moves_its_target_through_a_block_or_parry(ring, reaction):
    sal, moth = ring.face_off(reaction=reaction)
    ring.load_dice(reaction=PASS)
    ring.do(Shove(sal, moth))
    assert ring[moth].at == N * 2


@pytest.mark.rule("reaction-rule.critical-block")
def test_a_critical_block_tricks_the_attackers_guard(ring):
    sal, moth = ring.face_off(reaction="block")
    ring.load_dice(reaction=CRIT)
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert ring.total(Punch(moth, sal), "Their Guard") == 9
    ring.end_turn(2)
    assert ring.total(Punch(moth, sal), "Their Guard") == 12


@pytest.mark.rule("reaction.dodge", "reaction-rule.repeated-dodges")
def test_a_dodge_steps_away_and_each_one_is_harder(ring):
    sal, moth = ring.face_off(reaction="dodge")
    ring.do(Punch(sal, moth))
    assert (ring.against("Dodge"), ring[moth].at, ring[moth].guard) == (12, N * 2, 12)
    assert ring.total(Kick(sal, moth), "Their Dodge") == 11


@pytest.mark.rule("reaction-rule.crowded-dodge")
@pytest.mark.parametrize(("walls", "target"), [(1, 11), (2, 10), (3, 6)])
def test_each_blocked_hex_behind_hampers_a_dodge(ring, walls, target):
    ring.terrain = dict.fromkeys(BEHIND[:walls], WALL)
    sal, moth = ring.face_off(reaction="dodge")
    assert ring.total(Punch(sal, moth), "Their Dodge") == target


@pytest.mark.rule("reaction-rule.dodge-direction")
def test_a_dodge_goes_the_way_that_was_chosen(ring):
    sal, moth = ring.face_off()
    ring.react(moth, "dodge", direction=2)
    ring.do(Punch(sal, moth))
    assert ring[moth].at == N + NE


@pytest.mark.rule("reaction-rule.sense-a-dodge-hazard")
@pytest.mark.parametrize(("sense", "at"), [(PASS, N), (FAIL, N * 2)])
def test_sense_keeps_a_dodge_out_of_the_water(ring, sense, at):
    ring.terrain = dict.fromkeys(BEHIND, WALL) | {N * 2: Terrain(water=True)}
    sal, moth = ring.face_off(reaction="dodge")
    ring.load_dice(reaction=PASS, skill=sense)
    ring.do(Punch(sal, moth))
    assert ring[moth].at == at


@pytest.mark.rule("reaction-rule.critical-dodge")
def test_a_critical_dodge_trips_the_attacker(ring):
    sal, moth = ring.face_off(reaction="dodge")
    ring.load_dice(reaction=CRIT)
    ring.do(Punch(sal, moth))
    assert ring[sal][c.PRONE]


@pytest.mark.rule("reaction-rule.dodged-attacks-carry-on", "reach.overshoot")
@pytest.mark.parametrize(("technique", "guard"), [(Kick, 11), (Punch, 12)])
def test_a_dodged_attack_carries_on_as_far_as_its_reach(ring, technique, guard):
    sal, moth, behind = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, N * 2))
    ring.react(moth, "dodge")
    ring.react(behind, None)
    ring.load_dice(attack=[(3, 3, 4), PASS], reaction=PASS)
    ring.do(technique(sal, moth))
    assert ring[behind].guard == guard


@pytest.mark.rule("technique.dodge-step")
@pytest.mark.parametrize(("move", "target"), [(PASS, 14), ((4, 4, 5), 9)])
def test_a_dodge_step_rolls_move_first_and_can_go_forward(ring, move, target):
    sal, moth = ring.face_off()
    ring.react(moth, "dodge-step", direction=3)
    ring.load_dice(feat=move, reaction=PASS)
    ring.do(Punch(sal, moth))
    assert (ring.against("Dodge-Step"), ring[moth].at) == (target, NE)


@pytest.mark.rule("technique.phantom-dodge")
def test_a_phantom_dodge_hurts_by_a_die_capped_by_its_margin(ring):
    sal, moth = ring.face_off(reaction="phantom-dodge")
    ring[sal].guard = 0
    ring.load_dice(reaction=(3, 2, 2), spare=6)
    ring.do(Punch(sal, moth))
    assert (ring.against("Phantom Dodge"), ring[sal][c.WOUNDS]) == (11, 2)


@pytest.mark.rule("technique.leg-catch")
def test_a_leg_catch_takes_hold_of_a_kick_only(ring):
    sal, moth = ring.face_off(at=N * 2, reaction="leg-catch")
    assert ring.total(Punch(sal, moth), "Their Leg-Catch") == 12
    ring.do(Kick(sal, moth))
    assert (ring.against("Leg-Catch"), ring[sal].at, ring[moth].holds[sal].part) == (10, N, "leg")


@pytest.mark.rule("overwatch.permanently-overwatching")
def test_overwatch_strikes_each_comer_once_and_worse_each_time(ring):
    moth, sal, rat = ring.begin(
        (sheet(reaction=12), 0, 0), (sheet(), 1, N * 2), (sheet(), 1, S * 2)
    )
    ring.do(Ready(moth, kind="overwatch"))
    ring.end_turn()
    ring.do(Walk(sal, N))
    assert (rolled(ring)[:2], ring.against("Punch")) == (
        [(moth, "Initiative"), (moth, "Punch")],
        12,
    )
    ring.do(Walk(rat, S))
    assert ring.against("Punch") == 10
    ring.do(FollowUp(sal, moth))
    assert moth not in [roll.who for roll in ring.rolls() if roll.name != "Guard"]


@pytest.mark.rule("reaction.special-reactions")
def test_a_special_reaction_acts_in_the_place_of_a_defence(ring):
    sal, moth = ring.face_off(defender=sheet(reaction=12), reaction="fall-back")
    assert [tally.title for tally in ring.forecast(Punch(sal, moth)).tallies][1] == "Their Guard"
    ring.do(Punch(sal, moth))
    assert (distance(0, ring[moth].at), ring[moth].guard, ring[sal].ap) == (4, 12, 3)


def test_an_overwatch_attack_sets_off_no_other(ring):
    sal, moth = ring.face_off(
        sheet(reaction=12), sheet(reaction=12), at=N * 2, reaction="overwatch"
    )
    ring.do(Ready(sal, kind="overwatch"))
    ring.do(Walk(sal, N))
    assert [roll.who for roll in ring.rolls("Punch")] == [moth]


@pytest.mark.rule("overwatch.prepared-actions")
def test_a_prepared_attack_is_paid_now_and_meets_an_approach(ring):
    sal, moth = ring.face_off(sheet(reaction=12), at=N * 3)
    ring.do(Prepare(sal))
    assert ring[sal].ap == 3
    ring.end_turn()
    ring.load_dice(reaction=FAIL)
    ring.do(Walk(moth, N))
    assert (ring[moth].guard, ring[sal].prepared) == (11, None)


@pytest.mark.rule("overwatch.reaction-roll-for-initiative")
@pytest.mark.parametrize(("dice", "first"), [(PASS, 0), (FAIL, 1)])
def test_a_lost_initiative_puts_the_prepared_attack_second(ring, dice, first):
    sal, moth = ring.face_off()
    ring.do(Prepare(sal, trigger=Trigger.ATTACKED))
    ring.end_turn()
    ring.load_dice(feat=dice)
    ring.do(Punch(moth, sal))
    assert [roll.who for roll in ring.rolls("Punch")] == [first, 1 - first]


@pytest.mark.rule("overwatch.overwatch-an-attack")
def test_an_attack_can_wait_for_a_successful_defence(ring):
    sal, moth = ring.face_off()
    ring.do(Prepare(sal, trigger=Trigger.DEFENDED))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert rolled(ring)[:3] == [(moth, "Punch"), (sal, "Parry"), (sal, "Punch")]


def test_the_books_example_of_stepping_round_after_a_defence(ring):
    sal, moth = ring.face_off()
    ring.do(Prepare(sal, trigger=Trigger.DEFENDED, response="slip-behind-them"))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    ring.end_turn()
    assert ring.tally(Punch(sal, moth), "Their Guard")["Back"] == -4


@pytest.mark.rule("overwatch.spoilers")
def test_a_spoiler_costs_one_ap_and_lowers_the_attack(ring):
    sal, moth = ring.face_off(sheet(influence=12))
    ring.do(Prepare(sal, trigger=Trigger.ATTACKED, response="spoil-their-attack"))
    assert ring[sal].ap == 5
    ring.end_turn()
    ring.load_dice(feat=PASS, skill=PASS, resist=FAIL)
    ring.do(Punch(moth, sal))
    assert (ring.against("Punch"), ring[moth][TRICKED[Stat.STYLE]]) == (10, 0)


def test_a_prepared_action_that_nothing_sets_off_is_wasted(ring):
    sal, _ = ring.face_off(at=N * 3)
    ring.do(Prepare(sal))
    ring.end_turn(2)
    assert ring[sal].prepared is None


@pytest.mark.parametrize(
    ("hand", "hurt", "target"),
    [(["shield"], 0, 12), (["shield"], 1, 10), (["chair"], 0, 10), ([], 2, None)],
)
def test_a_parry_needs_a_hand_that_is_free_and_whole(ring, hand, hurt, target):
    sal, moth = ring.face_off(defender=sheet(hand=hand, grit=14), reaction="parry")
    ring.give(moth, c.HURT_HAND, hurt)
    ring.do(Punch(sal, moth))
    assert [roll.against for roll in ring.rolls("Parry")] == ([target] if target else [])


def test_the_count_of_parries_starts_again_each_turn(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.do(Punch(sal, moth))
    ring.do(Punch(sal, moth))
    ring.end_turn(2)
    assert ring.total(Punch(sal, moth), "Their Parry") == 12


def test_fire_cannot_be_parried(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.give(sal, ABLAZE)
    ring.do(Punch(sal, moth))
    assert not ring.rolls("Parry")


@pytest.mark.parametrize(
    ("hand", "at", "counter"),
    [([], N, "Punch"), (["knife"], N, "Strike"), (["mug"], N, "Punch"), (["chair"], N, "Strike"),
     ([], 2 * N, None), (["spear"], 2 * N, "Strike")],
)  # fmt: skip
def test_a_counter_uses_a_real_weapon_or_a_fist_and_must_reach(ring, hand, at, counter):
    sal, moth = ring.face_off(defender=sheet(hand=hand), at=at, reaction="parry")
    ring.load_dice(reaction=CRIT)
    ring.do(Kick(sal, moth))
    acts = [event.name for event in ring.events if isinstance(event, Acted) and event.who == moth]
    assert acts == ([counter] if counter else [])


@pytest.mark.parametrize(("style", "counters"), [(3, 1), (2, 0)])
def test_no_counter_is_tried_against_less_than_three(ring, style, counters):
    sal, moth = ring.face_off(defender=sheet(style=style), reaction="parry")
    ring.load_dice(attack=(2, 4, 4), reaction=CRIT)
    ring.do(Punch(sal, moth))
    assert len(ring.rolls("Punch")) == 1 + counters


def test_a_counter_turns_its_maker_to_face_the_attacker(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring[moth].facing = 1
    ring.load_dice(reaction=CRIT)
    ring.do(Punch(sal, moth))
    assert (ring[moth].facing, ring.rolls("Punch")[1].against) == (4, 12)


@pytest.mark.parametrize(
    ("style", "at", "covers", "parrier"),
    [(13, NE, True, 2), (12, NE, True, 1), (13, NE, False, 1), (13, 3 * N, True, 1)],
)
def test_an_ally_parries_only_if_it_is_beside_them_set_to_and_better(
    ring, style, at, covers, parrier
):
    sal, ward, ally = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(style=style), 1, at))
    if covers:
        ring.react(ally, "parry", ally=ward)
    ring.do(Punch(sal, ward))
    assert [roll.who for roll in ring.rolls("Parry")] == [parrier]


@pytest.mark.parametrize(
    ("style", "hand", "target"), [(13, [], 13), (10, [], 12), (10, ["shield"], 14)]
)
def test_a_block_is_two_better_with_a_shield_and_never_tires(ring, style, hand, target):
    sal, moth = ring.face_off(defender=sheet(style=style, hand=hand), reaction="block")
    for _ in range(2):
        ring.do(Punch(sal, moth))
        assert (ring.against("Block"), ring[sal].conditions) == (target, {})


@pytest.mark.parametrize(
    "reaction", ["block", "dodge", "phantom-dodge", "hard-counter", "handcatch"]
)
def test_no_reaction_harms_someone_who_throws_from_afar(ring, reaction):
    defender = sheet(HARD_STYLE, SUPERCYCLONIC, HANDCATCH)
    sal, moth = ring.face_off(sheet(hand=["mug"]), defender, at=3 * N, reaction=reaction)
    ring.load_dice(reaction=CRIT, spare=6)
    ring.do(ThrowItem(sal, moth, item="mug"))
    assert (ring[sal].guard, ring[sal].conditions, ring.rolls("Catch")) == (12, {}, [])


@pytest.mark.parametrize(
    ("trouble", "target", "at"),
    [({c.HURT_LEG: 1}, 12, 2 * N), ({c.HURT_LEG: 2}, 9, N), ({c.PRONE: 1}, 9, 2 * N)],
)
def test_a_dodge_has_no_step_on_two_hurt_legs(ring, trouble, target, at):
    sal, moth = ring.face_off(reaction="dodge")
    ring.give(moth, *trouble.keys(), *trouble.values())
    ring.land(Punch(sal, moth), attack=(4, 4, 4), reaction=PASS)
    assert (ring.against("Dodge"), ring[moth].at, ring[sal].conditions) == (target, at, {})


@pytest.mark.parametrize("reaction", ["dodge", "phantom-dodge"])
def test_the_held_can_only_dodge_plainly_and_where_they_stand(ring, reaction):
    sal, moth = ring.face_off(reaction=reaction)
    ring.land(Grapple(sal, moth), 1, reaction=FAIL)
    ring.land(Punch(sal, moth), attack=(4, 4, 4), reaction=PASS)
    assert (ring.against("Dodge"), ring[moth].at) == (9 - 1, N)


@pytest.mark.parametrize(("rise", "target"), [(1, 12), (2, 6)])
def test_a_dodge_steps_up_only_one_level(ring, rise, target):
    ring.terrain = dict.fromkeys(BEHIND, Terrain(elevation=rise))
    assert ring.total(Punch(*ring.face_off(reaction="dodge")), "Their Dodge") == target


def test_an_attacker_behind_does_not_also_hem_a_dodge_in(ring):
    sal, moth = ring.face_off(reaction="dodge")
    ring[moth].facing = 1
    assert ring.tally(Punch(sal, moth), "Their Dodge") == {
        "Reaction": 9,
        "Room to step": 3,
        "Back": -4,
    }


@pytest.mark.parametrize("danger", ["water", "drop", "fire", "trap", "step down", "hay"])
def test_a_dodge_goes_straight_back_unless_that_is_dangerous(ring, danger):
    ground = {"water": Terrain(water=True), "drop": Terrain(), "step down": Terrain(elevation=1)}
    ring.terrain = dict.fromkeys((0, N, *BEHIND), Terrain(elevation=2))
    ring.terrain[2 * N] = ground.get(danger, Terrain(elevation=2))
    ring.props = {"trap": {2 * N: "trap-found"}, "hay": {2 * N: "hay"}}.get(danger, {})
    sal, moth = ring.face_off(reaction="dodge")
    if danger == "fire":
        ring.fight.clouds[2 * N] = Cloud("fire", 2)
    ring.do(Punch(sal, moth))
    assert ring[moth].at == (2 * N if danger in ("step down", "hay") else N + NW)
    assert not ring.rolls("Sense the hazard")


def test_a_dodge_goes_into_water_unasked_if_that_way_was_chosen(ring):
    ring.terrain = {2 * N: Terrain(water=True)}
    sal, moth = ring.face_off()
    ring.react(moth, "dodge", direction=1)
    ring.do(Punch(sal, moth))
    assert (ring[moth].at, ring.rolls("Sense the hazard")) == (2 * N, [])


@pytest.mark.parametrize(("direction", "at"), [(5, NW), (3, NE), (6, N + NW)])
def test_only_a_dodge_step_goes_forward(ring, direction, at):
    for reaction in ("dodge-step", "dodge"):
        sal, moth = ring.face_off()
        ring.react(moth, reaction, direction=direction)
        ring.do(Punch(sal, moth))
        assert (ring[moth].at == at) == (reaction == "dodge-step" or at in BEHIND)


def test_a_stray_blow_is_at_minus_four_with_no_bolster_and_strikes_only_the_first_in_line(ring):
    line = [(sheet(), side, hexes * N) for side, hexes in ((1, 2), (0, 4), (1, 5))]
    sal, moth, friend, _ = ring.begin((sheet(hand=["sling"]), 0, 0), *line)
    ring.react(moth, "dodge")
    ring.react(friend, "dodge")
    ring.load_dice(attack=[(3, 3, 4), PASS], reaction=[PASS, PASS])
    ring.do(Shoot(sal, moth, bolster=1))
    assert [one.who for one in ring.told("is-in-the-path-of-the-blow")] == [friend]
    first, stray = (dict(roll.modifiers) for roll in ring.rolls("Shoot"))
    assert (first["Bolster"], stray["Stray blow"], "Bolster" in stray) == (1, -4, False)


@pytest.mark.parametrize(("dodge", "die", "damage"), [((3, 2, 2), 2, [2]), ((4, 4, 3), 6, [])])
def test_a_phantom_dodge_deals_its_die_and_nothing_at_no_margin(ring, dodge, die, damage):
    sal, moth = ring.face_off(reaction="phantom-dodge")
    ring.load_dice(attack=(4, 4, 4), reaction=dodge, spare=die)
    ring.do(Punch(sal, moth))
    assert [one.amount for one in ring.told("guards-against")] == damage


@pytest.mark.parametrize(("catch", "strength"), [((3, 3, 3), 5), ((4, 4, 4), 2), (FAIL, None)])
def test_a_caught_leg_is_held_by_two_and_the_margin_with_both_hands(ring, catch, strength):
    sal, moth = ring.face_off(reaction="leg-catch")
    ring.load_dice(feat=catch)
    ring.do(Kick(sal, moth))
    assert ring[moth].holds == ({sal: Hold(strength, 2, "leg")} if strength else {})
    assert (ring[sal].at, ring.told("slams-into")) == (0, [])


def test_a_reaction_is_offered_with_its_last_choices_while_they_make_sense(ring):
    sal, pal, foe = ring.begin((sheet(), 0, 0), (sheet(), 0, NE), (sheet(), 1, N))

    def offered():
        return [
            one.command for one in HEXALDRY.offers(ring.fight, sal) if one.command.id == "reaction"
        ]

    assert not ring.allows(Ready(sal, ally=sal)) and not ring.allows(Ready(sal, ally=foe))
    assert not ring.allows(Ready(sal, direction=1))
    assert not ring.allows(Ready(sal, kind="dodge", direction=7))
    assert ring.refusal(Ready(sal, kind="handcatch")).endswith("has no such Reaction")
    for choice in (Ready(sal, kind="dodge", direction=6), Ready(sal, ally=pal)):
        ring.do(choice)
        assert choice in offered() and Ready(sal, kind="block") in offered()
    assert {one.kind for one in offered()[:3]} == {"block", "parry", "dodge"}
    PutOut(ring[pal], Out.DEAD).apply(ring.fight)
    assert Ready(sal) in offered()


def test_a_reaction_that_is_given_up_can_be_set_again_and_comes_back_next_turn(ring):
    sal, _ = ring.face_off()
    ring.do(Ready(sal, kind="dodge"))
    ring.do(NoReaction(sal))
    assert ring.refusal(NoReaction(sal)) == "There is none to give up"
    assert ring.refusal(BolsterReaction(sal)) == "No Reaction is set"
    ring.end_turn(2)
    assert (ring[sal].ready, ring[sal].reaction.kind) == (True, "dodge")
    ring.do(NoReaction(sal))
    ring.do(Ready(sal, kind="block"))
    assert (ring[sal].ready, ring[sal].reaction.kind) == (True, "block")


@pytest.mark.parametrize(
    ("hand", "start", "to", "struck"),
    [([], 3 * N, 2 * N, 0), (["spear"], 3 * N, 2 * N, 1), (["spear"], 4 * N, 3 * N, 0),
     ([], N, NE, 0), ([], N, 2 * N, 0)],
)  # fmt: skip
def test_overwatch_answers_only_one_who_enters_its_reach(ring, hand, start, to, struck):
    sal, moth = ring.face_off(sheet(hand=hand, reaction=12), at=start)
    ring.do(Ready(sal, kind="overwatch"))
    ring.end_turn()
    ring.do(Walk(moth, to))
    assert len(ring.rolls("Initiative")) == struck


@pytest.mark.parametrize("trouble", ["surprised", "not ready", "comer hidden", "comer far below"])
def test_a_watcher_must_be_awake_ready_and_able_to_see_and_reach(ring, trouble):
    ring.terrain = {N: Terrain(elevation=2 * (trouble == "comer far below"))}
    sal, moth = ring.face_off(reaction="overwatch")
    ring.do(Walk(sal, S))
    ring[moth].ready = trouble != "not ready"
    if trouble in ("surprised", "comer hidden"):
        ring.give(*((moth, c.SURPRISED) if trouble == "surprised" else (sal, c.HIDDEN)))
    ring.do(Walk(sal, 0))
    assert not ring.rolls()


def test_a_kick_from_beyond_a_watchers_reach_sets_nothing_off(ring):
    sal, moth = ring.face_off(at=2 * N, reaction="overwatch")
    ring.do(Kick(sal, moth))
    assert not ring.rolls("Initiative")


def test_being_shoved_into_reach_sets_off_neither_a_watch_nor_a_prepared_action(ring):
    sal, pal, moth = ring.begin((sheet(), 0, 0), (sheet(), 0, 3 * N), (sheet(), 1, N))
    ring.do(Ready(pal, kind="overwatch"))
    ring.do(Prepare(pal))
    ring.land(Shove(sal, moth), 2, reaction=FAIL)
    assert (ring[moth].at, ring.rolls("Initiative")) == (2 * N, [])


def test_falling_back_works_once_a_turn_and_not_for_the_held(ring):
    sal, pal, moth = ring.begin(
        (sheet(), 0, 0), (sheet(agility=9), 0, 2 * N), (sheet(reaction=12), 1, N)
    )
    ring.react(moth, "fall-back")
    ring.do(Punch(sal, moth))
    assert ([one.what for one in ring.told()], ring[sal].ap) == (["loses-the-attack"], 3)
    ring.do(HEXALDRY.approaches(ring.fight, Punch(pal, moth))[0].route.command)
    assert not ring.rolls()
    sal, moth = ring.face_off(defender=sheet(reaction=12))
    ring.do(Grapple(sal, moth))
    ring.react(moth, "fall-back")
    ring.do(Punch(sal, moth))
    assert (ring[moth].at, len(ring.rolls("Punch"))) == (N, 1)


def test_a_dodge_step_with_no_chosen_way_goes_away_from_the_blow(ring):
    sal, moth = ring.face_off()
    ring.react(moth, "dodge-step")
    ring.load_dice(feat=PASS, reaction=PASS)
    ring.do(Punch(sal, moth))
    assert distance(ring[sal].at, ring[moth].at) == 2
