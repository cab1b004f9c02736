"""What an ability does, as the effects that the rules already have."""

from functools import partial

from rules.board.hexes import Hex, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Gain, Recover, clear
from rules.brokenworld.ground import is_free
from rules.brokenworld.motion import Cloud, Disarm, Place, Push, Summon
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine import ability_words
from rules.engine.abilities import Ability, Status
from rules.engine.areas import landing
from rules.engine.effects import Compound, Count, Effect, because
from rules.engine.events import Acted, Motion
from rules.engine.showing import fill

PLAIN_DICE = 1
"""Of a trait's or an item's blow. A move has its owner's dice instead."""

CONDITION_FOR = {
    Status.PRONE: s.FLOORED,
    Status.OFF_BALANCE: s.SHAKEN,
    Status.STUNNED: s.STUNNED,
    Status.CRIPPLED: s.CRIPPLED,
    Status.PINNED: s.PINNED,
    Status.BLINDED: s.BLINDED,
    Status.DEAFENED: s.DEAFENED,
    Status.SHAKEN: s.SHAKEN,
    Status.IN_PAIN: s.IN_PAIN,
    Status.BLEEDING: s.BLEEDING,
    Status.POISONED: s.POISONED,
    Status.BURNING: s.BURNING,
    Status.HIDDEN: s.HIDDEN,
    Status.EMPOWERED: s.EMPOWERED,
}


def why_not_yet(fight: Fight, me: Fighter, ability: Ability) -> str | None:
    bloodied = me.health * 2 <= me.most_stamina + me.most_wounds
    return ability.why_not_yet(me.this_fight, fight.round, bloodied=bloodied)


def spend(fight: Fight, me: Fighter, ability: Ability) -> Effects:
    """Counts one use against its limits."""
    for key, amount in ability.counts_of_a_use(me.this_fight, fight.round).items():
        yield Count(me.this_fight, key, amount)


def caught(fight: Fight, me: Fighter, ability: Ability, hexes: tuple[Hex, ...]) -> list[Fighter]:
    """The furthest first, so that a push does not drive one into the next."""
    standing = filter(None, map(fight.occupant, reversed(hexes)))
    return [one for one in standing if ability.touches(ally=one.side == me.side, owner=one is me)]


def describe(ability: Ability, dice: int = PLAIN_DICE) -> str:
    return ability_words.in_full(ability, f"{max(1, dice + ability.extra_dice)}d6")


def element_of(ability: Ability) -> str:
    return "fire" if ability.blow == "fire" else "metal"


def riders(me: Fighter, ability: Ability, who: Fighter) -> Effects:
    """What befalls one who is caught, besides damage."""
    yield from (Gain(who, CONDITION_FOR[status], by=me) for status in ability.inflicts)
    yield from (clear(who, CONDITION_FOR[status]) for status in ability.cures)
    yield from _heal(who, ability.heal)
    if ability.disarm:
        yield Disarm(who, me)
    if hexes := ability.push - min(ability.pull, max(0, distance(me.at, who.at) - 1)):
        yield Push(who, me, hexes)


def _heal(who: Fighter, amount: int) -> Effects:
    """Wounds first, and then stamina."""
    if amount:
        wounds = min(amount, who.most_wounds - who.wounds)
        yield Recover(who, amount - wounds, wounds)


def aftermath(fight: Fight, me: Fighter, ability: Ability, hexes: tuple[Hex, ...]) -> Effects:
    """What comes of it whether or not anyone is caught."""
    if ability.leap and not (me.out or s.rooted(me) or fight.holder_of(me)):
        to = landing(ability, me.at, hexes, partial(is_free, fight))
        yield from [] if to is None else [Place(me, to)]
    if ability.ground:
        spared = me.at if ability.ground == "fire" and not me.out else None
        yield from (Cloud(at, ability.ground, radius=0) for at in hexes if at != spared)
    yield from (Gain(me, CONDITION_FOR[status]) for status in ability.gains)
    yield from _heal(me, ability.recovers)
    minions = {foe.id: foe for foe in me.foe.minions} if me.foe else {}
    yield from (Summon(minions[id], me.side, me.at) for id in ability.summon if id in minions)


def announce(fight: Fight, me: Fighter, ability: Ability) -> Effect[Fight]:
    acted = Acted(me.id, ability.id, ability.name, Motion.NONE if me.out else Motion.GESTURE)
    return Do(me, 0, lambda: fight.log.append(acted))


class Unleash(Compound[Fight]):
    """An ability falling on some hexes, with no roll to make or to avoid it."""

    me: Fighter
    ability: Ability
    hexes: tuple[Hex, ...]

    def parts(self, fight: Fight) -> Effects:
        return because(self.ability.id, self._parts(fight))

    def _parts(self, fight: Fight) -> Effects:
        me, ability = self.me, self.ability
        yield from fill(ability, self.hexes)
        for who in caught(fight, me, ability, self.hexes):
            if ability.blow:
                dice, element = max(1, PLAIN_DICE + ability.extra_dice), element_of(ability)
                # It has no source, so that two traits cannot answer each other for ever.
                blow = plain_blow(
                    fight, None, who, ability, dice, pierce=ability.pierce, element=element
                )
                yield Deal(blow)
            yield from riders(me, ability, who)
        yield from aftermath(fight, me, ability, self.hexes)
