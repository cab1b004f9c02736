"""The program's settings for the garbage collector and the allocator."""

import ctypes
import gc
import sys

_MIDDLE_COLLECTIONS_FOR_EACH_FULL = 4000  # Python's own figure is 10
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3  # from glibc's malloc.h
_LARGE = 2**20  # bytes


def make_full_collections_rare() -> None:
    """A full collection walks all loaded code and every cached forecast, which drops frames.

    The collections of young objects are short, and stay as they are.
    """
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _MIDDLE_COLLECTIONS_FOR_EACH_FULL)


def give_back_large_blocks() -> None:
    """Left to itself, glibc keeps the room that painting a map or making the music once took."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_M_MMAP_THRESHOLD, _LARGE)
        mallopt(_M_TRIM_THRESHOLD, _LARGE)
