"""The commands of Broken World: how one describes itself, is checked, and is carried out."""

from collections.abc import Iterable
from typing import ClassVar, Self

from msgspec import structs

from rules.board.hexes import DIRECTIONS, Hex, disc, distance
from rules.brokenworld.conditions import HIDDEN, stopped
from rules.brokenworld.effects import Count, perform, spend_power, weigh
from rules.brokenworld.gm.answers import Answer, answer_to
from rules.brokenworld.ground import clear_sight
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import turn_to
from rules.brokenworld.records import Named
from rules.brokenworld.rolls import Attempt, Band, Result, Roll
from rules.brokenworld.stages import ACTIONS, BESIDES, BOOK, FORBID, OPTIONS, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Aim, Command, Group, Option, Value
from rules.engine.events import Acted, Motion
from rules.engine.forecast import Stakes
from rules.engine.hooks import slug

_CHANNEL = ((0, "No"), (1, "Spend a power die"))


class Action(Command, frozen=True):
    """Subclass this, fill in the class variables and `effects`, and have a rule grant it."""

    channel: int = 0
    extras: tuple[tuple[str, Value], ...] = ()
    """The answers to options that other rules add."""
    aimed: bool = False
    """Whether `target` has been set. FORBID is asked once before that, and once after."""

    name: ClassVar[str]
    group: ClassVar[Group] = Group.STYLE
    icon: ClassVar[str] = "trait"
    motion: ClassVar[Motion] = Motion.GESTURE
    aim: ClassVar[Aim] = Aim.NOTHING
    range: ClassVar[int] = 1
    friendly: ClassVar[bool] = False
    """Aimed at an ally rather than an enemy."""
    free: ClassVar[bool] = False
    """Does not use up the hero's one move."""
    power: ClassVar[int] = 0
    spoken: ClassVar[bool] = False
    quick: ClassVar[bool] = False
    leaps: ClassVar[bool] = False
    """Takes the hero to the hex that it is aimed at."""
    per_turn: ClassVar[int] = 1
    per_fight: ClassVar[int] = 0
    per_rest: ClassVar[int] = 0
    """0 for no limit."""
    summary: ClassVar[str] = ""
    """What it does when it works, for the forecast."""
    no_target: ClassVar[str] = "Nobody is in range"

    def at(self, target: int) -> Self:
        return structs.replace(self, target=target, aimed=True)

    def choose(self, key: str, value: Value) -> Self:
        if key in self.__struct_fields__:
            return super().choose(key, value)
        others = tuple(pair for pair in self.extras if pair[0] != key)
        return structs.replace(self, extras=(*others, (key, value)) if value else others)

    def chose(self, rule: Named) -> str:
        """The answer to a rule's option; empty if it was not taken."""
        for key, value in self.extras:
            if key == rule.id:
                return str(value)
        return ""

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        """The entries that it has in the menu, not yet aimed. None, if it is beside the point."""
        return (cls(me.id),)

    def title(self, fight: Fight) -> str:
        return self.name

    @property
    def entry(self) -> str:
        return slug(self.name)

    def picture(self, fight: Fight) -> str:
        return self.icon

    def in_force(self, fight: Fight) -> bool:
        return False

    def uses_move(self, fight: Fight) -> bool:
        return not self.free

    def rest_limit(self, fight: Fight) -> int:
        return self.per_rest

    def power_cost(self) -> int:
        """Besides the die that is rolled for Channel Flame."""
        riders = (BOOK.rules.get(key) for key, _ in self.extras)
        return self.power + sum(rule.power for rule in riders if isinstance(rule, Named))

    def reach(self, fight: Fight) -> int:
        return self.range

    def candidates(self, fight: Fight) -> Iterable[int]:
        """The targets worth asking `why_not` about."""
        me = fight[self.actor]
        if self.aim is Aim.FIGHTER:
            return [one.id for one in (fight.allies if self.friendly else fight.enemies)(me)]
        if self.aim is Aim.HEX:
            around = (me.at + step for step in disc(self.reach(fight)))
            return [at for at in around if at in fight.board.cells]
        return DIRECTIONS if self.aim is Aim.DIRECTION else (0,)

    def unable(self, fight: Fight) -> str | None:
        """Why it cannot be done, whatever the target."""
        return None

    def misaimed(self, fight: Fight) -> str | None:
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

    def choices(self, fight: Fight) -> list[Option]:
        """Its own options, each named after one of its fields."""
        return []

    def options(self, fight: Fight) -> list[Option]:
        added = (hook(fight, self) for hook in OPTIONS.of(fight[self.actor]))
        return [*self.choices(fight), *filter(None, added)]

    def roll(self, fight: Fight) -> Roll | None:
        """The roll that it opens with, gathered."""
        return None

    def effects(self, fight: Fight) -> Effects:
        raise NotImplementedError

    def all_effects(self, fight: Fight) -> Effects:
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
        if self.per_fight:
            yield Count(me.this_fight, self.entry)
        if self.rest_limit(fight):
            yield Count(me.used, self.entry)

    def stakes(self, fight: Fight, into: Stakes | None = None) -> Stakes:
        """What it is expected to change. Only for a copy of the fight."""
        stakes = {} if into is None else into
        weigh(fight, self.all_effects(fight), 1.0, stakes)
        return stakes

    def announce(self, fight: Fight) -> None:
        target = self.target if self.aim is Aim.FIGHTER else None
        at = self.target if self.aim is Aim.HEX else None
        if target is not None or at is not None:
            turn_to(fight, fight[self.actor], self.target if target is None else fight[target].at)
        fight.log.append(Acted(self.actor, self.title(fight), self.delivery(fight), target, at))

    def delivery(self, fight: Fight) -> Motion:
        return self.motion

    def run(self, fight: Fight) -> None:
        """Carries out an action that `why_not` has passed."""
        me, used = fight[self.actor], self.uses_move(fight)
        self.announce(fight)
        me.acted = me.acted or used
        perform(fight, self.all_effects(fight))


