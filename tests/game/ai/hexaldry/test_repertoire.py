"""The computer reaches for a Style's own tricks where they pay."""

import pytest

from game.ai.hexaldry.player import Computer
from game.content.loader import stock_library
from rules.engine.commands import CommandBatch
from rules.engine.dice import Dice
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Urge
from tests.support.ring import N, sheet


def choices(ring, level, tries=12):
    """The ids of the commands and riders that it opens with, on several thinking dice."""
    found = set()
    for seed in range(tries):
        command = Computer(level).move(HEXALDRY, ring.fight, Dice.seeded(seed))
        for step in command.commands if isinstance(command, CommandBatch) else (command,):
            found |= {step.id, *dict(getattr(step, "riders", ()))}
    return found


def test_the_thief_goes_for_a_drawn_blade(ring):
    ring.begin((stock_library().fighters["taking-arts"], 0, 0), (sheet(hand=["saber"]), 1, N))
    ring.react(1, "block")
    ring[0].this_turn["harass"] = 1
    ring[1].this_turn["swayed-by-side-1"] = 1
    assert choices(ring, "normal", 3) & {"pocketpilfer", "snatch"}


def test_the_knot_tyer_locks_a_limb(ring):
    ring.begin((sheet("pytheri-naval-knot-tying"), 0, 0), (sheet(), 1, N))
    ring.react(1, "block")
    assert "lock" in choices(ring, "normal")


@pytest.mark.rule("mask-rule.cunning-carvings")
def test_an_urge_leans_toward_what_is_carved(ring):
    used = []
    for carvings in ({}, {"knot-carving": 3}):
        ring.begin((sheet("red-droplet", *carvings, ratings=carvings), 0, 0), (sheet(), 1, N))
        ring.fight.urges, ring[0].ap = (Urge(0, "violence", 3),), 3
        ring[0].this_turn |= {"lash-out": 1, "seethe": 1}
        used.append("grapple" in choices(ring, "normal", 2))
    assert used == [False, True]
