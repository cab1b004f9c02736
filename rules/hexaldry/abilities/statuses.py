"""What each `Status` is in Hexaldry, and the conditions that only abilities give."""

from rules.engine.abilities import Status
from rules.hexaldry.actions import FORBID, Action
from rules.hexaldry.blows import Inflict
from rules.hexaldry.checks import Attempt, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.effects import Gain, LoseReaction
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import TURN_END, Effects
from rules.hexaldry.state import Fight, Fighter

POISONED = Condition(
    "poisoned", "Poisoned", worth=-0.9, icon="drained", max_stacks=4, can_power_through=True
)
PINNED = Condition(
    "held-fast", "Held Fast", worth=-2, icon="grappled", max_stacks=1, lasts=Lasts.THROUGH_A_TURN
)
BLINDED = Condition(
    "dazzled",
    "Dazzled",
    worth=-2.5,
    icon="eye",
    max_stacks=1,
    lasts=Lasts.THROUGH_A_TURN,
    penalty=3,
    hinders={RollKind.ATTACK, RollKind.REACTION},
)

STACKS: dict[Status, tuple[Condition, int]] = {
    Status.PRONE: (c.PRONE, 1),
    Status.OFF_BALANCE: (c.OFF_BALANCE, 1),
    Status.STUNNED: (c.STUN, 4),
    Status.CRIPPLED: (c.STUN, 3),
    Status.PINNED: (PINNED, 1),
    Status.BLINDED: (BLINDED, 1),
    Status.DEAFENED: (c.DEAFENED, 1),
    Status.SHAKEN: (c.TERROR, 1),
    Status.IN_PAIN: (c.PAIN, 1),
    Status.BLEEDING: (c.BLEED, 1),
    Status.POISONED: (POISONED, 2),
    Status.BURNING: (c.ON_FIRE, 1),
    Status.HIDDEN: (c.HIDDEN, 1),
    Status.EMPOWERED: (c.AGGRESSION, 1),
}


def give(who: Fighter, statuses: tuple[Status, ...]) -> Effects:
    for status in statuses:
        yield Gain(who, *STACKS[status])
        if status is Status.STUNNED:
            yield LoseReaction(who)


@POISONED.on(TURN_END)
def poison(fight: Fight, me: Fighter) -> Effects:
    check = gather(fight, me, Stat.HEALTH, "Fight the poison", kind=RollKind.WILL)
    yield Attempt(check, failure=lambda _: [Inflict(me, c.WOUNDS, 1)])
    yield Gain(me, POISONED, -1)


@PINNED.on(FORBID)
def cannot_move(fight: Fight, action: Action) -> str | None:
    return "Held fast" if action.moves else None
