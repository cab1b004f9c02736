"""A scene's fight: who is in it once its twists are applied, and where things are placed."""

import pytest

from rules.board.hexes import hex_at
from rules.board.terrain import Board, Placed, Terrain
from rules.campaign import battles
from tests.support.tales import Tale, scene

FIGHT = {"map": "yard", "foes": ["boss"], "each": ["rat"], "rounds": 9, "dark": True}
STREET = dict.fromkeys(range(12), Terrain())


def facing(*twists, **fields):
    """Bits have been earned, so a twist that needs them holds."""
    fight = FIGHT | fields | {"twists": [{"when": ["bits"]} | one for one in twists]}
    tale = Tale(scenes={"yard": scene(fight=fight, won={}, lost={})})
    tale.choose("bits +1", to="yard")
    return tale


@pytest.mark.parametrize(
    ("twists", "foes"),
    [
        ([], "boss rat rat"),
        ([{"foes": ["dog"]}, {"foes": ["cat"], "when": ["myths"]}], "boss rat rat dog"),
        ([{"without": ["rat", "cat"]}], "boss rat"),
        ([{"without": ["rat", "rat", "boss"]}], "boss"),
    ],
)
def test_there_is_a_foe_for_each_member_and_a_twist_never_takes_the_last(twists, foes):
    assert facing(*twists).play.battle().foes == tuple(foes.split())


def test_a_twist_replaces_what_it_gives_and_keeps_the_rest():
    given = {"goal": "Run", "rounds": 3, "opens": 2, "traps": 4, "veterans": 1, "against": "Rats"}
    given |= {"dark": False, "surprised": 2, "map": "", "theme": "vault"}
    battle = facing(given, {}).play.battle()
    assert {key: getattr(battle, key) for key in given} == given


def test_the_fight_is_offered_with_all_that_the_player_should_know():
    assert facing(rounds=0, dark=False).offer("fight").text == ""
    tale = facing({"note": "They were warned.", "surprised": 2}, opens=2, traps=1, retreat=False)
    tale.choose(surprised=1)
    assert tale.offer("fight").text == (
        "They were warned. You have been caught off guard. You have 9 rounds. "
        "The way out opens in round 2. It is dark: draw them to the braziers. "
        "The floor is trapped. There is no retreat."
    )


def test_traps_lie_apart_beyond_two_steps_and_by_statues_first():
    board = Board(STREET | {5: Terrain(water=True)}, props=(Placed("statue", 10),))
    assert battles.snares(board, {10: "statue"}, [0], [0, 11]) == [9, 3, 6]


@pytest.mark.parametrize(("zones", "first"), [({}, [5, 7, 4]), ({"cells": (2, 0)}, [2, 0, 1])])
def test_prisoners_are_held_in_the_cells_or_else_near_their_guard(zones, first):
    board = Board(STREET | {8: Terrain(water=True)}, zones=zones)
    assert battles.cells(board, [6, 9, 10, 11], 6)[:3] == first


@pytest.mark.parametrize(("away", "lit"), [(2, True), (3, False)])
def test_a_brazier_or_a_fire_lights_two_hexes(away, lit):
    at = hex_at(away, 0)
    assert battles.is_lit(at, {0: "brazier"}, []) == battles.is_lit(at, {}, [0]) == lit
    assert not battles.is_lit(at, {0: "crate"}, [])
