"""The base of every record that a save or a replay holds."""

from msgspec import Struct, StructMeta


# Naming the metaclass lets type checkers accept frozen subclasses as well as changeable ones.
class Saved(Struct, metaclass=StructMeta, forbid_unknown_fields=True):
    """Its fields' names, types and defaults are part of the save format.

    An unknown field is an error, so a field that is renamed without a migration cannot be dropped
    in silence. docs/architecture.md says how to add or change one.
    """
