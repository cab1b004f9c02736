"""The program's one setting for the garbage collector."""

import gc

_MIDDLE_COLLECTIONS_FOR_EACH_FULL = 4000  # Python's own figure is 10


def make_full_collections_rare() -> None:
    """A full collection walks all loaded code and every cached forecast, which drops frames.

    The collections of young objects are short, and stay as they are.
    """
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _MIDDLE_COLLECTIONS_FOR_EACH_FULL)
