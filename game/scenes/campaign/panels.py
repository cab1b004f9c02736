"""What is around every page of a campaign: the purse, the clocks and the party."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.content.cards import Card
from game.scenes.campaign.news import news
from game.scenes.page import caption, face, prose, rule_tip
from game.scenes.setup.cards import card_view
from game.widgets import (
    Action,
    Button,
    Column,
    Dialog,
    Entry,
    Label,
    Panel,
    Pips,
    Row,
    Scroll,
    Spacer,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import colours
from rules.campaign.play import Play
from rules.campaign.view import Clock, Member

SIDE_WIDTH = 236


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
    return Row(parts, gap=18, height=38)


def _earned_marks(play: Play[Any]) -> str:
    """The story's marks that the party has earned, on one line."""
    marks = ((label, play.amount(id)) for id, label in play.script.marks.items())
    held = [label + f" {amount}" * (amount > 1) for label, amount in marks if label and amount]
    return " · ".join(held) or "Nothing yet."


def _clock_text(clock: Clock) -> str:
    return "\n".join([clock.text, *(f"{one.name}. {one.value}" for one in clock.portents)])


def _clock(clock: Clock) -> Widget:
    name = Label(
        clock.name, theme.SMALL, colours.text if clock.now else colours.muted, grow=1, wrap=True
    )
    pips = Pips(clock.now, clock.length, colours.stun, side=9)
    return Row(
        [name, pips],
        gap=4,
        tip=Tip(f"{clock.name}: {clock.now} of {clock.length}", _clock_text(clock)),
    )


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


def sidebar(
    play: Play[Any],
    chosen: int | None,
    on_member: Callable[[int], object],
    *,
    with_clocks: bool,
    with_news: bool,
) -> Widget:
    members = enumerate(play.rules.members(play))
    players = play.state.players
    parts = [_member(who, member, players, who == chosen, on_member) for who, member in members]
    clocks = Column([_clock(clock) for clock in play.clocks()], gap=3, padding=6)
    held = Column([caption("To your name"), prose(_earned_marks(play))], gap=2, padding=6)
    lately = None
    if with_news and play.state.news:
        lately = Column([caption("Just now"), news(play.state.news, theme.SMALL)], gap=4, padding=6)
    column = Column([*parts, clocks if with_clocks else None, lately or held], gap=2)
    return Panel(Scroll(column, key="side"), padding=6, width=SIDE_WIDTH)


def member_dialog(member: Member, card: Card, ruleset: str, close: Callable[[], object]) -> Widget:
    """A member's card, injuries and progress."""
    facts = [
        Entry(fact.name, fact.value, theme.SMALL) for one in member.sections for fact in one.facts
    ]
    hurt = prose(member.troubles, colours.bad) if member.troubles else None
    body = [card_view(card, ruleset), hurt, *facts]
    return Dialog("The party", body, [Button("Close", close, autofocus=True)], width=520)


def journal(play: Play[Any], close: Callable[[], object]) -> Widget:
    standing: list[Widget | None] = [
        caption("To your name"),
        prose(_earned_marks(play), colours.text),
    ]
    for clock in play.clocks():
        standing += [_clock(clock), prose(_clock_text(clock))]
    log = Scroll(news(play.state.journal, theme.SMALL), follow_end=True, key="journal", grow=1)
    sides = Row(
        [Scroll(Column(standing), key="standing", width=330), log], gap=20, align="stretch", grow=1
    )
    done = Row([Button("Close", close, autofocus=True)], justify="end")
    return Panel(
        Column([Label("Journal", theme.TITLE), sides, done]), width=940, height=620, padding=20
    )
