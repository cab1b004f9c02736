from game.ai.brokenworld.player import Computer
from rules.brokenworld.gm.threats import Land
from rules.brokenworld.state import Threat
from tests.support.yard import MISS, PARTIAL


def test_an_area_threat_rolls_once_and_a_graze_leaves_out_the_last_die(yard):
    heroes, foe = [yard.hero(x=0), yard.hero(x=2), yard.hero(x=1, y=1)], yard.foe(dice=2)
    foe.threat = Threat("attack", 0, 1, tuple(one.at for one in heroes))
    yard.load(avoid_disaster=[MISS, PARTIAL, MISS], damage=[(6, 2), (1, 1), (1, 1)])
    Land(foe).apply(yard.fight)
    assert [5 - one.health for one in heroes] == [3, 2, 3]


def test_an_area_threat_is_shown_against_whoever_stands_in_it(yard):
    left, stayed, foe = yard.hero(x=0), yard.hero(x=2), yard.foe()
    for hexes, target in (((stayed.at,), stayed.id), ((foe.at + 1,), None)):
        foe.threat = Threat("attack", left.id, 1, hexes)
        assert [one.target for one in Computer("normal").intents(yard.fight)] == [target]
