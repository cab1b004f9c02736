"""The real game, which also writes down what it shows, so that a test can wait and aim.

Run as `python -m tests.window.watched REPORT [hexaldry's arguments]`. It sends no input.
"""

import json
import random
import secrets
import sys
from pathlib import Path

import pygame

from game.cli.main import main
from game.scenes.app import App


def describe(app):
    scene = app.scene
    corner = pygame.Vector2(app.window.position)
    painter = scene.ui.top.painter
    places = {
        name: rect.center
        for widget, rect in painter.painted
        for name in (getattr(widget, "label", ""), widget.id)
        if widget.focusable and isinstance(name, str)
    }
    seen = {"scene": type(scene).__name__, "text": [line.whole for line in painter.written]}
    if match := getattr(scene, "match", None):
        orders = getattr(scene, "orders", None)
        still = orders and not (scene.playback.busy or scene.camera.gliding or scene.ui.modal)
        seen |= {"round": match.state.round, "side": match.state.side, "ready": bool(still)}
        seen["fighters"] = [token.at for token in match.frames[-1].snapshot.tokens]
        if still:
            for at in orders.routes:
                centre = scene.camera.rect_of(at).center
                if app.host.screen.collidepoint(centre) and not scene.ui.covers(centre):
                    places["a free hex"], seen["free hex"] = centre, at
    return seen | {"places": {name: list(map(int, corner + at)) for name, at in places.items()}}


def watch(report):
    step, get_events = App.step, pygame.event.get
    released, written, actions = 0, "", []

    def acting(app, action, act=App.act):
        actions.append(action.id)
        act(app, action)

    def counting():
        nonlocal released
        events = get_events()
        released += sum(event.type in (pygame.KEYUP, pygame.MOUSEBUTTONUP) for event in events)
        return events

    def reporting(app, dt):
        nonlocal written
        drawn = step(app, dt)
        if (
            text := json.dumps(describe(app) | {"released": released, "actions": actions})
        ) != written:
            written = text
            report.with_suffix(".new").write_text(text)
            report.with_suffix(".new").replace(report)
        return drawn

    App.step, App.act, pygame.event.get = reporting, acting, counting


if __name__ == "__main__":
    secrets.randbelow = random.Random(1).randrange  # the menus deal the same fight every time
    watch(Path(sys.argv[1]))
    sys.exit(main(sys.argv[2:]))
