import pytest

from rules.board.hexes import disc
from rules.board.terrain import Terrain
from rules.engine.events import Moved
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.skills.dash import Dash, Sprint
from rules.hexaldry.skills.move import Climb, Hide, Jump, RecoverBalance, Vault, Weave
from rules.hexaldry.state import Cloud
from tests.support.ring import FAIL, NE, NW, PASS, SE, N, S, sheet

FAR = 8 * S


@pytest.mark.rule("skill.move", "skill-use.dash")
def test_a_dash_goes_as_far_as_agility_for_one_point_once_a_turn(ring):
    sal, _ = ring.face_off(at=FAR)
    assert ring.refusal(Dash(sal, 4 * N)) == "Too far"
    ring.do(Dash(sal, 3 * N))
    assert (ring[sal].at, ring[sal].agility, ring.against("Dash")) == (3 * N, 2, 10)
    assert ring.refusal(Dash(sal, 0)) == "Once a turn"


def test_a_dash_takes_in_cover_and_a_wall_with_one_roll(ring):
    ring.props = {N: "crate"}
    ring.terrain = {3 * N: Terrain(elevation=2)}
    sal, _ = ring.face_off(at=FAR)
    assert ring.tally(Dash(sal, 3 * N)) == {"Move": 10, "Obstacles": -2, "Climb": -2}
    ring.load_dice(feat=PASS)
    ring.do(Dash(sal, 3 * N))
    assert (ring[sal].at, len(ring.rolls())) == (3 * N, 1)


def test_a_failed_dash_goes_nowhere(ring):
    sal, _ = ring.face_off(at=FAR)
    ring.load_dice(feat=FAIL)
    ring.do(Dash(sal, 3 * N))
    assert (ring[sal].at, ring[sal][c.OFF_BALANCE]) == (0, 1)


@pytest.mark.rule("rule.intercept-a-dash")
@pytest.mark.parametrize(("dice", "end"), [(PASS, N), (FAIL, 3 * N)])
def test_an_enemy_may_stop_a_dash_through_its_reach(ring, dice, end):
    sal, _ = ring.face_off(at=N + NE, reaction="parry")
    assert ring.forecast(Dash(sal, 3 * N)).subtitle == "Moth may intercept"
    ring.load_dice(resist=dice)
    ring.do(Dash(sal, 3 * N))
    assert (ring[sal].at, len(ring.rolls("Intercept"))) == (end, 1)


def test_a_dash_into_someone_hidden_stops_and_finds_them(ring):
    sal, moth = ring.face_off(at=2 * N)
    ring.give(moth, c.HIDDEN)
    ring.do(Dash(sal, 3 * N))
    assert (ring[sal].at, ring[moth][c.HIDDEN]) == (N, 0)


@pytest.mark.rule("skill-use.sprint")
@pytest.mark.parametrize(
    ("dice", "hexes", "guard", "condition"),
    [(PASS, 4, 12, None), ((3, 3, 2), 4, 11, None), ((3, 3, 4), 4, 10, c.OFF_BALANCE),
     ((5, 5, 4), 2, 9, c.PRONE)],
)  # fmt: skip
def test_a_sprint_mostly_arrives_and_the_roll_says_how(ring, dice, hexes, guard, condition):
    sal, _ = ring.face_off(at=FAR)
    ring.load_dice(feat=dice)
    ring.do(Sprint(sal, 4 * N))
    assert (ring.against("Sprint"), ring[sal].at, ring[sal].guard) == (6, hexes * N, guard)
    assert list(ring[sal].conditions) == ([condition.id] if condition else [])


def test_a_sprint_round_a_corner_is_harder(ring):
    ring.terrain = {N + NE: Terrain(wall=True)}
    sal, _ = ring.face_off(at=FAR)
    assert ring.tally(Sprint(sal, 2 * N + 2 * NE))["Sharp turn"] == -2


@pytest.mark.rule("skill-use.move-roll")
@pytest.mark.parametrize(("dice", "end"), [(PASS, 2 * N), (FAIL, 0)])
def test_one_agility_and_a_move_roll_clear_a_counter(ring, dice, end):
    ring.terrain = {N: Terrain(cover=True)}
    sal, _ = ring.face_off(at=FAR)
    ring.load_dice(feat=dice)
    ring.do(Vault(sal, 2 * N))
    assert (ring[sal].at, ring[sal].agility) == (end, 2)


