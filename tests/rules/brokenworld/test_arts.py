import pytest
from msgspec import structs

from rules.board.hexes import distance, hex_at
from rules.brokenworld import choices, creation, downtime, followers, numbers, setup
from rules.brokenworld import conditions as s
from rules.brokenworld.arts import affinities, body, road, weapons
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.insight import STUDIED, BendWill, PrySecrets, QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.effects import Gain
from rules.brokenworld.hero import Kind
from rules.brokenworld.playsheets.beggar.brawling import Scavenge
from rules.brokenworld.playsheets.fated.heart import Inspire
from rules.brokenworld.playsheets.law.judgement import WieldTheOldLaw
from rules.brokenworld.playsheets.master.school import Advise
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.stages import REST
from rules.brokenworld.state import Threat
from rules.engine.foes import Tag
from tests.support.drills import menace
from tests.support.sheets import (
    announce,
    begin,
    bonuses,
    forward,
    instruct,
    lost,
    rolling,
    strike,
    struck,
    use,
)
from tests.support.yard import MISS, PARTIAL, SUCCESS


@pytest.mark.rule("rule.advanced-martial-arts", "rule.multi-class-martial-arts")
def test_who_may_take_them():
    party = [
        creation.default_hero(sheet, moves=["flying-snow", "geas-affinity"])
        for sheet in ("fury", "master")
    ]
    assert not [*creation.problems(party[0])] and "Geas Affinity" in creation.party_problem(party)
    assert affinities.GEAS not in creation.open_moves(PLAYSHEETS["fated"], 2, [])


@pytest.mark.rule("martial-art.48-empty-palms")
def test_empty_palms(yard):
    me, foe = yard.hero(weapons.EMPTY_PALMS), yard.foe(x=7)
    assert (yard.attack(me, foe, "empty-palms", shoot=True), distance(me.at, foe.at)) == (3, 9)


@pytest.mark.rule("martial-art.bearer-of-legend")
def test_legend(yard):
    me, giant, other = (
        yard.hero(weapons.BEARER_OF_LEGEND),
        yard.foe(tags=(Tag.HUGE,)),
        yard.foe(x=-1),
    )
    assert [yard.attack(me, giant, bearer_of_legend="yes") for _ in range(2)] == [3, 3]
    assert other.wounds == 6 and not weapons.unleash(yard.fight, SplitEarth(me.id))


@pytest.mark.rule("martial-art.demon-flips-the-cart", "flourish.demon-flips-the-cart")
@pytest.mark.parametrize(("wealth", "apart"), [(1, 14), (0, 2)])
def test_flipping_needs_food(yard, wealth, apart):
    me, foe = yard.hero(weapons.DEMON_FLIPS, wealth=wealth), yard.foe()
    announce(yard, REST, me)
    yard.attack(me, foe, "pankration", damage=(4, 2))
    assert (distance(me.at, foe.at), downtime.wealth(me)) == (apart, 0)


@pytest.mark.rule("martial-art.diamond-soul")
def test_diamond_soul(yard):
    me, foe = yard.hero(body.DIAMOND_SOUL), yard.foe()
    yard.do(body.Harden(me.id))
    assert (yard.attack(me, foe, damage=(3, 3, 5)), strike(yard, foe, me, (3, 5))) == (1, 1)


@pytest.mark.rule("martial-art.five-elements-internal-technique")
def test_five_elements(yard):
    me, foe = yard.hero(body.FIVE_ELEMENTS), yard.foe()
    assert [strike(yard, foe, me, element=one) for one in ("metal", "fire", "metal")] == [0, 0, 2]


@pytest.mark.rule("martial-art.flying-snow", "flourish.flying-snow")
def test_flying_snow(yard):
    me, foe = yard.hero(weapons.FLYING_SNOW, gear=["blade"]), yard.foe()
    foe.threat = Threat("attack", me.id, 1)
    yard.do(weapons.Fly(me.id, hex_at(2, 0)))
    assert me.at == hex_at(2, 0) and not me.acted
    yard.attack(me, foe, "blade", damage=(4, 2))
    assert distance(me.at, foe.at) > 1


@pytest.mark.rule("martial-art.folk-hero", "follower.militia")
def test_militia(yard):
    me, giant = yard.hero(road.FOLK_HERO, followers.RULES[Kind.MILITIA]), yard.foe(tags=(Tag.HUGE,))
    announce(yard, downtime.GATHERED, me)
    yard.gm_prefers("trade-damage")
    assert downtime.recruits(me) == [("militia", 2, "")]
    assert (yard.attack(me, giant, roll=PARTIAL), me.health) == (3, 3)


