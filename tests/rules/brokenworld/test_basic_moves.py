"""The moves that every hero has, to the edges that the reference gives them."""

import pytest

from rules.board.hexes import distance, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.aid import AIDING, Aid, Encourage
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.handling import (
    BreakFree,
    BreakObject,
    GiveOrder,
    PickUp,
    SeizePower,
    ThrowGas,
)
from rules.brokenworld.basic.insight import DEFIANT, STUDIED, BendWill, PrySecrets, QueryTheCosmos
from rules.brokenworld.basic.walking import Face, Walk
from rules.brokenworld.gm.moves import TEMPTED
from rules.brokenworld.state import Out, Tracker
from rules.brokenworld.trackers import GAVE_GROUND
from rules.engine.goals import NOBODY, Goal, GoalKind
from tests.support.drills import menace
from tests.support.sheets import ahead, bonuses, forward, instruct, lost, struck, use
from tests.support.yard import EAST, MISS, PARTIAL, RULES, SUCCESS, WEST, Yard

BOW = ["bow", "arrows"]


def offered(yard, who, kind):
    return [one.command for one in RULES.offers(yard.fight, who.id) if type(one.command) is kind]


@pytest.mark.parametrize(("roll", "hold"), [(SUCCESS, 3), (PARTIAL, 1), (MISS, 3)])
def test_aid_replaces_the_hold_that_was_left_unless_it_misses(yard, roll, hold):
    me, friend, _ = yard.hero(), yard.hero(x=-1), yard.foe(x=13)
    yard.do(Aid(me.id, friend.id))
    use(yard, Aid(me.id, friend.id), aid=roll)
    assert me[AIDING] == hold


def test_aid_for_one_who_is_no_hero_rolls_endurance_and_cannot_encourage(yard):
    me, guard, _ = yard.hero(stats={"endurance": 2}), yard.foe(x=-1, side=0), yard.foe(x=13)
    yard.do(Aid(me.id, guard.id))
    assert bonuses(yard) == {"aid": 2} and not offered(yard, me, Encourage)


@pytest.mark.parametrize(
    ("answer", "x", "conditions", "harm", "hold"),
    [
        ("soften-blows", -2, {}, [0, 1], 2),
        ("soften-blows", -3, {}, [0, 2], 3),
        ("soften-blows", -2, {"stunned": 3}, [0, 2], 3),
        ("take-blows", -2, {}, [2, 0], 2),
        ("take-blows", -3, {}, [0, 2], 3),
        ("wait", -2, {}, [0, 2], 3),
    ],
)
def test_a_hold_is_spent_as_ordered_by_one_who_is_near_and_able(
    yard, answer, x, conditions, harm, hold
):
    me, friend, foe = yard.hero(x=-1), yard.hero(), yard.foe()
    yard.do(Aid(me.id, friend.id))
    instruct(yard, me, AIDING, answer)
    me.at, me.conditions = hex_at(x, 0), me.conditions | conditions
    struck(yard, foe, friend)
    assert (lost(me, friend), me[AIDING]) == (harm, hold)


@pytest.mark.parametrize("answer", ["soften-blows", "take-blows"])
def test_a_hold_is_no_use_against_poison_or_a_blow_to_someone_else(yard, answer):
    me, friend, other, foe = yard.hero(x=-1), yard.hero(), yard.hero(y=1), yard.foe()
    yard.do(Aid(me.id, friend.id))
    instruct(yard, me, AIDING, answer)
    friend.conditions["poisoned"] = 1
    struck(yard, foe, other)
    assert (lost(me, friend, other), me[AIDING]) == ([0, 1, 2], 3)


def test_every_hold_can_encourage_in_one_turn_from_within_two_hexes(yard):
    me, friend, _ = yard.hero(), yard.hero(x=-2), yard.foe(x=13)
    yard.do(Aid(me.id, friend.id))
    friend.at = hex_at(-3, 0)
    assert yard.why_not(Encourage(me.id)) == "Too far from the one you aid"
    friend.at, me.conditions[AIDING.id] = hex_at(-2, 0), 4
    for _ in range(3):
        yard.do(*offered(yard, me, Encourage))
    assert (forward(friend), yard.why_not(Encourage(me.id))) == (3, "Not again this turn")


