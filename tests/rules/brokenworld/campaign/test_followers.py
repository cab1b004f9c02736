"""Finding followers, keeping them, and what they do."""

import pytest

from rules.brokenworld import followers
from rules.brokenworld.basic.insight import PrySecrets
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.campaign import retinue
from rules.brokenworld.campaign.state import Deed
from rules.brokenworld.damage import Deal
from rules.brokenworld.followers import RULES, Command
from rules.brokenworld.hero import Cost, Follower, Kind, Race
from rules.brokenworld.rolls import Band
from tests.support.saga import Saga
from tests.support.yard import MISS, PARTIAL, SUCCESS


def leader(yard, kind, level=1, **fields):
    pell = Follower(name="Pell", kind=kind, **fields)
    return yard.hero(RULES[kind], followers=(pell,), level=level)


def pell(yard, hero):
    return followers.afterwards(yard.fight, hero)[0]


@pytest.mark.rule("move.gather-power", "follower-rule.making-a-follower")
@pytest.mark.parametrize(("faces", "number"), [(SUCCESS, 3), (PARTIAL, 1), (MISS, 1)])
def test_gathering_power_brings_followers_each_with_a_kind_and_a_cost(saga, faces, number):
    saga.do("gather:0", "gather", gather_power=faces)
    found = saga.party.questions[0].candidates
    assert len({one.kind for one in found}) == number
    assert all(one.costs[0] in retinue.USUAL_COSTS for one in found)
    assert all((one.loyalty == -2) == (faces == MISS) for one in found)
    assert bool(saga.offer("connection")) == (faces == SUCCESS)
    for one in found:
        saga.do(one.kind)
    assert saga.ann.hero.followers == found
    assert saga.offer("gather:0", "gather", 1).reason == "Once a day"


@pytest.mark.parametrize(
    ("faces", "bonus", "trouble"), [(SUCCESS, 1, 0), ((3, 4), -1, 0), (MISS, -1, 1)]
)
def test_turning_them_away_has_a_price_below_ten(saga, faces, bonus, trouble):
    saga.party.reputation = 1
    assert saga.bonus("gather:1", "gather") == 2
    saga.do("gather:0", "gather", gather_power=faces)
    saga.do("refuse")
    assert (saga.bonus("gather:0", "gather"), saga.trouble) == (bonus, trouble)


@pytest.mark.rule("move.command", "follower-rule.followers")
@pytest.mark.parametrize(
    ("faces", "goes", "demand", "loyalty"),
    [((4, 5), True, False, 1), ((3, 3), True, True, 1), (MISS, False, False, 0)],
)
def test_command_sends_a_follower_into_the_fight(yard, faces, goes, demand, loyalty):
    hero, _ = leader(yard, Kind.GUARD, loyalty=1), yard.foe(x=5)
    yard.load(command=faces)
    yard.do(Command(hero.id))
    assert [one.name for one in yard.fight.allies(hero)] == ["Pell"] * goes
    assert (pell(yard, hero).demand, pell(yard, hero).loyalty) == (demand, loyalty)
    yard.refresh(hero)
    assert yard.why_not(Command(hero.id))


def test_a_commanded_follower_strikes_and_keeps_its_wounds(yard):
    hero, foe = leader(yard, Kind.GUARD), yard.foe(x=3, dice=0)
    yard.do(Command(hero.id))
    yard.end_round()
    yard.end_round()
    ally = yard.fight[2]
    ally.wounds = 1
    assert (foe.wounds < foe.most_wounds, pell(yard, hero).wounds) == (True, 1)


@pytest.mark.rule("follower-rule.follower-damage-folded-in")
def test_a_follower_who_is_not_sent_in_adds_no_damage_and_takes_none(yard):
    hero, alone, foe = leader(yard, Kind.SAGE), yard.hero(x=2), yard.foe()
    assert yard.attack(hero, foe) == yard.attack(alone, foe)
    Deal(plain_blow(yard.fight, foe, hero, "Blow", 2)).apply(yard.fight)
    assert (pell(yard, hero).wounds, len(yard.fight.figures)) == (0, 3)


@pytest.mark.rule("follower.guard", "follower-rule.expertise")
@pytest.mark.parametrize(("level", "blows", "wounds"), [(3, 1, 1), (4, 2, 0), (7, 3, 0)])
def test_a_guard_takes_as_many_blows_as_its_expertise(yard, level, blows, wounds):
    hero, foe = leader(yard, Kind.GUARD, level), yard.foe()
    whole = hero.health
    for _ in range(blows + 1):
        assert hero.health == whole
        Deal(plain_blow(yard.fight, foe, hero, "Blow", 2)).apply(yard.fight)
    assert (hero.health, pell(yard, hero).wounds) == (whole - 2, wounds)


