import re
from enum import StrEnum
from typing import Annotated, Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import Meta, Struct

from game.disk.errors import FileError
from game.disk.limits import MAX_TEXT_BYTES
from game.disk.typed import Id, convert, file_stem, load_toml, read_text


class Stance(StrEnum):
    LOW = "low"
    HIGH_GUARD = "high-guard"


class Member(Struct, rename="kebab", frozen=True):
    max_guard: Annotated[int, Meta(ge=1, le=30)]
    masked: bool = False
    stance: Stance | None = None
    at: tuple[int, int] = (0, 0)

    def __post_init__(self):
        if self.at == (9, 9):
            raise ValueError("that hex is taken")


class Gang(Struct, rename="kebab", frozen=True):
    name: str
    level: Literal["easy", "hard"]
    odds: float
    styles: tuple[Id, ...]
    gang_member: tuple[Member, ...]
    loot: dict[Id, int]


CLEAN = """\
name = "Café “True” Rats"  # Sal's own
level = "easy"
odds = 0.5
styles = [
    "knot-tyer",
    "boxer",
]

[[gang-member]]
max-guard = 10

[[gang-member]]
max-guard = 12
masked = true
stance = "high-guard"
at = [-1, 2]

[loot]
oil-lamp = 2
"""
GANG = Gang(
    "Café “True” Rats",
    "easy",
    0.5,
    ("knot-tyer", "boxer"),
    (Member(10), Member(12, True, Stance.HIGH_GUARD, (-1, 2))),
    {"oil-lamp": 2},
)
SEEDED = settings(derandomize=True, database=None, deadline=None, max_examples=300)


def load(folder, text, encoding="utf-8", newline="\n"):
    (folder / "gang.toml").write_text(text, encoding=encoding, newline=newline)
    return load_toml(folder / "gang.toml", Gang)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_every_way_to_save_text(tmp_path, encoding, newline):
    assert load(tmp_path, CLEAN, encoding, newline) == GANG


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("max-guard", "MAX_GUARD"),
        ("max-guard", "Max Guard"),
        ("max-guard", "max–guard"),
        ("gang-member", " Gang Member "),
        ("12", '" 12 "'),
        ("12", "12.0"),
        ("12", "“12.0”"),
        ("0.5", '".5"'),
        ("true", "True"),
        ("true", '"YES"'),
        ("true", "Yes"),
        ("-1", "–1"),
        (" = ", "\u00a0=\u00a0"),
        ('"easy"', "‘Easy’"),
        ('"easy"', '“easy"'),
        ('"high-guard"', '"High Guard "'),
        ('"knot-tyer"', "“Knot\u00a0Tyer”"),
        ('"Café “True” Rats"', "“ Cafe\u0301 “True” Rats ”"),
        (" Rats", "\u00a0Rats\\u0000"),
        ("oil-lamp", "Oil Lamp"),
    ],
)
def test_every_way_to_type_it(tmp_path, clean, typed):
    assert load(tmp_path, CLEAN.replace(clean, typed)) == GANG


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("masked", "maskd", 'line 14, gang-member[2].maskd: unknown key; did you mean "masked"?'),
        ("masked = true", "Max_Guard = 3", "gang-member[2].Max_Guard: this key is given twice"),
        ("oil-lamp = 2", "a-b = 1\nA_B = 2", "loot.A_B: this key is given twice"),
        ("max-guard = 10", "", 'line 9, gang-member[1]: "max-guard" is missing'),
        (
            "12",
            "31",
            "line 13, gang-member[2].max-guard: must be at least 1 and at most 30, not 31",
        ),
        ("12", "12.5", "expected a whole number, not 12.5"),
        ("12", "true", "expected a whole number, not true"),
        ("0.5", '"0,5"', 'line 3, odds: expected a number, not "0,5"'),
        ("0.5", "nan", "expected a number, not nan"),
        ("true", "2", "expected true or false, not 2"),
        ('"easy"', '"esy"', 'level: "esy" is not a choice here; did you mean "easy"?'),
        ('"high-guard"', '"zzz"', "expected one of low, high-guard"),
        ('"boxer"', "[]", "line 4, styles[2]: expected text in quotes, not a list"),
        ("[-1, 2]", "[1]", "needs exactly 2 entries, not 1"),
        ("[-1, 2]", "[9, 9]", "line 12, gang-member[2]: that hex is taken"),
        ('"easy"', "easy", "line 2: a value is missing, or is text that needs quotes around it"),
        ('"easy"', '"easy', "line 2: the text lacks its closing quote"),
        ("0.5", "[" * 5000, "nested too deeply: the limit is 32 levels"),
        ("odds", "a." * 5000 + "a", "nested too deeply: the limit is 32 levels"),
        ("12", "9" * 5000, "a number is too long"),
    ],
    ids=lambda text: text[:20],
)
def test_an_error_gives_the_file_the_place_and_the_cause(tmp_path, clean, typed, message):
    with pytest.raises(FileError, match=f"gang.toml: .*{re.escape(message)}$"):
        load(tmp_path, CLEAN.replace(clean, typed))


