import pytest

from game.content.loader import stock_library
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes.nature import CIVILIAN
from rules.hexaldry.items.consumables import Lob
from rules.hexaldry.items.missiles import ThrowItem
from rules.hexaldry.masks import bases, marks, marvelous
from rules.hexaldry.masks.ash import ABLAZE
from rules.hexaldry.masks.snakefang import NUMB, SNAKEFANG, NerveStrike
from rules.hexaldry.masks.swordhunter import FOREWARNED, SWORDHUNTER, SniffOutSteel
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.styles.taking_arts import MISDIRECTION
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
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


@pytest.mark.parametrize(
    ("mask", "at", "side", "disgraced", "rolls"),
    [
        (bases.PLAIN, 3 * S, 0, 0, 1),
        (bases.PLAIN, 4 * S, 0, 0, 0),
        (bases.PLAIN, S, 1, 0, 0),
        (bases.PLAIN, S, 0, 1, 0),
        (marvelous.SUNLIGHT_DEW, 4 * S, 0, 1, 1),
    ],
)
def test_only_a_friend_within_three_calls_on_a_deputy_in_good_standing(
    ring, mask, at, side, disgraced, rolls
):
    sal, needy, _ = ring.begin(
        (sheet(mask, marks.EYE_OPEN), 0, 0), (sheet(), side, at), (sheet(), 1, N)
    )
    ring[sal].guard = ring[needy].guard = 1
    if disgraced:
        ring.give(sal, marks.DISGRACED)
    ring.end_turn()
    assert len(ring.rolls("Self Control")) == rolls


@pytest.mark.parametrize(
    ("hand", "ablaze", "dice", "disgraced"),
    [
        ("cudgel", 0, {}, 0),
        ("cudgel", 1, {}, 1),
        ("spear", 0, {"guard": PASS}, 1),
        ("knife", 0, {"attack": FAIL}, 0),
    ],
)
def test_only_a_blade_a_point_or_a_flame_that_lands_disgraces(ring, hand, ablaze, dice, disgraced):
    sal, moth = ring.face_off(sheet(marks.EYE_OPEN, hand=[hand]), sheet(CIVILIAN))
    assert (ring.total(Taunt(sal, moth)), ring.total(SizeUp(sal, moth))) == (11, 10)
    if ablaze:
        ring.give(sal, ABLAZE)
    ring.land(Wield(sal, moth), 2, **dice)
    assert ring[sal][marks.DISGRACED] == disgraced


@pytest.mark.parametrize(("victim", "guard"), [(WATCHMAN, 12), (THUG, 0)])
def test_only_wounding_an_authority_entangles(ring, victim, guard):
    sal, moth = ring.face_off(sheet(marks.EYE_CLOSED), victim, guard=guard)
    ring.land(Punch(sal, moth), 5)
    assert ring[sal].conditions == {}


def test_a_shadow_may_dodge_but_not_interpose(ring):
    sal, _ = ring.face_off(sheet(marks.NIGHT_GLIMMER, favours="dodge", hand=["mug"]))
    assert (ring[sal].reaction.kind, ring.allows(Ready(sal, kind="parry"))) == ("dodge", True)
    assert ring.refusal(Ready(sal, kind="interpose")) == "Shadows cannot Block"


@pytest.mark.parametrize(("theirs", "damage"), [("knife", 3), ("mug", 2), ("shield", 2)])
def test_the_swordhunter_takes_no_mug_or_shield_for_a_weapon(ring, theirs, damage):
    sal, moth = ring.face_off(sheet(SWORDHUNTER), sheet(hand=[theirs]))
    assert ring.allows(SniffOutSteel(sal)) == (theirs == "knife")
    ring.land(Punch(sal, moth), 2)
    assert ring.blow()[0] == damage


@pytest.mark.parametrize(
    ("hexes", "belt", "hidden"), [(6, ["knife"], 0), (7, ["knife"], 1), (2, [], 1)]
)
def test_steel_is_smelled_within_six_hexes(ring, hexes, belt, hidden):
    sal, moth = ring.face_off(sheet(SWORDHUNTER, belt=["knife"]), sheet(belt=belt), at=hexes * N)
    assert ring.allows(SniffOutSteel(sal)) != hidden
    ring.give(moth, c.HIDDEN)
    ring.do(SniffOutSteel(sal))
    assert ring[moth][c.HIDDEN] == hidden


@pytest.mark.parametrize(("will", "pain", "focus"), [((5, 5, 4), 2, 6), (PASS, 0, 5)])
def test_a_missile_counts_as_a_weapon_and_the_penance_restores_a_focus(ring, will, pain, focus):
    sal, moth = ring.face_off(sheet(SWORDHUNTER, hand=["mug"]), reaction="block")
    ring[sal].focus = 5
    ring.give(moth, FOREWARNED)
    ring.land(ThrowItem(sal, moth, item="mug"), will=will)
    assert (ring.against("Block"), ring.against("Guard")) == (14, 12)
    assert (ring[sal][c.PAIN], ring[sal].focus) == (pain, focus)


@pytest.mark.parametrize(
    ("guard", "dice", "riders", "numb"),
    [
        (0, {}, (), 4),
        (12, {}, (), 3),
        (12, {"guard": PASS}, (), 0),
        (12, {}, (("damage-type", 1),), 0),
    ],
)
def test_numbness_is_what_gets_past_guard_up_to_four(ring, guard, dice, riders, numb):
    sal, moth = ring.face_off(sheet(SNAKEFANG), guard=guard)
    ring.land(NerveStrike(sal, moth, stat="move", riders=riders), 6, **dice)
    assert ring[moth][NUMB[Stat.MOVE]] == numb


def test_scorn_spares_stun_disorient_and_shoves_and_lasts_one_turn(ring):
    sal, moth = ring.face_off(sheet(SNAKEFANG, MISDIRECTION))
    ring.load_dice(will=FAIL)
    ring.end_turn(2)
    attacks = (
        Punch(sal, moth),
        Shove(sal, moth),
        Kick(sal, moth).choose("damage-type", 1),
        Kick(sal, moth),
    )
    assert ["Snakefang" in ring.tally(one) for one in attacks] == [False, False, False, True]
    ring.end_turn(2)
    assert ring.total(Kick(sal, moth)) == 10
