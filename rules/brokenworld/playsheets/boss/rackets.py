"""What a gang is good for besides fighting."""

from collections.abc import Iterable
from typing import Self

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, granted_by
from rules.brokenworld.basic.insight import STUDIED
from rules.brokenworld.downtime import (
    JOB_DONE,
    DowntimeAction,
    DowntimeFeat,
    between_fights,
    earn,
    learn,
)
from rules.brokenworld.effects import Do, Gain, GiveForward, Recover, clear
from rules.brokenworld.gear.items import BARE_HANDS, BOMB, FINE, ITEMS, Armor, Weapon, item
from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.gm.making import make_enemy
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import name_of
from rules.brokenworld.motion import Summon
from rules.brokenworld.numbers import weapons
from rules.brokenworld.playsheets.boss import sheet as m
from rules.brokenworld.playsheets.boss.gang import SWOLLEN
from rules.brokenworld.playsheets.common import by_rank, gain_gear, helps, is_minor
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import FIGHT_START, SESSION_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE
from rules.engine.effects import Count

GRUDGE = Condition("grudge", "Grudge", "bane", -0.4, Lasts.EVER)
"""Someone important has been crossed, and pays the next enemy to settle it."""
RENOWNED = Condition("renowned", "Renowned", "glory", 0.1, Lasts.EVER)


def takings(me: Fighter, amount: int) -> Effects:
    return earn(me, amount + me.has(m.FAME_AND_FORTUNE))


@m.SERVANT.on(SESSION_START)
def deep_pockets(fight: Fight, me: Fighter) -> Effects:
    return takings(me, 1)


@m.GOT_A_GUY.on(SESSION_START)
def side_gigs(fight: Fight, me: Fighter) -> Effects:
    return takings(me, 2)


helps(m.GOT_A_GUY, m.GUYS)


@m.THE_BOSS.on(ROLLED)
def a_moment_of_pride(roll: Roll, result: Result) -> Effects:
    me = roll.who
    obeyed = roll.move in ("command", m.ENFORCE_WILL.id) and result.band is Band.SUCCESS
    if obeyed and not me.used.get(m.THE_BOSS.id):
        yield Count(me.used, m.THE_BOSS.id)
        yield from learn(me)
        yield GiveForward(me, m.THE_BOSS.id)


@granted_by(m.EXTORT)
class Extort(DowntimeFeat, frozen=True):
    id = "extort"
    name = m.EXTORT.name
    stats = (Stat.PRESENCE,)
    worth = 1.0
    summary = "Squeezes out 3 wealth. On a 7-9, 2 and a Grudge; on a miss, only trouble"

    def success(self, fight: Fight) -> Effects:
        return takings(fight[self.actor], 3)

    def partial(self, fight: Fight) -> Effects:
        return [*takings(fight[self.actor], 2), Gain(fight[self.actor], GRUDGE)]

    def miss(self, fight: Fight) -> Effects:
        return [Gain(fight[self.actor], GRUDGE), Gain(fight[self.actor], s.DEBILITATED)]


@GRUDGE.on(FIGHT_START)
def scores_to_settle(fight: Fight, me: Fighter) -> Effects:
    yield from (Gain(foe, s.EMPOWERED, 3) for foe in by_rank(fight, me)[:1])
    yield clear(me, GRUDGE)


@m.COUSIN.on(ROLLING)
def cousins(roll: Roll) -> None:
    if roll.move == "gather-power":
        roll.add("A cousin", 1)


@granted_by(m.SWELL_RANKS)
class SwellRanks(DowntimeAction, frozen=True):
    id = "swell-ranks"
    name = m.SWELL_RANKS.name
    summary = "The gang deals +1 die, and you take -1 ongoing"

    def unable(self, fight: Fight) -> str | None:
        full = fight[self.actor][SWOLLEN] == SWOLLEN.most
        return "The gang can grow no more" if full else super().unable(fight)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [Gain(me, SWOLLEN), Do(me, -me[SWOLLEN])]


