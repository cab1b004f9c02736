"""Why the Master is so hard to hurt."""

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.aid import AID_RANGE
from rules.brokenworld.blows import ALLY_STRUCK, INTERCEPT, STRUCK, Blow, Defence, plain_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Gain, Recover, spend_power
from rules.brokenworld.fate import defy_fate
from rules.brokenworld.ground import GAS, aware, in_range, threats_on
from rules.brokenworld.hero import Stat
from rules.brokenworld.numbers import worn
from rules.brokenworld.playsheets.devices import negate
from rules.brokenworld.playsheets.master import sheet
from rules.brokenworld.rolls import ROLLED, Attempt, Band, Result, Roll
from rules.brokenworld.stages import ARMOR, RESIST, RESPITE, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import CLOSE_FAR, Shield, Tag
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue
from rules.engine.goals import NOBODY
from rules.engine.hooks import EARLY, LATE

SWAT = sheet.SWAT_AT_FLIES.order(
    "Swat at blows", {"always": "Always", "never": "Never"}, icon="parry"
)
PARRY = sheet.SUBLIME_PARRY.order(
    "On a 7-9, throw back",
    {"one-die": "One die", "it-all-for-a-power-die": "It all, for a power die"},
)
SCALES = sheet.DRAGON_SCALE.order(
    "Negate a blow",
    {
        "if-it-could-kill": "If it could kill",
        "always": "Always",
        "even-a-third-time": "Even a third time",
        "never": "Never",
    },
    icon="block",
)
REBOUND = sheet.MOUNTAIN_ROOTING.order(
    "Spend power to turn a push back", {"yes": "Yes", "no": "No"}
)

_SAFE_SCALES = 2


def hand_free(fight: Fight, me: Fighter) -> bool:
    return me.holding == NOBODY and not fight.holder_of(me) and not s.stopped(me)


@sheet.SWAT_AT_FLIES.on(ARMOR, EARLY)
def as_good_unarmored(fight: Fight, me: Fighter, armor: int) -> int:
    return armor if worn(me) else max(armor, 1)


def _can_swat(blow: Blow, me: Fighter) -> bool:
    small = blow.source and not blow.source[s.HUGE]
    parried = blow.label.id == sheet.SUBLIME_PARRY.id
    able = hand_free(blow.fight, me) and (small or me.has(sheet.DEEP_ROOTED))
    return bool(able and blow.tempts_fate and blow.count and not parried)


@sheet.SWAT_AT_FLIES.on(INTERCEPT, LATE)
def swat_at_flies(blow: Blow, me: Fighter) -> Effects | None:
    if me is not blow.target or not SWAT.usual(me) or not _can_swat(blow, me):
        return None

    def outcome(result: Result) -> Effects:
        landing = blow.copy()
        landing.passed += ((sheet.SWAT_AT_FLIES.id, me.id, result.band),)
        landing.add("Exposed", result.band is Band.MISS)
        if result.band is Band.SUCCESS and Tag.AREA not in blow.tags:
            yield from blow.costs
            yield Tell(me, "swats-it-aside", Cue.PARRY)
        else:
            yield Deal(landing)
        if result.band is not Band.MISS and me.has(sheet.SUBLIME_PARRY):
            yield from _throw_back(blow, me, result.band)

    roll = Roll(blow.fight, me, sheet.SWAT_AT_FLIES, [Stat.MIND], blow.source)
    return [Attempt(roll.gathered(), outcome)]


@sheet.SWAT_AT_FLIES.on(STRUCK)
def swatted(defence: Defence) -> None:
    mark = (sheet.SWAT_AT_FLIES.id, defence.who.id)
    if (*mark, Band.PARTIAL) in defence.blow.passed:
        defence.tempts_fate = False
    elif (*mark, Band.SUCCESS) in defence.blow.passed:
        negate(defence, "swats-it-aside")


