"""What would disappoint in a script that is sound enough to play: dead ends and unused parts."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from msgspec import Struct, structs

from rules.campaign import terms
from rules.campaign.script import (
    ANY_FRONT,
    CREW,
    DONE,
    FAILED,
    HUB,
    JOBS,
    ROLLER,
    SELF,
    Choice,
    Scene,
    Script,
)

_EFFECTS = ("does", "reward", "failure", "on_job", "on_failure", "on_rest")
_GATES = ("when", "needs", "helps")
_MOST_CASES = 4096
_MOST_OF_A_MARK = 10**4


def doubts(script: Script) -> Iterator[tuple[str, str]]:
    """Each after its place, as in `validation.script_faults`, which must have found nothing."""
    reached = set(_reached(script, {script.cover.start}, events=True))
    reached |= set(script.cover.run.endings if script.cover.run else ())
    if not any(script.scenes[id].ending for id in reached):
        yield "start", "no ending can be reached from here"
    for id, scene in script.scenes.items():
        if id not in reached and id != script.cover.doom:
            yield f"scenes.{id}", "nothing leads to this scene"
        elif not script.cover.run and _can_strand(script, id):
            cause = "every choice that leads on can be used up, hidden or barred"
            if JOBS in scene.pages:
                cause = "its jobs can run out, as one that is done or failed is not posted again"
            yield f"scenes.{id}", f"this can be a dead end: {cause}"
        yield from ((f"scenes.{id}", text) for text in _ignored(scene))
    given = {job for id in reached for job in _under(script.scenes[id], "job")}
    board = any(JOBS in script.scenes[id].pages for id in reached)
    for id, job in script.jobs.items():
        if id not in given and not (board and job.posted):
            yield f"jobs.{id}", 'it is never offered: no scene gives it, or has pages = ["jobs"]'
    yield from _shut_gates(script)


def roles_of(script: Script) -> set[str]:
    """What may stand among a scene's `figures` besides a face."""
    return {CREW, ROLLER, SELF, *script.people, *_under(script, "cast")}


def pictures(script: Script) -> Iterator[tuple[str, str, str]]:
    """Each that the script names: its place, its folder of art, and its id."""
    roles = roles_of(script)
    for place, part in _parts(script).items():
        faces = [*_under(part, "face"), *(id for id in _under(part, "figures") if id not in roles)]
        yield from ((place, "faces", id) for id in faces)
        yield from ((place, "backdrops", id) for id in _under(part, "backdrop"))
        for folder, _, id in (art.rpartition("/") for art in _under(part, "art")):
            yield place, folder, id


def _parts(script: Script) -> dict[str, object]:
    """By place."""
    parts: dict[str, object] = {"": script.cover}
    for table in ("scenes", "jobs", "fronts", "people", "epilogues"):
        parts |= {f"{table}.{id}": one for id, one in getattr(script, table).items()}
    return parts


def _under(part: object, *fields: str) -> Iterator[Any]:
    """Whatever fields of these names hold, at any depth. A list gives each of its entries."""
    if isinstance(part, Struct):
        for name, value in structs.asdict(part).items():
            if name not in fields:
                yield from _under(value, *fields)
            elif value:
                yield from value if isinstance(value, tuple | dict) else (value,)
    elif isinstance(part, tuple | dict):
        for one in part.values() if isinstance(part, dict) else part:
            yield from _under(one, *fields)


def _next(script: Script, id: str) -> set[str]:
    scene = script.scenes[id]
    jobs = [script.jobs[job] for job in _under(scene, "job")]
    jobs += [job for job in script.jobs.values() if job.posted and JOBS in scene.pages]
    ids = {*_under(scene, "to"), *(job.scene for job in jobs)}
    return {script.cover.hub if to in (HUB, DONE, FAILED) else to for to in ids}


def _reached(script: Script, starts: set[str], *, events: bool) -> Iterator[str]:
    """Nearest first. With `events`, reaching the hub also reaches whatever can break in there."""
    breaking_in = {*_under(script.fronts, "to")}
    breaking_in |= {id for id, scene in script.scenes.items() if any(_under(scene, "event"))}
    reached: set[str] = set()
    while starts := starts - reached:
        yield from starts
        reached |= starts
        at_hub = events and script.cover.hub in starts
        starts = {to for id in starts for to in _next(script, id)}
        starts |= breaking_in if at_hub else set()


