"""Broken World's plainest effects: conditions, health, power dice and forward.

Rules yield effects instead of changing the fight themselves: see `rules.engine.effects`.
"""

from collections.abc import Callable, Hashable
from enum import StrEnum

from rules.brokenworld.conditions import FLOORED
from rules.brokenworld.ground import threat_holds
from rules.brokenworld.hero import MAX_POWER
from rules.brokenworld.labels import Labelled, name_of
from rules.brokenworld.numbers import adjusted
from rules.brokenworld.records import CONDITIONS, Condition, Lasts
from rules.brokenworld.stages import HEALING, POWER_SPENT, RESIST, Effects
from rules.brokenworld.state import Fight, Fighter, Forward
from rules.engine.effects import Compound, Effect, note_chance, perform, stake, weigh
from rules.engine.events import Changed, Cue, Rolled
from rules.engine.forecast import Stakes
from rules.engine.goals import NOBODY

HEALTH = "Health"
"""Stamina and wounds together: the number on a token."""


class Stake(StrEnum):
    """What can be at stake besides conditions, which go by their own ids."""

    STAMINA = "stamina"
    WOUNDS = "wounds"
    OUT = "out"
    POWER = "power"
    FORWARD = "forward"
    THREAT = "threat"
    """Less than 0 is the chance that its threat ends."""
    HELD = "grappled"
    OBJECT = "object-broken"
    ADVANTAGE = "advantage"
    """Anything else, in points of damage. Only the AI sees it."""


class Estimate(Stakes):
    """Stakes for the AI, which trades a little accuracy for speed: see `WeighedOnce`."""

    def __init__(self, memo: dict[Hashable, Stakes]) -> None:
        self.memo = memo


class WeighedOnce(Compound[Fight]):
    """Effects that many branches of a roll lead to. An Estimate weighs them once for each key."""

    key: Hashable
    effects: Callable[[], Effects]

    def parts(self, fight: Fight) -> Effects:
        return self.effects()

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if not isinstance(stakes, Estimate):
            return weigh(fight, self.effects(), chance, stakes)
        if self.key not in stakes.memo:
            once = Estimate(stakes.memo)
            weigh(fight, self.effects(), 1.0, once)
            stakes.memo[self.key] = once
        for key, amount in stakes.memo[self.key].items():
            stakes[key] = stakes.get(key, 0) + chance * amount
        return None


def resisted(fight: Fight, who: Fighter, what: str, by: Fighter | None) -> Effects | None:
    """What happens instead if one of its rules resists this; None if none does. See RESIST."""
    for hook in RESIST.of(who):
        if (instead := hook(fight, who, what, by)) is not None:
            return instead
    return None


def fresh_key(condition: Condition) -> str:
    """Set in `this_turn` for a condition gained this turn, so that it outlasts the turn."""
    return f"fresh:{condition.id}"


class Gain(Effect[Fight]):
    """Stacks of a condition; a negative amount takes them away. `link` is whom it is about."""

    who: Fighter
    condition: Condition
    amount: int = 1
    link: Fighter | None = None
    by: Fighter | None = None

    def _change(self) -> int:
        held = self.who[self.condition]
        if self.amount < 0:
            return max(self.amount, -held)
        return 0 if self.who.out else min(self.amount, self.condition.most - held)

    def _instead(self, fight: Fight) -> Effects | None:
        return resisted(fight, self.who, self.condition.id, self.by) if self.amount > 0 else None

    def _ends_threat(self) -> bool:
        return self.amount > 0 and (self.condition.stops or self.condition is FLOORED)

    def apply(self, fight: Fight) -> None:
        who, condition = self.who, self.condition
        if (instead := self._instead(fight)) is not None:
            return perform(fight, instead)
        if self.link and not who.out:
            who.links[condition.id] = self.link.id
        if self.amount > 0 and condition.lasts is Lasts.TURN:
            who.this_turn[fresh_key(condition)] = 1
        if self._ends_threat():
            who.threat = None
        if change := self._change():
            now = who.conditions[condition.id] = who[condition] + change
            if not now:
                del who.conditions[condition.id]
                who.links.pop(condition.id, None)
            good = (change > 0) == (condition.worth >= 0)
            counted = condition.most > 1
            fight.log.append(
                Changed(
                    who.id, condition.id, condition.name, change, now, good, condition.icon, counted
                )
            )
        return None

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if (instead := self._instead(fight)) is not None:
            return weigh(fight, instead, chance, stakes)
        # A condition is staked as a chance, so further stacks are weighed apart.
        change = self._change()
        first = max(-1, min(1, change))
        stake(stakes, self.who, self.condition.id, chance * first)
        stake(stakes, self.who, Stake.ADVANTAGE, chance * (change - first) * self.condition.worth)
        if self._ends_threat():
            EndThreat(self.who).weigh(fight, chance, stakes)
        return None


