"""Seeded random play through the same calls that the window makes."""

import os
from random import Random

import msgspec
import pytest

from game.content import reference
from game.content.loader import stock_library
from rules.engine.commands import Aim, Refused
from rules.engine.events import Rolled, Told
from rules.engine.forecast import Forecast, Tone
from rules.hexaldry import queries
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.ruleset import HEXALDRY as RULES
from rules.hexaldry.state import Fight
from rules.hexaldry.strike import outcomes
from rules.hexaldry.styles.record import STYLES
from rules.hexaldry.techniques.attack import Attack
from tests.support.veterans import melee

FIGHTS = -(-len(stock_library().enemies) // 3)  # each has three enemies
SEEDS = range(int(os.environ.get("HEXALDRY_FUZZ_SEEDS", FIGHTS)))


def some_command(fight, random):
    """Often allowed, and sometimes not."""
    me = fight[random.choice(RULES.actors(fight) or [0])]
    actions = list(queries.menu(fight, me))
    if not actions or random.random() < 0.02:
        return RULES.end_turn(fight)
    command = random.choice(actions)
    # A move that a data file defines carries its own description.
    assert hasattr(command, "ability") or reference.entry(command.entry), command.entry
    if command.aim is not Aim.NOTHING:
        command = command.at(random.choice([*command.candidates(fight)] or [0]))
    for _ in range(random.randrange(3)):
        if options := RULES.options(fight, command):
            option = random.choice(options)
            command = command.choose(option.key, random.choice(option.choices)[0])
    return command


def check_numbers(forecast, events):
    """Each amount is a plain number, and the first roll is the one that was forecast."""
    rolls = [event for event in events if isinstance(event, Rolled)]
    for sums in (*forecast.tallies, *(e for e in events if isinstance(e, Rolled | Told))):
        assert all(type(amount) is int for _, amount in sums.modifiers), sums
    if forecast.tallies and "may act first" not in forecast.subtitle:
        assert rolls[0].modifiers == forecast.tallies[0].modifiers
        assert 1 - rolls[0].chance == pytest.approx(
            sum(one.chance for one in forecast.chances if one.tone is Tone.MISS)
        )


def check_quick_odds(fight, attack):
    """The short cuts, which leave out the harm or the defence, agree with the whole strike."""
    for way in RULES.approaches(fight, attack):
        assert way.odds.chances == way.forecast.chances
    strike = attack.strike(fight)
    assert attack.strike(fight, defended=False).attack.odds == strike.attack.odds
    numbers = strike.numbers()
    landings = outcomes.landings(numbers)
    for tone, chance in outcomes.tones(numbers):
        assert chance == pytest.approx(sum(share for one, share in landings if one.tone is tone))


def reloaded(fight):
    board, fight.board = fight.board, msgspec.structs.replace(fight.board, cells={})
    items = fight.terms.items
    fight.terms = msgspec.structs.replace(fight.terms, items={})
    # These two never change, and would be most of the work.
    twin = msgspec.json.decode(msgspec.json.encode(fight), type=Fight)
    twin.board, twin.terms = board, msgspec.structs.replace(twin.terms, items=items)
    return twin


@pytest.mark.parametrize("seed", SEEDS)
def test_random_play_keeps_the_fight_sound_and_its_saved_twin_identical(seed):
    random, fight = Random(seed), melee(seed).state
    RULES.start(fight)
    twin = msgspec.json.decode(msgspec.json.encode(fight), type=Fight)
    while not fight.result:
        command, before = some_command(fight, random), fight.copy()
        if RULES.why_not(fight, command):
            with pytest.raises(Refused):
                RULES.do(fight, command)
            assert fight == before
            continue
        forecast = Forecast()
        if command != RULES.end_turn(fight):
            forecast = RULES.forecast(fight, command)
            chances = forecast.chances
            assert sum(one.chance for one in chances) == pytest.approx(1 if chances else 0)
            if random.random() < 0.02:
                RULES.offers(fight, command.actor)
                RULES.approaches(fight, command)
            if isinstance(command, Attack):
                check_quick_odds(fight, command)
            assert fight == before
        events = RULES.do(fight, command)
        assert events == RULES.do(twin, command)
        check_numbers(forecast, events)
        twin = reloaded(twin)
        assert twin == fight
        # Among much else: no pool is negative, and no two fighters share a hex.
        assert RULES.validate(fight) is None
        assert RULES.snapshot(fight)


def test_those_fights_hold_every_style_mask_mark_and_enemy():
    sheets = [one.sheet for seed in range(FIGHTS) for one in melee(seed).state.fighters]
    assert {*STYLES, *MASKS, *MARKS} <= {id for sheet in sheets for id in sheet.traits}
    names = {sheet.name for sheet in sheets}
    assert {sheet.name for sheet in stock_library().enemies.values()} <= names
