"""After a story's last scene: the run in brief, the endings found so far, and who may be kept."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from game.scenes.campaign import panels
from game.scenes.page import caption, face, main_button, prose
from game.widgets import Button, Column, Divider, Entry, Icon, Label, Row, Scroll, Widget, theme
from game.widgets.theme import colours
from rules.campaign import endings
from rules.campaign.play import Play


def shelf(campaign: str) -> str:
    """Where the player's records list the endings of a campaign."""
    return f"endings/{campaign}"


def _run(play: Play[Any]) -> list[Widget]:
    figures = [Entry(fact.name, fact.value) for fact in endings.figures(play)]
    deeds = [Label(deed, wrap=True) for deed in endings.deeds(play)]
    return [Label("What you did", theme.HEADING), *deeds, Divider(), *figures]


def _endings(play: Play[Any], found: Collection[str]) -> list[Widget]:
    every = {id: scene for id, scene in play.script.scenes.items() if scene.ending}
    rows: list[Widget] = []
    for id, scene in every.items():
        ink = colours.gold if id == play.ending else colours.text if id in found else colours.faint
        name = Label(
            play.fill(scene.title) if id in found else "Not found", colour=ink, wrap=True, grow=1
        )
        kind = Label("A win" if scene.ending == "won" else "A loss", theme.SMALL, colours.muted)
        rows.append(Row([Icon("flag" if id in found else "hidden", 18, ink), name, kind]))
    count = sum(id in found for id in every)
    return [Label(f"Endings: {count} of {len(every)}", theme.HEADING), *rows]


def _survivors(
    play: Play[Any], kept: dict[str, str], keep: Callable[[Any], object]
) -> list[Widget]:
    rows: list[Widget] = []
    for place, member in enumerate(endings.survivors(play)):
        one = play.rules.profile(member)
        about = f"Kept as {kept[one.name]}" if one.name in kept else one.words["style"]
        words = Column([Label(one.name, theme.STRONG, wrap=True), prose(about)], gap=0, grow=1)
        button = Button(
            "Keep",
            partial(keep, member),
            key=f"keep:{place}",
            disabled="Kept already" * (one.name in kept),
        )
        rows.append(Row([face(one.face, 44), words, button]))
    why = "Those you keep join your own characters, for skirmishes and new campaigns."
    return [Label("Survivors", theme.HEADING), prose(why) if rows else caption("None"), *rows]


def summary(
    play: Play[Any],
    found: Collection[str],
    kept: dict[str, str],
    *,
    keep: Callable[[Any], object],
    reread: Callable[[], object],
    leave: Callable[[], object],
) -> list[Widget]:
    """`kept` gives the name under which each survivor has been kept, if it has."""
    lists = {
        "run": _run(play),
        "endings": _endings(play, found),
        "survivors": _survivors(play, kept, keep),
    }
    sheets = [panels.sheet(Scroll(Column(rows), key=key), grow=1) for key, rows in lists.items()]
    buttons = [
        Button("Read it again", reread, icon="back", height=44),
        main_button("The end", leave, "the-end"),
    ]
    body = [Row(sheets, gap=10, align="stretch", grow=1), Row(buttons, justify="end")]
    return [Column(body, grow=1)]
