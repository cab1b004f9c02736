"""What a script can say about people, events and set pieces, in both rulesets."""

from itertools import combinations

import pytest
from msgspec import structs

from game.ai.campaign import choose
from game.ai.play import play
from game.content.loader import stock_library
from game.disk.errors import FileError
from game.session.campaign import open_campaign
from rules.board.hexes import distance
from rules.campaign import endings
from rules.campaign.view import STORY
from rules.engine.commands import Refused
from tests.support.campaigns import pick, reloaded, settle

HEXALDRY = {
    "ruleset": "hexaldry", "party": '"brawler", "boxer"', "recruit": "glassfist",
    "second": "style:vanadian-boxing", "roll": "understand", "other": "style", "stat": "move",
    "foe": "slicerat", "captive": "civilian", "hurt": "injury",
}  # fmt: skip
BROKEN_WORLD = {
    "ruleset": "brokenworld", "party": '"fated", "fury"', "recruit": "hunter",
    "second": "sheet:fury", "roll": "bend-will", "other": "avoid-disaster:strength",
    "stat": "presence", "foe": "night-guard", "captive": "civilian", "hurt": "wounds",
}  # fmt: skip
COVER = """
kind = "campaign"
ruleset = "%(ruleset)s"
title = "A Tale"
chapters = ["story.toml"]
start = "home"
hub = "home"
doom = "end"
party = [%(party)s]
fewest = 1
most = 2
tiring = true
"""
CHAPTER = """
kind = "chapter"
[people]
tack = { name = "Mother Tack", face = "civilian" }
wick = { name = "Wick", face = "shade", fighter = "%(recruit)s" }
[personal]
owes = "Debt"
[voices.oath]
"%(second)s" = "by my fists"
any = "rats"
[threads]
debt = { name = "Debt", text = "{self} owes.", when = ["%(second)s"] }
kin = { name = "Kin", text = "{self} has a sister.", when = ["not %(second)s"] }
[scars]
lame = { name = "Lame", changes = { %(stat)s = -2 } }
[epilogues]
gone = { when = ["self.left"], text = "{self} never writes." }
paid = { when = ["self.thread:debt", "ending:won"], text = "{self} pays up." }
[jobs.errand]
title = "For {hero}"
text = "An errand."
scene = "door"
pay = 5
client = "tack"
cast = { hero = ["thread:debt"] }
[scenes.home]
title = "Home"
text = "Home."
pages = ["jobs", "crew"]
choices = [
    { label = "Hire", does = ["join:wick"] },
    { label = "Sack", does = ["wick.leaves"] },
    { label = "Stop", to = "end" },
]
[scenes.door]
title = "The door"
text = "{hero.oath}, says {hero}."
lines = [{ who = "tack", text = "Go on." }, { by = { "%(second)s" = "I am {self}." } }]
choices = [
    { label = "Try", roll = "%(roll)s", fail = { does = ["roller.%(hurt)s"] } },
    { label = "Force", roll = "%(roll)s", instead = { "%(second)s" = "%(other)s" }, fail = {} },
    { label = "F", does = ["hero.scar", "hero.owes +2"], to = "done", remember = "{hero} fell." },
    { label = "Listen", betrays = "{tack}", secret = true, does = ["hero.owes +1"], to = "failed" },
    { label = "Down", to = "cells" },
    { label = "Hide", does = ["hero.away +2"], to = "done" },
]
[scenes.cells]
title = "Cells"
text = "Cells."
won = { to = "done" }
lost = { to = "failed" }
fled = { does = ["hero.owes +5"], to = "hub" }
[scenes.cells.fight]
theme = "vault"
rounds = 9
traps = 3
dark = true
foes = ["%(foe)s", "%(foe)s"]
prisoners = ["%(captive)s"]
[[scenes.cells.fight.twists]]
when = ["hero.thread:debt"]
without = ["%(foe)s"]
allies = ["%(recruit)s"]
rounds = 2
[scenes.caller]
title = "A caller"
text = "For {debtor}."
event = {}
cast = { debtor = ["owes >= 2"] }
deal = 2
choices = [{ label = "A", to = "hub" }, { label = "B", to = "hub" }, { label = "C", to = "hub" }]
[scenes.end]
title = "The end"
text = "Over."
ending = "won"
"""


