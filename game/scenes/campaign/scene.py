"""A campaign between its fights."""

from functools import partial

import pygame
from pygame import Vector2

from game.content.campaign_bundle import Place
from game.content.match_setup import site_of
from game.disk.errors import FileError
from game.saves.records import Records
from game.scenes.campaign import ending, offers, pages, panels, report, story, tableau
from game.scenes.campaign.between_fights import BetweenFights
from game.scenes.campaign.chart import ChartView
from game.scenes.campaign.pointer import Pointer, active_member_hex
from game.scenes.campaign.strength import Scales
from game.scenes.page import TAB_STEPS
from game.scenes.setup.preview import MapPreview
from game.session.campaign import CampaignSession
from game.settings.keymap import ARROWS
from game.tiled.loaded_map import LoadedMap
from game.view import sound
from game.widgets import Action, Button, Canvas, Column, Row, Stack, Tabs, Widget, images, theme
from rules.board.hexes import Hex
from rules.campaign.script import JOBS
from rules.campaign.state import Report
from rules.campaign.view import END, SELECT, STORY, Offer, Pick
from rules.engine.display import Snapshot

_LARGEST = (1600, 900)
_BEHIND_A_LIST = "#5a5670"
_FEW_STALLS = 3
_PLAIN_BACKDROP = "rooftops"


