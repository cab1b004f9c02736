import pytest

from rules.board.hexes import distance
from rules.board.terrain import Terrain
from rules.engine.events import Ended, TurnBegan
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.reactions.ready import BolsterReaction, NoReaction, Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Cloud
from rules.hexaldry.styles.shatterhands import SHATTERHANDS, CentreSelf
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import GuardUp, PowerThrough, RecoverFocus, SpendFocus
from rules.hexaldry.techniques.walk import Face, SpringUp, Walk
from rules.hexaldry.turns import EndTurn
from tests.support.ring import FAIL, NE, PASS, SE, SW, N, S, sheet


def pools(fighter):
    return fighter.ap, fighter.agility


@pytest.mark.rule("turn.basic-turn-flow", "stat.ap", "stat.agility", "turn.major-action")
def test_pools_are_spent_and_then_refill_as_the_sides_alternate(ring):
    sal, moth = ring.face_off()
    assert "other side" in ring.refusal(Punch(moth, sal))
    ring.do(Punch(sal, moth))
    assert pools(ring[sal]) == (3, 3)
    ring.do(Punch(sal, moth))
    assert ring.refusal(Punch(sal, moth)) == "Needs 3 AP"
    ring.end_turn()
    assert (ring.fight.side, pools(ring[moth]), pools(ring[sal])) == (1, (6, 3), (0, 0))
    ring.end_turn()
    assert (ring.fight.round, pools(ring[sal])) == (2, (6, 3))


@pytest.mark.rule("turn.agility-to-move", "turn.ap-to-move")
@pytest.mark.parametrize(
    ("hexes", "ap_first", "left"), [(2, False, (6, 1)), (5, False, (4, 0)), (2, True, (4, 3))]
)
def test_a_step_costs_agility_before_ap(ring, hexes, ap_first, left):
    sal, _ = ring.face_off()
    ring.do(Walk(sal, S * hexes, ap_first=ap_first))
    assert (ring[sal].at, pools(ring[sal])) == (S * hexes, left)


def test_rough_ground_costs_more_and_walls_cannot_be_entered(ring):
    ring.terrain = {S: Terrain(rough=True), NE: Terrain(wall=True)}
    sal, _ = ring.face_off()
    ring.refusal(Walk(sal, NE))
    ring.do(Walk(sal, S))
    assert ring[sal].agility == 1


@pytest.mark.rule("turn.mixed-movement-and-actions")
def test_a_fighter_can_move_act_and_move_again(ring):
    sal, moth = ring.face_off(at=N * 2)
    for command in (Walk(sal, N), Punch(sal, moth), Walk(sal, S)):
        ring.do(command)
    assert (ring[sal].at, pools(ring[sal]), ring[moth].guard) == (S, (3, 0), 11)


@pytest.mark.rule("turn.agility-to-bolster", "turn.ap-to-bolster")
@pytest.mark.parametrize(("ap_first", "left"), [(False, (3, 1)), (True, (1, 3))])
def test_a_point_of_either_pool_bolsters_one_roll(ring, ap_first, left):
    sal, moth = ring.face_off()
    ring.do(Punch(sal, moth, bolster=2, ap_first=ap_first))
    assert (ring.against("Punch"), pools(ring[sal])) == (14, left)


@pytest.mark.rule("turn.agility-to-recover-guard", "stat.guard")
def test_only_agility_buys_guard_back_and_only_to_the_sheets_value(ring):
    sal, _ = ring.face_off()
    assert ring.refusal(GuardUp(sal)) == "Guard is full"
    ring[sal].guard = 5
    for _ in range(3):
        ring.do(GuardUp(sal))
    assert ring.refusal(GuardUp(sal)) == "Needs 1 Agility"
    assert (ring[sal].guard, ring[sal].ap) == (8, 6)


