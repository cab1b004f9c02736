"""All that a campaign draws on. Its saves hold a copy, so that they outlive its files."""

from pathlib import Path

from game.content.scenarios import Scenario
from game.disk.errors import FileError
from game.disk.text import quoted
from rules.board.terrain import Board
from rules.campaign.script import Battle, CampaignHeader, Script
from rules.saved import Saved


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


def foes_of(battle: Battle) -> tuple[str, ...]:
    """Every enemy that a fight can have, whichever of its twists apply."""
    return (*battle.foes, *battle.each, *(foe for twist in battle.twists for foe in twist.foes))


def maps_of(battle: Battle, scenario: Scenario) -> tuple[str, ...]:
    """Every map that a fight can be on, whichever of its twists apply."""
    return (battle.map or scenario.map, *(twist.map for twist in battle.twists if twist.map))
