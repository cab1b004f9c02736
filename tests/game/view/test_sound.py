import numpy as np
import pygame
import pytest

from game.view import sound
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
    sound.play("punch")
    assert pygame.mixer.get_init() is None
    sound.start().join()
    try:
        sound.play("victory")
        assert pygame.mixer.Channel(0).get_busy() and pygame.mixer.Channel(1).get_busy()
    finally:
        sound.stop()
