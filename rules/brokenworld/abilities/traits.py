"""Abilities that a trigger sets off, and the moves with which an enemy helps its own side."""

from rules.board.hexes import Hex, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.abilities import outcomes
from rules.brokenworld.abilities.outcomes import Unleash
from rules.brokenworld.blows import ALLY_HURT, DEALT, HURT, Harm
from rules.brokenworld.effects import Stake
from rules.brokenworld.fighters import ABLE
from rules.brokenworld.ground import in_range
from rules.brokenworld.stages import FIGHT_START, TURN_END, TURN_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.abilities import Ability, Affects, Trigger
from rules.engine.areas import area
from rules.engine.forecast import Stakes


def abilities_of(me: Fighter) -> list[Ability]:
    owned = me.foe.moves if me.foe else me.hero.kit if me.hero else ()
    return [one.ability for one in owned if one.ability]


def _aims(fight: Fight, me: Fighter, ability: Ability, other: Fighter | None) -> list[Hex]:
    """The nearest first."""
    if ability.catches is Affects.SELF or ability.around_owner:
        return [me.at]
    near = ([other] if other else fight.enemies(me)) if ability.hostile else fight.allies(me)
    return [
        one.at
        for one in near
        if distance(me.at, one.at) >= ability.min_range
        and in_range(fight, me.at, one.at, ability.reach)
    ]


def _use(fight: Fight, unleash: Unleash) -> Effects:
    yield from outcomes.spend(fight, unleash.me, unleash.ability)
    yield outcomes.announce(fight, unleash.me, unleash.ability)
    yield unleash


def set_off(fight: Fight, me: Fighter, trigger: Trigger, other: Fighter | None = None) -> Effects:
    """Each is aimed at `other`, or else at the nearest fighter that it could affect."""
    for ability in abilities_of(me):
        if ability.trigger is not trigger or outcomes.why_not_yet(fight, me, ability):
            continue
        if me.out and trigger is not Trigger.FALLS:
            return
        for aim in _aims(fight, me, ability, other)[:1]:
            hexes = area(fight.board, ability, me.at, aim)
            besides = ability.ground or ability.gains or ability.recovers or ability.summon
            if besides or outcomes.caught(fight, me, ability, hexes):
                yield from _use(fight, Unleash(me, ability, hexes))


def support(fight: Fight, me: Fighter) -> Effects:
    """The first of an enemy's friendly moves that would change anything, aimed where it is best."""

    def good_done(unleash: Unleash) -> float:
        stakes: Stakes = {}
        unleash.weigh(fight, 1, stakes)
        return sum(abs(amount) for (_, what), amount in stakes.items() if what != Stake.THREAT)

    for ability in () if me[s.SILENCED] else abilities_of(me):
        chosen = ability.trigger is Trigger.CHOSEN and not ability.hostile
        if chosen and not outcomes.why_not_yet(fight, me, ability):
            areas = (
                area(fight.board, ability, me.at, at) for at in _aims(fight, me, ability, None)
            )
            best = max((Unleash(me, ability, one) for one in areas), key=good_done, default=None)
            if best and (good_done(best) or ability.ground):
                return _use(fight, best)
    return ()


@ABLE.on(FIGHT_START)
def as_the_fight_starts(fight: Fight, me: Fighter) -> Effects:
    return set_off(fight, me, Trigger.FIGHT_START)


@ABLE.on(TURN_START)
def as_its_turn_starts(fight: Fight, me: Fighter) -> Effects:
    return set_off(fight, me, Trigger.TURN_START)


@ABLE.on(TURN_END)
def as_its_turn_ends(fight: Fight, me: Fighter) -> Effects:
    return set_off(fight, me, Trigger.TURN_END)


@ABLE.on(DEALT)
def when_it_hits(harm: Harm) -> Effects:
    me = harm.source
    return set_off(harm.fight, me, Trigger.HITS, harm.who) if me and harm.points else ()


@ABLE.on(HURT)
def when_it_is_hit(harm: Harm) -> Effects:
    if harm.felled:
        return set_off(harm.fight, harm.who, Trigger.FALLS)
    return set_off(harm.fight, harm.who, Trigger.IS_HIT, harm.source) if harm.source else ()


@ABLE.on(ALLY_HURT)
def when_an_ally_falls(harm: Harm, me: Fighter) -> Effects:
    return set_off(harm.fight, me, Trigger.ALLY_FALLS) if harm.felled else ()
