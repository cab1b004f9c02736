"""A real fight opens with a briefing, recaps the other side's turn, and explains rules once."""

import pytest

from game.content import reference
from game.content.loader import stock_library
from game.content.tips import written
from game.content.tutorial import Progress
from game.match import Series
from game.scenes.fight import thinker
from game.scenes.fight.briefing import brief
from game.scenes.fight.scene import FightScene
from tests.support.driver import Driver
from tests.support.fights import AtOnce, end_turn, settle, staged
from tests.support.matches import under_way


@pytest.fixture(autouse=True)
def think_at_once(monkeypatch):
    monkeypatch.setattr(thinker, "worker", AtOnce)


def guided(match):
    return Driver(FightScene(match, autosave=False).with_guidance())


@pytest.mark.parametrize("key", ["return", "escape"])
def test_a_fight_waits_behind_its_briefing_until_one_key_is_pressed(key):
    with guided(staged("palace-gate")) as ui:
        ui.wait(2)
        assert ui.shows("Put every enemy out") and ui.shows("Night Guard ×")
        assert len(ui.scene.match.frames) == 2 and not ui.faults()
        ui.press(key)
        assert not ui.scene.ui.modal


def test_a_loaded_fight_is_not_briefed_again():
    with guided(under_way("alley")) as ui:
        assert not ui.scene.ui.find("briefing")


def test_each_stock_scenario_says_how_it_ends_and_what_each_enemy_does():
    for id in stock_library().scenarios:
        match = staged(id)
        said = brief(match, match.rules.snapshot(match.state), 0)
        assert said.win.endswith(".") and said.lose.endswith("."), id
        assert all(enemy.job.endswith(".") for enemy in said.enemies), id


def test_a_tip_is_shown_once_and_is_remembered():
    with guided(staged("bw-palace-gate")) as ui:
        settle(ui)
        for _ in range(3):
            if ui.scene.tips.showing:
                break
            end_turn(ui)
        tip = ui.scene.tips.showing
        assert ui.shows(tip.title) and not ui.faults()
        ui.click("tip.close")
        assert not ui.scene.ui.find("tip") and len(Progress().tips) == 1
    with guided(staged("bw-palace-gate")) as ui:
        settle(ui)
        for _ in range(2):
            assert ui.scene.tips.showing != tip
            end_turn(ui)


def test_tips_can_be_turned_off():
    with guided(staged("bw-palace-gate")) as ui:
        ui.app.change_settings(tips=False)
        settle(ui)
        end_turn(ui)
        end_turn(ui)
        assert Progress().tips == set()


@pytest.mark.parametrize("ruleset", ["hexaldry", "brokenworld"])
def test_each_tip_links_to_rules_that_exist(ruleset):
    for tip in written(ruleset).values():
        links = [piece.link for piece in reference.pieces(tip.text, ruleset) if piece.link]
        assert links and all(reference.entry(link, ruleset) for link in links), tip.title


def test_what_holds_for_many_enemies_is_said_once():
    match = staged("cold-water")
    said = brief(match, match.rules.snapshot(match.state), 0)
    assert "rank and file" in said.also and not any("rank and" in one.job for one in said.enemies)
    assert [one.name for one in said.enemies if not one.frail] == ["Slicerat Boss"]


def test_a_bouts_score_stays_in_view_beside_a_long_countdown():
    match = staged("bw-duel")
    match.title = "Bout 2 · Player One leads 1–0"
    match.series = Series(3, (1, 0), (("master",), ("boss",)), crowd=False, even=False)
    with guided(match) as ui:
        settle(ui)
        assert ui.shows("Player One leads 1–0") and ui.shows("Most Health wins")
