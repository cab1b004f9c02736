"""A fight from its start to its end: turns, secrets, saving, the result and the replay."""

import threading

import pytest

from game.controller import Controller
from game.disk.errors import FileError
from game.match import replay_of
from game.saves import slots
from game.scenes.fight.coach import Coach, Lesson
from game.scenes.fight.scene import FightScene
from game.scenes.replay import ReplayScene
from game.scenes.result import ResultScene
from game.view import wording
from game.view.review import Luck, luck_of
from rules.engine.events import Moved, Rolled
from rules.hexaldry.conditions.kinds import HIDDEN
from rules.hexaldry.motion import PutOut
from rules.hexaldry.state import Out, Urge
from tests.support.driver import Driver
from tests.support.fights import bout, end_turn, happened, settle, spot, staged
from tests.support.ring import N, S


def fought(seed=3):
    controller = Controller(staged("duel", seed, ("easy", "easy")))
    while not controller.state.result:
        controller.send(controller.think())
    return controller.match


def test_a_fight_is_played_to_its_end_by_clicks_and_then_again(play):
    ui = play(staged("duel"))
    match = ui.scene.match
    while isinstance(scene := ui.scene, FightScene):
        foe = next(iter(scene.orders.foes()), None)
        if foe and scene.orders.default_attack(foe.at):
            ui.click(spot(ui, foe.at))
            settle(ui)
        else:
            end_turn(ui)
    assert ui.shows(wording.ending(match.state.result, lost=match.state.result.winner == 1))
    assert len(slots.replays()) == 1
    assert slots.latest() is None
    ui.click("Watch replay")
    assert isinstance(ui.scene, ReplayScene)
    ui.press("escape")
    ui.click("Rematch")
    assert ui.scene.match.state.round == 1


def test_the_window_is_live_while_the_computer_thinks(monkeypatch):
    release, think = threading.Event(), Controller.think
    monkeypatch.setattr(Controller, "think", lambda self: release.wait(20) and think(self))
    with Driver(FightScene(bout(ai=("easy", None)))) as ui:
        ui.press("escape")
        paused = ui.shows("Paused")
        release.set()
    assert paused


def test_nothing_is_drawn_while_nothing_changes(play):
    ui = play(bout())
    ui.wait(3)
    assert not any(ui.app.step() for _ in range(20))


def test_the_hand_over_keeps_a_hidden_fighter_from_the_other_side(play):
    ui = play(bout(at=8 * N, ai=(None, None), prepare=lambda ring: ring.give(0, HIDDEN)))
    stage = ui.scene.stage
    assert not stage.visible(stage.tokens[0])
    ui.click("ready")
    ui.press("4")
    settle(ui)
    assert ui.shows("Sal moves")
    end_turn(ui)
    ui.click("ready")
    assert stage.tokens[0].hidden
    assert stage.token_at(S) is None
    assert not ui.shows("Sal moves")


def test_each_turn_is_saved_and_a_failed_save_is_only_a_notice(play, monkeypatch):
    ui = play(staged())
    end_turn(ui)
    assert slots.load(slots.latest().path).state == ui.scene.match.state

    def full(match):
        raise FileError("autosave", "the disk is full")

    monkeypatch.setattr(slots, "autosave", full)
    end_turn(ui)
    assert ui.scene.match.state.round == 3
    assert ["disk is full" in notice for notice in ui.app.notices.showing] == [True]


def test_an_urge_is_named_while_it_plays_a_fighter(monkeypatch):
    monkeypatch.setattr(FightScene, "play", lambda self, command: None)
    match = bout()
    match.state.urges = (Urge(0, "violence", 3),)
    with Driver(FightScene(match)) as ui:
        assert ui.shows("Violence has taken hold of Sal")
        assert ui.scene.orders is None


def test_a_log_line_unfolds_into_its_modifiers(play):
    ui = play(bout())
    ui.press("k", "return")
    settle(ui)
    assert not ui.shows("To roll, at most")
    ui.click(ui.find("lines").children[-1].rect.center)
    assert ui.shows("−2 Kick")
    assert ui.shows("To roll, at most")


def test_the_log_tells_of_a_blow_once_it_has_landed(play):
    ui = play(bout())
    ui.press("k", "return")
    assert ui.scene.playback.busy
    assert not ui.shows("Sal's Kick")
    settle(ui)
    assert ui.shows("Sal's Kick")


def test_the_inspector_follows_a_fighter_while_a_blow_is_still_playing(play):
    ui = play(bout(prepare=lambda ring: ring.load_dice(attack=(1, 1, 1))))
    ui.hover(spot(ui, N))
    ui.press("k", "return")
    seen = []
    while ui.scene.playback.busy:
        seen += [text for text in ui.texts() if text.startswith("Guard ") and "/" in text]
        ui.app.step()
    assert seen[0] == "Guard 12/12"
    assert seen[-1] == f"Guard {ui.scene.match.state[1].guard}/12" != seen[0]


