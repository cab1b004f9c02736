"""Which key takes up which offer."""

from game.widgets import Action
from rules.engine.commands import Group, Offer

# By the id of the offer's entry in the reference.
_COMMAND_KEYS = {
    "punch": Action.PUNCH,
    "kick": Action.KICK,
    "shove": Action.SHOVE,
    "grapple": Action.GRAPPLE,
    "trick": Action.TRICK,
    "guard-up": Action.GUARD_UP,
}
_REACTION_KEYS = {"parry": Action.PARRY, "dodge": Action.DODGE, "block": Action.BLOCK}


def hotkeys(offers: list[Offer]) -> dict[str, Action]:
    """Keys by offer id. A quick offer with no key of its own takes one that is left over."""
    found: dict[str, Action] = {}
    for keys, reactions in ((_COMMAND_KEYS, False), (_REACTION_KEYS, True)):
        spare, without = dict(keys), []
        for offer in quick_offers(offers, reactions):
            if offer.entry in spare:
                found[offer.id] = spare.pop(offer.entry)
            else:
                without.append(offer.id)
        found |= dict(zip(without, spare.values(), strict=False))
    return found


def quick_offers(offers: list[Offer], reactions: bool) -> list[Offer]:
    return [one for one in offers if one.quick and (one.group is Group.REACTION) == reactions]
