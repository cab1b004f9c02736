"""How an ability is seen on the board, in either ruleset. None of this changes a fight."""

from collections.abc import Iterator

from rules.board.hexes import Hex
from rules.engine.abilities import Ability, Shape
from rules.engine.effects import Effect
from rules.engine.events import Covered, Motion
from rules.engine.ruleset import State

_ELEMENTS = {"fire": "fire", "shock": "sorcery", "terror": "sorcery", "corrosion": "sorcery"}
_ARMS_LENGTH = 2


class Fill(Effect[State]):
    """Adds a `Covered` event, for those of the hexes that a body could be in."""

    hexes: tuple[Hex, ...]
    element: str = ""

    def apply(self, fight: State) -> None:
        cells = fight.board.cells
        if hexes := tuple(at for at in self.hexes if at in cells and not cells[at].wall):
            fight.log.append(Covered(hexes, self.element))


def element_shown(ability: Ability) -> str:
    if not ability.harms:
        return "boon"
    return "fire" if ability.ground == "fire" else _ELEMENTS.get(ability.blow or "", "")


def fill(ability: Ability, hexes: tuple[Hex, ...]) -> Iterator[Fill]:
    """Shows its area, if it has one."""
    if ability.shape is not Shape.SINGLE:
        yield Fill(hexes, element_shown(ability))


def motion_of(ability: Ability) -> Motion:
    if not ability.harms:
        return Motion.GESTURE
    if ability.range > _ARMS_LENGTH and ability.leap:
        return Motion.DASH
    if ability.range and (element := element_shown(ability)):
        return Motion(element)
    if ability.range > _ARMS_LENGTH:
        return Motion.MISSILE
    return Motion.BLADE if ability.blow in ("sharp", "piercing", "impaling") else Motion.PUNCH
