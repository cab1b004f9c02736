"""The moments at which a rule may speak. A rule joins one with `@RULE.on(STAGE)`.

A handler either fills in the record that it is given or yields effects. It never changes the
fight itself, because forecasts and the AI call the same handlers as play does.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from rules.brokenworld.hero import Stat
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Option
from rules.engine.hooks import Rulebook, Stage

if TYPE_CHECKING:
    from rules.brokenworld.actions import Action
    from rules.brokenworld.blows import Blow, Guard, Harm, Hit
    from rules.brokenworld.effects import Effect
    from rules.brokenworld.gear.items import Weapon
    from rules.brokenworld.records import Order
    from rules.brokenworld.rolls import Result, Roll

Effects: TypeAlias = Iterable["Effect"]
Moment: TypeAlias = Callable[[Fight, Fighter], Effects]
Amount: TypeAlias = Callable[[Fight, Fighter, int], int]

BOOK = Rulebook()

# What a fighter has.
ACTIONS: Stage[type[Action]] = Stage(BOOK)
ORDERS: Stage[Order] = Stage(BOOK)
WEAPONS: Stage[Callable[[Fight, Fighter, list[Weapon]], None]] = Stage(BOOK)
"""Adds to, or replaces within, the weapons that a hero can use now."""
STAT: Stage[Callable[[Fighter, Stat], int]] = Stage(BOOK)
"""What is added to a stat."""
ARMOR: Stage[Amount] = Stage(BOOK)
DAMAGE: Stage[Amount] = Stage(BOOK)
PACE: Stage[Amount] = Stage(BOOK)
"""Each of these three is given the number so far, and returns the new one."""
AWARE: Stage[Callable[[Fight, Fighter, Fighter], bool | None]] = Stage(BOOK)
"""Whether it notices another fighter; None leaves that to facing and hiding."""

# Making a move.
OPTIONS: Stage[Callable[[Fight, Action], Option | None]] = Stage(BOOK)
"""See `Move.option`."""
FORBID: Stage[Callable[[Fight, Action], str | None]] = Stage(BOOK)
BESIDES: Stage[Callable[[Fight, Action], Effects]] = Stage(BOOK)
"""After any action of the holder's."""
ROLLING: Stage[Callable[[Roll], None]] = Stage(BOOK)
ROLLED_AGAINST: Stage[Callable[[Roll], None]] = Stage(BOOK)
ROLLED: Stage[Callable[[Roll, Result], Effects]] = Stage(BOOK)
ALLY_ROLLED: Stage[Callable[[Roll, Result, Fighter], Effects]] = Stage(BOOK)
POWER_SPENT: Stage[Moment] = Stage(BOOK)

# Damage, in order.
STRIKING: Stage[Callable[[Blow], None]] = Stage(BOOK)
INTERCEPT: Stage[Callable[[Blow, Fighter], Effects | None]] = Stage(BOOK)
"""Asked of the target, then of its allies. Effects take the place of the blow; to let it
through after all, they include `Deal(blow)`, perhaps with another target or more dice."""
STRUCK: Stage[Callable[[Guard], None]] = Stage(BOOK)
ALLY_STRUCK: Stage[Callable[[Guard, Fighter], None]] = Stage(BOOK)
HITTING: Stage[Callable[[Hit], None]] = Stage(BOOK)
"""The damage dice have fallen: a flourish of the holder's own goes here."""
NEGATE: Stage[Callable[[Guard, int], Effects | None]] = Stage(BOOK)
"""Given the points that got through. Effects are the price of taking none of them."""
DYING: Stage[Callable[[Fight, Fighter], Effects | None]] = Stage(BOOK)
"""A hero's last wound is marked. Effects take the place of Defy Fate."""
HURT: Stage[Callable[[Harm], Effects]] = Stage(BOOK)
DEALT: Stage[Callable[[Harm], Effects]] = Stage(BOOK)
"""For the victim and for the dealer, even when no point got through."""
ALLY_HURT: Stage[Callable[[Harm, Fighter], Effects]] = Stage(BOOK)

RESIST: Stage[Callable[[Fight, Fighter, str, Fighter | None], Effects | None]] = Stage(BOOK)
"""Given a condition's id, "push", "grab", "disarm", "fall", "unwieldy" or "escape" (from its own
grip), and who causes it. Effects, even none, take the place of that; None lets it happen."""
HEALING: Stage[Amount] = Stage(BOOK)
"""The stamina that it restores to someone else."""

# Time.
FIGHT_START: Stage[Moment] = Stage(BOOK)
TURN_START: Stage[Moment] = Stage(BOOK)
TURN_END: Stage[Moment] = Stage(BOOK)
MOVED: Stage[Moment] = Stage(BOOK)
"""After it has walked of its own will."""
FIGHT_END: Stage[Moment] = Stage(BOOK)
RESPITE: Stage[Moment] = Stage(BOOK)
REST: Stage[Moment] = Stage(BOOK)
SESSION_START: Stage[Moment] = Stage(BOOK)
