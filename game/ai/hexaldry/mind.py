"""One fighter's view of the fight while it chooses: what everything is worth to it, in Guard."""

from functools import cache
from typing import NamedTuple

from game.ai.hexaldry.characters import Character
from game.ai.hexaldry.levels import Level
from rules.board.hexes import distance
from rules.engine.forecast import Stakes
from rules.engine.goals import GoalKind
from rules.hexaldry import crowd, goals
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS, Lasts
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.effects import Stake
from rules.hexaldry.masks.carvings import carved_for
from rules.hexaldry.props import enemies
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING
from rules.hexaldry.techniques.attack import ATTACKS, RIDERS, Attack, Rider
from rules.hexaldry.techniques.recovery import PHASE_TWO_BASE, PhaseTwo, SpendFocus

_STAKES: dict[str, float] = {
    Stake.GUARD: 1,
    Stake.MOST_GUARD: 1,
    Stake.AP: 0.5,
    Stake.AGILITY: 0.5,
    Stake.FOCUS: 0.7,
    Stake.ARMOR: 2,
    Stake.REACTION: 2.5,
    Stake.INJURY: -2,
    Stake.OUT: -20,
    Stake.ADVANTAGE: 1,
}
_JUDGED = frozenset({Stake.GUARD, Stake.OUT, Stake.AP, Stake.AGILITY})
"""The stakes whose worth is not always their amount times a price."""
SPARE = 0.25
"""The worth of a leftover point of AP or Agility, which can only bolster a Reaction."""
_LAST_FOCUS = 10
"""The last point of Focus is a second life, through Phase II."""
_IMPATIENT_FROM = 8
_KEY_FIGHTER = 2
_LOW_GUARD, _LAST_GUARD = 9, 1.5
_FLEETING = 0.65
_SHAKEN = 0.3
_NEAREST = 8
_UNUSED = 0.3
_CARVED = 1.5
"""How each level of a carving draws an urge toward what it is carved for."""
_GETS_UP = 0.6
"""The share of Prone's worth that counts when nobody can attack before the enemy stands up."""


class Worths(dict[str, float]):
    """The worth of a point or stack, by id, to whoever has it. The default is the listed worth."""

    def __missing__(self, what: str) -> float:
        self[what] = CONDITIONS[what].worth if what in CONDITIONS else _STAKES.get(what, 0)
        return self[what]


LISTED = Worths()
SEASONED = Worths(
    {
        c.STAGGER.id: -5.3,
        c.WOUNDS.id: -4.2,
        c.BREAKS.id: -2.8,
        c.PRONE.id: -7,
        c.ON_FIRE.id: -8,
        c.OFF_BALANCE.id: -1.5,
        c.GRAPPLED.id: -3,
        Stake.FOCUS: 0.15,
        Stake.ADVANTAGE: 0.7,
        Stake.INJURY: -3,
        Stake.OUT: -32,
    }
)
"""What `hard` goes by: roughly how much each moves the chance of winning a duel."""
_SHORT_OF_FOCUS = Worths(SEASONED | {Stake.FOCUS: 0.5})
"""The same, once Focus is down to what Phase II could use."""


@cache
def is_passing(what: str) -> bool:
    """Whether it is a condition that is gone within a round."""
    return what in CONDITIONS and CONDITIONS[what].lasts is not Lasts.FIGHT


class _Holder(NamedTuple):
    rules: tuple[str, ...]


@cache
def _readies_a_blow(what: str) -> bool:
    """Whether a condition changes its holder's attacks, and ends with its turn."""
    speaks = len(STRIKING.of(_Holder((what,)))) > len(STRIKING.of(_Holder(())))
    return speaks and CONDITIONS[what].lasts is Lasts.TO_TURN_END


@cache
def own_riders(traits: tuple[str, ...]) -> tuple[Rider, ...]:
    """The riders that these traits give, less those that every trained fighter has."""
    common = RIDERS.of(_Holder((c.TRAINED.id,)))
    return tuple(rider for rider in RIDERS.of(_Holder(traits)) if rider not in common)


