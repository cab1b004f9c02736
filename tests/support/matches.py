"""Matches for tests of what is stored."""

from game.content.loader import stock_library
from game.controller import Controller
from game.session.opening import open_fight


def under_way(name="duel", seed=1, commands=12, library=None):
    """A match after so many commands of random play, or at its end."""
    match = open_fight(name, library or stock_library(), seed, ("random", "random")).match
    return play_on(match, commands)


def play_on(match, commands):
    controller = Controller(match)
    for _ in range(commands):
        if match.state.result:
            break
        controller.send(controller.think())
    return match


def finished(name="duel", seed=1):
    match = open_fight(name, stock_library(), seed, ("easy", "easy")).match
    return play_on(match, 100_000)
