"""The moves that work in a campaign, reached through its pages."""

import pytest
from msgspec import structs

from rules.brokenworld.creation import default_hero
from rules.brokenworld.hero import Cost, Follower, Kind, Race, Stat
from rules.campaign import jobs
from rules.campaign.view import STORY
from rules.engine.events import Rolled
from tests.support.palace import PartyCampaign
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS

ROLLS = {
    "pry": ("garden", "Work out the safe path", STORY),
    "sneak": ("garden", "Cross it unseen", STORY),
    "query": ("long-stair", "Meditate on the Palace", STORY),
    "bend": ("front-door", "Be astonished", STORY),
    "command": ("halls", "Have a follower", STORY),
    "market": ("river-district", "intoxicants", "market"),
    "gather": ("river-district", "gather:0", "gather"),
    "rest": ("river-district", "rest:0", "camp"),
}


class Camp(PartyCampaign):
    """Ann is such as "beggar devil gleaner": a playsheet, perhaps a race, and moves."""

    def __init__(self, build, picks=None, wealth=5, **wear):
        super().__init__()
        sheet, *words = build.split()
        race = Race(words.pop(0)) if words and words[0] in list(Race) else None
        hero = default_hero(sheet, race, words)
        self.ann.hero = structs.replace(
            hero,
            name="Ann",
            stats=dict.fromkeys(Stat, 0),
            wealth=wealth,
            picks=hero.picks | (picks or {}),
        )
        self.ann.wear(**wear)

    def pastime(self, words, **rolls):
        return self.do(words, "camp", **rolls)

    def finish_a_job(self):
        jobs.take(self.play, jobs.posting(self.play, "sluice"))
        self.go("done")

    def held(self):
        """Ann's wealth, forward and lasting conditions."""
        hero = self.ann.hero
        return hero.wealth, sum(one.amount for one in self.ann.forward), hero.wear.conditions

    def roll(self, name):
        """Makes that roll, which Ann's one follower can be sent on."""
        scene, words, page = ROLLS[name]
        self.follower("thief")
        self.go(scene)
        return next(one.event for one in self.do(words, page) if type(one.event) is Rolled)


@pytest.mark.parametrize(
    ("build", "picks", "state", "roll", "source", "amount"),
    [
        pytest.param(
            "beggar human",
            {},
            {},
            "query",
            "Word on the Street",
            1,
            marks=pytest.mark.rule("race-option.beggar-human"),
        ),
        pytest.param(
            "beggar",
            {},
            {"good-company": 2},
            "market",
            "Good Company",
            2,
            marks=pytest.mark.rule("move.sparrow-shares-a-drink"),
        ),
        pytest.param("beggar", {}, {"good-company": 1}, "bend", "Good Company", 1),
        pytest.param(
            "boss",
            {"the-gangs-trade": ("smuggling",)},
            {},
            "market",
            "Smuggling",
            1,
            marks=pytest.mark.rule("gang.smuggling"),
        ),
        pytest.param(
            "boss everyones-got-a-cousin",
            {},
            {},
            "gather",
            "A cousin",
            1,
            marks=pytest.mark.rule("move.everyones-got-a-cousin"),
        ),
        pytest.param("boss", {}, {"renowned": 1}, "gather", "Renowned", 1),
        pytest.param("fury companions", {}, {}, "command", "Enforce Will", 1),
        pytest.param("boss", {}, {}, "command", "Enforce Will", None),
        pytest.param("fated human", {}, {}, "query", "Read the Signs", 1),
        pytest.param("fated servant", {}, {}, "bend", "Voice of Destiny", 1),
        pytest.param("fated prim-masters-the-road", {}, {}, "sneak", "Prim Masters the Road", 1),
        pytest.param(
            "fated storied-hero",
            {},
            {},
            "gather",
            "Storied Hero",
            1,
            marks=pytest.mark.rule("move.storied-hero"),
        ),
        pytest.param("hunter", {}, {}, "sneak", "Close Eyes", 1),
        pytest.param("hunter silent-atum", {}, {}, "sneak", "Silent Atum", 1),
        pytest.param(
            "master human",
            {},
            {},
            "rest",
            "Honoured Guest",
            1,
            marks=pytest.mark.rule("race-option.master-human"),
        ),
        pytest.param(
            "master great-orator",
            {},
            {},
            "command",
            "Great Orator",
            1,
            marks=pytest.mark.rule("move.great-orator"),
        ),
        pytest.param("refined mantra-of-pravi-the-exquisite", {}, {}, "gather", "Best dressed", 1),
    ],
)
def test_a_bonus_to_a_roll_of_the_campaign(build, picks, state, roll, source, amount):
    camp = Camp(build, picks, conditions=state)
    assert dict(camp.roll(roll).modifiers).get(source) == amount
    assert "good-company" not in camp.ann.hero.wear.conditions


