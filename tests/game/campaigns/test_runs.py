"""A run from dusk to dawn, with its fights settled at a stroke."""

import json
import shutil
from datetime import date

import pytest
from msgspec import structs

from game.ai.campaign import choose
from game.cli.main import main
from game.content.generated import generated_skirmish, means_for
from game.content.loader import load_library, stock_library
from game.content.match_setup import stage
from game.content.scenarios import Team
from game.controller import Controller
from game.disk.errors import FileError
from game.disk.folders import ASSETS
from game.saves.records import Records
from game.session import runs as kept
from game.view import wording
from rules.campaign.run import roads
from rules.campaign.run.bouts import MAX_FOES, might
from rules.campaign.run.night import Boon
from rules.campaign.view import STORY
from rules.engine.commands import Refused
from rules.engine.dice import Dice
from rules.engine.events import Ended, Told
from tests.support.campaigns import begun, pick, reloaded, settle
from tests.support.runs import RUNS, at, at_rest, until
from tests.support.screens import launched

each_run = pytest.mark.parametrize("id", RUNS)


def boons(run):
    return [one for one in run.play.page().offers if isinstance(one, Boon)]


def strength(night):
    return sum(map(night.growth.rating, night.party))


@each_run
def test_ten_wins_end_at_dawn_with_a_far_stronger_party(id):
    night = at(id, "ending").play
    assert night.ending == night.course.won and len(night.run.tale) == 10
    assert strength(night) > 2 * night.run.outset


def test_heroes_climb_from_level_1_to_about_10():
    first, last = (at("bw-night-run", sight).play.party for sight in ("opening", "ending"))
    assert {one.hero.level for one in first} == {1}
    assert min(one.hero.level for one in last) >= 8


@each_run
def test_the_three_fights_on_offer_differ_in_goal_and_prize(id):
    offered = roads.roads(at(id, "roads").play)
    assert len({one.bout.errand for one in offered}) == len({one.prize for one in offered}) == 3


@each_run
def test_a_seed_gives_one_night_and_another_seed_another(id):
    first, twin, other = (roads.roads(begun(id, seed).play) for seed in (5, 5, 6))
    assert first == twin != other


@each_run
def test_each_of_a_hand_of_three_changes_its_taker_in_its_own_way(id):
    parties = [at(id, "rewards").play.party]
    for boon in boons(at(id, "rewards")):
        pick(run := at(id, "rewards"), STORY, boon.key)
        assert run.play.party not in parties and boon.label in run.play.run.lessons[boon.name]
        parties.append(run.play.party)
    assert len(parties) == 4


@each_run
def test_a_haven_sells_what_can_be_paid_for(id):
    run = at(id, "haven")
    money, ware = run.play.money, next(one for one in boons(run) if not one.reason)
    pick(run, STORY, ware.key)
    assert run.play.money == money - int(ware.cost.split()[0])
    run.play.change(run.play.rules.currency, -run.play.money)
    with pytest.raises(Refused):
        pick(run, STORY, boons(run)[0].key)


@pytest.mark.parametrize(("pastime", "wounds", "picks"), [("rest", 0, 0), ("train/0", 2, 1)])
def test_an_hour_at_a_haven_heals_or_teaches_but_not_both(pastime, wounds, picks):
    run = at("bw-night-run", "haven")
    run.play.party[0].wear(wounds=2, conditions={"mount-wounded": 1})
    pick(run, STORY, pastime)
    assert bool(run.play.party[0].hero.wear.conditions) == bool(wounds)
    assert (run.play.party[0].hero.wear.wounds, len(run.play.run.dues)) == (wounds, picks)


def test_wounds_carry_into_the_next_fight_less_one():
    run = at("bw-night-run", "roads")
    pick(run, STORY, "road/0")
    whole = run.match.state.fighters[0].wounds
    run.match.state.fighters[0].wounds -= 3
    run.retreat()
    pick(run, STORY, "road/0")
    assert run.match.state.fighters[0].wounds == whole - 2


@each_run
def test_a_missed_goal_costs_the_rewards_and_a_boss_ends_the_run(id):
    run = at(id, "roads")
    pick(run, STORY, "road/0")
    settle(run, won=False)
    assert at_rest(run.play) and (run.play.run.step, run.play.score) == (1, 0)
    run = at(id, "boss")
    pick(run, STORY, "road/0")
    with pytest.raises(Refused):
        run.retreat()
    settle(run, won=False)
    assert run.play.ending == run.play.course.districts[0].lost and run.play.score > 0


