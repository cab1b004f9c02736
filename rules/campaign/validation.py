"""What is wrong with a script, or with a state from outside."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules.campaign import terms
from rules.campaign.company import ANYBODY, CHANGEABLE, JOIN, SCAR, WORDS, personal_label
from rules.campaign.jobs import RISKS
from rules.campaign.party import PartyRules
from rules.campaign.script import (
    ANY_FRONT,
    CREW,
    DONE,
    FAILED,
    HUB,
    JOBS,
    ROLLER,
    SELF,
    Cast,
    Choice,
    Remark,
    Script,
)
from rules.campaign.stakes import outcomes
from rules.campaign.story import BUILT_IN, Story

_LARGEST = 10**6
_MAX_DETOURS = 32


def script_faults(script: Script, rules: PartyRules[Any]) -> Iterator[tuple[str, str]]:
    """Each mistake in a script, after its place, such as "scenes.gate"."""
    check, cover = _ScriptChecker(script, rules), script.cover
    parts: dict[str, Iterable[str]] = {"": check.cover(), "people": check.people()}
    parts |= {f"scenes.{id}": check.scene(id) for id in script.scenes}
    parts |= {f"jobs.{id}": check.job(id) for id in script.jobs}
    parts |= {f"fronts.{id}": check.front(id) for id in script.fronts}
    for place, faults in parts.items():
        try:
            yield from ((place, fault) for fault in faults)
        except ValueError as error:
            yield place, str(error)
    if not cover.fewest <= len(cover.party) <= cover.most:
        yield "party", f"a party is from {cover.fewest} to {cover.most}"


class _ScriptChecker:
    def __init__(self, script: Script, rules: PartyRules[Any]) -> None:
        self.script, self.rules = script, rules
        self.changeable = {*script.marks, *script.fronts, ANY_FRONT, "day"}
        self.readable = {*self.changeable, *BUILT_IN, *(f"done:{id}" for id in script.jobs)}
        self.changeable |= {JOIN + id for id, one in script.people.items() if one.fighter}
        self.readable |= {f"seen:{id}" for id, one in script.scenes.items() if one.event}
        self.readable |= {f"tried:{id}" for id in script.jobs}
        endings = [id for id, one in script.scenes.items() if one.ending]
        self.readable |= {f"ending:{id}" for id in ("won", "lost", *endings)}
        casts = [one.cast for one in script.scenes.values()] + [
            j.cast for j in script.jobs.values()
        ]
        self.roles = {ROLLER, SELF, *script.people, *(role for cast in casts for role in cast)}
        self.readable |= {
            f"{id}:{one}" for id, variants in script.facts.items() for one in variants
        }

    def cover(self) -> Iterator[str]:
        cover, scenes = self.script.cover, self.script.scenes
        named = (cover.start, cover.hub, cover.doom)
        yield from (f'there is no scene "{id}"' for id in named if id not in scenes)
        if cover.doom in scenes and not scenes[cover.doom].ending:
            yield f'"{cover.doom}" must be an ending'
        yield from self.effects(*cover.on_job, *cover.on_failure, *cover.on_rest)
        yield from (
            f'the fact "{id}" has no variants' for id, one in self.script.facts.items() if not one
        )

    def people(self) -> Iterator[str]:
        script = self.script
        for person in script.people.values():
            if person.fighter and person.fighter not in self.rules.recruits:
                yield f'there is no ready-made character "{person.fighter}"'
        for id, voice in script.voices.items():
            yield from self.personal_gates(*(gate for gate in voice if gate != ANYBODY))
            if ANYBODY not in voice:
                yield f'the voice "{id}" needs words for "{ANYBODY}"'
        for thread in script.threads.values():
            yield from self.personal_gates(*thread.when)
            yield from self.texts(thread.text)
        for scar in script.scars.values():
            yield from (
                f'there is no stat "{s}"' for s in scar.changes if s not in self.rules.stats
            )
        for epilogue in script.epilogues.values():
            yield from self.gates(*epilogue.when)
            yield from self.texts(epilogue.text)

    def cast(self, cast: Cast) -> Iterator[str]:
        for role, gates in cast.items():
            if role in self.script.facts or role in self.script.people:
                yield f'the role "{role}" has the name of a fact or a person'
            yield from self.personal_gates(*gates)

    def speakers(self, *ids: str) -> Iterator[str]:
        yield from (
            f'there is no role or person "{id}"' for id in ids if id and id not in self.roles
        )

    def remarks(self, remarks: Iterable[Remark]) -> Iterator[str]:
        for remark in remarks:
            yield from self.speakers(remark.who)
            yield from self.gates(*remark.when)
            yield from self.personal_gates(*remark.by)
            yield from self.texts(remark.text, *remark.by.values())

    def personal_gates(self, *texts: str) -> Iterator[str]:
        for name in (terms.gate(text).name for text in texts):
            if not self._is_personal(name):
                yield f'a member has nothing called "{name}"; a counter goes under [personal]'

    def _is_personal(self, name: str) -> bool:
        labels = personal_label(self.script, name), self.rules.personal_label(name)
        return labels != (None, None)

    def scene(self, id: str) -> Iterator[str]:
        scene = self.script.scenes[id]
        if id in (HUB, DONE, FAILED):
            yield "this name is kept for the end of a job; choose another"
        if bool(scene.choices or JOBS in scene.pages) + bool(scene.fight) + bool(scene.ending) != 1:
            yield "a scene has choices, or a fight, or is an ending"
        if scene.fight and not (scene.won and scene.won.to and scene.lost and scene.lost.to):
            yield 'a fight needs "won" and "lost", each with a "to"'
        yield from self.cast(scene.cast)
        yield from self.speakers(scene.speaker)
        yield from self.remarks(scene.lines)
        yield from self.gates(*(scene.event.when if scene.event else ()))
        if scene.fled and not scene.fled.to:
            yield '"fled" needs a "to"'
        pages = [JOBS, CREW, *(tab.id for tab in self.rules.tabs)]
        yield from (f'there is no page "{page}"' for page in scene.pages if page not in pages)
        twists = scene.fight.twists if scene.fight else ()
        for gates in [one.when for one in scene.asides] + [one.when for one in scene.detours]:
            yield from self.gates(*gates)
        yield from self.gates(*(gate for twist in twists for gate in twist.when))
        yield from self.texts(scene.title, scene.text, *(one.text for one in scene.asides))
        yield from self.texts(*(twist.note + twist.goal for twist in twists))
        yield from self.texts(scene.fight.goal if scene.fight else "")
        yield from self.effects(*scene.does)
        yield from self.destinations(*(one.to for one in scene.detours))
        if self._circles(id):
            yield f"its detours lead round in a circle, or on for over {_MAX_DETOURS} scenes"
        for outcome in outcomes(scene):
            yield from self.texts(outcome.say, outcome.remember)
            yield from self.remarks(outcome.lines)
            yield from self.effects(*outcome.does)
            yield from self.destinations(outcome.to)
            if outcome.job and outcome.job not in self.script.jobs:
                yield f'there is no job "{outcome.job}"'
        for choice in scene.choices:
            yield from self.choice(choice)

    def _circles(self, start: str) -> bool:
        scenes, hub, reached = self.script.scenes, self.script.cover.hub, {start}
        for _ in range(_MAX_DETOURS + 1):
            ids = {hub if id in (HUB, DONE, FAILED) else id for id in reached}
            reached = {one.to for id in ids if id in scenes for one in scenes[id].detours}
            if not reached:
                return False
        return True

    def choice(self, choice: Choice) -> Iterator[str]:
        yield from self.texts(choice.label, choice.betrays)
        yield from self.speakers(choice.by)
        yield from self.personal_gates(*choice.instead)
        yield from self.gates(*choice.when, *choice.needs, *choice.helps)
        yield from self.effects(*choice.pays)
        for roll in filter(None, (choice.roll, *choice.instead.values())):
            if not self.rules.can_roll(roll):
                yield f'"{roll}" cannot be rolled'
        if bool(choice.roll) != bool(choice.fail):
            yield f'"{choice.label}" needs both "roll" and "fail", or neither'

    def job(self, id: str) -> Iterator[str]:
        job = self.script.jobs[id]
        yield from self.texts(job.title, job.text, job.site)
        yield from (
            f'there is no fact "{one}"' for one in job.draws if one not in self.script.facts
        )
        yield from self.texts(*(f"{{{one}}}" for one in job.draws))
        yield from self.gates(*job.when)
        yield from self.cast(job.cast)
        yield from self.speakers(job.client)
        yield from self.effects(*job.does, *job.reward, *job.failure)
        yield from self.destinations(job.scene)

    def front(self, id: str) -> Iterator[str]:
        yield from self.gates(*self.script.fronts[id].when)
        for portent in self.script.fronts[id].portents:
            yield from self.texts(portent.text, portent.warns)
            yield from self.effects(*portent.does)
            if portent.to and portent.to not in self.script.scenes:
                yield f'there is no scene "{portent.to}"'

    def destinations(self, *ids: str) -> Iterator[str]:
        known = ("", HUB, DONE, FAILED, *self.script.scenes)
        yield from (f'there is no scene "{id}"' for id in ids if id not in known)

    def gates(self, *texts: str) -> Iterator[str]:
        yield from self._known([terms.gate(text).name for text in texts], self.readable)

    def effects(self, *texts: str) -> Iterator[str]:
        names = [terms.effect(text).name for text in texts]
        yield from self._known(names, self.changeable)
        for name in (name.rpartition(".")[2] for name in names if name not in self.changeable):
            own = name in self.script.personal or name.partition(":")[0] in (SCAR, *CHANGEABLE)
            if personal_label(self.script, name) is not None and not own:
                yield f'"{name}" can be asked about, but not changed'

    def _known(self, names: list[str], known: set[str]) -> Iterator[str]:
        for name in names:
            role, dot, quantity = name.rpartition(".")
            if dot:
                yield from self.speakers(role)
                yield from self.personal_gates(quantity)
            elif not (name in known or self._is_personal(name)) and self.rules.label(name) is None:
                hint = "; a counter of your own goes under [marks]" * (":" not in name)
                yield f'nothing is called "{name}" here{hint}'

    def texts(self, *texts: str) -> Iterator[str]:
        for blank in (blank for text in texts for blank in terms.BLANK.finditer(text)):
            fact, key = terms.fact_and_key(blank)
            variants = self.script.facts.get(fact)
            if variants is None and fact in self.roles:
                if key not in (*WORDS, *self.script.voices):
                    yield f'{blank[0]} asks for "{key}", which is not under [voices]'
            elif not variants or any(key not in one for one in variants.values()):
                yield f"{blank[0]} is not a fact, in every variant"


def state_problem(story: Story[Any]) -> str | None:
    script, state = story.script, story.state
    postings = [*state.board, *([state.job] if state.job else [])]
    if not {state.scene, *state.waiting} <= set(script.scenes):
        return "it names a scene that the campaign does not have"
    if any(one.job not in script.jobs or one.risk not in RISKS for one in postings):
        return "it names a job that the campaign does not have"
    drawn = [
        pair for facts in (state.facts, *(one.facts for one in postings)) for pair in facts.items()
    ]
    if set(script.facts) - set(state.facts) or any(
        variant not in script.facts.get(fact, ()) for fact, variant in drawn
    ):
        return "its facts are not the campaign's"
    if state.fight_seed is not None and not story.scene.fight:
        return "it is in a fight where there is none"
    numbers = (state.day, state.steps, *state.marks.values(), *(one.pay for one in postings))
    numbers += (state.events_due, *(n for own in state.personal.values() for n in own.values()))
    dice = [die for line in (*state.news, *state.journal) for die in line.dice]
    if not (
        1 <= state.players <= script.cover.most
        and state.surprised in (None, 1, 2)
        and all(0 <= number < _LARGEST for number in numbers)
        and all(story.amount(id) <= front.length for id, front in script.fronts.items())
        and all(1 <= die <= 6 for die in dice)
    ):
        return "a number is out of range"
    return story.rules.validate(story)