@pytest.mark.rule("skill-use.weave-past-opponents")
@pytest.mark.parametrize(("dice", "end"), [(FAIL, 2 * N), (PASS, 0)])
def test_weaving_is_move_against_style(ring, dice, end):
    sal, _ = ring.face_off(defender=sheet(style=13))
    ring.load_dice(resist=dice)
    ring.do(Weave(sal, 2 * N))
    assert (ring[sal].at, ring.against("Style")) == (end, 13)


@pytest.mark.parametrize(("dice", "end", "guard"), [(PASS, 2 * N, 12), (FAIL, N, 6)])
def test_a_short_jump_ends_in_the_water(ring, dice, end, guard):
    ring.terrain = {N: Terrain(water=True)}
    sal, _ = ring.face_off(at=FAR)
    ring.load_dice(feat=dice)
    ring.do(Jump(sal, 2 * N))
    assert (ring[sal].at, ring[sal].guard) == (end, guard)


def test_climbing_scales_a_ledge_and_a_slip_on_the_way_down_is_a_fall(ring):
    ring.terrain = {N: Terrain(elevation=2), SE: Terrain(elevation=4)}
    sal, _ = ring.face_off(at=FAR)
    assert ring.refusal(Climb(sal, SE)) == "Cannot climb there"
    ring.load_dice(feat=[PASS, FAIL])
    ring.do(Climb(sal, N))
    assert ring[sal].at == N
    ring.do(Climb(sal, 0))
    assert ring[sal].at == 0
    assert ring[sal].guard < 12


@pytest.mark.rule("skill-use.recover-balance")
def test_a_move_roll_recovers_balance(ring):
    sal, _ = ring.face_off()
    ring.give(sal, c.OFF_BALANCE)
    ring.do(RecoverBalance(sal))
    assert not ring[sal][c.OFF_BALANCE]


@pytest.mark.rule("skill-use.move-sets-agility")
@pytest.mark.parametrize(("bought", "agility"), [(0, 3), (3, 3), (5, 5)])
def test_agility_is_move_less_ten_and_at_least_three(bought, agility):
    mask = sheet_of(Character(name="Sal", skills=("sense",), spent={"move": bought}), {})
    assert (mask.move, mask.agility) == (10 + bought, agility)


def test_hiding_needs_something_to_hide_in(ring):
    ring.props = {0: "hay"}
    sal, pal, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, N), (sheet(), 1, FAR))
    assert "Needs hay" in ring.refusal(Hide(pal))
    ring.do(Hide(sal))
    assert ring[sal][c.HIDDEN]


ROUGH, WATER, WALL = Terrain(rough=True), Terrain(water=True), Terrain(wall=True)


def high(level):
    return Terrain(elevation=level)


@pytest.mark.parametrize(
    ("terrain", "penalty"),
    [
        ({N: ROUGH}, 2),
        ({N: ROUGH, 3 * N: ROUGH}, 4),
        ({N: WATER}, 4),
        ({N: Terrain(cover=True), 2 * N: Terrain(cover=True)}, 4),
        ({N: high(1)}, 0),
        ({2 * N: high(2)}, 4),
        ({3 * N: high(3)}, 4),
        ({3 * N: high(4)}, None),
        ({N: WALL}, None),
        ({3 * N: Terrain(cover=True)}, None),
    ],
)
def test_what_the_ground_takes_off_a_dash(ring, terrain, penalty):
    ring.terrain = terrain
    sal, _ = ring.face_off(at=FAR)
    if penalty is None:
        assert ring.refusal(Dash(sal, 3 * N)) == "There is no clear run"
    else:
        ring.load_dice(feat=PASS)
        ring.do(Dash(sal, 3 * N))
        assert (ring.against("Dash"), ring[sal].at, ring[sal].guard) == (10 - penalty, 3 * N, 12)


