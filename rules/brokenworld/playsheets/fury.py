"""The Fury: hits hardest, takes the worst of it, and will not stay down."""

from collections.abc import Sequence

from rules.brokenworld import statuses as s
from rules.brokenworld.actions import Action, Feat
from rules.brokenworld.basic.attacks import GRAPPLE, Attack
from rules.brokenworld.blows import Blow, Guard
from rules.brokenworld.effects import (
    Count,
    Do,
    EndThreat,
    Gain,
    GiveForward,
    Recover,
    Tell,
    clear,
    cure,
)
from rules.brokenworld.fate import defy_fate
from rules.brokenworld.ground import FOUND_TRAP, TRAP
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.motion import PutOut
from rules.brokenworld.numbers import stat
from rules.brokenworld.records import Lasts, Move, Playsheet, Status
from rules.brokenworld.rolls import Attempt, Band, Result, Roll
from rules.brokenworld.stages import (
    AWARE,
    DAMAGE,
    DYING,
    FIGHT_END,
    FIGHT_START,
    PACE,
    RESIST,
    RESPITE,
    ROLLED,
    ROLLING,
    STRIKING,
    STRUCK,
    Effects,
)
from rules.brokenworld.state import Fight, Figure, Out
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, Shield, Tag
from rules.engine.commands import Aim, Group
from rules.engine.events import Cue

ANGEL = Move("Swift Wrath")
DEVIL = Move("Scent of Blood")
HUMAN = Move("Measure the Foe")
SERVANT = Move("Scars Shown")

BATTLE_TRANCE = Move("Battle Trance")
TIGERS_BLOOD = Move("Tiger's Blood")
SCARRED = Move("Scarred")

BOILING_BLOOD = Move("Boiling Blood")
COAT_OF_SCARS = Move("Coat of Scars")
GHOST_MAKING_TIGER = Move("Ghost Making Tiger")
TIGERS_ROAR = Move("Tiger's Roar")
IMPATIENCE = Move("Impatience")
MANTRA_OF_METI = Move("Mantra of Meti, the Bloody")
TIGER_EYE = Move("Tiger Eye Technique")
PREY_ON_WEAKNESS = Move("Prey On Weakness")
LIMITLESS = Move("Limitless")

METIS_TECHNIQUE = Move("Meti's Technique")
SIVRANS_CLAW = Move("Sivran's Claw")
IRON_GRIP = Move("Iron Wrenching Grip")
TIGER_SUNS_HIMSELF = Move("Tiger Suns Himself")
SMASH_GATES = Move("Smash Gates")
MILLION_FISTS = Move("A Million Fists")
BLOODY_PATH = Move("Bloody Path to Heaven")
BARES_HIS_FANGS = Move("Tiger Bares His Fangs")
TIGER_FEASTS = Move("Tiger Feasts on Peasant Flesh")

FURY = Playsheet(
    name="The Fury",
    text="A scarred killer who fights in a trance and will not stay down.",
    dice=3,
    stamina=1,
    wounds=4,
    best_stats=(Stat.STRENGTH, Stat.ENDURANCE, Stat.SKILL, Stat.MIND, Stat.PRESENCE),
    proficiencies=("light-armor",),
    choose=2,
    choose_from=(
        *("blade", "empty-hand", "pankration", "chain", "spear"),
        *("great-weapon", "stave", "knife", "great-gun", "great-bow"),
    ),
    races={Race.HUMAN: HUMAN, Race.ANGEL: ANGEL, Race.DEVIL: DEVIL, Race.SERVANT: SERVANT},
    bonds=(
        ("I would bleed for {} and be glad", 1),
        ("{} is too soft to last", -1),
        ("I could make something hard of {}", 0),
    ),
    gear=("light-armor", "travelers-gear"),
    gear_choices=(("plain-clothing", "shabby-clothing", "ascetic-clothing"),),
    wealth=1,
    starting=(BATTLE_TRANCE, TIGERS_BLOOD, SCARRED),
    advanced=(
        *(BOILING_BLOOD, COAT_OF_SCARS, GHOST_MAKING_TIGER, TIGERS_ROAR, IMPATIENCE),
        *(MANTRA_OF_METI, TIGER_EYE, PREY_ON_WEAKNESS, LIMITLESS),
    ),
    sublime=(
        *(METIS_TECHNIQUE, SIVRANS_CLAW, IRON_GRIP, TIGER_SUNS_HIMSELF, SMASH_GATES),
        *(MILLION_FISTS, BLOODY_PATH, BARES_HIS_FANGS, TIGER_FEASTS),
    ),
)