def opened(folder, words, chapter=CHAPTER):
    (folder / "tale.toml").write_text(COVER % words)
    (folder / "story.toml").write_text(chapter % words)
    return open_campaign(folder / "tale.toml", stock_library(), 1, ("normal", "normal"))


@pytest.fixture(params=[HEXALDRY, BROKEN_WORLD], ids=lambda words: words["ruleset"])
def run(request, tmp_path):
    return opened(tmp_path, request.param)


@pytest.fixture
def hero(run):
    """The second member, with whom the party now stands at the door."""
    pick(run, "jobs", "errand")
    return run.play.company.active[1].name


def offer(run, key):
    return next(one for one in run.play.page().offers if one.key == key)


def put_beside(state, moved, other):
    beside = next(at for at in state.board.exits[other.at] if not state.occupant(at))
    if isinstance(state.standing, dict):
        state.standing[beside] = state.standing.pop(moved.at)
    moved.at = beside


def stakes(offer):
    return {one.heading: [stake.text for stake in one.stakes] for one in offer.prospects}


def test_a_scene_names_its_cast_and_gives_them_their_own_words(run, hero):
    page = run.play.page()
    assert page.text == (f"By my fists, says {hero}.",)
    said = [(line.speaker, line.text) for line in page.speech]
    assert said == [("Mother Tack", "Go on."), (hero, f"I am {hero}.")]


def test_the_player_picks_who_rolls_and_the_roller_tires_and_bears_the_cost(run, hero):
    second = offer(run, "door/1").rollers[1]
    assert stakes(second)["Failure"][0].startswith(hero)
    assert pick(run, STORY, second.key)[0].text.startswith(hero)
    tired = offer(run, "door/1").rollers[1].odds.tallies[0].modifiers
    assert ("Has rolled already in this job", -1) in tired


def test_only_a_member_who_fits_may_roll_something_else_instead(run, hero):
    plain, forced = (offer(run, key).rollers for key in ("door/1", "door/2"))
    assert forced[0].odds == plain[0].odds
    assert forced[1].odds.chances[-1].chance > plain[1].odds.chances[-1].chance


def test_a_secret_stays_secret_but_a_betrayal_and_a_failed_job_are_told_and_asked(run, hero):
    listen = offer(run, "door/4")
    assert stakes(listen) == {"": ["Betrays Mother Tack", "The job fails", "Something unforeseen"]}
    assert listen.warning == "Betrays Mother Tack. The job fails."


def test_a_scar_lasts_is_reported_and_brings_on_the_event_that_it_fits(run, hero):
    pick(run, STORY, "door/3")
    state = reloaded(run).play.state
    assert (state.members[1].scars.popitem()[1], state.remembered) == (-2, [f"{hero} fell."])
    assert ("Scar: Lame", hero) in [(one.name, one.owner) for one in state.report.changes]
    while run.play.rules.in_interlude(run.play):
        run.do(choose(run.play))
    page = run.play.page()
    assert (page.text, len(page.offers)) == ((f"For {hero}.",), 2)
    pick(run, STORY, page.offers[0].key)
    assert run.play.state.scene == "home"


def test_a_recruit_waits_on_the_bench_can_be_brought_and_lost_and_has_an_epilogue(run):
    first, second = (one.name for one in run.play.company.active)
    for page, key in ((STORY, "home/1"), ("crew", "bench/0"), ("crew", "recall/0")):
        pick(run, page, key)
    run = reloaded(run)
    assert [one.name for one in run.play.company.everyone()] == [second, "Wick", first]
    assert offer(run, "home/2").warning == "Wick leaves for good."
    pick(run, STORY, "home/2")
    pick(run, STORY, "home/3")
    told = {line.speaker: line.text for line in endings.epilogues(run.play)}
    assert told["Wick"] == "Wick never writes."
    assert told[second].startswith(f"{second} pays up.")


def test_a_member_who_is_away_cannot_be_brought_until_the_days_are_up(run, hero):
    pick(run, STORY, "door/6")
    with pytest.raises(Refused, match="Away for 1 more day"):
        pick(run, "crew", "recall/0")
    run.play.rest()
    assert run.play.company.active[1].name == hero


@pytest.fixture
def fight(run, hero):
    pick(run, STORY, "door/5")
    pick(run, STORY, "fight")
    return run.match