@pytest.mark.parametrize("danger", ["water", "fire", "trap-found"])
@pytest.mark.parametrize(("bad", "good"), [(N, NE), (NE, N)])
def test_a_dash_along_an_edge_takes_the_safe_side(ring, danger, bad, good):
    ring.terrain = {bad: Terrain(water=danger == "water")}
    ring.props = {bad: danger}
    sal, _ = ring.face_off(at=FAR)
    if danger == "fire":
        ring.fight.clouds[bad] = Cloud("fire", 2)
    events = ring.do(Dash(sal, N + NE))
    assert [event.to for event in events if isinstance(event, Moved)] == [good, N + NE]


def test_stagger_shortens_a_dash_and_nobody_dashes_through_a_body_or_from_the_floor(ring):
    sal, _ = ring.face_off(at=S)
    ring.give(sal, c.STAGGER)
    assert (ring.allows(Dash(sal, 2 * N)), ring.refusal(Dash(sal, 3 * N))) == (True, "Too far")
    assert ring.refusal(Dash(sal, N)) == "Too near to be worth it"
    assert ring.refusal(Dash(sal, 2 * S)) == "There is no clear run"
    ring.give(sal, c.PRONE)
    assert ring.refusal(Dash(sal, 2 * N)) == "Not while prone"


@pytest.mark.parametrize(
    ("why_not", "tries"),
    [(None, 1), ("a step up", 1), ("a ledge", 0), ("friend", 0), ("unready", 0),
     ("runner hidden", 0), (c.PRONE, 0), (c.SURPRISED, 0), (c.HIDDEN, 0)],
)  # fmt: skip
def test_only_a_ready_enemy_on_its_feet_and_near_the_level_intercepts(ring, why_not, tries):
    ring.terrain = {N + NE: high({"a step up": 1, "a ledge": 2}.get(why_not, 0))}
    side = int(why_not != "friend")
    sal, other, _ = ring.begin((sheet(), 0, 0), (sheet(), side, N + NE), (sheet(), 1, FAR))
    ring[other].ready = why_not != "unready"
    if why_not == "runner hidden":
        ring.give(sal, c.HIDDEN)
    elif isinstance(why_not, Condition):
        ring.give(other, why_not)
    ring.load_dice(resist=PASS)
    ring.do(Dash(sal, 3 * N))
    assert (len(ring.rolls("Intercept")), ring[sal][c.OFF_BALANCE]) == (tries, tries)


@pytest.mark.parametrize(("dash", "end"), [((3, 3, 2), N), ((3, 2, 2), 3 * N)])
def test_an_interception_must_match_the_runners_margin(ring, dash, end):
    sal, _ = ring.face_off(at=NE, reaction="parry")
    ring.load_dice(feat=dash)
    ring.do(Dash(sal, 3 * N))
    assert (ring[sal].at, ring[sal].facing) == (end, 3 if end == N else 4)


def test_nobody_intercepts_the_last_step_or_a_vault(ring):
    sal, _ = ring.face_off(at=3 * N, reaction="parry")
    ring.do(Dash(sal, 2 * N))
    ring.do(Weave(sal, 4 * N))
    assert not ring.rolls("Intercept")
    sal, _ = ring.face_off(at=3 * N, reaction="parry")
    ring.do(Dash(sal, 2 * N))
    assert [roll.name for roll in ring.rolls()] == ["Dash"]


@pytest.mark.parametrize(
    ("failed_by", "hexes", "lost", "conditions"),
    [(3, 5, 1, []), (7, 5, 2, ["off-balance"]), (8, 2, 3, ["prone"])],
)
def test_a_sprint_unbalances_at_four_and_trips_at_eight(ring, failed_by, hexes, lost, conditions):
    sal, _ = ring.face_off(at=FAR)
    ring.load_dice(feat=(failed_by - 2, 3, 4))
    ring.do(Sprint(sal, 5 * N))
    assert (ring[sal].at, 12 - ring[sal].guard, [*ring[sal].conditions]) == (
        hexes * N,
        lost,
        conditions,
    )


