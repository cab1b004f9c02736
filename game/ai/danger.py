"""What may happen to a fighter before its side's next turn, in words that suit any ruleset."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator

from msgspec import Struct

from rules.engine.commands import Command, Refused
from rules.engine.dice import Dice
from rules.engine.events import Acted, TurnBegan
from rules.engine.forecast import Tally
from rules.engine.ruleset import Ruleset, S

_SCRIPTS, _PLAYOUTS = 2, 40


class Incoming(Struct, frozen=True):
    """One enemy's attack."""

    who: int
    name: str
    defence: Tally | None = None
    """The roll that will meet it, if any."""


class Takeover(Struct, frozen=True):
    """The risk that a fighter's Mask takes charge as the turn ends."""

    chance: float
    impulses: tuple[str, ...]
    """The ids of those that might take charge."""
    within: int
    """There is no risk unless an enemy is this near."""
    worsened_by: tuple[str, ...] = ()
    """The names of whatever raises the chance."""


class Danger(Struct, frozen=True, kw_only=True):
    """What a fighter faces if its side does nothing more until its next turn."""

    out: float = 0
    """The chance that it is out by then."""
    loss: float = 0
    """The Guard, or Health, that it loses on average."""
    attacks: tuple[Incoming, ...] = ()
    """In the order that they will come."""
    reaction: Tally | None = None
    """Its Reaction's roll against the first attack, or else against a plain one from in front."""
    exact: bool = False
    """Whether every roll was counted. Otherwise the figures are an estimate."""
    notes: tuple[str, ...] = ()
    """What else is coming, a sentence each, such as being pinned."""
    takeover: Takeover | None = None


class Defence(Struct, frozen=True):
    """A way to meet attacks that a fighter may choose freely, such as a Reaction."""

    id: str
    """Its entry in the reference."""
    name: str
    command: Command
    chosen: bool
    basic: bool
    """One of the few that are always listed."""


def played_out(
    rules: Ruleset[S], state: S, fighters: Collection[int], choose: Callable[[S], Command]
) -> dict[int, Danger]:
    """Estimates danger by playing the other side's turn many times. It suits any ruleset.

    Thinking is slow, so `choose` plays only the first few, and the rest repeat its commands with
    other dice. The fighters are all of one side.
    """
    before = rules.snapshot(state).tokens
    side = before[min(fighters)].side
    foes = {one.id for one in before if one.side != side}
    outs, losses = Counter[int](), Counter[int]()
    attacks: dict[int, dict[int, Incoming]] = {id: {} for id in fighters}
    scripts: list[list[Command]] = [[] for _ in range(_SCRIPTS)]
    for number in range(_PLAYOUTS):
        twin, script = state.copy(), scripts[number % _SCRIPTS]
        twin.dice = Dice.seeded(state.round * _PLAYOUTS + number)
        commands = _thought(twin, choose, script) if number < _SCRIPTS else iter(script)
        for acted in _until_next_turn(rules, twin, side, commands):
            if acted.target in attacks and acted.who in foes:
                attacks[acted.target].setdefault(acted.who, Incoming(acted.who, acted.name))
        after = rules.snapshot(twin).tokens
        for id in fighters:
            outs[id] += bool(after[id].out)
            losses[id] += max(0, (before[id].guard or 0) - (after[id].guard or 0))
    return {
        id: Danger(
            out=outs[id] / _PLAYOUTS,
            loss=losses[id] / _PLAYOUTS,
            attacks=tuple(attacks[id].values()),
        )
        for id in fighters
    }


def _thought(state: S, choose: Callable[[S], Command], script: list[Command]) -> Iterator[Command]:
    """Each next command for the fight as it then stands. They are also added to the script."""
    while True:
        script.append(choose(state.copy()))
        yield script[-1]


def _until_next_turn(
    rules: Ruleset[S], state: S, side: int, commands: Iterator[Command]
) -> list[Acted]:
    """Plays on until that side's next turn begins, and gives the actions on the way."""
    actions: list[Acted] = []
    while not state.result:
        command = rules.end_turn(state)
        if state.side != side or rules.compelled(state):
            command = next(commands, command)
        try:
            events = rules.carry_out(state, command)[1]
        except Refused:
            continue  # it was chosen after other rolls than these
        actions += [event for event in events if isinstance(event, Acted)]
        if any(isinstance(event, TurnBegan) and event.side == side for event in events):
            break
    return actions
