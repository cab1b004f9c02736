"""From damage dice to wounds: what is stopped, who else is caught, and what the log says."""

import pytest

from rules.board.hexes import disc, hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.state import Out, Tracker
from rules.engine.events import Acted, Changed, Covered, Cue, WentOut
from rules.engine.foes import Tag
from tests.support.rounds import afflict, events, rolled, struck, told
from tests.support.yard import PARTIAL, RULES, Yard

GROUP, HUGE = Tag.GROUP, Tag.HUGE
FLOURISH = (4, 2, 2)


@pytest.mark.parametrize(
    ("faces", "total", "critical"),
    [((1, 1, 1), 0, False), ((1, 2, 5), 2, False), ((6, 3, 1), 3, True)],
)
def test_the_damage_roll_is_reported(yard, faces, total, critical):
    me, foe = yard.hero(), yard.foe()
    yard.attack(me, foe, damage=faces)
    (roll,) = rolled(yard, "Damage")
    assert (roll.who, roll.dice, roll.total, roll.critical) == (me.id, faces, total, critical)
    assert (roll.modifiers, roll.success, roll.chance) == ((("Damage", 3),), True, 1)
    changes = [(one.who, one.amount, one.now, one.good) for one in events(yard, Changed)]
    assert changes == [(foe.id, -total, 9 - total, False)] * bool(total)


@pytest.mark.parametrize(
    ("fields", "tracker", "dealt", "sums"),
    [
        ({}, Tracker.NONE, 3, {}),
        ({"armor": 2}, Tracker.NONE, 1, {"Armour": -2}),
        ({"armor": 3}, Tracker.NONE, 0, {"Armour": -3}),
        ({"armor": 5}, Tracker.NONE, 0, {"Armour": -5, "No less than none": 2}),
        ({"tags": (GROUP, HUGE)}, Tracker.NONE, 1, {"Group": -1, "Huge": -1}),
        ({}, Tracker.DUEL, 1, {"Limit on one blow": -2}),
        ({"armor": 3}, Tracker.DUEL, 0, {"Armour": -3}),
    ],
)
def test_the_log_shows_the_sum_behind_the_damage(fields, tracker, dealt, sums):
    yard = Yard(tracker=tracker)
    me, foe = yard.hero(), yard.foe(**fields)
    assert yard.attack(me, foe) == dealt
    (line,) = told(yard, "takes-damage" if dealt else "takes-no-damage")
    assert (line.who, line.other, line.amount) == (foe.id, me.id, dealt)
    assert (line.cue, dict(line.modifiers)) == (Cue.HIT if dealt else Cue.BLOCK, {"Dice": 3} | sums)


@pytest.mark.parametrize(
    ("weapon", "armor", "dents", "dealt"),
    [
        ("knife", 0, 0, 3),
        ("knife", 1, 0, 3),
        ("knife", 2, 0, 2),
        ("blade", 2, 1, 2),
        ("blade", 1, 2, 3),
    ],
)
def test_pierce_and_dents_take_armour_down_to_none(yard, weapon, armor, dents, dealt):
    me, foe = yard.hero(gear=[weapon]), yard.foe(armor=armor)
    afflict(foe, *[s.DENTED] * bool(dents), stacks=dents)
    assert yard.attack(me, foe, weapon) == dealt


def test_only_the_best_armour_counts(yard):
    me, _ = yard.hero(gear=["light-armor", "medium-armor"]), yard.foe(dice=4)
    assert struck(yard, me) == 2


@pytest.mark.parametrize(("armor", "taken"), [("light-armor", 3), ("fine-light-armor", 1)])
def test_fine_armour_turns_a_two_but_not_a_three(yard, armor, taken):
    me, _ = yard.hero(gear=[armor]), yard.foe(dice=4)
    assert struck(yard, me, damage=(2, 2, 3, 3)) == taken


@pytest.mark.parametrize(
    ("mine", "theirs", "dealt"),
    [((), s.GROUP, 2), ((s.GROUP,), s.GROUP, 3), ((s.HUGE,), s.HUGE, 3), ((s.HUGE,), s.GROUP, 3)],
)
def test_size_counts_only_against_those_who_lack_it(yard, mine, theirs, dealt):
    me, foe = afflict(yard.hero(), *mine), afflict(yard.foe(), theirs)
    assert yard.attack(me, foe) == dealt


@pytest.mark.parametrize(
    ("tags", "taken"), [((), 2), ((GROUP,), 3), ((HUGE,), 3), ((GROUP, HUGE), 4)]
)
def test_each_size_adds_a_die_to_an_enemys_blow(yard, tags, taken):
    me, _ = yard.hero(), yard.foe(tags=tags)
    assert struck(yard, me) == taken


@pytest.mark.parametrize(
    ("threat", "wounds", "breaks_at"), [(0, 9, 2), (1, 9, 3), (2, 9, 4), (3, 9, 4), (3, 2, 2)]
)
def test_a_group_scatters_by_its_threat(yard, threat, wounds, breaks_at):
    me, mob = yard.hero(), yard.foe(tags=(GROUP,), threat=threat, wounds=wounds)
    for _ in range(breaks_at):
        assert not mob.out
        yard.attack(me, mob, damage=(2, 2, 1))
    assert (mob.out, mob.gone) == (Out.BROKEN, True)


