"""The command that the player is putting together for one fighter.

An `Orders` is made afresh whenever the fight changes. An offer is *armed* once the player has
picked it and may still change its target and options.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf

from game.controller import Controller
from rules.board.hexes import STEP, Hex, direction_to, distance
from rules.engine.commands import Aim, Command, CommandBatch, Offer, Option, Value
from rules.engine.display import Token
from rules.engine.forecast import Forecast
from rules.engine.ruleset import Approach, Route

_DETOUR = 1
"""How far from a hazard a safe place is looked for. Each try copies the fight, which is slow."""
_MAX_DEFAULT_ATTACKS = 2  # a plain click tries only the first two, so it never surprises


@dataclass(frozen=True)
class Plan:
    """What a click would do. Without an offer, it is only a walk."""

    command: Command
    offer: Offer | None = None
    route: Route | None = None
    forecast: Forecast | None = None
    approaches: tuple[Approach, ...] = ()
    problem: str = ""
    first: tuple[Command, ...] = ()
    """What is done to afford the command."""
    top_up: str = ""
    """What that costs, such as "2 Focus"."""
    warning: str = ""
    """Of a hazard on the way or underfoot."""
    variant: str = ""
    """How it differs from the offer's plain use, such as "with a power die"."""

    @property
    def name(self) -> str:
        return f"{self.offer.name} {self.variant}".strip() if self.offer else ""

    @property
    def batch(self) -> Command:
        """The walk and the action as one command, so that a single undo takes both back."""
        walk = (self.route.command,) if self.offer and self.route else ()
        if walk or self.first:
            return CommandBatch(self.command.actor, commands=(*walk, *self.first, self.command))
        return self.command


