"""Pieces that the moves of several playsheets are built from."""

from collections.abc import Callable, Iterable

from rules.board.hexes import Hex
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action
from rules.brokenworld.blows import INTERCEPT, STRIKING, Blow, Defence
from rules.brokenworld.damage import Deal
from rules.brokenworld.downtime import DowntimeAction, between_fights
from rules.brokenworld.effects import Do, GiveForward
from rules.brokenworld.ground import in_range, is_free, threats_on
from rules.brokenworld.motion import Place
from rules.brokenworld.numbers import pace
from rules.brokenworld.records import BrokenWorldRule, Condition
from rules.brokenworld.stages import FIGHT_START, MOVED, REST, SESSION_START, Effects, Moment
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, FAR, Shield
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Effect, Tell
from rules.engine.events import Cue, Motion


def mighty(who: Fighter | None) -> bool:
    return bool(who and who.foe and (who.foe.threat >= 3 or who.foe.supreme))


def heroes_with(fight: Fight, me: Fighter, within: int = 0) -> list[Fighter]:
    """It, and the heroes who stand with it."""
    return [me, *(one for one in fight.allies(me, within) if one.hero)]


def lacking_stamina(
    fight: Fight, among: Iterable[Fighter], seeing: Hex, far: int = FAR
) -> list[Fighter]:
    """Those who lack stamina and can see a hex, the nearest to falling first."""
    lacking = (one for one in among if one.stamina < one.most_stamina)
    found = (one for one in lacking if in_range(fight, one.at, seeing, far))
    return sorted(found, key=lambda one: one.health)


def spare_power(fight: Fight, action: Action) -> bool:
    """Whether a die would be left, for an option that is paid for only if it comes off."""
    return fight[action.actor].power > action.power_cost() + bool(action.channel)


def escaped_threats(fight: Fight, who: Fighter, to: Hex) -> int:
    """How many fewer threats it would be under, there."""

    def reaches(foe: Fighter) -> bool:
        assert foe.threat
        hexes = foe.threat.hexes
        return to in hexes if hexes else in_range(fight, foe.at, to, foe.threat.reach)

    return sum(not reaches(foe) for foe in threats_on(fight, who))


def negate(defence: Defence, what: str, *costs: Effect[Fight]) -> None:
    """No point gets through. Nothing is spent if something else has seen to that."""
    if defence.most != 0:
        defence.most = 0
        defence.costs += [Tell(defence.who, what, Cue.BLOCK), *costs]


def ignores_size(rule: BrokenWorldRule, size: Condition, *, armor: bool = False) -> None:
    """Its holder deals and takes ordinary damage against a group, or against the huge."""
    shield = Shield.GROUP if size is s.GROUP else Shield.HUGE

    @rule.on(STRIKING)
    def dealing(blow: Blow) -> None:
        if blow.target[size]:
            blow.ignores |= {shield, Shield.ARMOR} if armor else {shield}

    @rule.on(INTERCEPT)
    def taking(blow: Blow, me: Fighter) -> Effects | None:
        if me is not blow.target or size.id not in blow.dice_for:
            return None
        blow.remove_die_for(size)
        return [Deal(blow)]


def daily(rule: BrokenWorldRule) -> Callable[[Moment], Moment]:
    """Once between rests, at the first chance: so a hero who is new has had it too."""

    def register(moment: Moment) -> Moment:
        key = f"daily:{rule.id}"

        def once(fight: Fight, me: Fighter) -> Effects:
            return () if me.used.get(key) else [Count(me.used, key), *moment(fight, me)]

        for stage in (REST, SESSION_START, FIGHT_START):
            rule.on(stage)(once)
        return moment

    return register


def spring_to(fight: Fight, who: Fighter, at: Hex) -> Effects:
    """It goes of its own will, which ends whatever walking would end."""
    yield Place(who, at)
    for hook in MOVED.of(who):
        yield from hook(fight, who)


class Leap(Action, frozen=True):
    """It takes the place of the turn's walk, and no enemy's reach hinders it."""

    group = Group.MOVE
    icon = "dash"
    motion = Motion.NONE
    aim = Aim.HEX
    range = CLOSE
    free = leaps = True
    no_target = "There is nowhere to land"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me.steps or me.acted:
            return "Only instead of walking"
        return "Held fast" if s.rooted(me) or fight.holder_of(me) else None

    def bad_target(self, fight: Fight) -> str | None:
        return super().bad_target(fight) if is_free(fight, self.target) else "No room to land"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from spring_to(fight, me, self.target)
        yield Do(me, 0, lambda: setattr(me, "steps", max(1, pace(fight, me))))


class HealingAction(DowntimeAction, frozen=True):
    """Done to oneself or to an ally within reach."""

    aim = Aim.FIGHTER
    no_target = "Nobody in reach has need of it"

    def reach(self, fight: Fight) -> int:
        return self.range if between_fights(fight) else 1

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [one.id for one in heroes_with(fight, fight[self.actor])]

    def needs(self, fight: Fight, who: Fighter) -> bool:
        return who.health < who.most_stamina + who.most_wounds

    def bad_target(self, fight: Fight) -> str | None:
        who = fight[self.target]
        if not (who.hero and self.needs(fight, who)):
            return "They have no need of it"
        return None if self.target == self.actor else super().bad_target(fight)


def omen(who: Fighter, amount: int = 1) -> Effect[Fight]:
    """Forward that is earned between fights."""
    return GiveForward(who, "good-omen" if amount > 0 else "ill-omen", amount)
