"""The GM's moves, and those that an encounter adds."""

import pytest

from game.content.loader import stock_library
from game.rulesets.brokenworld.content import foes
from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld import numbers
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.handling import (
    SeizePower,
)
from rules.brokenworld.gm import moves as gm
from rules.brokenworld.gm.making import make_enemy
from rules.brokenworld.state import Encounter, Threat
from rules.engine.events import Told
from rules.engine.foes import Range
from tests.support.drills import added, menace
from tests.support.yard import DUMMY, MISS, PARTIAL, RULES, Yard


def block(id):
    return foes(stock_library())[id]


def answered(yard, move, roll):
    """The first hero attacks the first enemy, with the GM set on one move."""
    yard.gm_prefers(move)
    yard.attack(yard.fight[0], yard.fight[1], roll=roll)
    assert yard.fight.made[move] == 1


@pytest.mark.parametrize(
    ("move", "roll", "shows"),
    [
        pytest.param(
            "trade-damage",
            PARTIAL,
            lambda f: f[0].health == 4,
            marks=pytest.mark.rule("gm-move.inflict-or-trade-damage", "gm-rule.soft-moves"),
        ),
        pytest.param(
            "enemy-move",
            MISS,
            lambda f: f[0][s.SHAKEN],
            marks=pytest.mark.rule(
                "gm-move.make-a-front-encounter-threat-or-enemy-move", "gm-rule.hard-move"
            ),
        ),
        pytest.param(
            "start-a-fight",
            PARTIAL,
            lambda f: f[3].threat.target == 0,
            marks=pytest.mark.rule("gm-move.threaten-to-start-a-fight"),
        ),
        pytest.param(
            "separate-them",
            MISS,
            lambda f: distance(f[0].at, f[2].at) == 4,
            marks=pytest.mark.rule("gm-move.separate-them"),
        ),
        pytest.param(
            "put-someone-in-a-spot",
            PARTIAL,
            lambda f: f[2][gm.CORNERED],
            marks=pytest.mark.rule("gm-move.put-someone-in-a-spot"),
        ),
        pytest.param(
            "portend-doom",
            PARTIAL,
            lambda f: f[1][s.EMPOWERED],
            marks=pytest.mark.rule("gm-move.portend-doom"),
        ),
        ("foreshadow-threats", PARTIAL, lambda f: f[4].threat.bonus == 1),
        pytest.param(
            "expend-their-resources",
            MISS,
            lambda f: numbers.armor(f, f[0]) == 0,
            marks=pytest.mark.rule("gm-move.expend-their-resources"),
        ),
        pytest.param(
            "exploit-their-weaknesses",
            MISS,
            lambda f: f[0][s.SHAKEN],
            marks=pytest.mark.rule("gm-move.exploit-their-weaknesses"),
        ),
        pytest.param(
            "give-an-opportunity",
            PARTIAL,
            lambda f: f[2].forward[0].amount == 1,
            marks=pytest.mark.rule("gm-move.give-an-opportunity"),
        ),
        pytest.param(
            "turn-their-move-back",
            MISS,
            lambda f: f[0].health == 4,
            marks=pytest.mark.rule("gm-move.turn-their-move-back-on-them"),
        ),
    ],
)
def test_the_gm_moves(yard, move, roll, shows):
    yard.hero(gear=["light-armor"], stats={"mind": -2})
    yard.foe(block("night-guard"), wounds=9)
    friend, _, other = yard.hero(x=0, y=1), yard.foe(x=4, range=Range.FAR), yard.foe(x=0, y=2)
    other.threat, yard.fight.doom = Threat("attack", friend.id, 1), 2
    answered(yard, move, roll)
    assert shows(yard.fight)


@pytest.mark.rule("gm-move.offer-power-at-a-cost", "power.granting-power-dice")
def test_power_at_a_cost(yard):
    me, _ = yard.hero(), yard.foe()
    answered(yard, "offer-power-at-a-cost", PARTIAL)
    yard.do(SeizePower(me.id))
    assert (me.wounds, me.power) == (3, 3)


def test_there_is_no_doom_between_two_heroes(yard):
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    yard.gm_prefers("portend-doom")
    yard.attack(me, rival, roll=PARTIAL)
    assert yard.fight.doom == 0


def test_the_gm_varies_its_moves_and_does_as_forecast(yard):
    me, foe, _ = yard.hero(), yard.foe(dice=0), yard.hero(x=-1)
    for _ in range(16):
        yard.refresh(me)
        promised = (
            RULES.forecast(yard.fight, SplitEarth(me.id, foe.id, weapon="empty-hand"))
            .replies[0]
            .text
        )
        yard.attack(me, foe, roll=(4, 4), damage=(1,))
        me.forward, me.stamina = (), 1
        made = [one for one in yard.events if isinstance(one, Told) and one.what == "gm-move"]
        assert [one.things[-1].replace("0d6", "0 Health") for one in made] == [promised]
    assert len(yard.fight.made) >= 4


@pytest.mark.parametrize(
    ("move", "encounter", "shows"),
    [
        pytest.param(
            "call-reinforcements",
            {"moves": ("call-reinforcements",), "reinforcements": (make_enemy(1),)},
            lambda f: f[2].side == 1,
            marks=pytest.mark.rule(
                "encounter-move.call-reinforcements",
                "encounter.encounter-moves",
                "encounter.encounters",
            ),
        ),
        pytest.param(
            "throw-innocents-into-the-fray",
            {"types": ("brawl",)},
            lambda f: f[2].name == "Bystander",
            marks=pytest.mark.rule(
                "encounter-move.throw-innocents-into-the-fray", "encounter.encounter-type"
            ),
        ),
        pytest.param(
            "falling-scenery",
            {"types": ("interior",)},
            lambda f: f[0].health == 4 and f[0][s.FLOORED],
            marks=pytest.mark.rule("encounter-move.falling-scenery", "encounter.parameters"),
        ),
    ],
)
def test_encounter_moves_wait_for_the_alarm(move, encounter, shows):
    yard = Yard(encounter=Encounter(**encounter, from_round=2))
    me, foe = yard.hero(), yard.foe(dice=0)
    yard.gm_prefers(move)
    yard.attack(me, foe, roll=PARTIAL)
    assert move not in yard.fight.made
    yard.fight.round = 2
    answered(yard, move, PARTIAL)
    yard.end_round(avoid_disaster=MISS)
    assert shows(yard.fight)


def test_a_reinforcement_joins_the_enemy_once():
    yard = Yard(encounter=Encounter(moves=("call-reinforcements",), reinforcements=(DUMMY,)))
    me, foe = yard.hero(), yard.foe()
    answered(yard, "call-reinforcements", PARTIAL)
    (newcomer,) = yard.fight.fighters[2:]
    assert (newcomer.side, distance(newcomer.at, foe.at)) == (1, 1)
    yard.attack(me, foe, roll=PARTIAL)
    assert len(yard.fight.fighters) == 3


def test_a_hero_who_is_put_in_a_spot_is_worse_only_at_avoiding_disaster(yard):
    me = yard.hero()
    menace(yard.foe(), me)
    answered(yard, "put-someone-in-a-spot", PARTIAL)
    assert [added(yard.fight, me, name) for name in ("Avoid Disaster", "Split Earth")] == [-2, 0]
