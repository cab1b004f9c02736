"""What a Style is."""

from collections.abc import Sequence

from rules.hexaldry.stages import Trait

STYLES: dict[str, "Style"] = {}


class Style(Trait):
    is_style = True

    def __init__(
        self,
        id: str,
        name: str,
        value: int,
        base: Sequence[Trait],
        advanced: Sequence[Trait],
        favours: str = "parry",
    ) -> None:
        super().__init__(id, name, base)
        self.value = value
        """What a new fighter's Style roll is against."""
        self.advanced = tuple(advanced)
        """Each costs one Inspiration."""
        self.favours = favours
        STYLES[self.id] = self
