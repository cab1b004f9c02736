"""Puts the fight screen together, handing each panel what it shows and its callbacks.

A panel in a `Memo` is built again only when the Memo's inputs change, so they must cover
everything that the panel is handed.
"""

from functools import partial

from game.scenes.fight import overlays
from game.scenes.fight.action_card import Beside, CardLink, glimpse, is_cramped, open_card
from game.scenes.fight.banner import banner
from game.scenes.fight.board_scene import SIDE_WIDTH
from game.scenes.fight.coach import Spotlight, lesson_panel, widget_to_ring
from game.scenes.fight.command_bar import BarActions, announcements, command_bar, waiting_bar
from game.scenes.fight.command_list import command_list
from game.scenes.fight.composer import composer
from game.scenes.fight.danger_panel import danger_panel, end_turn_words
from game.scenes.fight.forecast_panel import forecast_panel
from game.scenes.fight.inspector import brief_of, intent_text, summary_panel
from game.scenes.fight.order_scene import OrderScene
from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.prompt import hint_line, prompt_line, prompt_text
from game.scenes.fight.roster import roster
from game.scenes.fight.toolbar import ToolbarState, toolbar
from game.view.marks import Marks
from game.widgets import Action, Button, Column, Divider, Label, Memo, Row, Widget, theme
from game.widgets.theme import colours, px
from rules.board.hexes import Hex

_MARGIN = 8
_TOOLS_HEIGHT = 40
_CONTEXT_HEIGHT, _DANGER_HEIGHT = 340, 200
_LEAST_LOG = 220
_HEADLINES_HEIGHT = 178
_FORECAST_HEIGHT = 420
_CRAMPED_ROWS = 2  # of a card that has to fit above or below a fighter
_ROOM_FOR_WORDS = 1200  # the width at which the tools are named
_ROOM_FOR_ALL = 840  # the height at which the log fits under the composer


def build(scene: OrderScene) -> Widget:
    lesson = scene.lesson
    left = Row([Column([lesson_panel(lesson)]) if lesson else None, _roster(scene)], align="start")
    left.padding = _MARGIN
    card = _card(scene)
    left = Row([left, card], gap=0, align="stretch")
    ringed = widget_to_ring(lesson, scene.orders) if lesson else ""
    spotlight = Spotlight(ringed, key="spotlight", anchor="topleft") if ringed else None
    width = scene.app.host.screen.width / theme.scale - SIDE_WIDTH - 2 * _MARGIN
    bottom, tools = _bar(scene, width), Column([_announced(scene), _tools(scene, width)], gap=0)
    top, side = _banner(scene), _side(scene)
    return scene.lay_out(
        top, bottom, side, left=left, foot=tools, over=spotlight, crowded=card is not None
    )


def marks(scene: OrderScene) -> Marks:
    found = Marks()
    if scene.orders and not scene.playback.busy:
        situation = overlays.Situation(
            orders=scene.orders,
            stage=scene.stage,
            cursor=scene.cursor,
            lookout=scene.lookout,
            hinted=scene.hint.at if scene.hint else None,
            show_threats=scene.show_threats,
            threat_of=scene.threat_of,
        )
        found = overlays.order_marks(situation)
    if lesson := scene.lesson:
        overlays.mark_lesson(found, lesson.hexes, scene.stage, scene.cursor)
    return found


def _banner(scene: OrderScene) -> Widget:
    shot = scene.stage.snapshot
    yours = scene.stage.viewers == {shot.side} and not scene.controller.hot_seat
    lesson = scene.lesson
    whose = "Your turn" if yours else scene.stage.sides[shot.side]

    def make() -> Widget:
        menu = Button("", scene.pause, icon="settings", kind="flat", key="menu", tip="Menu")
        match, aim = scene.match, lesson.aim if lesson else ""
        return banner(match.title, scene.stage, whose, menu, aim, scored=bool(match.series))

    return Memo((shot.round, shot.side, shot.goal, shot.warning, whose), make)


def _roster(scene: OrderScene) -> Widget | None:
    stage = scene.stage
    side = next(iter(stage.viewers)) if len(stage.viewers) == 1 else stage.home
    team = [token for token in stage.tokens.values() if token.side == side and not token.gone]
    chosen = scene.orders.me.id if scene.orders else None
    looks = [(token.id, token.out, token.pools) for token in team]
    return Memo((looks, chosen), partial(roster, team, chosen, scene.select))