@pytest.mark.rule("martial-art.head-of-john")
def test_the_beam(yard):
    me, foes = yard.hero(body.HEAD_OF_JOHN), [yard.foe(x=3), yard.foe(x=9), yard.foe(x=5, y=3)]
    me.power = 1
    yard.do(body.Beam(me.id, foes[0].id), head_of_john=PARTIAL)
    assert [foe.wounds for foe in foes] == [6, 6, 9] and me[s.STUNNED]


@pytest.mark.rule("martial-art.howl-of-the-cursed")
def test_the_curse(yard):
    me, friend, foe = yard.hero(body.HOWL, wealth=0), yard.hero(x=-1), yard.foe()
    yard.do(body.Transform(me.id))
    assert (yard.attack(me, foe, damage=(1, 2)), friend.health) == (3, 4)
    assert numbers.adjusted(downtime.REST_HEALING, yard.fight, me, 2) == 0


@pytest.mark.rule("martial-art.medicine-palm")
def test_medicine_palm(yard):
    me, friend, _ = yard.hero(body.MEDICINE_PALM), yard.hero(x=-1), yard.foe()
    friend.stamina, friend.wounds = 0, 1
    yard.do(body.PressPoints(me.id, friend.id))
    yard.refresh(me)
    assert (friend.stamina, friend.wounds) == (1, 2) and yard.why_not(
        body.PressPoints(me.id, friend.id)
    )


@pytest.mark.rule("martial-art.murderous-blade")
def test_murderous_blade(yard):
    me, foe = yard.hero(weapons.MURDEROUS_BLADE, gear=["blade"]), yard.foe(wounds=1)
    announce(yard, REST, me)
    me.stamina, me.wounds = 0, 1
    assert rolling(yard, me, "Aid").bonus == -1
    yard.attack(me, foe, "blade")
    assert (me.health, rolling(yard, me, "Aid").bonus) == (5, 0)


@pytest.mark.rule("martial-art.pattram-sword-hand", "flourish.pattram-sword-hand")
def test_sword_hand(yard):
    me, foe = yard.hero(weapons.SWORD_HAND), yard.foe(armor=2)
    assert (yard.attack(me, foe), yard.attack(me, foe, damage=(4, 2)), foe[s.BLEEDING]) == (1, 3, 1)


@pytest.mark.rule("martial-art.pilgrim-fist")
def test_pilgrim(yard):
    me = yard.hero(road.PILGRIM_FIST)
    setup.recharge(yard.fight)
    assert (
        forward(me),
        me.this_fight["experience"],
        numbers.adjusted(downtime.REST_HEALING, yard.fight, me, 1),
    ) == (1, 1, 2)


@pytest.mark.rule("martial-art.rider-of-the-endless-path", "follower.mount")
def test_the_mount(yard):
    me, foe = yard.hero(road.RIDER), yard.foe(dice=3)
    yard.gm_prefers("trade-damage")
    assert numbers.pace(yard.fight, me) == 6
    assert yard.attack(me, foe, roll=PARTIAL, rider_of_the_endless_path="yes") == 4
    assert (me[road.MOUNT_WOUNDED], numbers.pace(yard.fight, me)) == (2, 4)


@pytest.mark.rule("martial-art.twenty-five-purities-path")
def test_purities(yard):
    me, foe = yard.hero(body.PURITIES), yard.foe()
    Gain(me, s.SHAKEN).apply(yard.fight)
    yard.do(QueryTheCosmos(me.id, foe.id), query_the_cosmos=PARTIAL)
    assert foe[STUDIED] and not me[s.SHAKEN]


@pytest.mark.rule("martial-art.vertigo-bullet", "martial-art.shivering-arrow")
@pytest.mark.parametrize(
    ("art", "gear"),
    [(weapons.VERTIGO_BULLET, ("gun", "shot")), (weapons.SHIVERING_ARROW, ("crossbow", "bolts"))],
)
def test_point_blank(yard, art, gear):
    me, foe = yard.hero(art, gear=gear, stats={"skill": 1}), yard.foe()
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon=f"{gear[0]}-point-blank")) == 1
    assert yard.attack(me, foe, gear[0], PARTIAL, shoot=True) == 3 and not me[s.UNLOADED]


def test_an_art_is_offered_only_with_a_weapon_for_it():
    hero = structs.replace(creation.default_hero("fury"), level=2)
    offered = choices.next_choice(hero).options
    assert weapons.FLYING_SNOW.id in offered and weapons.VERTIGO_BULLET.id not in offered


