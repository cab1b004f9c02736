"""All that a campaign draws on. Its saves hold a copy, so that they outlive its files."""

from pathlib import Path

from msgspec import structs

from game.content.scenarios import GoalBlock, Scenario, Team
from game.disk.errors import FileError
from game.disk.text import quoted
from game.tiled import generate
from rules.board.terrain import Board
from rules.campaign import battles
from rules.campaign.script import Battle, CampaignHeader, Script
from rules.engine.goals import GoalKind
from rules.saved import Saved

CIVILIAN = "civilian"
"""A fighter that every ruleset's campaigns have, to be a prisoner or a ward."""
_GOALS = {
    GoalKind.DEFEAT: "Beat the other side",
    GoalKind.HOLD: "Hold the marked ground",
    GoalKind.ESCAPE: "Reach the marked way out",
    GoalKind.PROTECT: "Keep them alive",
    GoalKind.FETCH: "Carry the prize out",
    GoalKind.CATCH: "Stop their leader",
}


class Place(Saved, frozen=True):
    map: str
    """A stock map's id, or a file. It gives only the picture: the rules use `board`."""
    board: Board


class CampaignBundle(Saved, frozen=True):
    script: Script
    scenarios: dict[str, Scenario]
    places: dict[str, Place]
    """By the `map` of a scene, a fight, or one of `scenarios`."""
    district: Board | None


def beside(cover: CampaignHeader, name: str) -> Path:
    """A file that a campaign names, which may not be outside its folder."""
    if name.startswith("/") or any(sign in name for sign in ("..", "\\", ":")):
        cause = f"{quoted(name)} must be in the campaign's folder, or one within it"
        raise FileError(cover.file, cause)
    return Path(cover.file).parent / name


def fighters_of(battle: Battle) -> tuple[str, ...]:
    """Everybody that a fight can have besides the party, whichever of its twists apply."""
    found: tuple[str, ...] = ()
    for one in battles.variants(battle):
        found += (*one.foes, *one.allies, *one.prisoners)
        found += (one.aim.ward,) if one.aim and one.aim.ward else ()
    return found


def scenario_of(battle: Battle, bundle: CampaignBundle, seed: int) -> Scenario:
    """For a fight whose twists have been applied. `seed` draws its map, if that is generated."""
    cover = bundle.script.cover
    sides = Team(cover.band, cover.party), Team("The enemy", battle.foes)
    plain = Scenario(ruleset=cover.ruleset, title=cover.title, map="", sides=sides)
    base = bundle.scenarios[battle.scenario] if battle.scenario else plain
    (ours, theirs), goal = base.sides, base.goal
    if aim := battle.aim:
        goal = GoalBlock(aim.kind, _GOALS[aim.kind], aim.zone, aim.count, aim.ward, aim.item)
    theirs = structs.replace(theirs, name=battle.against or theirs.name, fighters=battle.foes)
    theirs = structs.replace(theirs, veterans=battle.veterans or theirs.veterans)
    return structs.replace(
        base,
        blurb="",
        map=generate.map_id(battle.theme, seed) if battle.theme else battle.map or base.map,
        sides=(ours, theirs),
        goal=structs.replace(goal, text=battle.goal or goal.text),
        surprised=battle.surprised,
        file=cover.file,
    )
