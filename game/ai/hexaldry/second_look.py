"""Checks a hinted blow against the same blow made elsewhere, as the player will."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec import structs

from rules.engine.commands import Command, CommandBatch
from rules.engine.forecast import Forecast
from rules.engine.ruleset import Approach
from rules.hexaldry.queries import approaches
from rules.hexaldry.state import Fight
from rules.hexaldry.techniques.attack import Attack

_CLEARLY = 0.02  # in the chance of a clean hit


class Blow(NamedTuple):
    attack: Attack
    way: Approach

    @property
    def command(self) -> Command:
        walk = (self.way.route.command,) if self.way.route else ()
        steps = (*walk, *self.way.first, self.attack)
        return CommandBatch(self.attack.actor, commands=steps) if steps[1:] else self.attack


def better_blow(fight: Fight, attack: Attack, hinted: Forecast, focus: int) -> Blow | None:
    """One that is both likelier and worth more, for no AP on the walk and no more Focus.

    The search looks at only a few hexes and targets, but the board shows the odds from all.
    """
    better = (
        blow
        for blow in _blows_like(fight, attack)
        if len(blow.way.first) <= focus
        and not (blow.way.route and blow.way.route.uses_action_points)
        and blow.way.odds.headline.chance > hinted.headline.chance + _CLEARLY
        and blow.way.forecast.worth > hinted.worth
    )
    return max(better, key=lambda blow: blow.way.forecast.worth, default=None)


def _blows_like(fight: Fight, attack: Attack) -> Iterator[Blow]:
    """At each enemy and from each hex, with its riders and without."""
    for variant in dict.fromkeys((attack, structs.replace(attack, riders=()))):
        for foe in fight.on_side(1 - fight[attack.actor].side):
            aimed = variant.at(foe.id)
            yield from (Blow(aimed, way) for way in approaches(fight, aimed) if way.odds.chances)
