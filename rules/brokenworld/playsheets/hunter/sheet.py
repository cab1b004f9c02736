"""The Hunter's moves, and the sheet that lists them."""

from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.common import follower_move
from rules.brokenworld.records import Move, Pick, Playsheet

SCHOOLS = ("viper", "lizard", "fox", "spider", "bat", "centipede")

DEVIL = Move("child-of-the-dark", "Child of the Dark")
ANGEL = Move("path-of-petals", "Path of Petals")
HUMAN = Move(
    "gunsmiths-friend", "Gunsmith's Friend", proficiencies=("great-gun",), extra_proficiencies=1
)
SERVANT = Move("guild-contracts", "Guild Contracts")

INTENSIVE_STUDY = Move("intensive-study", "Intensive Study", repeatable=True, most=len(SCHOOLS) - 1)
SHADOW_ARTS = Move(
    "shadow-arts", "Shadow Arts", pick=Pick("School", SCHOOLS, grows_with=INTENSIVE_STUDY.id)
)
CLOSE_EYES = Move("close-eyes-and-still-hearts", "Close Eyes and Still Hearts")
PRACTICED_KILLER = Move("practiced-killer", "Practiced Killer")
CONTRACT = Move("writ-of-death", "Writ of Death")

SYNCHRONIZE_ATUM = Move("synchronize-atum", "Synchronize Atum")
MANTRA_OF_AESMA = Move("mantra-of-aesma-the-hungry", "Mantra of Aesma, the Hungry")
SILENT_ATUM = Move("silent-atum", "Silent Atum")
SENSE_ATUM = Move("sense-atum", "Sense Atum")
AESMAS_CLAW = Move("aesmas-claw", "Aesma's Claw")
SECOND_BLADE = follower_move("second-blade", "Second Blade", "martial-artist", "thief", loyalty=0)
VANISH = Move("vanish-without-trace", "Vanish Without Trace")

CAT = Move("cat-school-technique", "Cat School Technique")
WASP = Move("predator-wasp-school-technique", "Predator Wasp School Technique")
TOAD = Move("toad-school-technique", "Toad School Technique")
WOLF = Move("wolf-school-technique", "Wolf School Technique")
MOTH = Move("moth-school-technique", "Moth School Technique")
SCORPION = Move("scorpion-school-technique", "Scorpion School Technique")
PANTHER = Move("panther-school-technique", "Panther School Technique")
CRAB = Move("crab-school-technique", "Crab School Technique", requires=AESMAS_CLAW)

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
