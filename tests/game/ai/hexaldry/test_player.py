import os
import subprocess
import sys

import pytest

from game.ai.play import play
from game.ai.players import player_for, thinking_dice
from game.content.loader import stock_library
from game.content.match_setup import stage
from game.controller import Controller
from game.match import AI_LEVELS
from rules.engine.dice import Dice
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.turns import EndTurn
from tests.support.ring import N, S, sheet

SCENARIOS = [id for id, one in stock_library().scenarios.items() if one.ruleset == "hexaldry"]


def staged(id, seed=1, ai=("normal", "normal")):
    return stage(stock_library().scenarios[id], stock_library(), seed, ai)


@pytest.mark.parametrize("id", SCENARIOS)
def test_every_scenario_is_played_to_a_win(id):
    assert play(staged(id)).winner is not None


@pytest.mark.parametrize("level", AI_LEVELS)
def test_thinking_changes_nothing_and_gives_a_legal_command(level):
    controller = Controller(staged("alley", ai=(level, level)))
    for _ in range(15):
        before = controller.state.copy()
        command = controller.think()
        assert controller.state == before
        controller.send(command)
        if controller.state.result:
            break


def test_a_seed_repeats_in_a_process_whose_caches_and_hashes_differ():
    script = (
        "from game.ai.play import play; from game.content.loader import stock_library as l;"
        "from game.content.match_setup import stage;"
        "m = stage(l().scenarios['duel'], l(), 5, ('hard', 'easy')); play(m); print(m.state.dice)"
    )
    env = os.environ | {"PYTHONHASHSEED": "7"}
    there = subprocess.check_output([sys.executable, "-c", script], env=env, text=True)
    match = staged("duel", 5, ("hard", "easy"))
    play(match)
    assert there.strip() == str(match.state.dice)


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_it_sees_neither_the_dice_nor_the_hidden(ring, level):
    choices = []
    for seed, lurking_at in ((1, 2 * S), (2, 4 * N)):
        *_, lurker = ring.begin((sheet(), 0, 0), (sheet(), 1, 6 * N), (sheet(), 1, lurking_at))
        ring.give(lurker, c.HIDDEN)
        ring[lurker].began_at = 5 * S
        ring.fight.dice = Dice.seeded(seed)
        choices.append(ring.choice(level))
    assert choices[0] == choices[1]


def test_following_the_hints_plays_a_turn():
    controller = Controller(staged("duel", ai=(None, None)))
    side, texts = controller.state.side, []
    while controller.state.side == side and not controller.computer_to_play:
        hint = controller.hint(side)
        texts.append(hint.text)
        controller.send(hint.command)
        assert len(texts) < 30
    assert all(text.endswith(".") and "\n" not in text and len(text) < 140 for text in texts)
    assert any("%" in text for text in texts)


def test_a_hint_gives_the_action_its_odds_and_its_reason(ring):
    sal, moth = ring.face_off(guard=0)
    ring.give(moth, c.WOUNDS, 8)
    seen = HEXALDRY.seen_by(ring.fight, 0, thinking_dice(0, 0))
    hint = player_for(HEXALDRY, "hard").hint(seen, sal)
    assert not HEXALDRY.why_not(ring.fight, hint.command)
    assert "Moth" in hint.text
    assert "to thin their numbers" in hint.text


def test_there_is_no_hint_for_a_fighter_who_cannot_act(ring):
    _, moth = ring.face_off()
    assert player_for(HEXALDRY, "hard").hint(ring.fight.copy(), moth).command == EndTurn()


def test_intents_say_who_attacks_advances_holds_and_flees(ring):
    foes = stock_library().enemies
    rat, guard = foes["slicerat"], foes["night-guard"]
    entrants = [(rat, 1, 5 * N), (rat, 1, 8 * S), (guard, 1, 7 * S), (rat, 1, 2 * S)]
    sal, *_, routed = ring.begin((sheet(), 0, 8 * N), *entrants)
    ring.give(routed, c.ROUTED)
    intents = player_for(HEXALDRY, "normal").intents(ring.fight.copy())
    assert [one.gist for one in intents] == ["Attack", "Advance", "Hold", "Flee"]
    assert intents[0].target == sal
    assert "% to hit" in intents[0].detail
