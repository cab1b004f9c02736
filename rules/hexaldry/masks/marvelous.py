"""The five Marvelous Masks. Only one or two of each exist."""

from collections.abc import Iterable
from copy import copy
from functools import cache, partial
from typing import Self

from rules.board.hexes import distance
from rules.engine.commands import Group, Option
from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.engine.hooks import LATE
from rules.hexaldry.actions import AFTER_ACTION, Action, Feat
from rules.hexaldry.blows import INFLICTED, Hurt
from rules.hexaldry.checks import CHECK, ROLLED, Attempt, Check, gather, skill_effect
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import CONDITIONS, Condition, Lasts
from rules.hexaldry.consequences import Consequence
from rules.hexaldry.costs import FREE
from rules.hexaldry.damage import TERROR, Body, DamageType, Inflicted
from rules.hexaldry.effects import Adjust, Gain, Stake
from rules.hexaldry.masks import bases, impulses
from rules.hexaldry.masks.bases import BRAVE_FACE
from rules.hexaldry.masks.impulses import SELF_CONTROL, for_an_ally
from rules.hexaldry.masks.record import Mask
from rules.hexaldry.masks.self_control import LAPSED, provoke
from rules.hexaldry.masks.wrack import WRACK_BOON, WRACKWIND
from rules.hexaldry.odds import Verdict
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.influence import SWAY, WORDS, Intimidate, Motivate, Talk
from rules.hexaldry.stages import SAW_PUT_OUT, Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Out
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.techniques.kick import MOMENTUM_HEXES, Kick
from rules.hexaldry.techniques.momentum import run_up
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.recovery import PowerThrough

NOTICES_WITHIN = 3
INTERESTING = 3
"""How many different troubles one fighter needs to catch the Stainwood's eye."""
NOURISHMENT = 2
RALLY_RADIUS = 2

MOTHDIVER = Trait("mothdiver", "Mothdiver")
STICK_THE_LANDING = Trait("stick-the-landing", "Stick The Landing")
SHOW_MY_MOVES = Trait("show-my-moves", "Show My Moves")
REDMARK = Trait("redmark", "Redmark")
GRIM_HARVEST = Trait("grim-harvest", "Grim Harvest")
OCEANDRINKER = Trait("oceandrinker", "Oceandrinker")
PAINSPINNER = Trait("praise-the-painspinner", "Praise the Painspinner")
SENSATIONSEEKER = Trait("sensationseeker", "Sensationseeker")
SCIENTIST = Trait("experimental-scientist", "Experimental Scientist", [impulses.EXCESS])
CURIOUS = Trait("curious", "Curious")
NOURISHING = Trait("nourishing", "Nourishing")
SUNLIGHT = Trait("indiscriminate-sunlight", "Indiscriminate Sunlight", [impulses.CHARITY])
TWICE_BURNED = Trait("twice-burned-never-shy", "Twice Burned, Never Shy")
LEGIO_ADVANCE = Trait("legio-advance", "Legio, Advance!")
RESONANT = Trait("resonant", "Resonant")

MOTHDIVER_MASK = Mask(
    "mothdiver-mask",
    "Mothdiver Mask",
    [
        BRAVE_FACE,
        MOTHDIVER,
        bases.MOTHMARK,
        STICK_THE_LANDING,
        bases.DRAWN_TO_THE_LIGHT,
        SHOW_MY_MOVES,
    ],
    copies=2,
)
RED_RIVER = Mask(
    "mask-of-the-red-river",
    "Mask of the Red River",
    [BRAVE_FACE, REDMARK, GRIM_HARVEST, bases.RED_RIVERS, bases.EXTERNALISE, OCEANDRINKER],
    copies=1,
)
STAINWOOD = Mask(
    "stainwood-mask",
    "Stainwood Mask",
    [BRAVE_FACE, PAINSPINNER, WRACKWIND, SENSATIONSEEKER, SCIENTIST, CURIOUS],
    copies=1,
)
SUNLIGHT_DEW = Mask(
    "sunlight-dew",
    "Sunlight Dew",
    [BRAVE_FACE, NOURISHING, SUNLIGHT],
    copies=1,
    reputation=NOURISHMENT,
)
SUNKISSED = Mask(
    "sunkissed-armor",
    "Sunkissed Armor",
    [TWICE_BURNED, LEGIO_ADVANCE, bases.PARADEGROUND, RESONANT],
    copies=1,
)

