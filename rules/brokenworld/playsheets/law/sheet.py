"""The Law's moves, and the sheet that lists them."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.common import follower_move
from rules.brokenworld.records import Move, Playsheet

ANGEL = Move("basalt-skin", "Basalt Skin")
HUMAN = Move("nose-for-villainy", "Nose for Villainy")
SERVANT = Move("requisition", "Requisition")

WIELD_THE_OLD_LAW = Move("wield-the-old-law", "Wield the Old Law")
BURNING_FINGER = Move("burning-finger", "Burning Finger")
WATCHMANS_EYE = Move("watchmans-eye", "Watchman's Eye")
SUSPICIOUS = Move("suspicious", "Suspicious")

JUGGERNAUT = Move("juggernaut", "Juggernaut")
PEACEKEEPER = follower_move("peacekeeper-initiate", "Peacekeeper Initiate", "guard", "guide")
BURNING_LAW = Move("burning-law", "Burning Law")
MANTRA_OF_HET = Move("mantra-of-het-the-watchful", "Mantra of Het, the Watchful")
UNLIMITED_CHARIOT = Move("unlimited-chariot", "Unlimited Chariot")
BODY_FORTRESS = Move("body-fortress", "Body Fortress")
BURNING_EMBLEM = Move("burning-emblem", "Burning Emblem")
SOLID_ROCK = Move("fortress-stands-on-solid-rock", "Fortress Stands on Solid Rock")
PILLAR_OF_BASALT = Move(
    "het-transforms-into-a-pillar-of-basalt", "Het Transforms into a Pillar of Basalt"
)

BODY_HAMMER = Move("body-hammer", "Body Hammer")
ANVIL = Move("we-shall-make-an-anvil-of-their-skulls", "We Shall Make an Anvil of Their Skulls")
BRANDING_WORDS = Move("branding-words", "Branding Words")
HET_SMASHES = Move("het-smashes-the-skull-of-the-rakshasa", "Het Smashes the Skull of the Rakshasa")
RELENTLESS_WATCHMAN = Move("relentless-watchman", "Relentless Watchman")
IRON_WORDS = Move("iron-words", "Iron Words")
IRON_SOUL = Move("famous-iron-soul", "Famous Iron Soul")
WALLS_SURROUND = Move(
    "walls-surround-het-plants-her-staff-in-the-hall",
    "Walls Surround, Het Plants Her Staff in the Hall",
)

LAW = Playsheet(
    id="law",
    name="The Law",
    text="An armoured peacekeeper, who shields allies and orders enemies to stand down.",
    dice=2,
    stamina=3,
    wounds=3,
    best_stats=(Stat.STRENGTH, Stat.PRESENCE, Stat.ENDURANCE, Stat.SKILL, Stat.MIND),
    proficiencies=("light-armor", "medium-armor", "heavy-armor", "stave"),
    choose=2,
    choose_from=("gun", "blade", "empty-hand", "pankration", "spear", "bow", "great-gun"),
    races={Race.ANGEL: ANGEL, Race.HUMAN: HUMAN, Race.SERVANT: SERVANT},
    bonds=(
        ("{} and I once came through a bad night together", 1),
        ("{} will snap one day, and I mean to be there", 1),
        ("{} answers to no one, and I would learn the trick", 1),
    ),
    gear=("medium-armor", "stave"),
    gear_choices=(("plain-clothing", "fine-clothing"), ("warriors-gear", "urbanites-gear")),
    wealth=2,
    starting=(WIELD_THE_OLD_LAW, BURNING_FINGER, WATCHMANS_EYE, SUSPICIOUS),
    advanced=(
        *(JUGGERNAUT, PEACEKEEPER, BURNING_LAW, MANTRA_OF_HET, UNLIMITED_CHARIOT),
        *(BODY_FORTRESS, BURNING_EMBLEM, SOLID_ROCK, PILLAR_OF_BASALT),
    ),
    sublime=(
        *(BODY_HAMMER, ANVIL, BRANDING_WORDS, HET_SMASHES, RELENTLESS_WATCHMAN),
        *(IRON_WORDS, IRON_SOUL, WALLS_SURROUND),
    ),
)