@pytest.mark.parametrize(
    ("art", "command", "shows"),
    [
        pytest.param(
            affinities.GEAS,
            Inspire(0, 1),
            lambda me, friend, foe: friend.stamina == 1,
            marks=pytest.mark.rule("multiclass.geas-affinity"),
        ),
        pytest.param(
            affinities.MENDICANT,
            Scavenge(0),
            lambda me, *_: "brick" in me.gear and me[s.HIDDEN],
            marks=pytest.mark.rule("multiclass.mendicant-affinity"),
        ),
        pytest.param(
            affinities.MERCILESS_TUTOR,
            Advise(0, 1),
            lambda me, friend, foe: forward(friend) == 1,
            marks=pytest.mark.rule("multiclass.merciless-tutor"),
        ),
        pytest.param(
            affinities.PEREGRINE,
            WieldTheOldLaw(0, 2),
            lambda me, friend, foe: foe[s.STUNNED],
            marks=pytest.mark.rule("multiclass.peregrine-affinity"),
        ),
        pytest.param(
            affinities.BELLIGERENT,
            PrySecrets(0).choose("scarred", "skill"),
            lambda me, *_: me.conditions == {"strained-skill": 1},
            marks=pytest.mark.rule("multiclass.belligerent-affinity"),
        ),
        pytest.param(
            affinities.COURT,
            SplitEarth(0, 2, weapon="silk"),
            lambda me, friend, foe: foe.wounds == 6,
            marks=pytest.mark.rule("multiclass.court-affinity"),
        ),
    ],
)
def test_a_lent_move_works_as_it_does_on_its_own_playsheet(yard, art, command, shows):
    me, friend, foe = yard.hero(art, gear=["fine-clothing"]), yard.hero(x=-1), yard.foe(threat=1)
    friend.stamina = 0
    begin(yard)
    yard.do(command)
    assert shows(me, friend, foe)


@pytest.mark.rule("multiclass.companions")
def test_companions_dodge_for_you_with_your_presence(yard):
    me, foe = yard.hero(affinities.COMPANIONS, stats={"presence": 2}), yard.foe()
    assert struck(yard, foe, me, (3, 3)) == 1 and bonuses(yard) == {"avoid-disaster": 2}


def test_a_diamond_soul_is_taken_on_in_the_first_round_and_a_four_still_tells(yard):
    me, foe = yard.hero(body.DIAMOND_SOUL), yard.foe()
    yard.fight.round = 2
    assert yard.why_not(body.Harden(me.id)) == "Only before a fight is joined"
    yard.fight.round = 1
    yard.do(body.Harden(me.id))
    assert (yard.attack(me, foe, damage=(3, 4, 4)), struck(yard, foe, me, damage=(3, 4))) == (2, 1)


def test_poison_is_none_of_the_five_elements(yard):
    me, foe = yard.hero(body.FIVE_ELEMENTS), yard.foe()
    me.conditions["poisoned"] = 1
    assert [struck(yard, foe, me) for _ in range(2)] == [1, 2]


@pytest.mark.parametrize(
    ("roll", "harm", "stunned"), [(SUCCESS, 3, 0), (PARTIAL, 3, 1), (MISS, 0, 1)]
)
def test_the_beam_runs_twelve_hexes_and_staggers_below_ten(yard, roll, harm, stunned):
    me, foes = yard.hero(body.HEAD_OF_JOHN, x=-2), [yard.foe(x=x - 2) for x in (5, 12, 14, -2)]
    me.power = 1
    yard.do(body.Beam(me.id, foes[0].id), head_of_john=roll)
    assert (lost(*foes), me[s.STUNNED]) == ([harm, harm, 0, 0], stunned)


def test_a_statue_stops_the_beam_and_walking_clouds_the_stud(yard):
    me, near, sheltered = yard.hero(body.HEAD_OF_JOHN), yard.foe(x=3), yard.foe(x=7)
    me.power, yard.fight.props[hex_at(5, 0)] = 1, "statue"
    yard.do(body.Beam(me.id, near.id))
    use(yard, Walk(me.id, hex_at(-1, 0)))
    yard.do(PrySecrets(me.id))
    assert lost(near, sheltered) == [3, 0] and bonuses(yard) == {"pry-secrets": 0}