@pytest.mark.rule("turn.pick-a-reaction", "stat.rp")
def test_one_reaction_is_in_force_and_a_second_replaces_it(ring):
    sal, moth = ring.face_off()
    ring.do(Ready(sal, kind="block"))
    ring.do(Ready(sal, kind="dodge"))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert [roll.who for roll in ring.rolls("Dodge")] == [sal]
    assert not ring.rolls("Block") + ring.rolls("Parry")
    ring.end_turn()
    ring[sal].rp = 0
    assert ring.refusal(Ready(sal, kind="block")) == "The RP is spent"


def test_giving_up_a_reaction_is_deliberate_and_is_asked_about(ring):
    sal, moth = ring.face_off()
    ring.do(NoReaction(sal))
    assert HEXALDRY.end_turn_warnings(ring.fight) == ["Sal has no Reaction."]
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert not ring.rolls("Parry")


@pytest.mark.rule("turn.bolster-a-reaction")
def test_a_bolstered_reaction_wears_by_one_with_each_roll(ring):
    sal, moth = ring.face_off()
    ring.do(BolsterReaction(sal))
    ring.do(BolsterReaction(sal))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert (ring.against("Parry"), ring.total(Punch(moth, sal), "Their Parry")) == (14, 13)


@pytest.mark.rule("turn.focus-as-ap", "stat.focus", "turn.roll-against-maximum")
def test_focus_buys_ap_and_is_still_rolled_at_its_maximum(ring):
    sal, _ = ring.face_off()
    ring.do(SpendFocus(sal))
    assert (ring[sal].ap, ring[sal].focus) == (7, 11)
    ring.give(sal, c.STAGGER)
    assert ring.total(PowerThrough(sal, condition="stagger")) == 12


@pytest.mark.rule("turn.focus-recovery-after-a-defeat", "turn.minor-action")
def test_a_defeat_lets_one_ap_recover_focus_on_the_next_turn(ring):
    sal, rat, _ = ring.begin(
        (sheet(), 0, 0), (sheet(rank_and_file=True, guard=0), 1, N), (sheet(), 1, S * 5)
    )
    ring.react(rat, None)
    ring[sal].focus = 5
    ring.load_dice(consequence=FAIL)
    ring.do(Punch(sal, rat))
    ring.refusal(RecoverFocus(sal))
    ring.end_turn(2)
    ring.do(RecoverFocus(sal))
    assert (ring[sal].focus, ring[sal].ap) == (6, 5)
    ring.refusal(RecoverFocus(sal))


@pytest.mark.rule("turn.stance")
def test_a_stance_must_open_the_turn(ring):
    sal, _ = ring.face_off(sheet(SHATTERHANDS))
    ring.do(Face(sal, 3))
    assert HEXALDRY.why_not(ring.fight, CentreSelf(sal)) is None
    ring.do(Walk(sal, S))
    assert ring.refusal(CentreSelf(sal)) == "A stance must open the turn"


@pytest.mark.rule("stat.reaction")
def test_the_better_reaction_margin_opens_and_the_first_side_wins_ties(ring):
    ring.face_off(opener=None)
    assert ring.fight.side == 0
    ring.face_off(defender=sheet(reaction=10), opener=None)
    assert ring.fight.side == 1


@pytest.mark.parametrize(("ap", "opening"), [(4, 3), (6, 3), (8, 4)])
def test_the_opener_of_a_duel_has_half_its_ap_but_can_always_attack(ring, ap, opening):
    sal, moth = ring.face_off(sheet(ap=ap), duel=True, reaction="parry")
    assert (ring[sal].ap, ring[moth][c.BOLSTERED]) == (opening, 2)
    ring.do(Punch(sal, moth))
    assert ring.against("Parry") == 12 + 2
    ring.end_turn()
    assert (ring[moth].ap, ring[moth][c.BOLSTERED]) == (6, 0)