def _can_strand(script: Script, id: str) -> bool:
    """Whether some values of its gates leave nothing to choose that could lead on."""
    scene = script.scenes[id]
    if scene.fight or scene.ending:
        return False
    if JOBS in scene.pages and any(map(_may_leave, scene.choices)):
        return False
    spendable = any(one.once for one in scene.choices)
    again = spendable and id in _reached(script, _next(script, id), events=False)
    lasting = [one for one in scene.choices if not one.once or (_leaves(one) and not again)]
    ways = [one.when for one in scene.detours]
    ways += [(*one.when, *one.needs) for one in lasting if _may_leave(one) and not one.pays]
    for name, job in script.jobs.items() if JOBS in scene.pages else ():
        if job.posted:
            ways.append(job.when if job.draws else (*job.when, f"not tried:{name}"))
    gates = [[terms.gate(text) for text in way] for way in ways]
    if not all(gates):
        return False
    cases = _cases(script, [gate for way in gates for gate in way])
    return any(
        not any(all(gate.admits(case[gate.name]) for gate in way) for way in gates)
        for case in cases
        if all(case.get(f"tried:{job}", 1) for job in script.jobs if case.get(f"done:{job}"))
    )


def _cases(script: Script, gates: list[terms.Gate]) -> Iterator[dict[str, int]]:
    """Values on each side of every bound. A fact has exactly one of its variants."""
    values: dict[str, set[int]] = {}
    for gate in gates:
        around = {max(0, gate.bound + step) for step in (-1, 0, 1)}
        values.setdefault(gate.name, set()).update(around)
    facts = {name.partition(":")[0] for name in values}.intersection(script.facts)
    choices = [
        [{f"{id}:{one}": int(one == drawn) for one in variants} for drawn in variants]
        for id, variants in script.facts.items()
        if id in facts
    ]
    choices += [
        [{name: amount} for amount in sorted(amounts)]
        for name, amounts in values.items()
        if name.partition(":")[0] not in facts
    ]
    for _, parts in zip(range(_MOST_CASES), product(*choices), strict=False):
        yield {name: amount for part in parts for name, amount in part.items()}


def _may_leave(choice: Choice) -> bool:
    return any(_under(choice, "to", "job"))


def _leaves(choice: Choice) -> bool:
    return all(end.to or end.job for end in (choice, choice.partly, choice.fail) if end)


def _ignored(scene: Scene) -> Iterator[str]:
    if not scene.fight and (scene.won or scene.lost or scene.fled):
        yield '"won", "lost" and "fled" are ignored without a "fight"'
    for choice in scene.choices:
        if not choice.roll and (choice.mod or choice.helps or choice.partly):
            yield f'"{choice.label}" has no "roll", so "mod", "helps" and "partly" are ignored'
        if choice.job and choice.to:
            yield f'"{choice.label}" starts a "job", so its "to" is ignored'


def _can_be_done(script: Script, start: str) -> bool:
    """For a job that starts here. It may pass through the hub, and go on."""
    scenes = _reached(script, {start} & script.scenes.keys(), events=True)
    return start == DONE or any(DONE in _under(script.scenes[id], "to") for id in scenes)


def _locked_out(script: Script) -> set[str]:
    """Jobs that are posted only after themselves, or after each other."""
    locked = script.jobs.keys() - set(_under(script.scenes, "job"))

    def waits(id: str) -> bool:
        unmet = {f"{how}:{job}" for job in locked for how in ("done", "tried")}
        gates = map(terms.gate, script.jobs[id].when)
        return any(gate.name in unmet and not gate.admits(0) for gate in gates)

    while free := {id for id in locked if not waits(id)}:
        locked -= free
    return locked


def _shut_gates(script: Script) -> Iterator[tuple[str, str]]:
    """Gates on the story's own marks, fronts and jobs that nothing can ever open."""
    effects = map(terms.effect, _under(script, *_EFFECTS))
    raised = {name.rpartition(".")[2] for name, amount in effects if amount > 0}
    most = {id: _MOST_OF_A_MARK * (id in raised) for id in (*script.marks, *script.personal)}
    for id, front in script.fronts.items():
        moves = id in raised or (ANY_FRONT in raised and not front.master)
        most[id] = front.length * moves
        if not moves:
            yield f"fronts.{id}", "nothing advances it"
        for portent in front.portents:
            if portent.at > front.length:
                yield f"fronts.{id}", f'"{portent.name}" is past its length, so never comes true'
    for id, job in script.jobs.items():
        if not _can_be_done(script, job.scene):
            most[f"done:{id}"] = 0
    most |= {f"{how}:{id}": 0 for id in _locked_out(script) for how in ("done", "tried")}
    for place, part in _parts(script).items():
        for text in dict.fromkeys(_under(part, *_GATES)):
            gate = terms.gate(text)
            if (top := most.get(gate.name.rpartition(".")[2])) is not None:
                tried = {min(max(0, gate.bound + step), top) for step in (-1, 0, 1)}
                if not any(map(gate.admits, tried)):
                    yield place, f'nothing ever opens the gate "{text}"'
