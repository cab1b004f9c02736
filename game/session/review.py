"""Reading a mod from end to end, for `hexaldry check` and the Mods screen."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from msgspec import Struct, structs

from game.content import notices, props
from game.content.campaigns import chapter_with, load_campaign
from game.content.library import Library
from game.content.loader import add_mod, library_before
from game.content.pictures import check_picture, known_pictures
from game.disk.errors import FileError, did_you_mean, require
from game.disk.mod_files import files_in
from game.disk.text import quoted
from game.session.blame import at_their_sources
from game.session.campaign import CampaignSession
from game.tiled.load import cached_map, check_images
from rules.campaign.proofing import doubts, pictures
from rules.hexaldry.props import PROPS

_MOST_CHOICES_SHOWN = 40
_NAME = re.compile(r'there is no [^"]*("[^"]*")')


class Review(Struct):
    added: dict[str, list[str]] = {}
    """The ids of what it adds, by the library's table."""
    faults: list[FileError] = []
    """What is skipped, or would stop play."""
    notices: list[FileError] = []
    """What plays, though perhaps not as its author meant."""


def review_mod(path: Path) -> Review:
    library = library_before(path)
    before = library.copy()
    add_mod(path, library)
    review = Review(_added(before, library))
    for problem in library.problems:
        review.faults += every_fault(problem, library)
    if not (mod := library.mod_of(path)):
        return review
    broken = {Path(problem.file) for problem in library.problems}
    for file in files_in(path):
        if file.suffix.lower() == ".toml" and file not in broken:
            review.notices += notices.ignored_keys(file)
    for id in review.added.get("maps", ()):
        map = library.maps[id]
        review.notices += [FileError(map, notice) for notice in map_notices(map, library)]
    for id in review.added.get("campaigns", ()):
        review_campaign(id, library, review)
    for id in sorted(mod.pictures_used):
        try:
            check_picture(mod.pictures[id])
        except FileError as fault:
            review.faults.append(fault)
    review.faults = at_their_sources(review.faults, library)
    for notice in review.notices:
        notice.file = chapter_with(notice.place, Path(notice.file), library) or notice.file
    return review


def _added(before: Library, after: Library) -> dict[str, list[str]]:
    old = before.tables()
    new = {
        name: [id for id in table if id not in old.get(name, ())]
        for name, table in after.tables().items()
    }
    return {name: ids for name, ids in new.items() if ids}


def every_fault(first: FileError, library: Library) -> list[FileError]:
    """The fault at which the reading of a file stopped, and the others that the file has."""
    faults = [first, *first.others]
    if str(first.file).lower().endswith(".toml"):
        told = " ".join(fault.cause for fault in faults)
        with suppress(FileError):  # it cannot even be parsed
            unknown = notices.unknown_names(Path(first.file), library)
            faults += [one for one in unknown if _NAME.findall(one.cause)[0] not in told]
    return faults


def map_notices(path: Path, library: Library) -> list[str]:
    site, home = cached_map(path), library.mod_of(path)
    own = [id for ids in home.ids.values() for id in ids] if home else []
    known = [*PROPS, *library.items, *own, *library.shelves.get(props.SHELF, ())]
    strays = sorted({prop.kind for prop in site.board.props}.difference(known))
    return [
        *site.notices,
        *(f"{quoted(kind)} is no prop or item{did_you_mean(kind, known)}" for kind in strays),
        *(f"{fault}; its tiles are drawn in plain colours" for fault in check_images(site)),
    ]


def review_campaign(id: str, library: Library, review: Review) -> None:
    """For one that has been read without a fault. It adds to `review`."""
    script = load_campaign(id, library)[0].script
    review.notices += [FileError(script.cover.file, text, place) for place, text in doubts(script)]
    for place, folder, picture in dict.fromkeys(pictures(script)):
        try:
            known = known_pictures(folder, script.cover.file, library)
            require(picture, known, "picture called", script.cover.file, place)
        except FileError as notice:
            review.notices.append(notice)
    review.faults += _distinct(_fights_that_cannot_start(CampaignSession.begin(id, library, 0)))


def _fights_that_cannot_start(session: CampaignSession) -> Iterator[FileError]:
    """Lays each out with the ready-made party: as it is written, and with each twist."""
    play, script = session.play, session.play.script
    for id, scene in script.scenes.items():
        twists = scene.fight.twists if scene.fight else ()
        for chosen in [(), *((structs.replace(one, when=()),) for one in twists)]:
            if scene.fight:
                staged = structs.replace(scene, fight=structs.replace(scene.fight, twists=chosen))
                play.script = structs.replace(script, scenes=script.scenes | {id: staged})
                play.state.scene = id
                try:
                    session.staged(0)
                except FileError as fault:
                    yield fault


def _distinct(faults: Iterable[FileError]) -> list[FileError]:
    return list({str(fault): fault for fault in faults}.values())


def offer(fault: FileError) -> str:
    """What to add to a fault's line, so that it says what could be written instead."""
    if not fault.choices:
        return ""
    shown = ", ".join(fault.choices[:_MOST_CHOICES_SHOWN])
    more = len(fault.choices) - _MOST_CHOICES_SHOWN
    return f" (one of {shown}{f', and {more} more: see `hexaldry list`' * (more > 0)})"
