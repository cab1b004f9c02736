"""Pushes, grapples, props, sight, and who notices whom."""

import pytest

from rules.board.hexes import disc, distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.handling import BreakFree, BreakObject
from rules.brokenworld.basic.insight import PrySecrets
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.campaign.set_pieces import IN_THE_DARK
from rules.brokenworld.ground import FALLING, FIRE, GAS, SMOKE
from rules.brokenworld.state import Out
from rules.engine.dice import Dice
from rules.engine.events import Motion, Moved
from rules.engine.foes import Range, Tag
from rules.engine.goals import NOBODY
from tests.support.rounds import afflict, events, landscape, struck, told
from tests.support.yard import MISS, PARTIAL, RULES

FLOURISH, GLANCE = (4, 2, 2), (1,)
WALL = {"wall": True}


def high(level):
    return {"elevation": level}


@pytest.mark.parametrize(
    ("cells", "x", "floored", "fall"),
    [
        ({}, 3, 0, 0),
        ({3: WALL}, 2, 0, 0),
        ({2: WALL}, 1, 1, 0),
        ({2: high(1), 3: high(2)}, 3, 0, 0),
        ({2: high(2)}, 1, 1, 0),
        ({0: high(2), 1: high(2), 2: high(1)}, 3, 0, 0),
        ({0: high(2), 1: high(2)}, 3, 1, 1),
        ({0: high(3), 1: high(3), 2: high(3)}, 3, 1, 2),
        ({0: high(7), 1: high(7)}, 3, 1, 4),
    ],
)
def test_a_forceful_blow_pushes_two_hexes_or_floors(yard, cells, x, floored, fall):
    me, foe = yard.hero(gear=["club"]), yard.foe(armor=2)
    landscape(yard, cells)
    assert yard.attack(me, foe, "club", damage=[GLANCE, (2,)]) == fall
    assert (foe.at, foe[s.FLOORED]) == (hex_at(x, 0), floored)
    moves = [(one.origin, one.to, one.motion) for one in events(yard, Moved)]
    assert moves == [(hex_at(1, 0), foe.at, Motion.SHOVE)] * (x > 1)


@pytest.mark.parametrize(("mine", "x"), [((), 1), ((s.HUGE,), 3)])
def test_only_the_huge_can_push_the_huge(yard, mine, x):
    me, foe = afflict(yard.hero(gear=["club"]), *mine), yard.foe(tags=(Tag.HUGE,))
    yard.attack(me, foe, "club")
    assert (foe.at, foe[s.FLOORED]) == (hex_at(x, 0), 0)


def test_a_push_stops_at_another_fighter_and_does_not_move_the_fallen(yard):
    me, foe, _ = yard.hero(gear=["club"]), yard.foe(), yard.foe(x=3)
    yard.attack(me, foe, "club")
    frail = yard.foe(x=-1, wounds=1)
    yard.attack(me, frail, "club")
    assert (foe.at, frail.at) == (hex_at(2, 0), hex_at(-1, 0))


@pytest.mark.parametrize(("reach", "holds"), [(Range.HAND, False), (Range.CLOSE, True)])
def test_a_push_ends_a_threat_that_no_longer_reaches(yard, reach, holds):
    me, foe = yard.hero(gear=["club"]), afflict(yard.foe(range=reach), s.PINNED)
    yard.end_round()
    yard.attack(me, foe, "club")
    assert bool(foe.threat) == holds


def test_a_push_breaks_a_hold_on_either_side(yard):
    me, foe = yard.hero(gear=["club"]), yard.foe()
    for holder, held in ((foe, me), (me, foe)):
        foe.at, holder.holding = hex_at(1, 0), held.id
        yard.attack(me, foe, "club", roll=(6, 6))
        assert holder.holding == NOBODY


