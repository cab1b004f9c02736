"""What is around every page of a campaign: the purse, the clocks and the party."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content.cards import Card
from game.scenes.campaign import meters
from game.scenes.campaign.news import news
from game.scenes.page import caption, face, prose, rule_tip
from game.scenes.setup.cards import card_view
from game.widgets import (
    Action,
    Button,
    Column,
    Dialog,
    Entry,
    Grid,
    Label,
    Panel,
    Row,
    Scroll,
    Spacer,
    Widget,
    theme,
)
from game.widgets.layout import Padding
from game.widgets.theme import colours, faded
from rules.campaign.company import scar_words
from rules.campaign.play import Play
from rules.campaign.script import SELF
from rules.campaign.view import Member

SIDE_WIDTH = 236


def sheet(
    child: Widget, *, padding: Padding = 18, width: float | None = None, grow: float = 0
) -> Panel:
    """A panel that a little of the scene's picture shows through."""
    return Panel(child, padding=padding, fill=faded(colours.panel, 0.96), width=width, grow=grow)


def header(
    play: Play[Any], on_journal: Callable[[], object], on_menu: Callable[[], object]
) -> Widget:
    lead = f" · Player {play.leader + 1} leads" if play.state.players > 1 else ""
    purse = [
        Row(
            [Label(fact.value, theme.HEADING), Label(fact.name, theme.SMALL, colours.muted)],
            gap=6,
            tip=rule_tip(fact.entry, play.script.cover.ruleset),
        )
        for fact in play.rules.purse(play)
    ]
    parts = [
        Label(play.script.cover.title, theme.HEADING, colours.gold),
        Label(f"Day {play.state.day}{lead}", theme.SMALL_STRONG, colours.muted),
        Spacer(),
        *purse,
        Button("Journal", on_journal, icon="book", kind="flat", hotkey=Action.LOG),
        Button("Menu", on_menu, icon="pause", kind="flat", key="menu"),
    ]
    return sheet(Row(parts, gap=18, height=38), padding=(14, 0))


def _earned_marks(play: Play[Any]) -> str:
    """The story's marks that the party has earned, on one line."""
    marks = ((label, play.amount(id)) for id, label in play.script.marks.items())
    held = [label + f" {amount}" * (amount > 1) for label, amount in marks if label and amount]
    return " · ".join(held) or "Nothing yet."


def _member(
    who: int, member: Member, players: int, chosen: bool, on_press: Callable[[int], object]
) -> Widget:
    line = f"Player {who % players + 1}" if players > 1 else member.line
    lines = [
        Label(member.name, theme.STRONG, wrap=True),
        prose(line),
        prose(member.troubles, colours.bad) if member.troubles else None,
        prose(member.news, colours.gold) if member.news else None,
    ]
    return Button(
        member.name,
        partial(on_press, who),
        content=Row([face(member.face, 40), Column(lines, gap=0, grow=1)]),
        kind="flat",
        selected=chosen,
        padding=(6, 4),
        key=f"member:{who}",
    )


def _members(
    play: Play[Any], chosen: int | None, on_press: Callable[[int], object]
) -> list[Widget]:
    members, players = enumerate(play.rules.members(play)), play.state.players
    return [_member(who, member, players, who == chosen, on_press) for who, member in members]


def party(play: Play[Any], on_member: Callable[[int], object], *, narrow: bool) -> Widget:
    """The party side by side, for the foot of a scene."""
    cards = _members(play, None, on_member)
    return sheet(Grid(cards, columns=2 if narrow or len(cards) in (2, 4) else 3, gap=2), padding=4)


def sidebar(
    play: Play[Any],
    chosen: int | None,
    on_member: Callable[[int], object],
    *,
    above: Widget | None,
    with_clocks: bool,
) -> Widget:
    below = None
    if with_clocks:
        below = meters.meters(play.clocks())
    elif play.state.news and not play.state.report:
        below = Column([caption("Just now"), news(play.state.news, theme.SMALL)], gap=4)
    parts = [above, *_members(play, chosen, on_member), Column([below], padding=6)]
    return sheet(Scroll(Column(parts, gap=2), key="side"), padding=6, width=SIDE_WIDTH)


def member_dialog(play: Play[Any], who: int, card: Card, close: Callable[[], object]) -> Widget:
    """A member's story, scars, card and progress."""
    member, company = play.rules.members(play)[who], play.company
    facts = [
        Entry(fact.name, fact.value, theme.SMALL) for one in member.sections for fact in one.facts
    ]
    own: list[Widget] = [prose(member.troubles, colours.bad)] * bool(member.troubles)
    if thread := company.thread(member.name):
        text = " ".join(play.fill(thread.text, cast={SELF: member.name}).split())
        own += [caption(play.fill(thread.name), colours.gold), Label(text, wrap=True)]
    for scar in company.scars(member.name):
        text = play.fill(scar.text, cast={SELF: member.name})
        own.append(prose(f"Scar: {scar_words(scar)}. {text}", colours.stun))
    for id, label in play.script.personal.items():
        if label and (amount := company.amount(member.name, id)):
            facts.append(Entry(label, str(amount), theme.SMALL))
    body = [*own, card_view(card, play.script.cover.ruleset), *facts]
    return Dialog(member.name, body, [Button("Close", close, autofocus=True)], width=560)


def journal(play: Play[Any], close: Callable[[], object]) -> Widget:
    standing: list[Widget | None] = [
        caption("To your name"),
        prose(_earned_marks(play), colours.text),
    ]
    for clock in play.clocks():
        standing += [meters.meter(clock), prose(meters.told(clock))]
    log = Scroll(news(play.state.journal, theme.SMALL), follow_end=True, key="journal", grow=1)
    sides = Row(
        [Scroll(Column(standing), key="standing", width=330), log], gap=20, align="stretch", grow=1
    )
    done = Row([Button("Close", close, autofocus=True)], justify="end")
    return Panel(
        Column([Label("Journal", theme.TITLE), sides, done]), width=940, height=620, padding=20
    )
