"""Vanadian Boxing: stand there, take it, and hit harder."""

from rules.engine.commands import Group
from rules.engine.events import Cue, Modifier
from rules.hexaldry.actions import AFTER_ACTION, FORBID, Action, forbidden
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import CHECK, Check, physical_penalty
from rules.hexaldry.conditions.record import Condition, Lasts
from rules.hexaldry.costs import MINOR, Cost
from rules.hexaldry.effects import Adjust, Advantage, Gain, LoseReaction, Stake, clear
from rules.hexaldry.odds import Verdict
from rules.hexaldry.reactions.block import BLOCK, Block
from rules.hexaldry.reactions.ready import NO_RP, Ready, SetReaction
from rules.hexaldry.stages import TURN_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Readied
from rules.hexaldry.strike.gather import STRIKING, STRUCK, Strike
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick, RoundHouse
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.riders import on_attacks, rider

MAX_WIND_UP = 6
DETERMINATION_AP = 3
GUARD_PER_AP = 2
ATTACK_IN_GUARD = 6

WIND_UP = Trait("wind-up", "Wind Up")
NO_KICKS = Trait("no-kicks", "No Kicks")
HARD_STYLE = Trait("hard-style", "Hard Style")
NO_BELL = Trait("i-didnt-hear-no-bell", "I Didn't Hear No Bell")
STING = Trait("sting-like-a", "Sting Like A...")
DETERMINATION = Trait("sheer-bloody-determination", "Sheer Bloody Determination")
STAND_THERE = Trait("just-stand-there", "Just Stand There")
BORN_TO_BLOCK = Trait("born-to-block", "Born to Block")
CLINCHER = Trait("the-clincher", "The Clincher")
HARDEST_STYLE = Trait("hardest-style", "Hardest Style")

BOXING = Style(
    "vanadian-boxing",
    "Vanadian Boxing",
    12,
    base=[WIND_UP, NO_KICKS, HARD_STYLE, NO_BELL, STING, DETERMINATION],
    advanced=[STAND_THERE, BORN_TO_BLOCK, CLINCHER, HARDEST_STYLE],
    favours="block",
)

UNHEEDING = Condition("unheeding", "Unheeding", worth=0, max_stacks=1, lasts=Lasts.TO_TURN_END)
STINGING = Condition("stinging", "Stinging", worth=0, max_stacks=1, lasts=Lasts.TO_TURN_END)
PLANTED = Condition(
    "planted", "Planted", worth=0, icon="stance", max_stacks=1, lasts=Lasts.TO_TURN_END
)


@rider(
    WIND_UP, on_attacks(Punch, labels=[f"+{n}" for n in range(1, MAX_WIND_UP + 1)]), amounts=True
)
def wind_up(strike: Strike, level: int) -> None:
    strike.attack.add(WIND_UP, -level)
    strike.add_damage(WIND_UP, level)


@NO_KICKS.on(FORBID)
def no_kicks(fight: Fight, action: Action) -> str | None:
    return "Boxers do not kick" if isinstance(action, Kick | RoundHouse) else None


@HARD_STYLE.on(STRUCK)
def hard_style(strike: Strike) -> None:
    def overflow(verdict: Verdict, damage: int) -> Effects:
        yield Hurt(
            strike.attacker, verdict.margin - damage, source=strike.target, cause=HARD_STYLE.id
        )

    if strike.melee and strike.defence and strike.meets(Cue.BLOCK):
        strike.defence.ripostes.append(overflow)


@NO_BELL.grants
class NoBell(Action, frozen=True):
    id = "i-didnt-hear-no-bell"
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
    id = "sting-like-a"
    name = STING.name
    mood = STINGING


@UNHEEDING.on(CHECK)
def ignore_penalties(check: Check) -> None:
    check.add(NO_BELL, physical_penalty(check.who, check.kind))


@STINGING.on(STRIKING)
def exploit_penalties(strike: Strike) -> None:
    if strike.hurts:
        strike.add_damage(STING, physical_penalty(strike.attacker))


@DETERMINATION.grants
class Determination(Action, frozen=True):
    id = "sheer-bloody-determination"
    name = DETERMINATION.name
    group = Group.STYLE
    per_turn = 1

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].rp else NO_RP

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield LoseReaction(me)
        yield Adjust(me, Stake.AP, DETERMINATION_AP)


@STAND_THERE.grants
class StandThere(Action, frozen=True):
    id = "just-stand-there"
    name = STAND_THERE.name
    group = Group.STYLE
    icon = "stance"
    stance = True

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Gain(me, PLANTED)
        yield Advantage(me, 0.5 * min(me.ap, (me.most_guard - me.guard - me.agility) // 2))


@PLANTED.on(FORBID)
def stand_there(fight: Fight, action: Action) -> str | None:
    return "You are just standing there" if action.moves else None


@PLANTED.grants
class CoverUp(Action, frozen=True):
    id = "cover-up"
    name = "Cover up"
    group = Group.RECOVER
    icon = "guard-up"
    price = MINOR
    quick = True

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        return "Guard is full" if me.guard >= me.most_guard else None

    def effects(self, fight: Fight) -> Effects:
        yield Adjust(fight[self.actor], Stake.GUARD, GUARD_PER_AP)


class GuardBlock(Block):
    """Never chosen: Determination leaves it in the place of the Reaction that was given up."""

    id = "born-to-block"
    name = BORN_TO_BLOCK.name

    def rating(self, me: Fighter) -> int:
        return me.guard

    def base(self, me: Fighter) -> Modifier:
        return "Guard", me.guard


GUARD_BLOCK = GuardBlock()


@BORN_TO_BLOCK.on(AFTER_ACTION)
def born_to_block(fight: Fight, action: Action) -> Effects:
    if isinstance(action, Determination) and not forbidden(
        fight, Ready(action.actor, kind=BLOCK.id)
    ):
        yield SetReaction(fight[action.actor], Readied(GUARD_BLOCK.id))
        yield Advantage(fight[action.actor], 1)


@BORN_TO_BLOCK.on(TURN_START)
def square_up(fight: Fight, me: Fighter) -> Effects:
    if me.reaction.kind == GUARD_BLOCK.id:
        yield SetReaction(me, Readied(BLOCK.id))


@CLINCHER.grants
class Clinch(Grapple, frozen=True):
    id = "the-clincher"
    name = CLINCHER.name
    quick = False

    def hands(self) -> int:
        return 1

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.multiplier /= 2


@CLINCHER.on(STRIKING)
def uppercut(strike: Strike) -> None:
    if strike.action.level(WIND_UP.id) and strike.target.id in strike.attacker.holds:
        strike.add_damage("Uppercut", 1)
        strike.attack.crit += 1


@HARDEST_STYLE.grants
class HardestPunch(Punch, frozen=True):
    id = "hardest-style"
    name = HARDEST_STYLE.name
    group = Group.STYLE
    price = Cost(guard=ATTACK_IN_GUARD)
    quick = False
    per_turn = 1


@HARDEST_STYLE.on(STRIKING)
def hardest_wind_up(strike: Strike) -> None:
    # A bought rating covers one roll.
    if strike.index == 0:
        strike.attack.crit += strike.action.level(WIND_UP.id)