@pytest.mark.parametrize("scenario", ["alley", "bw-duel"])
def test_no_panel_falls_behind_an_animation(play, scenario):
    ui = play(staged(scenario))
    scene = ui.scene
    ui.hover(spot(ui, scene.orders.foes()[0].at))
    scene.send(scene.match.rules.end_turn(scene.match.state))
    while not scene.orders:
        ui.app.step(0.1)
        shown = ui.texts()
        scene.refresh()
        assert ui.texts() == shown


def test_the_log_folds_what_is_said_again(play):
    ui = play(bout())
    for _ in range(3):
        ui.press("m")
        ui.click("list.bolster-reaction")
        ui.press("return")
    settle(ui)
    assert [text[-3:] for text in ui.texts() if "Bolstered" in text and "Sal" in text] == ["×3."]


def test_a_coach_teaches_and_a_campaign_takes_over_the_result(play):
    class Teacher(Coach):
        def __init__(self):
            self.frames = []

        def lesson(self, match):
            return Lesson("Walking", [f"Frames: {len(self.frames)}"], "end-turn", (S,))

        def see(self, match, frame):
            self.frames.append(frame)

    ui = play(bout(), coach=Teacher(), autosave=False)
    assert frozenset([S]) in [zone.hexes for zone in ui.scene.marks().zones]
    ui.press("4")
    settle(ui)
    assert ui.shows("Frames: 1")
    assert not ui.faults()
    end_turn(ui)
    assert slots.latest() is None

    went = []
    ui.app.replace(FightScene(fought(), on_finish=lambda *_: [("Onward", lambda: went.append(1))]))
    ui.wait(0.1)
    assert isinstance(ui.scene, ResultScene)
    assert not ui.shows("Rematch")
    ui.press("return")
    assert went == [1]


def test_luck_counts_every_roll():
    match = fought()
    rolls = [roll for roll in happened(match, Rolled) if 0 < roll.chance < 1]
    both = [luck_of(match.frames, side) for side in (0, 1)]
    assert sum(luck.made for luck in both) == sum(roll.success for roll in rolls)
    assert sum(luck.expected for luck in both) == pytest.approx(sum(r.chance for r in rolls))
    verdicts = [Luck(100, made, 50, 25).verdict for made in (54, 57, 39)]
    assert verdicts == ["Ordinary luck", "A little lucky", "Very unlucky"]


def test_a_replay_steps_scrubs_and_plays_to_the_same_end():
    replay = replay_of(fought())
    with Driver(ReplayScene(replay)) as ui:
        scene = ui.scene
        ui.click(ui.find("scrub").rect.center)
        middle, lines = scene.place, [line.text for line in scene.playback.log.lines]
        assert scene.stage.snapshot == replay.frames[middle].snapshot
        assert abs(middle - len(replay.frames) / 2) <= 1
        ui.press("right", "right", "left", "left")
        assert scene.place == middle
        assert [line.text for line in scene.playback.log.lines] == lines
        ui.press("space")
        while scene.playing:
            ui.app.step(5)
        assert scene.stage.snapshot == replay.frames[-1].snapshot


@pytest.mark.parametrize("calm", [False, True])
def test_reduced_motion_keeps_tokens_on_their_hexes(play, calm):
    ui = play(bout(at=8 * N))
    ui.app.change_settings(reduced_motion=calm)
    ui.press("4")
    assert happened(ui.scene.match, Moved)
    assert ui.scene.playback.busy
    stage = ui.scene.stage
    assert (stage.puppets[0].place == stage.place(stage.tokens[0].at)) == calm


def test_the_result_links_to_the_turning_point_and_the_replay_changes_speed():
    with Driver(FightScene(fought())) as ui:
        ui.wait(0.1)
        point = ui.scene.turning_point
        ui.click("turning-point")
        assert isinstance(ui.scene, ReplayScene) and ui.scene.place == point.frame
        ui.click("speed")
        assert ui.scene.pace == 2 and ui.shows("Speed 2×")


def felled():
    """Sal has just knocked out Rat, who has the Focus to rise."""

    def knock_out(ring):
        PutOut(ring[1], Out.KNOCKED_OUT).apply(ring.fight)

    return bout(ai=(None, None), prepare=knock_out)


@pytest.mark.parametrize("choice", ["Get up", "Give up"])
def test_a_side_with_nobody_standing_is_asked_to_get_up_or_give_up(play, choice):
    ui = play(felled())
    fight = ui.scene.match.state
    ui.click("Ready")
    settle(ui)
    assert ui.shows("Not over: Rat may still get up, once")
    end_turn(ui)
    ui.click("Ready")
    settle(ui)
    assert ui.shows("Rat is down") and ui.faults() == []
    ui.click(choice)
    if choice == "Get up":
        ui.press("return")
        settle(ui)
        assert not fight[1].out and not ui.shows("Not over")
    else:
        assert fight.result.winner == 0


def test_an_enemys_job_and_its_answer_can_be_read_all_through_a_fight(play):
    ui = play(staged("long-gallery"))
    rifleman = next(one for one in ui.scene.stage.tokens.values() if "Elite" in one.name)
    ui.hover(spot(ui, rifleman.at))
    assert ui.shows("shoots 12 hexes") and ui.shows("take the captain first")
    ui.scene.inspect(rifleman)
    ui.wait(0.1)
    assert ui.scene.ui.top.find("job") and ui.faults() == []
