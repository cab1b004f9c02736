"""A campaign as a player meets it: the pages that are open, and the commands that move it on."""

from collections.abc import Sequence
from typing import Any, Self

from rules.campaign import bench, board, clocks, scenes
from rules.campaign.party import C, PartyRules
from rules.campaign.script import CREW, HUB, JOBS, Outcome, Script
from rules.campaign.state import Line
from rules.campaign.story import Story
from rules.campaign.view import STORY, Clock, Page, Pick, Tab
from rules.engine.commands import Refused
from rules.engine.dice import Dice
from rules.engine.ruleset import State

_JOURNAL_LINES = 400


class Play(Story[C]):
    @classmethod
    def begin(
        cls,
        script: Script,
        rules: PartyRules[C],
        recruits: Sequence[Any],
        seed: int,
        *,
        players: int = 1,
        unforgiving: bool = False,
    ) -> Self:
        dice = Dice.seeded(seed)
        state = rules.state_type(seed=seed, dice=dice, players=players, unforgiving=unforgiving)
        play = cls(script, rules, state)
        state.facts = {id: play.draw(list(variants)) for id, variants in script.facts.items()}
        rules.enlist(play, recruits)
        play.company.deal_threads(play.draw)
        play.go(script.cover.start)
        return play

    def tabs(self) -> list[Tab]:
        story = Tab(STORY, "Story")
        if self.state.fight_seed is not None or self.rules.in_interlude(self):
            return [story]
        known = {tab.id: tab for tab in (board.TAB, bench.TAB, *self.rules.tabs)}
        return [story, *(known[id] for id in self.scene.pages)]

    def clocks(self) -> list[Clock]:
        return clocks.clocks(self)

    def note(self, tab: str) -> str:
        if tab == JOBS:
            return f"{len(self.state.board)} on the board"
        return "" if tab == CREW else self.rules.note(self, tab)

    def page(self, tab: str = STORY, who: int = 0) -> Page:
        if tab == STORY:
            return (None if self.ending else self.rules.interlude(self)) or scenes.page(self)
        if tab == CREW:
            return bench.page(self)
        return board.page(self) if tab == JOBS else self.rules.page(self, tab, who)

    def do(self, pick: Pick) -> list[Line]:
        """Carries a command out, or raises Refused and changes nothing."""
        if self.state.fight_seed is not None:
            raise Refused("The fight must be finished first")
        if pick.page not in [tab.id for tab in self.tabs()]:
            raise Refused("That is not open now")
        if not 0 <= pick.actor < max(1, self.amount("party")):
            raise Refused("There is no such member of the party")
        offers = self.page(pick.page, pick.actor).offers
        offers += tuple(roller for one in offers for roller in one.rollers)
        offer = next((one for one in offers if one.key == pick.key), None)
        if offer is None or offer.reason:
            raise Refused(offer.reason if offer else "That is not on offer")
        self._begin_step()
        offer.act()
        return self._end_step()

    def settle(self, fight: State) -> list[Line]:
        """Takes in the scene's fight once it is over. A draw is a loss."""
        if self.state.fight_seed is None or not fight.result:
            raise Refused("No fight has ended")
        won = fight.result.winner == 0
        outcome = self.scene.won if won else self.scene.lost
        return self._leave_fight(fight, outcome, won, doomed=not won and self.state.unforgiving)

    def retreat(self, fight: State) -> list[Line]:
        """Gives up the scene's fight as it stands. The party keeps its hurts, and its lives."""
        if self.state.fight_seed is None or fight.result or not self.battle().retreat:
            raise Refused("There is no retreat from here")
        return self._leave_fight(fight, self.scene.fled or self.scene.lost, False, doomed=False)

    def _leave_fight(
        self, fight: State, outcome: Outcome | None, won: bool, *, doomed: bool
    ) -> list[Line]:
        assert outcome
        self._begin_step()
        if self.battle().prisoners:
            self.state.marks["rescued"] = freed = self.rules.rescued(fight)
            self.tell(f"Prisoners freed: {freed} of {len(self.battle().prisoners)}")
        self.state.fight_seed = self.state.surprised = None
        self.rules.after_fight(self, fight, won)
        if doomed:
            self.go(self.script.cover.doom)
        elif self.amount("party"):
            self.follow(outcome)
        return self._end_step()

    def _begin_step(self) -> None:
        self.state.news, self.state.report = [], None
        self.state.steps += 1

    def _end_step(self) -> list[Line]:
        state = self.state
        if not self.ending and not self.amount("party"):
            self.go(self.script.cover.doom)
        elif state.scene == self.script.cover.hub and (state.waiting or self._event_may_come()):
            self.go(HUB)
        del state.journal[:-_JOURNAL_LINES]
        return state.news

    def _event_may_come(self) -> bool:
        return bool(self.state.events_due) and any(one.event for one in self.script.scenes.values())
