"""Keys are pressed by their place on a real keyboard, with the X server set to another layout."""

import os
import shutil
import subprocess

import pytest

from tests.window.desktop import wait_for
from tests.window.player import playing

pytestmark = pytest.mark.window

KEYCODES = {"P": 33, "K": 45, "M": 58, "]": 35, "keypad +": 86, ".": 60}
"""X's number for each key, named as on a US keyboard."""


@pytest.mark.parametrize(
    ("layout", "meanings"),
    [
        ("ru", {"P": "punch", "K": "kick", "M": "more", "]": "bolster_up"}),
        ("gr", {"P": "punch", "K": "kick", "M": "more"}),
        ("de", {"]": "zoom_in", "keypad +": "zoom_in", ".": "bolster_up", "P": "punch"}),
    ],
)
def test_hotkeys_work_on_another_layout(desktop, layout, meanings):
    if not shutil.which("setxkbmap"):
        pytest.skip("changing the layout needs setxkbmap")
    subprocess.run(["setxkbmap", layout], env=os.environ | {"DISPLAY": desktop.display}, check=True)
    with playing(desktop) as player:
        player.wait(scene="TitleScene")
        desktop.point((5, 5))
        for key in meanings:
            player.press(KEYCODES[key])
        assert wait_for(player.look, "the title")["actions"] == list(meanings.values())
