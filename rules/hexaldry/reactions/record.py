"""The `Reaction` base class, and the stage that offers Reactions."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from rules.engine.events import Cue, Modifier
from rules.engine.hooks import Stage
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.conditions.kinds import BOLSTERED
from rules.hexaldry.conditions.record import RollKind
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Term
from rules.hexaldry.stages import BOOK, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence

if TYPE_CHECKING:
    from rules.hexaldry.strike.gather import Strike

REACTIONS_BY_ID: dict[str, Reaction] = {}


class Reaction:
    """Subclass this, and add an instance to the REACTIONS stage."""

    id: ClassVar[str]
    name: ClassVar[str]
    family: ClassVar[Cue]
    """Parry, Dodge or Block: which one it counts as, if any."""
    stat: ClassVar[Stat] = Stat.STYLE
    quick: ClassVar[bool] = False
    steps: ClassVar[bool] = False
    """Whether it carries a choice of direction."""
    covers: ClassVar[bool] = False
    """Whether it can be made for an ally."""

    def __init__(self) -> None:
        REACTIONS_BY_ID[self.id] = self

    def unable(self, fight: Fight, me: Fighter) -> str | None:
        """Why it cannot be set, or used, as things stand."""
        return None

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        """Its numbers against this attack, or None if it is no use against it."""
        raise NotImplementedError

    def promise(self, fight: Fight, me: Fighter) -> Effects:
        """Effects that tell the AI what setting it is worth, apart from any defence."""
        return ()

    def rating(self, me: Fighter) -> int:
        """Roughly what it rolls against, for a button's label."""
        return me.sheet.stat(self.stat)

    def check(
        self,
        strike: Strike,
        me: Fighter,
        *modifiers: Term,
        stat: Stat | None = None,
        base: Modifier | None = None,
    ) -> Check:
        return gather(
            strike.fight,
            me,
            stat or self.stat,
            self,
            *modifiers,
            *strike.arc_modifiers(me),
            kind=RollKind.REACTION,
            other=strike.attacker,
            strike=strike,
            bolster=me[BOLSTERED],
            base=base,
        )


REACTIONS: Stage[Reaction] = Stage(BOOK)
"""The Reactions that the holder may set."""


def usable_reaction(fight: Fight, me: Fighter) -> Reaction | None:
    """The one that it has set or, if that cannot be made just now, the plain form of it."""
    chosen = REACTIONS_BY_ID[me.reaction.kind]
    if not chosen.unable(fight, me):
        return chosen
    plain = REACTIONS_BY_ID.get(chosen.family)
    return plain if plain and not plain.unable(fight, me) else None
