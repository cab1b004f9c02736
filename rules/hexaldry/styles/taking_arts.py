"""Vulpes Taking Arts: less a way of fighting than of leaving with what they had."""

from collections.abc import Iterable, Sequence
from typing import Self

from rules.board.hexes import DIRECTIONS
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Tone
from rules.engine.hooks import EARLY
from rules.hexaldry.actions import ACTIONS, Action, Feat, just_did
from rules.hexaldry.checks import CHECK, Check, Die, gather, skill_effect
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import SPENT, TURN_IS_OVER
from rules.hexaldry.conditions.body import pay_for_stun
from rules.hexaldry.conditions.record import CONDITIONS, Condition, Lasts, RollKind
from rules.hexaldry.costs import FREE, MAJOR, MINOR
from rules.hexaldry.damage import DISORIENT
from rules.hexaldry.effects import Adjust, Advantage, Gain, Stake, clear, spendable
from rules.hexaldry.grips import free_hands
from rules.hexaldry.items.carrying import GainItem, LoseItem, name_in_sentence
from rules.hexaldry.items.theft import PENALTY, loot, steal
from rules.hexaldry.motion import Travel, slide
from rules.hexaldry.sheet import Carried, Slot, Stat
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.stages import TURN_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.strike.judge import EXCEPTIONAL_MARGIN, StrikeResult
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.attack import Attack, FreeAttack
from rules.hexaldry.techniques.punch import Punch, plain_attack
from rules.hexaldry.techniques.riders import rider
from rules.hexaldry.techniques.trick import TRICKED, Trick

MAX_MUGGED = 3
CONTROL_PENALTY = 2
FULL_HAND_WORTH = 1.5
"""Of the Parry that a full hand cannot make, in points of Guard. Only the AI reads it."""

MISDIRECTION = Trait("misdirection", "Misdirection")
GUARDTAKER = Trait("guardtaker", "Guardtaker")
POCKETPILFER = Trait("pocketpilfer", "Pocketpilfer")
MINE_NOW = Trait("mine-now", "Mine Now")
HERE_TAKE_THIS = Trait("here-take-this", "Here, Take This")
TRICKSTERS_TONGUE = Trait("tricksters-tongue", "Trickster's Tongue")
MUG_THE_FUTURE = Trait("mug-the-future", "Mug The Future")
INTEREST_RATES = Trait("interest-rates", "Interest Rates")
DISCOUNT = Trait("five-finger-discount", "Five Finger Discount")
LANDGRAB = Trait("landgrab", "Landgrab")
DEEP_POCKETS = Trait("deep-pocket-vulpes", "Deep Pocket Vulpes")

TAKING_ARTS = Style(
    "vulpes-taking-arts",
    "Vulpes Taking Arts",
    12,
    base=[MISDIRECTION, GUARDTAKER, POCKETPILFER, MINE_NOW, HERE_TAKE_THIS, TRICKSTERS_TONGUE],
    advanced=[MUG_THE_FUTURE, INTEREST_RATES, DISCOUNT, LANDGRAB, DEEP_POCKETS],
)

IN_DEBT = Condition("in-debt", "In Debt", worth=-0.4, icon="stun")
REPAYING = Condition(
    "repaying", "Repaying", worth=0, icon="stun", max_stacks=1, lasts=Lasts.TO_TURN_END
)
CONTROL = Condition("control", "Control", worth=-0.4, icon="disorient", max_stacks=6)
TRINKET = Condition("trinket", "Trinket", worth=0.25, icon="item", max_stacks=3)

_BOONS = (c.GLORY, c.FORESIGHT, c.MOTIVATION, c.CUNNING, c.AGGRESSION)
_BANES = (c.ON_FIRE, c.BLEED, c.STAGGER, c.TERROR, c.DISORIENTED, c.PAIN, c.STUN, c.FRACTURE)


def _held(who: Fighter, conditions: Iterable[Condition]) -> list[Condition]:
    return [one for one in conditions if who[one]]


@MISDIRECTION.on(STRIKING)
def misdirection(strike: Strike) -> None:
    if isinstance(strike.action, Punch) and strike.bare:
        strike.blow.kind = DISORIENT
        strike.multiplier /= 2
        strike.on_hit(lambda: [Gain(strike.target, TRICKED[Stat.GUARD])])


@GUARDTAKER.on(STRIKING)
def guardtaker(strike: Strike) -> None:
    def take(landing: StrikeResult) -> Effects:
        if landing.harm and landing.harm.guard_loss:
            yield Adjust(strike.attacker, Stake.GUARD, 1)

    strike.then(take)


def _loot(fight: Fight, attack: Attack) -> Sequence[str]:
    carried = loot(fight, fight[attack.target]) if attack.melee else ()
    return [f"{one.item.name} (-{PENALTY[one.slot]})" for one in carried]


