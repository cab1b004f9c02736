"""A crew's rolls in scenes, and the quantities that a script moves for the whole crew."""

import pytest

from tests.support.tales import Tale, job

MARKETS = "the-red-markets"


@pytest.fixture
def tale():
    return Tale(jobs={"a": job()})


@pytest.mark.parametrize(
    ("total", "told", "mood"),
    [
        (8, "8 vs 10, made by 2", "good"),
        (10, "10 vs 10, just made", "good"),
        (11, "11 vs 10, failed by 1", "bad"),
    ],
)
def test_a_roll_is_made_at_its_target_or_less(tale, total, told, mood):
    offer = tale.written(roll="sense", say="Yes", fail={"say": "No"})
    tale.load(total)
    assert tale.do(offer.key) == [f"Ann's Sense: {told}", "Yes" if total <= 10 else "No"]
    assert (tale.moods[0], sum(tale.state.news[0].dice)) == (mood, total)


def test_the_odds_of_a_roll_are_exact(tale):
    chances = tale.written(roll="move", fail={}).odds.chances
    assert [one.chance * 216 for one in chances] == pytest.approx([56, 160])


@pytest.mark.parametrize(
    ("hurts", "urge", "move", "sense"),
    [
        ({"wounds": 2}, 0, 10, 8),
        ({"hurt-leg": 1}, 2, 10, 10),
        ({"hurt-head": 1}, 0, 12, 8),
        ({}, 3, 11, 9),
    ],
)
def test_hurts_and_a_restless_mask_hinder_a_roll(hurts, urge, move, sense):
    tale = Tale(names=["Ann"])
    tale.ann.hurts, tale.ann.urge = hurts, urge
    assert [sum(tale.modifiers(roll).values()) for roll in ("move", "sense")] == [move, sense]
    assert ("-1 to rolls" in tale.play.rules.members(tale.play)[0].troubles) == (urge == 3)


def test_a_secret_or_the_best_tool_aids_a_roll_and_only_some_tasks_need_one(tale):
    assert tale.modifiers("move+climbing") == {"Move": 12}
    tale.choose("item:good-lockpicks +2", "item:exceptional-lockpicks", "inspiration +9", "bits +9")
    assert sum(tale.modifiers("understand+locks").values()) == 12
    tale.do("learn/tactics", "growth", 1)
    assert (tale.modifiers("sense+tactics"), tale.amount("knows:tactics")) == (
        {"Sense": 10, "Tactics": 1},
        1,
    )


@pytest.mark.parametrize(
    ("standing", "influence", "threat"),
    [(1, 0, 0), (3, 1, 0), (-1, 0, 1), (-3, -1, 3), (-4, -2, 4)],
)
def test_half_a_name_sways_and_a_bad_one_threatens(tale, standing, influence, threat):
    tale.state.reputation = standing
    rolls = ("influence", "threat", "reception", "sense")
    found = [tale.modifiers(roll).get("Reputation", 0) for roll in rolls]
    assert found == [influence, threat, standing, 0]


@pytest.mark.parametrize(
    ("was", "by", "now"),
    [(4, 3, 5), (-2, -2, -4), (-3, -1, -3), (-3, -2, -4), (-3, 1, -2), (-4, -9, -5)],
)
def test_a_name_runs_to_five_either_way_and_a_bad_one_falls_slowly(tale, was, by, now):
    tale.state.reputation = was
    told = tale.choose(f"reputation {by:+}")
    assert (tale.amount("reputation"), f"Reputation {now - was:+}" in told) == (now, now != was)


def test_bits_and_myths_are_lost_only_as_far_as_they_go(tale):
    assert tale.choose("bits +3", "bits -2", "bits -5", "bits -1") == [
        "+3 Bits",
        "-2 Bits",
        "-1 Bit",
    ]
    assert tale.moods == ["good", "plain", "plain"]
    tale.choose("myths +2", "myths -3", "stains +1", "stains -2")
    assert tale.moods == ["good", "plain", "good", "bad"]
    assert (tale.amount("bits"), tale.amount("myths"), tale.ann.mask.stains) == (0, 0, 0)


