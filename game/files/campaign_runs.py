"""A campaign as the application holds it, with the fight in hand: starting, staging and saving."""

import time
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec import Struct, structs

from game.files import envelope, payloads, saves
from game.files.campaign_copies import restore_kit, store_kit
from game.files.campaign_kits import Kit, Place, beside
from game.files.campaigns import campaign_support, load_campaign, try_campaign
from game.files.content import Library
from game.files.envelope import Header, damaged
from game.files.errors import FileError, require
from game.files.match import AI_LEVELS, Match, Seat
from game.files.opening import is_stored, load_or_advise, locate
from game.files.rulesets import ruleset
from game.files.scenario_files import Scenario
from game.files.staging import SOLO, Players
from game.files.text import to_id
from game.files.typed import kind_of
from rules.campaign.party import PartyRules
from rules.campaign.play import Play
from rules.campaign.proofing import state_flaw
from rules.campaign.state import Line
from rules.campaign.view import Pick
from rules.engine.dice import Dice


class StoredRun(Struct):
    campaign: str
    state: msgspec.Raw
    """Left as JSON until the ruleset, and so its type, is known."""
    kit: msgspec.Raw
    """Read only if the campaign is gone, or has changed too much for this state."""
    match: payloads.StoredMatch | None = None
    foe_level: str = "normal"


class Run:
    def __init__(self, play: Play[Any], kit: Kit, library: Library, ai: Players = SOLO) -> None:
        self.play, self.kit, self.library, self.ai = play, kit, library, ai
        self.support = campaign_support(play.script.cover)
        self.match: Match | None = None

    @classmethod
    def begin(
        cls,
        id: str,
        library: Library,
        seed: int,
        recruits: Sequence[Any] = (),
        ai: Players = SOLO,
        *,
        players: int = 1,
        unforgiving: bool = False,
    ) -> Self:
        """A recruit may be given by its id. With none, the ready-made party sets out."""
        kit, rules = load_campaign(id, library)
        script, cover, party = kit.script, kit.script.cover, []
        known = campaign_support(cover).recruits(library)
        for one in recruits or cover.party:
            if isinstance(one, str):
                require(one, known, "recruit", id, "")
            party.append(known[one] if isinstance(one, str) else one)
        if not cover.fewest <= len(party) <= cover.most:
            raise FileError(id, f"a party is from {cover.fewest} to {cover.most}, not {len(party)}")
        play = Play.begin(script, rules, party, seed, players=players, unforgiving=unforgiving)
        return cls(play, kit, library, ai)

    def do(self, pick: Pick) -> list[Line]:
        """If this starts a fight, it is in `match` afterwards. Raises Refused."""
        lines = self.play.do(pick)
        if (seed := self.play.state.fight_seed) is not None:
            self.match = self.staged(seed)
        return lines

    def settle(self) -> list[Line]:
        """Takes in the finished `match`."""
        assert self.match
        lines = self.play.settle(self.match.state)
        self.match = None
        return lines

    def staged(self, seed: int) -> Match:
        """The scene's fight. Nothing changes, so it also serves as a preview."""
        scenario, place, dice = self._scenario(), self.battleground(), Dice.seeded(seed)
        opening = self.support.arrange(self.play, scenario, self.library, place.board, dice)
        seats = zip((self.play.script.cover.band, scenario.sides[1].name), self.ai, strict=True)
        return Match(
            title=scenario.title,
            blurb=scenario.blurb,
            map=place.map,
            rules=ruleset(scenario.ruleset),
            seats=tuple(Seat(name, level) for name, level in seats),
            seed=seed,
            opening=opening,
            state=opening.copy(),
            keeper=self,
        )

    def battleground(self) -> Place:
        """Where the scene's fight is."""
        return self.kit.places[self._scenario().map]

    def district(self) -> Place | None:
        """Its picture comes from the installed campaign, if there is one."""
        cover = self.library.campaigns.get(self.kit.script.id)
        map = str(beside(cover, cover.map)) if cover and cover.map else ""
        return Place(map, self.kit.district) if self.kit.district else None

    def _scenario(self) -> Scenario:
        play, battle = self.play, self.play.battle()
        base = self.kit.scenarios[battle.scenario]
        ours, theirs = base.sides
        theirs = structs.replace(theirs, name=battle.against or theirs.name, fighters=battle.foes)
        return structs.replace(
            base,
            title=play.fill(play.scene.title),
            blurb="",
            map=battle.map or base.map,
            sides=(ours, theirs),
            goal=structs.replace(base.goal, text=battle.goal or base.goal.text),
            surprised=battle.surprised,
            file=play.script.cover.file,
        )

    # Saving: this is a match's `keeper`, so a save made in a fight holds the whole campaign.

    @property
    def key(self) -> object:
        return self.play.script.id, self.play.state.seed

    def header(self, name: str = "") -> Header:
        play = self.play
        return Header(
            kind=saves.CAMPAIGN,
            title=play.script.cover.title,
            name=name,
            round=play.state.day,
            outcome=play.fill(play.scene.title) if play.ending else "",
            when=time.time(),
        )

    def payload(self) -> StoredRun:
        state = msgspec.Raw(msgspec.json.encode(self.play.state))
        match = payloads.store_match(self.match) if self.match else None
        return StoredRun(self.play.script.id, state, self._copy, match, self.ai[1] or "normal")

    @cached_property
    def _copy(self) -> msgspec.Raw:
        return store_kit(self.kit, self.library)

    def autosave(self) -> Path:
        return saves.autosave_payload(self.key, self.header(), self.payload())

    def write(self, path: Path, name: str = "") -> None:
        saves.write_payload(path, self.header(name), self.payload())


