import pytest

from game.content.loader import stock_library
from rules.board.facing import Arc, arc_of
from rules.board.hexes import disc, distance, hex_at
from rules.board.terrain import Terrain
from rules.engine.goals import Goal, GoalKind
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.motion import PutOut
from rules.hexaldry.reactions.prepared import Prepare
from rules.hexaldry.setup import Entrant
from rules.hexaldry.state import Hold, Out
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import RoundHouse
from rules.hexaldry.techniques.recovery import GuardUp, PhaseTwo, SpendFocus, TapIn
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import Takedown, Throw
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import SpringUp, StandUp, Walk
from tests.support.ring import NE, SE, N, S, sheet

LEVELS = pytest.mark.parametrize("level", ["normal", "hard"])


def of(kind, commands):
    return [one for one in commands if isinstance(one, kind)]


@LEVELS
def test_it_restores_guard(ring, level):
    sal, _ = ring.begin((sheet(), 0, 6 * S), (sheet(), 1, 8 * N))
    ring[sal].guard = 4
    assert len(of(GuardUp, ring.turn(level))) == 3


@LEVELS
def test_it_closes_in_and_attacks(ring, level):
    ring.face_off(at=4 * N)
    walk, attack = ring.choice(level)
    assert isinstance(walk, Walk)
    assert attack.target == 1


@LEVELS
def test_it_does_not_parry_a_shooter(ring, level):
    slinger = stock_library().enemies["slicerat-slinger"]
    sal, _ = ring.face_off(defender=slinger, at=3 * N)
    ring[sal].ap = ring[sal].agility = ring[sal].focus = 0
    ring.turn(level)
    assert "dodge" in ring[sal].reaction.kind


@LEVELS
def test_it_does_not_dodge_with_nowhere_to_go(ring, level):
    ring.terrain = {at: Terrain(wall=True) for at in disc(1) if at not in (0, N)}
    sal, _ = ring.face_off(sheet(favours="dodge", reaction=7, style=14))
    ring[sal].ap = ring[sal].agility = ring[sal].focus = 0
    ring.turn(level)
    assert "dodge" not in ring[sal].reaction.kind


def test_it_faces_so_that_both_enemies_are_in_front(ring):
    sal, *foes = ring.begin(Entrant(sheet(), 0, 0, 5), (sheet(), 1, N), (sheet(), 1, SE))
    ring[sal].ap = ring[sal].agility = ring[sal].focus = 0
    ring.turn()
    assert {arc_of(0, ring[sal].facing, ring[foe].at) for foe in foes} == {Arc.FRONT}


@LEVELS
def test_it_strikes_from_behind_when_that_is_a_step_away(ring, level):
    _, moth = ring.begin((sheet(), 0, 2 * S + NE), Entrant(sheet(), 1, 0, 1))
    walk, _ = ring.choice(level)
    assert arc_of(0, ring[moth].facing, walk.target) is Arc.BACK


@LEVELS
@pytest.mark.parametrize("hazard", [Terrain(water=True, elevation=3), Terrain(elevation=0)])
def test_it_shoves_into_water_and_off_ledges(ring, level, hazard):
    ring.terrain = dict.fromkeys(disc(8), Terrain(elevation=3)) | {2 * N: hazard}
    _, moth = ring.face_off(reaction="parry")
    assert [one.target for one in of(Shove, ring.choice(level))] == [moth]
    assert not of(Walk, ring.choice(level))


@LEVELS
def test_it_throws_someone_that_it_holds(ring, level):
    sal, moth = ring.face_off(guard=4)
    ring[sal].holds[moth] = Hold(8)
    ring.give(moth, c.GRAPPLED, 4)
    assert of(Throw, ring.turn(level))


def test_hard_tricks_before_it_strikes_and_never_after(ring):
    ring.face_off(sheet(style=15, damage=9, focus=3), sheet(move=18, psyche=18, guard=12, grit=14))
    # With no kick, no flurry and no will to Power Through, a Trick is what makes a blow count.
    ring.give(0, c.HURT_LEG, 2)
    ring.give(0, c.STAGGER)
    ring[0].agility = ring[0].focus = 0
    moves = of(Trick | Attack, ring.turn("hard"))
    assert isinstance(moves[0], Trick)
    assert isinstance(moves[-1], Attack)


@LEVELS
def test_it_stands_up_before_it_attacks(ring, level):
    sal, _ = ring.face_off(guard=0)
    ring.give(sal, c.PRONE)
    assert of(StandUp | SpringUp, ring.choice(level))


@LEVELS
def test_it_winds_up_no_kick_that_it_cannot_deliver(ring, level):
    sal, _ = ring.face_off(at=8 * N)
    ring[sal].ap, ring[sal].focus = 3, 0
    assert not any(of(RoundHouse, ring.choice(level, seed)) for seed in range(5))


def test_hard_lets_the_fighter_who_can_make_an_opening_go_first(ring):
    slugger = sheet(damage=6, move=3, rank_and_file=True)
    entrants = (slugger, 0, NE), (sheet(style=16), 0, SE + N + N), (sheet(move=5), 1, N)
    hitter, shover, _ = ring.begin(*entrants)
    ring[hitter].agility = 0
    assert ring.choice("normal")[0].actor == hitter
    assert ring.choice("hard")[0].actor == shover


def test_only_easy_forgets_to_buy_a_third_attack(ring):
    sal, _ = ring.face_off(guard=0)
    ring[sal].ap = ring[sal].agility = 0
    assert len(of(SpendFocus, ring.choice("normal"))) == 3
    assert not of(SpendFocus, ring.turn("easy"))


