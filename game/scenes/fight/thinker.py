"""The computer's thinking, on a thread of its own so that the window stays live."""

import sys
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from typing import Generic, TypeVar

from msgspec import structs

from game.controller import Controller

T = TypeVar("T")


@cache
def worker() -> Executor:
    # The window waits this long for the interpreter each time that it comes back from SDL.
    sys.setswitchinterval(0.001)
    return ThreadPoolExecutor(2, "thinker")


class BackgroundTask(Generic[T]):
    """One question for the computer. Asking another drops the first."""

    def __init__(self) -> None:
        self._future: Future[T] | None = None

    @property
    def pending(self) -> bool:
        return self._future is not None

    def ask(self, controller: Controller, question: Callable[[Controller], T]) -> None:
        """Runs `question` on a copy of the match, since the player may act before it ends."""
        self.drop()
        match = controller.match
        twin = structs.replace(match, state=match.state.copy(), frames=list(match.frames))
        self._future = worker().submit(question, Controller(twin))

    def drop(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = None

    def answer(self) -> T | None:
        """The answer if it is ready, and only once. An error in the thread is raised here."""
        if not (self._future and self._future.done()):
            return None
        future, self._future = self._future, None
        return future.result()

    def finish(self) -> T | None:
        """Waits for the answer. If work on it has not begun, it is dropped instead."""
        future, self._future = self._future, None
        return future.result() if future and not future.cancel() else None
