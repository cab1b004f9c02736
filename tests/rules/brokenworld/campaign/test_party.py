"""A party's quantities, its rolls in scenes, its sessions, and who joins or is lost to it."""

import pytest
from msgspec import structs

from rules.brokenworld.creation import default_hero
from rules.brokenworld.hero import Bond, Cost, Follower, Kind, Race, Stat
from rules.brokenworld.state import Forward, Out
from tests.support.tales import HeroTale, front, job
from tests.support.yard import MISS, PARTIAL, SUCCESS


@pytest.fixture
def tale():
    return HeroTale(fronts={"rats": front()}, jobs={"a": job(pay=4)})


def roll(tale, what, faces=SUCCESS, who=0):
    tale.load(**{what.partition(":")[0]: faces})
    return tale.do(tale.written(roll=what, fail={}).rollers[who].key)


def follows(member, kind, **fields):
    member.update(
        followers=(*member.hero.followers, Follower(name=kind, kind=Kind(kind), **fields))
    )


def experience(tale):
    return [one.hero.experience for one in tale.state.members]


@pytest.mark.parametrize(
    ("name", "amounts"),
    [
        ("reputation", [1, 3, 2, -1]),
        ("connection", [1, 10, 9, 0]),
        ("power", [4, 6, 4, 0]),
        ("wounds", [1, 3, 2, 0]),
    ],
)
def test_a_partys_quantities_move_within_their_limits(tale, name, amounts):
    seen = []
    for by in (1, 9, -1, -99):
        tale.choose(f"{name} {by:+}")
        seen.append((tale.amount(name), tale.moods == ["good"]))
    good = [False, False, True, True] if name == "wounds" else [True, True, False, False]
    assert seen == list(zip(amounts, good, strict=True))


def test_wounds_and_things_go_to_whoever_rolled_last_and_anyone_may_give_a_thing_up(tale):
    roll(tale, "bend-will", who=1)
    tale.choose("wounds +1", "item:rope +3")
    assert (tale.bo.hero.wear.wounds, tale.bo.hero.gear, tale.ann.hero.gear) == (
        1,
        ("rope",) * 3,
        (),
    )
    roll(tale, "bend-will")
    assert tale.choose("item:rope -2") == []
    assert [tale.amount(one) for one in ("item:rope", "rope", "tools")] == [1, 1, 0]


def test_a_gate_counts_the_heroes_who_fit_it(tale):
    tale.bo.update(race=Race.DEVIL, moves=("impatience",))
    tale.bo.wear(conditions={"debilitated": 2})
    names = (
        "sheet:fury",
        "sheet:law",
        "race:devil",
        "move:impatience",
        "status:debilitated",
        "level",
    )
    assert list(map(tale.amount, names)) == [2, 0, 1, 1, 2, 2]
    assert (tale.amount("hero.race:devil"), tale.amount("hero.sheet:fury")) == (0, 1)


def test_a_guide_has_as_many_secrets_as_its_expertise(tale):
    follows(tale.bo, "guide")
    tale.bo.update(level=4)
    for left in (1, 0):
        tale.choose(pays=["guide"])
        assert tale.amount("guide") == left


@pytest.mark.parametrize(
    ("what", "stat"),
    [
        ("pry-secrets", "mind"),
        ("meditation", "mind"),
        ("bend-will:guilds", "presence"),
        ("avoid-disaster:skill", "skill"),
    ],
)
def test_the_hero_with_the_best_chance_is_put_forward(tale, what, stat):
    tale.bo.update(stats=tale.bo.hero.stats | {Stat(stat): 1})
    offer = tale.written(roll=what, mod=-2, fail={})
    assert (offer.odds.title[:3], offer.odds.tallies[0].total) == ("Bo:", -1)


def test_one_who_is_senseless_does_not_roll(tale):
    tale.ann.wear(conditions={"senseless": 1})
    assert [one.odds.title[:3] for one in tale.written(roll="bend-will", fail={}).rollers] == [
        "Bo:"
    ]


