"""What a command's stakes, and a place to stand, are worth: all in points of damage."""

from collections.abc import Hashable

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
_BOLDNESS, _IMPATIENCE = 1.3, 0.08
"""How much more the enemy's losses count than one's own, and how that grows by the round."""
_GRACE, _DESPERATION = 4, 0.5
"""After so many more rounds than points dealt, lasting harm fast outweighs staying safe."""
_PASSING = 0.6
"""How much an enemy's passing trouble counts: it brings the end no nearer."""
_LASTING = (Stake.STAMINA, Stake.WOUNDS, Stake.OUT)
_UNREACHABLE = 999


class Outlook:
    """One side's view of a fight. It must be given a copy."""

    def __init__(self, fight: Fight, side: int) -> None:
        self.fight, self.side = fight, side
        self.memo: dict[Hashable, Stakes] = {}
        self.boldness = _BOLDNESS + _IMPATIENCE * fight.round
        foes = (one for one in fight.fighters if one.side != side)
        dealt = sum(one.most_stamina + one.most_wounds - one.health for one in foes)
        self.urgency = 1 + _DESPERATION * max(0, fight.round - _GRACE - dealt) ** 2
        self.sealed = False
        """Whether something must be broken to get anywhere."""
        self.harm: dict[int, float] = {}
        """For each threat, what its landing would be worth."""
        for one in fight.fighters:
            if threat_holds(fight, one):
                stakes = Estimate(self.memo)
                Land(one).weigh(fight, 1.0, stakes)
                self.harm[one.id] = self.value(
                    {k: v for k, v in stakes.items() if k[1] != Stake.THREAT}
                )

    def value(self, stakes: Stakes) -> float:
        total = 0.0
        for (id, what), amount in stakes.items():
            who = self.fight[id]
            if what == Stake.THREAT:
                total += max(amount, -1) * self.harm.get(id, 0)
            else:
                worth = self._worth(who, what) * amount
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
        if what == Stake.OBJECT:
            return 3.0 * self.sealed
        return _WORTH[what] if what in _WORTH else CONDITIONS[what].worth

    def pull(self, me: Fighter) -> dict[Hex, float]:
        """What each hex is worth for being near to what the hero is after."""
        fight = self.fight
        wanted, rate = self._wanted(me), _A_STEP_TO_THE_GOAL * self.urgency
        if not wanted:
            wanted, rate = [one.at for one in fight.enemies(me)], _A_STEP
        solid = {at for at, kind in fight.props.items() if PROPS[kind].blocks}
        walks = routes(fight.board, wanted, _UNREACHABLE, solid).cost
        self.sealed = me.at not in walks
        if self.sealed:
            walks = routes(fight.board, wanted, _UNREACHABLE).cost
        return {at: -rate * steps for at, steps in walks.items()}

    def _wanted(self, me: Fighter) -> list[Hex]:
        fight, goal = self.fight, self.fight.terms.goal
        if me.side != HEROES or goal.kind in (GoalKind.DEFEAT, GoalKind.PROTECT):
            return []
        if goal.kind is not GoalKind.FETCH or goal.item in me.gear:
            return list(goals.zone(fight))
        return [at for at, ids in fight.floor.items() if goal.item in ids]

    def danger(self, me: Fighter) -> float:
        """Of standing where it now does: 0 or less."""
        cloud = self.fight.clouds.get(me.at, (SMOKE, 0))[0] != SMOKE
        return sum(self.harm.get(one.id, -1) for one in threats_on(self.fight, me)) - 0.6 * cloud
