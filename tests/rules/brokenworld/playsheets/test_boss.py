import pytest

from rules.brokenworld import conditions as s
from rules.brokenworld import creation, numbers, setup, turns
from rules.brokenworld.basic.attacks import GRAPPLE
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.downtime import JOB_DONE, TRAINED, pastimes, recruits, wealth
from rules.brokenworld.effects import Gain, Recover
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.fighters import aftermath
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.playsheets.boss import sheet as m
from rules.brokenworld.playsheets.boss.gang import (
    GANG,
    PERSUASION,
    SUBLIME,
    SWOLLEN,
    WHO_DODGES,
    TotalNutters,
)
from rules.brokenworld.playsheets.boss.rackets import GRUDGE, Extort, KnowAGuy, SwellRanks
from rules.brokenworld.rolls import Band, Roll
from rules.brokenworld.stages import FIGHT_START, SESSION_START
from rules.engine.dice import Dice
from rules.engine.events import Rolled
from tests.support.drills import added, camp, land, roll_for, wound
from tests.support.sheets import pass_time
from tests.support.yard import EAST, MISS, PARTIAL, SUCCESS

CORE = (m.STRENGTH_IN_NUMBERS, m.ENFORCE_WILL)


def boss(yard, *moves, **fields):
    """With the gang mustered, and one enemy beside it."""
    me, foe = yard.hero(*CORE, *moves, sheet="boss", **fields), yard.foe(wounds=30)
    turns.announce(yard.fight, FIGHT_START, me)
    return me, foe


def picks(move, *options):
    return {"picks": {move.id: options}}


@pytest.mark.rule("playsheet.boss", "starting-gear.boss")
def test_the_sheet():
    party, me = camp("boss")
    assert (numbers.damage_dice(party, me), me.stamina, me.wounds) == (2, 2, 4)
    assert "club" in me.gear and wealth(me) == 6 and me.has(m.DIRTY_WORK)


@pytest.mark.rule("move.strength-in-numbers", "gang.stat-line")
def test_the_gang_hits_and_is_hit_as_a_group(yard):
    me, foe = boss(yard)
    assert (me.stamina, me.wounds, yard.attack(me, foe)) == (2, 4, 3)
    assert yard.attack(me, yard.foe(x=-4), "brickbats", shoot=True) == 3
    wound(yard, me, 3, foe)
    assert me.health == 5


@pytest.mark.rule("gang.heavy-casualties", "gang.together-or-separate", "move.enforce-will")
def test_three_damage_tests_the_gang_and_a_boss_alone_is_weaker(yard):
    me, foe = boss(yard)
    wound(yard, me, 4, enforce_will=MISS)
    Recover(me, stamina=2).apply(yard.fight)
    assert me[s.GROUP]
    wound(yard, me, 3, enforce_will=MISS)
    assert not me[s.GROUP] and yard.attack(me, foe) == 2 and not numbers.armor(yard.fight, me)


@pytest.mark.parametrize(
    ("answer", "coins", "forward"), [("by-example", 6, 1), ("with-1-wealth", 5, 0)]
)
def test_a_wavering_gang_needs_convincing(yard, answer, coins, forward):
    me, _ = boss(yard)
    me.orders[PERSUASION.id] = answer
    wound(yard, me, 5, enforce_will=PARTIAL)
    assert me[s.GROUP] and (wealth(me), len(me.forward)) == (coins, forward)


@pytest.mark.rule("gang.recruit-a-new-gang")
def test_a_gang_that_is_wiped_out_is_replaced_at_a_rest(yard):
    me, _ = boss(yard)
    wound(yard, me, 8)
    party = setup.gathering([aftermath(me)], Dice.seeded(0))
    turns.announce(party, FIGHT_START, party[0])
    assert not party[0][s.GROUP]
    setup.recharge(party)
    turns.announce(party, FIGHT_START, party[0])
    assert party[0][s.GROUP]


