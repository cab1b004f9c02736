import errno
import os

import pytest

from game.disk.atomic import write_atomically
from game.disk.errors import FileError


def test_it_makes_folders_and_replaces_the_file(tmp_path):
    path = tmp_path / "new" / "folder" / "save"
    write_atomically(path, b"old")
    write_atomically(path, b"new")
    assert [file.read_bytes() for file in path.parent.iterdir()] == [b"new"]


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EACCES, "read-only")]
)
def test_a_failed_write_leaves_only_the_old_file(tmp_path, monkeypatch, code, cause):
    def fail(handle):
        raise OSError(code, os.strerror(code))

    write_atomically(tmp_path / "save", b"old")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(FileError, match=cause):
        write_atomically(tmp_path / "save", b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


def test_a_file_in_the_way_of_the_folder(tmp_path):
    (tmp_path / "saves").touch()
    with pytest.raises(FileError, match="a file is in the way"):
        write_atomically(tmp_path / "saves" / "save", b"new")
