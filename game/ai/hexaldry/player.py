"""The computer player of Hexaldry: whose turn it is, and what that fighter does next."""

from collections.abc import Collection

from game.ai.danger import Defence
from game.ai.hexaldry import closing, explain
from game.ai.hexaldry.at_random import any_command
from game.ai.hexaldry.characters import PLAIN, character_of
from game.ai.hexaldry.danger import danger_of, trial_starts
from game.ai.hexaldry.intents import (
    Course,
    after_end_turn,
    declarations,
    intent_of,
    next_step,
    plan_side,
)
from game.ai.hexaldry.levels import LEVELS, URGE, Level, level_for, winding_down
from game.ai.hexaldry.mind import Mind
from game.ai.hexaldry.plans import Plan
from game.ai.hexaldry.search import Search
from game.ai.players import Foresight, Hint, Intent, Player
from rules.board.hexes import Hex, distance
from rules.engine.commands import Command, CommandBatch
from rules.engine.dice import Dice
from rules.engine.ruleset import Ruleset
from rules.hexaldry.abilities.wind_ups import hexes_to_shun
from rules.hexaldry.actions import why_not
from rules.hexaldry.props import enemies
from rules.hexaldry.reactions.ready import Ready
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.turns import Declare, EndTurn

_IN_THE_FRAY = 4


class Computer(Player[Fight]):
    def move(self, rules: Ruleset[Fight], state: Fight, dice: Dice) -> Command:
        if self.level == "random":
            # Drawing lots learns nothing and changes nothing, so it needs no copy.
            return any_command(state, dice)
        return super().move(rules, state, dice)

    def choose(self, state: Fight) -> Command:
        if self.level == "random":
            return any_command(state, state.dice)
        if state.urges:
            plan = Search(self._mind(state, state[state.urges[0].who])).best()
            return plan.batch() if plan else EndTurn()
        if state.declared is not None or len(state.on_side(1 - state.side)) < 2:
            # With one enemy, there is no doubt about whom it will attack.
            return self._next_command(state)
        state.declared = declarations(self._plan(state, shown=False)[1])
        declare, command = Declare(attacks=state.declared), self._next_command(state)
        steps = command.commands if isinstance(command, CommandBatch) else (command,)
        return CommandBatch(command.actor, commands=(declare, *steps))

    def _next_command(self, state: Fight) -> Command:
        waiting = _waiting(state)
        if opener := self._opener(state, waiting):
            return opener.batch()
        for me in waiting:
            mind = self._mind(state, me)
            if plan := next_step(Search(mind)):
                return plan.batch()
            if not me.out and (steps := closing.close(mind)):
                return CommandBatch(me.id, commands=(*steps, *[EndTurn()] * (me is waiting[-1])))
        return EndTurn()

    def _mind(self, fight: Fight, me: Fighter) -> Mind:
        level = URGE if fight.urges else level_for(self.level, len(fight.on_side(me.side)))
        if level.looks_ahead:
            level = winding_down(level, me)
        return Mind(fight, me, level, character_of(fight, me))

    def _opener(self, fight: Fight, waiting: list[Fighter]) -> Plan | None:
        """Among nearby fighters who have yet to act, the plan that best sets up the others."""
        rivals = level_for(self.level, len(fight.on_side(fight.side))).rivals
        fresh = [one for one in waiting if not one.out and not one.last] if rivals > 1 else []
        if len(fresh) < 2 or fresh[0] is not waiting[0]:
            return None
        fray = [one for one in fresh if distance(one.at, fresh[0].at) <= _IN_THE_FRAY][:rivals]
        plans = [next_step(Search(self._mind(fight, me))) for me in fray]
        return max(filter(None, plans), key=lambda plan: plan.opening, default=None)

    def hint(self, state: Fight, actor: int) -> Hint:
        me = state[actor]
        if actor not in HEXALDRY.actors(state):
            return Hint(EndTurn(), f"{me.name} cannot act now.")
        state.declared = None
        # A person's fighter has no role, and no stack of conditions compels it.
        mind = Mind(state, me, LEVELS[self.level], PLAIN)
        if plan := Search(mind).best():
            return explain.hint_for(mind, plan)
        facing = me.facing
        return explain.closing_hint(state, [] if me.out else closing.close(mind), facing)

    def intents(self, state: Fight) -> list[Intent]:
        return self.foresee(HEXALDRY, state, ()).intents

    def foresee(
        self, rules: Ruleset[Fight], state: Fight, fighters: Collection[int], *, worst: bool = False
    ) -> Foresight:
        side = state[min(fighters)].side if fighters else state.side
        theirs = after_end_turn(state) if state.side == side else state
        planned, courses = self._plan(theirs)
        starts = trial_starts(state, side) if fighters else []
        level, dangers = self._planning_level(theirs), {}
        for id in fighters:
            plan = self._plan(theirs, quarry=id) if worst else (planned, courses)
            dangers[id] = danger_of(state[id], state, starts, *plan, level)
        by_id = {course.who: course for course in courses}
        shown = (intent_of(planned, by_id.get(foe.id), foe) for foe in state.on_side(1 - side))
        return Foresight([intent for intent in shown if intent], dangers)

    def exposure(
        self, rules: Ruleset[Fight], state: Fight, who: int, hexes: Collection[Hex]
    ) -> dict[Hex, int]:
        counts, wound_up = (
            super().exposure(rules, state, who, hexes),
            hexes_to_shun(state, state[who]),
        )
        return {at: count + (at in wound_up) for at, count in counts.items()}

    def defences(self, state: Fight, who: int) -> list[Defence]:
        usable = (one for one in Ready.variants(state, state[who]) if not why_not(state, one))
        return [
            Defence(
                one.kind,
                one.title(state),
                one,
                one.in_force(state),
                REACTIONS_BY_ID[one.kind].quick,
            )
            for one in usable
        ]

    def _planning_level(self, fight: Fight) -> Level:
        name = self.level if self.level in LEVELS else "easy"
        return level_for(name, len(fight.on_side(fight.side)))

    def _plan(
        self, fight: Fight, quarry: int | None = None, *, shown: bool = True
    ) -> tuple[Fight, list[Course]]:
        """The plan of the side to play, and a copy with everyone where it takes them."""
        seen = HEXALDRY.seen_by(fight, fight.side, fight.dice)
        seen.urges = ()
        return seen, plan_side(
            seen, _waiting(seen), self._planning_level(seen), quarry, shown=shown
        )


def _waiting(fight: Fight) -> list[Fighter]:
    """Those with a turn to finish: whoever has begun, the fallen, leaders, then the front rank."""
    team = [me for id in HEXALDRY.actors(fight) if not closing.is_closed(me := fight[id])]
    if len(team) < 2:
        return team
    if begun := [me for me in team if me.last and not me.out]:
        return begun + [me for me in team if not me.last or me.out]
    foes = enemies(fight, team[0])
    # One enemy in the thick of it stands for them all, so that the cost does not grow with armies.
    front = min(foes, key=lambda foe: distance(foe.at, team[0].at), default=team[0]).at
    return sorted(team, key=lambda me: (not me.out, not me.leader, distance(me.at, front)))
