"""Playing sound. Until `start`, and on a machine with no sound device, all is silent."""

from concurrent.futures import Future, ThreadPoolExecutor
from typing import Literal, TypeAlias

import pygame

RATE = 22_050
Music: TypeAlias = Literal["title", "fight", "between"]
"""A piece in assets/music."""
Material: TypeAlias = Literal["flesh", "metal", "wood", "stone"]
WEIGHTS = ("light", "solid", "heavy")

_AMBIENCE_CHANNEL, _MUSIC_CHANNELS = 0, (1, 2)
"""Music has two, so that one piece can fade out under the next."""
_FADE_MS = 1500


class _Player:
    def __init__(self) -> None:
        self.effects: dict[str, pygame.mixer.Sound] = {}
        self.pieces: dict[Music, pygame.mixer.Sound] = {}
        self.night: pygame.mixer.Sound | None = None
        self.effects_volume = self.ambience_volume = self.music_volume = 1.0
        self.wanted: Music = "title"
        self.playing: Music | None = None
        self.worker: ThreadPoolExecutor | None = None
        """Makes the sounds, one job at a time, so that no frame waits for them."""


_player = _Player()


def start() -> Future[None] | None:
    """Opens the device, and begins to make the sounds. The future is done when all can be heard."""
    try:
        pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return None
    pygame.mixer.set_num_channels(14)
    pygame.mixer.set_reserved(1 + len(_MUSIC_CHANNELS))
    _player.worker = ThreadPoolExecutor(1, "sound")
    _player.worker.submit(_make_effects)
    return _player.worker.submit(_change_music)


def _make_effects() -> None:
    from game.view.sound_recipes import EFFECTS, ambience, effect, pcm  # numpy is slow to import

    for name in EFFECTS:
        _player.effects[name] = pygame.mixer.Sound(buffer=pcm(effect(name)))
    _player.night = pygame.mixer.Sound(buffer=pcm(ambience()))
    _player.night.set_volume(_player.ambience_volume)
    pygame.mixer.Channel(_AMBIENCE_CHANNEL).play(_player.night, loops=-1, fade_ms=_FADE_MS)


def _change_music() -> None:
    from game.view import music, sound_recipes

    if (name := _player.wanted) == _player.playing:
        return
    if name not in _player.pieces:
        wave = music.render(music.read(name))
        _player.pieces[name] = pygame.mixer.Sound(buffer=sound_recipes.pcm(wave))
    _player.pieces[name].set_volume(_player.music_volume)
    old, new = (pygame.mixer.Channel(number) for number in _MUSIC_CHANNELS)
    if _player.playing and new.get_sound() is _player.pieces[_player.playing]:
        old, new = new, old
    old.fadeout(_FADE_MS)
    new.play(_player.pieces[name], loops=-1, fade_ms=_FADE_MS)
    _player.playing = name


def stop() -> None:
    if _player.worker:
        _player.worker.shutdown(cancel_futures=True)
        _player.worker = _player.night = _player.playing = None
        _player.effects.clear()
        _player.pieces.clear()
        pygame.mixer.quit()


def set_volumes(effects: float, ambience: float, music: float) -> None:
    _player.effects_volume, _player.ambience_volume, _player.music_volume = effects, ambience, music
    if _player.night:
        _player.night.set_volume(ambience)
    for piece in list(_player.pieces.values()):
        piece.set_volume(music)


def play_music(name: Music) -> Future[None] | None:
    """Fades over to a piece, unless it is the one that is playing."""
    _player.wanted = name
    return _player.worker.submit(_change_music) if _player.worker else None


def play(name: str) -> None:
    """Plays one of `sound_recipes.EFFECTS`."""
    if effect := _player.effects.get(name):
        effect.stop()  # copies of one sound would pile up and clip
        effect.set_volume(_player.effects_volume)
        effect.play()


def impact(damage: int, material: Material = "flesh") -> str:
    """The effect for a blow of that weight, on that stuff."""
    return f"{WEIGHTS[(damage > 2) + (damage > 5)]}-on-{material}"
