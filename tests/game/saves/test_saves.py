import errno
import os
import random
import shutil
import signal
import time
from itertools import count

import pytest
import zstandard
from msgspec import structs

from game.ai.runner import Runner
from game.content.loader import stock_library
from game.content.match_setup import site_of
from game.disk import limits
from game.disk.errors import FileError, NewerFormat
from game.disk.folders import MAPS
from game.match import replay_of
from game.saves import crash, envelope, slots
from game.tiled.plain import STOCK_TILESET
from rules.engine import codec
from tests.support.matches import finished, play_on, under_way

NEWER = b'{"format":"hexaldry","version":99,"anything":[]}\nnew'


@pytest.fixture
def match():
    return under_way()


@pytest.mark.parametrize("name", stock_library().scenarios)
def test_a_loaded_fight_is_the_one_that_was_saved_and_goes_on_alike(name):
    match = under_way(name, commands=4)
    loaded = slots.load(slots.save(match, "Mine"))
    assert loaded == match
    assert play_on(loaded, 2) == play_on(match, 2)


def test_autosaves_rotate_and_continue_takes_the_newest(match):
    assert slots.latest() is None
    paths = [slots.autosave(play_on(match, 1)) for _ in range(5)]
    assert [entry.path for entry in slots.autosaves()] == paths[:1:-1]
    assert slots.load(slots.latest().path) == match


def test_only_the_last_few_fights_keep_autosaves(match):
    for seed in range(slots.FIGHTS_AUTOSAVED + 2):
        slots.autosave(structs.replace(match, seed=seed))
    assert [slots.load(entry.path).seed for entry in slots.autosaves()] == [6, 5, 4, 3, 2]


def test_finishing_keeps_the_replay_and_leaves_other_fights_to_continue(match):
    other, ended = slots.autosave(under_way(seed=2)), finished()
    slots.autosave(match)
    slots.autosave(ended)
    assert slots.latest().path == other
    path = slots.finish(ended)
    assert [entry.path for entry in slots.autosaves()] == [other]
    assert slots.load_replay(path) == replay_of(ended)
    assert slots.replays()[0].header.outcome.startswith("Won by")


@pytest.mark.parametrize("name", ["../../up", "CON", "Zoë's 2nd: a/b\\c?", "."])
def test_a_slot_name_is_text_and_never_a_path(match, home, name):
    assert slots.save(match, name).parent == home / "saves"
    assert [entry.header.name for entry in slots.named()] == [name]


def test_a_save_stands_alone_when_its_map_is_edited_or_gone(tmp_path):
    shutil.copytree(MAPS / "tiles", tmp_path / "tiles")
    map = shutil.copy(MAPS / "starter.tmx", tmp_path / "yard.tmx")
    match = under_way(map)
    path = slots.save(match, "Yard")
    assert site_of(match.map, match.state.board).path == map
    for spoil in (lambda: shutil.copy(MAPS / "ring.tmx", map), map.unlink):
        spoil()
        loaded = slots.load(path)
        site = site_of(loaded.map, loaded.state.board)
        assert (site.path, site.board) == (STOCK_TILESET, match.state.board)
        assert loaded == structs.replace(match, map="yard.tmx")


def test_a_stock_map_is_found_by_its_id(match):
    assert match.map == "ring"
    assert site_of(match.map, match.state.board).path == MAPS / "ring.tmx"


@pytest.mark.parametrize(("code", "cause"), [(errno.ENOSPC, "full"), (errno.EROFS, "read-only")])
def test_a_failed_write_is_reported_and_loses_nothing(match, monkeypatch, code, cause):
    slot, auto = slots.save(match, "Mine"), slots.autosave(match)
    later = under_way(commands=14)

    def fail(_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail)
    for write in (lambda: slots.save(later, "Mine"), lambda: slots.autosave(later)):
        with pytest.raises(FileError, match=cause):
            write()
    assert slots.load(slot) == slots.load(auto) == match
    assert list(slot.parent.iterdir()) == [slot]


@pytest.mark.parametrize("write", [slots.autosave, lambda match: slots.save(match, "Mine")])
@pytest.mark.parametrize("keep", [0, 30, -5])
def test_a_damaged_save_offers_the_last_good_one(match, write, keep):
    write(match)
    path = write(under_way(commands=14))
    path.write_bytes(path.read_bytes()[:keep])
    with pytest.raises(FileError, match="damaged"):
        slots.load(path)
    assert slots.load(slots.last_good(path).path) == match


