"""Armour, Aid, and standing fast."""

from rules.board.hexes import Hex
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import BESIDES, YES, Action, Answers, granted_by, option_of
from rules.brokenworld.basic.aid import AIDING, Aid
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.basic.handling import BreakObject
from rules.brokenworld.blows import DEALT, NEGATE, STRIKING, Blow, Defence, Harm
from rules.brokenworld.downtime import earn, wealth
from rules.brokenworld.effects import Do, Gain, GiveForward, Stake, clear
from rules.brokenworld.gm.tactics import move_of
from rules.brokenworld.ground import HARD, threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Discard, Wreck
from rules.brokenworld.numbers import worn
from rules.brokenworld.playsheets.law import sheet as m
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import ROLLED, ROLLING, Band, Result, Roll
from rules.brokenworld.stages import ARMOR, MOVED, RESIST, REST, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE, Tag
from rules.engine.effects import Effect, Tell, stake
from rules.engine.events import Cue
from rules.engine.foes import Tag as FoeTag
from rules.engine.forecast import Stakes
from rules.engine.hooks import EARLY, LATE

BATTERED = Condition("battered", "Battered", "armor", -1.1, Lasts.EVER, most=3)
"""Points that its armour has lost, until they are paid for at a rest."""
BASALT = Condition("basalt", "Basalt", "stance", 0, Lasts.FIGHT)
ON_THE_ANVIL = Condition("on-the-anvil", "On the Anvil", "pressure", -0.6, Lasts.FIGHT)

FORTRESS = m.BODY_FORTRESS.order(
    "Spend armour",
    {"on-a-last-wound": "On a last wound", "on-any-wound": "On any wound", "never": "Never"},
    icon="armor",
)
_FAMOUS, _STONE = 3, 2


def plate_left(me: Fighter) -> int:
    """What its suit is still worth. An angel's skin is no part of it."""
    suit = worn(me)
    return (_FAMOUS if me.has(m.IRON_SOUL) else suit.value) - me[BATTERED] if suit else 0


@m.IRON_SOUL.on(ARMOR, EARLY)
def famous(fight: Fight, me: Fighter, armor: int) -> int:
    return max(armor, _FAMOUS) if worn(me) else armor


@BATTERED.on(ARMOR)
def battered(fight: Fight, me: Fighter, armor: int) -> int:
    return armor - me[BATTERED]


@m.ANGEL.on(ARMOR, LATE)
def stone(fight: Fight, me: Fighter, armor: int) -> int:
    return max(armor, _STONE)


@BATTERED.on(REST)
def repairs(fight: Fight, me: Fighter) -> Effects:
    if me.has(m.IRON_SOUL):
        yield clear(me, BATTERED)
    elif paid := min(me[BATTERED], wealth(me)):
        yield from (*earn(me, -paid), Gain(me, BATTERED, -paid))


@RESIST.always
def fearless(fight: Fight, who: Fighter, what: str, by: Fighter | None) -> Effects | None:
    near = (who, *fight.allies(who, CLOSE)) if what in (s.SHAKEN.id, "charmed") else ()
    return () if any(one.has(m.IRON_SOUL) and worn(one) for one in near) else None


@m.IRON_SOUL.on(ROLLING)
def menace(roll: Roll) -> None:
    if roll.move == "bend-will" and worn(roll.who):
        roll.add(m.IRON_SOUL.name, 1)


@m.BODY_FORTRESS.on(NEGATE)
def body_fortress(defence: Defence, points: int) -> Effects | None:
    me, suit, answer = defence.who, worn(defence.who), FORTRESS.of(defence.who)
    enough = me.health if FORTRESS.usual(me) else me.stamina + 1
    if not suit or plate_left(me) < 1 or points < enough or answer == "never":
        return None
    taken = Tell(me, "takes-it-on-the-armour", Cue.BLOCK)
    if plate_left(me) > 1:
        return [taken, Gain(me, BATTERED)]
    ruined = Discard(me, suit.id, "sheds-the-ruins-of-item")
    return [taken, ruined, clear(me, BATTERED), Do(me, me[BATTERED] * BATTERED.worth - 1)]


@option_of(m.BODY_HAMMER)
def lean_in(fight: Fight, action: Action) -> Answers:
    return YES if isinstance(action, Attack) and plate_left(fight[action.actor]) > 0 else {}


@m.BODY_HAMMER.on(STRIKING)
def body_hammer(blow: Blow) -> None:
    if blow.source and blow.chose(m.BODY_HAMMER):
        blow.add(m.BODY_HAMMER.name)
        blow.costs.append(Gain(blow.source, BATTERED))


