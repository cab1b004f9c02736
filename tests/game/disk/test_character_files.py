"""What holds alike of a player's Masks and heroes."""

import shutil

import pygame
import pytest
from msgspec import structs

from game.disk.errors import FileError, NewerFormat
from game.rulesets.brokenworld.heroes import list_heroes, load_hero, save_hero
from game.rulesets.hexaldry.masks import list_masks, load_mask, save_mask
from tests.support.samples import HERO, MASK, SAMPLES
from tests.support.screens import launched

KINDS = {
    "mask": (MASK, save_mask, load_mask, list_masks),
    "hero": (HERO, save_hero, load_hero, list_heroes),
}
pytestmark = pytest.mark.parametrize("kind", KINDS)


def test_a_new_name_moves_the_file_but_never_over_another(kind):
    one, save, load, _ = KINDS[kind]
    first, second = save(one), save(structs.replace(one, name="Wren"))
    with pytest.raises(FileError, match="there is already"):
        save(one, replacing=second)
    third = save(structs.replace(one, name="../Con"), replacing=second)
    assert set(first.parent.iterdir()) == {first, third}
    assert load(first) == one


def test_a_dropped_file_is_copied_in_and_stays_where_it_was(kind, tmp_path):
    dropped = shutil.copy(SAMPLES / "version-1" / f"{kind}.toml", tmp_path / "gift.toml")
    with launched() as game:
        game.post(pygame.DROPFILE, file=str(dropped))
        game.click("done")
    assert len(KINDS[kind][3]()[0]) == 1 and dropped.exists()


def test_a_list_ignores_letter_case_and_what_other_programs_leave(kind):
    one, save, _, list_all = KINDS[kind]
    path = save(one)
    path.rename(path.with_name("LOUD.TOML"))
    path.with_name("._LOUD.toml").write_bytes(b"\0\5")
    found, problems = list_all()
    assert (len(found), problems) == (1, [])


def test_a_newer_file_is_named_as_such_and_never_written_over(kind):
    one, save, _, list_all = KINDS[kind]
    path = save(one)
    newer = path.read_bytes().replace(b"version = 1", b"version = 2\nwings = 4")
    path.write_bytes(newer)
    assert isinstance(list_all()[1][0], NewerFormat)
    with pytest.raises(FileError):
        save(one)
    assert path.read_bytes() == newer
