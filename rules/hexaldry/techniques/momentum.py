"""The straight run that a fighter has just made, which some blows turn into force."""

from rules.board.hexes import Hex
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.hexaldry.actions import AFTER_ACTION, Action
from rules.hexaldry.stages import MOVED, Effects
from rules.hexaldry.state import Fight, Fighter

_RUN, _HEADING = "run-up", "heading"


def run_up(who: Fighter) -> int:
    return who.this_turn.get(_RUN, 0)


@MOVED.always
def measure_run_up(fight: Fight, who: Fighter, origin: Hex, motion: Motion) -> Effects:
    counts, heading = who.this_turn, who.at - origin
    if motion in (Motion.WALK, Motion.DASH):
        counts[_RUN] = run_up(who) + 1 if counts.get(_HEADING) == heading else 1
        counts[_HEADING] = heading
    return ()


@AFTER_ACTION.always
def lose_run_up(fight: Fight, action: Action) -> Effects:
    me = fight[action.actor]
    if (run := run_up(me)) and not (action.moves or action.trivial):
        return (Count(me.this_turn, _RUN, -run),)
    return ()
