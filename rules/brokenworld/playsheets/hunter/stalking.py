"""Contracts, hiding, and the reading of Atum."""

from functools import cache

from msgspec import structs

from rules.board.hexes import distance
from rules.board.paths import routes
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.blows import DEALT, STRIKING, Blow, Harm
from rules.brokenworld.damage import Lose
from rules.brokenworld.downtime import between_fights, earn
from rules.brokenworld.effects import Do, Gain, GiveForward, RollOnTable, clear
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.gm.moves import CORNERED
from rules.brokenworld.ground import SMOKE, aware, is_free, threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import PutOut, Release
from rules.brokenworld.playsheets.common import (
    AVOID,
    MARKED,
    by_rank,
    hide,
    in_view,
    is_minor,
    supreme,
)
from rules.brokenworld.playsheets.devices import spring_to
from rules.brokenworld.playsheets.hunter import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED_AGAINST, ROLLING, Roll
from rules.brokenworld.stages import AWARE, FIGHT_START, RESIST, TURN_END, WEAPONS, Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR, HAND, Shield, Tag
from rules.engine.commands import Aim
from rules.engine.effects import Count, Tell
from rules.engine.hooks import EARLY

SYNCHRONIZED = Condition("synchronized", "Synchronized", "sense", -1, Lasts.FIGHT)
FOREWARNED = Condition("forewarned", "Forewarned", "eye", 0.3, Lasts.FIGHT)
SENSING = Condition("sensing", "Sensing", "sense", 0, Lasts.ROUND, roots=True)


@m.CONTRACT.on(FIGHT_START)
def the_name_on_the_writ(fight: Fight, me: Fighter) -> Effects:
    return [Gain(foe, MARKED) for foe in by_rank(fight, me)[:1]]


@m.CONTRACT.on(DEALT)
def bounty(harm: Harm) -> Effects:
    if harm.felled and harm.who[MARKED] and harm.source:
        yield from earn(harm.source, 2 if harm.source.has(m.SERVANT) else 1)


@m.DEVIL.on(FIGHT_START)
def out_of_the_dark(fight: Fight, me: Fighter) -> Effects:
    yield Gain(me, s.HIDDEN)


@m.DEVIL.on(TURN_END)
def lost_in_smoke(fight: Fight, me: Fighter) -> Effects:
    return hide(fight, me) if fight.clouds.get(me.at, ("", 0))[0] == SMOKE else ()


@m.ANGEL.on(AWARE)
def never_off_guard(fight: Fight, me: Fighter, other: Fighter) -> bool:
    return True