@each_run
def test_a_run_that_is_reloaded_at_every_step_goes_the_same_way(id):
    run, twin = at(id, "rewards"), at(id, "rewards")
    for _ in range(6):
        twin = reloaded(twin)
        for one in (run, twin):
            settle(one) if one.match else one.do(choose(one.play))
        assert twin.play.state == run.play.state


@pytest.mark.parametrize("damage", [{"tier": 40}, {"step": 99}, {"road": 2}, {"outset": 0}])
def test_a_damaged_run_is_refused(damage):
    run = at("night-run", "roads")
    run.play.state.run = structs.replace(run.play.run, **damage)
    with pytest.raises(FileError, match=r"its (run|fight)"):
        reloaded(run)


def test_each_tier_adds_its_twist():
    def tier(number):
        return until(begun("night-run", seed=3, tier=number), at_rest)

    def worth(run):
        bouts = [one.bout for one in roads.roads(run.play)]
        return sum(might(one.rank) * run.play.means.matchmaker.worth(one.foes) for one in bouts)

    assert (tier(1).ai[1], tier(2).ai[1]) == ("normal", "hard")
    assert all(one.bout.twist.hostile for one in roads.roads(tier(3).play))
    assert len(boons(until(tier(4), lambda night: night.run.dues))) == 2
    assert worth(tier(5)) > worth(tier(4))
    pick(last := tier(6), STORY, "road/0")
    with pytest.raises(Refused):
        last.retreat()


def test_a_win_is_recorded_once_and_opens_the_next_tier():
    night = at("night-run", "ending").play
    assert kept.open_tiers(Records(), "night-run") == 1
    assert (kept.record(night), kept.record(night)) == ((True, 2), (False, None))
    assert kept.open_tiers(Records(), "night-run") == 2
    assert kept.open_tiers(Records(), "bw-night-run") == 1
    assert kept.best_of_seed(Records(), "night-run", night.state.seed) == night.score


def test_seeds_can_be_typed_and_a_day_is_its_digits():
    assert kept.typed_seed(" 20270131") == kept.daily_seed(date(2027, 1, 31))
    assert kept.typed_seed("Red  Moon") == kept.typed_seed("red moon") != kept.typed_seed("red")
    assert kept.typed_seed("9" * 5000) < 2**63


@each_run
@pytest.mark.parametrize("budget", [150, 600, 2000])
def test_enemies_cost_about_their_budget_however_strong_the_party(id, budget):
    cover = stock_library().campaigns[id]
    matchmaker = means_for(cover, stock_library()).matchmaker
    gangs = [one for one in cover.run.districts[1].gangs if one.share == 100]
    for seed in range(20):
        bout = matchmaker.bout(gangs, budget, Dice.seeded(seed))
        share = bout.errand.share * (bout.twist.share if bout.twist else 1)
        spent = might(bout.rank) * matchmaker.worth(bout.foes)
        assert spent == pytest.approx(budget * share, rel=0.2) and len(bout.foes) <= MAX_FOES


@pytest.mark.parametrize(("ruleset", "hero"), [("hexaldry", "boxer"), ("brokenworld", "fury")])
def test_veterans_are_tougher_than_their_kind(ruleset, hero):
    library = stock_library()
    plain = generated_skirmish(ruleset, library, Team("Us", (hero,)), seed=1)

    def guards(rank):
        sides = plain.sides[0], structs.replace(plain.sides[1], veterans=rank)
        match = stage(structs.replace(plain, sides=sides), library, 1)
        return [one.most_guard for one in match.rules.snapshot(match.state).tokens]

    assert guards(2)[0] == guards(0)[0] and guards(2)[-1] == guards(0)[-1] + 2


def test_a_typed_seed_is_played_from_the_title_and_saved():
    with launched() as game:
        for target in ("Broken World rules", "Night Run", "Type a seed"):
            game.click(target)
        game.type("42")
        for target in ("begin", "Start to climb"):
            game.click(target)
        night = game.scene.night
        assert (night.script.id, night.state.seed) == ("bw-night-run", 42)
        game.app.router.to_title()
        assert game.shows("Broken World rules · Fight 1")
        game.click("Continue")
        assert game.scene.night.state == night.state


@each_run
def test_a_survivor_is_kept_for_skirmishes(id):
    run = at(id, "ending")
    ruleset, name = run.play.script.cover.ruleset, run.play.name_of(run.play.party[0])
    with launched() as game:
        game.app.router.campaign(run)
        game.app.step()
        game.click("keep:0")
        game.click("again")
        assert game.scene.ruleset_id == ruleset and game.scene.tier == 2
    opponents = means_for(run.play.script.cover, load_library()).matchmaker.opponents
    fresh, grown = sorted(one.rating for one in opponents.values() if one.name == name)
    assert grown > 1.5 * fresh