def test_after_a_move_only_the_threatened_can_be_aided(yard):
    me, safe, hunted = yard.hero(), yard.hero(x=-1), yard.hero(x=2)
    menace(yard.foe(x=3), hunted)
    yard.do(PrySecrets(me.id))
    assert yard.why_not(Aid(me.id, safe.id)) == "They are under no threat"
    assert not yard.why_not(Aid(me.id, hunted.id))


@pytest.mark.parametrize(
    ("manner", "roll", "dealt", "held", "answered"),
    [
        ("", SUCCESS, 3, False, False),
        ("smash", SUCCESS, 4, False, True),
        ("smash", PARTIAL, 3, False, True),
        ("grapple", SUCCESS, 3, True, True),
        ("grapple", PARTIAL, 3, False, True),
    ],
)
def test_only_a_ten_smashes_or_grapples(yard, manner, roll, dealt, held, answered):
    me, foe = yard.hero(), yard.foe()
    assert yard.attack(me, foe, roll=roll, manner=manner) == dealt
    assert (me.holding == foe.id, bool(yard.fight.made)) == (held, answered)


@pytest.mark.parametrize(
    ("weapon", "x", "size", "allowed"),
    [
        ("spear", 1, (), True),
        ("spear", 2, (), False),
        ("chain", 4, (), True),
        ("chain", 1, [s.GROUP], False),
    ],
)
def test_a_grapple_needs_the_next_hex_or_a_weapon_that_entangles(yard, weapon, x, size, allowed):
    me, foe = yard.hero(gear=[weapon]), yard.foe(x=x, rules=size)
    assert (not yard.why_not(SplitEarth(me.id, foe.id, weapon=weapon, manner="grapple"))) == allowed


def test_one_who_is_held_strikes_only_the_holder_and_with_nothing_large(yard):
    me, holder, other = yard.hero(gear=["spear", "needle"]), yard.foe(), yard.foe(x=-1)
    holder.holding = me.id
    tries = [(holder, "empty-hand"), (holder, "needle"), (other, "empty-hand"), (holder, "spear")]
    assert [yard.why_not(SplitEarth(me.id, who.id, weapon=id)) for who, id in tries] == [
        None,
        None,
        "Held by Dummy",
        "Too large to use in a grapple",
    ]


@pytest.mark.parametrize("plight", ["held", "holding", "wading", ""])
def test_only_light_natural_and_entangling_weapons_are_never_hampered(yard, plight):
    me, foe, added = yard.hero(gear=["blade", "claw", "chain"]), yard.foe(wounds=30), []
    me.holding = foe.id if plight == "holding" else NOBODY
    foe.holding = me.id if plight == "held" else NOBODY
    yard.fight.board = Board(yard.fight.board.cells | {me.at: Terrain(water=plight == "wading")})
    for weapon in ("blade", "claw", "chain", "empty-hand"):
        yard.attack(me, foe, weapon)
        added.append(bonuses(yard)["split-earth"])
    assert added == [-1 if plight else 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("weapon", "shoot", "stat", "bonus"),
    [
        ("blade", False, "skill", 0),
        ("knife", False, "skill", 2),
        ("knife", True, "strength", 2),
        ("bow", True, "strength", 0),
        ("bow", True, "mind", 0),
    ],
)
def test_finesse_lends_skill_and_throwing_lends_strength(yard, weapon, shoot, stat, bonus):
    me, foe = yard.hero(gear=[weapon, "arrows"], stats={stat: 2}), yard.foe()
    yard.attack(me, foe, weapon, shoot=shoot)
    assert [*bonuses(yard).values()] == [bonus]


def test_each_weapon_is_offered_only_for_the_attacks_that_it_can_make(yard):
    me, foe = yard.hero(gear=["blade", "knife", *BOW]), yard.foe()
    melee, ranged = (
        {one.weapon for one in offered(yard, me, kind)} for kind in (SplitEarth, ShakeHeaven)
    )
    assert (melee, ranged) == ({"blade", "knife", "empty-hand", "pankration"}, {"knife", "bow"})
    assert yard.why_not(SplitEarth(me.id, foe.id, weapon="bow")) == "No such weapon is to hand"