@m.ANGEL.on(RESIST)
def never_surprised(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == DISTRACTED.id else None


@m.PRACTICED_KILLER.on(WEAPONS)
def all_concealed(fight: Fight, me: Fighter, found: list[Weapon]) -> None:
    found[:] = map(_concealed, found)


@cache
def _concealed(weapon: Weapon) -> Weapon:
    return weapon if weapon.natural else structs.replace(weapon, tags=(*weapon.tags, Tag.HIDDEN))


@m.PRACTICED_KILLER.on(RESIST)
def folded_away(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return [Tell(me, "has-it-back-up-a-sleeve-at-once")] if what == "disarm" else None


@granted_by(m.CLOSE_EYES)
class CloseEyes(Feat, frozen=True):
    id = "close-eyes-and-still-hearts"
    name = m.CLOSE_EYES.name
    icon = "hidden"
    stats = (Stat.SKILL,)
    summary = "You are Hidden until you attack; a 7-9 leaves the nearest ally Cornered"

    def title(self, fight: Fight) -> str:
        return "Close Eyes"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[s.HIDDEN] and not me.has(m.PANTHER):
            return "Already Hidden"
        return "Not beside an enemy" if fight.enemies(me, HAND) else None

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from hide(fight, me)
        if self.chose(m.PANTHER):
            prey = _panthers_prey(fight, me)
            yield Count(me.this_fight, m.PANTHER.id)
            yield RollOnTable(
                me,
                Label("panther", "Panther"),
                lambda face: [PutOut(x, Out.BEATEN) for x in prey[:face]],
            )

    def partial(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from self.success(fight)
        if not me.has(m.SILENT_ATUM):
            friends = [one for one in fight.allies(me) if one.hero]
            yield Gain(friends[0], CORNERED) if friends else GiveForward(me, "left-a-trail", -1)


def _panthers_prey(fight: Fight, me: Fighter) -> list[Fighter]:
    near = in_view(fight, me, CLOSE_FAR)
    return [one for one in near if is_minor(one) and not (one[s.GROUP] or supreme(one))]


@option_of(m.PANTHER, power=1)
def silent_kills(fight: Fight, action: Action) -> Answers:
    me = fight[action.actor]
    ready = isinstance(action, CloseEyes) and not me.this_fight.get(m.PANTHER.id)
    return {"yes": "Kill 1d6 lesser enemies"} if ready and _panthers_prey(fight, me) else {}


def _sneaks(roll: Roll) -> bool:
    """In a scene, slipping past someone is Avoid Disaster with Skill."""
    return roll.move == AVOID and roll.stats == [Stat.SKILL] and between_fights(roll.fight)


@m.CLOSE_EYES.on(ROLLING)
def infiltrator(roll: Roll) -> None:
    if _sneaks(roll):
        roll.add("Close Eyes", 1)


@m.SILENT_ATUM.on(ROLLING)
def silent_atum(roll: Roll) -> None:
    if _sneaks(roll) or (roll.move == m.CLOSE_EYES.id and not roll.who.steps):
        roll.add(m.SILENT_ATUM.name, 1)


@m.MANTRA_OF_AESMA.on(STRIKING)
def mantra_of_aesma(blow: Blow) -> None:
    if blow.source and not aware(blow.fight, blow.target, blow.source):
        blow.add("Mantra of Aesma")
        blow.ignores.add(Shield.ARMOR)


@m.AESMAS_CLAW.on(STRIKING)
def aesmas_claw(blow: Blow) -> None:
    blow.pierce = max(blow.pierce, 1)


@granted_by(m.SYNCHRONIZE_ATUM)
class SynchronizeAtum(Feat, frozen=True):
    id = "synchronize-atum"
    name = m.SYNCHRONIZE_ATUM.name
    icon = "sense"
    aim = Aim.FIGHTER
    range = FAR
    stats = (Stat.MIND,)
    free = True
    per_rest = 1
    risky_miss = False
    summary = "+1 to every roll against it. Short of a 10+, it always knows where you are"

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], SYNCHRONIZED, link=fight[self.actor])

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), *self.miss(fight)]

    def miss(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], FOREWARNED, link=fight[self.actor])


@SYNCHRONIZED.on(ROLLED_AGAINST)
def one_heartbeat(roll: Roll) -> None:
    if roll.against and roll.against.linked(SYNCHRONIZED) == roll.who.id:
        roll.add(SYNCHRONIZED.name, 1)


@FOREWARNED.on(AWARE, EARLY)
def feels_it_coming(fight: Fight, who: Fighter, other: Fighter) -> bool | None:
    return True if who.linked(FOREWARNED) == other.id else None


@granted_by(m.SENSE_ATUM)
class SenseAtum(Action, frozen=True):
    id = "sense-atum"
    name = m.SENSE_ATUM.name
    icon = "foresight"
    free = True
    summary = "Stay put this turn: Hidden enemies are found, and you have +1 to Avoid Disaster"

    def unable(self, fight: Fight) -> str | None:
        return "Needs focus: not after moving" if fight[self.actor].steps else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from (clear(foe, s.HIDDEN) for foe in fight.enemies(me, CLOSE_FAR))
        yield from (Gain(me, SENSING), Do(me, 0.2 * me.acted * len(threats_on(fight, me))))


@SENSING.on(ROLLING)
def sensing(roll: Roll) -> None:
    if roll.move == AVOID and roll.against:
        roll.add(SENSING.name, 1)


@granted_by(m.VANISH)
class Vanish(Feat, frozen=True):
    id = "vanish-without-trace"
    name = m.VANISH.name
    icon = "flee"
    stats = (Stat.SKILL,)
    free = True
    per_fight = 1
    summary = "You slip any hold, and are Hidden some way off; a 7-9 costs 1 health"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        pressed = threats_on(fight, me) or fight.holder_of(me)
        return None if pressed else "Only when threatened or held"

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        foes = [one.at for one in fight.enemies(me)]
        exits = [at for at in routes(fight.board, [me.at], CLOSE).cost if is_free(fight, at)]
        hidden = [*hide(fight, me)]
        yield Release(me)
        if exits and foes:
            furthest = max(exits, key=lambda at: (min(distance(at, x) for x in foes), at))
            yield from spring_to(fight, me, furthest)
        yield from hidden

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), Lose(fight[self.actor], 1)]
