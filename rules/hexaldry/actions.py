"""The commands of Hexaldry: how one describes itself, is checked, and is carried out."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from typing import ClassVar, Self, TypeVar

from rules.board.hexes import DIRECTIONS, disc, distance
from rules.engine.actions import BaseAction
from rules.engine.commands import Aim, Option
from rules.engine.effects import EffectStage, count, perform, weigh
from rules.engine.forecast import Stakes
from rules.engine.hooks import Rule, Stage
from rules.hexaldry.checks import MIN_TARGET, Attempt, Check, nothing
from rules.hexaldry.costs import FREE, MINOR, Cost, pay, shortfall
from rules.hexaldry.props import clear_sight, known_to
from rules.hexaldry.stages import BOOK, Effects
from rules.hexaldry.state import Fight, Fighter

MAX_BOLSTER = 3
_BOLSTERS = tuple((n, f"+{n}" if n else "0") for n in range(MAX_BOLSTER + 1))
PAY_WITH = ((False, "Agility first"), (True, "AP first"))


class Action(BaseAction[Fight], frozen=True):
    """Something that a fighter does on its turn.

    To add one, subclass this, give it an `id`, a `name`, a `group` and `effects`, and decorate it
    with `@SOME_RULE.grants` or `@basic`.
    """

    bolster: int = 0
    """Extra AP or Agility spent on it, each worth +1 on its roll."""
    ap_first: bool = False
    """Pay from AP before Agility, where either would do."""

    price: ClassVar[Cost] = FREE
    rolls: ClassVar[bool] = False
    """Whether it has a roll to bolster."""
    per_turn: ClassVar[int] = 99
    stance: ClassVar[bool] = False
    """Must be the first thing done in a turn."""
    trivial: ClassVar[bool] = False
    """Does not count as having done something, for stances and follow-ups."""
    chained: ClassVar[bool] = False
    """Depends on the action just before it, so no walk may come between."""
    moves: ClassVar[bool] = False
    """Takes the fighter off its hex."""
    when_out: ClassVar[bool] = False
    """For a fighter who is out, rather than one who stands."""

    @classmethod
    def offer_to_holders_of(cls, rule: Rule) -> None:
        ACTIONS.add(rule.id, cls)

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        """The entries that it has in the menu, not yet aimed. Empty to leave it out."""
        return (cls(me.id),)

    def base_cost(self, fight: Fight) -> Cost:
        return self.price

    def cost(self, fight: Fight) -> Cost:
        """`base_cost`, with any bolster and with what the fighter's rules change."""
        cost = self.base_cost(fight)
        if self.bolster:
            cost = cost._replace(either=cost.either + self.bolster)
        for hook in COST.of(fight.fighters[self.actor]):
            cost = hook(fight, self, cost)
        return cost

    def candidates(self, fight: Fight) -> Iterable[int]:
        """The targets that might be legal. `why_not` still has to pass each."""
        me = fight[self.actor]
        if self.aim is Aim.FIGHTER:
            return [one.id for one in fight.near(me.at, self.reach(fight)) if one is not me]
        if self.aim is Aim.HEX:
            around = (me.at + step for step in disc(self.reach(fight)))
            return [at for at in around if at in fight.board.cells]
        return DIRECTIONS if self.aim is Aim.DIRECTION else (0,)

    def why_not_target(self, fight: Fight) -> str | None:
        """Why it cannot be done to this target. The target is known to exist."""
        if self.aim is Aim.FIGHTER:
            return self.unsuitable(fight) or self.out_of_range(fight, fight[self.target].at)
        return self.out_of_range(fight, self.target) if self.aim is Aim.HEX else None

    def unsuitable(self, fight: Fight) -> str | None:
        """Why it cannot be done to this fighter from anywhere, so that no walk need be tried."""
        me, other = fight.fighters[self.actor], fight.fighters[self.target]
        wild = bool(fight.urges) and fight.urges[0].wild
        wrong_side = (other.side == me.side) != self.friendly and not wild
        if other is me or other.out or wrong_side or not known_to(me.side, other):
            return "Choose an ally" if self.friendly else "Choose an enemy"
        return None

    def out_of_range(self, fight: Fight, at: int) -> str | None:
        origin = fight[self.actor].at
        apart = distance(origin, at)
        if apart > self.reach(fight):
            return "Out of reach"
        return None if apart < 2 or clear_sight(fight, origin, at) else "Out of sight"

    def options(self, fight: Fight) -> list[Option]:
        options = self.choices(fight)
        if self.rolls:
            options.append(Option("bolster", "Bolster", _BOLSTERS, self.bolster, amounts=True))
        if self.bolster:
            options.append(Option("ap_first", "Pay with", PAY_WITH, self.ap_first))
        return options

    def why_not_options(self, fight: Fight) -> str | None:
        for option in self.choices(fight):
            if option.value not in dict(option.choices):
                return f"{option.name} cannot be {option.value}"
        return None

    def check(self, fight: Fight) -> Check | None:
        """Its first roll, if it has one, so that a hopeless attempt can be refused."""
        return None

    def effects(self, fight: Fight) -> Effects:
        """What it does. This is called for forecasts too, so it must not change the fight."""
        raise NotImplementedError

    def all_effects(self, fight: Fight) -> Effects:
        """Its own effects, then those that the fighter's rules add."""
        yield from self.effects(fight)
        for hook in AFTER_ACTION.of(fight.fighters[self.actor]):
            yield from hook(fight, self)

    def stakes(self, fight: Fight) -> Stakes:
        """What it is expected to change, not counting its cost."""
        stakes: Stakes = {}
        weigh(fight, self.all_effects(fight), 1.0, stakes)
        return stakes

    def announce(self, fight: Fight) -> None:
        """Logs that it begins. Override this for an action too small to have a line."""
        fight.log.append(self.acted(fight, self.motion))

    def run(self, fight: Fight) -> None:
        """Carries out an action that `why_not` has passed."""
        me = fight[self.actor]
        cost = self.cost(fight).settled(me, self.ap_first)
        self.announce(fight)
        # The first effect is gathered before paying, so that it is the one that was forecast.
        effects = iter(self.all_effects(fight))
        first = next(effects, None)
        pay(fight, me, cost)
        if first:
            perform(fight, (first,))
        perform(fight, effects)
        count(me.this_turn, self.id)
        if self.per_fight:
            count(me.this_fight, self.id)
        if not self.trivial:
            me.last = self.id


