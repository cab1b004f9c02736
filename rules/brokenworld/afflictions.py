"""What the shared conditions, armour and size do to rolls, blows and movement."""

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import BESIDES, FORBID, Action
from rules.brokenworld.blows import HURT, STRIKING, STRUCK, Blow, Defence, Harm
from rules.brokenworld.damage import Lose, raw_damage
from rules.brokenworld.effects import Gain, clear
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.fighters import FOE
from rules.brokenworld.ground import FIRE, GAS
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.numbers import burdened, stat, worn
from rules.brokenworld.records import HERO, Condition
from rules.brokenworld.rolls import ROLLED_AGAINST, ROLLING, Roll
from rules.brokenworld.stages import AWARE, PACE, STAT, TURN_END, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Aim, Group
from rules.engine.hooks import LATE


def _saps(condition: Condition, *, rolls: bool, dice: bool) -> None:
    """A hero rolls at -1; a fighter that never rolls deals a die less instead."""

    def penalty(roll: Roll) -> None:
        stacks = roll.who[condition] if condition is s.DEBILITATED else 1
        roll.add(condition.name, -stacks)

    def weaken(blow: Blow) -> None:
        if blow.source and blow.source.foe:
            blow.add(condition.name, -1)

    if rolls:
        condition.on(ROLLING)(penalty)
    if dice:
        condition.on(STRIKING)(weaken)


for _condition in (s.BLINDED, s.IN_PAIN, s.SHAKEN, s.MAIMED):
    _saps(_condition, rolls=True, dice=True)
_saps(s.DEBILITATED, rolls=True, dice=False)
_saps(s.DISARMED, rolls=False, dice=True)


@HERO.on(STAT)
def hurts(who: Fighter, which: Stat) -> int:
    return -who[s.STRAINED[which]] - who[s.INJURED[which]]


@s.EMPOWERED.on(STRIKING)
def empowered(blow: Blow) -> None:
    blow.add(s.EMPOWERED.name)


@s.FLOORED.on(PACE)
@s.CRIPPLED.on(PACE)
def halved(fight: Fight, who: Fighter, pace: int) -> int:
    return pace // 2


@HERO.on(PACE)
def unwieldy(fight: Fight, who: Fighter, pace: int) -> int:
    return pace - burdened(fight, who)


@s.BLINDED.on(AWARE)
@s.DEAFENED.on(AWARE)
@s.STUNNED.on(AWARE)
@DISTRACTED.on(AWARE)
def oblivious(fight: Fight, who: Fighter, other: Fighter) -> bool:
    return False


@DISTRACTED.on(ROLLING)
def caught_out(roll: Roll) -> None:
    if roll.move == "avoid-disaster":
        roll.add(DISTRACTED.name, -1)


@s.BLINDED.on(FORBID)
def blind(fight: Fight, action: Action) -> str | None:
    me = fight[action.actor]
    far = action.aimed and action.aim is Aim.FIGHTER
    far = far and distance(me.at, fight[action.target].at) > 1
    return "Blinded: nothing beyond the next hex" if far else None


@s.SILENCED.on(FORBID)
def silent(fight: Fight, action: Action) -> str | None:
    return "Silenced" if action.spoken else None


@s.BLEEDING.on(TURN_END)
def bleed(fight: Fight, who: Fighter) -> Effects:
    yield Lose(who, 1)


@s.POISONED.on(TURN_END)
def poison(fight: Fight, who: Fighter) -> Effects:
    yield raw_damage(fight, who, Label("poison", "Poison"))


@s.BURNING.on(TURN_END)
def burn(fight: Fight, who: Fighter) -> Effects:
    yield raw_damage(fight, who, Label("fire", "Fire"), element="fire")


@TURN_END.always
def breathe(fight: Fight, who: Fighter) -> Effects:
    kind = fight.clouds.get(who.at, ("", 0))[0]
    if kind == GAS:
        yield Gain(who, s.SHAKEN)
    elif kind == FIRE:
        yield raw_damage(fight, who, Label("fire", "Fire"), element="fire")


@s.HIDDEN.on(BESIDES, LATE)
def revealed(fight: Fight, action: Action) -> Effects:
    if action.group is Group.ATTACK:
        yield clear(fight[action.actor], s.HIDDEN)


@s.FOCUSED.on(HURT)
def focus_broken(harm: Harm) -> Effects:
    if harm.points:
        yield clear(harm.who, s.FOCUSED)


@s.FOCUSED.on(ROLLING)
def cannot_dodge(roll: Roll) -> None:
    if roll.move == "avoid-disaster":
        roll.add(s.FOCUSED.name, -1)


@HERO.on(STRUCK)
def fine_armor(defence: Defence) -> None:
    if (suit := worn(defence.who)) and suit.fine:
        defence.glance_to = max(defence.glance_to, 2)


@FOE.on(ROLLED_AGAINST)
def supreme(roll: Roll) -> None:
    assert roll.against and roll.against.foe
    roll.add("Supreme", -roll.against.foe.supreme, regardless=True)


@HERO.on(ROLLED_AGAINST)
def resistance(roll: Roll) -> None:
    """The book has no rule for hero against hero: the one who is rolled against resists."""
    rival = roll.against
    if rival and rival.side != roll.who.side and roll.action and not s.stopped(rival):
        which = Stat.ENDURANCE if roll.weapon else Stat.MIND
        roll.add(f"Rival's {which.title()}", -max(0, stat(rival, which)), regardless=True)


@FOE.on(STRIKING)
def restrained(blow: Blow) -> None:
    if blow.source and blow.fight.holder_of(blow.source):
        blow.add("Grappled", -1)