CONTEST, NEWS, ASK = "Drinking Contest", "Ask around for news", "ways-and-means"
DRINK, ADDLED = "sparrow-shares-a-drink", {"addled": 1}


@pytest.mark.parametrize(
    ("build", "words", "move", "results"),
    [
        pytest.param(
            "beggar devil",
            CONTEST,
            CONTEST,
            [(5, 1, {}), (5, 1, ADDLED), (5, 0, ADDLED)],
            marks=pytest.mark.rule("race-option.beggar-devil"),
        ),
        pytest.param(
            "beggar",
            NEWS,
            ASK,
            [(5, 1, {}), (5, 1, ADDLED), (5, 0, {})],
            marks=pytest.mark.rule("move.ways-and-means"),
        ),
        pytest.param("beggar", "for supplies", ASK, [(6, 0, {})]),
        pytest.param(
            f"beggar {DRINK}",
            "Shares a Drink",
            DRINK,
            [(5, 0, {"good-company": 2}), (5, 0, {"good-company": 1}), (5, -1, {})],
        ),
        pytest.param(
            "boss extort",
            "Extort",
            "extort",
            [(8, 0, {}), (7, 0, {"grudge": 1}), (5, 0, {"grudge": 1, "debilitated": 1})],
            marks=pytest.mark.rule("move.extort"),
        ),
        pytest.param("boss extort fame-and-fortune", "Extort", "extort", [(9, 0, {})]),
        pytest.param(
            "law servant",
            "Requisition",
            "requisition",
            [(8, 0, {}), (7, 0, {}), (5, 0, {})],
            marks=pytest.mark.rule("race-option.law-servant"),
        ),
        pytest.param(
            "master wide-reputation",
            "Wide Reputation",
            "wide-reputation",
            [(5, 1, {}), (5, 1, {}), (5, 0, {})],
            marks=pytest.mark.rule("move.wide-reputation"),
        ),
        pytest.param(
            "master",
            "Meditate",
            "",
            [(5, 0, {"enlightened": 1})],
            marks=pytest.mark.rule("move.dragon-gazes-in-mirror"),
        ),
        pytest.param(
            "master devil",
            "the Black Flame",
            "",
            [(5, -1, {"enlightened": 3})],
            marks=pytest.mark.rule("race-option.master-devil"),
        ),
        pytest.param("master illuminated-dragon", "Meditate", "", [(5, 1, {"enlightened": 1})]),
        pytest.param("hunger erudite", "Erudite", "", [(7, 0, {})]),
        pytest.param("hunger", "call a void hound", "", [(4, 0, {"dark-summons": 1})]),
        pytest.param(
            "fury sorcerous-affinity",
            "spy on",
            "",
            [(4, 0, {"far-sight": 1})],
            marks=pytest.mark.rule("multiclass.sorcerous-affinity"),
        ),
        pytest.param("fury medicine-palm", "See patients", "", [(7, 0, {})]),
        pytest.param("fury diamond-soul", "Diamond Soul", "", [(5, 0, {"gemlike": 1})]),
        pytest.param("boss swell-ranks", "Swell Ranks", "", [(5, 0, {"swollen-ranks": 1})]),
    ],
)
def test_a_pastime_is_for_once_between_rests(build, words, move, results):
    for roll, expected in zip((SUCCESS, PARTIAL, MISS), results, strict=False):
        camp = Camp(build)
        camp.pastime(words, **{move: roll})
        assert camp.held() == expected and not camp.offer(words, "camp")
        assert camp.ann.hero.experience == (words == "Wide Reputation" and roll == SUCCESS)


@pytest.mark.parametrize(
    ("build", "wear", "absent"),
    [
        ("beggar", {}, ["a hot meal", "a rarity"]),
        ("beggar dogs-hair-remedy metal-stomach", {}, ["Remedy", "Sell liquor"]),
        ("boss swell-ranks", {"conditions": {"swollen-ranks": 3}}, ["Swell Ranks"]),
        (
            "hunger a-house-removed",
            {"conditions": {"far-sight": 1}},
            ["veil ring", "spy on", "House"],
        ),
        ("hunger", {"wealth": 0, "wounds": 2}, ["Ritual"]),
        ("master illuminated-dragon", {"power": 0}, ["prophecy", "Black Flame"]),
        ("fury rider-of-the-endless-path", {}, ["Tend the mount"]),
        (
            "fury rider-of-the-endless-path",
            {"wealth": 1, "conditions": {"mount-wounded": 1}},
            ["Tend"],
        ),
    ],
)
def test_a_pastime_is_not_offered_without_its_need_or_its_means(build, wear, absent):
    labels = " ".join(one.label for one in Camp(build, **wear).play.page("camp", 0).offers)
    assert [words for words in absent if words in labels] == []


