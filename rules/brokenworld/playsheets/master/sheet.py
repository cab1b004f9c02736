"""The Master's playsheet."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import Move, Pick, Playsheet

DEVIL = Move("the-black-flame", "The Black Flame")
ANGEL = Move("i-was-there", "I Was There")
HUMAN = Move("honoured-guest", "Honoured Guest")
SERVANT = Move("schools-stipend", "School's Stipend")

TUTELAGE = Move("under-my-tutelage", "Under My Tutelage")
PAYS_HOMAGE = Move("dragon-pays-homage", "Dragon Pays Homage")
SWAT_AT_FLIES = Move("swat-at-flies", "Swat at Flies")
GAZES_IN_MIRROR = Move("dragon-gazes-in-mirror", "Dragon Gazes in Mirror")

MANTRA_OF_HANSA = Move("mantra-of-hansa-the-wise", "Mantra of Hansa, the Wise")
LONG_PATH = Move(
    "long-path-up-the-mountain",
    "Long Path Up the Mountain",
    pick=Pick("Goal", ("obstacle", "clarity", "skill")),
)
DEEP_ROOTED = Move("deep-rooted-dragon", "Deep Rooted Dragon")
IRON_SCALE = Move("iron-scale", "Iron Scale")
SUBLIME_PARRY = Move("sublime-parry", "Sublime Parry")
STRETCHES_TAIL = Move("dragon-stretches-tail", "Dragon Stretches Tail")
STORIED_TEACHER = Move(
    "storied-teacher", "Storied Teacher", pick=Pick("Follower", ("apprentice", "chronicler"))
)
STRICT_MASTER = Move("strict-master", "Strict Master")
ALIGN_MERIDIANS = Move("align-meridians", "Align Meridians")

WIDE_REPUTATION = Move("wide-reputation", "Wide Reputation")
GREAT_ORATOR = Move("great-orator", "Great Orator")
GRAND_MASTER = Move("grand-master", "Grand Master")
ADAMANT_SCALE = Move("adamant-scale", "Adamant Scale", requires=IRON_SCALE)
SUBLIME_REPUTATION = Move(
    "sublime-reputation",
    "Sublime Reputation",
    pick=Pick("Best pupil", ("martial-artist", "apprentice")),
)
DRAGON_SCALE = Move("dragon-scale-technique", "Dragon Scale Technique")
SNAPS_AT_MICE = Move("dragon-snaps-at-mice", "Dragon Snaps at Mice")
ILLUMINATED = Move("illuminated-dragon", "Illuminated Dragon")
MOUNTAIN_ROOTING = Move("mountain-rooting-step", "Mountain Rooting Step")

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
