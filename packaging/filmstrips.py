"""Draws a strip of frames for each kind of blow: `python packaging/filmstrips.py FOLDER`.

Each strip is the game's own animation of a few staged events. `--no-captions` leaves out every
word, shuffles the strips and numbers them, and writes their names to key.txt: someone who names
them unaided has shown that the motions can be told apart. crowd.png is a crowded fight, for the
same test of facing, reach, prone and nearly beaten; its answers are in crowd-key.txt.
"""

import argparse
import os
import random
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")

import pygame
from msgspec import structs
from pygame import Rect, Surface

from game.content.loader import load_library
from game.content.match_setup import site_of
from game.content.match_setup import stage as stage_match
from game.match import Frame
from game.view import shapes
from game.view.board import BoardView
from game.view.map_picture import MapPicture
from game.view.marks import Marks
from game.view.playback import play_frame
from game.view.stage import Announcement, Caption
from game.view.tokens import LOW
from game.widgets import theme
from rules.board.hexes import STEP, Direction, Hex, disc
from rules.board.terrain import Board, Terrain
from rules.engine.display import Badge, Snapshot, Thing, Token
from rules.engine.events import Acted, Changed, Covered, Cue, Event, Motion, Moved, Told, WentOut

CELL, COLUMNS, ROWS, BREADTH = (420, 320), 4, 2, 108
TICK = 1 / 60
SCENARIO = "palace-gate"
AHEAD, BACK = 3, 6  # south-east and north-west
HERO, FOE = 0, 1
COMPASS = ("north", "north-east", "south-east", "south", "south-west", "north-west")


@dataclass
class Take:
    """Two fighters, what happens, and how each differs afterwards."""

    events: list[Event]
    hero: Token
    foe: Token | None
    hero_after: dict[str, Any] | None = None
    foe_after: dict[str, Any] | None = None
    things: tuple[Thing, ...] = ()


def fighter(id: int, face: str, at: Hex, facing: Direction, **looks: Any) -> Token:
    plain = Token(id, "Sal" if id == HERO else "Rat", face, min(id, 1), at, facing, 12, 12)
    return structs.replace(plain, **{"reaction_id": "none", **looks})


def open_ground(board: Board) -> Hex:
    """The hex with most level floor around it."""
    level = {at for at in board.exits if board.cells[at] == Terrain()}
    around = (*disc(1) * 90, *disc(2) * 9, *disc(3))  # the nearest count most
    return max(sorted(level), key=lambda at: sum(at + step in level for step in around))


def beside(board: Board, water: bool) -> tuple[Hex, Direction]:
    """A hex with water or a wall on one side, dry floor behind it, and the way to that side."""

    def dry(at: Hex) -> bool:
        return at in board.exits and not board.cells[at].water

    for at in sorted(filter(dry, board.exits)):
        for way in (3, 2, 5, 6):
            beyond = board.cells.get(at + STEP[way])
            fits = beyond and (beyond.water if water else at + STEP[way] not in board.exits)
            if fits and dry(at - STEP[way]) and dry(at - 2 * STEP[way]):
                return at, way
    raise LookupError("the map has no such place")