def test_a_forceful_blow_that_grapples_does_not_push(yard):
    me, foe = yard.hero(gear=["club"]), yard.foe(dice=0)
    yard.attack(me, foe, "club", manner="grapple")
    assert (foe.at, me.holding) == (hex_at(1, 0), foe.id)


@pytest.mark.parametrize(
    ("fields", "held"),
    [
        ({}, True),
        ({"tags": (Tag.GROUP,)}, False),
        ({"tags": (Tag.HUGE,)}, False),
        ({"wounds": 1}, False),
    ],
)
def test_a_grab_holds_one_of_your_size_who_still_stands_and_ends_its_threat(yard, fields, held):
    me, foe = yard.hero(gear=["chain"]), yard.foe(**fields)
    yard.end_round()
    yard.attack(me, foe, "chain", damage=FLOURISH)
    assert (me.holding == foe.id, len(told(yard, "is-grappled-by"))) == (held, held)
    assert bool(foe.threat) == ("tags" in fields)


def test_a_hold_ends_when_the_holder_falls_or_is_slipped(yard):
    me, foe, other = yard.hero(), yard.foe(wounds=1), yard.foe(x=-1)
    foe.holding = me.id
    yard.attack(me, foe)
    assert foe.holding == NOBODY
    yard.refresh(me)
    other.holding = me.id
    yard.do(BreakFree(me.id))
    assert [one.who for one in told(yard, "is-free")] == [me.id]


@pytest.mark.parametrize(("weapons", "disarmed"), [(("knife",), 1), ((), 0)])
def test_only_an_armed_enemy_can_be_disarmed(yard, weapons, disarmed):
    me, foe = yard.hero(flourishes=("empty-hand-disarm",)), yard.foe(weapons=weapons)
    yard.attack(me, foe, damage=FLOURISH)
    assert foe[s.DISARMED] == disarmed


@pytest.mark.parametrize(
    ("gear", "lost"),
    [
        (["light-armor", "blade", "spear", "blade"], "blade"),
        (["knife", "flying-blade", "bomb", "spear"], "spear"),
        (["knife", "arrows"], None),
    ],
)
def test_a_disarmed_hero_drops_one_weapon_that_can_be_lost_on_the_next_hex(yard, gear, lost):
    me, rival = yard.hero(flourishes=("empty-hand-disarm",)), yard.hero(x=1, side=1, gear=gear)
    yard.attack(me, rival, damage=FLOURISH)
    lying = [(distance(at, rival.at), ids) for at, ids in yard.fight.floor.items()]
    assert (lying, rival[s.DISARMED]) == ([(1, (lost,))] * bool(lost), 0)
    assert sorted([*rival.gear, *filter(None, [lost])]) == sorted(gear)


@pytest.mark.parametrize(
    ("prop", "passable", "screens"),
    [
        *((prop, False, False) for prop in ("crate", "barrel", "table", "brazier", "chest")),
        *((prop, True, False) for prop in ("door-open", "hay", "rubble", "trap")),
        ("trap-found", False, False),
        ("statue", False, True),
        ("locked-door", False, True),
        ("door", True, True),
    ],
)
def test_which_props_stop_a_walk_and_which_a_shot(yard, prop, passable, screens):
    me, foe = yard.hero(gear=["bow", "arrows"]), yard.foe(x=2)
    yard.fight.props[hex_at(1, 0)] = prop
    assert (yard.why_not(Walk(me.id, hex_at(1, 0))) is None) == passable
    shot = ShakeHeaven(me.id, foe.id, weapon="bow")
    assert yard.why_not(shot) == ("Out of sight" if screens else None)


@pytest.mark.parametrize(("cloud", "screens"), [(SMOKE, True), (GAS, False), (FIRE, False)])
def test_of_the_clouds_only_smoke_stops_a_shot(yard, cloud, screens):
    me, foe = yard.hero(gear=["bow", "arrows"]), yard.foe(x=2)
    yard.fight.clouds[hex_at(1, 0)] = (cloud, 2)
    assert bool(yard.why_not(ShakeHeaven(me.id, foe.id, weapon="bow"))) == screens