class Mind:
    def __init__(self, fight: Fight, me: Fighter, level: Level, character: Character) -> None:
        self.fight, self.me, self.level, self.character = fight, me, level, character
        self.worth = LISTED
        self.reserve = 1
        """The Focus that it keeps for Phase II."""
        if level.looks_ahead:
            self.reserve = int(not me.this_fight.get(PhaseTwo.id))
            short = self.reserve and me.focus <= PHASE_TWO_BASE + 1
            self.worth = _SHORT_OF_FOCUS if short else SEASONED
        self.bolstering = SPARE
        """What a point spent on its Reaction is worth."""
        foes = enemies(fight, me)
        if character.loyalty < 0 and fight.urges and fight.urges[0].wild:
            foes += [one for one in fight.on_side(me.side) if one is not me]
        foes.sort(key=lambda foe: distance(me.at, foe.at))
        self.foes = foes[:_NEAREST]
        """The nearest first."""
        declared = () if fight.urges else fight.declared or ()
        waiting = [one for one in declared if not (one.who == me.id and me.this_turn.get(ATTACKS))]
        self.declared = next((one for one in waiting if one.who == me.id), None)
        """The attack that it has shown and has yet to make."""
        self.claimed = {one.at for one in waiting if one.who != me.id}
        """The hexes from which its allies have shown that they will attack."""
        self.impatience = 1 + max(0, fight.round - _IMPATIENT_FROM) / _IMPATIENT_FROM
        # A retreat is for restoring Guard, so only the timid retreat when they cannot restore any.
        recovers = me.sheet.agility > me[c.STAGGER] and self.impatience == 1
        low = me.guard < character.nerve * max(1, me.most_guard)
        self.beaten = low and (recovers or character.nerve > 1)
        """Whether its Guard is so low that it would rather retreat."""
        self.engaged = False
        """Whether it can reach an enemy this turn, once that is known."""
        self.focus_for_ap = 0
        """The AP that Focus could still buy."""
        if level.buys_ap and not why_not(fight, SpendFocus(me.id)):
            unspent = SpendFocus.per_turn - me.this_turn.get(SpendFocus.id, 0)
            self.focus_for_ap = max(0, min(unspent, me.focus - self.reserve))
        self.credit = self.focus_for_ap if level.looks_ahead else 0
        """How much of that AP it plans with in advance."""
        self.hold_worths: dict[tuple[int, bool, str], float] = {}
        self.feared: dict[int, tuple[Attack | None, float]] = {}
        self.minds_holds = level.notices == 1 or self.luck() < level.notices
        self._barring = [one.id for one in goals.barring_the_way(fight) if one.side != me.side]
        self._care: dict[int, float] = {me.id: character.defence}

    def luck(self) -> float:
        """A random number from 0 to 1. It comes from the copy's dice, not the real fight's."""
        return self.fight.dice.below(1024) / 1024

    def is_key(self, who: Fighter) -> bool:
        """Whether the goal hangs on this fighter."""
        goal = self.fight.terms.goal
        fetching = goal.kind is GoalKind.FETCH and goals.carries_prize(self.fight, who)
        return fetching or who.id == goal.ward or who.id in self._barring

    def care(self, id: int) -> float:
        """What a point gained by that fighter is worth to this one: negative for an enemy."""
        if id not in self._care:
            who, character = self.fight[id], self.character
            care = character.loyalty
            if who.side != self.me.side:
                care = (
                    -self.level.zeal
                    * character.offence
                    * (_SHAKEN if self.beaten else self.impatience)
                )
            self._care[id] = care * (_KEY_FIGHTER if self.is_key(who) else 1)
        return self._care[id]

    def value(self, stakes: Stakes) -> float:
        """What some stakes are worth in all. Its own AP and Agility are left to `spare`."""
        total, me = 0.0, self.me.id
        for (who, what), amount in stakes.items():
            if what not in _JUDGED:
                total += amount * self.worth[what] * self.care(who)
            elif what is Stake.GUARD:
                one = self.fight[who]
                # Guard past the maximum is gone by its next turn.
                fleeting = (
                    min(amount, max(0, one.guard + amount - one.most_guard)) if amount > 0 else 0
                )
                total += (amount - _FLEETING * fleeting) * self.guard_worth(one) * self.care(who)
            elif what is Stake.OUT:
                # The chances of several strikes are added up, but nobody falls twice.
                total += min(1, amount) * self.worth[what] * self.care(who)
            elif who != me:
                total += amount * self.worth[what] * self.care(who)
        return total

    def guard_worth(self, who: Fighter) -> float:
        """`hard` knows that the last points of Guard matter most."""
        return _LAST_GUARD if self.level.looks_ahead and who.guard <= _LOW_GUARD else 1

    def wasted(self, stakes: Stakes, *, followed: bool) -> float:
        """The part of `value` that is in short-lived conditions which no attack will use in time.

        `followed` says whether this fighter can still attack afterwards.
        """
        total = 0.0
        for (id, what), amount in stakes.items():
            if not (is_passing(what) or what == c.PRONE.id):
                continue
            who, use = self.fight[id], 1.0
            if who.side != self.me.side and what == c.PRONE.id:
                use = 1 if followed or self._helpers(who) else _GETS_UP
            elif who.side != self.me.side:
                use = 1 if followed or self._helpers(who) else _UNUSED
                use /= 1 + who.conditions.get(what, 0)
            elif who is self.me and amount > 0 and _readies_a_blow(what):
                use = followed and self.engaged
            total += (1 - use) * amount * self.worth[what] * self.care(id)
        return total

    def _helpers(self, foe: Fighter) -> bool:
        me, near = self.me, self.fight.near(foe.at, 2)
        return any(one.side == me.side and one is not me and one.ap >= MAJOR.ap for one in near)

    def has_own_rider(self, attack: Attack) -> bool:
        """Whether a rider from this fighter's Style, or the like, fits the attack."""
        return any(it.levels(self.fight, attack) for it in own_riders(self.me.sheet.traits))

    def price(self, cost: Cost) -> float:
        """What paying a cost is worth, leaving out its AP and Agility."""
        total = cost.guard + sum(max(0, held.worth) * n for held, n in cost.stacks)
        if cost.focus and not self.me.out:
            last = self.me.focus - cost.focus < self.reserve
            total += cost.focus * self.worth[Stake.FOCUS] + _LAST_FOCUS * last
        return total

    def spare(self, ap: int, agility: int) -> float:
        """What these points would buy when the turn closes."""
        mended = min(agility, max(0, self.me.most_guard - self.me.guard))
        bolstered = min(c.BOLSTERED.max_stacks, ap + agility - mended)
        total = mended * self.guard_worth(self.me) + bolstered * self.bolstering
        return total * self.character.defence

    def taste(self, action: Action) -> float:
        """What its character, its level's blind spots and the Crowd add to an action."""
        character, total = self.character, 0.0
        attack = isinstance(action, Attack)
        if likes := character.likes:
            group = action.group.value
            total += likes.get(action.entry, 0) + (likes.get(group, 0) if group != ATTACKS else 0)
            total += likes.get(ATTACKS, 0) * attack
        if self.fight.urges:
            total += _CARVED * carved_for(self.fight, action)
        if attack and crowd.aggression(self.fight) and not self.me.this_turn.get(ATTACKS):
            total += crowd.IDLE_COST * self.worth[Stake.MOST_GUARD]
        if noise := character.whim + self.level.blur:
            total += noise * (self.luck() - (0 if character.whim else 0.5))
        return total

    def appeal(self, foe: Fighter) -> float:
        """What its character sees in a target."""
        prey, me = self.character.prey, self.me
        total = prey.prone * foe[c.PRONE] - prey.near * (distance(me.at, foe.at) - 1)
        total += prey.weak * (1 - foe.guard / max(1, foe.most_guard, foe.guard))
        total += prey.strong * (max(0, foe.sheet.style - 10) + 3 * foe.leader)
        total += _KEY_FIGHTER * self.character.duty * self.is_key(foe)
        if prey.mobbed:
            mob = self.fight.near(foe.at, 1)
            total += prey.mobbed * sum(one.side == me.side and one is not me for one in mob)
        if prey.alone:
            total += prey.alone * (
                sum(it.side == foe.side for it in self.fight.near(foe.at, 2)) == 1
            )
        return total
