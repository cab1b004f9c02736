"""What a lesson asks for at this moment, and whether a command is that."""

from typing import NamedTuple

from game.content.lessons import Script, Step
from game.match import Match
from game.scenes.tutorial.signs import PLAYER, News, holds
from rules.board.hexes import Hex
from rules.engine.commands import Aim, Command, CommandBatch, Offer
from rules.engine.display import Snapshot

END_TURN = "end-turn"
_SPENT = "Not enough is left this turn. Choose End turn ({end_turn})."


class Task(NamedTuple):
    text: str
    ring: str
    uses: tuple[str, ...] = ()
    actor: int | None = None
    target: int | None = None
    hexes: tuple[Hex, ...] = ()
    """Where to walk, or what to use the command on."""


def task_of(step: Step, script: Script, match: Match, shot: Snapshot) -> Task:
    """The step's own, unless something must be done first: mending a mishap, or a new turn."""
    rules, state = match.rules, match.state
    zone = state.board.zones[step.zone] if step.zone else ()
    ring = step.ring or (f"offer.{step.uses[0]}" if step.uses else "")
    lit = zone if step.light is None else (shot.tokens[step.light].at,)
    own = Task(step.task, ring, step.uses, step.actor, step.light, lit)
    if state.result or state.side != PLAYER or rules.compelled(state) or not (step.uses or zone):
        return own
    actors = [who for who in rules.actors(state) if step.actor in (None, who)]
    offers = [offer for who in actors for offer in rules.offers(state, who) if not offer.reason]
    for aside in script.asides:
        mend = next((offer for offer in offers if offer.id == aside.uses), None)
        if mend and holds(aside.when, state.board, shot, News(), mend.command.actor):
            return Task(aside.text, f"offer.{mend.id}", (mend.id,), mend.command.actor)
    if step.uses:
        possible = any(one.id in step.uses and _reaches(one, step.light) for one in offers)
    else:
        possible = any(at in zone for who in actors for at in rules.routes(state, who))
    return own if possible else Task(_SPENT, END_TURN)


def _reaches(offer: Offer, target: int | None) -> bool:
    return target is None or offer.aim is not Aim.FIGHTER or target in offer.targets


def fulfils(command: Command, task: Task, match: Match) -> bool:
    """A walk, or Focus spent, on the way to a command is part of it."""
    rules, state = match.rules, match.state
    if command == rules.end_turn(state):
        return task.ring == END_TURN or not rules.actors(state)
    last = command.commands[-1] if isinstance(command, CommandBatch) else command
    if task.actor not in (None, last.actor):
        return False
    if not task.uses:
        routes = rules.routes(state, last.actor)
        walks = (routes[at].command for at in task.hexes if at in routes)
        return any(type(last) is type(walk) and last.target == walk.target for walk in walks)
    return any(
        type(last) is type(offer.command)
        and (offer.aim is not Aim.FIGHTER or task.target in (None, last.target))
        for offer in rules.offers(state, last.actor)
        if offer.id in task.uses
    )
