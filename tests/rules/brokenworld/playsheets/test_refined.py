import pytest

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld import numbers, turns
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import STUDIED, BendWill
from rules.brokenworld.downtime import TRAINED, recruits, wealth
from rules.brokenworld.effects import Gain
from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.gm.threats import SHROUDED
from rules.brokenworld.labels import Label
from rules.brokenworld.playsheets.refined import sheet as m
from rules.brokenworld.playsheets.refined.graces import (
    ASLEEP,
    CHARMED,
    FAVOURS,
    CallInAFavour,
    MillionEyeCharm,
    PeacocksIndulgence,
    SublimePerformance,
    WeaveOfPower,
)
from rules.brokenworld.playsheets.refined.sorcery import (
    FLAW,
    FRAY,
    LOSE,
    WARPED_BEAST,
    CastShadow,
    HouseOfSmoke,
    SlipMasks,
    StepThrough,
    WarpShadow,
    shadow_of,
)
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.stages import FIGHT_START
from rules.engine.hooks import slug
from tests.support.drills import added, camp, menace
from tests.support.yard import MISS, PARTIAL, SUCCESS

FINERY = ["fine-clothing", "implement"]


def sorcerer(yard, *moves, **fields):
    """Under a threat from the next hex."""
    me = yard.hero(m.COURT_SORCERY, m.PLATINUM_SILK, *moves, sheet="refined", gear=FINERY, **fields)
    return me, menace(yard.foe(wounds=20), me)


def cast(yard, command, roll=SUCCESS, **options):
    yard.refresh(yard.fight[command.actor])
    for key, value in options.items():
        command = command.choose(slug(key), value)
    yard.do(command, **{command.name: roll})


@pytest.mark.rule("playsheet.refined", "starting-gear.refined")
def test_the_sheet():
    party, me = camp("refined")
    assert (numbers.damage_dice(party, me), me.stamina, me.wounds) == (2, 2, 3)
    assert {*FINERY, "reagents", "nobles-gear"} == set(me.gear) and wealth(me) == 4


@pytest.mark.parametrize(
    ("race", "smitten"),
    [
        pytest.param(m.HUMAN, 0, marks=pytest.mark.rule("race-option.refined-human")),
        pytest.param(m.DEVIL, 1, marks=pytest.mark.rule("race-option.refined-devil")),
        pytest.param(m.SERVANT, 2, marks=pytest.mark.rule("race-option.refined-servant")),
    ],
)
def test_first_impressions(yard, race, smitten):
    me, foes = yard.hero(race), [yard.foe(x=1 + n, threat=t) for n, t in enumerate((1, 0, 3))]
    turns.announce(yard.fight, FIGHT_START, me)
    assert [(one.amount, one.against) for one in me.forward] == [(1, foes[smitten].id)]


@pytest.mark.rule("move.platinum-silk")
def test_silk_is_armour_and_weapon_and_rags_are_a_burden(yard):
    me, foe = sorcerer(yard, stats={"presence": 2})
    assert numbers.armor(yard.fight, me) == 1 and yard.attack(me, foe, "silk") == 2
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="silk")) == 2
    me.gear = ("shabby-clothing",)
    assert numbers.armor(yard.fight, me) == 0
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")) == -1


@pytest.mark.rule("move.adamant-silk")
def test_clean_silk_is_two_armour(yard):
    me, _ = sorcerer(yard, m.ADAMANT_SILK)
    assert numbers.armor(yard.fight, me) == 2
    Gain(me, s.BLEEDING).apply(yard.fight)
    assert numbers.armor(yard.fight, me) == 1


@pytest.mark.rule("move.flying-sleeves")
def test_sleeves_reach_pierce_and_push(yard):
    me, _ = sorcerer(yard, m.FLYING_SLEEVES)
    far = yard.foe(x=-4, armor=1)
    assert yard.attack(me, far, "sleeves", shoot=True) == 2 and distance(me.at, far.at) == 6


@pytest.mark.rule("move.exquisite-will", "move.one-thousand-blooming-flowers")
def test_nobody_refuses_an_accomplished_courtier():
    party, me = camp("refined", picks={m.BLOOMING_FLOWERS.id: ("chess", "fencing")})
    turns.announce(party, FIGHT_START, me)
    assert Roll(party, me, Label("bend-will", "Bend Will"), []).gathered().chance(Band.MISS) == 0
    assert [added(party, me, one) for one in ("Pry Secrets", "Split Earth", "Aid")] == [1, 1, 0]


