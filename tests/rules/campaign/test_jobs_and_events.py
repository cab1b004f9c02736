"""The job board, what a job pays and costs, and the events on the way home."""

from collections import Counter

import pytest

from rules.campaign import endings
from tests.support.tales import Tale, front, job, scene

PLACES = {"place": {id: {"name": id} for id in ("dock", "well")}}


def rest(tale):
    tale.do("rest", "healing")


def posted(tale):
    return sorted(tale.keys("jobs"))


@pytest.mark.parametrize(
    ("board", "kinds"),
    [(1, "p"), (2, "pr"), (3, "opr"), (4, "oopr"), (5, "ooprr"), (6, "ooprr")],
)
def test_pressing_jobs_are_posted_first_and_one_place_is_kept_for_a_repeatable_one(board, kinds):
    jobs = {"o1": job(), "o2": job(), "p": job(first=True)}
    jobs |= {id: job(draws=["place"]) for id in ("r1", "r2")}
    tale = Tale(cover={"board": board}, jobs=jobs, facts=PLACES)
    assert "".join(id[0] for id in posted(tale)) == kinds
    assert tale.play.note("jobs") == f"{len(kinds)} on the board"


def test_a_job_is_posted_only_while_it_can_be_taken():
    jobs = {
        "open": job(),
        "given": job(posted=False),
        "later": job(when=["day >= 2"]),
        "trio": job(cast={"a": [], "b": [], "c": []}),
    }
    tale = Tale(jobs=jobs, cover={"board": 3})
    assert posted(tale) == ["open"]
    tale.choose("join:wick")
    assert posted(tale) == ["open"]
    rest(tale)
    assert posted(tale) == ["later", "open", "trio"]


@pytest.mark.parametrize("end", ["done", "failed"])
def test_only_a_repeatable_job_comes_back(end):
    tale = Tale(jobs={"once": job(), "again": job(draws=["place"])}, facts=PLACES)
    for id in ("once", "again"):
        tale.do(id, "jobs")
        tale.choose(to=end)
    assert posted(tale) == ["again"]


def test_a_repeatable_job_pays_half_as_much_again_for_each_step_of_risk():
    tale = Tale(jobs={"a": job(title="To {place}", pay=5, draws=["place"])}, facts=PLACES)
    offers = []
    for _ in range(30):
        offers.append(tale.offer("a", "jobs"))
        rest(tale)
    assert {one.label for one in offers} == {"To dock", "To well"}
    assert {one.cost for one in offers} == {
        "Pays 5 Bits · Low risk",
        "Pays 7 Bits · Some risk",
        "Pays 10 Bits · High risk",
    }
    (posting,) = tale.state.board
    assert tale.amount("risk") == 0
    tale.do("a", "jobs")
    assert (tale.amount("risk"), tale.amount(f"place:{posting.facts['place']}")) == (
        posting.risk,
        1,
    )


def test_weight_makes_a_job_likelier():
    tale, seen = Tale(cover={"board": 1}, jobs={"rare": job(), "common": job(weight=4)}), Counter()
    for _ in range(100):
        seen.update(posted(tale))
        rest(tale)
    assert 10 <= seen["rare"] <= 30


def test_chance_decides_once_whether_a_run_has_a_job():
    tale = Tale(jobs={str(n): job(chance=30) for n in range(200)})
    assert 40 < sum(tale.play.in_this_run(str(n), 30) for n in range(200)) < 80
    assert all(tale.play.in_this_run(str(n), 100) for n in range(2000))
    assert all(tale.play.in_this_run(id, 30) for id in posted(tale))


