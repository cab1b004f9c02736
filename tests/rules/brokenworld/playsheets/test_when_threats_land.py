"""Defences, reached as a player reaches them: an enemy walks up, and the turn is ended."""

import pytest

from rules.brokenworld import conditions as s
from rules.brokenworld import turns
from rules.brokenworld.arts.body import FIVE_ELEMENTS
from rules.brokenworld.basic.handling import GiveOrder
from rules.brokenworld.playsheets.boss import sheet as boss
from rules.brokenworld.playsheets.fated import sheet as fated
from rules.brokenworld.playsheets.fury import sheet as fury
from rules.brokenworld.playsheets.hunter import sheet as hunter
from rules.brokenworld.playsheets.law import sheet as law
from rules.brokenworld.playsheets.master import sheet as master
from rules.brokenworld.state import Out
from rules.engine.foes import FoeMove, Tag
from tests.support.yard import MISS, PARTIAL, SUCCESS, Yard


def after_a_blow(*moves, gear=(), foe=None, **rolls):
    """A hero of 1 stamina and 4 wounds fails to avoid a blow of 3 points, unless rolls differ."""
    yard = Yard()
    me, enemy = yard.hero(*moves, gear=gear), yard.foe(x=3, **{"dice": 3} | (foe or {}))
    me.power = 1
    yard.end_round()
    yard.end_round(**{"avoid_disaster": MISS} | rolls)
    return me, enemy


def only_move(id, *tags):
    return {"moves": (FoeMove(id=id, name=id, tags=tags),)}


@pytest.mark.parametrize(
    ("moves", "how", "without", "with_it"),
    [
        pytest.param(
            [master.SWAT_AT_FLIES], {}, 3, 0, marks=pytest.mark.rule("move.swat-at-flies")
        ),
        pytest.param(
            [master.SWAT_AT_FLIES, master.DEEP_ROOTED],
            {"foe": {"tags": (Tag.HUGE,)}},
            3,
            0,
            marks=pytest.mark.rule("move.deep-rooted-dragon"),
        ),
        pytest.param([master.IRON_SCALE], {}, 3, 2, marks=pytest.mark.rule("move.iron-scale")),
        pytest.param(
            [master.IRON_SCALE, master.ADAMANT_SCALE],
            {"damage": (6, 3, 2)},
            3,
            1,
            marks=pytest.mark.rule("move.adamant-scale"),
        ),
        pytest.param([law.ANGEL], {}, 3, 1, marks=pytest.mark.rule("race-option.law-angel")),
        pytest.param(
            [law.IRON_SOUL],
            {"gear": ["light-armor"]},
            2,
            0,
            marks=pytest.mark.rule("move.famous-iron-soul"),
        ),
        pytest.param(
            [fated.BRIGHTEST_STAR],
            {"foe": only_move("shove", Tag.FORCEFUL)},
            3,
            2,
            marks=pytest.mark.rule("move.brightest-star"),
        ),
        pytest.param(
            [FIVE_ELEMENTS],
            {},
            3,
            0,
            marks=pytest.mark.rule("martial-art.five-elements-internal-technique"),
        ),
    ],
)
def test_the_last_move_softens_the_blow(moves, how, without, with_it):
    lost = [5 - after_a_blow(*held, **how)[0].health for held in (moves[:-1], moves)]
    assert lost == [without, with_it]


@pytest.mark.parametrize(
    ("moves", "how", "dealt"),
    [
        pytest.param([fated.VENGEFUL_STAR], {}, 1, marks=pytest.mark.rule("move.vengeful-star")),
        pytest.param(
            [master.SWAT_AT_FLIES, master.SUBLIME_PARRY],
            {},
            3,
            marks=pytest.mark.rule("move.sublime-parry"),
        ),
        pytest.param(
            [master.MOUNTAIN_ROOTING],
            {"foe": only_move("shove", Tag.FORCEFUL)},
            3,
            marks=pytest.mark.rule("move.mountain-rooting-step"),
        ),
    ],
)
def test_the_last_move_hurts_the_attacker(moves, how, dealt):
    lost = [9 - after_a_blow(*held, **how)[1].wounds for held in (moves[:-1], moves)]
    assert lost == [0, dealt]


