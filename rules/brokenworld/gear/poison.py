"""A vial of poison, which anyone can put on a blade or a shot."""

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import OPTIONS, YES, Action
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import STRIKING, Blow
from rules.brokenworld.effects import Gain
from rules.brokenworld.gear.items import Item, stock
from rules.brokenworld.motion import Discard
from rules.brokenworld.records import HERO, BrokenWorldRule
from rules.brokenworld.state import Fight
from rules.engine.commands import Option

VIAL = Item("poison-vial", "Poison vial", 2, rare=True)
ENVENOM = BrokenWorldRule(VIAL.id, VIAL.name)
stock(VIAL)


@HERO.on(OPTIONS)
def envenom(fight: Fight, action: Action) -> Option | None:
    if not isinstance(action, Attack) or VIAL.id not in fight[action.actor].gear:
        return None
    return Option(ENVENOM.id, ENVENOM.name, (("", "No"), *YES.items()), action.chose(ENVENOM))


@HERO.on(STRIKING)
def poisoned(blow: Blow) -> None:
    if blow.source and blow.chose(ENVENOM):
        blow.costs.append(Discard(blow.source, VIAL.id))
        blow.then.append(lambda harm: [Gain(harm.who, s.POISONED, 2, by=harm.source)])
