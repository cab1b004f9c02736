"""What is around every page of a campaign: the purse, the clocks and the party."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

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
from rules.campaign.view import Clock, Member

if TYPE_CHECKING:
    from game.scenes.campaign.scene import CampaignScene

SIDE_WIDTH = 236


def header(scene: CampaignScene) -> Widget:
    play = scene.play
    lead = f" · Player {play.leader + 1} leads" if play.state.players > 1 else ""
    purse = [
        Row(
            [Label(fact.value, theme.HEADING), Label(fact.name, theme.SMALL, colours.muted)],
            gap=6,
            tip=rule_tip(fact.entry, scene.ruleset_id),
        )
        for fact in play.rules.purse(play)
    ]
    parts = [
        Label(play.script.cover.title, theme.HEADING, colours.gold),
        Label(f"Day {play.state.day}{lead}", theme.SMALL_STRONG, colours.muted),
        Spacer(),
        *purse,
        Button("Journal", partial(journal, scene), icon="book", kind="flat", hotkey=Action.LOG),
        Button("Menu", scene.pause, icon="pause", kind="flat", key="menu"),
    ]
    return Row(parts, gap=18, height=38)


def _held(scene: CampaignScene) -> str:
    marks = ((label, scene.play.amount(id)) for id, label in scene.play.script.marks.items())
    held = [label + f" {amount}" * (amount > 1) for label, amount in marks if label and amount]
    return " · ".join(held) or "Nothing yet."


def _told(clock: Clock) -> str:
    return "\n".join([clock.text, *(f"{one.name}. {one.value}" for one in clock.portents)])


def _clock(clock: Clock) -> Widget:
    name = Label(
        clock.name, theme.SMALL, colours.text if clock.now else colours.muted, grow=1, wrap=True
    )
    pips = Pips(clock.now, clock.length, colours.stun, side=9)
    return Row(
        [name, pips], gap=4, tip=Tip(f"{clock.name}: {clock.now} of {clock.length}", _told(clock))
    )


def _member(scene: CampaignScene, who: int, member: Member, chosen: bool) -> Widget:
    players = scene.play.state.players
    line = f"Player {who % players + 1}" if players > 1 else member.line
    lines = [
        Label(member.name, theme.STRONG, wrap=True),
        prose(line),
        prose(member.troubles, colours.bad) if member.troubles else None,
        prose(member.news, colours.gold) if member.news else None,
    ]
    return Button(
        member.name,
        partial(scene.point_to, who),
        content=Row([face(member.face, 40), Column(lines, gap=0, grow=1)]),
        kind="flat",
        selected=chosen,
        padding=(6, 4),
        key=f"member:{who}",
    )


def sidebar(scene: CampaignScene, *, with_news: bool) -> Widget:
    play = scene.play
    chosen = scene.who if scene.personal else scene.page.who
    members = enumerate(play.rules.members(play))
    parts = [_member(scene, who, member, who == chosen) for who, member in members]
    clocks = Column([_clock(clock) for clock in play.clocks()], gap=3, padding=6)
    held = Column([caption("To your name"), prose(_held(scene))], gap=2, padding=6)
    lately = None
    if with_news and play.state.news:
        lately = Column([caption("Just now"), news(play.state.news, theme.SMALL)], gap=4, padding=6)
    column = Column([*parts, None if scene.page.who is not None else clocks, lately or held], gap=2)
    return Panel(Scroll(column, key="side"), padding=6, width=SIDE_WIDTH)


def dossier(scene: CampaignScene, who: int) -> None:
    play, ui = scene.play, scene.ui
    member, card = play.rules.members(play)[who], scene.run.support.member_card(play, who)

    def build() -> Widget:
        facts = [
            Entry(fact.name, fact.value, theme.SMALL)
            for one in member.sections
            for fact in one.facts
        ]
        hurt = prose(member.troubles, colours.bad) if member.troubles else None
        body = [card_view(card, scene.ruleset_id), hurt, *facts]
        return Dialog("The party", body, [Button("Close", ui.close, autofocus=True)], width=520)

    ui.open(build)


def journal(scene: CampaignScene) -> None:
    play, ui = scene.play, scene.ui

    def build() -> Widget:
        standing: list[Widget | None] = [
            caption("To your name"),
            prose(_held(scene), colours.text),
        ]
        for clock in play.clocks():
            standing += [_clock(clock), prose(_told(clock))]
        log = Scroll(news(play.state.journal, theme.SMALL), follow_end=True, key="journal", grow=1)
        sides = Row(
            [Scroll(Column(standing), key="standing", width=330), log],
            gap=20,
            align="stretch",
            grow=1,
        )
        close = Row([Button("Close", ui.close, autofocus=True)], justify="end")
        return Panel(
            Column([Label("Journal", theme.TITLE), sides, close]), width=940, height=620, padding=20
        )

    ui.open(build)
