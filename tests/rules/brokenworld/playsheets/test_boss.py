import pytest

from rules.brokenworld import conditions as s
from rules.brokenworld import creation, numbers, setup, turns
from rules.brokenworld.basic.attacks import GRAPPLE, ShakeHeaven
from rules.brokenworld.basic.insight import STUDIED, BendWill, PrySecrets
from rules.brokenworld.downtime import JOB_DONE, wealth
from rules.brokenworld.effects import Gain, Recover
from rules.brokenworld.fate import avoid_disaster
from rules.brokenworld.fighters import aftermath
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.boss import sheet as m
from rules.brokenworld.playsheets.boss.gang import (
    GANG,
    GANGLESS,
    PERSUASION,
    SWOLLEN,
    WHO_DODGES,
    TotalNutters,
)
from rules.brokenworld.playsheets.boss.orders import SCREENED, CloseRanks, PileOn
from rules.brokenworld.playsheets.boss.rackets import (
    GRUDGE,
    RENOWNED,
    KnowAGuy,
    SwellRanks,
    ThinTheRanks,
)
from rules.brokenworld.stages import FIGHT_START, SESSION_START
from rules.engine.dice import Dice
from rules.engine.events import Rolled
from rules.engine.goals import NOBODY
from tests.support.drills import added, camp, land, menace, roll_for, wound
from tests.support.sheets import (
    begin,
    bonuses,
    forward,
    instruct,
    lost,
    pass_time,
    struck,
    use,
)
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


def led(yard, *moves, dice=2, **fields):
    """As `boss`, in a fight that has been started. A blow of `dice` costs the gang that much."""
    me, foe = yard.hero(*CORE, *moves, sheet="boss", **fields), yard.foe(wounds=30, dice=dice + 2)
    begin(yard)
    return me, foe


@pytest.mark.parametrize(
    ("dice", "blows", "tested"), [(1, 4, [0, 0, 1, 0]), (2, 2, [0, 1]), (3, 1, [1]), (0, 1, [0])]
)
def test_the_gang_wavers_once_as_its_damage_comes_to_three(yard, dice, blows, tested):
    (me, foe), rolled = led(yard, dice=dice), []
    for _ in range(blows):
        struck(yard, foe, me)
        rolled.append("enforce-will" in bonuses(yard))
    assert rolled == tested and me[s.GROUP]


@pytest.mark.parametrize(
    ("move", "pick", "bonus"),
    [
        pytest.param(m.FAILING, "bravery", -1, marks=pytest.mark.rule("gang.lacks-bravery")),
        (m.FAILING, "discipline", 0),
        pytest.param(m.DEVIL, "", 1, marks=pytest.mark.rule("race-option.boss-devil")),
    ],
)
def test_what_helps_to_steady_the_gang(yard, move, pick, bonus):
    me, foe = led(yard, move, dice=3, **picks(move, pick))
    struck(yard, foe, me, enforce_will=MISS)
    assert bonuses(yard)["enforce-will"] == bonus and not (me[s.GROUP] or me[GANGLESS])


@pytest.mark.rule("gang.lacks-discipline", "move.dirty-work")
@pytest.mark.parametrize(
    ("failing", "dodge", "calming", "sulks", "ahead_by"),
    [
        ("discipline", MISS, (3, 4), 1, 0),
        ("discipline", MISS, (4, 4), 0, -1),
        ("bravery", MISS, (3, 4), 0, -1),
        ("bravery", PARTIAL, MISS, 0, 0),
        ("bravery", SUCCESS, MISS, 0, 0),
    ],
)
def test_dirty_work_that_goes_wrong_must_be_smoothed_over(
    yard, failing, dodge, calming, sulks, ahead_by
):
    me, foe = led(yard, m.DIRTY_WORK, m.FAILING, dice=1, **picks(m.FAILING, failing))
    struck(yard, foe, me, dodge, enforce_will=calming)
    assert (me[s.DEBILITATED], forward(me)) == (sulks, ahead_by)


@pytest.mark.rule("move.if-i-have-to-do-it-myself")
@pytest.mark.parametrize("answer", ["yes", "no"])
def test_chipping_in_earns_forward_and_tempts_fate(yard, answer):
    me, foe = led(yard, m.DIRTY_WORK, m.DO_IT_MYSELF)
    instruct(yard, me, m.DO_IT_MYSELF, answer)
    struck(yard, foe, me, PARTIAL)
    assert not me.forward and ("tempt-fate" in bonuses(yard)) == (answer == "yes")
    struck(yard, foe, me, SUCCESS)
    assert forward(me) == (answer == "yes")


def test_the_gang_bears_no_answer_to_your_own_move_and_nothing_once_it_has_run(yard):
    me, foe = led(yard, m.DIRTY_WORK, dice=1, stats={"presence": 2})
    yard.gm_prefers("trade-damage")
    yard.attack(me, foe, roll=PARTIAL)
    assert bonuses(yard) == {"split-earth": 0, "tempt-fate": 0}
    me.conditions.clear()
    struck(yard, foe, me)
    assert bonuses(yard) == {"avoid-disaster": 0, "tempt-fate": 0}


