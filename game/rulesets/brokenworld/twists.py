"""A scenario's twist and its reinforcements, put on a fight that has been laid out."""

from collections.abc import Mapping

from msgspec import structs

from game.content.scenarios import TRAPS, Scenario
from game.disk.errors import require
from rules.board.drifts import ROUNDS, drifts
from rules.brokenworld.campaign import set_pieces
from rules.brokenworld.gm.making import veteran
from rules.brokenworld.ground import FIRE, SMOKE
from rules.brokenworld.state import Encounter, Fight
from rules.campaign.script import Battle
from rules.engine.foes import Foe

_RESERVES_ROUND = 3


def add_twists(fight: Fight, scenario: Scenario, foes: Mapping[str, Foe]) -> None:
    twist, taken = scenario.twist, {one.at for one in fight.fighters}
    if twist in ("fire", "fog"):
        hexes = [at for at in drifts(fight.board, wide=twist == "fog") if at not in taken]
        fight.clouds |= dict.fromkeys(hexes, (FIRE if twist == "fire" else SMOKE, ROUNDS))
    elif twist:
        set_pieces.stage(fight, Battle(dark=twist == "dark", traps=TRAPS * (twist == "traps")))
    for id in scenario.reserves:
        require(id, foes, "enemy", scenario.file, "reserves")
    if scenario.reserves:
        rank = scenario.sides[1].veterans
        called = Encounter(
            "Reinforcements",
            moves=("call-reinforcements",),
            reinforcements=tuple(veteran(foes[id], rank) for id in scenario.reserves),
            from_round=_RESERVES_ROUND,
        )
        fight.terms = structs.replace(fight.terms, encounter=called)
