import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, numbers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.effects import resisted
from rules.brokenworld.playsheets.beggar import brawling, streets
from rules.brokenworld.playsheets.beggar import sheet as m
from rules.brokenworld.stages import FIGHT_START, REST
from rules.engine.foes import Tag
from tests.support.sheets import announce, forward, fresh, pass_time, rolling, strike, use
from tests.support.yard import MISS, PARTIAL, RULES


def beggar(yard, *moves, **fields):
    me = yard.hero(*moves, sheet="beggar", **fields)
    me.styles += ("improvised",)
    return me


@pytest.mark.rule("playsheet.beggar", "starting-gear.beggar")
def test_the_sheet():
    fighters, me = fresh("beggar")
    assert fighters == (2, 3, 3, 0) and me.gear.count("bottle") == 3 and "walking-stick" in me.gear


@pytest.mark.rule("move.impossible-weapons")
def test_anything_is_a_weapon(yard):
    me, _ = beggar(yard, m.IMPOSSIBLE_WEAPONS), yard.foe()
    use(yard, brawling.Scavenge(me.id))
    yard.fight.props[hex_at(0, 1)] = "table"
    use(yard, brawling.Scavenge(me.id))
    assert me.gear == ("brick", "chair") and "improvised" in fresh("beggar")[1].styles


@pytest.mark.rule(
    "race-option.beggar-human", "race-option.beggar-servant", "race-option.beggar-devil"
)
def test_races(yard):
    me = beggar(yard, m.HUMAN, m.SERVANT, m.DEVIL)
    assert [
        rolling(yard, me, name).bonus for name in ("Query the Cosmos", "Bend Will", "Rest")
    ] == [1, 1, 0]
    yard.load(drinking_contest=PARTIAL)
    pass_time(yard.fight, streets.DrinkingContest(me.id))
    assert forward(me) == me[m.ADDLED] == 1


@pytest.mark.rule("move.ways-and-means", "move.beggars-guild", "move.gleaner")
def test_ways_and_means(yard):
    me = beggar(yard, m.WAYS_AND_MEANS, m.BEGGARS_GUILD, m.GLEANER)
    me.wounds = 1
    for action in downtime.pastimes(yard.fight):
        action.run(yard.fight)
    assert (downtime.wealth(me), me.wounds, me.gear, me.forward[-1].source) == (
        1,
        2,
        ("fine-walking-stick",),
        "ill-omen",
    )
    assert downtime.recruits(me) == [("sage", -1, "food")]


@pytest.mark.rule(
    "move.sparrow-mocks-dogs", "move.sublime-mockery", "move.sparrow-plucks-dogs-hair"
)
@pytest.mark.parametrize(
    ("moves", "jibe", "after"),
    [
        ((), "hurt-disarm", (9, 1, 1)),
        ((m.SUBLIME_MOCKERY,), "hurt-cheer", (7, 0, 1)),
        ((m.PLUCKS_HAIR,), "hurt-cheer", (9, 1, 0)),
    ],
)
def test_mockery(yard, moves, jibe, after):
    me, friend, foe = (
        beggar(yard, m.MOCKS_DOGS, *moves, stats={"presence": 3}),
        yard.hero(x=-1),
        yard.foe(x=3, armor=1),
    )
    friend.stamina = 0
    yard.do(brawling.Mock(me.id, foe.id, jibe=jibe))
    assert (
        foe.wounds,
        foe[s.DISARMED],
        numbers.armor(yard.fight, foe),
    ) == after and friend.stamina == 1
    use(yard, brawling.Mock(me.id, foe.id), sparrow_mocks_dogs=(1, 1))
    assert me[s.SHAKEN]


@pytest.mark.rule("move.small-feet-make-small-paths")
def test_unnoticed(yard):
    me, foe = beggar(yard, m.SMALL_FEET), yard.foe()
    RULES.start(yard.fight)
    assert me[s.HIDDEN] and not foe.threat
    yard.end_round()
    announce(yard, downtime.GATHERED, me)
    assert not me[s.HIDDEN] and downtime.recruits(me) == [("guide", 0, "food")]


@pytest.mark.rule("move.mantra-of-peadam-the-wanderer", "move.sparrow-pecks-ox")
@pytest.mark.parametrize(("move", "tag"), [(m.MANTRA_OF_PEADAM, Tag.GROUP), (m.PECKS_OX, Tag.HUGE)])
def test_size_is_nothing(yard, move, tag):
    me, foe = beggar(yard, move), yard.foe(tags=(tag,), armor=2)
    yard.gm_prefers("trade-damage")
    assert (yard.attack(me, foe, roll=PARTIAL), me.health) == (2, 3)
    if tag is Tag.HUGE:
        yard.attack(me, foe)
        assert "distracted" in foe.conditions


