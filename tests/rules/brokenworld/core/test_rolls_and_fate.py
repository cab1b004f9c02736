"""The 2d6 roll, what it reports, and the three rolls that come to a hero unasked."""

import pytest
from msgspec import structs

from rules.brokenworld import conditions as s
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.handling import GiveOrder
from rules.brokenworld.basic.insight import PrySecrets, QueryTheCosmos
from rules.brokenworld.creation import default_hero
from rules.brokenworld.fate import DISTRACTED, INDEBTED
from rules.brokenworld.fighters import aftermath, hero_fighter
from rules.brokenworld.hero import Stat, Wear
from rules.brokenworld.state import Forward, Out
from rules.engine.events import Changed, Cue, WentOut
from tests.support.rounds import afflict, events, rolled, struck, told
from tests.support.yard import EAST, MISS, PARTIAL, RULES, SUCCESS


def punch(me, foe, **fields):
    return SplitEarth(me.id, foe.id, weapon="empty-hand", **fields)


def order(yard, me, move, answer):
    yard.do(GiveOrder(me.id, order=move, answer=answer))


@pytest.mark.parametrize(
    ("faces", "total", "verdict", "power"),
    [
        ((2, 3), 6, "move-missed", 1),
        ((3, 3), 7, "move-partial", 0),
        ((4, 4), 9, "move-partial", 0),
        ((5, 4), 10, "move-made", 0),
        ((6, 5), 12, "move-made", 0),
        ((6, 6), 13, "move-made", 0),
    ],
)
def test_a_roll_reports_its_dice_and_only_a_miss_earns_power(yard, faces, total, verdict, power):
    me, foe = yard.hero(stats={"strength": 1}), yard.foe(dice=0)
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=faces)
    (roll,) = rolled(yard, "Split Earth")
    assert (roll.dice, roll.modifiers, roll.total) == (faces, (("Strength", 1),), total)
    assert (roll.verdict, roll.success, roll.critical) == (verdict, total > 6, faces == (6, 6))
    assert (roll.chance, me.power) == (pytest.approx(26 / 36), power)
    changes = [one for one in events(yard, Changed) if one.what == "power"]
    assert [(one.amount, one.now, one.good) for one in changes] == [(1, 1, True)] * power


def test_flame_keeps_the_best_two_of_three_and_is_paid_for_first(yard):
    me, foe = yard.hero(), yard.foe(dice=0)
    me.power = 1
    chances = RULES.forecast(yard.fight, punch(me, foe, channel=1)).chances
    assert [one.chance * 216 for one in chances] == pytest.approx([42, 97, 77])
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=(3, 1, 2), channel=1)
    changes = [one for one in events(yard, Changed) if one.what == "power"]
    assert [(one.amount, one.now, one.good) for one in changes] == [(-1, 0, False), (1, 1, True)]
    assert [(one.dice, one.total) for one in rolled(yard, "Split Earth")] == [((3, 1, 2), 5)]


def test_forward_waits_for_the_enemy_and_the_move_that_it_is_for(yard):
    me, foe, other = yard.hero(), yard.foe(), yard.foe(x=-1)
    kept = (Forward("grudge", 2, against=other.id), Forward("hunch", 4, move="pry-secrets"))
    me.forward = (Forward("luck"), *kept)
    rolls = (punch(me, foe), punch(me, other), PrySecrets(me.id))
    assert [yard.bonus(one) for one in rolls] == [1, 3, 5]
    yard.attack(me, foe)
    assert me.forward == kept


def test_a_clumsy_roll_leaves_forward_unspent_but_feels_a_supreme_enemy(yard):
    me, foe = yard.hero(gear=["blade"]), yard.foe(supreme=1)
    me.styles, me.forward = (), (Forward("luck"),)
    yard.attack(me, foe, "blade")
    assert (rolled(yard, "Split Earth")[0].modifiers, len(me.forward)) == ((("Supreme", -1),), 1)


