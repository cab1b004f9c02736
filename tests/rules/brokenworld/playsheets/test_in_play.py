"""The computer uses these moves where they suit, and their forecasts are true."""

from math import sqrt

import pytest

from game.ai.brokenworld.player import Computer
from game.ai.players import thinking_dice
from rules.brokenworld.arts import body, weapons
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.effects import Stake
from rules.brokenworld.playsheets.beggar import brawling
from rules.brokenworld.playsheets.beggar import sheet as beggar
from rules.brokenworld.playsheets.fated import sheet as fated
from rules.brokenworld.playsheets.hunger import sheet as hunger
from rules.brokenworld.playsheets.hunger.sorcery import Pyromancy
from rules.brokenworld.playsheets.master import sheet as master
from rules.brokenworld.state import Threat
from rules.engine.dice import Dice
from tests.support.sheets import strike
from tests.support.yard import RULES, Yard

ABLE = {"mind": 3, "presence": 3, "strength": -1}


@pytest.mark.parametrize(
    ("moves", "apart", "wanted"),
    [
        ([fated.INSPIRE], 14, "Inspire"),
        ([fated.RISING_STAR], 14, "RisingStar"),
        ([beggar.GHOST_MEDICINE], 14, "GiveGhostMedicine"),
        ([beggar.METAL_STOMACH], 14, "ShareLiquor"),
        ([hunger.DREAD_SORCERY], 5, "RedWord"),
        ([hunger.SERVANT], 14, "AskTheSociety"),
        ([hunger.HUMAN], 14, "Scry"),
        ([hunger.SUBLIME_BINDER], 14, "BindWarrior"),
        ([hunger.SPIN_WHEEL], 14, "SpinTheWheel"),
        ([body.HEAD_OF_JOHN], 5, "Beam"),
        ([body.HOWL], 5, "Transform"),
        ([body.MEDICINE_PALM], 14, "PressPoints"),
        ([weapons.FLYING_SNOW], 1, "Fly"),
    ],
)
def test_the_computer_uses(yard, moves, apart, wanted):
    flies = wanted == "Fly"
    me = yard.hero(*moves, stats=ABLE, gear=["blade" if flies else "implement"])
    friends = [yard.hero(x=-1, sheet="master"), yard.hero(x=-1, y=1), yard.hero(y=-1)]
    foes = [yard.foe(x=apart), yard.foe(x=14, y=-1)]
    for foe in foes if wanted != "AskTheSociety" else ():
        foe.conditions["studied"] = 1
    foes[0].threat = Threat("attack", me.id, 1) if flies else None
    me.power, me.conditions = 1, {"ghost-doses": 1, "liquor": 1} | ({} if flies else {"pinned": 1})
    strike(yard, foes[0], friends[0], (6, 6, 6))
    for friend in friends:
        friend.acted = True
    me.gear += ("bow", "arrows") * flies
    command = Computer("normal").move(RULES, yard.fight, thinking_dice(0, 0))
    assert type(getattr(command, "commands", [command])[-1]).__name__ == wanted
    RULES.carry_out(yard.fight, command)


@pytest.mark.parametrize(
    ("moves", "command"),
    [
        ([master.SWAT_AT_FLIES, master.SUBLIME_PARRY], SplitEarth(0, 1, weapon="blade")),
        ([fated.FATED_STYLE, fated.VENGEFUL_STAR], SplitEarth(0, 1, weapon="blade")),
        ([hunger.DREAD_SORCERY, hunger.SUBLIME_PHOENIX], Pyromancy(0, 1)),
        ([beggar.MOCKS_DOGS], brawling.Mock(0, 1)),
    ],
)
def test_forecasts_match_what_happens(moves, command):
    yard, games = Yard(), 600
    me = yard.hero(*moves, sheet="fated", gear=["blade", "implement"])
    foe = yard.foe(wounds=5, dice=3)
    me.stamina = 0
    stakes, fights = command.at(foe.id).stakes(yard.fight.copy()), []
    for seed in range(games):
        fights.append(yard.fight.copy())
        fights[-1].dice = Dice.seeded(seed)
        RULES.do(fights[-1], command)
    for who in (me, foe):
        for what in (Stake.WOUNDS, Stake.STAMINA):
            name = what.lower()
            values = [getattr(one[who.id], name) - getattr(who, name) for one in fights]
            mean = sum(values) / games
            spread = sqrt(sum((value - mean) ** 2 for value in values)) / games
            assert abs(stakes.get((who.id, what), 0) - mean) <= 4 * spread + 0.003, (who.name, what)
