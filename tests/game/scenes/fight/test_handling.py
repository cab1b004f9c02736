"""Giving orders by mouse, keyboard and gamepad."""

import pygame
import pytest

from game.scenes.fight.words import rule_tip
from rules.board.hexes import STEP
from rules.engine.commands import Aim
from rules.engine.events import Acted, Rolled
from rules.hexaldry.motion import PutOut
from rules.hexaldry.state import Out
from tests.support.fights import arena, bout, end_turn, happened, settle, spot, staged
from tests.support.ring import CRIT, NE, SE, N, S, sheet


def sal(ui):
    return ui.scene.match.state[0]


def test_hover_shows_a_walk_and_a_click_takes_it(play):
    ui = play(bout(at=5 * N))
    ui.hover(spot(ui, 2 * SE))
    marks = ui.scene.marks()
    assert ui.shows("Click to walk here for 2 Agility")
    assert marks.trails[-1].hexes == (0, SE, 2 * SE)
    ui.click(spot(ui, 2 * SE))
    assert (sal(ui).at, sal(ui).facing, sal(ui).agility) == (2 * SE, marks.ghost.facing, 1)


def test_the_forecast_that_is_shown_is_the_roll_that_is_made(play):
    ui = play(bout())
    ui.press("k", "]", "]")
    forecast = ui.scene.orders.plan.forecast
    assert abs(int(ui.find("chance").text[:-1]) - 100 * forecast.purpose.chance) < 1
    assert ui.shows("Bolster +2")
    ui.click("go")
    roll = happened(ui.scene.match, Rolled)[0]
    assert roll.modifiers == forecast.tallies[0].modifiers
    assert ("Bolster", 2) in roll.modifiers


def test_the_composer_keeps_its_buttons_under_the_mouse(play):
    ui = play(bout())
    ui.click("offer.punch")
    at, odds = ui.find("option.bolster.more").rect.center, ui.find("chance").text
    ui.click(at)
    ui.click(at)
    assert ui.scene.orders.plan.command.bolster == 2
    assert ui.find("chance").text != odds


def test_a_distant_enemy_is_struck_from_the_hex_that_the_player_picks(play):
    ui = play(bout(at=2 * N))
    ui.click(spot(ui, 2 * N))
    assert sal(ui).at == 0
    flank = next(way for way in ui.scene.orders.plan.approaches if "flank" in way.label)
    ui.hover(spot(ui, flank.at))
    assert ui.scene.marks().ghost.at == flank.at
    assert ui.shows("from the flank")
    ui.click(spot(ui, flank.at))
    assert sal(ui).at == flank.at
    assert happened(ui.scene.match, Acted)[0].name == "Punch"


@pytest.mark.parametrize("direction", STEP)
def test_number_keys_step(play, direction):
    ui = play(bout(at=5 * N))
    ui.press(str(direction))
    assert sal(ui).at == STEP[direction]


def test_input_during_an_animation_is_not_dropped(play):
    ui = play(bout(at=5 * N))
    ui.press("4", "4")
    ui.click(spot(ui, 2 * S + SE))
    assert sal(ui).at == 2 * S + SE


def test_turning_and_swapping_the_pool(play):
    ui = play(bout(at=5 * N))
    ui.press("f", "4")
    assert (sal(ui).at, sal(ui).facing) == (0, 4)
    ui.press("x", "1")
    assert (sal(ui).ap, sal(ui).agility) == (5, 3)


def test_undo_works_until_dice_roll_and_then_says_why_not(play):
    ui = play(bout())
    ui.press("4", "z")
    assert sal(ui).at == ui.scene.stage.tokens[0].at == 0
    assert not ui.shows("walks")
    ui.press("p", "return", "z")
    assert ui.find("prompt").text == "Dice have been rolled."
    assert ui.find("undo").disabled == "Dice have been rolled"


def test_backing_out_comes_before_the_pause_menu(play):
    ui = play(bout())
    ui.press("k")
    ui.click(spot(ui, S), pygame.BUTTON_RIGHT)
    assert ui.scene.orders.armed is None
    ui.press("k", "escape")
    assert not ui.scene.ui.modal
    ui.press("escape")
    assert ui.shows("Paused")


def test_what_cannot_be_done_says_why(play):
    ui = play(bout())
    ui.click("offer.guard-up")
    assert ui.scene.ui.tip.warning == "Guard is full"
    assert not happened(ui.scene.match, Acted)


def test_end_turn_asks_only_once(play):
    ui = play(bout(at=8 * N))
    ui.press("space")
    assert ui.shows("Nobody has acted yet.")
    ui.press("escape", "space")
    assert ui.scene.match.state.side == 1