def test_a_boss_alone_has_no_orders_and_no_brickbats(yard):
    me, foe = (
        yard.hero(*CORE, m.TOTAL_NUTTERS, m.FIERCE_LOYALTY, m.NOTHING_TO_MESS_WITH, sheet="boss"),
        yard.foe(rules=[s.FLOORED]),
    )
    me.conditions, me.wounds = {GANGLESS.id: 1, SWOLLEN.id: 1}, 1
    begin(yard)
    assert {yard.why_not(kind(me.id, foe.id)) for kind in (PileOn, TotalNutters)} == {
        "Needs the gang"
    }
    assert (
        yard.why_not(ShakeHeaven(me.id, foe.id, weapon="brickbats")) and yard.attack(me, foe) == 2
    )


@pytest.mark.parametrize(
    ("roll", "answer", "purse", "after"),
    [
        (SUCCESS, "with-1-wealth", 1, (2, 1, 1, 0)),
        (PARTIAL, "with-1-wealth", 1, (2, 0, 0, 0)),
        (PARTIAL, "with-1-wealth", 0, (2, 0, 0, -1)),
        (PARTIAL, "by-example", 1, (2, 0, 1, -1)),
    ],
)
def test_piling_on_by_halves_floors_nobody_and_must_be_paid_for(yard, roll, answer, purse, after):
    me, foe = led(yard, wealth=purse)
    instruct(yard, me, m.ENFORCE_WILL, answer)
    assert yard.why_not(PileOn(me.id, yard.foe(x=-1, rules=[s.HUGE]).id)) == "Too big to drag down"
    yard.gm_prefers("portend-doom")
    yard.do(PileOn(me.id, foe.id), enforce_will=roll)
    assert (*lost(foe), foe[s.FLOORED], wealth(me), forward(me)) == after


@pytest.mark.parametrize(
    ("roll", "screened", "ahead_by"), [(SUCCESS, 1, 0), (PARTIAL, 1, -1), (MISS, 0, -1)]
)
def test_ranks_close_twice_a_fight_and_only_against_blows(yard, roll, screened, ahead_by):
    (me, foe), friend = led(yard), yard.hero(x=2)
    menace(foe, friend)
    yard.do(CloseRanks(me.id, friend.id), enforce_will=roll)
    assert (friend[SCREENED], forward(me)) == (screened, ahead_by)
    use(yard, CloseRanks(me.id, friend.id))
    yard.refresh(me)
    assert yard.why_not(CloseRanks(me.id, friend.id)) == "Not again this fight"
    friend.conditions["poisoned"] = 1
    assert struck(yard, foe, friend, SUCCESS) == 1


@pytest.mark.rule("move.big-boss")
@pytest.mark.parametrize(
    ("answer", "power", "channel", "floored", "left"),
    [
        ("spend-a-power-die", 1, 0, 1, 0),
        ("spend-a-power-die", 0, 0, 0, 0),
        ("spend-a-power-die", 1, 1, 0, 0),
        ("save-my-power", 1, 0, 0, 1),
    ],
)
def test_a_sublime_command_needs_a_die_of_its_own(yard, answer, power, channel, floored, left):
    me, foe = led(yard, m.BIG_BOSS)
    me.power = power
    instruct(yard, me, m.BIG_BOSS, answer)
    yard.gm_prefers("portend-doom")
    yard.do(PileOn(me.id, foe.id, channel=channel), enforce_will=MISS)
    assert (*lost(foe), foe[s.FLOORED], me.power) == (2, floored, left)


@pytest.mark.rule("move.boss")
def test_pride_comes_once_and_only_of_being_obeyed_in_full(yard):
    (me, foe), marked = led(yard, m.THE_BOSS), []
    yard.attack(me, foe)
    yard.gm_prefers("portend-doom")
    for roll in (PARTIAL, SUCCESS, SUCCESS):
        use(yard, PileOn(me.id, foe.id), enforce_will=roll)
        marked.append((aftermath(me).experience, forward(me)))
    assert marked == [(0, -1), (1, 1), (1, 0)]


def test_a_silenced_devil_cannot_berate_the_gang(yard):
    me, foe = led(yard, m.DEVIL, dice=3)
    me.conditions["silenced"] = 3
    struck(yard, foe, me)
    assert bonuses(yard)["enforce-will"] == 0


@pytest.mark.parametrize(("dice", "left"), [(5, [s.GROUP.id]), (6, [GANGLESS.id])])
def test_four_wounds_wipe_the_gang_out(yard, dice, left):
    me, foe = led(yard, dice=dice)
    struck(yard, foe, me)
    assert [*me.conditions] == left


@pytest.mark.parametrize(("moves", "dice"), [((), []), ((m.FIERCE_LOYALTY,), [3])])
def test_only_a_loyal_gang_fights_on_and_with_a_die_more(yard, moves, dice):
    (me, foe), _ = led(yard, *moves, dice=6), yard.hero(x=-9)
    struck(yard, foe, me, defy_fate=MISS)
    assert [one.foe.dice for one in yard.fight.fighters if one.master == me.id] == dice


