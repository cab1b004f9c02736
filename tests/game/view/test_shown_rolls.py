"""Over random play, each number that is shown for a roll is the one that it is rolled against.

test_narration.py follows the same numbers on into the log.
"""

import os
from collections import Counter
from itertools import takewhile

import pytest

from game.controller import Controller
from rules.brokenworld import actions as brokenworld
from rules.engine.events import Acted, Changed, Faced, Moved, Rolled
from rules.hexaldry import actions as hexaldry
from tests.support.fights import staged

SEEDS = int(os.environ.get("HEXALDRY_FUZZ_SEEDS", "3"))


def fights(scenarios, levels):
    for scenario in scenarios:
        for seed in range(SEEDS):
            yield Controller(staged(scenario, seed, levels))


def total(roll):
    return sum(amount for _, amount in roll.modifiers)


def forecasts_and_rolls(*scenarios):
    """Each action that has numbers in its forecast, with what it then rolled."""
    for fight in fights(scenarios, ("random", "random")):
        while not fight.state.result and len(fight.match.frames) < 120:
            command = fight.think()
            is_action = isinstance(command, hexaldry.Action | brokenworld.Action)
            shown = fight.rules.forecast(fight.state, command) if is_action else None
            rolls = [event for event in fight.send(command).events if isinstance(event, Rolled)]
            # The forecast warns of anyone who may act first, but cannot know what they will do.
            if shown and shown.tallies and rolls and "may act first" not in shown.subtitle:
                yield command, shown, rolls


def test_a_hexaldry_forecast_gives_the_numbers_that_both_sides_roll_against():
    checked = Counter()
    for command, shown, (own, *later) in forecasts_and_rolls("alley", "the-exquisite", "duel"):
        assert (own.who, own.against) == (command.actor, shown.tallies[0].total), command
        numbers = {tally.title: tally.total for tally in shown.tallies}
        for roll in takewhile(lambda roll: not roll.damage_die, later):
            if roll.who == command.target and (title := f"Their {roll.name}") in numbers:
                assert numbers.pop(title) == roll.against, (command, roll)
                checked[roll.kind] += 1
                if roll.kind == "feat":
                    break  # it leads into a Reaction, and its margin is added to that
    assert checked["reaction"] and checked["guard"] and checked["will"]


def test_a_broken_world_forecast_gives_the_bonus_the_odds_and_the_dice_of_a_full_success():
    checked = Counter()
    for command, shown, (own, *later) in forecasts_and_rolls("bw-quay", "bw-vault", "bw-duel"):
        numbers = {tally.title: tally.total for tally in shown.tallies}
        if "Roll" in numbers:
            assert total(own) == numbers["Roll"], command
            assert own.chance == pytest.approx(shown.headline.chance), command
            checked["move"] += 1
        weapon = getattr(command, "weapon", None)
        damage = next((roll for roll in later if roll.cause == weapon), None)
        if damage and own.verdict == "move-made" and "Damage dice" in numbers:
            assert len(damage.dice) == numbers["Damage dice"], command
            checked["damage"] += 1
    assert checked["move"] and checked["damage"]


def defences_shown_and_rolled(fight):
    """What the danger panel said as each turn ended, and the first roll that met that attack.

    A fighter who is moved or changed before the attack comes no longer has the number shown.
    """
    shown = {}
    while not fight.state.result and fight.state.round < 6:
        command = fight.think()
        if fight.state.side == 0 and command == fight.rules.end_turn(fight.state):
            dangers = fight.foresee(None).dangers.items()
            shown = {who: one.attacks[0] for who, one in dangers if one.attacks}
        elif fight.state.side == 0:
            shown = {}
        attacker = None
        for event in fight.send(command).events:
            if isinstance(event, Acted):
                attacker = event.who, event.name
            elif isinstance(event, Changed | Moved | Faced):
                shown.pop(event.who, None)
            elif isinstance(event, Rolled) and (attack := shown.get(event.who)):
                if event.kind == "feat":
                    del shown[event.who]  # it leads into the Reaction, and adds its margin
                elif attack.defence and event.name == attack.defence.title:
                    del shown[event.who]
                    if attacker == (attack.who, attack.name):
                        yield attack.defence, event


@pytest.mark.parametrize("scenario", ["alley", "bw-quay"])
def test_the_danger_panel_gives_the_number_that_meets_the_first_attack(scenario):
    pairs = [
        pair
        for fight in fights([scenario], ("random", "easy"))
        for pair in defences_shown_and_rolled(fight)
    ]
    assert pairs
    for shown, rolled in pairs:
        assert shown.total == total(rolled), (shown, rolled)
