"""The Beggar among the small folk, and the Beggar's brews."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import granted_by
from rules.brokenworld.downtime import (
    GATHERED,
    DowntimeAction,
    DowntimeFeat,
    between_fights,
    earn,
    recruit,
    wealth,
)
from rules.brokenworld.effects import Do, Gain, GiveForward, Recover, RollOnTable, clear
from rules.brokenworld.gm.answers import Answer
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.playsheets.beggar import sheet
from rules.brokenworld.playsheets.devices import HealingAction, daily, heroes_with, omen
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLING, Band, Result, Roll
from rules.brokenworld.stages import FIGHT_START, TURN_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.commands import Group
from rules.engine.effects import Effect, Tell
from rules.engine.events import Cue

GOOD_COMPANY = Condition("good-company", "Good Company", "influence", 0.2, Lasts.REST, most=2)
GHOST_DOSES = Condition("ghost-doses", "Ghost Doses", "bandage", 0.15, Lasts.REST, most=6)
LIQUOR = Condition("liquor", "Liquor", "item", 0.3, Lasts.REST, most=6)
QUICKENED = Condition("quickened", "Quickened", "dodge", 0.8, Lasts.REST)

NEWS, FOOD, SUPPLIES, RARITY = "news", "food", "supplies", "rarity"
_NEEDS = {NEWS: "news", FOOD: "a hot meal", SUPPLIES: "supplies", RARITY: "a rarity"}
_PRIZE = "fine-walking-stick"
_THIN_PURSE = 2
_AILMENTS = (s.DEBILITATED, *s.STRAINED.values())


@sheet.HUMAN.on(ROLLING)
def word_on_the_street(roll: Roll) -> None:
    foe = roll.against.foe if roll.against else None
    local = between_fights(roll.fight) or (foe is not None and foe.threat <= 1)
    roll.add(sheet.HUMAN.name, int(local and roll.move == "query-the-cosmos"))


@sheet.SERVANT.on(ROLLING)
def on_the_make(roll: Roll) -> None:
    roll.add(sheet.SERVANT.name, int(roll.move == "bend-will" and wealth(roll.who) <= _THIN_PURSE))


@granted_by(sheet.DEVIL)
class DrinkingContest(DowntimeFeat, frozen=True):
    id = "drinking-contest"
    name = sheet.DEVIL.name
    icon = "disorient"
    stats = (Stat.ENDURANCE,)
    summary = "Win it for +1 forward. Below 10, you are addled until you rest"

    def success(self, fight: Fight) -> Effects:
        yield omen(fight[self.actor])

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), *self.miss(fight)]

    def miss(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], sheet.ADDLED)


@sheet.ADDLED.on(ROLLING)
def slurring(roll: Roll) -> None:
    roll.add(sheet.ADDLED.name, -(roll.move == "bend-will"))


@granted_by(sheet.WAYS_AND_MEANS)
class AskAround(DowntimeFeat, frozen=True):
    need: str = NEWS

    id = "ways-and-means"
    name = sheet.WAYS_AND_MEANS.name
    icon = "influence"
    stats = (Stat.PRESENCE,)
    summary = "News is +1 forward, a meal heals a wound, and supplies are 1 wealth"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        hurt = any(one.wounds < one.most_wounds for one in heroes_with(fight, me))
        rare = me.has(sheet.GLEANER) and _PRIZE not in me.gear
        needs = (NEWS, SUPPLIES, *[FOOD] * hurt, *[RARITY] * rare)
        return [cls(me.id, need=need) for need in needs if between_fights(fight)]

    def title(self, fight: Fight) -> str:
        return f"Ask around for {_NEEDS[self.need]}"

    def unable(self, fight: Fight) -> str | None:
        offered = (one.need for one in self.variants(fight, fight[self.actor]))
        return None if self.need in offered else "It is not to be had"

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if self.need == NEWS:
            yield omen(me)
        elif self.need == SUPPLIES:
            yield from earn(me, 1)
        elif self.need == FOOD:
            yield Recover(
                min(heroes_with(fight, me), key=lambda o: o.wounds - o.most_wounds), wounds=1
            )
        else:
            yield Do(me, 2, lambda: setattr(me, "gear", (*me.gear, _PRIZE)))
            yield from (Tell(me, "is-brought-a-fine-walking-stick-and-is-talked-of"), omen(me, -1))
        if me.has(sheet.BEGGARS_GUILD):
            yield RollOnTable(me, sheet.BEGGARS_GUILD, lambda face: [_guildsman(me, face)])

    def partial(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from self.success(fight)
        yield from (Tell(me, "is-led-far-astray", Cue.BANE), Gain(me, sheet.ADDLED))


def _guildsman(me: Fighter, face: int) -> Effect[Fight]:
    return recruit(me, "guide" if face <= 3 else "sage", -1, "food")


@sheet.SMALL_FEET.on(FIGHT_START)
def one_of_the_crowd(fight: Fight, me: Fighter) -> Effects:
    if not any(one.hero for one in fight.enemies(me)):
        yield Gain(me, s.HIDDEN)


@sheet.SMALL_FEET.on(TURN_START)
def noticed_at_last(fight: Fight, me: Fighter) -> Effects:
    return [clear(me, s.HIDDEN)] if fight.round == 2 else []


@sheet.SMALL_FEET.on(GATHERED)
def guild_offers_help(fight: Fight, me: Fighter) -> Effects:
    yield recruit(me, "guide", 0, "food")


@granted_by(sheet.SHARES_A_DRINK)
class ShareADrink(DowntimeFeat, frozen=True):
    id = "sparrow-shares-a-drink"
    name = sheet.SHARES_A_DRINK.name
    icon = "influence"
    stats = (Stat.PRESENCE,)
    summary = "+2 to your next Bend Will or Ply the Market, or +1 on a 7-9"

    def success(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], GOOD_COMPANY, 2)

    def partial(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], GOOD_COMPANY)

    def miss(self, fight: Fight) -> Effects:
        yield omen(fight[self.actor], -1)


@GOOD_COMPANY.on(ROLLING)
def in_good_graces(roll: Roll) -> None:
    if roll.move in ("bend-will", "ply-the-market") and between_fights(roll.fight):
        roll.add(GOOD_COMPANY.name, roll.who[GOOD_COMPANY])
        roll.costs.append(clear(roll.who, GOOD_COMPANY))


@daily(sheet.GHOST_MEDICINE)
def brew_medicine(fight: Fight, me: Fighter) -> Effects:
    yield RollOnTable(me, sheet.GHOST_MEDICINE, lambda doses: [Gain(me, GHOST_DOSES, doses)])


@daily(sheet.METAL_STOMACH)
def brew_liquor(fight: Fight, me: Fighter) -> Effects:
    yield RollOnTable(me, sheet.METAL_STOMACH, lambda doses: [Gain(me, LIQUOR, doses)])


class _Dose(HealingAction, frozen=True):
    stock: ClassVar[Condition]
    group = Group.RECOVER
    icon = "bandage"
    in_fights = True
    per_rest = per_turn = 0

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor][self.stock] else "None is left until you rest"


@granted_by(sheet.GHOST_MEDICINE)
class GiveGhostMedicine(_Dose, frozen=True):
    id = "ghost-medicine"
    name = sheet.GHOST_MEDICINE.name
    stock = GHOST_DOSES
    summary = "Heals, quickens or addles the drinker: each is as likely"

    def effects(self, fight: Fight) -> Effects:
        who = fight[self.target]
        lacking = who.most_stamina - who.stamina
        mends = who.wounds < who.most_wounds and (lacking < 2 or between_fights(fight))
        healing = Recover(who, wounds=1) if mends else Recover(who, lacking)
        results = (healing, Gain(who, QUICKENED), Gain(who, sheet.ADDLED))
        yield Gain(fight[self.actor], GHOST_DOSES, -1)
        yield RollOnTable(who, self, lambda face: [results[(face - 1) // 2]])


@QUICKENED.on(ROLLING)
def quickened(roll: Roll) -> None:
    roll.add(QUICKENED.name, int(roll.move == "avoid-disaster"))


@granted_by(sheet.METAL_STOMACH)
class ShareLiquor(_Dose, frozen=True):
    id = "metal-stomach"
    name = sheet.METAL_STOMACH.name
    stock = LIQUOR
    summary = "The drinker regains 2 stamina, and takes -1 forward"

    def title(self, fight: Fight) -> str:
        return "Share liquor"

    def needs(self, fight: Fight, who: Fighter) -> bool:
        return who.stamina < who.most_stamina

    def effects(self, fight: Fight) -> Effects:
        me, who = fight[self.actor], fight[self.target]
        return [Gain(me, LIQUOR, -1), Recover(who, 2, by=me), GiveForward(who, LIQUOR.id, -1)]


@granted_by(sheet.METAL_STOMACH)
class SellLiquor(DowntimeAction, frozen=True):
    id = "liquor"
    name = LIQUOR.name
    icon = "item"
    worth = 2.0
    summary = "Sells every bottle, for 1 wealth each"

    def title(self, fight: Fight) -> str:
        return "Sell liquor"

    def unable(self, fight: Fight) -> str | None:
        return super().unable(fight) if fight[self.actor][LIQUOR] else "None is left"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [*earn(me, me[LIQUOR]), clear(me, LIQUOR)]


@granted_by(sheet.DOGS_HAIR_REMEDY)
class FolkRemedy(HealingAction, DowntimeFeat, frozen=True):
    id = "dogs-hair-remedy"
    name = sheet.DOGS_HAIR_REMEDY.name
    icon = "bandage"
    stats = (Stat.MIND,)
    summary = "Cures 3 wounds or ailments, or 2 on a 7-9. Doubles or a miss bring a side effect"

    def needs(self, fight: Fight, who: Fighter) -> bool:
        return super().needs(fight, who) or any(who[one] for one in _AILMENTS)

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.doubles = True
        return roll

    def outcome(self, fight: Fight, result: Result, answer: Answer | None) -> Effects:
        who = fight[self.target]
        cures: list[Effect[Fight]] = [Recover(who, wounds=1)] * (who.most_wounds - who.wounds)
        cures += [clear(who, one) for one in _AILMENTS if who[one]]
        cures += [Recover(who, 2)] * 3
        yield from cures[: (0, 2, 3)[result.band]]
        if result.double or result.band is Band.MISS:
            limbs = [Gain(who, s.STRAINED[one], 2) for one in (Stat.STRENGTH, Stat.SKILL)]
            ills = (limbs, [Gain(who, s.SENSELESS)], [Gain(who, s.DEBILITATED)])
            yield RollOnTable(
                who, Label("side-effect", "Side effect"), lambda face: ills[(face - 1) // 2]
            )
