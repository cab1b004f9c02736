"""Dodge, its two refinements, and the attack that carries on past it."""

from collections.abc import Callable

from msgspec import structs

from rules.board.hexes import STEP, Hex, direction_to, distance, turned
from rules.engine.effects import Compound, Tell
from rules.engine.events import Cue, Motion
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import Attempt, Die, gather
from rules.hexaldry.conditions.kinds import HURT_LEG, PRONE, TRAINED
from rules.hexaldry.effects import Gain
from rules.hexaldry.motion import Travel
from rules.hexaldry.odds import Verdict
from rules.hexaldry.props import PROPS, is_free
from rules.hexaldry.reactions.record import REACTIONS, Reaction
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.techniques.attack import FreeAttack

STEP_BONUS = 3
STRAY_PENALTY = 4
PHANTOM_PENALTY = 1


def can_step(fight: Fight, me: Fighter, to: Hex) -> bool:
    """A step may go down any drop, but up only one level."""
    board = fight.board
    return is_free(fight, to) and board.elevation(to) - board.elevation(me.at) <= 1


def behind(me: Fighter) -> list[Hex]:
    """Its back hex, then its two flanks."""
    return [me.at + STEP[turned(me.facing, turn)] for turn in (3, 2, 4)]


def _dangerous(fight: Fight, me: Fighter, to: Hex) -> bool:
    board = fight.board
    return (
        board.cells[to].water
        or board.elevation(me.at) - board.elevation(to) > 1
        or to in fight.clouds
        or (to in fight.props and PROPS[fight.props[to]].dangerous)
    )


def step_away(strike: Strike, me: Fighter, hexes: list[Hex]) -> Effects:
    """Steps the way it chose, or else to safe ground, or else only if Sense fails to stop it."""
    fight, chosen = strike.fight, me.at + STEP.get(me.reaction.direction, 0)
    free = [to for to in hexes if can_step(fight, me, to)]
    if not free:
        return
    to = min(
        free,
        key=lambda at: (at != chosen, _dangerous(fight, me, at), -distance(at, strike.attacker.at)),
    )
    step = Travel(me, (to,), Motion.DODGE)
    if _dangerous(fight, me, to) and to != chosen:
        yield Attempt(gather(fight, me, Stat.SENSE, "Sense the hazard"), failure=lambda _: [step])
    else:
        yield step


class _Slip(Compound[Fight]):
    """A Dodge's step, which is the same however well it was rolled."""

    strike: Strike
    who: Fighter
    ways: Callable[[Fighter], list[Hex]]

    pooled = True

    def parts(self, fight: Fight) -> Effects:
        return step_away(self.strike, self.who, self.ways(self.who))


def _carry_on(strike: Strike, past: Hex) -> Effects:
    """The attack goes through the empty hex, at whoever is next in line and within its reach."""
    fight, origin = strike.fight, strike.attacker.at
    step = STEP[direction_to(origin, past)]
    at = past + step
    while distance(origin, at) <= strike.action.reach(fight) and at in fight.board.exits:
        if (other := fight.occupant(at)) and other is not strike.target:
            yield Tell(other, "is-in-the-path-of-the-blow")
            stray = structs.replace(strike.action, target=other.id, riders=(), bolster=0)
            yield FreeAttack(stray, "Stray blow", STRAY_PENALTY, stray=True)
            return
        at += step


class Dodge(Reaction):
    id = "dodge"
    name = "Dodge"
    family = Cue.DODGE
    stat = Stat.REACTION
    quick = True
    steps = True

    def rating(self, me: Fighter) -> int:
        return me.sheet.reaction + STEP_BONUS

    def ways(self, me: Fighter) -> list[Hex]:
        return behind(me)

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        fight, past = strike.fight, me.at
        pinned = bool(fight.holders_of(me)) or me[HURT_LEG] > 1
        free = not pinned and any(can_step(fight, me, to) for to in self.ways(me))
        # The attacker's own hex is already paid for, in the arc's penalty.
        blocked = sum(not can_step(fight, me, to) and to != strike.attacker.at for to in behind(me))
        check = self.check(
            strike,
            me,
            ("Room to step", STEP_BONUS * free),
            ("Hemmed in", -blocked),
            ("Earlier Dodges", -me.this_turn.get(self.family, 0)),
        )
        slip = _Slip(strike, me, self.ways)

        def slip_away(verdict: Verdict, damage: int) -> Effects:
            if free:
                yield slip
            if verdict.critical and strike.melee:
                yield Gain(strike.attacker, PRONE)
            elif strike.hurts and not strike.free:
                yield from _carry_on(strike, past)

        return Defence(self.id, self.family, check, ripostes=[slip_away])


class Nimble(Dodge):
    def unable(self, fight: Fight, me: Fighter) -> str | None:
        return "Needs to be free to move" if me[PRONE] or fight.holders_of(me) else None


class DodgeStep(Nimble):
    id = "dodge-step"
    name = "Dodge-Step"
    quick = False

    def ways(self, me: Fighter) -> list[Hex]:
        return behind(me) + [me.at + STEP[turned(me.facing, turn)] for turn in (1, 5, 0)]

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        if defence := super().defend(strike, me):
            defence.lead_in = gather(strike.fight, me, Stat.MOVE, "Tuck and roll")
        return defence


class PhantomDodge(Nimble):
    id = "phantom-dodge"
    name = "Phantom Dodge"
    quick = False

    def rating(self, me: Fighter) -> int:
        return super().rating(me) - PHANTOM_PENALTY

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        def overreach(verdict: Verdict, damage: int) -> Effects:
            if strike.melee and verdict.margin:
                yield Die(
                    lambda face: [Hurt(strike.attacker, min(face, verdict.margin), source=me)]
                )

        if defence := super().defend(strike, me):
            defence.check.add(self, -PHANTOM_PENALTY)
            defence.ripostes.append(overreach)
        return defence


DODGE = REACTIONS.always(Dodge())
REACTIONS.add(TRAINED.id, DodgeStep())
REACTIONS.add(TRAINED.id, PhantomDodge())
