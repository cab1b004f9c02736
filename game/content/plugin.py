"""`Plugin`: all that the application needs from a ruleset. `registry.py` lists them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, Protocol

from msgspec import Struct

from rules.engine.ruleset import Ruleset, S, State

# The title screen loads this module, and must not wait for what only annotations use.
if TYPE_CHECKING:
    from game.ai.players import Player
    from game.content.campaign_bundle import CampaignBundle
    from game.content.cards import Card
    from game.content.library import Library
    from game.content.scenarios import Scenario
    from rules.board.terrain import Board
    from rules.campaign.party import PartyRules
    from rules.campaign.play import Play
    from rules.campaign.run.growth import Growth
    from rules.engine.dice import Dice


class Plugin(Struct, Generic[S], frozen=True, kw_only=True):
    """A ruleset needs the first four fields. Its reference pages, if it has any, are the files in
    assets/reference/ID.
    """

    rules: Ruleset[S]
    """It also gives the ruleset's id and the type of its state."""
    arrange: Callable[[Scenario, Library, Board, Dice], S]
    """Lays a scenario out without rolling. It raises FileError for a name that is not there."""
    cards: Callable[[Library], dict[str, Card]]
    """Every fighter that its scenarios may name, by id."""
    computer: Callable[[str], Player[S]]
    """The computer player for one of `AI_LEVELS`. `naive` is the same in every ruleset."""

    readers: Mapping[str, Callable[[Path, Library], None]] = {}
    """By a file's `kind`, in reading order. Each adds to the library or raises FileError.

    Two rulesets may both read one kind.
    """
    fighter_ids: Callable[[Library], Collection[str]] | None = None
    """The keys of `cards`, where those are much quicker to find."""
    formats: Callable[[], Formats] | None = None
    """What `hexaldry list`, the schemas and `check` know of its kinds of file."""
    characters: CharacterFiles | None = None
    campaigns: Callable[[], CampaignSupport] | None = None
    """A function, so that the campaign's rules are imported only when one is played."""


class Formats(Struct, frozen=True, kw_only=True):
    types: Mapping[str, type]
    """The record that each `kind` of file is read into."""
    names: Callable[[Library], Mapping[str, Collection[str]]]
    """What each key that takes an id can name, by a place such as "stat-block.traits"."""
    ignores: Collection[str] = ()
    """The places that it never reads, in a file that more than one ruleset could."""


class CharacterFiles(Struct, frozen=True, kw_only=True):
    """For a ruleset whose players make characters of their own, and keep each in a file."""

    kind: str
    """The `kind` that such a file gives."""
    make_label: str
    """For the button that opens the maker, such as "Make a hero"."""
    make: Callable[[Callable[[Any], object]], Any]
    """The screen that makes a recruit, saves it, and hands it to the given function."""
    edit: Callable[[Path, Library], Any]
    """The screen that edits the character in a file. It raises FileError for a bad file."""
    add_saved: Callable[[Library], None] = lambda library: None
    """Adds the player's own characters to the library, after all other content."""


class Roster(Protocol):
    """The fighters and items of a campaign's fights, as its saves hold them."""

    def problems(self) -> Iterator[str]:
        """What is out of range, in a roster that was read from a save."""

    def add_to(self, library: Library) -> None: ...


class CampaignSupport(Struct, frozen=True, kw_only=True):
    rules: Callable[[CampaignBundle, Library], PartyRules[Any]]
    recruits: Callable[[Library], dict[str, Any]]
    """Those who may start a campaign, by id, as `PartyRules.enlist` takes them."""
    recruit_card: Callable[[Any, Library], Card]
    member_card: Callable[[Play[Any], int], Card]
    arrange: Callable[[Play[Any], Scenario, Library, Board, Dice], State]
    """Lays a fight out, with the party in place of the scenario's first side."""
    roster: Callable[[Collection[str], Library], Roster]
    """What `rules` and `arrange` read from the library, for fights with these fighters."""
    roster_type: type[Roster]
    keep: Callable[[Any], str]
    """Saves one of `PartyRules.seats` among the player's characters, and gives its name there.

    It raises FileError.
    """
    objection: Callable[[list[Any]], str | None] = lambda party: None
    """Why these recruits may not be picked together, if they may not."""
    growth: Callable[[Library], Growth[Any]] | None = None
    """Without it, the ruleset has no runs."""
