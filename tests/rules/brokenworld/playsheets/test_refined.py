import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import numbers, turns
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.insight import STUDIED, BendWill, PrySecrets
from rules.brokenworld.downtime import wealth
from rules.brokenworld.effects import Gain
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.gm.threats import SHROUDED
from rules.brokenworld.ground import aware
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
    FLAWLESS,
    FRAY,
    FRAYED,
    LOSE,
    TORMENTED,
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
from rules.brokenworld.state import Threat
from rules.engine.hooks import slug
from tests.support.drills import added, camp, menace
from tests.support.sheets import bonuses, lost, struck, use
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


def test_presence_is_rolled_for_attacks_alone_and_silk_replaces_clumsy_fists(yard):
    me, foe = sorcerer(yard, stats={"presence": 2})
    me.styles, me.gear = (), (*me.gear, "brick")
    assert [one.id for one in numbers.weapons(yard.fight, me)] == ["implement", "brick", "silk"]
    yard.do(PrySecrets(me.id))
    assert bonuses(yard) == {"pry-secrets": 0}
    me.gear = ("plain-clothing",)
    yard.refresh(me)
    assert yard.why_not(SplitEarth(me.id, foe.id, weapon="silk")) == "No such weapon is to hand"


@pytest.mark.rule("move.adamant-silk")
@pytest.mark.parametrize(("stain", "harm"), [({}, 1), ({"floored": 2}, 2)])
def test_adamant_silk_turns_two_points_unless_it_is_soiled(yard, stain, harm):
    (me, _), foe = sorcerer(yard, m.ADAMANT_SILK), yard.foe(x=-1, dice=3)
    me.conditions, yard.fight[1].threat = stain, None
    assert struck(yard, foe, me) == harm


def test_silk_is_never_dropped_and_sleeves_pierce_only_one(yard):
    me, _ = sorcerer(yard, m.FLYING_SLEEVES)
    plated = yard.foe(x=-1, armor=2)
    assert yard.attack(me, plated, "sleeves") == 1 and not yard.fight.floor
    yard.refresh(me)
    assert yard.why_not(ShakeHeaven(me.id, yard.foe(x=5).id, weapon="sleeves")) == "Out of range"


@pytest.mark.parametrize("price", [FLAW, FRAY, LOSE])
@pytest.mark.parametrize("roll", [SUCCESS, PARTIAL])
def test_only_the_chosen_price_is_paid_and_only_on_a_seven(yard, price, roll):
    me, foe = sorcerer(yard)
    cast(yard, SlipMasks(me.id), roll, price=price)
    paid = {FLAW: not me[s.HIDDEN], FRAY: me[FRAYED], LOSE: me.used}
    assert [name for name, it in paid.items() if it] == [price] * (roll == PARTIAL)
    yard.refresh(me)
    assert not foe.threat and bool(yard.why_not(SlipMasks(me.id))) == bool(me[s.HIDDEN])


@pytest.mark.parametrize(
    ("victim", "screen", "harm"),
    [("me", "hay", [1, 0, 0]), ("ally", "hay", [0, 1, 0]), ("ally", "statue", [1, 0, 0])],
)
def test_a_warped_art_hurts_you_or_the_nearest_hero_in_sight(yard, victim, screen, harm):
    (me, _), friends = sorcerer(yard), [yard.hero(x=-x) for x in (3, 4)]
    yard.foe(y=1, x=0, side=0)
    yard.fight.props[hex_at(-1, 0)] = screen
    cast(yard, SlipMasks(me.id), MISS, backlash=victim)
    assert lost(me, *friends) == harm


@pytest.mark.parametrize(
    ("moves", "wounds", "fooled", "reach"),
    [((), 1, False, 4), ((m.WRITHING_SHADOW,), 2, True, 7), ((m.FEATHER,), 1, False, 7)],
)
def test_a_shadows_wounds_reach_and_audience(yard, moves, wounds, fooled, reach):
    me, _ = sorcerer(yard, *moves)
    foe, beside = (menace(yard.foe(x=-x), me, reach=12) for x in (reach, reach + 1))
    assert yard.why_not(CastShadow(me.id, beside.id)) == "Out of range"
    cast(yard, CastShadow(me.id, foe.id))
    shadow = shadow_of(yard.fight, me)
    assert (shadow.wounds, shadow.face == me.face) == (wounds, m.FEATHER in moves)
    assert (foe[DISTRACTED], beside[DISTRACTED], not beside.threat) == (1, fooled, fooled)


