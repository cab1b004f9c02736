"""Scars, instinct and butchery: what the Fury can do in or out of a trance."""

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import YES, Action, Answers, granted_by, option_of
from rules.brokenworld.basic.attacks import GRAPPLE, Attack
from rules.brokenworld.blows import STRIKING, Blow
from rules.brokenworld.effects import Do, EndThreat, Gain, GiveForward, Recover, clear, cure
from rules.brokenworld.fate import defy_fate
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import FOUND_TRAP, TRAP
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import PutOut
from rules.brokenworld.numbers import stat
from rules.brokenworld.playsheets.fury import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Attempt, Band, Result, Roll
from rules.brokenworld.stages import AWARE, DYING, FIGHT_START, RESIST, RESPITE, Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, Shield
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue

ALIGNED = Condition("aligned", "Aligned", "focus", 2.2, Lasts.FIGHT)
_LORE = ("pry-secrets", "query-the-cosmos")


@m.HUMAN.on(FIGHT_START)
def measure_the_foe(fight: Fight, me: Fighter) -> Effects:
    ranked = sorted(fight.enemies(me), key=lambda one: one.health)
    for foe in ranked[:1] + ranked[1:][-1:]:
        yield GiveForward(me, m.HUMAN.id, against=foe)


@m.SERVANT.on(ROLLING)
def scars_shown(roll: Roll) -> None:
    if roll.move == "aid":
        roll.add(m.SERVANT.name, 2)


@m.TIGERS_BLOOD.on(DYING)
def tigers_blood(fight: Fight, me: Fighter) -> Effects:
    def outcome(result: Result) -> Effects:
        if result.band is Band.MISS:
            return [defy_fate(fight, me)]
        return [
            Recover(me, wounds=1) if result.band is Band.SUCCESS else PutOut(me, Out.UNCONSCIOUS)
        ]

    roll = Roll(fight, me, m.TIGERS_BLOOD, [Stat.ENDURANCE])
    roll.add("Fresh scars", -me.used.get(m.TIGERS_BLOOD.id, 0))
    return [Count(me.used, m.TIGERS_BLOOD.id), Attempt(roll.gathered(), outcome)]


@option_of(m.SCARRED)
def draw_on_a_scar(fight: Fight, action: Action) -> Answers:
    me = fight[action.actor]
    spare = sorted((one for one in Stat if stat(me, one) > -3), key=lambda one: stat(me, one))
    answers = {one.value: f"+1, straining {one.title()}" for one in spare}
    return answers if isinstance(action, Feat) else {}


@m.SCARRED.on(ROLLING)
def scarred(roll: Roll) -> None:
    if answer := roll.chose(m.SCARRED):
        roll.add(m.SCARRED.name, 1)
        roll.costs.append(Gain(roll.who, s.STRAINED[Stat(answer)]))


@option_of(m.BOILING_BLOOD)
def boil(fight: Fight, action: Action) -> Answers:
    return YES if isinstance(action, Attack) and action.manner not in ("", GRAPPLE) else {}


@m.BOILING_BLOOD.on(ROLLING)
def wide_open(roll: Roll) -> None:
    roll.reckless += bool(roll.chose(m.BOILING_BLOOD))


@m.BOILING_BLOOD.on(STRIKING)
def boiling_blood(blow: Blow) -> None:
    if blow.chose(m.BOILING_BLOOD) and blow.full_success:
        blow.add(m.BOILING_BLOOD.name)


@m.COAT_OF_SCARS.on(RESPITE)
def coat_of_scars(fight: Fight, me: Fighter) -> Effects:
    yield Recover(me, wounds=1)


@granted_by(m.TIGERS_ROAR)
class TigersRoar(Action, frozen=True):
    id = "tigers-roar"
    name = m.TIGERS_ROAR.name
    icon = "terror"
    spoken = True
    per_fight = 1
    summary = "Every enemy in earshot drops its threat"

    def _hearers(self, fight: Fight) -> list[Fighter]:
        near = fight.enemies(fight[self.actor], CLOSE_FAR)
        return [one for one in near if one.threat and not one[s.DEAFENED]]

    def unable(self, fight: Fight) -> str | None:
        return None if self._hearers(fight) else "No enemy in earshot has a threat"

    def effects(self, fight: Fight) -> Effects:
        for foe in self._hearers(fight):
            yield from (Tell(foe, "stops-dead", Cue.BANE), EndThreat(foe))


@m.IMPATIENCE.on(ROLLING)
def impatience(roll: Roll) -> None:
    if roll.move in _LORE:
        roll.add(m.IMPATIENCE.name, 1)


