"""Snakefang: a Mark that strikes at nerves, and scorns plain damage."""

from rules.engine.commands import Group, Option
from rules.engine.events import Motion
from rules.engine.hooks import LATE
from rules.hexaldry.checks import CHECK, Attempt, Check
from rules.hexaldry.conditions.kinds import OFF_BALANCE
from rules.hexaldry.conditions.record import Condition, Lasts
from rules.hexaldry.damage import DamageType
from rules.hexaldry.effects import Gain
from rules.hexaldry.masks.record import Mark
from rules.hexaldry.masks.self_control import control_check, enemy_near
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import TURN_END, TURN_START, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.techniques.punch import Punch

MAX_NUMBNESS = 4
SCORN_PENALTY = 2

SNAKEFANG = Mark("snakefang", "Snakefang")
SCORNFUL = Condition(
    "scornful", "Scornful", worth=-1, icon="mask", max_stacks=1, lasts=Lasts.TO_TURN_END
)
NERVE = DamageType("nerve", "Nerve", lambda through, clean, body: {})

_WORTH = {Stat.STYLE: -1.3, Stat.GUARD: -1.0, Stat.REACTION: -0.4, Stat.MOVE: -0.25}


def _numb(stat: Stat) -> Condition:
    name = f"Numb {stat.capitalize()}"
    condition = Condition(
        f"numb-{stat}", name, worth=_WORTH[stat], icon="pressure", max_stacks=MAX_NUMBNESS
    )

    @condition.on(CHECK)
    def hinder(check: Check) -> None:
        if check.stat is stat:
            check.add(condition, -check.who[condition])

    @condition.on(TURN_END)
    def wear_off(fight: Fight, me: Fighter) -> Effects:
        yield Gain(me, condition, -1)

    return condition


NUMB = {stat: _numb(stat) for stat in _WORTH}
_STATS = tuple((stat.value, stat.capitalize()) for stat in NUMB)


@SNAKEFANG.grants
class NerveStrike(Punch, frozen=True):
    stat: str = Stat.STYLE

    id = "nerve-strike"
    name = "Nerve-Strike"
    group = Group.MASK
    icon = "pressure"
    motion = Motion.PUNCH
    kind = NERVE

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("stat", "Numb", _STATS, self.stat)]

    def shape(self, strike: Strike) -> None:
        def numb(landing: StrikeResult) -> Effects:
            # A rider may have traded the numbness for another type of damage.
            if landing.harm and landing.harm.kind.id == NERVE.id:
                yield Gain(strike.target, NUMB[Stat(self.stat)], landing.harm.effect)

        strike.then(numb)


@SNAKEFANG.on(TURN_START)
def scorn(fight: Fight, me: Fighter) -> Effects:
    """Rolled once, before the turn's choices, so that the forecasts can show the result."""
    if enemy_near(fight, me):
        yield Attempt(control_check(fight, me), failure=lambda _: [Gain(me, SCORNFUL)])


@SCORNFUL.on(STRIKING, LATE)
def half_hearted(strike: Strike) -> None:
    kind = strike.blow.kind
    subtle = kind is NERVE or kind.mental or kind.dazes
    if strike.hurts and not subtle:
        strike.attack.add(SNAKEFANG, -SCORN_PENALTY)
        strike.then(lambda _: [Gain(strike.attacker, OFF_BALANCE)])
