"""Finding one fighter's best next step among everything that the rules offer it."""

from collections.abc import Iterable
from functools import cached_property
from itertools import islice

from game.ai.hexaldry import errands, travel, waiting
from game.ai.hexaldry.ground import Ground, Spot
from game.ai.hexaldry.lookahead import Lookahead
from game.ai.hexaldry.menu import is_staple, menu_of, staples_of
from game.ai.hexaldry.mind import Mind, is_passing
from game.ai.hexaldry.plans import (
    Plan,
    Rate,
    appraise,
    is_legal,
    on_credit,
    repeat_to_afford,
    score,
    standing_at,
)
from game.ai.hexaldry.tuning import tune_all
from rules.board.hexes import STEP, distance
from rules.engine.commands import Aim
from rules.engine.events import Cue
from rules.hexaldry.actions import Action, why_not
from rules.hexaldry.conditions.kinds import PRONE
from rules.hexaldry.costs import FREE
from rules.hexaldry.effects import Stake
from rules.hexaldry.grips import in_a_grapple
from rules.hexaldry.queries import MELEE_REACH
from rules.hexaldry.reactions.prepared import Prepare
from rules.hexaldry.reactions.record import REACTIONS_BY_ID
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import StandUp, Walk

_WORTH_DOING = 0.05
_MAX_TARGETS = 3


