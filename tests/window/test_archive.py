"""The release archive as a player gets it. Set HEXALDRY_DIST to the folder that holds it."""

import hashlib
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from game import __version__
from game.cli.main import main
from game.content.loader import load_library
from game.saves import slots
from game.scenes.fight.scene import FightScene
from tests.support.driver import Driver
from tests.support.fights import settle, staged
from tests.window.desktop import PATIENCE, SIZE, running, wait_for

DIST = os.environ.get("HEXALDRY_DIST")
ARCHIVE, PROGRAM = {
    "win32": ("windows-*.zip", "hexaldry.com"),
    "darwin": ("macos-*.tar.gz", "Hexaldry.app/Contents/MacOS/hexaldry"),
}.get(sys.platform, ("linux-*.tar.gz", "hexaldry"))
# No folder is read-only to root, so root plays as nobody.
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
ACCOUNT = {"user": 65534, "group": 65534, "extra_groups": []} if IS_ROOT else {}

pytestmark = pytest.mark.skipif(not DIST, reason="HEXALDRY_DIST names no built archive")


@pytest.fixture(scope="module")
def archive():
    (found,) = Path(DIST).glob(f"hexaldry-{__version__}-{ARCHIVE}")
    return found


@pytest.fixture(scope="module")
def installed(archive):
    # pytest's own folders are private to the account that runs it.
    with tempfile.TemporaryDirectory(prefix="my games é ") as outer:
        shutil.unpack_archive(archive, outer)
        for path in (Path(outer), *Path(outer).rglob("*")):
            path.chmod(0o555 if path.stat().st_mode & 0o100 else 0o444)
        (folder,) = Path(outer).iterdir()
        yield folder


@pytest.fixture
def account_home():
    with tempfile.TemporaryDirectory(prefix="a player ") as folder:
        Path(folder).chmod(0o777)
        yield Path(folder)


def hexaldry(installed, *arguments):
    """Windows cannot start a program without SYSTEMROOT, or find a user's folder."""
    needed = ("SYSTEMROOT", "HEXALDRY_HOME") if sys.platform == "win32" else ()
    return subprocess.run(
        [installed / PROGRAM, *arguments],
        env={name: os.environ[name] for name in needed},
        cwd=installed,
        capture_output=True,
        text=True,
        timeout=PATIENCE,
        **ACCOUNT,
    )


def test_the_checksum_is_the_archives(archive):
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    assert Path(f"{archive}.sha256").read_text().split() == [digest, archive.name]


def test_it_carries_its_licences_and_nothing_unwanted(installed):
    licences = installed / "licences"
    assert "LESSER GENERAL PUBLIC" in (licences / "pytmx.txt").read_text(encoding="utf-8")
    index = (licences / "README.txt").read_text(encoding="utf-8")
    for part in ("Python", "numpy", "pygame-ce", "SDL2", "Inter", "Vollkorn"):
        assert part in index
    assert not [*installed.rglob("freesansbold*"), *installed.rglob("libstdc++*")]


@pytest.mark.skipif(sys.platform != "linux", reason="a Linux desktop's files")
def test_it_adds_itself_to_the_applications_menu(installed, tmp_path):
    environment = {"PATH": os.defpath, "HOME": str(tmp_path)}
    subprocess.run([installed / "add-to-menu.sh"], env=environment, check=True)
    data = tmp_path / ".local" / "share"
    entry = data / "applications" / "hexaldry.desktop"
    subprocess.run(["desktop-file-validate", entry], check=True)
    assert f'Exec="{installed / PROGRAM}" %f' in entry.read_text("utf-8").splitlines()
    assert "application/x-hexaldry-save:*.hexsave" in (data / "mime" / "globs").read_text()
    opens = (data / "applications" / "mimeinfo.cache").read_text()
    assert "application/x-hexaldry-replay=hexaldry.desktop;" in opens


def test_it_lists_all_that_the_checkout_does(installed, capsys):
    main(["list", "--json"])
    ours = json.loads(capsys.readouterr().out)
    assert json.loads(hexaldry(installed, "list", "--json").stdout) == ours


def test_every_ruleset_plays_as_it_does_in_the_checkout(installed, capsys):
    """A rule that was left out of the build would change the fight."""
    scenarios = sorted(load_library().scenarios.items(), key=lambda item: item[0] != "alley")
    for name in {scenario.ruleset: name for name, scenario in reversed(scenarios)}.values():
        command = ["simulate", name, "--games", "2", "--ai", "easy,easy", "--seed", "1", "--json"]
        frozen = hexaldry(installed, *command, "--jobs", "2")
        assert (frozen.returncode, frozen.stderr) == (0, "")
        main([*command, "--jobs", "1"])
        theirs, ours = json.loads(frozen.stdout), json.loads(capsys.readouterr().out)
        assert all(theirs[key] == ours[key] for key in ("wins", "rounds", "commands"))


@pytest.mark.window
def test_it_plays_and_saves_in_a_real_window(installed, desktop, account_home, monkeypatch):
    with Driver(FightScene(staged("alley"), autosave=False), SIZE) as twin:
        settle(twin)
        end_turn = twin.find("end-turn").rect.center
    monkeypatch.setenv("HEXALDRY_HOME", str(account_home / ".local/share/Hexaldry"))

    def saved_round():
        assert game.poll() is None, "the game has closed"
        latest = slots.latest()
        return latest.header.round if latest else 0

    def begun():
        desktop.press("Return")  # closes the briefing
        return saved_round()

    def next_round():
        desktop.click(end_turn)  # a spare click only hurries the computer's turn
        return saved_round() > first

    command = [installed / PROGRAM, "play", "alley", "--seed", "1"]
    environment = {"DISPLAY": desktop.display, "HOME": str(account_home)}
    with running(command, env=environment, cwd=installed, **ACCOUNT) as game:
        wait_for(lambda: desktop.colours() > 100, "a picture")
        desktop.point(end_turn)  # with no window manager, keys go to what is under the pointer
        first = wait_for(begun, "an autosave")
        wait_for(next_round, "an autosave of the next round")
    assert slots.load(slots.latest().path).state.round > first
