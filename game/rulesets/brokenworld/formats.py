"""Broken World's kinds of file, and what each of their keys can name."""

from collections.abc import Collection

from game.content.foes import FoeBlock
from game.content.library import Library
from game.content.pictures import FACES, known_pictures
from game.content.plugin import Formats
from game.rulesets.brokenworld.content import ENCOUNTERS, EncounterFile, foes
from game.rulesets.brokenworld.gear import KIT, GearFile, weapon_ids
from game.rulesets.brokenworld.heroes import HeroFile
from rules.brokenworld.campaign import rolls, services
from rules.brokenworld.gear.flourishes import CHOSEN
from rules.brokenworld.gear.items import ARMOR_STYLES, FINE, ITEMS, WEAPON_STYLES
from rules.brokenworld.gm import tactics
from rules.brokenworld.gm.encounters import ENCOUNTER_MOVES, ENCOUNTER_TYPES
from rules.brokenworld.records import CONDITIONS, MOVES, PLAYSHEETS


def _names(library: Library) -> dict[str, Collection[str]]:
    fine = [FINE + id for id in ITEMS if not id.startswith(FINE)]
    return {
        "hero.playsheet": PLAYSHEETS,
        "hero.moves": MOVES,
        "hero.proficiencies": (*WEAPON_STYLES, *ARMOR_STYLES),
        "hero.flourishes": [f"{style}-{kind}" for style in CHOSEN for kind in CHOSEN[style]],
        "hero.gear": [*ITEMS, *fine, *library.shelves.get(KIT, ())],
        "hero.face": known_pictures(FACES, "", library),
        "foe.moves": [*tactics.ABILITIES, *tactics.TACTICS, *tactics.MANOEUVRES, "intercede"],
        "gear.gear.*.like": weapon_ids(),
        "encounter.types": ENCOUNTER_TYPES,
        "encounter.moves": ENCOUNTER_MOVES,
        "encounter.reinforcements": foes(library),
        "scenario.encounter": library.shelves.get(ENCOUNTERS, {}),
        "brokenworld-story.roll": [*rolls.ROLLS, rolls.COMMAND],
        "brokenworld-story.hired": services.HIRES,
        "brokenworld-story.status": CONDITIONS,
    }


FORMATS = Formats(
    types={"gear": GearFile, "foe": FoeBlock, "hero": HeroFile, "encounter": EncounterFile},
    names=_names,
    ignores=("scenario.crowd", "scenario.sides.leader", "foe.temper"),
)
