"""The Beggar's playsheet."""

from rules.brokenworld.gear.items import IMPROVISED
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.records import Condition, Lasts, Move, Playsheet

DEVIL = Move("drinking-contest", "Drinking Contest")
HUMAN = Move("word-on-the-street", "Word on the Street")
SERVANT = Move("on-the-make", "On the Make")

IMPOSSIBLE_WEAPONS = Move("impossible-weapons", "Impossible Weapons", proficiencies=(IMPROVISED,))
WAYS_AND_MEANS = Move("ways-and-means", "Ways and Means")
MOCKS_DOGS = Move("sparrow-mocks-dogs", "Sparrow Mocks Dogs")
SMALL_FEET = Move("small-feet-make-small-paths", "Small Feet Make Small Paths")

MANTRA_OF_PEADAM = Move("mantra-of-peadam-the-wanderer", "Mantra of Peadam, the Wanderer")
DRUNKEN_BRAWLER = Move("drunken-brawler", "Drunken Brawler")
SHARES_A_DRINK = Move("sparrow-shares-a-drink", "Sparrow Shares a Drink")
LADDER_FIGHTER = Move("ladder-fighter", "Ladder Fighter")
BEGGARS_GUILD = Move("beggars-guild", "Beggar's Guild")
GHOST_MEDICINE = Move("ghost-medicine", "Ghost Medicine")
DRIVE_DOGS = Move("drive-dogs-to-four-corners", "Drive Dogs to Four Corners")
SQUASH = Move("squash-the-dogs-back", "Squash the Dog's Back")
GLEANER = Move("gleaner", "Gleaner")

PECKS_OX = Move("sparrow-pecks-ox", "Sparrow Pecks Ox")
HURL_DOGS = Move("hurl-dogs-skyward", "Hurl Dogs Skyward")
RAINING_WINE = Move("raining-wine", "Raining Wine", requires=DRUNKEN_BRAWLER)
DOG_DESTROYER = Move("50-talent-dog-destroyer", "50 Talent Dog Destroyer", requires=LADDER_FIGHTER)
SUBLIME_MOCKERY = Move("sublime-mockery", "Sublime Mockery")
NO_DOGS = Move("no-dogs-under-heaven", "No Dogs Under Heaven", requires=DRIVE_DOGS)
PLUCKS_HAIR = Move("sparrow-plucks-dogs-hair", "Sparrow Plucks Dog's Hair")
DOGS_HAIR_REMEDY = Move("dogs-hair-remedy", "Dog's Hair Remedy")
METAL_STOMACH = Move("metal-stomach", "Metal Stomach")

DRUNK = Condition("drunk", "Drunk", "disorient", 1.0, Lasts.FIGHT)
ADDLED = Condition("addled", "Addled", "disorient", -0.2, Lasts.REST)
"""As good as drunk, and no good at talking."""

BEGGAR = Playsheet(
    id="beggar",
    name="The Beggar",
    text="A grinning tramp who mocks the mighty and fights with the furniture.",
    dice=2,
    stamina=2,
    wounds=3,
    best_stats=(Stat.STRENGTH, Stat.PRESENCE, Stat.ENDURANCE, Stat.SKILL, Stat.MIND),
    proficiencies=(),
    choose=2,
    choose_from=("empty-hand", "pankration", "stave", "club", "spear", "great-weapon"),
    races={Race.HUMAN: HUMAN, Race.DEVIL: DEVIL, Race.SERVANT: SERVANT},
    bonds=(
        ("{} and I have seen the bottom of many a jug", 1),
        ("{} has never gone hungry, and it shows", -1),
        ("{} has the dust of the road on them", 0),
    ),
    gear=("shabby-clothing", "walking-stick", "bottle", "bottle", "bottle"),
    gear_choices=(("travelers-gear", "peasants-gear"),),
    weapons=0,
    wealth=0,
    starting=(IMPOSSIBLE_WEAPONS, WAYS_AND_MEANS, MOCKS_DOGS, SMALL_FEET),
    advanced=(
        *(MANTRA_OF_PEADAM, DRUNKEN_BRAWLER, SHARES_A_DRINK, LADDER_FIGHTER, BEGGARS_GUILD),
        *(GHOST_MEDICINE, DRIVE_DOGS, SQUASH, GLEANER),
    ),
    sublime=(
        *(PECKS_OX, HURL_DOGS, RAINING_WINE, DOG_DESTROYER, SUBLIME_MOCKERY),
        *(NO_DOGS, PLUCKS_HAIR, DOGS_HAIR_REMEDY, METAL_STOMACH),
    ),
)
