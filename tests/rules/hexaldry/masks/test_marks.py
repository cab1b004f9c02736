import pytest

from game.content.loader import stock_library
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.items.consumables import Lob
from rules.hexaldry.masks import bases, marks
from rules.hexaldry.masks.snakefang import NUMB, SNAKEFANG, NerveStrike
from rules.hexaldry.masks.swordhunter import FOREWARNED, SWORDHUNTER, SniffOutSteel
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.sheet import Stat
from rules.hexaldry.techniques.punch import Punch, Wield
from tests.support.ring import FAIL, PASS, N, S, sheet

WATCHMAN = stock_library().enemies["night-guard-elites"]
THUG = stock_library().enemies["slicerat"]


def influence(ring, me, other):
    return gather(ring.fight, ring[me], Stat.INFLUENCE, other=ring[other]).target


@pytest.mark.rule("mark.the-eye-open", "stricture.the-eye-open", "mask-rule.stricture")
def test_the_open_eye_sways_the_authorities_until_its_wearer_draws_blood(ring):
    deputy = sheet(marks.EYE_OPEN, hand=["knife"])
    sal, guard, rival = ring.begin((deputy, 0, 0), (WATCHMAN, 1, N), (THUG, 1, S))
    ring.react(guard, None)
    ring.do(Punch(sal, guard))
    assert (influence(ring, sal, guard), influence(ring, sal, rival)) == (11, 10)
    ring.do(Wield(sal, guard))
    assert influence(ring, sal, guard) == 10


@pytest.mark.rule("stricture.the-eye-open", "mask-rule.default-self-control")
@pytest.mark.parametrize(("guard", "impulse"), [(6, "Compulsive Charity"), (7, None)])
def test_a_friend_in_need_calls_on_the_open_eye(ring, lapse, guard, impulse):
    deputy = sheet(bases.PLAIN, marks.EYE_OPEN)
    _, friend, _ = ring.begin((deputy, 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring[friend].guard = guard
    assert lapse() == impulse
    assert [roll.modifiers for roll in ring.rolls("Self Control")] == (
        [(("Self Control", 12),)] if impulse else []
    )


@pytest.mark.rule("mark.the-eye-closed", "stricture.the-eye-closed")
def test_only_the_authorities_look_away_from_the_closed_eye_until_one_is_wounded(ring):
    sal, victim, guard, thug = ring.begin(
        (sheet(marks.EYE_CLOSED), 0, 0), (WATCHMAN, 1, N), (WATCHMAN, 1, S), (THUG, 1, 4 * S)
    )
    assert Punch(guard, sal).check(ring.fight).amount_from(marks.EYE_CLOSED) == -2
    assert Punch(thug, sal).check(ring.fight).amount_from(marks.EYE_CLOSED) == 0
    ring.react(victim, None)
    ring[victim].guard = 0
    ring.do(Punch(sal, victim))
    assert Punch(guard, sal).check(ring.fight).amount_from(marks.EYE_CLOSED) == 1


@pytest.mark.rule("mark.night-glimmer", "mask-rule.maskmarks")
@pytest.mark.parametrize(
    ("traits", "hidden", "wounds"),
    [([marks.NIGHT_GLIMMER], 1, 3), ([marks.NIGHT_GLIMMER], 0, 1), ([], 1, 1)],
)
def test_night_glimmer_makes_a_surprise_blow_a_six(ring, traits, hidden, wounds):
    sal, moth = ring.face_off(sheet(bases.PLAIN, *traits), guard=0)
    if hidden:
        ring.give(sal, c.HIDDEN)
    ring.load_dice(attack=(2, 4, 4), consequence=PASS)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == wounds


@pytest.mark.rule("stricture.night-glimmer")
def test_a_shadow_cannot_block_even_by_habit(ring):
    sal, _ = ring.face_off(sheet(marks.NIGHT_GLIMMER, favours="block"))
    assert ring[sal].reaction.kind == "parry"
    assert ring.refusal(Ready(sal, kind="block")) == "Shadows cannot Block"


@pytest.mark.rule("mark.swordhunter")
@pytest.mark.parametrize(("slot", "wounds"), [("hand", 2), ("belt", 1)])
def test_the_swordhunter_hits_the_armed_harder(ring, slot, wounds):
    sal, moth = ring.face_off(sheet(SWORDHUNTER), sheet(**{slot: ["knife"]}), guard=0)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == wounds


@pytest.mark.rule("mark.swordhunter")
def test_the_swordhunter_sniffs_out_hidden_steel_and_is_ready_for_it(ring):
    sal, moth = ring.face_off(sheet(SWORDHUNTER), sheet(hand=["knife"]))
    ring.give(moth, c.HIDDEN)
    assert not any("Moth" in line for line in map(str, ring.forecast(SniffOutSteel(sal)).outcomes))
    ring.do(SniffOutSteel(sal))
    assert not ring[moth][c.HIDDEN]
    ring.end_turn()
    parries = [attack(moth, sal).strike(ring.fight).defence.check for attack in (Wield, Punch)]
    assert [check.amount_from(FOREWARNED) for check in parries] == [2, 0]


@pytest.mark.rule("stricture.swordhunter", "mask-rule.default-self-control")
@pytest.mark.parametrize(("attack", "pain"), [(Wield, 4), (Punch, 0)])
def test_the_swordhunter_pays_for_using_a_weapon(ring, attack, pain):
    sal, moth = ring.face_off(sheet(bases.PLAIN, SWORDHUNTER, hand=["knife"]))
    ring.load_dice(will=FAIL)
    ring.do(attack(sal, moth))
    assert ring[sal][c.PAIN] == pain


@pytest.mark.rule("stricture.swordhunter")
@pytest.mark.parametrize(("item", "pain"), [("vitriol", 4), ("smoke-pot", 0)])
def test_the_swordhunter_pays_for_harm_thrown_at_the_ground_too(ring, item, pain):
    sal, _ = ring.face_off(sheet(bases.PLAIN, SWORDHUNTER, belt=[item]), at=3 * N)
    ring.load_dice(will=FAIL)
    ring.do(Lob(sal, 3 * N, item=item))
    assert ring[sal][c.PAIN] == pain


@pytest.mark.rule("mark.snakefang", "technique.nerve-strike")
def test_a_nerve_strike_numbs_a_stat_instead_of_wounding_and_wears_off(ring):
    sal, moth = ring.face_off(sheet(SNAKEFANG), guard=0)
    ring.do(NerveStrike(sal, moth, stat="style"))
    assert ring[moth].conditions == {NUMB[Stat.STYLE].id: 3}
    ring.end_turn()
    assert ring.total(Punch(moth, sal)) == 9
    ring.end_turn(2)
    assert ring.total(Punch(moth, sal)) == 10


@pytest.mark.rule("stricture.snakefang")
def test_snakefang_scorns_plain_damage_after_a_failed_roll(ring):
    sal, moth = ring.face_off(sheet(SNAKEFANG))
    assert ring.total(Punch(sal, moth)) == 12
    ring.load_dice(will=FAIL)
    ring.end_turn(2)
    assert (ring.total(Punch(sal, moth)), ring.total(NerveStrike(sal, moth))) == (10, 12)
    ring.do(Punch(sal, moth))
    assert ring[sal][c.OFF_BALANCE]
