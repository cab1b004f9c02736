"""The Fury's moves, and the sheet that lists them."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import Move, Playsheet

ANGEL = Move("swift-wrath", "Swift Wrath")
DEVIL = Move("scent-of-blood", "Scent of Blood")
HUMAN = Move("measure-the-foe", "Measure the Foe")
SERVANT = Move("scars-shown", "Scars Shown")

BATTLE_TRANCE = Move("battle-trance", "Battle Trance")
TIGERS_BLOOD = Move("tigers-blood", "Tiger's Blood")
SCARRED = Move("scarred", "Scarred")

BOILING_BLOOD = Move("boiling-blood", "Boiling Blood")
COAT_OF_SCARS = Move("coat-of-scars", "Coat of Scars")
GHOST_MAKING_TIGER = Move("ghost-making-tiger", "Ghost Making Tiger")
TIGERS_ROAR = Move("tigers-roar", "Tiger's Roar")
IMPATIENCE = Move("impatience", "Impatience")
MANTRA_OF_METI = Move("mantra-of-meti-the-bloody", "Mantra of Meti, the Bloody")
TIGER_EYE = Move("tiger-eye-technique", "Tiger Eye Technique")
PREY_ON_WEAKNESS = Move("prey-on-weakness", "Prey On Weakness")
LIMITLESS = Move("limitless", "Limitless")

METIS_TECHNIQUE = Move("metis-technique", "Meti's Technique")
SIVRANS_CLAW = Move("sivrans-claw", "Sivran's Claw")
IRON_GRIP = Move("iron-wrenching-grip", "Iron Wrenching Grip")
TIGER_SUNS_HIMSELF = Move("tiger-suns-himself", "Tiger Suns Himself")
SMASH_GATES = Move("smash-gates", "Smash Gates")
MILLION_FISTS = Move("a-million-fists", "A Million Fists")
BLOODY_PATH = Move("bloody-path-to-heaven", "Bloody Path to Heaven")
BARES_HIS_FANGS = Move("tiger-bares-his-fangs", "Tiger Bares His Fangs")
TIGER_FEASTS = Move("tiger-feasts-on-peasant-flesh", "Tiger Feasts on Peasant Flesh")

FURY = Playsheet(
    id="fury",
    name="The Fury",
    text="A scarred killer who fights in a trance and will not stay down.",
    dice=3,
    stamina=1,
    wounds=4,
    best_stats=(Stat.STRENGTH, Stat.ENDURANCE, Stat.SKILL, Stat.MIND, Stat.PRESENCE),
    proficiencies=("light-armor",),
    choose=2,
    choose_from=(
        *("blade", "empty-hand", "pankration", "chain", "spear"),
        *("great-weapon", "stave", "knife", "great-gun", "great-bow"),
    ),
    races={Race.HUMAN: HUMAN, Race.ANGEL: ANGEL, Race.DEVIL: DEVIL, Race.SERVANT: SERVANT},
    bonds=(
        ("I would bleed for {} and be glad", 1),
        ("{} is too soft to last", -1),
        ("I could make something hard of {}", 0),
    ),
    gear=("light-armor", "travelers-gear"),
    gear_choices=(("plain-clothing", "shabby-clothing", "ascetic-clothing"),),
    wealth=1,
    starting=(BATTLE_TRANCE, TIGERS_BLOOD, SCARRED),
    advanced=(
        *(BOILING_BLOOD, COAT_OF_SCARS, GHOST_MAKING_TIGER, TIGERS_ROAR, IMPATIENCE),
        *(MANTRA_OF_METI, TIGER_EYE, PREY_ON_WEAKNESS, LIMITLESS),
    ),
    sublime=(
        *(METIS_TECHNIQUE, SIVRANS_CLAW, IRON_GRIP, TIGER_SUNS_HIMSELF, SMASH_GATES),
        *(MILLION_FISTS, BLOODY_PATH, BARES_HIS_FANGS, TIGER_FEASTS),
    ),
)
