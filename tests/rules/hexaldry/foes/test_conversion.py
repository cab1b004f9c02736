"""From a stat block to a sheet, and from a sheet to a veteran."""

import pytest

from game.content.loader import stock_library
from rules.hexaldry.foes.veterans import veteran
from tests.support.ring import sheet


def enemy(id):
    return stock_library().enemies[id]


@pytest.mark.parametrize(
    ("id", "threat", "stats"),
    [
        ("night-guard", 0, 11),
        ("night-guard-captain", 1, 12),
        ("elemvy", 2, 12),
        ("pankriss", 3, 14),
    ],
)
def test_threat_sets_every_resistance_and_sharpens_sense_and_influence(id, threat, stats):
    it = enemy(id)
    assert (it.health, it.psyche, it.focus) == (stats,) * 3
    assert (it.sense, it.influence, it.move) == (10 + threat, 10 + threat, 10)


@pytest.mark.parametrize(
    ("id", "reaction", "tags"),
    [
        ("night-guard", "block", {"shield-wall", "authority"}),
        ("the-marshal", "block", {"authority", "special-moves"}),
        ("night-guard-captain", "parry", {"authority"}),
        ("pankriss", "block", {"huge"}),
        ("elemvy", "parry", {"pierce"}),
        ("ras-supharna", "parry", {"supreme"}),
    ],
)
def test_a_blocks_tags_become_traits_and_the_shielded_and_the_huge_block(id, reaction, tags):
    natures = {"shield-wall", "authority", "special-moves", "huge", "pierce", "supreme"}
    assert (enemy(id).favours, natures & {*enemy(id).traits}) == (reaction, tags)


@pytest.mark.parametrize(
    ("id", "held"), [("night-guard", ["spear", "shield"]), ("night-guard-elites", ["rifle"])]
)
def test_weapons_start_in_hand_as_far_as_two_hands_go(ring, id, held):
    me, _ = ring.face_off(enemy(id))
    assert [item.id for item in ring[me].in_hand] == held


@pytest.mark.parametrize(
    ("style", "rank", "numbers"),
    [(12, 0, (12, 12, 12, 0)), (12, 1, (13, 13, 13, 1)), (12, 2, (14, 14, 14, 1)),
     (14, 3, (16, 15, 15, 2)), (17, 1, (17, 13, 13, 1))],
)  # fmt: skip
def test_each_rank_adds_style_guard_and_grit_and_each_odd_one_damage(style, rank, numbers):
    it = veteran(sheet(style=style), rank)
    assert ((it.style, it.guard, it.grit, it.damage), it.health) == (numbers, 12)
