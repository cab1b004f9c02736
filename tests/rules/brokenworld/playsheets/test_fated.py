import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, followers, numbers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import PrySecrets
from rules.brokenworld.hero import Follower, Kind
from rules.brokenworld.playsheets.fated import heart, star
from rules.brokenworld.playsheets.fated import sheet as m
from rules.brokenworld.rolls import Band
from rules.brokenworld.stages import FIGHT_START, SESSION_START
from rules.brokenworld.state import Out
from tests.support.drills import menace
from tests.support.sheets import (
    announce,
    bonuses,
    forward,
    fresh,
    instruct,
    rolling,
    strike,
    struck,
    use,
)
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS, Yard


def fated(yard, *moves, **fields):
    return yard.hero(*moves, sheet="fated", **fields)


@pytest.mark.rule("playsheet.fated", "starting-gear.fated")
def test_the_sheet():
    fighters, me = fresh("fated")
    assert (
        fighters == (2, 3, 3, 1) and {"blade", "light-armor"} <= {*me.gear} and me.hero.wealth == 1
    )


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


@pytest.mark.parametrize(
    ("block", "called", "milestone"),
    [
        ({"threat": 1}, True, 0),
        ({"threat": 2}, True, 1),
        ({"threat": 2}, False, 0),
        ({"threat": 0, "supreme": 1}, False, 1),
    ],
)
def test_whose_fall_is_a_milestone(yard, block, called, milestone):
    me, foe = fated(yard, m.DESTINY), yard.foe(wounds=3, **block)
    if called:
        yard.do(star.CallOut(me.id, foe.id))
    for marked in (0, milestone):
        yard.attack(me, foe)
        assert me.this_fight.get("experience", 0) == marked


def test_a_fight_has_one_milestone_and_a_call_helps_only_the_caller(yard):
    me, friend = fated(yard, m.DESTINY), yard.hero(x=2)
    foes = [yard.foe(x=x, threat=3, wounds=4) for x in (1, -1)]
    yard.do(star.CallOut(me.id, foes[0].id))
    yard.attack(friend, foes[0])
    assert bonuses(yard) == {"split-earth": 0}
    for foe in foes:
        yard.attack(me, foe, damage=(6,))
    assert me.this_fight["experience"] == 1


@pytest.mark.parametrize(
    ("moves", "pick", "weapon", "answer", "healed"),
    [
        ((), "empty-hand", "empty-hand", "", (1, 0)),
        ((), "empty-hand", "blade", "", (0, 0)),
        ((m.RADIANCE,), "empty-hand", "empty-hand", "only-you", (1, 0)),
    ],
)
def test_the_style_is_the_one_that_was_picked_and_can_be_kept_for_yourself(
    yard, moves, pick, weapon, answer, healed
):
    me = fated(yard, m.FATED_STYLE, *moves, gear=["blade"], picks={m.FATED_STYLE.id: (pick,)})
    friend, foe = fated(yard, x=-1), yard.foe()
    me.stamina, friend.stamina, friend.wounds = 0, 0, 1
    if answer:
        instruct(yard, me, m.RADIANCE, answer)
    yard.attack(me, foe, weapon, damage=(6, 4))
    assert (me.stamina, friend.stamina) == healed


@pytest.mark.parametrize(("presence", "stamina"), [(-1, 1), (1, 1), (3, 3)])
def test_inspire_restores_presence_and_at_least_one(yard, presence, stamina):
    me, friend, _ = (
        fated(yard, m.INSPIRE, stats={"presence": presence}),
        yard.hero(x=-1, sheet="master"),
        yard.foe(),
    )
    friend.stamina = 0
    yard.do(heart.Inspire(me.id, friend.id))
    assert friend.stamina == stamina