BORED = Condition("bored", "Bored", worth=-0.2, icon="mask", max_stacks=1, lasts=Lasts.TO_TURN_END)


def _regain_focus(me: Fighter) -> Adjust:
    return Adjust(me, Stake.FOCUS, 1)


def _diving(strike: Strike) -> bool:
    leaps = isinstance(strike.action, Kick) and run_up(strike.attacker) >= MOMENTUM_HEXES
    return strike.melee and (strike.from_above or leaps)


@MOTHDIVER.on(STRIKING)
def dive(strike: Strike) -> None:
    if _diving(strike):
        strike.attack.add(MOTHDIVER, 1)
        strike.add_damage(MOTHDIVER, 1)


@STICK_THE_LANDING.on(STRIKING)
def stick_the_landing(strike: Strike) -> None:
    if _diving(strike):
        strike.then(lambda landing: [_regain_focus(strike.attacker)] if landing.harm else ())


@SHOW_MY_MOVES.on(AFTER_ACTION)
def yawn(fight: Fight, action: Action) -> Effects:
    if type(action) is Punch and not action.riders and not fight.urges:
        yield Gain(fight[action.actor], BORED)


@BORED.on(CHECK)
def bored(check: Check) -> None:
    provoke(check, SHOW_MY_MOVES)


@REDMARK.on(STRIKING)
def redmark(strike: Strike) -> None:
    if strike.melee:
        strike.on_hit(lambda: [Hurt(strike.target, 1, TERROR, strike.attacker)])


@REDMARK.on(SWAY)
def dread_voice(fight: Fight, action: Action) -> int:
    return int(isinstance(action, Intimidate | Motivate))


@GRIM_HARVEST.on(SAW_PUT_OUT)
def grim_harvest(fight: Fight, me: Fighter, fallen: Fighter, by: Fighter | None) -> Effects:
    if fallen.side != me.side and fallen.out in (Out.BROKEN, Out.FLED):
        yield _regain_focus(me)


def _in_view(check: Check) -> list[Fighter]:
    """Who is near enough to provoke this roll, if it is one of Self Control."""
    wanted = check.rolled_for is SELF_CONTROL
    return check.fight.near(check.who.at, NOTICES_WITHIN) if wanted else []


@OCEANDRINKER.on(CHECK)
def smell_blood(check: Check) -> None:
    if any(one[c.BLEED] or one[c.WOUNDS] for one in _in_view(check)):
        provoke(check, OCEANDRINKER)


@cache
def _painful(kind: DamageType) -> DamageType:
    """The same damage, with Pain for each Wound. Pain Staggers, so it can still fell."""
    if (inflict := kind.inflict) is None:
        return kind

    def spin(through: int, clean: int, body: Body) -> Inflicted:
        inflicted = inflict(through, clean, body)
        inflicted.pop(c.BLEED, None)
        wounds = inflicted.pop(c.WOUNDS, 0)
        return inflicted | {one: max(inflicted.get(one, 0), wounds) for one in (c.PAIN, c.STAGGER)}

    twin = copy(kind)
    twin.inflict = spin
    return twin


# After every other rule, since those tell damage types apart by identity.
@PAINSPINNER.on(STRIKING, LATE + 1)
def spin_pain(strike: Strike) -> None:
    if not (strike.blow.kind.mental or strike.blow.kind.dazes):
        strike.blow.kind = _painful(strike.blow.kind)
    if strike.type_on_face:
        strike.type_on_face = (strike.type_on_face[0], _painful(strike.type_on_face[1]))


