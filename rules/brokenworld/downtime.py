"""What a playsheet's moves do between fights, in the enemy-less Fight of `setup.gathering`."""

from collections.abc import Iterable
from typing import ClassVar, NamedTuple, Self

from rules.brokenworld.actions import ACTIONS, Action
from rules.brokenworld.feats import Feat
from rules.brokenworld.legality import why_not
from rules.brokenworld.stages import BOOK, Amount, Effects, Moment
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Aim
from rules.engine.effects import Count, Effect, EffectStage, Tell
from rules.engine.events import Cue
from rules.engine.hooks import Stage

TRAINED: Stage[Moment] = EffectStage(BOOK)
"""After the Train move."""
JOB_DONE: Stage[Moment] = EffectStage(BOOK)
GATHERED: Stage[Moment] = EffectStage(BOOK)
"""After its Gather Power, whatever was rolled."""
REST_HEALING: Stage[Amount] = Stage(BOOK)
"""The wounds that a rest heals."""
LOYALTY: Stage[Amount] = Stage(BOOK)
"""The loyalty of a follower whom it recruits."""

_RECRUIT = "recruit"


def between_fights(fight: Fight) -> bool:
    """Whether this is the party by itself, as `setup.gathering` lays it out."""
    return len({one.side for one in fight.fighters}) == 1


class DowntimeAction(Action, frozen=True):
    """An action that is offered only between fights. Once between rests, unless it says."""

    per_rest = 1
    range = 4
    friendly = True
    worth: ClassVar[float] = 0.0
    """To the computer, besides what its effects weigh."""
    in_fights: ClassVar[bool] = False
    """Whether it is offered in a fight as well."""

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if cls.in_fights or between_fights(fight) else []

    def unable(self, fight: Fight) -> str | None:
        return None if self.in_fights or between_fights(fight) else "Only between fights"


class DowntimeFeat(DowntimeAction, Feat, frozen=True):
    """A downtime action that is one roll."""


def pastimes(party: Fight) -> list[Action]:
    """All that the party can do now, aimed. Carry one out with `run`."""
    found = [
        action
        for me in party.standing()
        for kind in ACTIONS.of(me)
        if issubclass(kind, DowntimeAction)
        for action in kind.variants(party, me)
    ]
    aimed = (one.at(target) for one in found for target in one.candidates(party))
    return [one for one in aimed if not why_not(party, one)]


def label(party: Fight, action: Action) -> str:
    whom = f" ({party[action.target].name})" * (action.aim is Aim.FIGHTER)
    return f"{party[action.actor].name}: {action.title(party)}{whom}"


def earn(who: Fighter, wealth: int) -> Effects:
    """Or pay, if it is negative."""
    yield Count(who.this_fight, "wealth", wealth)
    what, cue = ("gains-wealth", Cue.BOON) if wealth > 0 else ("pays-wealth", Cue.NONE)
    yield Tell(who, what, cue, amount=abs(wealth))


def wealth(who: Fighter) -> int:
    return (who.hero.wealth if who.hero else 0) + who.this_fight.get("wealth", 0)


def learn(who: Fighter) -> Effects:
    return [Count(who.this_fight, "experience"), Tell(who, "marks-experience", Cue.BOON)]


class Recruit(NamedTuple):
    kind: str
    loyalty: int
    cost: str


def recruit(who: Fighter, kind: str, loyalty: int = 0, cost: str = "") -> Effect[Fight]:
    """A follower of that kind joins, unless the hero has one. Read them with `recruits`."""
    return Count(who.this_fight, f"{_RECRUIT}:{kind}:{loyalty}:{cost}")


def recruits(who: Fighter) -> list[Recruit]:
    keys = (key.split(":") for key in who.this_fight if key.startswith(f"{_RECRUIT}:"))
    return [Recruit(kind, int(loyalty), cost) for _, kind, loyalty, cost in keys]
