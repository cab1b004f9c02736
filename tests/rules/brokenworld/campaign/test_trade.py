"""Wealth, the market, services and the Rest move."""

import pytest

from rules.brokenworld.campaign.gathering import preview
from rules.brokenworld.numbers import armor
from tests.support.yard import MISS, PARTIAL


@pytest.mark.rule("stat.wealth", "equipment-rule.market-price")
def test_common_goods_are_bought_at_their_price_from_the_common_purse(campaign):
    campaign.ann.update(gear=(), wealth=1)
    campaign.bo.update(wealth=1)
    assert campaign.offer("light-armor", "market").reason == "Needs 3 wealth"
    campaign.bo.update(wealth=4)
    campaign.do("light-armor", "market")
    party = preview(campaign.play)
    assert (campaign.wealth, armor(party, party[0]), campaign.party.dice.loads) == (2, 1, {})


@pytest.mark.rule("move.ply-the-market", "tag.rare")
@pytest.mark.parametrize(
    ("faces", "terms", "cost", "trouble"),
    [
        ((5, 6), "", 3, 0),
        (PARTIAL, "dear", 6, 0),
        (PARTIAL, "strings", 3, 1),
        (PARTIAL, "suspect", 2, 0),
        (PARTIAL, "leave", 0, 0),
        (MISS, "", 0, 1),
    ],
)
def test_what_is_rare_is_rolled_for_once_a_day(campaign, faces, terms, cost, trouble):
    campaign.do("medical-supplies", "market", ply_the_market=faces)
    if terms:
        campaign.do(terms)
    assert (20 - campaign.wealth, campaign.trouble) == (cost, trouble)
    assert ("medical-supplies" in campaign.ann.hero.gear) == bool(cost)
    assert campaign.party.reputation == -(terms == "suspect")
    assert campaign.offer("medical-supplies", "market").reason == "Ask again tomorrow"


@pytest.mark.rule("equipment-rule.fine-items")
@pytest.mark.parametrize(("id", "cost"), [("fine-blade", 6), ("fine-light-armor", 6)])
def test_fine_work_is_rare_and_dearer(campaign, id, cost):
    assert campaign.offer(id, "market").odds
    campaign.do(id, "market")
    assert (20 - campaign.wealth, campaign.ann.hero.gear[-1]) == (cost, id)


@pytest.mark.parametrize(
    ("id", "cost", "scene", "choice"),
    [
        pytest.param(
            "jewelry", 3, "front-door", "Be astonished",
            marks=pytest.mark.rule("gear.clothing-and-personal-items"),
        ),
        pytest.param("peasants-gear", 2, "canal", "Bend", marks=pytest.mark.rule("gear.kits")),
    ],
)  # fmt: skip
def test_belongings_help_in_scenes(campaign, id, cost, scene, choice):
    campaign.go(scene)
    before = campaign.bonus(choice)
    campaign.go("river-district")
    campaign.do(id, "market")
    campaign.go(scene)
    assert (campaign.bonus(choice) - before, 20 - campaign.wealth) == (1, cost)


@pytest.mark.rule("trade.trade-goods-and-sundries")
def test_trade_goods_keep_their_value_and_medicine_is_used_up(campaign):
    campaign.do("precious-metals", "market")
    assert campaign.wealth == 14
    campaign.do("sell:precious-metals", "market")
    campaign.do("medical-supplies", "market")
    campaign.bo.wear(wounds=2)
    campaign.do("rest:1", "camp")
    assert (campaign.wealth, campaign.bo.hero.wear.wounds) == (17, 0)
    assert "medical-supplies" not in campaign.ann.hero.gear


@pytest.mark.rule("move.rest")
@pytest.mark.parametrize(
    ("faces", "price", "wealth", "trouble"),
    [
        ((6, 6), "", 20, 0),
        ((5, 6), "gain", 20, 1),
        ((5, 6), "lose", 19, 0),
        (PARTIAL, "gain", 20, 2),
        (PARTIAL, "lose", 16, 0),
    ],
)
def test_a_rest_heals_what_is_asked_and_rolls_that_much_worse(
    campaign, faces, price, wealth, trouble
):
    campaign.ann.wear(wounds=3, used={"battle-trance": 1})
    campaign.do("rest:2", "camp", rest=faces)
    if price:
        campaign.do(price)
    assert (campaign.ann.hero.wear.wounds, campaign.ann.hero.wear.used, campaign.party.day) == (
        1,
        {},
        2,
    )
    assert (campaign.wealth, campaign.trouble, campaign.party.questions) == (wealth, trouble, [])


@pytest.mark.rule("equipment-rule.restock-on-ammunition", "rule.rest-upkeep")
def test_a_rest_restocks_what_was_fired_and_ends_what_was_hired(campaign):
    campaign.do("courier", "services")
    campaign.ann.update(gear=("rifle", "bullets", "shot"))
    campaign.ann.wear(used={"fired:bullets": 1})
    campaign.do("rest:0", "camp")
    assert (campaign.wealth, campaign.play.amount("hired:courier")) == (15, 0)
    campaign.play.change("wealth", -14)
    campaign.ann.wear(used={"fired:bullets": 1})
    campaign.do("rest:0", "camp")
    assert (campaign.wealth, campaign.ann.hero.gear) == (1, ("rifle", "shot"))


@pytest.mark.rule("service.accommodations")
@pytest.mark.parametrize(
    ("id", "cost", "bonus"),
    [("shabby", 1, 0), ("acceptable", 2, 1), ("fine", 4, 2), ("kingly", 8, 3)],
)
def test_lodgings_help_a_rest(campaign, id, cost, bonus):
    for member in campaign.party.members:
        member.update(gear=())
    assert campaign.bonus("rest:0", "camp") == -1
    campaign.do(f"{id}-lodgings", "services")
    assert (20 - campaign.wealth, campaign.bonus("rest:0", "camp")) == (cost, bonus)


@pytest.mark.rule("service.services")
def test_services_do_what_they_say(campaign):
    campaign.ann.wear(wounds=3)
    campaign.play.change("trade", 3)
    campaign.do("street-doctor", "services", doctor=(2,))
    campaign.do("guild-doctor", "services")
    campaign.do("assassination", "services")
    campaign.do("watchman", "services")
    assert (campaign.ann.hero.wear.wounds, campaign.trouble, campaign.wealth) == (1, 1, 0)
    campaign.do("rest:0", "camp", rest=MISS)
    campaign.do("watch")
    assert campaign.trouble == 1


@pytest.mark.rule("transport.transport", "equipment-rule.owning-transport")
@pytest.mark.parametrize(
    ("key", "cost", "kept"), [("sky-ship", 4, False), ("own:sky-ship", 20, True)]
)
def test_a_trip_is_hired_and_what_is_owned_is_free(campaign, key, cost, kept):
    campaign.do(key, "services")
    assert (20 - campaign.wealth, campaign.play.amount("hired:sky-ship")) == (cost, 1)
    campaign.do("rest:0", "camp")
    campaign.go("square")
    assert (campaign.offer("sky-ship").reason is None, 20 - campaign.wealth) == (kept, cost)


@pytest.mark.rule("equipment-rule.unlisted-goods")
def test_three_wealth_buys_what_no_stall_lists(campaign):
    campaign.go("long-stair")
    campaign.do("sacked footman")
    assert (campaign.wealth, campaign.play.amount("plans")) == (17, 1)
