"""The gang in a fight. It shares the Boss's token, which is a group for as long as it holds."""

from msgspec import structs

from rules.brokenworld import conditions as s
from rules.brokenworld.actions import granted_by
from rules.brokenworld.blows import HURT, STRIKING, STRUCK, Blow, Defence, Harm, usual_blow
from rules.brokenworld.damage import Deal, Lose
from rules.brokenworld.downtime import between_fights, earn, wealth
from rules.brokenworld.effects import Do, Gain, GiveForward, WeighedOnce, clear, spend_power
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import name_of
from rules.brokenworld.motion import Summon
from rules.brokenworld.numbers import stat
from rules.brokenworld.playsheets.boss import sheet as m
from rules.brokenworld.playsheets.common import AVOID, helps
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll, attempt
from rules.brokenworld.stages import ARMOR, FIGHT_START, WEAPONS, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, Tag
from rules.engine.commands import Aim, Group
from rules.engine.effects import Count, Effect, Tell
from rules.engine.events import Cue, Motion
from rules.engine.foes import Foe
from rules.engine.foes import Tag as FoeTag
from rules.engine.hooks import EARLY, LATE

GANG = Foe(
    id="the-gang",
    name="The Gang",
    face="thug",
    text="A dozen lackeys, with a score to settle.",
    threat=2,
    wounds=4,
    stamina=2,
    armor=1,
    tags=(FoeTag.GROUP,),
)
BRICKBATS = Weapon(
    "brickbats",
    "Brickbats",
    0,
    False,
    (Tag.THROWN, Tag.INFINITE),
    style="",
    shot=CLOSE,
    natural=True,
)
HEAVY_CASUALTIES = 3

GANGLESS = Condition("gangless", "Gangless", "out", -1, Lasts.REST)
SWOLLEN = Condition("swollen-ranks", "Swollen Ranks", "crowd", 0.3, Lasts.EVER, most=3)

PERSUASION = m.ENFORCE_WILL.order(
    "Win the gang round",
    {"by-example": "By example", "with-1-wealth": "With 1 wealth"},
    icon="crowd",
)
WHO_DODGES = m.DIRTY_WORK.order(
    "Dirty Work is for", {"the-gang": "The gang", "me": "Me"}, icon="crowd"
)
CHIP_IN = m.DO_IT_MYSELF.order("Chip in with Dirty Work", {"yes": "Yes", "no": "No"}, icon="crowd")
SUBLIME = m.BIG_BOSS.order(
    "Sublime Command",
    {"save-my-power": "Save my power", "spend-a-power-die": "Spend a power die"},
    icon="crowd",
)

_DAMAGE, _WOUNDS = "gang:damage", "gang:wounds"
_HELPLESS = (s.FLOORED, s.STUNNED, s.BLINDED, s.CRIPPLED, s.PINNED)


def has_gang(fight: Fight, me: Fighter) -> bool:
    """One who has learned these moves from another sheet always has hangers-on."""
    if not me.has(m.STRENGTH_IN_NUMBERS):
        return True
    return bool(me[s.GROUP]) or (between_fights(fight) and not me[GANGLESS])


@m.STRENGTH_IN_NUMBERS.on(FIGHT_START)
def muster(fight: Fight, me: Fighter) -> Effects:
    def fall_in() -> None:
        me.stamina = me.most_stamina = GANG.stamina

    return () if me[GANGLESS] else (Gain(me, s.GROUP), Do(me, 0, fall_in))


@m.STRENGTH_IN_NUMBERS.on(ARMOR, EARLY)
def bodies_in_the_way(fight: Fight, me: Fighter, armor: int) -> int:
    return max(armor, GANG.armor) if me[s.GROUP] else armor


@m.STRENGTH_IN_NUMBERS.on(WEAPONS)
def street_weapons(fight: Fight, me: Fighter, found: list[Weapon]) -> None:
    found += [BRICKBATS] * me[s.GROUP]


