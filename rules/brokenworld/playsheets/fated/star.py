"""The Fated's destiny, and the fire that it lends."""

from collections.abc import Iterable
from typing import Self

from rules.board.hexes import neighbours
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.blows import DEALT, HURT, STRIKING, Blow, Harm, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.downtime import LOYALTY, TRAINED, between_fights, learn, recruit
from rules.brokenworld.effects import (
    Do,
    EndThreat,
    Gain,
    GainPower,
    GiveForward,
    Recover,
    spend_power,
)
from rules.brokenworld.feats import Feat
from rules.brokenworld.followers import sway
from rules.brokenworld.ground import OPEN_DOOR, aware, in_range
from rules.brokenworld.hero import MAX_LOYALTY, Follower, Kind, Stat
from rules.brokenworld.playsheets.common import is_minor, rank
from rules.brokenworld.playsheets.devices import heroes_with, mighty, omen, spare_power
from rules.brokenworld.playsheets.fated import sheet
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED_AGAINST, ROLLING, Band, Roll, attempt
from rules.brokenworld.stages import ARMOR, POWER_SPENT, SESSION_START, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE_FAR, FAR
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue

FLASH = sheet.BLINDING_STAR.order(
    "Your radiance",
    {"blinds-all-who-see-it": "Blinds all who see it", "cows-the-nearest": "Cows the nearest"},
)
REKINDLE = sheet.UNQUENCHABLE.order("Spend power on your first wound", {"yes": "Yes", "no": "No"})

CALLED_OUT = Condition("called-out", "Called Out", "flag", -0.5, Lasts.FIGHT)
_LOCKED = "locked-door"


def _destined(roll: Roll) -> bool:
    return between_fights(roll.fight) or mighty(roll.against)


@sheet.HUMAN.on(ROLLING)
def read_the_signs(roll: Roll) -> None:
    roll.add(sheet.HUMAN.name, int(roll.move == "query-the-cosmos" and _destined(roll)))


@sheet.SERVANT.on(ROLLING)
def voice_of_destiny(roll: Roll) -> None:
    roll.add(sheet.SERVANT.name, int(roll.move == "bend-will" and _destined(roll)))


@granted_by(sheet.DESTINY)
class CallOut(Action, frozen=True):
    id = "call-out"
    name = "Call Out"
    icon = "flag"
    aim = Aim.FIGHTER
    range = CLOSE_FAR
    free = spoken = quick = True
    per_fight = 1
    summary = "+1 to your rolls against it. Felling it heals the party, if it is of threat 2+"

    def effects(self, fight: Fight) -> Effects:
        me, other = fight[self.actor], fight[self.target]
        return [Gain(other, CALLED_OUT, link=me), Do(me, rank(other) / 4)]


@CALLED_OUT.on(ROLLED_AGAINST)
def in_the_way_of_destiny(roll: Roll) -> None:
    if roll.against and roll.against.linked(CALLED_OUT) == roll.who.id:
        roll.add(sheet.DESTINY.name, 1)


@sheet.DESTINY.on(STRIKING)
def a_destined_meeting(blow: Blow) -> None:
    me, rival = blow.source, blow.target
    if me and blow.action and rival.hero and rival.linked(CALLED_OUT) == me.id:
        blow.add(sheet.DESTINY.name)


def _is_a_milestone(me: Fighter, fallen: Fighter) -> bool:
    return mighty(fallen) or (fallen.linked(CALLED_OUT) == me.id and not is_minor(fallen))


@sheet.DESTINY.on(DEALT)
def milestone(harm: Harm) -> Effects:
    me = harm.source
    if (
        me
        and harm.felled
        and _is_a_milestone(me, harm.who)
        and not me.this_fight.get(sheet.DESTINY.id)
    ):
        yield Count(me.this_fight, sheet.DESTINY.id)
        yield Tell(me, "is-a-step-nearer-to-destiny", Cue.BOON)
        for who in heroes_with(harm.fight, me):
            yield from (Recover(who, wounds=who.most_wounds), *learn(who))


@sheet.ARMOR_OF_WILL.on(ARMOR)
def armor_of_will(fight: Fight, me: Fighter, armor: int) -> int:
    return armor + (not me.stamina)


@sheet.BLINDING_STAR.on(POWER_SPENT)
def blinding_star(fight: Fight, me: Fighter) -> Effects:
    near = (one for one in fight.enemies(me) if in_range(fight, me.at, one.at, FAR))
    watching = [one for one in near if aware(fight, one, me)]
    if FLASH.usual(me):
        yield from (Gain(one, s.BLINDED, by=me) for one in watching)
    elif watching:
        yield from (EndThreat(watching[0]), Gain(watching[0], s.SHAKEN, by=me))
    yield GiveForward(me, sheet.BLINDING_STAR.id)


@sheet.VENGEFUL_STAR.on(HURT)
def vengeful_star(harm: Harm) -> Effects:
    me, foe, star = harm.who, harm.source, sheet.VENGEFUL_STAR
    if harm.wounds and foe and foe.side != me.side and harm.hit.blow.label.id != star.id:
        yield Deal(plain_blow(harm.fight, me, foe, star, 1))


