"""The Battle and Duel trackers, and the moves that they allow."""

from rules.board.hexes import disc, distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.blows import DEALT, STRIKING, STRUCK, Blow, Defence, Harm
from rules.brokenworld.effects import Do, Gain, GainPower, GiveForward, clear
from rules.brokenworld.feats import Feat
from rules.brokenworld.ground import is_free
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Place, Push
from rules.brokenworld.records import BrokenWorldRule, Condition, Lasts
from rules.brokenworld.stages import MOVED, RESIST, Effects
from rules.brokenworld.state import Fight, Fighter, Tracker
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, Shield
from rules.engine.commands import Aim
from rules.engine.effects import Effect
from rules.engine.goals import GoalKind

OPEN, CLIMAX = 3, 6
_A_ROUND_LOST = 1.0
PHASES = {
    Tracker.BATTLE: ("Skirmishing", "Pitched Battle", "Climax"),
    Tracker.DUEL: ("Testing Strength", "Open Duel", "Climax"),
}

BATTLE, DUEL = BrokenWorldRule("battle", "Battle"), BrokenWorldRule("duel", "Duel")
GRANTS = {Tracker.BATTLE: BATTLE, Tracker.DUEL: DUEL}

IN_THE_FRAY = Condition("in-the-fray", "In the Fray", "frenzy", 0, Lasts.FIGHT)
HOLDING = Condition("holding-position", "Holding Position", "stance", 0.35, Lasts.ROUND, most=3)
LED = Condition("led", "Led", "motivation", 0.6, Lasts.ROUND, most=2)
DOMINANT = Condition("dominant", "Dominant", "finisher", 0.1, Lasts.FIGHT)
GAVE_GROUND = Condition("gave-ground", "Gave Ground", "flee", -3, Lasts.FIGHT, most=CLIMAX)
"""How often it has run from its opponent in a Duel."""


def phase(fight: Fight) -> str:
    return PHASES[fight.terms.tracker][(fight.segment >= OPEN) + (fight.segment >= CLIMAX)]


def advance_to(fight: Fight, who: Fighter, segment: int) -> Effect[Fight]:
    def advance() -> None:
        if fight.segment < segment:
            fight.segment = segment
            fight.tell(None, "tracker-moves", amount=segment, things=(phase(fight),))

    # With a goal to reach before the Climax, each round that is skipped is one fewer to do it in.
    racing = fight.terms.goal.kind not in (GoalKind.DEFEAT, GoalKind.PROTECT)
    return Do(who, -_A_ROUND_LOST * racing * max(0, segment - fight.segment), advance)


@STRUCK.always
def minor_damage(defence: Defence) -> None:
    fight = defence.blow.fight
    if fight.terms.tracker and fight.segment < OPEN:
        defence.most = min(1, 1 if defence.most is None else defence.most)


@DUEL.on(DEALT)
def early_blood(harm: Harm) -> Effects:
    """So that the rounds of minor damage are worth fighting."""
    if harm.source and harm.points and harm.hit.blow.action and harm.fight.segment < OPEN:
        yield GainPower(harm.source)


class TrackerFeat(Feat, frozen=True):
    """Making it brings the tracker to 3, whatever is rolled."""

    def effects(self, fight: Fight) -> Effects:
        me, segment = fight[self.actor], fight.segment
        yield advance_to(fight, me, OPEN)
        # So that a forecast, too, sees any answering blow at its full strength.
        fight.segment, actual = max(segment, OPEN), fight.segment
        yield from super().effects(fight)
        fight.segment = actual if actual < OPEN else fight.segment


@granted_by(BATTLE)
class IntoTheFray(Action, frozen=True):
    id = "into-the-fray"
    name = "Into the Fray"
    icon = "frenzy"
    per_fight = 1
    free = True
    summary = "Full damage to groups and the huge, who deal you 1 more"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        near = fight.enemies(me, CLOSE)
        pays = any(one[size] and not me[size] for one in near for size in (s.GROUP, s.HUGE))
        return [advance_to(fight, me, OPEN), Gain(me, IN_THE_FRAY), Do(me, 0.5 * pays)]


@IN_THE_FRAY.on(STRIKING)
def reckless(blow: Blow) -> None:
    blow.ignores |= {Shield.GROUP, Shield.HUGE}


@IN_THE_FRAY.on(STRUCK)
def surrounded(defence: Defence) -> None:
    source = defence.blow.source
    if source and (source[s.GROUP] or source[s.HUGE]):
        defence.extra.append((IN_THE_FRAY.name, 1))


