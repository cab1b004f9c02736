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
from rules.brokenworld.labels import Label
from rules.brokenworld.rolls import Band
from rules.campaign import jobs
from tests.support.palace import PartyCampaign
from tests.support.yard import MISS, PARTIAL, SUCCESS


def leader(yard, kind, level=1, **fields):
    pell = Follower(name="Pell", kind=kind, **fields)
    return yard.hero(RULES[kind], followers=(pell,), level=level)


def pell(yard, hero):
    return followers.afterwards(yard.fight, hero)[0]


@pytest.mark.rule("move.gather-power", "follower-rule.making-a-follower")
@pytest.mark.parametrize(("faces", "number"), [(SUCCESS, 3), (PARTIAL, 1), (MISS, 1)])
def test_gathering_power_brings_followers_each_with_a_kind_and_a_cost(campaign, faces, number):
    campaign.do("gather:0", "gather", gather_power=faces)
    found = campaign.party.questions[0].candidates
    assert len({one.kind for one in found}) == number
    assert all(one.costs[0] in retinue.USUAL_COSTS for one in found)
    assert all((one.loyalty == -2) == (faces == MISS) for one in found)
    assert bool(campaign.offer("connection")) == (faces == SUCCESS)
    for one in found:
        campaign.do(one.kind)
    assert campaign.ann.hero.followers == found
    assert campaign.offer("gather:0", "gather", 1).reason == "Once a day"


@pytest.mark.parametrize(
    ("faces", "bonus", "trouble"), [(SUCCESS, 1, 0), ((3, 4), -1, 0), (MISS, -1, 1)]
)
def test_turning_them_away_has_a_price_below_ten(campaign, faces, bonus, trouble):
    campaign.party.reputation = 1
    assert campaign.bonus("gather:1", "gather") == 2
    campaign.do("gather:0", "gather", gather_power=faces)
    campaign.do("refuse")
    assert (campaign.bonus("gather:0", "gather"), campaign.trouble) == (bonus, trouble)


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
    Deal(plain_blow(yard.fight, foe, hero, Label("blow", "Blow"), 2)).apply(yard.fight)
    assert (pell(yard, hero).wounds, len(yard.fight.fighters)) == (0, 3)


@pytest.mark.rule("follower.guard", "follower-rule.expertise")
@pytest.mark.parametrize(("level", "blows", "wounds"), [(3, 1, 1), (4, 2, 0), (7, 3, 0)])
def test_a_guard_takes_as_many_blows_as_its_expertise(yard, level, blows, wounds):
    hero, foe = leader(yard, Kind.GUARD, level), yard.foe()
    whole = hero.health
    for _ in range(blows + 1):
        assert hero.health == whole
        Deal(plain_blow(yard.fight, foe, hero, Label("blow", "Blow"), 2)).apply(yard.fight)
    assert (hero.health, pell(yard, hero).wounds) == (whole - 2, wounds)


@pytest.mark.rule("follower.martial-artist")
@pytest.mark.parametrize(("faces", "wounds"), [(SUCCESS, 0), (PARTIAL, 1)])
def test_a_martial_artist_adds_a_die_and_shares_the_risk(yard, faces, wounds):
    hero, foe = leader(yard, Kind.MARTIAL_ARTIST), yard.foe(wounds=12)
    plain = yard.attack(hero, foe)
    assert yard.attack(hero, foe, roll=faces, martial_artist_follower="yes") == plain + 1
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
    campaign = PartyCampaign("request")
    campaign.follower("sage")
    campaign.do("Look for what is false", pry_secrets=MISS)
    assert campaign.play.amount("plans")
    campaign.go("garden")
    assert campaign.offer("Work out").odds.chances[0].chance > 0


@pytest.mark.rule("follower.love-interest")
def test_a_love_interest_helps_once():
    campaign = PartyCampaign("canal")
    campaign.follower("love-interest")
    assert campaign.bonus("Bend the bars") == 1
    campaign.do("Bend the bars")
    campaign.go("canal")
    assert campaign.bonus("Bend the bars") == 0


@pytest.mark.rule("follower.chronicler")
@pytest.mark.parametrize(("level", "reputation", "bonus"), [(1, 0, 0), (4, 0, 1), (4, -1, 0)])
def test_a_chronicler_helps_with_as_many_groups_as_its_expertise(level, reputation, bonus):
    campaign = PartyCampaign("request")
    campaign.follower("chronicler", circles=("nobility", "guilds"))
    campaign.ann.update(level=level)
    campaign.party.reputation = reputation
    assert campaign.bonus("Observe") == bonus


@pytest.mark.rule("follower.courtier")
def test_a_courtier_bends_one_will_and_bears_the_miss():
    campaign = PartyCampaign("request")
    campaign.follower("courtier")
    assert campaign.bonus("Observe") == 1
    campaign.do("Observe", bend_will=MISS)
    campaign.go("front-door")
    assert (campaign.pell.loyalty, campaign.bonus("Be astonished")) == (-1, -1)


@pytest.mark.rule("follower.guide")
def test_a_guide_knows_one_secret_way():
    campaign = PartyCampaign("square")
    assert not campaign.offer("Follow your guide")
    campaign.follower("guide")
    campaign.do("Follow your guide")
    assert (campaign.scene, campaign.play.amount("guide")) == ("halls", 0)


