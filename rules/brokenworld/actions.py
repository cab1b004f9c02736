"""The commands of Broken World: how one describes itself and is carried out."""

from collections.abc import Callable, Iterable, Mapping
from typing import ClassVar, Self, TypeAlias, TypeVar

from msgspec import structs

from rules.board.hexes import DIRECTIONS, Hex, disc, distance
from rules.brokenworld.conditions import HIDDEN
from rules.brokenworld.effects import spend_power
from rules.brokenworld.ground import clear_sight, turn_to
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.rolls import Roll
from rules.brokenworld.stages import BOOK, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.actions import BaseAction
from rules.engine.commands import Aim, Group, Option, Value
from rules.engine.effects import Count, EffectStage, because, perform, weigh
from rules.engine.events import Motion
from rules.engine.forecast import Stakes
from rules.engine.hooks import Stage


class Action(BaseAction[Fight], frozen=True):
    """Subclass this, fill in the class variables and `effects`, and have a rule grant it."""

    channel: int = 0
    """1 to spend a power die on Channel Flame: roll three dice, and keep the best two."""
    extras: tuple[tuple[str, Value], ...] = ()
    """The answers to options that other rules add."""
    aimed: bool = False
    """Whether `target` has been set. FORBID is asked once before that, and once after."""

    group = Group.STYLE
    motion = Motion.GESTURE
    free: ClassVar[bool] = False
    """Does not use up the hero's one move."""
    first_is_free: ClassVar[bool] = False
    """Its first use in a fight is free."""
    power: ClassVar[int] = 0
    """The power dice that it costs."""
    spoken: ClassVar[bool] = False
    """Not possible while Silenced."""
    leaps: ClassVar[bool] = False
    """Takes the hero to the hex that it is aimed at."""
    per_turn: ClassVar[int] = 1
    per_rest: ClassVar[int] = 0
    """0 for no limit."""
    toll: ClassVar[str] = ""
    """What its effects take besides the move and power, such as "1 wound"."""
    summary: ClassVar[str] = ""
    """What it does when it works, for the forecast."""
    no_target = "Nobody is in range"

    def at(self, target: int) -> Self:
        return structs.replace(self, target=target, aimed=True)

    def choose(self, key: str, value: Value) -> Self:
        if key in self.__struct_fields__:
            return super().choose(key, value)
        others = tuple(pair for pair in self.extras if pair[0] != key)
        return structs.replace(self, extras=(*others, (key, value)) if value else others)

    def chose(self, rule: BrokenWorldRule) -> str:
        """The id of the answer to a rule's option; empty if it was not taken."""
        for key, value in self.extras:
            if key == rule.id:
                return str(value)
        return ""

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        """Its entries in the menu, not yet aimed: one for each weapon, say, or none to hide it."""
        return (cls(me.id),)

    def picture(self, fight: Fight) -> str:
        """Its icon, where that depends on a weapon."""
        return self.icon

    def uses_move(self, fight: Fight) -> bool:
        """Whether it is the one move that a hero may make in a turn."""
        unused = not fight[self.actor].this_fight.get(self.entry)
        return not (self.free or (self.first_is_free and unused))

    def rest_limit(self, fight: Fight) -> int:
        return self.per_rest

    def power_cost(self) -> int:
        """With its chosen options, but without the die for Channel Flame."""
        riders = (BOOK.rules.get(key) for key, _ in self.extras)
        return self.power + sum(rule.power for rule in riders if isinstance(rule, BrokenWorldRule))

    def candidates(self, fight: Fight) -> Iterable[int]:
        """The targets worth asking `why_not` about."""
        me = fight[self.actor]
        if self.aim is Aim.FIGHTER:
            return [one.id for one in (fight.allies if self.friendly else fight.enemies)(me)]
        if self.aim is Aim.HEX:
            around = (me.at + step for step in disc(self.reach(fight)))
            return [at for at in around if at in fight.board.cells]
        return DIRECTIONS if self.aim is Aim.DIRECTION else (0,)

    def bad_target(self, fight: Fight) -> str | None:
        """Why it cannot be done to this target, which exists."""
        me = fight[self.actor]
        if self.aim is Aim.FIGHTER:
            other = fight[self.target]
            if other is me or other.out or (other.side == me.side) != self.friendly:
                return "Choose an ally" if self.friendly else "Choose an enemy"
            if other[HIDDEN] and not self.friendly and distance(me.at, other.at) > 1:
                return "Hidden: get next to them first"
            return self.out_of_range(fight, other.at)
        return self.out_of_range(fight, self.target) if self.aim is Aim.HEX else None

    def out_of_range(self, fight: Fight, at: Hex) -> str | None:
        origin = fight[self.actor].at
        if distance(origin, at) > self.reach(fight):
            return "Out of range"
        return None if clear_sight(fight, origin, at) else "Out of sight"

    def options(self, fight: Fight) -> list[Option]:
        added = (hook(fight, self) for hook in OPTIONS.of(fight[self.actor]))
        return [*self.choices(fight), *filter(None, added)]

    def roll(self, fight: Fight) -> Roll | None:
        """The roll that it opens with, with every modifier, if it has one."""
        return None

    def effects(self, fight: Fight) -> Effects:
        """What it does. It must not change the fight itself: forecasts call it too."""
        raise NotImplementedError

    def all_effects(self, fight: Fight) -> Effects:
        """`effects`, with its cost, what other rules add, and the counting of its limits."""
        me = fight[self.actor]
        # The first effect is gathered before paying, so that it is the one that was forecast.
        effects = iter(self.effects(fight))
        first = next(effects, None)
        yield from spend_power(fight, me, self.power_cost())
        if first:
            yield first
        yield from effects
        for hook in BESIDES.of(me):
            yield from hook(fight, self)
        yield Count(me.this_turn, self.entry)
        if self.per_fight or self.first_is_free:
            yield Count(me.this_fight, self.entry)
        if self.rest_limit(fight):
            yield Count(me.used, self.entry)

    def stakes(self, fight: Fight, into: Stakes | None = None) -> Stakes:
        """What it is expected to change. The fight is left as it was."""
        stakes = {} if into is None else into
        weigh(fight, self.all_effects(fight), 1.0, stakes)
        return stakes

    def announce(self, fight: Fight) -> None:
        """Turns the hero to its target, and logs that the action begins."""
        if self.aim in (Aim.FIGHTER, Aim.HEX):
            at = fight[self.target].at if self.aim is Aim.FIGHTER else self.target
            turn_to(fight, fight[self.actor], at)
        fight.log.append(self.acted(fight, self.delivery(fight)))

    def delivery(self, fight: Fight) -> Motion:
        """How the view should show it being made."""
        return self.motion

    def run(self, fight: Fight) -> None:
        """Carries out an action that `why_not` has passed."""
        me, used = fight[self.actor], self.uses_move(fight)
        self.announce(fight)
        me.acted = me.acted or used
        perform(fight, because(self.id, self.all_effects(fight)))


