"""Hexaldry, as the controller, the AI and the window see it."""

from rules.board.hexes import Direction, Hex
from rules.engine.briefing import Briefing
from rules.engine.commands import Command, Offer, Option, Refused
from rules.engine.dice import Dice
from rules.engine.display import Section, Snapshot
from rules.engine.events import Event
from rules.engine.forecast import Forecast
from rules.engine.ruleset import Approach, Route, Ruleset
from rules.hexaldry import catalogue, display, forecasts, offers, queries, setup, turns, validation
from rules.hexaldry.actions import ACTIONS, Action, why_not
from rules.hexaldry.briefing import briefing
from rules.hexaldry.conditions.mind import urge_name
from rules.hexaldry.props import PROPS, known_to
from rules.hexaldry.state import Fight, Out
from rules.hexaldry.techniques.recovery import GuardUp, can_phase, room_to_rise
from rules.hexaldry.techniques.walk import Face
from rules.hexaldry.turns import Declare, EndTurn


def _action(command: Command) -> Action:
    if not isinstance(command, Action):
        raise TypeError(f"{command!r} is not an action of Hexaldry")
    return command


def _without_secrets(fight: Fight, side: int) -> Fight:
    seen = fight.copy()
    seen.props = {at: kind for at, kind in fight.props.items() if not PROPS[kind].hidden}
    for one in seen.fighters:
        if not one.out and not known_to(side, one):
            del seen.standing[one.at]
            # Its true place must not leak, so it is left where its last turn began.
            one.out, one.at = Out.UNSEEN, one.began_at
    return seen


def _as_known(fight: Fight, command: Command) -> Fight:
    """What to make a forecast from, so that it names nobody who is hidden."""
    side = fight[command.actor].side
    lurkers = any(not one.out and not known_to(side, one) for one in fight.fighters)
    return _without_secrets(fight, side) if lurkers else fight


class Hexaldry(Ruleset[Fight]):
    id = "hexaldry"
    state_type = Fight

    def start(self, state: Fight) -> list[Event]:
        return setup.start(state)

    def why_not(self, state: Fight, command: Command) -> str | None:
        if isinstance(command, EndTurn | Declare):
            return "The fight is over" if state.result else None
        return why_not(state, _action(command))

    def do(self, state: Fight, command: Command) -> list[Event]:
        if reason := self.why_not(state, command):
            raise Refused(reason)
        in_charge = state.urges[0] if state.urges else None
        if isinstance(command, Action):
            command.run(state)
        elif isinstance(command, Declare):
            state.declared = command.attacks
        else:
            turns.end_turn(state)
        turns.settle(state, in_charge)
        return state.take_events()

    def actors(self, state: Fight) -> list[int]:
        if state.result:
            return []
        if state.urges:
            return [state.urges[0].who]
        side = state.side
        return [
            one.id for one in state.fighters if one.side == side and (not one.out or can_phase(one))
        ]

    def compelled(self, state: Fight) -> str | None:
        return urge_name(state.urges[0]) if state.urges else None

    def offers(self, state: Fight, actor: int) -> list[Offer]:
        return offers.offers(state, state[actor])

    def options(self, state: Fight, command: Command) -> list[Option]:
        return offers.options(state, command) if isinstance(command, Action) else []

    def forecast(self, state: Fight, command: Command) -> Forecast:
        if not isinstance(command, Action):
            return Forecast()
        return forecasts.forecast(_as_known(state, command), _action(command))

    def routes(self, state: Fight, actor: int, *, swap: bool = False) -> dict[Hex, Route]:
        return queries.routes(state, state[actor], swap)

    def why_no_route(self, state: Fight, actor: int, to: Hex) -> str:
        return queries.why_no_route(state, state[actor], to)

    def approaches(self, state: Fight, command: Command, *, swap: bool = False) -> list[Approach]:
        return queries.approaches(_as_known(state, command), _action(command), swap)

    def command_types(self) -> list[type[Command]]:
        return [EndTurn, Declare, *ACTIONS.all()]

    def face(self, actor: int, facing: Direction) -> Command:
        return Face(actor, facing)

    def end_turn(self, state: Fight) -> Command:
        return EndTurn()

    def end_turn_warnings(self, state: Fight) -> list[str]:
        ends = []
        for me in (state[id] for id in self.actors(state)):
            if me.out:
                ends.append(f"{me.name} could still rise, with Phase II.")
            elif not me.ready and me.rp:
                ends.append(f"{me.name} has no Reaction.")
            elif not why_not(state, GuardUp(me.id)):
                ends.append(f"{me.name} has Agility left that could restore Guard.")
        return ends

    def reach(self, state: Fight, who: int) -> list[Hex]:
        return queries.reach(state, state[who])

    def threat(self, state: Fight, who: int) -> set[Hex]:
        return queries.threat(state, state[who])

    def snapshot(self, state: Fight) -> Snapshot:
        return display.snapshot(state)

    def inspect(self, state: Fight, who: int) -> list[Section]:
        return display.inspect(state, state[who])

    def briefing(self, state: Fight) -> Briefing:
        return briefing(state)

    def seen_by(self, state: Fight, side: int, dice: Dice) -> Fight:
        seen = _without_secrets(state, side)
        for one in state.fighters:
            stuck = one.side == side and one.out and room_to_rise(state, one) is None
            if stuck and not one.gone and room_to_rise(seen, one) is not None:
                # Someone hidden takes up the only room, so no plan may count on its rising.
                seen[one.id].out = Out.DEAD
        seen.dice = dice
        return seen

    def validate(self, state: Fight) -> str | None:
        return super().validate(state) or next(validation.validate_fight(state), None)


catalogue.load()
HEXALDRY = Hexaldry()
