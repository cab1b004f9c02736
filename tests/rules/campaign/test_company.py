"""Who is of the party, who plays which role, and what each carries and says."""

import pytest

from rules.campaign import endings
from tests.support.tales import HeroTale, Tale, scene

OWES = {"owes": "Debt", "shame": ""}
SCARS = {
    "lame": {"name": "Lame", "changes": {"move": -2}},
    "brand": {"name": "Branded", "drawn": False},
}
TRIO = ("Ann", "Bo", "Cy")


@pytest.fixture(params=[Tale, HeroTale], ids=["hexaldry", "brokenworld"])
def either(request):
    return request.param


@pytest.mark.parametrize(
    ("most", "names", "told"),
    [
        (3, (["Ann", "Bo", "Wick"], []), "Wick joins you."),
        (2, (["Ann", "Bo"], ["Wick"]), "Wick joins you, and waits on the bench."),
    ],
)
def test_a_newcomer_joins_once_and_waits_if_there_is_no_room(either, most, names, told):
    tale = either(cover={"most": most})
    assert (tale.choose("join:wick", "join:wick"), tale.names) == ([told], names)
    assert [tale.amount(one) for one in ("party", "benched", "wick.benched")] == [
        most,
        *[3 - most] * 2,
    ]
    assert (tale.amount("is:wick"), tale.amount("face:shade")) == (most - 2, most - 2)


def test_one_who_has_left_never_comes_back_and_the_last_member_never_leaves(either):
    tale = either()
    tale.choose("join:wick", "wick.leaves", "join:wick", "wick.away +1")
    assert (tale.names, tale.amount("left"), tale.amount("dead")) == ((["Ann", "Bo"], []), 1, 0)
    tale.choose("leaves", "away +2")
    assert (tale.names, tale.amount("left")) == ((["Bo"], []), 2)


@pytest.mark.parametrize(
    ("filled", "names"), [(False, (["Bo", "Ann"], [])), (True, (["Bo", "Wick"], ["Ann"]))]
)
def test_one_who_is_away_returns_on_the_day_to_a_place_if_there_is_one(filled, names):
    tale = Tale(cover={"most": 2})
    assert tale.choose("hero.away +2") == ["Ann is away for 2 days."]
    assert (tale.amount("away"), tale.offer("recall/0", "crew").reason) == (
        2,
        "Away for 2 more days",
    )
    tale.choose(*["join:wick"] * filled)
    assert "Ann is back." not in tale.do("rest", "healing")
    assert "Ann is back." in tale.do("rest", "healing")
    assert tale.names == names


def test_the_bench_keeps_the_party_between_its_fewest_and_its_most():
    tale = Tale(names=TRIO, cover={"fewest": 2})
    tale.choose("join:wick")
    assert tale.offer("recall/0", "crew").reason == "At most 3 can go"
    tale.do("bench/1", "crew")
    assert tale.offer("bench/0", "crew").reason == "A job needs at least 2"
    tale.do("rest", "healing")
    tale.do("recall/0", "crew")
    assert tale.names == (["Ann", "Cy", "Wick"], ["Bo"])


def test_a_personal_counter_is_one_members_with_a_role_and_everyones_without(either):
    tale = either(personal=OWES)
    assert tale.choose("hero.owes +2", "hero.shame +1") == ["Ann: Debt +2"]
    assert tale.choose("owes -1") == ["Ann: Debt -1"]
    tale.choose("owes +3")
    assert [tale.amount(one) for one in ("hero.owes", "owes", "shame")] == [4, 7, 1]


def test_a_scar_is_borne_once_and_only_a_common_one_is_drawn():
    tale = Tale(scars=SCARS)
    assert tale.choose("hero.scar", "hero.scar", "hero.scar:lame") == [
        "Ann is scarred: Lame (Move -2)."
    ]
    assert tale.choose("hero.scar:brand") == ["Ann is scarred: Branded."]
    assert [tale.amount(one) for one in ("hero.scar", "scar:lame")] == [2, 1]
    assert (tale.ann.sheet.move, tale.bo.sheet.move) == (10, 12)


def test_scars_add_up_on_the_rolls_of_their_stat():
    scars = {id: {"name": id, "changes": {"presence": -1}} for id in "ab"}
    tale = HeroTale(names=["Ann"], scars=scars)
    tale.choose("scar", "scar")
    assert tale.modifiers("bend-will") == {"Presence": 0, "Scars": -2}
    assert tale.modifiers("pry-secrets") == {"Mind": 0}


