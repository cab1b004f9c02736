"""The small, passing conditions that skills leave behind."""

from rules.engine.effects import Count
from rules.hexaldry.checks import CHECK, ROLLED, Check
from rules.hexaldry.conditions.kinds import UNDERSTOOD
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.odds import Verdict
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fighter
from rules.hexaldry.strike.gather import STRUCK, Strike

MAX_EDGE = 3
UNDERSTOOD_BONUS = 1
GOADED_PENALTY = 2
_GOADED_BY = "goaded-by"

DISTRACTED = Condition(
    "distracted",
    "Distracted",
    worth=-0.5,
    icon="disorient",
    max_stacks=MAX_EDGE,
    lasts=Lasts.TO_TURN_START,
    penalty=1,
    hinders={RollKind.REACTION, RollKind.GUARD},
)
EXPOSED = Condition(
    "exposed",
    "Exposed",
    worth=-0.45,
    icon="eye",
    max_stacks=MAX_EDGE,
    lasts=Lasts.TO_TURN_START,
    penalty=1,
    hinders={RollKind.GUARD},
)
STEADIED = Condition(
    "steadied",
    "Steadied",
    worth=0.45,
    icon="block",
    max_stacks=MAX_EDGE,
    lasts=Lasts.TO_TURN_START,
    penalty=-1,
    hinders={RollKind.REACTION},
)
COACHED = Condition("coached", "Coached", worth=0.5, icon="stance", max_stacks=MAX_EDGE)
GOADED = Condition(
    "goaded", "Goaded", worth=-2, icon="aggression", max_stacks=1, lasts=Lasts.THROUGH_A_TURN
)


def goad(who: Fighter, by: Fighter) -> Effects:
    yield Count(who.this_fight, _GOADED_BY, by.id - who.this_fight.get(_GOADED_BY, 0))
    yield Gain(who, GOADED)


@GOADED.on(CHECK)
def eyes_for_one(check: Check) -> None:
    elsewhere = check.other and check.other.id != check.who.this_fight.get(_GOADED_BY)
    if elsewhere and check.kind in (RollKind.ATTACK, RollKind.REACTION):
        check.add(GOADED, -GOADED_PENALTY)


@EXPOSED.on(STRUCK)
def through_the_gap(strike: Strike) -> None:
    strike.blow.pierce += strike.target[EXPOSED]


@COACHED.on(CHECK)
def coached(check: Check) -> None:
    if check.stat is Stat.STYLE:
        check.add(COACHED, check.who[COACHED])


@COACHED.on(ROLLED)
def advice_taken(check: Check, verdict: Verdict) -> Effects:
    if check.stat is Stat.STYLE and verdict.success:
        yield clear(check.who, COACHED)


@CHECK.always
def see_it_coming(check: Check) -> None:
    if check.kind is RollKind.REACTION and check.other and check.other[UNDERSTOOD]:
        check.add(UNDERSTOOD, UNDERSTOOD_BONUS)
