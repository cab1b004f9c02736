"""Playing sound. Until `start`, and on a machine with no sound device, all is silent."""

from threading import Thread

import pygame

RATE = 22_050
_AMBIENCE = "ambience"

_sounds: dict[str, pygame.mixer.Sound] = {}
_volumes = {"effects": 1.0, _AMBIENCE: 1.0}
_threads: list[Thread] = []


def start() -> Thread | None:
    """Open the device and make the sounds on a thread, which is returned."""
    try:
        pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return None
    pygame.mixer.set_num_channels(12)
    pygame.mixer.set_reserved(1)
    _threads.append(Thread(target=_make_sounds, name="sound"))
    _threads[-1].start()
    return _threads[-1]


def _make_sounds() -> None:
    from game.view import sound_recipes  # imports numpy, which start-up should not wait for

    for name in sound_recipes.EFFECTS:
        _sounds[name] = pygame.mixer.Sound(buffer=sound_recipes.pcm(sound_recipes.effect(name)))
    night = _sounds[_AMBIENCE] = pygame.mixer.Sound(
        buffer=sound_recipes.pcm(sound_recipes.ambience())
    )
    night.set_volume(_volumes[_AMBIENCE])
    pygame.mixer.Channel(0).play(night, loops=-1, fade_ms=2000)


def stop() -> None:
    while _threads:
        _threads.pop().join()
        _sounds.clear()
        pygame.mixer.quit()


def set_volumes(effects: float, ambience: float) -> None:
    _volumes.update({"effects": effects, _AMBIENCE: ambience})
    if night := _sounds.get(_AMBIENCE):
        night.set_volume(ambience)


def play(name: str) -> None:
    """Play one of `sound_recipes.EFFECTS`."""
    if effect := _sounds.get(name):
        effect.stop()  # copies of one sound would pile up and clip
        effect.set_volume(_volumes["effects"])
        effect.play()
