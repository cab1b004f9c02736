"""The common purse, the market's shelves, what can be hired, and what a rest gives back."""

import pytest

from rules.brokenworld.hero import Follower, Kind
from tests.support.tales import HeroTale, front, stakes
from tests.support.yard import MISS, PARTIAL


@pytest.fixture
def tale():
    fronts = {"rats": front(), "doom": front(master=True), "alarm": front(meter=True)}
    return HeroTale(fronts=fronts)


def spent(tale, key, page, who=0):
    before = tale.amount("wealth")
    tale.do(key, page, who)
    return before - tale.amount("wealth")


def rest_bonus(tale, wounds=0):
    return tale.offer(f"rest:{wounds}", "camp").odds.tallies[0].total


@pytest.mark.parametrize(
    ("effect", "purses", "told"),
    [
        ("wealth +3", [5, 5], ["Wealth +3"]),
        ("wealth +1", [5, 3], ["Wealth +1"]),
        ("wealth -3", [2, 2], ["Wealth -3"]),
        ("wealth -9", [0, 0], ["Wealth -7"]),
        ("shares +3", [7, 6], ["Wealth +6"]),
    ],
)
def test_the_poorest_is_paid_first_and_the_richest_pays_first(tale, effect, purses, told):
    tale.ann.update(wealth=5), tale.bo.update(wealth=2)
    assert (tale.choose(effect), [one.hero.wealth for one in (tale.ann, tale.bo)]) == (told, purses)
    assert tale.moods == ["good" if "+" in effect else "plain"]


@pytest.mark.parametrize(
    ("key", "cost"),
    [
        *{"meals": 2, "baths": 2, "standard-bribes": 2, "social-club": 3, "courier": 2}.items(),
        *{"watchman": 3, "public-transport": 1, "palanquin": 3, "ship": 1}.items(),
        *{"riding-animal": 2, "own:palanquin": 18, "own:ship": 8, "own:riding-animal": 16}.items(),
    ],
)
def test_a_service_is_paid_for_once_and_lasts_until_a_rest_unless_it_is_owned(tale, key, cost):
    id, owned = key.removeprefix("own:"), key.startswith("own:")
    assert (spent(tale, key, "services"), tale.amount(f"hired:{id}")) == (cost, 1)
    assert tale.offer(id, "services").reason in ("You have that already", "Only once between rests")
    assert not (owned and tale.offer(key, "services"))
    tale.do("rest:0", "camp")
    assert tale.amount(f"hired:{id}") == owned


def test_a_kit_is_a_roof_and_an_urbanites_is_a_pass_too(tale):
    assert (rest_bonus(tale), tale.amount("hired:public-transport")) == (-1, 0)
    tale.do("urbanites-gear", "market", 1)
    assert (rest_bonus(tale), tale.amount("hired:public-transport")) == (0, 1)
    assert tale.amount("hired:ship") == 0
    assert tale.offer("shabby-lodgings", "services").reason == "Your own kit is as good"
    for key in ("acceptable-lodgings", "meals"):
        tale.do(key, "services")
    assert (rest_bonus(tale), tale.offer("fine-lodgings", "services").reason) == (
        2,
        "You have that already",
    )


@pytest.mark.parametrize(
    ("doctor", "face", "wounds", "left", "cost"),
    [("street", 2, 3, 3, 2), ("street", 3, 3, 2, 2), ("guild", 1, 3, 1, 5), ("guild", 1, 1, 0, 5)],
)
def test_a_doctor_sees_the_worst_hurt(tale, doctor, face, wounds, left, cost):
    key = f"{doctor}-doctor"
    assert tale.offer(key, "services").reason == "Nobody is wounded"
    tale.bo.wear(wounds=wounds)
    tale.load(doctor=(face,))
    assert (spent(tale, key, "services"), tale.bo.hero.wear.wounds) == (cost, left)


def test_baths_help_everyones_next_bend_will_and_nothing_else(tale):
    tale.do("baths", "services")
    assert tale.modifiers("pry-secrets") == {"Mind": 0}
    offer = tale.written(roll="bend-will", fail={})
    tale.do(offer.rollers[0].key)
    assert [one.odds.tallies[0].total for one in tale.offer(offer.key).rollers] == [0, 1]


def test_an_assassin_is_for_hire_only_against_a_front_that_it_could_turn_back(tale):
    tale.choose("doom +1", "alarm +1")
    assert tale.offer("assassination", "services").reason == "No front has moved"
    tale.choose("rats +3")
    assert (
        spent(tale, "assassination", "services"),
        tale.amount("rats"),
        tale.amount("crime"),
    ) == (10, 1, 1)