@pytest.mark.parametrize(
    ("friends", "damage", "harm"),
    [((2, 3), (1, 2), [1, 0]), ((1, 2), (1, 2), [1, 0]), ((3,), (1, 2), [0]), ((1,), (2,), [0])],
)
def test_the_curse_turns_a_glance_on_one_ally_within_two(yard, friends, damage, harm):
    me, foe, near = yard.hero(body.HOWL), yard.foe(), [yard.hero(x=-x) for x in friends]
    yard.do(body.Transform(me.id))
    yard.attack(me, foe, damage=damage)
    assert lost(*near) == harm and not me.forward


def test_the_curse_takes_hold_on_a_missed_move_but_not_a_missed_dodge(yard):
    me, foe = yard.hero(body.HOWL), yard.foe()
    yard.do(body.Transform(me.id))
    assert not yard.why_not(PrySecrets(me.id))
    yard.do(PrySecrets(me.id), pry_secrets=MISS)
    assert forward(me) == -2
    struck(yard, foe, me)
    assert not me.forward


@pytest.mark.parametrize(
    ("roll", "after"), [(SUCCESS, (1, 2, 0)), (PARTIAL, (1, 1, 0)), (MISS, (0, 1, 1))]
)
def test_each_patient_is_pressed_once_whatever_comes_of_it(yard, roll, after):
    me, friend, _ = yard.hero(body.MEDICINE_PALM), yard.hero(x=-1, sheet="master"), yard.foe()
    assert yard.why_not(body.PressPoints(me.id, friend.id)) == "They have no need of it"
    friend.stamina, friend.wounds, me.stamina = 0, 1, 0
    yard.do(body.PressPoints(me.id, friend.id), medicine_palm=roll)
    assert (friend.stamina, friend.wounds, friend[s.DEBILITATED]) == after
    me.acted = False
    assert yard.why_not(body.PressPoints(me.id, friend.id)) and not yard.why_not(
        body.PressPoints(me.id, me.id)
    )


@pytest.mark.parametrize(
    ("move", "roll", "studied"),
    [
        (BendWill, PARTIAL, 1),
        (BendWill, SUCCESS, 1),
        (BendWill, MISS, 0),
        (QueryTheCosmos, MISS, 0),
    ],
)
def test_the_pure_see_a_flaw_on_seven_or_more(yard, move, roll, studied):
    me, foe = yard.hero(body.PURITIES), yard.foe()
    yard.attack(me, foe)
    assert not (foe[STUDIED] or me.forward)
    use(yard, move(me.id, foe.id), **{move.id: roll})
    assert foe[STUDIED] == studied


@pytest.mark.parametrize(
    ("answer", "dice", "dealt", "wounds", "pace"),
    [("yes", 1, 4, 0, 6), ("yes", 2, 4, 1, 6), ("", 3, 3, 0, 6)],
)
def test_the_mount_shares_only_the_answer_to_a_charge(yard, answer, dice, dealt, wounds, pace):
    me, foe = yard.hero(road.RIDER, sheet="fury", stats={"endurance": 3}), yard.foe(dice=dice)
    yard.gm_prefers("trade-damage")
    assert yard.attack(me, foe, roll=PARTIAL, rider_of_the_endless_path=answer) == dealt
    struck(yard, foe, me)
    assert (me[road.MOUNT_WOUNDED], numbers.pace(yard.fight, me)) == (wounds, pace)


def test_empty_palms_reach_seven_and_are_no_second_fist(yard):
    me, near, far = yard.hero(weapons.EMPTY_PALMS), yard.foe(), yard.foe(x=-8)
    assert yard.why_not(ShakeHeaven(me.id, far.id, weapon="empty-palms")) == "Out of range"
    assert yard.why_not(SplitEarth(me.id, near.id, weapon="empty-palms"))


def test_a_legend_sleeps_until_it_is_unleashed(yard):
    me, giant = yard.hero(weapons.BEARER_OF_LEGEND), yard.foe(rules=[s.HUGE])
    assert (yard.attack(me, giant), me.used) == (2, {})


@pytest.mark.parametrize(
    ("weapon", "answer", "manner", "apart"),
    [
        ("stave", "yes", "", 14),
        ("stave", "no", "", 3),
        ("blade", "yes", "", 1),
        ("great-weapon", "yes", "grapple", 1),
    ],
)
def test_the_cart_is_flipped_only_with_the_arts_weapons_and_by_choice(
    yard, weapon, answer, manner, apart
):
    me, foe = yard.hero(weapons.DEMON_FLIPS, gear=[weapon]), yard.foe()
    instruct(yard, me, weapons.DEMON_FLIPS, answer)
    yard.attack(me, foe, weapon, damage=(4, 2), manner=manner)
    assert distance(me.at, foe.at) == apart