@pytest.mark.rule("follower.martial-artist")
@pytest.mark.parametrize(("faces", "wounds"), [(SUCCESS, 0), (PARTIAL, 1)])
def test_a_martial_artist_adds_a_die_and_shares_the_risk(yard, faces, wounds):
    hero, foe = leader(yard, Kind.MARTIAL_ARTIST), yard.foe(wounds=12)
    plain = yard.attack(hero, foe)
    assert yard.attack(hero, foe, roll=faces, martial_artist_follower="Strikes too") == plain + 1
    assert pell(yard, hero).wounds == wounds
    assert not followers.ready(hero, Kind.MARTIAL_ARTIST)


@pytest.mark.rule("follower.apprentice")
@pytest.mark.parametrize(("second", "wounds"), [(SUCCESS, 0), (MISS, 1)])
def test_an_apprentice_retries_one_miss_and_suffers_a_second(yard, second, wounds):
    hero, _ = leader(yard, Kind.APPRENTICE), yard.foe(x=9)
    assert PrySecrets(0).roll(yard.fight).chance(Band.MISS) == pytest.approx((15 / 36) ** 2)
    yard.do(PrySecrets(hero.id), pry_secrets=[MISS, second])
    assert (hero.power, pell(yard, hero).wounds) == (wounds, wounds)
    assert PrySecrets(0).roll(yard.fight).again is None


@pytest.mark.rule("follower.sage")
def test_a_sage_makes_one_question_a_success():
    saga = Saga("request")
    saga.follower("sage")
    saga.do("Look for what is false", pry_secrets=MISS)
    assert saga.play.amount("plans")
    saga.go("garden")
    assert saga.offer("Work out").odds.chances[0].chance > 0


@pytest.mark.rule("follower.love-interest")
def test_a_love_interest_helps_once():
    saga = Saga("canal")
    saga.follower("love-interest")
    assert saga.bonus("Bend the bars") == 1
    saga.do("Bend the bars")
    saga.go("canal")
    assert saga.bonus("Bend the bars") == 0


@pytest.mark.rule("follower.chronicler")
@pytest.mark.parametrize(("level", "reputation", "bonus"), [(1, 0, 0), (4, 0, 1), (4, -1, 0)])
def test_a_chronicler_helps_with_as_many_groups_as_its_expertise(level, reputation, bonus):
    saga = Saga("request")
    saga.follower("chronicler", circles=("nobility", "guilds"))
    saga.ann.update(level=level)
    saga.party.reputation = reputation
    assert saga.bonus("Observe") == bonus


@pytest.mark.rule("follower.courtier")
def test_a_courtier_bends_one_will_and_bears_the_miss():
    saga = Saga("request")
    saga.follower("courtier")
    assert saga.bonus("Observe") == 1
    saga.do("Observe", bend_will=MISS)
    saga.go("front-door")
    assert (saga.pell.loyalty, saga.bonus("Be astonished")) == (-1, -1)


@pytest.mark.rule("follower.guide")
def test_a_guide_knows_one_secret_way():
    saga = Saga("square")
    assert not saga.offer("Follow your guide")
    saga.follower("guide")
    saga.do("Follow your guide")
    assert (saga.scene, saga.play.amount("guide")) == ("halls", 0)


@pytest.mark.rule("follower.merchant")
def test_a_merchant_lowers_everyones_prices_but_not_to_nothing(saga):
    saga.follower("merchant")
    saga.do("jewelry", "market", 1)
    saga.do("ship", "services")
    assert saga.wealth == 20 - 2 - 1


@pytest.mark.rule("follower.thief")
@pytest.mark.parametrize(("face", "trouble"), [(4, 0), (1, 1)])
def test_a_thief_brings_in_wealth_between_rests(saga, face, trouble):
    saga.follower("thief")
    saga.do("steal:0", "followers", thief=(face,))
    assert (saga.wealth, saga.trouble) == (21, trouble)
    assert saga.offer("steal:0", "followers").reason


@pytest.mark.rule("follower.angel", "follower-cost.upholding-the-law")
@pytest.mark.parametrize(("deeds", "loyalty"), [([], 3), ([Deed.CRIME], 0)])
def test_an_angel_starts_loyal_and_is_strict(saga, deeds, loyalty):
    angel = retinue.make(saga.play, Kind.GUARD, cost="success", race=Race.ANGEL)
    assert angel.loyalty == 2
    saga.ann.update(followers=(angel,))
    saga.party.did(*deeds)
    saga.end_session()
    assert saga.pell.loyalty == loyalty


@pytest.mark.rule("follower.devil")
def test_a_devil_gives_a_power_die_each_session(saga):
    saga.ann.update(followers=(retinue.make(saga.play, Kind.SAGE, race=Race.DEVIL),))
    saga.end_session()
    assert (saga.ann.hero.wear.power, saga.bo.hero.wear.power) == (1, 0)
    assert Cost.EXCESS in saga.pell.costs


