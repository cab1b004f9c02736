"""Gates, effects, prices and rolls: what a choice asks for, and what comes of it."""

import pytest
from msgspec import structs

from rules.campaign.view import Pick
from rules.engine.commands import Refused
from tests.support.tales import HeroTale, Tale, front, job, scene

MARKS = {"clues": "Clues", "secret": ""}


@pytest.mark.parametrize(
    ("gate", "admitted", "reason"),
    [
        ("clues", [1, 2, 3], "Needs Clues"),
        ("not clues", [0], "Not with Clues"),
        ("clues >= 2", [2, 3], "Needs Clues 2 or more"),
        ("clues > 2", [3], "Needs Clues above 2"),
        ("clues <= 1", [0, 1], "Needs Clues 1 or less"),
        ("clues < 1", [0], "Needs Clues below 1"),
        ("clues = 2", [2], "Needs Clues 2"),
        ("not clues = 2", [0, 1, 3], "Not with Clues 2"),
    ],
)
def test_when_hides_a_choice_and_needs_greys_it(gate, admitted, reason):
    tale = Tale(marks=MARKS, scenes={"home": scene({"when": [gate]}, {"needs": [gate]})})
    for clues in range(4):
        assert bool(tale.offer("home/1")) == (clues in admitted)
        assert tale.offer("home/2").reason == (None if clues in admitted else reason)
        tale.choose("clues +1")


@pytest.mark.parametrize(
    ("effects", "amount", "told"),
    [
        (["clues", "clues"], 1, ["Noted: Clues"]),
        (["clues +2", "clues"], 2, ["Clues +2"]),
        (["clues +3", "clues -1"], 2, ["Clues +3", "Clues -1"]),
        (["clues +1", "clues -3", "clues -1"], 0, ["Clues +1", "Clues -1"]),
        (["secret", "secret +2"], 0, []),
    ],
)
def test_a_bare_mark_is_set_once_and_a_counted_one_stops_at_none(effects, amount, told):
    tale = Tale(marks=MARKS)
    assert (tale.choose(*effects), tale.amount("clues")) == (told, amount)


@pytest.mark.parametrize(
    ("bits", "price", "cost", "left"),
    [(3, 3, "3 Bits", 0), (2, 3, "3 Bits", None), (4, 1, "1 Bit", 3)],
)
def test_a_price_must_be_met_and_is_paid_however_the_roll_goes(bits, price, cost, left):
    tale = Tale()
    tale.state.bits = bits
    offer = tale.written(pays=[f"bits {price}"], roll="move", fail={})
    assert (offer.cost, offer.reason) == (cost, f"Needs {cost}" if left is None else None)
    if left is not None:
        tale.load(18)
        tale.do(offer.key)
        assert tale.state.bits == left


def test_a_choice_says_what_opened_it_and_what_it_uses_up():
    tale = Tale(marks=MARKS)
    tale.choose("clues", "secret", "bits +2")
    offer = tale.written(when=["clues", "secret"], needs=["bits >= 2", "not myths"], pays=["clues"])
    assert (offer.text, offer.cost) == ("Thanks to: Bits 2 or more, Clues", "Clues")


def test_only_a_choice_marked_once_is_spent():
    tale = Tale(scenes={"home": scene({}, {"once": True}, {"once": True})})
    for key in ("home/1", "home/2", "home/1"):
        tale.do(key)
    assert (tale.keys(), tale.state.taken) == (["home/1", "home/3"], ["home/1", "home/2"])


@pytest.mark.parametrize(
    ("pick", "reason"),
    [
        (Pick(0, page="story", key="home/9"), "not on offer"),
        (Pick(0, page="story", key="home/2"), "Needs Bits"),
        (Pick(0, page="stalls", key="buy/salve"), "not open"),
        (Pick(2, page="story", key="home/1"), "no such member"),
        (Pick(-1, page="story", key="home/1"), "no such member"),
    ],
)
def test_a_pick_that_is_refused_takes_no_step(pick, reason):
    tale = Tale(scenes={"home": scene({}, {"needs": ["bits"]})})
    with pytest.raises(Refused, match=reason):
        tale.play.do(pick)
    assert tale.state.steps == 0


