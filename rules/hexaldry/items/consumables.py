"""Things that are used up: on oneself, or lobbed at a hex."""

from collections.abc import Callable, Iterable

from rules.board.hexes import STEP, Hex, direction_to, disc, distance
from rules.engine.commands import Aim
from rules.engine.effects import Tell
from rules.engine.events import Motion
from rules.hexaldry.actions import basic
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Attempt, Check, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.costs import MAJOR, MINOR, Cost
from rules.hexaldry.damage import CORROSION
from rules.hexaldry.effects import Advantage, Gain
from rules.hexaldry.items.carrying import LoseItem, name_in_sentence
from rules.hexaldry.items.handling import Handling, cost_to_fetch
from rules.hexaldry.props import is_free
from rules.hexaldry.scenery.fire import AddSmoke, Ignite
from rules.hexaldry.scenery.fixtures import SetProp
from rules.hexaldry.sheet import Item, Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter

LOB_RANGE = 4
ALL = 99
VITRIOL_DAMAGE = 5
FURY = "fury"
FURY_DRAINS = 2
FURY_WORTH = 6
"""To the AI, when there is no Guard left to give up."""

REMEDIES: dict[str, dict[Condition, int]] = {
    "bandages": {c.BLEED: ALL},
    "salve": {c.WOUNDS: 1, c.PAIN: ALL},
    "salts": {c.STAGGER: 2},
    "spirits": {c.TERROR: ALL, c.BREAKS: 1},
    "water": {c.ON_FIRE: 1, c.WEARY: 1},
}
"""How many stacks of what each one takes away."""


def _blaze(fight: Fight, me: Fighter, at: Hex) -> Effects:
    yield Ignite(at, me)


def _billow(fight: Fight, me: Fighter, at: Hex) -> Effects:
    return (AddSmoke(at + step) for step in disc(1))


def _scatter(fight: Fight, me: Fighter, at: Hex) -> Effects:
    if is_free(fight, at) and at not in fight.props and not fight.board.cells[at].water:
        yield SetProp(at, "trap-found")
    else:
        yield Tell(me, "scatters-them-to-no-purpose")


def _splash(fight: Fight, me: Fighter, at: Hex) -> Effects:
    if who := fight.occupant(at):
        yield Hurt(who, VITRIOL_DAMAGE, CORROSION, me)
    else:
        yield Tell(None, "ground-hisses")


BURSTS: dict[str, Callable[[Fight, Fighter, Hex], Effects]] = {
    "acid": _splash,
    "fire": _blaze,
    "smoke": _billow,
    "trap": _scatter,
}
USES = (*REMEDIES, *BURSTS, FURY)


@basic
class Use(Handling, frozen=True):
    id = "use"
    name = "Use"
    icon = "bandage"

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.use in REMEDIES

    def base_cost(self, fight: Fight) -> Cost:
        return MINOR.plus(cost_to_fetch(self.lookup(fight)))

    def unable(self, fight: Fight) -> str | None:
        if reason := super().unable(fight):
            return reason
        cures = REMEDIES[self.carried(fight).item.use]
        if any(fight[self.actor][condition] for condition in cures):
            return None
        return f"It helps only with {' or '.join(condition.name for condition in cures)}"

    def effects(self, fight: Fight) -> Effects:
        me, carried = fight[self.actor], self.carried(fight)
        yield LoseItem(me, carried)
        for condition, stacks in REMEDIES[carried.item.use].items():
            yield Gain(me, condition, -stacks)


@basic
class Drink(Handling, frozen=True):
    id = "drink"
    name = "Drink"
    icon = "frenzy"

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.use == FURY

    def base_cost(self, fight: Fight) -> Cost:
        return MINOR.plus(cost_to_fetch(self.lookup(fight)))

    def unable(self, fight: Fight) -> str | None:
        return "Already in a Frenzy" if fight[self.actor][c.FRENZY] else super().unable(fight)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield LoseItem(me, self.carried(fight))
        yield Gain(me, c.FRENZY)
        yield Gain(me, c.DRAINED, FURY_DRAINS)
        yield Advantage(me, FURY_WORTH - me.guard)


@basic
class Lob(Handling, frozen=True):
    """Style, as a skill. A bad throw comes down one hex too far."""

    id = "lob"
    name = "Lob"
    icon = "throw"
    motion = Motion.MISSILE
    price = MAJOR
    aim = Aim.HEX
    range = LOB_RANGE
    rolls = True

    @classmethod
    def suits(cls, item: Item) -> bool:
        return item.use in BURSTS

    def why_not_target(self, fight: Fight) -> str | None:
        terrain = fight.board.cells[self.target]
        if self.target == fight[self.actor].at or not terrain.walkable or terrain.water:
            return "Choose dry ground"
        return super().why_not_target(fight)

    def check(self, fight: Fight) -> Check:
        me = fight[self.actor]
        far = ("Distance", 1 - distance(me.at, self.target))
        return gather(fight, me, Stat.STYLE, self, far, bolster=self.bolster)

    def effects(self, fight: Fight) -> Effects:
        me, carried = fight[self.actor], self.carried(fight)
        burst = BURSTS[carried.item.use]

        def overshoot(margin: int) -> Effects:
            beyond = self.target + STEP[direction_to(me.at, self.target)]
            yield Tell(me, "throws-long", things=(name_in_sentence(carried.item),))
            if fight.board.walkable(beyond):
                yield from burst(fight, me, beyond)

        yield Attempt(self.check(fight), lambda _: burst(fight, me, self.target), overshoot)
        yield LoseItem(me, carried)

    def candidates(self, fight: Fight) -> Iterable[int]:
        return filter(fight.board.walkable, super().candidates(fight))
