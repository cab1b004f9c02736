"""Gathering one attack's numbers, each with its source, and playing or weighing it."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum, auto
from typing import TYPE_CHECKING

from rules.board.facing import Arc, arc_of
from rules.board.sight import obstructed
from rules.engine.effects import EffectStage, because, perform, weigh
from rules.engine.events import Cue
from rules.engine.forecast import Forecast, Stakes, Tone
from rules.engine.hooks import Stage
from rules.hexaldry.blows import stake_harm
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.damage import BLUNT
from rules.hexaldry.effects import Gain, weigh_branches
from rules.hexaldry.props import body_seen, clear_sight, is_low_cover
from rules.hexaldry.reactions.record import usable_reaction
from rules.hexaldry.sources import Label, Source, Term
from rules.hexaldry.stages import BOOK, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike import outcomes, play, report
from rules.hexaldry.strike.exchange import Defence, Exchange
from rules.hexaldry.strike.judge import DieRule, StrikeResult

if TYPE_CHECKING:
    from rules.hexaldry.techniques.attack import Attack

ARC_PENALTY = {Arc.FRONT: 0, Arc.FLANK: 2, Arc.BACK: 4}
SURPRISE_PENALTY = 2
COVER_PENALTY = 2
EXCESS_REACH_PENALTY = 2
HIGH_GROUND_BONUS = 1
RUN_AROUND = Label("run-around", "Run-around")


class Delivery(Enum):
    MELEE = auto()
    THROWN = auto()
    SHOT = auto()


class Strike(Exchange, kw_only=True):
    """One attack roll and all that follows from it.

    The action's `shape`, and then the STRIKING and STRUCK rules, adjust its fields and add
    callbacks. After that it is applied in play, or weighed for a forecast.
    """

    action: Attack
    delivery: Delivery = Delivery.MELEE
    index: int = 0
    """Its place in a run of strikes made with one action."""
    free: bool = False
    """A counter or a stray blow, which earns no counter in turn."""
    surprise: bool = False
    improvised: int = 0
    """The penalty taken so far for Improvise riders."""
    grabbed_part: str = ""
    """The part of the body that a grab goes for."""
    keeps_hold: bool = False
    defence_modifiers: list[Term] = []
    """Put on the target's Reaction and Guard rolls alike."""
    on_result: list[tuple[Callable[[StrikeResult], Effects], str]] = []
    """Callbacks that are handed the whole result, harm included."""
    on_outcome: list[tuple[tuple[Tone, ...], Callable[[], Effects], str]] = []
    """Callbacks that need only the outcome (miss, avoided, guarded or hit). Quicker to weigh."""
    speaker: str = ""
    """The id of the rule or rider that is adjusting it, which is the cause of what that adds."""

    @property
    def melee(self) -> bool:
        return self.delivery is Delivery.MELEE

    @property
    def bare(self) -> bool:
        """Whether it is an unarmed melee blow whose damage is still Blunt."""
        return self.melee and self.blow.kind is BLUNT and not self.blow.armed

    @property
    def from_above(self) -> bool:
        board = self.fight.board
        return board.elevation(self.attacker.at) > board.elevation(self.target.at)

    def add_damage(self, source: Source, amount: int) -> None:
        if amount:
            self.damage.append((source, amount))

    def change_die(self, name: str, rule: DieRule, *, first: bool = False) -> None:
        """Has a spare d6 reroll the damage die, or add to it."""
        self.die_rules = (rule, *self.die_rules) if first else (*self.die_rules, rule)
        self.die_names[rule] = name

    def improvise(self, source: Source, penalty: int) -> None:
        self.attack.add(source, -penalty)
        self.improvised += penalty

    def then(self, follows: Callable[[StrikeResult], Effects]) -> None:
        """Adds a callback that is handed the result, whatever it is, and gives more effects."""
        self.on_result.append((follows, self.speaker))

    def on_hit(self, effects: Callable[[], Effects]) -> None:
        """Adds what follows if it gets past Guard."""
        self.on_outcome.append(((Tone.HIT,), effects, self.speaker))

    def on(self, effects: Callable[[], Effects], *tones: Tone) -> None:
        """Adds what follows from these outcomes; from every outcome, if none is named."""
        self.on_outcome.append((tones or tuple(Tone), effects, self.speaker))

    def arc_modifiers(self, defender: Fighter) -> list[Term]:
        arc = arc_of(defender.at, defender.facing, self.attacker.at)
        if arc is Arc.FRONT:
            return self.defence_modifiers
        modifiers: list[Term] = [(arc.capitalize(), -ARC_PENALTY[arc]), *self.defence_modifiers]
        began = self.attacker.began_at
        seen_coming = arc_of(defender.at, defender.facing, began) is Arc.FRONT
        if seen_coming and clear_sight(self.fight, defender.at, began):
            modifiers.insert(1, (RUN_AROUND, ARC_PENALTY[arc] // 2))
        return modifiers

    def complete(self, *, defended: bool = True) -> None:
        """Adds what the board, both fighters' rules and the Reaction bring.

        The attack roll never depends on the defence, which may be left out if only that is wanted.
        """
        fight, attacker, target = self.fight, self.attacker, self.target
        if self.from_above:
            self.attack.add("High ground", HIGH_GROUND_BONUS)
        if not self.melee and obstructed(
            attacker.at,
            target.at,
            lambda at: body_seen(fight, attacker, at) or is_low_cover(fight, at),
        ):
            self.attack.add("Cover", -COVER_PENALTY)
        self.surprise = bool(target[c.SURPRISED])
        for hook in STRIKING.of(attacker):
            hook(self)
        if defended:
            self.defence = self._best_defence()
            surprised = [("Surprised", -SURPRISE_PENALTY)] if self.surprise else []
            self.blow.meet_guard(*self.arc_modifiers(target), *surprised)
        for hook in STRUCK.of(target):
            hook(self)

    def _best_defence(self) -> Defence | None:
        if self.surprise:
            return None
        best = None
        for one in self.fight.near(self.target.at, 1):
            answers = one is self.target or one.reaction.ally == self.target.id
            if not answers or not one.ready or one is self.attacker:
                continue
            reaction = usable_reaction(self.fight, one)
            defence = reaction.defend(self, one) if reaction else None
            if defence and (best is None or defence.check.target > best.check.target):
                best = defence
        return best

    def apply(self, fight: Fight) -> None:
        if self.attacker.out or self.target.out:
            return
        landing, defender = play.resolve(self)
        if defender:
            for hook in DEFENDED.of(defender):
                perform(fight, hook(self))
        if landing.tone is Tone.MISS:
            fight.tell(self.attacker, "misses", Cue.MISS)
            if landing.critical:
                Gain(self.attacker, c.OFF_BALANCE).apply(fight)
        for follows, cause in self.on_result:
            perform(fight, because(cause, follows(landing)))
        for tones, effects, cause in self.on_outcome:
            if landing.tone in tones:
                perform(fight, because(cause, effects()))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        numbers = self.numbers()
        harm = outcomes.expected_harm(numbers, self.blow.resilience())
        stake_harm(stakes, self.target, harm, chance)
        if self.on_result:
            branches = [
                (follows(landing), chance * share)
                for landing, share in outcomes.landings(numbers)
                for follows, _ in self.on_result
            ]
            weigh_branches(fight, branches, stakes)
        for tones, effects, _ in self.on_outcome:
            if share := outcomes.chance_of_tones(numbers, tones):
                weigh(fight, effects(), chance * share, stakes)

    def weigh_ripostes(self, stakes: Stakes) -> None:
        """What the Reaction is expected to do in return. `weigh` leaves it out, for speed."""
        if self.defence:
            swing, answer = self.numbers().swing, self.defence.answer
            branches = (
                (riposte(verdict, damage), chance)
                for riposte in self.defence.ripostes
                for verdict, damage, chance in outcomes.answers(swing, answer)
            )
            weigh_branches(self.fight, branches, stakes)

    def forecast(self, fight: Fight) -> Forecast:
        return report.forecast(self)

    def glance(self, fight: Fight) -> Forecast:
        return Forecast(chances=report.chances(self))


class _StrikeStage(Stage[Callable[[Strike], None]]):
    """Tells the strike which rule is speaking, so that what follows has its cause."""

    def _speaking_for(
        self, rule: str, handler: Callable[[Strike], None]
    ) -> Callable[[Strike], None]:
        def speak(strike: Strike) -> None:
            strike.speaker = rule
            handler(strike)

        return speak


STRIKING = _StrikeStage(BOOK)
"""The holder attacks. This runs for forecasts too, so a handler changes only the strike."""
STRUCK = _StrikeStage(BOOK)
"""The holder is attacked, and its Reaction has been gathered. This too runs for forecasts."""
DEFENDED: Stage[Callable[[Strike], Effects]] = EffectStage(BOOK)
"""The holder's Reaction has just succeeded."""
