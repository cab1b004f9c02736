import pytest

from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.styles import legionlock as legion
from rules.hexaldry.styles.legionlock import LEGIONLOCK
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove, Tackle
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, N, S, sheet


@pytest.mark.rule("style.legionlock")
def test_a_new_legionlock_rolls_against_ten(ring):
    sal, moth = ring.face_off(sheet_of(Character(style=LEGIONLOCK.id), {}))
    assert ring.total(Punch(sal, moth)) == 10


@pytest.mark.rule("style-rule.no-armour-penalty", "style-rule.no-prone-penalty")
def test_neither_armour_nor_the_ground_hinders_it(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, armor=3, custom_fit=False))
    ring.give(sal, c.PRONE)
    assert (ring.total(Punch(sal, moth)), gather(ring.fight, ring[sal], Stat.MOVE).target) == (
        12,
        10,
    )


@pytest.mark.rule("trait.unfair-fighter")
def test_half_of_their_extra_penalties_is_added_to_hit_and_effect(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK))
    for who, condition, stacks in ((moth, c.PRONE, 1), (moth, c.STAGGER, 2), (sal, c.STAGGER, 1)):
        ring.give(who, condition, stacks)
    for tally in ("Your roll", "Blunt"):
        assert ring.tally(Punch(sal, moth), tally)["Unfair Fighter"] == 2


@pytest.mark.rule("trait.offhander")
def test_an_offhander_is_a_one_ap_trick_on_grit(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, grit=13))
    ring.load_dice(resist=FAIL)
    ring.do(legion.Offhander(sal, moth))
    assert (ring[sal].ap, ring.total(Punch(sal, moth), "Their Guard")) == (5, 9)


@pytest.mark.rule("trait.pack-tactics")
def test_attacks_on_an_allys_opponent_cost_one_less(ring):
    sal, _, engaged, alone = ring.begin(
        (sheet(LEGIONLOCK), 0, 0), (sheet(), 0, N * 2), (sheet(), 1, N), (sheet(), 1, S)
    )
    ring.do(Punch(sal, engaged))
    assert ring[sal].ap == 4
    ring.do(Punch(sal, alone))
    assert ring[sal].ap == 1


@pytest.mark.rule("trait.pathfinders-cunning", "style-rule.impolite")
def test_an_impolite_blow_pierces_and_worsens_the_consequences(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK), guard=0)
    ring.load_dice(attack=(2, 4, 4), consequence=PASS)
    ring.do(Punch(sal, moth).choose("impolite", 1))
    assert (ring[sal].ap, ring[moth][c.WOUNDS], ring.against("Health")) == (0, 4, 12 - 4 - 2)


@pytest.mark.rule("trait.passive-aggression")
def test_passive_aggression_makes_it_cheaper(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, legion.PASSIVE_AGGRESSION))
    ring.do(Punch(sal, moth).choose("impolite", 1))
    assert ring[sal].ap == 1


@pytest.mark.rule("trait.a-field-of-ash")
def test_one_more_ap_makes_a_blow_pain(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, legion.FIELD_OF_ASH))
    ring.load_dice(attack=(4, 3, 3), guard=FAIL)
    ring.do(Punch(sal, moth).choose("a-field-of-ash", 1))
    assert (ring[sal].ap, ring[moth].conditions) == (2, {"stagger": 1, "wounds": 1, "pain": 1})


@pytest.mark.rule("style-rule.straightline-shove")
def test_a_straight_run_is_the_least_force_of_a_shove(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK), at=N * 5)
    ring.do(Walk(sal, N * 4))
    ring.load_dice(attack=(1, 4, 4), guard=FAIL)
    ring.do(Shove(sal, moth))
    assert ring[moth].at == N * 7


@pytest.mark.rule("trait.state-monopoly")
def test_one_shove_drives_back_the_whole_front(ring):
    shover = (sheet(LEGIONLOCK, legion.STATE_MONOPOLY), 0, 0)
    sal, *foes = ring.begin(shover, *((sheet(), 1, at) for at in (N, NE, NW, S)))
    ring.do(Shove(sal, foes[0]).choose("state-monopoly", 1))
    assert [ring[foe].at for foe in foes] == [N * 2, NE * 2, NW * 2, S]


