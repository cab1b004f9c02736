"""Prisoners on the board, who are freed by standing beside them."""

from rules.campaign.battles import cells
from rules.engine.goals import ENEMIES, HEROES
from rules.hexaldry.actions import FORBID, Action
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.stages import TURN_END, Effects
from rules.hexaldry.state import Fight, Fighter, Out

CAPTIVE = Condition("captive", "Captive", worth=-6, icon="grappled", max_stacks=1)
FREED = Condition("freed", "Freed", worth=0, icon="break-free", max_stacks=1)


@CAPTIVE.on(FORBID)
def bound(fight: Fight, action: Action) -> str | None:
    return "Bound: end a turn with a friend beside them"


@CAPTIVE.on(TURN_END)
def cut_loose(fight: Fight, me: Fighter) -> Effects:
    if any(one.side == me.side and not (one.out or one[CAPTIVE]) for one in fight.near(me.at, 1)):
        yield clear(me, CAPTIVE)
        yield Gain(me, FREED)


def lock_up(fight: Fight, prisoners: list[Fighter]) -> None:
    taken = [*fight.standing, *fight.props]
    places = cells(fight.board, taken, fight.on_side(ENEMIES)[0].at) if prisoners else []
    for one, at in zip(prisoners, places, strict=False):
        fight.standing[at] = fight.standing.pop(one.at)
        one.at = one.began_at = at
        one.conditions[CAPTIVE.id] = 1


def rescued(fight: Fight) -> int:
    """With no guard left, those who are still bound are let out as well."""
    unguarded = not fight.on_side(ENEMIES)
    alive = (one for one in fight.fighters if one.side == HEROES and one.out is not Out.DEAD)
    return sum(bool(one[FREED] or (unguarded and one[CAPTIVE])) for one in alive)
