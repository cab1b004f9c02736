"""When a follower steps in, what it suffers, and what it is on the board."""

import pytest

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld import followers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.handling import GiveOrder
from rules.brokenworld.basic.insight import PrySecrets, QueryTheCosmos
from rules.brokenworld.followers import Command
from rules.brokenworld.hero import Follower, Kind, Race
from rules.brokenworld.state import Out
from rules.engine.events import Cue
from tests.support.rounds import afflict, rolled, struck, told
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS


def leader(yard, kind, level=1, order=None, **fields):
    pell = Follower(name="Pell", kind=Kind(kind), **fields)
    me = yard.hero(followers.RULES[pell.kind], followers=(pell,), level=level)
    if order:
        GiveOrder(me.id, order=f"{kind}-follower", answer=order).run(yard.fight)
    return me


def pell(yard, me):
    return followers.afterwards(yard.fight, me)[0]


@pytest.mark.parametrize(
    ("kind", "level", "hurt", "wounds", "armor", "group"),
    [
        ("guard", 3, 0, 2, 1, 0),
        ("guard", 4, 0, 3, 2, 0),
        ("guard", 7, 1, 2, 2, 0),
        ("martial-artist", 1, 0, 2, 0, 0),
        ("militia", 4, 0, 3, 1, 1),
    ],
)
def test_a_follower_takes_the_field_beside_its_hero(yard, kind, level, hurt, wounds, armor, group):
    me, _ = leader(yard, kind, level, wounds=hurt), yard.foe(x=9)
    yard.do(Command(me.id, kind=Kind(kind)))
    (ally,) = yard.fight.allies(me)
    assert (ally.wounds, ally.foe.armor, ally[s.GROUP]) == (wounds, armor, group)
    assert (distance(me.at, ally.at), ally.master, me.acted) == (1, me.id, False)
    assert [one.other for one in told(yard, "joins-the-fight")] == [ally.id]
    assert pell(yard, me).wounds == hurt
    ally.out = Out.BEATEN
    assert pell(yard, me).wounds == hurt + wounds


@pytest.mark.rule("follower.militia")
@pytest.mark.parametrize("level", [1, 4, 7])
def test_a_militia_has_three_wounds_at_any_level(yard, level):
    me, _ = leader(yard, "militia", level), yard.foe(x=9)
    yard.do(Command(me.id, kind=Kind.MILITIA))
    assert yard.fight.allies(me)[0].wounds == 3


@pytest.mark.parametrize(
    ("kind", "fields", "goes"),
    [
        ("sage", {}, False),
        ("sage", {"race": Race.DEVIL}, True),
        ("guard", {"wounds": 1}, True),
        ("guard", {"wounds": 2}, False),
    ],
)
def test_only_a_fighter_who_is_on_its_feet_can_be_commanded(yard, kind, fields, goes):
    me, _ = leader(yard, kind, **fields), yard.foe(x=9)
    assert (yard.why_not(Command(me.id, kind=Kind(kind))) is None) == goes


def test_a_command_is_spoken(yard):
    me, _ = afflict(leader(yard, "guard"), s.SILENCED), yard.foe(x=9)
    assert yard.why_not(Command(me.id)) == "Silenced"


@pytest.mark.parametrize(("loyalty", "after"), [(2, 1), (-3, -3)])
def test_a_refusal_costs_loyalty_and_brings_no_move_of_the_gms(yard, loyalty, after):
    me, _ = leader(yard, "guard", loyalty=loyalty), yard.foe()
    yard.load(command=MISS)
    yard.do(Command(me.id))
    assert (rolled(yard, "Command")[0].total, pell(yard, me).loyalty) == (3 + loyalty, after)
    assert [(one.amount, one.cue) for one in told(yard, "follower-loyalty")] == [(-1, Cue.BANE)]
    assert not told(yard, "gm-move")
    yard.end_round()
    assert yard.why_not(Command(me.id))


def test_a_guard_who_is_sent_in_no_longer_takes_blows(yard):
    me, foe = leader(yard, "guard", order="always"), yard.foe()
    yard.do(Command(me.id))
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    assert me.health == 3


@pytest.mark.parametrize(
    ("order", "dice", "taken"),
    [(None, 1, 1), (None, 2, 0), ("always", 1, 0), ("never", 2, 2)],
)
def test_a_guard_steps_in_as_ordered_or_when_a_blow_has_more_dice_than_stamina(
    yard, order, dice, taken
):
    me, _ = leader(yard, "guard", order=order), yard.foe(dice=dice)
    assert (struck(yard, me), len(told(yard, "follower-takes-blow"))) == (taken, not taken)


