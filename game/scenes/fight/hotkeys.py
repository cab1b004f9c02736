"""Which key takes up which offer."""

from game.widgets import Action
from rules.engine.commands import Offer, Standing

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
    """Keys by offer id. A staple with no key of its own takes one that is left over."""
    spare, reactions = dict(_COMMAND_KEYS), dict(_REACTION_KEYS)
    found, without = {}, []
    for offer in offers:
        if offer.standing is Standing.SETTING and offer.entry in reactions:
            found[offer.id] = reactions.pop(offer.entry)
        elif offer.standing is Standing.STAPLE and offer.entry in spare:
            found[offer.id] = spare.pop(offer.entry)
        elif offer.standing is Standing.STAPLE:
            without.append(offer.id)
    return found | dict(zip(without, spare.values(), strict=False))
