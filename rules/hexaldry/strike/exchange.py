"""The numbers on both sides of one attack: all that it takes to roll it or to forecast it."""

from collections.abc import Callable
from typing import TypeAlias

from msgspec import Struct

from rules.board.facing import Arc, arc_of
from rules.engine.effects import Effect
from rules.engine.events import Cue
from rules.hexaldry.blows import Blow
from rules.hexaldry.checks import Check
from rules.hexaldry.damage import DamageType
from rules.hexaldry.odds import Verdict
from rules.hexaldry.sources import Term
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike import outcomes
from rules.hexaldry.strike.judge import AttackNumbers, DieRule, ReactionNumbers

Riposte: TypeAlias = Callable[[Verdict, int], Effects]
"""What follows a successful Reaction, from its verdict and the damage that it met."""


class Defence(Struct):
    """One Reaction, gathered against one attack."""

    reaction_id: str
    family: Cue
    """Whether it counts as a Parry, a Dodge or a Block."""
    check: Check
    contest: bool = True
    """A contest avoids the attack altogether. Otherwise its margin comes off the damage."""
    sweepable: bool = False
    """Whether damage above its target number goes through it without a roll."""
    lead_in: Check | None = None
    """A roll made first, which helps or hinders this one."""
    ripostes: list[Riposte] = []

    @property
    def answer(self) -> ReactionNumbers:
        lead_in = self.lead_in.odds if self.lead_in else None
        return ReactionNumbers(self.check.odds, self.contest, self.sweepable, lead_in)


class Exchange(Effect[Fight]):
    """An attack roll, its damage and the defence against it. `Strike` fills these in."""

    fight: Fight
    attacker: Fighter
    target: Fighter
    attack: Check
    blow: Blow
    defence: Defence | None = None
    damage: list[Term] = []
    """What is added to the damage die."""
    die_rules: tuple[DieRule, ...] = ()
    """Rerolls of the damage die, and extra dice."""
    die_names: dict[DieRule, str] = {}
    """What the log calls each of those."""
    top_die: bool = False
    """The damage die counts as 6."""
    adds_margin: bool = False
    """The attack roll's margin is added to the damage."""
    multiplier: float = 1
    min_damage: int = 0
    siphon: int = 0
    """Damage that goes to the attacker's Guard instead."""
    ignores_margin: bool = False
    """The attack roll's margin counts as 0."""
    type_on_face: tuple[int, DamageType] | None = None
    """A face of the damage die that changes the damage type."""

    @property
    def hurts(self) -> bool:
        return self.blow.kind.hurts

    @property
    def meets_reaction(self) -> bool:
        return self.defence is not None

    @property
    def arc(self) -> Arc:
        return arc_of(self.target.at, self.target.facing, self.attacker.at)

    def meets(self, family: Cue) -> bool:
        """Whether it is answered with a Parry, a Dodge or a Block."""
        return self.defence is not None and self.defence.family is family

    def numbers(self) -> outcomes.Numbers:
        blow = self.blow
        swing = AttackNumbers(
            self.attack.odds,
            blow.kind,
            self.die_rules,
            self.top_die,
            sum(amount for _, amount in self.damage),
            self.adds_margin,
            self.multiplier,
            self.min_damage,
            self.siphon,
            self.ignores_margin,
            self.type_on_face,
        )
        answer = self.defence.answer if self.defence else None
        return outcomes.Numbers(swing, answer, blow.guard.odds if blow.guard else None, blow.body())