def test_a_door_opens_for_one_who_passes_and_other_props_stay(yard):
    me, _ = yard.hero(), yard.foe(x=12)
    yard.fight.props = {hex_at(1, 0): "hay", hex_at(2, 0): "door"}
    yard.do(Walk(me.id, hex_at(3, 0)))
    assert list(yard.fight.props.values()) == ["hay", "door-open"]
    assert [one.at for one in told(yard, "opens-the-door")] == [hex_at(2, 0)]


@pytest.mark.parametrize(
    ("prop", "gear", "points", "left"),
    [
        ("crate", [], 1, [1, 1, 1]),
        ("crate", [], 2, []),
        ("crate", ["claw"], 1, []),
        ("chest", [], 2, [1]),
        ("chest", ["club"], 1, [1]),
        ("statue", [], 2, [3, 3, 3]),
        ("statue", [], 3, [2, 1]),
    ],
)
def test_an_object_keeps_its_cracks_until_it_breaks(yard, prop, gear, points, left):
    me, _, at = yard.hero(gear=gear), yard.foe(x=12), hex_at(1, 0)
    yard.fight.props[at], seen = prop, []
    while len(seen) < 3 and yard.fight.props[at] == prop:
        yard.refresh(me)
        yard.do(BreakObject(me.id, at), damage=(*[2] * points, 1))
        seen += [one.amount for one in told(yard, "prop-holds")]
    assert seen == left
    if len(left) < 3:
        assert (yard.fight.props[at], yard.fight.cracks) == ("rubble", {})


@pytest.mark.parametrize(("side", "out", "steps"), [(0, None, 2), (1, None, 3), (1, Out.BEATEN, 2)])
def test_a_walk_passes_allies_and_the_fallen_but_goes_round_enemies(yard, side, out, steps):
    me, _ = yard.hero(), yard.foe(x=12)
    yard.foe(side=side).out = out
    routes = RULES.routes(yard.fight, me.id)
    assert (routes[hex_at(2, 0)].cost, hex_at(1, 0) in routes) == (f"{steps} steps", bool(out))


@pytest.mark.parametrize(
    ("state", "costs"), [((), True), ((s.HIDDEN,), False), ((s.STUNNED,), False)]
)
def test_leaving_a_rival_is_the_move_unless_it_cannot_follow(yard, state, costs):
    me, _ = yard.hero(), afflict(yard.hero(x=1, side=1), *state)
    route = RULES.routes(yard.fight, me.id)[hex_at(-1, 0)]
    assert route.cost == ("your action (break away)" if costs else "1 step")


@pytest.mark.parametrize(("screened", "taken"), [(False, 2), (True, 0)])
def test_walking_round_an_enemy_earns_nothing_if_it_saw_you_coming(yard, screened, taken):
    me, foe = yard.hero(x=-1), afflict(yard.foe(), s.PINNED)
    yard.fight.props = {hex_at(0, 0): "door"} if screened else {}
    yard.end_round()
    blow = SplitEarth(me.id, foe.id, weapon="empty-hand")
    unseen = [one.at for one in RULES.approaches(yard.fight, blow) if one.label]
    assert unseen == [hex_at(2, 0)] * screened
    yard.do(Walk(me.id, hex_at(2, 0)))
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    assert 5 - me.health == taken


@pytest.mark.parametrize("escape", ["nothing", "hiding", "distance", "smoke"])
def test_a_threat_lapses_when_its_target_cannot_be_reached(yard, escape):
    me, foe = yard.hero(x=-3), afflict(yard.foe(range=Range.CLOSE), s.PINNED)
    yard.end_round()
    assert foe.threat
    if escape == "hiding":
        afflict(me, s.HIDDEN)
    elif escape == "distance":
        yard.do(Walk(me.id, hex_at(-4, 0)))
    elif escape == "smoke":
        yard.fight.clouds[hex_at(-1, 0)] = (SMOKE, 1)
    assert struck(yard, me) == 2 * (escape == "nothing")


