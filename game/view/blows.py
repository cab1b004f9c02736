"""A blow from wind-up to follow-through, with the attacker and the defender moving together.

The rules report an attack as an action, some rolls, and then what came of it. `find` reads ahead
to pair each attack with its ending, so that the whole exchange can be played at that point.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pygame import Vector2

from game.view import effects
from game.view.figures import muzzle_of
from game.view.miniatures import poses
from game.view.miniatures.outfits import grip_of
from game.view.miniatures.poses import Change, Move, named
from game.view.miniatures.puppet import Key
from game.view.stage import Effect, Stage
from game.widgets.theme import colours
from rules.board.hexes import Hex
from rules.engine.display import Token
from rules.engine.events import (
    Acted,
    Changed,
    Covered,
    Cue,
    Event,
    Motion,
    Moved,
    Rolled,
    Told,
    TurnBegan,
    WentOut,
)

FIRE, SORCERY = "#ff8a30", "#b888ff"
_MELEE = {Motion.PUNCH, Motion.KICK, Motion.BLADE, Motion.GRAB, Motion.SHOVE, Motion.THROW}
_RANGED = {Motion.MISSILE, Motion.SHOT, Motion.FIRE, Motion.SORCERY}
_PLAIN = {motion.value for motion in _MELEE}
_ANSWERS = {Cue.PARRY, Cue.DODGE, Cue.BLOCK, Cue.GUARD, Cue.HIT}
_WIND_UP, _STRIKE, _HOLD, _FOLLOW = 0.2, 0.09, 0.11, 0.14  # seconds
_FLIGHT = 0.055  # seconds a hex
_BODY = 20  # hundredths of a hex from a figure's middle to where a blow meets it
_LONGEST_LUNGE = 2.3  # hexes; a blow from further off is something thrown
_CHEST = Vector2(0, -0.06)  # hexes from the centre of a hex


@dataclass(frozen=True)
class Blow:
    acted: Acted
    ending: Cue
    """NONE for one that takes effect with no harm done, such as a grapple."""
    target: int | None
    areas: tuple[int, ...] = ()
    """The indices of the `Covered` events to show as it lands, wherever the rules put them."""


def find(events: Sequence[Event]) -> dict[int, Blow]:
    """Each blow, by the index of the event at which it lands or fails."""
    found: dict[int, Blow] = {}
    for start, acted in enumerate(events):
        if isinstance(acted, Acted) and acted.motion in _MELEE | _RANGED:
            found.update(_blows_of(acted, start, events))
    return found


def _blows_of(acted: Acted, start: int, events: Sequence[Event]) -> dict[int, Blow]:
    """One action may strike several times, each with its own roll."""
    found: dict[int, Blow] = {}
    pending, first_effect, failed = True, None, None
    areas: list[int] = []
    for index in range(start + 1, len(events)):
        event = events[index]
        if isinstance(event, Acted | TurnBegan):
            break
        if isinstance(event, Covered):
            areas.append(index)
        if isinstance(event, Rolled):
            pending |= event.who == acted.who and event.damage_die
            failed = failed or (index if event.who == acted.who and not event.success else None)
        elif pending and isinstance(event, Told) and _ends(event, acted):
            target = acted.target if event.cue is Cue.MISS else event.who
            # An area is filled, or a body moved, only once the blow has arrived.
            at = index if found or first_effect is None else first_effect
            found[at], pending = Blow(acted, event.cue, target), False
        elif first_effect is None and _is_effect(event, acted):
            first_effect = index
    if not found:
        ending = Cue.MISS if failed and not first_effect else Cue.NONE
        found[first_effect or failed or start] = Blow(acted, ending, acted.target)
    first = min(found)
    return found | {first: replace(found[first], areas=tuple(areas))}


def _ends(told: Told, acted: Acted) -> bool:
    if told.who == acted.who:
        return told.cue is Cue.MISS
    return told.cue in _ANSWERS and told.who is not None and acted.target in (told.who, None)


def _is_effect(event: Event, acted: Acted) -> bool:
    if isinstance(event, Moved | WentOut):
        return event.who != acted.who
    if isinstance(event, Changed):
        return event.who != acted.who and event.amount > 0
    return isinstance(event, Covered) or (isinstance(event, Told) and event.cue is Cue.CRASH)


def chest(stage: Stage, at: Hex) -> Vector2:
    """Where blows land on whoever stands in a hex, in map pixels."""
    return stage.place(at) + _CHEST * stage.hex_size


def perform(blow: Blow, stage: Stage) -> Iterator[float]:
    """Plays it up to the moment of contact. The follow-through goes on by itself."""
    acted, me = blow.acted, stage.tokens[blow.acted.who]
    other = stage.tokens.get(blow.target) if blow.target is not None else None
    other = other if other and stage.visible(other) else None
    to = other.at if other else acted.at
    if not stage.visible(me):
        return
    if to is None or to == me.at:  # it strikes all round, or at the ground before it
        ahead = Vector2(stage.hex_size, 0).rotate(stage.puppets[me.id].facing)
        to = stage.camera.layout.hex_under(*(stage.place(me.at) + ahead))
    stage.look_at(me.at)
    stage.look_at(to)
    walking = [stage.puppets[one.id].travel_left for one in (me, other) if one]
    yield max(*walking, 0.15 * stage.camera.gliding)
    exchange = _Exchange(stage, blow, me, other, to)
    far = exchange.hexes > _LONGEST_LUNGE or (acted.motion is Motion.THROW and not other)
    yield from exchange.shoot() if acted.motion in _RANGED or far else exchange.strike()


class _Exchange:
    def __init__(self, stage: Stage, blow: Blow, me: Token, other: Token | None, to: Hex) -> None:
        self.stage, self.blow, self.me, self.other = stage, blow, me, other
        self.puppet = stage.puppets[me.id]
        self.style = poses.style(me.style)
        self.start, self.end = chest(stage, me.at), chest(stage, to)
        self.way = stage.bearing(me.at, to)
        self.hexes = self.start.distance_to(self.end) / stage.hex_size
        self.contact = self.end.move_towards(self.start, stage.hex_size * _BODY / 100)

    def _melee_move(self) -> Move:
        acted = self.blow.acted
        by_motion = acted.motion.value
        if acted.motion is Motion.BLADE:
            by_motion = grip_of(self.me) or "punch"
            by_motion = "club" if by_motion in ("gun", "bow", "wand") else by_motion
        # An action with a weapon in hand is the weapon's blow, even if its id is "punch".
        own = "" if acted.what in _PLAIN else acted.what
        return poses.move(self.me.style, own, by_motion)

    def strike(self) -> Iterator[float]:
        stage, move, ending = self.stage, self._melee_move(), self.blow.ending
        reach = move.reach * (1.35 if self.me.huge else 1)
        short = 14 if ending in (Cue.PARRY, Cue.BLOCK, Cue.MISS) else 0
        gap = round(self.hexes * 100 - _BODY - reach - short)
        # With no room for its whole length, a long weapon is held further up its shaft.
        contact = move.contact | ({"step": gap} if gap >= 0 else {"step": 0, "grip": gap})
        if ending is Cue.MISS:
            contact |= {"spin": -32, "aside": -18}
        after = {Cue.PARRY: named("deflected") | {"step": max(0, gap) // 2}}
        after[Cue.DODGE] = after[Cue.MISS] = named("overreached") | {"step": max(0, gap) + 14}
        wind_up = _WIND_UP * move.tempo
        self.puppet.play(
            Key(wind_up, move.wind),
            Key(_STRIKE, contact, sharp=True),
            Key(_HOLD, contact),
            Key(_FOLLOW, contact | after.get(ending, move.follow)),
            aim=self.way,
        )
        self._answer(wind_up + _STRIKE)
        yield wind_up
        stage.play("swing")
        yield _STRIKE * 0.7
        if move.trail:
            stage.add(Effect(0.26, move.trail, self.contact, self.style.colour, self.way))
        yield _STRIKE * 0.3
        self._land(
            move.sound, gentle=self.blow.acted.motion in (Motion.GRAB, Motion.THROW, Motion.SHOVE)
        )
        yield 0 if self.blow.areas else _HOLD

    def shoot(self) -> Iterator[float]:
        stage, motion, grip = self.stage, self.blow.acted.motion, grip_of(self.me)
        colour = FIRE if motion is Motion.FIRE else SORCERY
        if motion in (Motion.FIRE, Motion.SORCERY) or grip == "wand":
            name, missile = "spell", "bolt"
        elif grip == "bow" or self.me.weapon == "crossbow":
            name, missile = "bow" if grip == "bow" else "shot", "arrow"
        elif motion is Motion.SHOT or grip == "gun":
            name, missile = "shot", "bullet"
        else:
            thing = "item" if self.me.weapon == "sling" else self.me.weapon or "knife"
            name, missile = "missile", effects.THROWN + thing
        move = poses.move(self.me.style, name)
        wind_up, flight = _WIND_UP * move.tempo, 0.08 + _FLIGHT * min(8, self.hexes)
        self.puppet.play(
            Key(wind_up, move.wind),
            Key(_STRIKE, move.contact, sharp=True),
            Key(_HOLD, move.contact),
            Key(_FOLLOW, move.contact | move.follow),
            Key(flight, move.contact | move.follow),
            aim=self.way,
        )
        self._answer(wind_up + _STRIKE + flight)
        if move.trail:
            stage.add(Effect(wind_up + 0.3, move.trail, self.start, colour, size=1.2, under=True))
        yield wind_up + _STRIKE
        sounds = {"bullet": "shot", "bolt": "sorcery" if colour == SORCERY else "fire"}
        stage.play(sounds.get(missile, "swing"))
        hand = self.start.move_towards(self.end, stage.hex_size * 0.7)
        if missile == "bullet":
            firing = self.puppet.rest.changed(move.contact)
            hand = self.puppet.place + muzzle_of(self.me, firing, self.way) * stage.hex_size
            stage.add(Effect(0.4, "muzzle", hand, degrees=self.way))
        end = self.contact
        if self.blow.ending in (Cue.MISS, Cue.DODGE):
            wide = -0.55 if self.blow.ending is Cue.MISS else 0
            end = self.end + Vector2(0.6, wide).rotate(self.way) * stage.hex_size
        stage.add(Effect(flight, missile, hand, colour, self.way, to=end))
        yield flight
        self._land("")
        if missile == "bolt" and not (self.blow.areas or self.blow.ending in (Cue.MISS, Cue.DODGE)):
            kind = "flames" if motion is Motion.FIRE else "sigil"
            stage.add(Effect(0.6, kind, self.end, colour))
        yield 0 if self.blow.areas else _HOLD

    def _answer(self, contact_in: float) -> None:
        """Set the defender moving, so that its parry, block or dodge meets the blow."""
        other, ending = self.other, self.blow.ending
        if not other or other.prone or other.out or ending is Cue.MISS:
            return
        keys: list[Key]
        early = max(0.01, contact_in - 0.13)
        if ending is Cue.PARRY:
            keys = [Key(early, named("parry-wind")), Key(0.13, named("parry"), sharp=True)]
            keys += [Key(_HOLD, named("parry")), Key(_FOLLOW, named("parry-follow"))]
        elif ending is Cue.BLOCK:
            pushed: Change = named("block") | {"step": -11}
            keys = [Key(early, named("block")), Key(0.13, named("block")), Key(0.24, pushed)]
        elif ending is Cue.DODGE:
            keys = [Key(early, named("ready-dodge")), Key(0.13, named("dodge"))]
            keys.append(Key(0.24, named("dodge") | {"lift": 0}))
        else:
            keys = [Key(contact_in + _HOLD, {})]
        self.stage.puppets[other.id].play(*keys, aim=self.way + 180)

    def _land(self, sound: str, gentle: bool = False) -> None:
        stage, ending, back = self.stage, self.blow.ending, self.way + 180
        if ending is Cue.PARRY:
            stage.play("parry")
            met = self.contact.move_towards(self.start, stage.hex_size * 0.16)
            stage.add(Effect(0.32, "sparks", met - (0, stage.hex_size * 0.12), colours.glory))
        elif ending is Cue.BLOCK:
            stage.play("shield" if self.other and self.other.shield else "block")
            stage.add(Effect(0.4, "ward", self.end, colours.reaction, back))
        elif ending is Cue.DODGE:
            stage.play("dodge")
            stage.add(Effect(0.3, "whoosh", self.end, degrees=self.way - 50, under=True))
        elif ending is not Cue.MISS:
            stage.play(sound)
            if not gentle:
                self._hit()

    def _hit(self) -> None:
        stage, clean = self.stage, self.blow.ending is not Cue.GUARD
        beyond = self.contact.move_towards(self.end, stage.hex_size * 0.14)
        stage.add(Effect(0.28, "impact", beyond, colours.glory, size=0.9 if clean else 0.6))
        if clean and self.style.impact:
            stage.add(Effect(0.4, self.style.impact, self.end, self.style.colour, under=True))
        if self.other:
            flinch(stage, self.other, clean, self.way + 180)


def flinch(stage: Stage, who: Token, clean: bool, aim: float | None = None) -> None:
    """It is hit cleanly, or takes the blow on its guard."""
    puppet = stage.puppets[who.id]
    puppet.flash = 0.07 * clean
    if who.prone or who.out:
        puppet.play(Key(0.08, {"lift": 8, "nod": 10}))
    else:
        hurt = named("recoil" if clean else "brace")
        puppet.play(Key(0.1, hurt), Key(0.14, hurt), aim=aim)
