"""An action's forecast: its first roll's odds, and all that its effects put at stake."""

from collections import defaultdict
from collections.abc import Iterator

from rules.board.hexes import Hex
from rules.engine.commands import Aim
from rules.engine.effects import Effect
from rules.engine.forecast import DetailedStakes, Forecast, Outcome
from rules.engine.outcomes import NOTICEABLE, Quantity, Viewpoint, outcome_of, purpose_of, risks_of
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions.advantages import SPENT
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.costs import Cost
from rules.hexaldry.effects import Stake, stake_name
from rules.hexaldry.props import FIRE, PROPS, cloud_at
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.chain import weigh_chain
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import Attack

_FOCUS_WORTH = 0.4
_PUSH_WORTH = 0.8
# Worths are in points of Guard, as a condition's are. They only put outcomes in order.
_QUANTITIES: dict[str, Quantity] = {
    what: Quantity(stake_name(what), worth)
    for what, worth in {
        Stake.GUARD: 1.0,
        Stake.MOST_GUARD: 1.0,
        Stake.AP: 0.6,
        Stake.AGILITY: 0.3,
        Stake.FOCUS: _FOCUS_WORTH,
        Stake.ARMOR: 1.5,
    }.items()
} | {
    Stake.REACTION: Quantity("Reaction", 1.5, False, "ready a Reaction", "lose the Reaction"),
    Stake.INJURY: Quantity("injury", -2.0, False, "be injured"),
    Stake.OUT: Quantity("out", -15.0, False, "be knocked out", "come to", decisive=True),
}


def forecast(fight: Fight, action: Action) -> Forecast:
    return forecast_of(fight, action, list(action.all_effects(fight)))


def forecast_of(fight: Fight, action: Action, effects: list[Effect[Fight]]) -> Forecast:
    """`effects` are the action's own, for a caller who has already gathered them."""
    me = fight[action.actor]
    found = next(filter(None, (effect.forecast(fight) for effect in effects)), None) or Forecast()
    cost = action.cost(fight).settled(me, action.ap_first)
    found.title, found.cost = action.title(fight), str(cost)
    if action.aim is Aim.FIGHTER and not found.subtitle:
        found.subtitle = fight[action.target].name
    stakes, chain = DetailedStakes(), _chain(effects)
    if chain:
        weigh_chain(chain, stakes)
        found.strikes = len(chain)
    for effect in effects:
        if not any(effect is strike for strike in chain):
            effect.weigh(fight, 1.0, stakes)
    view = _viewpoint(fight, action)
    unnamed = sum(
        amount * view.sign(who) for (who, what), amount in stakes.items() if what == Stake.ADVANTAGE
    )
    found.outcomes = (*_outcomes(stakes, view), *_landings(fight, stakes, view))
    # A shove or a grab wears down Guard too, but nobody chooses it for that.
    harmless = isinstance(action, Attack) and not action.kind.hurts
    meant = (one for one in found.outcomes if not (harmless and one.what == Stake.GUARD))
    found.purpose, found.risks = purpose_of(meant, unnamed), risks_of(found.outcomes)
    found.worth = unnamed + sum(one.worth for one in found.outcomes) - _price(cost)
    found.displacements, found.area = stakes.displacements(NOTICEABLE), tuple(sorted(stakes.area))
    return found


def _chain(effects: list[Effect[Fight]]) -> list[Strike]:
    """The first strike, and those that follow it at the same target."""
    strikes = [effect for effect in effects if isinstance(effect, Strike)]
    return strikes[:1] + [one for one in strikes[1:] if one.target is strikes[0].target]


def _price(cost: Cost) -> float:
    """What it uses up that a new turn does not give back."""
    stacks = sum(max(0, condition.worth) * n for condition, n in cost.stacks)
    return stacks + cost.guard + _FOCUS_WORTH * cost.focus


def _viewpoint(fight: Fight, action: Action) -> Viewpoint:
    side = fight[action.actor].side
    return Viewpoint(
        action.actor,
        action.target if action.aim is Aim.FIGHTER else action.actor,
        frozenset(one.id for one in fight.fighters if one.side == side),
        {one.id: one.name for one in fight.fighters},
    )


def _outcomes(stakes: DetailedStakes, view: Viewpoint) -> Iterator[Outcome]:
    for who, what in stakes:
        if what == Stake.ADVANTAGE:
            continue
        if condition := CONDITIONS.get(what):
            quantity = Quantity(condition.name, condition.worth, condition.max_stacks > 1)
        else:
            quantity = _QUANTITIES[what]
        if condition is SPENT:
            quantity = quantity._replace(gained="end the turn")
        if outcome := outcome_of(stakes, who, what, quantity, view):
            yield outcome


def _hazard(fight: Fight, who: Fighter, to: Hex) -> tuple[str, str] | None:
    """The id of the danger in being driven to a hex, and the words for it."""
    board = fight.board
    if board.cells[to].water and not board.cells[who.at].water:
        return "water", "into the water"
    if cloud_at(fight, to) == FIRE:
        return "fire", "into the fire"
    if board.elevation(who.at) - board.elevation(to) > 1:
        return "ledge", "off the ledge"
    prop = PROPS[fight.props[to]] if to in fight.props else None
    if prop and prop.dangerous and not prop.hidden:
        return "trap", f"onto the {prop.name.lower()}"
    return None


def _landings(fight: Fight, stakes: DetailedStakes, view: Viewpoint) -> Iterator[Outcome]:
    """Where fighters are driven. The harm that a hazard does is among the other outcomes."""
    plain = "pushed", "back"
    chances: dict[tuple[int, tuple[str, str]], float] = defaultdict(float)
    for (who, to), chance in stakes.driven.items():
        chances[who, _hazard(fight, fight[who], to) or plain] += chance
    for (who, place), chance in chances.items():
        if chance >= NOTICEABLE:
            worth = -_PUSH_WORTH * chance * view.sign(who)
            text = view.about(who, f"be driven {place[1]}")
            yield Outcome(who, place[0], text, min(1, chance), worth, decisive=place != plain)
