"""The moments at which a rule may speak. A rule joins one with `@RULE.on(STAGE)`.

A handler either fills in the record that it is given or yields effects. It never changes the
fight itself, because forecasts and the AI call the same handlers as play does.

The stages here pass only fighters and numbers. One that passes a record stands beside that
record: in `actions` for an Action, `rolls` for a Roll, and `blows` for damage.
"""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.hero import Stat
from rules.brokenworld.state import Fight, Fighter
from rules.engine.effects import Effect, EffectStage
from rules.engine.hooks import Rulebook, Stage

Effects: TypeAlias = Iterable[Effect[Fight]]
Moment: TypeAlias = Callable[[Fight, Fighter], Effects]
"""A handler for something that happens to its holder, such as the start of a turn."""
Amount: TypeAlias = Callable[[Fight, Fighter, int], int]
"""A handler that is given one of its holder's numbers so far, and returns the new one."""

BOOK = Rulebook()

# What a fighter has.
WEAPONS: Stage[Callable[[Fight, Fighter, list[Weapon]], None]] = Stage(BOOK)
"""Adds to, or replaces within, the weapons that a hero can use now."""
STAT: Stage[Callable[[Fighter, Stat], int]] = Stage(BOOK)
"""Returns what is added to a stat."""
ARMOR: Stage[Amount] = Stage(BOOK)
DAMAGE: Stage[Amount] = Stage(BOOK)
"""Its usual number of damage dice."""
PACE: Stage[Amount] = Stage(BOOK)
"""The hexes that it can walk and still make a move."""
HEALING: Stage[Amount] = Stage(BOOK)
"""The stamina that it restores to someone else."""
AWARE: Stage[Callable[[Fight, Fighter, Fighter], bool | None]] = Stage(BOOK)
"""Whether it notices another fighter; None leaves that to facing and hiding."""

# What befalls it.
POWER_SPENT: Stage[Moment] = EffectStage(BOOK)
DYING: Stage[Callable[[Fight, Fighter], Effects | None]] = EffectStage(BOOK)
"""A hero's last wound is marked. Effects take the place of Defy Fate."""
RESIST: Stage[Callable[[Fight, Fighter, str, Fighter | None], Effects | None]] = EffectStage(BOOK)
"""Given a condition's id, "push", "grab", "disarm", "fall", "unwieldy" or "escape" (from its own
grip), and who causes it. Effects, even none, take the place of that; None lets it happen."""

# Time.
FIGHT_START: Stage[Moment] = EffectStage(BOOK)
TURN_START: Stage[Moment] = EffectStage(BOOK)
TURN_END: Stage[Moment] = EffectStage(BOOK)
MOVED: Stage[Moment] = EffectStage(BOOK)
"""After it has walked or leapt of its own will."""
FIGHT_END: Stage[Moment] = EffectStage(BOOK)
RESPITE: Stage[Moment] = EffectStage(BOOK)
REST: Stage[Moment] = EffectStage(BOOK)
SESSION_START: Stage[Moment] = EffectStage(BOOK)
