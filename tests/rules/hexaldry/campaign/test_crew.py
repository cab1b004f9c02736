"""The market, growth, Masks, hurts, Reputation and the clocks."""

import pytest

from rules.campaign.view import STORY
from rules.hexaldry.campaign import growth
from rules.hexaldry.campaign.crossing import patrol_kinds
from rules.hexaldry.campaign.wardrobe import on_sale
from rules.hexaldry.creation.upgrades import inspiration_left
from rules.hexaldry.state import Out


def target(table, what):
    return table.play.rules.odds(table.play, what, []).tallies[0].total


@pytest.mark.rule("item-rule.bits", "item-rule.kit", "item-rule.special-stuff")
def test_bits_buy_kit_that_outlasts_the_job(table):
    assert target(table, "understand+locks") == 6
    table.do("stalls", "buy/exceptional-lockpicks")
    table.do("stalls", "buy/salve")
    assert (table.crew.bits, target(table, "understand+locks")) == (42, 12)
    fight = table.fight()
    fight[0].items = fight[0].items[:1]
    table.settle()
    assert [one.item.id for one in table.ann.kit] == ["exceptional-lockpicks"]
    table.crew.bits = 0
    assert table.offer("stalls", "buy/salve").reason == "Needs 3 Bits"


@pytest.mark.rule("item.knickknack")
@pytest.mark.parametrize(("total", "grade"), [(13, 1), (12, 2), (9, 3), (3, 4)])
def test_a_knickknack_is_rolled_against_the_bits_spent(table, total, grade):
    table.load(total)
    table.do("stalls", "knickknack/seeing/12")
    assert (table.crew.bits, target(table, "sense+seeing")) == (38, 10 + grade)


@pytest.mark.rule("advancement.memories", "advancement.masquerade-ball-limit")
def test_a_job_inspires_and_style_rises_once_between_jobs(table):
    table.play.change("inspiration", 2)
    table.do("growth", "learn/style")
    assert "only once" in table.offer("growth", "learn/style").reason
    table.fight()
    table.settle()
    assert inspiration_left(table.ann.character) == 2
    table.do("growth", "learn/style")
    assert (table.ann.sheet.style, table.bo.sheet.style) == (16, 14)


@pytest.mark.rule("advancement.memory-trading")
def test_a_memory_is_traded_for_another_or_for_bits(table):
    table.play.change("inspiration", 1)
    for key in (
        "learn/guard",
        "forget/guard",
        "learn/grit",
        "forget/grit",
        "sell",
        "buy",
        "learn/move",
    ):
        table.do("growth", key)
    sheet = table.ann.sheet
    assert (sheet.guard, sheet.move, table.crew.bits) == (12, 13, 50 - 2 * 2 - 3 - 3 + 6 - 18)


@pytest.mark.rule("mask-rule.maskstains", "trait.canvas")
def test_three_stains_make_a_mark_on_a_plain_mask(table):
    table.ann.mask.stains = 2
    assert not table.offer("masks", "mark/snakefang")
    table.fight()[0].this_fight["maskstains"] = 1
    table.settle()
    table.do("masks", "mark/snakefang")
    assert (table.ann.mask.stains, "snakefang" in table.ann.sheet.traits) == (0, True)


@pytest.mark.rule("mask-rule.maskmyth", "mask-rule.add-a-carving")
@pytest.mark.parametrize(("flair", "level"), [(8, 1), (7, 2)])
def test_a_won_fight_is_a_myth_and_a_myth_a_carving(table, flair, level):
    assert table.offer("masks", "carve/acrobatic-carving").reason == "Needs 1 Maskmyth"
    table.fight()
    table.settle()
    bits = table.crew.bits
    table.load(flair)
    table.do("masks", "carve/acrobatic-carving")
    assert (table.crew.myths, table.crew.bits, target(table, "move")) == (0, bits - 3, 12 + level)
    table.crew.myths = 1
    assert "one a day" in table.offer("masks", "carve/heel-carving").reason


@pytest.mark.rule("mask-rule.masks-are-tradable")
def test_a_mask_takes_its_story_to_whoever_wears_it(table):
    table.do("masks", "buy/mothmask")
    table.do("masks", "wear/0")
    table.ann.mask.carvings["heel-carving"] = 2
    table.do("masks", "swap/1")
    assert "mothmask" in table.bo.sheet.traits
    assert (table.bo.sheet.ratings, table.ann.sheet.ratings) == ({"heel-carving": 2}, {})


@pytest.mark.rule("mask-rule.marvelous-mask")
def test_marvelous_masks_run_out(table):
    table.crew.bits = 999
    for _ in range(6):
        table.do("masks", f"buy/{on_sale(table.crew)}")
        assert not on_sale(table.crew)
        table.crew.day += 1
    assert not on_sale(table.crew)
    assert len({mask.base for mask in table.crew.spare}) == 5