def test_inspire_is_for_the_tired_or_off_balance_until_you_lose_heart(yard):
    me, friend, _ = fated(yard, m.INSPIRE), fated(yard, x=-1), yard.foe()
    inspire, friend.wounds = heart.Inspire(me.id, friend.id), 1
    assert yard.why_not(inspire) == "They are unhurt"
    friend.conditions["shaken"] = 2
    yard.do(inspire, inspire=MISS)
    yard.refresh(me)
    assert yard.why_not(inspire) == "You have lost heart"


@pytest.mark.parametrize(
    ("stamina", "wounds", "answer", "roll", "after"),
    [
        (2, 1, "", SUCCESS, (2, 2, 0)),
        (0, 1, "", SUCCESS, (1, 1, 0)),
        (0, 3, "yes", SUCCESS, (1, 3, 0)),
        (0, 1, "yes", MISS, (0, 1, 1)),
    ],
)
def test_the_world_song_mends_a_wound_at_the_old_risk(yard, stamina, wounds, answer, roll, after):
    me, friend, _ = fated(yard, m.INSPIRE, m.WORLD_SONG), fated(yard, x=-1), yard.foe()
    friend.stamina, friend.wounds = stamina, wounds
    yard.do(heart.Inspire(me.id, friend.id).choose(m.WORLD_SONG.id, answer), inspire=roll)
    assert (friend.stamina, friend.wounds, me[heart.DISHEARTENED]) == after


@pytest.mark.parametrize(
    ("mine", "theirs", "reason"),
    [
        ((0, 3), (0, 3, None), None),
        ((0, 3), (1, 2, None), "Only when things are desperate"),
        ((0, 3), (1, 3, Out.UNCONSCIOUS), None),
        ((1, 3), (1, 3, Out.ESCAPED), "Only when things are desperate"),
        ((2, 1), (2, 3, None), "Nobody lacks stamina"),
    ],
)
def test_when_things_are_desperate(yard, mine, theirs, reason):
    me, friend, _ = fated(yard, m.RISING_STAR), fated(yard, x=-1), yard.foe(wounds=1)
    me.stamina, me.wounds = mine
    friend.stamina, friend.wounds, friend.out = theirs
    assert yard.why_not(heart.RisingStar(me.id)) == reason


@pytest.mark.parametrize(
    ("answer", "left"),
    [
        ("blinds-all-who-see-it", [["blinded"], ["blinded"], []]),
        ("cows-the-nearest", [["shaken"], [], []]),
    ],
)
def test_the_star_blinds_all_within_twelve_or_cows_the_nearest(yard, answer, left):
    me = fated(yard, m.BLINDING_STAR)
    foes, me.power = [menace(yard.foe(x=x), me, reach=14) for x in (1, 12, 13)], 1
    instruct(yard, me, m.BLINDING_STAR, answer)
    yard.do(PrySecrets(me.id, channel=1))
    assert [[*one.conditions] for one in foes] == left
    assert [bool(one.threat) for one in foes] == [answer != "cows-the-nearest", True, True]


@pytest.mark.parametrize(
    ("moves", "stamina", "wounds", "dealt", "taken"),
    [
        ((m.MARTYR,), 0, 2, 2, 1),
        ((m.MARTYR,), 1, 1, 3, 1),
        ((m.ARMOR_OF_WILL,), 1, 3, 2, 1),
        ((m.ARMOR_OF_WILL,), 0, 3, 2, 0),
    ],
)
def test_a_martyr_counts_wounds_and_armour_of_will_counts_stamina(
    yard, moves, stamina, wounds, dealt, taken
):
    me, foe = fated(yard, *moves), yard.foe(dice=1)
    me.stamina, me.wounds = stamina, wounds
    assert (yard.attack(me, foe), struck(yard, foe, me)) == (dealt, taken)


