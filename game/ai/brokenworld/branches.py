"""Every way that a piece of play can go, found by playing it once for each fall of the dice."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from functools import cache
from itertools import product
from typing import TypeAlias

from rules.brokenworld.state import Fight
from rules.engine.dice import Dice, Faces

Falls: TypeAlias = list[tuple[Faces, float]]
"""The falls of one roll that the rules tell apart, with their chances."""


@cache
def _throws(count: int) -> Counter[Faces]:
    return Counter(tuple(sorted(faces)) for faces in product(range(1, 7), repeat=count))


class _Scripted(Dice, kw_only=True):
    """Gives the falls in its script. After those, it takes a roll's first and notes the rest."""

    script: list[Faces]
    chance: float
    untried: list[tuple[list[Faces], float]]

    def roll(self, count: int, purpose: str) -> Faces:
        return self.roll_for(count, purpose, lambda faces: faces)

    def roll_for(self, count: int, purpose: str, reading: Callable[[Faces], Hashable]) -> Faces:
        if self.rolls == len(self.script):
            (first, share), *others = _falls(count, reading)
            self.untried += [([*self.script, one], self.chance * odds) for one, odds in others]
            self.script.append(first)
            self.chance *= share
        self.rolls += 1
        return self.script[self.rolls - 1]


def _falls(count: int, reading: Callable[[Faces], Hashable]) -> Falls:
    alike: dict[Hashable, tuple[Faces, float]] = {}
    for faces, ways in _throws(count).items():
        read = reading(faces)
        first, chance = alike.get(read, (faces, 0))
        alike[read] = first, chance + ways / 6**count
    return list(alike.values())


def branches(fight: Fight, play: Callable[[Fight], object]) -> Iterator[tuple[Fight, float]]:
    """A copy of the fight after each way that `play` can go. The chances add up to 1."""
    untried: list[tuple[list[Faces], float]] = [([], 1.0)]
    while untried:
        script, chance = untried.pop()
        twin = fight.copy()
        twin.dice = dice = _Scripted(0, script=script, chance=chance, untried=untried)
        play(twin)
        yield twin, dice.chance
