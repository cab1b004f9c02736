"""Moves, traits and items that are written as data."""

import pytest
from msgspec import structs

from rules.board.hexes import distance
from rules.board.terrain import Terrain
from rules.engine.abilities import Ability, Affects, Shape, Status
from rules.engine.abilities import Trigger as When
from rules.engine.events import Acted
from rules.hexaldry.abilities.moves import (
    Consume,
    ConsumeAt,
    SpecialAid,
    SpecialBlow,
    SpecialFeat,
    WindUpBlow,
)
from rules.hexaldry.abilities.outcomes import ABLE
from rules.hexaldry.abilities.statuses import BLINDED, PINNED, POISONED
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.sheet import Carried, Item, Slot
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, SE, N, S, sheet

SAL, PAL, FOE, OTHER = range(4)


def move(**keys):
    return Ability(name="Move", id="move", **keys)


def begin(ring, *, foes=(N, 7 * S), pal=S, foe=None, numbers=None, opener=0, **keys):
    """Sal, with one ability, a friend and two enemies. Nobody has a Reaction."""
    sal = sheet(ABLE, abilities=(move(**keys),), **numbers or {})
    others = ((foe or sheet(), 1, at) for at in foes)
    for id in ring.begin((sal, 0, 0), (sheet(), 0, pal), *others, opener=opener):
        ring.react(id, None)


BLOW, WIND_UP = SpecialBlow(SAL, FOE, ability="move"), WindUpBlow(SAL, FOE, ability="move")
FEAT, AID = SpecialFeat(SAL, ability="move"), SpecialAid(SAL, PAL, ability="move")
KINDS = {SpecialBlow, WindUpBlow, SpecialFeat, SpecialAid}


def announced(ring):
    return [one.who for one in ring.events if isinstance(one, Acted) and one.what == "move"]


@pytest.mark.parametrize(
    ("keys", "command", "target"),
    [
        ({"blow": "blunt"}, BLOW, FOE),
        ({"blow": "blunt", "wind_up": True}, WIND_UP, FOE),
        ({"recovers": 1}, FEAT, None),
        ({"heal": 1, "shape": Shape.BURST, "range": 0}, FEAT, None),
        ({"heal": 1, "affects": Affects.ALLIES}, AID, PAL),
    ],
)
def test_each_move_is_one_command_with_its_own_cost_and_limit(ring, keys, command, target):
    begin(ring, ap=2, **keys)
    assert ring.menu(SAL) & KINDS == {type(command)}
    assert ring.refusal(command.choose("ability", "other")).endswith("does not know how")
    acted = ring.do(command)[0]
    assert (acted.what, acted.name, acted.target) == ("move", "Move", target)
    assert ring[SAL].ap == (0 if command is WIND_UP else 4)
    assert ring.refusal(command) == "Not again this turn"


def test_a_trait_is_no_command(ring):
    begin(ring, blow="blunt", trigger=When.HITS)
    assert not ring.menu(SAL) & KINDS


@pytest.mark.parametrize(
    ("keys", "uses"),
    [({"per_turn": 2}, [2, 2, 2]), ({"uses": 2}, [1, 1, 0]), ({"cooldown": 1}, [1, 0, 1])],
)
def test_a_move_is_limited_by_the_turn_the_fight_or_a_cooldown(ring, keys, uses):
    begin(ring, recovers=1, ap=1, **keys)
    for count in uses:
        for _ in range(count):
            ring.do(FEAT)
        assert not ring.allows(FEAT)
        ring.end_turn(2)


@pytest.mark.parametrize(
    ("guard", "wounds", "allowed"), [(7, 0, False), (6, 0, True), (12, 1, True)]
)
def test_a_last_resort_waits_for_a_wound_or_half_guard(ring, guard, wounds, allowed):
    begin(ring, recovers=1, bloodied=True)
    ring[SAL].guard = guard
    ring.give(SAL, c.WOUNDS, wounds)
    assert ring.allows(FEAT) == allowed


@pytest.mark.parametrize(
    ("hexes", "reason"), [(1, "Too near"), (2, None), (3, None), (4, "Out of reach")]
)
def test_a_move_has_a_least_and_a_greatest_range(ring, hexes, reason):
    begin(ring, foes=(hexes * N,), blow="blunt", min_range=2, range=3)
    assert HEXALDRY.why_not(ring.fight, BLOW) == reason