def takes(board: Board) -> Iterator[tuple[str, Take]]:
    step, here = STEP[AHEAD], open_ground(board)
    there, far = here + step, here + 2 * step

    def hero(at: Hex = here, face: str = "brawler", way: Direction = AHEAD, **looks: Any) -> Token:
        return fighter(HERO, face, at, way, **looks)

    def foe(at: Hex = there, face: str = "slicerat", **looks: Any) -> Token:
        return fighter(FOE, face, at, BACK, **looks)

    def act(motion: Motion, what: str = "") -> Acted:
        return Acted(HERO, what or motion, (what or motion).replace("-", " ").title(), motion, FOE)

    def hit(now: int = 8) -> list[Event]:
        return [Told(FOE, "takes", Cue.HIT), Changed(FOE, "guard", "Guard", -4, now, False)]

    def blow(acted: Acted, attacker: Token, at: Hex = there) -> Take:
        return Take([acted, *hit()], attacker, foe(at), foe_after={"guard": 8})

    punch, shove = act(Motion.PUNCH), act(Motion.SHOVE)
    prone = Changed(FOE, "prone", "Prone", 1, 1, False, "prone")
    yield "punch", blow(punch, hero())
    yield "kick", blow(act(Motion.KICK), hero())
    yield "blade", blow(act(Motion.BLADE), hero(weapon="saber"))
    lancer = hero(face="night-guard", weapon="spear", reach=2)
    yield "spear", blow(act(Motion.BLADE, "thrust"), lancer, far)
    yield "shot", blow(act(Motion.SHOT), hero(here - step, "ras-supharna", weapon="gun"), far)
    yield "arrow", blow(act(Motion.MISSILE), hero(here - step, "hunter", weapon="bow"), far)
    pushed = Moved(FOE, there, far, Motion.SHOVE)
    yield "shove", Take([shove, pushed], hero(), foe(), foe_after={"at": far})
    yield "grapple", Take([act(Motion.GRAB)], hero(), foe(), {"holding": (FOE,)})
    over = [Moved(FOE, there, here, Motion.THROW), Moved(FOE, here, here - step, Motion.THROW)]
    landed = {"at": here - step, "prone": True}
    yield "throw", Take([act(Motion.THROW), *over, prone], hero(), foe(), foe_after=landed)
    cut, armed = act(Motion.BLADE), hero(weapon="saber")
    yield "parry", Take([cut, Told(FOE, "parries", Cue.PARRY)], armed, foe(weapon="blade"))
    yield "dodge", Take([punch, Told(FOE, "dodges", Cue.DODGE)], hero(), foe())
    yield "block", Take([punch, Told(FOE, "blocks", Cue.BLOCK)], hero(), foe())
    yield "miss", Take([punch, Told(HERO, "misses", Cue.MISS)], hero(), foe())
    yield "fall", Take([prone], hero(here - 9 * step), foe(), foe_after={"prone": True})
    for name, how in (("knock-out", "knocked-out"), ("death", "dead")):
        events = [punch if name == "knock-out" else cut, *hit(1), WentOut(FOE, how)]
        attacker = hero() if name == "knock-out" else armed
        yield name, Take(events, attacker, foe(guard=5), foe_after={"out": how})
    yield "guard-breaks", Take([punch, *hit(0)], hero(), foe(guard=4), foe_after={"guard": 0})

    at, way = beside(board, water=False)
    slam = [shove, Told(FOE, "slams-into-something-hard", Cue.CRASH), *hit()]
    yield "into-a-wall", Take(slam, hero(at - STEP[way], way=way), foe(at), None, {"guard": 8})
    at, way = beside(board, water=True)
    wet = at + STEP[way]
    dunk = [shove, Moved(FOE, at, wet, Motion.SHOVE), Told(FOE, "goes-into-the-water", Cue.SPLASH)]
    soaked = {"at": wet, "prone": True}
    yield "into-water", Take(dunk, hero(at - STEP[way], way=way), foe(at), None, soaked)
    smash = [
        Acted(HERO, "smash", "Smash", Motion.BLADE, at=there),
        Told(None, "crates-come-crashing-down", Cue.CRASH, there),
    ]
    crate = (Thing("crate", "Crate", there),)
    yield "crate-breaks", Take(smash, hero(weapon="club"), None, things=crate)

    area = tuple(there + one for one in disc(1))
    for motion in (Motion.FIRE, Motion.SORCERY):
        events = [act(motion), Covered(area, motion), *hit()]
        yield motion, Take(events, hero(here - step, "hunger"), foe(), foe_after={"guard": 8})
    sweep = [cut, Covered(tuple(here + one for one in disc(1)[1:])), *hit()]
    giant = hero(face="pankriss", weapon="club", huge=True)
    yield "area-blow", Take(sweep, giant, foe(), foe_after={"guard": 8})
    urge = Told(HERO, "is-in-the-grip-of", Cue.URGE, amount=3, things=("Bloodlust",))
    yield "mask-takes-over", Take([urge], hero(face="mask-of-the-red-river"), None)
    rise = [Acted(HERO, "phase-ii", "Phase II"), Told(HERO, "comes-to", Cue.BOON)]
    yield "phase-ii", Take(rise, hero(out="knocked-out"), None, {"out": ""})
    finish = [act(Motion.PUNCH, "finishing-blow"), *hit(1), WentOut(FOE, "knocked-out")]
    yield "finishing-blow", Take(finish, hero(), foe(guard=5), None, {"out": "knocked-out"})


