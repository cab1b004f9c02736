import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game.scenes.scene import Scene
from game.widgets import Action, Button, Panel, Stack
from tests.support.driver import Driver


class Board(Scene):
    keeps_focus = False
    animating = False

    def __init__(self):
        self.got = []

    def build(self):
        button = Button("Go", lambda: self.got.append("go"))
        return Stack([Panel(button, anchor="bottomleft", key="panel")])

    def on_event(self, event):
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == 1:
            self.got.append(event.pos)
        return False

    def on_action(self, action):
        if used := action in (Action.CONFIRM, Action.LEFT, Action.BACK):
            self.got.append(action)
        return used


@pytest.fixture
def ui():
    with Driver(Board()) as driver:
        yield driver


def python(code, **environment):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, "-c", code]
    root = Path(__file__).parents[3]
    return subprocess.run(command, env=kept | environment, cwd=root, capture_output=True, text=True)


def test_frames_are_drawn_only_when_something_changed(ui):
    ui.hover((600, 300))
    assert not ui.app.step()
    ui.scene.animating = True
    assert ui.app.step() and ui.app.step()
    ui.scene.animating = False
    assert [ui.app.step(), ui.app.step()] == [True, False]


def test_clicks_reach_the_board_except_through_a_panel(ui):
    for target in ((600, 300), (3, 700), "Go"):
        ui.click(target)
    ui.click((600, 300), pygame.BUTTON_RIGHT)
    assert ui.scene.got == [(600, 300), "go", Action.BACK]


def test_the_keys_switch_between_board_and_buttons(ui):
    ui.press("return", "tab", "left", "return", "escape", "left")
    ui.pad("Select", "A", "Select", "A")
    assert ui.scene.got == [Action.CONFIRM, "go", Action.LEFT, "go", Action.CONFIRM]


def test_back_pops_a_scene_but_never_the_last(ui):
    first = Scene()
    ui.app.replace(first)
    ui.app.push(Scene())
    ui.press("escape", "escape")
    assert ui.app.scenes == [first] and ui.app.running


def test_a_dropped_file_reaches_the_hook(ui):
    dropped = []
    ui.app.router.open_file = dropped.append
    ui.post(pygame.DROPFILE, file="quay.tmx")
    assert dropped == [Path("quay.tmx")]


def test_a_crash_reaches_the_hook_but_does_not_loop(ui):
    errors = []
    ui.app.on_crash = errors.append
    ui.scene.update = lambda dt: 1 / 0
    ui.app.step()
    with pytest.raises(ZeroDivisionError):
        ui.app.step()
    assert len(errors) == 1


def test_a_notice_goes_away(ui):
    ui.app.notify("Saved.")
    ui.wait(1)
    assert "Saved." in ui.app.notices.showing
    ui.wait(3)
    assert not ui.app.notices.showing


def test_closing_the_window_tells_the_scenes_and_needs_no_sound_device():
    code = """
import sys, pygame
from game.scenes.app import App
from game.scenes.routes import Routes
from game.scenes.scene import Scene
class Brief(Scene):
    def draw(self, surface):
        print("numpy" in sys.modules)
        pygame.event.post(pygame.Event(pygame.QUIT))
    def on_quit(self):
        print("told")
App(Routes).run(Brief())
"""
    done = python(code, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none")
    assert (done.returncode, done.stdout.split()[0], done.stdout.split()[-1]) == (
        0,
        "False",
        "told",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_an_error():
    done = python("from game.scenes import launch; launch.run()")
    assert "FileError: display: cannot open a window" in done.stderr
