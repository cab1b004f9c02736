"""The Fury's moves, and the sheet that lists them."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import Move, Playsheet

ANGEL = Move("Swift Wrath")
DEVIL = Move("Scent of Blood")
HUMAN = Move("Measure the Foe")
SERVANT = Move("Scars Shown")

BATTLE_TRANCE = Move("Battle Trance")
TIGERS_BLOOD = Move("Tiger's Blood")
SCARRED = Move("Scarred")

BOILING_BLOOD = Move("Boiling Blood")
COAT_OF_SCARS = Move("Coat of Scars")
GHOST_MAKING_TIGER = Move("Ghost Making Tiger")
TIGERS_ROAR = Move("Tiger's Roar")
IMPATIENCE = Move("Impatience")
MANTRA_OF_METI = Move("Mantra of Meti, the Bloody")
TIGER_EYE = Move("Tiger Eye Technique")
PREY_ON_WEAKNESS = Move("Prey On Weakness")
LIMITLESS = Move("Limitless")

METIS_TECHNIQUE = Move("Meti's Technique")
SIVRANS_CLAW = Move("Sivran's Claw")
IRON_GRIP = Move("Iron Wrenching Grip")
TIGER_SUNS_HIMSELF = Move("Tiger Suns Himself")
SMASH_GATES = Move("Smash Gates")
MILLION_FISTS = Move("A Million Fists")
BLOODY_PATH = Move("Bloody Path to Heaven")
BARES_HIS_FANGS = Move("Tiger Bares His Fangs")
TIGER_FEASTS = Move("Tiger Feasts on Peasant Flesh")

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
