"""Puts the fight screen's panels together. Each is built again only when it would differ."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.scenes.fight import banner, command_bar, menus, overlays
from game.scenes.fight.board_scene import SIDE_WIDTH
from game.scenes.fight.coach import Spotlight, lesson_panel
from game.scenes.fight.forecast_panel import composer, forecast_panel
from game.scenes.fight.inspector import brief, intent_text
from game.widgets import Button, Column, Divider, Label, Memo, Row, Widget, theme
from game.widgets.theme import colours

if TYPE_CHECKING:
    from game.scenes.fight.scene import FightScene

_MARGIN = 8
_BRIEF_HEIGHT = 190


def build(scene: FightScene) -> Widget:
    lesson = scene.lesson
    left = Row([Column([lesson_panel(lesson)]) if lesson else None, _roster(scene)], align="start")
    left.padding = _MARGIN
    spotlight = Spotlight(lesson.widget, anchor="topleft") if lesson and lesson.widget else None
    return scene.lay_out(_banner(scene), left, _bottom(scene), _side(scene), spotlight)


def _banner(scene: FightScene) -> Widget:
    shot = scene.stage.snapshot
    yours = scene.stage.viewers == {shot.side} and not scene.controller.hot_seat
    whose = "Your turn" if yours else scene.stage.sides[shot.side]

    def make() -> Widget:
        pause = partial(menus.pause, scene)
        leave = Button("", pause, icon="settings", kind="flat", key="menu", tip="Menu")
        return banner.banner(scene.match.title, scene.stage, whose, leave)

    return Memo((shot.round, shot.side, shot.goal, shot.warning, whose), make)


def _roster(scene: FightScene) -> Widget | None:
    stage = scene.stage
    side = next(iter(stage.viewers)) if len(stage.viewers) == 1 else stage.home
    team = [token for token in stage.tokens.values() if token.side == side and not token.gone]
    chosen = scene.orders.me.id if scene.orders else None
    looks = [(token.id, token.out, token.pools) for token in team]
    return Memo((looks, chosen), partial(banner.roster, team, chosen, scene.select))


def _bottom(scene: FightScene) -> Widget:
    orders = scene.orders
    width = scene.app.host.screen.width / theme.scale - SIDE_WIDTH - 2 * _MARGIN
    if orders:
        # While a command plays out, the orders describe a fight that has moved on.
        prompt = "" if scene.playback.busy else overlays.prompt(scene, orders)
        no_undo = scene.controller.why_no_undo() or ""
        state = prompt, no_undo, scene.swap, scene.threats
        above: Widget = Memo(state, partial(banner.tools, scene, prompt, no_undo), key="tools")
        inputs: object = orders, orders.armed, width
        bar = partial(command_bar.command_bar, scene, orders, width)
    else:
        above = Row([], height=32)
        inputs = words, urge = scene.waiting_for
        bar = partial(command_bar.waiting_bar, scene, words, urge)
    return Column([above, Memo(inputs, bar, key="bar")], gap=4, padding=_MARGIN)


def _side(scene: FightScene) -> Widget:
    log = scene.log
    above = [] if log.tall and not (scene.orders and scene.orders.armed) else _context(scene)
    heading = Memo(log.tall, log.heading, key="log-heading")
    lines = Column([log.widget()], grow=1)
    return Column([*above, Divider() if above else None, heading, lines], gap=4)


def _context(scene: FightScene) -> list[Widget]:
    """The forecast, or else whoever is pointed at, or else the chosen fighter."""
    orders, stage = scene.orders, scene.stage
    plan = orders.plan if orders and not scene.playback.busy else None
    pointed = stage.token_at(scene.cursor)
    if orders and plan and plan.offer:
        parts: list[Widget] = [
            Memo(plan, partial(forecast_panel, plan, scene.ruleset), key="forecast")
        ]
        if orders.armed:
            parts.append(composer(orders, plan, scene.go))
        elif pointed and (intent := scene.intents.get(pointed.id)):
            words = f"It looks set to: {intent_text(intent, stage)}"
            parts.append(Label(words, theme.SMALL, colours.bad, wrap=True))
        return parts
    token = pointed or (stage.tokens[orders.me.id] if orders else None)
    if not token:
        return []
    intent = scene.intents.get(token.id)
    make = partial(brief, token, stage, scene.ruleset, intent)
    return [Memo((token, intent), make, key="inspector", height=_BRIEF_HEIGHT)]