class CampaignScene(BetweenFights):
    noun, unit = "campaign", "day"

    def __init__(self, session: CampaignSession) -> None:
        super().__init__(session)
        self.play = session.play
        self._sites: dict[str, LoadedMap] = {}
        district = session.district()
        self.chart = ChartView(self.site(district)) if district else None
        self.tab, self.who = STORY, 0
        self.pointer = Pointer()
        self._report_read = -1
        """The step whose report the player has gone on from."""
        self._summing_up = self._lurking = False
        self._endings: frozenset[str] = frozenset()
        self._scales = Scales(session)

    def _load_page(self) -> None:
        """Fetches the tabs and the page from the rules. It is slow, so hovering never calls it."""
        play = self.play
        self.tabs = {tab.id: tab for tab in play.tabs()}
        self.tab = self.tab if self.tab in self.tabs else STORY
        self.who = max(0, min(self.who, play.amount("party") - 1))
        self.page = self._scales.marked(play.page(self.tab, self.who))
        fight_is_next = self.tab == STORY and play.scene.fight and not play.rules.in_interlude(play)
        self.next_fight: Snapshot | None = None
        try:
            if fight_is_next:
                match = self.session.staged(0)
                self.next_fight = story.visible(match)
                self._lurking = self.next_fight.tokens != match.rules.snapshot(match.state).tokens
            self._fault = self.session.dead_end() if self.tab == STORY else None
        except FileError as fault:
            self._fault = fault
        self.pointer.carry_over(self.page)

    def _show_fault(self, fault: FileError) -> None:
        """The save is kept, so that it can go on once a mod has been mended."""
        body = f"{fault}\n\nThis is a fault in the campaign's files."
        leave = self.app.router.to_title
        self.ui.confirm("The story cannot go on", body, "Quit to title", leave, no="Stay")

    def site(self, place: Place) -> LoadedMap:
        if place.map not in self._sites:
            self._sites[place.map] = site_of(place.map, place.board)
        return self._sites[place.map]

    @property
    def personal(self) -> bool:
        return self.tabs[self.tab].personal

    @property
    def report(self) -> Report | None:
        """That of the job which has just closed, until it has been read."""
        unread = self._report_read != self.play.state.steps and not self.play.ending
        return self.play.state.report if unread and not self.page.urgent else None

    def on_enter(self) -> None:
        self._load_page()
        self._note_ending()
        self.refresh()
        self._focus_on_page()

    def _note_ending(self) -> None:
        if id := self.play.ending:
            records, shelf = Records(), ending.shelf(self.play.script.id)
            self._endings = records.found(shelf) | {id}
            self.app.autosave(lambda: records.add(shelf, [id]))

    def _focus_on_page(self) -> None:
        offered = (f"offer:{one.key}" for one in self.page.offers if not one.reason)
        self.focus_on_first("go-on", "the-end", f"stall:{JOBS}", "pick", *offered)

    def on_fight_settled(self) -> str:
        self.tab = STORY
        return "Go on"

    # What a person can ask for

    def turn_to(self, tab: str) -> None:
        self.tab = tab
        self._load_page()

    def _visit(self, stall: str) -> None:
        self.turn_to(stall)
        self.refresh()
        self._focus_on_page()

    def select_member(self, who: int) -> None:
        """Switches the page to that member if it can. Otherwise it shows their card."""
        switch = [one for one in self.page.offers if one.key == f"{SELECT}/{who}"]
        if switch:
            self.take(switch[0])
        elif self.personal and who != self.who:
            self.who = who
            self._load_page()
        else:
            card = self.session.support.member_card(self.play, who)
            self.ui.open(partial(panels.member_dialog, self.play, who, card, self.ui.close))

    def take(self, offer: Offer) -> None:
        if offer.reason:
            self._do(offer)
        elif len(offer.rollers) > 1:
            close = self.ui.close
            self.ui.open(partial(offers.who_rolls, offer, self.ruleset_id, self._roll_as, close))
        elif offer.warning:
            grave = any(stake.grave for one in offer.prospects for stake in one.stakes)
            title, agree = f"{offer.label.rstrip('.?!')}?", partial(self._do, offer)
            self.ui.confirm(title, offer.warning, "Yes", agree, danger=grave)
        else:
            self._do(offer)

    def _roll_as(self, roller: Offer) -> None:
        self.ui.close()
        self.take(roller)

    def _hand_over(self, offer: Offer) -> None:
        """Starts the scene's fight, with the computer in the party's seat."""
        seated = self.session.ai
        self.session.ai = "normal", seated[1]
        self._do(offer)
        self.session.ai = seated

    def _go_on(self) -> None:
        self._report_read, self._summing_up = self.play.state.steps, bool(self.play.ending)
        self.refresh()
        self._focus_on_page()

    def _do(self, offer: Offer) -> None:
        moment, question = self._moment, self._question
        origin = active_member_hex(self.page)
        try:
            lines = self.send(Pick(self.who, page=self.tab, key=offer.key))
        except FileError as fault:
            self._show_fault(fault)
            return
        if lines is None:
            return
        if any(line.dice for line in lines):
            sound.play("dice")
        if self.session.match:
            self.fight()
            return
        self.autosave()
        self._note_ending()
        if moment != self._moment:
            self.tab = STORY
        self._load_page()
        self.refresh()
        spent = self.tab == STORY and not self.page.chart and not self.ui.find(f"offer:{offer.key}")
        if (moment, question) != (self._moment, self._question) or offer.key == END or spent:
            self._focus_on_page()
        now = active_member_hex(self.page)
        if self.chart and origin is not None and now in offer.path:
            self.chart.walk((origin, *offer.path[: offer.path.index(now) + 1]))

    @property
    def _moment(self) -> tuple[str, int]:
        return self.play.state.scene, self.play.state.day

    @property
    def _question(self) -> tuple[str, ...] | None:
        """Tells one interlude from the next, by its answers. A whole journey on a chart is one."""
        if not self.play.rules.in_interlude(self.play):
            return None
        return () if self.page.chart else tuple(offer.key for offer in self.page.offers)

    def pick_tile(self) -> None:
        if self.pointer.picking and self.pointer.offer:
            self.take(self.pointer.offer)
        else:
            self.pointer.switch_picking(self.page)

    def _open_journal(self) -> None:
        self.ui.open(partial(panels.journal, self.play, self.ui.close))

    def back(self) -> None:
        if self.pointer.picking:
            self.pointer.switch_picking(self.page)
            self.refresh()
        elif (left := self.tab) != STORY:
            self.turn_to(STORY)
            self.refresh()
            self.ui.focus(f"stall:{left}")
        else:
            self.pause()

    # Input

    def _hex_under(self, point: tuple[int, int]) -> Hex | None:
        canvas = self.ui.find("chart")
        if not (self.chart and canvas and canvas.rect.collidepoint(point)):
            return None
        return self.chart.hex_under(Vector2(point) - canvas.rect.topleft)

    def intercept(self, event: pygame.Event) -> bool:
        """The chart lies on a panel, which would keep the mouse from the scene."""
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if self.ui.modal or not (pressed or event.type == pygame.MOUSEMOTION):
            return False
        if (at := self._hex_under(event.pos)) != self.pointer.at:
            self.pointer.point(self.page, at)
            self.refresh()
        if pressed and at is not None and self.pointer.offer:
            self.take(self.pointer.offer)
            return True
        return False

    def on_action(self, action: Action) -> bool:
        if self.pointer.picking and action in ARROWS and self.chart and self.pointer.at is not None:
            self.pointer.point(self.page, self.chart.toward(self.pointer.at, ARROWS[action]))
        elif action in TAB_STEPS and self.app.host.device == "gamepad" and not self.report:
            ids = list(self.tabs)
            self.turn_to(ids[(ids.index(self.tab) + TAB_STEPS[action]) % len(ids)])
        elif not super().on_action(action):
            return False
        self.refresh()
        return True

    def update(self, dt: float) -> None:
        if fault := self._fault:
            self._fault = None
            self._show_fault(fault)
        if self.chart and self.chart.walking:
            self.chart.update(dt * self.app.settings.animation_speed)
            self.refresh()
        if self.page.chart and self.pointer.at is None:
            layer = self.ui.base
            key = (layer.hover if self.app.host.device == "mouse" else layer.focus) or ""
            if self.pointer.follow_card(self.page, key, placed_only=self.tab != JOBS):
                self.refresh()

    # The screen

    def draw(self, surface: pygame.Surface) -> None:
        backdrop = self.report.backdrop if self.report else self.play.backdrop
        art = f"backdrops/{backdrop or _PLAIN_BACKDROP}"
        tint = (
            _BEHIND_A_LIST if (self.tab != STORY or self.page.chart) and not self.report else None
        )
        surface.blit(images.picture(art, surface.size, tint, cover=True))

    def build(self) -> Widget:
        tabs = None
        if self.report:
            body = report.report(self.play, self.report, self._go_on)
        elif self.tab == STORY and not (self.page.chart and self.chart):
            body = self._ending() if self.play.ending else self._story()
        else:
            body = self._business()
            names = {id: tab.name for id, tab in self.tabs.items()}
            if len(names) > 1:
                row = Tabs(names | {STORY: "← Back"}, self.tab, self.turn_to, key="tab")
                tabs = panels.sheet(row, padding=(6, 0))
        rows = [
            panels.header(self.play, self._open_journal, self.pause),
            tabs,
            Row(body, gap=10, align="stretch", grow=1),
        ]
        width, height = _LARGEST
        page = Column(rows, gap=6, padding=(14, 8), width=width, height=height, anchor="center")
        return Stack([page])

    def _business(self) -> list[Widget]:
        """A stall's wares, the job board, or a journey on the chart."""
        page, ruleset, keeper = self.page, self.ruleset_id, None
        if page.chart and self.chart:
            body = pages.chart(page, self.chart, self.pointer, ruleset, self.take, self.pick_tile)
        else:
            body = pages.offer_list(page, self.tab, ruleset, self.take)
        if self.tab not in (STORY, JOBS):
            stall = partial(tableau.draw_stall, self._keeper(self.tab), self._place(self.tab))
            keeper = Canvas(stall, height=170)
        chosen = self.who if self.personal else page.who
        side = panels.sidebar(
            self.play, chosen, self.select_member, above=keeper, with_clocks=self.tab == JOBS
        )
        return [side, *body]

    def _keeper(self, tab: str) -> str:
        """The job board is kept by whoever speaks in the scene."""
        return (self.page.face if tab == JOBS else "") or self.tabs[tab].face

    def _place(self, tab: str) -> int:
        return list(self.tabs).index(tab) - 1

    def _story(self) -> list[Widget]:
        play, page, fresh = self.play, self.page, self._report_read != self.play.state.steps
        aids = [] if play.rules.in_interlude(play) else [one for one in page.offers if one.group]
        listed = [one for one in page.offers if one not in aids]
        choices = offers.grouped(listed, self.ruleset_id, self.take, explain=True, in_groups=2)
        if aids:
            choices = Column([choices, offers.strip(aids, self.ruleset_id, self.take)], gap=3)
        party = panels.party(play, self.select_member, narrow=story.is_crowded(page, play))
        if shown := self.next_fight:
            map = MapPreview(self.site(self.session.battleground()), shown, grow=1)
            auto = Button(
                "Let the computer fight",
                partial(self._hand_over, page.offers[0]),
                kind="flat",
                style=theme.SMALL_STRONG,
                key="hand-over",
                tip="In a fight, the menu lets you retreat, hand it over, or take command again.",
            )
            choices = Column([choices, auto], gap=2)
            return story.before_fight(
                page,
                play,
                choices,
                party,
                with_news=fresh,
                map=map,
                shown=shown,
                lurking=self._lurking,
            )
        others = {id: tab for id, tab in self.tabs.items() if id != STORY}
        if JOBS in others or len(others) > _FEW_STALLS:
            stalls = [
                story.stall(
                    tab, self._place(id), self._keeper(id), play.note(id), partial(self._visit, id)
                )
                for id, tab in others.items()
            ]
            return story.market(page, play, choices, party, with_news=fresh, stalls=stalls)
        # Away from a market there are no stalls, and a halt's few pages are plain buttons.
        halt = [
            Button(
                ": ".join(filter(None, (tab.name, play.note(id)))),
                partial(self._visit, id),
                key=f"stall:{id}",
            )
            for id, tab in others.items()
        ]
        choices = Column([choices, Row(halt, padding=2)]) if halt else choices
        return story.scene(page, play, choices, party, with_news=fresh)

    def _ending(self) -> list[Widget]:
        if not self._summing_up:
            return story.last_scene(self.page, self.play, self._go_on, with_news=True)
        return ending.summary(
            self.play,
            self._endings,
            self.kept,
            keep=self.keep,
            reread=partial(setattr, self, "_summing_up", False),
            leave=self.app.router.to_title,
        )