def test_the_crowd_raises_aggression_and_punishes_waiting(ring):
    sal, moth = ring.face_off(crowd=True)
    ring.end_turn(2)
    assert (ring.fight.round, ring[sal][c.AGGRESSION], ring[sal].most_guard) == (2, 1, 12)
    ring.end_turn()
    ring.load_dice(attack=FAIL, reaction=PASS)
    ring.do(Punch(moth, sal))
    ring.end_turn()
    assert (ring[sal].most_guard, ring[moth].most_guard, ring[moth][c.AGGRESSION]) == (10, 12, 2)


def test_no_fight_outlasts_its_round_limit(ring):
    ring.face_off(round_limit=2)
    ring.end_turn(4)
    assert ring.fight.result


def test_each_turn_is_announced_and_a_round_begins_with_the_opener(ring):
    ring.face_off(opener=1)
    began = ring.events[:]
    for _ in range(3):
        ring.end_turn()
        began += ring.events
    assert began == [TurnBegan(1, 1), TurnBegan(0, 1), TurnBegan(1, 2), TurnBegan(0, 2)]


def test_the_quickest_of_each_side_rolls_to_open(ring):
    quick = (9, 0, 0), (12, 0, S), (11, 1, N), (8, 1, 2 * N)
    ring.begin(*((sheet(reaction=stat), side, at) for stat, side, at in quick), opener=None)
    assert [(roll.who, roll.against) for roll in ring.rolls()] == [(1, 12), (2, 11)]


@pytest.mark.parametrize("surprised", [0, 1])
def test_a_surprised_side_never_opens(ring, surprised):
    ring.face_off(opener=surprised, surprised=surprised)
    assert ring.fight.side == 1 - surprised
    assert [one[c.SURPRISED] for one in ring.fight.fighters] == [1 - surprised, surprised]


def test_fighters_start_facing_the_nearest_enemy_and_namesakes_are_numbered(ring):
    rat = sheet(name="Rat", favours="dodge")
    ring.begin((sheet(name="Sal"), 0, 0), (rat, 1, 3 * N), (rat, 1, 2 * SE), (rat, 1, 4 * S, 4))
    assert [
        (one.name, one.facing, one.ready, one.reaction.kind) for one in ring.fight.fighters
    ] == [
        ("Sal", 3, True, "parry"),
        ("Rat 1", 4, True, "dodge"),
        ("Rat 2", 6, True, "dodge"),
        ("Rat 3", 4, True, "dodge"),
    ]
    assert (pools(ring[1]), ring[1].rp) == ((0, 0), 0)


def test_only_the_first_turn_of_a_duel_is_cut_short(ring):
    sal, moth = ring.face_off(sheet(ap=2), duel=True)
    assert [(one.who, one.amount) for one in ring.told("opens-the-duel")] == [(sal, 2)]
    sal, moth = ring.face_off(duel=True)
    ring.end_turn(2)
    assert (ring[sal].ap, ring[moth].conditions, ring.told()) == (6, {}, [])


def test_the_crowd_is_quiet_in_the_first_round_and_its_jeers_take_guard_with_the_maximum(ring):
    sal, _ = ring.face_off(sheet(guard=3), crowd=True)
    assert (ring.told(), ring[sal].conditions) == ([], {})
    left = []
    for _ in range(4):
        ring.end_turn()
        left.append((ring[sal].guard, ring[sal].most_guard, len(ring.told())))
        ring.end_turn()
    assert left == [(3, 3, 0), (1, 1, 1), (0, 0, 1), (0, 0, 0)]


def test_the_last_round_is_played_out_and_then_nothing_more_is_done(ring):
    sal, moth = ring.face_off(round_limit=2)
    ring.end_turn(3)
    assert not ring.fight.result
    assert ring.do(EndTurn()) == [Ended(None, "dawn")]
    assert ring.refusal(Punch(sal, moth)) == ring.refusal(EndTurn()) == "The fight is over"
    assert HEXALDRY.actors(ring.fight) == []