@pytest.mark.parametrize(
    ("answer", "threatened", "weapon", "manner", "apart"),
    [
        ("if-threatened", True, "blade", "", 2),
        ("if-threatened", False, "blade", "", 1),
        ("always", False, "blade", "", 2),
        ("never", True, "blade", "", 1),
        ("always", True, "empty-hand", "", 1),
        ("always", False, "blade", "grapple", 1),
    ],
)
def test_a_four_carries_flying_snow_clear_as_ordered(
    yard, answer, threatened, weapon, manner, apart
):
    me, foe = yard.hero(weapons.FLYING_SNOW, gear=["blade"]), yard.foe()
    foe.threat = Threat("attack", me.id, 1) if threatened else None
    instruct(yard, me, weapons.FLYING_SNOW, answer)
    yard.attack(me, foe, weapon, damage=(4, 2), manner=manner)
    assert distance(me.at, foe.at) == apart


def test_flying_snow_needs_one_of_its_weapons(yard):
    me, _ = yard.hero(weapons.FLYING_SNOW, gear=["club"]), yard.foe()
    assert yard.why_not(weapons.Fly(me.id, hex_at(-2, 0))) == "Needs one of the art's weapons"


@pytest.mark.parametrize(
    ("answer", "wounds", "weapon", "drinks"),
    [
        ("when-wounded", 3, "blade", True),
        ("when-wounded", 4, "blade", False),
        ("when-wounded", 3, "empty-hand", False),
        ("on-your-last-wound", 1, "blade", True),
        ("on-your-last-wound", 2, "blade", False),
        ("never", 1, "blade", False),
    ],
)
def test_a_soul_is_drunk_once_on_a_kill_as_ordered(yard, answer, wounds, weapon, drinks):
    me = yard.hero(weapons.MURDEROUS_BLADE, gear=["blade"])
    foes, healed = [yard.foe(y=1, x=0), yard.foe(wounds=1), yard.foe(x=-1, wounds=1)], []
    instruct(yard, me, weapons.MURDEROUS_BLADE, answer)
    for foe in foes:
        me.stamina, me.wounds = 0, wounds
        yard.attack(me, foe, weapon)
        healed.append(me.health == 5)
    assert healed == [False, drinks, False] and me[weapons.BLOODED] == (weapon == "blade")


def test_sword_hand_does_nothing_for_a_blade(yard):
    me, foe = yard.hero(weapons.SWORD_HAND, gear=["blade"]), yard.foe(armor=2)
    assert (yard.attack(me, foe, "blade", damage=(4, 2)), foe.conditions) == (1, {})


def test_point_blank_is_for_the_next_hex_and_the_arts_own_weapons(yard):
    me = yard.hero(weapons.VERTIGO_BULLET, gear=["rifle", "bullets", "crossbow", "bolts", "bomb"])
    near, far = yard.foe(x=2), yard.foe(x=3)
    yard.do(Walk(me.id, hex_at(1, 0)))
    reasons = [
        yard.why_not(SplitEarth(me.id, one.id, weapon="rifle-point-blank")) for one in (near, far)
    ]
    assert reasons == [None, "Out of range"]
    assert [one.id for one in numbers.weapons(yard.fight, me) if one.reach and one.ammunition] == [
        "rifle-point-blank"
    ]
    assert yard.why_not(ShakeHeaven(me.id, near.id, weapon="rifle-point-blank"))


def test_a_blade_is_not_fed_by_a_blow_that_draws_no_blood(yard):
    me, foe = yard.hero(weapons.MURDEROUS_BLADE, gear=["blade"]), yard.foe(armor=3)
    yard.attack(me, foe, "blade")
    assert not me[weapons.BLOODED]


def test_a_militia_evens_the_numbers_but_pierces_nothing(yard):
    me, crowd = yard.hero(followers.RULES[Kind.MILITIA]), yard.foe(rules=[s.GROUP], armor=1)
    assert (yard.attack(me, crowd), struck(yard, crowd, me)) == (2, 2)


def test_flying_snow_drifts_just_beyond_a_long_reach(yard):
    me = yard.hero(weapons.FLYING_SNOW, gear=["blade"])
    foe = menace(yard.foe(), me, reach=4)
    yard.attack(me, foe, "blade", damage=(4, 2))
    assert distance(me.at, foe.at) == 5
