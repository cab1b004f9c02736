"""Short ways to test a playsheet's moves in the yard."""

from msgspec import structs

from rules.brokenworld import creation, downtime, numbers, setup, turns
from rules.brokenworld.basic.handling import GiveOrder
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.labels import Label
from rules.brokenworld.rolls import Roll
from rules.engine.dice import Dice
from rules.engine.events import Rolled
from rules.engine.hooks import slug
from tests.support.drills import menace
from tests.support.yard import MISS, RULES


def strike(yard, source, who, faces=(2, 2), rolls=None, **how):
    """A blow with these dice. Gives the health that it cost."""
    before = who.health
    yard.load(**{"damage": faces} | (rolls or {}))
    Deal(plain_blow(yard.fight, source, who, Label("test", "Test"), len(faces), **how)).apply(
        yard.fight
    )
    return before - who.health


def rolling(yard, who, name, against=None):
    return Roll(yard.fight, who, Label(slug(name), name), [], against).gathered()


def announce(yard, stage, who, **rolls):
    yard.load(**rolls)
    turns.announce(yard.fight, stage, who)


def use(yard, command, **rolls):
    """As if it were a new turn."""
    yard.refresh(yard.fight[command.actor])
    return yard.do(command, **rolls)


def pass_time(fight, action):
    """Carries out a pastime, which must be on offer."""
    assert type(action) in map(type, downtime.pastimes(fight))
    action.run(fight)


def forward(who):
    return sum(one.amount for one in who.forward)


def fresh(sheet):
    """A new hero's damage dice, stamina, wounds and armour, and the fighter."""
    fight = setup.gathering([creation.default_hero(sheet)], Dice.seeded(0))
    me = fight[0]
    return (numbers.damage_dice(fight, me), me.stamina, me.wounds, numbers.armor(fight, me)), me


def begin(yard):
    """Starts the fight with the enemies surprised, so that they stay as they were placed."""
    yard.fight.terms = structs.replace(yard.fight.terms, surprised=1)
    yard.events = RULES.start(yard.fight)


def struck(yard, foe, who, roll=MISS, move="attack", **rolls):
    """Ends the turn under that foe's threat, and stops as it lands. Gives the health lost."""
    before = who.health
    menace(foe, who, move, reach=12)
    if not yard.fight.gm:
        yard.do(turns.EndTurn())
    yard.do(turns.EndTurn(), avoid_disaster=roll, **rolls)
    return before - who.health


def instruct(yard, who, rule, answer):
    yard.do(GiveOrder(who.id, order=rule.id, answer=answer))


def bonuses(yard):
    """What was added to each move that the last command rolled, by the move's id."""
    rolls = (one for one in yard.events if isinstance(one, Rolled) and one.kind != "damage")
    return {one.cause: sum(amount for _, amount in one.modifiers) for one in rolls}


def ahead(who):
    """Each forward that it holds: the amount, and the fighter or move that it is kept for."""
    return [(one.amount, one.move or one.against) for one in who.forward]


def lost(*fighters):
    return [one.most_stamina + one.most_wounds - one.health for one in fighters]