@pytest.mark.rule("gang.recovery")
def test_a_gang_that_ran_is_back_with_its_stamina_but_not_its_wounds(yard):
    me, _ = boss(yard)
    wound(yard, me, 5, enforce_will=MISS)
    party = setup.gathering([aftermath(me)], Dice.seeded(0))
    turns.announce(party, FIGHT_START, party[0])
    assert (party[0][s.GROUP], party[0].stamina, party[0].wounds) == (1, 2, 3)


@pytest.mark.parametrize(
    ("move", "pick", "roll", "bonus"),
    [
        pytest.param(
            m.DEVIL, "", "Enforce Will", 1, marks=pytest.mark.rule("race-option.boss-devil")
        ),
        pytest.param(
            m.TRADE,
            "mercenary-work",
            "Split Earth",
            1,
            marks=pytest.mark.rule("gang.mercenary-work"),
        ),
        pytest.param(
            m.TRADE,
            "extortion",
            "Bend Will",
            1,
            marks=pytest.mark.rule("gang.extortion-and-protection-work"),
        ),
        pytest.param(
            m.TRADE, "smuggling", "Ply the Market", 1, marks=pytest.mark.rule("gang.smuggling")
        ),
        pytest.param(
            m.TRADE,
            "thievery",
            "Break object",
            1,
            marks=pytest.mark.rule("gang.thievery-and-heists"),
        ),
        pytest.param(
            m.FAILING, "brains", "Pry Secrets", -1, marks=pytest.mark.rule("gang.lacks-brains")
        ),
        pytest.param(
            m.COUSIN, "", "Gather Power", 1, marks=pytest.mark.rule("move.everyones-got-a-cousin")
        ),
        (m.GOT_A_GUY, "augury", "Query the Cosmos", 1),
        (m.TRADE, "thievery", "Bend Will", 0),
    ],
)
def test_what_a_gang_adds_to_rolls(yard, move, pick, roll, bonus):
    me, _ = boss(yard, move, **picks(move, pick))
    assert added(yard.fight, me, roll) == bonus


@pytest.mark.rule("gang.lacks-bravery")
def test_cowards_run_on_a_seven(yard):
    me, _ = boss(yard, m.FAILING, **picks(m.FAILING, "bravery"))
    wound(yard, me, 5, enforce_will=(3, 4))
    assert not me[s.GROUP]


@pytest.mark.rule("gang.lacks-discipline")
@pytest.mark.parametrize(("failing", "sulks"), [("discipline", 1), ("brains", 0)])
def test_the_undisciplined_sulk_on_a_seven(yard, failing, sulks):
    me, foe = boss(yard, m.DIRTY_WORK, m.FAILING, **picks(m.FAILING, failing))
    land(yard, foe, me, MISS, enforce_will=(3, 4))
    assert me[s.DEBILITATED] == sulks


@pytest.mark.rule("move.dirty-work")
def test_the_gang_dodges_with_presence_and_bears_the_brunt(yard):
    me, _ = boss(yard, m.DIRTY_WORK, stats={"presence": 2})
    foe = yard.foe(x=-1, dice=4)
    land(yard, foe, me, (4, 4))
    assert me.health == 6
    land(yard, foe, me, MISS, tempt_fate=MISS)
    assert me.health == 4
    me.orders[WHO_DODGES.id] = "me"
    assert avoid_disaster(yard.fight, me, [Stat.SKILL], list).roll.bonus == 0


@pytest.mark.rule("move.diamonds-of-the-rough", "move.if-i-have-to-do-it-myself")
def test_skilled_lackeys_and_a_boss_who_chips_in(yard):
    skilled = picks(m.DIAMONDS_OF_THE_ROUGH, "shifty", "brawny")
    me, foe = boss(yard, m.DIRTY_WORK, m.DIAMONDS_OF_THE_ROUGH, m.DO_IT_MYSELF, **skilled)
    bonuses = [
        added(yard.fight, me, "Avoid Disaster", stats=[one]) for one in (Stat.SKILL, Stat.MIND)
    ]
    land(yard, foe, me, SUCCESS)
    assert bonuses == [1, 0] and [one.amount for one in me.forward] == [1]
    taken = [m.DIAMONDS_OF_THE_ROUGH.id] * 2
    assert m.DIAMONDS_OF_THE_ROUGH not in creation.open_moves(m.BOSS, 4, taken)