@pytest.mark.rule("move.beggars-guild")
@pytest.mark.parametrize(("face", "kind"), [(3, Kind.GUIDE), (4, Kind.SAGE)])
def test_a_meal_goes_to_the_worst_hurt_and_the_guild_sends_someone(face, kind):
    camp = Camp("beggar beggars-guild", wounds=1)
    camp.bo.wear(wounds=2)
    camp.pastime("a hot meal", beggars_guild=(face,))
    assert [one.hero.wear.wounds for one in camp.party.members] == [1, 1]
    assert (camp.pell.kind, camp.pell.loyalty, camp.pell.costs) == (kind, -1, (Cost.FOOD,))


@pytest.mark.rule("move.gleaner")
def test_one_rarity_is_gleaned_and_talked_of():
    camp = Camp("beggar gleaner")
    camp.pastime("a rarity")
    assert "fine-walking-stick" in camp.ann.hero.gear and camp.held()[1] == -1 and not camp.pell
    camp.do("rest:0", "camp")
    assert camp.offer(NEWS, "camp") and not camp.offer("a rarity", "camp")


@pytest.mark.rule("move.dogs-hair-remedy")
@pytest.mark.parametrize(
    ("roll", "face", "wounds", "left"),
    [
        (SUCCESS, 1, 0, {}),
        ((3, 4), 1, 0, {"strained-mind": 1}),
        ((5, 5), 2, 0, {"strained-strength": 2, "strained-skill": 2}),
        ((5, 5), 3, 0, {"senseless": 1}),
        ((5, 5), 4, 0, {"senseless": 1}),
        (MISS, 5, 2, {"strained-mind": 1, "debilitated": 1}),
    ],
)
def test_a_remedy_cures_wounds_and_then_ailments_with_a_side_effect_on_doubles(
    roll, face, wounds, left
):
    camp = Camp("beggar dogs-hair-remedy")
    camp.bo.wear(wounds=2, conditions={"strained-mind": 1})
    camp.pastime("Remedy", dogs_hair_remedy=roll, side_effect=(face,))
    assert (camp.bo.hero.wear.wounds, camp.bo.hero.wear.conditions) == (wounds, left)


def test_a_rest_brews_one_batch_which_sells_by_the_bottle():
    camp = Camp("beggar metal-stomach")
    camp.do("rest:0", "camp", metal_stomach=(6,))
    camp.pastime("Sell liquor")
    camp.end_session()
    assert camp.held() == (11, 0, {})


@pytest.mark.rule("move.gilded-reputation")
def test_a_gilded_name_finds_anything_and_takes_one_common_thing_free():
    camp = Camp("boss gilded-reputation")
    camp.ann.update(proficiencies=("club", "claw", "blade", "empty-hand"))
    free = [one.label for one in camp.play.page("camp", 0).offers if "on the house" in one.label]
    assert free == ["Ann: Blade, on the house", "Ann: Light armor, on the house"]
    camp.pastime("Blade, on the house")
    camp.do("claw", "market", ply_the_market=MISS)
    assert camp.ann.hero.gear[-2:] == ("blade", "claw") and camp.wealth == 12


@pytest.mark.parametrize(("wealth", "wounds"), [(1, 1), (0, 2)])
def test_a_ritual_takes_a_wound_from_one_who_has_no_wealth(wealth, wounds):
    camp = Camp("hunger", wealth=wealth, wounds=1)
    camp.pastime("spy on")
    assert (camp.ann.hero.wealth, camp.ann.hero.wear.wounds) == (0, wounds)


def test_a_house_heals_every_hero_one_wound():
    camp = Camp("hunger a-house-removed")
    camp.bo.wear(wounds=2)
    camp.pastime("A House Removed")
    assert camp.bo.hero.wear.wounds == 1


@pytest.mark.rule("move.illuminated-dragon")
def test_a_prophecy_costs_a_die_and_gives_everyone_forward_and_one_sure_answer():
    camp = Camp("master illuminated-dragon", power=1)
    camp.pastime("a prophecy")
    assert [[one.amount for one in who.forward] for who in camp.party.members] == [[1], [1]]
    camp.load(pry_secrets=(1, 1))
    assert camp.roll("pry").verdict == "move-made"
    assert (camp.ann.hero.wear.power, camp.ann.hero.wear.conditions) == (0, {})


