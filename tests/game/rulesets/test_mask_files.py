import pytest
from msgspec.structs import replace

from game.content.loader import stock_library
from game.disk.errors import FileError
from game.disk.folders import ASSETS
from game.rulesets.hexaldry import masks
from rules.hexaldry.creation.character import Character
from rules.hexaldry.styles.record import STYLES

SAL = Character(name="Sal")
TYPED = """
Kind = "Mask"
name = "Night Owl"
array_bonus = "Grit"
skills = ["Sense", "move"]
style = "Vanadian Boxing"
mask = "Red Droplet"
marks = ["The Eye, Open", "Night Glimmer"]
inspiration = 3
[spent]
Guard = 1
"Grenadier's Parabolics" = 1
"""


def load(tmp_path, text):
    path = tmp_path / "owl.toml"
    path.write_text(text, encoding="utf-8")
    return masks.load_mask(path, stock_library().items)


@pytest.mark.parametrize(
    "story", ["", 'She said """no""" \\ twice.', "Ünï 🦋\n\nSecond part.", "a\tb"]
)
def test_a_saved_mask_comes_back_the_same(story):
    character = replace(
        SAL, name='Sal "Red" Ó', story=story, belt=("knife",), inspiration=2, spent={"guard": 2}
    )
    path = masks.save_mask(character)
    assert "version = 1" in path.read_text(encoding="utf-8")
    loaded = masks.load_mask(path)
    assert loaded.story.split() == story.split()
    assert replace(loaded, story=story) == character


def test_rules_may_be_typed_as_they_are_printed(tmp_path):
    owl = load(tmp_path, TYPED)
    assert (owl.style, owl.mask, owl.array_bonus) == ("vanadian-boxing", "red-droplet", "grit")
    assert owl.marks == ("the-eye-open", "night-glimmer")
    assert owl.spent == {"guard": 1, "grenadiers-parabolics": 1}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("Vanadian Boxing", "boxing", "vanadian-boxing"),
        ("Red Droplet", "Red Dorplet", "red-droplet"),
        ("Night Glimmer", "A Small Pyre", "needs A Little Spark"),
        ("inspiration = 3", "inspiration = 2", "costs 3 Inspiration"),
        ("Guard = 1", "Guard = 9", "stops at 15"),
        ("inspiration = 3", "version = 2", "newer Hexaldry"),
        ("inspiration = 3", 'belt = ["knive"]', "knife"),
    ],
)
def test_a_mistake_is_one_line_that_names_the_file_and_the_cause(tmp_path, old, new, cause):
    with pytest.raises(FileError) as error:
        load(tmp_path, TYPED.replace(old, new))
    message = str(error.value)
    assert "owl.toml" in message and cause in message and "\n" not in message


def test_saving_never_overwrites_another_mask_and_renaming_leaves_no_copy():
    first = masks.save_mask(SAL)
    with pytest.raises(FileError, match="already a Mask"):
        masks.save_mask(replace(SAL, name="SAL", mask="mothmask"))
    assert masks.load_mask(first) == SAL
    masks.save_mask(replace(SAL, name="Moth"), replacing=first)
    assert [one.character.name for one in masks.list_masks()[0]] == ["Moth"]


@pytest.mark.parametrize("name", ["../../out", "CON", "???", "夜", "a/b\\c"])
def test_any_name_is_saved_inside_the_masks_folder(name):
    path = masks.save_mask(replace(SAL, name=name))
    assert path.parent == masks.masks_folder()
    assert masks.load_mask(path).name == name


def test_names_with_no_latin_letters_do_not_collide():
    names = ["???", "!!!", "夜", "昼"]
    paths = [masks.save_mask(replace(SAL, name=name)) for name in names]
    assert masks.save_mask(replace(SAL, name="!!!", story="Hm."), replacing=paths[1]) == paths[1]
    assert [masks.load_mask(path).name for path in paths] == names


def test_an_illegal_mask_is_not_saved_and_a_broken_file_hides_no_other():
    with pytest.raises(FileError, match="costs 1 Inspiration"):
        masks.save_mask(replace(SAL, spent={"guard": 1}))
    masks.save_mask(SAL).with_name("bad.toml").write_text("kind = ")
    found, problems = masks.list_masks()
    assert [one.character for one in found] == [SAL]
    assert "bad.toml" in str(problems[0])


def test_export_writes_the_plain_text_sheet():
    assert masks.export_text(SAL).read_text(encoding="utf-8").startswith("#Sal\n\n==Core==")


def test_there_is_a_ready_made_newcomer_for_every_style():
    paths = (ASSETS / "content" / "fighters").glob("*.toml")
    ready = [masks.load_mask(path) for path in paths if path.stem != "sparring-partner"]
    assert sorted(one.style for one in ready) == sorted(STYLES)
    assert all(one.story and not one.inspiration for one in ready)
    assert len({one.mask for one in ready}) == 5
