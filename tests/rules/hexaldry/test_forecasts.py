
import pytest

from rules.hexaldry.conditions.kinds import WOUNDS
from rules.hexaldry.effects import Stake
from rules.hexaldry.strike.report import shares
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch

FACING = {"front": 4, "flank": 2, "back": 1}


@pytest.mark.parametrize(
    ("technique", "reaction", "arc", "guard", "expected"),
    [
        (Punch, "parry", "front", 12, (0.2593, 0.3118, 0.3040, 0.1249, 0.5087, 0.0000)),
        (Punch, None, "front", 12, (0.2593, 0.0000, 0.5350, 0.2058, 0.8702, 0.0000)),
        (Kick, "dodge", "flank", 12, (0.5000, 0.1479, 0.1668, 0.1853, 0.5807, 0.0000)),
        (Punch, "block", "front", 8, (0.2593, 0.0000, 0.1872, 0.5535, 0.8987, 0.0000)),
        (Kick, "parry", "back", 3, (0.5000, 0.0648, 0.0077, 0.4275, 0.8880, 0.2132)),
        (Punch, None, "front", 0, (0.2593, 0.0000, 0.0000, 0.7407, 0.0000, 0.9861)),
    ],
)
def test_the_reference_odds(ring, technique, reaction, arc, guard, expected):
    sal, moth = ring.face_off(reaction=reaction, guard=guard)
    ring[moth].facing = FACING[arc]
    attack = technique(sal, moth)
    stakes = attack.stakes(ring.fight)
    means = (-stakes.get((moth, Stake.GUARD), 0), stakes.get((moth, WOUNDS.id), 0))
    found = (*shares(attack.strike(ring.fight)).values(), *means)
    assert found == pytest.approx(expected, abs=5e-5)