@rider(POCKETPILFER, _loot, picks=True)
def pocketpilfer(strike: Strike, level: int) -> None:
    wanted = loot(strike.fight, strike.target)[level - 1]
    strike.attack.add(POCKETPILFER, -PENALTY[wanted.slot])
    strike.on(lambda: steal(strike.attacker, strike.target, wanted), Tone.GUARDED, Tone.HIT)


def _takeable(who: Fighter) -> list[Condition | type[Action]]:
    """Its advantages, and the stance that opened its last turn."""
    stances = (kind for kind in ACTIONS.of(who) if kind.stance and kind.id in who.this_turn)
    return [*_held(who, _BOONS), *stances]


def _boons(fight: Fight, attack: Attack) -> Sequence[str]:
    return [f"{one.name} (-1)" for one in _takeable(fight[attack.target])] * attack.melee


@rider(MINE_NOW, _boons, picks=True)
def mine_now(strike: Strike, level: int) -> None:
    def take(landing: StrikeResult) -> Effects:
        if not landing.harm:
            return
        if isinstance(boon, Condition):
            yield Gain(me, boon)
            yield Gain(strike.target, boon, -landing.exceptional)
        elif boon.id not in me.this_turn:
            stance = boon(me.id)
            agility = stance.base_cost(strike.fight).agility
            yield from stance.effects(strike.fight)
            yield Adjust(me, Stake.AGILITY, -agility)
            yield Count(me.this_turn, boon.id)

    me, boon = strike.attacker, _takeable(strike.target)[level - 1]
    strike.improvise(MINE_NOW, 1)
    if strike.index == 0:
        strike.then(take)


class Sleight(Feat, frozen=True):
    """A contest of Style with the Psyche of someone within arm's reach."""

    group = Group.STYLE
    icon = "trick"
    motion = Motion.GESTURE
    aim = Aim.FIGHTER

    def check(self, fight: Fight) -> Check:
        me, other = fight[self.actor], fight[self.target]
        return gather(
            fight, me, Stat.STYLE, self, kind=RollKind.SKILL, other=other, bolster=self.bolster
        )

    def resistance(self, fight: Fight) -> Check:
        return gather(fight, fight[self.target], Stat.PSYCHE, other=fight[self.actor])


@HERE_TAKE_THIS.grants
class HereTakeThis(Sleight, frozen=True):
    condition: str = ""

    id = "here-take-this"
    name = HERE_TAKE_THIS.name
    price = MAJOR

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id, condition=next((one.id for one in _held(me, _BANES)), "")),)

    def unable(self, fight: Fight) -> str | None:
        return None if _held(fight[self.actor], _BANES) else "You have no trouble to share"

    def choices(self, fight: Fight) -> list[Option]:
        banes = tuple((one.id, one.name) for one in _held(fight[self.actor], _BANES))
        return [Option("condition", "Share", banes, self.condition)] if banes else []

    def success(self, fight: Fight, margin: int) -> Effects:
        me, bane = fight[self.actor], CONDITIONS[self.condition]
        yield Gain(fight[self.target], bane, min(me[bane], skill_effect(margin)))
        yield Gain(me, bane, -(margin >= EXCEPTIONAL_MARGIN))


@HERE_TAKE_THIS.grants
class HoldThis(Sleight, frozen=True):
    """Here, Take This with a thing, which fills a hand that might have parried."""

    pick: int = 0
    """A place in the giver's items."""

    id = "hold-this"
    name = "Hold This"
    icon = "item"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return (cls(me.id),) if me.items else ()

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor].items else "You have nothing to give"

    def _things(self, fight: Fight) -> list[Carried]:
        """What it would miss least comes first."""
        return loot(fight, fight[self.actor])[::-1]

    def choices(self, fight: Fight) -> list[Option]:
        names = tuple(enumerate(one.item.name for one in self._things(fight)))
        return [Option("pick", "Give", names, self.pick)] if names else []

    def why_not_target(self, fight: Fight) -> str | None:
        needed = dict(enumerate(one.item.hands for one in self._things(fight))).get(self.pick, 1)
        full = free_hands(fight[self.target]) < needed
        return super().why_not_target(fight) or ("Their hands are full" if full else None)

    def success(self, fight: Fight, margin: int) -> Effects:
        me, other, given = fight[self.actor], fight[self.target], self._things(fight)[self.pick]
        yield Tell(me, "hands-over", other=other, things=(name_in_sentence(given.item),))
        yield LoseItem(me, given)
        yield GainItem(other, Carried(given.item, Slot.HAND))
        yield Gain(other, c.OFF_BALANCE)
        if not given.item.weapon or given.item.weapon.improvised:
            yield Advantage(other, -FULL_HAND_WORTH)


