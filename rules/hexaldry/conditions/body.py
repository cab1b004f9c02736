"""Conditions of the body that do more than give a penalty."""

from rules.engine.effects import Tell
from rules.engine.events import Cue
from rules.hexaldry.blows import Inflict
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.sheet import Stat
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import TURN_END, TURN_START, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRUCK, Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.techniques.recovery import STAUNCHED

STUN_PER_AP = 2
DEAFENED_PENALTY = 2
SEVERE_WOUNDS = 2
STIFF_ARMOR = Label("armour", "Armour")


@c.BLEED.on(TURN_END)
def bleed(fight: Fight, me: Fighter) -> Effects:
    if (wounds := me[c.BLEED] - me[STAUNCHED]) > 0:
        yield Tell(me, "bleeds", Cue.BANE)
        yield Inflict(me, c.WOUNDS, wounds)


@c.BRUISES.on(STRUCK)
def reopen(strike: Strike) -> None:
    def tear(landing: StrikeResult) -> Effects:
        if landing.harm and landing.harm.stacks(c.WOUNDS) >= SEVERE_WOUNDS:
            yield Gain(strike.target, c.BRUISES, -1, cause=c.BRUISES.id)
            yield Gain(strike.target, c.WOUNDS, cause=c.BRUISES.id)

    if strike.hurts:
        strike.then(tear)


def pay_for_stun(me: Fighter, stun: int) -> Effects:
    from_agility = min(stun, me.agility)
    yield Adjust(me, Stake.AGILITY, -from_agility)
    yield Adjust(me, Stake.AP, -((stun - from_agility) // STUN_PER_AP))


@c.STUN.on(TURN_START)
def stunned(fight: Fight, me: Fighter) -> Effects:
    yield from pay_for_stun(me, me[c.STUN])
    yield clear(me, c.STUN)


@c.SHOCK.on(TURN_START)
def shocked(fight: Fight, me: Fighter) -> Effects:
    yield Adjust(me, Stake.FOCUS, -me[c.SHOCK])
    yield from pay_for_stun(me, me[c.SHOCK])
    yield clear(me, c.SHOCK)


@c.PAIN.on(TURN_START)
def pain_slows(fight: Fight, me: Fighter) -> Effects:
    yield Adjust(me, Stake.AGILITY, -me[c.PAIN])
    yield Gain(me, c.PAIN, -1)


@c.HURT_LEG.on(TURN_START)
def limp(fight: Fight, me: Fighter) -> Effects:
    yield Adjust(me, Stake.AGILITY, -me[c.HURT_LEG])


@c.FRACTURE.on(CHECK)
def brittle(check: Check) -> None:
    check.fracture += check.who[c.FRACTURE]


@c.DEAFENED.on(CHECK)
def deafened(check: Check) -> None:
    if check.stat is Stat.SENSE:
        check.add(c.DEAFENED, -DEAFENED_PENALTY)


@CHECK.always
def armor_encumbers(check: Check) -> None:
    sheet = check.who.sheet
    if not sheet.custom_fit and check.stat in (Stat.REACTION, Stat.MOVE):
        check.add(STIFF_ARMOR, -sheet.armor)
