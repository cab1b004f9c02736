"""Short ways to play rounds in a Broken World yard, and to read what came of them."""

from rules.board.hexes import hex_at
from rules.board.terrain import Board, Terrain
from rules.engine.events import Rolled, Told
from tests.support.yard import MISS


def struck(yard, hero, **rolls):
    """Lets the threats land, after a round to show them if need be. Gives the damage taken."""
    if not any(one.threat for one in yard.fight.fighters):
        yard.end_round()
    before = hero.health
    yard.end_round(**{"avoid_disaster": MISS} | rolls)
    return before - hero.health


def afflict(who, *conditions, stacks=1):
    who.conditions.update({one.id: stacks for one in conditions})
    return who


def landscape(yard, cells=(), **zones):
    """On the middle row: `cells` has the fields of the terrain by `x`, and a zone lists `x`s."""
    changed = {hex_at(x, 0): Terrain(**fields) for x, fields in dict(cells).items()}
    marked = {name: tuple(hex_at(x, 0) for x in xs) for name, xs in zones.items()}
    yard.fight.board = Board(yard.fight.board.cells | changed, zones=marked)


def events(yard, kind):
    """Those of the last command, or the last round."""
    return [one for one in yard.events if isinstance(one, kind)]


def rolled(yard, name):
    return [one for one in events(yard, Rolled) if one.name == name]


def told(yard, what):
    return [one for one in events(yard, Told) if one.what == what]
