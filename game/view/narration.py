"""Events as the lines of a log."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from msgspec import structs

from game.match import Frame
from game.view import wording
from rules.engine.display import Snapshot, Token
from rules.engine.events import (
    Acted,
    Changed,
    Cue,
    Ended,
    Event,
    Faced,
    Modifier,
    Motion,
    Moved,
    Rolled,
    Told,
    TurnBegan,
    WentOut,
)

_GAITS = {
    Motion.WALK: "walks",
    Motion.DASH: "dashes",
    Motion.DODGE: "slips away",
    Motion.SHOVE: "is pushed",
    Motion.THROW: "is thrown",
}


@dataclass(eq=False)
class Line:
    text: str
    side: int | None
    cause: Event
    secret: int | None = None
    """The only side that may read it, if it is about someone hidden."""
    roll: Rolled | None = None
    modifiers: tuple[Modifier, ...] = ()
    notes: list[str] = field(default_factory=list)
    """What came of it."""
    steps: int = 1

    @property
    def heading(self) -> bool:
        return isinstance(self.cause, TurnBegan | Ended)


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def amount_of(event: Changed) -> str:
    if event.counted:
        return f"{signed(event.amount)} {event.name}"
    return event.name if event.amount > 0 else f"no longer {event.name}"


def secret_of(event: Event, before: Snapshot, after: Snapshot) -> int | None:
    """The side that alone may know of an event, if the other may not."""
    who = getattr(event, "who", None)
    states = [token for shot in (before, after) for token in shot.tokens if token.id == who]
    # One who hides or is found out is seen to act, but not where it went or how it came.
    unseen = any if isinstance(event, Moved | Faced) else all
    return states[0].side if states and unseen(token.hidden for token in states) else None


class Log:
    def __init__(self, sides: Sequence[str]) -> None:
        self.lines: list[Line] = []
        self.edits = 0
        self._sides = sides
        self._previous: Event | None = None
        self._sharers: list[str] = []  # those whom the last note is about
        self._starts: list[int] = []  # each frame's first line

    @property
    def frames(self) -> int:
        return len(self._starts)

    def rewind(self, frames: int) -> None:
        if frames < self.frames:
            del self.lines[self._starts[frames] :], self._starts[frames:]
            self.edits += 1

    def follow(self, frames: Sequence[Frame]) -> None:
        """Tell exactly these frames, keeping what is told already."""
        self.rewind(len(frames))
        for index in range(self.frames, len(frames)):
            self.begin(frames[max(0, index - 1)].snapshot, frames[index].snapshot)
            for event in frames[index].events:
                self.add(event)

    def begin(self, before: Snapshot, after: Snapshot) -> None:
        self._starts.append(len(self.lines))
        self._before, self._after = before, after
        self._cast: dict[int | None, Token] = {t.id: t for t in (*before.tokens, *after.tokens)}

    def add(self, event: Event) -> None:
        me = self._cast.get(getattr(event, "who", None))
        name, side = (me.name, me.side) if me else ("", None)
        line = Line("", side, event, secret_of(event, self._before, self._after))
        last = self.lines[-1] if len(self.lines) > self._starts[-1] else None
        if last and (last.secret != line.secret or last.heading):
            last = None
        same = last if last and me and getattr(last.cause, "who", None) == me.id else None
        match event:
            case Acted():
                other = self._cast.get(event.target)
                line.text = f"{name}: {event.name}" + (f" → {other.name}" if other else "")
            case Rolled() if same and _awaits_roll(same):
                same.roll, same.modifiers = event, event.modifiers
            case Rolled():
                line.text = f"{name}: {event.name}"
                line.roll, line.modifiers = event, event.modifiers
            case Moved():
                gait = f"{name} {_GAITS.get(event.motion, 'moves')}"
                if same and isinstance(same.cause, Moved) and same.cause.motion is event.motion:
                    same.steps += 1
                    same.text = f"{gait} {same.steps} hexes"
                else:
                    line.text = f"{gait} 1 hex"
            case Changed() if (
                last and len(self._sharers) < 2 and (more := self._more_of_the_same(event))
            ):
                words = amount_of(more)
                if last.notes:
                    last.notes[-1] = words if same else f"{name}: {words}"
                else:
                    last.text = f"{name}: {words}"
                event = more
            case Changed() if last and last.notes and self._shared(event):
                self._sharers.append(name)
                last.notes[-1] = f"{_listed(self._sharers)}: {amount_of(event)}"
            case Changed() if last:
                self._sharers = [name]
                last.notes.append(amount_of(event) if same else f"{name}: {amount_of(event)}")
            case Changed():
                line.text = f"{name}: {amount_of(event)}"
            case Told() if last and last.roll and not event.modifiers and event.cue is not Cue.URGE:
                last.notes.append(self._told(name, event))
            case Told():
                line.text, line.modifiers = self._told(name, event), event.modifiers
            case WentOut():
                line.text = f"{name} {wording.went_out(event)}"
            case TurnBegan():
                line.text = f"Round {event.round} · {self._sides[event.side]}"
                line.side = event.side
            case Ended():
                line.text, line.side = wording.ending(event), event.winner
            case _:
                return
        if line.text:
            self.lines.append(line)
            self._sharers = []
        self.edits += 1
        self._previous = event

    def _told(self, name: str, event: Told) -> str:
        return f"{name} {wording.told(event, lambda who: self._cast[who].name)}".strip()

    def _shared(self, event: Changed) -> bool:
        """Whether the same has just happened to someone else."""
        old = self._previous
        same = isinstance(old, Changed) and (old.what, old.amount) == (event.what, event.amount)
        return same and getattr(old, "who", None) != event.who

    def _more_of_the_same(self, event: Changed) -> Changed | None:
        """Two changes running, to one thing and in one direction, as one."""
        old = self._previous
        if isinstance(old, Changed) and (old.who, old.what, old.good) == (
            event.who,
            event.what,
            event.good,
        ):
            return structs.replace(event, amount=old.amount + event.amount)
        return None


def _listed(names: Sequence[str]) -> str:
    first, second, *rest = names
    return f"{first} and {len(rest) + 1} others" if rest else f"{first} and {second}"


def _awaits_roll(line: Line) -> bool:
    return isinstance(line.cause, Acted) and not (line.roll or line.notes)
