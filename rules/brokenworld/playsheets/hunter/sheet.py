"""The Hunter's moves, and the sheet that lists them."""

from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.common import follower_move
from rules.brokenworld.records import Move, Pick, Playsheet

SCHOOLS = ("viper", "lizard", "fox", "spider", "bat", "centipede")

DEVIL = Move("Child of the Dark")
ANGEL = Move("Path of Petals")
HUMAN = Move("Gunsmith's Friend", proficiencies=("great-gun",), extra_proficiencies=1)
SERVANT = Move("Guild Contracts")

INTENSIVE_STUDY = Move("Intensive Study", repeatable=True, most=len(SCHOOLS) - 1)
SHADOW_ARTS = Move("Shadow Arts", pick=Pick("School", SCHOOLS, grows_with=INTENSIVE_STUDY.id))
CLOSE_EYES = Move("Close Eyes and Still Hearts")
PRACTICED_KILLER = Move("Practiced Killer")
CONTRACT = Move("Writ of Death")

SYNCHRONIZE_ATUM = Move("Synchronize Atum")
MANTRA_OF_AESMA = Move("Mantra of Aesma, the Hungry")
SILENT_ATUM = Move("Silent Atum")
SENSE_ATUM = Move("Sense Atum")
AESMAS_CLAW = Move("Aesma's Claw")
SECOND_BLADE = follower_move("Second Blade", "martial-artist", "thief", loyalty=0)
VANISH = Move("Vanish Without Trace")

CAT = Move("Cat School Technique")
WASP = Move("Predator Wasp School Technique")
TOAD = Move("Toad School Technique")
WOLF = Move("Wolf School Technique")
MOTH = Move("Moth School Technique")
SCORPION = Move("Scorpion School Technique")
PANTHER = Move("Panther School Technique")
CRAB = Move("Crab School Technique", requires=AESMAS_CLAW)

HUNTER = Playsheet(
    id="hunter",
    name="The Hunter",
    text="An unarmoured assassin, who strikes hard from hiding and is gone.",
    dice=3,
    stamina=2,
    wounds=3,
    best_stats=(Stat.SKILL, Stat.MIND, Stat.ENDURANCE, Stat.STRENGTH, Stat.PRESENCE),
    proficiencies=("knife",),
    choose=4,
    choose_from=("bow", "flying-blade", "needle", "claw", "chain", "pankration", "gun"),
    races={Race.DEVIL: DEVIL, Race.ANGEL: ANGEL, Race.HUMAN: HUMAN, Race.SERVANT: SERVANT},
    bonds=(
        ("A contract once led me to {}. We do not speak of it", 1),
        ("When it is time to run, {} will be a dead weight", -1),
        ("{} asks a good many questions about my work", 0),
    ),
    gear=("knife", "ascetic-clothing", VIAL.id, VIAL.id),
    gear_choices=(("travelers-gear", "warriors-gear"),),
    wealth=0,
    starting=(SHADOW_ARTS, CLOSE_EYES, PRACTICED_KILLER, CONTRACT),
    advanced=(
        *(SYNCHRONIZE_ATUM, MANTRA_OF_AESMA, SILENT_ATUM, SENSE_ATUM),
        *(AESMAS_CLAW, SECOND_BLADE, INTENSIVE_STUDY, VANISH),
    ),
    sublime=(CAT, WASP, TOAD, WOLF, MOTH, SCORPION, PANTHER, CRAB),
)
