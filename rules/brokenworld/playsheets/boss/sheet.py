"""The Boss's moves, and the sheet that lists them."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.common import follower_move
from rules.brokenworld.records import Move, Pick, Playsheet

TRADES = ("mercenary-work", "extortion", "smuggling", "thievery")
FAILINGS = ("brains", "discipline", "bravery")
DIAMONDS = {
    "fast-talkers": Stat.PRESENCE,
    "shifty": Stat.SKILL,
    "brawny": Stat.STRENGTH,
    "info-merchants": Stat.MIND,
}
GUYS = {
    "intimidation": "bend-will",
    "lockpicking": "break-object",
    "forgery": "gather-power",
    "swindling": "ply-the-market",
    "smuggling": "ply-the-market",
    "thievery": "extort",
    "conversation": "bend-will",
    "disguise": "gather-power",
    "augury": "query-the-cosmos",
    "interrogation": "pry-secrets",
    "hack-job-medicine": "rest",
}
"""The roll that each is good for."""
LOOT = ("mercenaries", "armaments", "poisons", "dangerous-secrets", "intoxicants", "extravagance")

DEVIL = Move("colourful-abuse", "Colourful Abuse")
HUMAN = Move("tight-knit", "Tight Knit")
SERVANT = Move("deep-pockets", "Deep Pockets")

STRENGTH_IN_NUMBERS = Move("strength-in-numbers", "Strength in Numbers")
TRADE = Move("the-gangs-trade", "The Gang's Trade", pick=Pick("Good at", TRADES))
FAILING = Move("the-gangs-failing", "The Gang's Failing", pick=Pick("Lacks", FAILINGS))
ENFORCE_WILL = Move("enforce-will", "Enforce Will")
DIRTY_WORK = Move("dirty-work", "Dirty Work")

BEAST_HEADED_GOD = Move("mantra-of-the-beast-headed-god", "Mantra of the Beast-Headed God")
THE_BOSS = Move("youre-the-boss", "You're the Boss")
EXTORT = Move("extort", "Extort")
COUSIN = Move("everyones-got-a-cousin", "Everyone's Got a Cousin")
TAKER = follower_move("taker", "Taker", "thief", "merchant")
FIERCE_LOYALTY = Move("fierce-loyalty", "Fierce Loyalty")
DIAMONDS_OF_THE_ROUGH = Move(
    "diamonds-of-the-rough",
    "Diamonds of the Rough",
    repeatable=True,
    most=2,
    pick=Pick("Lackeys", tuple(DIAMONDS), 2),
)
GOT_A_GUY = Move("ive-got-a-guy", "I've Got a Guy", pick=Pick("Good at", tuple(GUYS), 2))
DO_IT_MYSELF = Move("if-i-have-to-do-it-myself", "If I Have to Do It Myself")

SWELL_RANKS = Move("swell-ranks", "Swell Ranks")
NOTHING_TO_MESS_WITH = Move("nothing-to-mess-with", "Nothing to Mess With")
KNOW_A_GUY = Move("i-know-a-guy", "I Know a Guy", pick=Pick("Deals in", LOOT))
TOTAL_NUTTERS = Move("total-nutters", "Total Nutters")
FAME_AND_FORTUNE = Move("fame-and-fortune", "Fame and Fortune")
GILDED_REPUTATION = Move("gilded-reputation", "Gilded Reputation")
BIG_BOSS = Move("big-boss", "Big Boss")

BOSS = Playsheet(
    id="boss",
    name="The Boss",
    text="A gang leader, who hits and is hit as a group for as long as the gang holds.",
    dice=2,
    stamina=1,
    wounds=4,
    best_stats=(Stat.PRESENCE, Stat.STRENGTH, Stat.ENDURANCE, Stat.SKILL, Stat.MIND),
    proficiencies=("light-armor",),
    choose=3,
    choose_from=(
        *("club", "knife", "pankration", "empty-hand", "blade"),
        *("claw", "chain", "bow", "gun"),
    ),
    races={Race.DEVIL: DEVIL, Race.HUMAN: HUMAN, Race.SERVANT: SERVANT},
    bonds=(
        ("{} knows how things are done on the street", 1),
        ("My lads still want a word with {}", -1),
        ("There is a place in the business for {}", 0),
    ),
    gear=(),
    gear_choices=(
        ("fine-clothing", "plain-clothing", "shabby-clothing"),
        ("urbanites-gear", "warriors-gear", "peasants-gear"),
    ),
    wealth=6,
    starting=(STRENGTH_IN_NUMBERS, TRADE, FAILING, ENFORCE_WILL, DIRTY_WORK),
    advanced=(
        *(BEAST_HEADED_GOD, THE_BOSS, EXTORT, COUSIN, TAKER),
        *(FIERCE_LOYALTY, DIAMONDS_OF_THE_ROUGH, GOT_A_GUY, DO_IT_MYSELF),
    ),
    sublime=(
        *(SWELL_RANKS, NOTHING_TO_MESS_WITH, KNOW_A_GUY, TOTAL_NUTTERS),
        *(FAME_AND_FORTUNE, GILDED_REPUTATION, BIG_BOSS),
    ),
)
