"""Make the README's screenshot and animation, by playing a seeded fight through the real screens.

Run `python packaging/readme_media.py`, and commit the two files that it writes in docs/.
"""

import os
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame  # noqa: E402
from PIL import Image  # noqa: E402

from game.scenes.fight import thinker  # noqa: E402
from game.scenes.fight.orders import Orders  # noqa: E402
from rules.board.hexes import Hex, distance  # noqa: E402
from tests.support.driver import Driver  # noqa: E402
from tests.support.fights import AtOnce, end_turn, settle, spot, staged  # noqa: E402
from tests.support.screens import launched  # noqa: E402

SEEDS = range(1, 40)
STRIDE = 5
SCREENSHOT_SIZE = (1600, 900)
FILM_SIZE = (960, 540)
FRAME = 0.08  # seconds
BLOWS = 3
MAX_BYTES = 2_500_000


def picture(ui: Driver) -> Image.Image:
    surface = ui.app.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def within_a_step(orders: Orders, at: Hex) -> bool:
    attack = orders.default_attack(at)
    plan = attack and orders.plan_at(attack, at)
    return bool(plan and not plan.top_up and (not plan.route or len(plan.route.path) == 1))


def aim(ui: Driver) -> tuple[int, int] | None:
    """Points at the weakest enemy that the chosen fighter, or else another, is near to."""
    for _ in ui.scene.match.rules.actors(ui.scene.match.state):
        orders = ui.scene.orders
        if struck := [foe for foe in orders.foes() if within_a_step(orders, foe.at)]:
            foe = min(struck, key=lambda one: (one.at not in orders.reach, one.guard or 0))
            return ui.hover(ui.scene.camera.rect_of(foe.at).center)
        ui.press("n")
    return None


def join_battle(ui: Driver, seed: int) -> bool:
    """The Masks walk out to meet the pack. Says whether that makes a good picture."""
    ui.app.change_settings(tips=False)
    ui.app.router.to_title()
    ui.app.router.fight(staged("alley", seed, (None, "normal")))
    scene = ui.scene
    boss = next(token.at for token in scene.stage.snapshot.tokens if token.leader)
    if scene.match.state.side:
        return False
    settle(ui)
    for _ in scene.match.rules.actors(scene.match.state):
        near = [at for at, route in scene.orders.routes.items() if len(route.path) <= STRIDE]
        ui.click(spot(ui, min(near, key=lambda at: distance(at, boss))))
        settle(ui)
        ui.press("n")
    end_turn(ui)
    if ui.scene is not scene:
        return False
    me, tokens = scene.orders.me, scene.stage.snapshot.tokens
    ui.wheel(spot(ui, me.at), 1)
    ui.wait(1)
    fresh = all(not one.prone and (one.guard or 0) > one.most_guard * 0.7 for one in tokens)
    return fresh and aim(ui) is not None


def film(ui: Driver) -> list[Image.Image]:
    """A turn's blows: each one's odds, and then its dice."""
    scene, frames = ui.scene, []

    def roll(seconds: float) -> None:
        for _ in range(round(seconds / FRAME)):
            ui.app.step(FRAME)
            frames.append(picture(ui).resize(FILM_SIZE, Image.Resampling.LANCZOS))

    for _ in range(BLOWS):
        if not (at := aim(ui)):
            break
        roll(1.2)
        ui.click(at)
        if scene.orders and scene.orders.armed:
            roll(0.8)
            ui.click(at)
        while scene.playback.busy:
            roll(FRAME)
        if scene.match.state.result:
            break
        roll(0.4)
    return frames


def save_film(frames: list[Image.Image], path: Path) -> None:
    """With one palette and no dithering, a frame stores only the pixels that have changed."""
    samples = frames[:: max(1, len(frames) // 8)]
    width, height = FILM_SIZE
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * height))
    palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(path, save_all=True, append_images=rest, duration=round(FRAME * 1000), loop=0)


def make(folder: Path) -> None:
    thinker.worker = AtOnce  # the computer's moves must not depend on this machine's speed
    with launched() as ui:
        seed = next(seed for seed in SEEDS if join_battle(ui, seed))
        save_film(film(ui), folder / "play.gif")
    with launched(SCREENSHOT_SIZE) as ui:
        join_battle(ui, seed)
        aim(ui)
        ui.wait(0.5)
        picture(ui).save(folder / "screenshot.png", optimize=True)
    if (size := (folder / "play.gif").stat().st_size) > MAX_BYTES:
        sys.exit(f"play.gif is {size:,} bytes; the limit is {MAX_BYTES:,}.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXALDRY_HOME"] = home
        make(ROOT / "docs")
