"""Parkhassian, Ras Supharna and Supharna's bodyguards."""

from rules.board.hexes import DIRECTIONS, STEP, Hex, direction_to
from rules.board.paths import routes
from rules.engine.abilities import Ability, Status
from rules.engine.commands import Group
from rules.engine.effects import Count, Effect
from rules.engine.events import Motion
from rules.engine.forecast import Stakes, Tone
from rules.engine.goals import GoalKind
from rules.hexaldry.abilities.moves import built_in
from rules.hexaldry.actions import Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import MAJOR, Cost
from rules.hexaldry.damage import FORCE
from rules.hexaldry.effects import Advantage, Stake
from rules.hexaldry.foes.killers import Leap
from rules.hexaldry.foes.night_guard import CLOSE
from rules.hexaldry.force import Push
from rules.hexaldry.items.carrying import Disarm
from rules.hexaldry.motion import PutOut, slide
from rules.hexaldry.reactions.parry import PARRY
from rules.hexaldry.reactions.ready import SetReaction
from rules.hexaldry.stages import FIGHT_START, TURN_END, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Out, Readied
from rules.hexaldry.strike.gather import STRIKING, Delivery, Strike
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.walk import Stride, obstacles

FLIGHT = 3
"""How far one Seek Sanctuary goes, in the cost of walking."""
FARTHEST_SANCTUARY = 99
THROW_HEXES = 2
INTERCEDE_BONUS = 2
_PISTOL_SHOWN = "pistol-shown"

IMPOSSIBLE_LEAP = Trait("impossible-leap", "Impossible Leap")
CONCEALED_PISTOL = Trait("concealed-pistol", "Concealed Pistol")
SEEK_SANCTUARY = Trait("seek-sanctuary", "Seek Sanctuary")
DISARMING_HOLD = Trait("disarming-hold", "Disarming Hold")
HIP_THROW = Trait("hip-throw", "Hip Throw")
INTERCEDE = Trait("intercede", "Intercede")


FreezingNeedles = built_in(
    Ability(
        id="freezing-needles",
        name="Freezing Needles",
        range=CLOSE,
        blow="piercing",
        damage=-3,
        inflicts=(Status.CRIPPLED,),
        through_guard=True,
    ),
    icon="shock",
)
PressurePoints = built_in(
    Ability(id="pressure-points", name="Pressure Points", blow="stun", inflicts=(Status.STUNNED,)),
    icon="pressure",
)


@IMPOSSIBLE_LEAP.grants
class ImpossibleLeap(Leap, frozen=True):
    id = "impossible-leap"
    name = IMPOSSIBLE_LEAP.name
    price = Cost(agility=1)


@CONCEALED_PISTOL.on(STRIKING)
def out_of_a_sleeve(strike: Strike) -> None:
    shown = strike.attacker.this_fight
    if strike.delivery is Delivery.SHOT and not shown.get(_PISTOL_SHOWN):
        strike.surprise = True
        strike.on(lambda: [Count(shown, _PISTOL_SHOWN)])


def sanctuary(fight: Fight) -> tuple[Hex, ...]:
    goal = fight.terms.goal
    return fight.board.zones.get(goal.zone if goal.kind is GoalKind.CATCH else "exit", ())


class Vanish(Effect[Fight]):
    """Leaves the fight, if it has got there. That is what it wants, so it weighs as no loss."""

    who: Fighter

    def apply(self, fight: Fight) -> None:
        if self.who.at in sanctuary(fight) and fight.round >= fight.terms.goal.opens:
            PutOut(self.who, Out.FLED).apply(fight)


@SEEK_SANCTUARY.grants
class SeekSanctuary(Action, frozen=True):
    id = "seek-sanctuary"
    name = SEEK_SANCTUARY.name
    group = Group.MOVE
    icon = "flee"
    price = MAJOR
    per_turn = 1
    moves = True
    quick = True

    def way(self, fight: Fight) -> tuple[Hex, ...] | None:
        """The next stretch of the shortest way out."""
        me = fight[self.actor]
        found = routes(fight.board, [me.at], FARTHEST_SANCTUARY, obstacles(fight, me))
        ways_out = [at for at in sanctuary(fight) if at in found.cost]
        if not ways_out:
            return None
        path = found.path(min(ways_out, key=found.cost.__getitem__))
        return tuple(at for at in path if found.cost[at] <= FLIGHT) or path[:1]

    def unable(self, fight: Fight) -> str | None:
        if fight[self.actor][c.PRONE]:
            return "Not while prone"
        return "There is no way out" if self.way(fight) is None else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        eager = fight.terms.goal.kind is GoalKind.CATCH or me[c.WOUNDS]
        yield Stride(me, self.way(fight) or ())
        yield Vanish(me)
        yield Advantage(me, 6 if eager else -1)


@DISARMING_HOLD.grants
class DisarmingHold(Grapple, frozen=True):
    id = "disarming-hold"
    name = DISARMING_HOLD.name

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.on(lambda: [Disarm(strike.target)], Tone.GUARDED, Tone.HIT)


def _worst_throw(fight: Fight, me: Fighter, target: Fighter) -> Push:
    """The way that would hurt most; straight back, if it is all the same."""

    def harm(push: Push) -> float:
        stakes: Stakes = {}
        push.weigh(fight, 1.0, stakes)
        lost = -stakes.get((target.id, Stake.GUARD), 0)
        end = slide(fight, target.at, push.direction, push.hexes)[-1:]
        return lost + any(at in fight.clouds or fight.board.cells[at].water for at in end)

    away, back = direction_to(me.at, target.at), direction_to(target.at, me.at)
    ways = [away, *(way for way in DIRECTIONS if way not in (away, back))]
    throws = [Push(target, way, THROW_HEXES, me, Motion.THROW) for way in ways]
    safe = (push for push in throws if not _hits_a_friend(fight, me, push))
    return max(safe, key=harm, default=throws[0])


def _hits_a_friend(fight: Fight, me: Fighter, push: Push) -> bool:
    flown = len(slide(fight, push.who.at, push.direction, push.hexes))
    struck = fight.occupant(push.who.at + STEP[push.direction] * (flown + 1))
    return flown < push.hexes and struck is not None and struck.side == me.side


@HIP_THROW.grants
class HipThrow(Attack, frozen=True):
    id = "hip-throw"
    name = HIP_THROW.name
    icon = "throw"
    motion = Motion.THROW
    kind = FORCE
    per_turn = 1
    quick = True

    def shape(self, strike: Strike) -> None:
        strike.on_hit(lambda: [_worst_throw(strike.fight, strike.attacker, strike.target)])


@INTERCEDE.on(FIGHT_START)
@INTERCEDE.on(TURN_END)
def stand_between(fight: Fight, me: Fighter) -> Effects:
    charge = next((one for one in fight.on_side(me.side) if one.leader and one is not me), None)
    if charge and me.ready:
        yield SetReaction(me, Readied(PARRY.id, ally=charge.id))


@INTERCEDE.on(CHECK)
def for_another(check: Check) -> None:
    if check.strike and check.strike.target is not check.who:
        check.add(INTERCEDE, INTERCEDE_BONUS)