def test_nobody_steps_through_another_heros_image_or_a_beast(yard):
    (me, foe), twin = (
        sorcerer(yard, m.FEATHER, m.SUBLIME_WARP),
        yard.hero(m.COURT_SORCERY, y=1, gear=FINERY),
    )
    me.power = 1
    cast(yard, CastShadow(twin.id, foe.id))
    cast(yard, WarpShadow(me.id, foe.id), sublime_warp="yes")
    assert yard.why_not(StepThrough(me.id)) == "Cast Shadow first"
    assert (yard.fight[-1].foe.dice, yard.fight[-1].wounds) == (3, 2)


def test_stepping_through_ends_no_threat_that_still_reaches(yard):
    me, _ = sorcerer(yard, m.FEATHER)
    archer, far = menace(yard.foe(x=2), me, reach=12), yard.foe(x=-6)
    cast(yard, CastShadow(me.id, far.id))
    yard.do(StepThrough(me.id))
    assert archer.threat


@pytest.mark.parametrize(
    ("shape", "roll", "left"),
    [
        ("snakes", SUCCESS, {"shaken": 3}),
        ("birds", SUCCESS, {"disarmed": 1}),
        ("snakes", PARTIAL, {"distracted": 1}),
    ],
)
def test_what_a_warp_leaves(yard, shape, roll, left):
    me, foe = sorcerer(yard)
    cast(yard, WarpShadow(me.id, foe.id, shape=shape, price=FLAW), roll)
    assert foe.conditions == left


def test_a_flawed_nightmare_only_shakes_and_a_harmless_blow_wakes_none(yard):
    (me, foe), dreamer = sorcerer(yard, m.DEVOURING_SHADOWS), yard.foe(x=-1)
    cast(yard, CastShadow(me.id, foe.id, price=FLAW), PARTIAL, devouring_shadows="yes")
    cast(yard, CastShadow(me.id, dreamer.id), devouring_shadows="yes")
    assert (foe.conditions, dreamer.conditions) == ({"shaken": 1}, {TORMENTED.id: 1})
    yard.attack(me, foe, "silk", damage=(1,))
    assert lost(dreamer) == [0] and yard.attack(me, dreamer, "silk") == 2


@pytest.mark.parametrize(
    ("moves", "friends", "masked", "offered"),
    [((), 1, 0, False), ((m.MASQUERADE,), 3, 3, False), ((m.MASQUERADE,), 4, 3, True)],
)
def test_a_masquerade_offers_more_masks_only_when_three_are_too_few(
    yard, moves, friends, masked, offered
):
    (me, _), others = sorcerer(yard, *moves), [yard.hero(x=-1 - n) for n in range(friends)]
    me.power = 1
    assert (not yard.why_not(SlipMasks(me.id).choose(m.MASQUERADE.id, "yes"))) == offered
    cast(yard, SlipMasks(me.id))
    assert sum(one[s.HIDDEN] for one in others) == masked


@pytest.mark.parametrize(
    ("moves", "x", "fooled"),
    [((m.THOUSAND_FACES,), 2, True), ((m.THOUSAND_FACES,), 3, False), ((), 2, False)],
)
def test_an_officers_face_fools_those_within_two(yard, moves, x, fooled):
    me, _ = sorcerer(yard, *moves)
    other = menace(yard.foe(x=-x), yard.hero(x=-x - 1))
    cast(yard, SlipMasks(me.id))
    assert (not other.threat, me[FLAWLESS]) == (fooled, 0)


def test_a_hidden_blow_is_a_betrayal_from_four_up(yard):
    me, foe = sorcerer(yard, m.MANTRA_OF_PRAVI)
    cast(yard, SlipMasks(me.id))
    assert yard.attack(me, foe, "silk", damage=(3, 4)) == 3


@pytest.mark.parametrize(
    ("rival", "roll", "left"),
    [
        (False, SUCCESS, {"shaken", "charmed"}),
        (False, PARTIAL, {"shaken"}),
        (True, SUCCESS, {"shaken", "stunned"}),
    ],
)
def test_only_a_ten_enslaves_and_a_rival_is_only_stunned(yard, rival, roll, left):
    me, foe = yard.hero(m.ENSLAVE_FLAME), yard.hero(x=1, side=1) if rival else yard.foe()
    yard.attack(me, foe)
    assert not foe.conditions
    use(yard, BendWill(me.id, foe.id), bend_will=roll)
    assert {*foe.conditions} == left


