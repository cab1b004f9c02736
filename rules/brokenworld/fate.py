"""Avoid Disaster, Tempt Fate and Defy Fate: the rolls that come to a hero unasked."""

from collections.abc import Callable, Iterable

from rules.brokenworld.conditions import FLOORED, INJURED
from rules.brokenworld.effects import Gain, GiveForward, Recover
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Disarm, Discard, Push, PutOut, droppable
from rules.brokenworld.numbers import stat
from rules.brokenworld.records import HERO, ORDERS, BrokenWorldRule, Condition, Lasts
from rules.brokenworld.rolls import Attempt, Band, Result, Roll
from rules.brokenworld.stages import DYING, Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.engine.effects import Count, Effect, Tell
from rules.engine.events import Cue

AVOID_DISASTER = BrokenWorldRule("avoid-disaster", "Avoid Disaster")
TEMPT_FATE = BrokenWorldRule("tempt-fate", "Tempt Fate")
DEFY_FATE = BrokenWorldRule("defy-fate", "Defy Fate")
EXPERIENCE = "experience"
"""The key in `this_fight` under which a hero marks experience."""

DISTRACTED = Condition("distracted", "Distracted", "surprised", -0.3)
INDEBTED = Condition("indebted", "Indebted", "bane", -0.5, Lasts.EVER, most=3)

FLAME = AVOID_DISASTER.order(
    "Channel Flame in defence",
    {"when-wounded": "When wounded", "always": "Always", "never": "Never"},
)
ON_A_MISS = TEMPT_FATE.order(
    "If Tempt Fate misses",
    {"fight-on": "Fight on", "drop-out-if-near-death": "Drop out if near death"},
)
THE_PRICE = DEFY_FATE.order(
    "The price of Defy Fate",
    {
        "an-injury": "An injury",
        "a-bargain": "A bargain",
        "a-possession": "A possession",
        "refuse-and-die": "Refuse, and die",
    },
)
for _order in (FLAME, ON_A_MISS, THE_PRICE):
    ORDERS.add(HERO.id, _order)

_NEAR_DEATH = 2
"""The most that one die can deal."""


def avoid_disaster(
    fight: Fight,
    who: Fighter,
    stats: Iterable[Stat],
    outcome: Callable[[Result], Effects],
    against: Fighter | None = None,
) -> Attempt:
    """The hero uses the best of the stats that the danger allows."""
    answer = FLAME.of(who)
    wanted = answer == "always" or (FLAME.usual(who) and who.wounds < who.most_wounds)
    roll = Roll(fight, who, AVOID_DISASTER, [*stats], against)
    roll.channel = wanted and who.power > 0
    return Attempt(roll.gathered(), outcome)


def tempt_fate(
    fight: Fight, who: Fighter, source: Fighter | None, weakness: Callable[[], Effects]
) -> Attempt:
    def outcome(result: Result) -> Effects:
        if result.band is Band.PARTIAL:
            yield from _mishap(fight, who, source)
        elif result.band is Band.MISS and not ON_A_MISS.usual(who) and who.health <= _NEAR_DEATH:
            yield PutOut(who, Out.UNCONSCIOUS)
        elif result.band is Band.MISS:
            yield Tell(who, "is-struck-in-a-hidden-weakness", Cue.BANE)
            yield from weakness()

    return Attempt(Roll(fight, who, TEMPT_FATE, [Stat.ENDURANCE]).gathered(), outcome)


def _mishap(fight: Fight, who: Fighter, source: Fighter | None) -> Effects:
    """The GM takes the four in turn, passing over a weapon that is not there to drop."""
    turn = (fight.whim + fight.made.get(TEMPT_FATE.id, 0)) % 4
    yield Count(fight.made, TEMPT_FATE.id)
    if turn == 1:
        yield Tell(who, "is-knocked-aside", Cue.FALL)
        if source and source is not who:
            yield Push(who, source, 1)
        yield Gain(who, FLOORED, by=source)
    elif turn == 2 and droppable(who):
        yield Disarm(who, source)
    elif turn == 3:
        yield Tell(who, "loses-track-of-the-fight", Cue.BANE)
        yield Gain(who, DISTRACTED)
    else:
        yield GiveForward(who, "pain", -1)


def last_wound(fight: Fight, who: Fighter) -> Effects:
    for hook in DYING.of(who):
        if (instead := hook(fight, who)) is not None:
            return instead
    return [defy_fate(fight, who)]


def defy_fate(fight: Fight, who: Fighter) -> Effect[Fight]:
    if THE_PRICE.of(who) == "refuse-and-die":
        return PutOut(who, Out.DEAD)

    def outcome(result: Result) -> Effects:
        if result.double == 6:
            yield Tell(who, "has-a-revelation", Cue.BOON)
            yield Recover(who, wounds=who.most_wounds)
            yield Count(who.this_fight, EXPERIENCE)
        elif result.band is Band.MISS:
            yield PutOut(who, Out.DEAD)
        elif result.band is Band.SUCCESS:
            yield Recover(who, wounds=2)
        else:
            yield Recover(who, wounds=1)
            yield _price(who)

    roll = Roll(fight, who, DEFY_FATE, [], clumsy=True, doubles=True)
    roll.add(INDEBTED.name, -who[INDEBTED], regardless=True)
    return Attempt(roll.gathered(), outcome)


def _price(who: Fighter) -> Effect[Fight]:
    answer = THE_PRICE.of(who)
    if answer == "a-bargain" and who[INDEBTED] < INDEBTED.most:
        return Gain(who, INDEBTED)
    if answer == "a-possession" and who.gear:
        return Discard(who, max(who.gear, key=lambda id: item(id).price), "loses-item-for-good")
    return Gain(who, INJURED[spare_stat(who)])


def spare_stat(who: Fighter) -> Stat:
    """The one that it will miss least: the lowest that can still fall, Endurance last."""
    return min(Stat, key=lambda one: (stat(who, one) <= -3, one is Stat.ENDURANCE, stat(who, one)))
