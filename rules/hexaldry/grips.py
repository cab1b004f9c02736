"""Who is holding whom, and what that leaves of their hands."""

from msgspec import structs

from rules.board.hexes import Hex, distance
from rules.engine.effects import Effect, stake
from rules.engine.events import Motion
from rules.engine.forecast import Stakes
from rules.hexaldry.checks import threshold
from rules.hexaldry.conditions.kinds import GRAPPLED
from rules.hexaldry.effects import Gain, Stake
from rules.hexaldry.sheet import Slot, Stat
from rules.hexaldry.stages import HANDS_LOST, MOVED, Effects
from rules.hexaldry.state import HANDS, Fight, Fighter, Hold

MAX_GRAPPLE_PENALTY = 6
"""Past this a held fighter could not even try to break free."""


def free_hands(who: Fighter) -> int:
    free = HANDS
    for hook in HANDS_LOST.of(who):
        free -= hook(who)
    for carried in who.items:
        if carried.slot is Slot.HAND:
            free -= carried.item.hands
    for hold in who.holds.values():
        free -= hold.hands
    return max(0, free)


def grappling(a: Fighter, b: Fighter) -> bool:
    return b.id in a.holds or a.id in b.holds


def in_a_grapple(fight: Fight, who: Fighter) -> bool:
    return bool(who.holds or fight.holders_of(who))


def hold_penalty(holder: Fighter, held: Fighter) -> int:
    hold = holder.holds.get(held.id)
    return _penalty(hold.strength, held) if hold else 0


def _penalty(strength: int, held: Fighter) -> int:
    return min(MAX_GRAPPLE_PENALTY, strength // threshold(held, Stat.GRIT))


class Grip(Effect[Fight]):
    """Sets a hold. One of no strength is a release."""

    holder: Fighter
    held: Fighter
    hold: Hold

    pooled = True

    def _stacks(self, fight: Fight) -> Gain:
        others = (one.holds.get(self.held.id) for one in fight.fighters if one is not self.holder)
        strength = max(0, self.hold.strength) + sum(hold.strength for hold in others if hold)
        return Gain(self.held, GRAPPLED, _penalty(strength, self.held) - self.held[GRAPPLED])

    def apply(self, fight: Fight) -> None:
        holder, held = self.holder, self.held
        if self.hold.strength <= 0:
            if holder.holds.pop(held.id, None) and not (holder.out or held.out):
                fight.tell(held, "is-free-of", other=holder)
        elif holder.out or held.out or distance(holder.at, held.at) > 1:
            return
        else:
            holder.holds[held.id] = self.hold
            fight.tell(holder, "holds", other=held, amount=self.hold.strength)
        self._stacks(fight).apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        self._stacks(fight).weigh(fight, chance, stakes)
        pinned = (self.hold.strength > 0) - (self.held.id in self.holder.holds)
        stake(stakes, self.held, Stake.ADVANTAGE, -0.3 * chance * pinned)


def tighten(holder: Fighter, held: Fighter, amount: int) -> Grip:
    """Changes the strength of a hold that exists."""
    hold = holder.holds[held.id]
    return Grip(holder, held, structs.replace(hold, strength=hold.strength + amount))


def release(holder: Fighter, held: Fighter) -> Grip:
    return Grip(holder, held, Hold(0))


@MOVED.always
def let_go_when_parted(fight: Fight, who: Fighter, origin: Hex, motion: Motion) -> Effects:
    return lapsed_holds(fight, who)


def lapsed_holds(fight: Fight, who: Fighter) -> Effects:
    """Ends each hold of or on this fighter that can no longer be kept."""
    for holder in fight.fighters:
        if holder.holds and (holder is who or who.id in holder.holds):
            for held in [fight[id] for id in holder.holds]:
                if holder.out or held.out or distance(holder.at, held.at) > 1:
                    yield release(holder, held)
