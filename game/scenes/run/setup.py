"""Choosing a run: its rules, its party, its tier and its seed."""

import secrets
from datetime import date
from functools import partial
from typing import Any

from game.content.campaigns import campaign_support
from game.content.generated import runs
from game.content.loader import load_library
from game.content.registry import RULESETS, ruleset_names
from game.disk.errors import FileError
from game.saves.records import Records
from game.scenes.page import Page, caption, main_button, prose
from game.scenes.run.scene import RunScene
from game.scenes.setup.cards import card_view
from game.scenes.setup.recruits import pointed_recruit, recruit_button
from game.session import runs as kept
from game.session.campaign import CampaignSession
from game.widgets import (
    Button,
    Choice,
    Column,
    Grid,
    Label,
    Panel,
    Picture,
    Row,
    Scroll,
    Tabs,
    TextField,
    Tip,
    Widget,
    theme,
)
from game.widgets.theme import colours

_MOST_VIEWS = 3
_SEEDS = {"new": "A new night", "daily": "Today's night", "typed": "Type a seed"}


class RunSetupScene(Page):
    def __init__(self, ruleset_id: str = "hexaldry") -> None:
        self.library, self.records = load_library(), Records()
        found = runs(self.library).items()
        self.runs = dict(sorted(found, key=lambda pair: list(RULESETS).index(pair[1].ruleset)))
        self.seeding, self.typed = "new", ""
        self._select(min(self.runs, key=lambda id: self.runs[id].ruleset != ruleset_id))

    def _select(self, id: str) -> None:
        self.id, self.cover = id, self.runs[id]
        assert self.cover.run
        self.ruleset_id, self.tiers = self.cover.ruleset, self.cover.run.tiers
        self.support = campaign_support(self.cover)
        self.recruits: dict[str, Any] = self.support.recruits(self.library)
        card_of = self.support.recruit_card
        self.cards = {id: card_of(one, self.library) for id, one in self.recruits.items()}
        self.party = [id for id in self.cover.party if id in self.recruits]
        self.shown = next(iter(self.party or self.recruits))
        self.tier = min(kept.open_tiers(self.records, id), len(self.tiers))
        self.unfinished = kept.unfinished(self.cover)

    def on_enter(self) -> None:
        if self.records.notice:
            self.app.notify(self.records.notice)

    def _toggle(self, id: str) -> None:
        self.shown = id
        if id in self.party:
            self.party.remove(id)
        else:
            self.party = [*self.party, id][-self.cover.most :]

    def update(self, dt: float) -> None:
        """Shows the card of the fighter that has the pointer or the focus."""
        if (id := pointed_recruit(self)) in self.recruits and id != self.shown:
            self.shown = id
            self.refresh()

    def _seed(self) -> int | None:
        if self.seeding == "daily":
            return kept.daily_seed(date.today())
        return kept.typed_seed(self.typed) if self.seeding == "typed" else None

    def _barred(self) -> str:
        if len(self.party) < self.cover.fewest:
            return f"Pick at least {self.cover.fewest}."
        if why := self.support.objection([self.recruits[id] for id in self.party]):
            return f"{why[:1].upper()}{why[1:]}."
        return "Type a seed first." * (self.seeding == "typed" and not self.typed.strip())

    def _ask_to_begin(self) -> None:
        if self.unfinished:
            warning = "It takes the place of the one that you have not finished."
            self.ui.confirm("Begin a new run?", warning, "Begin", self._begin)
        else:
            self._begin()

    def _begin(self) -> None:
        seed, party = self._seed(), [self.recruits[id] for id in self.party]
        seed = secrets.randbelow(10**6) if seed is None else seed
        try:
            session = CampaignSession.begin(self.id, self.library, seed, party, tier=self.tier)
        except FileError as error:
            self.ui.alert("This run cannot be opened", str(error))
        else:
            self.app.replace(RunScene(session))

    def build(self) -> Widget:
        rulesets = [one.ruleset for one in self.runs.values()]
        names = {
            id: one.title if rulesets.count(one.ruleset) > 1 else ruleset_names()[one.ruleset]
            for id, one in self.runs.items()
        }
        card = Scroll(card_view(self.cards[self.shown], self.ruleset_id), key="card")
        body = [self._terms(), self._roster(), Panel(card, padding=14, width=400)]
        resume = None
        if entry := self.unfinished:
            label = f"Go on from {entry.header.stage.lower()}"
            press = partial(self.app.router.resume, entry.path)
            resume = Button(label, press, icon="play", key="resume", height=44)
        begin = main_button("Begin", self._ask_to_begin, "begin", self._barred())
        tabs = Tabs(names, self.id, self._select, key="run")
        return self.frame("Night Run", tabs, body, [resume, begin])

    def _terms(self) -> Widget:
        twists = [one.text for one in self.tiers[1 : self.tier]] or [self.tiers[0].text]
        parts = [
            self._districts(),
            caption(f"{ruleset_names()[self.ruleset_id]} rules · about an hour", colours.gold),
            Label(self.cover.title, theme.TITLE, wrap=True),
            Label(self.cover.blurb, wrap=True),
            caption("Tier"),
            Grid([self._tier(number + 1) for number in range(len(self.tiers))], columns=3, gap=4),
            prose(" ".join(twists), colours.text),
            caption("Seed"),
            Choice(_SEEDS, self.seeding, self._seed_by, key="seeding"),
            *self._seed_details(),
        ]
        return Panel(Scroll(Column(parts, gap=8), key="terms"), grow=1)

    def _districts(self) -> Widget:
        assert self.cover.run
        views = [
            Column(
                [
                    Picture(f"backdrops/{one.backdrop}", cover=True, height=76),
                    Label(one.name, theme.TINY, colours.muted, align="center"),
                ],
                gap=3,
                width=1,
                grow=1,
            )
            for one in self.cover.run.districts[:_MOST_VIEWS]
            if one.backdrop
        ]
        return Row(views, gap=4)

    def _seed_by(self, seeding: str) -> None:
        self.seeding = seeding
        self.refresh()
        if seeding == "typed":
            self.ui.focus("seed")

    def _tier(self, tier: int) -> Widget:
        about, best = self.tiers[tier - 1], kept.best_score(self.records, self.id, tier)
        shut = tier > kept.open_tiers(self.records, self.id)
        return Button(
            about.name,
            partial(setattr, self, "tier", tier),
            sub="Locked" if shut else f"Best {best:,}" if best else f"Tier {tier}",
            style=theme.SMALL_STRONG,
            selected=tier == self.tier,
            disabled=f"Win {self.tiers[tier - 2].name} first. {about.text}" * shut,
            tip=Tip(about.name, about.text),
            padding=4,
            key=f"tier:{tier}",
        )

    def _seed_details(self) -> list[Widget | None]:
        if (seed := self._seed()) is None:
            return [prose("Other streets, enemies and rewards each time.")]
        best = kept.best_of_seed(self.records, self.id, seed)
        words = f" Your best on it is {best:,}." if best else ""
        if self.seeding == "daily":
            return [prose(f"Seed {seed}: the same night for everyone who plays today.{words}")]
        change = partial(setattr, self, "typed")
        return [
            TextField(self.typed, change, placeholder="A number, or any words", key="seed"),
            prose(f"The same seed and party meet the same night.{words}"),
        ]

    def _roster(self) -> Widget:
        rows: list[Widget | None] = [
            recruit_button(id, card, "In" * (id in self.party), partial(self._toggle, id))
            for id, card in self.cards.items()
        ]
        parts = [
            caption(f"The party: {self.cover.fewest} to {self.cover.most}"),
            prose("The gangs are matched to whoever sets out."),
            Scroll(Column(rows, gap=2), key="roster", grow=1),
        ]
        return Panel(Column(parts, gap=4), padding=12, width=340)
