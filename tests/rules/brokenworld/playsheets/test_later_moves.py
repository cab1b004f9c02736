"""What becomes of a move when another that requires it is taken."""

from msgspec import structs

from rules.brokenworld.creation import default_hero
from rules.brokenworld.numbers import moves_of
from rules.brokenworld.records import MOVES


def test_only_the_fateds_two_sublime_moves_take_the_place_of_the_ones_before():
    lost = set()
    for move in (one for one in MOVES.values() if one.requires):
        hero = structs.replace(default_hero("fated"), moves=(move.requires.id, move.id))
        lost |= {move.requires.id} - set(moves_of(hero))
    assert lost == {"intertwined-flame", "radiance"}
