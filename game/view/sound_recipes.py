"""Every sound in the game, synthesised from sine waves and filtered noise."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.view.sound import RATE, WEIGHTS

Wave = NDArray[np.floating]

_LOOP_SECONDS = 16


def _times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _scaled(wave: Wave, peak: float) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def _struck(wave: Wave, attack: float = 0.003) -> Wave:
    """Rise quickly, then die away to nothing."""
    progress = np.linspace(0, 1, len(wave))
    rise = np.minimum(1, np.arange(len(wave)) / (attack * RATE))
    return np.asarray(wave * rise * np.exp(-4 * progress) * (1 - progress))


def _noise(seconds: float, pitch: float, octaves: float = 1) -> Wave:
    """A band of noise. It is shaped as a spectrum, so its end joins its start."""
    count = round(seconds * RATE)
    hertz = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1, dtype=np.float32)
    band = np.exp(-((np.log2(hertz / pitch) / octaves) ** 2))
    # Importing numpy's own generator would take several MiB.
    phases = np.frombuffer(Random(pitch).randbytes(len(hertz)), np.uint8) / np.float32(256)
    return _scaled(np.fft.irfft(band * np.exp(2j * np.pi * phases), count), 1)


def _thud(seconds: float, start: float, end: float) -> Wave:
    pitch = np.geomspace(start, end, round(seconds * RATE))
    # A little overdrive adds the overtones that small speakers can play.
    return _struck(np.tanh(1.8 * np.sin(2 * np.pi * np.cumsum(pitch) / RATE)))


def _burst(seconds: float, pitch: float, octaves: float = 1) -> Wave:
    return _struck(_noise(seconds, pitch, octaves))


def _whoosh(seconds: float, start: float, end: float) -> Wave:
    progress = _times(seconds) / seconds
    air = _noise(seconds, start, 0.7) * (1 - progress) + _noise(seconds, end, 0.7) * progress
    return np.asarray(air * np.sin(np.pi * progress) ** 2)


def _ring(seconds: float, pitch: float, partials: tuple[float, ...]) -> Wave:
    t = _times(seconds)
    tones = [
        np.sin(2 * np.pi * pitch * ratio * t) * np.exp(-2 * index * t / seconds) / (index + 1)
        for index, ratio in enumerate(partials)
    ]
    return _struck(np.sum(tones, axis=0))


def _wood(pitch: float, seconds: float = 0.07) -> Wave:
    return _ring(seconds, pitch, (1, 1.58, 2.4)) + 0.6 * _burst(seconds, pitch * 2)


def _metal(pitch: float, seconds: float) -> Wave:
    return _ring(seconds, pitch, (1, 1.51, 2.09, 2.76))


def _mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start in seconds, its gain and its wave."""
    mixed = np.zeros(max(round(start * RATE) + len(wave) for start, _, wave in parts))
    for start, gain, wave in parts:
        mixed[round(start * RATE) :][: len(wave)] += gain * wave
    return mixed


def _tune(semitones: tuple[int, ...], beat: float, ring: float) -> Wave:
    """Plucked notes, counted from the D above middle C."""
    notes = [_ring(ring, 293.66 * 2 ** (step / 12), (1, 2, 3, 4)) for step in semitones]
    return _mix(*((index * beat, 1, note) for index, note in enumerate(notes)))


def _blow(seconds: float, pitch: float, slap: float) -> Wave:
    return _mix((0, 1, _thud(seconds, pitch, pitch / 3)), (0, 1.2, _burst(seconds / 2, slap)))


def _clatter(times: tuple[float, ...], pitch: float) -> Wave:
    knocks = [(at, 0.85**n, _wood(pitch + n * 370 % 500, 0.045)) for n, at in enumerate(times)]
    return _mix(*knocks)