def _tools(scene: OrderScene, width: float) -> Widget:
    parts = []
    if orders := scene.orders:
        state = ToolbarState(
            why_no_undo=scene.controller.why_no_undo() or "",
            can_face=bool(orders.face_offer),
            swap_pools=scene.swap_pools,
            show_threats=scene.show_threats,
            show_names=width >= _ROOM_FOR_WORDS,
            shows=scene.shows,
        )
        make = partial(toolbar, state, scene.app.host, scene.on_action)
        parts = [_prompt(scene, orders), Memo((state, _taught(scene)), make, key="tools")]
    padding = _MARGIN, 1 if scene.hint else 4  # a hint often takes two lines
    return Row(parts, height=_TOOLS_HEIGHT, padding=padding, align="stretch")


def _prompt(scene: OrderScene, orders: Orders) -> Widget:
    if scene.playback.busy:  # the orders describe a fight that has since moved on
        return prompt_line("", colours.text)
    if scene.refusal:
        return prompt_line(scene.refusal, colours.bad)
    if scene.hint and scene.hint.command:
        return hint_line(scene.hint.text, scene.follow_hint)
    if scene.hint:
        return prompt_line(scene.hint.text, colours.gold)
    lesson = scene.lesson
    if lesson and lesson.controls is not None and not orders.armed:
        return prompt_line("", colours.text)  # it would invite what the lesson refuses
    words = prompt_text(orders, scene.stage, scene.cursor, scene.app.host, scene.mouse_leads)
    if (plan := orders.plan) and plan.warning:
        return prompt_line(f"{plan.warning}! {words}", colours.bad)
    return prompt_line(words, colours.text)


def _taught(scene: OrderScene) -> object:
    """What decides which controls are shown."""
    lesson = scene.lesson
    return lesson and (lesson.controls, lesson.widget)


def _announced(scene: OrderScene) -> Widget | None:
    orders = scene.orders
    offers = [one for one in scene.announced if scene.shows(f"offer.{one.id}")]
    if not (orders and offers) or orders.armed or scene.playback.busy:
        return None
    make = partial(announcements, orders, offers, scene.choose, scene.open_more)
    return Memo((orders, offers), make, key="now")


def _card(scene: OrderScene) -> Widget | None:
    """The card for whatever is pointed at, or for the hex whose card has been opened."""
    orders, browser = scene.orders, scene.browser
    shortlist = browser.shortlist if browser and not scene.playback.busy else None
    if not (orders and browser and shortlist and shortlist.done):
        return None
    at, host, camera = shortlist.at, scene.app.host, scene.camera
    token = orders.token_at(at)
    title, note = orders.name_at(at), brief_of(token) if token else ""
    plans = [one for one in shortlist.best if one.offer and scene.shows(f"offer.{one.offer.id}")]
    room = camera.window.inflate(-px(_MARGIN), -px(_MARGIN))
    room.height -= px(_TOOLS_HEIGHT / 2)
    stand = [one.route.path[-1] for one in plans[:1] if one.route]
    vital = [camera.rect_of(one).scale_by(1.15, 1.3) for one in (at, orders.me.at, *stand)]
    if browser.opened is not None:
        links = _card_links(scene, orders, at)
        make = partial(open_card, title, note, plans, scene.carry_out, links, scene.close_browser)
    elif plans and scene.shows("action-card") and (scene.mouse_leads or at != orders.me.at):
        usual = plans[0].offer is orders.usual_offer(at)
        key = "Right-click" if scene.mouse_leads else f"Press {host.key_name(Action.MORE)}"
        how = f"{key} to choose {'another' if usual else 'one'}."
        plans = plans[:_CRAMPED_ROWS] if is_cramped(room, vital) else plans
        make = partial(glimpse, title, note, plans, usual, how)
    else:
        return None
    inputs = shortlist, browser.opened, scene.mouse_leads, _taught(scene), len(plans)
    standing = (one for one in orders.tokens.values() if orders.token_at(one.at) and not one.out)
    others = [camera.rect_of(one.at) for one in standing]
    return Beside(Memo(inputs, make, key="card-memo"), camera.rect_of(at), room, others, vital)


