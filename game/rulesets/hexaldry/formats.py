"""Hexaldry's kinds of file, and what each of their keys can name."""

from collections.abc import Collection

from game.content.foes import FoeBlock
from game.content.library import Library
from game.content.pictures import FACES, PROPS, known_pictures
from game.content.plugin import Formats
from game.rulesets.hexaldry.masks import MaskFile
from game.rulesets.hexaldry.stat_blocks import ItemFile, StatBlock
from game.rulesets.hexaldry.validation import roles
from rules.hexaldry.campaign.contacts import CONTACTS
from rules.hexaldry.conditions.record import CONDITIONS
from rules.hexaldry.creation.character import ARRAY, SKILLS
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.items.consumables import USES
from rules.hexaldry.items.tools import Task
from rules.hexaldry.masks.record import MARKS, MASKS, SECRETS
from rules.hexaldry.props import PROPS as SCENERY
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.sheet import Slot, Stat
from rules.hexaldry.stages import BOOK
from rules.hexaldry.styles.record import STYLES

_PARTS = ("foe.look.held", "foe.look.back", "stat-block.look.held", "stat-block.look.back")


def _names(library: Library) -> dict[str, Collection[str]]:
    faces, items = known_pictures(FACES, "", library), library.items
    return {
        **dict.fromkeys(("stat-block.face", "mask.face", "foe.face"), faces),
        "stat-block.role": roles(),
        "stat-block.favours": REACTIONS_BY_ID,
        "stat-block.traits": BOOK.rules.keys() - CONDITIONS.keys(),
        **{f"{kind}.{slot}": items for kind in ("stat-block", "mask") for slot in Slot},
        "foe.weapons": items,
        **dict.fromkeys(("items.items.*.art", *_PARTS), known_pictures(PROPS, "", library)),
        "items.items.*.weapon.kind": DAMAGE_TYPES,
        "items.items.*.tool": list(Task),
        "items.items.*.use": USES,
        "mask.style": STYLES,
        "mask.mask": MASKS,
        "mask.marks": MARKS,
        "mask.array-bonus": ARRAY,
        "mask.skills": SKILLS,
        "map.prop": SCENERY,
        "hexaldry-story.roll": ["reception", "threat", *Stat],
        "hexaldry-story.contact": CONTACTS,
        "hexaldry-story.knows": SECRETS,
    }


FORMATS = Formats(
    types={"items": ItemFile, "stat-block": StatBlock, "foe": FoeBlock, "mask": MaskFile},
    names=_names,
    ignores=("scenario.tracker", "scenario.encounter"),
)
