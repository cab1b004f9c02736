"""The order of play: a side's turn, its World Phase, and any urges that come of that.

An urge is AP that a Mask's impulse spends for a fighter who has lost Self Control.
"""

from rules.engine.commands import Command
from rules.engine.effects import count, perform
from rules.engine.events import Cue, TurnBegan
from rules.hexaldry import goals
from rules.hexaldry.conditions.kinds import BOLSTERED, STAGGER
from rules.hexaldry.conditions.mind import urge_name
from rules.hexaldry.conditions.record import CONDITIONS, LINGERS, Lasts
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Gain, most_focus
from rules.hexaldry.stages import ROUND_START, TURN_END, TURN_START
from rules.hexaldry.state import Declared, Fight, Fighter, Urge
from rules.hexaldry.techniques.recovery import PhaseTwo, can_phase

SECOND_BOLSTER = 2
"""What the side that does not open a duel has on its first Reaction. See docs/balance.md."""


class EndTurn(Command, frozen=True):
    """Ends the side's turn or, while one is in charge, the urge. Its actor does not matter."""

    id = "end-turn"

    actor: int = 0


class Declare(Command, frozen=True):
    """Records the computer's plan for the turn, so that it is kept to even after a save."""

    id = "declare"

    actor: int = 0
    attacks: tuple[Declared, ...] = ()


def _expire(me: Fighter, lasts: Lasts) -> None:
    for id in [id for id in me.conditions if CONDITIONS[id].lasts is lasts]:
        due = lasts is not Lasts.THROUGH_A_TURN or id in me.this_turn
        if due and CONDITIONS[id] not in LINGERS.of(me):
            del me.conditions[id]


def opening_ap(me: Fighter) -> int:
    """Whoever opens a duel has half its AP, but always enough for an attack."""
    return min(me.sheet.ap, max(MAJOR.ap, me.sheet.ap // 2))


def begin_turn(fight: Fight) -> None:
    fight.log.append(TurnBegan(fight.side, fight.round))
    fight.declared = None
    if fight.side == fight.opener:
        for round_hook in ROUND_START.all():
            perform(fight, round_hook(fight))
    opening_a_duel = fight.terms.duel and fight.round == 1 and fight.side == fight.opener
    team = [one for one in fight.fighters if one.side == fight.side]
    for me in team:
        _expire(me, Lasts.TO_TURN_START)
        me.this_turn = {
            id: 1 for id in me.conditions if CONDITIONS[id].lasts is Lasts.THROUGH_A_TURN
        }
        me.began_at, me.last, me.prepared = me.at, "", None
        me.guard = min(me.guard, me.most_guard)
        me.focus = min(me.focus, most_focus(me))
        if not me.out:
            me.ap = opening_ap(me) if opening_a_duel else me.sheet.ap
            me.agility = max(0, me.sheet.agility - me[STAGGER])
            me.rp, me.ready = me.sheet.rp, True
            if opening_a_duel:
                fight.tell(me, "opens-the-duel", amount=me.ap)
    if opening_a_duel:
        for other in fight.on_side(1 - fight.side):
            Gain(other, BOLSTERED, SECOND_BOLSTER).apply(fight)
    for me in team:
        for hook in TURN_START.of(me):
            if not me.out:
                perform(fight, hook(fight, me))


def end_turn(fight: Fight) -> None:
    if fight.urges:
        spent = fight[fight.urges[0].who]
        spent.ap = spent.agility = 0
        fight.urges = fight.urges[1:]
        return
    fight.closing = True
    team = [one for one in fight.fighters if one.side == fight.side]
    if all(one.out for one in team):
        # Nobody stands, and nobody chose to rise.
        for me in filter(can_phase, team):
            count(me.this_fight, PhaseTwo.id)
    for me in team:
        for hook in TURN_END.of(me):
            if not me.out:
                perform(fight, hook(fight, me))
        me.ap = me.agility = me.rp = 0


def _take_charge(fight: Fight, urge: Urge) -> None:
    me = fight[urge.who]
    me.ap, me.agility = urge.ap, 0
    fight.tell(
        me,
        "is-in-the-grip-of",
        Cue.URGE,
        amount=urge.ap,
        things=(urge_name(urge),),
        cause=urge.impulse,
    )


def settle(fight: Fight, in_charge: Urge | None) -> None:
    """After any command: ends the fight, starts an urge, or passes the turn."""
    while not (ended := goals.verdict(fight)):
        while fight.urges and fight[fight.urges[0].who].out:
            fight.urges = fight.urges[1:]
        if fight.urges:
            if fight.urges[0] is not in_charge:
                _take_charge(fight, fight.urges[0])
            return
        if not fight.closing:
            return
        for me in fight.fighters:
            if me.side == fight.side:
                _expire(me, Lasts.TO_TURN_END)
                _expire(me, Lasts.THROUGH_A_TURN)
        fight.closing = False
        fight.side = 1 - fight.side
        fight.round += fight.side == fight.opener
        if not goals.verdict(fight):
            begin_turn(fight)
    fight.result = ended
    fight.urges = ()
    fight.log.append(ended)
