"""Influence: words that help a friend or get under an enemy's skin."""

from collections.abc import Callable, Iterable
from typing import Self

from rules.engine.commands import Aim, Group
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.engine.hooks import Stage
from rules.hexaldry.actions import Action
from rules.hexaldry.blows import Hurt, Inflict
from rules.hexaldry.checks import SKILL_STEP, Check, gather, skill_effect, threshold
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.damage import TERROR
from rules.hexaldry.effects import Adjust, Gain, Stake, spendable
from rules.hexaldry.items.tools import Skill
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.edges import COACHED, DISTRACTED, STEADIED, goad
from rules.hexaldry.stages import BOOK, Effects
from rules.hexaldry.state import Fight, Fighter

EARSHOT = 5
_SWAYED = ("swayed-by-side-1", "swayed-by-side-2")

SWAY: Stage[Callable[[Fight, Action], int]] = Stage(BOOK)
"""What the holder adds to the effect of its words."""


class Talk(Skill, frozen=True):
    """Give it `sway`, and `wasted` to refuse listeners on whom it would do nothing."""

    group = Group.SKILL
    icon = "influence"
    motion = Motion.GESTURE
    aim = Aim.FIGHTER
    range = EARSHOT
    stat = Stat.INFLUENCE
    margin_step = SKILL_STEP
    no_target = "No enemy in earshot would be moved by it"

    def wasted(self, fight: Fight, listener: Fighter) -> str | None:
        return None

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        raise NotImplementedError

    def other(self, fight: Fight) -> Fighter:
        return fight[self.target]

    def unsuitable(self, fight: Fight) -> str | None:
        listener = fight[self.target]
        if reason := super().unsuitable(fight):
            return reason
        if listener.this_turn.get(_SWAYED[fight[self.actor].side]):
            return "They have already been swayed this turn"
        return "They cannot hear" if listener[c.DEAFENED] else self.wasted(fight, listener)

    def resistance(self, fight: Fight) -> Check | None:
        if self.friendly:
            return None
        return gather(fight, fight[self.target], Stat.PSYCHE, other=fight[self.actor])

    def success(self, fight: Fight, margin: int) -> Effects:
        me, listener = fight[self.actor], fight[self.target]
        effect = skill_effect(margin) + sum(hook(fight, self) for hook in SWAY.of(me))
        yield Count(listener.this_turn, _SWAYED[me.side])
        yield from self.sway(fight, listener, effect)


class Encourage(Talk, frozen=True):
    friendly = True
    no_target = "No ally in earshot needs it"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if len(fight.on_side(me.side)) > 1 else ()


@c.TRAINED.grants
class Motivate(Encourage, frozen=True):
    id = "motivate"
    name = "Motivate"
    icon = "motivation"

    def wasted(self, fight: Fight, listener: Fighter) -> str | None:
        full = listener[c.MOTIVATION] >= c.MOTIVATION.max_stacks and not listener[c.TERROR]
        return "They could not be keener" if full else None

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        yield Gain(listener, c.MOTIVATION, effect)
        yield Gain(listener, c.TERROR, -effect)


@c.TRAINED.grants
class Rally(Encourage, frozen=True):
    id = "rally"
    name = "Rally"
    icon = "guard-up"

    def wasted(self, fight: Fight, listener: Fighter) -> str | None:
        return "Their Guard is full" if listener.guard >= listener.most_guard else None

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        yield Adjust(listener, Stake.GUARD, effect)


@c.TRAINED.grants
class Steady(Encourage, frozen=True):
    id = "steady"
    name = "Steady"
    icon = "block"

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        yield Gain(listener, STEADIED, 1 + effect)


@c.TRAINED.grants
class Coach(Encourage, frozen=True):
    id = "coach"
    name = "Coach"
    icon = "stance"

    def wasted(self, fight: Fight, listener: Fighter) -> str | None:
        return "They have advice enough" if listener[COACHED] else None

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        yield Gain(listener, COACHED, 1 + effect)


@c.TRAINED.grants
class Taunt(Talk, frozen=True):
    id = "taunt"
    name = "Taunt"
    icon = "aggression"

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        yield Gain(listener, c.AGGRESSION, effect)
        yield Gain(listener, c.CUNNING, -effect)
        me = fight[self.actor]
        if len(fight.on_side(me.side)) > 1:
            yield from goad(listener, me)


@c.TRAINED.grants
class Intimidate(Talk, frozen=True):
    """Its effect removes Aggression first. Whatever is left over is Terror damage."""

    id = "intimidate"
    name = "Intimidate"
    icon = "terror"

    def wasted(self, fight: Fight, listener: Fighter) -> str | None:
        cowed = listener[c.TERROR] and not spendable(fight, listener, c.AGGRESSION)
        return "They are already afraid" if cowed else None

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        left_over = effect - spendable(fight, listener, c.AGGRESSION)
        yield Gain(listener, c.AGGRESSION, -effect)
        if left_over > 0 and not listener[c.TERROR]:
            yield Hurt(listener, left_over, TERROR, fight[self.actor])


@c.TRAINED.grants
class Unsettle(Talk, frozen=True):
    id = "unsettle"
    name = "Unsettle"

    def wasted(self, fight: Fight, listener: Fighter) -> str | None:
        return None if listener.guard else "They have no Guard left"

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        yield Adjust(listener, Stake.GUARD, -effect)


@c.TRAINED.grants
class Harass(Talk, frozen=True):
    id = "harass"
    name = "Harass"
    icon = "break"
    per_turn = 1

    def sway(self, fight: Fight, listener: Fighter, effect: int) -> Effects:
        # A strong mind is not worn down a Break at a time: its threshold must be met.
        if breaks := min(effect, (1 + effect) // threshold(listener, Stat.PSYCHE)):
            yield Inflict(listener, c.BREAKS, breaks, fight[self.actor])
        else:
            yield Gain(listener, DISTRACTED, effect)


WORDS: dict[str, type[Talk]] = {
    kind.id: kind for kind in (Motivate, Rally, Steady, Coach, Intimidate, Taunt, Unsettle, Harass)
}