@pytest.mark.parametrize(
    ("maim", "left"), [("blind", "blinded"), ("cripple", "crippled"), ("silence", "silenced")]
)
def test_a_knife_maims_as_chosen_but_not_in_clumsy_hands(yard, maim, left):
    me, foe = yard.hero(gear=["knife", "blade"]), yard.foe()
    yard.attack(me, foe, "knife", damage=(4, 2), maim=maim)
    assert foe.conditions == {left: 1}
    me.styles, foe.conditions = ("blade",), {}
    yard.attack(me, foe, "knife", damage=(4, 2))
    assert not foe.conditions
    for weapon in me.gear:
        options = RULES.options(yard.fight, SplitEarth(me.id, foe.id, weapon=weapon))
        assert [one.key for one in options] == ["manner"]


@pytest.mark.parametrize(
    ("aim", "left"), [("hand", "disarmed"), ("leg", "crippled"), ("eyes", "blinded")]
)
@pytest.mark.parametrize("roll", [SUCCESS, PARTIAL])
def test_a_focus_shot_finds_its_spot_only_on_a_ten(yard, aim, left, roll):
    me, foe = yard.hero(gear=BOW), yard.foe(x=12)
    yard.attack(me, foe, "bow", roll, shoot=True, manner=aim)
    assert me[s.FOCUSED] and foe.conditions == ({left: 1} if roll == SUCCESS else {})


@pytest.mark.parametrize(
    ("x", "walks", "allowed"), [(2, False, True), (1, False, False), (5, True, False)]
)
def test_a_focus_shot_needs_stillness_and_room(yard, x, walks, allowed):
    me, foe = yard.hero(gear=BOW), yard.foe(x=x)
    if walks:
        yard.do(Walk(me.id, hex_at(-1, 0)))
    shot = ShakeHeaven(me.id, foe.id, weapon="bow")
    assert not yard.why_not(shot)
    assert any(one.key == "manner" for one in RULES.options(yard.fight, shot)) == allowed
    assert (not yard.why_not(shot.choose("manner", "leg"))) == allowed


@pytest.mark.parametrize(
    ("gear", "roll", "conditions", "restocked"),
    [
        (BOW, PARTIAL, [], False),
        (["gun", "shot"], SUCCESS, [], True),
        (["gun", "shot"], PARTIAL, ["unloaded"], True),
        (["implement", "reagents"], SUCCESS, ["focused"], True),
        (["knife"], SUCCESS, [], False),
    ],
)
def test_what_a_shot_leaves_the_shooter_with(yard, gear, roll, conditions, restocked):
    me, foe = yard.hero(gear=gear), yard.foe(x=4)
    yard.gm_prefers("portend-doom")
    yard.attack(me, foe, gear[0], roll, shoot=True)
    assert ([*me.conditions], bool(me.used), [*me.gear]) == (conditions, restocked, gear)


def test_an_empty_gun_does_not_stop_a_bow(yard):
    me, foe = yard.hero(gear=["gun", "shot", *BOW]), yard.foe(x=4)
    me.conditions["unloaded"] = 1
    assert yard.attack(me, foe, "bow", shoot=True) == 3


@pytest.mark.parametrize(("weapon", "harm"), [("bomb", [3, 3, 0]), ("brick", [0, 0, 0])])
def test_a_bomb_that_misses_goes_off_at_your_feet(yard, weapon, harm):
    me, friend, foe = yard.hero(gear=[weapon]), yard.hero(x=-1), yard.foe(x=4, dice=0)
    yard.gm_prefers("exploit-their-weaknesses")
    yard.attack(me, foe, weapon, MISS, shoot=True)
    assert lost(me, friend, foe) == harm and not me.gear
    assert yard.fight.floor == ({} if weapon == "bomb" else {foe.at: ("brick",)})


@pytest.mark.parametrize(("roll", "winded"), [(SUCCESS, 0), (PARTIAL, -1)])
def test_breaking_free_by_halves_leaves_you_winded(yard, roll, winded):
    me, foe = yard.hero(), yard.foe()
    assert yard.why_not(BreakFree(me.id)) == "Not held" and not offered(yard, me, BreakFree)
    foe.holding = me.id
    yard.do(BreakFree(me.id), avoid_disaster=roll)
    assert (foe.holding, forward(me)) == (NOBODY, winded)


