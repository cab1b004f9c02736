import pytest

from rules.hexaldry.checks import threshold
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import clear
from rules.hexaldry.masks import bases, marvelous
from rules.hexaldry.masks.record import MASKS
from rules.hexaldry.masks.self_control import GiveIn
from rules.hexaldry.masks.stains import stains_earned
from rules.hexaldry.masks.wrack import WINDBORNE, WRACK_BOON, RideTheWind
from rules.hexaldry.setup import Entrant
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import RecoverFocus
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import StandUp
from tests.support.ring import CRIT, FAIL, FUMBLE, NE, PASS, N, S, sheet


@pytest.mark.rule("mask.plain")
def test_a_plain_mask_wants_nothing(ring, lapse):
    sal, _ = ring.face_off(sheet(bases.PLAIN))
    assert "does not know how" in ring.refusal(GiveIn(sal))
    assert lapse() is None
    assert not ring.rolls("Self Control")


@pytest.mark.rule("trait.canvas")
def test_a_plain_mask_needs_the_fewest_stains_for_a_mark():
    assert {id for id, mask in MASKS.items() if mask.stains_per_mark <= 3} == {"plain"}


@pytest.mark.rule("mask-rule.reduce-terror", "mask-rule.wear-a-mask")
@pytest.mark.parametrize("mask", [id for id, mask in MASKS.items() if not mask.marvelous])
def test_anyone_is_braver_in_a_mask(ring, mask):
    sal, moth = ring.face_off(sheet(mask))
    ring.give(sal, c.TERROR, 2)
    ring.give(moth, c.TERROR, 2)
    ring.do(bases.BraveFace(sal))
    assert (ring[sal][c.TERROR], ring[sal].ap) == (1, 5)
    ring.load_dice(will=PASS)
    ring.end_turn()
    assert "does not know how" in ring.refusal(bases.BraveFace(moth))


@pytest.mark.rule("mask-rule.recover-focus", "mask-rule.maskstains")
def test_felling_a_leader_stains_the_mask_and_lets_it_recover_focus(ring):
    boss = Entrant(sheet(rank_and_file=True), 1, N, leader=True)
    sal, leader, _ = ring.begin((sheet(bases.PLAIN), 0, 0), boss, (sheet(), 1, 5 * S))
    ring[sal].focus = ring[leader].guard = 0
    ring.load_dice(attack=CRIT, consequence=FAIL)
    ring.do(Punch(sal, leader))
    assert stains_earned(ring[sal]) == 1
    ring.end_turn(2)
    ring.do(RecoverFocus(sal))
    assert (ring[sal].focus, ring[sal].ap) == (1, 5)


@pytest.mark.rule("mask.mothmask", "trait.mothmark", "trait.mothmark-mothdiver")
@pytest.mark.parametrize("mask", [bases.MOTHMASK, marvelous.MOTHDIVER_MASK])
def test_a_moth_is_never_quite_calm(ring, mask):
    sal, _ = ring.face_off(sheet(mask))
    assert ring[sal][c.AGGRESSION] == 1
    ring.give(sal, c.AGGRESSION, 3)
    clear(ring[sal], c.AGGRESSION).apply(ring.fight)
    assert ring[sal][c.AGGRESSION] == 1


@pytest.mark.rule("mask.red-droplet", "trait.red-rivers", "trait.red-rivers-red-river")
@pytest.mark.parametrize("mask", [bases.RED_DROPLET, marvelous.RED_RIVER])
@pytest.mark.parametrize(("die", "wounds"), [(1, 3), (2, 1)])
def test_red_rivers_rerolls_only_a_one(ring, mask, die, wounds):
    sal, moth = ring.face_off(sheet(mask), guard=0)
    ring.load_dice(attack=(die, 4, 4), spare=6, consequence=PASS)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.WOUNDS] == wounds


@pytest.mark.rule(
    "mask.wrackwood", "trait.wrackwind", "trait.wrackwind-stainwood", "mask-rule.wrack-boons"
)
@pytest.mark.parametrize("mask", [bases.WRACKWOOD, marvelous.STAINWOOD])
@pytest.mark.parametrize("dice", [CRIT, FUMBLE])
def test_a_critical_of_either_kind_is_one_on_the_next_roll(ring, mask, dice):
    sal, moth = ring.face_off(sheet(mask))
    ring.load_dice(attack=dice, consequence=PASS)
    ring.do(Punch(sal, moth))
    ring.do(Punch(sal, moth))
    assert ring.against("Punch") == 13
    assert not ring[sal][WRACK_BOON]