@granted_by(SWOLLEN)
class ThinTheRanks(Action, frozen=True):
    id = "thin-the-ranks"
    name = "Thin the ranks"
    icon = "crowd"
    free = True
    summary = "Sends the newest recruits home"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], SWOLLEN, -1)


@granted_by(m.KNOW_A_GUY)
class KnowAGuy(Action, frozen=True):
    id = "i-know-a-guy"
    name = m.KNOW_A_GUY.name
    icon = "item"
    free = True
    power = 1
    per_rest = 1
    summary = "The goods arrive at once. Their owner will bear a Grudge"

    def _loot(self, fight: Fight) -> str:
        return next(iter(fight[self.actor].picked(m.KNOW_A_GUY)), m.LOOT[0])

    def title(self, fight: Fight) -> str:
        return f"Send for {name_of(self._loot(fight)).lower()}"

    def effects(self, fight: Fight) -> Effects:
        me, loot = fight[self.actor], self._loot(fight)
        yield Gain(me, GRUDGE)
        if loot == "mercenaries":
            yield Summon(make_enemy(1), me.side, me.at, me)
        elif loot == "armaments":
            arms = (one for one in weapons(fight, me) if not (one.natural or one.fine))
            plain = next(arms, None)
            yield from gain_gear(me, FINE + plain.id if plain else BOMB.id)
            yield Do(me, 1)
        elif loot == "poisons":
            yield from (*gain_gear(me, VIAL.id), *gain_gear(me, VIAL.id))
        elif loot == "dangerous-secrets":
            yield from (Gain(foe, STUDIED) for foe in by_rank(fight, me)[:2])
        elif loot == "intoxicants":
            for who in (me, *fight.allies(me, CLOSE)):
                yield Recover(who, stamina=2, by=me)
        else:
            yield from (*takings(me, 4), Do(me, 1))


@m.FAME_AND_FORTUNE.on(FIGHT_START)
def heard_of_us(fight: Fight, me: Fighter) -> Effects:
    known = (foe for foe in by_rank(fight, me) if not is_minor(foe))
    return [GiveForward(me, m.FAME_AND_FORTUNE.id, against=foe) for foe in known]


@m.FAME_AND_FORTUNE.on(JOB_DONE)
def a_bigger_cut(fight: Fight, me: Fighter) -> Effects:
    return earn(me, 1)


@m.FAME_AND_FORTUNE.on(ROLLED)
def word_spreads(roll: Roll, result: Result) -> Effects:
    if roll.move == "bend-will" and result.band is Band.SUCCESS:
        yield Gain(roll.who, RENOWNED)


@RENOWNED.on(ROLLING)
def renowned(roll: Roll) -> None:
    if roll.move == "gather-power":
        roll.add(RENOWNED.name, 1)


@m.GILDED_REPUTATION.on(ROLLING)
def name_dropping(roll: Roll) -> None:
    if roll.move == "ply-the-market":
        roll.least = Band.SUCCESS


@granted_by(m.GILDED_REPUTATION)
class OnTheHouse(DowntimeAction, frozen=True):
    item: str = ""

    id = "gilded-reputation"
    name = m.GILDED_REPUTATION.name
    summary = "Takes one common weapon or suit of armour without paying"

    @staticmethod
    def _wanted(me: Fighter) -> list[str]:
        arms = (one for one in ITEMS.values() if isinstance(one, Weapon | Armor))
        usable = (one for one in arms if one.style in me.styles and one.price and not one.rare)
        return [one.id for one in usable if one.id not in me.gear and one not in BARE_HANDS]

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id, item=id) for id in cls._wanted(me) if between_fights(fight)]

    def title(self, fight: Fight) -> str:
        return f"{item(self.item).name}, on the house"

    def unable(self, fight: Fight) -> str | None:
        offered = self.item in self._wanted(fight[self.actor])
        return super().unable(fight) if offered else "That is not on offer"

    def effects(self, fight: Fight) -> Effects:
        return gain_gear(fight[self.actor], self.item)
