"""The Hunger's playsheet."""

from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.playsheets.common import follower_move
from rules.brokenworld.records import Condition, Lasts, Move, Pick, Playsheet

DEVIL = Move("ask-a-devil", "Ask a Devil")
HUMAN = Move("scry", "Scry")
SERVANT = Move("sorcerers-society", "Sorcerers' Society")

PACT = Move("pact", "Pact", pick=Pick("Patron", ("a-devil", "a-master", "a-ruler")))
GEOMANCY = Move("geomancy", "Geomancy")
DREAD_SORCERY = Move("dread-sorcery", "Dread Sorcery")

STRENGTHENED_BINDING = Move("strengthened-binding", "Strengthened Binding")
DEVOURING_FLAME = Move("devouring-flame", "Devouring Flame")
MANTRA_OF_KAON = Move("mantra-of-kaon-the-greedy", "Mantra of Kaon, the Greedy")
ARTIFICIER = Move("artificier", "Artificier")
ASPIRANT = follower_move("aspirant", "Aspirant", "apprentice", "courtier")
STUDIOUS_HUNGER = Move("studious-hunger", "Studious Hunger")
PHOENIX_BLADE = Move("phoenix-blade", "Phoenix Blade")
CUT_THE_UNIVERSE = Move("cut-the-universe", "Cut the Universe")
GREEDY_WORD = Move("kaons-greedy-word", "Kaon's Greedy Word")

SMOTHER_FLAME = Move("smother-flame", "Smother Flame")
ERUDITE = Move("erudite", "Erudite")
SUBLIME_BINDER = Move("sublime-binder", "Sublime Binder")
HOUSE_REMOVED = Move("a-house-removed", "A House Removed")
SUBLIME_PHOENIX = Move("sublime-phoenix", "Sublime Phoenix", requires=PHOENIX_BLADE)
BLOODY_WORD = Move("bloody-word", "Bloody Word")
SPIN_WHEEL = Move("spin-wheel-and-laugh-at-god", "Spin Wheel and Laugh at God")
FEED_FLAME = Move("feed-flame", "Feed Flame")

BEHOLDEN = Condition("beholden", "Beholden", "bane", -0.1, Lasts.EVER, most=3)
"""The jobs begun since one was last finished. At the most, the patron withdraws the Art."""

HUNGER = Playsheet(
    id="hunger",
    name="The Hunger",
    text="A frail sorcerer with borrowed power, who burns and curses from afar.",
    dice=2,
    stamina=1,
    wounds=3,
    best_stats=(Stat.MIND, Stat.ENDURANCE, Stat.SKILL, Stat.PRESENCE, Stat.STRENGTH),
    proficiencies=("knife", "implement", "stave", "empty-hand", "needle", "blade"),
    choose=0,
    choose_from=(),
    races={Race.HUMAN: HUMAN, Race.DEVIL: DEVIL, Race.SERVANT: SERVANT},
    bonds=(
        ("{} has been in my mirror for years, and does not know it", 1),
        ("{} will poke about in what is mine", -1),
        ("I shall find a use for {}", 0),
    ),
    gear=("implement", "reagents"),
    gear_choices=(("fine-clothing", "ascetic-clothing"), ("urbanites-gear", "nobles-gear")),
    wealth=0,
    starting=(PACT, GEOMANCY, DREAD_SORCERY),
    advanced=(
        *(STRENGTHENED_BINDING, DEVOURING_FLAME, MANTRA_OF_KAON, ARTIFICIER, ASPIRANT),
        *(STUDIOUS_HUNGER, PHOENIX_BLADE, CUT_THE_UNIVERSE, GREEDY_WORD),
    ),
    sublime=(
        *(SMOTHER_FLAME, ERUDITE, SUBLIME_BINDER, HOUSE_REMOVED, SUBLIME_PHOENIX),
        *(BLOODY_WORD, SPIN_WHEEL, FEED_FLAME),
    ),
)
