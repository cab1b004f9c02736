"""What things cost at the Red Market, and the limits on buying, carving and growing."""

import pytest
from msgspec import structs

from rules.hexaldry.campaign import growth
from rules.hexaldry.campaign.state import MaskItem
from rules.hexaldry.campaign.wardrobe import on_sale
from rules.hexaldry.creation.character import MAX_INSPIRATION, MAX_ITEMS
from rules.hexaldry.creation.upgrades import inspiration_left
from tests.support.tales import Tale


@pytest.fixture
def tale():
    tale = Tale()
    tale.state.bits = 50
    return tale


def spent(tale, key, page, who=0):
    before = tale.state.bits
    tale.do(key, page, who)
    return before - tale.state.bits


@pytest.mark.parametrize(
    ("effects", "pistol", "mask"),
    [
        ([], 10, 24),
        (["reputation +1"], 10, 23),
        (["reputation +2"], 9, 22),
        (["reputation -1"], 11, 25),
        (["markup +1"], 12, 28),
        (["markup +3", "markup -1", "reputation +5"], 11, 25),
        (["markup -1"], 10, 24),
    ],
)
def test_prices_move_5_percent_for_a_name_and_15_for_a_markup(tale, effects, pistol, mask):
    tale.choose(*effects)
    assert spent(tale, "buy/pistol", "stalls") == pistol
    assert spent(tale, f"buy/{on_sale(tale.state)}", "masks") == mask


@pytest.mark.parametrize(("bits", "reason"), [(3, None), (2, "Needs 3 Bits")])
def test_the_last_bit_can_be_spent(tale, bits, reason):
    tale.state.bits = bits
    assert tale.offer("buy/salve", "stalls").reason == reason


def test_kit_goes_to_its_buyer_until_that_mask_can_carry_no_more(tale):
    tale.state.bits = 999
    for _ in range(MAX_ITEMS):
        tale.do("buy/salve", "stalls", 1)
    for key in ("buy/salve", "knickknack/locks/6"):
        reasons = [tale.offer(key, "stalls", who).reason for who in (0, 1)]
        assert reasons == [None, "Bo can carry no more"]
    assert (spent(tale, "sell/0", "stalls", 1), len(tale.bo.kit)) == (-1, MAX_ITEMS - 1)


def test_each_thing_is_on_its_shelf_and_knickknacks_are_only_rolled_for(tale):
    ids = ("tailored-coat", "salve", "good-lockpicks", "pistol")
    shelves = [tale.offer(f"buy/{id}", "stalls").group for id in ids]
    assert shelves == ["Armour", "Supplies", "Tools", "Weapons"]
    assert not tale.offer("buy/shadow-cloak", "stalls")


@pytest.mark.parametrize(
    ("stake", "total", "grade", "heavy"),
    [
        (6, 7, 1, False),
        (6, 6, 2, False),
        (12, 10, 2, False),
        (12, 7, 3, False),
        (12, 6, 4, False),
        (12, 17, 1, True),
    ],
)
def test_a_knickknack_is_a_grade_better_for_each_three_of_margin(tale, stake, total, grade, heavy):
    tale.load(total)
    assert spent(tale, f"knickknack/hiding/{stake}", "stalls") == stake
    item = tale.ann.kit[0].item
    assert (item.grade, item.weight == 1, tale.amount("tool:hiding")) == (grade, heavy, 1)
    assert spent(tale, "sell/0", "stalls") == -2


def test_a_mask_sells_for_half_and_a_bit_for_each_mark_and_level_of_carving(tale):
    assert spent(tale, "buy/mothmask", "masks") == 5
    marvel = on_sale(tale.state)
    tale.state.spare += [MaskItem("plain", ("snakefang",), {"heel-carving": 2}), MaskItem(marvel)]
    assert [spent(tale, f"sell/{n}", "masks") for n in (1, 0, 0)] == [-5, -2, -12]


def test_the_shelf_holds_six_masks_and_wearing_one_shelves_the_old(tale):
    for _ in range(6):
        tale.do("buy/mothmask", "masks")
    assert tale.offer("buy/plain", "masks").reason == "The shelf is full"
    assert tale.offer(f"buy/{on_sale(tale.state)}", "masks")
    tale.do("wear/2", "masks", 1)
    assert (tale.bo.mask.base, tale.state.spare[2].base) == ("mothmask", "plain")
    assert [key for key in tale.keys("masks", 1) if "swap" in key] == ["swap/0"]


def test_a_marvel_that_is_found_is_one_fewer_to_buy(tale):
    left = len(tale.state.marvels)
    tale.choose(*["marvel"] * (left + 1))
    assert (len(tale.state.spare), on_sale(tale.state)) == (left, "")


