"""What an ability does, as the effects that the rules already have."""

from functools import partial

from rules.board.hexes import Hex, direction_to, disc, distance
from rules.engine import ability_words
from rules.engine.abilities import Ability, Trigger
from rules.engine.areas import landing
from rules.engine.effects import Compound, Count, Effect, because, stake
from rules.engine.events import Acted, Cue, Motion
from rules.engine.forecast import Stakes
from rules.engine.showing import fill, motion_of
from rules.hexaldry.abilities.statuses import STACKS, give
from rules.hexaldry.blows import Blow, Hurt
from rules.hexaldry.checks import Die
from rules.hexaldry.conditions.kinds import WOUNDS
from rules.hexaldry.damage import DAMAGE_TYPES
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.force import Push
from rules.hexaldry.items.carrying import Disarm, with_armor_on
from rules.hexaldry.motion import Travel
from rules.hexaldry.props import is_free
from rules.hexaldry.scenery.fire import AddSmoke, Ignite
from rules.hexaldry.sheet import Sheet
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter, Readied

ABLE = Trait("special-moves", "Special Moves")
"""Held by every sheet that has abilities. It offers the moves, and sets off the traits."""

GUARD_PER_HEAL = 2
MOST_AFTER_SUMMONS = 40
"""Nobody more is summoned to a fight that has had this many fighters."""
_SUMMONS_WITHIN = 3


def why_not_yet(fight: Fight, me: Fighter, ability: Ability) -> str | None:
    bloodied = bool(me[WOUNDS]) or me.guard * 2 <= me.most_guard
    return ability.why_not_yet(me.this_fight, fight.round, bloodied=bloodied)


def spend(fight: Fight, me: Fighter, ability: Ability) -> Effects:
    """Counts one use against its limits."""
    for key, amount in ability.counts_of_a_use(me.this_fight, fight.round).items():
        yield Count(me.this_fight, key, amount)


def caught(fight: Fight, me: Fighter, ability: Ability, hexes: tuple[Hex, ...]) -> list[Fighter]:
    """The furthest first, so that a push does not drive one into the next."""
    standing = filter(None, map(fight.occupant, reversed(hexes)))
    return [one for one in standing if ability.touches(ally=one.side == me.side, owner=one is me)]


def damage_bonus(sheet: Sheet, ability: Ability) -> int:
    """A move has its owner's strength behind it. A trait or an item does not."""
    own = ability.trigger is Trigger.CHOSEN and ability in sheet.abilities
    return ability.extra_damage + sheet.damage * own


def describe(sheet: Sheet, ability: Ability) -> str:
    bonus = damage_bonus(sheet, ability)
    return ability_words.in_full(ability, f"1d6{bonus:+}" if bonus else "1d6")


def riders(me: Fighter, ability: Ability, who: Fighter) -> Effects:
    """What befalls one who is caught, besides damage."""
    if who.out:
        return
    yield from give(who, ability.inflicts)
    yield from (clear(who, STACKS[status][0]) for status in ability.cures)
    yield from _heal(who, ability.heal)
    if ability.disarm:
        yield Disarm(who)
    if ability.push and who is not me:
        yield Push(who, direction_to(me.at, who.at), ability.push, me)
    if (hexes := min(ability.pull, distance(me.at, who.at) - 1)) > 0:
        yield Push(who, direction_to(who.at, me.at), hexes, me)


def _heal(who: Fighter, amount: int) -> Effects:
    if amount:
        yield Gain(who, WOUNDS, -1)
        yield Adjust(who, Stake.GUARD, GUARD_PER_HEAL * amount)


def aftermath(fight: Fight, me: Fighter, ability: Ability, hexes: tuple[Hex, ...]) -> Effects:
    """What comes of it whether or not anyone is caught."""
    if ability.leap and not me.out:
        to = landing(ability, me.at, hexes, partial(is_free, fight))
        yield Travel(me, () if to is None else (to,), Motion.DASH)
    if ability.ground == "fire":
        yield from (Ignite(at, me) for at in hexes if at != me.at or me.out)
    elif ability.ground == "smoke":
        yield from map(AddSmoke, hexes)
    if not me.out:
        yield from give(me, ability.gains)
        yield from _heal(me, ability.recovers)
    for id in ability.summon:
        if id in me.sheet.minions:
            yield Summon(me, me.sheet.minions[id])


class _Wound(Hurt):
    """As from a weapon, so Guard does not halve it."""

    pierce: int = 0

    def _blow(self, fight: Fight) -> Blow:
        blow = Blow(fight, self.who, self.source, self.kind, armed=True, pierce=self.pierce)
        blow.meet_guard()
        return blow


class Unleash(Compound[Fight]):
    """An ability falling on some hexes with no attack roll. Armour and Guard still count."""

    me: Fighter
    ability: Ability
    hexes: tuple[Hex, ...]

    def parts(self, fight: Fight) -> Effects:
        return because(self.ability.id, self._parts(fight))

    def _parts(self, fight: Fight) -> Effects:
        me, ability = self.me, self.ability
        yield from fill(ability, self.hexes)
        for who in caught(fight, me, ability, self.hexes):
            if ability.blow:
                yield Die(partial(self._wound, who, ability.blow))
            yield from riders(me, ability, who)
        yield from aftermath(fight, me, ability, self.hexes)

    def _wound(self, who: Fighter, kind: str, face: int) -> Effects:
        damage = max(1, face + damage_bonus(self.me.sheet, self.ability))
        yield _Wound(who, damage, DAMAGE_TYPES[kind], self.me, self.ability.pierce)


class Announce(Effect[Fight]):
    """Names an ability that nobody has just chosen: a trait, or a blow that was wound up."""

    me: Fighter
    ability: Ability
    at: Hex | None = None

    def apply(self, fight: Fight) -> None:
        motion = Motion.NONE if self.me.out else motion_of(self.ability)
        fight.log.append(Acted(self.me.id, self.ability.id, self.ability.name, motion, at=self.at))


class Summon(Effect[Fight]):
    """A new fighter, on the nearest free hex. It acts from its side's next turn."""

    by: Fighter
    sheet: Sheet

    def _place(self, fight: Fight) -> Hex | None:
        if len(fight.fighters) >= MOST_AFTER_SUMMONS:
            return None
        around = (self.by.at + step for step in disc(_SUMMONS_WITHIN))
        return next((at for at in around if is_free(fight, at) and at not in fight.clouds), None)

    def apply(self, fight: Fight) -> None:
        if (at := self._place(fight)) is None:
            return
        sheet = with_armor_on(self.sheet)
        namesakes = sum(one.sheet.name == sheet.name for one in fight.fighters)
        fighter = Fighter(
            id=len(fight.fighters),
            name=f"{sheet.name} {namesakes + 1}" if namesakes else sheet.name,
            sheet=sheet,
            side=self.by.side,
            at=at,
            facing=self.by.facing,
            began_at=at,
            guard=sheet.guard,
            most_guard=sheet.guard,
            focus=sheet.focus,
            armor=sheet.armor,
            reaction=Readied(sheet.favours),
            items=sheet.items,
        )
        fight.fighters.append(fighter)
        fight.standing[at] = fighter.id
        fight.tell(None, "joins-the-fight", Cue.REVEAL, other=fighter)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if self._place(fight) is not None:
            stake(stakes, self.by, Stake.ADVANTAGE, chance * (self.sheet.guard + self.sheet.ap))