@m.STRENGTH_IN_NUMBERS.on(HURT)
def casualties(harm: Harm) -> Effects:
    fight, me = harm.fight, harm.who
    if not (harm.points and me[s.GROUP]):
        return
    damage, wounds = (me.this_fight.get(key, 0) for key in (_DAMAGE, _WOUNDS))
    yield Count(me.this_fight, _DAMAGE, harm.points)
    yield Count(me.this_fight, _WOUNDS, harm.wounds)
    if me.out:
        if me.has(m.FIERCE_LOYALTY):
            yield Summon(structs.replace(GANG, dice=GANG.dice + 1), me.side, me.at, me)
    elif wounds + harm.wounds >= GANG.wounds:
        yield from (*_split(me, "has-no-gang-left"), Gain(me, GANGLESS))
    elif damage < HEAVY_CASUALTIES <= damage + harm.points and not me.has(m.FIERCE_LOYALTY):
        yield WeighedOnce(("casualties", me.id), lambda: [_steady(fight, me)])


def _split(me: Fighter, what: str) -> Effects:
    return [Tell(me, what, Cue.BANE), clear(me, s.GROUP)]


def _steady(fight: Fight, me: Fighter) -> Effect[Fight]:
    roll = Roll(fight, me, m.ENFORCE_WILL, [Stat.PRESENCE])
    roll.add("No bravery", -("bravery" in me.picked(m.FAILING)))
    return attempt(roll, (), persuade(me), _split(me, "is-deserted-by-the-gang"))


def persuade(me: Fighter) -> Effects:
    """What a 7-9 on Enforce Will costs."""
    if not PERSUASION.usual(me) and wealth(me) > 0:
        return earn(me, -1)
    return [GiveForward(me, "leading-by-example", -1)]


@m.DEVIL.on(ROLLING)
def colourful_abuse(roll: Roll) -> None:
    if roll.move == m.ENFORCE_WILL.id and not roll.who[s.SILENCED]:
        roll.add(m.DEVIL.name, 1)


@m.ENFORCE_WILL.on(ROLLING)
def in_command(roll: Roll) -> None:
    """A follower can be browbeaten too."""
    if roll.move == "command" and not roll.who.has(m.STRENGTH_IN_NUMBERS):
        roll.add(m.ENFORCE_WILL.name, 1)


@m.BIG_BOSS.on(ROLLING)
def big_boss(roll: Roll) -> None:
    me = roll.who
    if roll.move == m.ENFORCE_WILL.id:
        roll.least = max(roll.least, Band.PARTIAL)
        owed = roll.channel + (roll.action.power_cost() if roll.action else 0)
        if not SUBLIME.usual(me) and me.power > owed:
            roll.least = Band.SUCCESS
            roll.costs += spend_power(roll.fight, me)


@m.HUMAN.on(ROLLING)
def tight_knit(roll: Roll) -> None:
    if roll.move == "defy-fate" and roll.who[s.GROUP]:
        roll.add(m.HUMAN.name, 1, regardless=True)


@m.HUMAN.on(ROLLED)
def sacrifice(roll: Roll, result: Result) -> Effects:
    if roll.move == "defy-fate" and roll.who[s.GROUP] and result.band is not Band.MISS:
        yield Tell(roll.who, "lives-because-a-lackey-does-not", Cue.BANE)
        yield Count(roll.who.this_fight, _WOUNDS)


def _delegates(fight: Fight, me: Fighter) -> bool:
    return WHO_DODGES.usual(me) and has_gang(fight, me)


def _chips_in(me: Fighter) -> bool:
    return me.has(m.DO_IT_MYSELF) and CHIP_IN.usual(me)


@m.DIRTY_WORK.on(ROLLING, LATE)
def dirty_work(roll: Roll) -> None:
    me = roll.who
    if roll.move != AVOID or not _delegates(roll.fight, me):
        return
    skilled = {m.DIAMONDS[pick]: pick for pick in me.picked(m.DIAMONDS_OF_THE_ROUGH)}
    best = max((*roll.stats, Stat.PRESENCE), key=lambda one: stat(me, one) + (one in skilled))
    roll.stats = [best]
    if best in skilled:
        roll.add(name_of(skilled[best]), 1)


