"""The actions that a fighter thinks of, each time it chooses."""

from functools import cache, lru_cache

from game.ai.hexaldry.mind import Mind
from rules.engine.commands import Group
from rules.hexaldry.actions import ACTIONS, Action, why_not_known
from rules.hexaldry.reactions.ready import BolsterReaction
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.recovery import GuardUp
from rules.hexaldry.techniques.walk import Face, Walk

_ELSEWHERE = (Walk, Face, GuardUp, BolsterReaction)
"""Walks belong to plans, and the rest to closing the turn."""
_EVERYDAY = (Group.ATTACK, Group.SKILL, Group.PREPARE, Group.SCENERY, Group.ITEM)
"""Groups so large that the lower levels think of only a share of them at a time."""
_MAX_USES = 4
"""Of one action in a turn, so that nothing free can be repeated for ever."""


def menu_of(mind: Mind) -> list[Action]:
    fight, me = mind.fight, mind.me
    menu: list[Action] = []
    notices = mind.level.notices
    for kind, obvious in _affordable(ACTIONS.of(me), me.ap, bool(me.out)):
        if not obvious and notices < 1 and (not notices or mind.luck() > notices):
            continue
        if me.this_turn.get(kind.id, 0) < _MAX_USES:
            for one in kind.variants(fight, me):
                if not why_not_known(fight, me, one):
                    menu.append(one)
    return menu


def staples_of(mind: Mind) -> list[Action]:
    """The plain damaging attacks of the menu, without the cost of listing the rest."""
    fight, me = mind.fight, mind.me
    kinds = () if me.out else _staples(ACTIONS.of(me))
    fresh = (kind for kind in kinds if me.this_turn.get(kind.id, 0) < _MAX_USES)
    actions = (one for kind in fresh for one in kind.variants(fight, me))
    return [one for one in actions if not why_not_known(fight, me, one)]


@lru_cache(maxsize=4096)
def _staples(kinds: tuple[type[Action], ...]) -> list[type[Action]]:
    return [kind for kind in kinds if is_staple(kind)]


@lru_cache(maxsize=4096)
def _affordable(
    kinds: tuple[type[Action], ...], ap: int, out: bool
) -> list[tuple[type[Action], bool]]:
    """Each with whether every level thinks of it. Plain attacks stay in, as AP can be bought."""
    return [
        (kind, kind.quick or kind.chained or kind.group not in _EVERYDAY)
        for kind in kinds
        if kind.when_out == out
        and not (kind.group is Group.REACTION or kind in _ELSEWHERE)
        and (kind.price.ap <= ap or kind.chained or _is_plain(kind))
    ]


@cache
def _is_plain(kind: type[Action]) -> bool:
    return kind.quick and issubclass(kind, Attack)


@cache
def is_staple(kind: type[Action]) -> bool:
    return kind.quick and issubclass(kind, Attack) and kind.kind.hurts
