"""A campaign as the application holds it, with the fight in hand: starting, staging and saving."""

import time
from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import msgspec
from msgspec import structs

from game.content import mods
from game.content.campaign_bundle import CampaignBundle, Place, beside, scenario_of
from game.content.campaigns import campaign_support, check_and_add_campaign, load_campaign, place_of
from game.content.generated import means_for, scenario_for
from game.content.library import Library
from game.content.loader import with_its_folder
from game.content.match_setup import SOLO, Players, map_file
from game.content.registry import ruleset
from game.content.scenarios import Scenario, Team
from game.disk.errors import FileError, require
from game.disk.text import to_id
from game.disk.typed import kind_of
from game.match import AI_LEVELS, Match, Seat
from game.saves import envelope, formats, slots
from game.saves.bundles import restore_bundle, store_bundle
from game.saves.envelope import Header, damaged
from game.session.opening import fighter_id, is_stored, load_or_advise, locate
from rules.campaign.play import Play
from rules.campaign.run.play import Run
from rules.campaign.script import JOBS
from rules.campaign.state import Line
from rules.campaign.validation import state_problem
from rules.campaign.view import STORY, Pick
from rules.engine import codec
from rules.engine.dice import Dice
from rules.saved import Saved


class StoredCampaign(Saved):
    campaign: str
    state: msgspec.Raw
    """Left as JSON until the ruleset, and so its type, is known."""
    bundle: msgspec.Raw
    """The story and all that it names, for when the installed one is gone or rewritten."""
    match: formats.StoredMatch | None = None
    foe_level: str = "normal"
    commands: list[str] = []


class CampaignSession:
    def __init__(
        self, play: Play[Any], bundle: CampaignBundle, library: Library, ai: Players = SOLO
    ) -> None:
        self.play, self.bundle, self.library, self.ai = play, bundle, library, ai
        self.support = campaign_support(play.script.cover)
        self.match: Match | None = None
        self.commands: list[str] = []
        """Every pick so far, as JSON text. A fight's own commands are in its frames."""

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
        tier: int = 1,
    ) -> Self:
        """A recruit may be given by its id. With none, the ready-made party sets out.

        `tier` is for a run.
        """
        bundle, rules = load_campaign(id, library)
        script, cover, party = bundle.script, bundle.script.cover, []
        known = campaign_support(cover).recruits(library)
        for one in recruits or cover.party:
            if isinstance(one, str):
                one = library.resolve(mods.fighters_of(cover.ruleset), one)
                require(one, known, "recruit", id, "")
            party.append(known[one] if isinstance(one, str) else one)
        if not cover.fewest <= len(party) <= cover.most:
            raise FileError(id, f"a party is from {cover.fewest} to {cover.most}, not {len(party)}")
        play = Play.begin(script, rules, party, seed, players=players, unforgiving=unforgiving)
        if cover.run:
            if not 1 <= tier <= len(cover.run.tiers):
                raise FileError(id, f"its tiers are from 1 to {len(cover.run.tiers)}, not {tier}")
            play = Run.set_out(play, means_for(cover, library), tier)
            ai = (ai[0], "hard") if play.has_twist("cunning") else ai
        return cls(play, bundle, library, ai)

    def do(self, pick: Pick) -> list[Line]:
        """If this starts a fight, it is in `match` afterwards. Raises Refused or FileError."""
        lines = self.play.do(pick)
        if (seed := self.play.state.fight_seed) is not None:
            try:
                self.match = self.staged(seed)
            except FileError:
                # A story that is in a fight, but has none, could not be saved.
                self.play.state.fight_seed = None
                raise
        self.commands.append(codec.encode(pick))
        return lines

    def settle(self) -> list[Line]:
        """Takes in the finished `match`."""
        assert self.match
        lines = self.play.settle(self.match.state)
        self.match = None
        return lines

    def retreat(self) -> list[Line]:
        """Gives up `match` as it stands. Raises Refused."""
        assert self.match
        lines = self.play.retreat(self.match.state)
        self.match = None
        return lines

    def dead_end(self) -> FileError | None:
        """The fault, if the story has not ended and offers neither a choice nor a job."""
        play = self.play
        pages = (play.page(tab.id) for tab in play.tabs() if tab.id in (STORY, JOBS))
        if play.ending or any(not offer.reason for page in pages for offer in page.offers):
            return None
        cause = "none of its choices is open"
        return FileError(play.script.cover.file, cause, f"scenes.{play.state.scene}")

    def staged(self, seed: int) -> Match:
        """The scene's fight. Nothing changes, so it also serves as a preview."""
        scenario, place, dice = self._scenario(), self.battleground(), Dice.seeded(seed)
        try:
            opening = self.support.arrange(self.play, scenario, self.library, place.board, dice)
        except FileError as error:
            error.place = f"scenes.{self.play.state.scene}"
            raise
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
            owner=self,
            bonus=scenario.bonus,
        )

    def battleground(self) -> Place:
        """Where the scene's fight is."""
        map = self._scenario().map
        return self.bundle.places.get(map) or place_of(map_file(map, self.library, "", "theme"))

    def district(self) -> Place | None:
        """Its picture comes from the installed campaign, if there is one."""
        cover = self.library.campaigns.get(self.bundle.script.id)
        map = str(beside(cover, cover.map)) if cover and cover.map else ""
        return Place(map, self.bundle.district) if self.bundle.district else None

    def _scenario(self) -> Scenario:
        play, state = self.play, self.play.state
        if isinstance(play, Run) and (road := play.road):
            cover = play.script.cover
            return scenario_for(road.bout, cover, Team(cover.band, ("",) * len(play.party)))
        # The same before the fight as in it, so that the preview shows the ground to come.
        seed = crc32(f"{state.seed} {state.day} {state.scene} {len(state.taken)}".encode())
        scenario = scenario_of(play.battle(), self.bundle, seed)
        goal = structs.replace(scenario.goal, text=play.fill(scenario.goal.text))
        return structs.replace(scenario, title=play.fill(play.scene.title), goal=goal)

    # Saving: this is a match's `owner`, so a save made in a fight holds the whole campaign.

    @property
    def key(self) -> object:
        """Runs are many, so each takes the place of the last, and their autosaves never pile up."""
        return self.play.script.id, None if self.play.state.run else self.play.state.seed

    def header(self, name: str = "") -> Header:
        play = self.play
        return Header(
            kind=slots.CAMPAIGN,
            title=play.script.cover.title,
            name=name,
            round=play.state.day,
            counts="Fight" * bool(play.state.run),
            outcome=play.fill(play.scene.title) if play.ending else "",
            when=time.time(),
        )

    def payload(self) -> StoredCampaign:
        state = msgspec.Raw(msgspec.json.encode(self.play.state))
        match = formats.store_match(self.match) if self.match else None
        id, foe_level = self.play.script.id, self.ai[1] or "normal"
        return StoredCampaign(id, state, self._copy, match, foe_level, self.commands)

    @cached_property
    def _copy(self) -> msgspec.Raw:
        return store_bundle(self.bundle, self.library)

    def autosave(self) -> Path:
        return slots.autosave_payload(self.key, self.header(), self.payload())

    def write(self, path: Path, name: str = "") -> None:
        slots.write_payload(path, self.header(name), self.payload())


