import pytest

from rules.engine.dice import Dice
from rules.hexaldry.checks import gather
from rules.hexaldry.odds import Odds, chance_of, holds, judge
from rules.hexaldry.sheet import Stat
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import CRIT, FAIL, FUMBLE, sheet


@pytest.mark.rule("dice.3d6", "dice.lower-is-better")
def test_three_dice_at_or_under_the_target_succeed(ring):
    sal, _ = ring.face_off()
    ring.fight.dice = Dice.seeded(1)
    for _ in range(200):
        check = gather(ring.fight, ring[sal], Stat.STYLE)
        assert check.roll().success == (sum(check.dice) <= 12)
        assert len(check.dice) == 3
    assert chance_of(Odds(10)) == pytest.approx(0.5)


@pytest.mark.rule("dice.margin")
def test_margin_is_the_target_less_the_roll():
    assert [judge(total, Odds(10)).margin for total in (7, 10, 12)] == [3, 0, -2]


@pytest.mark.rule("dice.critical-success", "dice.critical-failure")
def test_the_extremes_ignore_the_target():
    assert judge(4, Odds(1)) == (True, 0, True)
    assert judge(17, Odds(20)) == (False, -1, True)
    assert judge(5, Odds(12)) == (True, 7, False)


@pytest.mark.rule("dice.critical-by-margin-of-10")
def test_a_margin_of_ten_is_critical_either_way():
    assert [judge(6, Odds(target)).critical for target in (15, 16)] == [False, True]
    assert [judge(16, Odds(target)).critical for target in (7, 6)] == [False, True]


@pytest.mark.rule("rule.crit-rating")
def test_crit_rating_widens_success_and_failure_wins_an_overlap():
    assert judge(6, Odds(5, crit=2)) == (True, 0, True)
    assert not judge(8, Odds(12, crit=4, fracture=9)).success


@pytest.mark.rule("dice.contest-ties")
def test_the_defender_wins_a_tied_contest():
    assert holds(judge(7, Odds(7)), 0)
    assert not holds(judge(7, Odds(7)), 1)


def test_extra_tries_keep_the_best_or_the_worst():
    assert chance_of(Odds(10, tries=3)) == pytest.approx(1 - 0.5**3)
    assert chance_of(Odds(10, tries=-2)) == pytest.approx(0.5**2)


@pytest.mark.rule("dice.first-die-is-damage", "rule.attack-roll", "technique.punch")
@pytest.mark.parametrize(("dice", "left"), [((6, 2, 2), 9), ((2, 6, 2), 11), ((6, 6, 1), 12)])
def test_a_punch_rolls_style_and_its_first_die_is_the_damage(ring, dice, left):
    sal, moth = ring.face_off()
    ring.load_dice(attack=dice, guard=FAIL)
    ring.do(Punch(sal, moth))
    assert (ring.against("Punch"), ring[moth].guard) == (12, left)


@pytest.mark.rule("stat.dmg")
def test_a_sheets_damage_adds_to_the_die(ring):
    sal, moth = ring.face_off(sheet(damage=3))
    ring.load_dice(guard=FAIL)
    ring.do(Punch(sal, moth))
    assert ring[moth].guard == 12 - (3 + 3) // 2


def test_a_critical_hit_allows_no_defence_and_deals_six(ring):
    sal, moth = ring.face_off(reaction="parry")
    ring.load_dice(attack=CRIT)
    ring.do(Punch(sal, moth))
    assert not ring.rolls("Parry") + ring.rolls("Guard")
    assert ring[moth].guard == 9


@pytest.mark.rule("condition.off-balance")
def test_a_fumble_leaves_the_attacker_off_balance_until_its_next_turn(ring):
    sal, moth = ring.face_off()
    ring.load_dice(attack=FUMBLE)
    ring.do(Punch(sal, moth))
    ring.end_turn()
    assert ring.total(Punch(moth, sal), "Their Parry") == 10
    ring.end_turn(2)
    assert ring.total(Punch(moth, sal), "Their Parry") == 12
