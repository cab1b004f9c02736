"""Choosing a Reaction, and bolstering it."""

from collections.abc import Iterable
from operator import attrgetter
from typing import Self

from rules.board.hexes import DIRECTIONS
from rules.engine.commands import Group, Option
from rules.engine.effects import Effect
from rules.engine.goals import NOBODY
from rules.hexaldry.actions import PAY_WITH, Action, basic
from rules.hexaldry.conditions.kinds import BOLSTERED
from rules.hexaldry.costs import Cost
from rules.hexaldry.effects import Gain
from rules.hexaldry.reactions.record import REACTIONS, REACTIONS_BY_ID
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter, Readied

NO_RP = "The RP is spent"
_WAYS = ((0, "Safest"), *((direction, f"Direction {direction}") for direction in DIRECTIONS))


class SetReaction(Effect[Fight]):
    who: Fighter
    readied: Readied | None

    def apply(self, fight: Fight) -> None:
        self.who.ready = self.readied is not None
        self.who.reaction = self.readied or self.who.reaction


@basic
class Ready(Action, frozen=True):
    """The RP is only taken when the turn ends, so the choice can be changed until then."""

    kind: str = "parry"
    direction: int = 0
    ally: int = NOBODY

    id = "reaction"
    name = "Reaction"
    group = Group.REACTION
    trivial = True
    per_turn = 10**6

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        now = me.reaction
        for reaction in sorted(REACTIONS.of(me), key=attrgetter("quick"), reverse=True):
            if reaction.id == now.kind and (now.ally == NOBODY or not fight[now.ally].out):
                yield cls(me.id, kind=now.kind, direction=now.direction, ally=now.ally)
            else:
                yield cls(me.id, kind=reaction.id)

    def title(self, fight: Fight) -> str:
        return REACTIONS_BY_ID[self.kind].name

    @property
    def entry(self) -> str:
        return self.kind

    def in_force(self, fight: Fight) -> bool:
        me = fight[self.actor]
        return me.ready and me.reaction.kind == self.kind

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if REACTIONS_BY_ID.get(self.kind) not in REACTIONS.of(me):
            return f"{me.name} has no such Reaction"
        return REACTIONS_BY_ID[self.kind].unable(fight, me) if me.rp else NO_RP

    def choices(self, fight: Fight) -> list[Option]:
        me, reaction = fight[self.actor], REACTIONS_BY_ID[self.kind]
        options = []
        if reaction.steps or self.direction:
            options.append(
                Option("direction", "Step", _WAYS[: 7 if reaction.steps else 1], self.direction)
            )
        team = fight.on_side(me.side) if reaction.covers else ()
        allies = [(one.id, one.name) for one in team if one is not me]
        if allies or self.ally != NOBODY:
            choices = ((NOBODY, "Nobody"), *allies)
            options.append(Option("ally", "Cover an ally", choices, self.ally))
        return options

    def announce(self, fight: Fight) -> None:
        pass

    def effects(self, fight: Fight) -> Effects:
        yield SetReaction(fight[self.actor], Readied(self.kind, self.direction, self.ally))
        yield from REACTIONS_BY_ID[self.kind].promise(fight, fight[self.actor])


@basic
class NoReaction(Action, frozen=True):
    id = "no-reaction"
    name = "No Reaction"
    group = Group.REACTION
    icon = "bane"
    trivial = True

    def in_force(self, fight: Fight) -> bool:
        return not fight[self.actor].ready

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].ready else "There is none to give up"

    def effects(self, fight: Fight) -> Effects:
        yield SetReaction(fight[self.actor], None)


@basic
class BolsterReaction(Action, frozen=True):
    id = "bolster-reaction"
    name = "Bolster Reaction"
    group = Group.RECOVER
    icon = "parry"
    price = Cost(either=1)

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not me.ready:
            return "No Reaction is set"
        return (
            f"Bolster is at most +{BOLSTERED.max_stacks}"
            if me[BOLSTERED] >= BOLSTERED.max_stacks
            else None
        )

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("ap_first", "Pay with", PAY_WITH, self.ap_first)]

    def announce(self, fight: Fight) -> None:
        pass

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], BOLSTERED)