MAJOR_CONDITIONS = frozenset(Consequence) - {
    Consequence.OFF_BALANCE,
    Consequence.DEAFENED,
    Consequence.NO_REACTION,
}


@SENSATIONSEEKER.on(INFLICTED)
def seek_sensation(fight: Fight, me: Fighter, other: Fighter, result: Consequence) -> Effects:
    if result in MAJOR_CONDITIONS and other is not me:
        yield _regain_focus(me)


@CURIOUS.on(CHECK)
def curious(check: Check) -> None:
    troubles = (sum(CONDITIONS[id].worth < 0 for id in one.conditions) for one in _in_view(check))
    if max(troubles, default=0) >= INTERESTING:
        provoke(check, CURIOUS)


@NOURISHING.on(CHECK)
def nourish(check: Check) -> None:
    if for_an_ally(check):
        check.add(NOURISHING, NOURISHMENT)


@TWICE_BURNED.grants
class Engage(Punch, frozen=True):
    id = "engage"
    name = "Engage"
    no_target = "Needs an enemy newly closed with this turn"
    price = FREE
    per_turn = 1

    def why_not_target(self, fight: Fight) -> str | None:
        if distance(fight[self.actor].began_at, fight[self.target].at) <= self.range:
            return "Already engaged when the turn began"
        return super().why_not_target(fight)


def _comrades(fight: Fight, me: Fighter) -> list[Fighter]:
    return [one for one in fight.near(me.at, RALLY_RADIUS) if one.side == me.side and one is not me]


def _rally(fight: Fight, me: Fighter, margin: int) -> Effects:
    return [Gain(one, c.MOTIVATION, skill_effect(margin)) for one in _comrades(fight, me)]


def _talks(fight: Fight, me: Fighter, words: str) -> list[Talk]:
    talks = (WORDS[words](me.id, one.id) for one in fight.near(me.at, RALLY_RADIUS))
    return [talk for talk in talks if not talk.why_not_target(fight)]


def _heard(fight: Fight, me: Fighter) -> list[str]:
    return [words for words in WORDS if _talks(fight, me, words)]


@LEGIO_ADVANCE.grants
class Advance(Feat, frozen=True):
    """One Influence roll, of any kind, for every listener nearby."""

    words: str = Motivate.id

    id = "legio-advance"
    name = LEGIO_ADVANCE.name
    group = Group.MASK
    icon = "flag"
    motion = Motion.GESTURE
    per_turn = 1

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id, words=next(iter(_heard(fight, me)), Motivate.id)),)

    def choices(self, fight: Fight) -> list[Option]:
        heard = tuple((id, WORDS[id].name) for id in _heard(fight, fight[self.actor]))
        return [Option("words", "Words", heard, self.words)] if heard else []

    def unable(self, fight: Fight) -> str | None:
        return None if _heard(fight, fight[self.actor]) else "Nobody within two hexes would heed it"

    def check(self, fight: Fight) -> Check:
        return gather(fight, fight[self.actor], Stat.INFLUENCE, self, bolster=self.bolster)

    def effects(self, fight: Fight) -> Effects:
        check = self.check(fight)
        for talk in _talks(fight, fight[self.actor], self.words):
            # They share the check, and so its dice.
            yield Attempt(check, partial(talk.success, fight), resistance=talk.resistance(fight))
        yield Gain(fight[self.actor], c.PAIN)


@LEGIO_ADVANCE.on(ROLLED)
def lead_by_example(check: Check, verdict: Verdict) -> Effects:
    if isinstance(check.rolled_for, PowerThrough) and verdict.success:
        yield from _rally(check.fight, check.who, verdict.margin)


@RESONANT.on(LAPSED)
def resonate(fight: Fight, me: Fighter) -> Effects:
    yield Tell(me, "rings-like-a-struck-bell", Cue.BOON)
    yield Gain(me, WRACK_BOON)