@pytest.mark.parametrize(
    ("answer", "power", "roll", "after"),
    [
        ("yes", 2, SUCCESS, (2, 1, 1)),
        ("yes", 2, PARTIAL, (0, 1, 1)),
        ("yes", 0, SUCCESS, (0, 0, 0)),
        ("no", 2, SUCCESS, (0, 2, 0)),
    ],
)
def test_only_the_first_wound_of_a_fight_rekindles(yard, answer, power, roll, after):
    me, foe = fated(yard, m.UNQUENCHABLE), yard.foe()
    me.power, me.orders = power, {m.UNQUENCHABLE.id: answer, "avoid-disaster": "never"}
    me.stamina = 1
    struck(yard, foe, me, PARTIAL)
    assert me.power == power
    struck(yard, foe, me, PARTIAL, unquenchable=roll)
    assert (me.stamina, me.power, forward(me)) == after
    me.stamina, me.power = 0, 1
    struck(yard, foe, me, (3, 4))
    assert (me.wounds, me.power) == (1, 1)


@pytest.mark.parametrize(
    ("wounds", "answer", "power", "harm"),
    [(2, "yes", 1, 1), (3, "yes", 1, 2), (2, "no", 1, 2), (2, "yes", 0, 2)],
)
def test_the_brightest_star_is_kept_for_a_blow_that_could_fell(yard, wounds, answer, power, harm):
    me, friend, foe = fated(yard, m.BRIGHTEST_STAR, x=-1), fated(yard), yard.foe()
    me.power, friend.stamina, friend.wounds = power, 0, wounds
    instruct(yard, me, m.BRIGHTEST_STAR, answer)
    struck(yard, foe, friend)
    damage = next(one.amount for one in yard.events if getattr(one, "what", "") == "takes-damage")
    assert damage == harm
    assert bonuses(yard).get("tempt-fate", 0) == power - me.power == 2 - harm


def test_there_is_no_speech_before_an_ambush():
    yard = Yard(surprised=0)
    _, friend, _ = fated(yard, m.HEAT_OF_THE_VOICE), fated(yard, x=-1), yard.foe(x=13)
    RULES.start(yard.fight)
    assert not friend[heart.HEARTENED]


def test_fate_bends_only_when_asked_and_a_second_time_only_for_a_die(yard):
    me, foe = fated(yard, m.BEND_FATE), yard.foe(dice=0)
    bent = SplitEarth(me.id, foe.id, weapon="empty-hand").choose(m.BEND_FATE.id, "yes")
    yard.do(bent)
    yard.refresh(me)
    assert yard.why_not(bent)
    me.power = 1
    assert not yard.why_not(bent) and yard.attack(me, foe, roll=[MISS, SUCCESS]) == 0


def test_only_a_locked_door_opens_to_prim(yard):
    me, _ = fated(yard, m.PRIM_MASTERS_THE_ROAD), yard.foe(x=4)
    yard.fight.props[hex_at(1, 0)] = "chest"
    assert yard.why_not(star.OpenTheWay(me.id, hex_at(1, 0))) == "That is not a locked door"
    assert not star.OpenTheWay.variants(yard.fight, me)


@pytest.mark.parametrize(("beloved", "out"), [(True, None), (False, Out.DEAD)])
def test_only_a_beloved_who_is_there_calls_you_back_from_death(yard, beloved, out):
    me = fated(
        yard, m.SUBLIME_FLAME, followers=(Follower(name="Ash", kind=Kind.LOVE_INTEREST),) * beloved
    )
    struck(yard, yard.foe(dice=9), me, defy_fate=MISS)
    assert me.out is out


def test_two_vengeful_stars_do_not_answer_each_other_and_poison_is_not_avenged(yard):
    me, rival = fated(yard, m.VENGEFUL_STAR), fated(yard, m.VENGEFUL_STAR, x=1, side=1)
    me.stamina, rival.stamina, me.conditions = 0, 0, {"poisoned": 1}
    yard.attack(me, rival, damage=(2, 1))
    yard.do(RULES.end_turn(yard.fight))
    assert (me.wounds, rival.wounds) == (1, 2)