@m.JUGGERNAUT.on(RESIST)
def unburdened(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what == Tag.UNWIELDY else None


@m.JUGGERNAUT.on(ROLLING)
def feat_of_strength(roll: Roll) -> None:
    if roll.move in ("break-object", m.UNLIMITED_CHARIOT.id):
        roll.add(m.JUGGERNAUT.name, 1)


class _Flatten(Effect[Fight]):
    who: Fighter
    at: Hex

    def apply(self, fight: Fight) -> None:
        Wreck(self.at, *HARD).apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.OBJECT, chance)


@granted_by(m.UNLIMITED_CHARIOT)
class UnlimitedChariot(BreakObject, frozen=True):
    id = "unlimited-chariot"
    name = m.UNLIMITED_CHARIOT.name
    icon = "tackle"
    stats = (Stat.STRENGTH,)
    free = True
    summary = "Smashes any object outright; short of a 10+, that takes your action"

    def unable(self, fight: Fight) -> str | None:
        return "One move a turn" if fight[self.actor].acted else None

    def success(self, fight: Fight) -> Effects:
        yield _Flatten(fight[self.actor], self.target)

    def partial(self, fight: Fight) -> Effects:
        return [*self.success(fight), *self.miss(fight)]

    def miss(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Do(me, -0.3, lambda: setattr(me, "acted", True))


@granted_by(m.PILLAR_OF_BASALT)
class PillarOfBasalt(Action, frozen=True):
    id = "het-transforms-into-a-pillar-of-basalt"
    name = m.PILLAR_OF_BASALT.name
    icon = "stance"
    free = True
    power = 1
    summary = "Nothing moves, floors or grapples you, until you walk or make any move but Aid"

    def title(self, fight: Fight) -> str:
        return "Pillar of Basalt"

    def in_force(self, fight: Fight) -> bool:
        return bool(fight[self.actor][BASALT])

    def unable(self, fight: Fight) -> str | None:
        return "Already planted" if self.in_force(fight) else None

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        moves = [move_of(one, one.threat.move) for one in threats_on(fight, me) if one.threat]
        shoves = sum(FoeTag.FORCEFUL in move.tags for move in moves)
        return [Gain(me, BASALT), Do(me, 0.7 * shoves * me.acted)]


@BASALT.on(RESIST)
def planted(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    return () if what in ("push", "grab", s.FLOORED.id) else None


@BASALT.on(MOVED)
def uprooted(fight: Fight, me: Fighter) -> Effects:
    yield clear(me, BASALT)


@BASALT.on(BESIDES)
def stirs(fight: Fight, action: Action) -> Effects:
    if action.uses_move(fight) and not isinstance(action, Aid):
        yield clear(fight[action.actor], BASALT)


@m.SUSPICIOUS.on(ROLLING)
def suspicious(roll: Roll) -> None:
    me = roll.who
    if isinstance(roll.action, Aid) and me.hero and (ward := roll.fight[roll.action.target]).hero:
        roll.add(m.SUSPICIOUS.name, int(all(bond.name != ward.name for bond in me.hero.bonds)))


def _aided(roll: Roll, result: Result) -> bool:
    return isinstance(roll.action, Aid) and result.band is not Band.MISS


@m.MANTRA_OF_HET.on(ROLLED)
def mantra_of_het(roll: Roll, result: Result) -> Effects:
    return [Gain(roll.who, AIDING)] if _aided(roll, result) else ()


@m.SOLID_ROCK.on(ROLLED)
def solid_rock(roll: Roll, result: Result) -> Effects:
    return [GiveForward(roll.who, "solid-rock")] if _aided(roll, result) else ()


@m.WALLS_SURROUND.on(ROLLING)
def never_fails(roll: Roll) -> None:
    if isinstance(roll.action, Aid):
        roll.least = max(roll.least, Band.PARTIAL)


@m.WALLS_SURROUND.on(ROLLED)
def walls_surround(roll: Roll, result: Result) -> Effects:
    return [Gain(roll.who, AIDING)] if _aided(roll, result) and result.band is Band.SUCCESS else ()


@m.HET_SMASHES.on(STRIKING)
def het_smashes(blow: Blow) -> None:
    if blow.source and blow.source[AIDING]:
        blow.tags.add(Tag.FORCEFUL)
        blow.pierce = max(blow.pierce, 1)


@m.ANVIL.on(DEALT)
def lays_it_on_the_anvil(harm: Harm) -> Effects:
    if harm.points and harm.source and harm.who.side != harm.source.side:
        yield Gain(harm.who, ON_THE_ANVIL, link=harm.source)


@STRIKING.always
def hammer_falls(blow: Blow) -> None:
    target, source = blow.target, blow.source
    if target[ON_THE_ANVIL] and blow.action and source and source.id != target.linked(ON_THE_ANVIL):
        blow.add(ON_THE_ANVIL.name)
        blow.costs.append(clear(target, ON_THE_ANVIL))
