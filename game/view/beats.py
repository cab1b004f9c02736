"""What each event looks and sounds like, as a few timed beats."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import pi, sin

from msgspec import structs
from pygame import Vector2

from game.view import wording
from game.view.narration import amount_of
from game.view.stage import Announcement, DiceTray, FloatingText, Missile, Spark, Stage
from game.view.tokens import side_colour, sign_colour
from game.widgets.theme import colours
from rules.board.hexes import Hex, direction_to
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

TUMBLE = 0.2
"""Seconds until dice land."""
_LINGER = 1.1
_LONGEST_SHOUT = 34  # characters; longer narration is left to the log

_STRIDES = {  # seconds a hex, the height of its hop, and its sound
    Motion.WALK: (0.11, 0.08, "step"),
    Motion.DASH: (0.06, 0.04, "step"),
    Motion.DODGE: (0.13, 0.16, "dodge"),
    Motion.SHOVE: (0.12, 0.0, "shove"),
    Motion.THROW: (0.2, 0.6, "throw"),
}
_LUNGES = {Motion.PUNCH, Motion.KICK, Motion.BLADE, Motion.GRAB, Motion.SHOVE, Motion.THROW}
_IMPACTS = {Motion.KICK: "kick", Motion.BLADE: "blade", Motion.SHOVE: "shove"}
_SOUNDS = {
    Cue.PARRY: "parry",
    Cue.DODGE: "dodge",
    Cue.BLOCK: "block",
    Cue.GUARD: "guard",
    Cue.FALL: "fall",
    Cue.SPLASH: "splash",
    Cue.CRASH: "fall",
    Cue.DOOR: "door",
    Cue.FIRE: "fire",
    Cue.BOON: "boon",
    Cue.BANE: "bane",
    Cue.URGE: "bane",
    Cue.REVEAL: "boon",
}
_DEFENCES = {Cue.PARRY: "parry", Cue.DODGE: "dodge", Cue.BLOCK: "block", Cue.GUARD: "guard-up"}


@dataclass(frozen=True)
class Beat:
    seconds: float
    pose: Callable[[float], object] = lambda share: None
    """Called with the share of the beat that has passed, and last of all with 1."""


def perform(event: Event, stage: Stage, after: Snapshot) -> Iterator[Beat]:
    """`after` is how the frame ends."""
    who = getattr(event, "who", None)
    if who is not None and not (who in stage.tokens and stage.visible(stage.tokens[who])):
        return  # a newcomer, who appears when the frame ends
    match event:
        case Moved():
            yield from _move(event, stage)
        case Faced():
            stage.change(event.who, facing=event.facing)
        case Acted():
            yield from _act(event, stage)
        case Rolled():
            yield from _roll(event, stage)
        case Changed():
            yield from _change(event, stage, after)
        case Told():
            yield from _tell(event, stage)
        case WentOut():
            at = stage.tokens[event.who].at
            stage.change(event.who, out=event.how)
            stage.play("knock-out")
            stage.add(Spark(0.4, at, colours.blunt))
            stage.add(
                FloatingText(1.4, at, wording.out(event.how).capitalize(), colours.text, "out")
            )
            yield Beat(0.45)
        case TurnBegan():
            stage.snapshot = structs.replace(stage.snapshot, side=event.side, round=after.round)
            stage.play("turn")
            colour = side_colour(event.side != stage.home)
            yours = stage.viewers == {event.side}
            stage.add(Announcement(0.9, "Your turn" if yours else stage.sides[event.side], colour))
            yield Beat(0.3)
        case Ended():
            lost = len(stage.viewers) == 1 and event.winner not in stage.viewers
            stage.play("defeat" if lost else "victory")
            stage.add(Announcement(1.6, wording.ending(event), colours.gold))
            yield Beat(1.5)


def _between(stage: Stage, origin: Hex, to: Hex) -> Vector2:
    layout = stage.camera.layout
    return Vector2(layout.centre(to)) - layout.centre(origin)


def _sway(stage: Stage, who: int, seconds: float, reach: Vector2, swings: int = 1) -> Beat:
    """Out and back. With several swings it is a shudder that dies away."""
    pose = stage.poses[who]

    def sway(share: float) -> None:
        fading = 1 if swings == 1 else 1 - share
        pose.shift = reach * (0 if share == 1 else sin(share * pi * swings) * fading)

    return Beat(seconds) if stage.reduced_motion else Beat(seconds, sway)


def _move(event: Moved, stage: Stage) -> Iterator[Beat]:
    seconds, hop, sound = _STRIDES.get(event.motion, _STRIDES[Motion.WALK])
    pose, back = stage.poses[event.who], _between(stage, event.to, event.origin)
    stage.change(event.who, at=event.to)
    if event.motion in (Motion.WALK, Motion.DASH) and event.origin != event.to:
        stage.change(event.who, facing=direction_to(event.origin, event.to))
    stage.look_at(event.to)
    stage.play(sound)

    def stride(share: float) -> None:
        left = (1 - share) ** 2 if event.motion is Motion.SHOVE else 1 - share
        pose.shift, pose.lift = back * left, 4 * hop * share * (1 - share)

    yield Beat(seconds) if stage.reduced_motion else Beat(seconds, stride)


def _act(event: Acted, stage: Stage) -> Iterator[Beat]:
    me = stage.tokens[event.who]
    other = stage.tokens.get(event.target) if event.target is not None else None
    to = other.at if other and stage.visible(other) else event.at
    stage.impact = _IMPACTS.get(event.motion, "punch")
    stage.look_at(me.at)
    stage.add(FloatingText(0.7, me.at, event.name, colours.text))
    if to is None or to == me.at:
        yield Beat(0.06)
        return
    stage.look_at(to)
    if event.motion in (Motion.MISSILE, Motion.SHOT):
        stage.play("shot" if event.motion is Motion.SHOT else "swing")
        stage.add(Missile(0.22, me.at, to))
        yield Beat(0.22)
        return
    lunging = event.motion in _LUNGES
    if lunging:
        stage.play("swing")
    reach = _between(stage, me.at, to)
    reach.scale_to_length(min(stage.camera.layout.size) * (0.45 if lunging else 0.12))
    yield _sway(stage, me.id, 0.22, reach)


def _roll(event: Rolled, stage: Stage) -> Iterator[Beat]:
    stage.play("dice")
    stage.add(DiceTray(2 * _LINGER, event))
    yield Beat(TUMBLE + 0.2)


def _change(event: Changed, stage: Stage, after: Snapshot) -> Iterator[Beat]:
    me = stage.tokens[event.who]
    last = next((token for token in after.tokens if token.id == me.id), me)
    badges = [badge for badge in me.badges if badge.id != event.what]
    badges += [
        structs.replace(badge, count=badge.count and event.now)
        for badge in last.badges
        if badge.id == event.what and event.now
    ]
    stage.change(me.id, badges=tuple(badges))
    if event.what == me.guard_id and me.guard is not None:
        stage.change(me.id, guard=event.now)
    if event.icon == "prone":
        stage.change(me.id, prone=bool(event.now))
    colour = sign_colour(event.icon, event.good)
    # Harm is always told. Boons come in showers, and their badges stay to be read.
    topic = event.what if event.good else ""
    stage.add(FloatingText(_LINGER, me.at, amount_of(event), colour, event.icon, topic))
    yield Beat(0.05 if event.good else 0.14)


def _tell(event: Told, stage: Stage) -> Iterator[Beat]:
    me = stage.tokens[event.who] if event.who is not None else None
    at, cue = me.at if me else event.at, event.cue
    words = wording.told(event, lambda who: stage.tokens[who].name if who in stage.tokens else "")
    stage.play(stage.impact if cue is Cue.HIT else _SOUNDS.get(cue, ""))
    if cue is Cue.URGE or (at is None and cue is not Cue.NONE):
        text = f"{me.name} {words}" if me else words
        stage.add(Announcement(1.5, text, colours.stun if cue is Cue.URGE else colours.gold))
        yield Beat(0.9)
        return
    if at is None:
        return
    colour = colours.reaction if cue in _DEFENCES else colours.text
    if len(words) <= _LONGEST_SHOUT and cue is not Cue.HIT:
        stage.add(FloatingText(_LINGER, at, words, colour, _DEFENCES.get(cue, "")))
    if cue in (Cue.HIT, Cue.CRASH, Cue.FIRE):
        stage.add(Spark(0.25, at, colours.gold))
    elif cue in (Cue.PARRY, Cue.BLOCK, Cue.SPLASH):
        stage.add(Spark(0.25, at, colours.reaction))
    if not me:
        yield Beat(0.15)
        return
    ahead = Vector2(min(stage.camera.layout.size), 0).rotate(stage.poses[me.id].heading)
    if cue in (Cue.HIT, Cue.CRASH):
        yield _sway(stage, me.id, 0.24, ahead * -0.2, swings=5)
    elif cue is Cue.DODGE:
        yield _sway(stage, me.id, 0.22, ahead.rotate(90) * 0.3)
    elif cue in _DEFENCES:
        yield _sway(stage, me.id, 0.2, ahead * (0.2 if cue is Cue.PARRY else -0.1))
    else:
        yield Beat(0.15)
