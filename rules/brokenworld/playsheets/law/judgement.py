"""Orders, guilt and its punishment."""

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.blows import ALLY_HURT, HURT, STRIKING, Blow, Harm
from rules.brokenworld.damage import raw_damage
from rules.brokenworld.downtime import DowntimeFeat, earn
from rules.brokenworld.effects import Do, EndThreat, Gain, GiveForward
from rules.brokenworld.feats import Feat
from rules.brokenworld.gm.threats import show, threat_against
from rules.brokenworld.ground import clear_sight
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Disarm, Push, PutOut
from rules.brokenworld.playsheets.common import AVOID, MARKED, by_rank, in_view, is_minor
from rules.brokenworld.playsheets.law import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ALLY_ROLLED, ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import FIGHT_START, MOVED, RESIST, TURN_START, Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Tell
from rules.engine.events import Motion

GUILTY = Condition("guilty", "Guilty", "finisher", -0.15, Lasts.FIGHT)
FORBIDDEN = Condition("kept-at-bay", "Kept at Bay", "block", -0.5, Lasts.FIGHT)
RELENTLESS = Condition("relentless", "Relentless", "power-through", 0.6, Lasts.FIGHT)

HALT, DROP, BEGONE = "halt", "drop", "begone"
_WORDS = {HALT: "Halt", DROP: "Drop", BEGONE: "Begone"}
_STILL_CAN = (("speak", "Speak, but not move"), ("move", "Move, but not speak"))


def guilty(who: Fighter) -> bool:
    return bool(who[GUILTY] or who[MARKED])


@granted_by(m.WIELD_THE_OLD_LAW)
class WieldTheOldLaw(Feat, frozen=True):
    id = "wield-the-old-law"
    name = m.WIELD_THE_OLD_LAW.name
    icon = "influence"
    aim = Aim.FIGHTER
    range = CLOSE
    stats = (Stat.PRESENCE,)
    spoken = True
    quick = True
    risky_miss = False
    summary = "Threat 0 or 1 stands down; a greater one turns on you"
    no_target = "No enemy of the GM's is in earshot"

    def bad_target(self, fight: Fight) -> str | None:
        target = fight[self.target]
        if target.hero or target[s.DEAFENED]:
            return "It will not listen"
        return "Already standing down" if s.stopped(target) else super().bad_target(fight)

    def success(self, fight: Fight) -> Effects:
        yield from self.partial(fight)
        if not fight[self.target].out:
            yield GiveForward(fight[self.actor], self.id, against=fight[self.target])

    def partial(self, fight: Fight) -> Effects:
        me, target, word = fight[self.actor], fight[self.target], self.chose(m.BRANDING_WORDS)
        if word == DROP:
            yield from (Disarm(target, me), EndThreat(target))
        elif word == BEGONE:
            yield from (EndThreat(target), Push(target, me, CLOSE, any_size=True))
        elif not word and is_minor(target) and target.health == 1:
            yield PutOut(target, Out.FLED)
            return
        elif word or is_minor(target):
            yield from (Tell(target, "stands-down"), Gain(target, s.STUNNED, 2, by=me))
        else:
            yield from _challenge(fight, me, target)
        if me.has(m.IRON_WORDS):
            yield Gain(target, FORBIDDEN, link=me)

    def miss(self, fight: Fight) -> Effects:
        yield GiveForward(fight[self.actor], self.id, -1, against=fight[self.target])


def _challenge(fight: Fight, me: Fighter, foe: Fighter) -> Effects:
    if foe.threat and foe.threat.target == me.id:
        yield Gain(foe, GUILTY)
        return
    yield from (EndThreat(foe), Gain(foe, GUILTY))
    if threat := threat_against(fight, foe, me):
        yield Do(me, -0.4, lambda: show(fight, foe, threat))


@option_of(m.BRANDING_WORDS, power=1)
def one_word(fight: Fight, action: Action) -> Answers:
    return _WORDS if isinstance(action, WieldTheOldLaw) else {}


@FORBIDDEN.on(TURN_START)
def note_the_distance(fight: Fight, who: Fighter) -> Effects:
    yield Count(who.this_turn, FORBIDDEN.id, distance(who.at, fight[who.linked(FORBIDDEN)].at))


@FORBIDDEN.on(MOVED)
def iron_words(fight: Fight, who: Fighter) -> Effects:
    law = fight[who.linked(FORBIDDEN)]
    if not law.out and distance(who.at, law.at) < who.this_turn.get(FORBIDDEN.id, 0):
        yield raw_damage(fight, who, m.IRON_WORDS)


def _witness(fight: Fight, me: Fighter, culprit: Fighter | None) -> Effects:
    if culprit and culprit.side != me.side and clear_sight(fight, me.at, culprit.at):
        yield Gain(culprit, GUILTY)


@m.BURNING_FINGER.on(HURT)
def struck(harm: Harm) -> Effects:
    return _witness(harm.fight, harm.who, harm.source)


@m.BURNING_FINGER.on(ALLY_HURT)
def sees_a_blow(harm: Harm, me: Fighter) -> Effects:
    return _witness(harm.fight, me, harm.source)


@m.BURNING_FINGER.on(ALLY_ROLLED)
def sees_an_attempt(roll: Roll, result: Result, me: Fighter) -> Effects:
    avoided = roll.move == AVOID and result.band is Band.SUCCESS
    return _witness(roll.fight, me, roll.against) if avoided else ()


