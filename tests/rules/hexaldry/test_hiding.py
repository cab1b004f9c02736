"""What the other side must not learn of someone hidden, and what gives them away."""

import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import ash
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.scenery.doors import OPEN, ShutDoor
from rules.hexaldry.scenery.fire import StartFire
from rules.hexaldry.skills.influence import Steady, Taunt
from rules.hexaldry.skills.sense import SpotWeakness
from rules.hexaldry.state import Out
from rules.hexaldry.styles import knottying, shatterhands
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, PASS, N, S, sheet


def advice(ring, foe_at, lurker_at, attack):
    """All that the window would be told of Sal's attack on a foe."""
    sal, foe, lurker = ring.begin((sheet(), 0, 0), (sheet(), 1, foe_at), (sheet(), 1, lurker_at))
    ring.give(lurker, c.HIDDEN)
    command, fight = attack(sal, foe), ring.fight
    return (
        HEXALDRY.why_not(fight, command),
        HEXALDRY.options(fight, command),
        HEXALDRY.forecast(fight, command),
        [(way, way.forecast) for way in HEXALDRY.approaches(fight, command)],
    )


@pytest.mark.parametrize(
    ("attack", "foe_at", "lurker_at"), [(Shove, N, N * 2), (Kick, N * 2, N), (Punch, N, NE)]
)
def test_advice_is_the_same_wherever_someone_hides(ring, attack, foe_at, lurker_at):
    assert advice(ring, foe_at, lurker_at, attack) == advice(ring, foe_at, S * 8, attack)


def test_a_breeze_may_be_aimed_at_someone_hidden_and_finds_them(ring):
    sal, moth = ring.face_off(sheet(shatterhands.BREEZE), at=N * 3)
    ring.give(moth, c.HIDDEN)
    ring.do(shatterhands.Breeze(sal, N * 3))
    assert (ring[sal].at, ring[moth][c.HIDDEN]) == (0, 0)


@pytest.mark.parametrize(
    ("action", "hidden"), [(Punch, 0), (Trick, 0), (Taunt, 0), (SpotWeakness, 1)]
)
def test_only_watching_an_enemy_keeps_a_fighter_hidden(ring, action, hidden):
    sal, moth = ring.face_off()
    ring.give(sal, c.HIDDEN)
    ring.do(action(sal, moth))
    assert ring[sal][c.HIDDEN] == hidden


@pytest.mark.parametrize("action", [ash.Kindle, StartFire])
def test_a_fire_may_be_lit_where_someone_hides_and_burns_them(ring, action):
    sal, moth = ring.face_off(sheet(ash.ASH_AND_SMOKE), guard=0)
    ring.fight.props[N] = "hay"
    assert ring.refusal(action(sal, N))
    ring.give(moth, c.HIDDEN)
    ring.load_dice(skill=PASS)
    ring.do(action(sal, N))
    assert ring.fight.clouds[N].kind == "fire" and ring[moth][c.WOUNDS]


def test_a_door_that_is_shut_on_someone_hidden_stays_open_and_finds_them(ring):
    sal, moth = ring.face_off()
    ring.fight.props[N] = OPEN
    ring.give(moth, c.HIDDEN)
    ring.do(ShutDoor(sal, N))
    assert (ring.fight.props[N], ring[moth][c.HIDDEN]) == (OPEN, 0)


def test_one_who_is_twisted_into_someone_hidden_stays_put_and_finds_them(ring):
    entrants = (sheet(knottying.KNOTTYING), 0, 0), (sheet(), 1, N), (sheet(), 1, NE)
    sal, moth, lurker = ring.begin(*entrants, opener=0)
    ring.load_dice(attack=(4, 2, 2), guard=FAIL)
    ring.do(Grapple(sal, moth))
    ring.give(lurker, c.HIDDEN)
    ring.do(knottying.Twister(sal, NE))
    assert (ring[moth].at, ring[lurker][c.HIDDEN]) == (N, 0)


@pytest.mark.parametrize(
    ("at", "wall", "sense", "style", "hidden"),
    [
        (6 * N, False, PASS, FAIL, 0),
        (6 * N, False, PASS, PASS, 1),
        (6 * N, False, FAIL, FAIL, 1),
        (7 * N, False, PASS, FAIL, 1),
        (3 * N, True, PASS, FAIL, 1),
    ],
)
def test_the_hidden_are_spotted_within_six_and_in_sight_by_sense_against_style(
    ring, at, wall, sense, style, hidden
):
    ring.terrain = {N: Terrain(wall=wall)}
    sal, pal, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, 2 * S), (sheet(), 1, at))
    ring.give(sal, c.HIDDEN)
    ring.load_dice(skill=[sense] * 2, resist=[style] * 2)
    ring.end_turn(2)
    assert (ring[sal][c.HIDDEN], ring.rolls(), ring[pal].conditions) == (hidden, [], {})


def test_a_blow_from_hiding_meets_no_reaction_and_less_guard(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.give(sal, c.HIDDEN)
    ring.do(Punch(sal, moth))
    assert [(roll.name, roll.against) for roll in ring.rolls()] == [("Punch", 12), ("Guard", 10)]


def test_a_word_to_a_friend_or_a_step_keeps_a_fighter_hidden(ring):
    sal, pal, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, S), (sheet(), 1, 3 * N))
    ring.give(sal, c.HIDDEN)
    for command in (Steady(sal, pal), Steady(pal, sal), Walk(sal, N)):
        ring.do(command)
    assert ring[sal][c.HIDDEN]


def test_a_walk_into_someone_hidden_stops_and_finds_them(ring):
    sal, moth = ring.face_off(at=2 * N)
    ring.give(moth, c.HIDDEN)
    assert {N, 2 * N} <= ring.targets(Walk(sal))
    ring.do(Walk(sal, 3 * N))
    assert (ring[sal].at, ring[moth][c.HIDDEN], ring.told("runs-into")[0].other) == (N, 0, moth)
    assert not ring.allows(Walk(sal, 2 * N))


def test_the_other_side_thinks_of_the_hidden_as_where_their_turn_began(ring):
    ring.props = {3 * S: "trap", 4 * S: "trap-found"}
    sal, moth = ring.face_off(at=4 * N)
    ring.give(sal, c.HIDDEN)
    ring.do(Walk(sal, S))
    theirs, ours = (HEXALDRY.seen_by(ring.fight, side, ring.fight.dice) for side in (1, 0))
    assert (theirs[sal].at, theirs[sal].out, theirs.standing) == (0, Out.UNSEEN, {4 * N: moth})
    assert (ours[sal].at, ours[sal].out, ours.props) == (S, None, {4 * S: "trap-found"})