def _throw_back(blow: Blow, me: Fighter, band: Band) -> Effects:
    fight = blow.fight
    near = [one for one in fight.enemies(me) if in_range(fight, me.at, one.at, CLOSE_FAR)]
    for foe in sorted(near, key=lambda one: one is not blow.source)[:1]:
        paid = band is Band.PARTIAL and me.power > 0 and not PARRY.usual(me)
        yield from spend_power(fight, me, paid)
        dice = blow.count if paid or band is Band.SUCCESS else 1
        yield Deal(plain_blow(fight, me, foe, sheet.SUBLIME_PARRY, dice))


@sheet.MANTRA_OF_HANSA.on(RESIST)
def mantra_of_hansa(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    held = what in ("grab", "disarm", s.PINNED.id)
    return [Tell(me, "is-not-so-easily-caught", Cue.DODGE)] if held else None


def _braced(defence: Defence) -> bool:
    fight, me, source = defence.blow.fight, defence.who, defence.blow.source
    return bool(source and aware(fight, me, source) and hand_free(fight, me))


@sheet.IRON_SCALE.on(STRUCK)
def iron_scale(defence: Defence) -> None:
    defence.armor += _braced(defence)


@sheet.IRON_SCALE.on(RESIST)
def unpierced(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    burns = what == s.BURNING.id and me.has(sheet.ADAMANT_SCALE)
    return () if burns or what == s.BLEEDING.id else None


@sheet.ADAMANT_SCALE.on(STRUCK)
def adamant_scale(defence: Defence) -> None:
    if defence.blow.element == "fire":
        negate(defence, "does-not-burn")
    elif _braced(defence):
        defence.criticals, defence.glance_to = False, max(defence.glance_to, 2)


@sheet.STRETCHES_TAIL.on(ROLLED)
def stretches_tail(roll: Roll, result: Result) -> Effects:
    fight, me = roll.fight, roll.who
    if roll.move == "aid" and roll.action and result.band is not Band.MISS and not me.out:
        ward = fight[roll.action.target]
        attackers = (*threats_on(fight, ward), *fight.enemies(ward, 1), *fight.enemies(me, 1))
        for foe in [one for one in attackers if distance(me.at, one.at) <= AID_RANGE + 1][:1]:
            yield Deal(plain_blow(fight, me, foe, sheet.STRETCHES_TAIL, 1))
            yield Gain(foe, s.FLOORED, by=me)


@sheet.ALIGN_MERIDIANS.on(RESIST)
def untainted(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    choking = what == s.SHAKEN.id and not by and fight.clouds.get(me.at, ("", 0))[0] == GAS
    return () if choking or what == s.POISONED.id else None


@sheet.ALIGN_MERIDIANS.on(RESPITE)
def align_meridians(fight: Fight, me: Fighter) -> Effects:
    yield Recover(me, wounds=1)


@sheet.DRAGON_SCALE.on(ALLY_STRUCK, LATE)
def dragon_scale(defence: Defence, me: Fighter) -> None:
    blow, who, answer = defence.blow, defence.who, SCALES.of(me)
    if answer == "never" or not (who.hero and blow.tempts_fate) or s.stopped(me):
        return
    strained = me.used.get(sheet.DRAGON_SCALE.id, 0) >= _SAFE_SCALES
    wanted = answer == "always" or who.health <= blow.count
    allowed = not strained or answer == "even-a-third-time"
    if wanted and allowed and distance(me.at, who.at) <= AID_RANGE:
        price = [defy_fate(blow.fight, me)] if strained else []
        negate(defence, "is-saved-by-dragon-scale", Count(me.used, sheet.DRAGON_SCALE.id), *price)


@sheet.DRAGON_SCALE.on(STRUCK, LATE)
def own_dragon_scale(defence: Defence) -> None:
    dragon_scale(defence, defence.who)


@sheet.MOUNTAIN_ROOTING.on(RESIST)
def rooted_step(fight: Fight, me: Fighter, what: str, by: Fighter | None) -> Effects | None:
    if what not in ("push", s.FLOORED.id):
        return None
    unmoved = Tell(me, "stands-unmoved", Cue.BLOCK)
    if not (what == "push" and by and by.side != me.side and me.power and REBOUND.usual(me)):
        return [unmoved]
    blow = plain_blow(fight, me, by, sheet.MOUNTAIN_ROOTING, 3, ignores=Shield)
    return [unmoved, *spend_power(fight, me), Deal(blow)]
