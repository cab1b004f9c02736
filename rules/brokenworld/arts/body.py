"""The arts that remake the body and the mind."""

from rules.board.hexes import Hex, between, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.blows import (
    HITTING,
    NEGATE,
    STRIKING,
    STRUCK,
    Blow,
    Defence,
    Hit,
    plain_blow,
    usual_blow,
)
from rules.brokenworld.damage import Deal
from rules.brokenworld.downtime import (
    REST_HEALING,
    DowntimeAction,
    DowntimeFeat,
    between_fights,
    earn,
    wealth,
)
from rules.brokenworld.effects import Gain, GiveForward, Recover
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import clear_sight
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.playsheets.devices import HealingAction
from rules.brokenworld.records import Condition, Lasts, Move
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import RESIST, REST, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import FAR, LARGE, Tag
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue, Motion
from rules.engine.hooks import LATE
from rules.engine.showing import Fill

DIAMOND_SOUL = Move("diamond-soul", "Diamond Soul", art=True)
FIVE_ELEMENTS = Move(
    "five-elements-internal-technique", "Five Elements Internal Technique", art=True
)
HEAD_OF_JOHN = Move("head-of-john", "Head of John", art=True)
HOWL = Move("howl-of-the-cursed", "Howl of the Cursed", art=True)
MEDICINE_PALM = Move("medicine-palm", "Medicine Palm", art=True)
PURITIES = Move("twenty-five-purities-path", "Twenty Five Purities Path", art=True)

GEMLIKE = Condition("gemlike", "Gemlike", "armor", 0.3, Lasts.REST)
MONSTROUS = Condition("monstrous", "Monstrous", "frenzy", 1.2, Lasts.REST)

_ELEMENTS = ("fire", "earth", "water", "wood", "metal")
_FED = "fed-the-curse"


@granted_by(DIAMOND_SOUL)
class Harden(DowntimeAction, frozen=True):
    id = "diamond-soul"
    name = DIAMOND_SOUL.name
    icon = "armor"
    free = in_fights = True
    summary = "Until you rest, damage dice glance on 1 to 3: those against you, and your own"

    def in_force(self, fight: Fight) -> bool:
        return bool(fight[self.actor][GEMLIKE])

    def unable(self, fight: Fight) -> str | None:
        return (
            None if between_fights(fight) or fight.round <= 1 else "Only before a fight is joined"
        )

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], GEMLIKE)


@GEMLIKE.on(STRUCK)
def hard_skin(defence: Defence) -> None:
    defence.glance_to = max(defence.glance_to, 3)


@GEMLIKE.on(STRIKING)
def stiff_limbs(blow: Blow) -> None:
    blow.glance_to = max(blow.glance_to, 3)


@FIVE_ELEMENTS.on(NEGATE)
def five_elements(defence: Defence, points: int) -> Effects | None:
    me, element = defence.who, defence.blow.element
    if element not in _ELEMENTS or me.used.get(f"element:{element}"):
        return None
    return [
        Count(me.used, f"element:{element}"),
        Tell(me, "is-proof-against", Cue.BLOCK, things=(element,)),
    ]


@granted_by(HEAD_OF_JOHN)
class Beam(Feat, frozen=True):
    id = "head-of-john"
    name = HEAD_OF_JOHN.name
    group = Group.ATTACK
    icon = "eye"
    motion = Motion.FIRE
    aim = Aim.FIGHTER
    range = FAR
    power = 1
    stats = (Stat.MIND,)
    risky_miss = False
    summary = "A beam through every enemy in line. Below 10, it stuns you"

    def _line(self, fight: Fight) -> tuple[Hex, ...]:
        me, target = fight[self.actor], fight[self.target]
        beyond = me.at + (target.at - me.at) * -(-FAR // distance(me.at, target.at))
        line = {at for step in between(me.at, beyond) for at in step} | {beyond, target.at}
        near = (at for at in sorted(line) if at in fight.board.cells and distance(me.at, at) <= FAR)
        return tuple(at for at in near if clear_sight(fight, me.at, at))

    def success(self, fight: Fight) -> Effects:
        line = self._line(fight)
        yield Fill(line, "fire")
        for foe in [one for one in fight.enemies(fight[self.actor], FAR) if one.at in line]:
            blow = usual_blow(fight, fight[self.actor], foe, self)
            blow.action, blow.tags, blow.element = self, {Tag.MESSY, Tag.DESTRUCTIVE}, "fire"
            yield Deal(blow.gathered())

    def partial(self, fight: Fight) -> Effects:
        yield from self.success(fight)
        yield from self.miss(fight)

    def miss(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], s.STUNNED)


