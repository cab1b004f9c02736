import pytest

from game.ai.players import player_for, thinking_dice
from rules.board.hexes import neighbours
from rules.hexaldry.conditions.kinds import HIDDEN
from rules.hexaldry.motion import PutOut
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from tests.support.ring import N, Ring, sheet


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_does_not_try_to_rise_where_someone_hidden_stands(level):
    ring = Ring()
    ring.begin((sheet("tenacious"), 0, 0), (sheet(), 1, N), opener=0)
    fight = ring.fight
    PutOut(ring[0], Out.KNOCKED_OUT).apply(fight)
    fight.props = {at: "crate" for at in (0, *neighbours(0)) if at != N}
    ring.give(1, HIDDEN)
    command = player_for(HEXALDRY, level).move(HEXALDRY, fight, thinking_dice(1, 1))
    assert command == HEXALDRY.end_turn(fight)


def test_a_plan_that_only_something_unseen_bars_ends_the_turn(ring, monkeypatch):
    sal, moth = ring.face_off()
    ring.give(moth, HIDDEN)
    player, plan = player_for(HEXALDRY, "normal"), HEXALDRY.face(sal, 2)
    monkeypatch.setattr(player, "choose", lambda seen: plan)
    monkeypatch.setattr(HEXALDRY, "why_not", lambda fight, _: "Barred" * (N in fight.standing))
    assert player.move(HEXALDRY, ring.fight, thinking_dice(1, 1)) == HEXALDRY.end_turn(ring.fight)