def test_a_twist_changes_who_is_on_a_generated_map_and_the_countdown_is_shown_and_kept(run, fight):
    shown = fight.rules.snapshot(fight.state)
    assert fight.map.startswith("generated-vault-")
    assert [token.side for token in shown.tokens] == [0, 0, 0, 0, 1]
    assert reloaded(run).match.state == fight.state
    fight.rules.start(fight.state)
    assert fight.rules.snapshot(fight.state).warning == "Lost in 2 rounds"


def test_a_fight_is_lost_when_its_countdown_runs_out(run, fight):
    fight.state.fighters[-1].conditions["captive"] = 1
    fight.state.round = 3
    play(fight)
    assert (fight.state.result.winner, fight.state.result.reason) == (1, "out-of-time")


def test_a_prisoner_is_freed_by_a_turn_that_ends_beside_it(run, fight):
    state, (_, _, _, prisoner, _) = fight.state, fight.state.fighters
    assert prisoner.conditions["captive"]
    put_beside(state, prisoner, state[0])
    fight.rules.start(state)
    while prisoner.conditions.get("captive") and state.round < 2:
        fight.rules.do(state, fight.rules.end_turn(state))
    settle(run)
    assert run.play.amount("rescued") == 1


def test_traps_are_hidden_on_the_way_and_lie_apart(fight):
    placed = {prop.at for prop in fight.state.board.props}
    traps = [at for at, kind in fight.state.props.items() if kind == "trap" and at not in placed]
    assert len(traps) == 3
    assert all(distance(one, other) > 1 for one, other in combinations(traps, 2))


def test_the_dark_hinders_an_attack_unless_its_target_is_by_a_brazier(fight):
    def hindered():
        rules, me = fight.rules, state[0]
        foe = state.fighters[-1].id
        aimed = (one for one in rules.offers(state, me.id) if foe in one.targets and not one.reason)
        commands = (structs.replace(one.command, target=foe) for one in aimed)
        forecasts = filter(None, (rules.forecast(state, one) for one in commands))
        names = (name for one in forecasts for tally in one.tallies for name, _ in tally.modifiers)
        return "In the dark" in names

    state = fight.state
    state.props.clear()
    put_beside(state, state.fighters[-1], state[0])
    fight.rules.start(state)
    assert hindered()
    lit = state.board.exits[state.fighters[-1].at]
    state.props[next(at for at in lit if not state.occupant(at))] = "brazier"
    assert not hindered()


@pytest.mark.parametrize("words", [HEXALDRY, BROKEN_WORLD], ids=["hexaldry", "brokenworld"])
def test_nobody_wins_by_running_before_the_way_out_opens(tmp_path, words):
    escape = 'opens = 3\naim = { kind = "escape", zone = "entrance" }'
    chapter = CHAPTER.replace("traps = 3", escape).replace("rounds = 2", "")
    run = opened(tmp_path, words, chapter.replace('prisoners = ["%(captive)s"]', ""))
    for page, key in (("jobs", "errand"), (STORY, "door/5"), (STORY, "fight")):
        pick(run, page, key)
    rules, state = run.match.rules, run.match.state
    rules.start(state)
    assert rules.snapshot(state).warning.startswith("The way out opens in 2 rounds")
    play(run.match)
    assert (state.result.reason, state.round < 3) != ("got-away", True)


def test_a_retreat_leads_to_its_own_outcome(run, fight):
    run.retreat()
    assert (run.match, run.play.amount("hero.owes")) == (None, 5)


@pytest.mark.parametrize(
    ("right", "wrong", "told"),
    [
        ("{hero.oath}", "{hero.curse}", "not under \\[voices\\]"),
        ("hero.owes +2", "heor.owes +2", 'no role or person "heor"'),
        ("hero.owes +2", "hero.thread:kin", "not changed"),
        ('theme = "vault"', 'theme = "moon"', "theme"),
        ('theme = "vault"', "", '"scenario", a "map" or a "theme"'),
        ('fighter = "%(recruit)s"', 'fighter = "nobody"', "no ready-made character"),
    ],
)
def test_a_mistake_is_named(tmp_path, right, wrong, told):
    with pytest.raises(FileError, match=told):
        opened(tmp_path, HEXALDRY, CHAPTER.replace(right, wrong))