def test_things_go_to_whoever_carries_least_and_are_used_one_at_a_time(tale):
    tale.choose("item:salve +3", "item:pistol")
    assert [len(one.kit) for one in (tale.ann, tale.bo)] == [2, 2]
    assert tale.choose("item:salve -2") == ["Used: Salve"] * 2
    assert (tale.amount("item:salve"), tale.amount("item:pistol")) == (1, 1)


@pytest.mark.parametrize(
    ("effect", "left"), [("injury +2", 5), ("injury -1", 2), ("mending +2", 1), ("mending -1", 4)]
)
def test_injury_and_mending_are_opposites_for_the_whole_crew_too(tale, effect, left):
    tale.bo.hurts = {"wounds": 2, "hurt-arm": 1}
    tale.load((1,), (6,))
    tale.choose(effect)
    assert tale.amount("injury") == left


def test_mending_goes_to_the_worst_hurt_of_whoever_has_most(tale):
    tale.ann.hurts, tale.bo.hurts = {"hurt-leg": 1}, {"hurt-arm": 1, "wounds": 1}
    assert (tale.play.note("healing"), tale.choose("mending +1")) == (
        "Somebody is hurt",
        ["Bo: Wounds -1"],
    )


@pytest.mark.parametrize(
    ("effect", "guards"), [("wear +3", [9, 9]), ("hero.wear +9", [4, 12]), ("wear -2", [12, 12])]
)
def test_wear_takes_guard_down_to_four_until_the_job_ends(tale, effect, guards):
    tale.do("a", "jobs")
    tale.choose(effect)
    assert [one.sheet.guard for one in (tale.ann, tale.bo)] == guards
    tale.choose(to="failed")
    assert [(one.sheet.guard, one.character.inspiration) for one in (tale.ann, tale.bo)] == [
        (12, 0)
    ] * 2


def test_lost_guard_can_be_given_back_during_the_job(tale):
    tale.do("a", "jobs")
    tale.choose("wear +3", "hero.wear +2", "wear -4")
    assert [one.sheet.guard for one in (tale.ann, tale.bo)] == [11, 12]


def test_scars_take_no_stat_below_four():
    tale = Tale(scars={id: {"name": id, "changes": {"sense": -2}} for id in "abcd"})
    tale.choose(*["hero.scar"] * 4)
    assert tale.ann.sheet.sense == 4


def test_one_who_sits_a_job_out_mends_one_hurt_and_learns_nothing(tale):
    tale.ann.hurts, tale.bo.hurts = {"wounds": 2}, {"wounds": 2}
    tale.do("bench/1", "crew")
    tale.do("a", "jobs")
    tale.choose(to="done")
    after = [(one.hurts["wounds"], one.character.inspiration) for one in (tale.ann, tale.bo)]
    assert after == [(2, 1), (1, 0)]


def test_an_heir_has_the_kit_and_half_the_inspiration_and_a_name_of_its_own(tale):
    tale.choose("item:salve", "inspiration +5")
    for name, inspiration in (("Wick", 2), ("Tallow", 1)):
        tale.choose("hero.dies")
        tale.do("heir/legionlock")
        heir = tale.state.members[0]
        assert (heir.name, heir.character.inspiration, len(heir.kit)) == (name, inspiration, 1)
    assert (tale.amount("dead"), heir.mask.legacy) == (2, ("Ann", "Wick"))
    tale.choose(to="end")
    assert tale.play.page().text[-1] == "A lantern is kept burning for Ann and Wick."


@pytest.mark.parametrize(
    ("standing", "word"), [(3, "Children"), (2, ""), (-2, ""), (-3, "Mothers")]
)
def test_a_great_name_is_remembered_at_the_end(tale, standing, word):
    tale.choose(f"reputation {standing:+}", to="end")
    assert tale.play.page().text[-1].partition(" ")[0] == word


