"""Kick, Snap Kick and the Round House."""

from rules.engine.commands import Group
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Tone
from rules.hexaldry.actions import Feat, basic, just_did
from rules.hexaldry.checks import Attempt, Check, gather
from rules.hexaldry.conditions.kinds import HURT_LEG, OFF_BALANCE, PRONE, TRAINED
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import DEFENDED, STRIKING, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.momentum import run_up
from rules.hexaldry.techniques.punch import Punch, Wield

KICK_PENALTY = 2
KICK_DAMAGE = 2
RECOVERY = Label("recover-from-a-kick", "Recover from a kick")
FALLS_AT = 3
"""Failing the recovery roll by this much is a fall, not a stumble."""
MOMENTUM_HEXES = 3

BLOCKED = Condition(
    "blocked", "Blocked", worth=0.3, icon="block", max_stacks=1, lasts=Lasts.TO_TURN_END
)
SPINNING = Condition("spinning", "Spinning", worth=1.0, icon="kick", lasts=Lasts.TO_TURN_END)
"""One stack for the wind-up itself, and one for each point of its margin."""


@basic
class Kick(Attack, frozen=True):
    id = "kick"
    name = "Kick"
    icon = "kick"
    motion = Motion.KICK
    range = 2
    quick = True

    def unable(self, fight: Fight) -> str | None:
        return "Both legs are hurt" if fight[self.actor][HURT_LEG] > 1 else None

    def shape(self, strike: Strike) -> None:
        strike.attack.add("Kick", -KICK_PENALTY)
        strike.add_damage("Kick", KICK_DAMAGE)
        strike.add_damage("High ground", int(strike.from_above))
        strike.add_damage("Momentum", int(run_up(strike.attacker) >= MOMENTUM_HEXES))
        strike.on(lambda: _recover(strike), Tone.MISS)
        strike.on(lambda: _recover(strike) if strike.meets(Cue.DODGE) else (), Tone.AVOIDED)


def _recover(strike: Strike) -> Effects:
    me = strike.attacker
    if not me[PRONE] and not strike.index:
        yield Attempt(
            gather(strike.fight, me, Stat.MOVE, RECOVERY),
            failure=lambda margin: [Gain(me, PRONE if margin >= FALLS_AT else OFF_BALANCE)],
            step=FALLS_AT,
        )


@TRAINED.grants
class SnapKick(Kick, frozen=True):
    id = "snap-kick"
    name = "Snap Kick"
    price = Cost(ap=2)
    quick = False
    rolls = False
    chained = True

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[BLOCKED] or (me.last and just_did(me, Punch, Wield, Grapple)):
            return super().unable(fight)
        return "Must follow a punch, a grapple or a successful Block"

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.on(lambda: [clear(strike.attacker, BLOCKED)])


@TRAINED.on(DEFENDED)
def remember_block(strike: Strike) -> Effects:
    if strike.defence and strike.meets(Cue.BLOCK):
        yield Gain(strike.defence.check.who, BLOCKED)


@TRAINED.grants
class RoundHouse(Feat, frozen=True):
    id = "round-house"
    name = "Round House"
    group = Group.ATTACK
    icon = "kick"
    price = MAJOR

    def unable(self, fight: Fight) -> str | None:
        return "Already spinning" if fight[self.actor][SPINNING] else Kick(self.actor).unable(fight)

    def check(self, fight: Fight) -> Check:
        me, penalty = fight[self.actor], ("Kick", -KICK_PENALTY)
        return gather(
            fight, me, Stat.STYLE, self, penalty, kind=RollKind.ATTACK, bolster=self.bolster
        )

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], SPINNING, 1 + margin)


@SPINNING.on(STRIKING)
def deliver_round_house(strike: Strike) -> None:
    me = strike.attacker
    if isinstance(strike.action, Kick):
        strike.multiplier *= 2
        strike.defence_modifiers.append((RoundHouse.name, 1 - me[SPINNING]))
        strike.on(lambda: [clear(me, SPINNING)])
