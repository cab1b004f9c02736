"""Records are kept across games, and outlive a damaged file."""

import pytest

from game.saves import slots
from game.saves.records import Records


def test_sets_and_bests_are_kept():
    assert Records().add("met", ["slicerat", "elemvy"]) == {"slicerat", "elemvy"}
    assert Records().add("met", ["slicerat", "pankriss"]) == {"pankriss"}
    assert [Records().beat("score", n) for n in (5, 4, 5, 9)] == [True, False, False, True]
    assert [Records().beat("rounds", n, lowest=True) for n in (5, 6, 3)] == [True, False, True]
    records = Records()
    assert records.found("met") == {"slicerat", "elemvy", "pankriss"}
    assert (records.best("score"), records.best("rounds"), records.best("other")) == (9, 3, None)


def test_two_windows_keep_each_others_records():
    one, other = Records(), Records()
    one.add("met", ["a"])
    other.add("met", ["b"])
    assert Records().found("met") == {"a", "b"}


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-3], lambda data: b"x"])
def test_a_damaged_file_loses_nothing_and_is_kept(damage):
    records = Records()
    records.add("met", ["a"])
    records.add("met", ["b"])
    records.path.write_bytes(broken := damage(records.path.read_bytes()))
    assert "backup" in Records().notice
    Records().add("met", ["c"])
    assert (Records().found("met"), Records().notice) == ({"a", "b", "c"}, "")
    assert records.path.with_stem("records-damaged-1").read_bytes() == broken


def test_both_copies_are_kept_when_neither_can_be_read():
    records = Records()
    records.add("met", ["a"])
    for path in (records.path, slots.backup_of(records.path)):
        path.write_bytes(b"x")
    Records().add("met", ["b"])
    assert len(list(records.path.parent.glob("*damaged*"))) == 2


def test_a_newer_file_is_left_alone():
    records = Records()
    records.add("met", ["a"])
    records.path.write_bytes(newer := b'{"format":"hexaldry","version":99}\n')
    Records().add("met", ["b"])
    assert "newer" in Records().notice
    assert records.path.read_bytes() == newer