@pytest.mark.parametrize(
    ("move", "answer", "gear"),
    [
        pytest.param(
            law.BODY_FORTRESS,
            "on-any-wound",
            ["medium-armor"],
            marks=pytest.mark.rule("move.body-fortress"),
        ),
        pytest.param(
            master.DRAGON_SCALE, "always", [], marks=pytest.mark.rule("move.dragon-scale-technique")
        ),
    ],
)
def test_a_standing_order_turns_a_whole_blow(yard, move, answer, gear):
    me = yard.hero(move, gear=gear)
    yard.foe(x=3, dice=4)
    yard.end_round()
    yard.do(GiveOrder(me.id, order=move.id, answer=answer))
    yard.end_round(avoid_disaster=MISS)
    assert me.health == 5
    yard.do(GiveOrder(me.id, order=move.id, answer="never"))
    yard.end_round(avoid_disaster=MISS)
    assert me.health < 5


@pytest.mark.rule("move.unquenchable")
def test_the_first_wound_rekindles_stamina():
    without, me = (after_a_blow(*held)[0] for held in ([], [fated.UNQUENCHABLE]))
    assert (without.stamina, me.stamina, without.power - me.power) == (0, 1, 1)


@pytest.mark.rule("move.dragon-snaps-at-mice")
def test_a_wound_is_remembered_against_its_maker():
    me, _ = after_a_blow(master.SNAPS_AT_MICE)
    assert [(one.source, one.amount) for one in me.forward] == [(master.SNAPS_AT_MICE.id, 1)]


@pytest.mark.rule("move.tigers-blood", "move.tiger-bares-his-fangs")
@pytest.mark.parametrize(("roll", "out"), [(SUCCESS, None), (PARTIAL, Out.UNCONSCIOUS)])
def test_a_killing_blow_does_not_kill_a_tiger(roll, out):
    moves = fury.TIGERS_BLOOD, fury.BARES_HIS_FANGS
    me, _ = after_a_blow(*moves, foe={"dice": 6}, tigers_blood=roll, defy_fate=MISS)
    assert me.out is out and (out or (me.wounds, me.forward[0].amount) == (1, 1))


@pytest.mark.rule("move.bloody-path-to-heaven", "move.defy-fate")
def test_a_six_is_death_unless_there_is_killing_left_to_do():
    how = {"foe": {"dice": 6}, "defy_fate": (3, 3)}
    fates = [after_a_blow(*held, **how)[0].out for held in ([], [fury.BLOODY_PATH])]
    assert fates == [Out.DEAD, None]


@pytest.mark.rule("move.mantra-of-hansa-the-wise")
def test_the_wise_cannot_be_seized():
    held = [
        after_a_blow(*moves, foe=only_move("choke")) for moves in ([], [master.MANTRA_OF_HANSA])
    ]
    assert [foe.holding == me.id for me, foe in held] == [True, False]


@pytest.mark.rule("move.cat-school-technique")
def test_a_cats_dodge_shakes_the_attacker():
    _, foe = after_a_blow(hunter.CAT, foe=only_move("lunge"), avoid_disaster=SUCCESS)
    assert foe[s.SHAKEN]


@pytest.mark.rule("move.heat-of-the-voice")
def test_a_speech_before_the_fight_turns_an_allys_first_blow(yard):
    yard.hero(fated.HEAT_OF_THE_VOICE, x=-12)
    ally, _ = yard.hero(), yard.foe(x=3)
    turns.start(yard.fight)
    left = []
    for _ in range(2):
        yard.end_round(avoid_disaster=MISS)
        left.append(ally.health)
    assert left == [5, 3]


@pytest.mark.rule("move.tempt-fate", "move.dirty-work")
def test_a_blow_that_the_gang_bears_finds_no_hidden_weakness():
    left = [after_a_blow(*held, tempt_fate=MISS)[0].health for held in ([], [boss.DIRTY_WORK])]
    assert left == [1, 2]


@pytest.mark.rule("race-option.hunter-devil")
@pytest.mark.parametrize(("moves", "seen"), [([], True), ([hunter.DEVIL], False)])
def test_nobody_opens_the_fight_against_a_child_of_the_dark(yard, moves, seen):
    _, foe = yard.hero(*moves), yard.foe(x=3)
    turns.start(yard.fight)
    assert bool(foe.threat) == seen
