"""A script and a state together: named quantities, and the way from scene to scene."""

import re
from collections.abc import Iterable, Sequence
from typing import Generic, TypeVar

from msgspec import structs

from rules.campaign import jobs, terms
from rules.campaign.party import C, PartyRules
from rules.campaign.script import ANY_FRONT, DONE, FAILED, HUB, JOBS, Battle, Outcome, Scene, Script
from rules.campaign.state import Line, Mood
from rules.campaign.view import Clock
from rules.engine.display import Fact
from rules.engine.events import Rolled, Told

T = TypeVar("T")

BUILT_IN = {"day": "Day", "party": "Party", "risk": "Risk", "jobs-done": "Jobs done"}
"""Quantities that every campaign has, besides "done:JOB", "fact:variant" and its fronts."""


class Story(Generic[C]):
    """What a ruleset's campaign code is handed. The player's side of it is `play.Play`."""

    def __init__(self, script: Script, rules: PartyRules[C], state: C) -> None:
        self.script, self.rules, self.state = script, rules, state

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

    def clocks(self) -> list[Clock]:
        clocks = []
        for id, front in self.script.fronts.items():
            come_true = [one for one in front.portents if self.state.marks.get(f"{id}:{one.at}")]
            told = tuple(Fact(one.name, self.fill(one.text)) for one in come_true)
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

    # What an offer may do when it is taken

    def tell(
        self,
        text: str,
        mood: Mood = Mood.PLAIN,
        dice: tuple[int, ...] = (),
        event: Told | Rolled | None = None,
    ) -> None:
        """Adds a line to the news and the journal. No rule ever reads one back."""
        line = Line(text, mood, dice, event)
        self.state.news.append(line)
        self.state.journal.append(line)

    def draw(self, among: Sequence[T]) -> T:
        """One of them, picked by the campaign's dice."""
        return among[self.state.dice.below(len(among))]

    def fill(self, text: str, facts: dict[str, str] | None = None) -> str:
        """Text with its {facts} put in."""

        def wording(blank: re.Match[str]) -> str:
            fact, key = terms.fact_and_key(blank)
            variant = (facts or {}).get(fact) or self.state.facts[fact]
            words = self.script.facts[fact][variant][key]
            starts_sentence = text[: blank.start()].rstrip(' "\n')[-1:] in ("", ".", "!", "?")
            return words[:1].upper() + words[1:] if starts_sentence else words

        return terms.BLANK.sub(wording, text)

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
        """Carries out effects such as "bits +5". A mark with no number is set to 1, once."""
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
                self._advance_front(self.draw(movable), by)
        elif name in fronts:
            self._advance_front(name, by)
        elif name == "day":
            self.state.day += max(0, by)
        else:
            was = self.amount(name)
            now = self.state.marks[name] = max(0, was + by)
            if now != was and (label := self.script.marks.get(name)):
                self.tell(f"{label} {now - was:+}")

    def rest(self) -> None:
        """Passes a day, with the script's `on_rest` and a new job board. The ruleset heals."""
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
        """Enters a scene. HUB, DONE and FAILED lead to the hub, or to a scene that is waiting."""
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

    def _advance_front(self, id: str, by: int) -> None:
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