def test_one_thing_a_turn_is_picked_up_from_the_next_hex_for_nothing(yard):
    me, _, near = yard.hero(), yard.foe(x=2), hex_at(1, 0)
    yard.fight.floor = {near: ("blade", "club"), hex_at(-2, 0): ("spear",)}
    assert [one.item for one in offered(yard, me, PickUp)] == ["blade", "club"]
    assert yard.why_not(PickUp(me.id, item="spear")) == "It is not in reach"
    yard.do(PickUp(me.id, item="club"))
    assert (me.gear, me.acted, yard.fight.floor[near]) == (("club",), False, ("blade",))
    assert yard.why_not(PickUp(me.id, item="blade")) == "Not again this turn"
    use(yard, PickUp(me.id, item="blade"))
    assert near not in yard.fight.floor


@pytest.mark.parametrize(
    ("x", "state", "guarded"),
    [(2, (), True), (3, (), False), (2, [s.FLOORED], False), (2, [s.STUNNED], False)],
)
def test_an_enemy_on_its_feet_guards_the_prize_beside_it(x, state, guarded):
    yard = Yard(goal=Goal(GoalKind.FETCH, item="prize"))
    me, _ = yard.hero(), yard.foe(x=x, rules=state)
    yard.fight.floor[hex_at(1, 0)] = ("prize", "blade")
    assert bool(yard.why_not(PickUp(me.id, item="prize"))) == guarded
    assert not yard.why_not(PickUp(me.id, item="blade"))


@pytest.mark.parametrize(("damage", "harm"), [((2,), [2, 1, 0, 0]), ((2, 1), [0, 0, 0, 0])])
def test_only_what_breaks_comes_down_and_it_floors_nobody_huge(yard, damage, harm):
    me, at = yard.hero(), hex_at(1, 0)
    others = [yard.foe(x=2), yard.foe(x=1, y=1, rules=[s.HUGE]), yard.foe(x=3), yard.hero(y=1)]
    yard.fight.props[at] = "crate"
    yard.do(BreakObject(me.id, at), damage=damage)
    assert (lost(*others), [one[s.FLOORED] for one in others]) == (harm, [any(harm), 0, 0, 0])


@pytest.mark.parametrize(
    ("gear", "cracks", "left"),
    [
        ([], 0, []),
        (["claw"], 1, ["claw"]),
        (["implement"], 1, ["implement"]),
        (["bomb"], 0, ["bomb"]),
        (["bow", "anti-material-round"], 1, ["bow"]),
        (["blade", "anti-material-round"], 0, ["blade", "anti-material-round"]),
    ],
)
def test_the_best_tool_is_used_on_an_object(yard, gear, cracks, left):
    me, _, at = yard.hero(sheet="law", gear=gear), yard.foe(x=9), hex_at(1, 0)
    yard.fight.props[at] = "statue"
    yard.do(BreakObject(me.id, at))
    assert (yard.fight.cracks[at], [*me.gear]) == (cracks, left)


def test_rubble_and_bare_ground_cannot_be_broken(yard):
    me, _ = yard.hero(), yard.foe(x=9)
    yard.fight.props[hex_at(1, 0)] = "rubble"
    assert {yard.why_not(BreakObject(me.id, hex_at(x, 0))) for x in (1, -1)} == {
        "Nothing there can be broken"
    }


@pytest.mark.parametrize(
    ("gas", "roll", "centre", "shaken"),
    [("gas", SUCCESS, 4, [0, 2, 0]), ("gas", MISS, 0, [2, 0, 0]), ("smoke", SUCCESS, 4, [0, 0, 0])],
)
def test_a_gas_bomb_fills_seven_hexes_where_it_falls(yard, gas, roll, centre, shaken):
    all_three = yard.hero(gear=["gas-bomb"]), yard.foe(x=5), yard.foe(x=6)
    yard.do(ThrowGas(0, hex_at(4, 0), gas=gas), gas_bomb=roll)
    assert [one[s.SHAKEN] for one in all_three] == shaken
    assert sorted(distance(at, hex_at(centre, 0)) for at in yard.fight.clouds) == [0, *[1] * 6]
    yard.refresh(all_three[0])
    assert yard.why_not(ThrowGas(0, hex_at(4, 0))) == "Needs a gas bomb"


