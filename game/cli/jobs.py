"""Running one function over many seeds, on every core, with progress."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

from tqdm import tqdm

from game.cli.arguments import MAX_JOBS
from game.cli.memory import make_full_collections_rare

T = TypeVar("T")

_CHUNKS_A_JOB = 100
_QUIET_SECONDS = 0.5
_worker: dict[str, Callable[[int], Any]] = {}


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def over_seeds(task: Callable[[int], T], seeds: Sequence[int], jobs: int | None) -> list[T]:
    """The results, in the seeds' order whatever `jobs` is. `task` must pickle."""
    jobs = min(jobs or cores(), len(seeds), MAX_JOBS)
    results: Iterable[T] = _in_parallel(task, seeds, jobs) if jobs > 1 else map(task, seeds)
    # `disable=None` shows the bar only on a terminal.
    shown = tqdm(
        results, total=len(seeds), unit="game", disable=None, leave=False, delay=_QUIET_SECONDS
    )
    return list(shown)


def _in_parallel(task: Callable[[int], T], seeds: Sequence[int], jobs: int) -> Iterator[T]:
    # Windows can only spawn, and one way for every system means one behaviour to test.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(jobs, context, _start_worker, (task,))
    try:
        yield from pool.map(_work, seeds, chunksize=1 + len(seeds) // (jobs * _CHUNKS_A_JOB))
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(task: Callable[[int], Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    threading.Thread(target=_die_with_parent, daemon=True).start()
    make_full_collections_rare()
    _worker["task"] = task


def _die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(seed: int) -> Any:
    return _worker["task"](seed)
