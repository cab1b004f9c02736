"""Short ways to test a playsheet's moves in the yard."""

from rules.brokenworld import creation, downtime, numbers, setup, turns
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.labels import Label
from rules.brokenworld.rolls import Roll
from rules.engine.dice import Dice
from rules.engine.hooks import slug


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
