"""The base of every record that a save or a replay holds."""

from typing import TYPE_CHECKING

from msgspec import Struct

if TYPE_CHECKING:
    # mypy lets only Struct itself have both frozen and changeable subclasses.
    from msgspec import Struct as Saved
else:

    class Saved(Struct, forbid_unknown_fields=True):
        """Its fields' names, types and defaults are part of the save format.

        An unknown field is an error, so a field that is renamed without a migration cannot be
        dropped in silence. docs/architecture.md says how to add or change one.
        """


__all__ = ["Saved"]
