"""Vanadian Boxing: stand there, take it, and hit harder."""

from rules.engine.commands import Group
from rules.engine.events import Cue
from rules.hexaldry.actions import Action
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Check, physical_penalty
from rules.hexaldry.conditions.record import Condition, Lasts
from rules.hexaldry.costs import MINOR
from rules.hexaldry.effects import Adjust, Gain, LoseReaction, Stake, clear
from rules.hexaldry.odds import Verdict
from rules.hexaldry.reactions.ready import NO_RP
from rules.hexaldry.stages import CHECK, FORBID, STRIKING, STRUCK, Effects, Trait
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.kick import Kick, RoundHouse
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.riders import on_attacks, rider

MOST_WIND_UP = 6
DETERMINATION_AP = 3

WIND_UP = Trait("Wind Up")
NO_KICKS = Trait("No Kicks")
HARD_STYLE = Trait("Hard Style")
NO_BELL = Trait("I Didn't Hear No Bell")
STING = Trait("Sting Like A...")
DETERMINATION = Trait("Sheer Bloody Determination")

BOXING = Style(
    "Vanadian Boxing",
    12,
    base=[WIND_UP, NO_KICKS, HARD_STYLE, NO_BELL, STING, DETERMINATION],
    advanced=[],
    favours="block",
)

UNHEEDING = Condition("Unheeding", worth=0, most=1, lasts=Lasts.TO_TURN_END)
STINGING = Condition("Stinging", worth=0, most=1, lasts=Lasts.TO_TURN_END)


@rider(WIND_UP, on_attacks(Punch, labels=[f"+{n}" for n in range(1, MOST_WIND_UP + 1)]))
def wind_up(strike: Strike, level: int) -> None:
    strike.attack.add(WIND_UP.name, -level)
    strike.add_damage(WIND_UP.name, level)


@NO_KICKS.on(FORBID)
def no_kicks(fight: Fight, action: Action) -> str | None:
    return "Boxers do not kick" if isinstance(action, Kick | RoundHouse) else None


@HARD_STYLE.on(STRUCK)
def hard_style(strike: Strike) -> None:
    def overflow(verdict: Verdict, damage: int) -> Effects:
        yield Hurt(strike.attacker, verdict.margin - damage, source=strike.target)

    if strike.melee and strike.defence and strike.defence.reaction.family is Cue.BLOCK:
        strike.defence.ripostes.append(overflow)


@NO_BELL.grants
class NoBell(Action, frozen=True):
    name = NO_BELL.name
    group = Group.STYLE
    price = MINOR
    mood = UNHEEDING

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[self.mood]:
            return f"Already {self.mood.name}"
        return None if physical_penalty(me) else "No physical penalty to work with"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from (clear(me, mood) for mood in (UNHEEDING, STINGING))
        yield Gain(me, self.mood)


@STING.grants
class Sting(NoBell, frozen=True):
    name = STING.name
    mood = STINGING


@UNHEEDING.on(CHECK)
def ignore_penalties(check: Check) -> None:
    check.add(NO_BELL.name, physical_penalty(check.who, check.kind))


@STINGING.on(STRIKING)
def exploit_penalties(strike: Strike) -> None:
    if strike.hurts:
        strike.add_damage(STING.name, physical_penalty(strike.attacker))


@DETERMINATION.grants
class Determination(Action, frozen=True):
    name = DETERMINATION.name
    group = Group.STYLE
    per_turn = 1

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].rp else NO_RP

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield LoseReaction(me)
        yield Adjust(me, Stake.AP, DETERMINATION_AP)