@m.DIRTY_WORK.on(ROLLED)
def resentment(roll: Roll, result: Result) -> Effects:
    fight, me = roll.fight, roll.who
    if roll.move != AVOID or me.out or not _delegates(fight, me):
        return
    if result.band is Band.SUCCESS and _chips_in(me):
        yield GiveForward(me, "chipped-in")
    elif result.band is Band.MISS and not me[s.DEBILITATED]:
        calming = Roll(fight, me, m.ENFORCE_WILL, [Stat.PRESENCE])
        calming.add("No discipline", -("discipline" in me.picked(m.FAILING)))
        yield attempt(calming, (), persuade(me), [Gain(me, s.DEBILITATED)])


@m.DIRTY_WORK.on(STRUCK)
def bear_the_brunt(defence: Defence) -> None:
    blow, me = defence.blow, defence.who
    dodged = not (blow.reprisal or blow.action)
    if dodged and _delegates(blow.fight, me) and not _chips_in(me):
        defence.tempts_fate = False


@m.TRADE.on(FIGHT_START)
def soldiers(fight: Fight, me: Fighter) -> Effects:
    if "mercenary-work" in me.picked(m.TRADE) and not me[GANGLESS]:
        yield GiveForward(me, "mercenaries")


helps(
    m.TRADE, {"extortion": "bend-will", "smuggling": "ply-the-market", "thievery": "break-object"}
)
helps(m.FAILING, {"brains": "pry-secrets"}, -1)


@m.BEAST_HEADED_GOD.on(STRIKING)
def pile_on(blow: Blow) -> None:
    if blow.grapples and blow.source and blow.source[s.GROUP]:
        blow.grapples_any, blow.exposes = True, False


@m.FIERCE_LOYALTY.on(STRIKING)
def fierce_loyalty(blow: Blow) -> None:
    me = blow.source
    if me and me[s.GROUP] and (me.wounds == 1 or _helpless(blow.fight, me)):
        blow.add(m.FIERCE_LOYALTY.name)


def _helpless(fight: Fight, who: Fighter) -> bool:
    return any(who[condition] for condition in _HELPLESS) or fight.holder_of(who) is not None


@m.NOTHING_TO_MESS_WITH.on(STRIKING)
def stomp(blow: Blow) -> None:
    if blow.source and blow.source[s.GROUP] and _helpless(blow.fight, blow.target):
        blow.add(m.NOTHING_TO_MESS_WITH.name)


@SWOLLEN.on(STRIKING)
def more_fists(blow: Blow) -> None:
    if blow.source and blow.source[s.GROUP]:
        blow.add(SWOLLEN.name, blow.source[SWOLLEN])


@SWOLLEN.on(ROLLING)
def unruly(roll: Roll) -> None:
    roll.add(SWOLLEN.name, -roll.who[SWOLLEN])


@SWOLLEN.on(ROLLED)
def mutiny(roll: Roll, result: Result) -> Effects:
    if roll.move == m.ENFORCE_WILL.id and result.band is Band.MISS:
        yield from (Tell(roll.who, "faces-a-mutiny", Cue.BANE), clear(roll.who, SWOLLEN))


@granted_by(m.TOTAL_NUTTERS)
class TotalNutters(Feat, frozen=True):
    id = "total-nutters"
    name = m.TOTAL_NUTTERS.name
    group = Group.ATTACK
    icon = "frenzy"
    motion = Motion.THROW
    aim = Aim.FIGHTER
    range = CLOSE
    stats = (Stat.PRESENCE,)
    summary = "Enforce Will for a mad charge: +1 die, area and forceful, at a cost of 1 health"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not me[s.GROUP]:
            return "Needs the gang"
        return None if me.health > 1 else "It would be your last wound"

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.label, roll.against = m.ENFORCE_WILL, None
        return roll

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        blow = usual_blow(fight, me, fight[self.target], self)
        blow.add(self.name)
        blow.action, blow.tags = self, {Tag.AREA, Tag.FORCEFUL}
        return [Deal(blow.gathered()), Lose(me, 1)]

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), *persuade(fight[self.actor])]
