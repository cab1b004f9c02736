"""A scenario's twist and its reinforcements, put on a fight that has been laid out."""

from msgspec import structs

from game.content.library import Library
from game.content.scenarios import TRAPS, Scenario
from game.disk.errors import require
from game.rulesets.hexaldry.foes import expand_groups
from rules.board.drifts import ROUNDS, drifts
from rules.campaign.script import Battle
from rules.hexaldry.campaign import set_pieces
from rules.hexaldry.foes.veterans import veteran
from rules.hexaldry.props import FIRE, SMOKE
from rules.hexaldry.state import Cloud, Fight


def add_twists(fight: Fight, scenario: Scenario, library: Library) -> None:
    twist = scenario.twist
    if twist in ("fire", "fog"):
        hexes = [at for at in drifts(fight.board, wide=twist == "fog") if at not in fight.standing]
        fight.clouds |= dict.fromkeys(hexes, Cloud(FIRE if twist == "fire" else SMOKE, ROUNDS))
    elif twist:
        set_pieces.stage(fight, Battle(dark=twist == "dark", traps=TRAPS * (twist == "traps")))
    for id in scenario.reserves:
        require(id, library.sheets, "fighter", scenario.file, "reserves")
    ids, rank = expand_groups(scenario.reserves, library), scenario.sides[1].veterans
    waiting = tuple(veteran(library.sheets[id], rank) for id in ids)
    fight.terms = structs.replace(fight.terms, reserves=waiting)