@pytest.mark.parametrize(("faces", "forward"), [(SUCCESS, 1), (PARTIAL, 1), (MISS, 0)])
def test_what_is_pried_out_helps_the_next_roll(tale, faces, forward):
    roll(tale, "pry-secrets", faces)
    assert (len(tale.ann.forward), tale.ann.hero.wear.power) == (forward, 2 - forward)


@pytest.mark.parametrize(
    ("faces", "loyalty", "demand"), [((4, 4), 2, False), ((3, 3), 2, True), (MISS, 1, False)]
)
def test_a_scene_commands_the_most_loyal_follower(tale, faces, loyalty, demand):
    follows(tale.bo, "sage"), follows(tale.bo, "guard", loyalty=2)
    roll(tale, "command", faces)
    assert [(one.loyalty, one.demand) for one in tale.bo.hero.followers] == [
        (0, False),
        (loyalty, demand),
    ]


@pytest.mark.parametrize(
    ("presence", "modifiers"), [(0, {"courtier's expertise": 1}), (1, {"Presence": 1})]
)
def test_a_courtier_speaks_only_if_it_would_do_better(tale, presence, modifiers):
    follows(tale.ann, "courtier")
    tale.ann.update(stats=tale.ann.hero.stats | {Stat.PRESENCE: presence})
    assert (tale.modifiers("bend-will"), tale.modifiers("pry-secrets")) == (modifiers, {"Mind": 0})


def test_flame_is_offered_only_before_a_roll_and_with_a_die_to_spend(tale):
    assert tale.keys() == []
    offer = tale.written(roll="bend-will", fail={})
    tale.ann.wear(power=0)
    for notes in (["2d6", "Best 2 of 3d6"], ["2d6", "2d6"]):
        tale.do("channel")
        assert [one.odds.tallies[0].prefix for one in tale.offer(offer.key).rollers] == notes
    tale.choose("power -1")
    assert not tale.offer("channel")


def test_a_flaw_can_be_mastered_before_the_roll_and_earns_once_more_in_its_own_session(tale):
    offer = tale.written(roll="bend-will", fail={})
    for key in ("flaw", "flaw:1", "flaw", offer.key):
        tale.do(key)
    assert (experience(tale), tale.amount("rats")) == ([0, 0], 0)
    for key in ("flaw", "flaw:1", offer.key):
        tale.do(key)
    for after in ([1, 3], [2, 4]):
        tale.choose("end-of-session")
        tale.pass_on_bonds()
        assert experience(tale) == after


@pytest.mark.parametrize(
    ("rolls", "end", "earned"),
    [
        ([], "done", 1),
        ([], "failed", 1),
        ([SUCCESS], "done", 1),
        ([PARTIAL], "done", 2),
        ([MISS], "done", 2),
        ([MISS], "failed", 1),
        ([MISS, PARTIAL, MISS], "done", 3),
    ],
)
def test_a_job_is_a_session_and_each_kind_of_lesson_counts_once(tale, rolls, end, earned):
    tale.do("a", "jobs")
    for faces in rolls:
        roll(tale, "bend-will", faces)
    tale.choose(to=end)
    assert (experience(tale), tale.amount("wealth")) == ([earned] * 2, 20 + 4 * (end == "done"))


@pytest.mark.parametrize(
    ("value", "cost", "settles"),
    [
        (-2, "-2 to -1", True),
        (-1, "-1 to +0", False),
        (2, "+2 to +3", True),
        (3, "Resolves it", True),
    ],
)
def test_what_a_bond_can_become_at_the_end_of_a_session(tale, value, cost, settles):
    tale.ann.update(bonds=(Bond("Gone", 3), Bond("Bo", value)))
    tale.choose("end-of-session")
    assert (tale.offer("deepen:0").cost, bool(tale.offer("resolve:0"))) == (cost, settles)
    tale.do("deepen:0")
    assert ([one.value for one in tale.ann.hero.bonds], tale.play.page().who) == (
        [3, (value + 1) * (value < 3)],
        1,
    )