@pytest.mark.parametrize(
    ("faces", "stamina", "wounds", "out"),
    [((2, 1, 1), 1, 2, None), ((2, 2, 2), 0, 1, None), ((6, 6, 6), 0, 0, Out.BEATEN)],
)
def test_an_enemy_loses_stamina_and_then_wounds(yard, faces, stamina, wounds, out):
    me, foe = yard.hero(), yard.foe(stamina=2, wounds=2)
    yard.attack(me, foe, damage=faces)
    assert (foe.stamina, foe.wounds, foe.out, foe.gone) == (stamina, wounds, out, False)


@pytest.mark.parametrize(("tag", "dealt"), [(GROUP, 3), (HUGE, 2)])
def test_an_area_ignores_a_groups_size_only(yard, tag, dealt):
    me, foe = yard.hero(flourishes=("empty-hand-area",)), yard.foe(tags=(tag,))
    assert yard.attack(me, foe, damage=FLOURISH) == dealt


def test_a_melee_area_is_around_the_attacker_and_spares_allies(yard):
    me, foe = yard.hero(flourishes=("empty-hand-area",)), yard.foe()
    behind, armoured, beyond = yard.foe(x=-1), yard.foe(x=0, y=-1, armor=2), yard.foe(x=2)
    friend = yard.hero(x=0, y=1)
    yard.attack(me, foe, damage=FLOURISH)
    assert [one.health for one in (foe, behind, armoured, beyond, me, friend)] == [6, 6, 8, 9, 5, 5]
    assert [set(one.hexes) for one in events(yard, Covered)] == [set(disc(1))]
    assert len(rolled(yard, "Damage")) == 1


def test_a_bomb_reaches_one_hex_around_its_target_and_wrecks_what_is_there(yard):
    me, foe, far = yard.hero(gear=["bomb"]), yard.foe(x=3), yard.foe(x=3, y=2)
    near = yard.foe(x=3, y=-1)
    yard.fight.props = {hex_at(3, 1): "crate", hex_at(2, 1): "statue", hex_at(3, 3): "crate"}
    forecast = RULES.forecast(yard.fight, ShakeHeaven(me.id, foe.id, weapon="bomb"))
    assert set(forecast.area) == {foe.at + step for step in disc(1)}
    yard.attack(me, foe, "bomb", shoot=True)
    assert [one.health for one in (foe, near, far, me)] == [6, 6, 9, 5]
    assert list(yard.fight.props.values()) == ["rubble", "statue", "crate"]
    assert yard.fight.cracks == {hex_at(2, 1): 1}


@pytest.mark.parametrize(("x", "splashed"), [(2, 1), (3, 0)])
def test_a_messy_blow_deals_one_die_to_one_enemy_beside_its_target(yard, x, splashed):
    me, foe = yard.hero(gear=["blade"], flourishes=("blade-messy",)), yard.foe()
    others = yard.foe(x=x), yard.foe(x=x, y=-1)
    assert yard.attack(me, foe, "blade", damage=[FLOURISH, (2,)]) == 3
    assert [9 - one.health for one in others] == [splashed, 0]


def test_a_messy_blow_passes_over_those_whom_its_area_has_caught(yard):
    me, foe = yard.hero(gear=["great-weapon"]), yard.foe(x=2)
    inside, outside = yard.foe(x=2, y=-1), yard.foe(x=3)
    yard.attack(me, foe, "great-weapon", damage=[FLOURISH, (2,)])
    assert [9 - one.health for one in (foe, inside, outside)] == [3, 3, 1]


def test_one_who_is_felled_in_a_trade_is_seen_to_strike_before_it_falls(yard):
    me, foe, _ = yard.hero(), yard.foe(wounds=1), yard.foe(x=12)
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    its = [type(one) for one in events(yard, Acted | WentOut) if one.who == foe.id]
    assert (its, me.health) == ([Acted, WentOut], 3)


def test_an_attacks_forecast_has_its_odds_its_dice_and_what_stops_them(yard):
    me, foe = yard.hero(gear=["club"], stats={"strength": 1}), yard.foe(armor=3)
    yard.gm_prefers("trade-damage")
    forecast = RULES.forecast(yard.fight, SplitEarth(me.id, foe.id, weapon="club"))
    assert [one.chance * 36 for one in forecast.chances] == pytest.approx([10, 16, 10])
    assert (forecast.summary, forecast.cost) == ("A hit: 0-2 Health, forceful, pierce 2", "Action")
    assert [one.total for one in forecast.tallies] == [1, 3, 1]
    assert [one.chance * 36 for one in forecast.replies] == pytest.approx([16, 10])


def test_the_forecast_of_a_kill_is_the_chance_to_hit_and_to_deal_enough(yard):
    me, foe = yard.hero(), yard.foe(wounds=6, dice=0)
    purpose = RULES.forecast(yard.fight, SplitEarth(me.id, foe.id, weapon="empty-hand")).outcomes
    harm = next(one for one in purpose if (one.who, one.what) == (foe.id, "wounds"))
    assert harm.chance == pytest.approx(21 / 36 * 215 / 216)
    foe.wounds = 1
    forecast = RULES.forecast(yard.fight, SplitEarth(me.id, foe.id, weapon="empty-hand"))
    assert (forecast.purpose.what, forecast.purpose.chance) == ("out", pytest.approx(harm.chance))
