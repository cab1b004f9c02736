import pytest

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import bases, marks
from rules.hexaldry.masks.compulsions import Seethe
from rules.hexaldry.masks.impulses import STIRRED
from rules.hexaldry.masks.jester import BELLS
from rules.hexaldry.masks.self_control import GiveIn
from rules.hexaldry.masks.stains import stains_earned
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Urge
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import SpendFocus
from tests.support.ring import FAIL, PASS, N, S, sheet

FLAMES = (marks.SPARK, marks.PYRE, marks.FLAME)


@pytest.mark.rule("mask-rule.self-control", "turn.world-phase")
def test_it_is_rolled_against_12_as_the_turn_ends_and_a_pass_keeps_control(ring):
    ring.face_off(sheet(bases.MOTHMASK))
    assert not ring.rolls("Self Control")
    ring.load_dice(will=(4, 4, 4))
    ring.end_turn()
    assert ring.against("Self Control") == 12
    assert (ring.fight.side, ring.fight.urges) == (1, ())


@pytest.mark.rule("mask-rule.self-control-failure")
def test_a_failure_hands_its_margin_to_the_impulse_and_restores_a_focus(ring):
    sal, moth = ring.face_off(sheet(bases.RED_DROPLET))
    ring[sal].focus = 5
    ring.load_dice(will=FAIL)
    ring.end_turn()
    assert HEXALDRY.compelled(ring.fight) == "Violence"
    assert (ring[sal].ap, ring[sal].focus, ring.fight.side) == (4, 6, 0)
    assert "will not have it" in ring.refusal(SpendFocus(sal))
    assert "in mind first" in ring.refusal(Punch(sal, moth))
    ring.do(Seethe(sal))
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert (HEXALDRY.compelled(ring.fight), ring.fight.side) == (None, 1)


def test_the_mask_is_quiet_until_an_enemy_is_near(ring):
    ring.begin((sheet(bases.MOTHMASK), 0, 4 * S), (sheet(), 1, 5 * N))
    ring.end_turn()
    assert not ring.rolls("Self Control")


@pytest.mark.rule("mask-rule.impulses")
@pytest.mark.parametrize(
    ("flames", "dice", "bonus"),
    [((), PASS, 0), ((), (4, 4, 3), 1), ((), (5, 4, 4), 1), (FLAMES[:2], (5, 4, 4), 3)],
)
def test_the_impulse_colours_the_next_turn_and_more_so_with_less_control(ring, flames, dice, bonus):
    sal, moth = ring.face_off(sheet(bases.MOTHMASK, *flames))
    ring.load_dice(will=[dice, PASS])
    ring.end_turn()
    ring.end_turn(1 + len(ring.fight.urges))
    assert ring.total(Kick(sal, moth)) == 10 + bonus
    assert ring.total(Punch(sal, moth)) == 12
    ring.end_turn()
    assert not ring[sal][STIRRED]


@pytest.mark.rule("mask-rule.giving-in")
def test_giving_in_buys_a_die_of_focus_with_the_turn_and_the_reaction(ring):
    sal, _ = ring.face_off(sheet(bases.RED_DROPLET))
    ring[sal].focus = 2
    ring.load_dice(spare=5)
    ring.do(GiveIn(sal))
    assert ring.fight.urges == (Urge(sal, "violence", 6, wild=True),)
    assert (ring[sal].focus, ring[sal].ap, ring[sal].ready) == (7, 6, False)
    ring.end_turn()
    assert ring.refusal(SpendFocus(sal)) == "Their turn is over"
    ring.end_turn()
    assert not ring.rolls("Self Control")
    assert not ring[sal].ready


@pytest.mark.rule("mask-rule.giving-in")
def test_giving_in_is_once_a_fight_and_may_hit_allies(ring):
    sal, friend, _ = ring.begin((sheet(bases.RED_DROPLET), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    assert ring.refusal(Punch(sal, friend)) == "Choose an enemy"
    ring.do(GiveIn(sal))
    ring.do(Seethe(sal))
    ring.react(friend, None)
    ring.do(Punch(sal, friend))
    assert ring[friend].guard == 10
    ring.end_turn(3)
    assert ring.refusal(GiveIn(sal)) == "Once a fight"


@pytest.mark.rule("mask-rule.soften-giving-in")
@pytest.mark.parametrize(("soften", "left"), [(2, [4]), (6, [])])
def test_each_ap_spent_softens_giving_in(ring, soften, left):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK))
    assert ring.forecast(GiveIn(sal, soften=soften)).cost == f"{soften} AP"
    ring.do(GiveIn(sal, soften=soften))
    assert [urge.ap for urge in ring.fight.urges] == left


@pytest.mark.parametrize("soften", [-1, 7])
def test_softening_stays_in_range(ring, soften):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK, ap=9))
    assert "Soften cannot be" in ring.refusal(GiveIn(sal, soften=soften))


@pytest.mark.rule("mark.a-little-spark", "mark.a-small-pyre", "mark.a-grand-flame")
@pytest.mark.parametrize("count", [1, 2, 3])
def test_each_flame_takes_one_off_self_control(ring, count):
    sal, _ = ring.face_off(sheet(bases.RED_DROPLET, *FLAMES[:count]))
    ring.load_dice(will=PASS)
    ring.end_turn()
    assert ring.against("Self Control") == 12 - count
    ring.end_turn()
    ring.do(GiveIn(sal))
    assert ring[sal].ap == 6 + count


