"""Prisoners on the board, who are freed by standing beside them."""

from rules.brokenworld.conditions import HARMLESS
from rules.brokenworld.effects import Gain, clear
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.stages import TURN_END, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.campaign.battles import cells
from rules.engine.goals import ENEMIES

CAPTIVE = Condition("captive", "Captive", "grappled", -5, Lasts.FIGHT, stops=True)
FREED = Condition("freed", "Freed", "break-free", 0, Lasts.FIGHT)


@CAPTIVE.on(TURN_END)
def cut_loose(fight: Fight, me: Fighter) -> Effects:
    if any(one.hero and not one[CAPTIVE] for one in fight.allies(me, 1)):
        yield clear(me, CAPTIVE)
        yield Gain(me, FREED)


def lock_up(fight: Fight, prisoners: list[Fighter]) -> None:
    guard = next(one.at for one in fight.fighters if one.side == ENEMIES)
    taken = [*(one.at for one in fight.fighters), *fight.props]
    places = cells(fight.board, taken, guard) if prisoners else []
    for one, at in zip(prisoners, places, strict=False):
        one.at = at
        one.conditions |= {CAPTIVE.id: 1} if one.hero else {CAPTIVE.id: 1, HARMLESS.id: 1}


def rescued(fight: Fight) -> int:
    """With no guard left, those who are still bound are let out as well."""
    unguarded = all(one.side != ENEMIES for one in fight.standing())
    return sum(bool(one[FREED] or (unguarded and one[CAPTIVE])) for one in fight.standing())
