"""What the rules tell the window about where a fighter can go, and what it can do from there."""

import pytest

from rules.board.hexes import distance
from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.motion import PutOut
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Out
from rules.hexaldry.styles.boxing import BOXING
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import NE, SE, SW, N, S, sheet


def offer_of(ring, who, name):
    return next(one for one in HEXALDRY.offers(ring.fight, who) if one.name == name)


def test_a_route_gives_its_path_and_cost_and_says_when_it_eats_into_ap(ring):
    sal, moth = ring.face_off()
    routes = HEXALDRY.routes(ring.fight, sal)
    assert [(routes[at].cost, routes[at].uses_action_points) for at in (3 * S, 4 * S)] == [
        ("3 Agility", False),
        ("1 AP + 3 Agility", True),
    ]
    assert routes[2 * S].path == (S, 2 * S)
    assert HEXALDRY.routes(ring.fight, sal, swap=True)[S].cost == "1 AP"
    assert HEXALDRY.routes(ring.fight, moth) == {}


@pytest.mark.parametrize(
    ("to", "reason"),
    [
        (NE, "Nobody can stand there"),
        (N, "Moth is standing there"),
        (SE, "The crate is in the way"),
        (2 * SW, "A walk goes round traps and fire"),
        (2 * S, "The only way there is through a trap or fire"),
        (5 * S, "There is no way there this turn"),
    ],
)
def test_a_hex_with_no_route_says_why(ring, to, reason):
    ring.terrain = {NE: Terrain(wall=True)}
    ring.props = {SE: "crate", S: "trap-found", 2 * SW: "trap-found"}
    sal, _ = ring.face_off(sheet(ap=0, agility=2))
    assert to not in HEXALDRY.routes(ring.fight, sal)
    assert HEXALDRY.why_no_route(ring.fight, sal, to).startswith(reason)


@pytest.mark.parametrize(
    ("hexes", "focus", "top_up"),
    [(7, 12, ""), (8, 12, "1 Focus"), (10, 12, "3 Focus"), (11, 12, None), (9, 1, None)],
)
def test_an_attack_is_offered_on_whoever_a_walk_and_three_focus_can_reach(
    ring, hexes, focus, top_up
):
    sal, foe = ring.begin((sheet(), 0, 4 * S), (sheet(), 1, (hexes - 4) * N))
    ring[sal].focus = focus
    offer = offer_of(ring, sal, "Punch")
    assert (offer.targets, offer.top_up) == ((() if top_up is None else (foe,)), top_up or "")
    ways = HEXALDRY.approaches(ring.fight, Punch(sal, foe))
    assert bool(ways) == (top_up is not None)
    for way in ways[:1]:
        for command in (*way.first, way.route.command, Punch(sal, foe)):
            ring.do(command)
        assert (ring[sal].ap, ring[sal].agility) == (0, 0)


@pytest.mark.parametrize(
    ("name", "number"),
    [("Parry", "12"), ("Dodge", "12"), ("Block", "14"), ("Phantom Dodge", "11"), ("Overwatch", "")],
)
def test_each_reaction_is_labelled_with_its_roll_against_a_punch_from_the_front(ring, name, number):
    sal, _ = ring.face_off(sheet(hand=["shield"]), at=3 * N)
    ring[sal].facing = 4
    assert offer_of(ring, sal, name).cost == number


@pytest.mark.parametrize(("traits", "reach"), [((), 2), ((BOXING,), 1)])
def test_threat_is_a_walk_that_leaves_one_attack_and_then_its_reach(ring, traits, reach):
    sal, _ = ring.face_off(sheet(*traits), at=8 * S)
    ring.give(sal, c.STAGGER)
    assert max(distance(0, at) for at in HEXALDRY.threat(ring.fight, sal)) == 2 + 3 + reach
    ahead = HEXALDRY.reach(ring.fight, sal)
    assert (reach * S in ahead, (reach + 1) * S in ahead, N in ahead) == (True, False, False)


def test_ending_a_turn_warns_of_guard_that_could_be_restored_and_of_who_could_rise(ring):
    sal, pal, _ = ring.begin((sheet(name="Sal"), 0, 0), (sheet(name="Pal"), 0, S), (sheet(), 1, N))
    assert HEXALDRY.end_turn_warnings(ring.fight) == []
    ring[sal].guard = 11
    PutOut(ring[pal], Out.KNOCKED_OUT).apply(ring.fight)
    assert HEXALDRY.end_turn_warnings(ring.fight) == [
        "Sal has Agility left that could restore Guard.",
        "Pal could still rise, with Phase II.",
    ]


def test_the_crowd_and_reinforcements_are_announced_ahead(ring):
    ring.face_off(crowd=True, reserves=(sheet(),))
    warnings = []
    for _ in range(3):
        warnings.append(HEXALDRY.snapshot(ring.fight).warning)
        ring.end_turn(2)
    assert warnings == [
        "The Crowd loses patience in round 2. Reinforcements in 2 rounds",
        "The Crowd: Aggression 1; attack, or lose 2 maximum Guard. Reinforcements in 1 round",
        "The Crowd: Aggression 2; attack, or lose 2 maximum Guard",
    ]
