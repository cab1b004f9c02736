"""The stakes on a card cover what taking it does, for every choice of every campaign.

Each outcome is really carried out, and the party is compared before and after.
"""

import copy
from functools import partial

import pytest
from msgspec import structs

from game.content.loader import stock_library
from rules.campaign import jobs, stakes, terms
from rules.campaign.script import ANY_FRONT, ROLLER
from tests.support.campaigns import begun

STORIES = [id for id, cover in stock_library().campaigns.items() if not cover.run]
# Closing a job or a session pays these by rule, whatever was chosen.
ROUTINE = {"experience", "inspiration", "power"}
SAME_THING = {"shares": "wealth", "mending": "injury", "marvel": "mask"}


def named_in(script):
    """Every quantity that any effect of the script moves."""
    lists = [
        one.does for scene in script.scenes.values() for one in (scene, *stakes.outcomes(scene))
    ]
    lists += [(*job.does, *job.reward, *job.failure) for job in script.jobs.values()]
    return {thing(terms.effect(text).name) for texts in lists for text in texts}


def thing(name):
    """A quantity, whoever's it is."""
    name = name.rpartition(".")[2]
    return "scar" if name.startswith("scar") else SAME_THING.get(name, name)


def standing(play, names):
    found = {name: play.amount(name) for name in names}
    return found | {"members": len(play.company.everyone()), "at hand": play.amount("party")}


def at_scene(play, id, job):
    """A copy of the story, in that scene, with no events to break in afterwards."""
    play = type(play)(play.script, play.rules, copy.deepcopy(play.state))
    state = play.state
    if job:
        state.job = jobs.posting(play, job)
        state.cast |= state.job.cast
    state.cast |= play.company.casting(play.script.scenes[id].cast, play.draw)
    state.scene, state.cast[ROLLER] = id, play.company.active[0].name
    return play


def lies(play, outcome, prospects, heading, watched):
    shown = [one for p in prospects if p.heading in ("", heading) for one in p.stakes]
    covered = {thing(name) for one in shown for name in one.covers}
    if ANY_FRONT in covered:
        portents = [one for front in play.script.fronts.values() for one in front.portents]
        covered |= {*play.script.fronts, *(terms.effect(t).name for p in portents for t in p.does)}
    if any(name in ("leaves", "dies", "away") or name.startswith("join:") for name in covered):
        # Whatever is added up over the party goes with the member.
        return []
    before, job = standing(play, watched), play.state.job
    play.follow(outcome)
    after = standing(play, watched)
    untold = [name for name in before if before[name] != after[name] and name not in covered]
    failed = job and not play.state.job and not play.state.report.done
    return untold + ["a grave turn"] * bool(
        (failed or play.ending) and not any(s.grave for s in shown)
    )


@pytest.mark.parametrize("id", STORIES)
def test_the_stakes_shown_cover_what_every_outcome_does(id):
    start = begun(id).play
    script = start.script = structs.replace(
        start.script, cover=structs.replace(start.script.cover, events=0)
    )
    start.change(start.rules.currency, 50)
    unseen = {name for name, label in (script.marks | script.personal).items() if not label}
    watched = named_in(script) - ROUTINE - unseen - {"step", "day", "crime"}
    job_of = {
        scene.title: name
        for name, job in script.jobs.items()
        for scene in stakes.scenes_of(start, job.scene)
    }
    faults, tried = {}, 0
    for name, scene in script.scenes.items():
        for where, outcome, heading, read in ways_on(scene):
            play = at_scene(start, name, job_of.get(scene.title))
            tried += 1
            if found := lies(play, outcome, read(play), heading, watched):
                faults[f"{name}: {where}, {heading}"] = found
    assert tried > 100
    assert faults == {}


def ways_on(scene):
    for choice in scene.choices:
        grades = {"Success": choice, "Partly": choice.partly, "Failure": choice.fail}
        for heading, outcome in grades.items():
            if outcome:
                yield (
                    choice.label,
                    outcome,
                    heading,
                    partial(stakes.of_choice, choice=choice),
                )
    if scene.fight:
        yield "fight", scene.won, "Win", stakes.of_fight
        yield "fight", scene.lost, "Lose", stakes.of_fight


@pytest.mark.parametrize(
    ("effect", "words"), [("reputation +2", ["Reputation +1, to its highest"]), ("break -1", [])]
)
def test_a_card_promises_no_more_than_a_quantity_can_move(effect, words):
    play = begun("bw-palace-of-night").play
    play.apply(["reputation +2"])
    assert [one.text for one in stakes.of_effects(play, [effect])] == words
