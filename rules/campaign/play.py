"""One campaign being played: its quantities, its way from scene to scene, and its commands."""

import re
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Self, TypeVar

from msgspec import structs

from rules.campaign import jobs, scenes, terms
from rules.campaign.party import C, PartyRules
from rules.campaign.script import DONE, FAILED, HUB, JOBS, Battle, Outcome, Scene, Script
from rules.campaign.state import Line, Mood
from rules.campaign.view import STORY, Clock, Page, Pick, Tab
from rules.engine.commands import Refused
from rules.engine.dice import Dice
from rules.engine.display import Fact
from rules.engine.ruleset import State

T = TypeVar("T")

ANY_FRONT = "any-front"
"""As an effect, it moves one front that the dice pick."""
BUILT_IN = {"day": "Day", "party": "Party", "risk": "Risk", "jobs-done": "Jobs done"}
"""Quantities that every campaign has, besides "done:JOB", "fact:variant" and its fronts."""
BLANK = re.compile(r"\{ *([\w-]+)(?:\.([\w-]+))? *\}")
_JOURNAL_LINES = 400


def named(blank: re.Match[str]) -> tuple[str, str]:
    """The fact that a blank asks for, and which of its keys."""
    return terms.plain(blank[1]), terms.plain(blank[2] or "name")


