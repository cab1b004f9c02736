"""A hero's menu: each action with its targets, or the true reason that it has none."""

from msgspec import structs

from rules.board.hexes import distance
from rules.brokenworld.actions import ACTIONS, Action
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.basic.handling import GiveOrder
from rules.brokenworld.forecasts import cost_of
from rules.brokenworld.legality import why_not_at, why_not_now
from rules.brokenworld.queries import legal_targets, menu, places, stands, walks_of
from rules.brokenworld.records import MOVES, STANDING_ORDERS
from rules.brokenworld.stages import BOOK
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Aim, Group, Offer, Option, Standing

_GROUPS = list(Group)


def offers(fight: Fight, actor: int) -> list[Offer]:
    fight = fight.copy()
    me, found = fight[actor], []
    near = stands(me, walks_of(fight, me)) if me.hero else {}
    for action in menu(fight, me):
        reason, targets = why_not_now(fight, action), list[int]()
        if not reason and action.aim is Aim.FIGHTER:
            aimed = map(action.at, action.candidates(fight))
            targets = [one.target for one in aimed if any(True for _ in places(fight, one, near))]
        elif not reason and action.aim is not Aim.NOTHING:
            targets = [one.target for one in legal_targets(fight, action)]
        if not reason:
            bare = action.aim is Aim.NOTHING
            reason = (
                why_not_at(fight, action) if bare else None if targets else _barred(fight, action)
            )
        found.append(
            Offer(
                action,
                action.title(fight),
                action.entry,
                action.picture(fight),
                action.group,
                action.aim,
                cost_of(fight, action),
                tuple(targets),
                reason,
                _standing(me, action),
                action.in_force(fight),
                question=_question(action),
                about=action.traits(fight) if isinstance(action, Attack) else action.summary,
            )
        )
    return sorted(found, key=lambda offer: _GROUPS.index(offer.group))


def _barred(fight: Fight, action: Action) -> str:
    """Why it has no target. Someone in range may be barred by a wall, a grapple or a rule."""
    me = fight[action.actor]
    for id in action.candidates(fight) if action.aim is Aim.FIGHTER else ():
        near = 0 < distance(me.at, fight[id].at) <= action.reach(fight)
        if near and (reason := why_not_at(fight, action.at(id))):
            return f"{fight[id].name}: {reason[0].lower()}{reason[1:]}"
    return action.no_target


def _standing(me: Fighter, action: Action) -> Standing:
    """Worked out from where the action comes from, so that a new one finds its own place."""
    if action.group is Group.REACTION:
        return Standing.SETTING
    held = BOOK.expand(me.rules)
    if type(action) in ACTIONS.under(held.intersection(MOVES)):
        return Standing.OWN
    if action.quick and action.group in (Group.ATTACK, Group.SKILL):
        return Standing.STAPLE
    earned = type(action) in ACTIONS.under(frozenset(me.conditions))
    return Standing.TIMELY if action.quick or earned else Standing.LISTED


def _question(action: Action) -> str:
    return STANDING_ORDERS[action.order].question if isinstance(action, GiveOrder) else ""


def options(fight: Fight, action: Action) -> list[Option]:
    """Its options, marked so that the interface can tell riders from the rest."""
    own = {one.key for one in action.choices(fight)}
    return [structs.replace(one, rider=one.key not in own) for one in action.options(fight)]
