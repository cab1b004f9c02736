import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, followers, numbers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.hero import Follower, Kind
from rules.brokenworld.playsheets.fated import heart, star
from rules.brokenworld.playsheets.fated import sheet as m
from rules.brokenworld.rolls import Band
from rules.brokenworld.stages import FIGHT_START, SESSION_START
from tests.support.sheets import announce, forward, fresh, rolling, strike, use
from tests.support.yard import MISS


def fated(yard, *moves, **fields):
    return yard.hero(*moves, sheet="fated", **fields)


@pytest.mark.rule("playsheet.fated", "starting-gear.fated")
def test_the_sheet():
    fighters, me = fresh("fated")
    assert (
        fighters == (2, 3, 3, 1) and {"blade", "light-armor"} <= {*me.gear} and me.hero.wealth == 1
    )


@pytest.mark.rule("race-option.fated-human", "race-option.fated-servant")
def test_races_help_against_the_mighty(yard):
    me, foes = fated(yard, m.HUMAN, m.SERVANT), [yard.foe(), yard.foe(x=2, threat=3)]
    for name in ("Query the Cosmos", "Bend Will"):
        assert [rolling(yard, me, name, foe).bonus for foe in foes] == [0, 1]


@pytest.mark.rule("move.destiny")
def test_a_milestone_heals_and_teaches(yard):
    me, friend, foe = fated(yard, m.DESTINY), yard.hero(x=-1), yard.foe(threat=3, wounds=1)
    friend.wounds = 1
    yard.attack(me, foe)
    assert (
        friend.wounds == 4 and friend.this_fight["experience"] == me.this_fight["experience"] == 1
    )


@pytest.mark.rule("move.fated-style", "move.radiance", "move.sublime-radiance")
@pytest.mark.parametrize(
    ("moves", "weapon", "faces", "healed"),
    [
        ((), "blade", (6, 6), (2, 0)),
        ((), "empty-hand", (6, 6), (0, 0)),
        ((m.RADIANCE,), "blade", (6, 4), (0, 1)),
        ((m.SUBLIME_RADIANCE,), "blade", (6, 4), (0, 2)),
    ],
)
def test_the_style_heals(yard, moves, weapon, faces, healed):
    me, friend = fated(yard, m.FATED_STYLE, *moves, gear=["blade"]), fated(yard, x=-1)
    me.stamina, friend.stamina, friend.wounds = 0, 0, 1
    yard.attack(me, yard.foe(), weapon, damage=faces)
    assert (me.stamina, friend.stamina) == healed


@pytest.mark.rule("move.inspire", "move.manta-of-prim-the-loyal")
@pytest.mark.parametrize(
    ("moves", "roll", "stamina"),
    [((), (5, 5), 2), ((), (3, 3), 1), ((), MISS, 0), ((m.MANTRA_OF_PRIM,), (3, 3), 2)],
)
def test_inspire(yard, moves, roll, stamina):
    me, friend, _ = (
        fated(yard, m.INSPIRE, *moves, stats={"presence": 2}),
        fated(yard, x=-1),
        yard.foe(),
    )
    friend.stamina, friend.conditions = 0, {"floored": 1}
    yard.do(heart.Inspire(me.id, friend.id), inspire=roll)
    assert (friend.stamina, not friend[s.FLOORED], me[heart.DISHEARTENED]) == (
        stamina,
        roll == (5, 5),
        roll == MISS,
    )


@pytest.mark.rule("move.word-of-the-world-song")
def test_world_song(yard):
    me, friend, _ = fated(yard, m.INSPIRE, m.WORLD_SONG), fated(yard, x=-1), yard.foe()
    friend.stamina, friend.wounds = 0, 1
    use(yard, heart.Inspire(me.id, friend.id), inspire=MISS)
    use(yard, heart.Inspire(me.id, friend.id).choose(m.WORLD_SONG.id, "yes"))
    assert (friend.stamina, friend.wounds) == (0, 2)


@pytest.mark.rule("move.armor-of-will", "move.martyr")
def test_stronger_when_spent(yard):
    me, foe = fated(yard, m.ARMOR_OF_WILL, m.MARTYR), yard.foe()
    assert (numbers.armor(yard.fight, me), yard.attack(me, foe)) == (0, 2)
    me.stamina, me.wounds = 0, 1
    assert (numbers.armor(yard.fight, me), yard.attack(me, foe)) == (1, 3)