@pytest.mark.parametrize(
    ("faces", "pierce", "taken"),
    [
        ((1, 1), 0, 0),
        ((1, 2), 0, 0),
        ((2, 5), 0, 1),
        ((6, 2), 0, 2),
        ((1, 2), 1, 1),
        ((1, 2), 3, 1),
    ],
)
def test_a_guard_takes_the_blows_dice_less_its_armour(yard, faces, pierce, taken):
    me, _ = leader(yard, "guard"), yard.foe(pierce=pierce)
    struck(yard, me, damage=faces)
    (roll,) = rolled(yard, "Damage")
    verdict = "follower-down" if taken == 2 else "follower-hurt"
    assert (pell(yard, me).wounds, roll.total, roll.verdict) == (taken, taken, verdict)


def test_a_guard_takes_neither_poison_nor_a_blow_at_someone_else(yard):
    me, friend = afflict(leader(yard, "guard", order="always"), s.POISONED), yard.hero(x=9)
    yard.foe(x=10)
    assert (struck(yard, friend), me.health, pell(yard, me).wounds) == (2, 4, 0)


@pytest.mark.parametrize(
    ("order", "first", "total", "retried"),
    [
        (None, MISS, 11, 1),
        (None, PARTIAL, 8, 0),
        ("defy-fate", MISS, 3, 0),
        ("nothing", MISS, 3, 0),
    ],
)
def test_an_apprentice_retries_only_a_miss_that_it_is_told_to(yard, order, first, total, retried):
    me, _ = leader(yard, "apprentice", 7, order), yard.foe(x=9)
    yard.do(PrySecrets(me.id), pry_secrets=[first, SUCCESS])
    assert (rolled(yard, "Pry Secrets")[0].total, pell(yard, me).wounds) == (total, 0)
    assert len(told(yard, "follower-retries")) == retried


def test_an_apprentice_can_be_kept_for_defy_fate_and_helps_once_at_any_level(yard):
    me, _ = leader(yard, "apprentice", 7, "defy-fate"), yard.foe(dice=9)
    struck(yard, me, defy_fate=[MISS, SUCCESS])
    assert me.wounds == 2
    struck(yard, me, defy_fate=[MISS, SUCCESS])
    assert me.out is Out.DEAD


@pytest.mark.parametrize(("level", "order", "sure"), [(1, None, 1), (4, None, 2), (4, "never", 0)])
def test_a_sage_answers_as_many_questions_as_its_expertise(yard, level, order, sure):
    me, foe = leader(yard, "sage", level, order), yard.foe(dice=0)
    assert RULES.forecast(yard.fight, SplitEarth(0, 1, weapon="empty-hand")).chances[0].chance
    verdicts = []
    for question in (QueryTheCosmos(me.id, foe.id), PrySecrets(me.id), PrySecrets(me.id)):
        yard.refresh(me)
        me.this_fight.clear()
        yard.do(question, **{question.name: (1, 1)})
        verdicts.append(rolled(yard, question.name)[0].verdict)
    assert verdicts == ["move-made"] * sure + ["move-missed"] * (3 - sure)


def test_a_love_interest_adds_one_to_the_first_avoid_disaster_only(yard):
    me, _ = leader(yard, "love-interest", 7), yard.foe()
    assert yard.bonus(PrySecrets(me.id)) == 0
    for total in (12, 11):
        struck(yard, me, avoid_disaster=SUCCESS)
        assert rolled(yard, "Avoid Disaster")[0].total == total


def test_a_martial_artist_joins_as_many_attacks_as_its_expertise_and_only_when_asked(yard):
    me, foe = leader(yard, "martial-artist", 4), yard.foe(wounds=20, dice=0)
    assert yard.why_not(PrySecrets(me.id).choose("martial-artist-follower", "yes"))
    assert (yard.attack(me, foe, roll=PARTIAL), pell(yard, me).wounds) == (3, 0)
    assert [yard.attack(me, foe, martial_artist_follower="yes") for _ in range(2)] == [4, 4]
    yard.refresh(me)
    together = SplitEarth(me.id, foe.id, weapon="empty-hand").choose(
        "martial-artist-follower", "yes"
    )
    assert yard.why_not(together) == "That choice is not on offer"
