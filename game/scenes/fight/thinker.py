"""The computer's thinking, on a thread of its own so that the window stays live."""

from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from functools import cache
from typing import Generic, TypeVar

from msgspec import structs

from game.controller import Controller

T = TypeVar("T")


@cache
def worker() -> Executor:
    return ThreadPoolExecutor(2, "thinker")


class Question(Generic[T]):
    """One thing at a time that the computer has been asked."""

    def __init__(self) -> None:
        self._future: Future[T] | None = None

    @property
    def open(self) -> bool:
        return self._future is not None

    def ask(self, controller: Controller, question: Callable[[Controller], T]) -> None:
        """It thinks about a copy, since the player may act before it has finished."""
        self.drop()
        match = controller.match
        twin = structs.replace(match, state=match.state.copy(), frames=list(match.frames))
        self._future = worker().submit(question, Controller(twin))

    def drop(self) -> None:
        if self._future:
            self._future.cancel()
        self._future = None

    def answer(self) -> T | None:
        """The answer, once, when it is ready. A fault in the thinking is raised here."""
        if not (self._future and self._future.done()):
            return None
        future, self._future = self._future, None
        return future.result()