@pytest.mark.rule("move.blinding-star")
def test_blinding_star(yard):
    me, foe, behind = fated(yard, m.BLINDING_STAR), yard.foe(), yard.foe(x=-2)
    me.power = 1
    yard.attack(me, foe, channel=1)
    assert (foe[s.BLINDED], behind[s.BLINDED], forward(me)) == (1, 0, 1)


@pytest.mark.rule("move.vengeful-star", "move.unquenchable")
def test_answers_to_a_wound(yard):
    me, foe = fated(yard, m.VENGEFUL_STAR, m.UNQUENCHABLE), yard.foe()
    me.power = 1
    strike(yard, foe, me, (2, 2, 2))
    assert (foe.wounds, me.stamina, me.wounds, me.power, forward(me)) == (8, 2, 2, 0, 1)


@pytest.mark.rule("move.prim-masters-the-road")
def test_a_door_opens(yard):
    me, _, door = fated(yard, m.PRIM_MASTERS_THE_ROAD), yard.foe(x=4), hex_at(1, 0)
    yard.fight.props[door] = "locked-door"
    yard.do(star.OpenTheWay(me.id, door))
    assert (yard.fight.props[door], yard.fight.doom) == ("door-open", 1)


@pytest.mark.rule("move.harden-blades-and-sharpen-minds", "move.storied-hero")
def test_training_and_fame(yard):
    me = fated(yard, m.HARDEN_BLADES, m.STORIED_HERO)
    assert (
        rolling(yard, me, "Gather Power").bonus
        == 1
        == numbers.adjusted(downtime.LOYALTY, yard.fight, me, 0)
    )
    announce(yard, downtime.TRAINED, me)
    assert rolling(yard, me, "Bend Will").bonus == 1


@pytest.mark.rule("move.intertwined-flame", "move.sublime-intertwined-flame")
def test_the_beloved(yard):
    cold = (Follower(name="Ash", kind=Kind.LOVE_INTEREST),)
    party = [
        fated(yard, m.INTERTWINED_FLAME),
        fated(yard, m.INTERTWINED_FLAME, x=1, followers=cold),
        fated(yard, m.SUBLIME_FLAME, x=2, followers=cold),
    ]
    for me in party:
        announce(yard, SESSION_START, me)
    assert [me.power for me in party] == [1, 0, 1] and downtime.recruits(party[0]) == [
        ("love-interest", 1, "")
    ]
    assert followers.afterwards(yard.fight, party[2])[0].loyalty == 3
    assert rolling(yard, party[2], "defy-fate").chance(Band.MISS) == 0


@pytest.mark.rule("move.rising-star")
def test_rising_star(yard):
    me, friend, _ = fated(yard, m.RISING_STAR), yard.hero(x=-1, sheet="master"), yard.foe()
    friend.stamina = 0
    assert yard.why_not(heart.RisingStar(me.id))
    friend.wounds = 1
    yard.do(heart.RisingStar(me.id))
    assert friend.stamina == 3


@pytest.mark.rule("move.bend-fate")
def test_bend_fate(yard):
    me, foe = fated(yard, m.BEND_FATE), yard.foe()
    me.power = 2
    for answer, power in (("yes", 2), ("yes", 1)):
        assert (yard.attack(me, foe, roll=[MISS, (6, 5)], bend_fate=answer), me.power) == (2, power)
    assert not star.bend(yard.fight, SplitEarth(me.id))


@pytest.mark.rule("move.heat-of-the-voice")
def test_heat_of_the_voice(yard):
    me, friend, foe = fated(yard, m.HEAT_OF_THE_VOICE), yard.hero(x=-1), yard.foe()
    announce(yard, FIGHT_START, me)
    assert [strike(yard, foe, who) for who in (friend, friend, me)] == [0, 2, 2]


@pytest.mark.rule("move.brightest-star")
def test_brightest_star(yard):
    me, friend, foe = fated(yard, m.BRIGHTEST_STAR), yard.hero(x=-1), yard.foe()
    me.power, friend.stamina, friend.wounds = 1, 0, 2
    assert (strike(yard, foe, friend), me.power) == (1, 0)


@pytest.mark.rule("move.sublime-intertwined-flame")
def test_a_lost_beloved_returns_cold(yard):
    me = fated(yard, m.SUBLIME_FLAME)
    announce(yard, SESSION_START, me)
    assert (downtime.recruits(me), me.power) == ([("love-interest", 0, "")], 0)