def test_a_hero_may_settle_one_bond_and_then_deepen_one():
    tale = HeroTale(names=("Ann", "Bo", "Cy"))
    tale.ann.update(bonds=(Bond("Bo", 2), Bond("Cy", 2)))
    tale.choose("end-of-session")
    tale.do("resolve:0")
    assert tale.keys() == ["all", "deepen:0", "deepen:1", "pass"]
    tale.do("all")
    assert [one.value for one in tale.ann.hero.bonds] == [0, 3]


@pytest.mark.parametrize(
    ("insight", "helped"),
    [("rumour", "pry-secrets"), ("secret", "bend-will"), ("lead", "gather-power")],
)
def test_a_companion_takes_an_insight_from_a_heros_training(tale, insight, helped):
    tale.bo.hero = structs.replace(default_hero("fury"), name="Bo", experience=8)
    tale.bo.wear(power=3)
    assert (tale.play.note("camp"), tale.play.note("market")) == ("Ready to Train", "")
    tale.do("train:1", "camp")
    tale.do("impatience")
    assert {key[0] for key in tale.keys("story")} == {"0"}
    tale.do(f"0:{insight}")
    assert (tale.ann.forward, experience(tale)) == ((Forward(insight, 1, move=helped),), [0, 0])
    assert (tale.bo.hero.wear.power, tale.play.note("camp")) == (3, "")


@pytest.mark.parametrize(("level", "reason"), [(9, None), (10, "There is no level above 10")])
def test_training_ends_at_level_ten(tale, level, reason):
    tale.ann.update(level=level, experience=17)
    assert tale.offer("train:0", "camp").reason == reason


def test_a_newcomer_has_the_experience_to_train_up_to_the_lowest_level(tale):
    tale.ann.update(level=5), tale.bo.update(level=3)
    tale.choose("join:wick")
    assert experience(tale) == [0, 0, 8 + 9]


def test_drinks_a_courier_and_a_good_name_each_help_gather_power(tale):
    def bonuses():
        return [tale.offer(f"gather:{n}", "gather").odds.tallies[0].total for n in (0, 1)]

    assert bonuses() == [0, 1]
    tale.do("courier", "services")
    tale.choose("reputation +3")
    assert bonuses() == [2, 3]
    tale.do("gather:1", "gather")
    tale.do("connection")
    assert [tale.amount(one) for one in ("wealth", "connection", "follower")] == [17, 1, 0]


@pytest.mark.parametrize(("faces", "loyalties"), [(SUCCESS, (0, 2)), (MISS, (-2, -2))])
def test_those_who_come_forward_are_of_new_kinds_with_the_costs_of_their_nature(
    tale, faces, loyalties
):
    follows(tale.ann, "guard")
    further = {"angel": Cost.LAW, "devil": Cost.EXCESS, "apprentice": Cost.RECOGNITION}
    further |= {"love-interest": Cost.RELATIONSHIP, "merchant": Cost.BUSINESS}
    races = set()
    for _ in range(20):
        tale.load(gather_power=faces)
        tale.do("gather:0", "gather")
        found = tale.state.questions[0].candidates
        assert len({one.name for one in found}) == len(found)
        for one in found:
            assert one.kind != "guard" and (one.race, one.kind) != ("angel", "thief")
            assert one.loyalty == loyalties[one.race == "angel"]
            assert list(one.costs[1:]) == [
                further[id] for id in (one.kind, one.race) if id in further
            ]
            assert len(set(one.circles)) == 4 * (one.kind == "chronicler")
            races.add(one.race)
        tale.do("refuse")
        tale.choose("day +1")
    assert races == {"human", "angel", "devil"}