def test_reinforcements_join_the_first_enemy_in_round_three(ring):
    _, moth = ring.face_off(at=5 * N, reserves=(sheet(name="Moth", guard=7, neck=["padded-coat"]),))
    for count in (2, 3, 3):
        ring.end_turn(2)
        assert len(ring.fight.fighters) == count
    new = ring[2]
    assert (new.name, new.side, new.guard, new.armor, new.facing) == ("Moth 2", 1, 7, 1, 4)
    assert distance(new.at, ring[moth].at) == 1


@pytest.mark.parametrize(
    ("foe_at", "hidden", "facing"), [(5 * N, 0, 1), (6 * N, 0, 4), (5 * N, 1, 4)]
)
def test_a_walk_ends_facing_a_known_enemy_within_six_or_else_ahead(ring, foe_at, hidden, facing):
    sal, _, foe = ring.begin((sheet(), 0, 0), (sheet(), 0, SW), (sheet(), 1, foe_at))
    if hidden:
        ring.give(foe, c.HIDDEN)
    ring.do(Walk(sal, S))
    assert ring[sal].facing == facing
    ring.do(Walk(sal, 2 * S, facing=2))
    assert ring[sal].facing == 2
    assert ring.refusal(Walk(sal, S, facing=7)) == "Directions run from 1 to 6"


def test_a_walk_ends_facing_the_way_of_its_last_step(ring):
    ring.terrain = {NE: Terrain(wall=True)}
    sal, _ = ring.face_off(at=8 * S)
    ring.do(Walk(sal, N + NE))
    assert ring[sal].facing == 2


@pytest.mark.parametrize("danger", ["trap", "fire", "friend", "crate"])
def test_a_walk_goes_round_what_is_in_the_way_and_a_step_enters_only_a_danger(ring, danger):
    ring.props = {"trap": {N: "trap-found"}, "crate": {N: "crate"}}.get(danger, {})
    sal, *_ = ring.begin(
        (sheet(), 0, 0), (sheet(), 0, N if danger == "friend" else S), (sheet(), 1, 8 * S)
    )
    if danger == "fire":
        ring.fight.clouds[N] = Cloud("fire", 2)
    assert (N in ring.targets(Walk(sal))) == (danger in ("trap", "fire"))
    ring.do(Walk(sal, 2 * N))
    assert (pools(ring[sal]), ring.told()) == ((6, 0), [])


def test_smoke_is_no_obstacle_and_the_last_point_buys_a_step(ring):
    sal, _ = ring.face_off(at=8 * S)
    ring.fight.clouds[N] = Cloud("smoke", 2)
    ring[sal].ap = 0
    ring.do(Walk(sal, 2 * N))
    assert len(ring.targets(Walk(sal))) == 6
    ring.do(Walk(sal, N))
    assert not ring.targets(Walk(sal))


@pytest.mark.parametrize(
    ("prone", "trap", "end"), [(0, True, N), (1, True, 3 * N), (0, False, 3 * N)]
)
def test_a_walk_ends_where_something_floors_the_walker(ring, prone, trap, end):
    ring.props = {N: "trap"} if trap else {}
    sal, _ = ring.face_off(at=8 * S)
    if prone:
        ring.give(sal, c.PRONE)
    ring.load_dice(skill=FAIL, guard=PASS)
    ring.do(Walk(sal, 3 * N))
    assert ring[sal].at == end


def test_springing_up_can_work(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.PRONE)
    ring.load_dice(feat=PASS)
    ring.do(SpringUp(sal))
    assert ring[sal].conditions == {}


@pytest.mark.parametrize(("walled", "penalty"), [(False, 1), (True, 2)])
def test_running_round_to_a_flank_is_halved_only_if_they_saw_it_coming(ring, walled, penalty):
    ring.terrain = {N: Terrain(wall=walled)}
    sal, moth = ring.face_off(at=2 * N)
    ring.do(Walk(sal, 2 * N + NE))
    ring.do(Punch(sal, moth))
    assert ring.against("Guard") == 12 - penalty
    ring.end_turn(2)
    ring.do(Punch(sal, moth))
    assert ring.against("Guard") == 11 - 2