@pytest.mark.parametrize(
    ("faces", "partly", "said", "chances"),
    [
        ((5, 5), {"say": "Partly"}, "Yes", [15, 15, 6]),
        ((4, 5), {"say": "Partly"}, "Partly", [15, 15, 6]),
        ((4, 5), None, "Yes", [15, 21]),
        ((3, 3), None, "No", [15, 21]),
    ],
)
def test_a_partial_success_is_a_whole_one_unless_the_choice_has_its_own(
    faces, partly, said, chances
):
    tale = HeroTale()
    offer = tale.written(roll="bend-will", say="Yes", partly=partly, fail={"say": "No"})
    tale.load(bend_will=faces)
    assert [one.chance * 36 for one in offer.odds.chances] == pytest.approx(chances)
    assert tale.do(offer.key)[-1] == said


@pytest.mark.parametrize(
    ("fields", "modifiers"),
    [
        ({"mod": 1}, {"Easy": 1}),
        ({"mod": -1}, {"Hard": -1}),
        ({"helps": {"clues": 2, "not clues": -2}}, {"Clues": 2}),
        ({"helps": {"not bits": -2, "secret": 1}}, {"Without Bits": -2, "The circumstances": 1}),
        ({"helps": {"roller.stains": 3}}, {"Maskstains": 3}),
    ],
)
def test_what_helps_a_roll_is_named(fields, modifiers):
    tale = Tale(marks=MARKS)
    tale.choose("clues", "secret")
    tale.bo.mask.stains = 1
    assert tale.modifiers("sense", **fields) == {"Sense": 10} | modifiers


def test_the_best_chance_rolls_unless_a_role_must_or_the_player_picks():
    tale = Tale()
    tale.ann.scars["sense"] = -1
    free, bound = (tale.written(roll="sense", fail={}, by=role) for role in ("", "hero"))
    assert (len(free.rollers), len(bound.rollers)) == (2, 1)
    for key, name in ((free.key, "Bo"), (free.rollers[0].key, "Ann"), (bound.key, "Ann")):
        assert tale.do(key)[0].startswith(name)
        assert tale.state.cast["roller"] == name


@pytest.mark.parametrize(("tiring", "targets"), [(True, [10, 9, 8]), (False, [10, 10, 10])])
def test_a_roller_tires_with_each_roll_of_a_job_and_not_outside_one(tiring, targets):
    tale = Tale(names=["Ann"], cover={"tiring": tiring}, jobs={"a": job()})

    def rolls(times):
        offer = tale.written(roll="sense", fail={})
        for _ in range(times):
            yield tale.offer(offer.key).odds.tallies[0].total
            tale.do(offer.key)

    assert list(rolls(2)) == [10, 10]
    tale.do("a", "jobs")
    assert list(rolls(3)) == targets
    tale.choose(to="done")
    assert list(rolls(1)) == [10]


@pytest.mark.parametrize(("clues", "at", "bits"), [(0, "door", 1), (1, "side", 2), (2, "roof", 4)])
def test_the_first_detour_that_holds_is_entered_in_a_scenes_place(clues, at, bits):
    detours = [{"when": ["clues >= 2"], "to": "roof"}, {"when": ["clues"], "to": "side"}]
    scenes = {
        "door": scene(detours=detours, does=["bits +1"]),
        "side": scene(does=["bits +2"]),
        "roof": scene(does=["bits +4"]),
    }
    tale = Tale(marks=MARKS, scenes=scenes)
    tale.choose(f"clues +{clues}", to="door")
    assert (tale.state.scene, tale.state.bits) == (at, bits)


@pytest.mark.parametrize(("deal", "offered"), [(0, 4), (1, 1), (3, 3), (9, 4)])
def test_a_scene_deals_from_the_choices_that_are_open(deal, offered):
    tale = Tale(scenes={"fair": scene({"when": ["bits"]}, {}, {}, {}, {}, deal=deal)})
    tale.choose(to="fair")
    assert len(set(tale.keys())) == offered


def test_text_has_its_facts_and_asides_with_capitals_where_a_sentence_starts():
    facts = {"loot": {"urn": {"name": "the urn", "place": "a\n well"}}}
    asides = [{"text": "Poor.", "when": ["not bits"]}, {"text": "Rich.", "when": ["bits"]}]
    text = '{loot} is in {loot.place}. {loot}!\n\n"{loot}," says {wick}.'
    tale = Tale(facts=facts, scenes={"home": scene(text=text, asides=asides)})
    assert tale.play.page().text == (
        "The urn is in a well. The urn!",
        '"The urn," says Wick.',
        "Poor.",
    )
    assert (tale.amount("loot:urn"), tale.amount("loot:cup")) == (1, 0)