@pytest.mark.rule("race-option.boss-human")
def test_a_lackey_dies_for_a_human_boss(yard):
    me, _ = boss(yard, m.HUMAN)
    wound(yard, me, 8, defy_fate=(2, 4))
    assert not me.out and me.wounds == 1


@pytest.mark.parametrize(
    ("moves", "race", "income"),
    [
        pytest.param((), Race.SERVANT, 1, marks=pytest.mark.rule("race-option.boss-servant")),
        pytest.param((m.GOT_A_GUY,), Race.DEVIL, 2, marks=pytest.mark.rule("move.ive-got-a-guy")),
        ((m.FAME_AND_FORTUNE,), Race.SERVANT, 2),
    ],
)
def test_income(moves, race, income):
    party, me = camp("boss", *moves, race=race)
    turns.announce(party, SESSION_START, me)
    assert wealth(me) == 6 + income


@pytest.mark.rule("move.mantra-of-the-beast-headed-god")
def test_the_gang_pins_even_the_huge_with_no_reprisal(yard):
    me, _ = boss(yard, m.BEAST_HEADED_GOD)
    giant = yard.foe(x=-1, dice=6, rules=[s.HUGE])
    giant.facing = EAST
    yard.gm_prefers("trade-damage")
    yard.attack(me, giant, manner=GRAPPLE)
    assert me.holding == giant.id and me.health == 6


@pytest.mark.rule("move.boss")
def test_being_obeyed_marks_experience_once():
    party, me = camp("boss", m.THE_BOSS)
    roll_for(party, me, "Command")
    assert me.forward[0].amount == 1
    roll_for(party, me, "Command")
    assert aftermath(me).experience == 1


@pytest.mark.rule("move.extort")
@pytest.mark.parametrize(
    ("roll", "coins", "grudge"), [(SUCCESS, 9, 0), ((3, 3), 8, 1), (MISS, 6, 1)]
)
def test_extortion(roll, coins, grudge):
    party, me = camp("boss", m.EXTORT)
    party.dice.loads["extort"] = [roll]
    pass_time(party, Extort(me.id))
    assert (wealth(me), me[GRUDGE]) == (coins, grudge)


@pytest.mark.rule("move.taker")
def test_a_guild_scion_joins():
    party, me = camp("boss", m.TAKER)
    turns.announce(party, TRAINED, me)
    assert recruits(me) == [("thief", 1, "")]


@pytest.mark.rule("move.fierce-loyalty")
def test_a_loyal_gang_never_runs_and_outlives_its_boss(yard):
    me, foe = boss(yard, m.FIERCE_LOYALTY)
    wound(yard, me, 7, enforce_will=MISS)
    assert me[s.GROUP] and yard.attack(me, foe) == 4
    wound(yard, me, 7, defy_fate=MISS)
    assert me.out and yard.fight[-1].name == GANG.name and yard.fight[-1].side == me.side


@pytest.mark.rule("move.swell-ranks")
def test_a_swollen_gang_hits_harder_until_it_mutinies(yard):
    party, recruiter = camp("boss", m.SWELL_RANKS)
    pass_time(party, SwellRanks(recruiter.id))
    me, foe = boss(yard, wear=aftermath(recruiter).wear)
    assert yard.attack(me, foe) == 4 and added(yard.fight, me, "Aid") == -1
    wound(yard, me, 5, enforce_will=MISS)
    assert not me[SWOLLEN]


@pytest.mark.rule("move.nothing-to-f-with")
def test_the_gang_stomps_the_fallen(yard):
    me, foe = boss(yard, m.NOTHING_TO_MESS_WITH)
    standing = yard.attack(me, foe)
    Gain(foe, s.FLOORED).apply(yard.fight)
    assert (standing, yard.attack(me, foe)) == (3, 4)


