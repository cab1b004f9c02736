"""A campaign seen as a run: where it stands, and the dice that its offers are drawn with."""

from typing import Any, NamedTuple
from zlib import crc32

from rules.campaign.play import Play
from rules.campaign.run.bouts import Matchmaker
from rules.campaign.run.course import Course, District, Step
from rules.campaign.run.growth import Growth
from rules.campaign.run.state import RunState
from rules.campaign.view import Offer
from rules.engine.dice import Dice
from rules.engine.ruleset import Ruleset

_FOR_WINNING = 1000
_PERCENT_A_TIER = 25


class Means(NamedTuple):
    """What a run plays with, from outside its own file."""

    growth: Growth[Any]
    matchmaker: Matchmaker
    ruleset: Ruleset[Any]


class Boon(Offer, frozen=True, kw_only=True):
    """An offer of a reward. Its `group` is the reward's kind."""

    reward: str = ""
    """The reward's id."""
    name: str = ""
    face: str = ""
    """Whom it is for."""
    gains: tuple[str, ...] = ()
    level: int = 0


class Night(Play[Any]):
    def __init__(self, play: Play[Any], means: Means) -> None:
        super().__init__(play.script, play.rules, play.state)
        assert play.script.cover.run and play.state.run
        self.course: Course = play.script.cover.run
        self.run: RunState = play.state.run
        self.means, self.growth = means, means.growth

    @property
    def party(self) -> list[Any]:
        return self.rules.seats(self)[0]

    @property
    def place(self) -> tuple[District, Step]:
        return self.course.steps[self.run.step]

    @property
    def money(self) -> int:
        return self.amount(self.rules.currency)

    @property
    def score(self) -> int:
        points = sum(one.score for one in self.run.tale)
        points += _FOR_WINNING * (self.ending == self.course.won)
        return points * (100 + _PERCENT_A_TIER * (self.run.tier - 1)) // 100

    def has_twist(self, twist: str) -> bool:
        return any(one.twist == twist for one in self.course.tiers[: self.run.tier])

    def dice_for(self, *about: object) -> Dice:
        """The same for one seed, however the fights went, so players can compare their nights."""
        return Dice.seeded(crc32(repr((self.state.seed, *about)).encode()))

    def name_of(self, member: Any) -> str:
        return self.rules.profile(member).name

    def move_on(self) -> None:
        """To the next step, or after the last, to the ending."""
        run = self.run
        run.picks, run.bought = 0, []
        if run.step + 1 < len(self.course.steps):
            run.step += 1
            self.state.day = len(run.tale) + 1
        else:
            self.go(self.course.won)