@pytest.mark.parametrize(("styles", "bonus"), [(("great-gun",), 2), (("gun",), 0)])
def test_a_gas_bomb_is_clumsy_without_great_guns(yard, styles, bonus):
    me, foe = yard.hero(gear=["gas-bomb"], stats={"skill": 2}), yard.foe(x=4)
    me.styles = styles
    yard.do(ThrowGas(me.id, foe.at))
    assert bonuses(yard) == {"gas-bomb": bonus}


def test_a_full_hand_of_power_costs_a_wound_but_never_the_last(yard):
    me, _ = yard.hero(), yard.foe()
    me.conditions, me.power = {TEMPTED.id: 1}, 3
    assert yard.why_not(SeizePower(me.id)) == "No room for more power"
    me.power, me.wounds = 0, 1
    assert yard.why_not(SeizePower(me.id)) == "It would be your last wound"
    me.wounds = 2
    yard.do(SeizePower(me.id))
    assert (me.power, me.stamina, me.wounds, me.conditions) == (3, 1, 1, {})


def test_standing_orders_can_be_changed_at_will_but_only_to_ones_that_are_held(yard):
    me, _ = yard.hero(), yard.foe()
    yard.do(PrySecrets(me.id))
    for answer in ("always", "never", "always"):
        yard.do(GiveOrder(me.id, order="avoid-disaster", answer=answer))
    assert me.orders == {"avoid-disaster": "always"}
    for order, answer in (("aiding", "wait"), ("avoid-disaster", "fight-on")):
        assert (
            yard.why_not(GiveOrder(me.id, order=order, answer=answer)) == "There is no such order"
        )


@pytest.mark.parametrize(
    ("roll", "friends", "given"),
    [(SUCCESS, (1, 2, 3), [1, 1, 1, 0]), (SUCCESS, (7, 8), [1, 1, 0]), (PARTIAL, (1,), [1, 0])],
)
def test_pry_secrets_helps_the_two_nearest_heroes_within_seven(yard, roll, friends, given):
    party = [yard.hero(x=-x) for x in (0, *friends)]
    yard.foe(x=9), yard.foe(x=1, side=0)
    yard.do(PrySecrets(0), pry_secrets=roll)
    assert [forward(one) for one in party] == given


@pytest.mark.parametrize(("roll", "first"), [(SUCCESS, "trap-found"), (PARTIAL, "trap")])
def test_a_ten_finds_the_traps_within_twelve_that_nobody_stands_on(yard, roll, first):
    me, foe = yard.hero(), yard.foe(x=3)
    yard.fight.props = {
        hex_at(12, 0): "trap",
        hex_at(13, 0): "trap",
        foe.at: "trap",
        hex_at(5, 0): "hay",
    }
    yard.do(PrySecrets(me.id), pry_secrets=roll)
    assert [*yard.fight.props.values()] == [first, "trap", "trap", "hay"]


@pytest.mark.parametrize(
    ("roll", "armor", "dealt"), [(SUCCESS, 0, 4), (SUCCESS, 1, 3), (PARTIAL, 1, 2)]
)
def test_a_query_forewarns_and_on_a_ten_finds_a_weak_point(yard, roll, armor, dealt):
    me, foe = yard.hero(), yard.foe(armor=armor)
    yard.do(QueryTheCosmos(me.id, foe.id), query_the_cosmos=roll)
    yard.refresh(me)
    assert bool(yard.why_not(QueryTheCosmos(me.id, foe.id))) == (roll == SUCCESS)
    assert yard.attack(me, foe) == dealt and ahead(me) == [(1, "avoid-disaster")]


def test_a_weak_point_adds_nothing_to_poison(yard):
    _, foe = yard.hero(), yard.foe(x=9, rules=[STUDIED, s.POISONED])
    yard.end_round()
    assert lost(foe) == [1]


@pytest.mark.parametrize(
    ("threat", "roll", "out", "threatens", "left"),
    [
        (1, SUCCESS, Out.FLED, False, {}),
        (2, SUCCESS, None, False, {"shaken": 1}),
        (1, PARTIAL, None, True, {"shaken": 1}),
        (1, MISS, None, True, {DEFIANT.id: 1}),
    ],
)
def test_bend_will(yard, threat, roll, out, threatens, left):
    me = yard.hero()
    foe = menace(yard.foe(x=4, threat=threat), me, reach=4)
    foe.wounds -= 1
    yard.gm_prefers("turn-their-move-back")
    yard.do(BendWill(me.id, foe.id), bend_will=roll)
    assert (foe.out, bool(foe.threat), foe.conditions) == (out, threatens, left)


