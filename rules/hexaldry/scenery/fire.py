"""Fire, its heat and its smoke."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import Hex, neighbours
from rules.engine.commands import Group
from rules.engine.effects import Effect, Tell, note_area, stake
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Stakes
from rules.hexaldry.actions import Action
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Attempt, gather
from rules.hexaldry.conditions.kinds import ON_FIRE, PRONE, TRAINED
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.costs import MINOR
from rules.hexaldry.damage import FIRE as FLAME
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.items.tools import Skill, Task
from rules.hexaldry.props import FIRE, PROPS, SMOKE, cloud_at
from rules.hexaldry.scenery.fixtures import OnProp
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import HAZARDS, ROUND_START, TURN_END, TURN_START, Effects
from rules.hexaldry.state import Cloud, Fight, Fighter

FIRE_DAMAGE = 4
BURNING_DAMAGE = 2
HEAT_PER_HEX = 2
BARE_ROUNDS, FUELLED_ROUNDS, SMOKE_ROUNDS = 2, 3, 2

SMOKED = Condition(
    "smoke",
    "Smoke",
    worth=-1,
    icon="smoke",
    max_stacks=1,
    lasts=Lasts.TO_TURN_END,
    penalty=2,
    hinders={RollKind.ATTACK, RollKind.SKILL},
)


def _catches(fight: Fight, at: Hex) -> int:
    return PROPS[fight.props[at]].catches if at in fight.props else 0


class Ignite(Effect[Fight]):
    """Sets a hex alight, and burns whoever stands on it."""

    at: Hex
    source: Fighter | None = None

    def _takes(self, fight: Fight) -> bool:
        dry = fight.board.walkable(self.at) and not fight.board.cells[self.at].water
        return dry and cloud_at(fight, self.at) != FIRE

    def apply(self, fight: Fight) -> None:
        if self._takes(fight):
            rounds = FUELLED_ROUNDS if _catches(fight, self.at) else BARE_ROUNDS
            fight.clouds[self.at] = Cloud(FIRE, rounds)
            fight.tell(None, "flames-leap-up", Cue.FIRE)
            if who := fight.occupant(self.at):
                Hurt(who, FIRE_DAMAGE, FLAME, self.source).apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if not self._takes(fight):
            return
        note_area(stakes, (self.at,))
        for who in fight.near(self.at, 1):
            if who.at == self.at:
                Hurt(who, FIRE_DAMAGE, FLAME, self.source).weigh(fight, chance, stakes)
            stake(stakes, who, Stake.ADVANTAGE, -0.5 * chance)


class AddSmoke(Effect[Fight]):
    """Fills a hex with smoke, which nobody can see through."""

    at: Hex

    def apply(self, fight: Fight) -> None:
        open_air = self.at in fight.board.cells and not fight.board.cells[self.at].wall
        if open_air and cloud_at(fight, self.at) != FIRE:
            fight.clouds[self.at] = Cloud(SMOKE, SMOKE_ROUNDS)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if who := fight.occupant(self.at):
            stake(stakes, who, Stake.ADVANTAGE, -0.4 * chance)


@ROUND_START.always
def spread_and_burn_down(fight: Fight) -> Effects:
    burning = sorted(at for at, cloud in fight.clouds.items() if cloud.kind == FIRE)
    beside = {to for at in burning for to in neighbours(at)}.difference(burning)
    for at, cloud in sorted(fight.clouds.items()):
        if cloud.rounds > 1:
            fight.clouds[at] = Cloud(cloud.kind, cloud.rounds - 1)
            continue
        del fight.clouds[at]
        if cloud.kind == FIRE:
            if _catches(fight, at):
                del fight.props[at]
            yield AddSmoke(at)
    for at in sorted(beside):
        if (catches := _catches(fight, at)) and fight.dice.d6("spare") <= catches:
            yield Ignite(at)


@HAZARDS.always
def through_the_flames(fight: Fight, who: Fighter, origin: Hex, to: Hex, motion: Motion) -> Effects:
    if fight.clouds and cloud_at(fight, to) == FIRE:
        yield Tell(who, "is-in-the-flames", Cue.FIRE)
        yield Hurt(who, FIRE_DAMAGE, FLAME)


@TURN_END.always
def heat(fight: Fight, me: Fighter) -> Effects:
    """Standing in fire burns. Beside it, Grit must hold or Guard wilts; armour helps."""
    if not fight.clouds or fight.board.cells[me.at].water:
        return
    if cloud_at(fight, me.at) == FIRE:
        yield Tell(me, "is-in-the-flames", Cue.FIRE)
        yield Hurt(me, FIRE_DAMAGE, FLAME)
    elif fires := sum(cloud_at(fight, at) == FIRE for at in neighbours(me.at)):
        hot = ("Heat", -max(0, HEAT_PER_HEX * fires - me.armor))
        check = gather(fight, me, Stat.GRIT, "Bear the heat", hot)
        yield Attempt(check, failure=lambda margin: [Adjust(me, Stake.GUARD, -margin)])


@TURN_START.always
def breathe_smoke(fight: Fight, me: Fighter) -> Effects:
    if fight.clouds and cloud_at(fight, me.at) == SMOKE:
        check = gather(fight, me, Stat.GRIT, "Bear the smoke")
        yield Attempt(check, failure=lambda _: [Gain(me, SMOKED)])


@ON_FIRE.on(TURN_END)
def burn(fight: Fight, me: Fighter) -> Effects:
    yield Tell(me, "burns", Cue.FIRE)
    yield Hurt(me, BURNING_DAMAGE, FLAME)
    if _catches(fight, me.at):
        yield Ignite(me.at)


@ON_FIRE.grants
class DropAndRoll(Action, frozen=True):
    id = "drop-and-roll"
    name = "Drop and roll"
    group = Group.RECOVER
    icon = "on-fire"
    price = MINOR
    quick = True

    def effects(self, fight: Fight) -> Effects:
        yield clear(fight[self.actor], ON_FIRE)
        yield Gain(fight[self.actor], PRONE)


@ON_FIRE.grants
class BeatOut(Skill, frozen=True):
    id = "beat-out-the-flames"
    name = "Beat out the flames"
    group = Group.RECOVER
    icon = "on-fire"
    stat = Stat.GRIT

    def success(self, fight: Fight, margin: int) -> Effects:
        yield clear(fight[self.actor], ON_FIRE)


@TRAINED.grants
class StartFire(OnProp, Skill, frozen=True):
    id = "start-a-fire"
    name = "Start a fire"
    icon = "on-fire"
    kinds = tuple(kind for kind, prop in PROPS.items() if prop.catches)
    stat = Stat.INFLUENCE
    task = Task.FIRE

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        unlit = any(cloud_at(fight, at) != FIRE for at in cls.beside(fight, me))
        return (cls(me.id),) if unlit else ()

    def why_not_target(self, fight: Fight) -> str | None:
        if cloud_at(fight, self.target) == FIRE:
            return "It is already alight"
        return (
            "It is too wet"
            if fight.board.cells[self.target].water
            else super().why_not_target(fight)
        )

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Ignite(self.target, fight[self.actor])
