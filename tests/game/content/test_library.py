import shutil
from pathlib import Path

import msgspec
import pytest
from msgspec import structs

from game.content.loader import load_library, stock_library
from game.content.match_setup import stage
from game.disk import limits
from game.disk.errors import FileError
from game.disk.folders import MAPS
from game.rulesets.hexaldry.masks import save_mask
from game.rulesets.hexaldry.stat_blocks import ItemBlock, StatBlock, WeaponBlock
from game.rulesets.hexaldry.validation import validate_item, validate_sheet
from game.saves import slots
from game.session.opening import open_fight
from rules.hexaldry.creation.character import Character
from rules.hexaldry.handicaps import even
from tests.support.matches import play_on, under_way

DOCKS = Path(__file__).parent / "docks"


@pytest.fixture
def docks(home):
    """A small mod, installed."""
    return shutil.copytree(DOCKS, home / "mods" / "docks")


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def test_nothing_that_ships_is_skipped():
    assert stock_library().problems == []


def test_what_ships_names_only_pictures_and_roles_that_exist():
    library = stock_library()
    for id, sheet in library.sheets.items():
        assert validate_sheet(sheet, Path(id), library) == sheet
    for id, item in library.items.items():
        assert validate_item(item, Path(id), library) == item


def test_a_small_mod_plays(docks):
    library = load_library()
    assert library.problems == []
    assert "bell" in library.fighters
    assert "dock-hand" in library.enemies
    fight = under_way("dock-fight", commands=4, library=library).state
    assert [one.name for one in fight.fighters[::2]] == [
        "Harbour Bell",
        "Dock Hand 1",
        "Dock Hand 3",
    ]
    assert fight[2].leader
    assert fight[2].sheet.items[0].item.weapon.reach == 2
    assert "bell" not in stock_library().fighters


def test_a_save_outlives_its_mod(docks):
    match = under_way("dock-fight", commands=2, library=load_library())
    path = slots.save(match, "Docks")
    shutil.rmtree(docks)
    assert "dock-fight" not in load_library().scenarios
    assert play_on(slots.load(path), 3) == play_on(match, 3)


def utmost(block):
    """Lines that set each of a block's numbers as high as it goes."""
    fields = msgspec.inspect.type_info(block).fields
    return [f"{f.encode_name} = {f.type.le}" for f in fields if getattr(f.type, "le", None)]


def test_whatever_numbers_a_mod_may_hold_a_save_may_too(docks):
    item = ['kind = "items"', "[items.boat-hook]", 'name = "Hook"', *utmost(ItemBlock)]
    item += ["[items.boat-hook.weapon]", *utmost(WeaponBlock)]
    giant = ['kind = "stat-block"', 'name = "Giant"', 'hand = ["boat-hook"]', *utmost(StatBlock)]
    (docks / "items.toml").write_text("\n".join(item))
    (docks / "dock-hand.toml").write_text("\n".join(giant))
    match = under_way("dock-fight", commands=0, library=load_library())
    assert match.state[2].sheet.style == 30
    assert slots.load(slots.save(match, "Giants")) == match


def test_a_mod_brings_its_own_map(docks):
    shutil.copytree(MAPS / "tiles", docks / "tiles")
    shutil.copy(MAPS / "starter.tmx", docks / "Back Yard.tmx")
    for name in ("back-yard", ".\\\\BACK YARD.TMX"):
        text = (DOCKS / "dock-fight.toml").read_text("utf-8").replace('"quay"', f'"{name}"')
        (docks / "dock-fight.toml").write_text(text, encoding="utf-8")
        match = open_fight("dock-fight", load_library(), 1).match
        assert Path(match.map).samefile(docks / "Back Yard.tmx")


def test_a_stat_block_in_a_fighters_folder_can_be_picked(docks):
    (docks / "fighters").mkdir()
    (docks / "dock-hand.toml").rename(docks / "fighters" / "dock-hand.toml")
    assert "dock-hand" in load_library().fighters