@pytest.mark.parametrize(
    ("wounds", "state", "held", "dealt"),
    [(2, {}, False, 3), (1, {}, False, 4), (4, {"pinned": 1}, False, 4), (4, {}, True, 4)],
)
def test_a_loyal_gang_hits_harder_for_a_boss_in_trouble(yard, wounds, state, held, dealt):
    me, foe = led(yard, m.FIERCE_LOYALTY)
    me.wounds, me.conditions, foe.holding = wounds, me.conditions | state, me.id if held else NOBODY
    assert yard.attack(me, foe) == dealt


def test_recruits_are_sent_home_one_at_a_time_and_only_a_defied_order_is_a_mutiny(yard):
    me, foe = led(yard)
    me.conditions[SWOLLEN.id] = 3
    yard.do(ThinTheRanks(me.id))
    use(yard, PrySecrets(me.id), pry_secrets=MISS)
    use(yard, PileOn(me.id, foe.id), enforce_will=(6, 6))
    assert (me[SWOLLEN], *lost(foe)) == (2, 4)


@pytest.mark.parametrize(("health", "allowed"), [(2, True), (1, False)])
def test_a_mad_charge_by_halves_is_paid_for_and_never_with_the_last_wound(yard, health, allowed):
    me, foe = led(yard, m.TOTAL_NUTTERS)
    me.stamina, me.wounds = 0, health
    assert (not yard.why_not(TotalNutters(me.id, foe.id))) == allowed
    if allowed:
        yard.do(TotalNutters(me.id, foe.id), enforce_will=PARTIAL)
        assert (me.health, forward(me), *lost(foe)) == (1, -1, 4)


def test_secrets_are_of_the_two_greatest_and_a_grudge_arms_the_greatest_for_three_rounds(yard):
    me = yard.hero(m.KNOW_A_GUY, **picks(m.KNOW_A_GUY, "dangerous-secrets"))
    foes = [
        yard.foe(x=3, threat=1),
        yard.foe(x=4, wounds=2),
        yard.foe(x=5, threat=3),
        yard.foe(x=6),
    ]
    me.power = 1
    yard.do(KnowAGuy(me.id))
    begin(yard)
    assert [(one[STUDIED], one[s.EMPOWERED]) for one in foes] == [(0, 0), (0, 0), (1, 3), (1, 0)]


def test_intoxicants_are_two_stamina_within_four_hexes(yard):
    me, _ = yard.hero(m.KNOW_A_GUY, **picks(m.KNOW_A_GUY, "intoxicants")), yard.foe()
    near, far = (yard.hero(x=-x, sheet="master") for x in (4, 5))
    me.power, near.stamina, far.stamina = 1, 0, 0
    yard.do(KnowAGuy(me.id))
    assert (near.stamina, far.stamina) == (2, 0)


@pytest.mark.parametrize(
    ("loot", "gear", "shows"),
    [
        ("armaments", ["fine-club"], lambda fight: "bomb" in fight[0].gear),
        ("mercenaries", [], lambda fight: fight[2].foe.threat == 1),
    ],
)
def test_one_who_has_a_fine_weapon_is_sent_a_bomb_and_a_mercenary_is_of_threat_one(
    yard, loot, gear, shows
):
    me, _ = yard.hero(m.KNOW_A_GUY, gear=gear, **picks(m.KNOW_A_GUY, loot)), yard.foe()
    me.power = 1
    yard.do(KnowAGuy(me.id))
    assert shows(yard.fight)


@pytest.mark.parametrize(("roll", "renowned"), [(SUCCESS, 1), (PARTIAL, 0)])
def test_renown_comes_of_bending_a_will_in_full(yard, roll, renowned):
    me, foe = led(yard, m.FAME_AND_FORTUNE)
    yard.attack(me, foe)
    use(yard, BendWill(me.id, foe.id), bend_will=roll)
    assert me[RENOWNED] == renowned


@pytest.mark.parametrize(("roll", "dead"), [((3, 3), 1), (MISS, 0)])
def test_a_lackey_dies_only_if_the_boss_lives(yard, roll, dead):
    me, foe = led(yard, m.HUMAN, dice=1)
    me.stamina, me.wounds = 0, 1
    struck(yard, foe, me, defy_fate=roll)
    told = [getattr(one, "what", "") for one in yard.events]
    assert (told.count("lives-because-a-lackey-does-not"), me.wounds) == (dead, dead)


def test_a_boss_who_is_sulked_at_already_rolls_no_more_to_calm_the_gang(yard):
    me, foe = led(yard, m.DIRTY_WORK, dice=1)
    me.conditions["debilitated"] = 1
    struck(yard, foe, me)
    assert [*bonuses(yard)] == ["avoid-disaster"]


def test_the_beast_headed_god_covers_only_a_grapple_and_brickbats_are_never_hampered(yard):
    me, foe = led(yard, m.BEAST_HEADED_GOD)
    me.holding = foe.id
    yard.attack(me, foe, "brickbats", PARTIAL, shoot=True)
    assert yard.fight.made and bonuses(yard)["shake-heaven"] == 0