def snapshot_of(tokens: list[Token], things: tuple[Thing, ...] = ()) -> Snapshot:
    return Snapshot(1, 0, "", "", tuple(tokens), things, ())


def view_of(
    picture: MapPicture, board: Board, shot: Snapshot, size: tuple[int, int], hexes: list[Hex]
) -> BoardView:
    """Looking at the middle of `hexes`."""
    view = BoardView(picture, board, shot, ("Masks", "Rats"))
    view.overview.shown = False
    view.camera.field.inflate_ip(4000, 4000)
    view.camera.frame(Rect((0, 0), size))
    places = [view.stage.place(at) for at in hexes]
    view.camera.centre = (min(places, key=tuple) + max(places, key=tuple)) / 2
    return view


def film(take: Take, picture: MapPicture, board: Board, captions: bool) -> Surface:
    cast = [(take.hero, take.hero_after), *([(take.foe, take.foe_after)] if take.foe else [])]
    before = snapshot_of([token for token, _ in cast], take.things)
    after = snapshot_of([structs.replace(token, **(changes or {})) for token, changes in cast])
    busy = {getattr(event, "who", None) for event in take.events}
    busy |= {getattr(event, "target", None) for event in take.events}
    hexes = [one.at for one in (*before.tokens, *after.tokens) if one.id in busy]
    view = view_of(picture, board, before, CELL, hexes + [one.at for one in take.things])
    camera, stage = view.camera, view.stage
    camera.zoom(BREADTH / camera.breadth)
    centre = camera.centre - (0, 10)
    script: Iterator[float] | None = play_frame(stage, Frame(tuple(take.events), after))
    shots, wait = [], 0.0
    while script or any(puppet.moving for puppet in stage.puppets.values()):
        while script and wait <= 0:
            seconds = next(script, None)
            script, wait = (None, 0) if seconds is None else (script, wait + seconds)
        wait -= TICK
        stage.update(TICK)
        camera.pan((centre - camera.centre) * camera.scale)
        hidden = (Announcement,) if captions else (Announcement, Caption)
        stage.flourishes = [each for each in stage.flourishes if not isinstance(each, hidden)]
        shots.append(Surface(CELL))
        view.draw(shots[-1], Rect((0, 0), CELL), Marks())
    return _laid_out(shots)


def _laid_out(shots: list[Surface]) -> Surface:
    """Evenly spaced frames, to be read like a comic."""
    count = COLUMNS * ROWS
    strip = Surface((COLUMNS * (CELL[0] + 4), ROWS * (CELL[1] + 4)))
    for n in range(count):
        corner = n % COLUMNS * (CELL[0] + 4) + 2, n // COLUMNS * (CELL[1] + 4) + 2
        shot = shots[round((len(shots) - 1) * (n + 0.6) / (count - 0.4))]
        strip.blit(shot, corner)
        strip.blit(shapes.tag(str(n + 1), 13, theme.colours.text), corner)
    return strip


