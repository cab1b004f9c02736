import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.items.missiles import Shoot
from rules.hexaldry.masks import marvelous as m
from rules.hexaldry.masks.marvelous import MOTHDIVER
from rules.hexaldry.masks.self_control import control_check
from rules.hexaldry.masks.wrack import WRACK_BOON
from rules.hexaldry.motion import PutOut
from rules.hexaldry.offers import menu
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.influence import Intimidate, Motivate, Taunt
from rules.hexaldry.state import Out
from rules.hexaldry.styles.brawl import BRAWL
from rules.hexaldry.styles.glassfist import EDGE, GLASSFIST
from rules.hexaldry.styles.knottying import KNOTTYING
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.recovery import PowerThrough
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, PASS, SE, N, S, sheet


def control(ring, id):
    return control_check(ring.fight, ring[id]).target


@pytest.mark.rule("marvelous-mask.mothdiver-mask", "trait.mothdiver", "trait.stick-the-landing")
@pytest.mark.parametrize(("dice", "focus"), [(PASS, 4), (FAIL, 3)])
def test_a_dive_is_surer_and_harder_and_landing_it_restores_focus(ring, dice, focus):
    ring.terrain[0] = Terrain(elevation=1)
    sal, moth = ring.face_off(sheet(m.MOTHDIVER_MASK))
    ring[sal].focus = 3
    assert ring.tally(Punch(sal, moth))["Mothdiver"] == 1
    assert (MOTHDIVER, 1) in Punch(sal, moth).strike(ring.fight).damage
    ring.load_dice(attack=dice)
    ring.do(Punch(sal, moth))
    assert ring[sal].focus == focus


def test_on_the_flat_only_a_running_kick_is_a_dive(ring):
    sal, moth = ring.face_off(sheet(m.MOTHDIVER_MASK), at=4 * N)
    ring.do(Walk(sal, 3 * N))
    assert "Mothdiver" in ring.tally(Kick(sal, moth))
    assert "Mothdiver" not in ring.tally(Punch(sal, moth))


@pytest.mark.rule("trait.show-my-moves")
def test_a_plain_punch_bores_the_mothdiver_and_the_forecast_says_so(ring):
    sal, moth = ring.face_off(sheet(m.MOTHDIVER_MASK))
    ring.do(Kick(sal, moth))
    assert control(ring, sal) == 12
    assert "you are Bored" in map(str, ring.forecast(Punch(sal, moth)).outcomes)
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert ring.against("Self Control") == 10


@pytest.mark.rule("marvelous-mask.mask-of-the-red-river", "trait.redmark")
@pytest.mark.parametrize(("guard", "terror"), [(FAIL, 1), (PASS, 0)])
def test_redmark_terrifies_with_a_blow_that_gets_through(ring, guard, terror):
    sal, moth = ring.face_off(sheet(m.RED_RIVER))
    ring.load_dice(guard=guard)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.TERROR] == terror


