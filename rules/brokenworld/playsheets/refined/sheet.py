"""The Refined's moves, and the sheet that lists them."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.common import follower_move
from rules.brokenworld.records import Move, Pick, Playsheet

PURSUITS = {
    "fencing": "split-earth",
    "singing": "aid",
    "archery": "shake-heaven",
    "an-instrument": "aid",
    "chess": "pry-secrets",
    "cards": "pry-secrets",
    "painting": "gather-power",
    "flower-arrangement": "gather-power",
    "calligraphy": "bend-will",
    "writing": "query-the-cosmos",
    "augury": "query-the-cosmos",
}
"""The roll that each is good for."""

DEVIL = Move("dreaded", "Dreaded")
HUMAN = Move("admired", "Admired")
SERVANT = Move("envied", "Envied")

PLATINUM_SILK = Move("platinum-silk", "Platinum Silk")
EXQUISITE_WILL = Move("exquisite-will", "Exquisite Will")
BLOOMING_FLOWERS = Move(
    "one-thousand-blooming-flowers",
    "One Thousand Blooming Flowers",
    pick=Pick("Pursuits", tuple(PURSUITS), 2),
)
COURT_SORCERY = Move("court-sorcery", "Court Sorcery")

MANTRA_OF_PRAVI = Move("mantra-of-pravi-the-exquisite", "Mantra of Pravi, the Exquisite")
WRITHING_SHADOW = Move("writhing-shadow", "Writhing Shadow")
WEAVE_OF_POWER = Move("weave-of-power", "Weave of Power")
FEATHER = Move("eye-splitting-feather", "Eye Splitting Feather")
PEACOCK = Move("peacocks-indulgence", "Peacock's Indulgence")
MILLION_EYE_CHARM = Move("million-eye-charm", "Million Eye Charm")
FLYING_SLEEVES = Move("flying-sleeves", "Flying Sleeves")
SYCOPHANT = follower_move("sycophant", "Sycophant", "courtier", "chronicler")

DEVOURING_SHADOWS = Move("devouring-shadows", "Devouring Shadows")
MASQUERADE = Move("masquerade", "Masquerade")
ADAMANT_SILK = Move("adamant-silk", "Adamant Silk")
HOUSE_OF_SMOKE = Move("house-of-smoke", "House of Smoke")
SUBLIME_WARP = Move("sublime-warp", "Sublime Warp")
THOUSAND_FACES = Move("thousand-faces", "Thousand Faces")
ENSLAVE_FLAME = Move("enslave-flame", "Enslave Flame")
SUBLIME_PERFORMANCE = Move("sublime-performance", "Sublime Performance")

REFINED = Playsheet(
    id="refined",
    name="The Refined",
    text="A sorcerous courtier, who is armed and armoured in silk and deceives with shadows.",
    dice=2,
    stamina=2,
    wounds=3,
    best_stats=(Stat.PRESENCE, Stat.MIND, Stat.SKILL, Stat.ENDURANCE, Stat.STRENGTH),
    proficiencies=("implement",),
    choose=3,
    choose_from=("blade", "needle", "flying-blade", "empty-hand", "spear", "bow", "gun", "knife"),
    races={Race.HUMAN: HUMAN, Race.DEVIL: DEVIL, Race.SERVANT: SERVANT},
    bonds=(
        ("After me, {} is the most striking person here", 1),
        ("One would rather not be seen with {}", -1),
        ("{} will matter one day, and is worth keeping close", 0),
    ),
    gear=("fine-clothing", "implement", "nobles-gear"),
    weapons=0,
    wealth=4,
    starting=(PLATINUM_SILK, EXQUISITE_WILL, BLOOMING_FLOWERS, COURT_SORCERY),
    advanced=(
        *(MANTRA_OF_PRAVI, WRITHING_SHADOW, WEAVE_OF_POWER, FEATHER),
        *(PEACOCK, MILLION_EYE_CHARM, FLYING_SLEEVES, SYCOPHANT),
    ),
    sublime=(
        *(DEVOURING_SHADOWS, MASQUERADE, ADAMANT_SILK, HOUSE_OF_SMOKE),
        *(SUBLIME_WARP, THOUSAND_FACES, ENSLAVE_FLAME, SUBLIME_PERFORMANCE),
    ),
)
