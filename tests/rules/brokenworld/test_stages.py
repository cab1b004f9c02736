"""The hooks that playsheets build on, each tried with a rule made for the purpose."""

import pytest
from msgspec import structs

from rules.brokenworld import conditions as s
from rules.brokenworld import stages
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.blows import ALLY_HURT, DEALT
from rules.brokenworld.effects import Gain, GiveForward, Recover, RollOnTable, Stake
from rules.brokenworld.gear.items import item
from rules.brokenworld.gm.making import BYSTANDER, make_enemy
from rules.brokenworld.gm.threats import LURE
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Summon
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.rolls import ALLY_ROLLED, ROLLING, Band
from rules.brokenworld.state import Out
from tests.support.yard import MISS, PARTIAL

LUCKY, MENDER, WATCHER, ARMED = (
    BrokenWorldRule(f"test-{one}", f"Test {one}") for one in ("lucky", "mender", "watcher", "armed")
)


@LUCKY.on(ROLLING)
def lucky(roll):
    roll.twice = True


@MENDER.on(DEALT)
def mender(harm):
    yield Recover(harm.source, stamina=harm.hit.fall.criticals)


@MENDER.on(stages.HEALING)
def generous(fight, who, stamina):
    return stamina + 1


@WATCHER.on(ALLY_ROLLED)
def learns(roll, result, me):
    return [GiveForward(me, "lesson")] * (result.band is Band.PARTIAL)


@WATCHER.on(ALLY_HURT)
def avenges(harm, me):
    yield GiveForward(me, "vengeance", against=harm.source)


@ARMED.on(stages.WEAPONS)
def sleeves(fight, who, weapons):
    weapons.append(
        structs.replace(item("chain"), id="sleeves", name="Sleeves", style="", natural=True)
    )


@ARMED.on(stages.POWER_SPENT)
def flares(fight, who):
    yield Gain(who, s.EMPOWERED)


def test_rolling_twice_keeps_the_better(yard):
    me, foe = yard.hero(LUCKY), yard.foe()
    roll = SplitEarth(me.id, weapon="empty-hand").at(foe.id).roll(yard.fight)
    assert roll.chance(Band.MISS) == pytest.approx((15 / 36) ** 2)
    assert yard.attack(me, foe, roll=[MISS, (6, 6)]) == 3


def test_a_rule_that_reads_the_damage_dice_is_forecast(yard):
    me, foe = yard.hero(MENDER), yard.foe(x=-1, dice=0)
    me.stamina = 0
    stakes = SplitEarth(me.id, weapon="empty-hand").at(foe.id).stakes(yard.fight.copy())
    assert stakes[me.id, Stake.STAMINA] == pytest.approx(21 / 36 * (1 - (5 / 6) ** 3))


def test_healing_another_and_a_table(yard):
    me, friend = yard.hero(MENDER), yard.hero(x=1, stats={"endurance": 2})
    friend.stamina = 0
    yard.load(brew=(1,))
    RollOnTable(
        me, Label("brew", "brew"), lambda face: [Recover(friend, stamina=face, by=me)]
    ).apply(yard.fight)
    assert friend.stamina == 2


def test_allies_see_rolls_and_hurts(yard):
    me, foe, watcher = yard.hero(), yard.foe(), yard.hero(WATCHER, x=-3)
    yard.attack(me, foe, roll=PARTIAL)
    assert [one.source for one in watcher.forward] == ["vengeance", "lesson"]


def test_a_granted_weapon_and_spent_power(yard):
    me, foe = yard.hero(ARMED), yard.foe(x=4)
    me.power = 1
    assert yard.attack(me, foe, "sleeves", channel=1) == 4


def test_servants_fight_decoys_draw_threats_and_the_hidden_draw_none(yard):
    me, foe = yard.hero(), yard.foe(x=3)
    Summon(make_enemy(1), me.side, me.at, me).apply(yard.fight)
    Summon(BYSTANDER, me.side, me.at, me, (s.HARMLESS, LURE)).apply(yard.fight)
    servant, decoy = yard.fight.fighters[2:]
    yard.end_round()
    assert (foe.threat.target, servant.threat.target) == (decoy.id, foe.id)
    decoy.out = servant.out = Out.DISMISSED
    Gain(me, s.HIDDEN).apply(yard.fight)
    yard.end_round()
    assert not foe.threat
    yard.attack(me, yard.foe(x=0, y=1))
    assert not me[s.HIDDEN]
