"""A forecast says where a Shove or a Throw may leave someone."""

from collections import Counter

import pytest

from rules.engine.dice import Dice
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.throw import Throw
from tests.support.ring import FAIL, NE, N, sheet

GAMES = 1500


def check(ring, command):
    fight = ring.fight
    foretold = {(one.who, one.to): one.chance for one in ring.forecast(command).displacements}
    seen = Counter()
    for seed in range(GAMES):
        after = fight.copy()
        after.dice = Dice.seeded(seed)
        HEXALDRY.do(after, command)
        seen.update((one.id, one.at) for one in after.fighters if one.at != fight[one.id].at)
    for place in {*foretold, *seen}:
        assert seen[place] / GAMES == pytest.approx(foretold.get(place, 0), abs=0.04)
    return {to for _, to in foretold}


@pytest.mark.parametrize("reaction", [None, "parry", "block"])
def test_a_shove_ends_where_it_was_forecast_to(ring, reaction):
    ring.props[N * 4] = "crate"
    sal, moth = ring.face_off(sheet(damage=4), guard=6, reaction=reaction)
    assert check(ring, Shove(sal, moth)) == {N * 2, N * 3}


def test_a_throw_ends_along_the_chosen_heading(ring):
    """Armour keeps consequences out of it, since their knock-back is not forecast."""
    sal, moth = ring.face_off(sheet("trained"), sheet(armor=20))
    ring.load_dice(attack=(4, 2, 2), guard=FAIL)
    ring.do(Grapple(sal, moth))
    ends = check(ring, Throw(sal, moth, turn=1))
    assert N + NE in ends and ends <= {N + NE * hexes for hexes in (1, 2, 3)}


def test_a_punch_moves_nobody(ring):
    assert ring.forecast(Punch(*ring.face_off())).displacements == ()