@pytest.mark.rule("trait.man-the-wall", "reaction.interception")
@pytest.mark.parametrize(("origin", "to"), [(N * 2, N), (N, N * 2)])
def test_interception_strikes_whoever_enters_or_leaves_its_reach(ring, origin, to):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, legion.MAN_THE_WALL), at=origin)
    ring.do(Ready(sal, kind="interception"))
    ring.end_turn()
    ring.load_dice(reaction=FAIL)
    ring.do(Walk(moth, to))
    assert ring[moth].guard < 12


def test_drill_ignores_load_and_bulk_but_no_wound(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, belt=["iron-club"]))
    ring.give(sal, c.WOUNDS)
    assert (ring.total(Punch(sal, moth)), ring.total(Dash(sal, 2 * S))) == (11, 9)


def test_a_run_sets_no_least_damage_for_a_punch(ring):
    sal, moth = ring.face_off(sheet(LEGIONLOCK), at=4 * N)
    ring.do(Walk(sal, 3 * N))
    ring.land(Punch(sal, moth), 1)
    assert ring.blow()[0] == 1


@pytest.mark.parametrize(
    ("theirs", "mine", "bonus"),
    [
        ({}, {}, 0),
        ({"stagger": 1}, {}, 0),
        ({"stagger": 3}, {}, 1),
        ({"tricked-guard": 4}, {}, 2),
        ({"aggression": 4, "bleed": 2}, {}, 0),
        ({"prone": 1, "stagger": 1}, {"stagger": 3}, 1),
    ],
)
def test_an_unfair_fighter_counts_tricks_and_troubles_but_no_advantage(ring, theirs, mine, bonus):
    sal, moth = ring.face_off(sheet(LEGIONLOCK))
    ring[moth].conditions |= theirs
    ring[sal].conditions |= mine
    assert ring.total(Punch(sal, moth), "Blunt") == bonus


def test_pack_tactics_needs_a_friend_right_beside_them_and_an_attack(ring):
    others = (
        (sheet(), 0, 3 * N),
        (sheet(), 0, 2 * S),
        (sheet(), 1, N),
        (sheet(), 1, NE),
        (sheet(), 1, S),
    )
    sal, _, _, near, _, engaged = ring.begin(
        (sheet(LEGIONLOCK, legion.PASSIVE_AGGRESSION), 0, 0), *others
    )
    commands = Punch(sal, near), Trick(sal, engaged), Shove(sal, engaged)
    assert [ring.forecast(one).cost for one in commands] == ["3 AP", "3 AP", "2 AP"]


@pytest.mark.parametrize(
    ("hand", "riders", "kind"),
    [
        (["knife"], {}, "Impaling"),
        (["spear"], {}, "Impaling"),
        ([], {"damage-type": 1}, "Blunt"),
        ([], {"damage-type": 2}, "Pain"),
    ],
)
def test_an_impolite_blow_is_never_halved_and_moves_up_one_type(ring, hand, riders, kind):
    sal, moth = ring.face_off(sheet(LEGIONLOCK, hand=hand), sheet(health=14))
    attack = (Wield if hand else Punch)(sal, moth, riders=tuple(riders.items()))
    ring.land(attack.choose("impolite", 1), 4)
    assert (ring.blow(), ring[moth].guard, ring.against("Grit")) == ((4, kind), 8, 12 - 2 - 4)


def test_an_interception_is_rolled_on_style(ring):
    sal, moth = ring.face_off(
        defender=sheet(legion.MAN_THE_WALL, style=13), reaction="interception"
    )
    ring.do(Walk(sal, NE))
    assert not ring.rolls()
    ring.do(Walk(sal, 2 * NE))
    assert (ring.against("Initiative"), ring.rolls("Punch")[0].who) == (13, moth)


def test_a_tackle_of_the_whole_front_takes_only_its_own_targets_hex(ring):
    shover = sheet(legion.STATE_MONOPOLY), 0, 0
    sal, ahead, beside = ring.begin(shover, (sheet(), 1, N), (sheet(), 1, NE))
    ring.land(Tackle(sal, ahead).choose("state-monopoly", 1), 2, reaction=[FAIL] * 2)
    assert (ring[sal].at, ring[sal].conditions, ring[beside].at != NE) == (N, {}, True)
