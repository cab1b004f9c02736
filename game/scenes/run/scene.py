"""A run between its fights."""

from collections import defaultdict
from functools import partial

import pygame

from game.content.match_setup import fighter_cards, site_of
from game.scenes.campaign.between_fights import BetweenFights
from game.scenes.campaign.fight import CampaignFight
from game.scenes.router import Screen
from game.scenes.run import boons, ending, panels, roads
from game.session import runs
from game.session.campaign import CampaignSession
from game.widgets import Column, Stack, Widget, images
from rules.campaign.run.play import Run, Way
from rules.campaign.view import STORY, Offer, Pick

_LARGEST = (1500, 860)
_DIM, _HALF_LIT = (105, 100, 125), (190, 186, 205)


class _RunFight(CampaignFight):
    def costs_of_retreat(self) -> list[str]:
        return ["The run goes on, without this fight's rewards."]


class RunScene(BetweenFights):
    noun, unit = "run", "fight"
    fight_scene = _RunFight

    def __init__(self, session: CampaignSession) -> None:
        assert isinstance(session.play, Run)
        super().__init__(session)
        self.night = session.play
        self.cards = fighter_cards(self.ruleset_id, session.library)
        self.honours: runs.Honours | None = None
        self._picture: tuple[object, pygame.Surface] | None = None
        self._shelves: dict[int, boons.Shelf] = defaultdict(boons.Shelf)  # by step

    def _load_page(self) -> None:
        """Asks the rules, and lays out any fights on offer. It is slow, so `build` never does."""
        self.page = self.night.page()
        if not self.night.run.dues:
            self._shelves[self.night.run.step].restock(self.page)
        ways = [one for one in self.page.offers if isinstance(one, Way)]
        self.sights = [self._sight(number, way) for number, way in enumerate(ways)]

    def _sight(self, number: int, way: Way) -> roads.Sight:
        session = self.session
        match = CampaignSession(self.night.down(number), session.bundle, session.library).staged(0)
        site = site_of(match.map, match.state.board)
        return roads.Sight(way, site, match.rules.snapshot(match.state))

    def on_enter(self) -> None:
        self._load_page()
        if self.night.ending and not self.honours:
            self.app.autosave(lambda: setattr(self, "honours", runs.record(self.night)))
        self._show_page()

    def _show_page(self) -> None:
        self.refresh()
        self.focus_on_first("again", *(f"offer:{one.key}" for one in self.page.offers))

    def on_fight_settled(self) -> str:
        if omens := panels.omens(self.night):
            self.app.notify(omens)
        return "Pick your rewards" if self.night.run.dues else "Go on"

    def take(self, offer: Offer) -> None:
        if self.send(Pick(0, page=STORY, key=offer.key)) is None:
            return
        if offer.cost:
            self._shelves[self.night.run.step].sold.add(offer.key)
        if self.session.match:
            self.fight()
        else:
            self.autosave()
            self._load_page()
            self._show_page()

    def inspect(self, who: int) -> None:
        card = self.session.support.member_card(self.night, who)
        self.ui.open(partial(panels.member_dialog, self.night, who, card, self.ui.close))

    def _again(self) -> None:
        app = self.app
        app.change_settings(ruleset=self.ruleset_id)
        app.router.to_title()
        app.router.open(Screen.RUN)

    def draw(self, surface: pygame.Surface) -> None:
        """The district's picture, which is dimmed behind cards."""
        backdrop, telling = self.night.backdrop, not self.night.under_way
        if not backdrop:
            return super().draw(surface)
        if not self._picture or self._picture[0] != (backdrop, telling, surface.size):
            picture = pygame.Surface(surface.size)
            picture.blit(images.picture(f"backdrops/{backdrop}", surface.size, cover=True))
            picture.fill(_HALF_LIT if telling else _DIM, special_flags=pygame.BLEND_RGB_MULT)
            self._picture = (backdrop, telling, surface.size), picture
        surface.blit(self._picture[1])
        return None

    def build(self) -> Widget:
        night = self.night
        rows = [panels.header(night, self.pause)]
        if night.ending:
            ways = ending.Ways(self.keep, self._again, self.app.router.to_title)
            rows.append(ending.page(night, self.page, self.honours, self.kept, ways))
        else:
            rows += [self._body(), panels.party(night, self.page.who, self.inspect)]
        width, height = _LARGEST
        column = Column(rows, gap=10, padding=(20, 10), width=width, height=height, anchor="center")
        return Stack([column])

    def _body(self) -> Widget:
        night, page = self.night, self.page
        if not night.state.taken:
            return panels.opening(night, page, self.take)
        if self.sights:
            return roads.page(night, page, self.sights, self.cards, self.take)
        if night.run.dues or night.rules.in_interlude(night):
            return boons.hand(night, page, self.take)
        return boons.haven(night, page, self._shelves[night.run.step], self.take)
