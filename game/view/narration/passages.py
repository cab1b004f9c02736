"""Cuts a frame's events into passages: one for each blow, fall or other deed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from rules.engine.display import Snapshot
from rules.engine.events import (
    Acted,
    Changed,
    Cue,
    Ended,
    Event,
    Faced,
    Motion,
    Moved,
    Rolled,
    Told,
    TurnBegan,
    WentOut,
)

E = TypeVar("E", bound=Event)

ANSWER = "gm-move"
_THREATS = ("threatens", "threatens-everyone")
WINDS_UP = "winds-up"
_NARRATED = (Acted, Rolled, Moved, Changed, Told, WentOut, TurnBegan, Ended)
_MISHAPS = (Cue.CRASH, Cue.SPLASH, Cue.FIRE, Cue.HIT)


@dataclass(eq=False)
class Passage:
    events: list[Event] = field(default_factory=list)
    places: list[int] = field(default_factory=list)
    """Each event's index in the frame."""
    action: Acted | None = None
    """What it is part of. Each blow of a chain has the same one."""
    secret: int | None = None

    def all(self, kind: type[E]) -> Iterator[E]:
        return (event for event in self.events if isinstance(event, kind))

    @property
    def damage(self) -> Told | None:
        return next(filter(is_damage, self.all(Told)), None)

    @property
    def failure(self) -> Told | None:
        """The word that the attack missed, or was avoided altogether."""
        cues = (Cue.MISS, Cue.PARRY, Cue.DODGE)
        return next((told for told in self.all(Told) if told.cue in cues), None)

    @property
    def settled(self) -> bool:
        """Whether its blow has landed or failed, so that more damage is another blow."""
        return bool(self.damage or self.failure)

    @property
    def only_walks(self) -> bool:
        return all(map(_is_a_step, self.events))

    def take_last(self, other: "Passage") -> None:
        self.events.insert(0, other.events.pop())
        self.places.insert(0, other.places.pop())


def is_damage(told: Told) -> bool:
    if told.cue is Cue.BLOCK:
        return bool(told.modifiers)
    return told.cue in (Cue.HIT, Cue.GUARD) and bool(told.amount or told.things)


def is_threat(event: Event) -> bool:
    """A warning of a blow to come. One that is made a moment of is told as an urge is."""
    warns = isinstance(event, Told) and event.cue is not Cue.URGE and event.what
    return warns in (*_THREATS, WINDS_UP)


def who_of(event: Event) -> int | None:
    return getattr(event, "who", None)


def secret_of(event: Event, before: Snapshot, after: Snapshot) -> int | None:
    """The side that alone may know of an event, if the other may not."""
    who = who_of(event)
    states = [token for shot in (before, after) for token in shot.tokens if token.id == who]
    # One who hides or is found out is seen to act, but not where it went or how it came.
    unseen = any if isinstance(event, Moved | Faced) else all
    return states[0].side if states and unseen(token.hidden for token in states) else None


def passages(events: Sequence[Event], before: Snapshot, after: Snapshot) -> list[Passage]:
    found: list[Passage] = []
    current: Passage | None = None
    for place, event in enumerate(events):
        if not isinstance(event, _NARRATED):
            continue
        secret = secret_of(event, before, after)
        if isinstance(event, WentOut | TurnBegan | Ended):
            found.append(Passage([event], [place], current.action if current else None, secret))
            # What follows a fall, such as a weapon dropped, still belongs to the blow.
            current = current if isinstance(event, WentOut) else None
            continue
        if not current or current.secret != secret or _begins_anew(event, current):
            current = _follow(current, event, secret)
            found.append(current)
        current.action = event if isinstance(event, Acted) else current.action
        current.events.append(event)
        current.places.append(place)
    return [passage for passage in found if passage.events]


def _is_a_step(event: Event) -> bool:
    return isinstance(event, Moved) and event.motion in (Motion.WALK, Motion.DASH)


def _begins_anew(event: Event, current: Passage) -> bool:
    lead = current.events[0]
    answering = isinstance(lead, Told) and lead.what == ANSWER
    same = who_of(event) == who_of(lead)
    if is_threat(lead) or is_threat(event):
        return True
    match event:
        case Acted():
            walked_up = same and current.only_walks
            return not (walked_up or (answering and len(current.events) == 1))
        case Rolled() if event.damage_die:
            return current.settled or not current.action or current.action.who != event.who
        case Told() if is_damage(event):
            return current.settled or current.only_walks
        case Told() if event.what == WINDS_UP and isinstance(lead, Acted) and same:
            return False  # the action was only this warning
        case Told() if event.cue is Cue.URGE or event.what == ANSWER:
            return True
        case Told() if event.cue in _MISHAPS:
            return current.settled or not current.action
        case Moved() if _is_a_step(event) and not answering:
            return not same or current.settled
    if current.only_walks:
        return True
    return not (same or answering or current.action or current.settled or who_of(lead) is None)


def _follow(last: Passage | None, event: Event, secret: int | None) -> Passage:
    """A new passage, which takes from the last one the rolls that led up to its first event."""
    passage = Passage(secret=secret)
    if not last or last.secret != secret:
        return passage
    if isinstance(event, Rolled) and last.action and last.action.who == event.who:
        passage.action = last.action
    elif isinstance(event, Told) and is_damage(event):
        while last.events and _leads_to_damage(last.events[-1], event):
            passage.take_last(last)
        if last.action and last.action.who == event.other:
            passage.action = last.action
    elif isinstance(event, Told) and event.cue is Cue.URGE and not (last.action or last.damage):
        while last.events and who_of(last.events[-1]) == event.who:
            passage.take_last(last)
    return passage


def _leads_to_damage(event: Event, damage: Told) -> bool:
    if not isinstance(event, Rolled):
        return False
    return event.kind == "damage" or (event.kind == "guard" and event.who == damage.who)
