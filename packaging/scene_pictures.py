"""Draws the scenes of a campaign as the player would see them, without playing up to them."""

import argparse
import os
import tempfile
from pathlib import Path

os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import pygame
from msgspec import structs

from game.content.loader import stock_library
from game.scenes.app import App
from game.scenes.campaign.scene import CampaignScene
from game.scenes.routes import Routes
from game.session.campaign import CampaignSession, open_campaign
from rules.campaign import jobs, stakes

SHEET, THUMB = (3, 3), (640, 360)


def at_scene(args: argparse.Namespace, id: str) -> CampaignSession:
    """In the first job that passes through it, with its detours left out."""
    run = open_campaign(args.campaign, stock_library(), args.seed)
    play, scene = run.play, run.play.script.scenes[id]
    for name, job in play.script.jobs.items():
        if any(one is scene for one in stakes.scenes_of(play, job.scene)):
            posting = play.state.job = jobs.posting(play, name)
            play.state.facts |= posting.facts
            play.state.cast |= posting.cast
            break
    play.apply(args.set)
    direct = structs.replace(scene, detours=(), does=())
    play.script = structs.replace(play.script, scenes=play.script.scenes | {id: direct})
    play.go(id)
    play.state.news = []
    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", help="an id, or a file")
    parser.add_argument("out", type=Path)
    parser.add_argument("scenes", nargs="*", help="all of them, if none is named")
    parser.add_argument("--set", nargs="+", default=[], metavar="EFFECT")
    parser.add_argument("--page", help="such as jobs")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", nargs=2, type=int, default=(1280, 720))
    args = parser.parse_args()

    args.out.mkdir(parents=True, exist_ok=True)
    app = App(Routes, tuple(args.size))
    ids = args.scenes or list(open_campaign(args.campaign, stock_library(), 1).play.script.scenes)
    across, down = SHEET
    for first in range(0, len(ids), across * down):
        sheet = pygame.Surface((across * THUMB[0], down * THUMB[1]))
        for place, id in enumerate(ids[first : first + across * down]):
            app.reset(scene := CampaignScene(at_scene(args, id)))
            if args.page:
                scene.turn_to(args.page)
                scene.refresh()
            app.step()
            pygame.image.save(app.surface, args.out / f"{id}.png")
            corner = place % across * THUMB[0], place // across * THUMB[1]
            sheet.blit(pygame.transform.smoothscale(app.surface, THUMB), corner)
        pygame.image.save(sheet, args.out / f"sheet-{first // (across * down) + 1}.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HEXALDRY_HOME"] = home
        main()
