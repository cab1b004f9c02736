"""Actions that are one 2d6 roll, as most of the book's moves are."""

from typing import ClassVar

from rules.brokenworld.actions import Action
from rules.brokenworld.gm.answers import Answer, answer_to
from rules.brokenworld.hero import Stat
from rules.brokenworld.rolls import Attempt, Band, Result, Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight
from rules.engine.commands import Aim, Option

_CHANNEL = ((0, "No"), (1, "Spend a power die"))


class Feat(Action, frozen=True):
    """An action that is one roll: give it `stats` and `success`, and `partial` if that differs."""

    stats: ClassVar[tuple[Stat, ...]] = ()
    risky_partial: ClassVar[bool] = False
    """Whether a 7-9 brings a soft move."""
    risky_miss: ClassVar[bool] = True
    """Whether a miss brings a hard move, besides what `miss` does."""

    def new_roll(self, fight: Fight) -> Roll:
        """The roll, not yet gathered."""
        hostile = self.aim is Aim.FIGHTER and not self.friendly
        against = fight[self.target] if hostile else None
        me = fight[self.actor]
        return Roll(fight, me, self, [*self.stats], against, self, channel=bool(self.channel))

    def roll(self, fight: Fight) -> Roll:
        return self.new_roll(fight).gathered()

    def options(self, fight: Fight) -> list[Option]:
        options = super().options(fight)
        if fight[self.actor].power:
            options.append(
                Option(
                    "channel", "Channel Flame", _CHANNEL, self.channel, featured="with a power die"
                )
            )
        return options

    def success(self, fight: Fight) -> Effects:
        raise NotImplementedError

    def partial(self, fight: Fight) -> Effects:
        return self.success(fight)

    def miss(self, fight: Fight) -> Effects:
        return ()

    def answer(self, roll: Roll, band: Band) -> Answer | None:
        """The GM's move on such a result. It is chosen before the roll, so it can be forecast."""
        risky = self.risky_miss if band is Band.MISS else self.risky_partial
        return answer_to(roll, hard=band is Band.MISS) if risky and band < Band.SUCCESS else None

    def outcome(self, fight: Fight, result: Result, answer: Answer | None) -> Effects:
        """What a result brings: `miss`, `partial` or `success`, and then the GM's answer."""
        yield from (self.miss, self.partial, self.success)[result.band](fight)
        if answer:
            yield answer

    def effects(self, fight: Fight) -> Effects:
        roll = self.roll(fight)
        answers = [self.answer(roll, band) for band in Band]
        yield Attempt(roll, lambda result: self.outcome(fight, result, answers[result.band]))
