"""What a command's stakes, and a place to stand, are worth: all in points of damage."""

from collections.abc import Hashable
from typing import NamedTuple

from rules.board.hexes import Hex
from rules.board.paths import routes
from rules.brokenworld import goals
from rules.brokenworld.effects import Estimate, Stake
from rules.brokenworld.gm.threats import Land
from rules.brokenworld.ground import PROPS, SMOKE, threat_holds, threats_on
from rules.brokenworld.records import CONDITIONS, Lasts
from rules.brokenworld.state import Fight, Fighter
from rules.engine.forecast import Stakes
from rules.engine.goals import HEROES, GoalKind

_WORTH: dict[str, float] = {
    Stake.STAMINA: 0.8,
    Stake.WOUNDS: 1.0,
    Stake.POWER: 0.45,
    Stake.FORWARD: 0.2,
    Stake.HELD: -0.7,
    Stake.ADVANTAGE: 1.0,
}
_HERO_OUT, _ENEMY_OUT, _SERVANT_OUT = 7.0, 1.5, 0.7
_A_STEP, _A_STEP_TO_THE_GOAL = 0.14, 0.45
_IMPATIENCE = 0.12
"""How boldness grows by the round."""
_GRACE, _DESPERATION = 4, 0.5
"""After so many rounds, and one more for each two points dealt, harm fast outweighs safety."""
_NOTHING_TO_WAIT_FOR = 0.6
"""More boldness when not ahead of a rival hero, whose blows come unannounced whatever it does."""
_PASSING = 0.6
"""How much an enemy's passing trouble counts: it brings the end no nearer."""
_LASTING = (Stake.STAMINA, Stake.WOUNDS, Stake.OUT)
_UNREACHABLE = 999
_A_LONG_WAY_ROUND = 4
"""The steps that breaking something must save."""
_A_LOST_TURN = 2.0
_EACH_FURTHER_THREAT = 0.2
"""Blows that land together are worse than the sum of them, since each finds a weaker hero."""


class Temper(NamedTuple):
    """How a player weighs things."""

    boldness: float = 0.8
    """What the enemy's losses count for, against its own."""
    heeds_threats: bool = True
    picks_targets: bool = False
    """Whether harm counts for more on an enemy who hits hard and is near to falling."""


SOUND = Temper()


class Outlook:
    """One side's view of a fight. It must be given a copy."""

    def __init__(self, fight: Fight, side: int, temper: Temper = SOUND) -> None:
        self.fight, self.side = fight, side
        self.memo: dict[Hashable, Stakes] = {}
        self.boldness = temper.boldness + _IMPATIENCE * fight.round
        foes = [one for one in fight.fighters if one.side != side]
        losing = goals.strength(fight, side) <= goals.strength(fight, 1 - side)
        if losing and any(one.hero for one in foes):
            self.boldness += _NOTHING_TO_WAIT_FOR
        dealt = sum(one.most_stamina + one.most_wounds - one.health for one in foes)
        self.urgency = 1 + _DESPERATION * max(0, fight.round - _GRACE - dealt / 2) ** 2
        self.in_the_way: set[Hex] = set()
        """The objects that are worth breaking to get somewhere. `pull` finds them."""
        self.priority = _priorities(fight, side) if temper.picks_targets else {}
        self.harm: dict[int, float] = {}
        """For each threat, what its landing would be worth."""
        for one in fight.fighters:
            if temper.heeds_threats and threat_holds(fight, one):
                stakes = Estimate(self.memo)
                Land(one).weigh(fight, 1.0, stakes)
                self.harm[one.id] = self.value(
                    {k: v for k, v in stakes.items() if k[1] != Stake.THREAT}
                )

    def value(self, stakes: Stakes, aimed_at: Hex | None = None) -> float:
        total = 0.0
        for (id, what), amount in stakes.items():
            who = self.fight[id]
            if what == Stake.THREAT:
                total += max(amount, -1) * self.harm.get(id, 0)
            elif what == Stake.OBJECT:
                total += 3.0 * amount * (aimed_at in self.in_the_way)
            else:
                worth = self._worth(who, what) * amount * self.priority.get(id, 1)
                total += worth if who.side == self.side else -worth * self._zeal(what)
        return total

    def _zeal(self, what: str) -> float:
        lasting = what in _LASTING or (what in CONDITIONS and CONDITIONS[what].lasts is Lasts.FIGHT)
        return self.boldness * self.urgency if lasting else _PASSING

    def _worth(self, who: Fighter, what: str) -> float:
        if what == Stake.OUT:
            if who.hero or who.id == self.fight.terms.goal.ward:
                return -_HERO_OUT
            return -_SERVANT_OUT if who.side == self.side else -_ENEMY_OUT - who.most_wounds / 3
        if who.hero and what in CONDITIONS and CONDITIONS[what].stops:
            return min(-_A_LOST_TURN, CONDITIONS[what].worth)
        return _WORTH[what] if what in _WORTH else CONDITIONS[what].worth

    def pull(self, me: Fighter) -> dict[Hex, float]:
        """What each hex is worth for being near to what the hero is after."""
        fight = self.fight
        wanted, rate = self.wanted(me), _A_STEP_TO_THE_GOAL * self.urgency
        if not wanted:
            wanted, rate = [one.at for one in fight.enemies(me)], _A_STEP
        solid = {at for at, kind in fight.props.items() if PROPS[kind].blocks}
        walks = routes(fight.board, wanted, _UNREACHABLE, solid).cost
        direct, self.in_the_way = routes(fight.board, wanted, _UNREACHABLE), set()
        if walks.get(me.at, _UNREACHABLE) > direct.cost.get(me.at, 0) + _A_LONG_WAY_ROUND:
            unbreakable = {at for at in solid if not PROPS[fight.props[at]].make}
            direct = routes(fight.board, wanted, _UNREACHABLE, unbreakable)
            walks, self.in_the_way = direct.cost, solid.intersection(direct.path(me.at))
        return {at: -rate * steps for at, steps in walks.items()}

    def wanted(self, me: Fighter) -> list[Hex]:
        """The hexes that the goal sends it to, if any."""
        fight, goal = self.fight, self.fight.terms.goal
        if me.side != HEROES or goal.kind in (GoalKind.DEFEAT, GoalKind.PROTECT):
            return []
        if goal.kind is not GoalKind.FETCH or goal.item in me.gear:
            return list(goals.zone(fight))
        return [at for at, ids in fight.floor.items() if goal.item in ids]

    def danger(self, me: Fighter) -> float:
        """Of standing where it now does: 0 or less."""
        cloud = self.fight.clouds.get(me.at, (SMOKE, 0))[0] != SMOKE
        coming = [self.harm.get(one.id, 0) for one in threats_on(self.fight, me)]
        return sum(coming) * (1 + _EACH_FURTHER_THREAT * (len(coming) - 1)) - 0.6 * cloud


def _priorities(fight: Fight, side: int) -> dict[int, float]:
    """For each enemy of the GM's, its damage dice for each point of Health, against the mean."""
    foes = [one for one in fight.standing() if one.side != side and one.foe]
    menace = {one.id: max(1, one.foe.damage_dice - 1) / one.health for one in foes if one.foe}
    mean = sum(menace.values()) / max(1, len(menace))
    return {id: (amount / mean) ** 0.5 for id, amount in menace.items()}