RAGING = Status("Raging", "frenzy", 0.5, Lasts.FIGHT)
FRENZIED = Status("Frenzied", "aggression", 2, Lasts.FIGHT)
ALIGNED = Status("Aligned", "focus", 2.2, Lasts.FIGHT)

_YES = ("Yes",)
_LORE = ("pry-secrets", "query-the-cosmos")


def _raging(blow: Blow) -> bool:
    return bool(blow.source and blow.source[RAGING])


@ANGEL.on(PACE)
def swift_wrath(fight: Fight, me: Figure, pace: int) -> int:
    return pace + 2 * me[RAGING]


@DEVIL.on(ROLLING)
def scent_of_blood(roll: Roll) -> None:
    prey = roll.against
    if roll.weapon and roll.who[RAGING] and prey and prey.wounds < prey.most_wounds:
        roll.add(DEVIL.name, 1)


@HUMAN.on(FIGHT_START)
def measure_the_foe(fight: Fight, me: Figure) -> Effects:
    ranked = sorted(fight.enemies(me), key=lambda one: one.health)
    for foe in ranked[:1] + ranked[1:][-1:]:
        yield GiveForward(me, f"Measured {foe.name}", against=foe)


@SERVANT.on(ROLLING)
def scars_shown(roll: Roll) -> None:
    if roll.move == "aid":
        roll.add(SERVANT.name, 2)


@BATTLE_TRANCE.grants
class BattleTrance(Action, frozen=True):
    name = BATTLE_TRANCE.name
    icon = "frenzy"
    free = True
    quick = True
    summary = "Criticals on 5 and 6 until the fight ends, but you take 1 more damage"

    def rest_limit(self, fight: Fight) -> int:
        me = fight[self.actor]
        return 1 + me.has(LIMITLESS) + me.has(SMASH_GATES)

    def in_force(self, fight: Fight) -> bool:
        return bool(fight[self.actor][RAGING])

    def unable(self, fight: Fight) -> str | None:
        return "Already raging" if self.in_force(fight) else None

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], RAGING)


@RAGING.on(STRIKING)
def rage(blow: Blow) -> None:
    blow.critical_from = min(blow.critical_from, 5)


@RAGING.on(STRUCK)
def heedless(guard: Guard) -> None:
    if guard.blow.tempts:
        guard.extra.append((RAGING.name, 1))


@TIGERS_BLOOD.on(DYING)
def tigers_blood(fight: Fight, me: Figure) -> Effects:
    def outcome(result: Result) -> Effects:
        if result.band is Band.MISS:
            return [defy_fate(fight, me)]
        return [
            Recover(me, wounds=1) if result.band is Band.SUCCESS else PutOut(me, Out.UNCONSCIOUS)
        ]

    roll = Roll(fight, me, TIGERS_BLOOD.name, [Stat.ENDURANCE])
    roll.add("Fresh scars", -me.used.get(TIGERS_BLOOD.id, 0))
    return [Count(me.used, TIGERS_BLOOD.id), Attempt(roll.gathered(), outcome)]


@SCARRED.option()
def draw_on_a_scar(fight: Fight, action: Action) -> Sequence[str]:
    me = fight[action.actor]
    spare = sorted((one for one in Stat if stat(me, one) > -3), key=lambda one: stat(me, one))
    return [f"+1, straining {one.title()}" for one in spare] if isinstance(action, Feat) else ()


