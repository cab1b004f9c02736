"""Moves that cost or give nothing until the player takes them up."""

import pytest

from rules.brokenworld import creation, numbers
from rules.brokenworld.arts import body, road, weapons
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.playsheets.beggar.sheet import DRUNKEN_BRAWLER, RAINING_WINE
from rules.brokenworld.records import PLAYSHEETS, Move
from rules.engine.events import Rolled
from tests.support.yard import PARTIAL


def test_a_mount_that_does_not_charge_adds_nothing_and_is_safe(yard):
    me, foe = yard.hero(road.RIDER), yard.foe(dice=3)
    yard.gm_prefers("trade-damage")
    health = me.health
    assert yard.attack(me, foe, roll=PARTIAL) == 3
    assert me.health < health
    assert (me[road.MOUNT_WOUNDED], numbers.pace(yard.fight, me)) == (0, 6)


def test_a_sober_brawler_fights_like_anyone_else(yard):
    me, foe = yard.hero(DRUNKEN_BRAWLER, RAINING_WINE, sheet="beggar"), yard.foe()
    plain, other = yard.hero(sheet="beggar", y=5), yard.foe(y=5)
    assert yard.bonus(SplitEarth(me.id, foe.id, weapon="empty-hand")) == 0
    assert numbers.armor(yard.fight, me) == 0
    assert yard.attack(me, foe) == yard.attack(plain, other)


def test_the_dice_of_a_blow_are_logged_once(yard):
    me, foe = yard.hero(), yard.foe()
    yard.attack(me, foe, damage=(4, 2, 1))
    assert [one.dice for one in yard.events if isinstance(one, Rolled)] == [(5, 6), (4, 2, 1)]


@pytest.mark.parametrize("sheet", PLAYSHEETS)
def test_any_hero_may_learn_any_martial_art_at_second_level(sheet):
    arts = {
        one
        for kind in (body, road, weapons)
        for one in vars(kind).values()
        if isinstance(one, Move)
    }
    assert len(arts) == 17
    assert arts <= set(creation.open_moves(PLAYSHEETS[sheet], 2, []))