def _card_links(scene: OrderScene, orders: Orders, at: Hex) -> list[CardLink]:
    token, attack = orders.token_at(at), orders.attack_to_improvise()
    links: list[CardLink] = []
    if attack and orders.target_at(attack, at) is not None and scene.shows("improvise"):
        links.append(("card-improvise", f"{orders.rider_heading}…", partial(scene.improvise, at)))
    if scene.shows("more"):
        links.append(("card-more", "All…", scene.open_more))
    if token:
        links.append(("card-sheet", "Sheet", partial(scene.inspect, token)))
    return links


def _bar(scene: OrderScene, width: float) -> Widget:
    stage = scene.stage
    if orders := scene.orders:
        actions = BarActions(
            scene.choose,
            scene.improvise,
            scene.open_orders,
            scene.open_more,
            scene.end_turn,
            scene.shows,
        )
        me = stage.tokens[orders.me.id]
        danger = end_turn_words(scene.lookout.dangers, stage.tokens) * scene.shows("danger")
        inputs: object = orders, orders.armed, me, danger, width, _taught(scene)
        bar = partial(command_bar, orders, scene.bar, me, danger, width, scene.app.host, actions)
    else:
        inputs = words, urge = scene.waiting_for
        enemy = stage.snapshot.side != stage.home
        bar = partial(waiting_bar, words, urge=urge, enemy=enemy, on_skip=scene.skip_computer_turn)
    return Column([Memo(inputs, bar, key="bar")], padding=(_MARGIN, 6))


def _side(scene: OrderScene) -> Widget:
    log, orders = scene.log, scene.orders
    heading = Memo(log.title, log.heading, key="log-heading")
    journal: list[Widget] = [heading, log.widget()]
    if orders and (browser := scene.browser) and browser.search is not None:
        shown = orders, browser.opened, browser.search
        make = partial(
            command_list, *shown, browser.set_search, scene.from_list, scene.close_browser
        )
        return Memo(shown, make, key="all-commands")
    if orders and orders.armed and (plan := orders.plan):
        return _composing(scene, orders, plan, journal)
    if log.tall:
        return Column([*_danger(scene), *journal], gap=4)
    # What is pointed at changes as the pointer crosses the board, and must not move the log.
    room = scene.app.host.screen.height / theme.scale - _LEAST_LOG
    wanted = _CONTEXT_HEIGHT + _DANGER_HEIGHT * scene.shows("danger")
    above = Column([*_danger(scene), *_context(scene)], gap=4, height=min(room, wanted))
    return Column([above, Divider(), *journal], gap=4)


def _composing(scene: OrderScene, orders: Orders, plan: Plan, journal: list[Widget]) -> Widget:
    make = partial(composer, orders, plan, scene.confirm, scene.cancel)
    inputs = orders, plan.command, plan.route, tuple(orders.options), orders.unfolded
    choices, forecast = Memo(inputs, make, key="choices"), _forecast(scene, plan, orders.unfolded)
    if orders.unfolded:
        forecast.height, choices.grow = _HEADLINES_HEIGHT, 1
        return Column([forecast, choices], gap=4)
    roomy = scene.app.host.screen.height / theme.scale >= _ROOM_FOR_ALL
    forecast.grow, forecast.height = (0, _FORECAST_HEIGHT) if roomy else (1, None)
    return Column([forecast, choices, *(journal if roomy else ())], gap=4)


def _danger(scene: OrderScene) -> list[Widget]:
    if not ((prospect := scene.lookout.prospect) and scene.shows("danger")):
        return []
    brief = bool(scene.orders and (plan := scene.orders.plan) and plan.offer)
    tokens, list_all = scene.stage.tokens, scene.lookout.list_all
    make = partial(danger_panel, prospect, tokens, scene.send, list_all, brief)
    return [Memo((prospect, brief), make, key="danger-memo"), Divider()]


def _forecast(scene: OrderScene, plan: Plan, brief: bool = False) -> Widget:
    make = partial(forecast_panel, plan, scene.ruleset, brief=brief)
    return Memo((plan, brief), make, key="forecast")


def _context(scene: OrderScene) -> list[Widget]:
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

    def make() -> Widget:
        return summary_panel(token, stage, scene.ruleset, intent, scene.job_of(token))

    return [Memo((token, intent), make, key="inspector")]