def load_session(path: Path, library: Library) -> CampaignSession:
    return restore_session(
        envelope.read_payload(path, slots.CAMPAIGN, StoredCampaign), library, path
    )


def restore_session(stored: StoredCampaign, library: Library, file: Path | str) -> CampaignSession:
    bundle, rules, library = restore_bundle(stored.bundle, library, file)
    play = Play(bundle.script, rules, envelope.decode(stored.state, rules.state_type, file))
    if (bundle.script.cover.run is None) != (play.state.run is None):
        raise damaged(file, "its run does not match its story")
    if play.state.run:
        play = Run(play, means_for(bundle.script.cover, library))
    if problem := (isinstance(play, Run) and play.problem()) or state_problem(play):
        raise damaged(file, problem)
    if stored.foe_level not in AI_LEVELS:
        raise damaged(file, "a seat has an unknown player")
    if (stored.match is None) != (play.state.fight_seed is None):
        raise damaged(file, "its fight does not match its story")
    run = CampaignSession(play, bundle, library, (None, stored.foe_level))
    run.commands = stored.commands.copy()
    if stored.match:
        run.match = formats.restore_match(stored.match, file)
        run.match.owner = run
        tokens = run.match.rules.snapshot(run.match.state).tokens
        ours = sum(token.side == 0 for token in tokens)
        if stored.match.ruleset != bundle.script.cover.ruleset or not ours:
            raise damaged(file, "its fight does not match its story")
    return run


def is_campaign(name: str | Path, library: Library) -> bool:
    """Whether a name is that of a campaign, of its file, or of a saved one."""
    if library.resolve(mods.CAMPAIGNS, to_id(str(name))) in library.campaigns:
        return True
    try:
        path = locate(name, library)
        if is_stored(path):
            return envelope.read_header(path).kind == slots.CAMPAIGN
        return path.suffix.lower() == ".toml" and kind_of(path, required=False) == "campaign"
    except FileError:
        return False


def open_campaign(
    name: str | Path,
    library: Library,
    seed: int,
    ai: Players | None = None,
    teams: Sequence[Sequence[str]] = (),
) -> CampaignSession:
    """For a name that `is_campaign`. The first of `teams` is the party. A save keeps its dice."""

    def begin(id: str, library: Library) -> CampaignSession:
        library, rules = library.copy(), library.campaigns[id].ruleset
        party = [fighter_id(one, rules, library) for one in teams[0]] if teams else []
        return CampaignSession.begin(id, library, seed, party, ai or SOLO)

    if (id := library.resolve(mods.CAMPAIGNS, to_id(str(name)))) in library.campaigns:
        return begin(id, library)
    if not is_stored(path := locate(name, library)):

        def from_its_file(library: Library) -> CampaignSession:
            library = structs.replace(library.copy(), campaigns={})
            check_and_add_campaign(path, library)
            return begin(next(iter(library.campaigns)), library)

        return with_its_folder(path, library, from_its_file)
    if teams:
        raise FileError(path, "the party of a saved campaign cannot be changed")
    run = load_or_advise(path, partial(load_session, library=library))
    run.ai = ai or run.ai
    return run