def test_a_broken_file_is_named_and_skipped_with_what_needs_it(docks):
    edit(docks / "dock-hand.toml", "guard", "gaurd")
    library = load_library()
    assert [str(problem).removeprefix(str(docks))[1:] for problem in library.problems] == [
        'dock-hand.toml: line 5, gaurd: unknown key; did you mean "guard"?',
        'dock-fight.toml: sides[2].fighters: there is no fighter "docks:dock-hand"',
    ]
    assert "bell" in library.fighters
    with pytest.raises(FileError, match='no fighter "docks:dock-hand"'):
        open_fight("dock-fight", library, 1)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("odd.toml", 'name = "Odd"', "does not say what it is"),
        ("odd.toml", 'kind = "stat-blok"', 'did you mean "stat-block"'),
        ("odd.toml", 'kind = "wagon"\nversion = 2', "newer Hexaldry"),
        ("odd.toml", 'kind = "stat-block"\nname = "A"\nface = "boxer."', 'did you mean "boxer"'),
        ("odd.toml", 'kind = "stat-block"\nname = "A"\nrole = "brut"', 'did you mean "brute"'),
        ("odd.toml", 'kind = "items"\nitems.a = { name = "A", art = "../x" }', "no picture"),
        ("odd.tmx", "<map", "broken XML"),
        ("dock_hand.toml", 'kind = "stat-block"\nname = "Twin"', '"dock-hand" is taken'),
        ("more.toml", 'kind = "items"\nitems.boat-hook.name = "Twin"', '"boat-hook" is taken'),
    ],
)
def test_what_a_mod_may_not_hold(docks, name, text, cause):
    (docks / name).write_text(text)
    library = load_library(thorough=True)
    [problem] = library.problems
    assert Path(problem.file).name == name
    assert cause in str(problem)
    assert library.fighters["brawler"] == stock_library().fighters["brawler"]
    assert "dock-fight" in library.scenarios


@pytest.mark.parametrize(
    ("goal", "cause"),
    [
        ('zone = "goal"', 'needs a "kind"'),
        ('kind = "hold"', '"zone" is missing'),
        ('kind = "hold", zone = "gaol"', 'did you mean "goal"'),
        ('kind = "hold", zone = "goal", count = 61', "more than the round limit"),
        ('kind = "escape", zone = "exit", count = 3', "cannot escape"),
        ('kind = "protect"', '"ward" is missing'),
    ],
)
def test_a_goal_that_cannot_be_met_is_refused(docks, goal, cause):
    edit(docks / "dock-fight.toml", 'text = "Clear the quay"', goal)
    [problem] = load_library(thorough=True).problems
    assert cause in str(problem)


def test_even_the_odds_helps_the_weaker_fighter_of_a_duel():
    library = stock_library()
    pair = tuple(library.fighters[side.fighters[0]] for side in library.scenarios["duel"].sides)
    assert even(*pair) != pair
    for evened, expected in ((False, pair), (True, even(*pair))):
        scenario = structs.replace(library.scenarios["duel"], even_the_odds=evened)
        fight = stage(scenario, library, 1).state
        assert (fight[0].sheet, fight[1].sheet) == expected


def test_a_mod_runs_no_code(docks):
    (docks / "__init__.py").write_text("raise SystemExit")
    edit(docks / "dock-fight.toml", "title =", 'ruleset = "docks"\ntitle =')
    [problem] = load_library().problems
    assert 'there is no ruleset "docks"' in str(problem)


def test_a_packed_or_oversized_mod_is_explained(docks, monkeypatch):
    stock_library()
    (docks.parent / "boats.zip").write_bytes(b"PK")
    monkeypatch.setattr(limits, "MAX_MOD_FILES", 3)
    packed, oversized = map(str, load_library().problems)
    assert "unpack the archive" in packed
    assert "too many files: the limit is 3" in oversized


def test_a_players_masks_join_the_fighters_and_displace_nobody(home):
    paths = [save_mask(Character(name=name)) for name in ("Brawler", "Zoë")]
    (home / "masks" / "bad.toml").write_text("?")
    library = load_library()
    assert library.masks == {"my-brawler": paths[0], "zoë": paths[1]}
    assert library.fighters["zoë"].name == "Zoë"
    assert library.fighters["brawler"] == stock_library().fighters["brawler"]
    assert [Path(problem.file).name for problem in library.problems] == ["bad.toml"]