@HEAD_OF_JOHN.on(RESIST)
def left_stud(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if by and what in (s.STUNNED.id, s.BLINDED.id) else None


@HEAD_OF_JOHN.on(ROLLING)
def right_stud(roll: Roll) -> None:
    roll.add(HEAD_OF_JOHN.name, int(roll.move == "pry-secrets" and not roll.who.steps))


@granted_by(HOWL)
class Transform(Action, frozen=True):
    id = "howl-of-the-cursed"
    name = HOWL.name
    icon = "frenzy"
    free = quick = spoken = True
    summary = "Until you rest: +1 die, but a glance strikes an ally near you"

    def in_force(self, fight: Fight) -> bool:
        return bool(fight[self.actor][MONSTROUS])

    def unable(self, fight: Fight) -> str | None:
        return "Already changed" if self.in_force(fight) else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], MONSTROUS)


@MONSTROUS.on(STRIKING)
def monstrous(blow: Blow) -> None:
    blow.add(MONSTROUS.name)


@MONSTROUS.on(HITTING)
def lashes_out(hit: Hit) -> None:
    fight, me = hit.blow.fight, hit.blow.source
    if me and hit.blow.action and hit.fall.glances:
        near = fight.allies(me, LARGE)[:1]
        hit.effects += [
            Deal(plain_blow(fight, None, one, Label("the-curse", "The curse"), 1)) for one in near
        ]


@MONSTROUS.on(ROLLED)
def curse_takes_hold(roll: Roll, result: Result) -> Effects:
    if roll.action and result.band is Band.MISS:
        yield GiveForward(roll.who, "the-curse", -1)


@HOWL.on(REST)
def feeds(fight: Fight, me: Fighter) -> Effects:
    return [Count(me.this_fight, _FED), *earn(me, -1)] if wealth(me) else []


@HOWL.on(REST_HEALING, LATE)
def heals_only_if_fed(fight: Fight, me: Fighter, wounds: int) -> int:
    return wounds if wealth(me) or me.this_fight.get(_FED) else 0


@granted_by(MEDICINE_PALM)
class PressPoints(HealingAction, DowntimeFeat, frozen=True):
    id = "medicine-palm"
    name = MEDICINE_PALM.name
    group = Group.RECOVER
    icon = "bandage"
    stats = (Stat.MIND,)
    in_fights = True
    risky_miss = False
    per_rest = per_turn = 0
    summary = "Heals 1 stamina, and a wound on a 10+. A miss is -1 ongoing until they rest"

    def needs(self, fight: Fight, who: Fighter) -> bool:
        return super().needs(fight, who) and not who.used.get(MEDICINE_PALM.id)

    def success(self, fight: Fight) -> Effects:
        return [*self.partial(fight), Recover(fight[self.target], wounds=1)]

    def partial(self, fight: Fight) -> Effects:
        who = fight[self.target]
        return [Count(who.used, MEDICINE_PALM.id), Recover(who, 1, by=fight[self.actor])]

    def miss(self, fight: Fight) -> Effects:
        who = fight[self.target]
        return [Count(who.used, MEDICINE_PALM.id), Gain(who, s.DEBILITATED)]


@granted_by(MEDICINE_PALM)
class SeePatients(DowntimeAction, frozen=True):
    id = "see-patients"
    name = "See patients"
    icon = "bandage"
    worth = 2.0
    summary = "A day's doctoring, for 2 wealth"

    def effects(self, fight: Fight) -> Effects:
        return earn(fight[self.actor], 2)


@PURITIES.on(RESIST)
def unclouded(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what in (s.SHAKEN.id, DISTRACTED.id, "haunted", "addled") else None


@PURITIES.on(ROLLED)
def sees_the_flaw(roll: Roll, result: Result) -> Effects:
    subject, known = roll.against, roll.move == "query-the-cosmos" and result.band is Band.SUCCESS
    if roll.move not in ("bend-will", "query-the-cosmos") or result.band is Band.MISS:
        return
    if not subject:
        yield GiveForward(roll.who, PURITIES.id)
    elif not (known or subject.has(PURITIES)):
        yield Gain(subject, STUDIED)
