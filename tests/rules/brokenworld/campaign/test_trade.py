"""Wealth, the market, services and the Rest move."""

import pytest

from rules.brokenworld.campaign.gathering import preview
from rules.brokenworld.numbers import armor
from tests.support.yard import MISS, PARTIAL


@pytest.mark.rule("stat.wealth", "equipment-rule.market-price")
def test_common_goods_are_bought_at_their_price_from_the_common_purse(saga):
    saga.ann.update(gear=(), wealth=1)
    saga.bo.update(wealth=1)
    assert saga.offer("light-armor", "market").reason == "Needs 3 wealth"
    saga.bo.update(wealth=4)
    saga.do("light-armor", "market")
    party = preview(saga.play)
    assert (saga.wealth, armor(party, party[0]), saga.party.dice.loads) == (2, 1, {})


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
def test_what_is_rare_is_rolled_for_once_a_day(saga, faces, terms, cost, trouble):
    saga.do("medical-supplies", "market", ply_the_market=faces)
    if terms:
        saga.do(terms)
    assert (20 - saga.wealth, saga.trouble) == (cost, trouble)
    assert ("medical-supplies" in saga.ann.hero.gear) == bool(cost)
    assert saga.party.reputation == -(terms == "suspect")
    assert saga.offer("medical-supplies", "market").reason == "Ask again tomorrow"


@pytest.mark.rule("equipment-rule.fine-items")
@pytest.mark.parametrize(("id", "cost"), [("fine-blade", 6), ("fine-light-armor", 6)])
def test_fine_work_is_rare_and_dearer(saga, id, cost):
    assert saga.offer(id, "market").odds
    saga.do(id, "market")
    assert (20 - saga.wealth, saga.ann.hero.gear[-1]) == (cost, id)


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
def test_belongings_help_in_scenes(saga, id, cost, scene, choice):
    saga.go(scene)
    before = saga.bonus(choice)
    saga.go("river-district")
    saga.do(id, "market")
    saga.go(scene)
    assert (saga.bonus(choice) - before, 20 - saga.wealth) == (1, cost)


@pytest.mark.rule("trade.trade-goods-and-sundries")
def test_trade_goods_keep_their_value_and_medicine_is_used_up(saga):
    saga.do("precious-metals", "market")
    assert saga.wealth == 14
    saga.do("sell:precious-metals", "market")
    saga.do("medical-supplies", "market")
    saga.bo.wear(wounds=2)
    saga.do("rest:1", "camp")
    assert (saga.wealth, saga.bo.hero.wear.wounds) == (17, 0)
    assert "medical-supplies" not in saga.ann.hero.gear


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
def test_a_rest_heals_what_is_asked_and_rolls_that_much_worse(saga, faces, price, wealth, trouble):
    saga.ann.wear(wounds=3, used={"battle-trance": 1})
    saga.do("rest:2", "camp", rest=faces)
    if price:
        saga.do(price)
    assert (saga.ann.hero.wear.wounds, saga.ann.hero.wear.used, saga.party.day) == (1, {}, 2)
    assert (saga.wealth, saga.trouble, saga.party.questions) == (wealth, trouble, [])


@pytest.mark.rule("equipment-rule.restock-on-ammunition", "rule.rest-upkeep")
def test_a_rest_restocks_what_was_fired_and_ends_what_was_hired(saga):
    saga.do("courier", "services")
    saga.ann.update(gear=("rifle", "bullets", "shot"))
    saga.ann.wear(used={"fired:bullets": 1})
    saga.do("rest:0", "camp")
    assert (saga.wealth, saga.play.amount("hired:courier")) == (15, 0)
    saga.play.change("wealth", -14)
    saga.ann.wear(used={"fired:bullets": 1})
    saga.do("rest:0", "camp")
    assert (saga.wealth, saga.ann.hero.gear) == (1, ("rifle", "shot"))


@pytest.mark.rule("service.accommodations")
@pytest.mark.parametrize(
    ("id", "cost", "bonus"),
    [("shabby", 1, 0), ("acceptable", 2, 1), ("fine", 4, 2), ("kingly", 8, 3)],
)
def test_lodgings_help_a_rest(saga, id, cost, bonus):
    for mate in saga.party.mates:
        mate.update(gear=())
    assert saga.bonus("rest:0", "camp") == -1
    saga.do(f"{id}-lodgings", "services")
    assert (20 - saga.wealth, saga.bonus("rest:0", "camp")) == (cost, bonus)


@pytest.mark.rule("service.services")
def test_services_do_what_they_say(saga):
    saga.ann.wear(wounds=3)
    saga.play.change("trade", 3)
    saga.do("street-doctor", "services", doctor=(2,))
    saga.do("guild-doctor", "services")
    saga.do("assassination", "services")
    saga.do("watchman", "services")
    assert (saga.ann.hero.wear.wounds, saga.trouble, saga.wealth) == (1, 1, 0)
    saga.do("rest:0", "camp", rest=MISS)
    saga.do("watch")
    assert saga.trouble == 1


@pytest.mark.rule("transport.transport", "equipment-rule.owning-transport")
@pytest.mark.parametrize(
    ("key", "cost", "kept"), [("sky-ship", 4, False), ("own:sky-ship", 20, True)]
)
def test_a_trip_is_hired_and_what_is_owned_is_free(saga, key, cost, kept):
    saga.do(key, "services")
    assert (20 - saga.wealth, saga.play.amount("hired:sky-ship")) == (cost, 1)
    saga.do("rest:0", "camp")
    saga.go("square")
    assert (saga.offer("sky-ship").reason is None, 20 - saga.wealth) == (kept, cost)


@pytest.mark.rule("equipment-rule.unlisted-goods")
def test_three_wealth_buys_what_no_stall_lists(saga):
    saga.do("sacked footman")
    assert (saga.wealth, saga.play.amount("plans")) == (17, 1)
