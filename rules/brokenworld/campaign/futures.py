"""Dark Futures: what becomes of each hero, and of what it wanted."""

from bisect import bisect_left
from itertools import cycle

from rules.brokenworld.campaign.state import Party
from rules.brokenworld.hero import Hero
from rules.engine.dice import Dice

_BAND_LIMITS = (1, 3, 6, 9)
"""The highest result in each band but the last."""
VERDICTS = (
    "{name} achieves it, and makes peace with {flaw}.",
    "{name} achieves it, and keeps {flaw} on a chain, most days.",
    "{name} achieves it, but {flaw} has a hand in everything after.",
    "{name} achieves it in a shape that only {flaw} could love.",
    "{name} forgets what it was. There is only {flaw} now.",
)
FATES = {
    "fated": (
        "The prophecy is fulfilled by lunchtime, and the rest is a long, unforetold life.",
        "The star still calls on clear nights. So far the shutters have held.",
        "There is a throne in the end. It suits the portrait better than the sitter.",
        "Destiny turns out to need an army, and then a larger one.",
        "Children are told to be good, or they will be Chosen.",
    ),
    "master": (
        "The last pupil wins a bout at last, and the teacher has never been so pleased.",
        "The school does well. One room in it is kept locked.",
        "The pupils are flawless, and not one of them visits.",
        "Every rival school is closed, one courteous challenge at a time.",
        "On the mountain something sits, correcting the stance of bones.",
    ),
    "beggar": (
        "There is a bowl at every back door in Throne, and a story to go in it.",
        "The jug stays corked until noon, which is a kind of enlightenment.",
        "The alleys have a monarch now, and the alleys pay for it.",
        "No roof is safe from one who has decided that nobody should have one.",
        "A laugh lives under the bridges. People go the long way round.",
    ),
    "fury": (
        "The blade ends up holding a bean row straight.",
        "There is a quiet house, with a woodpile far larger than it needs.",
        "The last enemy dies. Another is found within the week.",
        "Peace comes to the valley, there being nobody left to break it.",
        "Armies are paid to find out where the red thing is, and to be elsewhere.",
    ),
    "law": (
        "One day a guilty child is let go, and the sky stays up.",
        "The beat is walked and the verdicts are fair. The list is only read at night.",
        "The district is very safe, and nobody sings in it.",
        "Everyone is guilty of something, and at last there are enough cells.",
        "A pillar stands at the crossroads, passing sentence on the wind.",
    ),
    "boss": (
        "The gang grows old, which nobody had budgeted for.",
        "The business is nearly honest. The chair still faces the door.",
        "Half the river pays tribute, and every old friend is on wages.",
        "The new tyrant of the district knows all the old one's tricks, from beneath.",
        "There is a long table, and one diner, who has had the others tasted.",
    ),
    "refined": (
        "A mask comes off in company, and the evening goes on regardless.",
        "The salon is the best in Throne. Its mirrors are turned to the wall on bad days.",
        "Everyone comes to the parties, and nobody is ever met there.",
        "There is a new palace in the unlit half of the city, with a third floor down.",
        "The silks still go to the opera. It is not thought that anyone is in them.",
    ),
    "hunter": (
        "The last contract is folded into a boat, and does well on the canal.",
        "There is a shop now, with a bell. Its keeper still knows where each customer would fall.",
        "Only the deserving are taken, and the bar for deserving sinks each year.",
        "A city is governed by a list, and by who might be next on it.",
        "Lamps are left burning all over Throne, and it makes no difference.",
    ),
    "hunger": (
        "One evening there is enough, and it turns out to be a bowl of soup.",
        "The flame is fed on scraps and kept small. It is very patient.",
        "Every secret is learned, and each tastes a little less than the last.",
        "A tower goes up, and the villages round it grow quiet and thin.",
        "There is a hole in the charts where a world was, and it is still chewing.",
    ),
}
_LEFT_UNDONE = (
    "Somebody else will have to.",
    "It is still to do.",
    "It was very nearly within reach.",
    "The words are on the stone.",
)
_DEFAULT_WILL = "to see it through"


def band(flaw_uses: int, die: int) -> int:
    return bisect_left(_BAND_LIMITS, flaw_uses - die)


def _wanted(hero: Hero) -> str:
    will = hero.burning_will.strip().rstrip(".") or _DEFAULT_WILL
    return f'"{will[:1].upper()}{will[1:]}," {hero.name} used to say, when asked what it was for.'


def future(hero: Hero, die: int) -> str:
    place, flaw = band(hero.flaw_uses, die), hero.flaw.lower() or "the old weakness"
    verdict = VERDICTS[place].format(name=hero.name, flaw=flaw)
    fate = FATES[hero.playsheet][place] if hero.playsheet in FATES else ""
    return f"{_wanted(hero)} {verdict} {fate}".strip()


def fate(party: Party, hero: Hero) -> str:
    """Rolled on a copy of the dice: the story is over, so they fall the same at every reading."""
    dice = Dice(party.dice.state)
    rolled = {one.hero.name: dice.d6("dark-future") for one in (*party.members, *party.bench)}
    return future(hero, rolled[hero.name])


def epilogue(party: Party) -> list[str]:
    return [f"{_wanted(hero)} {end}" for hero, end in zip(party.fallen, cycle(_LEFT_UNDONE))]