def test_a_good_backup_is_not_lost_to_a_damaged_save(match):
    slots.save(match, "Mine")
    slots.save(match, "Mine").write_bytes(b"")
    path = slots.save(under_way(commands=14), "Mine")
    assert slots.load(slots.last_good(path).path) == match


def test_a_save_from_a_newer_version_is_refused_and_left_untouched(match):
    slot, auto = slots.save(match, "Mine"), slots.autosave(match)
    for path in (slot, auto):
        path.write_bytes(NEWER)
    assert slots.latest() is None
    for attempt in (lambda: slots.load(slot), lambda: slots.save(match, "Mine")):
        with pytest.raises(NewerFormat, match="newer Hexaldry"):
            attempt()
    for _ in range(slots.AUTOSAVES_A_FIGHT + 1):
        slots.autosave(match)
    slots.finish(match)
    assert slot.read_bytes() == auto.read_bytes() == NEWER


def test_a_save_that_unpacks_to_too_much_is_refused(match):
    path = slots.save(match, "Mine")
    header = path.read_bytes().partition(b"\n")[0]
    path.write_bytes(header + b"\n" + zstandard.compress(bytes(limits.MAX_PAYLOAD_BYTES + 1), 1))
    with pytest.raises(FileError, match="the limit is 64 MB"):
        slots.load(path)


def test_an_impossible_fight_is_refused(match):
    match.state[0].conditions["on-the-moon"] = 1
    with pytest.raises(FileError, match="there is no condition 'on-the-moon'"):
        slots.load(slots.save(match, "Mine"))


def test_another_kind_of_save_shares_the_rotation():
    header = envelope.Header(kind="tally", title="Counting")
    for number in range(5):
        path = slots.autosave_payload("one run", header, [number])
    assert len(slots.autosaves()) == slots.AUTOSAVES_A_FIGHT
    assert envelope.read_payload(slots.latest().path, "tally", list[int]) == [4]
    with pytest.raises(FileError, match="not a save"):
        slots.load(path)


def test_a_crash_leaves_a_report_and_a_save_and_says_where(match):
    rescue = crash.rescue(ZeroDivisionError("oops"), match)
    assert "ZeroDivisionError: oops" in rescue.report.read_text(encoding="utf-8")
    assert slots.load(rescue.save) == match
    assert str(rescue.report) in str(rescue)
    assert str(rescue.save) in str(rescue)


@pytest.mark.parametrize("name", ["duel", "bw-duel"])
def test_the_commands_in_a_save_and_in_a_crash_report_play_the_fight_again(name):
    match = under_way(name)
    rescue = crash.rescue(ValueError("oops"), match)
    saved = [frame.command for frame in slots.load(rescue.save).frames[2:]]
    lines = rescue.report.read_text(encoding="utf-8").splitlines()
    assert [line for line in lines if line.startswith('{"do":')] == saved

    runner = Runner(structs.replace(match, state=match.opening.copy(), frames=[]))
    for text in saved:
        runner.run(codec.decode(text, match.rules.command_types()))
    assert runner.match.state == match.state


def test_a_crash_is_reported_even_when_nothing_can_be_saved(match, home, monkeypatch, tmp_path):
    home.write_text("a file, where the folder should be")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    rescue = crash.rescue(ValueError("oops"), match)
    assert rescue.save is None
    assert "oops" in rescue.report.read_text(encoding="utf-8")


def _save_for_ever(match, first, pipe):
    """Tells the pipe of each save that is complete. The blurb numbers them."""
    try:
        os.write(pipe, b".")
        for number in count(first):
            match.blurb = str(number)
            slots.save(match, "Mine")
            slots.autosave(match)
            os.write(pipe, b".")
    finally:
        os._exit(1)


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_200_kills_during_saving_never_lose_the_previous_save():
    match, moments = under_way(commands=2), random.Random(1)
    match.blurb = "0"
    began = time.perf_counter()
    slot, _ = slots.save(match, "Mine"), slots.autosave(match)
    one_round = min(time.perf_counter() - began, 0.02)
    safe = 0
    for _ in range(200):
        reading, writing = os.pipe()
        if not (child := os.fork()):
            _save_for_ever(match, safe + 1, writing)
        os.close(writing)
        with os.fdopen(reading, "rb", buffering=0) as pipe:
            pipe.read(1)
            time.sleep(moments.uniform(0, 3 * one_round))
            os.kill(child, signal.SIGKILL)
            assert os.WIFSIGNALED(os.waitpid(child, 0)[1])
            safe += len(pipe.read())
        for path in (slot, slots.latest().path):
            assert int(slots.load(path).blurb) in (safe, safe + 1)
    assert safe
