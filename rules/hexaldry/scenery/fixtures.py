"""What every action on a prop shares."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import Hex, neighbours
from rules.engine.commands import Aim, Group
from rules.engine.effects import Effect
from rules.engine.events import Motion
from rules.hexaldry.actions import Action
from rules.hexaldry.items.handling import within_reach
from rules.hexaldry.props import body_seen
from rules.hexaldry.state import Fight, Fighter


class SetProp(Effect[Fight]):
    """Makes the prop on a hex another, or with no kind takes it away."""

    at: Hex
    kind: str = ""

    def apply(self, fight: Fight) -> None:
        if self.kind:
            fight.props[self.at] = self.kind
        else:
            fight.props.pop(self.at, None)


class OnProp(Action, frozen=True):
    """Aimed at a prop beside the fighter, and listed only when there is one."""

    group = Group.SCENERY
    motion = Motion.GESTURE
    aim = Aim.HEX
    kinds: ClassVar[tuple[str, ...]]

    @classmethod
    def beside(cls, fight: Fight, me: Fighter) -> list[Hex]:
        props = fight.props
        return [at for at in neighbours(me.at) if at in props and props[at] in cls.kinds]

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if cls.beside(fight, me) else ()

    def candidates(self, fight: Fight) -> Iterable[int]:
        return self.beside(fight, fight[self.actor])

    def why_not_target(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if self.target not in self.beside(fight, me) or not within_reach(fight, me, self.target):
            return "There is none in reach there"
        return "Someone is in the way" if body_seen(fight, me, self.target) else None
