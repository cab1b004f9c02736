import importlib.util
import struct
import tomllib
from io import BytesIO
from pathlib import Path

import pygame
import pytest

PACKAGING = Path(__file__).parents[2] / "packaging"


def script(name):
    """packaging/ is not a package: that name belongs to a library."""
    spec = importlib.util.spec_from_file_location(Path(name).stem, PACKAGING / name)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_set_up_installs_again_only_when_the_pins_change(tmp_path, monkeypatch):
    run = script("run.py")
    run.VENV, run.PYTHON, run.PINS = tmp_path, tmp_path / "python", tmp_path / "pins.txt"
    for name in ("python", "pip", "pins.txt"):
        (tmp_path / name).touch()
    calls = []
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: calls.append(command))
    run.set_up()
    once = len(calls)
    run.set_up()
    assert len(calls) == once > 0
    run.PINS.write_text("numpy==9")
    run.set_up()
    assert len(calls) == 2 * once


def test_a_python_that_is_too_old_is_told_so():
    run = script("run.py")
    run.OLDEST_PYTHON = (9, 1)
    with pytest.raises(SystemExit, match=r"needs Python 9\.1 or newer"):
        run.main([])


def test_licence_texts_are_gathered_for_what_is_bundled(tmp_path):
    folder = tmp_path / "licences"
    script("release/notices.py").write(folder, ["pygame.draw", "json"], ["SDL2_image.dll"])
    assert "SDL2_image.dll: sdl2-image.txt" in (folder / "README.txt").read_text()
    assert "LESSER GENERAL PUBLIC LICENSE" in (folder / "LGPL-2.1.txt").read_text()
    assert not (folder / "numpy.txt").exists()


@pytest.mark.parametrize("module", ["charset_normalizer", "imagesize"])
def test_a_package_that_carries_its_own_licence_needs_no_entry(tmp_path, module):
    script("release/notices.py").write(tmp_path / "licences", [module], [])
    text = (tmp_path / "licences" / f"{module.replace('_', '-')}.txt").read_text()
    assert "Permission is hereby granted" in text


def test_a_library_without_a_licence_stops_the_build():
    with pytest.raises(SystemExit, match=r"libnew\.so\.1 would be bundled"):
        script("release/notices.py").texts_for_library("libnew.so.1")


def test_every_licence_text_is_named_and_every_name_has_its_text():
    table = tomllib.loads((PACKAGING / "release/libraries.toml").read_text())
    named = {name for part in table.values() for texts in part.values() for name in texts}
    kept = {path.name for path in (PACKAGING / "release/licences").iterdir()}
    assert named - {"numpy.txt"} == kept


def test_the_windows_icon_holds_pictures_of_the_sizes_it_lists():
    icon = script("release/icons.py").ico()
    count = struct.unpack_from("<3H", icon)[2]
    assert count > 1
    for side, length, start in struct.iter_unpack("<B7x2I", icon[6 : 6 + 16 * count]):
        assert pygame.image.load(BytesIO(icon[start : start + length])).width == (side or 256)
