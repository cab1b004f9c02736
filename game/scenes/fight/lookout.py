"""Keeps what is coming up to date: the enemy's intents, and each fighter's danger.

The answers are worked out in the background, one at a time and the most wanted first.
"""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ai.danger import Danger, Defence
from game.ai.players import Foresight, Intent
from game.controller import Controller
from game.scenes.fight.orders import Orders
from game.scenes.fight.thinker import BackgroundTask
from rules.board.hexes import Hex
from rules.engine.commands import Command


class _Question(NamedTuple):
    """What would that fighter face after these commands? With none, it asks for the whole side."""

    who: int | None = None
    steps: tuple[Command, ...] = ()


class _Answer(NamedTuple):
    foresight: Foresight
    exposure: dict[Hex, int]


class Prospect(NamedTuple):
    """The chosen fighter's danger, where it stands or where the player is pointing."""

    who: int
    elsewhere: bool
    """Whether it supposes a walk or a turn."""
    danger: Danger
    defences: tuple[tuple[Defence, Danger | None], ...]
    """Each with the danger if it were chosen, once that is known."""
    worst: bool
    """Whether it is what a person could do, rather than what the computer will."""
    lists_all: bool
    """Whether every defence is listed, or only the basic ones and the one that is chosen."""
    stale: bool = False
    """It is the last one known, shown while the next is worked out."""


class Lookout:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._task = BackgroundTask[_Answer]()
        self._asked = _Question()
        self._answers: dict[_Question, Foresight] = {}
        self._orders: Orders | None = None
        self._defences: list[Defence] = []
        self._exposure: dict[int, dict[Hex, int]] = {}
        self._lists_all = False
        self.prospect: Prospect | None = None
        """None while no person is to act."""

    def forget(self) -> None:
        """Call this whenever the fight changes."""
        self._task.drop()
        self._answers, self._exposure, self._orders = {}, {}, None

    def list_all(self, wanted: bool) -> None:
        self._lists_all = wanted
        self.update(self._orders)

    def update(self, orders: Orders | None) -> bool:
        """Call this each frame. It says whether there is anything new to show."""
        before = self.prospect, len(self._answers)
        if orders and orders is not self._orders:
            self._defences = self._controller.opponent.defences(orders.state, orders.me.id)
        self._orders = orders
        if orders:
            self._collect()
            unanswered = (one for one in self._wanted(orders) if one not in self._answers)
            if not self._task.pending and (question := next(unanswered, None)):
                self._asked = question
                self._task.ask(self._controller, partial(_answer, question, tuple(orders.routes)))
                self._collect()
        self.prospect = self._prospect(orders) if orders else None
        return before != (self.prospect, len(self._answers))

    @property
    def dangers(self) -> dict[int, Danger]:
        """Of each standing fighter of the side to play, if the turn ends now."""
        known = self._answers.get(_Question())
        return known.dangers if known else {}

    @property
    def intents(self) -> dict[int, Intent]:
        """By enemy. They follow the hex that is pointed at, once that is known."""
        orders = self._orders
        pointed = self._answers.get(self._pointed(orders)) if orders else None
        known = pointed or self._answers.get(_Question())
        return {one.who: one for one in known.intents} if known else {}

    @property
    def exposure(self) -> dict[Hex, int]:
        """How many enemies could strike the chosen fighter on each hex that it can walk to."""
        return self._exposure.get(self._orders.me.id, {}) if self._orders else {}

    def _collect(self) -> None:
        if answer := self._task.answer():
            self._answers[self._asked] = answer.foresight
            if self._asked.who is not None and not self._asked.steps:
                self._exposure[self._asked.who] = answer.exposure

    def _pointed(self, orders: Orders) -> _Question:
        plan, steps = orders.plan, tuple[Command, ...]()
        if plan and plan.route:
            steps = (plan.route.command,)
        elif plan and plan.offer and plan.offer is orders.face_offer:
            steps = (plan.command,)
        return _Question(orders.me.id, steps)

    def _with(self, pointed: _Question, defence: Defence) -> _Question:
        steps = pointed.steps if defence.chosen else (*pointed.steps, defence.command)
        return pointed._replace(steps=steps)

    def _wanted(self, orders: Orders) -> Iterator[_Question]:
        yield _Question(orders.me.id)
        yield _Question()
        yield (pointed := self._pointed(orders))
        for defence in self._defences:
            # The rarer ones are many, so they are not worked out for each hex that is passed over.
            if defence.basic or self._lists_all or not pointed.steps:
                yield self._with(pointed, defence)

    def _danger(self, question: _Question, who: int) -> Danger | None:
        known = self._answers.get(question)
        return known.dangers.get(who, Danger(out=1, exact=True)) if known else None

    def _prospect(self, orders: Orders) -> Prospect | None:
        me, pointed = orders.me.id, self._pointed(orders)
        if orders.me.out:
            return None
        if not (danger := self._danger(pointed, me)):
            last = self.prospect
            return (
                last._replace(stale=True, lists_all=self._lists_all)
                if last and last.who == me
                else None
            )
        rows = tuple((one, self._danger(self._with(pointed, one), me)) for one in self._defences)
        return Prospect(
            me, bool(pointed.steps), danger, rows, self._controller.hot_seat, self._lists_all
        )


def _answer(question: _Question, hexes: tuple[Hex, ...], twin: Controller) -> _Answer:
    who, steps = question
    exposure = {} if who is None or steps else twin.exposure(who, hexes)
    return _Answer(twin.foresee(who, steps), exposure)
