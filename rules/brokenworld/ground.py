"""The board as it stands: props, clouds, sight, and who can reach or notice whom."""

from msgspec import Struct

from rules.board.facing import Arc, arc_of
from rules.board.hexes import Hex, direction_to, disc, distance
from rules.board.paths import Routes, routes
from rules.board.sight import in_sight, obstructed
from rules.brokenworld.conditions import HIDDEN, stopped
from rules.brokenworld.stages import AWARE
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import HAND
from rules.engine.events import Faced

SMOKE, GAS, FIRE, FALLING = "smoke", "gas", "fire", "falling"
CLOUDS = {SMOKE: "Smoke", GAS: "Choking gas", FIRE: "Fire", FALLING: "Falling scenery"}
DOOR, OPEN_DOOR, RUBBLE, TRAP, FOUND_TRAP = "door", "door-open", "rubble", "trap", "trap-found"

EASY, MEDIUM, HARD = (1, 1), (2, 1), (3, 2)
"""An object's wounds and armour."""


class Prop(Struct, frozen=True):
    name: str
    make: tuple[int, int] | None = None
    """None for what cannot be broken."""
    blocks: bool = True
    tall: bool = False


PROPS = {
    "crate": Prop("Crate", EASY),
    "barrel": Prop("Barrel", EASY),
    "table": Prop("Table", EASY),
    "brazier": Prop("Brazier", MEDIUM),
    "chest": Prop("Chest", MEDIUM),
    "statue": Prop("Statue", HARD, tall=True),
    DOOR: Prop("Door", blocks=False, tall=True),
    "locked-door": Prop("Locked door", MEDIUM, tall=True),
    OPEN_DOOR: Prop("Open door", blocks=False),
    "hay": Prop("Hay", blocks=False),
    RUBBLE: Prop("Rubble", blocks=False),
    TRAP: Prop("Trap", blocks=False),
    FOUND_TRAP: Prop("Trap"),
}


def is_free(fight: Fight, at: Hex) -> bool:
    blocked = at in fight.props and PROPS[fight.props[at]].blocks
    return at in fight.board.exits and not blocked and not fight.occupant(at)


def free_near(fight: Fight, at: Hex, within: int = 3) -> Hex | None:
    return next((at + step for step in disc(within) if is_free(fight, at + step)), None)


def clear_sight(fight: Fight, a: Hex, b: Hex) -> bool:
    if distance(a, b) < 2:
        return True

    def screens(at: Hex) -> bool:
        if at in fight.props and PROPS[fight.props[at]].tall:
            return True
        return at in fight.clouds and fight.clouds[at][0] == SMOKE

    return in_sight(fight.board, a, b) and not obstructed(a, b, screens)


def in_range(fight: Fight, a: Hex, b: Hex, reach: int) -> bool:
    return distance(a, b) <= reach and clear_sight(fight, a, b)


def walkable(fight: Fight, me: Fighter, budget: int) -> Routes:
    """Allies can be passed, so check that a hex is free before stopping there."""
    blocked = {at for at, kind in fight.props.items() if PROPS[kind].blocks}
    blocked.update(one.at for one in fight.fighters if one.side != me.side and not one.out)
    return routes(fight.board, [me.at], budget, blocked)


def aware(fight: Fight, who: Fighter, of: Fighter) -> bool:
    """It knows of all who are not hidden, but for one who is at its back and was not seen."""
    for hook in AWARE.of(who):
        if (answer := hook(fight, who, of)) is not None:
            return answer
    return not of[HIDDEN] and (of.id in who.seen or not _behind(who, of))


def _behind(who: Fighter, other: Fighter) -> bool:
    return arc_of(who.at, who.facing, other.at) is Arc.BACK


def look_around(fight: Fight, who: Fighter) -> None:
    """Notes the heroes that it can see, so that walking round behind it earns them nothing."""
    heroes = (one for one in fight.enemies(who) if one.hero and not one[HIDDEN])
    ahead = (one for one in heroes if not _behind(who, one))
    who.seen = tuple(one.id for one in ahead if clear_sight(fight, who.at, one.at))


def engaged_with(fight: Fight, who: Fighter) -> list[Fighter]:
    """The opposing heroes beside it, from whom it must break away to leave."""
    beside = (one for one in fight.enemies(who, HAND) if one.hero)
    return [one for one in beside if not (one[HIDDEN] or stopped(one))]


def threat_holds(fight: Fight, who: Fighter, origin: Hex | None = None) -> bool:
    """Whether its threat would land as things stand, or if it stood at `origin`."""
    threat = who.threat
    if not threat or who.out:
        return False
    origin = who.at if origin is None else origin
    if threat.hexes:
        return origin == who.at
    target = fight[threat.target]
    if target.out or target[HIDDEN] or target.side == who.side:
        return False
    return in_range(fight, origin, target.at, threat.reach)


def threats_on(fight: Fight, who: Fighter) -> list[Fighter]:
    """The fighters whose threats would land on it."""
    return [
        one
        for one in fight.fighters
        if one.threat
        and (who.at in one.threat.hexes if one.threat.hexes else one.threat.target == who.id)
        and threat_holds(fight, one)
    ]


def turn_to(fight: Fight, who: Fighter, at: Hex) -> None:
    if at != who.at and (facing := direction_to(who.at, at)) != who.facing:
        who.facing = facing
        fight.log.append(Faced(who.id, facing))
