"""Special ammunition: a piece is good for one shot from any bow or gun."""

from rules.brokenworld import conditions as s
from rules.brokenworld.blows import Blow
from rules.brokenworld.effects import Gain
from rules.brokenworld.gear.items import Item, stock
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR, Tag

_TAGS = {
    "explosive-round": (Tag.AREA, Tag.INDISCRIMINATE),
    "anti-material-round": (Tag.DESTRUCTIVE,),
    "flechette-round": (Tag.MESSY,),
}
_CONDITIONS = {
    "flaming-round": s.BURNING,
    "knockout-round": s.STUNNED,
    "poisoned-round": s.POISONED,
}
BALANCED = "balanced-round"
SPECIAL = (*_TAGS, *_CONDITIONS, BALANCED)
NEXT_RANGE = {CLOSE: CLOSE_FAR, CLOSE_FAR: FAR, FAR: FAR + CLOSE}

stock(*(Item(id, id.replace("-round", " round").capitalize(), 3, rare=True) for id in SPECIAL))


def load(blow: Blow, id: str) -> None:
    blow.tags.update(_TAGS.get(id, ()))
    if condition := _CONDITIONS.get(id):
        blow.then.append(lambda harm: [Gain(harm.who, condition, by=blow.source)])
