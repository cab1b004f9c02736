"""Hexaldry's plugin record. The parts that are slow to import wait until they are asked for."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.players import Player
from game.content.library import Library
from game.content.plugin import CampaignSupport, CharacterFiles, Formats, Plugin
from game.rulesets.hexaldry.cards import cards
from game.rulesets.hexaldry.content import READERS, add_saved_masks, lay_out
from game.rulesets.hexaldry.masks import load_mask, save_mask
from rules.hexaldry.creation.character import Character
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.state import Fight

if TYPE_CHECKING:
    from game.scenes.scene import Scene


def _computer(level: str) -> Player[Fight]:
    from game.ai.hexaldry.player import Computer

    return Computer(level)


def _campaigns() -> CampaignSupport:
    from game.rulesets.hexaldry.campaign import SUPPORT

    return SUPPORT


def _formats() -> Formats:
    from game.rulesets.hexaldry.formats import FORMATS

    return FORMATS


def _make(on_done: Callable[[Character], object]) -> "Scene":
    from game.scenes.masks.maker import MaskMakerScene

    def keep(character: Character) -> None:
        save_mask(character)
        on_done(character)

    return MaskMakerScene(on_done=keep, veteran=False)


def _edit(path: Path, library: Library) -> "Scene":
    from game.scenes.masks.maker import MaskMakerScene

    character = load_mask(path, library.items)
    return MaskMakerScene(character, on_done=lambda made: save_mask(made, replacing=path))


PLUGIN = Plugin(
    rules=HEXALDRY,
    arrange=lay_out,
    cards=cards,
    computer=_computer,
    readers=READERS,
    fighter_ids=lambda library: library.sheets,
    formats=_formats,
    characters=CharacterFiles(
        kind="mask", make_label="Make a Mask", make=_make, edit=_edit, add_saved=add_saved_masks
    ),
    campaigns=_campaigns,
)
