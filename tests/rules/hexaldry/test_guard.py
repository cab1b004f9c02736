import pytest

from rules.board.terrain import Terrain
from rules.hexaldry import damage
from rules.hexaldry.blows import Hurt
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, N, S, sheet

SIX = (6, 2, 2)


def harm(fighter):
    return fighter.guard, fighter[c.STAGGER], fighter[c.WOUNDS]


@pytest.mark.rule("guard.roll")
def test_a_passed_guard_loses_one(ring):
    sal, moth = ring.face_off(guard=10)
    ring.load_dice(attack=SIX)
    ring.do(Punch(sal, moth))
    assert (ring.against("Guard"), harm(ring[moth])) == (10, (9, 0, 0))


@pytest.mark.rule("guard.unarmed-damage-halved", "guard.hard-guard", "damage.blunt")
def test_the_books_example_of_a_failed_guard(ring):
    sal, moth = ring.face_off(guard=10)
    ring.load_dice(attack=SIX, guard=FAIL)
    ring.do(Punch(sal, moth))
    assert harm(ring[moth]) == (7, 1, 0)


def test_rank_and_file_are_wounded_through_their_guard(ring):
    sal, moth = ring.face_off(defender=sheet(rank_and_file=True), guard=10)
    ring.load_dice(attack=SIX, guard=FAIL)
    ring.do(Punch(sal, moth))
    assert harm(ring[moth]) == (7, 0, 1)


@pytest.mark.rule("guard.no-guard", "rule.being-hit-in-the-face", "stat.health")
def test_the_books_example_of_no_guard(ring):
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(attack=SIX)
    ring.do(Punch(sal, moth))
    assert not ring.rolls("Guard")
    assert (harm(ring[moth]), ring.against("Health")) == ((0, 0, 3), 12 - 3)


@pytest.mark.rule("guard.blow-through")
@pytest.mark.parametrize(("guard", "expected"), [(3, (0, 0, 1)), (4, (1, 1, 0))])
def test_twice_guard_blows_through_it(ring, guard, expected):
    sal, moth = ring.face_off(guard=guard)
    ring.load_dice(attack=SIX, guard=FAIL)
    ring.do(Punch(sal, moth))
    assert harm(ring[moth]) == expected


@pytest.mark.rule("guard.weapons-against-guard")
def test_a_weapon_is_not_halved(ring):
    sal, moth = ring.face_off(sheet(hand=["knife"]))
    bonus = ring[sal].in_hand[0].weapon.damage
    ring.load_dice(attack=SIX, guard=FAIL)
    ring.do(Wield(sal, moth))
    assert ring[moth].guard == 12 - 6 - bonus


@pytest.mark.rule("rule.attack-sequence")
@pytest.mark.parametrize(
    ("dice", "rolled"),
    [
        ({"attack": FAIL}, ["Punch"]),
        ({"reaction": PASS}, ["Punch", "Parry"]),
        ({"reaction": FAIL}, ["Punch", "Parry", "Guard"]),
        ({"attack": SIX, "reaction": FAIL, "guard": FAIL}, ["Punch", "Parry", "Guard", "Grit"]),
    ],
)
def test_an_attack_stops_at_the_first_defence_that_holds(ring, dice, rolled):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(**dice)
    ring.do(Punch(sal, moth))
    assert [roll.name for roll in ring.rolls()] == rolled


@pytest.mark.rule("rule.resistance-thresholds", "stat.grit")
@pytest.mark.parametrize(("grit", "stagger"), [(9, 3), (11, 3), (12, 1), (14, 0)])
def test_a_threshold_is_the_stat_less_ten(ring, grit, stagger):
    sal, moth = ring.face_off(defender=sheet(grit=grit))
    ring.load_dice(attack=SIX, guard=FAIL, consequence=PASS)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.STAGGER] == stagger


@pytest.mark.rule("rule.stay-conscious", "rule.consequences", "condition.ko")
@pytest.mark.parametrize(
    ("dice", "out", "injured"),
    [
        ((3, 3, 3), None, False),
        ((4, 4, 3), None, True),
        ((4, 4, 4), Out.KNOCKED_OUT, False),
        ((5, 5, 5), Out.KNOCKED_OUT, True),
    ],
)
def test_a_failed_health_roll_injures_and_then_knocks_out(ring, dice, out, injured):
    sal, moth = ring.face_off(guard=0)
    ring.load_dice(attack=SIX, consequence=dice)
    ring.do(Punch(sal, moth))
    assert (ring[moth].out, bool(ring[moth][c.HURT_RIBS])) == (out, injured)
    assert (N in ring.fight.standing) == (out is None)