@pytest.mark.rule("follower.merchant")
def test_a_merchant_lowers_everyones_prices_but_not_to_nothing(campaign):
    campaign.follower("merchant")
    campaign.do("jewelry", "market", 1)
    campaign.do("ship", "services")
    assert campaign.wealth == 20 - 2 - 1


@pytest.mark.rule("follower.thief")
@pytest.mark.parametrize(("face", "trouble"), [(4, 0), (1, 1)])
def test_a_thief_brings_in_wealth_between_rests(campaign, face, trouble):
    campaign.follower("thief")
    campaign.do("steal:0", "followers", thief=(face,))
    assert (campaign.wealth, campaign.trouble) == (21, trouble)
    assert campaign.offer("steal:0", "followers").reason


@pytest.mark.rule("follower.angel", "follower-cost.upholding-the-law")
@pytest.mark.parametrize(("deeds", "loyalty"), [([], 3), ([Deed.CRIME], 0)])
def test_an_angel_starts_loyal_and_is_strict(campaign, deeds, loyalty):
    angel = retinue.make(campaign.play, Kind.GUARD, cost="success", race=Race.ANGEL)
    assert angel.loyalty == 2
    campaign.ann.update(followers=(angel,))
    campaign.party.did(*deeds)
    campaign.end_session()
    assert campaign.pell.loyalty == loyalty


@pytest.mark.rule("follower.devil")
def test_a_devil_gives_a_power_die_each_session(campaign):
    campaign.ann.update(followers=(retinue.make(campaign.play, Kind.SAGE, race=Race.DEVIL),))
    campaign.end_session()
    assert (campaign.ann.hero.wear.power, campaign.bo.hero.wear.power) == (1, 0)
    assert Cost.EXCESS in campaign.pell.costs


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
def test_a_cost_that_is_given_must_be_given_each_session(campaign, cost, wealth, experience):
    campaign.follower("guard", costs=(cost,))
    campaign.ann.update(experience=1)
    campaign.do(f"{cost}:guard:0", "followers")
    assert (20 - campaign.wealth, 1 - campaign.ann.hero.experience) == (wealth, experience)
    campaign.end_session()
    assert campaign.pell.loyalty == 1
    campaign.end_session()
    assert campaign.pell.loyalty == 0


def finish_a_job(campaign, well):
    jobs.take(campaign.play, jobs.posting(campaign.play, "sluice"))
    campaign.do("Recall what lives", query_the_cosmos=SUCCESS if well else MISS)
    campaign.go("done" if well else "failed")


def fight(campaign, well):
    ann = campaign.fight("barge-fight")[0]
    ann.this_fight["hurt:guard"] = int(not well)
    campaign.settle(well)
    campaign.end_session()


def spend(campaign, well):
    campaign.play.change("wealth", 1 if well else -1)
    campaign.end_session()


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
def test_other_costs_go_by_how_the_session_went(campaign, cost, session, well):
    campaign.follower("guard", costs=(cost,))
    session(campaign, well)
    assert campaign.pell.loyalty == (1 if well else -1)


@pytest.mark.rule("follower-rule.loyalty")
def test_loyalty_stops_at_three_and_at_minus_three_they_quit(campaign):
    campaign.follower("guard", loyalty=3)
    campaign.end_session()
    assert campaign.pell.loyalty == 3
    campaign.follower("guard", loyalty=-2, costs=(Cost.MONEY,))
    campaign.end_session()
    assert (campaign.pell, campaign.trouble) == (None, 1)


@pytest.mark.parametrize("met", [True, False])
def test_demands_are_met_or_the_follower_leaves(campaign, met):
    campaign.follower("guard", demand=True)
    if met:
        campaign.do("demand:guard:0", "followers")
    campaign.end_session()
    assert (bool(campaign.pell), campaign.wealth, campaign.trouble) == (met, 20 - 2 * met, not met)


@pytest.mark.rule("follower-rule.dismiss-followers")
@pytest.mark.parametrize(("loyalty", "trouble"), [(0, 0), (-1, 1)])
def test_a_dismissal_on_bad_terms_comes_back(campaign, loyalty, trouble):
    campaign.follower("guard", loyalty=loyalty)
    campaign.do("dismiss:guard:0", "followers")
    assert (campaign.pell, campaign.trouble) == (None, trouble)


@pytest.mark.rule("follower-rule.injury-and-followers")
def test_a_fallen_follower_languishes_if_the_fight_is_won_and_dies_if_not(campaign):
    campaign.follower("guard")
    campaign.fight("barge-fight")[0].this_fight["hurt:guard"] = 5
    campaign.settle()
    assert (campaign.pell.wounds, campaign.play.amount("follower")) == (2, 0)
    campaign.go("river-district")
    campaign.do("rest:1", "camp")
    assert campaign.play.amount("follower") == 1
    campaign.fight("barge-fight")[0].this_fight["hurt:guard"] = 1
    campaign.settle(won=False)
    assert campaign.pell is None


def test_two_heroes_followers_of_one_kind_are_told_apart(campaign):
    campaign.follower("thief", costs=(Cost.MONEY,))
    campaign.bo.update(followers=campaign.ann.hero.followers)
    keys = [one.key for one in campaign.play.page("followers").offers]
    assert len(set(keys)) == len(keys) == 6
    campaign.do("dismiss:thief:1", "followers")
    assert (bool(campaign.pell), campaign.bo.hero.followers) == (True, ())
