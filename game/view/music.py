"""The synthesiser that plays the pieces in assets/music.

A piece gives the seconds of one `step`, and its voices. In a voice's `notes`, each word lasts one
step: a note such as `Bb3`, a chord such as `D3+A3`, `.` to hold the last, or `-` for a rest. Bar
lines are only for the reader. A voice that is shorter than the longest repeats.
"""

from collections.abc import Callable, Iterator
from functools import cache

import msgspec
import numpy as np
from msgspec import Struct

from game.disk.folders import ASSETS
from game.view.sound import RATE
from game.view.sound_recipes import Wave

PEAK = 0.25
"""Music stays under the blows, and the two together stay clear of clipping."""
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "Bb": 10, "B": 11}
_ECHOES = ((0.19, 0.25), (0.37, 0.15), (0.61, 0.08))
"""The delay in seconds and the level of each: a street, not a cathedral."""


class Voice(Struct, forbid_unknown_fields=True):
    instrument: str
    level: float
    notes: str

    @property
    def steps(self) -> list[str]:
        return self.notes.replace("|", " ").split()


class Piece(Struct, forbid_unknown_fields=True):
    step: float
    voices: list[Voice]

    @property
    def length(self) -> int:
        """In steps."""
        return max(len(voice.steps) for voice in self.voices)


def read(name: str) -> Piece:
    return msgspec.toml.decode((ASSETS / "music" / f"{name}.toml").read_bytes(), type=Piece)


def key_number(note: str) -> int:
    """As MIDI counts: middle C, `C4`, is 60."""
    return 12 * (int(note[-1]) + 1) + _SEMITONES[note[:-1]]


def notes(voice: Voice, length: int) -> Iterator[tuple[int, int, int]]:
    """The first step, the number of steps and the key of each note, over so many steps."""
    steps = voice.steps * (length // len(voice.steps))
    begins = [index for index, word in enumerate(steps) if word != "."]
    for start, end in zip(begins, [*begins[1:], len(steps)], strict=True):
        if steps[start] != "-":
            yield from ((start, end - start, key_number(one)) for one in steps[start].split("+"))


def render(piece: Piece) -> Wave:
    """One time round. What rings on past the end is heard at the start, so the loop has no join."""
    loop = np.zeros(round(piece.length * piece.step * RATE), np.float32)

    @cache
    def sound_of(instrument: str, key: int, steps: int) -> Wave:
        pitch = 440 * 2 ** ((key - 69) / 12)
        return _INSTRUMENTS[instrument](pitch, steps * piece.step).astype(np.float32)

    for voice in piece.voices:
        for start, steps, key in notes(voice, piece.length):
            wave = voice.level * sound_of(voice.instrument, key, steps)
            for delay, level in ((0, 1), *_ECHOES):
                _add_round(loop, round((start * piece.step + delay) * RATE), level * wave)
    loop *= PEAK / max(loop.max(), -loop.min())
    return loop


def _add_round(loop: Wave, start: int, wave: Wave) -> None:
    start %= len(loop)
    fits = min(len(wave), len(loop) - start)
    loop[start : start + fits] += wave[:fits]
    loop[: len(wave) - fits] += wave[fits:]


def _tone(
    pitch: float,
    held: float,
    partials: tuple[float, ...],
    attack: float,
    release: float,
    fade: float,
) -> Wave:
    """`partials` are the harmonics' levels. They die at `fade` a second, high ones first."""
    t = np.arange(round((held + release) * RATE)) / RATE
    tone = sum(
        level * np.sin(2 * np.pi * pitch * number * t) * np.exp(-fade * number**0.7 * t)
        for number, level in enumerate(partials, 1)
        if level
    )
    envelope = np.minimum(1, t / attack) * np.minimum(1, (t[-1] - t) / release)
    return np.asarray(tone * envelope**2)


def _pad(pitch: float, held: float) -> Wave:
    # Two that are a hair out of tune beat slowly, as strings do.
    one, other = (_tone(pitch * off, held, (1, 0.3, 0.1), 0.7, 0.7, 0.05) for off in (0.999, 1.001))
    return 0.3 * one + 0.15 * other


_INSTRUMENTS: dict[str, Callable[[float, float], Wave]] = {
    "pad": _pad,
    "harp": lambda pitch, held: _tone(pitch, held, (1, 0.5, 0.25, 0.1), 0.006, 0.6, 2.2),
    "bell": lambda pitch, held: _tone(pitch, held, (1, 0.2, 0, 0.15), 0.004, 1.0, 1.4),
    "flute": lambda pitch, held: 0.6 * _tone(pitch, held, (1, 0.2, 0.08), 0.09, 0.15, 0.25),
    "bass": lambda pitch, held: _tone(pitch, held, (0.8, 0.7, 0.35, 0.15), 0.01, 0.2, 2.0),
    "drum": lambda pitch, held: _tone(pitch, 0.1, (1, 0.5, 0.4), 0.004, 0.15, 12),
}
