"""Where a fighter could act from this turn, after a walk and any Focus spent as AP."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from rules.board.hexes import Hex, within
from rules.hexaldry.actions import Action, why_not, why_not_as_chosen, why_not_now
from rules.hexaldry.costs import Cost
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.walk import Walk, walkable


@contextmanager
def as_if_walked(fight: Fight, me: Fighter, at: Hex, steps: int) -> Iterator[None]:
    """Moves a fighter and pays for the steps, until the block ends. Use it only on a copy."""
    before = me.at, me.ap, me.agility
    cost = Cost(either=steps).settled(me)
    displaced = fight.standing.get(at)
    del fight.standing[me.at]
    fight.standing[at] = me.id
    me.at, me.ap, me.agility = at, me.ap - cost.ap, me.agility - cost.agility
    try:
        yield
    finally:
        del fight.standing[at]
        if displaced is not None:
            fight.standing[at] = displaced
        me.at, me.ap, me.agility = before
        fight.standing[me.at] = me.id


@contextmanager
def as_if_focused(me: Fighter, focus: int) -> Iterator[None]:
    """Turns Focus into AP, until the block ends. Use it only on a copy."""
    me.ap, me.focus = me.ap + focus, me.focus - focus
    try:
        yield
    finally:
        me.ap, me.focus = me.ap - focus, me.focus + focus


def spare_focus(fight: Fight, me: Fighter) -> int:
    """How much Focus it may still spend as AP this turn."""
    if why_not(fight, SpendFocus(me.id)):
        return 0
    return min(me.focus, SpendFocus.per_turn - me.this_turn.get(SpendFocus.id, 0))


def ap_short(me: Fighter, cost: Cost) -> int:
    """How many more AP it would take to pay a cost."""
    return max(0, cost.ap - me.ap, cost.ap + cost.agility + cost.either - me.ap - me.agility)


class Place(NamedTuple):
    at: Hex
    focus: int
    """The Focus that must be spent as AP there."""


class Positions:
    """The hexes that a fighter could act from. Give it a copy of the fight."""

    def __init__(self, fight: Fight, me: Fighter) -> None:
        self.fight, self.me = fight, me
        stuck = me.out or why_not_now(fight, Walk(me.id))
        self.walks = walkable(fight, me, 0 if stuck else me.ap + me.agility)
        self.spare_focus = spare_focus(fight, me)
        self._cheapest_first = sorted(self.walks.came_from, key=self.walks.cost.__getitem__)
        self._near: dict[tuple[Hex, int], list[Hex]] = {}

    def near(self, at: Hex, reach: int) -> list[Hex]:
        """The ones within reach of a hex, cheapest first, leaving out where it stands now."""
        if (at, reach) not in self._near:
            close = within(reach)
            self._near[at, reach] = [one for one in self._cheapest_first if one - at in close]
        return self._near[at, reach]

    def focus_for(self, action: Action) -> int | None:
        """The Focus that lets it act where it stands: 0 if it needs none, None if none helps.

        The action must have passed `why_not_now`.
        """
        fight = self.fight
        if action.no_such_target(fight.board, fight.fighters) or action.why_not_target(fight):
            return None
        return self._focus_to_pay(action)

    def _focus_to_pay(self, action: Action) -> int | None:
        fight, me = self.fight, self.me
        if not why_not_as_chosen(fight, action):
            return 0
        if not self.spare_focus or action.why_not_options(fight):
            return None
        focus = ap_short(me, action.cost(fight))
        if not 0 < focus <= self.spare_focus:
            return None
        with as_if_focused(me, focus):
            return None if why_not(fight, action) else focus

    def places(self, action: Action) -> Iterator[Place]:
        """From where an action aimed at a fighter is allowed: here first, then the cheapest."""
        fight, me = self.fight, self.me
        if (focus := self.focus_for(action)) is not None:
            yield Place(me.at, focus)
        if action.stance or action.chained or action.unsuitable(fight):
            return
        for at in self.near(fight[action.target].at, action.reach(fight)):
            with as_if_walked(fight, me, at, self.walks.cost[at]):
                # Most places fail on the target, and the rest mostly on the cost.
                if action.why_not_target(fight):
                    continue
                if ap_short(me, action.cost(fight)) > self.spare_focus:
                    return
                focus = None if why_not_now(fight, action) else self._focus_to_pay(action)
            if focus is not None:
                yield Place(at, focus)
