import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, numbers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.effects import resisted
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.playsheets.beggar import brawling, streets
from rules.brokenworld.playsheets.beggar import sheet as m
from rules.brokenworld.stages import FIGHT_START, REST
from rules.engine.foes import Tag
from rules.engine.goals import NOBODY
from tests.support.sheets import (
    announce,
    begin,
    forward,
    fresh,
    lost,
    rolling,
    strike,
    struck,
    use,
)
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS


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


@pytest.mark.parametrize(
    ("gear", "prop", "found"),
    [
        ([], "statue", "brick"),
        (["bottle"], "", None),
        (["rope", "knife"], "", "brick"),
        (["bottle"], "rubble", "chair"),
        (["chair"], "crate", None),
    ],
)
def test_nothing_is_scavenged_by_one_who_has_as_good(yard, gear, prop, found):
    me, _ = beggar(yard, m.IMPOSSIBLE_WEAPONS, gear=gear), yard.foe()
    yard.fight.props = {hex_at(0, 1): prop} if prop else {}
    if found:
        yard.do(brawling.Scavenge(me.id))
        assert me.gear == (*gear, found)
    else:
        assert yard.why_not(brawling.Scavenge(me.id)) == "You have something as good"


@pytest.mark.parametrize(
    ("jibe", "roll", "cheered", "harm", "disarmed"),
    [
        ("hurt-disarm", SUCCESS, [0, 1, 0], 1, 1),
        ("hurt-cheer", SUCCESS, [1, 1, 0], 1, 0),
        ("disarm-cheer", SUCCESS, [1, 1, 0], 0, 1),
        ("hurt-cheer", PARTIAL, [0, 1, 0], 0, 0),
        ("hurt-cheer", MISS, [0, 0, 0], 0, 0),
    ],
)
def test_mockery_cheers_the_weakest_first(yard, jibe, roll, cheered, harm, disarmed):
    me, foe = beggar(yard, m.MOCKS_DOGS), yard.foe()
    friends = [yard.hero(x=-x, sheet="master") for x in (1, 2, 3)]
    for friend, wounds in zip(friends, (2, 1, 3), strict=True):
        friend.stamina, friend.wounds = 0, wounds
    yard.do(brawling.Mock(me.id, foe.id, jibe=jibe), sparrow_mocks_dogs=roll)
    assert ([one.stamina for one in friends], *lost(foe), foe[s.DISARMED]) == (
        cheered,
        harm,
        disarmed,
    )
    assert me[s.SHAKEN] == (roll == MISS)


def test_mockery_passes_over_the_fresh_and_those_who_cannot_see(yard):
    me, foe = beggar(yard, m.MOCKS_DOGS), yard.foe()
    fresh_one, far, tired = yard.hero(x=-1), yard.hero(x=-12), yard.hero(x=-11)
    fresh_one.wounds, far.stamina, far.wounds, tired.stamina = 1, 0, 1, 0
    yard.do(brawling.Mock(me.id, foe.id), sparrow_mocks_dogs=PARTIAL)
    assert (far.stamina, tired.stamina) == (0, 1)


@pytest.mark.parametrize(
    ("moves", "gear", "harm", "left"),
    [
        ((), ["brick"], 2, ["brick"]),
        ((), ["stave"], 2, ["stave"]),
        ((), ["fine-walking-stick", "chair"], 1, ["fine-walking-stick"]),
        ((m.DOG_DESTROYER,), ["brick"], 2, []),
    ],
)
def test_bulky_junk_blocks_and_the_cheapest_breaks(yard, moves, gear, harm, left):
    me, foe = beggar(yard, m.LADDER_FIGHTER, *moves, gear=gear), yard.foe()
    assert yard.attack(me, foe) == 2
    assert (struck(yard, foe, me), [*me.gear]) == (harm, left)


