"""What clicks, keys and gamepad buttons mean on the board."""

from game.scenes.fight.order_scene import OrderScene
from game.scenes.fight.orders import Orders
from game.settings.keymap import ARROWS, STEPS
from game.widgets import Action
from rules.board.hexes import STEP, Hex
from rules.engine.commands import Aim


def click(scene: OrderScene, orders: Orders, at: Hex) -> None:
    was_armed, pointed = orders.armed, scene.stage.token_at(at)
    if scene.close_browser():
        pass
    elif scene.hint and scene.hint.at == at and not was_armed:
        scene.follow_hint()
    elif plan := orders.click(at):
        scene.carry_out(plan)
    elif orders.armed:
        if was_armed and orders.target_at(was_armed, at) is None:
            _switch_or_refuse(scene, orders, at)
    elif pointed and pointed.id == orders.me.id and orders.face_offer:
        scene.choose(orders.face_offer)
    elif pointed and pointed.id in orders.rules.actors(orders.state):
        scene.select(pointed.id)
    elif orders.name_at(at):
        scene.open_card(at)
    elif at in scene.view.board.cells:
        scene.refuse(orders.rules.why_no_route(orders.seen(), orders.me.id, at))


def _switch_or_refuse(scene: OrderScene, orders: Orders, at: Hex) -> None:
    pointed = scene.stage.token_at(at)
    if pointed and pointed.id in orders.rules.actors(orders.state):
        scene.select(pointed.id)
    else:
        scene.refuse("That is not a target: choose a lit hex, or back out")


def act(scene: OrderScene, orders: Orders, action: Action) -> bool:
    """Carries out a key's or a gamepad button's action, and says whether it had a use."""
    by_key = dict(scene.bar.keyed)
    match action:
        case _ if action in by_key:
            scene.choose(by_key[action])
        case _ if action in STEPS:
            _step(scene, orders, STEPS[action])
        case _ if action in ARROWS:
            _move_cursor(scene, orders, *ARROWS[action])
        case Action.CONFIRM:
            _confirm(scene, orders)
        case Action.BACK if orders.armed:
            orders.disarm()
        case Action.REFERENCE if (plan := orders.plan) and plan.offer:
            scene.app.router.reference(plan.offer.entry)
        case Action.MORE if (at := _card_to_open(scene, orders)) is not None:
            scene.open_card(at)
        case Action.MORE:
            scene.open_more()
        case Action.FACE if orders.face_offer:
            scene.choose(orders.face_offer)
        case Action.UNDO:
            scene.undo()
        case Action.NEXT_FIGHTER:
            actors = orders.rules.actors(orders.state)
            scene.select(actors[(actors.index(orders.me.id) + 1) % len(actors)])
        case Action.NEXT_TARGET:
            _next_target(scene, orders)
        case Action.BOLSTER_UP | Action.BOLSTER_DOWN:
            _bolster(orders, 1 if action is Action.BOLSTER_UP else -1)
        case Action.SWAP_POOL:
            scene.swap_pools = not scene.swap_pools
            scene.select(orders.me.id)
        case Action.THREAT:
            scene.show_threats = not scene.show_threats
        case Action.HINT:
            scene.ask_hint()
        case Action.INSPECT if orders.armed and (plan := orders.plan) and plan.forecast:
            scene.explain(plan.forecast)
        case Action.INSPECT:
            scene.inspect(scene.stage.token_at(scene.cursor) or orders.me)
        case _:
            return False
    return True


def _card_to_open(scene: OrderScene, orders: Orders) -> Hex | None:
    """Without a mouse, More first opens the card that is showing. It leads on to the full list."""
    browser = scene.browser
    shortlist = browser.shortlist if browser and browser.opened is None else None
    if shortlist and not scene.mouse_leads and shortlist.at != orders.me.at:
        return shortlist.at
    return None


def _confirm(scene: OrderScene, orders: Orders) -> None:
    at, armed, plan = scene.cursor, orders.armed, orders.plan
    elsewhere = armed and plan and orders.target_at(armed, at) not in (None, plan.command.target)
    if at is not None and (elsewhere or not armed):
        click(scene, orders, at)
    elif armed:
        scene.confirm()
    else:
        scene.jump_to(orders.me.at)


def _step(scene: OrderScene, orders: Orders, direction: int) -> None:
    """Walks one hex that way. With a command chosen, or an enemy there, it aims at that hex."""
    at = orders.me.at + STEP[direction]
    route = orders.routes.get(at)
    if orders.armed:
        scene.jump_to(at)
        click(scene, orders, at)
    elif route and len(route.path) == 1:
        scene.send(route.command)
    elif offer := orders.default_attack(at):
        scene.choose(offer, at=at)
    else:
        scene.refuse(_why_no_step(orders, at))


def _why_no_step(orders: Orders, at: Hex) -> str:
    if at in orders.routes or at not in orders.state.board.cells:
        return "No step can be taken that way"
    return orders.rules.why_no_route(orders.seen(), orders.me.id, at)


def _move_cursor(scene: OrderScene, orders: Orders, across: int, down: int) -> None:
    layout = scene.camera.layout
    col, row = layout.cell_of(orders.me.at if scene.cursor is None else scene.cursor)
    if (at := layout.hex_of(col + across, row + down)) in scene.view.board.cells:
        scene.jump_to(at)


def _next_target(scene: OrderScene, orders: Orders) -> None:
    offer, plan = orders.armed, orders.plan
    if offer and plan and offer.aim is not Aim.NOTHING:
        targets = orders.nearest_first(offer)
        target = targets[(targets.index(plan.command.target) + 1) % len(targets)]
        orders.aim(target)
        at = orders.hex_of(offer, target)
    elif hexes := [foe.at for foe in orders.foes()]:
        at = hexes[(hexes.index(scene.cursor) + 1) % len(hexes) if scene.cursor in hexes else 0]
    else:
        return
    scene.jump_to(at)


def _bolster(orders: Orders, step: int) -> None:
    """Raises or lowers the command's Bolster, or its first option if it has no Bolster."""
    plan = orders.plan
    if plan and plan.offer and not orders.armed:
        orders.arm(plan.offer, plan.command.target)
    if option := min(orders.options, key=lambda one: one.key != "bolster", default=None):
        values = [value for value, _ in option.choices]
        place = values.index(option.value) + step if option.value in values else 0
        orders.choose(option.key, values[max(0, min(len(values) - 1, place))])