@pytest.mark.rule("mask-rule.legacy")
def test_a_successor_has_the_fallen_fighters_mask_and_carvings(table):
    table.ann.mask.carvings["knot-carving"] = 3
    table.play.change("inspiration", 3)
    table.fight()[0].out = Out.DEAD
    table.settle()
    assert len(table.play.tabs()) == 1
    table.do(STORY, "heir/legionlock")
    heir = table.crew.members[0]
    assert (heir.name, heir.mask.name, heir.character.inspiration) == ("Wick", "Ann's Plain", 2)
    assert heir.sheet.ratings == {"knot-carving": 3}


def test_hurts_last_until_they_are_paid_for_or_slept_off(table):
    table.fight()[0].conditions |= {"wounds": 5, "hurt-leg": 2, "stagger": 3}
    table.settle()
    assert table.fight()[0].conditions == {"wounds": 2, "hurt-leg": 2}
    table.run.match.state[0].conditions["wounds"] = 1
    table.settle()
    table.play.go("hub")
    table.play.go("market")
    table.do("healing", "heal/0/hurt-leg")
    assert table.ann.hurts == {"wounds": 1, "hurt-leg": 1}
    night = table.play.amount("long-night")
    table.do("healing", "rest")
    assert (table.ann.hurts, table.play.amount("long-night")) == ({}, night + 1)


@pytest.mark.rule("reputation.reputation", "reputation.reaction-roll")
def test_reputation_moves_reaction_rolls_and_prices(table):
    seen = []
    for table.crew.reputation in (-4, 0, 4):
        seen.append((target(table, "reception"), table.offer("stalls", "buy/pistol").cost))
    assert seen == [(6, "12 Bits"), (10, "10 Bits"), (14, "8 Bits")]


@pytest.mark.rule("trait.nourishing")
def test_sunlight_dew_adds_to_reputation(table):
    table.bo.mask.base = "sunlight-dew"
    assert target(table, "reception") == 12


@pytest.mark.rule("reputation.positive-reputation")
def test_a_good_name_persuades_clears_the_streets_and_weakens_nerve(table):
    table.crew.reputation = 4
    assert (target(table, "influence"), target(table, "threat")) == (14, 14)
    assert len(patrol_kinds(table.play)) == 1
    assert table.fight().fighters[-1].sheet.psyche == 8


@pytest.mark.rule("reputation.positive-reputation")
@pytest.mark.parametrize(("reputation", "gives_up"), [(4, True), (2, False)])
def test_a_beaten_rat_surrenders_to_a_good_name(table, ring, reputation, gives_up):
    table.crew.reputation = reputation
    _, rat = ring.face_off(defender=table.fight().fighters[-1].sheet, guard=0)
    ring.end_turn()
    assert bool(ring[rat].out) == gives_up


@pytest.mark.rule("reputation.negative-reputation")
def test_a_bad_name_frightens_draws_patrols_and_hardens(table):
    table.crew.reputation = -3
    assert (target(table, "influence"), target(table, "threat")) == (11, 17)
    assert len(patrol_kinds(table.play)) == 3
    table.play.change("reputation", -2)
    assert table.crew.reputation == -4
    assert table.fight().fighters[-1].conditions == {"terror": 1}


@pytest.mark.rule("stricture.the-eye-open")
def test_a_witnessed_crime_voids_the_eye_and_the_name(table):
    table.ann.mask.marks, table.crew.reputation = ("the-eye-open",), 4
    table.fight()[0].conditions["disgraced"] = 1
    table.settle()
    assert (table.ann.mask.marks, table.crew.reputation) == ((), 0)


def test_a_lost_fight_moves_the_fronts_unless_it_ends_everything(table):
    table.fight()
    table.settle(won=False)
    assert table.play.state.scene == "market"
    assert sum(map(table.play.amount, ("slicerats", "curfew", "guild"))) == 2
    table.crew.unforgiving = True
    table.fight()
    table.settle(won=False)
    assert table.play.ending == "unmasked"


def test_a_front_takes_tiles_and_puts_out_patrols(table):
    def held():
        return sum(bool(tile.art) for tile in table.play.page("jobs").chart.tiles.values())

    assert not held()
    table.play.change("slicerats", 2)
    assert held() > 7
    assert patrol_kinds(table.play).count("rat-patrols") == 2


def test_each_day_brings_three_lessons_and_anything_else_needs_a_teacher(table):
    table.play.change("inspiration", 2)
    today = growth.lessons(table.play, table.ann)
    table.do("growth", f"learn/{today[0]}")
    assert (len(today), table.crew.bits) == (3, 50)
    table.do("growth", f"learn/{next(id for id in ('guard', 'grit', 'move') if id not in today)}")
    assert table.crew.bits == 48
    table.crew.day += 1
    assert growth.lessons(table.play, table.ann) != today
