"""What a card promises, in the words that a player reads before choosing."""

import pytest

from tests.support.tales import HeroTale, Tale, front, job, scene, stakes

WORLD = {
    "marks": {"key": "A key", "map": "A map", "clues": "Clues", "secret": ""},
    "personal": {"owes": "Debt"},
    "scars": {"lame": {"name": "Lame", "changes": {"move": -2}}},
    "fronts": {
        "rats": front(3, {"at": 2, "warns": "Plague"}),
        "alarm": front(name="Alarm", meter=True),
    },
    "jobs": {"a": job(pay=4, reward=["myths +1"], failure=["reputation -1"])},
    "scenes": {
        "door": scene({"needs": ["key"]}, {"helps": {"map": 1}}),
        "hall": scene({"does": ["bits +2"], "to": "door"}, does=["bits +2"]),
        "fork": scene({}, {}, detours=[{"when": ["clues >= 2"], "to": "end"}]),
        "yard": scene(fight={}, won={"to": "door"}, lost={"does": ["alarm +1"], "to": "door"}),
    },
}


@pytest.mark.parametrize(
    ("effect", "text", "mood"),
    [
        ("bits +3", "Bits +3", "good"),
        ("bits -3", "Bits -3", "bad"),
        ("reputation +9", "Reputation +5, to its highest", "good"),
        ("reputation -9", "Reputation -5, to its lowest", "bad"),
        ("rats +1", "Rats: threat +1", "bad"),
        ("rats -1", "Rats can go no lower", "plain"),
        ("alarm +2", "Alarm +2", "bad"),
        ("any-front +1", "A random threat grows by 1", "bad"),
        ("any-front -2", "A random threat eases by 2", "good"),
        ("day +1", "A day passes", "plain"),
        ("day +2", "2 days pass", "plain"),
        ("clues +2", "Clues +2", "plain"),
        ("key", "A key (opens a choice)", "good"),
        ("map", "A map (helps some rolls)", "good"),
        ("join:wick", "Wick joins", "good"),
        ("hero.away +1", "Ann is away for 1 day", "bad"),
        ("hero.dies", "Ann dies", "omen"),
        ("hero.scar:lame", "Ann is scarred: Lame (Move -2)", "bad"),
        ("owes +1", "Everyone: Debt +1", "plain"),
        ("hero.urge +1", "Ann: Urge +1", "bad"),
        ("injury +1", "An injury", "bad"),
        ("injury +2", "2 injuries", "bad"),
        ("mending +1", "Heals one hurt", "good"),
        ("mending +2", "Heals up to 2 hurts", "good"),
        ("wear +2", "Guard -2 for this job", "bad"),
        ("markup +1", "Dearer stalls", "bad"),
        ("menace -2", "Meeker enemies, 2 times over", "good"),
        ("item:salve -1", "Lose: Salve", "bad"),
        ("contact:outlander -1", "Outlander: goodwill -1", "bad"),
    ],
)
def test_each_effect_has_its_words_and_its_colour(effect, text, mood):
    (prospect,) = Tale(**WORLD).written(effect).prospects
    assert [(one.text, one.mood) for one in prospect.stakes] == [(text, mood)]


@pytest.mark.parametrize(
    ("effect", "text", "mood"),
    [
        ("wealth +1", "Wealth +1", "good"),
        ("wounds +1", "Wounds +1", "bad"),
        ("hero.flaw +1", "Ann: Flaw boxes +1, of 12", "bad"),
        ("item:rope", "Rope", "good"),
        ("item:rope -1", "Lose: Rope", "bad"),
        ("crime", "A crime", "bad"),
        ("reputation -3", "Reputation -1, to its lowest", "bad"),
    ],
)
def test_each_effect_on_heroes_has_its_words_and_its_colour(effect, text, mood):
    (prospect,) = HeroTale().written(effect).prospects
    assert [(one.text, one.mood) for one in prospect.stakes] == [(text, mood)]


@pytest.mark.parametrize(
    ("before", "does", "to", "promised"),
    [
        ([], ["secret"], "", []),
        (["key"], ["key"], "door", ["Of use there: A key"]),
        ([], [], "hall", ["Bits +2 (×2)"]),
        ([], ["clues +1"], "fork", ["Clues +1"]),
        (["clues +1"], ["clues +1"], "fork", ["The story ends in defeat", "Clues +1"]),
        ([], [], "yard", ["A fight"]),
        (["rats +1"], ["rats +1"], "", ["Rats: threat +1", "Rats reaches 2: Plague"]),
        (["rats +2", "rats -1"], ["rats +1"], "", ["Rats: threat +1"]),
        (["rats +2"], ["rats +1", "rats +1"], "", ["Rats: threat +1"]),
    ],
)
def test_a_card_follows_its_outcome_as_far_as_the_next_decision(before, does, to, promised):
    tale = Tale(**WORLD)
    tale.choose(*before)
    assert stakes(tale.written(*does, to=to)).get("", []) == promised


def test_a_roll_and_a_fight_show_each_way_that_they_can_go():
    tale = Tale(**WORLD)
    stays = tale.written(roll="move", to="door", fail={"to": "door"})
    assert stakes(stays) == {"Success": ["You get through"], "Failure": ["Nothing comes of it"]}
    risky = tale.written("bits +1", roll="move", to="door", fail={"to": "end"})
    assert stakes(risky) == {"Success": ["Bits +1"], "Failure": ["The story ends in defeat"]}
    assert (risky.warning, tale.written(to="end").warning) == ("", "The story ends in defeat.")
    tale.choose(to="yard")
    assert stakes(tale.offer("fight")) == {"Win": ["You get through"], "Lose": ["Alarm +1"]}
    tale.state.unforgiving = True
    assert stakes(tale.offer("fight"))["Lose"] == ["The story ends in defeat"]


def test_a_job_shows_its_ends_on_the_board_and_again_at_the_choice_that_closes_it():
    tale = Tale(**WORLD)
    assert stakes(tale.offer("a", "jobs")) == {
        "Done": ["Maskmyths +1"],
        "Failed": ["Reputation -1"],
    }
    tale.do("a", "jobs")
    assert stakes(tale.written(to="done")) == {"": ["Job done: 4 Bits", "Maskmyths +1"]}
    assert stakes(tale.written(to="failed")) == {"": ["The job fails", "Reputation -1"]}
