"""Estimating a fighter's danger, by playing the enemy's plan against it several times.

Each trial ends the turn by the rules, lets the Mask have its urge, and makes the attacks. Falls
are too rare to count in a few trials. So each attack's exact chance of one is added up, and the
trial goes on with dice on which the fighter stays up.
"""

from collections.abc import Collection, Iterator

from msgspec import structs

from game.ai.danger import Danger, Incoming
from game.ai.hexaldry.intents import Course, plan_course
from game.ai.hexaldry.levels import URGE, Level
from game.ai.hexaldry.threats import attacks_on, blows_of
from rules.board.hexes import STEP, Hex, distance
from rules.engine.dice import Dice
from rules.engine.forecast import Tally
from rules.hexaldry import turns
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Stake
from rules.hexaldry.masks.self_control import chance_of_urge
from rules.hexaldry.queries import as_if_walked
from rules.hexaldry.sources import shown
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import plain_attack
from rules.hexaldry.techniques.recovery import SpendFocus
from rules.hexaldry.techniques.walk import Walk, walkable

_TRIALS = 12
_MAX_ATTACKS = 5
_RETRIES = 4
_NOTICEABLE = 0.005
_LIKELY = 0.25
_KEPT_FOCUS = 1


def trial_starts(fight: Fight, side: int) -> list[Fight]:
    """Copies with dice of their own, in which that side has ended its turn. Urges are waiting.

    The dice follow the enemy's places alone, so that two choices are compared on the same luck.
    """
    seed = fight.round + sum(one.at for one in fight.on_side(1 - side))
    starts = []
    for number in range(_TRIALS):
        twin = fight.copy()
        twin.dice = Dice.seeded(seed * _TRIALS + number)
        if twin.side == side and not twin.closing:
            under_way, twin.urges = twin.urges, ()
            turns.end_turn(twin)
            twin.urges = under_way + twin.urges
        starts.append(twin)
    return starts


def danger_of(
    me: Fighter,
    fight: Fight,
    starts: list[Fight],
    planned: Fight,
    courses: Collection[Course],
    level: Level,
) -> Danger:
    """`planned` is the fight with everyone at the end of its course."""
    odds = list(_chances_of_coming(planned, planned[me.id], courses))
    trials = [_Trial(start, me.id, level) for start in starts]
    for number, trial in enumerate(trials):
        trial.play([course for course, chance in odds if chance > (number + 0.5) / len(trials)])
    urge = chance_of_urge(fight, me) if fight.side == me.side and not fight.closing else 0
    aimed = (one.attack for one in courses if one.attack and one.attack.target == me.id)
    attacks = tuple(_incoming(planned, attack) for attack in aimed)
    notes = [f"{urge:.0%} that the Mask takes over first."] * (urge > _NOTICEABLE)
    if sum(chance for _, chance in odds) - len(attacks) > _LIKELY:
        notes.append("If an ally falls, its attackers may turn here.")
    return Danger(
        out=sum(1 - trial.stays for trial in trials) / len(trials),
        loss=min(me.guard, sum(trial.loss for trial in trials) / len(trials)),
        attacks=attacks,
        reaction=attacks[0].defence if attacks else _reaction_in_front(planned, planned[me.id]),
        notes=tuple(notes),
    )


def _chances_of_coming(
    fight: Fight, me: Fighter, courses: Collection[Course]
) -> Iterator[tuple[Course, float]]:
    """Those who will attack it, and those who will turn to it if their own target has fallen."""
    stands: dict[int, float] = {}
    for course in courses:
        if not course.attack:
            continue
        target, foe = course.attack.target, fight[course.who]
        before = stands.get(target, 1.0)
        stands[target] = before * (1 - course.fells) ** max(1, foe.sheet.ap // MAJOR.ap)
        if target == me.id:
            yield course, 1
        elif course.follow_up and _next_choice(fight, foe, target) is me:
            instead = course.follow_up.at(me.id)
            # The target may fall before the fighter's attacks, or between them.
            fallen = 1 - (before + stands[target]) / 2
            yield Course(foe.id, course.to, course.steps, instead, instead), fallen


def _next_choice(fight: Fight, foe: Fighter, fallen: int) -> Fighter | None:
    others = (one for one in fight.on_side(1 - foe.side) if one.id != fallen)
    near = (one for one in others if attacks_on(foe, one.at))
    return min(near, key=lambda one: (distance(foe.at, one.at), one.guard), default=None)


def _incoming(fight: Fight, attack: Action) -> Incoming:
    defence = attack.strike(fight).defence if isinstance(attack, Attack) else None
    roll = Tally(defence.check.name, tuple(shown(defence.check.modifiers))) if defence else None
    return Incoming(attack.actor, attack.title(fight), roll)


def _reaction_in_front(fight: Fight, me: Fighter) -> Tally | None:
    front, foes = me.at + STEP[me.facing], fight.on_side(1 - me.side)
    if me.out or not foes or front not in fight.board.cells:
        return None
    foe = min(foes, key=lambda one: distance(one.at, front))
    with as_if_walked(fight, foe, front, 0):
        return _incoming(fight, plain_attack(foe, me.id)).defence


class _Trial:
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
        if urges or coming:
            self.fight = self.fight.copy()
            self.fight.urges = urges
            self._have_urges()
        if self.me.out:
            self.stays = 0
            return
        if self.me.at != began:
            coming = coming + self._newly_near(coming, began)
        for course in coming:
            self._attack(course)

    def _have_urges(self) -> None:
        """Plays the fighter's urges, and then begins the enemy's turn."""
        fight, me = self.fight, self.me
        turns.settle(fight, None)
        while fight.urges and fight.urges[0].who == me.id:
            urge, course = fight.urges[0], plan_course(fight, me, URGE)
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

    def _attack(self, course: Course) -> None:
        for number, wanted in enumerate(_attacks(course)):
            fight = self.fight
            if self.me.out or fight[course.who].out or fight.result:
                return
            # Fresh dice for each attack keep one changed roll from changing all that follow.
            fight.dice = Dice.seeded(self._seed + course.who * _MAX_ATTACKS + number)
            for step in () if number else course.steps:
                if not why_not(fight, step):
                    step.run(fight)
            if attack := self._make_possible(wanted):
                self._suffer(attack)
            elif number:
                return

    def _make_possible(self, attack: Action) -> Action | None:
        """Walks and spends Focus as the attack needs. Gives it, if it can then be made."""
        fight, foe = self.fight, self.fight[attack.actor]
        if not why_not(fight, attack):
            return attack
        attack = structs.replace(attack, bolster=0)
        short = attack.price.ap - foe.ap
        if short > 0 and not (self.level.buys_ap and short <= foe.focus - _KEPT_FOCUS):
            return None
        for step in [SpendFocus(foe.id)] * short:
            if why_not(fight, step):
                return None
            step.run(fight)
        if attack.why_not_target(fight) and (walk := _walk_into_reach(fight, attack)):
            walk.run(fight)
        return None if why_not(fight, attack) else attack

    def _suffer(self, attack: Action) -> None:
        before = self.fight
        stakes = attack.stakes(before)
        self.loss -= self.stays * stakes.get((self.who, Stake.GUARD), 0)
        self.stays *= 1 - min(1, max(0, stakes.get((self.who, Stake.OUT), 0)))
        for _ in range(_RETRIES):
            self.fight = before.copy()
            attack.run(self.fight)
            if not self.me.out:
                return
            before.dice = self.fight.dice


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
