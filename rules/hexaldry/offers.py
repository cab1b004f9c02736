"""A fighter's menu: each action with its targets, or the true reason that it has none."""

from collections.abc import Iterable

from msgspec import structs

from rules.board.hexes import distance
from rules.engine.commands import Aim, Group, Offer, Option, Standing
from rules.engine.events import Cue
from rules.hexaldry.actions import ACTIONS, Action, why_not_at, why_not_now
from rules.hexaldry.conditions.kinds import TRAINED
from rules.hexaldry.costs import shortfall
from rules.hexaldry.positions import Positions, ap_short
from rules.hexaldry.props import known_to
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.reactions.record import REACTIONS_BY_ID, Reaction
from rules.hexaldry.stages import BOOK
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import RIDERS, Attack
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import TENACIOUS
from rules.hexaldry.techniques.walk import Walk

_STAPLES = ("strike", "shoot", "punch", "kick", "shove", "grapple", "trick", "guard-up")
"""The ids of the actions that head the menu, and always have a button."""
_COMMON_RULES = frozenset({TRAINED.id, TENACIOUS.id})


def menu(fight: Fight, me: Fighter) -> Iterable[Action]:
    """Every action that it has, not yet aimed."""
    for kind in ACTIONS.of(me):
        if kind.when_out == bool(me.out):
            yield from kind.variants(fight, me)


def offers(fight: Fight, me: Fighter) -> list[Offer]:
    fight = fight.copy()
    me = fight[me.id]
    stands = Positions(fight, me)
    actions = [action for action in menu(fight, me) if type(action) is not Walk]
    punch = None if me.out else _nearest_punch(fight, me)
    listed = [_offer(stands, action, punch) for action in actions]
    groups = list(Group)

    def place(offer: Offer) -> tuple[int, int]:
        id = offer.command.id
        return groups.index(offer.group), _STAPLES.index(id) if id in _STAPLES else len(_STAPLES)

    return sorted(listed, key=place)


def _offer(stands: Positions, action: Action, punch: Strike | None) -> Offer:
    fight = stands.fight
    reason = why_not_now(fight, action)
    focus_by_target = {} if reason else _targets(stands, action)
    if not reason and not focus_by_target:
        reason = _why_no_target(stands, action)
    cost, icon = str(action.base_cost(fight)), action.icon
    if isinstance(action, Ready):
        reaction = REACTIONS_BY_ID[action.kind]
        icon = "eye" if reaction.family is Cue.NONE else reaction.family.value
        cost = _reaction_number(punch, reaction) if punch and not reason else ""
    focus = min(focus_by_target.values(), default=0)
    targets = () if action.aim is Aim.NOTHING else tuple(focus_by_target)
    return Offer(
        action,
        action.title(fight),
        action.entry,
        icon,
        action.group,
        action.aim,
        cost,
        targets,
        reason,
        _standing(fight, action, targets),
        action.in_force(fight),
        top_up=f"{focus} Focus" if focus else "",
    )


def _targets(stands: Positions, action: Action) -> dict[int, int]:
    """Each target that it can be aimed at this turn, with the Focus that must be spent as AP."""
    fight, found = stands.fight, {}
    if action.aim is not Aim.FIGHTER:
        for target in action.candidates(fight):
            if (focus := stands.focus_for(action.at(target))) is not None:
                found[target] = focus
        return found
    for one in _suitable(fight, action):
        if place := next(stands.places(action.at(one.id)), None):
            found[one.id] = place.focus
    return found


def _suitable(fight: Fight, action: Action) -> list[Fighter]:
    """Those whom it might be aimed at, wherever they are."""
    me = fight[action.actor]
    side = me.side if action.friendly else 1 - me.side
    fighters = fight.fighters if fight.urges else [it for it in fight.fighters if it.side == side]
    return [one for one in fighters if known_to(me.side, one) and not one.gone]


def _why_no_target(stands: Positions, action: Action) -> str:
    fight, me = stands.fight, stands.me
    if action.aim is Aim.NOTHING:
        return why_not_at(fight, action) or ""
    cost = action.base_cost(fight)
    short = ap_short(me, cost)
    if (reason := shortfall(fight, me, cost)) and not 0 < short <= stands.spare_focus:
        return reason
    aimed = [action.at(target) for target in action.candidates(fight)]
    for one in aimed:
        if not one.why_not_target(fight):
            return why_not_at(fight, one) or ""
    if action.aim is Aim.FIGHTER:
        # Someone in reach is barred by the board, which `no_target` would blame on them.
        for other in _suitable(fight, action):
            near = not other.out and 0 < distance(me.at, other.at) <= action.reach(fight)
            if near and (reason := action.out_of_range(fight, other.at)):
                return f"{other.name}: {reason[0].lower()}{reason[1:]}"
    return action.no_target


def _standing(fight: Fight, action: Action, targets: tuple[int, ...]) -> Standing:
    """Worked out from where the action comes from, so that a new one finds its own place."""
    me, kind = fight[action.actor], type(action)
    if action.group is Group.REACTION:
        return Standing.SETTING
    if action.id in _STAPLES:
        return Standing.STAPLE
    from_traits = kind in ACTIONS.under(BOOK.expand(frozenset(me.sheet.traits)))
    passing = action.chained or action.group is Group.GRAPPLE or action.when_out
    if from_traits and not passing and kind not in ACTIONS.under(BOOK.expand(_COMMON_RULES)):
        return Standing.OWN
    revives = action.aim is Aim.FIGHTER and any(fight[id].out for id in targets)
    earned = not from_traits and isinstance(action, Attack)
    return Standing.TIMELY if passing or revives or earned or action.quick else Standing.LISTED


def _nearest_punch(fight: Fight, me: Fighter) -> Strike | None:
    """The nearest enemy's punch, which all of a fighter's Reactions are measured against."""
    foes = [one for one in fight.on_side(1 - me.side) if known_to(me.side, one)]
    if not foes:
        return None
    foe = min(foes, key=lambda one: distance(me.at, one.at))
    return Punch(foe.id, me.id).strike(fight, defended=False)


def _reaction_number(punch: Strike, reaction: Reaction) -> str:
    """What the Reaction would be rolled against, were that punch to come from the front."""
    me = punch.target
    defence = reaction.defend(punch, me)
    if not defence:
        return ""
    return str(defence.check.target - sum(amount for _, amount in punch.arc_modifiers(me)))


def options(fight: Fight, action: Action) -> list[Option]:
    """Its options, marked so that the interface can tell riders from the rest."""
    riders = {one.id for one in RIDERS.of(fight[action.actor])}
    improvised = {one.id for one in RIDERS.under(BOOK.expand(_COMMON_RULES))}
    return [
        structs.replace(one, rider=one.key in riders, heading="Improvise" * (one.key in improvised))
        for one in action.options(fight)
    ]