@TRICKSTERS_TONGUE.on(CHECK)
def tricksters_tongue(check: Check) -> None:
    sheet = check.who.sheet
    if check.stat is Stat.INFLUENCE and check.other and check.other.side != check.who.side:
        check.add(TRICKSTERS_TONGUE, max(0, sheet.style - sheet.influence))


@MUG_THE_FUTURE.grants
class MugTheFuture(Action, frozen=True):
    id = "mug-the-future"
    name = MUG_THE_FUTURE.name
    group = Group.STYLE
    icon = "stun"
    per_turn = MAX_MUGGED
    trivial = True

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[SPENT]:
            return TURN_IS_OVER
        return "Still repaying the last loan" if me[REPAYING] else None

    def effects(self, fight: Fight) -> Effects:
        yield Adjust(fight[self.actor], Stake.AP, 1)
        yield Gain(fight[self.actor], IN_DEBT)


@IN_DEBT.on(TURN_START, EARLY)
def repay(fight: Fight, me: Fighter) -> Effects:
    yield from pay_for_stun(me, me[IN_DEBT])
    yield clear(me, IN_DEBT)
    yield Gain(me, REPAYING)


@INTEREST_RATES.grants
class InterestRates(Sleight, frozen=True):
    condition: str = ""

    id = "interest-rates"
    name = INTEREST_RATES.name
    per_turn = 1

    def _open(self, fight: Fight) -> list[Condition]:
        other = fight[self.target]
        banes = [one for one in _held(other, _BANES) if other[one] < one.max_stacks]
        return banes + [one for one in _BOONS if spendable(fight, other, one)]

    def choices(self, fight: Fight) -> list[Option]:
        held = ((one.id, one.name) for one in self._open(fight))
        return [Option("condition", "Work on", (("", "Their worst"), *held), self.condition)]

    def why_not_target(self, fight: Fight) -> str | None:
        return (
            super().why_not_target(fight) if self._open(fight) else "They hold nothing to work on"
        )

    def success(self, fight: Fight, margin: int) -> Effects:
        condition = CONDITIONS.get(self.condition) or self._open(fight)[0]
        sign = -1 if condition in _BOONS else 1
        yield Gain(fight[self.target], condition, sign * skill_effect(margin))


_ORDERS = ((0, "Strike an ally"), *((way, f"Step in direction {way}") for way in DIRECTIONS))


@DISCOUNT.grants
class FiveFingerDiscount(Sleight, frozen=True):
    order: int = 0

    id = "five-finger-discount"
    name = DISCOUNT.name
    price = MAJOR

    def choices(self, fight: Fight) -> list[Option]:
        return [Option("order", "Make them", _ORDERS, self.order)]

    def check(self, fight: Fight) -> Check:
        check = super().check(fight)
        check.add(CONTROL, -CONTROL_PENALTY)
        return check

    def success(self, fight: Fight, margin: int) -> Effects:
        puppet = fight[self.target]
        yield Tell(puppet, "is-played-like-a-puppet", Cue.URGE)
        if self.order:
            yield Travel(puppet, slide(fight, puppet.at, self.order, 1), Motion.SHOVE)
        else:
            allies = [one for one in fight.near(puppet.at, 1) if one.side == puppet.side]
            for ally in [one for one in allies if one is not puppet][:1]:
                yield FreeAttack(plain_attack(puppet, ally.id))
        yield Gain(puppet, CONTROL, MINOR.ap if self.order else MAJOR.ap)


@CONTROL.on(TURN_START)
def spent_for_them(fight: Fight, me: Fighter) -> Effects:
    yield Adjust(me, Stake.AP, -me[CONTROL])
    yield clear(me, CONTROL)


@LANDGRAB.grants
class Landgrab(Trick, frozen=True):
    id = "landgrab"
    name = LANDGRAB.name
    group = Group.STYLE
    price = FREE
    quick = False
    chained = True

    def unable(self, fight: Fight) -> str | None:
        return None if just_did(fight[self.actor], Dash) else "Must follow a Dash"


@DEEP_POCKETS.grants
class DeepPockets(Action, frozen=True):
    id = "deep-pocket-vulpes"
    name = DEEP_POCKETS.name
    group = Group.STYLE
    icon = "item"
    price = MINOR

    def unable(self, fight: Fight) -> str | None:
        return "Use the last one first" if fight[self.actor][TRINKET] else None

    def effects(self, fight: Fight) -> Effects:
        yield Die(lambda face: [Gain(fight[self.actor], TRINKET, (face + 1) // 2)])


@TRINKET.on(STRIKING)
def use_trinket(strike: Strike) -> None:
    me = strike.attacker
    strike.add_damage(TRINKET, me[TRINKET])
    strike.on(lambda: [clear(me, TRINKET)], Tone.GUARDED, Tone.HIT)
