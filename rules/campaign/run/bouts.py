"""A generated fight: a gang that is bought from a budget, a goal, a twist and a bonus goal."""

from collections.abc import Collection, Mapping, Sequence
from math import log
from typing import NamedTuple, TypeVar

from msgspec import Struct

from rules.campaign.run.course import Boss, Gang
from rules.engine.bonus import Bonus, BonusKind
from rules.engine.dice import Dice
from rules.engine.goals import GoalKind

T = TypeVar("T")

MAX_FOES = 7
"""More would make a fight long, and no harder to think about."""
MAX_RANK = 8
_A_RANK = 1.4
"""Roughly what a rank multiplies an enemy's rating by, in either ruleset."""
_CROWDS = (4, 5, 5, 6)
"""How many enemies a fight aims for. Rank makes up the rest of its budget."""
_RETINUE = 4
"""The same, beside a boss."""
_SLOW_TO_PROMOTE = 0.25
"""Less than a half, since one more enemy makes a livelier fight than one more rank."""
_TRIES = 8
_CLOSE_ENOUGH = 0.1
_CHIEFS_SHARE = 0.65
_RESERVES_SHARE = 0.3
_MOST_OF_A_KIND = 2
"""For an enemy that its gang lists only once."""
_ROUNDS, _BOSS_ROUNDS = 12, 30


class Opponent(Struct, frozen=True):
    name: str
    face: str
    rating: int
    count: int = 1
    """How many take the field, for a group."""


class Errand(Struct, frozen=True):
    """A goal that every generated map has room for, and every ruleset can play."""

    kind: GoalKind
    words: str
    titles: tuple[str, ...]
    share: float = 1
    """Of the budget. A goal that spares the party some of the fighting is better guarded."""
    weight: int = 1
    zone: str = ""
    count: int = 1


class Twist(NamedTuple):
    id: str
    name: str
    text: str
    share: float = 1
    hostile: bool = True


ERRANDS = (
    Errand(
        GoalKind.DEFEAT,
        "Beat them all",
        ("No Way Round", "A Score to Settle", "Wrong Turning", "Their Patch", "Bad Blood"),
        weight=2,
    ),
    Errand(
        GoalKind.HOLD,
        "Hold the marked ground for 3 rounds",
        ("Stand Fast", "Not One Step", "The Meeting Place"),
        zone="goal",
        count=3,
    ),
    Errand(
        GoalKind.PROTECT,
        "Keep the witness alive for 4 rounds",
        ("The Witness", "Someone Who Knows", "Loose Ends"),
        share=0.9,
        count=4,
    ),
    Errand(
        GoalKind.FETCH,
        "Carry the prize out",
        ("Light Fingers", "Stolen Goods", "Finders Keepers"),
        share=1.1,
        zone="exit",
    ),
    Errand(
        GoalKind.ESCAPE,
        "Break through to the way out",
        ("The Cordon", "Straight Through", "The Only Door"),
        share=1.25,
        zone="exit",
    ),
)
FIRE, FOG, DARK, TRAPS, RESERVES, CROWD, AMBUSH, UNAWARES = TWISTS = (
    Twist("fire", "Fire", "The ground between you is burning. Shove them into it."),
    Twist("fog", "Fog", "Banks of it block sight, yours and theirs.", hostile=False),
    Twist("dark", "Darkness", "They are hard to hit, except near a brazier or a fire.", share=0.85),
    Twist("traps", "Traps", "The floor between you hides a few. Step with care.", share=0.9),
    Twist("reserves", "Reinforcements", "More of them come from round 3.", share=0.85),
    Twist("crowd", "The Crowd", "It makes everyone hit harder, and punishes holding back."),
    Twist("ambush", "Ambush", "They move first, and you are caught off guard.", share=0.8),
    Twist("unawares", "Unawares", "They have not seen you coming.", share=1.2, hostile=False),
)


class Bout(Struct, frozen=True, kw_only=True):
    title: str
    text: str = ""
    theme: str
    map_seed: int
    against: str
    foes: tuple[str, ...]
    """Any chief is first."""
    rank: int = 0
    """Above 0, they are veterans."""
    routs: bool
    errand: Errand
    twist: Twist | None = None
    reserves: tuple[str, ...] = ()
    bonus: Bonus
    round_limit: int = _ROUNDS


class _Muster(NamedTuple):
    gang: Gang
    foes: tuple[str, ...]
    rank: int
    error: float
    """How far it is from its budget, as a share of that."""


def might(rank: int) -> float:
    """How many plain enemies a veteran is worth."""
    return _A_RANK**rank