# Each effect's peak level and recipe. No peak is over a half, so any two can sound together.
EFFECTS: dict[str, tuple[float, Callable[[], Wave]]] = {
    "step": (0.16, lambda: _blow(0.09, 150, 520)),
    "swing": (0.22, lambda: _whoosh(0.18, 500, 1300)),
    "blade": (
        0.34,
        lambda: _mix((0, 1, _whoosh(0.12, 3200, 1500)), (0.06, 0.4, _metal(1400, 0.2))),
    ),
    "shot": (0.5, lambda: _mix((0, 1, _blow(0.2, 220, 1800)), (0.02, 0.8, _burst(0.5, 400, 1.6)))),
    "parry": (0.34, lambda: _mix((0, 1, _wood(620)), (0, 0.6, _metal(930, 0.3)))),
    "dodge": (0.2, lambda: _whoosh(0.24, 1500, 450)),
    "block": (0.42, lambda: _mix((0, 1, _wood(230, 0.16)), (0, 0.7, _thud(0.14, 130, 80)))),
    "guard": (0.32, lambda: _blow(0.12, 240, 380)),
    "shove": (
        0.38,
        lambda: _mix((0, 1, _blow(0.14, 130, 350)), (0.05, 0.6, _whoosh(0.26, 700, 300))),
    ),
    "throw": (
        0.44,
        lambda: _mix((0, 0.7, _whoosh(0.3, 350, 1000)), (0.26, 1, _blow(0.26, 120, 400))),
    ),
    "fall": (0.44, lambda: _mix((0, 1, _blow(0.26, 115, 320)), (0.13, 0.5, _blow(0.2, 100, 450)))),
    "splash": (
        0.36,
        lambda: _mix((0, 0.5, _thud(0.14, 160, 480)), (0.03, 1, _burst(0.6, 1500, 1.4))),
    ),
    "dice": (0.26, lambda: _clatter((0, 0.04, 0.1, 0.15, 0.22, 0.26, 0.33), 850)),
    "knock-out": (0.5, lambda: _mix((0, 1, _blow(0.36, 150, 500)), (0.04, 0.5, _metal(147, 1.0)))),
    "click": (0.12, lambda: _wood(700, 0.04)),
    "refuse": (0.2, lambda: _mix((0, 1, _wood(200, 0.1)), (0.09, 1, _wood(160, 0.13)))),
    "turn": (0.22, lambda: _tune((0, 7), 0.09, 0.5)),
    "boon": (0.22, lambda: _tune((7, 12, 16), 0.06, 0.4)),
    "bane": (0.24, lambda: _tune((-2, -8), 0.11, 0.5)),
    "door": (
        0.34,
        lambda: _mix((0, 0.4, _clatter((0, 0.03, 0.07, 0.12), 300)), (0.2, 1, _wood(120, 0.24))),
    ),
    "fire": (
        0.3,
        lambda: _mix(
            (0, 1, _whoosh(0.6, 220, 600)), (0.1, 0.2, _clatter((0, 0.13, 0.19, 0.36), 1700))
        ),
    ),
    "spear": (0.36, lambda: _mix((0, 1, _whoosh(0.1, 900, 2200)), (0.08, 0.8, _wood(340, 0.1)))),
    "shield": (0.42, lambda: _mix((0, 1, _wood(190, 0.18)), (0, 0.5, _metal(410, 0.3)))),
    "crack": (
        0.3,
        lambda: _mix((0, 1, _burst(0.06, 3000)), (0.02, 0.6, _clatter((0, 0.05), 1500))),
    ),
    "splinter": (
        0.44,
        lambda: _mix(
            (0, 1, _blow(0.16, 170, 1200)), (0.03, 0.9, _clatter((0, 0.05, 0.13, 0.2), 420))
        ),
    ),
    "sorcery": (
        0.3,
        lambda: _mix((0, 1, _whoosh(0.5, 600, 2600)), (0.1, 0.4, _tune((12, 19), 0.07, 0.6))),
    ),
    "takeover": (0.42, lambda: _mix((0, 1, _whoosh(0.5, 1400, 200)), (0.4, 1, _metal(73.4, 1.4)))),
    "rise": (
        0.38,
        lambda: _mix((0, 1, _thud(0.2, 90, 50)), (0.2, 1, _tune((-12, -5, 0, 7), 0.1, 0.9))),
    ),
    "victory": (0.36, lambda: _tune((-5, 0, 4, 7, 12), 0.13, 1.2)),
    "defeat": (0.34, lambda: _tune((0, -2, -5, -9, -12), 0.2, 1.1)),
}


def _impact(weight: int, material: str) -> Wave:
    """A heavier blow is lower and longer. What it strikes gives it its ring."""
    seconds, lower = 0.12 + 0.1 * weight, 0.74**weight
    body = _blow(seconds, 230 * lower, 1100 * lower)
    rings = {
        "flesh": lambda: _burst(seconds, 420 * lower, 0.6),
        "metal": lambda: _metal(1150 * lower, 2 * seconds),
        "wood": lambda: _wood(480 * lower, seconds),
        "stone": lambda: _burst(1.4 * seconds, 2600 * lower, 0.5),
    }
    return _mix((0, 1, body), (0, 1.3, rings[material]()))


EFFECTS |= {
    f"{name}-on-{material}": (0.3 + 0.1 * weight, partial(_impact, weight, material))
    for weight, name in enumerate(WEIGHTS)
    for material in ("flesh", "metal", "wood", "stone")
}


def effect(name: str) -> Wave:
    peak, recipe = EFFECTS[name]
    return _scaled(recipe(), peak)


def ambience() -> Wave:
    """Wind, water and crickets. Every part repeats a whole number of times in the loop."""
    t = _times(_LOOP_SECONDS).astype(np.float32)  # half the memory, which is seldom given back

    def swell(cycles: int, phase: float = 0) -> Wave:
        return 0.5 + 0.5 * np.sin(2 * np.pi * cycles * t / _LOOP_SECONDS + phase)

    night = _noise(_LOOP_SECONDS, 170, 1.2) * (0.5 + 0.5 * swell(1))
    night += _noise(_LOOP_SECONDS, 620) * 0.25 * swell(3, 1) * swell(2)
    for pitch, chirps, phase in ((3900, 21, 0), (4300, 17, 2.5)):
        trill = swell(480) ** 2 * swell(chirps, phase) ** 8 * swell(1, phase) ** 2
        second = np.sin(2 * np.pi * pitch * _times(1), dtype=np.float32)
        night += 0.025 * np.tile(second, _LOOP_SECONDS) * trill
    return _scaled(night, 0.12)


def pcm(wave: Wave) -> bytes:
    return np.multiply(wave, 32767, out=np.empty(len(wave), np.int16), casting="unsafe").tobytes()
