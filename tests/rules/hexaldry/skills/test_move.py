import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.skills.dash import Dash, Sprint
from rules.hexaldry.skills.move import Climb, Hide, Jump, RecoverBalance, Vault, Weave
from tests.support.ring import FAIL, NE, PASS, SE, N, S, sheet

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
