"""Traits, support moves and gear that are written as data."""

import pytest

from rules.board.hexes import distance, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.abilities.kit import UseGear, UseGearAt
from rules.brokenworld.fighters import ABLE
from rules.brokenworld.hero import KitItem
from rules.engine.abilities import Ability, Affects, Shape, Status, Trigger
from rules.engine.foes import FoeMove
from tests.support.sheets import begin, lost, struck, use
from tests.support.yard import RULES, SUCCESS


def knack(**keys):
    return Ability(name="Knack", id="knack", **keys)


def gifted(yard, *, x=1, rules=(), wounds=9, **keys):
    """An enemy with that one ability."""
    return yard.foe(
        x=x,
        rules=rules,
        wounds=wounds,
        moves=(FoeMove(id="knack", name="Knack", ability=knack(**keys)),),
    )


def carrying(yard, count=1, **keys):
    return yard.hero(ABLE, kit=(KitItem(id="charm", name="Charm", ability=knack(**keys)),) * count)


@pytest.mark.parametrize(
    ("trigger", "when"),
    [
        (Trigger.FIGHT_START, "start"),
        (Trigger.IS_HIT, "hit"),
        (Trigger.HITS, "strikes"),
        (Trigger.ALLY_FALLS, "ally falls"),
        (Trigger.TURN_END, "round ends"),
    ],
)
def test_a_trait_is_set_off_by_its_own_trigger_alone(yard, trigger, when):
    me, foe = yard.hero(), gifted(yard, trigger=trigger, ground="smoke", range=4)
    friend, fired = yard.foe(x=-1, wounds=4), []
    moments = {
        "start": lambda: begin(yard),
        "hit": lambda: yard.attack(me, foe),
        "ally hurt": lambda: yard.attack(me, friend),
        "ally falls": lambda: yard.attack(me, friend),
        "glances": lambda: struck(yard, foe, me, damage=(1,)),
        "strikes": lambda: struck(yard, foe, me),
        "round ends": yard.end_round,
    }
    for name, happen in moments.items():
        happen()
        fired += [name] * bool(yard.fight.clouds)
        yard.fight.clouds.clear()
    assert fired == [when]


@pytest.mark.parametrize(("trigger", "harm"), [(Trigger.FALLS, [0, 1]), (Trigger.IS_HIT, [1, 1])])
def test_only_a_trait_of_falling_outlives_its_owner(yard, trigger, harm):
    me, foe, taken = yard.hero(), gifted(yard, wounds=4, trigger=trigger, blow="blunt"), []
    for _ in range(2):
        yard.attack(me, foe)
        taken += lost(me)
    assert taken == harm


@pytest.mark.parametrize(("x", "harm"), [(1, 0), (2, 1), (3, 1), (4, 0)])
def test_a_trait_has_a_least_and_a_greatest_range(yard, x, harm):
    me, _ = (
        yard.hero(),
        gifted(yard, x=x, trigger=Trigger.FIGHT_START, blow="blunt", range=3, min_range=2),
    )
    begin(yard)
    assert lost(me) == [harm]


def test_a_trait_takes_the_nearest_one_and_is_not_spent_on_nobody(yard):
    near, far = yard.hero(), yard.hero(x=-1)
    gifted(yard, trigger=Trigger.FIGHT_START, blow="blunt", range=4, dice=1)
    idle = gifted(
        yard, x=9, trigger=Trigger.FIGHT_START, blow="blunt", shape=Shape.BURST, range=0, uses=1
    )
    begin(yard)
    assert lost(near, far) == [2, 0] and not idle.this_fight


@pytest.mark.parametrize(("wounds", "harm"), [(7, 0), (6, 1)])
def test_bloodied_is_down_to_half(yard, wounds, harm):
    me, foe = (
        yard.hero(),
        gifted(yard, wounds=wounds, trigger=Trigger.IS_HIT, blow="blunt", bloodied=True),
    )
    yard.attack(me, foe)
    assert lost(me) == [harm]