@pytest.mark.rule("follower-rule.cost")
@pytest.mark.parametrize(
    ("cost", "wealth", "experience"),
    [
        pytest.param(Cost.MONEY, 1, 0, marks=pytest.mark.rule("follower-cost.money")),
        pytest.param(Cost.FOOD, 1, 0, marks=pytest.mark.rule("follower-cost.food")),
        pytest.param(Cost.TRAINING, 0, 1, marks=pytest.mark.rule("follower-cost.training")),
        pytest.param(Cost.INSTRUCTION, 0, 1, marks=pytest.mark.rule("follower-cost.instruction")),
        pytest.param(Cost.RECOGNITION, 1, 0, marks=pytest.mark.rule("follower-cost.recognition")),
        pytest.param(
            Cost.EXCESS, 2, 0, marks=pytest.mark.rule("follower-cost.debauchery-and-excess")
        ),
        pytest.param(
            Cost.RELATIONSHIP, 1, 0, marks=pytest.mark.rule("follower-cost.prospering-relationship")
        ),
    ],
)
def test_a_cost_that_is_given_must_be_given_each_session(saga, cost, wealth, experience):
    saga.follower("guard", costs=(cost,))
    saga.ann.update(experience=1)
    saga.do(f"{cost}:guard:0", "followers")
    assert (20 - saga.wealth, 1 - saga.ann.hero.experience) == (wealth, experience)
    saga.end_session()
    assert saga.pell.loyalty == 1
    saga.end_session()
    assert saga.pell.loyalty == 0


def finish_a_job(saga, well):
    saga.do("sluice", "jobs")
    saga.do("Recall what lives", query_the_cosmos=SUCCESS if well else MISS)


def fight(saga, well):
    ann = saga.fight("barge-fight")[0]
    ann.this_fight["hurt:guard"] = int(not well)
    saga.settle(well)
    saga.end_session()


def spend(saga, well):
    saga.play.change("wealth", 1 if well else -1)
    saga.end_session()


@pytest.mark.parametrize("well", [True, False])
@pytest.mark.parametrize(
    ("cost", "session"),
    [
        pytest.param(Cost.SUCCESS, finish_a_job, marks=pytest.mark.rule("follower-cost.success")),
        pytest.param(
            Cost.KNOWLEDGE, finish_a_job, marks=pytest.mark.rule("follower-cost.knowledge")
        ),
        pytest.param(Cost.PROTECTION, fight, marks=pytest.mark.rule("follower-cost.protection")),
        pytest.param(Cost.FAME, fight, marks=pytest.mark.rule("follower-cost.fame-and-glory")),
        pytest.param(
            Cost.BUSINESS, spend, marks=pytest.mark.rule("follower-cost.thriving-business")
        ),
    ],
)
def test_other_costs_go_by_how_the_session_went(saga, cost, session, well):
    saga.follower("guard", costs=(cost,))
    session(saga, well)
    assert saga.pell.loyalty == (1 if well else -1)


@pytest.mark.rule("follower-rule.loyalty")
def test_loyalty_stops_at_three_and_at_minus_three_they_quit(saga):
    saga.follower("guard", loyalty=3)
    saga.end_session()
    assert saga.pell.loyalty == 3
    saga.follower("guard", loyalty=-2, costs=(Cost.MONEY,))
    saga.end_session()
    assert (saga.pell, saga.trouble) == (None, 1)


@pytest.mark.parametrize("met", [True, False])
def test_demands_are_met_or_the_follower_leaves(saga, met):
    saga.follower("guard", demand=True)
    if met:
        saga.do("demand:guard:0", "followers")
    saga.end_session()
    assert (bool(saga.pell), saga.wealth, saga.trouble) == (met, 20 - 2 * met, not met)


@pytest.mark.rule("follower-rule.dismiss-followers")
@pytest.mark.parametrize(("loyalty", "trouble"), [(0, 0), (-1, 1)])
def test_a_dismissal_on_bad_terms_comes_back(saga, loyalty, trouble):
    saga.follower("guard", loyalty=loyalty)
    saga.do("dismiss:guard:0", "followers")
    assert (saga.pell, saga.trouble) == (None, trouble)


@pytest.mark.rule("follower-rule.injury-and-followers")
def test_a_fallen_follower_languishes_if_the_fight_is_won_and_dies_if_not(saga):
    saga.follower("guard")
    saga.fight("barge-fight")[0].this_fight["hurt:guard"] = 5
    saga.settle()
    assert (saga.pell.wounds, saga.play.amount("follower")) == (2, 0)
    saga.do("rest:1", "camp")
    assert saga.play.amount("follower") == 1
    saga.fight("barge-fight")[0].this_fight["hurt:guard"] = 1
    saga.settle(won=False)
    assert saga.pell is None


def test_two_heroes_followers_of_one_kind_are_told_apart(saga):
    saga.follower("thief", costs=(Cost.MONEY,))
    saga.bo.update(followers=saga.ann.hero.followers)
    keys = [one.key for one in saga.play.page("followers").offers]
    assert len(set(keys)) == len(keys) == 6
    saga.do("dismiss:thief:1", "followers")
    assert (bool(saga.pell), saga.bo.hero.followers) == (True, ())