def test_meeting_a_contact_again_is_goodwill_which_runs_to_three_either_way(tale):
    seen = []
    for by in (-1, *[1] * 5, -9):
        tale.choose(f"contact:outlander {by:+}")
        seen.append(tale.state.goodwill.get("outlander"))
    assert seen == [None, 0, 1, 2, 3, 3, -3]


@pytest.mark.parametrize(
    ("total", "strength"), [(6, 3), (7, 2), (10, 2), (11, 1), (13, 1), (14, 0)]
)
def test_where_each_answer_of_a_contact_begins(tale, total, strength):
    tale.load(total, 18)
    tale.do(f"ask/{MARKETS}", "contacts")
    assert tale.state.favours.get(MARKETS, 0) == strength
    assert [len(one.loans) for one in (tale.ann, tale.bo)] == [(strength + 1) // 2, strength // 2]
    # With no Bit to give, a grudging answer costs goodwill as a cold one does.
    assert tale.state.goodwill[MARKETS] == -(strength < 2)


@pytest.mark.parametrize(
    ("contact", "skill"),
    [(MARKETS, 7), ("outlander", 8), ("glass-knight", 8), ("eightfingers", 14)],
)
@pytest.mark.parametrize(("over", "strength"), [(0, 4), (1, 2)])
def test_a_contacts_skill_adds_two(tale, contact, skill, over, strength):
    tale.state.goodwill[contact] = 0
    tale.load(10, skill + over)
    tale.do(f"ask/{contact}", "contacts")
    assert tale.state.favours == {contact: strength}


def test_two_visits_a_day_and_one_to_each_contact(tale):
    def reasons():
        keys = (f"ask/{MARKETS}", "ask/outlander", "good-turn/outlander", "sweeten")
        return [tale.offer(key, "contacts").reason for key in keys]

    tale.choose("bits +20")
    tale.do("meet/outlander", "contacts")
    tale.do("good-turn/outlander", "contacts")
    assert (reasons(), tale.state.bits) == ([None, None, "Once a day is enough", None], 20 - 6 - 2)
    tale.load(18)
    tale.do(f"ask/{MARKETS}", "contacts")
    done = "No more visits today"
    assert reasons() == ["Asked already today", done, "Once a day is enough", done]
    assert tale.play.note("contacts") == ""
    tale.choose("day +1", "contact:outlander", "contact:outlander")
    for _ in range(3):
        tale.do("sweeten", "contacts")
    assert reasons()[2:] == ["They could not think better of you", "It is as sweet as it gets"]
    assert tale.offer("ask/outlander", "contacts").odds.tallies[0].total == 10 + 3 + 3


def test_a_favour_lasts_until_a_job_ends_and_a_fee_is_talked_up_only_if_it_is_earned(tale):
    key = "ask/trade-correspondent"
    tale.choose("contact:trade-correspondent")
    tale.do(key, "contacts")
    tale.do("rest", "healing")
    assert tale.offer(key, "contacts").reason == "Prepared, at strength 2"
    tale.do("a", "jobs")
    tale.choose(to="failed")
    assert (tale.offer(key, "contacts").reason, tale.state.bits) == (None, 0)


def test_a_coat_is_lent_to_whoever_has_none_and_a_briefing_is_no_help_with_strangers(tale):
    tale.choose(
        "item:tailored-coat", "contact:legion-quartermaster", "contact:expeditionary-veteran"
    )
    for id in ("legion-quartermaster", "expeditionary-veteran"):
        tale.do(f"ask/{id}", "contacts")
    assert [len(one.loans) for one in (tale.ann, tale.bo)] == [0, 1]
    assert [sum(tale.modifiers(roll).values()) for roll in ("sense", "reception")] == [11, 10]
