"""The turns of a fight that get more time than a blow: going down, rising, losing control."""

from collections.abc import Iterator

from pygame import Vector2

from game.view import wording
from game.view.blows import chest
from game.view.miniatures.poses import named
from game.view.miniatures.puppet import Key
from game.view.stage import DEAD, Announcement, Caption, Effect, Stage
from game.view.tokens import side_colour
from game.widgets.theme import colours
from rules.engine.display import Token
from rules.engine.events import WentOut

FINISHING_BLOW, PHASE_TWO = "finishing-blow", "phase-ii"


def fall(stage: Stage, who: Token) -> Iterator[float]:
    """Its feet go from under it."""
    stage.change(who.id, prone=True)
    stage.puppets[who.id].play(Key(0.16, named("slip")), Key(0.13, {}, sharp=True))
    yield 0.29
    stage.play("fall")
    feet = stage.place(who.at) + Vector2(0, stage.hex_size / 8)
    stage.add(Effect(0.45, "dust", feet, under=True))
    yield 0.08


def go_out(stage: Stage, event: WentOut, after: Token) -> Iterator[float]:
    who, puppet = stage.tokens[event.who], stage.puppets[event.who]
    place, words = stage.place(who.at), wording.out(event.how).capitalize()
    stage.look_at(who.at)
    yield puppet.travel_left
    if after.gone:
        stage.change(who.id, out=event.how, gone=True)
        stage.add(Effect(0.5, "dust", place))
        stage.add(Caption(1.3, who.at, words, colours.text, who.face))
        yield 0.35
        return
    if not who.prone:
        puppet.play(Key(0.16, named("reel")), Key(0.22, named("slump")), Key(0.1, named("slump")))
        yield 0.42
    stage.change(who.id, out=event.how)
    puppet.play(Key(0.14, {}, sharp=True), Key(0.07, {"lift": 0}), Key(0.07, {}))
    yield 0.14
    stage.play("knock-out")
    stage.add(Effect(0.5, "dust", place, under=True))
    stage.add(Effect(0.4, "ring", place, under=True))
    if event.how == DEAD:
        stage.add(Effect(1.1, "ghost", place))
    if who.side == stage.home or who.leader:
        headline = f"{who.name} {wording.went_out(event)}"
        colour = side_colour(who.side != stage.home)
        stage.add(Announcement(2.2, headline, colour, who.face, wording.because(event)))
        yield 0.8
    else:
        stage.add(Caption(1.3, who.at, words, colours.text, who.face))
        yield 0.25


def taken_over(stage: Stage, who: Token, words: str, reason: str) -> Iterator[float]:
    """It clutches at its Mask, which swells over it and wins."""
    stage.look_at(who.at)
    stage.play("takeover")
    stage.add(Announcement(2.0, f"{who.name} {words}", colours.stun, who.face, reason))
    at = chest(stage, who.at)
    stage.add(Effect(0.5, "swirl", at, colours.stun, size=1.5, under=True))
    if not (who.prone or who.out):
        shudder = (Key(0.07, named("clutch") | {"nod": nod}) for nod in (15, -15) * 3)
        stage.puppets[who.id].play(*shudder, Key(0.12, named("exult")), Key(0.4, named("exult")))
    yield 0.42
    stage.add(Effect(0.7, "rays", at, colours.stun, size=1.9, under=True))
    stage.add(Effect(0.6, f"face:{who.face}", at - (0, stage.hex_size / 4), size=1.4))
    yield 0.6


def rise(stage: Stage, who: Token, headline: str) -> Iterator[float]:
    """One who was out gets up, in a blaze of light."""
    at = chest(stage, who.at)
    stage.look_at(who.at)
    stage.add(Announcement(2.0, headline, colours.glory, who.face))
    stage.add(Effect(0.6, "motes", at, colours.glory))
    yield 0.3
    stage.play("rise")
    stage.change(who.id, out="", prone=True)
    stage.puppets[who.id].play(
        Key(0.22, named("slump") | {"sprawl": 100}),
        Key(0.14, named("exult")),
        Key(0.5, named("exult")),
    )
    yield 0.22
    stage.add(Effect(0.8, "rays", at, colours.glory, size=1.9, under=True))
    stage.add(Effect(0.4, "ring", at, colours.glory, size=1.6))
    yield 0.7


def herald(stage: Stage, who: Token, headline: str) -> None:
    """Light gathers behind one who is about to end it."""
    stage.play("boon")
    stage.add(Announcement(1.8, headline, colours.aggression, who.face))
    stage.add(Effect(0.8, "rays", chest(stage, who.at), colours.aggression, size=1.9, under=True))