class Play(Generic[C]):
    def __init__(self, script: Script, rules: PartyRules[C], state: C) -> None:
        self.script, self.rules, self.state = script, rules, state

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
        play.go(script.cover.start)
        return play

    # What there is to see

    @property
    def scene(self) -> Scene:
        return self.script.scenes[self.state.scene]

    @property
    def ending(self) -> str:
        """The id of the last scene, once it has been reached."""
        return self.state.scene if self.scene.ending else ""

    @property
    def leader(self) -> int:
        """Which of the players has the last word today, counting from 0."""
        return (self.state.day - 1) % self.state.players

    def tabs(self) -> list[Tab]:
        story = Tab(STORY, "Story")
        if self.state.fight_seed is not None or self.rules.busy(self):
            return [story]
        known = {tab.id: tab for tab in (Tab(JOBS, "Jobs"), *self.rules.tabs)}
        return [story, *(known[id] for id in self.scene.pages)]

    def page(self, tab: str = STORY, who: int = 0) -> Page:
        if tab == STORY:
            return (None if self.ending else self.rules.interlude(self)) or scenes.page(self)
        return jobs.page(self) if tab == JOBS else self.rules.page(self, tab, who)

    def clocks(self) -> list[Clock]:
        clocks = []
        for id, front in self.script.fronts.items():
            come = [one for one in front.portents if self.state.marks.get(f"{id}:{one.at}")]
            told = tuple(Fact(one.name, self.fill(one.text)) for one in come)
            clocks.append(Clock(front.name, self.amount(id), front.length, front.text, told))
        return clocks

    def battle(self) -> Battle:
        """The scene's fight as things stand, with every foe in `foes`."""
        battle = self.scene.fight
        assert battle
        foes, map = battle.foes + battle.each * self.amount("party"), battle.map
        surprised = battle.surprised
        for twist in battle.twists:
            if self.holds(twist.when):
                foes, map = foes + twist.foes, twist.map or map
                surprised = twist.surprised or surprised
        surprised = self.state.surprised or surprised
        return structs.replace(battle, foes=foes, each=(), twists=(), map=map, surprised=surprised)

    # Commands

    def do(self, pick: Pick) -> list[Line]:
        """Carries a command out, or raises Refused and changes nothing."""
        if self.state.fight_seed is not None:
            raise Refused("The fight must be finished first")
        if pick.page not in [tab.id for tab in self.tabs()]:
            raise Refused("That is not open now")
        if not 0 <= pick.who < max(1, self.amount("party")):
            raise Refused("There is no such member of the party")
        offers = self.page(pick.page, pick.who).offers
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
        self._begin_step()
        scene, won = self.scene, fight.result.winner == 0
        self.state.fight_seed = self.state.surprised = None
        self.rules.after_fight(self, fight, won)
        outcome = scene.won if won else scene.lost
        assert outcome
        if not won and self.state.unforgiving:
            self.go(self.script.cover.doom)
        elif self.amount("party"):
            self.follow(outcome)
        return self._end_step()

    def _begin_step(self) -> None:
        self.state.news = []
        self.state.steps += 1

    def _end_step(self) -> list[Line]:
        state = self.state
        if not self.ending and not self.amount("party"):
            self.go(self.script.cover.doom)
        elif state.waiting and state.scene == self.script.cover.hub:
            self.go(HUB)
        del state.journal[:-_JOURNAL_LINES]
        return state.news

    # For the story's own pages, and for a ruleset's

    def tell(self, text: str, mood: Mood = Mood.PLAIN, dice: tuple[int, ...] = ()) -> None:
        line = Line(text, mood, dice)
        self.state.news.append(line)
        self.state.journal.append(line)

    def draw(self, among: Sequence[T]) -> T:
        return among[self.state.dice.below(len(among))]

    def fill(self, text: str, facts: dict[str, str] | None = None) -> str:
        """Text with its {facts} put in."""

        def wording(blank: re.Match[str]) -> str:
            fact, key = named(blank)
            variant = (facts or {}).get(fact) or self.state.facts[fact]
            words = self.script.facts[fact][variant][key]
            opens = text[: blank.start()].rstrip(' "\n')[-1:] in ("", ".", "!", "?")
            return words[:1].upper() + words[1:] if opens else words

        return BLANK.sub(wording, text)

    def label(self, name: str) -> str:
        """What players call a quantity; nothing for one that they are not shown."""
        if name in self.script.fronts:
            return self.script.fronts[name].name
        if name.startswith("done:"):
            return self.script.jobs[name.removeprefix("done:")].title
        return self.rules.label(name) or self.script.marks.get(name) or BUILT_IN.get(name, "")

    def amount(self, name: str) -> int:
        state, (fact, _, variant) = self.state, name.partition(":")
        if self.rules.label(name) is not None:
            return self.rules.amount(self, name)
        if fact in state.facts:
            return int(state.facts[fact] == variant)
        if name == "party":
            return self.rules.size(self)
        if name == "risk":
            return state.job.risk if state.job else 0
        return state.day if name == "day" else state.marks.get(name, 0)

    def holds(self, gates: Iterable[str]) -> bool:
        return all(gate.admits(self.amount(gate.name)) for gate in map(terms.gate, gates))

    def apply(self, effects: Iterable[str]) -> None:
        """A mark that is named with no number is simply noted, once."""
        for text in effects:
            if text not in self.script.marks:
                self.change(*terms.effect(text))
            elif not self.amount(text):
                self.state.marks[text] = 1
                if label := self.script.marks[text]:
                    self.tell(f"Noted: {label}")

    def change(self, name: str, by: int) -> None:
        fronts = self.script.fronts
        if self.rules.label(name) is not None:
            self.rules.change(self, name, by)
        elif name == ANY_FRONT:
            room = {
                id: one.length - self.amount(id) for id, one in fronts.items() if not one.master
            }
            if movable := [id for id in room if (room[id] if by > 0 else self.amount(id))]:
                self._advance(self.draw(movable), by)
        elif name in fronts:
            self._advance(name, by)
        elif name == "day":
            self.state.day += max(0, by)
        else:
            was = self.amount(name)
            now = self.state.marks[name] = max(0, was + by)
            if now != was and (label := self.script.marks.get(name)):
                self.tell(f"{label} {now - was:+}")

    def rest(self) -> None:
        """A day goes by, and the world does not wait. Healing is the ruleset's business."""
        self.state.day += 1
        self.apply(self.script.cover.on_rest)
        jobs.post(self)

    def follow(self, outcome: Outcome) -> None:
        if outcome.say:
            self.tell(self.fill(outcome.say), Mood.STORY)
        self.apply(outcome.does)
        self.state.surprised = outcome.surprised or self.state.surprised
        if outcome.job:
            jobs.take(self, jobs.posting(self, outcome.job))
        elif outcome.to:
            self.go(outcome.to)

    def go(self, to: str) -> None:
        state = self.state
        if to in (DONE, FAILED):
            jobs.close(self, done=to == DONE)
        if to in (DONE, FAILED, HUB):
            state.surprised = None
            to = state.waiting.pop(0) if state.waiting else self.script.cover.hub
        scene = self.script.scenes[to]
        if detour := next((one for one in scene.detours if self.holds(one.when)), None):
            self.go(detour.to)
            return
        state.scene = to
        self.apply(scene.does)
        if JOBS in scene.pages and not state.board:
            jobs.post(self)

    def _advance(self, id: str, by: int) -> None:
        front, marks = self.script.fronts[id], self.state.marks
        was = self.amount(id)
        now = marks[id] = max(0, min(was + by, front.length))
        if now != was:
            way, mood = ("up", Mood.BAD) if by > 0 else ("down", Mood.GOOD)
            self.tell(f"{front.name}: {way} to {now} of {front.length}", mood)
        for portent in front.portents:
            if portent.at <= now and not marks.get(key := f"{id}:{portent.at}"):
                marks[key] = 1
                self.tell(f"{portent.name}. {self.fill(portent.text)}", Mood.OMEN)
                self.apply(portent.does)
                self.state.waiting += [portent.to] if portent.to else []
