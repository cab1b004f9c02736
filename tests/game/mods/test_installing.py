"""Zips, and the Mods screen."""

import random
import stat
import zipfile
from collections import Counter

import pygame
import pytest

from game.content.installing import install
from game.content.loader import load_library
from game.disk import limits
from game.disk.errors import FileError
from tests.support.mangling import attempt
from tests.support.mods import edit, example_files, zipped


def everything_in(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize("folder", ["eel-marsh/", "", "eel-marsh\\", "./"])
def test_a_zip_becomes_one_folder(home, tmp_path, hexaldry, folder):
    litter = {"__MACOSX/._story.toml": b"\0", ".DS_Store": b"\0"}
    archive = zipped(tmp_path / "eel-marsh.zip", example_files(folder) | litter)
    assert hexaldry.json("check", archive)["campaigns"] == ["high-water"]
    assert install(archive) == home / "mods" / "eel-marsh"
    assert len(everything_in(home)) == len(example_files())


def link():
    member = zipfile.ZipInfo("eel-marsh/out")
    member.external_attr = (stat.S_IFLNK | 0o777) << 16
    return member


@pytest.mark.parametrize(
    "name", ["../x", "a/../../x", "..\\x", "/x", "C:/x", "C:x", "a/nul.toml", "a/b:c", link()]
)
def test_nothing_lands_outside_its_folder(tmp_path, name):
    archive = zipped(tmp_path / "mod.zip", example_files() | {name: b".."})
    with pytest.raises(FileError, match=r"outside|every system|is a link"):
        install(archive)
    assert everything_in(tmp_path) == [archive]


def test_a_zip_that_unpacks_to_too_much_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_MOD_BYTES", limits.MEGABYTE)
    with pytest.raises(FileError, match="the limit is 1 MB"):
        install(zipped(tmp_path / "mod.zip", {"a.toml": b" " * (limits.MEGABYTE + 1)}))


def test_a_mangled_zip_is_installed_whole_or_not_at_all(tmp_path, monkeypatch, tries=200):
    archive, ends = zipped(tmp_path / "mod.zip", example_files()), Counter()
    whole = archive.read_bytes()
    index = whole.index(b"PK\1\2")
    for seed in range(tries):
        monkeypatch.setenv("HEXALDRY_HOME", str(home := tmp_path / str(seed)))
        dice, data = random.Random(seed), bytearray(whole)
        for _ in range(dice.randint(1, 3)):
            at = dice.randrange(dice.choice((0, index, index)), len(data))
            data[at] = dice.choice((0, 255, *b"./\\", dice.randrange(256)))
        archive.write_bytes(data[: dice.randrange(len(data))] if seed % 10 == 0 else data)
        ends[end := attempt(install, archive)] += 1
        assert len(list((home / "mods").iterdir())) == (end == "played")
        assert [path.name for path in home.iterdir()] == ["mods"]
    assert ends["played"] and ends["refused"]


def drop(ui, path):
    ui.post(pygame.DROPFILE, file=str(path))
    ui.wait(0.2)


def test_a_dropped_zip_is_installed_and_asks_before_it_replaces(ui, home, tmp_path):
    drop(ui, archive := zipped(tmp_path / "download.zip", example_files()))
    assert ui.shows("Nothing is wrong") and ui.shows("high-water")
    edit(home / "mods" / "eel-marsh" / "poacher.toml", "guard = 8", "guard = 9")
    drop(ui, archive)
    ui.click("Replace")
    assert load_library().enemies["poacher"].guard == 8
    assert "guard = 9" in (home / "replaced-mods" / "eel-marsh-1" / "poacher.toml").read_text()


def test_the_screen_says_what_is_wrong_and_switches_a_mod_off(marsh, ui):
    edit(marsh / "poacher.toml", '"line"', '"lime"')
    ui.click("Mods")
    ui.wait(0.2)
    assert ui.shows('there is no role "lime"; did you mean "line"?')
    assert ui.faults() == []
    for on in (False, True):
        ui.click("switch")
        assert ("eel-witch" in load_library().enemies) == on