def test_each_member_is_dealt_a_thread_of_its_own_and_a_fitted_one_first():
    threads = {id: {"name": id, "text": ""} for id in ("plain", "spare", "fitted", "his")}
    threads["fitted"]["when"], threads["his"]["when"] = ["mask:plain"], ["is:wick"]
    for seed in range(4):
        tale = Tale(threads=threads, seed=seed)
        tale.choose("join:wick")
        dealt = [tale.play.company.thread(name).name for name in ("Ann", "Bo", "Wick")]
        assert dealt in (["fitted", "plain", "his"], ["fitted", "spare", "his"])


@pytest.mark.parametrize("seed", range(4))
def test_roles_go_to_different_members_so_that_each_is_filled_by_one_who_fits(seed):
    cast = {"first": ["not owes"], "second": [], "debtor": ["owes"]}
    text = "{first} {second} {debtor}"
    tale = Tale(names=TRIO, seed=seed, personal=OWES, scenes={"talk": scene(cast=cast, text=text)})
    tale.choose("hero.owes +1", to="talk")
    assert tale.play.page().text in (("Bo Cy Ann",), ("Cy Bo Ann",))


@pytest.mark.parametrize("seed", range(4))
def test_if_the_roles_cannot_all_be_filled_somebody_stands_in(seed):
    cast = {"debtor": ["owes"], "ghost": ["shame"], "extra": ["owes"]}
    tale = Tale(seed=seed, personal=OWES, scenes={"talk": scene(cast=cast)})
    tale.choose("hero.owes +1", to="talk")
    assert tale.state.cast == {"debtor": "Ann", "ghost": "Bo", "extra": "Ann"}


def test_lines_are_shared_out_and_go_first_to_one_who_has_words_of_their_own():
    lines = [
        {"by": {"owes": "I owe."}, "text": "Not I."},
        {"by": {"owes": "Still."}, "text": "{self} does not."},
        {"by": {"shame": "Never said."}},
        {"text": "{self} again.", "when": ["self.owes"]},
    ]
    tale = Tale(personal=OWES, scenes={"talk": scene(lines=lines)})
    tale.choose("hero.owes +1", to="talk")
    for _ in range(2):
        said = [(line.speaker, line.text) for line in tale.play.page().speech]
        assert said == [("Ann", "I owe."), ("Bo", "Bo does not."), ("Ann", "Ann again.")]
        tale.choose("day +1")


def test_a_line_for_anybody_passes_round_by_the_day_and_the_departed_say_nothing():
    lines = [{"text": "Well."}, {"who": "wick", "text": "Aye."}]
    tale, speakers = Tale(names=TRIO, scenes={"home": scene(lines=lines)}), []
    for _ in range(3):
        speakers.append(tale.play.page().speech[0].speaker)
        tale.choose("day +1")
    assert "".join(speakers) in "AnnBoCy" * 2
    tale.choose("join:wick", "wick.leaves")
    assert len(tale.play.page().speech) == 1


@pytest.mark.parametrize(
    ("fields", "figures"),
    [
        ({}, [("plain", True)] * 2),
        ({"speaker": "wick"}, [("plain", True), ("plain", True), ("shade", False)]),
        (
            {"figures": ["wick", "roller", "cook"]},
            [("shade", False), ("plain", True), ("cook", False)],
        ),
    ],
)
def test_who_stands_in_a_scenes_picture_and_whether_they_are_ours(fields, figures):
    assert list(Tale(scenes={"home": scene(**fields)}).play.page().figures) == figures


def test_the_story_ends_when_the_last_hero_dies():
    tale = HeroTale()
    tale.choose("dies")
    assert (tale.play.ending, tale.amount("dead"), endings.survivors(tale.play)) == ("end", 2, [])


def test_no_two_share_an_epilogue_if_another_fits_and_the_absent_have_their_own():
    epilogues = {id: {"text": f"{{self}} {id}."} for id in ("farms", "sails")}
    tale = Tale(names=TRIO, epilogues=epilogues)
    tale.choose("join:wick", "wick.leaves", to="end")
    assert [line.text for line in endings.epilogues(tale.play)] == [
        "Ann farms.",
        "Bo sails.",
        "Cy farms.",
        "Wick heard how it ended from somebody else.",
    ]
