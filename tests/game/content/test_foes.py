import pytest

from game.content.loader import read_file, stock_library
from game.content.match_setup import stage
from game.disk.errors import FileError
from game.disk.folders import ASSETS
from game.rulesets.brokenworld.content import FOES
from rules.board.paths import routes
from rules.engine.goals import GoalKind
from rules.hexaldry import goals
from rules.hexaldry.props import PROPS

LIBRARY = stock_library()
SCENARIOS = [id for id, one in LIBRARY.scenarios.items() if one.ruleset == "hexaldry"]


def opening(id):
    return stage(LIBRARY.scenarios[id], LIBRARY, 1).opening


def test_blocks_give_their_printed_dice():
    dice = {id: foe.damage_dice for id, foe in stock_library().shelf(FOES).items()}
    assert (dice["night-guard"], dice["night-guard-group"], dice["pankriss"]) == (2, 3, 3)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('kind = "foe"\nname = "Imp"\nweapons = ["speer"]', 'did you mean "spear"'),
        ('kind = "foe"\nname = "Imp"\n[[moves]]\nname = "Hurle"', 'did you mean "hurl"'),
        ('kind = "foe"\nname = "Imps"\ntags = ["group"]', "a group needs"),
        ('kind = "foe"\nname = "Imp"\nthreat = 4', "threat"),
        ('kind = "items"\n[items.key]\nname = "Key"\ntool = "lock"', 'did you mean "locks"'),
        ('kind = "items"\n[items.pot]\nname = "Pot"\nuse = "smok"', 'did you mean "smoke"'),
    ],
)
def test_a_faulty_block_is_refused_by_name(tmp_path, text, cause):
    path = tmp_path / "imp.toml"
    path.write_text(text)
    with pytest.raises(FileError, match=cause) as refused:
        read_file(path, LIBRARY.copy())
    assert "imp.toml" in str(refused.value)


def test_a_group_takes_the_field_as_individuals():
    names = [one.sheet.name for one in opening("palace-gate").fighters]
    assert names.count("Night Guard") == 4


def test_the_riot_is_twelve_a_side():
    fight = opening("riot")
    assert (len(fight.on_side(0)), len(fight.on_side(1))) == (12, 12)


def test_the_scenarios_have_every_goal_and_every_enemy_is_met_somewhere():
    fights = [opening(id) for id in SCENARIOS]
    assert {fight.terms.goal.kind for fight in fights} == set(GoalKind)
    seen = {one.sheet.name for fight in fights for one in fight.fighters}
    stories = "".join(path.read_text("utf-8") for path in (ASSETS / "campaigns").rglob("*.toml"))
    rest = [id for id, sheet in LIBRARY.enemies.items() if sheet.name not in seen]
    assert [id for id in rest if f'"{id}"' not in stories] == []


@pytest.mark.parametrize("id", SCENARIOS)
def test_everyone_and_every_goal_can_be_walked_to(id):
    fight = opening(id)
    assert all(one.kind in PROPS or one.kind in LIBRARY.items for one in fight.board.props)
    solid = {at for at, kind in fight.props.items() if PROPS[kind].blocks and "door" not in kind}
    found = routes(fight.board, [fight[0].at], 999, solid).cost
    assert all(one.at in found for one in fight.fighters)
    assert all(at in found for at in goals.zone(fight))
    if fight.terms.goal.kind is GoalKind.FETCH:
        assert goals.prize_at(fight) in found
