"""What is drawn on the board for the player's orders: ranges, paths, targets and threats."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from game.scenes.fight.danger_panel import chance_out, danger_colour, danger_tag, is_safe, is_slight
from game.scenes.fight.lookout import Lookout
from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.words import approach_words, gain_over
from game.view.arrows import Arrow
from game.view.marks import Caption, Ghost, Marks, Trail, Zone
from game.view.stage import Stage
from game.widgets.theme import Colour, colours, faded
from rules.board.facing import Arc, arc_of
from rules.board.hexes import STEP, Hex, distance, neighbours
from rules.engine.clauses import YOU, clause
from rules.engine.commands import Aim
from rules.engine.display import Token
from rules.engine.forecast import Displacement, percent

_MAX_TEETH = 4
_ABOVE = -0.66


@dataclass(frozen=True)
class Situation:
    """Everything that the marks on the board are worked out from."""

    orders: Orders
    stage: Stage
    cursor: Hex | None
    lookout: Lookout
    hinted: Hex | None
    show_threats: bool
    threat_of: Callable[[int], frozenset[Hex]]
    """The hexes that a fighter could strike on its next turn."""


def _outline(hexes: Iterable[Hex], colour: Colour, tint: float = 0, line: float = 4) -> list[Zone]:
    """Each hex with a line all round it."""
    return [Zone(frozenset([at]), colour, tint, line) for at in hexes]


def order_marks(situation: Situation) -> Marks:
    found, orders, cursor = Marks(), situation.orders, situation.cursor
    plan = orders.plan
    found.selected = orders.me.id
    found.intents = {who: intent.icon for who, intent in situation.lookout.intents.items()}
    pointed = situation.stage.token_at(cursor)
    if not (plan and plan.offer):
        _ranges(found, situation, pointed)
    _intents(found, situation, pointed)
    _dangers(found, situation, pointed)
    if plan:
        _plan(found, orders, plan)
    if situation.hinted is not None:
        found.zones += _outline([situation.hinted], colours.gold, 0.3, 6)
    if cursor is not None:
        found.zones += _outline([cursor], colours.text, 0.08, 2)
    return found


def mark_lesson(found: Marks, hexes: Sequence[Hex], stage: Stage, cursor: Hex | None) -> None:
    """Lights the hexes that a lesson points to."""
    found.zones += _outline(hexes, colours.glory, 0.3, 6)
    empty = (at for at in hexes if not stage.token_at(at) and at != cursor)
    found.captions += [Caption(at, "Here", colours.glory) for at in empty]


def _ranges(found: Marks, situation: Situation, pointed: Token | None) -> None:
    orders = situation.orders
    other = pointed if pointed and not pointed.out and pointed.id != orders.me.id else None
    hostile = other and other.side != orders.me.side
    if not hostile:
        _walks(found, orders, situation.lookout.exposure)
    if pointed and not pointed.out:
        reach = frozenset(orders.rules.reach(orders.state, pointed.id))
        found.zones.append(Zone(reach, colours.text, 0.2))
        for at in neighbours(pointed.at):
            arc = arc_of(pointed.at, pointed.facing, at)
            free = at in orders.state.board.exits and not situation.stage.token_at(at)
            if free and orders.face_offer and arc is not Arc.FRONT and at not in reach:
                found.captions.append(Caption(at, arc.value, colours.muted))
    else:
        near = (one.at for one in orders.foes() if one.at in orders.reach)
        found.zones += _outline(near, colours.text, 0.2)
    # Last, because a shooter's reach has the same edge and would hide the red line.
    if threatening := [other] if other and hostile else orders.foes() * situation.show_threats:
        hexes = frozenset().union(*(situation.threat_of(one.id) for one in threatening))
        found.zones.append(Zone(hexes, colours.enemy, 0.07, 4.5))


def _walks(found: Marks, orders: Orders, exposure: Mapping[Hex, int]) -> None:
    """Lines and fangs, with no tint, so that the ground keeps its own colour.

    The line is dashed where the walk eats into what could have paid for an action.
    """
    cheap = frozenset(at for at, route in orders.routes.items() if not route.uses_action_points)
    costly = frozenset(orders.routes) - cheap
    found.zones.append(
        Zone(costly | cheap | {orders.me.at}, faded(colours.ally, 0.8), 0, 3, "dashed")
    )
    found.zones.append(Zone(cheap, colours.ally, 0, 2.5, apart=True))
    for teeth in range(1, _MAX_TEETH + 1):
        hexes = frozenset(at for at, count in exposure.items() if min(count, _MAX_TEETH) == teeth)
        found.zones.append(Zone(hexes & cheap, colours.bad, 0, 0, teeth=teeth))
        found.zones.append(Zone(hexes - cheap, faded(colours.bad, 0.6), 0, 0, teeth=teeth))


def _intents(found: Marks, situation: Situation, pointed: Token | None) -> None:
    """Every attack has a quiet arrow. It is bold, with its walk, when either end is pointed at.

    While threats are shown, all are bold, and so are moves that end in no attack.
    """
    tokens, walk = situation.stage.tokens, faded(colours.bad, 0.75)
    me, prospect, plan = situation.orders.me, situation.lookout.prospect, situation.orders.plan
    walked = plan and plan.route and prospect and prospect.elsewhere and not prospect.stale
    for who, intent in situation.lookout.intents.items():
        at, origin = tokens[who].at, None
        bold = situation.show_threats or bool(pointed and pointed.id in (who, intent.target))
        if intent.to is not None:
            origin, at = at, intent.to
            if bold:
                found.trails.append(Trail((origin, at), walk, aimed=intent.target is None))
                found.zones += _outline([at], walk, 0.12, 2.5)
        if intent.target is not None:
            target = tokens[intent.target]
            end = (
                plan.route.path[-1]
                if plan and plan.route and walked and target.id == me.id
                else target.at
            )
            ink = colours.bad if tokens[who].side != me.side else colours.ally
            found.arrows += [Arrow(at, end, ink, origin, bold)] * (at != end)


def _dangers(found: Marks, situation: Situation, pointed: Token | None) -> None:
    """A tag over each fighter who may fall, and over the hex that one would walk to."""
    lookout, tokens, plan = situation.lookout, situation.stage.tokens, situation.orders.plan
    dangers, prospect = dict(lookout.dangers), lookout.prospect
    if plan and prospect and prospect.elsewhere and not prospect.stale:
        dangers.pop(prospect.who, None)
        at = plan.route.path[-1] if plan.route else tokens[prospect.who].at
        there = prospect.danger
        calm = "Not targeted" if lookout.exposure.get(at) else "Safe"
        words, ink = (
            (calm, colours.good) if is_safe(there) else (chance_out(there), danger_colour(there))
        )
        if not (plan.offer and is_slight(there)):  # a blow has labels enough of its own
            found.captions.append(Caption(at, words, ink, _ABOVE))
    for who, danger in dangers.items():
        asked = pointed is tokens[who]
        if not (is_safe(danger) if asked else is_slight(danger)):
            words = danger_tag(danger) if asked else chance_out(danger)
            found.captions.append(Caption(tokens[who].at, words, danger_colour(danger), _ABOVE))


def _plan(found: Marks, orders: Orders, plan: Plan) -> None:
    me, offer, route = orders.me, plan.offer, plan.route
    stand = route.path[-1] if route else me.at
    if route:
        colour = colours.gold if route.uses_action_points else colours.ally
        found.trails.append(Trail((me.at, *route.path), colour))
        found.ghost = Ghost(me.id, stand, route.facing)
        if not offer:
            found.captions.append(Caption(stand, route.cost, colour, drop=0.62))
    if plan.forecast and plan.forecast.area:
        found.zones.append(Zone(frozenset(plan.forecast.area), colours.pain, 0.3, 4, "dashed"))
    if not offer or offer.aim is Aim.NOTHING:
        if plan.forecast:
            _displacements(found, orders, plan.forecast.displacements, stand)
        return
    aimed = orders.hex_of(offer, plan.command.target)
    if orders.armed:
        targets = (orders.hex_of(offer, target) for target in offer.targets)
        found.zones += _outline(targets, faded(colours.text, 0.7), 0.12, 2.5)
    if offer.aim is Aim.DIRECTION:
        found.captions += [Caption(me.at + STEP[n], str(n), colours.text) for n in offer.targets]
        if offer is orders.face_offer:
            found.ghost = Ghost(me.id, me.at, plan.command.target)
    else:
        _approaches(found, plan, stand)
    found.zones += _outline([aimed], colours.bad if plan.problem else colours.text, 0.22, 5)
    if offer is not orders.face_offer:
        found.trails.append(Trail((stand, aimed), colours.text, aimed=True))
    if plan.forecast and not plan.problem:
        _displacements(found, orders, plan.forecast.displacements, stand)


def _displacements(found: Marks, orders: Orders, ends: Sequence[Displacement], stand: Hex) -> None:
    """An arrow along the way, and the chance of stopping on each hex. The last one says who."""
    taken = {one.to for one in ends}
    found.captions = [one for one in found.captions if one.at not in taken]
    for one in ends:
        found.zones.append(Zone(frozenset([one.to]), colours.stun, 0.3, 4, "dashed"))
    driven = dict.fromkeys(one.who for one in ends)
    for who in driven:
        origin = stand if who == orders.me.id else orders.tokens[who].at
        farthest = max((one.to for one in ends if one.who == who), key=partial(distance, origin))
        found.trails.append(Trail((origin, farthest), colours.stun, aimed=True, solid=True))
        for one in (one for one in ends if one.who == who):
            words = "here"
            if one.to == farthest:
                name = "it" if driven.keys() - {orders.me.id} == {who} else orders.tokens[who].name
                name = YOU if who == orders.me.id else name
                words = f"chance {clause(name, 'be driven here')}"
            found.captions.append(Caption(one.to, f"{percent(one.chance)} {words}", colours.text))


def _approaches(found: Marks, plan: Plan, stand: Hex) -> None:
    """The hexes to strike from. Each is labelled only if it differs from the one that is taken."""
    taken = next((way for way in plan.approaches if way.at == stand), None)
    for way in plan.approaches:
        if way.route:
            ink = colours.gold if way.route.uses_action_points else colours.ally
            found.zones += _outline([way.at], ink, 0.3 if way.at == stand else 0.12, 2.5)
            label, odds = approach_words(way)[0], gain_over(way, taken or way)
            if way.at != stand and (way.label or odds):
                found.captions.append(Caption(way.at, label, ink, -0.15 * bool(odds)))
                found.captions += [Caption(way.at, odds, colours.text, 0.15)] * bool(odds)
