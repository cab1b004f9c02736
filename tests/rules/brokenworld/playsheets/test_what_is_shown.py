"""What a move tells the window: its name and motion, the hexes that it fills, good news or bad."""

import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import queries
from rules.brokenworld.arts.body import HEAD_OF_JOHN, Beam
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.downtime import DowntimeAction
from rules.brokenworld.effects import Gain
from rules.brokenworld.playsheets.hunger.sheet import DREAD_SORCERY, FEED_FLAME
from rules.brokenworld.playsheets.hunger.sorcery import Pyromancy, RedWord
from rules.brokenworld.records import CONDITIONS, MOVES
from rules.engine.events import Acted, Motion

BANES = """
    addled asleep battered beholden called-out charmed cursed disheartened famished frayed-art
    gangless grudge guilty haunted kept-at-bay mount-unkept mount-wounded on-the-anvil out-of-venom
    shadowbound studied synchronized thirsting tormented waning wasps-brand
"""
BOONS = """
    aiding aligned basalt blended-in blooded dark-summons defiant drunk enlightened far-sight
    favours flawless-mask forewarned frenzied gemlike ghost-doses good-company heartened liquor
    monstrous pack quickened raging relentless renowned screened sensing shade-steed snares
    swollen-ranks veil-ring vipers-venom warrior-shades
"""


@pytest.mark.parametrize(("ids", "good"), [(BANES, False), (BOONS, True)], ids=["banes", "boons"])
def test_a_condition_is_shown_as_good_or_bad_news_for_its_holder(yard, ids, good):
    me = yard.hero()
    for id in ids.split():
        me.conditions.clear()
        Gain(me, CONDITIONS[id]).apply(yard.fight)
    assert [one.good for one in yard.fight.log] == [good] * len(ids.split())


@pytest.mark.parametrize(
    ("kind", "weapon", "name", "motion"),
    [
        (SplitEarth, "knife", "Knife", Motion.BLADE),
        (ShakeHeaven, "knife", "Throw knife", Motion.MISSILE),
        (ShakeHeaven, "bow", "Bow", Motion.MISSILE),
        (ShakeHeaven, "gun", "Gun", Motion.SHOT),
        (ShakeHeaven, "bomb", "Bomb", Motion.THROW),
        (SplitEarth, "empty-hand", "Empty Hand", Motion.PUNCH),
    ],
)
def test_an_attack_is_announced_by_its_weapon(yard, kind, weapon, name, motion):
    me, foe = yard.hero(gear=[weapon, "arrows", "shot"]), yard.foe()
    acted = next(one for one in yard.do(kind(me.id, foe.id, weapon=weapon)) if type(one) is Acted)
    assert (acted.name, acted.motion) == (name, motion)


@pytest.mark.parametrize(
    ("command", "apart"),
    [
        (Pyromancy(0, 1), [0]),
        (RedWord(0, 1), [0]),
        (Pyromancy(0, 1).choose(FEED_FLAME.id, "yes"), [0, *[1] * 6]),
        (Beam(0, 1), sorted(abs(x - 5) for x in range(1, 13))),
    ],
)
def test_the_hexes_that_sorcery_lights_up(yard, command, apart):
    me, _ = yard.hero(DREAD_SORCERY, FEED_FLAME, HEAD_OF_JOHN, gear=["implement"]), yard.foe(x=5)
    me.power = 1
    hexes = next(one.hexes for one in yard.do(command) if hasattr(one, "hexes"))
    assert sorted(distance(at, hex_at(5, 0)) for at in hexes) == apart


def test_a_fights_menu_holds_no_pastime_but_those_that_heal_or_harden(yard):
    me, _ = yard.hero(*MOVES.values()), yard.foe()
    listed = {one.id for one in queries.menu(yard.fight, me) if isinstance(one, DowntimeAction)}
    assert listed == {"diamond-soul", "medicine-palm", "ghost-medicine", "metal-stomach"}
