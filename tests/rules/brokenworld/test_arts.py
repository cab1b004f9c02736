import pytest
from msgspec import structs

from rules.board.hexes import distance, hex_at
from rules.brokenworld import choices, creation, downtime, followers, numbers, setup
from rules.brokenworld import conditions as s
from rules.brokenworld.arts import affinities, body, road, weapons
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import STUDIED, PrySecrets, QueryTheCosmos
from rules.brokenworld.effects import Gain
from rules.brokenworld.hero import Kind
from rules.brokenworld.records import PLAYSHEETS
from rules.brokenworld.stages import REST
from rules.brokenworld.state import Threat
from rules.engine.foes import Tag
from tests.support.sheets import announce, forward, rolling, strike
from tests.support.yard import PARTIAL, RULES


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


@pytest.mark.parametrize(
    ("art", "entry"),
    [
        pytest.param(
            affinities.GEAS, "inspire", marks=pytest.mark.rule("multiclass.geas-affinity")
        ),
        pytest.param(
            affinities.MENDICANT,
            "impossible-weapons",
            marks=pytest.mark.rule("multiclass.mendicant-affinity"),
        ),
        pytest.param(
            affinities.MERCILESS_TUTOR,
            "under-my-tutelage",
            marks=pytest.mark.rule("multiclass.merciless-tutor"),
        ),
        pytest.param(
            affinities.PEREGRINE,
            "wield-the-old-law",
            marks=pytest.mark.rule("multiclass.peregrine-affinity"),
        ),
    ],
)
def test_an_affinity_lends_an_action(yard, art, entry):
    me, friend, _ = yard.hero(art), yard.hero(x=-1), yard.foe()
    friend.stamina = 0
    usable = [
        {one.entry for one in RULES.offers(yard.fight, who.id) if not one.reason}
        for who in (me, friend)
    ]
    assert entry in usable[0] - usable[1]


@pytest.mark.rule(
    "multiclass.belligerent-affinity",
    "multiclass.companions",
    "multiclass.court-affinity",
    "multiclass.sorcerous-affinity",
)
def test_other_affinities(yard):
    arts = (affinities.BELLIGERENT, affinities.COMPANIONS, affinities.COURT, affinities.SORCEROUS)
    me = yard.hero(*arts, sheet="master", gear=["fine-clothing"], stats={"presence": 2})
    assert {one.entry for one in downtime.pastimes(yard.fight)} >= {"geomancy"}
    yard.foe()
    assert yard.bonus(PrySecrets(me.id).choose("scarred", "skill")) == 1
    assert (numbers.armor(yard.fight, me), rolling(yard, me, "Avoid Disaster").bonus) == (1, 2)


def test_an_art_is_offered_only_with_a_weapon_for_it():
    hero = structs.replace(creation.default_hero("fury"), level=2)
    offered = choices.next_choice(hero).options
    assert weapons.FLYING_SNOW.id in offered and weapons.VERTIGO_BULLET.id not in offered