class Matchmaker(NamedTuple):
    """Draws fights for one ruleset."""

    opponents: Mapping[str, Opponent]
    twists: Collection[Twist]

    def bout(
        self,
        gangs: Sequence[Gang],
        budget: float,
        dice: Dice,
        *,
        unlike: Sequence[Bout] = (),
        ill_luck: bool = False,
    ) -> Bout:
        """It differs from `unlike` in goal, gang and ground, as far as there is a choice."""
        errands = [one for one in ERRANDS for _ in range(one.weight)]
        errand = _draw(dice, _fresh(errands, [one.errand for one in unlike]))
        twists = [one for one in TWISTS if one in self.twists and (one.hostile or not ill_luck)]
        twist = None
        if ill_luck or dice.below(2):
            twist = _draw(dice, _fresh(twists, [one.twist for one in unlike]))
        # With ill luck the twist comes on top of the budget, and is not paid for out of it.
        budget *= errand.share * (twist.share if twist and not ill_luck else 1)

        crowd = _draw(dice, _CROWDS)
        bought = [self._muster(gang, budget, crowd, dice) for gang in gangs]
        fitting = [one for one in bought if one.error <= _CLOSE_ENOUGH]
        fitting = fitting or [min(bought, key=lambda one: one.error)]
        met = [one.against for one in unlike]
        unmet = [one for one in fitting if one.gang.name not in met]
        gang, foes, rank, _ = _draw(dice, unmet or fitting)
        reserves: tuple[str, ...] = ()
        if twist is RESERVES:
            reserves = self._fill((), gang.foes, self.worth(foes) * _RESERVES_SHARE, dice)[:2]
        return Bout(
            title=_draw(dice, errand.titles),
            theme=_draw(dice, _fresh(gang.themes, [one.theme for one in unlike])),
            map_seed=dice.below(10**6),
            against=gang.name,
            foes=foes,
            rank=rank,
            routs=gang.routs and foes[0] in gang.chiefs,
            errand=errand,
            twist=twist,
            reserves=reserves,
            bonus=self._bonus(errand, foes, dice),
        )

    def showdown(self, boss: Boss, budget: float, dice: Dice) -> Bout:
        _, foes, rank, _ = self._muster(boss, budget, _RETINUE, dice)
        return Bout(
            title=boss.title,
            text=boss.text,
            theme=_draw(dice, boss.themes),
            map_seed=dice.below(10**6),
            against=boss.name,
            foes=foes,
            rank=rank,
            routs=boss.routs,
            errand=ERRANDS[0],
            bonus=Bonus(BonusKind.STANDING),
            round_limit=_BOSS_ROUNDS,
        )

    def worth(self, foes: Sequence[str]) -> int:
        return sum(self.opponents[id].rating for id in foes)

    def _muster(self, gang: Gang, budget: float, crowd: int, dice: Dice) -> _Muster:
        """At the rank at which about `crowd` of them, and any boss, would cost the budget."""
        budget *= gang.share / 100
        plain = crowd * self.worth(gang.foes) / self._heads(gang.foes)
        plain += self.worth(gang.chiefs) if isinstance(gang, Boss) else 0
        rank = min(MAX_RANK, int(log(max(1, budget / plain), _A_RANK) + _SLOW_TO_PROMOTE))
        budget /= might(rank)
        foes = self._buy(gang, budget, dice)
        return _Muster(gang, foes, rank, self._error(foes, budget))

    def _heads(self, foes: Sequence[str]) -> int:
        return sum(self.opponents[id].count for id in foes)

    def _error(self, foes: Sequence[str], budget: float) -> float:
        return abs(self.worth(foes) - budget) / max(1, budget)

    def _buy(self, gang: Gang, budget: float, dice: Dice) -> tuple[str, ...]:
        """Of a few tries, the most varied that comes close to the budget, or else the closest."""
        chiefs = [id for id in gang.chiefs if self.worth([id]) <= budget * _CHIEFS_SHARE]
        tries = []
        for _ in range(_TRIES):
            chief = [_draw(dice, chiefs)] if chiefs and dice.below(3) else []
            led = gang.chiefs if isinstance(gang, Boss) else tuple(chief)
            tries.append(self._fill(led, gang.foes, budget, dice))
        return min(
            tries,
            key=lambda foes: (max(self._error(foes, budget), _CLOSE_ENOUGH), -len(set(foes))),
        )

    def _fill(
        self, led: tuple[str, ...], pool: Sequence[str], budget: float, dice: Dice
    ) -> tuple[str, ...]:
        """Adds from the pool while that brings the total nearer to the budget."""
        rest: list[str] = []
        while affordable := [
            id
            for id in pool
            if self.worth([id]) < 2 * (budget - self.worth([*led, *rest]))
            and self._heads([*led, *rest, id]) <= MAX_FOES
            and rest.count(id) < _MOST_OF_A_KIND * pool.count(id)
        ]:
            rest.append(_draw(dice, affordable))
        rest.sort(key=lambda id: (-self.worth([id]), id))
        return (*led, *rest) or (min(pool, key=lambda id: self.worth([id])),)

    def _bonus(self, errand: Errand, foes: Sequence[str], dice: Dice) -> Bonus:
        bonuses = [Bonus(BonusKind.STANDING), Bonus(BonusKind.FRESH)]
        if errand.kind in (GoalKind.DEFEAT, GoalKind.FETCH):
            bonuses += [Bonus(BonusKind.SWIFT, 4)] * 2
        if errand.kind is not GoalKind.DEFEAT and (heads := self._heads(foes)) > 2:
            bonuses += [Bonus(BonusKind.THOROUGH, (heads + 1) // 2)] * 2
        return _draw(dice, bonuses)


def _draw(dice: Dice, among: Sequence[T]) -> T:
    return among[dice.below(len(among))]


def _fresh(among: Sequence[T], used: Collection[object]) -> Sequence[T]:
    return [one for one in among if one not in used] or among
