from rules.brokenworld.gm.threats import Land
from rules.brokenworld.state import Threat
from tests.support.yard import MISS, PARTIAL


def test_an_area_threat_rolls_once_and_a_graze_leaves_out_the_last_die(yard):
    heroes, foe = [yard.hero(x=0), yard.hero(x=2), yard.hero(x=1, y=1)], yard.foe(dice=2)
    foe.threat = Threat("attack", 0, 1, tuple(one.at for one in heroes))
    yard.load(avoid_disaster=[MISS, PARTIAL, MISS], damage=[(6, 2), (1, 1), (1, 1)])
    Land(foe).apply(yard.fight)
    assert [5 - one.health for one in heroes] == [3, 2, 3]