def test_a_sleeper_notices_nothing_and_wakes_only_when_hurt(yard):
    me, foe = yard.hero(), yard.foe(rules=[ASLEEP])
    yard.attack(me, foe, damage=(1,))
    assert foe[ASLEEP] and not aware(yard.fight, foe, me)
    yard.attack(me, foe)
    assert not foe[ASLEEP]


@pytest.mark.parametrize(("roll", "favours"), [(SUCCESS, 3), (PARTIAL, 1), (MISS, 0)])
def test_how_many_favours_are_woven(yard, roll, favours):
    me, _ = sorcerer(yard, m.WEAVE_OF_POWER)
    cast(yard, WeaveOfPower(me.id), roll)
    assert me[FAVOURS] == favours


@pytest.mark.parametrize(
    ("favour", "after"),
    [("escort", ([0], [0, 0], 0)), ("secret", ([], [1, 0], 0)), ("goods", ([], [0, 0], 1))],
)
def test_a_favour_is_one_thing_for_one_hold(yard, favour, after):
    me, _, strangers = yard.hero(), yard.foe(rules=[STUDIED]), [yard.foe(x=x) for x in (2, 3)]
    me.conditions[FAVOURS.id] = 3
    yard.do(CallInAFavour(me.id, favour=favour))
    escorts = [one.foe.threat for one in yard.fight.allies(me)]
    assert (escorts, [one[STUDIED] for one in strangers], len(me.gear)) == after and me[
        FAVOURS
    ] == 2


def test_the_great_are_above_baubles_and_the_blind_see_no_gaze_and_no_dance(yard):
    me = yard.hero(m.PEACOCK, m.MILLION_EYE_CHARM, m.SUBLIME_PERFORMANCE)
    foe = yard.foe(rules=[s.BLINDED])
    commands = (
        PeacocksIndulgence(me.id, foe.id),
        MillionEyeCharm(me.id, foe.id),
        SublimePerformance(me.id),
    )
    assert [*map(yard.why_not, commands)] == [
        "It is above such things",
        "It cannot see you",
        "No enemy is near enough to watch",
    ]


@pytest.mark.parametrize(
    ("ending", "left"),
    [
        ("linger", {"distracted": 1, "shaken": 2}),
        ("snap", {"in-pain": 2, "floored": 1}),
        ("deepen", {}),
    ],
)
def test_a_greater_enemy_is_dazed_or_hurt_by_a_performance_but_never_sleeps(yard, ending, left):
    me, foe = sorcerer(yard, m.SUBLIME_PERFORMANCE)
    cast(yard, SublimePerformance(me.id, ending=ending))
    assert (foe.conditions, foe.threat) == (left, None)


@pytest.mark.parametrize(
    ("roll", "answer", "left", "mine"),
    [
        (SUCCESS, "", [{"distracted": 1, "pinned": 3}, {"distracted": 1}, {}], {"shrouded": 1}),
        (PARTIAL, "yes", [{"distracted": 1, "pinned": 3}, {"distracted": 1}, {}], {"shrouded": 1}),
        (MISS, "", [{"shaken": 2}, {"shaken": 2}, {}], {"shaken": 2}),
    ],
)
def test_the_house_of_smoke_fills_twelve_hexes_and_walls_in_at_least_one(
    yard, roll, answer, left, mine
):
    me, foe = sorcerer(yard, m.HOUSE_OF_SMOKE)
    foes, me.power = [foe, yard.foe(x=12), yard.foe(x=13)], 1
    cast(yard, HouseOfSmoke(me.id), roll, house_of_smoke=answer)
    assert ([one.conditions for one in foes], me.conditions) == (left, mine) and foe.threat
    assert me.power == 1 - bool(answer) + (roll == MISS)


@pytest.mark.parametrize(("moves", "weapon"), [((), "silk"), ((m.FLYING_SLEEVES,), "sleeves")])
def test_silk_is_not_hampered_in_a_grapple(yard, moves, weapon):
    me, foe = sorcerer(yard, *moves)
    foe.holding = me.id
    yard.attack(me, foe, weapon)
    assert bonuses(yard) == {"split-earth": 0}


def test_a_mask_ends_no_threat_to_the_ground_and_hides_no_decoy(yard):
    me, foe = sorcerer(yard, m.MASQUERADE)
    cast(yard, CastShadow(me.id, foe.id))
    foe.threat = Threat("attack", me.id, 1, (me.at,))
    cast(yard, SlipMasks(me.id))
    assert foe.threat and not shadow_of(yard.fight, me)[s.HIDDEN]