@SCARRED.on(ROLLING)
def scarred(roll: Roll) -> None:
    if answer := roll.chose(SCARRED):
        roll.add(SCARRED.name, 1)
        roll.costs.append(Gain(roll.who, s.STRAINED[Stat(answer.split()[-1].lower())]))


@BOILING_BLOOD.option()
def boil(fight: Fight, action: Action) -> Sequence[str]:
    return _YES if isinstance(action, Attack) and action.manner not in ("", GRAPPLE) else ()


@BOILING_BLOOD.on(ROLLING)
def wide_open(roll: Roll) -> None:
    roll.reckless += bool(roll.chose(BOILING_BLOOD))


@BOILING_BLOOD.on(STRIKING)
def boiling_blood(blow: Blow) -> None:
    if blow.chose(BOILING_BLOOD) and blow.full_success:
        blow.add(BOILING_BLOOD.name)


@COAT_OF_SCARS.on(RESPITE)
def coat_of_scars(fight: Fight, me: Figure) -> Effects:
    yield Recover(me, wounds=1)


@GHOST_MAKING_TIGER.on(STRIKING)
def ghost_making_tiger(blow: Blow) -> None:
    if _raging(blow) and blow.target.foe and blow.target.foe.threat == 0:
        blow.slays_from = 1


@TIGERS_ROAR.grants
class TigersRoar(Action, frozen=True):
    name = TIGERS_ROAR.name
    icon = "terror"
    spoken = True
    per_fight = 1
    summary = "Every enemy in earshot drops its threat"

    def _hearers(self, fight: Fight) -> list[Figure]:
        near = fight.enemies(fight[self.actor], CLOSE_FAR)
        return [one for one in near if one.threat and not one[s.DEAFENED]]

    def unable(self, fight: Fight) -> str | None:
        return None if self._hearers(fight) else "No enemy in earshot has a threat"

    def effects(self, fight: Fight) -> Effects:
        for foe in self._hearers(fight):
            yield from (Tell(foe, "stops dead", Cue.BANE), EndThreat(foe))


@IMPATIENCE.on(ROLLING)
def impatience(roll: Roll) -> None:
    if roll.move in _LORE:
        roll.add(IMPATIENCE.name, 1)


@MANTRA_OF_METI.on(STRIKING)
def mantra_of_meti(blow: Blow) -> None:
    if blow.source and blow.source.health == 1:
        blow.add(MANTRA_OF_METI.name)


@TIGER_EYE.on(AWARE)
def tiger_eye(fight: Fight, me: Figure, other: Figure) -> bool | None:
    return True if any(one is other for one in fight.enemies(me, CLOSE)) else None


@TIGER_EYE.on(RESIST)
def never_blind(fight: Fight, me: Figure, what: str, by: Figure | None) -> Effects | None:
    return () if what in (s.BLINDED.id, "distracted") else None


@TIGER_EYE.on(FIGHT_START)
def senses_traps(fight: Fight, me: Figure) -> Effects:
    traps = [at for at, kind in fight.props.items() if kind == TRAP and not fight.occupant(at)]
    yield Do(me, 0, lambda: fight.props.update(dict.fromkeys(traps, FOUND_TRAP)))


@PREY_ON_WEAKNESS.grants
class PreyOnWeakness(Action, frozen=True):
    name = PREY_ON_WEAKNESS.name
    group = Group.ATTACK
    icon = "finisher"
    aim = Aim.FIGHTER
    per_fight = 1
    summary = "Cuts down the weakest enemy, with no roll"
    no_target = "The weakest enemy, of threat 0 or 1, must be in reach"

    def misaimed(self, fight: Fight) -> str | None:
        me, prey = fight[self.actor], fight[self.target]
        foes = [one.foe for one in fight.figures if one.side != me.side and one.foe]
        lone = not prey.foe or prey.foe.supreme or prey[s.GROUP] or len(foes) < 2
        if lone or not prey.foe or prey.foe.threat > min(1, *(foe.threat for foe in foes)):
            return "Not the weakest of several"
        return super().misaimed(fight)

    def effects(self, fight: Fight) -> Effects:
        yield PutOut(fight[self.target], Out.BEATEN)


