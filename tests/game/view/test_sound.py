from itertools import combinations
from typing import get_args

import numpy as np
import pygame
import pytest

from game.view import music, sound
from game.view.sound_recipes import EFFECTS, ambience, effect


@pytest.mark.parametrize("name", EFFECTS)
def test_an_effect_is_short_and_neither_clicks_nor_clips(name):
    wave = effect(name)
    assert len(wave) < 2 * sound.RATE
    assert 0.1 < np.abs(wave).max() < 0.501
    assert max(abs(wave[0]), abs(wave[-1])) < 0.001
    assert abs(wave.mean()) < 0.01


def test_the_ambience_is_quiet_and_has_no_seam():
    night = ambience()
    assert np.sqrt(np.mean(night**2)) < 0.04
    assert abs(night[0] - night[-1]) < np.percentile(np.abs(np.diff(night)), 99)


def test_sounds_play_once_started_and_are_silent_otherwise():
    sound.play("block")
    assert pygame.mixer.get_init() is None
    sound.play_music("title")
    sound.start().result()
    try:
        sound.play("victory")
        title = pygame.mixer.Channel(2).get_sound()
        assert title and pygame.mixer.Channel(0).get_busy() and pygame.mixer.Channel(3).get_busy()
        sound.play_music("fight").result()
        assert pygame.mixer.Channel(1).get_sound() not in (None, title)
        sound.set_volumes(1, 1, 0)
        assert pygame.mixer.Channel(1).get_sound().get_volume() == 0
    finally:
        sound.stop()


def brightness(wave):
    power = np.abs(np.fft.rfft(wave)) ** 2
    return np.average(np.fft.rfftfreq(len(wave), 1 / sound.RATE), weights=power)


@pytest.mark.parametrize("material", get_args(sound.Material))
def test_a_heavier_blow_is_louder_lower_and_longer(material):
    light, solid, heavy = (effect(sound.impact(damage, material)) for damage in (1, 4, 9))
    assert np.abs(light).max() < np.abs(solid).max() < np.abs(heavy).max()
    assert brightness(light) > brightness(solid) > brightness(heavy)
    assert len(light) < len(solid) < len(heavy)


def test_metal_and_stone_sound_brighter_than_flesh():
    flesh, metal, stone = (effect(sound.impact(4, one)) for one in ("flesh", "metal", "stone"))
    assert min(brightness(metal), brightness(stone)) > 1.5 * brightness(flesh)


@pytest.mark.parametrize("name", get_args(sound.Music))
def test_a_piece_is_quiet_even_and_has_no_join(name):
    wave = music.render(music.read(name))
    assert np.abs(wave).max() + max(peak for peak, _ in EFFECTS.values()) + 0.12 < 1
    seconds = wave[: len(wave) // sound.RATE * sound.RATE].reshape(-1, sound.RATE)
    loudness = np.sqrt(np.mean(seconds**2, axis=1))
    assert loudness.min() > 0.02 and loudness.max() < 0.1
    bends = np.abs(np.diff(np.roll(wave, 100), 2))
    assert bends[90:110].max() <= np.percentile(bends, 99.99)


@pytest.mark.parametrize("name", get_args(sound.Music))
def test_a_piece_keeps_its_bars_and_holds_no_clash(name):
    piece = music.read(name)
    assert all(piece.length % len(voice.steps) == 0 for voice in piece.voices)
    bars = [bar.split() for voice in piece.voices for bar in voice.notes.split("|")[:-1]]
    assert len({len(bar) for bar in bars}) == 1
    pitched = [voice for voice in piece.voices if voice.instrument != "drum"]
    notes = [note for voice in pitched for note in music.notes(voice, piece.length)]
    for (start, steps, key), (other_start, other_steps, other) in combinations(notes, 2):
        together = min(start + steps, other_start + other_steps) - max(start, other_start)
        # A passing note may rub for one step.
        assert together < 2 or (key - other) % 12 not in (1, 6, 11)