def test_taking_a_follower_gives_up_the_connection(tale):
    tale.do("gather:0", "gather", 1)
    first, *rest = tale.keys()[:3]
    tale.do(first)
    assert (tale.keys(), len(tale.bo.hero.followers)) == ([*rest, "refuse"], 1)


def test_a_treat_needs_its_price_and_is_given_once_a_session(tale):
    follows(tale.bo, "guard", costs=(Cost.TRAINING, Cost.MONEY))
    assert tale.offer("training:guard:1", "followers").reason == "Needs 1 experience"
    tale.do("money:guard:1", "followers")
    assert tale.keys("followers") == ["training:guard:1", "dismiss:guard:1"]
    tale.choose("end-of-session")
    assert tale.bo.hero.followers[0].loyalty == -1


def test_a_business_is_content_to_break_even_and_a_thief_is_a_crime(tale):
    follows(tale.ann, "merchant", costs=(Cost.BUSINESS,)), follows(tale.ann, "thief")
    tale.choose("end-of-session")
    tale.pass_on_bonds()
    tale.load(thief=(2,))
    tale.do("steal:0", "followers")
    assert (tale.ann.hero.followers[0].loyalty, tale.amount("crime"), tale.amount("rats")) == (
        1,
        1,
        0,
    )


def test_a_death_stops_the_story_passes_on_the_purse_and_calls_up_the_bench():
    tale = HeroTale(cover={"most": 2}, voices={"death": {"any": "No."}})
    tale.choose("join:wick", "hero.dies")
    page = tale.play.page()
    assert (page.title, [(one.speaker, one.text) for one in page.speech]) == (
        "Ann is dead",
        [("Bo", "No.")],
    )
    assert (tale.bo.hero.wealth, tale.amount("dead")) == (20, 1)
    tale.do("on")
    assert tale.names == (["Bo", "Wick"], [])


def test_a_hero_is_sent_back_once_with_one_wound_two_boxes_and_a_scar(campaign):
    def warning():
        campaign.go("gate-fight")
        return campaign.offer("fight").text

    assert warning().endswith("sent back, but only once.")
    ann = campaign.fight()[0]
    ann.wounds, ann.out = 0, Out.DEAD
    campaign.settle()
    hero = campaign.ann.hero
    assert (hero.wear.wounds, hero.wear.dead, hero.flaw_uses, campaign.play.amount("scar")) == (
        3,
        False,
        2,
        1,
    )
    assert campaign.play.page().title == "Ann dies, and is sent back"
    assert warning().endswith("Death would be final for Ann.")


@pytest.mark.parametrize(("won", "earned"), [(True, 2), (False, 3)])
def test_a_fight_is_a_risk_and_only_forward_that_waits_for_a_move_outlasts_it(
    campaign, won, earned
):
    kept = Forward("baths", move="bend-will")
    fight = campaign.fight("gate-fight")
    fight[0].forward = (Forward("luck"), kept, Forward("grudge", against=2, move="bend-will"))
    fight[0].gear += ("spear",)
    campaign.settle(won)
    campaign.end_session()
    assert (campaign.ann.forward, campaign.ann.hero.gear[-1]) == ((kept,), "spear")
    assert campaign.ann.hero.experience == earned


def test_a_report_counts_each_heros_hurts_growth_and_gear(tale):
    tale.do("a", "jobs")
    follows(tale.bo, "guard")
    tale.choose("wounds +2", "item:rope", "hero.flaw +1", "connection", to="done")
    assert {(one.name, one.owner): one.amount for one in tale.state.report.changes} == {
        **{(name, ""): 1 for name in ("Rope", "guard", "Connections")},
        ("Wealth", ""): 4,
        ("Wounds", "Ann"): 2,
        ("Flaw boxes", "Ann"): 1,
        ("Experience", "Ann"): 1,
        ("Experience", "Bo"): 1,
    }
