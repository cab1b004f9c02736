"""Elemvy Guile and the Torturer, who strike from the dark."""

from collections.abc import Iterable

from rules.board.facing import Arc, arc_of
from rules.board.hexes import Hex, neighbours
from rules.engine.abilities import Ability
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.abilities.moves import built_in
from rules.hexaldry.abilities.statuses import POISONED
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.damage import SHARP
from rules.hexaldry.effects import Gain, LoseReaction
from rules.hexaldry.foes.nature import PIERCE, STRANGLER, Throttle
from rules.hexaldry.foes.night_guard import CLOSE
from rules.hexaldry.props import looks_free
from rules.hexaldry.skills.dash import Rush
from rules.hexaldry.stages import FIGHT_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Delivery, Strike
from rules.hexaldry.techniques.attack import Attack

BLADES = 3
BLADE_PIERCE = 3
POISON_STACKS = 2
CHAIN_LENGTH = 3
FROM_BEHIND_BONUS = 2
_THROWN = "blades-thrown"

POISON_BLADES = Trait("poison-blades", "Poison Blades")
SKITTER = Trait("skitter", "Skitter")
HANGING_WIRE = Trait("hanging-wire", "Hanging Wire", [STRANGLER])
SHADOW_CHOKE = Trait("shadow-choke", "Shadow Choke", [STRANGLER])


@POISON_BLADES.grants
class PoisonBlades(Attack, frozen=True):
    id = "poison-blades"
    name = POISON_BLADES.name
    icon = "edge"
    motion = Motion.MISSILE
    kind = SHARP
    delivery = Delivery.THROWN
    range = CLOSE
    per_turn = 1
    quick = True

    def unable(self, fight: Fight) -> str | None:
        return "None are left" if fight[self.actor].this_fight.get(_THROWN, 0) >= BLADES else None

    def shape(self, strike: Strike) -> None:
        # Her own Pierce is part of the blades' rating, not added to it.
        strike.blow.pierce += BLADE_PIERCE - strike.attacker.sheet.ratings.get(PIERCE.id, 0)
        strike.on_hit(lambda: [Gain(strike.target, POISONED, POISON_STACKS)])

    def effects(self, fight: Fight) -> Effects:
        yield self.strike(fight)
        yield Count(fight[self.actor].this_fight, _THROWN)


class Leap(Action, frozen=True):
    """To any free hex in sight, whatever lies between and however high it is."""

    group = Group.MOVE
    icon = "dash"
    aim = Aim.HEX
    range = CLOSE
    per_turn = 1
    moves = True
    quick = True
    no_target = "There is nowhere to go"

    def suits(self, fight: Fight, at: Hex) -> bool:
        return at != fight[self.actor].at and looks_free(fight, fight[self.actor], at)

    def unable(self, fight: Fight) -> str | None:
        return "Not while prone" if fight[self.actor][c.PRONE] else None

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [at for at in super().candidates(fight) if self.suits(fight, at)]

    def why_not_target(self, fight: Fight) -> str | None:
        return (
            super().why_not_target(fight) if self.suits(fight, self.target) else "Cannot land there"
        )

    def effects(self, fight: Fight) -> Effects:
        yield Rush(fight[self.actor], (self.target,))


@SKITTER.grants
class Skitter(Leap, frozen=True):
    id = "skitter"
    name = SKITTER.name
    icon = "hidden"
    price = MAJOR

    def suits(self, fight: Fight, at: Hex) -> bool:
        cells = fight.board.cells
        walled = any(to in cells and cells[to].wall for to in neighbours(at))
        return walled and super().suits(fight, at)

    def unable(self, fight: Fight) -> str | None:
        return "Already hidden" if fight[self.actor][c.HIDDEN] else super().unable(fight)

    def announce(self, fight: Fight) -> None:
        fight.tell(fight[self.actor], "skitters-up-into-the-shadows")

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], c.HIDDEN)
        yield from super().effects(fight)


@HANGING_WIRE.grants
class HangingWire(Throttle, frozen=True):
    id = "hanging-wire"
    name = HANGING_WIRE.name

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        hauled = Tell(strike.target, "is-hauled-off-the-ground", Cue.BANE)
        strike.on_hit(lambda: [hauled, LoseReaction(strike.target)])


HookAndPull = built_in(
    Ability(
        id="hook-and-pull",
        name="Hook and Pull",
        range=CHAIN_LENGTH,
        min_range=2,
        per_turn=3,
        pull=CHAIN_LENGTH,
        through_guard=True,
    ),
    icon="grapple",
)


@SHADOW_CHOKE.on(FIGHT_START)
def lie_in_wait(fight: Fight, me: Fighter) -> Effects:
    yield Gain(me, c.HIDDEN)


@SHADOW_CHOKE.grants
class ShadowChoke(Throttle, frozen=True):
    id = "shadow-choke"
    name = SHADOW_CHOKE.name

    def why_not_target(self, fight: Fight) -> str | None:
        me, target = fight[self.actor], fight[self.target]
        if arc_of(target.at, target.facing, me.at) is Arc.FRONT and not me[c.HIDDEN]:
            return "Only from behind, or from hiding"
        return super().why_not_target(fight)

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.attack.add(self, FROM_BEHIND_BONUS)
