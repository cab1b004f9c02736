import pytest

from rules.engine.abilities import Ability
from rules.engine.events import Motion
from rules.engine.showing import motion_of


@pytest.mark.parametrize(
    ("fields", "motion"),
    [
        ({"heal": 1}, Motion.GESTURE),
        ({"blow": "blunt"}, Motion.PUNCH),
        ({"blow": "sharp", "range": 2}, Motion.BLADE),
        ({"blow": "sharp", "range": 3}, Motion.MISSILE),
        ({"blow": "sharp", "range": 3, "leap": True}, Motion.DASH),
        ({"blow": "fire", "range": 3}, Motion("fire")),
    ],
)
def test_an_ability_is_seen_as_what_it_does(fields, motion):
    assert motion_of(Ability(name="Move", **fields)) is motion