def load_run(path: Path, library: Library) -> Run:
    return restore_run(envelope.read_payload(path, saves.CAMPAIGN, StoredRun), library, path)


def restore_run(stored: StoredRun, library: Library, file: Path | str) -> Run:
    """With the campaign as it is installed, so that its corrections count; or else the copy."""
    with suppress(FileError):
        return _resumed(stored, *load_campaign(stored.campaign, library), library, file)
    return _resumed(stored, *restore_kit(stored.kit, library, file), file)


def _resumed(
    stored: StoredRun, kit: Kit, rules: PartyRules[Any], library: Library, file: Path | str
) -> Run:
    play = Play(kit.script, rules, envelope.decode(stored.state, rules.state_type, file))
    if flaw := state_flaw(play):
        raise damaged(file, flaw)
    if stored.foe_level not in AI_LEVELS:
        raise damaged(file, "a seat has an unknown player")
    if (stored.match is None) != (play.state.fight_seed is None):
        raise damaged(file, "its fight does not match its story")
    run = Run(play, kit, library, (None, stored.foe_level))
    if stored.match:
        run.match = payloads.restore_match(stored.match, file)
        run.match.keeper = run
        tokens = run.match.rules.snapshot(run.match.state).tokens
        ours = sum(token.side == 0 for token in tokens)
        if stored.match.ruleset != kit.script.cover.ruleset or not ours:
            raise damaged(file, "its fight does not match its story")
    return run


def is_campaign(name: str | Path, library: Library) -> bool:
    """Whether a name is that of a campaign, of its file, or of a saved one."""
    if to_id(str(name)) in library.campaigns:
        return True
    try:
        path = locate(name, library)
        if is_stored(path):
            return envelope.read_header(path).kind == saves.CAMPAIGN
        return path.suffix.lower() == ".toml" and kind_of(path, required=False) == "campaign"
    except FileError:
        return False


def open_run(
    name: str | Path,
    library: Library,
    seed: int,
    ai: Players | None = None,
    teams: Sequence[Sequence[str]] = (),
) -> Run:
    """For a name that `is_campaign`. The first of `teams` is the party. A save keeps its dice."""
    party = [to_id(id) for id in teams[0]] if teams else []
    if (id := to_id(str(name))) in library.campaigns:
        return Run.begin(id, library, seed, party, ai or SOLO)
    if not is_stored(path := locate(name, library)):
        library = structs.replace(library, campaigns={})
        try_campaign(path, library)
        return Run.begin(next(iter(library.campaigns)), library, seed, party, ai or SOLO)
    if teams:
        raise FileError(path, "the party of a saved campaign cannot be changed")
    run = load_or_advise(path, partial(load_run, library=library))
    run.ai = ai or run.ai
    return run
