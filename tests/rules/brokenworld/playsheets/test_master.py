import pytest

from rules.brokenworld import conditions as s
from rules.brokenworld import downtime, setup
from rules.brokenworld.basic.aid import Aid
from rules.brokenworld.basic.insight import PrySecrets, QueryTheCosmos
from rules.brokenworld.effects import Gain
from rules.brokenworld.motion import Disarm, Grab, Push
from rules.brokenworld.playsheets.master import school
from rules.brokenworld.playsheets.master import sheet as m
from rules.brokenworld.rolls import Band
from rules.brokenworld.stages import SESSION_START
from rules.brokenworld.state import Out
from rules.engine.foes import Tag
from tests.support.sheets import announce, forward, fresh, pass_time, rolling, strike, use
from tests.support.yard import MISS, PARTIAL


def master(yard, *moves, **fields):
    return yard.hero(*moves, sheet="master", **fields)


@pytest.mark.rule("playsheet.master", "starting-gear.master")
def test_the_sheet():
    fighters, me = fresh("master")
    assert fighters == (2, 5, 3, 1) and "stave" in me.gear and me.hero.wealth == 2


@pytest.mark.rule("move.under-my-tutelage", "move.grand-master")
@pytest.mark.parametrize("grand", [False, True])
def test_advice(yard, grand):
    me = master(yard, m.TUTELAGE, *[m.GRAND_MASTER] * grand, stats={"mind": 2})
    pupil, other, _ = yard.hero(x=-1), yard.hero(x=-2), yard.foe()
    for _ in range(2):
        use(yard, school.Advise(me.id, pupil.id))
        assert forward(pupil) == 1
        pupil.forward = ()
    assert yard.why_not(school.Advise(me.id, pupil.id))
    assert (yard.why_not(school.Advise(me.id, other.id)) is None) == grand


@pytest.mark.rule("move.swat-at-flies", "move.sublime-parry")
@pytest.mark.parametrize(
    ("roll", "taken", "returned"), [((5, 6), 0, 3), (PARTIAL, 2, 1), (MISS, 4, 0)]
)
def test_swatting(yard, roll, taken, returned):
    me, foe = master(yard, m.SWAT_AT_FLIES, m.SUBLIME_PARRY), yard.foe()
    assert (
        strike(yard, foe, me, (2, 2, 2), {"swat_at_flies": roll, "tempt_fate": MISS}),
        9 - foe.wounds,
    ) == (taken, returned)


@pytest.mark.rule("move.deep-rooted-dragon")
def test_swatting_giants(yard):
    giant = yard.foe(tags=(Tag.HUGE,))
    pair = master(yard, m.SWAT_AT_FLIES), master(yard, m.SWAT_AT_FLIES, m.DEEP_ROOTED, y=1)
    assert [strike(yard, giant, me) for me in pair] == [1, 0]


@pytest.mark.rule("move.dragon-pays-homage")
def test_homage(yard):
    me, elder = master(yard, m.PAYS_HOMAGE), yard.foe(threat=3)
    assert rolling(yard, me, "Bend Will").bonus == 1
    elder.conditions["floored"] = 1
    yard.attack(me, elder)
    assert forward(me) == -1


@pytest.mark.rule(
    "move.dragon-gazes-in-mirror", "race-option.master-devil", "move.illuminated-dragon"
)
@pytest.mark.parametrize(
    ("upon", "moves", "held"),
    [
        ("", (), (1, 0, 0)),
        ("black-flame", (m.DEVIL,), (3, 1, 0)),
        ("prophecy", (m.ILLUMINATED,), (1, 0, 1)),
    ],
)
def test_meditation(yard, upon, moves, held):
    me, friend = master(yard, m.GAZES_IN_MIRROR, *moves), yard.hero(x=1)
    me.power = 1
    next(one for one in downtime.pastimes(yard.fight) if one.upon == upon).run(yard.fight)
    assert (me[school.ENLIGHTENED], forward(me) < 0, forward(friend)) == held
    assert rolling(yard, me, "Pry Secrets").chance(Band.SUCCESS) == 1 and not downtime.pastimes(
        yard.fight
    )


@pytest.mark.rule("race-option.master-angel")
def test_was_there(yard):
    me, friend, foe = master(yard, m.ANGEL), yard.hero(x=-1), yard.foe()
    yard.do(QueryTheCosmos(me.id, foe.id))
    assert rolling(yard, friend, "Split Earth", foe).bonus == 1


