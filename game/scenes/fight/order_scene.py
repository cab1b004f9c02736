"""A person's side of a turn: what they have chosen so far, and all that they can ask for."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.ai.players import Hint, Intent
from game.match import Frame, Match
from game.scenes.fight import menus
from game.scenes.fight.action_card import row_key
from game.scenes.fight.briefing import job_of
from game.scenes.fight.browser import Browser
from game.scenes.fight.coach import Coach, OnFinish, ringed_button
from game.scenes.fight.forecast_panel import explanation
from game.scenes.fight.inspector import details_dialog
from game.scenes.fight.lookout import Lookout
from game.scenes.fight.novelties import Novelties
from game.scenes.fight.orders import Orders, Plan
from game.scenes.fight.places import Placed, Places
from game.scenes.fight.thinker import BackgroundTask
from game.scenes.fight.turns import TurnScene
from game.scenes.pause import open_pause
from game.widgets import Widget
from game.widgets.scroll import Scroller
from rules.board.hexes import Hex
from rules.engine.commands import Aim, Command, CommandBatch, Offer, Refused
from rules.engine.display import Token
from rules.engine.events import TurnBegan
from rules.engine.forecast import Forecast

_MAX_WARNINGS = 8


class ShownHint(NamedTuple):
    text: str
    at: Hex | None = None
    command: Command | None = None
    """What following it does."""


class OrderScene(TurnScene):
    def __init__(
        self,
        match: Match,
        *,
        coach: Coach | None = None,
        on_finish: OnFinish | None = None,
        autosave: bool = True,
    ) -> None:
        super().__init__(match, coach, on_finish, autosave)
        self.orders: Orders | None = None
        """None while no person is to act."""
        self.browser: Browser | None = None
        self.announced: list[Offer] = []
        """What has just become possible for the chosen fighter."""
        self._novelties = Novelties()
        self.bar = Placed()
        """The chosen fighter's buttons and keys."""
        self._places = Places()
        self._revealed = ""  # the key of the last ringed control that was scrolled to
        self.lookout = Lookout(self.controller)
        self.hint: ShownHint | None = None
        self.refusal = ""
        """Why the last thing asked for was not done. It shows until the next input."""
        self.swap_pools = False
        """Whether a walk is paid for from the other pool first."""
        self.show_threats = False
        self._chosen: dict[int, int] = {}  # each side's last fighter
        self._threats: dict[int, frozenset[Hex]] = {}
        self._hint_task = BackgroundTask[Hint]()
        self._listing = BackgroundTask[list[Offer]]()
        self._listed_for: tuple[int, Frame] | None = None  # whose, and after which command
        self._looked_out = False  # in this frame
        self._warned: tuple[int, int] | None = None  # the round and side of the last warning

    def panel_inputs(self) -> object:
        shortlist = self.browser.shortlist if self.browser else None
        card = self.camera.rect_of(shortlist.at) if shortlist else None
        stage = self.stage
        pools = [
            (one.pools, one.gone) for one in stage.snapshot.tokens if one.side in stage.viewers
        ]
        return super().panel_inputs(), self.orders and stage.tokens[self.orders.me.id], card, pools

    def shows(self, key: str) -> bool:
        """Whether a control is shown. A lesson hides those that it has not come to."""
        lesson = self.lesson
        return not lesson or lesson.shows(key)

    def hand_over(self, on_close: Callable[[], object]) -> None:
        self.ui.open(partial(menus.hand_over, self.stage, self.ui.close), on_close=on_close)

    def on_turn_ready(self, person: bool) -> None:
        state = self.match.state
        changes_panels = person or self.orders or self.controller.hot_seat
        self.orders, self.browser, self._threats = None, None, {}
        self.lookout.forget()
        self._looked_out = False
        if person and (who := self._next_to_act()) is not None:
            self.select(who)
            self._offer_last_stand()
        elif person:
            self.send(self.match.rules.end_turn(state))
        if changes_panels:
            self.refresh()

    def _offer_last_stand(self) -> None:
        """Those who stand are chosen first, so if the chosen one is out, they all are."""
        orders, ui = self.orders, self.ui
        if not (orders and orders.me.out) or self.coach:
            return
        if offer := next((one for one in orders.offers if not one.reason), None):
            rise = ui.closing(partial(self.choose, offer))
            give_up = ui.closing(partial(self.send, self.match.rules.end_turn(self.match.state)))
            ui.open(partial(menus.last_stand, orders.me.name, offer, self.ruleset, rise, give_up))

    def _next_to_act(self) -> int | None:
        state = self.match.state
        last = self._chosen.get(state.side)
        # One who is out may still have a way back, but should not be the first to be offered.
        out = {token.id for token in self.controller.snapshot.tokens if token.out}
        actors = self.match.rules.actors(state)
        return min(actors, key=lambda who: (who in out, who != last), default=None)

    def play(self, command: Command) -> None:
        """Listing a fighter's offers is slow, so it is done while the command is shown."""
        super().play(command)
        person = not (self.match.state.result or self.controller.computer_to_play)
        if person and (who := self._next_to_act()) is not None:
            self._listed_for = who, self.match.frames[-1]
            self._listing.ask(self.controller, lambda twin: twin.rules.offers(twin.state, who))

    def update(self, dt: float) -> None:
        super().update(dt)
        if not self._looked_out:
            self._look_out()
        self._looked_out = False
        if (hint := self._hint_task.answer()) and self.orders:
            ends = hint.command == self.match.rules.end_turn(self.match.state)
            at = _hinted_hex(hint.command, self.orders)
            self.hint = ShownHint(hint.text) if ends else ShownHint(hint.text, at, hint.command)
            self.refresh()
        if self.coach:
            self._reveal_the_ring()
        layer = self.ui.base
        row = layer.hover if self.app.host.device == "mouse" else layer.focus
        if self.browser and self._awaiting_person and self.browser.update(row, self.ui.changed):
            self.refresh()

    def _reveal_the_ring(self) -> None:
        """Scrolls to what a lesson has just ringed, and then leaves the scrolling to the player."""
        ringed = ringed_button(self.ui)
        key = ringed.id if ringed else ""
        if ringed and key != self._revealed:
            for outer in ringed.with_ancestors():
                if isinstance(outer, Scroller):
                    outer.reveal(ringed.rect)
        self._revealed = key

    def _look_out(self) -> None:
        self._looked_out = True
        if (self._awaiting_person or not self.orders) and self.lookout.update(self.orders):
            if (prospect := self.lookout.prospect) and prospect.danger.takeover:
                self.offer_tip("takeover")
            self.refresh()

    @property
    def intents(self) -> dict[int, Intent]:
        return self.lookout.intents

    def threat_of(self, who: int) -> frozenset[Hex]:
        if who not in self._threats:
            self._threats[who] = frozenset(self.match.rules.threat(self.match.state, who))
        return self._threats[who]

    # What a person can ask for

    def select(self, who: int) -> None:
        state, token = self.match.state, self.stage.tokens[who]
        self.stage.look_at(token.at)
        if self._awaiting_person and who in self.match.rules.actors(state):
            self._chosen[state.side] = who
            self._forget_hint()
            listed = self._listed_for == (who, self.match.frames[-1])
            offers = self._listing.finish() if listed else None
            self.orders = Orders(self.controller, who, self.swap_pools, offers)
            self.browser, self.announced = Browser(self.orders), self._novelties.of(self.orders)
            self.bar = self._places.of(who, self.orders.offers)
            if self.app.host.device != "mouse":
                self.cursor, self.mouse_leads = token.at, False
            self.orders.point(self.cursor)
            self.ui.base.set_focus(None)

    def choose(self, offer: Offer, *, compose: bool = False, at: Hex | None = None) -> None:
        """Arms an offer, or sends it at once if there is no target to pick and no roll to show.

        With `compose`, one that has options stays armed so that they can be set. `at` aims it.
        """
        orders = self.orders
        if not orders:
            return
        if offer.reason:
            self.refuse(f"{offer.name}: {offer.reason}")
            return
        self.close_browser()
        again = orders.armed is offer
        if at is None and (lesson := self.lesson) and lesson.hexes:
            at = lesson.hexes[0]
        if not again:
            orders.arm(offer, None if at is None else orders.target_at(offer, at))
        self.ui.base.set_focus(None)
        plan = orders.plan
        assert plan
        if offer.aim is not Aim.NOTHING:
            if again:
                orders.disarm()
            elif self.app.host.device != "mouse":
                self.jump_to(orders.hex_of(offer, plan.command.target))
            return
        rolled = plan.forecast and plan.forecast.chances
        if again or not (rolled or (orders.options and (compose or offer.active))):
            self.confirm()

    def improvise(self, at: Hex | None = None) -> None:
        """Arms an attack with all of its riders in view."""
        orders = self.orders
        if orders and (attack := orders.attack_to_improvise()):
            if orders.armed is not attack:
                self.choose(attack, at=at)
            orders.unfolded = orders.pinned = True
            self._focus("attack.more")

    def _focus(self, key: str) -> None:
        """Takes the keys to a widget that has just appeared, unless the mouse is in use."""
        self.refresh()
        if self.app.host.device != "mouse":
            self.ui.focus(key)

    def cancel(self) -> None:
        if self.orders:
            self.orders.disarm()
        self.ui.base.set_focus(None)

    def confirm(self) -> None:
        if self.orders and (plan := self.orders.plan):
            self.carry_out(plan)

    def carry_out(self, plan: Plan) -> None:
        if plan.problem:
            self.refuse(plan.problem)
        else:
            self.send(plan.batch)

    def send(self, command: Command) -> None:
        try:
            self.play(command)
        except Refused as reason:
            self.refuse(str(reason))
            return
        self._forget_hint()
        self.close_browser()
        self.lookout.forget()
        if self.orders:
            self.orders.disarm()
        state = self.match.state
        if (
            state.side != self.stage.snapshot.side
            or state.result
            or self.controller.computer_to_play
        ):
            self.orders = None
        self.ui.base.set_focus(None)
        self.refresh()

    def refuse(self, reason: str) -> None:
        self.stage.play("refuse")
        self.refusal = f"{reason}."
        self.refresh()

    def undo(self) -> None:
        try:
            self.controller.undo()
        except Refused as reason:
            self.refuse(str(reason))
        else:
            self.rewind()

    def end_turn(self) -> None:
        state, rules = self.match.state, self.match.rules
        end = partial(self.send, rules.end_turn(state))
        ends = rules.end_turn_warnings(state)
        # One press too many, while skipping the computer's turn, must not cost a whole turn.
        if any(isinstance(event, TurnBegan) for event in self.match.frames[-1].events):
            ends = ["Nobody has acted yet.", *ends]
        # A lesson that hides controls either asks for this or refuses it.
        guided = (lesson := self.lesson) and lesson.controls is not None
        if not ends or guided or self._warned == (state.round, state.side):
            end()
            return
        self._warned = state.round, state.side
        if len(ends) > _MAX_WARNINGS:
            ends[_MAX_WARNINGS:] = [f"And {len(ends) - _MAX_WARNINGS} more."]
        self.ui.confirm("End the turn?", "\n".join(ends), "End turn", end, no="Go back")

    def follow_hint(self) -> None:
        if self.hint and self.hint.command:
            self.send(self.hint.command)

    def ask_hint(self) -> None:
        """Asking again does what the hint says."""
        if self.hint and self.hint.command:
            self.follow_hint()
        elif self.orders:
            actor = self.orders.me.id
            self.hint = ShownHint("Thinking…")
            self._hint_task.ask(self.controller, lambda twin: twin.hint(actor))

    def _forget_hint(self) -> None:
        self.hint = None
        self._hint_task.drop()

    # What opens over the board

    def inspect(self, token: Token) -> None:
        sections = self.match.rules.inspect(self.match.state, token.id)
        shown = token, self.stage, self.ruleset, sections, self.intents.get(token.id)
        self.ui.open(partial(details_dialog, *shown, self.job_of(token), self.ui.close))

    def job_of(self, token: Token) -> str:
        """What an enemy of the computer's is there to do, as the briefing gave it."""
        if not self.match.seats[token.side].ai:
            return ""
        return job_of(token, self.match.rules.briefing(self.match.state), self.ruleset)

    def explain(self, forecast: Forecast) -> None:
        self.ui.open(partial(explanation, forecast, self.ruleset, self.ui.close))

    def open_card(self, at: Hex) -> None:
        if self.browser and (shortlist := self.browser.open_card(at)):
            self._focus(next(map(row_key, shortlist.best), "card-close"))

    def open_more(self) -> None:
        if not (self.browser and self.orders):
            return
        if self.browser.listing:
            self.close_browser()
            return
        self.browser.open_list()
        self.refresh()
        wanted = self.lesson.widget.replace("offer.", "list.", 1) if self.lesson else ""
        if wanted.startswith("list."):
            self.ui.focus(wanted)
        elif self.app.host.device == "gamepad":
            self.ui.focus(f"list.{self.orders.offers[0].id}")
        else:
            self.ui.focus("search")

    def from_list(self, offer: Offer) -> None:
        self.choose(offer, compose=True, at=self.browser.opened if self.browser else None)

    def close_browser(self) -> bool:
        """Shuts the open card or list, and says whether there was one."""
        was_open = bool(self.browser and self.browser.close())
        if was_open:
            self.ui.base.set_focus(None)
            self.refresh()
        return was_open

    def open_orders(self) -> None:
        def build() -> Widget:
            orders = self.orders
            assert orders
            return menus.standing_orders(
                orders.me.name, orders.offers, self.ruleset, self._give_order, self.ui.close
            )

        self.ui.open(build)

    def _give_order(self, offer: Offer) -> None:
        self.send(offer.command)
        self.catch_up()

    def save(self) -> None:
        self.app.router.save_fight(self.match)

    def pause(self) -> None:
        note = "Continue will bring you back here." if self.autosaves else ""
        open_pause(self, self.save, seed=self.match.seed, lead=self.stage.snapshot.goal, note=note)


def _hinted_hex(command: Command, orders: Orders) -> Hex | None:
    """The hex to light for a hint: what it is aimed at, or else where it walks to."""
    steps = command.commands if isinstance(command, CommandBatch) else (command,)
    aims = {type(offer.command): offer.aim for offer in orders.offers}
    walks = {type(route.command) for route in orders.routes.values()}
    for step in steps:
        if aims.get(type(step)) is Aim.FIGHTER:
            return orders.tokens[step.target].at
        if aims.get(type(step)) is Aim.HEX:
            return step.target
    return next((step.target for step in steps if type(step) in walks), None)
