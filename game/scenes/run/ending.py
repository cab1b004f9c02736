"""The end of a run: how it ended, its score, the story of its fights and what each learned."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from game.scenes.page import caption, face, main_button, prose
from game.session.runs import Honours
from game.widgets import Button, Column, Icon, Label, Panel, Row, Scroll, Spacer, Widget, theme
from game.widgets.theme import colours
from rules.campaign import endings
from rules.campaign.run.play import Run
from rules.campaign.run.state import Episode
from rules.campaign.view import Page
from rules.engine.goals import counted


class Ways(NamedTuple):
    """What the player may do next."""

    keep: Callable[[object], object]
    again: Callable[[], object]
    leave: Callable[[], object]


def page(
    night: Run, page: Page, honours: Honours | None, kept: Collection[str], ways: Ways
) -> Widget:
    won = night.ending == night.course.won
    parts = [
        Label(page.title, theme.TITLE, colours.gold if won else colours.bad, wrap=True),
        *(Label(text, wrap=True) for text in page.text[:1]),
        Row([Label(f"{night.score:,}", theme.DISPLAY), _honours(night, honours)], gap=16),
        *_builds(night, kept, ways),
    ]
    fights = [caption(f"The night, on seed {night.state.seed}")]
    story = Column([*fights, *map(_episode, night.run.tale)], gap=6)
    panels = [
        Panel(Scroll(Column(parts, gap=10), key="outcome"), padding=20, width=1, grow=1),
        Panel(Scroll(story, key="tale"), padding=20, width=1, grow=1),
    ]
    buttons = [
        Button("Leave", ways.leave, icon="door", key="leave", width=120, height=44),
        Spacer(),
        main_button("Another night", ways.again, "again"),
    ]
    return Column([Row(panels, gap=12, align="stretch", grow=1), Row(buttons)], gap=10, grow=1)


def _honours(night: Run, honours: Honours | None) -> Widget:
    lines: list[Widget] = [Label("points", colour=colours.muted)]
    if honours and honours.best:
        lines = [Label("Your best at this tier", theme.STRONG, colours.gold)]
    if honours and honours.opened:
        tier = night.course.tiers[honours.opened - 1]
        lines.append(prose(f"Now open: {tier.name}. {tier.text}", colours.good))
    return Column(lines, gap=0, grow=1)


def _builds(night: Run, kept: Collection[str], ways: Ways) -> list[Widget]:
    faces = night.state.gone | {one.name: one.face for one in night.rules.members(night)}
    survivors = {night.name_of(one): one for one in endings.survivors(night)}
    rows: list[Widget] = []
    for name, art in faces.items():
        learned = " · ".join(night.run.lessons.get(name, ())) or "Had no time to learn."
        title = Label(name + " (fell)" * (name not in survivors), theme.STRONG)
        words = Column([title, prose(learned)], gap=0, grow=1)
        keep = Button(
            "Kept" if name in kept else "Keep",
            partial(ways.keep, survivors.get(name)),
            key=f"keep:{len(rows)}",
            tip="Adds this fighter to your own, for skirmishes and duels.",
            disabled="Kept already" * (name in kept),
        )
        rows.append(Row([face(art, 48), words, keep if name in survivors else None], gap=10))
    return rows


def _episode(one: Episode) -> Widget:
    how = f"{'Beat' if one.won else 'Lost to'} {one.against} in {counted(one.rounds, 'round')}"
    words = [
        Label(one.title, theme.STRONG, colours.text if one.won else colours.bad),
        Label(how.replace(" The ", " the "), theme.SMALL, colours.muted),
    ]
    medal = Icon("glory", 20, colours.gold, tip="Bonus goal") if one.bonus else None
    score = Label(f"+{one.score}" * bool(one.score), theme.STRONG, width=48, align="right")
    return Row([face(one.face, 40), Column(words, gap=0, grow=1), medal, score], gap=10)
