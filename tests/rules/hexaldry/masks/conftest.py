import pytest

from rules.hexaldry.ruleset import HEXALDRY
from tests.support.ring import FAIL


@pytest.fixture
def lapse(ring):
    """Fails Self Control by 4, and gives the name of the impulse that takes charge."""

    def fail():
        ring.load_dice(will=FAIL)
        ring.end_turn()
        return HEXALDRY.compelled(ring.fight)

    return fail
