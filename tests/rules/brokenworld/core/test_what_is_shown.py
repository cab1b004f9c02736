"""The numbers on a token, and the warnings over the board, as a fight goes on."""

import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.state import Forward, Tracker
from tests.support.rounds import afflict
from tests.support.yard import RULES, Yard


def token(yard, who):
    return RULES.snapshot(yard.fight).tokens[who.id]


def test_a_token_counts_down_its_steps_and_its_action(yard):
    me, foe = yard.hero(gear=["spear"]), yard.foe(x=5, stamina=1)

    def left(who):
        return {one.id: (one.now, one.most) for one in token(yard, who).pools}

    yard.do(Walk(me.id, hex_at(3, 0)))
    assert (left(me)["steps"], left(me)["action"], token(yard, me).reach) == ((1, 4), (1, 1), 2)
    yard.attack(me, foe, "spear")
    assert (left(me)["steps"], left(me)["action"]) == ((0, 4), (0, 1))
    assert left(foe) == {"stamina": (0, 1), "wounds": (7, 9)}
    assert (token(yard, foe).guard, token(yard, foe).most_guard) == (7, 10)


def test_badges_count_what_stacks_and_say_what_is_good(yard):
    me, *_ = yard.hero(gear=["medium-armor"]), yard.foe(), yard.foe(x=-1)
    yard.end_round()
    afflict(me, s.EMPOWERED, s.MAIMED).forward = (Forward("luck"), Forward("pain", -2))
    assert [(one.id, one.count, one.good) for one in token(yard, me).badges] == [
        ("threatened", 2, False),
        ("empowered", 1, True),
        ("maimed", None, False),
        ("forward", -1, False),
        ("armour", 2, True),
    ]


@pytest.mark.parametrize(
    ("segment", "words"),
    [
        (2, "5 rounds. Skirmishing: a blow deals 1 at most"),
        (3, "4 rounds. Pitched Battle"),
        (5, "2 rounds. Pitched Battle"),
        (6, "after this round. Climax"),
    ],
)
def test_the_tracker_says_where_it_stands(segment, words):
    yard = Yard(tracker=Tracker.BATTLE)
    yard.hero(), yard.foe()
    for _ in range(segment - 1):
        yard.end_round()
    assert RULES.snapshot(yard.fight).warning.endswith(words)