@pytest.mark.rule("mask-rule.wrack-boons")
@pytest.mark.parametrize(("dice", "target"), [(PASS, 14), (FAIL, 12)])
def test_a_focus_roll_stretches_boons_over_the_turn_or_loses_them(ring, dice, target):
    sal, moth = ring.face_off(sheet(bases.WRACKWOOD))
    ring.give(sal, WRACK_BOON, 2)
    ring.load_dice(will=dice)
    ring.do(RideTheWind(sal))
    for _ in range(2):
        ring.do(Punch(sal, moth))
        assert ring.against("Punch") == target


@pytest.mark.rule("mask.legion-fullhelmet", "trait.armored-advance")
def test_the_fullhelmet_takes_one_off_damage_and_adds_one_to_the_threshold(ring):
    helmet = sheet(bases.FULLHELMET, armor=bases.FULLHELMET.armor)
    sal, moth = ring.face_off(defender=helmet, guard=0)
    ring.load_dice(attack=(6, 2, 2), consequence=PASS)
    ring.do(Punch(sal, moth))
    assert (ring[moth][c.WOUNDS], ring[moth].armor) == (1, 0)
    assert threshold(ring[moth], Stat.HEALTH) == 3


def test_a_brave_face_needs_some_terror_and_the_fullhelmet_raises_only_one_threshold(ring):
    sal, moth = ring.face_off(sheet(bases.PLAIN), sheet(bases.FULLHELMET))
    assert ring.refusal(bases.BraveFace(sal)) == "No Terror to face down"
    ring.land(Punch(sal, moth), 4)
    assert ring[moth].conditions == {"stagger": 1}


@pytest.mark.parametrize(("leader", "striker"), [(False, 0), (True, 1)])
def test_glory_comes_only_of_felling_a_leader_oneself(ring, leader, striker):
    boss = Entrant(sheet(), 1, N, leader=leader)
    sal, _, foe = ring.begin((sheet(bases.PLAIN), 0, 0), (sheet(), 0, NE), boss)
    ring[foe].guard = 0
    ring.land(Punch(striker, foe), 6, reaction=FAIL, consequence=FAIL)
    assert (ring[foe].out, ring[sal][c.GLORY], stains_earned(ring[sal])) == (Out.KNOCKED_OUT, 0, 0)


def test_a_moth_keeps_only_its_aggression(ring):
    sal, _ = ring.face_off(sheet(bases.MOTHMASK))
    ring.give(sal, c.PRONE)
    ring.do(StandUp(sal))
    assert ring[sal].conditions == {"aggression": 1}


@pytest.mark.parametrize(("attack", "frenzy", "damage"), [(Shove, 0, 1), (Punch, 1, 5 + 2)])
def test_red_rivers_rerolls_only_a_blow_and_before_any_die_is_added(ring, attack, frenzy, damage):
    sal, moth = ring.face_off(sheet(bases.RED_DROPLET))
    if frenzy:
        ring.give(sal, c.FRENZY)
    ring.land(attack(sal, moth), 1, spare=[5, 2])
    assert ring.blow()[0] == damage


def test_boons_come_only_of_criticals_stop_at_three_and_outlast_a_defence(ring):
    sal, moth = ring.face_off(defender=sheet(bases.WRACKWOOD), reaction="block")
    ring.give(moth, WRACK_BOON, 2)
    ring.land(Punch(sal, moth), 2, guard=PASS)
    assert ring[moth][WRACK_BOON] == 2
    ring.land(Punch(sal, moth), 2, reaction=FUMBLE, guard=CRIT)
    assert ring[moth][WRACK_BOON] == 3


def test_a_consequence_roll_earns_no_boon_and_the_wind_is_ridden_once_a_turn(ring):
    sal, moth = ring.face_off(defender=sheet(bases.WRACKWOOD), guard=0)
    ring.land(Punch(sal, moth), 2, consequence=CRIT)
    assert not ring[moth][WRACK_BOON]
    ring.end_turn()
    ring.give(moth, WRACK_BOON, 3)
    ring.do(RideTheWind(moth))
    ring.give(moth, WRACK_BOON)
    assert (ring[moth][WINDBORNE], ring.refusal(RideTheWind(moth))) == (3, "Once a turn")
