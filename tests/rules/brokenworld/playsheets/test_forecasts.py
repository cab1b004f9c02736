"""Moves that chain rolls, or cancel damage once it is rolled, are forecast as they are played."""

from math import sqrt

import pytest

from rules.brokenworld import conditions as s
from rules.brokenworld import turns
from rules.brokenworld.effects import Stake
from rules.brokenworld.gm.threats import Land
from rules.brokenworld.playsheets.boss import sheet as boss
from rules.brokenworld.playsheets.law import bulwark
from rules.brokenworld.playsheets.law import sheet as law
from rules.brokenworld.stages import FIGHT_START
from rules.engine.dice import Dice
from tests.support.drills import menace

GAMES = 500


@pytest.mark.parametrize(
    ("moves", "condition"),
    [
        ((boss.STRENGTH_IN_NUMBERS, boss.DIRTY_WORK), s.GROUP),
        ((boss.STRENGTH_IN_NUMBERS, boss.DIRTY_WORK), s.DEBILITATED),
        ((law.BODY_FORTRESS,), bulwark.BATTERED),
    ],
)
def test_a_heavy_blow(yard, moves, condition):
    me = yard.hero(*moves, gear=["medium-armor"])
    foe = menace(yard.foe(dice=6), me)
    turns.announce(yard.fight, FIGHT_START, me)
    twin, stakes, seen = yard.fight.copy(), {}, []
    Land(twin[foe.id]).weigh(twin, 1.0, stakes)
    for seed in range(GAMES):
        fight = yard.fight.copy()
        fight.dice = Dice.seeded(seed)
        Land(fight[foe.id]).apply(fight)
        seen.append(fight[me.id])
    changes = {
        condition.id: [one[condition] - me[condition] for one in seen],
        Stake.WOUNDS: [one.wounds - me.wounds for one in seen],
    }
    for what, values in changes.items():
        mean = sum(values) / GAMES
        spread = sqrt(sum((value - mean) ** 2 for value in values)) / GAMES
        assert mean and abs(stakes[me.id, what] - mean) <= 4 * spread, what
