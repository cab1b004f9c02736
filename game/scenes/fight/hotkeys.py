"""Which key takes up which offer."""

from game.widgets import Action
from rules.engine.commands import Group, Offer

_COMMAND_KEYS = (
    Action.PUNCH,
    Action.KICK,
    Action.SHOVE,
    Action.GRAPPLE,
    Action.TRICK,
    Action.GUARD_UP,
)
_REACTION_KEYS = (Action.PARRY, Action.DODGE, Action.BLOCK)


def hotkeys(offers: list[Offer]) -> dict[str, Action]:
    """A quick offer has the key of its own name, or else one that no other offer has."""
    found: dict[str, Action] = {}
    for keys, reactions in ((_COMMAND_KEYS, False), (_REACTION_KEYS, True)):
        names = [offer.name for offer in quick_offers(offers, reactions)]
        found |= {key.label: key for key in keys if key.label in names}
        spare = (key for key in keys if key.label not in names)
        found |= dict(zip((name for name in names if name not in found), spare, strict=False))
    return found


def quick_offers(offers: list[Offer], reactions: bool) -> list[Offer]:
    return [one for one in offers if one.quick and (one.group is Group.REACTION) == reactions]
