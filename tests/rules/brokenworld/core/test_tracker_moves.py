"""Each result of the moves that a Battle or a Duel allows."""

import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import trackers as t
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.state import Tracker
from rules.brokenworld.turns import EndTurn
from rules.engine.foes import FoeMove, Tag
from tests.support.rounds import afflict, landscape, rolled, struck, told
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS, Yard

BATTLE, DUEL = Tracker.BATTLE, Tracker.DUEL
MOVES = {
    "hold_position": (BATTLE, t.HoldPosition(0), "Endurance"),
    "lead_by_example": (BATTLE, t.LeadByExample(0, 2), "Presence"),
    "scene_change": (DUEL, t.SceneChange(0), "Skill"),
    "make_ploy": (DUEL, t.MakePloy(0, 1), "Mind"),
    "dominance": (DUEL, t.Dominance(0), "Strength"),
}


def pair(tracker, segment=1, **fields):
    yard = Yard(tracker=tracker)
    yard.fight.segment = segment
    yard.gm_prefers("trade-damage")
    return yard, yard.hero(), yard.foe(**fields)


def make(move, roll, segment=1):
    tracker, command, _ = MOVES[move]
    yard, me, foe = pair(tracker, segment)
    yard.hero(x=-5)
    yard.do(command, **{move: roll})
    return yard, me, foe


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(("segment", "after"), [(1, 3), (2, 3), (3, 3), (4, 4)])
def test_even_a_miss_brings_the_third_segment_but_never_goes_back(move, segment, after):
    yard, me, _ = make(move, MISS, segment)
    _, command, stat = MOVES[move]
    assert (yard.fight.segment, me.acted) == (after, True)
    assert rolled(yard, command.name)[0].modifiers == ((stat, 0),)
    phase = "Pitched Battle" if MOVES[move][0] is BATTLE else "Open Duel"
    moved = [(one.amount, one.things) for one in told(yard, "tracker-moves")]
    assert moved == [(3, (phase,))] * (segment < 3)


@pytest.mark.parametrize(
    ("move", "exposed_by", "once"),
    [
        ("hold_position", [], False),
        ("lead_by_example", [PARTIAL, MISS], False),
        ("scene_change", [], True),
        ("make_ploy", [PARTIAL], True),
        ("dominance", [], True),
    ],
)
def test_which_results_expose_the_hero_to_a_full_blow_and_which_moves_are_made_once(
    move, exposed_by, once
):
    for roll in (SUCCESS, PARTIAL, MISS):
        yard, me, _ = make(move, roll)
        assert (5 - me.health, len(told(yard, "gm-move"))) == (
            (2, 1) if roll in exposed_by else (0, 0)
        )
    yard.refresh(me)
    me.conditions.clear()
    assert yard.why_not(MOVES[move][1]) == ("Not again this fight" if once else None)


@pytest.mark.parametrize("move", MOVES)
def test_a_move_belongs_to_its_own_tracker(move):
    tracker, command, _ = MOVES[move]
    yard, *_ = pair(DUEL if tracker is BATTLE else BATTLE)
    assert yard.why_not(command) == "Hero 0 does not know how"


@pytest.mark.parametrize(
    ("tags", "faces", "dealt", "taken"),
    [((), (2,), 3, 2), ((Tag.HUGE,), (2,), 3, 4), ((Tag.HUGE,), (1,), 0, 0)],
)
def test_the_fray_is_free_and_costs_a_point_only_when_the_big_ones_hurt(tags, faces, dealt, taken):
    yard, me, foe = pair(BATTLE, tags=tags)
    yard.do(t.IntoTheFray(me.id))
    assert (me.acted, yard.fight.segment) == (False, 3)
    yard.end_round()
    assert yard.why_not(t.IntoTheFray(me.id)) == "Not again this fight"
    assert (yard.attack(me, foe, damage=faces), struck(yard, me, damage=faces)) == (dealt, taken)