@granted_by(sheet.PRIM_MASTERS_THE_ROAD)
class OpenTheWay(Action, frozen=True):
    id = "prim-masters-the-road"
    name = sheet.PRIM_MASTERS_THE_ROAD.name
    group = Group.SCENERY
    icon = "door"
    aim = Aim.HEX
    free = True
    summary = "Opens a locked door, but the omens darken"
    no_target = "No locked door is beside you"

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        return [cls(me.id)] if _LOCKED in fight.props.values() else []

    def candidates(self, fight: Fight) -> Iterable[int]:
        return [at for at in neighbours(fight[self.actor].at) if at in fight.props]

    def bad_target(self, fight: Fight) -> str | None:
        locked = fight.props.get(self.target) == _LOCKED
        return super().bad_target(fight) if locked else "That is not a locked door"

    def effects(self, fight: Fight) -> Effects:
        def unlock() -> None:
            fight.props[self.target] = OPEN_DOOR
            fight.doom += 1

        me = fight[self.actor]
        return [Do(me, 0.5, unlock), Tell(me, "is-let-through-and-is-noticed", Cue.DOOR)]


@sheet.PRIM_MASTERS_THE_ROAD.on(ROLLING)
def knows_the_way(roll: Roll) -> None:
    if roll.move == "avoid-disaster" and between_fights(roll.fight):
        roll.add(sheet.PRIM_MASTERS_THE_ROAD.name, 1)


@sheet.HARDEN_BLADES.on(TRAINED)
def harden_blades(fight: Fight, me: Fighter) -> Effects:
    yield omen(me)


@sheet.INTERTWINED_FLAME.on(SESSION_START)
def intertwined_flame(fight: Fight, me: Fighter) -> Effects:
    beloved, sublime = _beloved(me), me.has(sheet.SUBLIME_FLAME)
    if not beloved:
        loyalty = 0 if sublime else 1
        yield recruit(me, Kind.LOVE_INTEREST, loyalty)
    else:
        loyalty = MAX_LOYALTY if sublime else beloved.loyalty
        yield from sway(me, beloved, loyalty - beloved.loyalty) if loyalty > beloved.loyalty else ()
    if loyalty > 0:
        yield GainPower(me)


@sheet.INTERTWINED_FLAME.on(TRAINED)
def falls_in_love(fight: Fight, me: Fighter) -> Effects:
    yield recruit(me, Kind.LOVE_INTEREST, 0 if me.has(sheet.SUBLIME_FLAME) else 1)


def _beloved(me: Fighter) -> Follower | None:
    return me.hero.follower(Kind.LOVE_INTEREST) if me.hero else None


@sheet.SUBLIME_FLAME.on(ROLLING)
def called_back(roll: Roll) -> None:
    if roll.move == "defy-fate" and _beloved(roll.who):
        roll.least = max(roll.least, Band.PARTIAL)


@sheet.STORIED_HERO.on(ROLLING)
def storied_hero(roll: Roll) -> None:
    roll.add(sheet.STORIED_HERO.name, int(roll.move == "gather-power"))


@sheet.STORIED_HERO.on(LOYALTY)
def believers(fight: Fight, me: Fighter, loyalty: int) -> int:
    return max(loyalty, 1)


@option_of(sheet.BEND_FATE)
def bend(fight: Fight, action: Action) -> Answers:
    bent = fight[action.actor].used.get(sheet.BEND_FATE.id, 0)
    if not isinstance(action, Feat) or bent > 1 or (bent and not spare_power(fight, action)):
        return {}
    return {"yes": "Roll twice, for a power die"} if bent else {"yes": "Roll twice"}


@sheet.BEND_FATE.on(ROLLING)
def bend_fate(roll: Roll) -> None:
    if roll.chose(sheet.BEND_FATE):
        me, key = roll.who, sheet.BEND_FATE.id
        roll.twice = True
        roll.costs += [*spend_power(roll.fight, me, me.used.get(key, 0)), Count(me.used, key)]


@sheet.MARTYR.on(STRIKING)
def martyr(blow: Blow) -> None:
    blow.add(sheet.MARTYR.name, bool(blow.source and blow.source.wounds == 1))


@sheet.UNQUENCHABLE.on(HURT)
def unquenchable(harm: Harm) -> Effects:
    fight, me, move = harm.fight, harm.who, sheet.UNQUENCHABLE
    first = harm.wounds and harm.hit.blow.tempts_fate and not me.this_fight.get(move.id)
    if first:
        yield Count(me.this_fight, move.id)
    if first and me.wounds and me.power and not me.out and REKINDLE.usual(me):
        yield from spend_power(fight, me)
        forward = GiveForward(me, move.id)
        roll = Roll(fight, me, move, [Stat.ENDURANCE])
        yield attempt(roll, [Recover(me, me.most_stamina), forward], [forward])
