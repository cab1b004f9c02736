"""The Slicerats: brave in a pack, and only while their boss stands."""

from rules.board.facing import Arc
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import Gain
from rules.hexaldry.stages import SAW_PUT_OUT, Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike

MAX_PACK_BONUS = 2
CHEAP_SHOT_DAMAGE = 1
BACKSTAB_DAMAGE = 2

PACK_HUNTER = Trait("pack-hunter", "Pack Hunter")
BACKSTAB = Trait("backstab", "Backstab")
SKITTISH = Trait("skittish", "Skittish")


@PACK_HUNTER.on(STRIKING)
def hunt_together(strike: Strike) -> None:
    me, prey = strike.attacker, strike.target
    around = strike.fight.near(prey.at, 1)
    pack = sum(one is not me and one.side == me.side and PACK_HUNTER.held_by(one) for one in around)
    strike.attack.add(PACK_HUNTER, min(MAX_PACK_BONUS, pack))
    if strike.hurts and (prey[c.PRONE] or strike.arc is not Arc.FRONT):
        strike.add_damage(PACK_HUNTER, CHEAP_SHOT_DAMAGE)


@BACKSTAB.on(STRIKING)
def knife_in_the_back(strike: Strike) -> None:
    if strike.melee and strike.hurts and strike.blow.armed and strike.arc is Arc.BACK:
        strike.add_damage(BACKSTAB, BACKSTAB_DAMAGE)
        strike.on_hit(lambda: [Gain(strike.target, c.BLEED, int(not strike.target[c.BLEED]))])


@SKITTISH.on(SAW_PUT_OUT)
def scatter(fight: Fight, me: Fighter, fallen: Fighter, by: Fighter | None) -> Effects:
    if fallen.leader and fallen.side == me.side and PACK_HUNTER.held_by(fallen):
        yield Gain(me, c.ROUTED)
