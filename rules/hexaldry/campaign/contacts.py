"""The nine contacts, and the two rolls that say how much help one gives."""

from collections.abc import Callable
from enum import Enum
from functools import cache
from typing import TypeAlias

from rules.board.hexes import distance
from rules.engine.forecast import Chance, Tone
from rules.hexaldry.blows import Hurt
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.items.carrying import discover
from rules.hexaldry.odds import Odds, chance_of, verdicts
from rules.hexaldry.props import enemies
from rules.hexaldry.skills.edges import DISTRACTED
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter

Help: TypeAlias = Callable[[Fight, Fighter, int], Effects]

PREPARED = 2
WARM_FROM, COLD_FROM = 4, -4
SKILL_ADDS = 2
CONTACTS: dict[str, "Contact"] = {}
_HELP = ("no help", "a little help", "some help", "full help")
"""By an answer's strength."""


class Answer(Enum):
    """A contact's Reaction: its saved id, its word, and the help it gives before the skill roll."""

    COLD = "cold", "cold", 0
    GRUDGING = "grudging", "grudging", 1
    NEUTRAL = "neutral", "neutral", 2
    WARM = "warm", "warm", 3

    def __init__(self, id: str, word: str, strength: int) -> None:
        self.id, self.word, self.strength = id, word, strength


class Contact(Trait):
    """In a fight it is on each Mask's sheet, rated with the modifier to its Reaction."""

    def __init__(self, id: str, name: str, skill: int, favour: str, call: str, help: Help) -> None:
        super().__init__(id, name)
        self.skill, self.help = skill, help
        self.favour, self.call = favour, call
        """What it does in the Warm Up, and in a fight."""
        CONTACTS[self.id] = self

    @property
    def services(self) -> str:
        return f"{self.favour} In a fight: {self.call[0].lower()}{self.call[1:]}."


def answer(margin: int, *, at_least_neutral: bool = False) -> Answer:
    if margin >= 0 or at_least_neutral:
        return Answer.WARM if margin >= WARM_FROM else Answer.NEUTRAL
    return Answer.COLD if margin <= COLD_FROM else Answer.GRUDGING


@cache
def answers(odds: Odds, at_least_neutral: bool) -> tuple[tuple[Answer, float], ...]:
    table = dict.fromkeys(Answer, 0.0)
    for verdict, chance in verdicts(odds):
        table[answer(verdict.margin, at_least_neutral=at_least_neutral)] += chance
    return tuple(table.items())


def chances(odds: Odds, at_least_neutral: bool) -> tuple[Chance, ...]:
    shares = zip(answers(odds, at_least_neutral), Tone, strict=True)
    return tuple(
        Chance(_HELP[one.strength], chance, tone, works=0 < one.strength < Answer.WARM.strength)
        for (one, chance), tone in shares
    )


@cache
def strengths(odds: Odds, at_least_neutral: bool, skill: int) -> tuple[tuple[int, float], ...]:
    """Each strength of help, with its chance."""
    table: dict[int, float] = {}
    skilled = chance_of(Odds(skill))
    for one, chance in answers(odds, at_least_neutral):
        for more, share in ((SKILL_ADDS, skilled), (0, 1 - skilled)):
            strength = one.strength and one.strength + more
            table[strength] = table.get(strength, 0) + chance * share
    return tuple(table.items())


def half(strength: int) -> int:
    return (strength + 1) // 2


def _nearest(fight: Fight, me: Fighter) -> list[Fighter]:
    return sorted(enemies(fight, me), key=lambda foe: distance(me.at, foe.at))


def _dead_drop(fight: Fight, me: Fighter, strength: int) -> Effects:
    for id in ("salve", "smoke-pot", "oil-flask")[: half(strength)]:
        yield from discover(fight, me, id)


def _crate(fight: Fight, me: Fighter, strength: int) -> Effects:
    for one in [me, *(one for one in fight.on_side(me.side) if one is not me)][: half(strength)]:
        yield Adjust(one, Stake.ARMOR, 1)


def _bribe(fight: Fight, me: Fighter, strength: int) -> Effects:
    for foe in sorted(_nearest(fight, me), key=lambda foe: foe.leader)[: half(strength)]:
        yield Gain(foe, c.PANIC if foe.sheet.rank_and_file else DISTRACTED)


def _nightmare(fight: Fight, me: Fighter, strength: int) -> Effects:
    for foe in _nearest(fight, me)[:1]:
        yield Gain(foe, c.TERROR, half(strength))


def _charge(fight: Fight, me: Fighter, strength: int) -> Effects:
    for foe in _nearest(fight, me)[:1]:
        yield Hurt(foe, 2 * strength + 2, source=me)


def _uproar(fight: Fight, me: Fighter, strength: int) -> Effects:
    for foe in enemies(fight, me):
        yield Gain(foe, DISTRACTED, half(strength))


def _insight(fight: Fight, me: Fighter, strength: int) -> Effects:
    yield Gain(me, c.FORESIGHT)
    for foe in _nearest(fight, me)[:strength]:
        yield Gain(foe, c.UNDERSTOOD)


def _stretcher(fight: Fight, me: Fighter, strength: int) -> Effects:
    for one in fight.on_side(me.side):
        yield Adjust(one, Stake.GUARD, strength)
        yield clear(one, c.BLEED)


def _knife(fight: Fight, me: Fighter, strength: int) -> Effects:
    yield Gain(me, c.CUNNING, half(strength))
    for foe in _nearest(fight, me)[:1]:
        yield Gain(foe, c.BLEED)


RED_MARKETS = Contact(
    "the-red-markets",
    "The Red Markets",
    7,
    "Lends tools for the job.",
    "A dead drop of supplies",
    _dead_drop,
)
QUARTERMASTER = Contact(
    "legion-quartermaster",
    "Legion Quartermaster",
    8,
    "Lends fitted armour.",
    "Armour off the back of a wagon",
    _crate,
)
CORRESPONDENT = Contact(
    "trade-correspondent",
    "Trade Correspondent",
    8,
    "Talks your next fee up.",
    "Bribed hirelings lose a turn",
    _bribe,
)
ANIMIST = Contact(
    "animist-associate",
    "Animist Associate",
    8,
    "Sells a glimpse ahead: Foresight.",
    "Terror, bottled",
    _nightmare,
)
GLASS_KNIGHT = Contact(
    "glass-knight",
    "Glass Knight",
    8,
    "Drills you into Motivation.",
    "A charge at the nearest enemy",
    _charge,
)
OUTLANDER = Contact(
    "outlander",
    "Outlander",
    8,
    "Draws patrols off your way.",
    "An uproar: enemies are Distracted",
    _uproar,
)
EXPEDITIONARY = Contact(
    "expeditionary-veteran",
    "Expeditionary Veteran",
    8,
    "Briefs you: better skill rolls.",
    "Foresight, and a read",
    _insight,
)
ASSOCIATION = Contact(
    "veterans-association",
    "Veterans' Association",
    8,
    "Mends you, and adds Guard.",
    "Guard for all, no Bleed",
    _stretcher,
)
EIGHTFINGERS = Contact(
    "eightfingers",
    "Eightfingers",
    14,
    "Plans it with you: Cunning.",
    "A knife in the right back",
    _knife,
)
