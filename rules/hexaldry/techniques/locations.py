"""Hit locations: a penalty to hit, for a worse result if the blow lands."""

from typing import NamedTuple

from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.effects import Gain
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import Effects
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import StrikeResult

HIT_LOCATION = Label("hit-location", "Hit location")


class Location(NamedTuple):
    name: str
    penalty: int
    injury: Condition
    max_wounds: int
    consequence_penalty: int = 0
    """The penalty on the consequence roll."""
    also: Condition | None = None


LOCATIONS = {
    "arm": Location("Arm", 2, c.HURT_ARM, 2),
    "leg": Location("Leg", 2, c.HURT_LEG, 2),
    "hand": Location("Hand", 4, c.HURT_HAND, 1, 1),
    "foot": Location("Foot", 4, c.HURT_LEG, 1, 1, c.OFF_BALANCE),
    "fingers": Location("Fingers", 6, c.HURT_HAND, 1, 2, c.PAIN),
    "head": Location("Head", 8, c.HURT_HEAD, 99, 3),
    "eye": Location("Eye", 10, c.HURT_EYE, 1, 3),
}


def aim_at(strike: Strike, place: Location) -> None:
    blow = strike.blow
    blow.injury, blow.max_wounds = place.injury, place.max_wounds
    blow.at_the_head = place.injury in (c.HURT_HEAD, c.HURT_EYE)
    blow.threshold_penalty += 1
    blow.consequence_penalty += place.consequence_penalty

    def injure(landing: StrikeResult) -> Effects:
        if landing.harm and (landing.harm.stacks(c.STAGGER) or landing.harm.stacks(c.WOUNDS)):
            yield from (Gain(strike.target, one) for one in (place.injury, place.also) if one)

    strike.then(injure)