@pytest.mark.rule("art.cast-shadow")
def test_a_shadow_draws_the_enemy_off(yard):
    me, foe = sorcerer(yard)
    cast(yard, CastShadow(me.id, foe.id))
    cast(yard, CastShadow(me.id, foe.id))
    assert not foe.threat and len(yard.fight.allies(me)) == 1
    yard.end_round()
    assert foe.threat.target == shadow_of(yard.fight, me).id


@pytest.mark.rule("move.court-sorcery")
def test_the_prices_of_sorcery(yard):
    (me, foe), ally = sorcerer(yard), yard.hero(x=-2)
    cast(yard, CastShadow(me.id, foe.id), PARTIAL, price=FLAW)
    assert foe.threat and shadow_of(yard.fight, me)
    cast(yard, CastShadow(me.id, foe.id), PARTIAL, price=FRAY)
    assert not foe.threat and yard.bonus(SlipMasks(me.id)) == -1
    cast(yard, CastShadow(me.id, foe.id), PARTIAL, price=LOSE)
    cast(yard, SlipMasks(me.id), MISS, backlash="ally")
    yard.refresh(me)
    assert yard.why_not(CastShadow(me.id, foe.id)) == "Not again until a rest"
    assert ally.stamina == ally.most_stamina - 1
    me.gear = ()
    assert yard.why_not(SlipMasks(me.id)) == "Needs an implement"


@pytest.mark.rule("art.slip-masks-and-laugh")
def test_nobody_threatens_a_false_face_until_it_attacks(yard):
    me, foe = sorcerer(yard)
    cast(yard, SlipMasks(me.id))
    yard.end_round()
    assert not foe.threat and me.health == 5
    yard.attack(me, foe, "silk")
    assert not me[s.HIDDEN]


@pytest.mark.rule("art.warp-shadow", "move.sublime-warp")
def test_warping(yard):
    me, foe = sorcerer(yard, m.SUBLIME_WARP)
    assert [yard.bonus(WarpShadow(me.id, foe.id, shape=one)) for one in ("snakes", "birds")] == [
        1,
        -1,
    ]
    cast(yard, WarpShadow(me.id, foe.id, shape="birds"))
    assert foe[s.DISARMED] and not yard.fight.allies(me)
    me.power = 1
    cast(yard, WarpShadow(me.id, foe.id), sublime_warp="yes")
    assert foe[s.SHAKEN] and yard.fight.allies(me)[0].foe == WARPED_BEAST and not me.power


@pytest.mark.rule("move.writhing-shadow")
def test_a_writhing_shadow_fools_a_crowd_from_afar(yard):
    me, _ = sorcerer(yard, m.WRITHING_SHADOW)
    far = [menace(yard.foe(x=x), me, reach=12) for x in (-7, -9, -10)]
    cast(yard, CastShadow(me.id, far[0].id))
    assert [bool(one.threat) for one in far] == [False, False, True]


@pytest.mark.rule("move.eye-splitting-feather")
def test_stepping_into_the_mirror_image(yard):
    (me, foe), far = sorcerer(yard, m.FEATHER), yard.foe(x=-6)
    cast(yard, CastShadow(me.id, far.id))
    image = shadow_of(yard.fight, me)
    yard.do(StepThrough(me.id))
    assert me.at == image.at and image.gone and image.face == me.face and not foe.threat


@pytest.mark.rule("move.devouring-shadows")
def test_a_nightmare_bites_when_others_are_hurt(yard):
    (me, foe), giant = sorcerer(yard, m.DEVOURING_SHADOWS), yard.foe(x=-1, armor=3, rules=[s.HUGE])
    cast(yard, CastShadow(me.id, giant.id), devouring_shadows="yes")
    assert yard.attack(me, giant, "silk") == 0
    yard.attack(me, foe, "silk")
    assert giant.health == 8


@pytest.mark.rule("move.masquerade")
@pytest.mark.parametrize(("answer", "masked"), [("", 3), ("yes", 4)])
def test_masks_for_friends(yard, answer, masked):
    (me, _), friends = sorcerer(yard, m.MASQUERADE), [yard.hero(x=-n) for n in range(1, 5)]
    me.power = 1
    cast(yard, SlipMasks(me.id), masquerade=answer)
    assert sum(one[s.HIDDEN] for one in friends) == masked


@pytest.mark.rule("move.thousand-faces")
def test_a_flawless_mask_fools_bystanders_and_outlasts_one_attack(yard):
    me, foe = sorcerer(yard, m.THOUSAND_FACES)
    other, me.power = menace(yard.foe(x=-2), yard.hero(x=-3)), 1
    cast(yard, SlipMasks(me.id), thousand_faces="yes")
    yard.attack(me, foe, "silk")
    assert me[s.HIDDEN] and not other.threat
    yard.attack(me, foe, "silk")
    assert not me[s.HIDDEN]