@granted_by(BATTLE)
class HoldPosition(TrackerFeat, frozen=True):
    id = "hold-position"
    name = "Hold Position"
    icon = "stance"
    stats = (Stat.ENDURANCE,)
    risky_miss = False
    summary = "1 less damage and no pushes while you stay put: 2 more rounds, or 1 on a 7-9"

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], HOLDING, 3)

    def partial(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Gain(me, HOLDING, max(0, 2 - me[HOLDING]))

    def miss(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield clear(me, HOLDING)
        yield from (Push(me, foe, 2) for foe in fight.enemies(me)[:1])


@HOLDING.on(STRUCK)
def dug_in(defence: Defence) -> None:
    defence.points.append((HOLDING.name, 1))


@HOLDING.on(RESIST)
def unmoved(fight: Fight, who: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == "push" else None


@HOLDING.on(MOVED)
def leaves(fight: Fight, who: Fighter) -> Effects:
    yield clear(who, HOLDING)


@granted_by(BATTLE)
class LeadByExample(TrackerFeat, frozen=True):
    id = "lead-by-example"
    name = "Lead by Example"
    icon = "motivation"
    aim = Aim.FIGHTER
    range = CLOSE_FAR
    friendly = True
    stats = (Stat.PRESENCE,)
    risky_partial = True
    summary = "That ally deals +1 die this round and next"

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], LED, 2)


@LED.on(STRIKING)
def led(blow: Blow) -> None:
    blow.add(LeadByExample.name)


@granted_by(DUEL)
class SceneChange(TrackerFeat, frozen=True):
    id = "scene-change"
    name = "Scene Change"
    icon = "dash"
    stats = (Stat.SKILL,)
    per_fight = 1
    risky_miss = False
    summary = "Takes the best ground nearby, with +1 forward"

    def success(self, fight: Fight) -> Effects:
        yield from self.partial(fight)
        yield GiveForward(fight[self.actor], self.id)

    def partial(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        near = [me.at + step for step in disc(CLOSE) if is_free(fight, me.at + step)]
        foes = fight.enemies(me)

        def merit(at: int) -> tuple[int, int]:
            return fight.board.elevation(at), -abs(distance(at, foes[0].at) - 2) if foes else 0

        return [Place(me, max(near, key=merit))] if near else []

    def miss(self, fight: Fight) -> Effects:
        yield GiveForward(fight[self.actor], self.id, -1)


@granted_by(DUEL)
class MakePloy(TrackerFeat, frozen=True):
    id = "make-ploy"
    name = "Make Ploy"
    icon = "trick"
    aim = Aim.FIGHTER
    range = CLOSE
    stats = (Stat.MIND,)
    per_fight = 1
    risky_partial = True
    risky_miss = False
    summary = "Your opponent is Stunned through its next chance to act"

    def success(self, fight: Fight) -> Effects:
        target = fight[self.target]
        yield Gain(target, s.STUNNED, 1 if target.hero else 2, by=fight[self.actor])

    def miss(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], s.STUNNED)


def _share_left(who: Fighter) -> float:
    return who.health / (who.most_stamina + who.most_wounds)


@granted_by(DUEL)
class Dominance(TrackerFeat, frozen=True):
    id = "dominance"
    name = "Dominance"
    icon = "finisher"
    stats = (Stat.STRENGTH,)
    per_fight = 1
    risky_miss = False
    summary = "The next round is the Climax, in which you deal and take +2 dice"

    def unable(self, fight: Fight) -> str | None:
        return "It is already the Climax" if fight.segment >= CLIMAX else None

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        # Hurrying the end suits only the one who is winning.
        rivals = (one for one in fight.enemies(me) if not one[s.HARMLESS])
        ahead = all(_share_left(me) > _share_left(one) for one in rivals)
        haste = Do(me, 0 if ahead else -_A_ROUND_LOST)
        return [advance_to(fight, me, CLIMAX - 1), Gain(me, DOMINANT), haste]


@DOMINANT.on(STRIKING)
def dominant(blow: Blow) -> None:
    if blow.action and blow.fight.segment >= CLIMAX:
        blow.add(Dominance.name, 2)


@STRIKING.always
def laid_open(blow: Blow) -> None:
    if blow.target[DOMINANT] and blow.fight.segment >= CLIMAX:
        blow.add(f"{blow.target.name}'s Dominance", 2)