@pytest.mark.parametrize(("reach", "parry"), [(2, 12), (3, 10)])
def test_a_blow_has_its_own_accuracy_type_damage_and_pierce_and_is_thrown_past_two_hexes(
    ring, reach, parry
):
    keys = {"blow": "sharp", "accuracy": -1, "damage": 2, "pierce": 1, "range": reach}
    begin(ring, numbers={"damage": 1}, foe=sheet(armor=2), **keys)
    ring.react(FOE, "parry")
    ring.land(BLOW, 3, reaction=FAIL)
    assert (ring.against("Move"), ring.against("Parry")) == (11, parry)
    assert (ring.blow(), ring[FOE].guard) == ((3 + 2 + 1, "Sharp"), 12 - 5)


def test_a_move_with_no_blow_does_no_harm_whatever_its_makers_strength(ring):
    begin(ring, numbers={"damage": 3}, disarm=True, foe=sheet(hand=["shield", "knife"]))
    ring.land(BLOW, 4)
    assert (ring.blow(), ring[FOE].guard, ring[FOE].at) == ((4, "Force"), 11, N)
    assert [item.id for item in (*ring[FOE].in_hand, *ring.fight.floor[N])] == ["shield", "knife"]


@pytest.mark.parametrize(
    ("status", "condition", "stacks"),
    [
        (Status.PRONE, c.PRONE, 1),
        (Status.OFF_BALANCE, c.OFF_BALANCE, 1),
        (Status.STUNNED, c.STUN, 4),
        (Status.CRIPPLED, c.STUN, 3),
        (Status.PINNED, PINNED, 1),
        (Status.BLINDED, BLINDED, 1),
        (Status.DEAFENED, c.DEAFENED, 1),
        (Status.SHAKEN, c.TERROR, 1),
        (Status.IN_PAIN, c.PAIN, 1),
        (Status.BLEEDING, c.BLEED, 1),
        (Status.POISONED, POISONED, 2),
        (Status.BURNING, c.ON_FIRE, 1),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_each_status_is_a_condition_and_only_the_stunned_lose_their_reaction(
    ring, status, condition, stacks
):
    begin(ring, inflicts=(status,))
    ring.react(FOE, "parry")
    ring.land(BLOW, reaction=FAIL)
    assert (ring[FOE].conditions, ring[FOE].ready) == ({condition.id: stacks}, status != "stunned")


@pytest.mark.parametrize(
    ("through", "dice", "prone"),
    [(False, {"guard": PASS}, 0), (True, {"guard": PASS}, 1), (True, {"attack": FAIL}, 0)],
)
def test_the_rest_follows_a_guarded_blow_only_if_it_goes_through_guard(ring, through, dice, prone):
    begin(ring, inflicts=(Status.PRONE,), gains=(Status.EMPOWERED,), through_guard=through)
    ring.land(BLOW, **dice)
    assert (ring[FOE][c.PRONE], ring[SAL].conditions) == (prone, {"aggression": 1})


@pytest.mark.parametrize(
    ("keys", "start", "end"),
    [({"push": 2}, 1, 3), ({"pull": 1}, 3, 2), ({"pull": 4}, 3, 1), ({"pull": 2}, 1, 1)],
)
def test_a_push_or_a_pull_goes_its_hexes_and_a_pull_stops_beside_its_maker(ring, keys, start, end):
    begin(ring, foes=(start * N,), range=3, **keys)
    ring.land(BLOW)
    assert (ring[FOE].at, ring.told()[1:]) == (end * N, [])
    assert len(ring.rolls("Keep footing")) == (start != end)


@pytest.mark.parametrize(("affects", "friend"), [(Affects.ENEMIES, 12), (Affects.EVERYONE, 11)])
def test_a_line_is_one_roll_against_each_that_it_catches(ring, affects, friend):
    begin(
        ring,
        foes=(N, 3 * N, 4 * N),
        pal=2 * N,
        blow="blunt",
        shape=Shape.LINE,
        range=3,
        affects=affects,
    )
    ring.load_dice(attack=[PASS, FAIL, FAIL])
    ring.do(BLOW)
    assert [one.guard for one in ring.fight.fighters] == [12, friend, 11, 11, 12]


def test_a_push_along_a_line_drives_the_furthest_first(ring):
    begin(ring, foes=(N, 2 * N), push=1, shape=Shape.LINE, range=2, wind_up=True)
    ring.do(WIND_UP)
    ring.end_turn(2)
    assert (ring[FOE].at, ring[OTHER].at) == (2 * N, 3 * N)


@pytest.mark.parametrize(
    ("keys", "command"), [({"leap": True}, BLOW), ({"wind_up": True}, WIND_UP)]
)
def test_a_leap_or_a_wind_up_is_not_made_from_the_floor_or_a_hold(ring, keys, command):
    begin(ring, blow="blunt", opener=1, **keys)
    ring.do(Grapple(FOE, SAL))
    ring.end_turn()
    assert ring.refusal(command) == "Not while prone or held"
    begin(ring, blow="blunt", **keys)
    ring.give(SAL, c.PRONE)
    assert ring.refusal(command) == "Not while prone or held"


def test_a_leap_lands_beside_its_target_even_on_a_miss(ring):
    begin(ring, foes=(3 * N,), blow="blunt", leap=True, range=3)
    ring.land(BLOW, attack=FAIL)
    assert ring[SAL].at == 2 * N


@pytest.mark.parametrize(("ground", "hexes"), [("fire", 6), ("smoke", 7)])
def test_a_burst_fills_its_ground_but_lights_no_fire_under_its_maker(ring, ground, hexes):
    begin(ring, ground=ground, shape=Shape.BURST, range=0)
    ring.do(BLOW)
    assert [cloud.kind for cloud in ring.fight.clouds.values()] == [ground] * hexes


@pytest.mark.parametrize(
    ("keys", "command", "helped"),
    [
        ({"recovers": 2}, FEAT, [SAL]),
        ({"heal": 2, "affects": Affects.ALLIES}, AID, [PAL]),
        ({"heal": 2, "shape": Shape.BURST, "range": 0}, FEAT, [SAL, PAL]),
    ],
)
def test_healing_mends_one_wound_and_two_guard_a_point_for_its_own_side(
    ring, keys, command, helped
):
    begin(ring, **keys)
    for id in (SAL, PAL, FOE):
        ring[id].guard = 5
        ring.give(id, c.WOUNDS, 3)
    ring.do(command)
    for id in (SAL, PAL, FOE):
        assert (ring[id].guard, ring[id][c.WOUNDS]) == ((9, 2) if id in helped else (5, 3))


def test_a_cure_takes_every_stack_and_heals_nothing_else(ring):
    begin(ring, cures=(Status.BLEEDING,), affects=Affects.ALLIES)
    ring.give(PAL, c.BLEED, 3)
    ring.give(PAL, c.WOUNDS)
    ring.do(AID)
    assert ring[PAL].conditions == {"wounds": 1}


def test_the_summoned_stand_beside_their_caller_and_act_from_the_next_turn(ring):
    begin(ring, summon=("rat", "rat"), numbers={"minions": {"rat": sheet(name="Rat", guard=6)}})
    ring.do(FEAT)
    rats = ring.fight.fighters[4:]
    assert [(one.name, one.side, one.guard, one.ap) for one in rats] == [
        ("Rat", 0, 6, 0),
        ("Rat 2", 0, 6, 0),
    ]
    assert [(distance(0, one.at), ring.fight.standing[one.at]) for one in rats] == [(1, 4), (1, 5)]
    ring.end_turn(2)
    assert rats[0].ap == 6


@pytest.mark.parametrize(("bonus", "damage"), [(2, 3 + 2 + 1), (-5, 1)])
def test_a_wound_up_blow_ends_the_turn_and_then_falls_as_a_weapon_with_no_roll(ring, bonus, damage):
    keys = {"blow": "blunt", "damage": bonus, "pierce": 1, "wind_up": True}
    begin(ring, foes=(SE,), foe=sheet(armor=1), numbers={"damage": 1}, **keys)
    ring[SAL].facing = 6
    ring.do(WIND_UP)
    assert (ring[SAL].facing, ring.refusal(Walk(SAL, N))) == (3, "Their turn is over")
    ring.end_turn()
    ring.load_dice(guard=FAIL, consequence=PASS)
    ring.end_turn()
    assert (ring.blow()[0], ring[FOE].guard, ring.rolls()[0].name) == (damage, 12 - damage, "Guard")
    assert (announced(ring), ring.told("strikes-empty-ground")) == ([SAL], [])
    assert (ring[SAL].wound_up, ring[SAL].conditions, ring[SAL].ap) == (None, {}, 6)


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (Walk(FOE, 2 * N), "strikes-empty-ground"),
        (Grapple(FOE, SAL), "loses-the-wind-up"),
        (Punch(FOE, SAL).choose("upset", 2), "loses-the-wind-up"),
        (Shove(FOE, SAL), "loses-the-wind-up"),
    ],
)
def test_a_wound_up_blow_is_stepped_out_of_or_spoiled(ring, answer, said):
    begin(ring, pal=SE, blow="blunt", wind_up=True)
    ring.do(WIND_UP)
    ring.end_turn()
    ring.land(answer, 2, feat=PASS)
    told = ring.told(said)
    ring.end_turn()
    assert (len(told + ring.told(said)), ring[FOE].guard, ring[SAL].wound_up) == (1, 12, None)


