"""An enemy made stronger, for a party that has outgrown its kind."""

from msgspec import structs

from rules.hexaldry.sheet import Sheet

RANK = "Each rank adds 1 to Style, Guard and Grit, and every odd one 1 to damage."
_MOST_STYLE = 16
"""Above it, an attack would hardly ever miss."""


def veteran(sheet: Sheet, rank: int) -> Sheet:
    """Its Health stays as it is: more would make a fight longer, and not tenser."""
    return structs.replace(
        sheet,
        style=max(sheet.style, min(_MOST_STYLE, sheet.style + rank)),
        guard=sheet.guard + rank,
        grit=sheet.grit + rank,
        damage=sheet.damage + (rank + 1) // 2,
    )
