"""The party as people: who plays which role, what each would say, and what each carries with them.

A member is known by name, which outlasts its place in the party.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from rules.campaign import terms
from rules.campaign.script import Cast, Remark, Scar, Script, Thread
from rules.campaign.state import Campaign

Names: TypeAlias = Mapping[str, str]
Draw: TypeAlias = Callable[[Sequence[str]], str]

JOIN = "join:"
SCAR, THREAD, STEP = "scar", "thread", "step"
LEAVES, DIES, AWAY = "leaves", "dies", "away"
LEFT, DEAD, BENCHED = "left", "dead", "benched"
CHANGEABLE = (STEP, LEAVES, DIES, AWAY)
"""The personal effects of every campaign, besides scars."""
WORDS = ("name", "style", "mask")
"""What text may ask of any role, besides the script's voices."""
ANYBODY = "any"


class Profile(NamedTuple):
    name: str
    face: str
    amounts: dict[str, int]
    """Its ruleset's personal quantities, such as "style:legionlock"."""
    words: dict[str, str]
    """Its "style" and its "mask", in words."""


def personal_label(script: Script, name: str) -> str | None:
    """What players call a personal quantity that is no ruleset's. None if there is no such one."""
    if name in script.personal:
        return script.personal[name]
    if name in (*CHANGEABLE, LEFT, DEAD, BENCHED):
        return ""
    family, _, id = name.partition(":")
    if family == "face":
        return "" if id else None
    if name == SCAR:
        return "A scar"
    named = {SCAR: script.scars, THREAD: script.threads, "is": script.people}.get(family)
    return named[id].name if isinstance(named, dict) and id in named else None


def scar_words(scar: Scar) -> str:
    changes = ", ".join(f"{stat.capitalize()} {by:+}" for stat, by in scar.changes.items())
    return f"{scar.name} ({changes})" if changes else scar.name