@METIS_TECHNIQUE.grants
class MetisTechnique(Feat, frozen=True):
    name = METIS_TECHNIQUE.name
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
        return [GiveForward(me, self.name, move=id) for id in (self.entry, "split-earth")]


@ALIGNED.on(STRIKING)
def aligned(blow: Blow) -> None:
    if blow.action:
        blow.add(METIS_TECHNIQUE.name, 2)
        blow.ignores.add(Shield.ARMOR)


@ALIGNED.on(ROLLED)
def released(roll: Roll, result: Result) -> Effects:
    return [clear(roll.who, ALIGNED)] if roll.weapon else []


@SIVRANS_CLAW.grants
class SivransClaw(Action, frozen=True):
    name = SIVRANS_CLAW.name
    icon = "aggression"
    free = True
    power = 1
    per_fight = 1
    summary = "4d6 damage until the fight ends; then -1 ongoing until you rest"

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor][RAGING] else "Only in a Battle Trance"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], FRENZIED)


@FRENZIED.on(DAMAGE)
def frenzy(fight: Fight, me: Figure, dice: int) -> int:
    return max(dice, 4)


@FRENZIED.on(FIGHT_END)
def spent(fight: Fight, me: Figure) -> Effects:
    yield Gain(me, s.DEBILITATED)


@IRON_GRIP.on(STRIKING)
def iron_grip(blow: Blow) -> None:
    if _raging(blow):
        blow.tags.add(Tag.DESTRUCTIVE)
        blow.ignores.update([Shield.ARMOR] * blow.full_success)


@TIGER_SUNS_HIMSELF.on(ROLLING)
def suns_himself(roll: Roll) -> None:
    if roll.move == "query-the-cosmos" and not roll.fight.enemies(roll.who, 1):
        roll.least = Band.SUCCESS


@SMASH_GATES.on(FIGHT_END)
def collapses(fight: Fight, me: Figure) -> Effects:
    if me[RAGING] and me.used.get(BATTLE_TRANCE.id, 0) >= BattleTrance(me.id).rest_limit(fight):
        yield from (Gain(me, s.SENSELESS), Tell(me, "collapses", Cue.FALL))


@MILLION_FISTS.option(power=1)
def unleash(fight: Fight, action: Action) -> Sequence[str]:
    return _YES if isinstance(action, Attack) else ()


@MILLION_FISTS.on(STRIKING)
def million_fists(blow: Blow) -> None:
    blow.breeds |= bool(blow.chose(MILLION_FISTS))


@BLOODY_PATH.on(ROLLING)
def bloody_path(roll: Roll) -> None:
    if roll.move == "defy-fate" and roll.fight.enemies(roll.who):
        roll.add(BLOODY_PATH.name, 1, regardless=True)


@BARES_HIS_FANGS.on(ROLLED)
def bares_his_fangs(roll: Roll, result: Result) -> Effects:
    if roll.move == TIGERS_BLOOD.id and result.band is not Band.MISS:
        yield from (GiveForward(roll.who, BARES_HIS_FANGS.name), *cure(roll.who))


@TIGER_FEASTS.on(ROLLING)
def watch_for_sixes(roll: Roll) -> None:
    roll.doubles |= roll.weapon is not None


@TIGER_FEASTS.on(STRIKING)
def tiger_feasts(blow: Blow) -> None:
    foe = blow.target.foe
    if blow.result and blow.result.double == 6 and foe and not foe.supreme:
        blow.slays_from = 0