def test_it_keeps_its_last_focus_for_phase_two(ring):
    sal, _ = ring.face_off(guard=6)
    ring[sal].ap, ring[sal].focus = 0, 3
    assert not of(SpendFocus, ring.turn())


def test_it_rises_again(ring):
    sal, _ = ring.face_off()
    PutOut(ring[sal], Out.KNOCKED_OUT).apply(ring.fight)
    assert of(PhaseTwo, ring.choice())


@LEVELS
def test_it_walks_over_to_revive_an_ally(ring, level):
    _, fallen, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, 3 * S), (sheet(), 1, 5 * N))
    ring[fallen].focus = 0
    PutOut(ring[fallen], Out.KNOCKED_OUT).apply(ring.fight)
    assert [one.target for one in of(TapIn, ring.choice(level))] == [fallen]


def test_hard_steps_back_from_an_enemy_too_staggered_to_follow(ring):
    sal, moth = ring.face_off(defender=sheet(style=16, damage=3))
    ring.give(moth, c.STAGGER, 3)
    ring[sal].ap, ring[sal].focus, ring[sal].this_turn = 0, 0, {"attacks": 2}
    ring.turn("hard")
    assert distance(ring[sal].at, ring[moth].at) > 1


def test_it_opens_a_door_that_is_in_the_way(ring):
    ring.terrain = {hex_at(q, -2): Terrain(wall=True) for q in range(-8, 9) if q}
    ring.props = {2 * N: "door"}
    ring.face_off(at=6 * N)
    ring.turn()
    assert ring.fight.props[2 * N] == "door-open"


def test_it_runs_for_the_exit(ring):
    ring.zones = {"exit": (5 * S,)}
    ring.face_off(at=3 * N, goal=Goal(GoalKind.ESCAPE, zone="exit"))
    ring.turn()
    assert ring.fight.result.winner == 0


def test_it_fetches_the_prize(ring):
    ring.zones, ring.props = {"exit": (6 * S,)}, {3 * S: "prize"}
    ring.face_off(at=8 * N, goal=Goal(GoalKind.FETCH, zone="exit", item="prize"))
    ring.turn()
    assert ring.fight.result.winner == 0


@pytest.mark.parametrize("side", [0, 1])
def test_both_sides_go_for_the_ground_to_hold(ring, side):
    ring.zones = {"goal": (hex_at(6, -3),)}
    goal = Goal(GoalKind.HOLD, zone="goal", count=3)
    ring.begin((sheet(), 0, 6 * S), (sheet(), 1, 6 * N), goal=goal, opener=side)
    ring.turn()
    assert ring[side].at == hex_at(6, -3)


def test_the_enemy_goes_for_the_ward(ring):
    entrants = (sheet(), 0, N), (sheet(role="ward"), 0, 2 * S), (sheet(), 1, 0)
    _, ward, _ = ring.begin(*entrants, goal=Goal(GoalKind.PROTECT, ward=1, count=5), opener=1)
    assert ring.choice()[-1].target == ward


@LEVELS
def test_it_buys_the_ap_to_floor_someone_that_it_has_just_grappled(ring, level):
    sal, moth = ring.face_off()
    ring[sal].holds[moth], ring[sal].last, ring[sal].ap = Hold(1), Grapple.id, 0
    ring[sal].focus = 2
    assert [type(one) for one in ring.choice(level)] == [SpendFocus, Takedown]


@pytest.mark.parametrize("seed", range(6))
def test_an_easy_slicerat_comes_on_though_no_blow_is_worth_making_yet(ring, seed):
    rat, sal = ring.begin((stock_library().enemies["slicerat"], 0, 0), (sheet(), 1, 7 * N))
    ring.turn("easy", seed)
    assert distance(ring[rat].at, ring[sal].at) <= 3


def test_hard_does_not_drive_away_someone_that_it_holds_fast(ring):
    sal, moth = ring.face_off(guard=4)
    ring[sal].holds[moth] = Hold(8)
    ring.give(moth, c.GRAPPLED, 4)
    (attack,) = ring.choice("hard")
    assert not isinstance(attack, Shove)
    assert "drive-back" not in dict(getattr(attack, "riders", ()))


def test_hard_holds_a_blow_ready_for_a_boxer_who_must_come_to_it(ring):
    boxer = sheet("vanadian-boxing")
    sal, _ = ring.face_off(defender=boxer, at=4 * N, guard=3)
    ring[sal].ap, ring[sal].agility, ring[sal].focus = 3, 0, 0
    assert of(Prepare, ring.turn("hard"))


def test_hard_falls_back_from_a_master_too_staggered_to_chase_it(ring):
    boxer = sheet("vanadian-boxing", style=21)
    sal, moth = ring.face_off(sheet(style=9, grit=9, reaction=12), boxer)
    ring.give(moth, c.STAGGER, 3)
    ring[sal].ap = ring[sal].agility = ring[sal].focus = ring[moth].focus = 0
    ring.turn("hard")
    assert ring[sal].reaction.kind == "fall-back"


def test_hard_rolls_out_a_fire_before_it_stands_up(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.PRONE)
    ring.give(sal, c.ON_FIRE)
    assert [one.name for one in ring.choice("hard")] == ["Drop and roll"]


@pytest.mark.parametrize("phased", [0, 1])
def test_hard_spends_its_last_focus_only_once_phase_two_is_gone(ring, phased):
    sal, _ = ring.face_off(guard=0)
    ring[sal].ap, ring[sal].focus, ring[sal].this_fight = 0, 3, {PhaseTwo.id: phased}
    ring.turn("hard")
    assert (ring[sal].focus == 0) == phased
