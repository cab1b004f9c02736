"""The program's settings for the garbage collector and the allocator."""

import ctypes
import gc
import sys

# How many of each bring on the next kind of collection. Python's own figures are 700, 10 and 10.
_NEW_OBJECTS, _YOUNG_COLLECTIONS, _MIDDLE_COLLECTIONS = 5000, 2, 2800
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_LARGE = 2**20  # bytes


def make_full_collections_rare() -> None:
    """A full collection walks all loaded code and every cached forecast, which drops frames.

    Young objects are left longer too: most are a forecast's, and are gone by then.
    """
    gc.set_threshold(_NEW_OBJECTS, _YOUNG_COLLECTIONS, _MIDDLE_COLLECTIONS)


def give_back_large_blocks() -> None:
    """Left to itself, glibc keeps the room that painting a map or making the music once took."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_TRIM_THRESHOLD, _LARGE)