class Search:
    def __init__(self, mind: Mind) -> None:
        self.mind, self.fight, self.me = mind, mind.fight, mind.me
        self.ground = Ground(mind)
        self.here = Spot(self.me.at, 0)
        self.rate = Rate()
        self.plans: list[Plan] = []
        self.unpaid: Plan | None = None
        """The attack that it would make, if only it had the AP."""

    @cached_property
    def menu(self) -> list[Action]:
        return menu_of(self.mind)

    @cached_property
    def staples(self) -> list[Action]:
        """Its plain damaging attacks. Places to stand are compared by forecasting these."""
        return [one for one in self.menu if is_staple(type(one))]

    def sketch(self, *, choosy: bool) -> tuple[Spot, Action] | None:
        """A likely place and a plain attack from it, or None if the turn needs more thought.

        Only if it is `choosy` is anything forecast. That changes the attack, never the place.
        """
        mind, me = self.mind, self.me
        troubled = mind.beaten or me[PRONE] or in_a_grapple(self.fight, me)
        if (
            troubled
            or me.sheet.abilities
            or self.ground.errand
            or not (staples := staples_of(mind))
        ):
            return None
        reach = max(one.reach(self.fight) for one in staples)
        for spot in self.ground.spots(reach, min(one.price.ap for one in staples)):
            assert spot.foe
            with standing_at(mind, spot):
                aimed = (one.at(spot.foe.id) for one in staples)
                legal = (one for one in aimed if not why_not(self.fight, one))
                if choosy:
                    self.plans = self._aimed(spot, legal)
                    legal = (plan.action for plan in self._ranked())
                if attack := next(legal, None):
                    return spot, attack
        return None

    def best(self) -> Plan | None:
        """None if nothing beats closing the turn."""
        mind, me = self.mind, self.me
        if mind.level.looks_ahead:
            mind.bolstering = waiting.worth_of_bolster(mind)
        spots = self._engage()
        mind.engaged = bool(spots)
        if not spots or self.ground.errand or mind.beaten:
            self.plans += travel.plans(self.ground, self.menu, self.rate, engaged=bool(spots))
        for spot in spots:
            self._at_the_foe(spot)
        self._raise_the_rate()
        self._chain(spots)
        self._from_here(spots[0] if spots else self.here)
        self.plans += errands.plans(self.ground, self.menu, engaged=bool(spots))
        if mind.level.looks_ahead:
            self.plans = [plan for plan in self.plans if not isinstance(plan.action, Prepare)]
            if self.rate.at is None:
                self.plans += waiting.plans(mind, self.menu)

        ranked = self._ranked()
        ahead = None
        if mind.level.looks_ahead and spots and spots[0].foe:
            ahead = Lookahead(mind, spots[0].foe, self.rate)
            ahead.weigh(ranked, spots[0])
            # What is free and gains nothing would only put the next blow off.
            self.plans = [plan for plan in self.plans if not _is_idle(plan)]
            ranked = self._ranked()
        tunable: dict[type[Action], Plan] = {}
        for plan in ranked:
            if (
                len(tunable) < mind.level.tunes
                and plan.times == 1
                and not (plan.why or plan.bought)
            ):
                tunable.setdefault(type(plan.action), plan)
        self.plans += tune_all(mind, tunable.values(), self.rate, ahead)
        idle = mind.spare(me.ap, me.agility) + _WORTH_DOING
        for plan in self._ranked():
            if score(mind, plan, self.rate) <= idle:
                break
            if is_legal(mind, plan):
                return self._hurried(self._rising_first(plan))
        return self._advance() if spots else None

    def _advance(self) -> Plan | None:
        """Walks toward the enemy, for when no attack at the end of the walk is worth making."""
        mind, me = self.mind, self.me
        if me.last or self.ground.errand or mind.character.spacing or self._in_contact():
            return None
        walks = travel.plans(self.ground, [], Rate(), engaged=False)
        return next((plan for plan in walks if is_legal(mind, plan)), None)

    def _hurried(self, plan: Plan) -> Plan:
        if self.mind.level.hasty and plan.ap >= self.rate.ap:
            if self.unpaid and plan.ap > self.me.ap:
                plan.then = tuple(self.unpaid.commands())
            elif is_staple(type(plan.action)) and not plan.action.bolster:
                plan.then = (plan.action,)
        return plan

    def _rising_first(self, plan: Plan) -> Plan:
        """If there will be points enough to stand up afterwards, it is better done before."""
        mind, me, left = self.mind, self.me, plan.ap + plan.agility
        if mind.level.looks_ahead:
            # What has no roll is done as well on the ground, and no bolster is worth staying there.
            left = me.ap + me.agility + mind.credit - plan.action.price.ap - plan.spot.steps
            left *= plan.action.rolls
        for other in self.plans:
            if isinstance(other.action, StandUp) and is_legal(mind, other):
                return other if left >= StandUp.price.either else plan
        return plan

    def _ranked(self) -> list[Plan]:
        return sorted(self.plans, key=lambda plan: -score(self.mind, plan, self.rate))

    def _engage(self) -> list[Spot]:
        """Forecasts the staples from each likely place, and gives those worth a closer look."""
        mind, fight, me = self.mind, self.fight, self.me
        if not self.staples or not mind.foes:
            return []
        reach = max(one.reach(fight) for one in self.staples)
        ap = min(one.price.ap for one in self.staples)
        if me.ap < ap:
            return self._out_of_ap(ap)
        watched = any(REACTIONS_BY_ID[foe.reaction.kind].family is Cue.NONE for foe in mind.foes)
        found: list[tuple[float, Spot, Rate]] = []
        for spot in self.ground.spots(reach, ap):
            if spot.steps and watched:
                walk = Walk(me.id, spot.at)
                spot = spot._replace(bonus=spot.bonus + mind.value(walk.stakes(fight)))
            with standing_at(mind, spot):
                plans = self._aimed(spot, self.staples + self._shoves(spot))
            self.plans += plans
            for plan in plans:
                rate = Rate(plan.value, max(1, plan.cost.ap))
                found.append((score(mind, plan, rate), spot, rate))
        if not found:
            return []
        found.sort(key=lambda entry: -entry[0])
        _, best, self.rate = found[0]
        spots = [best]
        if mind.level.looks_ahead and not _adjacent(best):
            spots += [spot for _, spot, _ in found if _adjacent(spot)][:1]
        return spots

    def _raise_the_rate(self) -> None:
        """Raises the worth of AP to that of the best plain attack, shoves and grapples included."""
        for plan in self.plans:
            plain = plan.action.quick and isinstance(plan.action, Attack)
            if plain and plan.cost.ap == self.rate.ap:
                self.rate.value = max(self.rate.value, plan.value)
                if self.mind.level.looks_ahead:
                    places, at = self.rate.places, plan.spot.at
                    places[at] = max(places.get(at, 0), plan.value)
                    self.rate.at = max(places, key=places.__getitem__)

    def _out_of_ap(self, needed: int) -> list[Spot]:
        """Prices one more attack, if there is anything that might buy the AP for it."""
        mind, me = self.mind, self.me
        if not mind.level.buys_ap or not any(map(self._buys_ap, self.menu)):
            return self._in_contact()
        ap, me.ap = me.ap, needed
        spots = self._engage()
        if spots:
            self._shove_too(spots[0])
            self._raise_the_rate()
            self.unpaid = self._ranked()[0]
            self.rate.value += max(plan.taste for plan in self.plans)
        me.ap = ap
        self.plans.clear()
        self.ground = Ground(mind)
        return spots[:1] or self._in_contact()

    def _buys_ap(self, action: Action) -> bool:
        if action.rolls or action.aim is not Aim.NOTHING or why_not(self.fight, action):
            return False
        return action.stakes(self.fight).get((self.me.id, Stake.AP), 0) > 0

    def _shove_too(self, spot: Spot) -> None:
        with standing_at(self.mind, spot):
            self.plans += self._aimed(spot, (one for one in self.menu if type(one) is Shove))

    def _in_contact(self) -> list[Spot]:
        near = (foe for foe in self.mind.foes[:1] if distance(self.me.at, foe.at) <= MELEE_REACH)
        return [Spot(self.me.at, 0, foe) for foe in near]

    def _shoves(self, spot: Spot) -> list[Action]:
        assert spot.foe
        if not self.ground.backs_on_harm(spot.foe, spot.at):
            return []
        return [one for one in self.menu if isinstance(one, Shove) and one.quick]

    def _aimed(self, spot: Spot, actions: Iterable[Action]) -> list[Plan]:
        assert spot.foe
        aimed = (one.at(spot.foe.id) for one in actions)
        allowed = (one for one in aimed if not one.why_not_target(self.fight))
        return [plan for one in allowed if (plan := appraise(self.mind, spot, one))]

    def _at_the_foe(self, spot: Spot) -> None:
        """Everything else that it could do to that enemy."""
        done = {type(plan.action) for plan in self.plans if plan.spot is spot}
        hostile = [
            one
            for one in self.menu
            if one.aim is Aim.FIGHTER and not one.friendly and type(one) not in done
        ]
        if spot.steps:
            rooted = [one for one in hostile if one.chained or one.stance]
            self.plans += self._aimed(Spot(self.me.at, 0, spot.foe, spot.bonus), rooted)
            hostile = [one for one in hostile if not (one.chained or one.stance)]
        with standing_at(self.mind, spot):
            self.plans += self._aimed(spot, hostile)

    def _chain(self, spots: list[Spot]) -> None:
        """Adds plans for actions that must follow its last one, buying the AP with Focus."""
        for spot in spots[:1]:
            assert spot.foe
            for action in self.menu:
                if action.chained and action.aim is Aim.FIGHTER and action.price.ap > self.me.ap:
                    aimed = action.at(spot.foe.id)
                    here = Spot(self.me.at, 0, spot.foe)
                    if not aimed.why_not_target(self.fight) and (
                        plan := on_credit(self.mind, here, aimed)
                    ):
                        self.plans.append(plan)

    def _from_here(self, next_spot: Spot) -> None:
        """Actions on itself, allies and things. The walk that it has in mind can follow them."""
        mind, me = self.mind, self.me
        spot = Spot(me.at, 0, None, next_spot.bonus)
        for action in self.menu:
            if action.aim is Aim.FIGHTER and not action.friendly and next_spot.foe:
                continue
            if action.moves and action.aim is Aim.HEX:
                continue
            for aimed in self._targets(action):
                if not (plan := appraise(mind, spot, aimed)):
                    break
                if plan.ap > me.ap:
                    # AP are bought last, when it is known whether they are needed.
                    if not mind.level.buys_ap or (me.ap >= self.rate.ap and not action.stance):
                        continue
                    repeat_to_afford(mind, plan, self.rate)
                elif plan.value + plan.taste <= _WORTH_DOING and not self._may_open(plan):
                    continue
                # Having done it, it still has the walk to pay for.
                walked = min(plan.agility, next_spot.steps)
                plan.agility -= walked
                plan.ap = max(0, plan.ap - next_spot.steps + walked)
                # Doing nothing of use must not score as well as getting on with the fight.
                plan.taste -= _WORTH_DOING
                if plan.ap < self.rate.ap:
                    plan.spot = self.here
                self.plans.append(plan)

    def _may_open(self, plan: Plan) -> bool:
        """Whether looking ahead could find a use for something of no worth in itself."""
        return self.mind.level.looks_ahead and any(is_passing(what) for _, what in plan.stakes)

    def _targets(self, action: Action) -> Iterable[Action]:
        fight, foes = self.fight, self.mind.foes
        if action.aim is Aim.NOTHING:
            return () if action.why_not_target(fight) else (action,)
        targets = list(action.candidates(fight))
        if action.aim is Aim.HEX and foes and len(targets) > _MAX_TARGETS:
            targets.sort(key=lambda at: distance(at, foes[0].at))
        aimed = (action.at(target) for target in targets)
        most = len(STEP) if action.aim is Aim.DIRECTION else _MAX_TARGETS
        return islice((one for one in aimed if not one.why_not_target(fight)), most)


def _is_idle(plan: Plan) -> bool:
    return plan.cost == FREE and plan.spot.foe is not None and plan.value + plan.opening <= 0


def _adjacent(spot: Spot) -> bool:
    return spot.foe is not None and distance(spot.at, spot.foe.at) == 1
