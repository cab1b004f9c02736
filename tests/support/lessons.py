"""Plays lessons as a new player would: by pressing what is ringed, and clicking what is lit."""

import pygame

from game.scenes.fight.coach import ringed_button
from game.scenes.fight.scene import FightScene
from game.scenes.tutorial.scene import TutorialScene
from tests.support.fights import settle, spot


def begin(ui, id):
    """From the title."""
    ui.app.push(TutorialScene())
    ui.scene.begin(id)
    settle(ui)
    return ui.scene.coach


def obey(ui):
    """Does the one thing that the screen points to."""
    scene = ui.scene
    lesson, ringed = scene.lesson, ringed_button(scene.ui)
    task = "".join(span.text for span in lesson.task)
    if ringed:
        ui.app.step()
        ui.click(ringed_button(scene.ui).rect.center)  # by place, so it must be in view
    else:
        assert lesson.hexes, f"nothing is ringed or lit for: {task}"
        button = pygame.BUTTON_RIGHT if "Right-click" in task else pygame.BUTTON_LEFT
        ui.click(spot(ui, lesson.hexes[0]), button)
    if isinstance(ui.scene, FightScene):
        settle(ui)


def follow(ui, most=80, do=obey):
    """Obeys until the lesson is done, and gives the titles of the steps that were shown."""
    scene, shown = ui.scene, []
    for _ in range(most):
        if ui.scene is not scene or scene.coach.done:
            return list(dict.fromkeys(shown))
        shown.append(scene.lesson.title)
        do(ui)
    raise AssertionError(f"stuck at {shown[-1]}: {ui.texts()}")


def blunder(ui, rng):
    """Tries any command, an undo or an early end of turn."""
    scene = ui.scene
    orders, roll = scene.orders, rng.random()
    if roll < 0.15:
        scene.undo()
    elif roll < 0.3:
        scene.send(orders.rules.end_turn(orders.state))
    elif roll < 0.5 and orders.routes:
        scene.send(rng.choice(list(orders.routes.values())).command)
    elif offers := [one for one in orders.offers if not one.reason]:
        offer = rng.choices(offers, [8 if one.plain_attack else 1 for one in offers])[0]
        orders.arm(offer, rng.choice(offer.targets) if offer.targets else None)
        scene.confirm()
        scene.cancel()
    settle(ui)
