"""The base of the small records that forecasts are cached by."""

from msgspec import Struct


class Key(Struct, frozen=True, cache_hash=True, gc=False):
    """It is made and hashed several times as fast as a named tuple.

    The garbage collector does not track it, so it must hold nothing that leads back to it.
    """