def clear(who: Fighter, condition: Condition) -> Gain:
    return Gain(who, condition, -who[condition])


def cure(who: Fighter) -> list[Effect[Fight]]:
    """Takes away every affliction."""
    return [clear(who, CONDITIONS[id]) for id in who.conditions if CONDITIONS[id].affliction]


class EndThreat(Effect[Fight]):
    """A fighter of the GM's gives up the attack that it has shown."""

    who: Fighter

    def apply(self, fight: Fight) -> None:
        self.who.threat = None

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.THREAT, -chance * threat_holds(fight, self.who))


class Recover(Effect[Fight]):
    """Gives back stamina or wounds. `by` is the healer, whose rules may add to it."""

    who: Fighter
    stamina: int = 0
    wounds: int = 0
    by: Fighter | None = None

    def _changes(self, fight: Fight) -> tuple[int, int]:
        who, stamina = self.who, self.stamina
        if stamina > 0 and self.by and self.by is not who:
            stamina = adjusted(HEALING, fight, self.by, stamina)
        if who.out:
            return 0, 0
        return (
            max(0, min(stamina, who.most_stamina - who.stamina)),
            max(0, min(self.wounds, who.most_wounds - who.wounds)),
        )

    def apply(self, fight: Fight) -> None:
        change_health(fight, self.who, *self._changes(fight))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stamina, wounds = self._changes(fight)
        stake(stakes, self.who, Stake.STAMINA, chance * stamina)
        stake(stakes, self.who, Stake.WOUNDS, chance * wounds)
        note_chance(stakes, self.who, Stake.WOUNDS, chance, stamina + wounds)


def change_health(fight: Fight, who: Fighter, stamina: int, wounds: int) -> None:
    who.stamina += stamina
    who.wounds += wounds
    if change := stamina + wounds:
        fight.log.append(
            Changed(who.id, "health", HEALTH, change, who.health, change > 0, "wounds")
        )


class GainPower(Effect[Fight]):
    """Power dice. A negative amount is a loss; to pay with them, use `spend_power`."""

    who: Fighter
    amount: int = 1

    def _change(self) -> int:
        if not self.who.hero or self.who.out:
            return 0
        return max(-self.who.power, min(self.amount, MAX_POWER - self.who.power))

    def apply(self, fight: Fight) -> None:
        if change := self._change():
            who = self.who
            who.power += change
            fight.log.append(
                Changed(who.id, "power", "Power", change, who.power, change > 0, "dice")
            )

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.POWER, chance * self._change())


def spend_power(fight: Fight, who: Fighter, amount: int = 1) -> Effects:
    if amount:
        yield GainPower(who, -amount)
        for hook in POWER_SPENT.of(who):
            yield from hook(fight, who)


class GiveForward(Effect[Fight]):
    """A bonus or penalty to a hero's next roll.

    `against` keeps it for a roll against that fighter, and `move` for the move with that id.
    """

    who: Fighter
    source: str
    """An id: see `labels.name_of`."""
    amount: int = 1
    against: Fighter | None = None
    move: str = ""

    def apply(self, fight: Fight) -> None:
        who = self.who
        if who.hero and not who.out:
            against = self.against.id if self.against else NOBODY
            who.forward += (Forward(self.source, self.amount, against, self.move),)
            cue = Cue.BOON if self.amount > 0 else Cue.BANE
            fight.tell(
                who,
                "takes-forward",
                cue,
                other=self.against,
                amount=self.amount,
                things=(name_of(self.source),),
            )

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if self.who.hero and not self.who.out:
            stake(stakes, self.who, Stake.FORWARD, chance * self.amount)
            note_chance(stakes, self.who, Stake.FORWARD, chance, self.amount)


class Do(Effect[Fight]):
    """Any other change. `worth` tells the AI what it means to `who`, in points of damage."""

    who: Fighter
    worth: float
    change: Callable[[], object] | None = None

    def apply(self, fight: Fight) -> None:
        if self.change:
            self.change()

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.ADVANTAGE, chance * self.worth)


class RollOnTable(Effect[Fight]):
    """One die, and what each face brings."""

    who: Fighter
    label: Labelled
    outcome: Callable[[int], Effects]

    def apply(self, fight: Fight) -> None:
        face = fight.dice.d6(self.label.id)
        rolled = Rolled(
            self.who.id, self.label.name, (face,), (), "face", True, False, 1.0, total=face
        )
        fight.log.append(rolled)
        perform(fight, self.outcome(face))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        for face in range(1, 7):
            weigh(fight, self.outcome(face), chance / 6, stakes)
