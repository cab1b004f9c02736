"""What the board shows of the player's orders, and the line that says what a click will do."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from game.scenes.fight.forecast_panel import way_label
from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.words import percent
from game.view.marks import Caption, Ghost, Marks, Trail, Zone
from game.widgets import Action
from game.widgets.theme import Colour, colours, faded
from rules.board.facing import Arc, arc_of
from rules.board.hexes import STEP, Hex, distance, neighbours
from rules.engine.commands import Aim
from rules.engine.display import Token
from rules.engine.forecast import Displacement

if TYPE_CHECKING:
    from game.scenes.fight.scene import FightScene


def _outline(hexes: Iterable[Hex], colour: Colour, tint: float = 0, line: float = 4) -> list[Zone]:
    """Each hex with a line all round it."""
    return [Zone(frozenset([at]), colour, tint, line) for at in hexes]


def marks(scene: FightScene) -> Marks:
    found, orders = Marks(), scene.orders
    if orders and not scene.playback.busy:
        plan = orders.plan
        found.selected = orders.me.id
        found.intents = {who: intent.icon for who, intent in scene.intents.items()}
        pointed = scene.stage.token_at(scene.cursor)
        if not (plan and plan.offer):
            _ranges(found, scene, orders, pointed)
            _intents(found, scene, pointed)
        if plan:
            _plan(found, orders, plan)
        if scene.hint and scene.hint[1] is not None:
            found.zones += _outline([scene.hint[1]], colours.gold, 0.3, 6)
        if scene.cursor is not None:
            found.zones += _outline([scene.cursor], colours.text, 0.08, 2)
    if lesson := scene.lesson:
        found.zones += _outline(lesson.hexes, colours.glory, 0.3, 6)
        empty = (at for at in lesson.hexes if not scene.stage.token_at(at) and at != scene.cursor)
        found.captions += [Caption(at, "Here", colours.glory) for at in empty]
    return found


def _ranges(found: Marks, scene: FightScene, orders: Orders, pointed: Token | None) -> None:
    other = pointed if pointed and not pointed.out and pointed.id != orders.me.id else None
    hostile = other and other.side != orders.me.side
    if not hostile:
        cheap = frozenset(at for at, route in orders.routes.items() if not route.uses_action_points)
        dear = frozenset(orders.routes) - cheap
        found.zones.append(Zone(dear, colours.gold, 0.15, 4, "dashed"))
        found.zones.append(Zone(cheap | {orders.me.at}, colours.ally, 0.26, 5))
    if threatening := [other] if other and hostile else orders.foes() * scene.threats:
        hexes = frozenset().union(*(scene.threat_of(one.id) for one in threatening))
        found.zones.append(Zone(hexes, colours.enemy, 0.14, 4.5, "hatched"))
    if pointed and not pointed.out:
        reach = frozenset(orders.rules.reach(orders.state, pointed.id))
        found.zones.append(Zone(reach, colours.gold, 0.26))
        for at in neighbours(pointed.at):
            arc = arc_of(pointed.at, pointed.facing, at)
            free = at in scene.view.board.exits and not scene.stage.token_at(at)
            if free and orders.turning and arc is not Arc.FRONT and at not in reach:
                found.captions.append(Caption(at, arc.value, colours.muted))
    else:
        near = (one.at for one in orders.foes() if one.at in orders.reach)
        found.zones += _outline(near, colours.gold, 0.3)


def _intents(found: Marks, scene: FightScene, pointed: Token | None) -> None:
    """Arrows for the enemies who are understood or pointed at, or for all while threats show."""
    tokens = scene.stage.tokens
    for who, intent in scene.intents.items():
        chosen = bool(pointed and pointed.id == who)
        target = tokens.get(intent.target) if intent.target is not None else None
        stops = (tokens[who].at, intent.to, target.at if target else None)
        path = tuple(dict.fromkeys(at for at in stops if at is not None))
        if chosen or scene.threats or tokens[who].read or (pointed and target is pointed):
            found.trails.append(Trail(path, colours.bad, aimed=True, solid=True))


def _plan(found: Marks, orders: Orders, plan: Plan) -> None:
    me, offer, route = orders.me, plan.offer, plan.route
    stand = route.path[-1] if route else me.at
    if route:
        colour = colours.gold if route.uses_action_points else colours.ally
        found.trails.append(Trail((me.at, *route.path), colour))
        found.ghost = Ghost(me.id, stand, route.facing)
        if not offer:
            found.captions.append(Caption(stand, route.cost, colour, drop=0.62))
    if not offer or offer.aim is Aim.NOTHING:
        return
    aimed = orders.hex_of(offer, plan.command.target)
    if orders.armed:
        targets = (orders.hex_of(offer, target) for target in offer.targets)
        found.zones += _outline(targets, faded(colours.gold, 0.7), 0.14, 2.5)
    if offer.aim is Aim.DIRECTION:
        found.captions += [Caption(me.at + STEP[n], str(n), colours.text) for n in offer.targets]
        if offer is orders.turning:
            found.ghost = Ghost(me.id, me.at, plan.command.target)
    else:
        _approaches(found, plan, stand)
    found.zones += _outline([aimed], colours.bad if plan.problem else colours.text, 0.22, 5)
    if offer is not orders.turning:
        found.trails.append(Trail((stand, aimed), colours.text, aimed=True))
    if plan.forecast and not plan.problem:
        _displacements(found, orders, plan.forecast.displacements)


def _displacements(found: Marks, orders: Orders, ends: tuple[Displacement, ...]) -> None:
    """An arrow along the way, and the chance of stopping on each hex."""
    taken = {one.to for one in ends}
    found.captions = [one for one in found.captions if one.at not in taken]
    for one in ends:
        found.zones.append(Zone(frozenset([one.to]), colours.stun, 0.3, 4, "dashed"))
        found.captions.append(Caption(one.to, f"{percent(one.chance)} here", colours.text))
    for who in dict.fromkeys(one.who for one in ends):
        origin = orders.tokens[who].at
        farthest = max((one.to for one in ends if one.who == who), key=partial(distance, origin))
        found.trails.append(Trail((origin, farthest), colours.stun, aimed=True, solid=True))


def _approaches(found: Marks, plan: Plan, stand: Hex) -> None:
    """A place gets words only if it offers something that staying put does not."""
    staying = next((way.odds.chances for way in plan.approaches if not way.route), None)
    for way in plan.approaches:
        if way.route:
            ink = colours.gold if way.route.uses_action_points else colours.ally
            found.zones += _outline([way.at], ink, 0.3 if way.at == stand else 0.12, 2.5)
            label, _, odds = way_label(way).partition(" · ")
            if way.at != stand and (way.label or way.odds.chances != staying):
                found.captions.append(Caption(way.at, label, ink, -0.15 * bool(odds)))
                found.captions += [Caption(way.at, odds, colours.text, 0.15)] * bool(odds)


def prompt(scene: FightScene, orders: Orders) -> str:
    host, plan = scene.app.host, orders.plan
    click = "Click" if host.device == "mouse" else f"Press {host.key_name(Action.CONFIRM)}"
    back = "Right-click" if host.device == "mouse" else host.key_name(Action.BACK)
    if scene.refusal:
        return scene.refusal
    if scene.hint:
        return scene.hint[0]
    if plan and plan.offer:
        name = plan.offer.name
        if plan.problem:
            return f"{plan.problem}."
        if plan.route and len(plan.approaches) > 1:
            if not orders.pinned:
                return f"{click} to choose where to stand for {name}."
            return f"{click} on a lit hex, or on the target again, to walk up and use {name}."
        if not orders.armed:
            return f"{click} to {'walk up and ' * bool(plan.route)}use {name}."
        if plan.offer.aim is Aim.NOTHING:
            return f"{name}: choose Do it, or press {host.key_name(Action.CONFIRM)}."
        return f"{name}: {click[0].lower()}{click[1:]} on a lit hex. {back} backs out."
    if plan and plan.route:
        forecast = orders.rules.forecast(orders.state, plan.command)
        walk = f"{click} to walk here for {plan.route.cost}"
        return " · ".join((walk, *_features(scene), *forecast.effects[:1]))
    if orders.me.out:
        other = host.key_name(Action.NEXT_FIGHTER)
        return f"{orders.me.name} is {orders.me.out}. Find a way back, or switch with {other}."
    if pointed := scene.stage.token_at(scene.cursor):
        if pointed.id == orders.me.id and not scene.mouse_leads:
            target = host.key_name(Action.NEXT_TARGET)
            return f"Move the cursor to walk or strike; {target} finds the next enemy."
        if pointed.id == orders.me.id:
            return f"{click} to turn on the spot." if orders.turning else pointed.name
        if pointed.id in orders.rules.actors(orders.state):
            return f"{click} to command this fighter."
        if not pointed.out and pointed.side != orders.me.side:
            if orders.aimed_at(pointed.at):
                return f"{pointed.name} cannot be struck now. {click} for other things to try."
            return f"{pointed.name} cannot be struck now, and threatens the hatched hexes."
    if features := _features(scene):
        usable = scene.cursor is not None and orders.aimed_at(scene.cursor)
        return " · ".join(features) + (f". {click} to see what can be done." if usable else "")
    if not orders.routes:
        return (
            f"Choose a command, another fighter ({host.key_name(Action.NEXT_FIGHTER)}) or End turn."
        )
    if not any(orders.usual(foe.at) for foe in orders.foes()):
        return f"{click} on a lit hex to walk. This fighter can strike nobody just now."
    return f"{click} on a lit hex to walk, or on an enemy to strike."


def _features(scene: FightScene) -> list[str]:
    """What there is to know about the hex under the cursor."""
    at, shot = scene.cursor, scene.stage.snapshot
    if at is None or (ground := scene.view.board.cells[at]).wall:
        return []
    kinds = {
        "Goal": at in shot.marked,
        "Cover": ground.cover,
        "Rough ground": ground.rough,
        "Water": ground.water,
        f"Height {ground.elevation}": bool(ground.elevation),
    }
    things = [thing.name for thing in shot.things if thing.at == at]
    return [*things, *(name for name, so in kinds.items() if so)]