@pytest.mark.parametrize(
    ("trigger", "times"),
    [(When.FIGHT_START, [1, 0, 0]), (When.TURN_START, [1, 0, 1]), (When.TURN_END, [0, 1, 0])],
)
def test_a_trait_acts_at_its_own_time(ring, trigger, times):
    begin(ring, gains=(Status.EMPOWERED,), trigger=trigger)
    for count in times:
        assert len(announced(ring)) == count
        ring.end_turn()


@pytest.mark.parametrize(
    ("foes", "keys", "struck"),
    [
        ((3 * N, 2 * SE), {}, [OTHER]),
        ((3 * N, SE), {"min_range": 2}, [FOE]),
        ((2 * N, SE), {"min_range": 2}, [FOE]),
        ((4 * N, 2 * NW), {}, []),
        ((N, 2 * SE), {"shape": Shape.BURST, "range": 0}, [FOE]),
        ((2 * N, 2 * SE), {"shape": Shape.BURST, "range": 0}, []),
    ],
)
def test_a_trait_takes_the_nearest_enemy_in_range_and_sight_without_its_owners_strength(
    ring, foes, keys, struck
):
    ring.terrain = {NW: Terrain(wall=True)}
    keys = {"blow": "blunt", "damage": 1, "range": 3, "trigger": When.TURN_END} | keys
    begin(ring, foes=foes, numbers={"damage": 2}, **keys)
    ring.end_turn()
    assert [(one.who, one.amount) for one in ring.told()] == [(id, 3 + 1) for id in struck]
    assert len(announced(ring)) == len(struck)