@each_run
def test_simulate_plays_a_run_to_an_ending(id, capsys):
    main(["simulate", id, "--games", "1", "--ai", "random,normal", "--json"])
    report = json.loads(capsys.readouterr().out)
    assert report["wins"] == [0, 1] and sum(report["endings"].values()) == 1
    assert 0 < report["fight_rounds"]["median"] <= report["rounds"]["median"]


@pytest.mark.parametrize("name", ["slicerat-kegger", "rooftops", "lost-on-the-hill", "glassfist"])
def test_a_misspelt_name_in_a_course_is_named(name, tmp_path, capsys):
    stock = ASSETS / "campaigns"
    shutil.copytree(stock / "night-run", tmp_path / "night-run")
    text = (stock / "night-run.toml").read_text(encoding="utf-8")
    (tmp_path / "mine.toml").write_text(text.replace(f'"{name}"', f'"{name}x"'), encoding="utf-8")
    assert main(["check", str(tmp_path / "mine.toml")]) == 1
    error = capsys.readouterr().err
    assert "mine.toml" in error and f"{name}x" in error


def test_a_fight_that_the_computer_loses_for_you_is_a_defeat():
    run = at("night-run", "roads")
    with launched() as game:
        game.app.router.campaign(run)
        game.app.step()
        game.click("offer:road/0")
        game.scene._swap_seat()
        run.match.state.result = Ended(1, "Settled")
        game.scene._finish()
        game.app.step()
        assert game.shows("Defeat")


@each_run
def test_a_hand_that_is_passed_over_is_not_dealt_after_the_next_fight(id):
    run = at(id, "rewards")
    passed = {one.reward for one in boons(run)}
    while run.play.run.dues:
        pick(run, STORY, "pass")
    until(run, lambda night: night.run.dues)
    assert len(passed & {one.reward for one in boons(run)}) <= 1


def test_a_mask_is_not_offered_what_its_marks_or_its_style_would_spoil():
    night = at("night-run", "opening").play
    growth, (swordhunter, glimmer) = night.growth, night.party
    boxer = growth.recruit(night, "boxer")
    assert not {"spear", "oil-flask"} & {one.id for one in growth.wares(swordhunter)}
    assert {"spear", "shield"} & {one.id for one in growth.wares(glimmer)} == {"spear"}
    assert "night-glimmer" not in {one.id for one in growth.lessons(night, boxer, Dice.seeded(1))}


def test_every_lesson_and_ware_for_a_mask_has_words_of_its_own():
    night = at("night-run", "opening").play
    growth, written = night.growth, wording.tables()["hexaldry-reward"]
    recruits = filter(None, (growth.recruit(night, id) for id in night.course.recruits))
    for one in (*night.party, *recruits):
        lessons = growth.lessons(night, one, Dice.seeded(1))
        rewards = (*lessons, *growth.wares(one), *growth.treasures(night, one))
        assert {reward.entry for reward in rewards} <= written.keys()


@each_run
def test_buying_moves_nothing_on_the_screen(id):
    run = at(id, "haven")
    run.play.change(run.play.rules.currency, 50)
    with launched() as game:
        game.app.router.campaign(run)
        game.app.step()
        keys = [f"offer:{one.key}" for one in run.play.page().offers]
        before = [tuple(game.find(key).rect) for key in keys]
        game.click(keys[0])
        assert run.play.run.bought and not game.faults()
        assert [tuple(game.find(key).rect) for key in keys] == before


def test_a_rest_refills_venom_and_mends_injuries_with_an_empty_purse():
    night = at("bw-night-run", "opening").play
    night.party[1].wear(conditions={"out-of-venom": 1, "injured-presence": 1})
    night.growth.rest(night)
    assert not {"out-of-venom", "injured-presence"} & night.party[1].hero.wear.conditions.keys()


def test_a_cordon_does_not_run_from_the_way_out_before_the_first_turn():
    for seed in range(20):
        run = until(begun("bw-night-run", seed), at_rest)
        if ways := [
            n for n, one in enumerate(roads.roads(run.play)) if one.bout.errand.kind == "escape"
        ]:
            break
    pick(run, STORY, f"road/{ways[0]}")
    events = [event for frame in Controller(run.match).match.frames for event in frame.events]
    assert events and not any(isinstance(one, Told) and one.what == "runs" for one in events)
