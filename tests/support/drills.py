"""Short ways to put a Broken World hero in camp, under a threat, or to a roll."""

from msgspec import structs

from rules.brokenworld import creation, setup
from rules.brokenworld.blows import plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.gm.threats import Land
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.rolls import Roll, attempt
from rules.brokenworld.state import Threat
from rules.engine.hooks import slug
from tests.support.yard import LoadedDice


def camp(sheet, *moves, race=None, **fields):
    """A new hero between fights, with loaded dice."""
    hero = creation.default_hero(sheet, race, [move.id for move in moves])
    dice = LoadedDice(0)
    dice.loads = {}
    party = setup.gathering([structs.replace(hero, **fields)], dice)
    return party, party[0]


def wound(yard, who, points, by=None, **rolls):
    """A blow of so many points, before armour."""
    yard.load(damage=(2,), **rolls)
    Deal(plain_blow(yard.fight, by, who, Label("test", "Test"), points)).apply(yard.fight)


def menace(foe, who, move="attack", reach=1):
    foe.threat = Threat(move, who.id, reach)
    return foe


def land(yard, foe, who, roll, **rolls):
    yard.load(avoid_disaster=roll, **rolls)
    Land(menace(foe, who, reach=12)).apply(yard.fight)


def added(fight, who, name, against=None, stats=(Stat.MIND,)):
    """What rules add to a roll with that name, besides the stat."""
    return sum(
        n
        for _, n in Roll(fight, who, Label(slug(name), name), [*stats], against)
        .gathered()
        .modifiers[1:]
    )


def roll_for(fight, who, name):
    attempt(Roll(fight, who, Label(slug(name), name), [Stat.PRESENCE])).apply(fight)
