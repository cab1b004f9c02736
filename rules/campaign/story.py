"""A script and a state together: named quantities, and the way from scene to scene."""

import re
from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any, Generic, TypeVar

from msgspec import structs

from rules.campaign import battles, jobs, terms
from rules.campaign.company import (
    AWAY,
    DIES,
    JOIN,
    LEAVES,
    LEFT,
    SCAR,
    Company,
    Names,
    personal_label,
    scar_words,
)
from rules.campaign.party import C, PartyRules
from rules.campaign.script import (
    ANY_FRONT,
    DONE,
    FAILED,
    HUB,
    JOBS,
    SELF,
    Battle,
    Choice,
    Outcome,
    Remark,
    Scene,
    Script,
)
from rules.campaign.state import Line, Mood
from rules.engine.events import Rolled, Told

T = TypeVar("T")

BUILT_IN = {
    "day": "Day",
    "party": "Party",
    "risk": "Risk",
    "jobs-done": "Jobs done",
    "rescued": "Prisoners freed",
}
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

    @property
    def company(self) -> Company:
        active, bench = self.rules.seats(self)
        profile = self.rules.profile
        return Company(self.script, self.state, [*map(profile, active)], [*map(profile, bench)])

    @property
    def backdrop(self) -> str:
        """The scene's own, or else its job's, or else the campaign's."""
        job = self.script.jobs[self.state.job.job].backdrop if self.state.job else ""
        return self.scene.backdrop or job or self.script.cover.backdrop

    def battle(self, scene: str = "") -> Battle:
        """The fight of this scene or of another, as things stand, with every foe in `foes`."""
        fight = (self.script.scenes[scene] if scene else self.scene).fight
        assert fight
        twists = [one for one in fight.twists if self.holds(one.when)]
        battle = battles.twisted(fight, twists, self.amount("party"))
        return structs.replace(battle, surprised=self.state.surprised or battle.surprised)

    def in_this_run(self, id: str, chance: int) -> bool:
        """Whether the seed includes a job or an event. It rolls no dice, so it never changes."""
        return sha256(f"{self.state.seed} {id}".encode()).digest()[0] * 100 < chance * 256

    def spoken(self, remarks: Iterable[Remark]) -> list[Line]:
        """Those that somebody has words for. Members who have not spoken yet are asked first."""
        lines: list[Line] = []
        for remark in remarks:
            heard = [line.speaker for line in lines]
            for name, face, text in self.company.voices_for(remark, heard):
                if self.holds(remark.when, {SELF: name}):
                    text = " ".join(self.fill(text, cast={SELF: name}).split())
                    lines.append(Line(text, Mood.STORY, speaker=name, face=face))
                    break
        return lines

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

    def fill(self, text: str, facts: Names | None = None, cast: Names | None = None) -> str:
        """Text with its {facts}, {people} and {roles} put in."""

        def wording(blank: re.Match[str]) -> str:
            id, key = terms.fact_and_key(blank)
            if id in self.script.facts:
                words = self.script.facts[id][(facts or {}).get(id) or self.state.facts[id]][key]
            else:
                words = self.company.words(id, key, cast)
            starts_sentence = text[: blank.start()].rstrip(' "\n')[-1:] in ("", ".", "!", "?")
            return words[:1].upper() + words[1:] if starts_sentence else words

        return terms.BLANK.sub(wording, text)

    def is_personal(self, name: str) -> bool:
        """Whether, with no role before it, it stands for that quantity of every member."""
        script = self.script
        if name in script.marks or name in script.fronts or self.rules.label(name) is not None:
            return False
        return self.personal_label(name) is not None

    def personal_label(self, name: str) -> str | None:
        label = personal_label(self.script, name)
        return self.rules.personal_label(name) if label is None else label

    def label(self, name: str) -> str:
        """What players call a quantity; nothing for one that they are not shown."""
        if name in self.script.fronts:
            return self.script.fronts[name].name
        if name.startswith("done:"):
            return self.script.jobs[name.removeprefix("done:")].title
        if "." in name or self.is_personal(name):
            return self.personal_label(name.rpartition(".")[2]) or ""
        return self.rules.label(name) or self.script.marks.get(name) or BUILT_IN.get(name, "")

    def amount(self, name: str, cast: Names | None = None) -> int:
        state, (fact, _, variant) = self.state, name.partition(":")
        if self.rules.label(name) is not None:
            return self.rules.amount(self, name)
        if "." in name:
            role, _, quantity = name.partition(".")
            return (company := self.company).amount(company.playing(role, cast), quantity)
        if fact in state.facts:
            return int(state.facts[fact] == variant)
        if name == "party":
            return self.rules.size(self)
        if name == "risk":
            return state.job.risk if state.job else 0
        if fact == "ending":
            return int(bool(self.ending) and variant in (self.ending, self.scene.ending))
        if self.is_personal(name):
            return self.company.total(name)
        return state.day if name == "day" else state.marks.get(name, 0)

    def holds(self, gates: Iterable[str], cast: Names | None = None) -> bool:
        return all(gate.admits(self.amount(gate.name, cast)) for gate in map(terms.gate, gates))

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
        elif "." in name:
            role, _, quantity = name.partition(".")
            self.change_member(self.company.playing(role), quantity, by)
        elif self.is_personal(name):
            for one in self.company.active:
                self.change_member(one.name, name, by)
        elif name.startswith(JOIN):
            self._join(name.removeprefix(JOIN))
        elif name == ANY_FRONT:
            loose = [id for id, one in fronts.items() if not (one.master or one.meter)]
            stop = {id: fronts[id].length if by > 0 else 0 for id in loose}
            if movable := [id for id in loose if self.amount(id) != stop[id]]:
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

    def change_member(self, name: str, quantity: str, by: int) -> None:
        """Nothing happens to one who is gone, and the last member never leaves."""
        company, (active, bench) = self.company, self.rules.seats(self)
        member = next((one for one in active + bench if self.rules.profile(one).name == name), None)
        if member is None:
            return
        if quantity.partition(":")[0] == SCAR:
            if id := quantity.partition(":")[2] or company.fresh_scar(name, self.draw):
                self._scar(name, member, id)
        elif quantity in (LEAVES, AWAY):
            if [one.name for one in company.active] != [name]:
                self._send_off(name, member, by if quantity == AWAY else None)
        elif quantity == DIES or personal_label(self.script, quantity) is None:
            self.rules.change_member(self, member, quantity, by)
        elif company.add(name, quantity, by) and (label := self.personal_label(quantity)):
            self.tell(f"{name}: {label} {by:+}")

    def move(self, member: object, to: list[Any] | None) -> None:
        """Puts a member in one of the ruleset's `seats`, or in none."""
        for seats in self.rules.seats(self):
            seats[:] = [one for one in seats if one is not member]
        if to is not None:
            to.append(member)
        self.rules.regrouped(self)

    def next_day(self) -> None:
        self.state.day += 1
        self.state.events_due = self.script.cover.events
        active, bench = self.rules.seats(self)
        for member in bench[:]:
            company, name = self.company, self.rules.profile(member).name
            if company.add(name, AWAY, -1) and not company.amount(name, AWAY):
                self.tell(f"{name} is back.", Mood.GOOD)
                self.move(member, active if len(active) < self.script.cover.most else bench)

    def rest(self) -> None:
        """Passes a day, with the script's `on_rest` and a new job board. The ruleset heals."""
        self.next_day()
        self.apply(self.script.cover.on_rest)
        jobs.post(self)

    def follow(self, outcome: Outcome) -> None:
        if outcome.say:
            self.tell(self.fill(outcome.say), Mood.STORY)
        for line in self.spoken(outcome.lines):
            self.state.news.append(line)
            self.state.journal.append(line)
        if outcome.remember and (deed := self.fill(outcome.remember)) not in self.state.remembered:
            self.state.remembered.append(deed)
        self.apply(outcome.does)
        self.state.surprised = outcome.surprised or self.state.surprised
        if outcome.job:
            jobs.take(self, jobs.posting(self, outcome.job))
        elif outcome.to:
            self.go(outcome.to)

    def go(self, to: str) -> None:
        """Enters a scene. HUB, DONE and FAILED lead to the hub, by way of any that are due."""
        state = self.state
        if to in (DONE, FAILED):
            jobs.close(self, done=to == DONE)
        if to in (DONE, FAILED, HUB):
            state.surprised = None
            to = state.waiting.pop(0) if state.waiting else self._event() or self.script.cover.hub
        scene = self.script.scenes[to]
        if scene.cast:
            state.cast |= self.company.casting(scene.cast, self.draw)
        if detour := next((one for one in scene.detours if self.holds(one.when)), None):
            self.go(detour.to)
            return
        state.scene = to
        self.apply(scene.does)
        self._deal(scene)
        if JOBS in scene.pages and not state.board:
            jobs.post(self)

    def _deal(self, scene: Scene) -> None:
        dealt = self.state.dealt = []
        choices = enumerate(scene.choices if scene.deal else (), 1)
        deck = [number for number, choice in choices if self.is_offered(number, choice)]
        while deck and len(dealt) < scene.deal:
            dealt.append(self.draw(deck))
            deck.remove(dealt[-1])

    def is_offered(self, number: int, choice: Choice) -> bool:
        spent = choice.once and f"{self.state.scene}/{number}" in self.state.taken
        return self.holds(choice.when) and not spent

    def _event(self) -> str:
        """Draws an event, if one is due and any can happen."""
        state = self.state
        if not state.events_due:
            return ""
        ready = {
            id: event
            for id, scene in self.script.scenes.items()
            if (event := scene.event)
            and state.marks.get(f"seen:{id}", 0) < (state.day if event.again else 1)
            and self.in_this_run(id, event.chance)
            and self.holds(event.when)
            and self.company.can_cast(scene.cast)
        }
        state.events_due = state.events_due - 1 if ready else 0
        if not ready:
            return ""
        pool = [id for id in ready if ready[id].first] or list(ready)
        id = self.draw([id for id in pool for _ in range(ready[id].weight)])
        state.marks[f"seen:{id}"] = state.day
        return id

    def _join(self, id: str) -> None:
        person, (active, bench) = self.script.people[id], self.rules.seats(self)
        if person.name in self.state.gone or self.company.find(person.name):
            return
        room = len(active) < self.script.cover.most
        self.move(self.rules.newcomer(self, person), active if room else bench)
        self.company.deal_threads(self.draw)
        self.tell(
            f"{person.name} joins you{'' if room else ', and waits on the bench'}.", Mood.GOOD
        )

    def _send_off(self, name: str, member: object, days: int | None) -> None:
        """For good, if there are no `days`."""
        if days is None:
            self.company.lose(name, self.rules.profile(member).face, LEFT)
            self.move(member, None)
            self.tell(f"{name} has left for good.", Mood.OMEN)
        elif self.company.add(name, AWAY, days) and days > 0:
            self.move(member, self.rules.seats(self)[1])
            self.tell(f"{name} is away for {days} day{'s' * (days != 1)}.", Mood.BAD)

    def _scar(self, name: str, member: object, id: str) -> None:
        if not self.company.amount(name, quantity := f"{SCAR}:{id}"):
            scar = self.script.scars[id]
            self.company.add(name, quantity, 1)
            self.rules.scarred(member, scar.changes)
            self.tell(f"{name} is scarred: {scar_words(scar)}.", Mood.OMEN)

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