ACTIONS: Stage[type[Action]] = Stage(BOOK)
"""What the holder may do. Add to it with `@RULE.grants` or `@basic`."""
FORBID: Stage[Callable[[Fight, Action], str | None]] = Stage(BOOK)
"""Why the holder may not take an action, or None."""
COST: Stage[Callable[[Fight, Action, Cost], Cost]] = Stage(BOOK)
"""What an action costs the holder, given what it costs so far."""
AFTER_ACTION: Stage[Callable[[Fight, Action], Effects]] = EffectStage(BOOK)
"""What else follows from an action of the holder's. It is asked for forecasts too."""

A = TypeVar("A", bound=type[Action])


def basic(action: A) -> A:
    """A class decorator: everyone is offered the action."""
    ACTIONS.always(action)
    return action


class Feat(Action, frozen=True):
    """An action that is one roll or contest: give it `check` and `success`."""

    price = MINOR
    rolls = True
    margin_step: ClassVar[int] = 1
    """See `Attempt.step`."""
    endings: ClassVar[tuple[str, str]] = ("fails", "success")
    """Other words are needed for one that works even when its roll fails."""

    def check(self, fight: Fight) -> Check:
        raise NotImplementedError

    def resistance(self, fight: Fight) -> Check | None:
        """The opposing roll, if it is a contest."""
        return None

    def success(self, fight: Fight, margin: int) -> Effects:
        raise NotImplementedError

    def failure(self, fight: Fight, margin: int) -> Effects:
        return ()

    def effects(self, fight: Fight) -> Effects:
        yield self.attempt(fight)

    def attempt(self, fight: Fight) -> Attempt:
        harmless = type(self).failure is Feat.failure
        return Attempt(
            self.check(fight),
            partial(self.success, fight),
            nothing if harmless else partial(self.failure, fight),
            self.resistance(fight),
            self.margin_step,
            self.endings,
        )


def why_not_now(fight: Fight, action: Action) -> str | None:
    """Why an action cannot be done, whatever its target and options."""
    if fight.result:
        return "The fight is over"
    if not 0 <= action.actor < len(fight.fighters):
        return "There is no such fighter"
    me = fight.fighters[action.actor]
    if fight.urges:
        if fight.urges[0].who != me.id:
            return "An impulse is in charge"
    elif me.side != fight.side:
        return "It is the other side's turn"
    if bool(me.out) != action.when_out:
        return f"{me.name} is {me.out.words if me.out else 'still standing'}"
    if not ACTIONS.has(me, type(action)):
        return f"{me.name} does not know how"
    return why_not_known(fight, me, action)


def why_not_known(fight: Fight, me: Fighter, action: Action) -> str | None:
    """The rest of `why_not_now`, for an action that is known to be this fighter's to take."""
    if action.stance and me.last:
        return "A stance must open the turn"
    if me.this_turn.get(action.id, 0) >= action.per_turn:
        return "Once a turn" if action.per_turn == 1 else f"At most {action.per_turn} a turn"
    if action.per_fight and me.this_fight.get(action.id, 0) >= action.per_fight:
        return "Once a fight"
    if action.moves and fight.holders_of(me):
        return "Held in a grapple"
    return action.unable(fight) or forbidden(fight, action)


def forbidden(fight: Fight, action: Action) -> str | None:
    """Why one of the fighter's own traits or conditions forbids an action, if any does."""
    for hook in FORBID.of(fight.fighters[action.actor]):
        if reason := hook(fight, action):
            return reason
    return None


def why_not_at(fight: Fight, action: Action) -> str | None:
    """Why an action that passes `why_not_now` cannot be done at its target."""
    if reason := action.no_such_target(fight.board, fight.fighters):
        return reason
    return action.why_not_target(fight) or why_not_as_chosen(fight, action)


def why_not_as_chosen(fight: Fight, action: Action) -> str | None:
    """Why an action whose target is allowed cannot be done: its options, cost or odds."""
    if not 0 <= action.bolster <= MAX_BOLSTER * action.rolls:
        return f"Bolster is at most +{MAX_BOLSTER}" if action.rolls else "Nothing to bolster"
    if reason := action.why_not_options(fight):
        return reason
    cost = action.cost(fight)
    if cost is not FREE and (reason := shortfall(fight, fight[action.actor], cost)):
        return reason
    check = action.check(fight)
    if check and check.target < MIN_TARGET:
        return f"Too hard: the roll would be against {check.target}"
    return None


def why_not(fight: Fight, action: Action) -> str | None:
    return why_not_now(fight, action) or why_not_at(fight, action)


def just_did(me: Fighter, *kinds: type[Action]) -> bool:
    """Whether its latest action was one of these, or a subclass of one."""
    return any(ACTIONS.has(me, kind) and issubclass(kind, kinds) for kind in _with_id(me.last))


@cache
def _with_id(id: str) -> list[type[Action]]:
    return [kind for kind in ACTIONS.all() if kind.id == id]