@pytest.mark.parametrize(
    "build", ["master angel", "hunger erudite", "fury twenty-five-purities-path"]
)
def test_a_full_answer_between_fights_is_a_good_omen(build):
    camp = Camp(build)
    camp.ann.update(stats=camp.ann.hero.stats | {Stat.MIND: 1})
    camp.roll("query")
    assert camp.held()[1] == 1


def test_a_mount_is_tended_one_wound_at_a_time():
    camp = Camp("fury rider-of-the-endless-path", wealth=4, conditions={"mount-wounded": 2})
    for left in ((2, 0, {"mount-wounded": 1}), (0, 0, {})):
        camp.pastime("Tend the mount")
        assert camp.held() == left


@pytest.mark.parametrize(
    ("build", "wealth", "state", "after", "wounds"),
    [
        pytest.param(
            "fury pilgrim-fist",
            1,
            {},
            (1, 1, {}),
            1,
            marks=pytest.mark.rule("martial-art.pilgrim-fist"),
        ),
        pytest.param("fury howl-of-the-cursed", 2, {}, (1, 0, {}), 2),
        pytest.param("fury howl-of-the-cursed", 0, {}, (0, 0, {}), 3),
        pytest.param("fury demon-flips-the-cart", 2, {}, (1, 0, {}), 2),
        pytest.param("fury rider-of-the-endless-path", 2, {}, (1, 0, {}), 2),
        pytest.param("fury rider-of-the-endless-path", 0, {}, (0, 0, {"mount-unkept": 1}), 2),
        pytest.param("fury murderous-blade", 0, {"blooded": 1}, (0, 0, {}), 2),
        pytest.param("fury", 2, {"out-of-venom": 1}, (0, 0, {}), 2),
        pytest.param("fury", 1, {"out-of-venom": 1}, (1, 0, {"out-of-venom": 1}), 2),
        pytest.param("fury", 5, {"battered": 3}, (2, 0, {}), 2),
        pytest.param(
            "fury",
            0,
            {"gangless": 1},
            (0, 0, {}),
            2,
            marks=pytest.mark.rule("gang.recruit-a-new-gang"),
        ),
    ],
)
def test_what_a_rest_costs_and_gives(build, wealth, state, after, wounds):
    camp = Camp(build, wealth=wealth, wounds=3, conditions=state)
    camp.do("rest:1", "camp")
    assert (camp.held(), camp.ann.hero.wear.wounds) == (after, wounds)


@pytest.mark.parametrize(
    "build",
    [
        pytest.param("fury coat-of-scars", marks=pytest.mark.rule("move.coat-of-scars")),
        pytest.param("master align-meridians", marks=pytest.mark.rule("move.align-meridians")),
    ],
)
def test_the_respite_after_a_fight_heals_one_wound(build):
    camp = Camp(build, wounds=2)
    camp.fight("garden-fight")
    camp.settle()
    assert camp.ann.hero.wear.wounds == 1


@pytest.mark.rule("gang.recovery")
def test_a_gang_musters_for_each_fight_with_its_stamina_but_the_wounds_that_it_had():
    fight = Camp("boss", wounds=1).fight("garden-fight")
    RULES.start(fight)
    me = fight[0]
    assert (me.conditions["group"], me.stamina, me.wounds) == (1, 2, 3)


@pytest.mark.parametrize(
    ("build", "picks", "roll", "wealth", "forward", "power"),
    [
        pytest.param(
            "boss servant", {}, SUCCESS, 6, 0, 0, marks=pytest.mark.rule("race-option.boss-servant")
        ),
        pytest.param(
            "boss ive-got-a-guy", {}, SUCCESS, 7, 0, 0, marks=pytest.mark.rule("move.ive-got-a-guy")
        ),
        pytest.param(
            "master servant",
            {},
            SUCCESS,
            6,
            0,
            0,
            marks=pytest.mark.rule("race-option.master-servant"),
        ),
        pytest.param(
            "master sublime-reputation",
            {},
            SUCCESS,
            8,
            0,
            0,
            marks=pytest.mark.rule("move.sublime-reputation"),
        ),
        pytest.param("master sublime-reputation", {}, PARTIAL, 7, 0, 0),
        pytest.param("master sublime-reputation", {}, MISS, 5, -1, 1),
        pytest.param(
            "hunger", {"pact": ("a-devil",)}, SUCCESS, 5, 0, 1, marks=pytest.mark.rule("move.pact")
        ),
        pytest.param("hunger", {"pact": ("a-master",)}, SUCCESS, 5, 1, 0),
        pytest.param("hunger", {"pact": ("a-ruler",)}, SUCCESS, 6, 0, 0),
    ],
)
def test_what_a_session_opens_with(build, picks, roll, wealth, forward, power):
    camp = Camp(build, picks)
    camp.load(sublime_reputation=roll)
    camp.end_session()
    assert (*camp.held()[:2], camp.ann.hero.wear.power) == (wealth, forward, power)