@pytest.mark.parametrize(
    ("end", "bits", "marks", "told"),
    [
        ("done", 6, ["taken", "reward", "any"], "A job: done"),
        ("failed", 0, ["taken", "failure", "blame", "any"], "A job: failed"),
    ],
)
def test_what_closing_a_job_brings(end, bits, marks, told):
    every = dict.fromkeys(("taken", "reward", "failure", "blame", "any", "rested"), "")
    cover = {"on-job": ["any"], "on-failure": ["blame"], "on-rest": ["rested"]}
    errand = job(pay=6, risk=2, does=["taken"], reward=["reward"], failure=["failure"])
    tale = Tale(marks=every, cover=cover, jobs={"a": errand})
    assert (tale.do("a", "jobs"), tale.state.scene) == (["Day 1: A job"], "work")
    assert tale.choose(to=end)[0] == told
    assert (tale.state.bits, [id for id in every if tale.amount(id)]) == (bits, marks)
    done = end == "done"
    assert [tale.amount(id) for id in ("jobs-done", "done:a", "day")] == [done, done, 2]
    assert (tale.state.report.done, tale.state.scene) == (done, "home")
    assert endings.deeds(tale.play) == ["A job: done."] * done
    rest(tale)
    assert (tale.amount("rested"), tale.amount("day"), tale.state.report) == (1, 3, None)


def test_with_no_job_in_hand_done_is_only_the_way_home():
    tale = Tale()
    tale.choose(to="work", surprised=2)
    tale.choose()
    assert tale.state.surprised == 2
    tale.choose(to="done")
    assert (tale.state.scene, tale.amount("day"), tale.state.surprised) == ("home", 1, None)


def test_an_outcome_can_give_a_job_which_brings_its_backdrop():
    scenes = {"cellar": scene(backdrop="vault")}
    tale = Tale(
        jobs={"a": job(posted=False, backdrop="alley")}, scenes=scenes, cover={"backdrop": "market"}
    )
    seen = [tale.play.page().backdrop]
    for step in ({"job": "a"}, {"to": "cellar"}):
        tale.choose(**step)
        seen.append(tale.play.page().backdrop)
    assert seen == ["market", "alley", "vault"]


def test_a_report_has_the_marks_fronts_and_scars_that_moved():
    tale = Tale(
        jobs={"a": job()},
        marks={"clues": "Clues", "keys": "Keys", "secret": ""},
        fronts={"rats": front()},
        scars={"lame": {"name": "Lame"}},
    )
    tale.choose("rats +3", "keys +1", "clues +1")
    tale.do("a", "jobs")
    tale.choose("rats -1", "clues +2", "secret", "hero.scar", to="failed")
    changes = [(one.column, one.name, one.amount, one.owner) for one in tale.state.report.changes]
    assert changes == [
        ("loot", "Clues", 2, ""),
        ("world", "Rats", -1, ""),
        ("hurts", "Scar: Lame", 1, "Ann"),
    ]


def nights(tale, count):
    """The events that follow each of so many rests."""
    for _ in range(count):
        rest(tale)
        seen = []
        while tale.state.scene != "home":
            seen.append(tale.state.scene)
            tale.do(f"{tale.state.scene}/1")
        yield seen


def happening(cast=(), **event):
    return scene({"to": "hub"}, event=event, cast=dict(cast))


@pytest.mark.parametrize(("events", "counts"), [(0, [0, 0, 0]), (1, [1, 1, 1]), (2, [2, 1, 0])])
def test_so_many_events_follow_each_day_and_none_twice(events, counts):
    tale = Tale(cover={"events": events}, scenes={id: happening() for id in "abc"})
    tale.choose()
    assert tale.state.scene == "home"
    assert [len(seen) for seen in nights(tale, 3)] == counts


def test_an_event_that_may_come_again_comes_once_a_day_and_an_urgent_one_first():
    scenes = {
        "often": happening(again=True, weight=20),
        "urgent": happening(first=True, when=["day >= 3"]),
        "crowded": happening({"a": [], "b": [], "c": []}),
    }
    tale = Tale(cover={"events": 3}, scenes=scenes)
    assert list(nights(tale, 3)) == [["often"], ["urgent", "often"], ["often"]]


def test_an_event_that_could_not_happen_is_not_owed_for_later_in_the_day():
    tale = Tale(cover={"events": 2}, scenes={"thief": happening(when=["bits"])})
    assert list(nights(tale, 1)) == [[]]
    tale.choose("bits +1")
    assert tale.state.scene == "home"