@m.MANTRA_OF_METI.on(STRIKING)
def mantra_of_meti(blow: Blow) -> None:
    if blow.source and blow.source.health == 1:
        blow.add(m.MANTRA_OF_METI.name)


@m.TIGER_EYE.on(AWARE)
def tiger_eye(fight: Fight, me: Fighter, other: Fighter) -> bool | None:
    return True if any(one is other for one in fight.enemies(me, CLOSE)) else None


@m.TIGER_EYE.on(RESIST)
def never_blind(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what in (s.BLINDED.id, "distracted") else None


@m.TIGER_EYE.on(FIGHT_START)
def senses_traps(fight: Fight, me: Fighter) -> Effects:
    traps = [at for at, kind in fight.props.items() if kind == TRAP and not fight.occupant(at)]
    yield Do(me, 0, lambda: fight.props.update(dict.fromkeys(traps, FOUND_TRAP)))


@granted_by(m.PREY_ON_WEAKNESS)
class PreyOnWeakness(Action, frozen=True):
    id = "prey-on-weakness"
    name = m.PREY_ON_WEAKNESS.name
    group = Group.ATTACK
    icon = "finisher"
    aim = Aim.FIGHTER
    per_fight = 1
    summary = "Cuts down the weakest enemy, with no roll"
    no_target = "The weakest enemy, of threat 0 or 1, must be in reach"

    def bad_target(self, fight: Fight) -> str | None:
        me, prey = fight[self.actor], fight[self.target]
        foes = [one.foe for one in fight.fighters if one.side != me.side and one.foe]
        lone = not prey.foe or prey.foe.supreme or prey[s.GROUP] or len(foes) < 2
        if lone or not prey.foe or prey.foe.threat > min(1, *(foe.threat for foe in foes)):
            return "Not the weakest of several"
        return super().bad_target(fight)

    def effects(self, fight: Fight) -> Effects:
        yield PutOut(fight[self.target], Out.BEATEN)


@granted_by(m.METIS_TECHNIQUE)
class MetisTechnique(Feat, frozen=True):
    id = "metis-technique"
    name = m.METIS_TECHNIQUE.name
    icon = "focus"
    stats = (Stat.MIND,)
    summary = "Your next attack deals +2 dice and ignores armour"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[ALIGNED]:
            return "Already aligned"
        return "Needs focus: not after moving" if me.steps else None

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], ALIGNED)

    def partial(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [GiveForward(me, self.id, move=id) for id in (self.entry, "split-earth")]


@ALIGNED.on(STRIKING)
def aligned(blow: Blow) -> None:
    if blow.action:
        blow.add(m.METIS_TECHNIQUE.name, 2)
        blow.ignores.add(Shield.ARMOR)


@ALIGNED.on(ROLLED)
def released(roll: Roll, result: Result) -> Effects:
    return [clear(roll.who, ALIGNED)] if roll.weapon else []


@m.TIGER_SUNS_HIMSELF.on(ROLLING)
def suns_himself(roll: Roll) -> None:
    if roll.move == "query-the-cosmos" and not roll.fight.enemies(roll.who, 1):
        roll.least = Band.SUCCESS


@option_of(m.MILLION_FISTS, power=1)
def unleash(fight: Fight, action: Action) -> Answers:
    return YES if isinstance(action, Attack) else {}


@m.MILLION_FISTS.on(STRIKING)
def million_fists(blow: Blow) -> None:
    blow.fours_add_dice |= bool(blow.chose(m.MILLION_FISTS))


@m.BLOODY_PATH.on(ROLLING)
def bloody_path(roll: Roll) -> None:
    if roll.move == "defy-fate" and roll.fight.enemies(roll.who):
        roll.add(m.BLOODY_PATH.name, 1, regardless=True)


@m.BARES_HIS_FANGS.on(ROLLED)
def bares_his_fangs(roll: Roll, result: Result) -> Effects:
    if roll.move == m.TIGERS_BLOOD.id and result.band is not Band.MISS:
        yield from (GiveForward(roll.who, m.BARES_HIS_FANGS.id), *cure(roll.who))


@m.TIGER_FEASTS.on(ROLLING)
def watch_for_sixes(roll: Roll) -> None:
    roll.doubles |= roll.weapon is not None


@m.TIGER_FEASTS.on(STRIKING)
def tiger_feasts(blow: Blow) -> None:
    foe = blow.target.foe
    if blow.result and blow.result.double == 6 and foe and not foe.supreme:
        blow.slays_from = 0