@pytest.mark.parametrize("state", [DEFIANT, s.DEAFENED])
def test_the_defiant_and_the_deaf_will_not_listen(yard, state):
    me, foe = yard.hero(), yard.foe(rules=[state])
    foe.wounds -= 1
    assert yard.why_not(BendWill(me.id, foe.id)) == "It will not listen"


@pytest.mark.parametrize(
    ("gear", "stops", "runs", "furthest"),
    [
        ([], (4,), False, 8),
        ([], (5,), True, 8),
        ([], (2, 3, 4), False, 8),
        ([], (3, 5), True, 8),
        (["heavy-armor"], (3,), False, 3),
    ],
)
def test_four_steps_are_free_and_eight_are_a_run_however_they_are_split(
    yard, gear, stops, runs, furthest
):
    me, _ = yard.hero(gear=gear), yard.foe(x=-13)
    for x in stops:
        assert not yard.why_not(Walk(me.id, hex_at(furthest, 0)))
        assert yard.why_not(Walk(me.id, hex_at(furthest + 1, 0))) == "Cannot get there"
        yard.do(Walk(me.id, hex_at(x, 0)))
    assert (me.acted, me.steps) == (runs, stops[-1])
    assert bool(RULES.routes(yard.fight, me.id)) == (not runs and not gear)


@pytest.mark.parametrize(
    ("reach", "x", "breaks_away"), [(2, -1, False), (2, -2, True), (3, -3, False)]
)
def test_only_leaving_a_close_threat_is_breaking_away(yard, reach, x, breaks_away):
    me = yard.hero()
    menace(yard.foe(), me, reach=reach)
    yard.do(Walk(me.id, hex_at(x, 0)))
    assert me.acted == breaks_away


def test_walking_lets_go_and_turns_you_and_turning_is_free(yard):
    me, foe = yard.hero(), yard.foe()
    me.holding = foe.id
    yard.do(Walk(me.id, hex_at(-1, 0)))
    assert (me.holding, me.facing) == (NOBODY, WEST)
    yard.do(PrySecrets(me.id))
    for facing in (1, EAST):
        assert yard.do(Face(me.id, facing)) and me.facing == facing
    assert not yard.do(Face(me.id, EAST))


@pytest.mark.parametrize(("roll", "harm"), [(SUCCESS, 0), (PARTIAL, 1), (MISS, 2)])
@pytest.mark.parametrize("armor", ["light-armor", "medium-armor"])
def test_a_trap_stops_the_walk_and_pierces_one_armour(yard, roll, harm, armor):
    me, _, at = yard.hero(gear=[armor]), yard.foe(x=-9), hex_at(2, 0)
    yard.fight.props[at] = "trap"
    yard.do(Walk(me.id, hex_at(4, 0)), avoid_disaster=roll)
    assert (me.at, yard.fight.props[at]) == (at, "rubble")
    assert lost(me) == [max(0, harm - (armor == "medium-armor"))]


def test_a_trap_under_a_friend_is_not_sprung_in_passing(yard):
    me, friend, _ = yard.hero(), yard.hero(x=1), yard.foe(x=-9)
    yard.fight.props[friend.at] = "trap"
    yard.do(Walk(me.id, hex_at(2, 0)))
    assert (me.at, yard.fight.props[friend.at]) == (hex_at(2, 0), "trap")


@pytest.mark.parametrize(
    ("tracker", "x", "gave"),
    [
        (Tracker.DUEL, -5, 1),
        (Tracker.DUEL, -4, 0),
        (Tracker.DUEL, 5, 0),
        (Tracker.DUEL, 6, 0),
        (Tracker.BATTLE, -5, 0),
    ],
)
def test_only_running_away_from_a_duel_gives_ground(tracker, x, gave):
    yard = Yard(tracker=tracker)
    me, _ = yard.hero(), yard.foe(x=3)
    yard.do(Walk(me.id, hex_at(x, 0)))
    assert me[GAVE_GROUND] == gave
