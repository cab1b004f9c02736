"""The computer player. It names no move: it weighs whatever the rules offer."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.ai.brokenworld.danger import danger_of
from game.ai.brokenworld.orders import better_order
from game.ai.brokenworld.values import SOUND, Outlook, Temper
from game.ai.danger import played_out
from game.ai.naive import naive_steps
from game.ai.players import Foresight, Hint, Intent, Player
from rules.board.facing import Arc, arc_of
from rules.board.hexes import Hex, distance, neighbours
from rules.brokenworld import forecasts, goals, queries
from rules.brokenworld.actions import Action
from rules.brokenworld.basic.handling import BreakObject
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.effects import Estimate
from rules.brokenworld.gm import threats
from rules.brokenworld.gm.tactics import move_of
from rules.brokenworld.ground import threat_holds, threats_on
from rules.brokenworld.legality import why_not, why_not_at, why_not_now
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import HAND, LARGE
from rules.brokenworld.trackers import GAVE_GROUND
from rules.brokenworld.turns import EndTurn, heroes_of
from rules.engine.commands import Aim, Command, CommandBatch, Group
from rules.engine.ruleset import Ruleset

_WORTH_DOING = 0.05
_MAX_HEXES = 12
"""Of a move that is aimed at the ground, the hexes that are weighed."""


class Skill(NamedTuple):
    noise: float
    stands: int
    """How many places are tried for each blow."""
    tuned: int
    """How many of the best plans have their options tried."""
    orders_heroes: bool
    """Whether it picks who goes first, and changes their standing orders."""
    temper: Temper


_SKILLS = {
    "easy": Skill(1.5, 1, 0, False, Temper(boldness=1.6, heeds_threats=False)),
    "normal": Skill(0, 1, 1, False, SOUND),
    "hard": Skill(0, 3, 4, True, Temper(picks_targets=True)),
}


class Plan(NamedTuple):
    value: float
    at: Hex
    action: Action | None
    steps: int = 0


class Computer(Player[Fight]):
    def choose(self, state: Fight) -> Command:
        if state.gm:
            return EndTurn()
        heroes = heroes_of(state, state.side)
        if self.level == "random":
            return _at_random(state, heroes)
        skill = _SKILLS[self.level]
        outlook, best = Outlook(state, state.side, skill.temper), None
        for me in heroes:
            plan = self._plan(state, me, outlook)
            if plan and (not best or plan.value > best[0].value):
                best = plan, me
            if best and not skill.orders_heroes:
                break
        if best:
            return _command(*best)
        orders = (better_order(state, me) for me in heroes if skill.orders_heroes)
        return next(filter(None, orders), EndTurn())

    def hint(self, state: Fight, actor: int) -> Hint:
        me = state[actor]
        plan = self._plan(state, me, Outlook(state, me.side)) if me.hero else None
        if not plan:
            return Hint(EndTurn(), f"{me.name} has nothing more that is worth doing.")
        if not plan.action:
            return Hint(_command(plan, me), "Move: it is a better place to stand.")
        action, walk = plan.action, "Move, then " * (plan.at != me.at)
        with queries.supposing(me, plan.at, plan.steps):
            forecast = forecasts.forecast(state, action)
            how = _settings(state, action)
        on = f" on {state[action.target].name}" if action.aim is Aim.FIGHTER else ""
        odds = f"{forecast.headline.chance:.0%} to work. " if forecast.chances else ""
        outcome = f"{forecast.purpose}." if forecast.purpose else odds + forecast.summary
        return Hint(_command(plan, me), f"{walk}{forecast.title}{on}{how}: {outcome}")

    def intents(self, state: Fight) -> list[Intent]:
        found = []
        for who in state.fighters:
            if who.threat and threat_holds(state, who):
                name, far = move_of(who, who.threat.move).name, who.threat.reach > LARGE
                detail, icon = threats.details(state, who), "shoot" if far else "aggression"
                # A blow that falls on hexes is no longer aimed at someone who has left them.
                caught = (
                    one.id for one in threats.Land(who).victims(state) if one.side != who.side
                )
                found.append(Intent(who.id, name, icon, next(caught, None), None, detail))
        return found

    def foresee(
        self, rules: Ruleset[Fight], state: Fight, fighters: Collection[int], *, worst: bool = False
    ) -> Foresight:
        if any(heroes_of(state, 1 - state[id].side) for id in fighters):
            # Heroes show no threats, so what they will do can only be guessed.
            choose = partial(self._relentlessly, rules) if worst else self.choose
            return Foresight(self.intents(state), played_out(rules, state, fighters, choose))
        dangers = {id: danger_of(state, state[id]) for id in fighters}
        return Foresight(self.intents(state), dangers)

    def _relentlessly(self, rules: Ruleset[Fight], state: Fight) -> Command:
        """Its own choice, unless that would pass up an attack, as a person might not."""
        command = self.choose(state.copy())
        last = _last_of(command)
        prepares = isinstance(last, Action) and not (
            last.group is Group.MOVE or last.uses_move(state)
        )
        if prepares or _attacks(command):
            return command
        steps = (step for who in rules.actors(state) for step in naive_steps(rules, state, who))
        return next(filter(_attacks, steps), command)

    def exposure(
        self, rules: Ruleset[Fight], state: Fight, who: int, hexes: Collection[Hex]
    ) -> dict[Hex, int]:
        me, found = state[who], {}
        rivals = [rules.threat(state, one.id) for one in heroes_of(state, 1 - me.side)]
        for at in hexes:
            with queries.supposing(me, at, 0):
                found[at] = len(threats_on(state, me)) + sum(at in reach for reach in rivals)
        return found

    def _plan(self, fight: Fight, me: Fighter, outlook: Outlook) -> Plan | None:
        """Its best next step, valued by what it gains over standing still."""
        skill = _SKILLS.get(self.level, _SKILLS["normal"])
        actions = [
            one
            for one in queries.menu(fight, me)
            if one.group is not Group.REACTION and not why_not_now(fight, one)
        ]
        for action in actions:
            if isinstance(action, goals.Escape):
                return Plan(9, me.at, action)
        walks = queries.walks_of(fight, me)
        if not actions and not walks:
            return None
        pull, place = outlook.pull(me) if not me.acted else {}, {}
        for at in (me.at, *(walks.stops if walks else ())):
            with queries.supposing(me, at, 0):
                place[at] = pull.get(at, 0) + outlook.danger(me)
            if walks and at != me.at and walks.gives_ground(at):
                place[at] += GAVE_GROUND.worth
        place = {at: worth - place[me.at] for at, worth in place.items()}
        stands = queries.stands(me, walks)
        search = _Search(fight, me, outlook, skill, place)

        leaps = [one for one in actions if one.leaps]
        actions = [one for one in actions if not one.leaps]
        free = [plan for one in actions if not one.uses_move(fight) for plan in search.plans(one)]
        free = [plan for plan in free if plan.action and not plan.action.uses_move(fight)]
        if best := search.best(free):
            return best._replace(value=best.value + 9)
        plans = [Plan(worth, at, None) for at, worth in place.items() if walks and at != me.at]
        for action in actions:
            plans += search.plans(action, stands) if action.uses_move(fight) else ()
        best = search.best(plans)
        # A leap is for getting somewhere that no walk does as well.
        for leap in leaps:
            plan = search.leap(leap, pull, best.value if best else 0, actions)
            best = plan or best
        return best


def _last_of(command: Command) -> Command:
    return command.commands[-1] if isinstance(command, CommandBatch) else command


def _attacks(command: Command) -> bool:
    return isinstance(last := _last_of(command), Action) and last.group is Group.ATTACK


class _Search(NamedTuple):
    fight: Fight
    me: Fighter
    outlook: Outlook
    skill: Skill
    place: dict[Hex, float]

    def weighed(self, action: Action, at: Hex, steps: int) -> Plan | None:
        with queries.supposing(self.me, at, steps):
            if why_not(self.fight, action):
                return None
            stakes = action.stakes(self.fight, Estimate(self.outlook.memo))
        value = self.outlook.value(stakes, action.target if action.aim is Aim.HEX else None)
        # A move that does no good is not made just because the walk before it does.
        return Plan(value + self.place[at], at, action, steps) if value > 0 else None

    def plans(self, action: Action, stands: dict[Hex, int] | None = None) -> Iterator[Plan]:
        fight, me = self.fight, self.me
        stands = stands or {me.at: 0}
        ranked = dict(sorted(stands.items(), key=lambda pair: -self.place[pair[0]]))
        if isinstance(action, BreakObject):
            yield from self._breaking(action, ranked)
            return
        targets = list(action.candidates(fight))
        if action.aim is Aim.HEX and len(targets) > _MAX_HEXES:
            taken = {one.at for one in fight.standing()}
            targets = sorted(targets, key=lambda at: at not in taken)[:_MAX_HEXES]
        for aimed in map(action.at, targets):
            spots = {me.at}
            if action.aim is Aim.NOTHING:
                spots.add(next(iter(ranked)))
            elif action.aim is Aim.FIGHTER:
                other = fight[aimed.target]
                spots = set(islice(queries.places(fight, aimed, ranked), self.skill.stands))
                if action.group is Group.ATTACK and self.skill.tuned and me.id not in other.seen:
                    back = (at for at in ranked if arc_of(other.at, other.facing, at) is Arc.BACK)
                    unseen = {at: stands[at] for at in back}
                    spots.update(islice(queries.places(fight, aimed, unseen), 1))
            yield from filter(None, (self.weighed(aimed, at, stands[at]) for at in sorted(spots)))

    def _breaking(self, action: Action, stands: dict[Hex, int]) -> Iterator[Plan]:
        """Each object that bars the way or stands by an enemy, from the best hex beside it."""
        by_enemies = {at for one in self.fight.enemies(self.me) for at in neighbours(one.at)}
        for prop in sorted(self.fight.props.keys() & (by_enemies | self.outlook.in_the_way)):
            at = next((at for at in stands if distance(at, prop) <= HAND), None)
            if at is not None and (plan := self.weighed(action.at(prop), at, stands[at])):
                yield plan

    def leap(
        self, action: Action, pull: dict[Hex, float], to_beat: float, others: list[Action]
    ) -> Plan | None:
        """To the best place, if that and an attack from there are worth more than `to_beat`."""
        fight, me, outlook = self.fight, self.me, self.outlook
        here, worths = pull.get(me.at, 0) + outlook.danger(me), {}
        for aimed in queries.legal_targets(fight, action):
            with queries.supposing(me, aimed.target, 0):
                worths[aimed.target] = pull.get(aimed.target, 0) + outlook.danger(me) - here
        if not worths:
            return None
        at = max(worths, key=lambda at: worths[at])
        there = self._replace(place={at: 0})
        attacks = [one for one in others if one.group is Group.ATTACK and action.free]
        blows = (one.at(target) for one in attacks for target in one.candidates(fight))
        after = filter(None, (there.weighed(blow, at, 1) for blow in blows))
        value = worths[at] + max((plan.value for plan in after), default=0)
        return Plan(value, me.at, action.at(at)) if value > to_beat + _WORTH_DOING else None

    def tuned(self, plan: Plan) -> Plan:
        """Takes each option in turn, and keeps whichever of its answers is best."""
        tried: set[str] = set()
        while plan.action:
            with queries.supposing(self.me, plan.at, plan.steps):
                options = plan.action.options(self.fight)
            option = next((one for one in options if one.key not in tried), None)
            if not option:
                break
            tried.add(option.key)
            action = plan.action
            for value, _ in option.choices[1:5]:
                other = self.weighed(action.choose(option.key, value), plan.at, plan.steps)
                plan = other if other and other.value > plan.value + _WORTH_DOING else plan
        return plan

    def _has_riders(self, action: Action) -> bool:
        options = action.options(self.fight)
        return any(action.choose(one.key, one.choices[-1][0]).power_cost() for one in options)

    def best(self, plans: list[Plan]) -> Plan | None:
        noise, dice = self.skill.noise, self.fight.dice
        plans = [plan for plan in plans if plan.value > _WORTH_DOING]
        plans.sort(key=lambda plan: -plan.value - (noise and noise * dice.below(100) / 100))
        finalists = [self.tuned(plan) for plan in plans[: self.skill.tuned]] or plans[:1]
        # What a power die adds to a move with no target can be most of its worth.
        for plan in plans[self.skill.tuned :] if self.skill.tuned and self.me.power else ():
            if plan.action and plan.action.aim is Aim.NOTHING and self._has_riders(plan.action):
                finalists.append(self.tuned(plan))
        return max(finalists, key=lambda plan: plan.value, default=None)


def _settings(fight: Fight, action: Action) -> str:
    """The options that are not at their first answer, such as " (Channel Flame: ...)"."""
    changed = [
        f"{option.name}: {label.split(':')[0]}"
        for option in action.options(fight)
        for value, label in option.choices[1:]
        if value == option.value
    ]
    return f" ({'; '.join(changed)})" if changed else ""


def _command(plan: Plan, me: Fighter) -> Command:
    if plan.at == me.at and plan.action:
        return plan.action
    walk = Walk(me.id, plan.at)
    return CommandBatch(me.id, commands=(walk, plan.action)) if plan.action else walk


def _at_random(fight: Fight, heroes: list[Fighter]) -> Command:
    """Anything legal, with any of its options: it is also how the rules are shaken down."""
    dice, kinds = fight.dice, list[list[Action]]()
    for me in heroes:
        if walks := queries.walks_of(fight, me):
            kinds += [[Walk(me.id, at) for at in walks.stops]] * 2
        for action in queries.menu(fight, me):
            rare = action.group is Group.REACTION and dice.below(20)
            if not rare and not why_not_now(fight, action):
                weight = 3 if action.group is Group.ATTACK else 1
                kinds += [list(queries.legal_targets(fight, action))] * weight
    kinds = [kind for kind in kinds if kind]
    if (place := dice.below(len(kinds) + 1)) == len(kinds):
        return EndTurn()
    action = kinds[place][dice.below(len(kinds[place]))]
    for option in action.options(fight):
        other = action.choose(option.key, option.choices[dice.below(len(option.choices))][0])
        action = action if why_not_at(fight, other) else other
    return action