def crowd(picture: MapPicture, board: Board) -> tuple[Surface, str]:
    """Every kind of token, packed at random at the smallest size that the camera chooses.

    With the picture comes a line for each token, which says what it should be seen to show.
    """
    spear = {"weapon": "spear", "shield": True, "reach": 2, "reaction_id": "block"}
    tottering = (Badge("off-balance", "Off-balance", "off-balance", None, False),)
    bleeding = (Badge("bleed", "Bleed", "bleed", 2, False),)
    cast: list[tuple[str, dict[str, Any]]] = [
        ("brawler", {"side": 0, "style": "streetstyle-brawl", "reaction_id": "parry"}),
        *(("night-guard", spear | {"guard": guard}) for guard in (12, 2, 9, 12, 7)),
        ("night-guard", spear | {"prone": True}),
        ("boxer", {"side": 0, "guard": 3, "style": "vanadian-boxing", "reaction_id": "block"}),
        ("night-guard-captain", {"weapon": "saber", "leader": True}),
        ("slicerat", {"weapon": "knife", "reaction_id": "dodge", "badges": bleeding}),
        ("slicerat", {"out": "knocked-out"}),
        ("slicerat-bruiser", {"weapon": "club", "badges": tottering}),
        ("knot-tyer", {"side": 0, "holding": (13,)}),
        ("slicerat-slinger", {}),
        ("night-guard", {"out": "dead"}),
        ("glassfist", {"side": 0, "prone": True}),
        ("night-guard-elite", {"weapon": "rifle", "members": 4}),
        ("taking-arts", {"side": 0, "style": "vulpes-taking-arts", "reaction_id": "dodge"}),
        ("pankriss", {"weapon": "club", "huge": True}),
    ]
    centre = open_ground(board)
    hexes = [at for at in (centre + step for step in disc(3)) if board.cells.get(at) == Terrain()]
    hexes = hexes[: len(cast)]
    random.shuffle(hexes)
    while hexes[13] - hexes[12] not in STEP.values():  # the grappler and the one that it holds
        random.shuffle(hexes)
    facings = random.sample(list(STEP) * 4, len(cast))
    tokens = [
        fighter(id, face, at, facings[id], name=f"Twin {id}" if 0 < id < 7 else face, **looks)
        for id, ((face, looks), at) in enumerate(zip(cast, hexes, strict=True))
    ]
    size = theme.SMALLEST_LAYOUT
    view = view_of(picture, board, snapshot_of(tokens), size, [centre])
    shot = Surface(size)
    view.draw(shot, shot.get_rect(), Marks(selected=0))
    lines = (f"{round(view.camera.on_screen(one.at))} {described(one)}\n" for one in tokens)
    return shot, "".join(lines)


def described(token: Token) -> str:
    facts = {
        f"faces {COMPASS[token.facing - 1]}": True,
        "has reach": token.reach > 1,
        "prone": token.prone,
        "nearly beaten": (token.guard or 0) <= token.most_guard * LOW,
    }
    return f"{token.face}: {token.out or ', '.join(fact for fact in facts if facts[fact])}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-captions", action="store_true")
    parser.add_argument("--colour-blind", action="store_true")
    parser.add_argument("--only", nargs="+", metavar="KIND", help="such as punch or into-water")
    options = parser.parse_args()
    pygame.display.init()
    pygame.font.init()
    pygame.display.set_mode(theme.SMALLEST_LAYOUT)
    theme.use_palette(options.colour_blind)
    library = load_library()
    match = stage_match(library.scenarios[SCENARIO], library, 1, (None, None))
    board = match.state.board
    picture = MapPicture(site_of(match.map, board))
    options.folder.mkdir(parents=True, exist_ok=True)
    chosen = [one for one in takes(board) if not options.only or one[0] in options.only]
    if options.no_captions:
        random.shuffle(chosen)
        key = "".join(f"{number:02} {name}\n" for number, (name, _) in enumerate(chosen, 1))
        (options.folder / "key.txt").write_text(key, encoding="utf-8")
    for number, (name, take) in enumerate(chosen, 1):
        strip = film(take, picture, board, captions=not options.no_captions)
        stem = f"{number:02}" if options.no_captions else name
        pygame.image.save(strip, options.folder / f"{stem}.png")
    shot, key = crowd(picture, board)
    pygame.image.save(shot, options.folder / "crowd.png")
    (options.folder / "crowd-key.txt").write_text(key, encoding="utf-8")


if __name__ == "__main__":
    main()
