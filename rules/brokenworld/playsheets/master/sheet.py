"""The Master's playsheet."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import Move, Pick, Playsheet

DEVIL = Move("The Black Flame")
ANGEL = Move("I Was There")
HUMAN = Move("Honoured Guest")
SERVANT = Move("School's Stipend")

TUTELAGE = Move("Under My Tutelage")
PAYS_HOMAGE = Move("Dragon Pays Homage")
SWAT_AT_FLIES = Move("Swat at Flies")
GAZES_IN_MIRROR = Move("Dragon Gazes in Mirror")

MANTRA_OF_HANSA = Move("Mantra of Hansa, the Wise")
LONG_PATH = Move("Long Path Up the Mountain", pick=Pick("Goal", ("obstacle", "clarity", "skill")))
DEEP_ROOTED = Move("Deep Rooted Dragon")
IRON_SCALE = Move("Iron Scale")
SUBLIME_PARRY = Move("Sublime Parry")
STRETCHES_TAIL = Move("Dragon Stretches Tail")
STORIED_TEACHER = Move("Storied Teacher", pick=Pick("Follower", ("apprentice", "chronicler")))
STRICT_MASTER = Move("Strict Master")
ALIGN_MERIDIANS = Move("Align Meridians")

WIDE_REPUTATION = Move("Wide Reputation")
GREAT_ORATOR = Move("Great Orator")
GRAND_MASTER = Move("Grand Master")
ADAMANT_SCALE = Move("Adamant Scale", requires=IRON_SCALE)
SUBLIME_REPUTATION = Move(
    "Sublime Reputation", pick=Pick("Best pupil", ("martial-artist", "apprentice"))
)
DRAGON_SCALE = Move("Dragon Scale Technique")
SNAPS_AT_MICE = Move("Dragon Snaps at Mice")
ILLUMINATED = Move("Illuminated Dragon")
MOUNTAIN_ROOTING = Move("Mountain Rooting Step")

MASTER = Playsheet(
    id="master",
    name="The Master",
    text="An old teacher who swats blows aside and makes a student better.",
    dice=2,
    stamina=4,
    wounds=3,
    best_stats=(Stat.MIND, Stat.ENDURANCE, Stat.STRENGTH, Stat.SKILL, Stat.PRESENCE),
    proficiencies=("light-armor",),
    choose=4,
    choose_from=(
        *("stave", "empty-hand", "pankration", "blade", "implement"),
        *("spear", "great-weapon", "bow", "gun", "great-bow"),
    ),
    races={Race.HUMAN: HUMAN, Race.ANGEL: ANGEL, Race.DEVIL: DEVIL, Race.SERVANT: SERVANT},
    bonds=(
        ("My lessons have not been wasted on {}", 1),
        ("{} is walking towards a cliff", -1),
        ("With teaching, {} might amount to something", 0),
    ),
    gear=(),
    gear_choices=(
        ("plain-clothing", "fine-clothing", "ascetic-clothing"),
        ("travelers-gear", "urbanites-gear", "peasants-gear", "nobles-gear"),
    ),
    wealth=2,
    starting=(TUTELAGE, PAYS_HOMAGE, SWAT_AT_FLIES, GAZES_IN_MIRROR),
    advanced=(
        *(MANTRA_OF_HANSA, LONG_PATH, DEEP_ROOTED, IRON_SCALE, SUBLIME_PARRY),
        *(STRETCHES_TAIL, STORIED_TEACHER, STRICT_MASTER, ALIGN_MERIDIANS),
    ),
    sublime=(
        *(WIDE_REPUTATION, GREAT_ORATOR, GRAND_MASTER, ADAMANT_SCALE, SUBLIME_REPUTATION),
        *(DRAGON_SCALE, SNAPS_AT_MICE, ILLUMINATED, MOUNTAIN_ROOTING),
    ),
)
