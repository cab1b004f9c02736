from itertools import combinations

import pytest

from game.content.loader import stock_library
from rules.hexaldry.creation.upgrades import CAPS
from rules.hexaldry.handicaps import even
from rules.hexaldry.rating import rating, strength
from tests.support.ring import sheet

TANK = sheet("streetstyle-brawl", style=14, armor=1, hand=["saber"], belt=["breastplate"])


def test_any_two_masks_come_to_rate_alike_and_only_the_weaker_is_paid():
    masks = [*stock_library().fighters.values(), TANK]
    for pair in combinations(masks, 2):
        weak, strong = sorted(pair, key=strength)
        paid, unpaid = even(weak, strong)
        assert unpaid == strong
        assert rating(paid) == pytest.approx(rating(strong), rel=0.1)
        assert even(strong, weak) == (strong, paid)


def test_a_mirror_is_left_alone():
    a = sheet("legionlock")
    assert even(a, a) == (a, a)


def test_armour_is_answered_in_kind_and_no_stat_passes_its_cap():
    paid, _ = even(sheet(style=8), TANK)
    assert paid.armor >= 2
    assert paid.damage >= 2
    paid, _ = even(sheet(), sheet(style=30))
    assert all(paid.stat(stat) <= cap for stat, cap in CAPS.items())
    assert (paid.style, paid.guard) == (16, 15)
