import pytest

from game.content.tutorial import Progress, courses
from game.disk.errors import FileError


def stored(home, data):
    home.mkdir(exist_ok=True)
    (home / "tutorial.toml").write_bytes(data)
    return Progress()


def test_ticks_last():
    Progress().finish("strike")
    Progress().finish("move")
    assert Progress().left(courses()[0]) == ["react", "flank", "recover", "grapple"]


@pytest.mark.parametrize(
    "data", [b"", b"\x00\xff\x01", b"finished = [", b"version = 1\nfinished = 7"]
)
def test_a_damaged_file_is_reported_and_kept_aside(home, data):
    progress = stored(home, data)
    assert not progress.finished and "tutorial.toml could not be read" in progress.notice
    progress.finish("move")
    assert (home / "tutorial-damaged-1.toml").read_bytes() == data
    assert (Progress().finished, Progress().notice) == ({"move"}, "")


def test_a_newer_file_is_left_alone(home):
    data = b"version = 2\nstars = 3\n"
    progress = stored(home, data)
    progress.finish("move")
    assert "newer Hexaldry" in progress.notice and progress.finished == {"move"}
    assert progress.path.read_bytes() == data


def test_a_lesson_that_this_release_lacks_keeps_its_tick(home):
    stored(home, b'version = 1\nfinished = ["juggling"]').finish("move")
    assert Progress().finished == {"juggling", "move"}


def test_a_tick_that_cannot_be_stored_holds_for_now(home):
    home.write_text("a file in the folder's place")
    progress = Progress()
    with pytest.raises(FileError, match=r"tutorial\.toml"):
        progress.finish("move")
    assert progress.finished == {"move"}
