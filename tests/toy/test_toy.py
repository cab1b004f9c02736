"""A third ruleset plays after one registration, with no other edit to the game."""

import json
import shutil
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.loader import load_library
from game.content.registry import RULESETS, Registration
from game.saves import slots
from game.scenes.fight import thinker
from game.scenes.fight.scene import FightScene
from game.scenes.replay import ReplayScene
from tests.support.fights import AtOnce, settle, spot
from tests.support.screens import launched
from tests.toy.plugin import Computer
from tests.toy.rules import Stomp


@pytest.fixture(autouse=True)
def stomp(monkeypatch, home):
    monkeypatch.setitem(RULESETS, "stomp", Registration("Stomp", "tests.toy.plugin"))
    (home / "mods").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("beetles.toml"), home / "mods")


@pytest.fixture
def ui(monkeypatch):
    monkeypatch.setattr(thinker, "worker", AtOnce)
    monkeypatch.setattr("secrets.randbelow", lambda limit: 1)  # the seed of a new fight
    with launched() as driver:
        yield driver


def move(ui):
    """Clicks the pawn that the computer would move, and then its target."""
    state = ui.scene.match.state
    command = Computer("normal").choose(state)
    if ui.scene.orders.me.id != command.actor:
        ui.click(spot(ui, state.pawns[command.actor].at))
    is_stomp = isinstance(command, Stomp)
    ui.click(spot(ui, state.pawns[command.target].at if is_stomp else command.target))
    settle(ui)


def test_it_is_picked_saved_loaded_and_played_to_an_ending_in_the_window(ui):
    for label in ("Skirmish", "Stomp", "fight"):
        ui.click(label)
    settle(ui)
    move(ui)
    saved = ui.scene.match
    assert saved.state.round == 2

    ui.press("escape")
    ui.click("Quit to title")
    ui.click("Continue")
    settle(ui)
    match = ui.scene.match
    assert match is not saved and match.state == saved.state

    for _ in range(50):
        if isinstance(ui.scene, FightScene):
            move(ui)
    assert not match.state.standing(1 - match.state.result.winner)
    assert ui.shows("The other side is beaten") or ui.shows("None of yours is left standing")
    assert len(slots.replays()) == 1
    ui.click("Watch replay")
    assert isinstance(ui.scene, ReplayScene)


@pytest.mark.parametrize("clicks", [("Skirmish", "Stomp", "custom"), ("Duel / hot-seat", "Stomp")])
def test_players_set_up_fights_of_their_own(ui, clicks):
    for label in (*clicks, "fight"):
        ui.click(label)
    assert ui.scene.match.state.pawns[0].name == "Boot"


def test_it_needs_no_reference(ui):
    for label in ("Skirmish", "Stomp", "fight"):
        ui.click(label)
    settle(ui)
    ui.press("f1")
    assert type(ui.scene).__name__ == "ReferenceScene"


def test_the_command_line_simulates_it(capsys):
    assert main(["simulate", "beetles", "--games", "3", "--jobs", "1", "--json"]) == 0
    assert sum(json.loads(capsys.readouterr().out)["wins"]) == 3


def test_a_campaign_for_it_is_refused_with_the_reason(home):
    header = 'kind = "campaign"\nruleset = "stomp"\ntitle = "A"\nchapters = ["a.toml"]\n'
    header += 'start = "a"\nhub = "a"\ndoom = "a"\nparty = ["boot"]'
    (home / "mods" / "tale").mkdir()
    (home / "mods" / "tale" / "tale.toml").write_text(header)
    (home / "mods" / "tale" / "a.toml").write_text('kind = "chapter"')
    [problem] = load_library().problems
    assert 'the ruleset "stomp" has no campaigns' in str(problem)
