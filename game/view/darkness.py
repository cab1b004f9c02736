"""The shade over a fight that is held in the dark."""

from functools import lru_cache

from game.view.marks import Zone
from game.widgets.theme import colours
from rules.board.hexes import Hex
from rules.board.terrain import Board
from rules.campaign.battles import is_lit
from rules.engine.display import Snapshot, Thing

_IN_THE_DARK = "in-the-dark"
_DEPTH = 0.6


def shade(board: Board, snapshot: Snapshot) -> list[Zone]:
    """It covers the hexes that the rules count as unlit, so the pools of light can be trusted."""
    if all(badge.id != _IN_THE_DARK for token in snapshot.tokens for badge in token.badges):
        return []
    return [Zone(_unlit(frozenset(board.cells), snapshot.things), colours.night, _DEPTH, 0)]


@lru_cache(maxsize=1)
def _unlit(hexes: frozenset[Hex], things: tuple[Thing, ...]) -> frozenset[Hex]:
    braziers = {one.at: one.kind for one in things if one.kind == "brazier"}
    fires = [one.at for one in things if one.kind == "fire"]
    return frozenset(at for at in hexes if not is_lit(at, braziers, fires))