def test_a_hero_is_shown_only_what_it_could_use(tale):
    tale.ann.update(proficiencies=("bow",)), tale.bo.update(proficiencies=("implement",))
    ids = ("crossbow", "fine-crossbow", "bolts", "reagents", "heavy-armor", "empty-hand", "rope")
    shown = [[id for id in ids if tale.offer(id, "market", who)] for who in (0, 1)]
    assert shown == [["crossbow", "fine-crossbow", "bolts"], ["reagents"]]


@pytest.mark.parametrize(
    ("id", "cost", "rare", "again", "fetches"),
    [
        ("blade", 2, False, False, 1),
        ("maps-and-charts", 2, False, False, 1),
        ("jewelry", 3, False, False, 1),
        ("nobles-gear", 7, False, False, 3),
        ("precious-metals", 6, False, True, 6),
        ("intoxicants", 5, True, True, 5),
        ("gas-bomb", 2, True, True, 1),
        ("shabby-clothing", 1, False, False, 0),
    ],
)
def test_what_a_thing_costs_whether_a_second_is_sold_and_what_it_fetches(
    tale, id, cost, rare, again, fetches
):
    assert (bool(tale.offer(id, "market", 1).odds), spent(tale, id, "market", 1)) == (rare, cost)
    tale.choose("day +1")
    assert tale.offer(id, "market", 1).reason == (None if again else "You have one")
    if fetches:
        assert (spent(tale, f"sell:{id}", "market", 1), tale.bo.hero.gear) == (-fetches, ())
    assert not tale.offer(f"sell:{id}", "market", 1)


def test_a_merchants_discount_cannot_be_turned_into_profit(tale):
    tale.bo.update(level=4, followers=(Follower(name="Pell", kind=Kind.MERCHANT),))
    assert [spent(tale, key, "market") for key in ("precious-metals", "sell:precious-metals")] == [
        4,
        -4,
    ]


@pytest.mark.parametrize(("terms", "crime"), [("dear", 0), ("strings", 0), ("suspect", 1)])
def test_only_asking_no_questions_is_a_crime_and_the_buyer_rolls_presence(tale, terms, crime):
    tale.bo.update(stats=tale.bo.hero.stats | {"presence": -2})
    tale.do("intoxicants", "market", 1)
    tale.do(terms)
    assert (tale.bo.hero.gear, tale.amount("crime")) == (("intoxicants",), crime)


@pytest.mark.parametrize(("hero", "follower", "most"), [(0, 0, 0), (1, 0, 1), (1, 2, 2), (3, 0, 3)])
def test_a_rest_offers_to_heal_as_much_as_anyone_needs(tale, hero, follower, most):
    tale.bo.wear(wounds=hero)
    tale.ann.update(followers=(Follower(name="Pell", kind=Kind.GUARD, wounds=follower),))
    assert [key for key in tale.keys("camp") if "rest" in key] == [
        f"rest:{n}" for n in range(most + 1)
    ]
    assert rest_bonus(tale, most) == -1 - most
    tale.do(f"rest:{min(1, most)}", "camp")
    left = tale.bo.hero.wear.wounds, tale.ann.hero.followers[0].wounds
    assert left == (max(0, hero - 1), max(0, follower - 1))


@pytest.mark.parametrize(("wounds", "left", "supplies"), [(1, 0, 1), (3, 1, 0)])
def test_medicine_is_used_only_if_the_rest_would_not_be_enough(tale, wounds, left, supplies):
    tale.choose("item:medical-supplies", f"wounds +{wounds}")
    tale.do("rest:1", "camp")
    assert (tale.amount("wounds"), tale.amount("item:medical-supplies")) == (left, supplies)


def test_a_rest_ends_strain_but_not_injury_and_says_what_it_will_cost(tale):
    tale.ann.update(gear=("bolts", "bullets"))
    tale.ann.wear(conditions={"strained-mind": 2, "injured-skill": 1}, used={"fired:bullets": 1})
    assert stakes(tale.offer("rest:0", "camp")) == {
        "Restocking": ["Wealth -3, for bullets"],
        "Partly": ["Wealth -1, or a threat grows by 1"],
        "Failure": ["Wealth -4, or a threat grows by 2"],
    }
    tale.do("rest:0", "camp")
    assert tale.ann.hero.wear.conditions == {"injured-skill": 1}


@pytest.mark.parametrize(("faces", "reason"), [(PARTIAL, None), (MISS, "Needs 4 wealth")])
def test_the_price_of_a_rest_cannot_be_paid_from_an_empty_purse(tale, faces, reason):
    tale.choose("wealth -17")
    tale.load(rest=faces)
    tale.do("rest:0", "camp")
    assert (tale.keys(), tale.offer("lose").reason, len(tale.play.tabs())) == (
        ["gain", "lose"],
        reason,
        1,
    )
