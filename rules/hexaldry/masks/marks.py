"""The Marks that need no actions of their own: the Eyes, the flames, and Night Glimmer."""

from rules.engine.events import Cue
from rules.engine.hooks import LATE
from rules.hexaldry.actions import FORBID, Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.damage import FIRE
from rules.hexaldry.effects import Gain
from rules.hexaldry.foes.nature import AUTHORITY, CIVILIAN
from rules.hexaldry.masks.impulses import CHARITY, SELF_CONTROL
from rules.hexaldry.masks.record import Mark
from rules.hexaldry.masks.self_control import QUIET, WEAKENS
from rules.hexaldry.reactions.ready import Ready, SetReaction
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import FIGHT_START, Effects
from rules.hexaldry.state import Fight, Fighter, Readied
from rules.hexaldry.strike.gather import STRIKING, STRUCK, Strike

CALLS_FOR_HELP_WITHIN = 3
LOOKING_AWAY = 2
ESCALATION = 1

EYE_OPEN = Mark("the-eye-open", "The Eye, Open", [CHARITY], least_reaction="neutral")
EYE_CLOSED = Mark("the-eye-closed", "The Eye, Closed")
SPARK = Mark("a-little-spark", "A Little Spark", [SELF_CONTROL])
PYRE = Mark("a-small-pyre", "A Small Pyre", requires=[SPARK])
FLAME = Mark("a-grand-flame", "A Grand Flame", requires=[SPARK, PYRE])
NIGHT_GLIMMER = Mark("night-glimmer", "Night Glimmer")

DISGRACED = Condition("disgraced", "Disgraced", worth=-1, icon="eye", max_stacks=1)
"""The Eye, Open is void. A campaign reads this to void Reputation too."""
ENTANGLED = Condition("entangled", "Entangled", worth=-1, icon="eye", max_stacks=1)

for _flame in (SPARK, PYRE, FLAME):
    WEAKENS.add(_flame.id, _flame)


@EYE_OPEN.on(CHECK)
def deputy(check: Check) -> None:
    if check.stat is Stat.INFLUENCE and (other := check.other) and not check.who[DISGRACED]:
        check.add(EYE_OPEN, int(AUTHORITY.held_by(other) or CIVILIAN.held_by(other)))


@EYE_OPEN.on(STRIKING, LATE)
def witnessed_crime(strike: Strike) -> None:
    """Harming someone with a blade, a point or fire disgraces the wearer. Fists do not."""
    kind = strike.blow.kind
    if kind.unguarded > 1 or kind is FIRE:
        strike.then(lambda landing: [Gain(strike.attacker, DISGRACED)] if landing.harm else ())


def _nobody_asks(fight: Fight, me: Fighter) -> bool:
    """Whether the Mark's charity is quiet. It never is if the Mask has that impulse anyway."""
    others = (one for one in me.sheet.traits if one != EYE_OPEN.id)
    if CHARITY.id in EYE_OPEN.book.expand(tuple(others)):
        return False
    near = fight.near(me.at, CALLS_FOR_HELP_WITHIN)
    friends = (one for one in near if one.side == me.side and one is not me)
    return bool(me[DISGRACED]) or all(2 * one.guard > one.most_guard for one in friends)


QUIET.add(EYE_OPEN.id, (CHARITY, _nobody_asks))


@EYE_CLOSED.on(STRUCK)
def look_away(strike: Strike) -> None:
    if AUTHORITY.held_by(strike.attacker):
        amount = ESCALATION if strike.target[ENTANGLED] else -LOOKING_AWAY
        strike.attack.add(EYE_CLOSED, amount)


@EYE_CLOSED.on(STRIKING, LATE)
def entangle(strike: Strike) -> None:
    me, target = strike.attacker, strike.target
    if AUTHORITY.held_by(target) and not me[ENTANGLED]:
        strike.then(
            lambda landing: (
                [Gain(me, ENTANGLED)] if landing.harm and landing.harm.stacks(c.WOUNDS) else ()
            )
        )


@NIGHT_GLIMMER.on(STRIKING, LATE)
def glimmer(strike: Strike) -> None:
    strike.top_die |= strike.surprise


def _blocks(reaction: str) -> bool:
    return reaction in REACTIONS_BY_ID and REACTIONS_BY_ID[reaction].family is Cue.BLOCK


@NIGHT_GLIMMER.on(FORBID)
def shadows_cannot_block(fight: Fight, action: Action) -> str | None:
    return "Shadows cannot Block" if isinstance(action, Ready) and _blocks(action.kind) else None


@NIGHT_GLIMMER.on(FIGHT_START)
def start_light(fight: Fight, me: Fighter) -> Effects:
    if _blocks(me.reaction.kind):
        yield SetReaction(me, Readied("parry"))