class Company:
    """A passing view: make another once the party has changed."""

    def __init__(
        self, script: Script, state: Campaign, active: list[Profile], bench: list[Profile]
    ) -> None:
        self.script, self.state, self.active, self.bench = script, state, active, bench

    def everyone(self) -> list[Profile]:
        return [*self.active, *self.bench]

    def find(self, name: str) -> Profile | None:
        return next((one for one in self.everyone() if one.name == name), None)

    def face(self, name: str) -> str:
        faces = {one.name: one.face for one in self.script.people.values()} | self.state.gone
        return found.face if (found := self.find(name)) else faces.get(name, "unknown")

    # Personal quantities

    def amount(self, name: str, quantity: str) -> int:
        own, (family, _, id) = self.state.personal.get(name, {}), quantity.partition(":")
        if quantity in self.script.personal:
            return own.get(quantity, 0)
        if family == "is":
            return int(self.script.people[id].name == name)
        if family == "face":
            return int(self.face(name) == id)
        if quantity == SCAR:
            return len(self.scars(name))
        if quantity == BENCHED:
            return sum(one.name == name for one in self.bench)
        profile = self.find(name)
        return (profile.amounts.get(quantity, 0) if profile else 0) or own.get(quantity, 0)

    def total(self, quantity: str) -> int:
        """Over those who go on jobs, unless it asks about those who do not."""
        absent = {LEFT: self.state.gone, DEAD: self.state.gone}.get(quantity)
        among = self.bench if quantity in (BENCHED, AWAY) else self.active
        names = [one.name for one in among] if absent is None else list(absent)
        return sum(self.amount(name, quantity) for name in names)

    def fits(self, name: str, gates: Iterable[str]) -> bool:
        return all(gate.admits(self.amount(name, gate.name)) for gate in map(terms.gate, gates))

    def add(self, name: str, quantity: str, by: int) -> bool:
        """Whether it changed. It never goes below 0."""
        was = self.state.personal.get(name, {}).get(quantity, 0)
        if (now := max(0, was + by)) != was:
            self.state.personal.setdefault(name, {})[quantity] = now
        return now != was

    def lose(self, name: str, face: str, how: str) -> None:
        """Notes that somebody is DEAD, or has LEFT."""
        self.state.gone[name] = face
        self.add(name, how, 1)

    def scars(self, name: str) -> list[Scar]:
        own = self.state.personal.get(name, {})
        return [scar for id, scar in self.script.scars.items() if own.get(f"{SCAR}:{id}")]

    def fresh_scar(self, name: str, draw: Draw) -> str:
        had = self.scars(name)
        ids = [id for id, scar in self.script.scars.items() if scar.drawn and scar not in had]
        return draw(ids) if ids else ""

    def thread(self, name: str) -> Thread | None:
        own, threads = self.state.personal.get(name, {}), self.script.threads
        return next((threads[id] for id in threads if own.get(f"{THREAD}:{id}")), None)

    def deal_threads(self, draw: Draw) -> None:
        threads = self.script.threads
        for name in [one.name for one in self.everyone() if not self.thread(one.name)]:
            taken = [self.thread(other) for other in self.state.personal]
            free = [
                id for id, one in threads.items() if one not in taken and self.fits(name, one.when)
            ]
            if pool := [id for id in free if threads[id].when] or free:
                self.add(name, f"{THREAD}:{draw(pool)}", 1)

    # Roles

    def playing(self, role: str, cast: Names | None = None) -> str:
        """The name of a person, or of whoever has a role. One never cast falls to the first."""
        if role in self.script.people:
            return self.script.people[role].name
        names = [*(one.name for one in self.active), *self.state.gone, "Somebody"]
        return (cast or {}).get(role) or self.state.cast.get(role) or names[0]

    def can_cast(self, cast: Cast) -> bool:
        return bool(self._castings(list(cast.values())))

    def casting(self, cast: Cast, draw: Draw) -> dict[str, str]:
        """Different members for the roles. If they cannot all be filled, somebody stands in."""
        chosen: dict[str, str] = {}
        ways, names = self._castings(list(cast.values())), [one.name for one in self.active]
        for place, (role, gates) in enumerate(cast.items() if names else ()):
            free = [name for name in names if name not in chosen.values()] or names
            fit = [name for name in free if self.fits(name, gates)] or free
            chosen[role] = draw([way[place] for way in ways] or fit)
            ways = [way for way in ways if way[place] == chosen[role]]
        return chosen

    def _castings(self, roles: list[tuple[str, ...]]) -> list[tuple[str, ...]]:
        ways: list[tuple[str, ...]] = [()]
        for gates in roles:
            fit = [one.name for one in self.active if self.fits(one.name, gates)]
            ways = [(*way, name) for way in ways for name in fit if name not in way]
        return ways

    # Words

    def words(self, role: str, key: str, cast: Names | None = None) -> str:
        name = self.playing(role, cast)
        if key in self.script.voices:
            voice = self.script.voices[key]
            return self._fitting(name, voice) or voice[ANYBODY]
        profile = self.find(name)
        return name if key == "name" else profile.words[key] if profile else f"old {key}"

    def voices_for(self, remark: Remark, heard: Sequence[str]) -> Iterator[tuple[str, str, str]]:
        """The name, face and words of each who could make a remark, the likeliest first."""
        names = [self.playing(remark.who)] if remark.who else [one.name for one in self.active]
        # Turning the list by the day and the scene shares the lines out, and rolls no dice.
        turn = (self.state.day + len(self.state.scene)) % max(1, len(names))
        names = [name for name in names[turn:] + names[:turn] if name not in self.state.gone]
        own = {name: self._fitting(name, remark.by) for name in names}
        for name in sorted(names, key=lambda name: (name in heard, not own[name])):
            if text := own[name] or remark.text:
                yield name, self.face(name), text

    def _fitting(self, name: str, by: Names) -> str:
        return next((by[gate] for gate in by if gate != ANYBODY and self.fits(name, [gate])), "")
