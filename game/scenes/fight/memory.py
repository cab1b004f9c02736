"""Keeps the garbage collector from dropping frames."""

import gc
from functools import cache

_FEW = 500  # new objects; a sweep of this many takes a fraction of a millisecond


@cache
def settle() -> None:
    """Code and content are loaded by now, and need never be swept again."""
    gc.collect()
    gc.freeze()
    young, middle, old = gc.get_threshold()
    gc.set_threshold(young, middle, 10 * old)


def sweep() -> None:
    """Little and often. The computer's thinking sets thresholds that make each pause long."""
    young, middle, _ = gc.get_count()
    if young > _FEW:
        gc.collect(1 if middle >= gc.get_threshold()[1] else 0)