def test_a_helpful_trait_takes_the_nearest_friend_and_keeps_to_its_uses(ring):
    begin(ring, pal=2 * S, heal=1, affects=Affects.ALLIES, range=2, uses=1, trigger=When.TURN_END)
    ring[PAL].guard = ring[FOE].guard = 5
    ring.end_turn(3)
    assert (ring[PAL].guard, ring[FOE].guard) == (7, 5)


@pytest.mark.parametrize(
    ("trigger", "dice", "acts"),
    [
        (When.HITS, {}, True),
        (When.HITS, {"guard": PASS}, False),
        (When.IS_HIT, {"guard": PASS}, True),
        (When.IS_HIT, {"attack": FAIL}, False),
    ],
)
def test_a_trait_answers_whoever_was_hit_or_did_the_hitting(ring, trigger, dice, acts):
    ours = trigger is When.HITS
    begin(ring, foes=(N, NE), inflicts=(Status.DEAFENED,), trigger=trigger, opener=int(not ours))
    ring.land(Punch(SAL, OTHER) if ours else Punch(OTHER, SAL), 2, **dice)
    assert (ring[FOE][c.DEAFENED], ring[OTHER][c.DEAFENED]) == (0, acts)


@pytest.mark.parametrize(
    ("trigger", "fallen", "acts"),
    [
        (When.FALLS, SAL, True),
        (When.IS_HIT, SAL, False),
        (When.FALLS, PAL, False),
        (When.ALLY_FALLS, PAL, True),
        (When.ALLY_FALLS, FOE, False),
    ],
)
def test_a_trait_answers_its_own_fall_or_a_friends(ring, trigger, fallen, acts):
    keys = {"ground": "fire", "shape": Shape.BURST, "range": 0, "gains": (Status.EMPOWERED,)}
    begin(ring, pal=NE, trigger=trigger, opener=int(fallen != FOE), **keys)
    ring[fallen].guard = 0
    ring.land(Punch(SAL if fallen == FOE else FOE, fallen), 6, consequence=FAIL)
    assert announced(ring) == [SAL] * acts
    assert (0 in ring.fight.clouds) == (acts and fallen == SAL)
    assert ring[SAL][c.AGGRESSION] == (acts and fallen == PAL)


def carrying(ring, **keys):
    flask = Carried(Item("flask", "Flask", ability=move(ap=2, **keys)), Slot.POCKET)
    return ring.face_off(structs.replace(sheet(damage=2), items=(flask,)), at=3 * N)


def test_an_item_with_an_ability_is_fetched_and_used_up(ring):
    sal, _ = carrying(ring, recovers=1)
    ring[sal].guard = 5
    assert ring.menu(sal) & {Consume, ConsumeAt} == {Consume}
    ring.do(Consume(sal, item="flask"))
    assert (ring[sal].guard, ring[sal].ap, ring[sal].items) == (7, 3, ())


def test_an_item_that_is_aimed_keeps_to_its_range_and_has_only_its_own_strength(ring):
    sal, _ = carrying(ring, blow="sharp", damage=1, min_range=2, range=3)
    throw = ConsumeAt(sal, item="flask")
    assert ring.menu(sal) & {Consume, ConsumeAt} == {ConsumeAt}
    assert {distance(0, at) for at in ring.targets(throw)} == {2, 3}
    ring.do(throw.at(3 * N))
    assert (ring.blow(), ring[sal].items) == ((4, "Sharp"), ())
