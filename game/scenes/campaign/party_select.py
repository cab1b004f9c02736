"""Choosing a campaign, and who sets out on it."""

import secrets
from functools import partial
from typing import Any

from game.content.campaigns import campaign_support
from game.content.cards import Card
from game.content.loader import load_library
from game.content.registry import RULESETS, plugin, ruleset_names
from game.disk.errors import FileError
from game.scenes.campaign.scene import CampaignScene
from game.scenes.page import Page, caption, main_button, prose
from game.scenes.setup.cards import card_view
from game.scenes.setup.recruits import pointed_recruit, recruit_button
from game.session.campaign import CampaignSession
from game.widgets import (
    Button,
    Choice,
    Column,
    Label,
    MenuItem,
    Panel,
    Row,
    Scroll,
    Stepper,
    Tabs,
    Toggle,
    Widget,
    theme,
)
from game.widgets.theme import colours

_MOST_TABS = 4
_ENEMY_LEVELS = {"easy": "Easy", "normal": "Normal", "hard": "Hard"}


class PartySelectScene(Page):
    def __init__(self, ruleset_id: str = "hexaldry") -> None:
        self.library, self._usual_rules = load_library(), ruleset_id
        self.players, self.foes, self.unforgiving = 1, "normal", False
        campaigns = {id: one for id, one in self.library.campaigns.items() if not one.run}
        self.ids = sorted(campaigns, key=lambda id: list(RULESETS).index(campaigns[id].ruleset))
        self._select_campaign(min(self.ids, key=lambda id: campaigns[id].ruleset != ruleset_id))

    def _select_campaign(self, id: str) -> None:
        self.id, self.campaign = id, self.library.campaigns[id]
        self.ruleset_id = self.campaign.ruleset
        self.support = campaign_support(self.campaign)
        self.recruits: dict[str, Any] = self.support.recruits(self.library)
        self.party: list[str] = list(self.campaign.party)
        self.shown = self.party[0]
        self._cards: dict[str, Card] = {}

    def _card(self, id: str) -> Card:
        if id not in self._cards:
            self._cards[id] = self.support.recruit_card(self.recruits[id], self.library)
        return self._cards[id]

    def _add_new_recruit(self, recruit: object) -> None:
        """A new character replaces a ready-made one, so that the party keeps its size."""
        self.shown = f"made {len(self.recruits)}"
        self.recruits = {self.shown: recruit} | self.recruits
        stock = [id for id in self.party if id in self.campaign.party]
        if stock and len(self.party) >= len(self.campaign.party):
            rivals = [id for id in stock if self._objection([self.shown, id])]
            self.party.remove((rivals or stock)[-1])
        self.party = [self.shown, *self.party][: self.campaign.most]
        self.refresh()

    def _objection(self, ids: list[str]) -> str:
        why = self.support.objection([self.recruits[id] for id in ids])
        return f"{why[:1].upper()}{why[1:]}." if why else ""

    def _toggle(self, id: str) -> None:
        self.shown = id
        if id in self.party:
            self.party.remove(id)
        elif len(self.party) < self.campaign.most:
            self.party.append(id)
        else:
            self.app.notify(f"A party is at most {self.campaign.most}. Take somebody out first.")

    def update(self, dt: float) -> None:
        """Shows the card of the recruit that has the pointer or the focus."""
        if (id := pointed_recruit(self)) in self.recruits and id != self.shown:
            self.shown = id
            self.refresh()

    def _begin(self) -> None:
        party = [self.recruits[id] for id in self.party]
        try:
            session = CampaignSession.begin(
                self.id,
                self.library,
                secrets.randbits(31),
                party,
                (None, self.foes),
                players=min(self.players, len(party)),
                unforgiving=self.unforgiving,
            )
        except FileError as error:
            self.ui.alert("This campaign cannot be opened", str(error))
        else:
            self.app.replace(CampaignScene(session))

    def build(self) -> Widget:
        titles = {id: self.library.campaigns[id].title for id in self.ids}
        tabs: Widget = Tabs(titles, self.id, self._select_campaign, key="campaign")
        if len(titles) > _MOST_TABS:
            items = [MenuItem(titles[id], partial(self._select_campaign, id)) for id in titles]
            choose = partial(self.ui.menu, items, "campaign")
            label = f"{titles[self.id]} ({len(titles)} to choose from)"
            tabs = Row([Button(label, choose, icon="more", key="campaign")])
        card = Scroll(card_view(self._card(self.shown), self.ruleset_id), key="card")
        body = [self._options_panel(), self._roster(), Panel(card, padding=14, width=400)]
        few = len(self.party) < self.campaign.fewest
        barred = f"Pick at least {self.campaign.fewest}." * few or self._objection(self.party)
        begin = main_button("Begin", self._begin, "begin", barred)
        return self.frame("Campaign", tabs, body, [begin])

    def _options_panel(self) -> Widget:
        most = max(1, len(self.party))
        players = min(self.players, most)
        sharing = "The party is shared out in order, and you take turns to have the last word."
        rules, usual = (ruleset_names()[id] for id in (self.ruleset_id, self._usual_rules))
        other = f"Its fights use the {rules} rules, not {usual}. They have their own tutorial."
        parts = [
            caption(f"{rules} rules", colours.gold),
            Label(self.campaign.title, theme.TITLE, wrap=True),
            Label(self.campaign.blurb, wrap=True),
            prose(other, colours.gold) if rules != usual else None,
            caption("People at this screen"),
            Stepper(players, partial(setattr, self, "players"), low=1, high=most, key="players"),
            prose(sharing) if players > 1 else None,
            caption("Enemies"),
            Choice(_ENEMY_LEVELS, self.foes, partial(setattr, self, "foes"), key="foes"),
            Toggle("No second chances", self.unforgiving, partial(setattr, self, "unforgiving")),
            prose(
                "A lost fight ends it." if self.unforgiving else "Most lost fights are setbacks."
            ),
        ]
        return Panel(Scroll(Column(parts, gap=10), key="terms"), grow=1)

    def _roster(self) -> Widget:
        rows: list[Widget | None] = []
        for id in self.recruits:
            mark = ""
            if id in self.party:
                seat = self.party.index(id) % self.players + 1
                mark = f"Player {seat}" if self.players > 1 else "In"
            rows.append(recruit_button(id, self._card(id), mark, partial(self._toggle, id)))
        make = None
        if characters := plugin(self.ruleset_id).characters:
            make = Button(
                characters.make_label,
                lambda: self.app.push(characters.make(self._add_new_recruit)),
                icon="mask",
                key="make",
            )
        size = f"The party: {len(self.party)} ({self.campaign.fewest} to {self.campaign.most})"
        parts = [caption(size), make, Scroll(Column(rows, gap=2), key="roster", grow=1)]
        return Panel(Column(parts), padding=12, width=380)
