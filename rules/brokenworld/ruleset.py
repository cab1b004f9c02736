"""Broken World, as the controller, the AI and the window see it."""

from collections.abc import Sequence

from rules.board.hexes import Direction, Hex
from rules.brokenworld import catalogue, display, forecasts, offers, queries, turns, validation
from rules.brokenworld.actions import ACTIONS, Action
from rules.brokenworld.basic.walking import Face, Walk
from rules.brokenworld.briefing import briefing
from rules.brokenworld.conditions import stopped
from rules.brokenworld.gm.levels import level_for
from rules.brokenworld.ground import TRAP
from rules.brokenworld.legality import why_not
from rules.brokenworld.state import Fight
from rules.brokenworld.turns import EndTurn
from rules.engine.briefing import Briefing
from rules.engine.commands import Command, Offer, Option, Refused
from rules.engine.dice import Dice
from rules.engine.display import Section, Snapshot
from rules.engine.events import Event
from rules.engine.forecast import Forecast
from rules.engine.ruleset import Approach, Route, Ruleset


def _action(command: Command) -> Action:
    if not isinstance(command, Action):
        raise TypeError(f"{command!r} is not an action of Broken World")
    return command


class BrokenWorld(Ruleset[Fight]):
    id = "brokenworld"
    state_type = Fight

    def seat(self, state: Fight, levels: Sequence[str | None]) -> None:
        state.gm_levels = level_for(levels[0]), level_for(levels[1])

    def playable(self, state: Fight, side: int) -> bool:
        return any(one.hero and one.side == side for one in state.fighters)

    def start(self, state: Fight) -> list[Event]:
        turns.start(state)
        return state.take_events()

    def why_not(self, state: Fight, command: Command) -> str | None:
        if isinstance(command, EndTurn):
            return "The fight is over" if state.result else None
        return why_not(state, _action(command))

    def do(self, state: Fight, command: Command) -> list[Event]:
        if reason := self.why_not(state, command):
            raise Refused(reason)
        if isinstance(command, Action):
            command.at(command.target).run(state)
        else:
            turns.end_turn(state)
        turns.settle(state)
        return state.take_events()

    def actors(self, state: Fight) -> list[int]:
        idle = state.result or state.gm
        return [] if idle else [one.id for one in turns.heroes_of(state, state.side)]

    def compelled(self, state: Fight) -> str | None:
        return "The GM" if state.gm and not state.result else None

    def offers(self, state: Fight, actor: int) -> list[Offer]:
        return offers.offers(state, actor)

    def options(self, state: Fight, command: Command) -> list[Option]:
        return offers.options(state, _action(command))

    def forecast(self, state: Fight, command: Command) -> Forecast:
        return forecasts.forecast(state, _action(command))

    def routes(self, state: Fight, actor: int, *, swap: bool = False) -> dict[Hex, Route]:
        return queries.routes(state, state[actor])

    def why_no_route(self, state: Fight, actor: int, to: Hex) -> str:
        return why_not(state, Walk(actor, to)) or super().why_no_route(state, actor, to)

    def approaches(self, state: Fight, command: Command, *, swap: bool = False) -> list[Approach]:
        return queries.approaches(state, _action(command))

    def command_types(self) -> list[type[Command]]:
        return [EndTurn, *ACTIONS.all()]

    def face(self, actor: int, facing: Direction) -> Command:
        return Face(actor, facing)

    def end_turn(self, state: Fight) -> Command:
        return EndTurn()

    def end_turn_warnings(self, state: Fight) -> list[str]:
        idle = (state[id] for id in self.actors(state) if not state[id].acted)
        return [f"{me.name} has not made a move." for me in idle if not stopped(me)]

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
        seen = state.copy()
        seen.dice = dice
        seen.props = {at: kind for at, kind in state.props.items() if kind != TRAP}
        return seen

    def validate(self, state: Fight) -> str | None:
        return super().validate(state) or next(validation.validate(state), None)


catalogue.load()
BROKEN_WORLD = BrokenWorld()