def test_a_finished_job_pleases_a_patron_and_pays_the_famous_more():
    plain, famous, debtor = (
        Camp("boss"),
        Camp("boss fame-and-fortune"),
        Camp("hunger", conditions={"beholden": 3}),
    )
    for camp in (plain, famous, debtor):
        camp.finish_a_job()
    assert famous.wealth == plain.wealth + 1 and debtor.held()[2] == {"beholden": 1}


@pytest.mark.parametrize(
    ("build", "move", "kind", "loyalty"),
    [
        pytest.param("boss", "taker", "thief", 1, marks=pytest.mark.rule("move.taker")),
        pytest.param(
            "hunter", "second-blade", "thief", 0, marks=pytest.mark.rule("move.second-blade")
        ),
        pytest.param(
            "law",
            "peacekeeper-initiate",
            "guide",
            1,
            marks=pytest.mark.rule("move.peacekeeper-initiate"),
        ),
        pytest.param(
            "refined", "sycophant", "chronicler", 1, marks=pytest.mark.rule("move.sycophant")
        ),
        pytest.param("hunger", "aspirant", "courtier", 1, marks=pytest.mark.rule("move.aspirant")),
        pytest.param(
            "master",
            "storied-teacher",
            "chronicler",
            1,
            marks=pytest.mark.rule("move.storied-teacher"),
        ),
        pytest.param(
            "fated",
            "intertwined-flame",
            "love-interest",
            1,
            marks=pytest.mark.rule("move.intertwined-flame"),
        ),
    ],
)
def test_a_follower_joins_as_its_move_is_learned(build, move, kind, loyalty):
    camp = Camp(build)
    camp.ann.hero = structs.replace(default_hero(build), name="Ann", experience=8)
    camp.do("train:0", "camp")
    camp.do(move)
    if not camp.pell:
        camp.do(kind)
    assert (camp.pell.kind, camp.pell.loyalty) == (kind, loyalty)


@pytest.mark.rule("move.harden-blades-and-sharpen-minds")
def test_training_hardens_the_fated():
    camp = Camp("fated")
    camp.ann.hero = structs.replace(default_hero("fated"), name="Ann", experience=8)
    camp.do("train:0", "camp")
    camp.do("harden-blades-and-sharpen-minds")
    assert camp.held()[1] == 1


@pytest.mark.rule("move.sublime-intertwined-flame")
@pytest.mark.parametrize(
    ("moves", "before", "after", "power"),
    [("", 1, 2, 1), ("", -1, 0, 0), ("sublime-intertwined-flame", -1, 3, 1)],
)
def test_a_loyal_beloved_is_a_power_die_each_session(moves, before, after, power):
    camp = Camp(f"fated intertwined-flame {moves}")
    camp.ann.update(followers=(Follower(name="Ash", kind=Kind.LOVE_INTEREST, loyalty=before),))
    camp.end_session()  # which adds 1 loyalty, since Ash wants for nothing
    assert (camp.pell.loyalty, camp.ann.hero.wear.power) == (after, power)


@pytest.mark.parametrize(
    ("build", "found", "joined"),
    [
        ("fated storied-hero", 1, []),
        ("master great-orator", 1, []),
        ("beggar", 0, [(Kind.GUIDE, 0)]),
        pytest.param(
            "fury folk-hero",
            0,
            [(Kind.MILITIA, 2)],
            marks=pytest.mark.rule("martial-art.folk-hero"),
        ),
    ],
)
def test_whom_gathering_power_brings(build, found, joined):
    camp = Camp(build)
    camp.do("gather:0", "gather")
    assert min(one.loyalty for one in camp.party.questions[0].candidates) == found
    assert [(one.kind, one.loyalty) for one in camp.ann.hero.followers] == joined


@pytest.mark.parametrize(("build", "loyalty"), [("", 0), ("great-orator", 1)])
def test_a_flourishing_school_sends_its_best_pupil(build, loyalty):
    camp = Camp(f"master sublime-reputation {build}")
    camp.end_session()
    assert (camp.pell.kind, camp.pell.loyalty) == (Kind.MARTIAL_ARTIST, loyalty)
    assert (Cost.INSTRUCTION in camp.pell.costs) == bool(build)