@pytest.mark.rule("move.drunken-brawler", "move.raining-wine")
def test_drunk(yard):
    me, friend, foe, beside = (
        beggar(yard, m.DRUNKEN_BRAWLER, m.RAINING_WINE),
        yard.hero(x=-1),
        yard.foe(),
        yard.foe(x=2),
    )
    friend.stamina = 0
    yard.do(brawling.Drink(me.id))
    assert (
        yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")),
        numbers.armor(yard.fight, me),
    ) == (-1, 1)
    assert (yard.attack(me, foe, damage=(4, 2)), beside.wounds, friend.stamina) == (3, 8, 1)


@pytest.mark.rule("move.sparrow-shares-a-drink")
def test_good_company(yard):
    me = beggar(yard, m.SHARES_A_DRINK)
    pass_time(yard.fight, streets.ShareADrink(me.id))
    assert [rolling(yard, me, name).bonus for name in ("Ply the Market", "Rest")] == [2, 0]


@pytest.mark.rule("move.ladder-fighter", "move.50-talent-dog-destroyer")
def test_furniture(yard):
    me, foe = (
        beggar(yard, m.LADDER_FIGHTER, m.DOG_DESTROYER, gear=["walking-stick", "brick"]),
        yard.foe(),
    )
    assert (yard.attack(me, foe, "walking-stick"), strike(yard, foe, me, (2,)), me.gear) == (
        3,
        0,
        ("brick",),
    )
    assert (strike(yard, foe, me, (2,)), me.gear) == (1, ())


@pytest.mark.rule("move.ghost-medicine")
def test_ghost_medicine(yard):
    me, _ = beggar(yard, m.GHOST_MEDICINE), yard.foe()
    yard.fight.dice.loads["ghost-medicine"] = [(3,), (3,), (5,), (1,)]
    announce(yard, REST, me)
    announce(yard, FIGHT_START, me)
    for _ in range(3):
        me.stamina = 0
        use(yard, streets.GiveGhostMedicine(me.id, me.id))
    assert (
        me.stamina,
        rolling(yard, me, "Avoid Disaster").bonus,
        me[m.ADDLED],
        me[streets.GHOST_DOSES],
    ) == (2, 1, 1, 0)


@pytest.mark.rule("move.drive-dogs-to-four-corners", "move.no-dogs-under-heaven")
def test_sweeps(yard):
    me, foe, behind, far = (
        beggar(yard, m.DRIVE_DOGS, m.NO_DOGS),
        yard.foe(),
        yard.foe(x=-1),
        yard.foe(x=0, y=4),
    )
    me.power, me.orders[m.DRIVE_DOGS.id] = 1, "destructive"
    assert (yard.attack(me, foe), behind.wounds, far.wounds) == (2, 7, 9)
    yard.attack(me, foe, no_dogs_under_heaven="yes")
    assert (far.wounds, distance(me.at, foe.at), me.power) == (6, 3, 0)


@pytest.mark.rule("move.squash-the-dogs-back")
def test_squash(yard):
    me, foe = beggar(yard, m.SQUASH), yard.foe()
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, manner="grapple")
    assert me.health == 5 and resisted(yard.fight, me, "escape", foe) is not None
    me.holding = -1
    yard.attack(me, foe, roll=PARTIAL, manner="grapple")
    assert me.holding == foe.id


@pytest.mark.rule("move.hurl-dogs-skyward")
def test_hurl(yard):
    me, giant = beggar(yard, m.HURL_DOGS), yard.foe(tags=(Tag.HUGE,))
    me.power = 1
    dealt = yard.attack(me, giant, manner="grapple", hurl_dogs_skyward="yes")
    assert (dealt, distance(me.at, giant.at)) == (2, 7)


@pytest.mark.rule("move.dogs-hair-remedy")
@pytest.mark.parametrize(("roll", "wounds", "ill"), [((5, 6), 4, 0), ((4, 4), 3, 1), (MISS, 1, 1)])
def test_remedy(yard, roll, wounds, ill):
    me, friend = beggar(yard, m.DOGS_HAIR_REMEDY), yard.hero(x=1)
    friend.wounds = 1
    yard.load(dogs_hair_remedy=roll)
    pass_time(yard.fight, streets.FolkRemedy(me.id).at(friend.id))
    assert (friend.wounds, friend[s.DEBILITATED]) == (wounds, ill)


@pytest.mark.rule("move.metal-stomach")
def test_liquor(yard):
    me, friend = beggar(yard, m.METAL_STOMACH), beggar(yard, x=1)
    yard.fight.dice.loads["metal-stomach"] = [(4,)]
    announce(yard, REST, me)
    friend.stamina = 0
    for action in downtime.pastimes(yard.fight):
        action.run(yard.fight)
    assert (friend.stamina, forward(friend), downtime.wealth(me)) == (2, -1, 3)