class Orders:
    def __init__(
        self,
        controller: Controller,
        actor: int,
        swap: bool = False,
        offers: list[Offer] | None = None,
    ) -> None:
        """`offers` are the fighter's, if they have already been listed."""
        self.rules, self.state = controller.rules, controller.state
        self.tokens = {token.id: token for token in controller.snapshot.tokens}
        self.things = {thing.at: thing for thing in controller.snapshot.things}
        self._marked = {one.at for one in controller.snapshot.things if one.kind == "looming"}
        self._harmful = {one.at: one.name for one in controller.snapshot.things if one.harmful}
        self.seen = controller.seen
        self.me = self.tokens[actor]
        self.offers = offers or self.rules.offers(self.state, actor)
        self.routes = self.rules.routes(self.state, actor, swap=swap)
        self.pointing: Hex | None = None
        self.armed: Offer | None = None
        self.pinned = False
        """The target was chosen on purpose, so pointing at another no longer changes it."""
        self.unfolded = False
        """Whether the armed offer's folded riders are shown: see `Option.heading`."""
        self.preview: Plan | None = None
        """The row of a card or a list that is pointed at. The board shows it."""
        self._swap = swap
        self._command = Command(actor)
        self._stand: Hex | None = None
        self._approaches: dict[Command, tuple[Approach, ...]] = {}

    @cached_property
    def reach(self) -> frozenset[Hex]:
        return frozenset(self.rules.reach(self.state, self.me.id))

    @cached_property
    def face_offer(self) -> Offer | None:
        face = self.rules.face(self.me.id, 1)
        return next((offer for offer in self.offers if offer.command.at(1) == face), None)

    @cached_property
    def rider_heading(self) -> str:
        """What the riders that are folded away on its attacks are called, if it has any."""
        return next(filter(None, map(self._heading_of, self.offers)), "")

    def _heading_of(self, offer: Offer) -> str:
        options = self.rules.options(self.state, offer.command) if offer.plain_attack else []
        return next((one.heading for one in options if one.heading), "")

    def attack_to_improvise(self) -> Offer | None:
        """The armed offer if it has folded riders, or else the first attack that does."""
        if self.armed and any(one.heading for one in self.options):
            return self.armed
        return next(iter(self.attacks_to_improvise()), None)

    def attacks_to_improvise(self) -> list[Offer]:
        return [one for one in self.offers if not one.reason and self._heading_of(one)]

    def token_at(self, at: Hex) -> Token | None:
        """Whoever can be seen there. One who stands comes first, and then a fallen ally."""
        there = (one for one in self.tokens.values() if one.at == at and not one.gone)
        seen = (one for one in there if one.side == self.me.side or not one.hidden)
        return min(seen, key=lambda one: (bool(one.out), self._hostile(one.id)), default=None)

    def name_at(self, at: Hex) -> str:
        """The name of the fighter or the thing on a hex; empty if there is neither."""
        there = self.token_at(at) or self.things.get(at)
        return there.name if there else ""

    def hex_of(self, offer: Offer, target: int) -> Hex:
        if offer.aim is Aim.FIGHTER:
            return self.tokens[target].at
        return self.me.at + STEP[target] if offer.aim is Aim.DIRECTION else target

    def target_at(self, offer: Offer, at: Hex | None) -> int | None:
        if at is not None and at != self.me.at and offer.aim is Aim.DIRECTION:
            at = self.me.at + STEP[direction_to(self.me.at, at)]
        return next((one for one in offer.targets if self.hex_of(offer, one) == at), None)

    def aimed_at(self, at: Hex) -> list[Offer]:
        """Everything that could be done to a hex, or to whoever is there."""
        aimed = (offer for offer in self.offers if offer.aim in (Aim.FIGHTER, Aim.HEX))
        return [one for one in aimed if not one.reason and self.target_at(one, at) is not None]

    def plain_attacks(self, at: Hex) -> list[Offer]:
        """The attacks that a click on an enemy might make: the first ones, with any weapon."""
        attacks = [one for one in self.offers if one.plain_attack]
        usable = [
            one for one in attacks if not one.reason and self._hostile(self.target_at(one, at))
        ]
        moves = {one.entry for one in attacks[:_MAX_DEFAULT_ATTACKS] if one in usable}
        return [one for one in usable if one.entry in moves]

    def default_attack(self, at: Hex) -> Offer | None:
        """What a click makes when no offer is armed: the first move, with its best weapon.

        The second move stands in if only it can be made without a walk into a hazard.
        """

        def merit(offer: Offer) -> tuple[bool, float]:
            plan = self.plan_at(offer, at)
            worth = round(plan.forecast.worth, 6) if plan.forecast else -inf
            return not (plan.route and plan.warning), worth

        attacks = self.plain_attacks(at)
        if not attacks:
            return None
        usual = max((one for one in attacks if one.entry == attacks[0].entry), key=merit)
        return next((one for one in (usual, *attacks) if merit(one)[0]), usual)

    def usual_offer(self, at: Hex) -> Offer | None:
        """What a click does when no offer is armed: it attacks an enemy, or revives an ally."""
        there = self.token_at(at)
        if there and there.out and there.side == self.me.side:
            return next((one for one in self.aimed_at(at) if one.aim is Aim.FIGHTER), None)
        return self.default_attack(at)

    def _hostile(self, who: int | None) -> bool:
        return who is not None and self.tokens[who].side != self.me.side

    def nearest_first(self, offer: Offer) -> list[int]:
        return sorted(offer.targets, key=lambda one: distance(self.me.at, self.hex_of(offer, one)))

    def arm(self, offer: Offer, target: int | None = None) -> None:
        """Without a target, it aims at what is pointed at, the last target, or the nearest."""
        before = self.plan if self.armed and self.armed.aim is offer.aim else None
        self.pinned = target is not None
        if target is None:
            target = self.target_at(offer, self.pointing)
        if target is None and before and before.command.target in offer.targets:
            target = before.command.target
        if target is None:
            target = next(iter(self.nearest_first(offer)), offer.command.target)
        self.armed, self._command, self._stand = offer, offer.command.at(target), None

    def disarm(self) -> None:
        self.armed, self.pinned, self.unfolded = None, False, False

    def aim(self, target: Value) -> None:
        self._command, self._stand, self.pinned = self._command.at(int(target)), None, True

    def stand(self, at: Value) -> None:
        self._stand, self.pinned = int(at), True

    def choose(self, key: str, value: Value) -> None:
        self._command = self._command.choose(key, value)

    def point(self, at: Hex | None) -> None:
        self.pointing = at
        target = self.target_at(self.armed, at) if self.armed and not self.pinned else None
        if target is not None and target != self._command.target:
            self._command, self._stand = self._command.at(target), None

    @property
    def options(self) -> list[Option]:
        return self.rules.options(self.state, self._command) if self.armed else []

    @property
    def plan(self) -> Plan | None:
        at = self.pointing
        if self.armed:
            return self._plan_for(self.armed, self._command, (at, self._stand))
        if self.preview or at is None:
            return self.preview
        if offer := self.usual_offer(at):
            return self.plan_at(offer, at)
        route = self.routes.get(at)
        return Plan(route.command, route=route) if route else None

    def plan_at(self, offer: Offer, at: Hex | None) -> Plan:
        """An offer's plan against what is on a hex, or else against its nearest target."""
        target = self.target_at(offer, at)
        if target is None:
            target = next(iter(self.nearest_first(offer)), offer.command.target)
        return self._plan_for(offer, offer.command.at(target), ())

    def plan_with(self, key: str, value: Value) -> Plan:
        """The armed offer's plan, were one of its options changed."""
        assert self.armed
        return self._plan_for(self.armed, self._command.choose(key, value), (self._stand,))

    def variants(self, plan: Plan) -> list[Plan]:
        """The plan with each option that its ruleset features, such as spending a power die."""
        assert plan.offer
        found = []
        for option in self.rules.options(self.state, plan.command):
            if option.featured:
                command = plan.command.choose(option.key, option.choices[-1][0])
                other = self._plan_for(plan.offer, command, ())
                found += [replace(other, variant=option.featured)] if other.forecast else []
        return found

    def warning(self, route: Route | None) -> str:
        """Of the first hazard that a walk meets, or without a walk, of one underfoot."""
        path, cells = route.path if route else (self.me.at,), self.state.board.cells
        if harm := next(filter(None, map(self._harmful.get, path)), ""):
            return f"Hazard {'on the walk' if route else 'underfoot'}: {harm}"
        if path[-1] in self._marked:
            return f"A blow will fall where you {'would stand' if route else 'stand'}"
        wades = cells[path[-1]].water and not cells[self.me.at].water
        return "The walk ends in the water" if wades else ""

    def _risky(self, way: Approach) -> bool:
        """Staying put is never counted, as it leaves the walk for afterwards."""
        return bool(way.route and self.warning(way.route))

    def _ways(self, command: Command) -> tuple[Approach, ...]:
        if command not in self._approaches:
            found = self.rules.approaches(self.state, command, swap=self._swap)
            if len(found) == 1 and self._risky(found[0]):
                found = [*found, *self._safe_detour(command, found[0])]
            self._approaches[command] = tuple(found)
        return self._approaches[command]

    def _safe_detour(self, command: Command, risky: Approach) -> list[Approach]:
        """For a shot or a shout, the rules give only the nearest place, whatever is on it."""
        near = (one for at, one in self.routes.items() if distance(at, risky.at) <= _DETOUR)
        safe = (one for one in near if not self.warning(one))
        for route in sorted(safe, key=lambda one: len(one.path)):
            there = self.seen()
            if self.rules.why_not(there, route.command):
                continue
            self.rules.do(there, route.command)
            if not self.rules.why_not(there, command):
                ways = self.rules.approaches(there, command)
                return [replace(way, route=route) for way in ways if not way.route]
        return []

    def _plan_for(
        self, offer: Offer, command: Command, preferred_hexes: tuple[Hex | None, ...]
    ) -> Plan:
        ways = self._ways(command)
        if not ways:
            return Plan(command, offer, problem=self._why_not(offer, command))
        usual = min(ways, key=self._risky)
        way = next((way for at in preferred_hexes for way in ways if way.at == at), usual)
        # A command that is aimed at nobody has no place to stand to be warned of.
        warning = self.warning(way.route) if offer.aim is Aim.FIGHTER else ""
        return Plan(
            command, offer, way.route, way.forecast, ways, "", way.first, way.top_up, warning
        )

    def _why_not(self, offer: Offer, command: Command) -> str:
        reason = self.rules.why_not(self.state, command) or "It cannot be done"
        plain = offer.command.at(command.target)
        if plain == command or not self.rules.why_not(self.state, plain):
            return reason
        # It takes a walk or a top-up, so the true reason is the one that it meets after that.
        there = self.seen()
        for way in self.rules.approaches(self.state, plain, swap=self._swap)[:1]:
            for step in (*([way.route.command] if way.route else ()), *way.first):
                self.rules.do(there, step)
        return self.rules.why_not(there, command) or reason

    def click(self, at: Hex) -> Plan | None:
        """The plan to carry out, or None if the click does not complete one.

        With several hexes to strike from, one click picks the target and a second the hex.
        """
        self.point(at)
        if self.armed:
            target = self.target_at(self.armed, at)
            if target is not None and target != self._command.target:
                self.aim(target)
                self.pinned = False
        plan = self.plan
        if not plan or not plan.offer:
            return plan
        if self.target_at(plan.offer, at) is None:
            aimless = plan.offer.aim is Aim.NOTHING
            stands = [way.at for way in plan.approaches if aimless or len(plan.approaches) > 1]
            return plan if at in stands or (plan.route and at == plan.route.path[-1]) else None
        if plan.route and len(plan.approaches) > 1 and not self.pinned:
            if not self.armed:
                self.arm(plan.offer, plan.command.target)
            self.pinned = True
            return None
        return plan

    def foes(self) -> list[Token]:
        """The visible enemies who are still standing, nearest first."""
        others = (one for one in self.tokens.values() if one.side != self.me.side)
        standing = (one for one in others if not (one.out or one.gone or one.hidden))
        return sorted(standing, key=lambda one: distance(self.me.at, one.at))