def test_a_drag_pans_without_walking_and_the_wheel_zooms_about_the_mouse(play):
    ui = play(bout(at=5 * N))
    camera, start = ui.scene.camera, spot(ui, SE)
    ui.drag(start, (start[0] + 60, start[1] + 40))
    assert sal(ui).at == 0
    assert camera.hex_under((start[0] + 60, start[1] + 40)) == SE
    ui.press("c")
    start, breadth = spot(ui, 0), camera.breadth
    ui.wheel(start, 3)
    assert camera.breadth > breadth
    assert camera.hex_under(start) == 0


def test_keys_alone_choose_fighter_target_and_hex(play):
    ui = play(arena((sheet(), 0, 0), (sheet(), 0, NE), (sheet(name="Rat"), 1, N)))
    ui.press("down", "down", "return")
    assert sal(ui).at == 2 * S
    ui.press("n", "e", "return")
    acted = happened(ui.scene.match, Acted)[0]
    assert (acted.who, acted.target) == (1, 2)


def test_a_gamepad_alone_composes_an_attack_and_ends_the_turn(play):
    ui = play(bout())
    ui.pad("X", "D-pad down", "A")
    assert ui.scene.orders.armed.name == "Kick"
    ui.pad("Select")
    while ui.scene.ui.focused.id != "option.bolster.less":
        ui.pad("D-pad down")
    ui.pad("D-pad right", "A", "B", "A")
    assert ("Bolster", 1) in happened(ui.scene.match, Rolled)[0].modifiers
    ui.pad("Y")
    if ui.scene.ui.modal:
        ui.pad("A")
    assert ui.scene.match.state.side == 1


def test_every_offer_of_a_broken_world_hero_can_be_reached_and_sent(play):
    ui = play(staged("bw-quay"))
    end_turn(ui)
    scene, match = ui.scene, ui.scene.match
    state, frames = match.state.copy(), len(match.frames)
    offers = [offer for offer in scene.orders.offers if not (offer.reason or offer.question)]
    assert len(offers) > 4
    assert {Aim.NOTHING, Aim.FIGHTER} <= {offer.aim for offer in offers}
    for offer in offers:
        ui.press("m")
        ui.find(f"list.{offer.id}").press()
        if len(match.frames) == frames:
            assert not ui.faults(), offer.name
            ui.find("go").press()
        assert len(match.frames) > frames, offer.name
        match.state, match.frames[frames:] = state.copy(), []
        scene.rewind()
        settle(ui)


def test_a_hint_is_shown(play):
    ui = play(bout())
    ui.press("h")
    assert ui.find("prompt").text == ui.scene.controller.hint(0).text


def test_an_enemy_shows_its_threat_and_only_the_gist_of_its_plan(play):
    ui = play(bout(at=4 * N))
    scene = ui.scene
    ui.press("o")
    threat = frozenset(scene.match.rules.threat(scene.match.state, 1))
    assert threat in [zone.hexes for zone in scene.marks().zones]
    ui.click(spot(ui, 4 * N), pygame.BUTTON_RIGHT)
    intent = scene.intents[1]
    assert ui.shows(intent.gist)
    assert not (intent.detail and ui.shows(intent.detail))


def test_swapping_pools_also_pays_for_the_walk_to_a_blow(play):
    ui = play(bout(at=3 * N))
    ui.press("x", "p")
    ui.click(spot(ui, 2 * N))
    assert (ui.scene.match.state[0].ap, ui.scene.match.state[0].agility) == (1, 3)


def test_a_swap_never_takes_the_ap_that_the_blow_needs(play):
    ui = play(bout(at=5 * N))
    ui.press("x", "p")
    ui.hover(spot(ui, 4 * N))
    assert ui.scene.orders.plan.route.cost == "1 AP + 3 Agility"


def test_inspect_explains_each_modifier_of_the_command_in_hand(play):
    ui = play(bout())
    ui.press("k", "i")
    assert ui.shows(f"Kick −2: {rule_tip('hexaldry', 'Kick').body}")


def test_a_turn_opens_with_a_fighter_who_stands(play):
    def fell(ring):
        PutOut(ring[0], Out.KNOCKED_OUT).apply(ring.fight)

    ui = play(arena((sheet(), 0, 0), (sheet(), 0, NE), (sheet(), 1, 4 * N), prepare=fell))
    assert 0 in ui.scene.match.rules.actors(ui.scene.match.state)
    assert ui.scene.orders.me.id == 1


def test_a_grapple_puts_its_follow_ups_on_the_bar(play):
    ui = play(bout(prepare=lambda ring: ring.load_dice(attack=CRIT)))
    assert not ui.shows("Takedown")
    ui.press("g", "return")
    settle(ui)
    assert ui.shows("Takedown")
    ui.click("now-more")
    assert not ui.find("list.throw").disabled


def test_the_headline_counts_a_partial_success(play):
    ui = play(staged("bw-palace-gate"))
    ui.press("m")
    ui.click("list.pry-secrets")
    assert ui.scene.orders.plan.forecast.tallies[0].total == 0
    assert ui.find("chance").text == "58%" and ui.shows("41% · 7-9")