@pytest.mark.rule(
    "race-option.master-human",
    "race-option.master-servant",
    "move.great-orator",
    "move.storied-teacher",
)
def test_standing(yard):
    me = master(
        yard,
        m.HUMAN,
        m.SERVANT,
        m.GREAT_ORATOR,
        m.STORIED_TEACHER,
        picks={m.STORIED_TEACHER.id: ("chronicler",)},
    )
    announce(yard, SESSION_START, me)
    assert [rolling(yard, me, name).bonus for name in ("Rest", "Command", "Bend Will")] == [1, 1, 0]
    assert (downtime.wealth(me), downtime.recruits(me)) == (3, [("chronicler", 2, "instruction")])


@pytest.mark.rule("move.wide-reputation", "move.sublime-reputation")
def test_reputation(yard):
    me = master(
        yard,
        m.WIDE_REPUTATION,
        m.SUBLIME_REPUTATION,
        picks={m.SUBLIME_REPUTATION.id: ("martial-artist",)},
    )
    announce(yard, SESSION_START, me)
    pass_time(yard.fight, school.FriendlyContest(me.id))
    assert (
        downtime.wealth(me),
        downtime.recruits(me)[0].kind,
        forward(me),
        me.this_fight["experience"],
    ) == (5, "martial-artist", 1, 1)


@pytest.mark.rule("move.mantra-of-hansa-the-wise", "move.align-meridians")
def test_untouchable(yard):
    me, foe = master(yard, m.MANTRA_OF_HANSA, m.ALIGN_MERIDIANS, gear=["stave"]), yard.foe()
    for effect in (Grab(foe, me), Disarm(me, foe), Gain(me, s.PINNED), Gain(me, s.POISONED)):
        effect.apply(yard.fight)
    me.wounds = 1
    setup.respite(yard.fight)
    assert (yard.fight.holder_of(me), me.gear, me.conditions, me.wounds) == (
        None,
        ("stave",),
        {},
        2,
    )


@pytest.mark.rule("move.long-path-up-the-mountain", "move.strict-master")
def test_lessons(yard):
    me = master(yard, m.LONG_PATH, m.STRICT_MASTER, picks={m.LONG_PATH.id: ("clarity",)})
    pupil, foe = yard.hero(x=2), yard.foe()
    yard.attack(me, foe)
    assert rolling(yard, pupil, "Split Earth").bonus == 1
    use(yard, PrySecrets(pupil.id), pry_secrets=MISS)
    assert rolling(yard, me, "Pry Secrets").bonus == 1
    use(yard, QueryTheCosmos(pupil.id, foe.id))
    assert me.this_fight["experience"] == pupil.this_fight["experience"] == 1


@pytest.mark.rule("move.iron-scale", "move.adamant-scale")
def test_scales(yard):
    iron, adamant = master(yard, m.IRON_SCALE), master(yard, m.IRON_SCALE, m.ADAMANT_SCALE, x=1)
    ahead, behind = yard.foe(x=2), yard.foe(x=-1)
    assert [strike(yard, foe, iron) for foe in (ahead, behind)] == [1, 2]
    assert (
        strike(yard, ahead, adamant, (6, 6, 2)),
        strike(yard, behind, adamant, (6, 6), element="fire"),
    ) == (1, 0)


@pytest.mark.rule("move.dragon-stretches-tail")
def test_the_tail(yard):
    me, friend, foe = master(yard, m.STRETCHES_TAIL), yard.hero(x=1), yard.foe(x=2)
    yard.do(Aid(me.id, friend.id))
    assert (foe.wounds, foe[s.FLOORED]) == (8, 1)


@pytest.mark.rule("move.dragon-scale-technique")
def test_dragon_scale(yard):
    me, friend, foe = master(yard, m.DRAGON_SCALE), yard.hero(x=-1), yard.foe()
    me.orders[m.DRAGON_SCALE.id] = "always"
    assert [strike(yard, foe, who) for who in (friend, me, friend)] == [0, 0, 2]
    me.orders[m.DRAGON_SCALE.id] = "even-a-third-time"
    assert strike(yard, foe, friend, (2, 2, 2), {"defy_fate": MISS}) == 0 and me.out is Out.DEAD


@pytest.mark.rule("move.dragon-snaps-at-mice", "move.mountain-rooting-step")
def test_reprisals(yard):
    me, pupil, foe = (
        master(yard, m.SNAPS_AT_MICE, m.MOUNTAIN_ROOTING),
        yard.hero(y=2),
        yard.foe(armor=2),
    )
    me.stamina, me.power = 0, 1
    strike(yard, foe, me)
    Push(me, foe, 2).apply(yard.fight)
    assert (rolling(yard, pupil, "Split Earth", foe).bonus, me.at, foe.wounds, me.power) == (
        1,
        0,
        6,
        0,
    )