ACTIONS: Stage[type[Action]] = Stage(BOOK)
"""The actions that a fighter knows: see `granted_by`."""
OPTIONS: Stage[Callable[[Fight, Action], Option | None]] = Stage(BOOK)
"""The choices that rules add to its actions: see `option_of`."""
FORBID: Stage[Callable[[Fight, Action], str | None]] = Stage(BOOK)
"""Returns why its holder may not take an action, if it may not."""
BESIDES: Stage[Callable[[Fight, Action], Effects]] = EffectStage(BOOK)
"""After any action of the holder's."""

A = TypeVar("A", bound=type[Action])
Answers: TypeAlias = Mapping[str, str]
"""The wording of each answer to an option, by its id."""
AnswersFor: TypeAlias = Callable[[Fight, Action], Answers]

YES: Answers = {"yes": "Yes"}


def granted_by(rule: BrokenWorldRule) -> Callable[[A], A]:
    """Gives an action to every fighter that holds the rule."""

    def register(action: A) -> A:
        ACTIONS.add(rule.id, action)
        return action

    return register


def option_of(rule: BrokenWorldRule, *, power: int = 0) -> Callable[[AnswersFor], AnswersFor]:
    """Adds a choice, made in advance, to each action for which the function has answers.

    "No" is put first. Read the answer with `chose(RULE)` on an action, a roll or a blow.
    """
    rule.power = power

    def register(answers: AnswersFor) -> AnswersFor:
        def offer(fight: Fight, action: Action) -> Option | None:
            labels = answers(fight, action) if fight[action.actor].power >= power else {}
            if not labels:
                return None
            choices = (("", "No"), *labels.items())
            return Option(rule.id, rule.name, choices, action.chose(rule))

        OPTIONS.add(rule.id, offer)
        return answers

    return register