@pytest.mark.parametrize(
    ("keys", "x", "apart"),
    [({"pull": 4}, 3, 1), ({"pull": 1}, 3, 2), ({"pull": 2}, 1, 1), ({"push": 2}, 3, 5)],
)
def test_a_pull_stops_beside_its_maker(yard, keys, x, apart):
    me, foe = yard.hero(gear=["blade"]), gifted(yard, x=x, range=4, **keys)
    struck(yard, foe, me, move="knack")
    assert (distance(me.at, foe.at), me.conditions, me.gear) == (apart, {}, ("blade",))


@pytest.mark.parametrize(
    ("leap", "state", "apart"), [(True, (), 1), (True, [s.PINNED], 4), (False, (), 4)]
)
def test_a_leap_lands_beside_its_target_unless_its_maker_is_rooted(yard, leap, state, apart):
    me, foe = yard.hero(), gifted(yard, x=4, rules=state, range=4, blow="blunt", leap=leap)
    struck(yard, foe, me, SUCCESS, "knack")
    assert distance(me.at, foe.at) == apart


@pytest.mark.parametrize(("ground", "hexes"), [("fire", 6), ("smoke", 7)])
def test_fire_spares_the_hex_of_its_maker(yard, ground, hexes):
    me, _ = carrying(yard, shape=Shape.BURST, range=0, ground=ground), yard.foe(x=9)
    yard.do(UseGear(me.id, gear="charm"))
    assert len(yard.fight.clouds) == hexes


@pytest.mark.parametrize(("wounds", "after"), [(1, (0, 3)), (3, (1, 4))])
def test_a_salve_heals_wounds_first_and_is_used_up(yard, wounds, after):
    me, _ = carrying(yard, 2, heal=2, cures=(Status.BLEEDING,)), yard.foe(x=9)
    me.stamina, me.wounds, me.conditions = 0, wounds, {"bleeding": 2}
    usable = [
        type(one.command)
        for one in RULES.offers(yard.fight, me.id)
        if isinstance(one.command, UseGear)
    ]
    yard.do(UseGear(me.id, gear="charm"))
    assert ((me.stamina, me.wounds), me.conditions, me.acted, usable) == (
        after,
        {},
        True,
        [UseGear],
    )
    use(yard, UseGear(me.id, gear="charm"))
    yard.refresh(me)
    assert yard.why_not(UseGear(me.id, gear="charm")) == "That is not to hand"


def test_a_thrown_thing_has_its_ranges_and_deals_at_least_one_die(yard):
    me, foe = carrying(yard, blow="fire", dice=-3, range=3, min_range=2), yard.foe(x=2)
    reasons = [yard.why_not(UseGearAt(me.id, hex_at(x, 0), gear="charm")) for x in (1, 3, 4)]
    yard.do(UseGearAt(me.id, foe.at, gear="charm"))
    assert reasons == ["Too near", None, "Out of range"] and lost(foe) == [1]


def test_a_mods_weapon_adds_to_its_make_and_only_the_best_armour_counts(yard):
    kit = (
        KitItem(id="fang", name="Fang", like="claw", dice=2, pierce=1),
        KitItem(id="hide", name="Hide", armor=2),
    )
    me, foe = yard.hero(ABLE, kit=kit, gear=["light-armor"]), yard.foe(armor=3, dice=3, wounds=30)
    assert [yard.attack(me, foe, weapon) for weapon in ("fang", "empty-hand")] == [4, 0]
    assert struck(yard, foe, me) == 1


@pytest.mark.parametrize(
    ("state", "hurt", "healed"), [({}, 3, 2), ({"silenced": 3}, 3, 0), ({}, 0, 0)]
)
def test_a_healer_who_can_speak_helps_whoever_needs_it(yard, state, hurt, healed):
    yard.hero(x=-13)
    healer = gifted(yard, x=12, heal=2, range=12, affects=Affects.ALLIES, uses=1)
    _, patient = yard.foe(x=13), yard.foe(x=14)
    healer.conditions, patient.wounds = state, 9 - hurt
    yard.end_round()
    assert (patient.wounds, healer.this_fight.get("knack", 0)) == (9 - hurt + healed, bool(healed))
