"""Finding what a fighter can do, and trusting what the screen says of it."""

import pytest

from game.content.lessons import stage_lesson
from rules.board.hexes import neighbours
from rules.engine.events import Acted
from rules.hexaldry.state import Out
from tests.support.fights import arena, bout, happened, settle, spot, staged
from tests.support.ring import N, sheet


def listed(ui):
    keys = (widget.key or "" for widget in ui.scene.ui.base.root.walk())
    return [key for key in keys if key.startswith("list.")]


def with_a_fallen_friend(ring):
    ring[1].out = Out.KNOCKED_OUT
    del ring.fight.standing[ring[1].at]


def rescue():
    entrants = (sheet(name="Sal"), 0, 0), (sheet(name="Bo"), 0, 2 * N), (sheet(), 1, -8 * N)
    return arena(*entrants, prepare=with_a_fallen_friend)


def test_the_full_list_keeps_its_order_shows_odds_and_leaves_the_board_in_view(play):
    ui = play(bout())
    ui.click("more")
    before = listed(ui)
    assert not ui.find("all-commands").rect.colliderect(ui.scene.camera.window)
    assert ui.shows("Rat: ")
    ui.click("list.kick")
    ui.click("go")
    settle(ui)
    ui.click("more")
    after = listed(ui)
    assert [key for key in after if key in before] == [key for key in before if key in after]


def test_a_search_narrows_the_list_and_enter_takes_the_first_match(play):
    ui = play(bout())
    ui.click("more")
    ui.type("tackle")
    assert "list.punch" not in listed(ui)
    ui.press("return")
    assert ui.scene.orders.armed.id == "tackle"


def test_standing_orders_are_settings_and_not_moves(play):
    ui = play(staged("bw-palace-gate"))
    orders = [one for one in ui.scene.orders.offers if one.question]
    ui.click("more")
    assert orders and not {f"list.{one.id}" for one in orders} & set(listed(ui))
    ui.press("escape")
    ui.click("orders")
    assert all(ui.shows(one.question) for one in orders)


def test_focus_is_named_first_and_spent_in_the_same_click(play):
    ui = play(bout(prepare=lambda ring: setattr(ring.fight[0], "ap", 1)))
    match = ui.scene.match
    focus = match.state[0].focus
    ui.hover(spot(ui, N))
    assert ui.shows("spending 2 Focus")
    ui.click(spot(ui, N))
    assert happened(match, Acted)[-1].what == "punch" and match.state[0].focus == focus - 2


def test_improvise_says_what_its_riders_buy(play):
    ui = play(bout())
    ui.click("improvise")
    assert ui.shows("Improvise") and ui.shows("Buys: ") and ui.faults() == []


@pytest.mark.parametrize("by", ["hex", "button", "key"])
def test_tap_in_announces_itself_and_its_hint_does_it(play, by):
    ui = play(rescue())
    scene = ui.scene
    assert ui.find("now.tap-in")
    ui.press("h")
    assert "Tap In" in scene.hint.text
    if by == "key":
        ui.press("h")
    else:
        ui.click(spot(ui, 2 * N) if by == "hex" else "follow-hint")
    assert happened(scene.match, Acted)[-1].what == "tap-in"
    assert scene.match.state[0].at in neighbours(2 * N)


@pytest.mark.parametrize("lesson", ["strike", "bw-moves"])
def test_a_hinted_attack_gives_the_odds_of_what_it_is_for(play, lesson):
    ui = play(stage_lesson(lesson, seed=0))
    ui.press("h")
    while ui.scene.hint.at is None and ui.scene.hint.command:  # a stance comes first
        ui.press("h")
        settle(ui)
        ui.press("h")
    assert "%" in ui.scene.hint.text and "to work" not in ui.scene.hint.text


def test_a_shove_draws_its_landing(play):
    ui = play(bout())
    ui.press("s")
    landings = {one.at for one in ui.scene.marks().captions if one.text.endswith(" here")}
    assert 2 * N in landings