@pytest.mark.parametrize(
    ("rolls", "rounds"),
    [
        ([SUCCESS], 3),
        ([PARTIAL], 2),
        ([PARTIAL, PARTIAL], 2),
        ([SUCCESS, PARTIAL], 3),
        ([SUCCESS, MISS], 0),
    ],
)
def test_how_long_a_position_is_held(rolls, rounds):
    yard, me, _ = pair(BATTLE)
    for roll in rolls:
        yard.refresh(me)
        yard.do(t.HoldPosition(me.id), hold_position=roll)
    for _ in range(rounds):
        assert me[t.HOLDING]
        yard.end_round()
    assert not me[t.HOLDING]


def test_a_position_that_is_lost_is_given_up_to_the_nearest_enemy_only():
    yard, me, _ = pair(BATTLE)
    yard.foe(x=3)
    yard.do(t.HoldPosition(me.id), hold_position=MISS)
    assert me.at == hex_at(-2, 0)


def test_a_held_position_resists_a_push_but_not_a_status_and_ends_with_a_step():
    ram = FoeMove(id="shield-bash", name="Bash", tags=(Tag.FORCEFUL,))
    yard, me, _ = pair(BATTLE, moves=(ram,), dice=3)
    yard.end_round()
    yard.do(t.HoldPosition(me.id))
    assert (struck(yard, me), me.at, me[s.FLOORED], me[s.SHAKEN]) == (2, 0, 0, 1)
    yard.do(Walk(me.id, hex_at(0, 1)))
    assert not me[t.HOLDING]


@pytest.mark.parametrize(("x", "allowed"), [(-7, True), (-8, False)])
def test_an_example_is_seen_from_seven_hexes(x, allowed):
    yard, me, _ = pair(BATTLE)
    assert (yard.why_not(t.LeadByExample(me.id, yard.hero(x=x).id)) is None) == allowed


@pytest.mark.parametrize(("x", "allowed"), [(4, True), (5, False)])
def test_a_ploy_reaches_four_hexes(x, allowed):
    yard, me, foe = pair(DUEL, x=x)
    assert (yard.why_not(t.MakePloy(me.id, foe.id)) is None) == allowed


@pytest.mark.parametrize(
    ("roll", "x", "forward"), [(SUCCESS, -4, [1]), (PARTIAL, -4, []), (MISS, 0, [-1])]
)
def test_a_scene_change_takes_the_highest_ground_within_four_hexes(roll, x, forward):
    yard, me, _ = pair(DUEL)
    landscape(yard, {-2: {"elevation": 1}, -4: {"elevation": 2}, -5: {"elevation": 3}})
    yard.do(t.SceneChange(me.id), scene_change=roll)
    assert (me.at, [one.amount for one in me.forward]) == (hex_at(x, 0), forward)


def test_on_level_ground_a_scene_change_ends_two_hexes_from_the_opponent():
    yard, me, foe = pair(DUEL)
    yard.do(t.SceneChange(me.id))
    assert distance(me.at, foe.at) == 2


@pytest.mark.parametrize(("roll", "loser"), [(SUCCESS, 1), (MISS, 0)])
def test_a_ploy_costs_a_rival_or_its_maker_one_turn(roll, loser):
    yard = Yard(tracker=DUEL)
    me, rival = yard.hero(), yard.hero(x=3, side=1)
    yard.do(t.MakePloy(me.id, rival.id), make_ploy=roll)
    lost = []
    for _ in range(4):
        yard.do(EndTurn())
        lost += [id for id in RULES.actors(yard.fight) if not RULES.routes(yard.fight, id)]
    assert lost == [loser]


def test_dominance_adds_its_dice_only_in_the_climax_and_only_to_attacks():
    yard, me, foe = make("dominance", PARTIAL)
    assert (yard.fight.segment, yard.attack(me, foe, roll=PARTIAL), me.health) == (5, 3, 3)
    yard.end_round()
    assert (t.phase(yard.fight), yard.attack(yard.hero(x=2), foe)) == ("Climax", 3)


@pytest.mark.parametrize(("segment", "allowed"), [(5, True), (6, False)])
def test_dominance_is_too_late_in_the_climax(segment, allowed):
    yard, me, foe = pair(DUEL, segment)
    afflict(foe, s.SENSELESS)
    assert (yard.why_not(t.Dominance(me.id)) is None) == allowed
