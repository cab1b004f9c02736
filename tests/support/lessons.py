"""Plays lessons as a new player would: by pressing what is ringed, and clicking what is lit."""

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
    if scene.ui.modal:
        ui.click("yes" if scene.ui.find("yes") else lesson.widget)
    elif ringed:
        ui.click(ringed.key)
    elif lesson.hexes:
        ui.click(spot(ui, lesson.hexes[0]))
    elif struck := [foe for foe in scene.orders.foes() if scene.orders.default_attack(foe.at)]:
        ui.click(spot(ui, struck[0].at))
    else:
        ui.press("n")
    if isinstance(ui.scene, FightScene):
        settle(ui)


def follow(ui, most=80, each=lambda ui: None):
    """Obeys until the fight is over, and gives the titles of the steps that were shown."""
    scene, shown = ui.scene, []
    for _ in range(most):
        if ui.scene is not scene:
            return list(dict.fromkeys(shown))
        shown.append(scene.lesson.title)
        each(ui)
        obey(ui)
    raise AssertionError(f"stuck at {shown[-1]}: {ui.texts()}")


def blunder(ui, rng, presses):
    """Does as it pleases, in any order: any command, an undo, a skip or an early end of turn."""
    scene = ui.scene
    for _ in range(presses):
        if ui.scene is not scene:
            return
        orders, roll = scene.orders, rng.random()
        if roll < 0.1:
            scene.undo()
        elif roll < 0.25:
            scene.send(orders.rules.end_turn(orders.state))
        elif roll < 0.3 and not scene.coach.at_last_step:
            ui.click("lesson.0")
        elif roll < 0.5 and orders.routes:
            scene.send(rng.choice(list(orders.routes.values())).command)
        elif offers := [one for one in orders.offers if not one.reason]:
            offer = rng.choices(offers, [8 if one.plain_attack else 1 for one in offers])[0]
            orders.arm(offer, rng.choice(offer.targets) if offer.targets else None)
            scene.confirm()
            scene.cancel()
        settle(ui)