def test_bleeding_and_poison_break_no_ladder(yard):
    me, _ = beggar(yard, m.LADDER_FIGHTER, gear=["chair"]), yard.foe(x=13)
    me.conditions["poisoned"] = 1
    yard.end_round()
    assert (lost(me), me.gear) == ([1], ("chair",))


@pytest.mark.parametrize(("state", "drunk"), [({}, 0), ({"drunk": 1}, 1), ({"addled": 1}, 1)])
def test_the_addled_brawl_as_the_drunk_do_and_the_sober_do_not(yard, state, drunk):
    me, foe = beggar(yard, m.DRUNKEN_BRAWLER), yard.foe()
    me.conditions = state
    assert bool(yard.why_not(brawling.Drink(me.id))) == drunk
    assert (yard.attack(me, foe), struck(yard, foe, me)) == (2 + drunk, 2 - drunk)


@pytest.mark.parametrize(
    ("moves", "xs", "healed"),
    [
        ((m.RAINING_WINE,), (3, 4), [2, 0]),
        ((m.RAINING_WINE,), (4,), [2]),
        ((m.RAINING_WINE,), (5,), [0]),
        ((), (1,), [0]),
    ],
)
def test_wine_rains_on_one_ally_within_four(yard, moves, xs, healed):
    me, foe = beggar(yard, m.DRUNKEN_BRAWLER, *moves), yard.foe()
    friends = [yard.hero(x=-x, sheet="master") for x in xs]
    for friend in friends:
        friend.stamina = 0
    yard.do(brawling.Drink(me.id))
    yard.attack(me, foe, damage=(4, 4, 2))
    assert [one.stamina for one in friends] == healed


@pytest.mark.parametrize(
    ("how", "harm", "apart"),
    [({}, [2, 0], 3), ({"manner": "grapple"}, [0, 0], 1), ({"shoot": True}, [0, 0], 1)],
)
def test_a_sweep_is_the_next_hexes_and_neither_a_grapple_nor_a_throw(yard, how, harm, apart):
    me, foe, others = (
        beggar(yard, m.DRIVE_DOGS, gear=["knife"]),
        yard.foe(),
        [yard.foe(x=-1), yard.foe(x=0, y=2)],
    )
    yard.attack(me, foe, "knife", **how)
    assert (lost(*others), distance(me.at, foe.at)) == (harm, apart)


def test_the_die_for_a_wide_sweep_is_kept_on_a_seven_and_cannot_be_channelled_too(yard):
    me, foe = beggar(yard, m.DRIVE_DOGS, m.NO_DOGS), yard.foe()
    me.power = 1
    both = SplitEarth(me.id, foe.id, weapon="empty-hand", channel=1).choose(m.NO_DOGS.id, "yes")
    assert yard.why_not(both)
    assert (yard.attack(me, foe, roll=PARTIAL, no_dogs_under_heaven="yes"), me.power) == (2, 1)


@pytest.mark.parametrize(("supreme", "held"), [(0, True), (1, False)])
def test_only_the_supreme_wrench_free_of_a_squashing(yard, supreme, held):
    me, foe, beside = beggar(yard, m.SQUASH), yard.foe(supreme=supreme), yard.foe(x=2)
    yard.attack(me, foe)
    assert (me.holding, *lost(beside)) == (NOBODY, 0)
    yard.attack(me, foe, manner="grapple")
    assert lost(beside) == [1]
    yard.gm_prefers("enemy-move")
    yard.attack(me, foe, roll=MISS)
    assert (me.holding == foe.id) == held


@pytest.mark.parametrize(
    ("answer", "dealt", "held", "power"), [("", 2, True, 1), ("yes", 3, False, 0)]
)
def test_a_hurl_ends_the_grapple_and_costs_the_die(yard, answer, dealt, held, power):
    me, foe = beggar(yard, m.HURL_DOGS), yard.foe()
    me.power = 1
    assert yard.attack(me, foe, manner="grapple", hurl_dogs_skyward=answer) == dealt
    assert (me.holding == foe.id, me.power) == (held, power)


