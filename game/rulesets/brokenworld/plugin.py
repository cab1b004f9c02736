"""Broken World's plugin record. The parts that are slow to import wait until they are asked for."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.players import Player
from game.content.library import Library
from game.content.plugin import CampaignSupport, CharacterFiles, Formats, Plugin
from game.rulesets.brokenworld.cards import cards
from game.rulesets.brokenworld.content import READERS, fighters, lay_out
from game.rulesets.brokenworld.heroes import load_hero, save_hero
from rules.brokenworld.hero import Hero
from rules.brokenworld.ruleset import BROKEN_WORLD
from rules.brokenworld.state import Fight

if TYPE_CHECKING:
    from game.scenes.scene import Scene


def _computer(level: str) -> Player[Fight]:
    from game.ai.brokenworld.player import Computer

    return Computer(level)


def _campaigns() -> CampaignSupport:
    from game.rulesets.brokenworld.campaign import SUPPORT

    return SUPPORT


def _formats() -> Formats:
    from game.rulesets.brokenworld.formats import FORMATS

    return FORMATS


def _make(on_done: Callable[[Hero], object]) -> "Scene":
    from game.scenes.heroes.maker import HeroMakerScene

    def keep(hero: Hero) -> None:
        save_hero(hero)
        on_done(hero)

    return HeroMakerScene(on_done=keep, veteran=False)


def _edit(path: Path, library: Library) -> "Scene":
    from game.scenes.heroes.maker import HeroMakerScene

    return HeroMakerScene(load_hero(path), on_done=lambda made: save_hero(made, replacing=path))


PLUGIN = Plugin(
    rules=BROKEN_WORLD,
    arrange=lay_out,
    cards=cards,
    computer=_computer,
    readers=READERS,
    fighter_ids=fighters,
    formats=_formats,
    characters=CharacterFiles(kind="hero", make_label="Make a hero", make=_make, edit=_edit),
    campaigns=_campaigns,
)