@m.BURNING_FINGER.on(ROLLED)
def dodges(roll: Roll, result: Result) -> Effects:
    return sees_an_attempt(roll, result, roll.who)


@granted_by(m.BURNING_FINGER)
class BurningFinger(Feat, frozen=True):
    still_can: str = "speak"

    id = "burning-finger"
    name = m.BURNING_FINGER.name
    group = Group.ATTACK
    icon = "on-fire"
    motion = Motion.PUNCH
    aim = Aim.FIGHTER
    stats = (Stat.STRENGTH, Stat.SKILL)
    risky_partial = True
    summary = "In Pain and Stunned for two rounds; on a 7-9, Pinned or Silenced instead"
    no_target = "Needs a Guilty enemy in reach"

    def bad_target(self, fight: Fight) -> str | None:
        return super().bad_target(fight) if guilty(fight[self.target]) else "Not known to be guilty"

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("still_can", "On a 7-9 it can", _STILL_CAN, self.still_can)]

    def _burn(self, fight: Fight, condition: Condition) -> Effects:
        me, target = fight[self.actor], fight[self.target]
        rounds = 1 if target.hero else 2
        return [Gain(target, one, rounds, by=me) for one in (s.IN_PAIN, condition)]

    def success(self, fight: Fight) -> Effects:
        return self._burn(fight, s.STUNNED)

    def partial(self, fight: Fight) -> Effects:
        return self._burn(fight, s.PINNED if self.still_can == "speak" else s.SILENCED)

    def miss(self, fight: Fight) -> Effects:
        yield GiveForward(fight[self.actor], "exhausted", -1)


@m.WATCHMANS_EYE.on(ROLLED)
def watchmans_eye(roll: Roll, result: Result) -> Effects:
    if roll.move != "pry-secrets" or result.band is Band.MISS:
        return ()
    suspects = [one for one in in_view(roll.fight, roll.who, FAR) if not guilty(one)]
    return [Gain(one, GUILTY) for one in suspects[: None if result.band is Band.SUCCESS else 1]]


@m.HUMAN.on(FIGHT_START)
def ringleader(fight: Fight, me: Fighter) -> Effects:
    for foe in by_rank(fight, me)[:1]:
        yield from (Gain(foe, GUILTY), GiveForward(me, m.HUMAN.id, against=foe))


@m.BURNING_LAW.on(STRIKING)
def burning_law(blow: Blow) -> None:
    blow.add(m.BURNING_LAW.name, guilty(blow.target))


@granted_by(m.BURNING_EMBLEM)
class BurningEmblem(Feat, frozen=True):
    id = "burning-emblem"
    name = m.BURNING_EMBLEM.name
    icon = "glory"
    stats = (Stat.PRESENCE,)
    per_rest = 1
    summary = "Every enemy in view drops its threat; on a 10+, threat 0 and 1 stand down"

    def unable(self, fight: Fight) -> str | None:
        return None if in_view(fight, fight[self.actor], CLOSE_FAR) else "No enemy is in view"

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        for foe in in_view(fight, me, CLOSE_FAR):
            yield Gain(foe, s.STUNNED, 2, by=me) if is_minor(foe) else EndThreat(foe)

    def partial(self, fight: Fight) -> Effects:
        for foe in in_view(fight, fight[self.actor], CLOSE_FAR):
            yield from (Tell(foe, "stops-to-listen"), EndThreat(foe))


@granted_by(m.RELENTLESS_WATCHMAN)
class RelentlessWatchman(Action, frozen=True):
    id = "relentless-watchman"
    name = m.RELENTLESS_WATCHMAN.name
    icon = "power-through"
    aim = Aim.FIGHTER
    range = FAR
    free = True
    spoken = True
    per_rest = 1
    summary = "While you can see it, nothing moves or halts you, and you have +1 to avoid it"
    no_target = "Needs a Guilty enemy in sight"

    def bad_target(self, fight: Fight) -> str | None:
        return super().bad_target(fight) if guilty(fight[self.target]) else "Not known to be guilty"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], RELENTLESS, link=fight[self.target])


@RELENTLESS.on(RESIST)
def in_pursuit(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    if what not in ("push", "grab", s.FLOORED.id, s.PINNED.id, s.CRIPPLED.id, s.STUNNED.id):
        return None
    quarry = fight[me.linked(RELENTLESS)]
    return () if not quarry.out and clear_sight(fight, me.at, quarry.at) else None


@RELENTLESS.on(ROLLING)
def knows_its_mind(roll: Roll) -> None:
    if roll.move == AVOID and roll.against and roll.against.id == roll.who.linked(RELENTLESS):
        roll.add(RELENTLESS.name, 1)


@granted_by(m.SERVANT)
class Requisition(DowntimeFeat, frozen=True):
    id = "requisition"
    name = m.SERVANT.name
    stats = (Stat.PRESENCE,)
    worth = 1.0
    summary = "Draws 3 wealth on the local authority, or 2 on a 7-9"

    def success(self, fight: Fight) -> Effects:
        return earn(fight[self.actor], 3)

    def partial(self, fight: Fight) -> Effects:
        return earn(fight[self.actor], 2)