@pytest.mark.parametrize(
    ("size", "roll", "dealt", "confused"),
    [
        ([s.HUGE], SUCCESS, 2, True),
        ([s.HUGE], PARTIAL, 2, False),
        ([], SUCCESS, 1, False),
        ([s.GROUP], SUCCESS, 0, False),
    ],
)
def test_the_sparrow_pecks_only_oxen(yard, size, roll, dealt, confused):
    me, foe = beggar(yard, m.PECKS_OX), yard.foe(rules=size, armor=1)
    assert (yard.attack(me, foe, roll=roll), foe[DISTRACTED]) == (dealt, confused)


def test_ignoring_a_groups_size_is_no_help_to_a_friend_or_against_the_huge(yard):
    me, friend = beggar(yard, m.MANTRA_OF_PEADAM, stats={"endurance": 3}), yard.hero(y=1)
    crowd, giant = yard.foe(rules=[s.GROUP]), yard.foe(x=-1, rules=[s.HUGE])
    assert [struck(yard, *pair) for pair in ((crowd, me), (crowd, friend), (giant, me))] == [
        2,
        3,
        3,
    ]


def test_a_rival_hero_is_not_fooled_by_small_feet(yard):
    me, _ = beggar(yard, m.SMALL_FEET), yard.hero(x=5, side=1)
    begin(yard)
    assert not me[s.HIDDEN]


@pytest.mark.parametrize(
    ("face", "stamina", "wounds", "after"),
    [
        (1, 0, 2, (2, 2, {})),
        (2, 1, 2, (1, 3, {})),
        (2, 1, 3, (2, 3, {})),
        (3, 1, 3, (1, 3, {"quickened": 1})),
        (4, 1, 3, (1, 3, {"quickened": 1})),
        (5, 1, 3, (1, 3, {"addled": 1})),
        (6, 1, 3, (1, 3, {"addled": 1})),
    ],
)
def test_the_six_faces_of_ghost_medicine(yard, face, stamina, wounds, after):
    me, friend, _ = beggar(yard, m.GHOST_MEDICINE), beggar(yard, x=-1), yard.foe()
    yard.load(ghost_medicine=[(6,), (face,)])
    begin(yard)
    friend.stamina, friend.wounds = stamina, wounds
    yard.do(streets.GiveGhostMedicine(me.id, friend.id))
    assert (friend.stamina, friend.wounds, friend.conditions) == after and me[
        streets.GHOST_DOSES
    ] == 5


@pytest.mark.rule("move.metal-stomach")
def test_liquor_restores_two_stamina_while_it_lasts(yard):
    me, friend, _ = beggar(yard, m.METAL_STOMACH), yard.hero(x=-1, sheet="master"), yard.foe()
    yard.load(metal_stomach=(1,))
    begin(yard)
    share, friend.wounds = streets.ShareLiquor(me.id, friend.id), 1
    assert yard.why_not(share) == "They have no need of it"
    friend.stamina = 0
    yard.do(share)
    yard.refresh(me)
    assert (friend.stamina, forward(friend), yard.why_not(share)) == (
        2,
        -1,
        "None is left until you rest",
    )
    assert yard.why_not(streets.ShareADrink(me.id))


def test_a_squashing_grapple_by_halves_is_still_answered(yard):
    me, foe = beggar(yard, m.SQUASH), yard.foe()
    yard.attack(me, foe, roll=PARTIAL, manner="grapple")
    assert yard.fight.made


def test_a_thrown_brick_can_be_replaced_at_once(yard):
    me, foe = beggar(yard, m.IMPOSSIBLE_WEAPONS, gear=["brick"]), yard.foe(x=4)
    yard.attack(me, foe, "brick", shoot=True)
    yard.do(brawling.Scavenge(me.id))
    assert (me.gear, yard.fight.floor) == (("brick",), {foe.at: ("brick",)})
