"""One trial of a fighter's danger: its Mask's urge, and then the enemy's attacks on it.

Falls are too rare to count in a few trials. So each attack's exact chance of one is added up, and
the trial goes on with dice on which the fighter stays up.
"""

from collections.abc import Callable, Iterator

from msgspec import structs

from game.ai.hexaldry.intents import Course, plan_course
from game.ai.hexaldry.levels import URGE, Level
from game.ai.hexaldry.threats import attacks_on, blows_of
from rules.board.hexes import Hex, distance
from rules.engine.dice import Dice
from rules.engine.effects import weigh
from rules.engine.forecast import Stakes
from rules.hexaldry import turns
from rules.hexaldry.abilities.outcomes import Unleash, caught
from rules.hexaldry.abilities.wind_ups import Looming, looming
from rules.hexaldry.actions import MAX_BOLSTER, Action, why_not
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.positions import as_if_walked
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.walk import Walk, walkable

_MAX_ATTACKS = 5
_RETRIES = 4
_HOPELESS = 0.02
_KEPT_FOCUS = 1
_QUICK_URGE = structs.replace(URGE, foes=1, spots=1, tunes=0)


class Trial:
    def __init__(self, start: Fight, who: int, level: Level) -> None:
        self.fight, self.who, self.level = start, who, level
        self.stays = 1.0
        """The chance that the fighter is still up."""
        self.loss = 0.0
        self._seed = start.dice.state

    @property
    def me(self) -> Fighter:
        return self.fight[self.who]

    def play(self, coming: list[Course]) -> None:
        began = self.me.at
        urges = tuple(urge for urge in self.fight.urges if urge.who == self.who)
        wound_up = [] if urges else wind_ups_on(self.fight, self.me)
        if urges or coming or wound_up:
            self.fight = self.fight.copy()
            self.fight.urges = urges
        if wound_up:
            stakes: Stakes = {}
            weigh(self.fight, (Unleash(*blow) for blow in wound_up), 1, stakes)
            self._suffer(stakes, _begin_enemy_turn)
        elif urges or coming:
            self._have_urges()
        if self.me.out:
            self.stays = 0
            return
        if self.me.at != began:
            coming = coming + self._newly_near(coming, began)
        for course in coming:
            self._attack(course, last=course is coming[-1])

    def _have_urges(self) -> None:
        """Plays the fighter's urges, and then begins the enemy's turn."""
        fight, me = self.fight, self.me
        turns.settle(fight, None)
        while fight.urges and fight.urges[0].who == me.id:
            urge, course = fight.urges[0], plan_course(fight, me, _QUICK_URGE)
            if course.attack and not why_not(fight, course.attack):
                course.attack.run(fight)
            turns.end_turn(fight)
            turns.settle(fight, urge)
        fight.urges = ()

    def _newly_near(self, coming: list[Course], began: Hex) -> list[Course]:
        """Those to whom an urge has carried the fighter. Their plans no longer hold them."""
        me, known = self.me, {course.who for course in coming}
        foes = (one for one in self.fight.near(me.at, 2) if one.side != me.side)
        near = (one for one in foes if distance(one.at, me.at) < distance(one.at, began))
        return [
            Course(foe.id, foe.at, attack=blows[0], follow_up=blows[0])
            for foe in near
            if foe.id not in known
            and attacks_on(foe, me.at)
            and (blows := blows_of(self.fight, foe, me))
        ]

    def _attack(self, course: Course, *, last: bool) -> None:
        for number, wanted in enumerate(_attacks(course)):
            fight, foe = self.fight, self.fight[course.who]
            if self.me.out or foe.out or fight.result or self.stays < _HOPELESS:
                return
            # Fresh dice for each attack keep one changed roll from changing all that follow.
            fight.dice = Dice.seeded(self._seed + course.who * _MAX_ATTACKS + number)
            for step in () if number else course.steps:
                if not why_not(fight, step):
                    step.run(fight)
            if not (attack := self._make_possible(wanted)):
                if number:
                    return
                continue
            another = foe.ap + self._ap_to_buy(foe) >= attack.price.ap + MAJOR.ap
            if number and not another:
                attack = self._bolstered(attack)
            if last and not another:
                self._count(attack.stakes(fight))  # nothing follows, so its dice do not matter
                return
            self._suffer(attack.stakes(fight), attack.run)

    def _ap_to_buy(self, foe: Fighter) -> int:
        if not self.level.buys_ap or why_not(self.fight, SpendFocus(foe.id)):
            return 0
        unspent = SpendFocus.per_turn - foe.this_turn.get(SpendFocus.id, 0)
        return max(0, min(unspent, foe.focus - _KEPT_FOCUS))

    def _bolstered(self, attack: Action) -> Action:
        """A level that tries options puts the points that it has left into its last attack."""
        foe = self.fight[attack.actor]
        spare = min(MAX_BOLSTER, foe.ap + foe.agility - attack.price.ap)
        keen = structs.replace(attack, bolster=spare)
        return keen if self.level.tunes and spare > 0 and not why_not(self.fight, keen) else attack

    def _make_possible(self, attack: Action) -> Action | None:
        """Walks and spends Focus as the attack needs. Gives it, if it can then be made."""
        fight, foe = self.fight, self.fight[attack.actor]
        if not why_not(fight, attack):
            return attack
        attack = structs.replace(attack, bolster=0)
        short = attack.price.ap - foe.ap
        if short > 0 and short > self._ap_to_buy(foe):
            return None
        for step in [SpendFocus(foe.id)] * short:
            step.run(fight)
        if attack.why_not_target(fight) and (walk := _walk_into_reach(fight, attack)):
            walk.run(fight)
        return None if why_not(fight, attack) else attack

    def _count(self, stakes: Stakes) -> None:
        self.loss -= self.stays * stakes.get((self.who, Stake.GUARD), 0)
        self.stays *= 1 - min(1, max(0, stakes.get((self.who, Stake.OUT), 0)))

    def _suffer(self, stakes: Stakes, play: Callable[[Fight], None]) -> None:
        """Counts what is at stake, then plays it with dice on which the fighter stays up."""
        self._count(stakes)
        before = self.fight
        for _ in range(_RETRIES):
            self.fight = before.copy()
            play(self.fight)
            if not self.me.out:
                return
            before.dice = self.fight.dice


def _begin_enemy_turn(fight: Fight) -> None:
    turns.settle(fight, None)
    fight.urges = ()


def wind_ups_on(fight: Fight, me: Fighter) -> list[Looming]:
    """The blows that will fall on it as the enemy's turn starts."""
    theirs = (blow for blow in looming(fight) if blow.who.side != me.side)
    return [blow for blow in theirs if any(one is me for one in caught(fight, *blow))]


def _attacks(course: Course) -> Iterator[Action]:
    if course.attack:
        yield course.attack
    if course.follow_up:
        yield from [course.follow_up] * (_MAX_ATTACKS - 1)


def _walk_into_reach(fight: Fight, attack: Action) -> Walk | None:
    """The shortest walk after which the attack can be made."""
    me, target = fight[attack.actor], fight[attack.target]
    costs = walkable(fight, me, me.ap + me.agility - attack.price.ap).cost
    near = [at for at in costs if at != me.at and distance(at, target.at) <= attack.reach(fight)]
    for at in sorted(near, key=costs.__getitem__):
        with as_if_walked(fight, me, at, costs[at]):
            reaches = not attack.why_not_target(fight)
        if reaches:
            return None if why_not(fight, walk := Walk(me.id, at)) else walk
    return None
