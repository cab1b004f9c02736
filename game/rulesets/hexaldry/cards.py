"""Hexaldry's fighters, as the menus describe them."""

from msgspec import structs

from game.content import reference
from game.content.cards import Card, Trick
from game.content.library import Library
from game.rulesets.hexaldry.foes import expand_groups
from rules.engine.display import Fact, Section
from rules.engine.hooks import slug
from rules.hexaldry.abilities.outcomes import ABLE, describe
from rules.hexaldry.briefing import tricks_of
from rules.hexaldry.items.carrying import with_armor_on
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.rating import rating
from rules.hexaldry.sheet import Sheet, Stat
from rules.hexaldry.stages import BOOK
from rules.hexaldry.styles.record import STYLES

# The field of the sheet is also the id of the entry that explains it.
_NUMBERS = {
    "style": "Style", "guard": "Guard", "ap": "AP", "agility": "Agility", "reaction": "Reaction",
    "health": "Health", "grit": "Grit", "psyche": "Psyche", "focus": "Focus", "armor": "Armour",
    "sense": "Sense", "understand": "Understand", "influence": "Influence", "move": "Move",
    "damage": "Damage",
}  # fmt: skip


def cards(library: Library) -> dict[str, Card]:
    found = {id: card_of(sheet) for id, sheet in library.fighters.items()}
    for id, sheet in library.enemies.items():
        card, count = card_of(sheet), len(expand_groups((id,), library))
        about = reference.summary(id) or reference.summary(slug(sheet.name))
        bystander = reference.summary("civilian") if sheet.role == "ward" else ""
        how = about or tricks_of(sheet) or bystander or (card.how if card.kind else "")
        found[id] = structs.replace(
            card, hero=False, count=count, rating=card.rating * count, how=how
        )
    return found


def how_to_play(style_id: str) -> str:
    entry = reference.entry(f"playing-{style_id}")
    return entry.plain if entry else ""


def card_of(sheet: Sheet) -> Card:
    style = next((STYLES[trait] for trait in sheet.traits if trait in STYLES), None)
    worn = [trait for trait in sheet.traits if trait in MASKS or trait in MARKS]
    apart = (*worn, ABLE.id)  # these have lists of their own
    # A Style stands for the traits that it gives.
    given = (STYLES[trait].includes if trait in STYLES else (trait,) for trait in sheet.traits)
    traits = dict.fromkeys(trait for each in given for trait in each if trait not in apart)
    lists = (
        Section("Mask", tuple(_trait(sheet, trait) for trait in worn)),
        Section("Traits", tuple(_trait(sheet, trait) for trait in traits)),
        Section("Carries", tuple(Fact(one.item.name, "", one.item.id) for one in sheet.items)),
    )
    return Card(
        name=sheet.name,
        face=sheet.face,
        hero=True,
        rating=rating(sheet),
        kind=Fact(style.name, "", style.id) if style else None,
        how=how_to_play(style.id if style else "no-style"),
        numbers=tuple(
            Fact(name, str(value), field)
            for field, name in _NUMBERS.items()
            if (value := _number(with_armor_on(sheet), field)) or field in ("armor", "guard")
        ),
        lists=tuple(section for section in lists if section.facts),
        tricks=tuple(Trick(one, describe(sheet, one)) for one in sheet.abilities),
    )


def _number(sheet: Sheet, field: str) -> int:
    """As it will be rolled: armour that was not made to fit is a hindrance."""
    stiff = field in (Stat.MOVE, Stat.REACTION) and not sheet.custom_fit
    value: int = getattr(sheet, field)
    return value - sheet.armor * stiff


def _trait(sheet: Sheet, id: str) -> Fact:
    return Fact(BOOK.rules[id].name, str(sheet.ratings.get(id, "")), id)