@pytest.mark.parametrize(
    ("terrain", "to", "path"),
    [
        ({2 * N: high(1)}, 4 * N, [N, 2 * N, 3 * N, 4 * N]),
        ({2 * N: high(2)}, 4 * N, None),
        ({2 * N: ROUGH}, 4 * N, None),
        ({2 * N + NE: WALL}, 3 * N + 2 * NE, [N, 2 * N, 3 * N, 3 * N + NE, 3 * N + 2 * NE]),
        (
            {2 * N + NW: WALL, 2 * N: ROUGH},
            3 * N + 2 * NW,
            [NW, 2 * NW, *(n * N + 2 * NW for n in (1, 2, 3))],
        ),
        ({2 * N + NE: WALL, 2 * N: high(2), 2 * NE: WALL}, 3 * N + 2 * NE, None),
        (
            {2 * N + NE: WALL, 2 * N: high(1), 2 * NE: WALL},
            3 * N + 2 * NE,
            [N, 2 * N, 3 * N, 3 * N + NE, 3 * N + 2 * NE],
        ),
    ],
)
def test_a_sprint_keeps_to_level_ground_with_at_most_one_corner(ring, terrain, to, path):
    ring.terrain = terrain
    sal, _ = ring.face_off(sheet(move=14), at=FAR)
    assert ring.allows(Sprint(sal, to)) == bool(path)
    if path:
        events = ring.do(Sprint(sal, to))
        assert [event.to for event in events if isinstance(event, Moved)] == path
        assert ring.against("Sprint") == (14 - 4 if to == 4 * N else 14 - 5 - 2)


@pytest.mark.parametrize(
    ("hop", "here", "over", "beyond", "allowed"),
    [
        (Vault, 0, Terrain(cover=True, elevation=1), high(1), True),
        (Vault, 0, Terrain(cover=True, elevation=2), high(0), False),
        (Vault, 0, Terrain(cover=True), high(2), False),
        (Vault, 0, Terrain(cover=True), WALL, False),
        (Vault, 0, WALL, high(0), False),
        (Jump, 2, high(0), high(2), True),
        (Jump, 2, high(1), high(2), False),
        (Jump, 2, WALL, high(2), False),
        (Jump, 0, WATER, high(2), False),
    ],
)
def test_a_vault_needs_low_cover_and_a_jump_a_gap_and_both_a_level_landing(
    ring, hop, here, over, beyond, allowed
):
    ring.terrain = dict.fromkeys(disc(2), high(here)) | {N: over, 2 * N: beyond}
    sal, _ = ring.face_off(at=FAR)
    assert ring.allows(hop(sal, 2 * N)) == (hop in ring.menu(sal)) == allowed


def test_nobody_jumps_out_of_water(ring):
    ring.terrain = {0: WATER, N: WATER}
    sal, _ = ring.face_off(at=FAR)
    assert not ring.allows(Jump(sal, 2 * N))


@pytest.mark.parametrize(("level", "target"), [(1, None), (2, 10), (3, 8), (4, None)])
def test_a_climb_is_for_two_levels_or_three_and_a_slip_going_up_only_unbalances(
    ring, level, target
):
    ring.terrain = {N: high(level)}
    sal, _ = ring.face_off(at=FAR)
    assert ring.allows(Climb(sal, N)) == bool(target)
    if target:
        ring.load_dice(feat=FAIL)
        ring.do(Climb(sal, N))
        assert (ring.against("Climb"), ring[sal].at, ring[sal].conditions) == (
            target,
            0,
            {"off-balance": 1},
        )


def test_a_friend_does_not_resist_a_weave_and_the_hidden_or_high_up_give_no_way(ring):
    ring.terrain = {SE: high(2), NE: high(1)}
    others = (sheet(), 0, S), (sheet(), 1, N), (sheet(), 1, SE), (sheet(), 1, NE)
    sal, _, lurker, *_ = ring.begin((sheet(), 0, 0), *others)
    ring.give(lurker, c.HIDDEN)
    assert ring.targets(Weave(sal)) == {2 * S, 2 * NE}
    ring.do(Weave(sal, 2 * S))
    assert (ring[sal].at, len(ring.rolls())) == (2 * S, 1)


@pytest.mark.parametrize(("foe_at", "reason"), [(2 * N, None), (N, "An enemy is too close")])
def test_smoke_hides_someone_with_no_enemy_beside_them(ring, foe_at, reason):
    sal, *_ = ring.begin((sheet(), 0, 0), (sheet(), 0, S), (sheet(), 1, foe_at))
    ring.fight.clouds[0] = Cloud("smoke", 2)
    assert HEXALDRY.why_not(ring.fight, Hide(sal)) == reason
    ring.give(sal, c.HIDDEN)
    assert ring.refusal(Hide(sal)) == "Already hidden"
