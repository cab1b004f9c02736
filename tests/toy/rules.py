"""Stomp, the smallest ruleset that plays: a side makes one move a turn, a step or a stomp.

A stomp puts an adjacent enemy out on a roll of 4 or more. Being a toy, it has no goal but that.
"""

from typing import Self

from msgspec import structs

from rules.board.hexes import Direction, Hex, neighbours
from rules.engine.commands import Aim, Command, Group, Offer, Option, Refused, Standing
from rules.engine.dice import Dice
from rules.engine.display import Fact, Section, Snapshot, Token
from rules.engine.events import Acted, Ended, Event, Motion, Moved, Rolled, TurnBegan, WentOut
from rules.engine.forecast import Chance, Forecast, Tone
from rules.engine.ruleset import Approach, Route, Ruleset, State
from rules.saved import Saved

NEEDED = 4
CHANCE = (7 - NEEDED) / 6
FACING: Direction = 1
"""Of every pawn: facing counts for nothing here."""


class Pawn(Saved, frozen=True):
    name: str
    face: str
    side: int
    at: Hex
    out: bool = False


class Fight(State, kw_only=True):
    pawns: list[Pawn]
    """A pawn's id is its place here."""

    def copy(self) -> Self:
        dice = structs.replace(self.dice)
        return structs.replace(self, dice=dice, pawns=self.pawns.copy(), log=[])

    def standing(self, side: int) -> list[int]:
        return [id for id, pawn in enumerate(self.pawns) if pawn.side == side and not pawn.out]

    def free_hexes(self, who: int) -> list[Hex]:
        taken = {pawn.at for pawn in self.pawns if not pawn.out}
        return [at for at in self.board.exits[self.pawns[who].at] if at not in taken]

    def adjacent_enemies(self, who: int) -> list[int]:
        pawn = self.pawns[who]
        enemies = self.standing(1 - pawn.side)
        return [id for id in enemies if self.pawns[id].at in neighbours(pawn.at)]


class Step(Command, frozen=True):
    id = "step"


class Stomp(Command, frozen=True):
    id = "stomp"


class Face(Command, frozen=True):
    id = "face"


class Pass(Command, frozen=True):
    id = "pass"


class StompRules(Ruleset[Fight]):
    """`Ruleset` states what each method must do."""

    id = "stomp"
    state_type = Fight

    # Playing.

    def start(self, state: Fight) -> list[Event]:
        return [TurnBegan(state.side, state.round)]

    def why_not(self, state: Fight, command: Command) -> str | None:
        if state.result:
            return "The fight is over"
        if isinstance(command, Pass):
            return None
        if command.actor not in self.actors(state):
            return "That pawn cannot move now"
        if isinstance(command, Step):
            return None if command.target in state.free_hexes(command.actor) else "Out of reach"
        if isinstance(command, Stomp):
            near = state.adjacent_enemies(command.actor)
            return None if command.target in near else "No such enemy is adjacent"
        return "Pawns do not turn"

    def do(self, state: Fight, command: Command) -> list[Event]:
        if reason := self.why_not(state, command):
            raise Refused(reason)
        if isinstance(command, Step):
            _step(state, command.actor, command.target)
        elif isinstance(command, Stomp):
            _stomp(state, command.actor, command.target)
        _end_turn(state)
        return state.take_events()

    # What may be done.

    def command_types(self) -> list[type[Command]]:
        return [Step, Stomp, Face, Pass]

    def actors(self, state: Fight) -> list[int]:
        return [] if state.result else state.standing(state.side)

    def compelled(self, state: Fight) -> str | None:
        return None

    def offers(self, state: Fight, actor: int) -> list[Offer]:
        targets = tuple(state.adjacent_enemies(actor))
        stomp = Offer(
            Stomp(actor),
            name="Stomp",
            entry="",
            icon="kick",
            group=Group.ATTACK,
            aim=Aim.FIGHTER,
            cost="",
            targets=targets,
            reason=None if targets else "No enemy is adjacent",
            standing=Standing.STAPLE,
        )
        return [stomp]

    def options(self, state: Fight, command: Command) -> list[Option]:
        return []

    def forecast(self, state: Fight, command: Command) -> Forecast:
        chances = Chance("Miss", 1 - CHANCE, Tone.MISS), Chance("Out", CHANCE, Tone.HIT)
        return Forecast(title="Stomp", chances=chances)

    def routes(self, state: Fight, actor: int, *, swap: bool = False) -> dict[Hex, Route]:
        steps = state.free_hexes(actor)
        return {to: Route(Step(actor, to), (to,), FACING, "", False) for to in steps}

    def approaches(self, state: Fight, command: Command, *, swap: bool = False) -> list[Approach]:
        if self.why_not(state, command):
            return []
        return [Approach(state.pawns[command.actor].at, None, "", self.forecast(state, command))]

    def face(self, actor: int, facing: Direction) -> Command:
        return Face(actor, facing)

    def end_turn(self, state: Fight) -> Command:
        return Pass(actor=0)

    def end_turn_warnings(self, state: Fight) -> list[str]:
        return []

    # What is shown.

    def reach(self, state: Fight, who: int) -> list[Hex]:
        return [at for at in neighbours(state.pawns[who].at) if state.board.walkable(at)]

    def threat(self, state: Fight, who: int) -> set[Hex]:
        return set(self.reach(state, who))

    def snapshot(self, state: Fight) -> Snapshot:
        tokens = tuple(_token(id, pawn) for id, pawn in enumerate(state.pawns))
        return Snapshot(state.round, state.side, "Stomp them all", "", tokens, (), ())

    def inspect(self, state: Fight, who: int) -> list[Section]:
        return [Section("Pawn", (Fact("Stomps on", f"{NEEDED} or more"),))]

    def seen_by(self, state: Fight, side: int, dice: Dice) -> Fight:
        return structs.replace(state.copy(), dice=dice)

    def validate(self, state: Fight) -> str | None:
        placed = all(pawn.side in (0, 1) and state.board.walkable(pawn.at) for pawn in state.pawns)
        return super().validate(state) if placed else "a pawn is out of place"


def _step(state: Fight, who: int, to: Hex) -> None:
    pawn = state.pawns[who]
    state.pawns[who] = structs.replace(pawn, at=to)
    state.log.append(Moved(who, pawn.at, to, Motion.WALK))


def _stomp(state: Fight, who: int, target: int) -> None:
    die = state.dice.d6("stomp")
    hit = die >= NEEDED
    verdict = "hit" if hit else "miss"
    state.log.append(Acted(who, Stomp.id, "Stomp", Motion.KICK, target))
    state.log.append(Rolled(who, "Stomp", (die,), (), verdict, hit, critical=False, chance=CHANCE))
    if hit:
        state.pawns[target] = structs.replace(state.pawns[target], out=True)
        state.log.append(WentOut(target, "knocked-out"))


def _end_turn(state: Fight) -> None:
    if not state.standing(1 - state.side):
        state.result = Ended(state.side, "last-standing")
        state.log.append(state.result)
        return
    state.side = 1 - state.side
    if state.side == state.opener:
        state.round += 1
    state.log.append(TurnBegan(state.side, state.round))


def _token(id: int, pawn: Pawn) -> Token:
    return Token(
        id,
        pawn.name,
        pawn.face,
        pawn.side,
        pawn.at,
        FACING,
        guard=0 if pawn.out else 1,
        most_guard=1,
        guard_id="life",
        guard_name="Life",
        out="knocked-out" if pawn.out else "",
    )
