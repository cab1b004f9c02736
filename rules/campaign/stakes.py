"""What a choice or a job may win, cost and change, read from its own effects.

An outcome is followed through the scenes that it leads to, as far as the player's next decision.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from msgspec import structs

from rules.campaign import terms
from rules.campaign.company import AWAY, DIES, JOIN, LEAVES, SCAR, Names, personal_label, scar_words
from rules.campaign.script import (
    ANY_FRONT,
    DONE,
    FAILED,
    HUB,
    Choice,
    Outcome,
    Portent,
    Scene,
    Script,
)
from rules.campaign.state import Mood, Posting
from rules.campaign.story import Story
from rules.campaign.view import Prospect, Stake

_FIGHT = Stake("A fight")
_GETTING_ON, _GETTING_BY = Stake("You get through", Mood.GOOD), Stake("You get by")
_ENDINGS = {
    "won": Stake("The story ends in victory", Mood.GOOD, grave=True),
    "lost": Stake("The story ends in defeat", Mood.BAD, grave=True),
}
_SURPRISES = {
    1: Stake("They get the first blow", Mood.BAD),
    2: Stake("You surprise them", Mood.GOOD),
}


def outcomes(scene: Scene) -> list[Outcome]:
    ends = [end for choice in scene.choices for end in (choice, choice.partly, choice.fail)]
    return [one for one in (*ends, scene.won, scene.lost, scene.fled) if one]


def of_choice(story: Story[Any], choice: Choice, cast: Names | None = None) -> tuple[Prospect, ...]:
    reader = _Reader(story, story.state.job, cast, explain=True)
    betrayal = [Stake(f"Betrays {story.fill(choice.betrays)}", Mood.OMEN, grave=True)]
    ways: dict[str, Iterable[Stake]] = {"": betrayal * bool(choice.betrays)}
    if choice.fail:
        ways["Success"] = reader.outcome(choice, _GETTING_ON)
        ways["Partly"] = reader.outcome(choice.partly, _GETTING_BY) if choice.partly else ()
        setback = "Nothing comes of it" if choice.fail.to == choice.to else "It goes against you"
        ways["Failure"] = reader.outcome(choice.fail) or [Stake(setback)]
    else:
        ways[""] = [*ways[""], *reader.outcome(choice), *_of_use(story, reader.next_scene)]
    return _prospects(ways)


def _of_use(story: Story[Any], scene: Scene | None) -> list[Stake]:
    """What the party has earned that will open a choice in the scene ahead."""
    gates = [gate for one in scene.choices for gate in (*one.needs, *one.when)] if scene else []
    held = [story.script.marks[id] for id in gates if id in story.script.marks and story.amount(id)]
    return [Stake(f"Of use there: {label}", Mood.GOOD) for label in held if label]


def of_fight(story: Story[Any]) -> tuple[Prospect, ...]:
    scene, reader = story.scene, _Reader(story, story.state.job)
    if not (scene.won and scene.lost):
        return ()  # a run settles its own fights
    lost = reader.arrival(story.script.cover.doom) if story.state.unforgiving else None
    losing = list(lost or reader.outcome(scene.lost)) or [Stake("The story goes on, the worse")]
    return _prospects({"Win": reader.outcome(scene.won, _GETTING_ON), "Lose": losing})


def of_retreat(story: Story[Any]) -> tuple[Prospect, ...]:
    outcome = story.scene.fled or story.scene.lost
    assert outcome
    return _prospects({"": _Reader(story, story.state.job).outcome(outcome)})


def of_job(story: Story[Any], posting: Posting) -> tuple[Prospect, ...]:
    job, cover = story.script.jobs[posting.job], story.script.cover
    reader = partial(_Reader, story, posting, posting.cast)
    within = scenes_of(story, job.scene)
    effects = [text for one in within for text in one.does]
    effects += [text for one in within for o in outcomes(one) if not o.secret for text in o.does]
    prizes = [
        one
        for one in reader().effects(effects)
        if one.mood is Mood.GOOD and not any(map(str.isdigit, one.text))
    ]
    return _prospects(
        {
            "": [*(start := reader()).effects(job.does), *start.arrival(job.scene)],
            "Done": reader().effects(job.reward),
            "Failed": reader().effects([*job.failure, *cover.on_failure]),
            "Perhaps": [*prizes, *[_FIGHT] * any(one.fight for one in within[1:])],
        }
    )


def of_rest(story: Story[Any]) -> tuple[Prospect, ...]:
    return _prospects({"": of_effects(story, story.script.cover.on_rest)})


def of_effects(story: Story[Any], effects: Iterable[str]) -> list[Stake]:
    return list(_Reader(story, story.state.job).effects(effects))


def of_portent(story: Story[Any], portent: Portent) -> str:
    """What it does, in a few words."""
    if portent.warns:
        return story.fill(portent.warns)
    reader = _Reader(story, story.state.job, foresee=False)
    return ", ".join(one.text for one in reader.effects(portent.does) if one.covers) or portent.name


def warning(prospects: Iterable[Prospect]) -> str:
    """What must be confirmed: anything grave that is not merely the price of bad dice."""
    meant = [one for one in prospects if one.heading in ("", "Success")]
    return " ".join(f"{stake.text}." for one in meant for stake in one.stakes if stake.grave)


def _prospects(ways: dict[str, Iterable[Stake]]) -> tuple[Prospect, ...]:
    found = (Prospect(heading, _merged(stakes)) for heading, stakes in ways.items())
    return tuple(one for one in found if one.stakes)


def _merged(stakes: Iterable[Stake]) -> tuple[Stake, ...]:
    """The gravest first. One that is listed twice for the same quantity happens twice."""
    listed = list(stakes)
    merged = [
        structs.replace(one, text=f"{one.text} (×{n})")
        if (n := listed.count(one)) > 1 and one.covers and any(map(str.isdigit, one.text))
        else one
        for one in dict.fromkeys(listed)
    ]
    return tuple(sorted(merged, key=lambda one: not one.grave))


def scenes_of(story: Story[Any], first: str) -> list[Scene]:
    """Every scene that a job can pass through."""
    scenes, ids = story.script.scenes, [first]
    for id in ids:
        if id in scenes and id != story.script.cover.hub:
            onward = [one.to for one in outcomes(scenes[id])] + [d.to for d in scenes[id].detours]
            ids += [to for to in dict.fromkeys(onward) if to not in ids]
    return [scenes[id] for id in ids if id in scenes and id != story.script.cover.hub]


def _use_of(script: Script, mark: str) -> str:
    """The most that having a mark does, later in the story."""
    choices = [one for scene in script.scenes.values() for one in scene.choices]
    twists = [one for scene in script.scenes.values() if scene.fight for one in scene.fight.twists]
    if any(mark in one.needs or mark in one.when for one in choices):
        return "opens a choice"
    if any(mark in one.when and (one.without or one.allies) for one in twists):
        return "eases a fight"
    return "helps some rolls" * any(one.helps.get(mark, 0) > 0 for one in choices)


class _Reader:
    def __init__(
        self,
        story: Story[Any],
        job: Posting | None,
        cast: Names | None = None,
        *,
        explain: bool = False,
        foresee: bool = True,
    ) -> None:
        """With `explain`, a mark that is gained says what it is good for.

        With `foresee`, a front that moves says which portents that brings on.
        """
        self.story, self.script, self.job, self.cast = story, story.script, job, cast
        self.explain, self.foresee = explain, foresee
        self.moved: dict[str, int] = {}
        """How far the effects that have been read would move each quantity."""
        self.in_vain: list[Stake] = []
        """Effects that could move nothing. They are told only if there is nothing else."""
        self.next_scene: Scene | None = None
        """Where the party would have its next decision, if that is not the hub."""

    def outcome(self, outcome: Outcome, onward: Stake | None = None) -> list[Stake]:
        self.moved, self.in_vain, self.next_scene = {}, [], None
        stakes = list(self._outcome(outcome, frozenset()))
        # Getting on is itself the gain, where there is no other.
        if onward and self.next_scene and not any(one.mood is Mood.GOOD for one in stakes):
            stakes.append(onward)
        return stakes or self.in_vain

    def _outcome(self, outcome: Outcome, passed: frozenset[str]) -> Iterator[Stake]:
        own = list(self.effects(outcome.does))
        if outcome.secret:
            yield from (one for one in own if one.grave)
            hidden = tuple(name for one in own for name in one.covers)
            yield Stake("Something unforeseen", Mood.OMEN, hidden)
        else:
            yield from own
        if outcome.surprised:
            yield _SURPRISES[outcome.surprised]
        if outcome.job:
            job = self.script.jobs[outcome.job]
            yield Stake(f"You set out for {self.story.fill(job.title)}")
            yield from self.arrival(job.scene, passed)
            yield from self.effects(job.does)
        elif outcome.to:
            yield from self.arrival(outcome.to, passed)

    def arrival(self, to: str, passed: frozenset[str] = frozenset()) -> Iterator[Stake]:
        if to in (DONE, FAILED):
            yield from self._closing(done=to == DONE)
        if to in (HUB, DONE, FAILED) or to in passed:
            return
        scene, passed = self.script.scenes[to], passed | {to}
        for detour in scene.detours:
            if all(self._would_hold(terms.gate(text)) for text in detour.when):
                yield from self.arrival(detour.to, passed)
                return
        yield from self.effects(scene.does)
        if scene.ending:
            yield _ENDINGS[scene.ending]
        elif scene.fight:
            yield structs.replace(_FIGHT, fight=to)
        elif len(scene.choices) == 1 and not (scene.choices[0].roll or scene.pages):
            yield from self._outcome(scene.choices[0], passed)
        else:
            self.next_scene = scene

    def _would_hold(self, gate: terms.Gate) -> bool:
        now, moved = self.story.amount(gate.name, self.cast), self.moved.get(gate.name, 0)
        return gate.admits(max(0, now + moved) if gate.name in self.script.marks else now + moved)

    def _closing(self, *, done: bool) -> Iterator[Stake]:
        if not self.job:
            return
        job, cover, coin = (
            self.script.jobs[self.job.job],
            self.script.cover,
            self.story.rules.currency,
        )
        # What any job brings was on the board, and would only crowd these.
        routine = tuple(name for one in self.effects(cover.on_job) for name in one.covers)
        if done:
            pay = f": {self.job.pay} {self.story.label(coin)}" * bool(self.job.pay)
            yield Stake(f"Job done{pay}", Mood.GOOD, (coin, *routine))
        else:
            yield Stake("The job fails", Mood.BAD, routine, grave=True)
        yield from self.effects(job.reward if done else [*job.failure, *cover.on_failure])

    def effects(self, texts: Iterable[str]) -> Iterator[Stake]:
        for text in texts:
            name, by = terms.effect(text)
            if text in self.script.marks and self.story.amount(name):
                continue
            asked, by = by, self._within_limits(name, by)
            self.moved[name] = self.moved.get(name, 0) + by
            limit = "high" if asked > 0 else "low"
            if asked and not by:
                self.in_vain.append(Stake(f"{self.story.label(name)} can go no {limit}er"))
            elif name in self.script.fronts:
                yield from self._front(name, by)
            elif (stake := self._effect(name, by, bare=text == name)).text:
                words = stake.text + f", to its {limit}est" * (by != asked)
                yield structs.replace(stake, text=words, covers=(name,))

    def _within_limits(self, name: str, by: int) -> int:
        """How far a quantity would really move, so that no card promises more."""
        front = self.script.fronts.get(name)
        limits = (0, front.length) if front else self.story.rules.limits(self.story, name)
        if not limits:
            return by
        now = self.story.amount(name) + self.moved.get(name, 0)
        return max(limits[0], min(now + by, limits[1])) - now

    def _front(self, id: str, by: int) -> Iterator[Stake]:
        front = self.script.fronts[id]
        name = front.name if front.meter else f"{front.name}: threat"
        yield Stake(f"{name} {by:+}", Mood.BAD if by > 0 else Mood.GOOD, (id,))
        now = self.story.amount(id) + self.moved[id]
        for portent in front.portents if self.foresee else ():
            if now - by < portent.at <= now and not self.story.state.marks.get(
                f"{id}:{portent.at}"
            ):
                covers = tuple(name for one in self.effects(portent.does) for name in one.covers)
                words = of_portent(self.story, portent)
                yield Stake(f"{front.name} reaches {portent.at}: {words}", Mood.OMEN, covers)

    def _effect(self, name: str, by: int, *, bare: bool) -> Stake:
        story = self.story
        if story.rules.label(name) is not None:
            return Stake(*story.rules.stake(name, by))
        if "." in name or story.is_personal(name):
            role, _, quantity = name.rpartition(".")
            who = story.company.playing(role, self.cast) if role else "Everyone"
            return self._personal(who, quantity, by)
        if name.startswith(JOIN):
            who = self.script.people[name.removeprefix(JOIN)].name
            full = story.amount("party") >= self.script.cover.most
            return Stake(f"{who} joins" + ", in reserve: see Crew" * full, Mood.GOOD)
        if name == ANY_FRONT:
            way, mood = ("grows", Mood.BAD) if by > 0 else ("eases", Mood.GOOD)
            return Stake(f"A random threat {way} by {abs(by)}", mood)
        if name == "day":
            return Stake("A day passes" if by == 1 else f"{by} days pass")
        if not (label := story.label(name)):
            return Stake("")
        if not bare:
            return Stake(f"{label} {by:+}")
        use = _use_of(self.script, name) if self.explain else ""
        return Stake(f"{label} ({use})" if use else label, Mood.GOOD)

    def _personal(self, who: str, quantity: str, by: int) -> Stake:
        family, _, id = quantity.partition(":")
        if quantity in (LEAVES, DIES):
            fate = "dies" if quantity == DIES else "leaves for good"
            return Stake(f"{who} {fate}", Mood.OMEN, grave=True)
        if quantity == AWAY:
            return Stake(f"{who} is away for {by} day{'s' * (by != 1)}" * (by > 0), Mood.BAD)
        if family == SCAR:
            which = f": {scar_words(self.script.scars[id])}" if id else ""
            return Stake(f"{who} is scarred{which}", Mood.BAD)
        label = personal_label(self.script, quantity)
        if label is None:
            text, mood = self.story.rules.stake(quantity, by)
            return Stake(text and f"{who}: {text}", mood)
        return Stake(label and f"{who}: {label} {by:+}")
