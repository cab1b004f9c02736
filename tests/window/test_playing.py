import pytest

from game.content.loader import load_library
from game.saves import slots
from game.settings.store import Settings, SettingsFile
from tests.window.player import playing

pytestmark = pytest.mark.window


@pytest.fixture(autouse=True)
def brisk():
    SettingsFile().save(Settings(animation_speed=4))


def walk(player):
    goal = player.wait("a free hex", ready=True)["free hex"]
    player.click("a free hex")
    assert goal in player.wait(ready=True)["fighters"]


def end_turn(player):
    player.wait(ready=True)
    if "yes" in player.press("space")["places"]:  # a warning that something is left unspent
        player.click("yes")


def test_a_skirmish_is_played_autosaved_and_continued(desktop):
    with playing(desktop) as player:
        assert "Continue" not in player.wait(scene="TitleScene")["places"]
        assert desktop.colours() > 100
        player.click("Skirmish")
        player.click(load_library().scenarios["alley"].title)
        player.click("fight")
        player.click("Begin")
        start = player.wait(ready=True)
        walk(player)
        assert player.press("z")["fighters"] == start["fighters"]
        end_turn(player)
        later = player.wait(ready=True, round=start["round"] + 1)
        assert slots.latest().header.round == later["round"]
        walk(player)
        left = player.press("Escape")
        player.click("Quit to title")
        player.quit()

    with playing(desktop) as player:
        player.click("Continue")
        found = player.wait(ready=True)
        assert (found["round"], found["fighters"]) == (left["round"], left["fighters"])


def test_two_people_hand_the_seat_over(desktop):
    with playing(desktop) as player:
        player.click("Duel / hot-seat")
        player.click("fight")
        player.click("Begin")
        first = player.wait("ready")
        player.click("ready")
        end_turn(player)

        second = player.wait("ready")
        assert second["side"] != first["side"]
        assert ("Player One", "Player Two")[second["side"]] in second["text"]
        assert not second["ready"]
        player.press("Return")
        walk(player)