def test_a_mark_takes_five_stains_on_any_other_mask_and_is_taken_once(tale):
    tale.ann.mask.base = "mothmask"
    tale.choose("hero.stains +4")
    assert (tale.offer("mark/snakefang", "masks"), tale.play.note("masks")) == (None, "")
    tale.choose("hero.stains +6")
    assert tale.play.note("masks") == "A Mark is due"
    tale.do("mark/snakefang", "masks")
    assert (tale.ann.mask.stains, tale.amount("mark:snakefang")) == (5, 1)
    assert tale.offer("mark/swordhunter", "masks") and not tale.offer("mark/snakefang", "masks")


@pytest.mark.parametrize(("level", "after", "rolled"), [(0, 2, True), (1, 3, True), (2, 3, False)])
def test_flair_never_cuts_a_carving_deeper_than_three(tale, level, after, rolled):
    tale.ann.mask.carvings = {"heel-carving": level} if level else {}
    tale.choose("myths +2")
    tale.load(3)
    assert bool(tale.offer("carve/heel-carving", "masks").odds) == rolled
    tale.do("carve/heel-carving", "masks")
    assert (tale.ann.mask.carvings, not tale.state.dice.queue) == ({"heel-carving": after}, rolled)
    tale.choose("day +1")
    reason = tale.offer("carve/heel-carving", "masks").reason
    assert reason == ("It can be cut no deeper" if after == 3 else None)


def test_an_iconic_carving_takes_two_myths(tale):
    key = "carve/grenadiers-parabolics"
    tale.choose("myths +1")
    assert tale.offer(key, "masks").reason == "Needs 2 Maskmyths"
    tale.choose("myths +2")
    assert (spent(tale, key, "masks"), tale.amount("myths")) == (3, 1)


def test_a_teacher_of_style_takes_six_bits_and_nothing_is_learned_without_inspiration(tale):
    while "style" in growth.lessons(tale.play, tale.ann):
        tale.choose("day +1")
    reasons = {tale.offer(key, "growth").reason for key in ("learn/style", "sell")}
    assert (reasons, tale.play.note("growth")) == ({"Needs 1 Inspiration"}, "")
    tale.choose("inspiration +1")
    assert (tale.offer("learn/style", "growth").label, tale.play.note("growth")) == (
        "Style 14 → 15",
        "Inspiration to spend",
    )
    assert not tale.offer("forget/style", "growth")
    assert spent(tale, "learn/style", "growth") == 6


def test_the_days_lessons_are_free_come_first_and_are_never_carvings(tale):
    tale.choose("inspiration +5")
    for _ in range(5):
        offers = tale.play.page("growth").offers
        assert ["Bit" in one.cost for one in offers[:4]] == [False, False, False, True]
        assert not any("carving" in one.key for one in offers)
        tale.choose("day +1")


def test_the_animist_takes_a_memory_back_for_one_bit(tale):
    tale.choose("inspiration +1", "contact:animist-associate")
    tale.do("learn/guard", "growth")
    assert (spent(tale, "forget/guard", "growth"), inspiration_left(tale.ann.character)) == (1, 1)


def test_the_middleman_sells_one_memory_a_day_to_one_who_has_room(tale):
    tale.do("buy", "growth")
    assert (tale.ann.character.inspiration, tale.offer("buy", "growth", 1).reason) == (
        1,
        "Sold out today",
    )
    tale.choose("day +1", "hero.inspiration +999")
    reasons = [tale.offer("buy", "growth", who).reason for who in (0, 1)]
    assert (reasons, tale.ann.character.inspiration) == (
        ["There is no room for more", None],
        MAX_INSPIRATION,
    )


def test_only_loose_inspiration_can_be_lost_or_sold(tale):
    tale.choose("inspiration +4")
    tale.do("learn/guard", "growth")
    assert (spent(tale, "sell", "growth"), inspiration_left(tale.ann.character)) == (-6, 2)
    tale.choose("inspiration -9")
    assert [one.character.inspiration for one in (tale.ann, tale.bo)] == [1, 0]


def test_a_newcomer_has_as_much_inspiration_as_the_least_seasoned(tale):
    tale.choose("inspiration +2", "hero.inspiration +3", "join:wick")
    assert [one.character.inspiration for one in tale.state.members] == [5, 2, 2]


def test_a_veteran_begins_a_campaign_with_no_inspiration_and_no_marvelous_mask(tale):
    veteran = structs.replace(tale.ann.character, inspiration=9, spent={"guard": 2})
    recruits = [structs.replace(veteran, mask=id) for id in ("sunlight-dew", "mothmask")]
    crew = type(tale.play).begin(tale.play.script, tale.play.rules, recruits, 1).state
    found = [(one.mask.base, one.character.inspiration, one.sheet.guard) for one in crew.members]
    assert (found, crew.bits, crew.myths) == ([("plain", 0, 12), ("mothmask", 0, 12)], 0, 0)