def test_a_spark_gives_a_plain_mask_something_to_resist(ring):
    ring.face_off(sheet(bases.PLAIN, marks.SPARK))
    ring.load_dice(will=FAIL)
    ring.end_turn()
    assert HEXALDRY.compelled(ring.fight) == "Daring"


@pytest.mark.rule("mask-rule.maskstains")
@pytest.mark.parametrize(("dice", "stains"), [((5, 5, 4), 0), ((5, 5, 5), 1)])
def test_a_bad_lapse_stains_the_mask(ring, dice, stains):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK))
    ring.load_dice(will=dice)
    ring.end_turn()
    assert stains_earned(ring[sal]) == stains


def test_the_inspector_gives_the_odds_the_impulse_and_what_provokes_it(ring):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK))
    ring.give(sal, c.TERROR, 2)
    section = next(one for one in HEXALDRY.inspect(ring.fight, sal) if one.title == "Mask")
    assert [(fact.name, fact.value) for fact in section.facts] == [
        ("Self Control", "10 (50% to slip)"),
        ("Tempted to", "Daring"),
        ("Terror", "-2 Self Control"),
    ]


@pytest.mark.parametrize(
    ("mask", "ap", "guard", "tempting"),
    [
        (bases.RED_DROPLET, 0, 2, True),
        (bases.RED_DROPLET, 3, 2, False),
        (bases.RED_DROPLET, 0, 12, False),
        (bases.FULLHELMET, 0, 2, False),
    ],
)
def test_giving_in_looks_good_only_as_a_last_push(ring, mask, ap, guard, tempting):
    sal, _ = ring.face_off(sheet(mask), guard=guard)
    ring[sal].ap = ap
    assert (GiveIn(sal).stakes(ring.fight)[sal, "advantage"] > 0) == tempting


@pytest.mark.parametrize(("hexes", "hidden", "rolls"), [(8, False, 1), (9, False, 0), (8, True, 0)])
def test_a_known_enemy_within_eight_hexes_wakes_the_mask(ring, hexes, hidden, rolls):
    _, _, foe = ring.begin(
        (sheet(bases.MOTHMASK), 0, S), (sheet(), 0, 0), (sheet(), 1, (hexes - 1) * N)
    )
    if hidden:
        ring.give(foe, c.HIDDEN)
    ring.end_turn()
    assert len(ring.rolls("Self Control")) == rolls


@pytest.mark.parametrize(("dice", "stirred"), [((3, 3, 3), 0), ((3, 3, 4), 1)])
def test_a_pass_by_three_leaves_the_wearer_unstirred_and_restores_no_focus(ring, dice, stirred):
    sal, _ = ring.face_off(sheet(bases.WRACKWOOD))
    ring[sal].focus = 5
    ring.give(sal, STIRRED, 3)
    ring.load_dice(will=dice)
    ring.end_turn()
    assert (ring.against("Self Control"), ring[sal][STIRRED], ring[sal].focus) == (12, stirred, 5)


def test_a_lapse_spares_friends_and_is_announced_once(ring, lapse):
    sal, friend, _ = ring.begin((sheet(bases.RED_DROPLET), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    lapse()
    (told,) = ring.told("is-in-the-grip-of")
    assert (told.amount, told.cause, ring[sal].agility) == (4, "violence", 0)
    ring.do(Seethe(sal))
    assert (ring.told(), ring.refusal(Punch(sal, friend))) == ([], "Choose an enemy")
    assert ring.refusal(GiveIn(sal)) == "An impulse is already in charge"


def test_two_lapses_play_out_in_order_and_the_first_ones_ap_is_lost(ring):
    first, second, _ = ring.begin(
        (sheet(bases.RED_DROPLET), 0, 0), (sheet(bases.MOTHMASK), 0, S), (sheet(), 1, N)
    )
    ring.load_dice(will=[FAIL, (5, 4, 4)])
    ring.end_turn()
    assert (HEXALDRY.actors(ring.fight), ring[first].ap, ring[second].ap) == ([first], 4, 0)
    ring.end_turn()
    assert (HEXALDRY.actors(ring.fight), ring[first].ap, ring[second].ap) == ([second], 0, 1)


def test_a_lapse_picks_among_all_the_impulses_that_are_awake(ring, lapse):
    ring.face_off(sheet(bases.MOTHMASK, BELLS))
    taken = set()
    for _ in range(12):
        taken.add(lapse())
        ring.end_turn(2)
    assert taken == {"Daring", "Pranks"}


@pytest.mark.parametrize(("soften", "stains"), [(3, 1), (4, 0)])
def test_giving_in_stains_by_what_is_left_and_stirs_the_next_turn(ring, soften, stains):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK))
    ring.do(GiveIn(sal, soften=soften))
    ring.end_turn(3)
    assert (stains_earned(ring[sal]), ring[sal][STIRRED]) == (stains, 1)


def test_a_mask_at_peace_cannot_be_given_in_to(ring):
    sal, _ = ring.face_off(sheet(marks.EYE_OPEN))
    assert ring.refusal(GiveIn(sal)) == "The Mask wants nothing just now"
