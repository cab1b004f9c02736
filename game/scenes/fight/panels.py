"""Puts the fight screen's panels together. Each is built again only when it would differ."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.scenes.fight import banner, command_bar, menus, overlays
from game.scenes.fight.board_scene import SIDE_WIDTH
from game.scenes.fight.coach import Spotlight, lesson_panel, next_press
from game.scenes.fight.forecast_panel import composer, forecast_panel
from game.scenes.fight.inspector import brief, intent_text
from game.scenes.fight.orders import Plan
from game.widgets import Button, Column, Divider, Label, Memo, Row, Widget, theme
from game.widgets.theme import colours

if TYPE_CHECKING:
    from game.scenes.fight.scene import FightScene

_MARGIN = 8
_BRIEF_HEIGHT = 190
_FORECAST_HEIGHT = 420
_ROOM_FOR_WORDS = 1200  # the width at which the tools are named
_ROOM_FOR_ALL = 840  # the height at which the log fits under the composer


def build(scene: FightScene) -> Widget:
    lesson = scene.lesson
    left = Row([Column([lesson_panel(lesson)]) if lesson else None, _roster(scene)], align="start")
    left.padding = _MARGIN
    ringed = next_press(lesson, scene.orders) if lesson else ""
    spotlight = Spotlight(ringed, key="spotlight", anchor="topleft") if ringed else None
    width = scene.app.host.screen.width / theme.scale - SIDE_WIDTH - 2 * _MARGIN
    bottom, tools = _bar(scene, width), _tools(scene, width)
    return scene.lay_out(
        _banner(scene), bottom, _side(scene), left=left, foot=tools, over=spotlight
    )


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


def _tools(scene: FightScene, width: float) -> Widget:
    tools = None
    if scene.orders:
        # While a command plays out, the orders describe a fight that has moved on.
        prompt = "" if scene.playback.busy else overlays.prompt(scene, scene.orders)
        turns = bool(scene.orders.turning)
        state = scene.controller.why_no_undo() or "", turns, width >= _ROOM_FOR_WORDS
        make = partial(banner.tools, scene, *state)
        buttons = Memo((state, scene.swap, scene.threats), make, key="tools")
        ink = colours.bad if scene.refusal else colours.gold if scene.hint else colours.text
        tools = [banner.prompt(prompt, ink), buttons]
    return Row(tools or [], height=40, padding=(_MARGIN, 4), align="stretch")


def _bar(scene: FightScene, width: float) -> Widget:
    if orders := scene.orders:
        inputs: object = orders, orders.armed, width
        bar = partial(command_bar.command_bar, scene, orders, width)
    else:
        inputs = words, urge = scene.waiting_for
        bar = partial(command_bar.waiting_bar, scene, words, urge)
    return Column([Memo(inputs, bar, key="bar")], padding=(_MARGIN, 6))


def _side(scene: FightScene) -> Widget:
    log, orders = scene.log, scene.orders
    heading = Memo(log.tall, log.heading, key="log-heading")
    journal = [heading, log.widget()]
    if orders and orders.armed and (plan := orders.plan):
        roomy = scene.app.host.screen.height / theme.scale >= _ROOM_FOR_ALL
        forecast = _forecast(scene, plan)
        forecast.grow, forecast.height = (0, _FORECAST_HEIGHT) if roomy else (1, None)
        options = tuple(orders.options)
        make = partial(composer, orders, plan, scene.go, scene.cancel)
        choices = Memo((orders, plan.command, plan.route, options), make, key="choices")
        return Column([forecast, choices, *(journal if roomy else ())], gap=4)
    above = [] if log.tall else _context(scene)
    return Column([*above, Divider() if above else None, *journal], gap=4)


def _forecast(scene: FightScene, plan: Plan) -> Widget:
    return Memo(plan, partial(forecast_panel, plan, scene.ruleset), key="forecast")


def _context(scene: FightScene) -> list[Widget]:
    """The forecast, or else whoever is pointed at, or else the chosen fighter."""
    orders, stage = scene.orders, scene.stage
    plan = orders.plan if orders and not scene.playback.busy else None
    pointed = stage.token_at(scene.cursor)
    if orders and plan and plan.offer:
        intent = scene.intents.get(pointed.id) if pointed else None
        words = f"Looks set to: {intent_text(intent, stage)}" if intent else ""
        return [_forecast(scene, plan), Label(words, theme.SMALL, colours.bad, wrap=True)]
    token = pointed or (stage.tokens[orders.me.id] if orders else None)
    if not token:
        return []
    intent = scene.intents.get(token.id)
    make = partial(brief, token, stage, scene.ruleset, intent)
    return [Memo((token, intent), make, key="inspector", height=_BRIEF_HEIGHT)]