class Feat(Action, frozen=True):
    """An action that is one roll: give it `stats` and `success`, and `partial` if that differs."""

    stats: ClassVar[tuple[Stat, ...]] = ()
    risky_partial: ClassVar[bool] = False
    """Whether a 7-9 brings a soft move."""
    risky_miss: ClassVar[bool] = True
    """Whether a miss brings a hard move, besides what `miss` does."""

    def new_roll(self, fight: Fight) -> Roll:
        """The roll, not yet gathered."""
        hostile = self.aim is Aim.FIGHTER and not self.friendly
        against = fight[self.target] if hostile else None
        me = fight[self.actor]
        return Roll(fight, me, self.name, [*self.stats], against, self, channel=bool(self.channel))

    def roll(self, fight: Fight) -> Roll:
        return self.new_roll(fight).gathered()

    def options(self, fight: Fight) -> list[Option]:
        options = super().options(fight)
        if fight[self.actor].power:
            options.append(Option("channel", "Channel Flame", _CHANNEL, self.channel))
        return options

    def success(self, fight: Fight) -> Effects:
        raise NotImplementedError

    def partial(self, fight: Fight) -> Effects:
        return self.success(fight)

    def miss(self, fight: Fight) -> Effects:
        return ()

    def answer(self, roll: Roll, band: Band) -> Answer | None:
        """The GM's move on such a result. It is chosen before the roll, so it can be forecast."""
        risky = self.risky_miss if band is Band.MISS else self.risky_partial
        return answer_to(roll, hard=band is Band.MISS) if risky and band < Band.SUCCESS else None

    def outcome(self, fight: Fight, result: Result, answer: Answer | None) -> Effects:
        yield from (self.miss, self.partial, self.success)[result.band](fight)
        if answer:
            yield answer

    def effects(self, fight: Fight) -> Effects:
        roll = self.roll(fight)
        answers = [self.answer(roll, band) for band in Band]
        yield Attempt(roll, lambda result: self.outcome(fight, result, answers[result.band]))


def why_not_now(fight: Fight, action: Action) -> str | None:
    """Why an action cannot be done, whatever its target and options."""
    if fight.result:
        return "The fight is over"
    if not 0 <= action.actor < len(fight.fighters):
        return "There is no such fighter"
    me = fight[action.actor]
    if me.side != fight.side or fight.gm:
        return "It is the other side's turn"
    if me.out:
        return f"{me.name} is {me.out}"
    if type(action) not in ACTIONS.of(me):
        return f"{me.name} does not know how"
    if action.group is not Group.REACTION and (condition := stopped(me)):
        return condition.name
    if me.acted and action.uses_move(fight):
        return "One move a turn"
    return _exhausted(fight, action, me) or action.unable(fight) or _forbidden(fight, action)


def _exhausted(fight: Fight, action: Action, me: Fighter) -> str | None:
    entry = action.entry
    if action.per_turn and me.this_turn.get(entry, 0) >= action.per_turn:
        return "Not again this turn"
    if action.per_fight and me.this_fight.get(entry, 0) >= action.per_fight:
        return "Not again this fight"
    if (limit := action.rest_limit(fight)) and me.used.get(entry, 0) >= limit:
        return "Not again until a rest"
    return "Needs a power die" if action.power > me.power else None


def _forbidden(fight: Fight, action: Action) -> str | None:
    for hook in FORBID.of(fight[action.actor]):
        if reason := hook(fight, action):
            return reason
    return None


def why_not_at(fight: Fight, action: Action) -> str | None:
    """Why an action that passes `why_not_now` cannot be done at its target, as it is set."""
    if action.aim is Aim.FIGHTER and not 0 <= action.target < len(fight.fighters):
        return "There is no such fighter"
    if action.aim is Aim.HEX and action.target not in fight.board.cells:
        return "That is off the map"
    if action.aim is Aim.DIRECTION and action.target not in DIRECTIONS:
        return "Directions run from 1 to 6"
    action = action if action.aimed else action.at(action.target)
    if reason := action.misaimed(fight) or _forbidden(fight, action):
        return reason
    options = {option.key: option for option in action.options(fight)}
    for option in options.values():
        if all(option.value != value for value, _ in option.choices):
            return f"{option.name} cannot be {option.value}"
    if action.power_cost() + bool(action.channel) > fight[action.actor].power:
        return "Not enough power dice"
    chosen = [key for key, _ in action.extras] + ["channel"] * bool(action.channel)
    return None if all(key in options for key in chosen) else "That choice is not on offer"


def why_not(fight: Fight, action: Action) -> str | None:
    unaimed = structs.replace(action, aimed=False)
    return why_not_now(fight, unaimed) or why_not_at(fight, action)
