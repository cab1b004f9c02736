"""What each event looks and sounds like. A script sets things moving, and yields seconds to wait.

It waits only for what the next event depends on. So a walk, or the end of a blow, plays on while
the next fighter starts, and enemies who only walk move together.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from msgspec import structs
from pygame import Vector2

from game.match import Frame
from game.view import blows, moments, sound, wording
from game.view.miniatures import poses
from game.view.miniatures.poses import named
from game.view.miniatures.puppet import Key, Step
from game.view.narration.passages import who_of
from game.view.stage import Announcement, Caption, DiceTray, Effect, Number, Stage, Wash
from game.view.tokens import side_colour, sign_colour
from game.widgets.theme import colours
from rules.board.hexes import direction_to
from rules.engine.display import Token
from rules.engine.events import (
    Acted,
    Changed,
    Covered,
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

_LINGER = 1.1  # seconds that words and numbers stay
_LONGEST_CAPTION = 34  # characters; longer narration is left to the log
_ROLLS_SHOWN = 2  # of each action: the attack and its answer. The log has the rest
_STRIDES = {Motion.WALK: (0.15, 0.06), Motion.DASH: (0.08, 0.03)}  # seconds a hex, and its hop
_SOUNDS = {
    Cue.PARRY: "parry",
    Cue.DODGE: "dodge",
    Cue.BLOCK: "block",
    Cue.FALL: "fall",
    Cue.SPLASH: "splash",
    Cue.DOOR: "door",
    Cue.FIRE: "fire",
    Cue.BOON: "boon",
    Cue.BANE: "bane",
    Cue.REVEAL: "boon",
}
_DEFENCES = {Cue.PARRY: "parry", Cue.DODGE: "dodge", Cue.BLOCK: "block"}
_ELEMENTS = {
    "fire": ("flames", blows.FIRE),
    "sorcery": ("sigil", blows.SORCERY),
    "boon": ("motes", ""),  # in the palette's good colour
}


class Script:
    """Plays the events of one frame, in order."""

    def __init__(self, stage: Stage, frame: Frame) -> None:
        self.stage, self.events, self.after = stage, frame.events, frame.snapshot
        self._blows = blows.find(frame.events)
        self._acted: Acted | None = None
        self._rolls = 0
        self._covered: set[int] = set()  # the events whose areas have been shown
        self._struck: int | None = None  # whom the latest blow has already been seen to reach
        self._slammed: int | None = None  # who has hit a wall, in this action
        self._tally: Counter[int] = Counter()  # each fighter's number, in this action
        self._driven: dict[int, float] = {}  # the way that each was last pushed, in degrees

    def beats(self, index: int) -> Iterator[float]:
        stage, event = self.stage, self.events[index]
        who = who_of(event)
        if who is not None and not (who in stage.tokens and stage.visible(stage.tokens[who])):
            return  # a newcomer, who appears when the frame ends
        if isinstance(event, Acted):
            yield from self._act(event)
        if (blow := self._blows.get(index)) and blow.acted.who in stage.tokens:
            yield from blows.perform(blow, stage)
            self._struck = blow.target
            for area in blow.areas:
                yield from self._cover(area)
        match event:
            case Moved():
                yield from self._move(event, index)
            case Faced():
                stage.change(event.who, facing=event.facing)
            case Rolled():
                self._roll(event)
            case Changed():
                yield from self._change(event)
            case Told():
                yield from self._tell(event)
            case Covered():
                yield from self._cover(index)
            case WentOut():
                yield from moments.go_out(stage, event, self._at_the_end(event.who))
            case TurnBegan():
                yield from self._begin_turn(event)
            case Ended():
                yield self._walks_left()
                lost = len(stage.viewers) == 1 and event.winner not in stage.viewers
                beaten = wording.is_defeat(event, stage.player)
                stage.play("defeat" if lost or beaten else "victory")
                words = wording.ending(event, lost=beaten)
                stage.add(Announcement(1.6, words, colours.bad if beaten else colours.gold))
                yield 1.5

    def close(self) -> Iterator[float]:
        """Give what the frame did a moment to be seen."""
        if self._blows:
            yield 0.22
        yield self._walks_left(self.stage.home)

    def _walks_left(self, side: int | None = None) -> float:
        stage = self.stage
        walkers = (one for one in stage.tokens.values() if side in (None, one.side))
        return max((stage.puppets[one.id].travel_left for one in walkers), default=0)

    def _at_the_end(self, who: int) -> Token:
        return next((one for one in self.after.tokens if one.id == who), self.stage.tokens[who])

    def _begin_turn(self, event: TurnBegan) -> Iterator[float]:
        stage = self.stage
        yield self._walks_left()
        self._struck, self._rolls = None, 0
        stage.snapshot = structs.replace(stage.snapshot, side=event.side, round=self.after.round)
        stage.play("turn")
        words = "Your turn" if stage.viewers == {event.side} else stage.sides[event.side]
        stage.add(Announcement(0.9, words, side_colour(event.side != stage.home)))
        yield 0.2

    def _act(self, event: Acted) -> Iterator[float]:
        stage, me = self.stage, self.stage.tokens[event.who]
        if self._struck is not None:
            yield 0.25  # the last blow of this frame is still ending
        self._acted, self._struck, self._slammed, self._rolls = event, None, None, 0
        self._tally.clear()
        if event.what == moments.FINISHING_BLOW:
            moments.herald(stage, me, event.name)
            yield 0.25
        else:
            stage.add(Caption(_LINGER, me.at, event.name, colours.text, me.face))
        if event.motion is Motion.GESTURE and not (me.prone or me.out):
            other = stage.tokens.get(event.target) if event.target is not None else None
            to = other.at if other and stage.visible(other) else event.at
            if to is not None:
                stage.look_at(me.at)
                yield stage.puppets[me.id].travel_left
            move = poses.move(me.style, "gesture")
            keys = Key(0.12, move.wind), Key(0.1, move.contact), Key(0.2, move.contact)
            stage.puppets[me.id].play(*keys, aim=None if to is None else stage.bearing(me.at, to))
            yield 0.1 if to is None else 0.3

    def _roll(self, event: Rolled) -> None:
        self._rolls += 1
        if self._rolls <= _ROLLS_SHOWN:
            self.stage.play("dice")
            self.stage.add(DiceTray(2 * _LINGER, event))

    def _move(self, event: Moved, index: int) -> Iterator[float]:
        stage, puppet = self.stage, self.stage.puppets[event.who]
        me, way = stage.tokens[event.who], stage.bearing(event.origin, event.to)
        stage.change(me.id, at=event.to)
        if me.side == stage.home or event.motion not in _STRIDES:
            stage.look_at(event.to)
        if event.motion is Motion.THROW:
            yield from self._fly(event, index)
        elif event.motion is Motion.SHOVE:
            self._driven[me.id], self._struck = way, None
            stage.play("shove")
            wake = stage.place(event.origin).lerp(stage.place(event.to), 0.3)
            stage.add(Effect(0.4, "whoosh", wake, degrees=way, under=True))
            if not (me.prone or me.out):
                puppet.play(Key(0.06, named("skid")), Key(0.2, named("skid")), aim=way + 180)
            puppet.travel(Step(0.17, stage.place(event.to), skids=True))
            yield puppet.travel_left
        elif event.motion in _STRIDES:
            if event.origin != event.to:
                stage.change(me.id, facing=direction_to(event.origin, event.to))
            seconds, hop = _STRIDES[event.motion]
            stage.play("step")
            puppet.travel(Step(seconds, stage.place(event.to), hop, None if me.prone else way))
            if me.side == stage.home:
                yield puppet.travel_left
        else:
            stage.play("dodge")
            puppet.travel(Step(0.16, stage.place(event.to), 0.16))
            yield puppet.travel_left

    def _fly(self, event: Moved, index: int) -> Iterator[float]:
        """The rules throw a body one hex at a time, and it is shown in one arc."""
        stage, puppet = self.stage, self.stage.puppets[event.who]

        def same_flight(other: Event) -> bool:
            thrown = isinstance(other, Moved) and other.motion is Motion.THROW
            return thrown and who_of(other) == event.who

        if index and same_flight(self.events[index - 1]):
            return
        legs = [
            one for one in takewhile(same_flight, self.events[index:]) if isinstance(one, Moved)
        ]
        to, seconds = legs[-1].to, 0.42 + 0.06 * len(legs)
        self._driven[event.who], self._struck = stage.bearing(event.origin, to), None
        stage.look_at(to)
        stage.play("throw")
        if self._at_the_end(event.who).prone:
            stage.change(event.who, prone=True)
        tumble = named("flail") | {"tilt": 360 + puppet.rest.tilt}
        puppet.play(
            Key(0.08, named("flail") | {"tilt": 40}), Key(seconds - 0.08, tumble, sharp=True)
        )
        puppet.travel(Step(seconds, stage.place(to), hop=0.8))
        yield puppet.travel_left
        stage.play("fall")
        stage.add(Effect(0.45, "dust", stage.place(to), under=True))

    def _change(self, event: Changed) -> Iterator[float]:
        stage, me = self.stage, self.stage.tokens[event.who]
        badges = [badge for badge in me.badges if badge.id != event.what]
        badges += [
            structs.replace(badge, count=badge.count and event.now)
            for badge in self._at_the_end(me.id).badges
            if badge.id == event.what and event.now
        ]
        stage.change(me.id, badges=tuple(badges))
        if event.what == me.guard_id:
            self._change_guard(event, me)
        elif event.icon == "wounds" and event.amount > 0 and not self._tally[me.id]:
            stage.add(Number(_LINGER, me.id, -event.amount, colours.bad))
        elif event.icon == "prone" and event.now and not (me.prone or me.out):
            yield from moments.fall(stage, me)
        elif event.icon == "prone":
            stage.change(me.id, prone=bool(event.now))
        elif event.amount > 0 and self._acted and self._acted.motion is Motion.GESTURE:
            colour = sign_colour(event.icon, event.good)
            stage.add(Effect(0.6, "motes" if event.good else "swirl", stage.place(me.at), colour))

    def _change_guard(self, event: Changed, me: Token) -> None:
        stage = self.stage
        if me.guard is not None:
            stage.change(me.id, guard=event.now)
        first = not self._tally[me.id]
        self._tally[me.id] += event.amount
        if total := self._tally[me.id]:
            stage.add(Number(_LINGER, me.id, total, colours.blunt if total < 0 else colours.good))
        if event.amount < 0 and first:
            plate = stage.place(me.at) + Vector2(0, stage.hex_size * 0.35)
            colour = side_colour(me.side != stage.home)
            stage.add(Effect(0.45, "shards", plate, colour, size=0.7))
        if event.amount < 0 and event.now <= 0 and me.guard_id == "guard":
            stage.play("crack")
            stage.add(Effect(0.7, "crack", blows.chest(stage, me.at), colours.reaction, size=1.5))

    def _cover(self, index: int) -> Iterator[float]:
        stage, event = self.stage, self.events[index]
        if index in self._covered or not isinstance(event, Covered):
            return
        self._covered.add(index)
        kind, colour = _ELEMENTS.get(event.element, ("dust", colours.bad))
        colour = colour or colours.good
        stage.add(Wash(0.8, frozenset(event.hexes), colour))
        stage.play(event.element if event.element in _ELEMENTS else "fall")
        for at in event.hexes:
            stage.add(Effect(0.7, kind, stage.place(at), colour, under=kind != "flames"))
        yield 0.25

    def _tell(self, event: Told) -> Iterator[float]:
        stage, cue = self.stage, event.cue
        me = stage.tokens[event.who] if event.who is not None else None
        at = me.at if me else event.at
        words = wording.told(
            event, lambda who: stage.tokens[who].name if who in stage.tokens else ""
        )
        if me and me.out and not self._at_the_end(me.id).out:
            phase = self._acted and self._acted.what == moments.PHASE_TWO
            headline = self._acted.name if self._acted and phase else f"{me.name} {words}"
            yield from moments.rise(stage, me, headline)
        elif me and cue is Cue.URGE:
            yield from moments.taken_over(stage, me, words, wording.because(event))
        elif cue is Cue.CRASH:
            yield from self._crash(event, me)
        elif at is None:
            if cue is not Cue.NONE:
                stage.play(_SOUNDS.get(cue, "bane"))
                stage.add(Announcement(1.5, words, colours.gold))
                yield 0.7
        elif me and cue in (Cue.HIT, Cue.GUARD):
            hurt = sound.impact(event.amount, self._material(me))
            stage.play("guard" if cue is Cue.GUARD else hurt)
            if me.id != self._struck:
                stage.add(Effect(0.28, "impact", blows.chest(stage, at), colours.glory, size=0.6))
                blows.flinch(stage, me, cue is Cue.HIT)
                yield 0.12
        else:
            if cue is not Cue.NONE and len(words) <= _LONGEST_CAPTION:
                colour = colours.reaction if cue in _DEFENCES else colours.text
                stage.add(Caption(_LINGER, at, words, colour, me.face if me else ""))
            if not (me and me.id == self._struck and cue in _DEFENCES):
                yield from self._cue(cue, stage.place(at), me)

    def _material(self, me: Token) -> sound.Material:
        """What a blow on it sounds like."""
        if me.id == self._slammed:
            return "stone"
        if any(badge.icon == "armor" for badge in me.badges):
            return "metal"
        return "wood" if me.shield else "flesh"

    def _cue(self, cue: Cue, place: Vector2, me: Token | None) -> Iterator[float]:
        """What shows of a cue that is no part of a blow."""
        stage = self.stage
        stage.play(_SOUNDS.get(cue, ""))
        if cue in (Cue.SPLASH, Cue.FIRE, Cue.FALL):
            kind = {Cue.SPLASH: "splash", Cue.FIRE: "flames", Cue.FALL: "dust"}[cue]
            if me and cue is Cue.SPLASH and self._at_the_end(me.id).prone:
                stage.change(me.id, prone=True)
                stage.puppets[me.id].play(Key(0.12, {}))
            stage.add(Effect(0.7, kind, place))
            yield 0.35
        elif me and cue in _DEFENCES and not (me.prone or me.out):
            pose = named(_DEFENCES[cue])
            stage.puppets[me.id].play(Key(0.1, pose), Key(0.15, pose))
            yield 0.2
        elif cue not in (Cue.NONE, Cue.MISS):
            yield 0.15

    def _crash(self, event: Told, me: Token | None) -> Iterator[float]:
        """A body meets something hard, or a prop breaks."""
        stage, acted = self.stage, self._acted
        if me:
            pusher = stage.tokens.get(acted.who) if acted and acted.who != me.id else None
            behind = (
                stage.bearing(pusher.at, me.at) if pusher else stage.puppets[me.id].facing + 180
            )
            way = self._driven.get(me.id, behind)
            lying = me.prone or me.out
            hit, rebound = ({}, {}) if lying else (named("skid"), named("squashed"))
            stage.puppets[me.id].play(
                Key(0.07, hit | {"step": -28}, sharp=True),
                Key(0.14, hit | {"step": -28}),
                Key(0.16, rebound),
                aim=way + 180,
            )
            yield 0.07
            edge = blows.chest(stage, me.at) + Vector2(stage.hex_size * 0.52, 0).rotate(way)
            stage.add(Effect(0.5, "slam", edge, degrees=way, size=1.2))
            stage.add(Effect(0.25, "impact", edge, colours.glory, size=0.7))
            self._struck = self._slammed = me.id
        else:
            broken = {one.at for one in stage.snapshot.things if one not in self.after.things}
            for at in broken | ({event.at} if event.at is not None else set()):
                stage.add(Effect(0.6, "splinters", stage.place(at)))
            stage.snapshot = structs.replace(stage.snapshot, things=self.after.things)
        stage.play("fall" if me else "splinter")
        yield 0.3