@pytest.mark.rule("trait.redmark")
@pytest.mark.parametrize(
    ("talk", "to", "result", "effect"),
    [(Motivate, 1, c.MOTIVATION, 2), (Intimidate, 2, c.BREAKS, 1), (Taunt, 2, c.AGGRESSION, 1)],
)
def test_redmark_lends_weight_to_threats_and_rousing_words(ring, talk, to, result, effect):
    sal, *_ = ring.begin((sheet(m.RED_RIVER), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.load_dice(resist=FAIL)
    ring.do(talk(sal, to))
    assert ring[to][result] == effect


@pytest.mark.rule("trait.grim-harvest")
@pytest.mark.parametrize(("how", "focus"), [(Out.BROKEN, 4), (Out.KNOCKED_OUT, 3)])
def test_grim_harvest_feeds_on_a_broken_enemy(ring, how, focus):
    sal, moth = ring.face_off(sheet(m.RED_RIVER))
    ring[sal].focus = 3
    PutOut(ring[moth], how).apply(ring.fight)
    assert ring[sal].focus == focus


@pytest.mark.rule("trait.oceandrinker")
@pytest.mark.parametrize(("at", "target"), [(3 * N, 10), (4 * N, 12)])
def test_blood_nearby_provokes_the_red_river(ring, at, target):
    sal, moth = ring.face_off(sheet(m.RED_RIVER), at=at)
    ring.give(moth, c.BLEED)
    assert control(ring, sal) == target


@pytest.mark.rule("marvelous-mask.stainwood-mask", "trait.praise-the-painspinner")
@pytest.mark.parametrize(("attack", "pain"), [(Punch, 2), (Wield, 3)])
def test_the_stainwood_turns_wounds_into_pain(ring, attack, pain):
    sal, moth = ring.face_off(sheet(m.STAINWOOD, hand=["knife"]), guard=0)
    assert not any("Wounds" in line for line in map(str, ring.forecast(attack(sal, moth)).outcomes))
    ring.load_dice(attack=(4, 3, 3), consequence=PASS)
    ring.do(attack(sal, moth))
    assert ring[moth].conditions == {c.PAIN.id: pain, c.STAGGER.id: pain}


@pytest.mark.rule("trait.sensationseeker", "condition.major-condition")
@pytest.mark.parametrize(
    ("dice", "result", "focus"), [((5, 5, 4), c.PRONE, 4), ((4, 4, 3), c.OFF_BALANCE, 3)]
)
def test_only_a_major_condition_thrills_the_stainwood(ring, dice, result, focus):
    sal, moth = ring.face_off(sheet(m.STAINWOOD), guard=0)
    ring[sal].focus = 3
    ring.load_dice(attack=(4, 3, 3), consequence=dice)
    ring.do(Punch(sal, moth))
    assert (ring[moth][result], ring[sal].focus) == (1, focus)


@pytest.mark.rule("trait.curious")
def test_three_troubles_on_one_fighter_provoke_the_stainwood(ring):
    sal, moth = ring.face_off(sheet(m.STAINWOOD))
    for trouble, target in [(c.PAIN, 12), (c.GLORY, 12), (c.STUN, 12), (c.PRONE, 10)]:
        ring.give(moth, trouble)
        assert control(ring, sal) == target


@pytest.mark.rule("trait.nourishing")
def test_sunlight_dew_wins_over_friends(ring):
    sal, friend, foe = ring.begin((sheet(m.SUNLIGHT_DEW), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    rolls = [gather(ring.fight, ring[sal], Stat.INFLUENCE, other=ring[id]) for id in (friend, foe)]
    assert [check.target for check in rolls] == [12, 10]
    assert m.SUNLIGHT_DEW.reputation == 2


@pytest.mark.rule("marvelous-mask.sunkissed-armor", "trait.twice-burned-never-shy")
def test_closing_with_an_enemy_earns_one_free_attack(ring):
    sal, moth = ring.face_off(sheet(m.SUNKISSED), at=2 * N)
    ring.do(Walk(sal, N))
    ring.do(m.Engage(sal, moth))
    assert (ring[sal].ap, ring[moth].guard) == (6, 11)
    assert ring.refusal(m.Engage(sal, moth)) == "Once a turn"
    ring.end_turn(2)
    assert "Already engaged" in ring.refusal(m.Engage(sal, moth))


@pytest.mark.rule("trait.legio-advance")
def test_legio_advance_rallies_everyone_near_for_a_pain_and_so_does_powering_through(ring):
    allies = [(sheet(), 0, at) for at in (SE, 2 * S, 3 * S)]
    sal, *friends, _ = ring.begin((sheet(m.SUNKISSED), 0, 0), *allies, (sheet(), 1, N))
    ring.do(m.Advance(sal))
    assert ring[sal][c.PAIN] == 1
    assert [ring[id][c.MOTIVATION] for id in friends] == [1, 1, 0]
    ring.do(PowerThrough(sal, condition=c.PAIN.id))
    assert [ring[id][c.MOTIVATION] for id in friends] == [2, 2, 0]


@pytest.mark.rule("trait.legio-advance")
def test_legio_advance_spreads_hostile_words_too_and_each_listener_resists(ring):
    foes = [(sheet(), 1, at) for at in (SE, 2 * S, 3 * S)]
    sal, *listeners = ring.begin((sheet(m.SUNKISSED), 0, 0), *foes)
    assert ring.refusal(m.Advance(sal, words="motivate"))
    ring.load_dice(resist=[FAIL, PASS])
    ring.do(m.Advance(sal, words="unsettle"))
    assert [ring[id].guard for id in listeners] == [11, 12, 12]


@pytest.mark.rule("trait.resonant")
def test_a_lapse_in_sunkissed_armor_draws_a_boon(ring, lapse):
    sal, _ = ring.face_off(sheet(m.SUNKISSED))
    lapse()
    assert ring[sal][WRACK_BOON] == 1


@pytest.mark.parametrize(("run", "level", "attack"), [(2, 0, Kick), (0, 1, Shoot)])
def test_a_short_run_or_a_shot_from_above_is_no_dive(ring, run, level, attack):
    ring.terrain = {0: Terrain(elevation=level)}
    sal, moth = ring.face_off(sheet(m.MOTHDIVER_MASK, hand=["sling"]), at=4 * N)
    if run:
        ring.do(Walk(sal, run * N))
    ring[sal].focus = 3
    ring.land(attack(sal, moth))
    assert ("Mothdiver" in dict(ring.rolls()[0].modifiers), ring[sal].focus) == (False, 3)


def test_a_punch_with_a_rider_does_not_bore_and_boredom_touches_only_self_control(ring):
    sal, moth = ring.face_off(sheet(m.MOTHDIVER_MASK))
    ring.do(Punch(sal, moth).choose("upset", 1))
    assert not ring[sal][m.BORED]
    ring.do(Punch(sal, moth))
    assert (ring[sal][m.BORED], ring.total(Taunt(sal, moth))) == (1, 10)


@pytest.mark.parametrize(("attack", "terror"), [(Punch, [1]), (Shoot, [])])
def test_redmark_deals_one_terror_and_only_in_melee(ring, attack, terror):
    sal, moth = ring.face_off(sheet(m.RED_RIVER, hand=["sling"]))
    ring.land(attack(sal, moth), 2)
    assert [one.amount for one in ring.told() if one.things[:1] == ("Terror",)] == terror


@pytest.mark.parametrize(("side", "focus"), [(1, 4), (0, 3)])
def test_grim_harvest_feeds_on_an_enemy_who_flees_and_not_on_a_friend(ring, side, focus):
    sal, other, _ = ring.begin((sheet(m.RED_RIVER), 0, 0), (sheet(), side, S), (sheet(), 1, N))
    ring[sal].focus = 3
    ring.give(other, c.ROUTED)
    ring.end_turn(2 - side)
    assert (ring[other].out, ring[sal].focus) == (Out.FLED, focus)


def test_its_own_wounds_provoke_the_red_river_only_in_self_control(ring):
    sal, moth = ring.face_off(sheet(m.RED_RIVER))
    ring.give(sal, c.WOUNDS)
    assert (control(ring, sal), ring.total(Punch(sal, moth))) == (10, 11)


@pytest.mark.parametrize(
    ("style", "attack", "guard", "conditions"),
    [
        (BRAWL, Punch, 12, {"stagger": 1}),
        (BRAWL, Grapple, 0, {"grappled": 2}),
        (KNOTTYING, Punch, 0, {"stun": 4}),
        (GLASSFIST, Punch, 0, {"pain": 3, "stagger": 3}),
    ],
)
def test_the_painspinner_changes_only_wounds_even_those_of_an_edge(
    ring, style, attack, guard, conditions
):
    sal, moth = ring.face_off(sheet(m.STAINWOOD, style), guard=guard)
    if style is GLASSFIST:
        ring.give(sal, EDGE, 4)
    ring.land(attack(sal, moth), 4)
    assert ring[moth].conditions == conditions


def test_engaging_is_a_punch_that_needs_a_hand_and_reach(ring):
    sal, moth = ring.face_off(sheet(m.SUNKISSED), at=2 * N)
    assert ring.refusal(m.Engage(sal, moth)) == "Out of reach"


def test_legio_advance_offers_words_that_someone_would_heed_and_a_failed_effort_inspires_nobody(
    ring,
):
    sal, pal, foe = ring.begin((sheet(m.SUNKISSED), 0, 0), (sheet(), 0, 3 * S), (sheet(), 1, 3 * N))
    assert ring.refusal(m.Advance(sal)) == "Nobody within two hexes would heed it"
    ring.do(Walk(sal, N))
    assert [one.words for one in menu(ring.fight, ring[sal]) if isinstance(one, m.Advance)] == [
        "intimidate"
    ]
    ring.do(Walk(pal, 0))
    ring.give(sal, c.PAIN)
    ring.load_dice(will=[FAIL, PASS])
    for motivation in (0, 2):
        ring.do(PowerThrough(sal, condition="pain"))
        assert [ring[one][c.MOTIVATION] for one in (sal, pal, foe)] == [0, motivation, 0]