@pytest.mark.rule("move.enslave-flame", "move.mantra-of-pravi-the-exquisite")
def test_the_charmed_do_nothing_until_they_are_betrayed(yard):
    me, foe = sorcerer(yard, m.ENSLAVE_FLAME, m.MANTRA_OF_PRAVI)
    assert yard.attack(me, foe, "silk", damage=(4,)) == 2
    cast(yard, BendWill(me.id, foe.id))
    yard.end_round()
    yard.end_round()
    assert foe[CHARMED] and not foe.threat
    assert yard.attack(me, foe, "silk", damage=(4,)) == 4 and not foe[CHARMED]


@pytest.mark.rule("move.weave-of-power")
def test_three_favours(yard):
    me, foe = sorcerer(yard, m.WEAVE_OF_POWER)
    cast(yard, WeaveOfPower(me.id))
    for favour in ("escort", "secret", "goods"):
        cast(yard, CallInAFavour(me.id, favour=favour))
    assert yard.fight.allies(me) and foe[STUDIED] and VIAL.id in me.gear and not me[FAVOURS]


@pytest.mark.rule("move.peacocks-indulgence")
@pytest.mark.parametrize(("answer", "apart", "health"), [("", 2, 9), ("yes", 4, 7)])
def test_a_bauble_turns_a_head(yard, answer, apart, health):
    me, friend = yard.hero(m.PEACOCK), yard.foe(x=5)
    thug, me.power = menace(yard.foe(x=4, threat=1), me, reach=4), 1
    cast(yard, PeacocksIndulgence(me.id, thug.id), peacocks_indulgence=answer)
    assert not thug.threat and (distance(me.at, thug.at), friend.health) == (apart, health)


@pytest.mark.rule("move.million-eye-charm")
def test_the_gaze_holds_or_hurts(yard):
    me = yard.hero(m.MILLION_EYE_CHARM)
    thug, giant = menace(yard.foe(threat=1), me), yard.foe(x=-3, armor=3, rules=[s.HUGE])
    cast(yard, MillionEyeCharm(me.id, thug.id))
    cast(yard, MillionEyeCharm(me.id, giant.id))
    assert (thug.threat, thug.health, giant.health) == (None, 9, 8)


@pytest.mark.rule("move.sycophant")
def test_an_admirer_joins():
    party, me = camp("refined", m.SYCOPHANT)
    turns.announce(party, TRAINED, me)
    assert recruits(me) == [("courtier", 1, "")]


@pytest.mark.rule("move.house-of-smoke")
@pytest.mark.parametrize(
    ("roll", "pinned", "maze"), [(SUCCESS, 2, True), ((3, 3), 0, True), (MISS, 0, False)]
)
def test_the_house_of_smoke(yard, roll, pinned, maze):
    me, _ = sorcerer(yard, m.HOUSE_OF_SMOKE, stats={"mind": 2})
    archers = [menace(yard.foe(x=x), me, reach=12) for x in (-4, -6)]
    cast(yard, HouseOfSmoke(me.id), roll)
    assert sum(bool(one[s.PINNED]) for one in yard.fight.fighters) == pinned
    assert (not archers[0].threat, bool(me[SHROUDED]), not me[s.SHAKEN]) == (maze,) * 3


@pytest.mark.rule("move.sublime-performance")
@pytest.mark.parametrize(
    ("ending", "left"), [("linger", s.SHAKEN), ("deepen", ASLEEP), ("snap", s.IN_PAIN)]
)
def test_a_performance_holds_everyone_near(yard, ending, left):
    me = yard.hero(m.SUBLIME_PERFORMANCE)
    near, far = (menace(yard.foe(x=x, threat=1), me, reach=12) for x in (4, -5))
    cast(yard, SublimePerformance(me.id, ending=ending))
    assert near[left] and not near.threat and far.threat


@pytest.mark.rule("move.devouring-shadows")
def test_a_nightmare_spares_those_who_do_not_have_it(yard):
    (me, foe), dreamer = sorcerer(yard, m.DEVOURING_SHADOWS), yard.foe(x=-1)
    bystander = yard.foe(x=2)
    cast(yard, CastShadow(me.id, dreamer.id), devouring_shadows="yes")
    yard.attack(me, foe, "silk")
    assert (dreamer.health, bystander.health) == (8, 9)