@pytest.mark.parametrize(
    ("stats", "stunned", "blow", "other"),
    [
        ({"endurance": 2, "mind": 1}, False, -2, -1),
        ({"endurance": 0, "mind": -1}, False, 0, 0),
        ({"endurance": 2, "mind": 1}, True, 0, 0),
    ],
)
def test_a_rival_resists_a_blow_with_endurance_and_all_else_with_mind(
    yard, stats, stunned, blow, other
):
    me, rival = yard.hero(gear=["blade"]), yard.hero(x=1, side=1, stats=stats)
    afflict(rival, *[s.STUNNED] * stunned)
    me.styles = ("empty-hand",)
    clumsy = SplitEarth(me.id, rival.id, weapon="blade")
    rolls = (punch(me, rival), clumsy, QueryTheCosmos(me.id, rival.id))
    assert [yard.bonus(one) for one in rolls] == [blow, blow, other]


@pytest.mark.parametrize(
    ("answer", "wounded", "power", "dice"),
    [
        ("when-wounded", 0, 1, 2),
        ("when-wounded", 1, 1, 3),
        ("always", 0, 1, 3),
        ("always", 1, 0, 2),
        ("never", 1, 1, 2),
    ],
)
def test_flame_is_channelled_in_defence_as_ordered(yard, answer, wounded, power, dice):
    me, _ = yard.hero(), yard.foe()
    me.wounds, me.power = me.wounds - wounded, power
    order(yard, me, "avoid-disaster", answer)
    struck(yard, me, avoid_disaster=SUCCESS)
    assert (len(rolled(yard, "Avoid Disaster")[0].dice), me.power) == (dice, power + 2 - dice)


@pytest.mark.parametrize(
    ("damage", "names"),
    [((1, 1), []), ((1, 2), ["Tempt Fate"]), ((6, 6), ["Tempt Fate"]), ((6, 6, 2), ["Defy Fate"])],
)
def test_fate_is_tempted_by_any_damage_short_of_the_last_wound(yard, damage, names):
    me, _ = yard.hero(), yard.foe(dice=len(damage))
    struck(yard, me, damage=damage)
    assert [name for name in ("Tempt Fate", "Defy Fate") for _ in rolled(yard, name)] == names


def test_the_gm_takes_the_four_mishaps_in_turn(yard):
    me, _ = yard.hero(gear=["blade"], stats={"endurance": 3}), yard.foe(dice=1)
    mishaps = (
        "takes-forward",
        "is-knocked-aside",
        "loses-hold-of-item",
        "loses-track-of-the-fight",
    )
    seen = []
    for _ in range(7):
        me.stamina = me.most_stamina
        struck(yard, me, tempt_fate=(2, 3))
        seen += [one for one in mishaps if told(yard, one)]
    # With no weapon left to drop, there is pain instead.
    assert seen == [*mishaps, *mishaps[:2], mishaps[0]]
    (pain,) = told(yard, "takes-forward")
    assert (pain.amount, pain.cue, pain.things) == (-1, Cue.BANE, ("Pain",))


@pytest.mark.parametrize(
    ("answer", "left", "roll", "health", "out"),
    [
        ("drop-out-if-near-death", 2, MISS, 2, Out.UNCONSCIOUS),
        ("drop-out-if-near-death", 3, MISS, 2, None),
        ("drop-out-if-near-death", 2, SUCCESS, 2, None),
        ("fight-on", 2, MISS, 1, None),
    ],
)
def test_a_hero_drops_out_only_if_one_more_die_could_kill(yard, answer, left, roll, health, out):
    me, _ = yard.hero(), yard.foe(dice=5 - left)
    order(yard, me, "tempt-fate", answer)
    struck(yard, me, tempt_fate=roll)
    assert (me.health, me.out) == (health, out)