@pytest.mark.rule("move.i-know-a-guy")
@pytest.mark.parametrize(
    ("loot", "arrived"),
    [
        ("mercenaries", lambda fight: len(fight.allies(fight[0])) == 1),
        ("armaments", lambda fight: "fine-club" in fight[0].gear),
        ("poisons", lambda fight: fight[0].gear.count("poison-vial") == 2),
        ("dangerous-secrets", lambda fight: fight[1][STUDIED]),
        ("intoxicants", lambda fight: fight[0].stamina == 2),
        ("extravagance", lambda fight: wealth(fight[0]) == 10),
    ],
)
def test_loot_comes_at_once_and_is_paid_for_later(yard, loot, arrived):
    me, foe = boss(yard, m.KNOW_A_GUY, gear=["club"], **picks(m.KNOW_A_GUY, loot))
    me.power, me.stamina = 1, 0
    yard.do(KnowAGuy(me.id))
    assert arrived(yard.fight) and not me.power
    turns.announce(yard.fight, FIGHT_START, me)
    assert foe[s.EMPOWERED] and not me[GRUDGE]


@pytest.mark.rule("move.total-nutters")
def test_a_mad_charge(yard):
    me, _ = boss(yard, m.TOTAL_NUTTERS)
    far, beside = yard.foe(x=-4), yard.foe(x=-4, y=1)
    yard.do(TotalNutters(me.id, far.id))
    assert (far.health, beside.health, me.health) == (5, 5, 5)


@pytest.mark.rule("move.fame-and-fortune")
def test_fame(yard):
    me, foe = boss(yard, m.FAME_AND_FORTUNE)
    assert added(yard.fight, me, "Split Earth", foe) == 1
    roll_for(yard.fight, me, "Bend Will")
    turns.announce(yard.fight, JOB_DONE, me)
    assert added(yard.fight, me, "Gather Power") == 1 and wealth(me) == 7


@pytest.mark.rule("move.gilded-reputation")
def test_a_name_is_as_good_as_coin():
    party, me = camp("boss", m.GILDED_REPUTATION)
    assert Roll(party, me, Label("ply-the-market", "Ply the Market"), []).gathered().chance(
        Band.SUCCESS
    ) == pytest.approx(1)
    next(one for one in pastimes(party) if one.item == "light-armor").run(party)
    assert "light-armor" in me.gear and wealth(me) == 6 and not pastimes(party)


@pytest.mark.rule("move.big-boss")
@pytest.mark.parametrize(
    ("answer", "power", "forward"), [("save-my-power", 1, 1), ("spend-a-power-die", 0, 0)]
)
def test_the_big_boss_is_always_obeyed(yard, answer, power, forward):
    me, _ = boss(yard, m.BIG_BOSS)
    me.power, me.orders[SUBLIME.id] = 1, answer
    wound(yard, me, 5, enforce_will=MISS)
    assert me[s.GROUP] and (me.power, len(me.forward)) == (power, forward)


@pytest.mark.rule("move.boss")
@pytest.mark.parametrize(("move", "roll"), [("Command", MISS), ("Extort", SUCCESS)])
def test_only_a_command_that_is_obeyed_marks_experience(move, roll):
    party, me = camp("boss", m.THE_BOSS)
    party.dice.loads[move.lower()] = [roll]
    roll_for(party, me, move)
    assert not (me.forward or me.used.get(m.THE_BOSS.id))


@pytest.mark.rule("move.dirty-work")
@pytest.mark.parametrize(("who_dodges", "tempted"), [(None, False), ("me", True)])
def test_a_boss_who_dodges_alone_tempts_fate(yard, who_dodges, tempted):
    me, _ = boss(yard, m.DIRTY_WORK)
    if who_dodges:
        me.orders[WHO_DODGES.id] = who_dodges
    land(yard, yard.foe(x=-1, dice=4), me, MISS)
    rolled = [one.name for one in yard.fight.log if isinstance(one, Rolled)]
    assert ("Tempt Fate" in rolled) == tempted