def test_days_only_go_forward_and_the_players_take_turns_to_lead():
    tale, seen = Tale(players=2), []
    for effect in ("day -1", "day +1", "day +2", "day"):
        tale.choose(effect)
        seen.append((tale.amount("day"), tale.play.leader))
    assert seen == [(1, 0), (2, 1), (4, 1), (5, 0)]


def test_the_news_is_of_the_last_step_and_the_journal_keeps_the_last_400_lines():
    tale = Tale()
    tale.choose(*["bits +1"] * 400)
    tale.choose(say="Enough.", remember="They stopped.", lines=[{"who": "wick", "text": "Aye."}])
    assert [line.text for line in tale.state.news] == ["Enough.", "Aye."]
    assert (len(tale.state.journal), tale.state.journal[-2:]) == (400, tale.state.news)
    tale.choose(remember="They stopped.")
    assert tale.state.remembered == ["They stopped."]


def test_an_ending_is_known_by_its_id_and_by_how_it_went():
    tale = Tale()
    names = ("ending:end", "ending:lost", "ending:won", "ending:home")
    assert [tale.amount(name) for name in names] == [0, 0, 0, 0]
    tale.choose(to="end")
    assert [tale.amount(name) for name in names] == [1, 1, 0, 0]


def test_a_front_runs_from_none_to_its_length_and_each_portent_comes_once():
    rats = front(4, {"at": 2, "does": ["bits +1"]}, {"at": 4, "does": ["bits +10"]})
    tale, seen = Tale(fronts={"rats": rats}), []
    for by in (-1, 1, 1, -2, 9, 1):
        told = tale.choose(f"rats {by:+}")
        seen.append((tale.amount("rats"), tale.state.bits, told[:1], tale.moods[:1]))
    assert seen == [
        (0, 0, [], []),
        (1, 0, ["Rats: up to 1 of 4"], ["bad"]),
        (2, 1, ["Rats: up to 2 of 4"], ["bad"]),
        (0, 1, ["Rats: down to 0 of 4"], ["good"]),
        (4, 11, ["Rats: up to 4 of 4"], ["bad"]),
        (4, 11, [], []),
    ]


def test_any_front_picks_one_that_can_move_and_is_neither_master_nor_meter():
    fronts = {"doom": front(master=True), "alarm": front(meter=True), "a": front(1), "b": front(2)}
    tale = Tale(fronts=fronts)
    tale.choose("doom +1", "alarm +1", *["any-front +1"] * 3)
    assert list(map(tale.amount, fronts)) == [1, 1, 1, 2]
    tale.choose("any-front +1", *["any-front -1"] * 3)
    assert list(map(tale.amount, fronts)) == [1, 1, 0, 0]


def test_a_clock_shows_what_has_come_true_and_what_is_next():
    portents = {"at": 3, "warns": "Plague"}, {"at": 1}, {"at": 2, "does": ["reputation -1"]}
    tale = Tale(fronts={"rats": front(4, *portents, when=["bits"])})
    assert tale.play.clocks() == []
    seen = []
    for _ in range(3):
        tale.choose("rats +1")
        (clock,) = tale.play.clocks()
        _, amount, length, _, past, ahead, coming = structs.astuple(clock)
        seen.append((amount, length, len(past), ahead, coming))
    assert seen == [
        (1, 4, 1, (2, 3), "At 2: Reputation -1"),
        (2, 4, 2, (3,), "At 3: Plague"),
        (3, 4, 3, (), ""),
    ]


def test_a_portents_scene_waits_until_the_party_is_back_at_the_hub():
    scenes = {id: scene({"to": "hub"}) for id in ("first", "second")}
    rats = front(4, {"at": 1, "to": "first"}, {"at": 2, "to": "second"}, {"at": 3, "to": "first"})
    tale, seen = Tale(fronts={"rats": rats}, scenes=scenes), []
    tale.choose("rats +2", to="work")
    for _ in range(4):
        seen.append(tale.state.scene)
        tale.choose(to="hub")
    tale.choose("rats +1")
    assert [*seen, tale.state.scene] == ["work", "first", "second", "home", "first"]
