"""The effects that change a fighter's pools and conditions. See `rules.engine.effects`."""

from collections.abc import Callable, Iterable
from enum import StrEnum

from rules.engine.effects import Effect, note_chance, stake
from rules.engine.events import Changed, Cue
from rules.engine.forecast import Stakes
from rules.hexaldry.conditions.kinds import BREAKS, DRAINED
from rules.hexaldry.conditions.record import CONDITIONS, MIN_STACKS, Condition, Lasts
from rules.hexaldry.sources import Named
from rules.hexaldry.state import Fight, Fighter, Urge


class Stake(StrEnum):
    """What can be at stake besides conditions. The values are ids, as a condition's is."""

    GUARD = "guard"
    MOST_GUARD = "maximum-guard"
    AP = "ap"
    AGILITY = "agility"
    FOCUS = "focus"
    ARMOR = "armour"
    REACTION = "reaction"
    INJURY = "injury"
    OUT = "out-of-the-fight"
    ADVANTAGE = "advantage"
    """Anything else, in points of Guard. Only the AI sees it."""


_STAKE_NAMES: dict[str, str] = {
    Stake.GUARD: "Guard",
    Stake.MOST_GUARD: "maximum Guard",
    Stake.AP: "AP",
    Stake.AGILITY: "Agility",
    Stake.FOCUS: "Focus",
    Stake.ARMOR: "Armour",
    Stake.REACTION: "Reaction",
    Stake.INJURY: "injury",
    Stake.OUT: "out of the fight",
    Stake.ADVANTAGE: "advantage",
}


def stake_name(what: str) -> str:
    """What a player calls a `Stake`, or the condition with this id."""
    return CONDITIONS[what].name if what in CONDITIONS else _STAKE_NAMES[what]


def weigh_branches(
    fight: Fight, branches: Iterable[tuple[Iterable[Effect[Fight]], float]], stakes: Stakes
) -> None:
    """Weighs what follows from each way that a roll can go, with its chance."""
    pool: list[Effect[Fight]] = []
    chances: list[float] = []
    for effects, chance in branches:
        for effect in effects:
            if not effect.pooled:
                effect.weigh(fight, chance, stakes)
            elif effect in pool:
                chances[pool.index(effect)] += chance
            else:
                pool.append(effect)
                chances.append(chance)
    for effect, chance in zip(pool, chances, strict=True):
        effect.weigh(fight, chance, stakes)


def min_stacks(fight: Fight, who: Fighter, condition: Condition) -> int:
    return max((hook(fight, who, condition) for hook in MIN_STACKS.of(who)), default=0)


def spendable(fight: Fight, who: Fighter, condition: Condition) -> int:
    held = who[condition]
    return held and max(0, held - min_stacks(fight, who, condition))


def most_focus(who: Fighter) -> int:
    return max(0, who.sheet.focus - who[DRAINED] - who[BREAKS])


class Gain(Effect[Fight]):
    """Stacks of a condition; a negative amount takes them away."""

    who: Fighter
    condition: Condition
    amount: int = 1

    def _change(self, fight: Fight) -> int:
        if self.amount < 0:
            return max(self.amount, -spendable(fight, self.who, self.condition))
        held = self.who[self.condition]
        if self.condition.lasts is Lasts.THROUGH_A_TURN:
            # Each gain renews it, so one that also stacked could grow without end.
            return max(0, self.amount - held)
        return min(self.amount, self.condition.max_stacks - held)

    def apply(self, fight: Fight) -> None:
        who, condition = self.who, self.condition
        if change := self._change(fight):
            now = who.conditions[condition.id] = who[condition] + change
            if not now:
                del who.conditions[condition.id]
            if condition.lasts is Lasts.THROUGH_A_TURN:
                who.this_turn.pop(condition.id, None)
            good = (change > 0) == (condition.worth >= 0)
            counted = condition.max_stacks > 1
            fight.log.append(
                Changed(
                    who.id, condition.id, condition.name, change, now, good, condition.icon, counted
                )
            )

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if change := self._change(fight):
            stake(stakes, self.who, self.condition.id, chance * change)
            note_chance(stakes, self.who, self.condition.id, chance, change)


def clear(who: Fighter, condition: Condition) -> Gain:
    return Gain(who, condition, -who[condition])


_FIELDS = {
    Stake.GUARD: "guard",
    Stake.MOST_GUARD: "most_guard",
    Stake.AP: "ap",
    Stake.AGILITY: "agility",
    Stake.FOCUS: "focus",
    Stake.ARMOR: "armor",
}
_LIMITS: dict[Stake, Callable[[Fighter], int]] = {
    Stake.GUARD: lambda who: who.most_guard,
    Stake.FOCUS: most_focus,
}


class Adjust(Effect[Fight]):
    """Raises or lowers Guard or a pool: never below 0, nor past its limit unless `over`."""

    who: Fighter
    what: Stake
    amount: int
    over: bool = False

    def _change(self) -> int:
        now: int = getattr(self.who, _FIELDS[self.what])
        if self.amount < 0:
            return max(self.amount, -now)
        if self.over or self.what not in _LIMITS:
            return self.amount
        return max(0, min(self.amount, _LIMITS[self.what](self.who) - now))

    def apply(self, fight: Fight) -> None:
        if change := self._change():
            who, field = self.who, _FIELDS[self.what]
            now = getattr(who, field) + change
            setattr(who, field, now)
            name = stake_name(self.what)
            fight.log.append(Changed(who.id, self.what.value, name, change, now, change > 0))
            if self.what is Stake.MOST_GUARD and who.guard > now:
                Adjust(who, Stake.GUARD, now - who.guard).apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if change := self._change():
            stake(stakes, self.who, self.what, chance * change)
            note_chance(stakes, self.who, self.what, chance, change)


class LoseReaction(Effect[Fight]):
    """The fighter has no Reaction until its next turn starts."""

    who: Fighter

    def apply(self, fight: Fight) -> None:
        if self.who.ready:
            fight.tell(self.who, "has-no-reaction", Cue.BANE)
        self.who.ready = False
        self.who.rp = 0

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.REACTION, -chance * self.who.ready)


class Advantage(Effect[Fight]):
    """Does nothing in play: it tells the AI the worth of what no other stake measures."""

    who: Fighter
    worth: float

    def apply(self, fight: Fight) -> None:
        pass

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.ADVANTAGE, chance * self.worth)


class Compel(Effect[Fight]):
    """Hands some AP to an impulse, which takes charge once the present command is done."""

    who: Fighter
    impulse: Named
    ap: int
    wild: bool = False

    def apply(self, fight: Fight) -> None:
        if self.ap > 0:
            fight.urges += (Urge(self.who.id, self.impulse.id, self.ap, self.wild),)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.ADVANTAGE, -0.3 * chance * self.ap)
