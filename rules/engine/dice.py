"""Dice that are part of the state, so that a seed repeats in any process."""

from collections.abc import Callable, Hashable
from typing import Self, TypeAlias

from rules.saved import Saved

Faces: TypeAlias = tuple[int, ...]

_MASK = 2**64 - 1


class Dice(Saved):
    state: int
    rolls: int = 0
    """How many draws have been made. Undo is allowed while this stands still."""

    @classmethod
    def seeded(cls, seed: int) -> Self:
        # SplitMix64's finaliser: neighbouring seeds must not give neighbouring fights.
        state = (seed + 0x9E3779B97F4A7C15) & _MASK
        state = ((state ^ state >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        state = ((state ^ state >> 27) * 0x94D049BB133111EB) & _MASK
        return cls(state ^ state >> 31)

    def below(self, limit: int) -> int:
        """A number from 0 up to the limit, from the high bits of a 64-bit LCG."""
        self.state = (self.state * 6364136223846793005 + 1442695040888963407) & _MASK
        self.rolls += 1
        return (self.state >> 32) * limit >> 32

    def roll(self, count: int, purpose: str) -> tuple[int, ...]:
        """Six-sided dice. The purpose changes nothing; it lets a test load one roll."""
        number = self.below(6**count)
        faces = []
        for _ in range(count):
            number, face = divmod(number, 6)
            faces.append(face + 1)
        return tuple(faces)

    def roll_for(self, count: int, purpose: str, reading: Callable[[Faces], Hashable]) -> Faces:
        """`roll`, where only `reading` of the faces matters. A forecast tries each reading once."""
        return self.roll(count, purpose)

    def d6(self, purpose: str) -> int:
        return self.roll(1, purpose)[0]