def test_the_hexes_that_a_fighter_reaches_and_threatens(yard):
    me, foe, rival = yard.hero(gear=["spear"]), yard.foe(), yard.hero(x=-6, side=1)

    def around(who, hexes):
        return {who.at + step for step in disc(hexes)}

    assert set(RULES.reach(yard.fight, me.id)) == around(me, 2) - {me.at}
    assert RULES.threat(yard.fight, rival.id) == around(rival, 4 + 1)
    assert RULES.threat(yard.fight, foe.id) == set()
    yard.end_round()
    afflict(rival, s.PINNED)
    for who in (foe, rival):
        assert RULES.threat(yard.fight, who.id) == around(who, 1) - {who.at}


@pytest.mark.parametrize(("x", "targets"), [(5, (1,)), (6, ())])
def test_an_attack_is_offered_on_whoever_is_within_a_walk_and_a_reach(yard, x, targets):
    me, _ = yard.hero(), yard.foe(x=x)
    offer = next(one for one in RULES.offers(yard.fight, me.id) if one.entry == "split-earth")
    assert (offer.targets, offer.reason) == (targets, None if targets else "Nobody is in range")


def test_the_computer_is_not_shown_hidden_traps(yard):
    yard.fight.props = {1: "trap", 2: "trap-found"}
    assert RULES.seen_by(yard.fight, 0, Dice(1)).props == {2: "trap-found"}


@pytest.mark.parametrize(
    ("light", "x", "bonus"),
    [("", 0, -1), ("brazier", 3, 0), (FIRE, 3, 0), (FIRE, 4, -1), (SMOKE, 3, -1)],
)
def test_the_dark_costs_one_on_rolls_against_an_enemy_who_is_not_lit(yard, light, x, bonus):
    me, foe = afflict(yard.hero(), IN_THE_DARK), yard.foe()
    if light == "brazier":
        yard.fight.props[hex_at(x, 0)] = light
    elif light:
        yard.fight.clouds[hex_at(x, 0)] = (light, 1)
    blow = SplitEarth(me.id, foe.id, weapon="empty-hand")
    assert (yard.bonus(blow), yard.bonus(PrySecrets(me.id))) == (bonus, 0)


@pytest.mark.parametrize(("x", "struck_by_it"), [(0, True), (-1, False)])
def test_scenery_falls_at_the_end_of_the_round_on_whoever_is_still_under_it(yard, x, struck_by_it):
    me, _ = yard.hero(x=x), yard.foe(x=14)
    yard.fight.clouds[hex_at(0, 0)] = (FALLING, 1)
    yard.end_round(avoid_disaster=MISS)
    assert (me.health < 5, yard.fight.clouds) == (struck_by_it, {})


def test_a_forecast_says_where_a_push_ends_and_that_it_ends_a_threat(yard):
    me, foe = yard.hero(gear=["club"]), yard.foe()
    yard.end_round()
    yard.gm_prefers("trade-damage")
    forecast = RULES.forecast(yard.fight, SplitEarth(me.id, foe.id, weapon="club"))
    ends = [(one.to, one.chance) for one in forecast.displacements if one.who == foe.id]
    assert ends == [(hex_at(3, 0), pytest.approx(21 / 36))]
    assert "it drops its threat" in [one.text for one in forecast.outcomes]


def test_a_shot_is_taken_from_the_nearest_place_that_has_the_range(yard):
    me, foe = yard.hero(gear=["shortbow", "arrows"]), yard.foe(x=6)
    (way,) = RULES.approaches(yard.fight, ShakeHeaven(me.id, foe.id, weapon="shortbow"))
    assert (way.at, way.route.cost, way.forecast.chances) == (
        hex_at(2, 0),
        "2 steps",
        way.odds.chances,
    )
