from collections import Counter
from itertools import product

import pytest

from rules.engine.dice import Dice


@pytest.mark.parametrize("count", [1, 2, 3])
def test_every_fall_of_the_dice_is_about_as_likely(count):
    dice, each = Dice.seeded(count), 100
    falls = Counter(dice.roll(count, "any") for _ in range(each * 6**count))
    assert set(falls) == set(product(range(1, 7), repeat=count))
    assert all(abs(times - each) < 45 for times in falls.values())


def test_neighbouring_seeds_do_not_start_alike():
    firsts = Counter(Dice.seeded(seed).d6("any") for seed in range(600))
    assert all(60 < firsts[face] < 140 for face in range(1, 7))


def test_a_seed_repeats_and_each_draw_is_counted():
    one, other = Dice.seeded(7), Dice.seeded(7)
    assert [one.roll(3, "this") for _ in range(5)] == [other.roll(3, "that") for _ in range(5)]
    assert one.rolls == 5


def test_a_seed_is_mixed_by_splitmix64():
    """Its published first output for 0. A shared seed must give the same fight in every version."""
    assert Dice.seeded(0).state == 0xE220A8397B1DCDAF
