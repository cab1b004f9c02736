"""Ash and Smoke: a Mark that makes fire, and will not rest until something burns."""

from rules.board.hexes import Hex, distance, neighbours
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count
from rules.engine.events import Motion
from rules.engine.hooks import EARLY, LATE
from rules.hexaldry.actions import Feat
from rules.hexaldry.checks import Check, gather
from rules.hexaldry.conditions.kinds import ON_FIRE
from rules.hexaldry.conditions.record import Condition, Lasts
from rules.hexaldry.costs import Cost
from rules.hexaldry.damage import FIRE as FIRE_DAMAGE
from rules.hexaldry.effects import Gain, clear
from rules.hexaldry.masks.compulsions import Compulsion
from rules.hexaldry.masks.impulses import ARSON, SELF_CONTROL
from rules.hexaldry.masks.record import Mark
from rules.hexaldry.masks.self_control import QUIET
from rules.hexaldry.props import FIRE, SMOKE, body_seen, enemies, is_free
from rules.hexaldry.scenery.fire import AddSmoke, Ignite
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import TURN_END, TURN_START, Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.strike.judge import StrikeResult

MAX_FOCUS = 3
_BURNED = "something-burned"
_FOCUS = tuple((n, f"+{n}" if n else "0") for n in range(MAX_FOCUS + 1))

ASH_AND_SMOKE = Mark("ash-and-smoke", "Ash and Smoke", [ARSON])
ABLAZE = Condition(
    "ablaze", "Ablaze", worth=1.5, icon="on-fire", max_stacks=1, lasts=Lasts.TO_TURN_END
)
SMOULDERING = Condition(
    "smouldering", "Smouldering", worth=0.3, icon="smoke", max_stacks=1, lasts=Lasts.TO_TURN_END
)
_WREATHS = {FIRE: ABLAZE, SMOKE: SMOULDERING}


def _has_burned(fight: Fight, me: Fighter) -> bool:
    fires = any(cloud.kind == FIRE for cloud in fight.clouds.values())
    return bool(me.this_fight.get(_BURNED)) or fires or any(one[ON_FIRE] for one in fight.fighters)


QUIET.add(ASH_AND_SMOKE.id, (ARSON, _has_burned))


@ASH_AND_SMOKE.on(TURN_START, EARLY)
@ASH_AND_SMOKE.on(TURN_END, EARLY)
def watch_for_flames(fight: Fight, me: Fighter) -> Effects:
    if _has_burned(fight, me) and _BURNED not in me.this_fight:
        yield Count(me.this_fight, _BURNED)


class Conjuring(Feat, frozen=True):
    element: str = FIRE
    focus: int = 0

    group = Group.MASK
    icon = "on-fire"
    motion = Motion.GESTURE
    per_turn = 1

    def choices(self, fight: Fight) -> list[Option]:
        return [
            Option("element", "With", ((FIRE, "Fire"), (SMOKE, "Smoke")), self.element),
            Option("focus", "Focus", _FOCUS, self.focus, amounts=True),
        ]

    def base_cost(self, fight: Fight) -> Cost:
        return self.price._replace(focus=self.focus)

    def check(self, fight: Fight) -> Check:
        check = gather(fight, fight[self.actor], Stat.INFLUENCE, self, bolster=self.bolster)
        check.add_bolster("Focus", self.focus)
        return check


@ASH_AND_SMOKE.grants
class Wreathe(Conjuring, frozen=True):
    id = "wreathe"
    name = "Wreathe"

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], _WREATHS[self.element])


@ABLAZE.on(STRIKING, LATE)
def burning_blow(strike: Strike) -> None:
    me = strike.attacker

    def burn(landing: StrikeResult) -> Effects:
        yield clear(me, ABLAZE)
        if landing.harm:
            yield Count(me.this_fight, _BURNED)

    if strike.hurts:
        strike.blow.kind = FIRE_DAMAGE
        strike.then(burn)


@SMOULDERING.on(STRIKING)
def smoking_blow(strike: Strike) -> None:
    strike.then(lambda _: [clear(strike.attacker, SMOULDERING), AddSmoke(strike.target.at)])


def _dry_ground(fight: Fight, at: Hex) -> bool:
    return fight.board.walkable(at) and not fight.board.cells[at].water and at not in fight.clouds


@ASH_AND_SMOKE.grants
class Kindle(Conjuring, frozen=True):
    id = "kindle"
    name = "Kindle"
    aim = Aim.HEX
    range = 2
    no_target = "No dry, empty ground is near"

    def why_not_target(self, fight: Fight) -> str | None:
        if not _dry_ground(fight, self.target):
            return "Nothing will catch there"
        if self.element == FIRE and body_seen(fight, fight[self.actor], self.target):
            return "Choose an empty hex"
        return super().why_not_target(fight)

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Ignite(self.target, me) if self.element == FIRE else AddSmoke(self.target)


@SELF_CONTROL.grants
class SetAlight(Compulsion, frozen=True):
    id = "set-alight"
    name = "Set Alight"
    icon = "on-fire"
    impulse = ARSON

    def _tinder(self, fight: Fight) -> Hex | None:
        """The empty hex beside it that is nearest to an enemy."""
        me = fight[self.actor]
        foes = [one.at for one in enemies(fight, me)] or [me.at]
        around = (at for at in neighbours(me.at) if is_free(fight, at) and _dry_ground(fight, at))
        return min(around, key=lambda at: min(distance(at, foe) for foe in foes), default=None)

    def unable(self, fight: Fight) -> str | None:
        dry = self._tinder(fight) is not None
        return super().unable(fight) or (None if dry else "Nothing here will catch")

    def effects(self, fight: Fight) -> Effects:
        if (at := self._tinder(fight)) is not None:
            yield Ignite(at, fight[self.actor])