@pytest.mark.rule("rule.blunt-knockback")
@pytest.mark.parametrize(
    ("dice", "at", "condition"),
    [((4, 4, 3), N, c.STAGGER), ((4, 4, 4), N * 2, c.OFF_BALANCE), ((5, 5, 4), N * 2, c.PRONE)],
)
def test_a_failed_grit_roll_knocks_back_a_hex(ring, dice, at, condition):
    sal, moth = ring.face_off()
    ring.load_dice(attack=SIX, guard=FAIL, consequence=dice)
    ring.do(Punch(sal, moth))
    assert (ring[moth].at, ring[moth][condition]) == (at, 1)


@pytest.mark.rule("rule.death", "condition.bruise")
@pytest.mark.parametrize(("bruises", "out"), [(8, None), (9, Out.DEAD)])
def test_wounds_and_bruises_equal_to_health_kill(ring, bruises, out):
    sal, moth = ring.face_off(guard=0)
    ring.give(moth, c.BRUISES, bruises)
    assert ring.tally(Punch(moth, sal)) == {"Style": 12}
    ring.load_dice(attack=SIX, consequence=PASS)
    ring.do(Punch(sal, moth))
    assert ring[moth].out is out


@pytest.mark.rule("guard.physical-vectors", "stat.psyche")
def test_guard_and_armour_do_not_stop_harm_to_the_mind(ring):
    _, moth = ring.face_off(defender=sheet(armor=3))
    Hurt(ring[moth], 4, damage.DISORIENT).apply(ring.fight)
    assert (ring[moth].guard, ring[moth][c.BREAKS]) == (12, 2)


@pytest.mark.rule("guard.unaware-target", "condition.surprise")
@pytest.mark.parametrize(("sense", "rolled"), [(12, [("Guard", 10)]), (8, [])])
def test_the_surprised_have_no_reaction_and_guard_only_if_they_sense_it(ring, sense, rolled):
    sal, moth = ring.face_off(defender=sheet(sense=sense), reaction="parry", surprised=1)
    ring.do(Punch(sal, moth))
    names = [roll.name for roll in ring.rolls() if roll.name in ("Parry", "Guard")]
    assert [(name, ring.against(name)) for name in names] == rolled


@pytest.mark.rule("facing.facing", "facing.front", "facing.flank", "facing.back")
@pytest.mark.parametrize(("facing", "penalty"), {3: 0, 4: 0, 5: 0, 2: 2, 6: 2, 1: 4}.items())
def test_flank_and_back_lower_the_reaction_and_guard(ring, facing, penalty):
    sal, moth = ring.face_off(reaction="parry")
    ring[moth].facing = facing
    for roll in ("Their Parry", "Their Guard"):
        assert ring.total(Punch(sal, moth), roll) == 12 - penalty


@pytest.mark.rule("facing.run-around-attacks")
def test_the_books_example_of_running_round_to_the_back(ring):
    sal, moth = ring.face_off(reaction="parry")
    for to in (NE, NE + N, N * 2):
        ring.do(Walk(sal, to))
    assert ring.total(Punch(sal, moth), "Their Guard") == 12 - 2


@pytest.mark.rule("reach.reach")
def test_a_kick_reaches_two_hexes_across_a_clear_one(ring):
    sal, _, near, far = ring.begin(
        (sheet(), 0, 0), (sheet(), 0, S), (sheet(), 1, N * 2), (sheet(), 1, S * 2)
    )
    assert ring.refusal(Punch(sal, near)) == "Out of reach"
    assert ring.refusal(Kick(sal, far)) == "Someone is in the way"
    ring.react(near, None)
    ring.do(Kick(sal, near))
    assert ring[near].guard == 11


def test_height_helps_and_melee_spans_one_level(ring):
    ring.terrain = {0: Terrain(elevation=2), N: Terrain(elevation=1)}
    sal, below, far_below = ring.begin((sheet(), 0, 0), (sheet(), 1, N), (sheet(), 1, NW))
    assert ring.total(Punch(sal, below)) == 13
    assert ring.refusal(Punch(sal, far_below)) == "Melee spans only one level"


def test_a_blow_brought_to_nothing_costs_one_guard_and_does_no_harm(ring):
    sal, guard = ring.face_off(defender=sheet(armor=2, rank_and_file=True), guard=8)
    ring.load_dice(attack=(2, 3, 3), guard=FAIL)
    ring.do(Punch(sal, guard))
    assert (harm(ring[guard]), ring[guard].armor, ring[guard].out) == ((7, 0, 0), 2, None)