@pytest.mark.parametrize(
    ("roll", "debts", "wounds"),
    [((5, 5), 0, 2), ((5, 5), 1, 1), ((3, 4), 0, 1), ((3, 4), 1, 0), ((6, 6), 3, 4)],
)
def test_only_debts_count_against_defy_fate(yard, roll, debts, wounds):
    me, _ = yard.hero(stats=dict.fromkeys(Stat, 1)), yard.foe(dice=9)
    afflict(me, s.MAIMED)
    afflict(me, *[INDEBTED] * bool(debts), stacks=debts)
    struck(yard, me, defy_fate=roll)
    assert (me.wounds, me.stamina) == (wounds, 0)
    assert [one.how for one in events(yard, WentOut)] == ["dead"] * (not wounds)


@pytest.mark.parametrize(
    ("answer", "gear", "debts", "lasting", "left"),
    [
        ("an-injury", ["blade"], 0, {"injured-strength": 1}, ["blade"]),
        ("a-bargain", ["blade"], 0, {"indebted": 1}, ["blade"]),
        ("a-bargain", [], 2, {"indebted": 3}, []),
        ("a-bargain", [], 3, {"indebted": 3, "injured-strength": 1}, []),
        ("a-possession", ["knife", "claw", "blade"], 0, {}, ["knife", "blade"]),
        ("a-possession", [], 0, {"injured-strength": 1}, []),
    ],
)
def test_the_price_of_defy_fate_is_as_ordered_or_else_an_injury(
    yard, answer, gear, debts, lasting, left
):
    me, _ = yard.hero(gear=gear), yard.foe(dice=9)
    afflict(me, *[INDEBTED] * bool(debts), stacks=debts)
    order(yard, me, "defy-fate", answer)
    struck(yard, me, defy_fate=(4 + debts // 2, 4 + debts // 2))
    after = aftermath(me)
    assert (after.wear.conditions, list(after.gear), yard.fight.floor) == (lasting, left, {})


def test_a_hero_who_refuses_the_price_dies_with_no_roll(yard):
    me, _ = yard.hero(), yard.foe(dice=9)
    order(yard, me, "defy-fate", "refuse-and-die")
    struck(yard, me)
    assert (me.out, rolled(yard, "Defy Fate")) == (Out.DEAD, [])


@pytest.mark.parametrize(
    ("stats", "injured"),
    [
        ({"mind": -1}, "mind"),
        ({"endurance": -2, "presence": -1}, "presence"),
        ({"skill": -3, "mind": -2}, "mind"),
    ],
)
def test_an_injury_takes_the_lowest_stat_that_can_fall_and_spares_endurance(yard, stats, injured):
    me, _ = yard.hero(stats=stats), yard.foe(dice=9)
    struck(yard, me, defy_fate=PARTIAL)
    assert aftermath(me).wear.conditions == {f"injured-{injured}": 1}


def test_a_hero_carries_wounds_power_and_lasting_harm_into_the_next_fight(yard):
    me, _ = yard.hero(stats={"endurance": 2}, wealth=3), yard.foe(dice=5)
    afflict(me, s.DEBILITATED, s.INJURED[Stat.ENDURANCE], s.MAIMED, DISTRACTED)
    struck(yard, me, tempt_fate=(6, 6))
    after = aftermath(me)
    lasting = {"debilitated": 1, "injured-endurance": 1}
    assert (after.wear, after.wealth, after.experience) == (Wear(2, 1, lasting), 3, 0)
    again = hero_fighter(after, 0, 0, 0, EAST)
    assert (again.stamina, again.wounds, again.power, again.conditions) == (2, 2, 1, lasting)


def test_a_hero_starts_a_fight_with_at_least_one_wound_and_no_less_than_no_stamina():
    fury = default_hero("fury")
    worn = structs.replace(fury, stats=dict.fromkeys(Stat, -3), wear=Wear(wounds=4))
    me = hero_fighter(worn, 0, 0, 0, EAST)
    assert (me.stamina, me.wounds) == (0, 1)
