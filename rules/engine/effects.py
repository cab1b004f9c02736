"""Effects: what rules yield instead of changing the fight themselves.

Play applies an effect; the forecast and the AI weigh the very same one. So a rule is written
once, and a new rule needs no new forecast or AI code.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, ClassVar, Generic, TypeVar, cast

from msgspec import Struct, structs

from rules.board.hexes import Hex
from rules.engine.events import CAUSED, Cue, Event
from rules.engine.forecast import DetailedStakes, Forecast, Stakes
from rules.engine.hooks import Handler, Stage
from rules.engine.ruleset import Someone, State

F = TypeVar("F", bound=State, contravariant=True)


class Effect(Struct, Generic[F], kw_only=True):
    """Subclass `Effect[Fight]`, and give it `apply` and, if it matters to a choice, `weigh`."""

    cause: str = ""
    """The id of the rule that yielded it. The events that it brings about are marked with it."""

    pooled: ClassVar[bool] = False
    """Slow to weigh and quick to compare, so that equal ones are weighed together."""

    def apply(self, fight: F) -> None:
        raise NotImplementedError

    def weigh(self, fight: F, chance: float, stakes: Stakes) -> None:
        """Adds what it would change, times the chance of its happening, to the stakes.

        It rolls no dice, and leaves the fight as it found it.
        """

    def forecast(self, fight: F) -> Forecast | None:
        """Its odds and modifiers, if it rolls."""
        return None

    def glance(self, fight: F) -> Forecast | None:
        """The forecast, or only its chances where those are much quicker to find."""
        return self.forecast(fight)


def perform(fight: F, effects: Iterable[Effect[F]]) -> None:
    """Applies effects one at a time, so that a generator sees what the last one did."""
    for effect in effects:
        start = len(fight.log)
        effect.apply(fight)
        if effect.cause:
            credit(fight.log, start, effect.cause)


def credit(log: list[Event], start: int, cause: str) -> None:
    """Gives a cause to each event from `start` on, unless a nearer rule has claimed it."""
    for index in range(start, len(log)):
        event = log[index]
        if isinstance(event, CAUSED) and not event.cause:
            log[index] = structs.replace(event, cause=cause)


def weigh(fight: F, effects: Iterable[Effect[F]], chance: float, stakes: Stakes) -> None:
    for effect in effects:
        effect.weigh(fight, chance, stakes)


def stake(stakes: Stakes, who: Someone, what: str, amount: float) -> None:
    """Adds to the expected change in one of a fighter's pools or conditions."""
    if amount:
        key = (who.id, what)
        stakes[key] = stakes.get(key, 0) + amount


def note_chance(stakes: Stakes, who: Someone, what: str, chance: float, change: float) -> None:
    """Lets a forecast say how likely a change is, besides what it comes to on average."""
    if change and type(stakes) is DetailedStakes:
        stakes.chances[who.id, what, change > 0] += chance


def note_area(stakes: Stakes, hexes: Iterable[Hex]) -> None:
    """Lets a forecast draw the hexes that an effect falls on."""
    if type(stakes) is DetailedStakes:
        stakes.area.update(hexes)


class Covers(Effect[State]):
    """Changes nothing: it shows in a forecast where the effects after it may fall."""

    hexes: tuple[Hex, ...]

    def apply(self, fight: State) -> None:
        pass

    def weigh(self, fight: State, chance: float, stakes: Stakes) -> None:
        note_area(stakes, (at for at in self.hexes if fight.board.walkable(at)))


class Compound(Effect[F]):
    """An effect that is only other effects. Give it `parts`, and it plays and weighs alike."""

    def parts(self, fight: F) -> Iterable[Effect[F]]:
        raise NotImplementedError

    def apply(self, fight: F) -> None:
        perform(fight, self.parts(fight))

    def weigh(self, fight: F, chance: float, stakes: Stakes) -> None:
        weigh(fight, self.parts(fight), chance, stakes)


class Tell(Effect[State]):
    """Adds a `Told` event, and changes nothing else."""

    who: Someone | None
    what: str
    cue: Cue = Cue.NONE
    other: Someone | None = None
    amount: int = 0
    things: tuple[str, ...] = ()

    def apply(self, fight: State) -> None:
        fight.tell(
            self.who, self.what, self.cue, other=self.other, amount=self.amount, things=self.things
        )


def count(counts: dict[str, int], key: str, amount: int = 1) -> None:
    counts[key] = counts.get(key, 0) + amount


class Count(Effect[State]):
    """Keeps track of a limit, in one of a fighter's counters such as `this_turn`."""

    counts: dict[str, int]
    key: str
    """The id of the rule or command whose limit it is."""
    amount: int = 1

    def apply(self, fight: State) -> None:
        count(self.counts, self.key, self.amount)


class EffectStage(Stage[Handler]):
    """A stage whose handlers give effects, or None. Each is marked with the rule that gave it."""

    def _speaking_for(self, rule: str, handler: Handler) -> Handler:
        return cast(Handler, _marked(rule, handler)) if rule else handler


@cache
def _marked(rule: str, handler: Any) -> object:
    """Cached, so that a handler can be recognised again after its holder's rules have changed."""

    def marked(*arguments: object) -> Iterable[Effect[Any]] | None:
        effects = handler(*arguments)
        if isinstance(effects, Iterator):
            return because(rule, effects)
        return list(because(rule, effects)) if effects else effects

    return marked


def because(rule: str, effects: Iterable[Effect[F]]) -> Iterator[Effect[F]]:
    """The same effects, with that rule as the cause of those that have none."""
    for effect in effects:
        effect.cause = effect.cause or rule
        yield effect
