"""What stands on the board besides fighters, and how it gets in the way."""

from msgspec import Struct

from rules.board.hexes import Hex
from rules.board.sight import in_sight, obstructed
from rules.hexaldry.conditions.kinds import HIDDEN
from rules.hexaldry.state import Fight, Fighter

FIRE, SMOKE = "fire", "smoke"
"""The kinds of cloud."""


class Prop(Struct, frozen=True):
    name: str
    blocks: bool = True
    low: bool = True
    """Can be seen over, struck across and vaulted."""
    hidden: bool = False
    dangerous: bool = False
    catches: int = 0
    """The highest d6 on which a fire beside it spreads to it; 0 if it does not burn."""

    @property
    def shunned(self) -> bool:
        """Whether paths go around it."""
        return self.blocks or self.dangerous


PROPS = {
    "crate": Prop("Crate", catches=4),
    "barrel": Prop("Barrel", catches=3),
    "table": Prop("Table", catches=3),
    "brazier": Prop("Brazier"),
    "chest": Prop("Chest"),
    "chest-open": Prop("Empty chest"),
    "statue": Prop("Statue", low=False),
    "door": Prop("Door", low=False, catches=2),
    "locked-door": Prop("Locked door", low=False, catches=2),
    "door-open": Prop("Open door", blocks=False, catches=2),
    "hay": Prop("Hay", blocks=False, catches=6),
    "rubble": Prop("Rubble", blocks=False),
    "trap": Prop("Trap", blocks=False, hidden=True),
    "trap-found": Prop("Trap", blocks=False, dangerous=True),
}
SHUNNED = frozenset(kind for kind, prop in PROPS.items() if prop.shunned)


def prop_blocks(fight: Fight, at: Hex) -> bool:
    return at in fight.props and PROPS[fight.props[at]].blocks


def is_free(fight: Fight, at: Hex) -> bool:
    """Whether someone could stand there."""
    return at in fight.board.exits and at not in fight.standing and not prop_blocks(fight, at)


def is_low_cover(fight: Fight, at: Hex) -> bool:
    if prop_blocks(fight, at):
        return PROPS[fight.props[at]].low
    terrain = fight.board.cells.get(at)
    return terrain is not None and terrain.cover and not terrain.wall


def clear_sight(fight: Fight, a: Hex, b: Hex) -> bool:
    if not in_sight(fight.board, a, b):
        return False
    props, clouds = fight.props, fight.clouds

    def screens(at: Hex) -> bool:
        return (at in props and not PROPS[props[at]].low) or (
            at in clouds and clouds[at].kind == SMOKE
        )

    return not ((props or clouds) and obstructed(a, b, screens))


def cloud_at(fight: Fight, at: Hex) -> str:
    return fight.clouds[at].kind if at in fight.clouds else ""


def known_to(side: int, other: Fighter) -> bool:
    return other.side == side or HIDDEN.id not in other.conditions


def body_seen(fight: Fight, me: Fighter, at: Hex) -> bool:
    """Whether it knows of someone on a hex. A hidden enemy must not count, or that reveals it."""
    return at in fight.standing and known_to(me.side, fight[fight.standing[at]])


def looks_free(fight: Fight, me: Fighter, at: Hex) -> bool:
    """Whether it could stand there, as far as it knows."""
    if at in fight.standing or at in fight.props:
        return at in fight.board.exits and not (body_seen(fight, me, at) or prop_blocks(fight, at))
    return at in fight.board.exits


def enemies(fight: Fight, me: Fighter) -> list[Fighter]:
    """Its enemies who still stand and are not hidden."""
    return [one for one in fight.on_side(1 - me.side) if HIDDEN.id not in one.conditions]
