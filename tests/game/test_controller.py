import pytest

from game.content.loader import stock_library
from game.content.match_setup import stage
from game.controller import Controller
from rules.engine.commands import Refused
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.turns import EndTurn


def duel(on_turn=None):
    library = stock_library()
    return Controller(stage(library.scenarios["duel"], library, 1, (None, None)), on_turn)


def second_turn():
    """The opener has too little AP to kick."""
    controller = duel()
    opener = controller.state.side
    while controller.state.side == opener:
        controller.send(EndTurn())
    return controller


def walk_up(controller):
    side = controller.state.side
    approach = controller.rules.approaches(controller.state, Kick(side, 1 - side))[0]
    controller.send(approach.route.command)
    return Kick(side, 1 - side)


def test_a_walk_can_be_undone():
    controller = second_turn()
    before, frames = controller.state.copy(), len(controller.match.frames)
    walk_up(controller)
    controller.undo()
    assert (controller.state, len(controller.match.frames)) == (before, frames)


def test_a_roll_cannot_be_undone():
    controller = second_turn()
    controller.send(walk_up(controller))
    with pytest.raises(Refused, match="Dice have been rolled"):
        controller.undo()


def test_a_new_turn_is_announced_and_cannot_be_undone():
    turns = []
    controller = duel(lambda match: turns.append(match.state.side))
    opener = controller.state.side
    while controller.state.side == opener:
        controller.send(EndTurn())
    assert turns == [opener, 1 - opener]
    assert controller.why_no_undo()


def test_hints_and_intents_change_nothing():
    controller = duel()
    before = controller.state.copy()
    assert controller.hint(before.side).text
    assert [one.who for one in controller.intents()] == [1 - before.side]
    assert controller.state == before