class Hold(Struct, tag="hold", tag_field="goal"):
    rounds: int | Literal["all"]


class Flee(Struct, tag="flee", tag_field="goal"):
    pass


def test_unions():
    goals = [{"Goal": "HOLD", "rounds": "3"}, {"goal": "hold", "rounds": "All"}, {"goal": "flee"}]
    assert convert(goals, list[Hold | Flee], "file") == [Hold(3), Hold("all"), Flee()]
    with pytest.raises(FileError, match='did you mean "flee"'):
        convert({"goal": "flea"}, Hold | Flee, "file")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not plain text"),
        (bytes(100), "not plain text"),
        (b"a" * (MAX_TEXT_BYTES + 1), "the limit is 1 MB"),
    ],
    ids=["picture", "zeros", "large"],
)
def test_what_is_not_text(tmp_path, data, cause):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(FileError, match=cause):
        read_text(tmp_path / "file")


@pytest.mark.parametrize("name", ["€5", "ÀÉÎ", "Ω≈ç", "\u200b", "夜の番人", "Иван", "😀"])
@pytest.mark.parametrize("rest", ["", "\n", '\nkind = "mask"\n'])
def test_a_short_file_in_utf_8_is_never_taken_for_another_encoding(tmp_path, name, rest):
    text = f'name = "{name}"{rest}'
    (tmp_path / "file").write_text(text, encoding="utf-8", newline="\r\n")
    assert read_text(tmp_path / "file") == text


@pytest.mark.parametrize("text", ["", 'name = "ÀÉÎ"', 'name = "€5"\n'])
def test_a_short_file_in_windows_1252(tmp_path, text):
    (tmp_path / "file").write_text(text, encoding="cp1252")
    assert read_text(tmp_path / "file") == text


def test_what_is_not_a_file(tmp_path):
    with pytest.raises(FileError, match="no such file"):
        read_text(tmp_path / "gone")
    with pytest.raises(FileError, match="a folder"):
        read_text(tmp_path)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("mangled")


SCRAPS = [*"\"'“”‘[]{}=.,#\\\n -_0é\0", '"""', "True", "1979-05-27", "inf", "0x" + "f" * 5000]


@SEEDED
@given(
    st.lists(
        st.tuples(st.integers(0, len(CLEAN)), st.integers(0, 6), st.sampled_from(SCRAPS)),
        max_size=3,
    )
)
def test_a_mangled_file_loads_or_is_refused(folder, edits):
    text = CLEAN
    for at, length, scrap in edits:
        text = text[:at] + scrap + text[at + length :]
    try:
        assert isinstance(load(folder, text), Gang)
    except FileError as error:
        assert str(error).isprintable()


@SEEDED
@given(st.text())
def test_any_text_gives_a_safe_file_name(text):
    assert re.fullmatch(r"[a-z0-9][a-z0-9_-]{0,60}", file_stem(text))


def test_file_names_are_readable_and_distinct():
    texts = ["sal", "Sal", "sál", "../sal", "con", "", "猫", "犬", "a" * 300, "a" * 301]
    stems = [file_stem(text) for text in (*texts, file_stem("Sal"))]
    assert len(set(stems)) == len(stems)
    assert (stems[0], stems[3][:4], stems[4][:4]) == ("sal", "sal_", "con_")
