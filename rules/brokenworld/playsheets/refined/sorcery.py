"""Court Sorcery: its three Arts, and the moves that build on them."""

from msgspec import structs

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import BESIDES, Action, Answers, granted_by, option_of
from rules.brokenworld.blows import DEALT, Harm
from rules.brokenworld.damage import raw_damage
from rules.brokenworld.effects import Do, EndThreat, Gain, clear
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear.items import item
from rules.brokenworld.gm.threats import LURE, SHROUDED
from rules.brokenworld.ground import clear_sight, in_range
from rules.brokenworld.hero import Stat
from rules.brokenworld.labels import Label
from rules.brokenworld.motion import Disarm, PutOut, Release, Summon
from rules.brokenworld.numbers import stat
from rules.brokenworld.playsheets.common import aimed_at, hide
from rules.brokenworld.playsheets.devices import spring_to
from rules.brokenworld.playsheets.refined import sheet as m
from rules.brokenworld.playsheets.refined.graces import torment
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.rolls import Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import CLOSE, CLOSE_FAR, FAR, HAND
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue
from rules.engine.foes import Foe
from rules.engine.hooks import LATE

SHADOW = Foe(id="shadow", name="Shadow", face="shadow", dice=0, wounds=1)
WARPED_BEAST = Foe(id="warped-beast", name="Warped Beast", face="shadow", threat=1, dice=3)

FRAYED = Condition("frayed-art", "Frayed Art", "weary", -0.3, Lasts.REST, most=9)
TORMENTED = Condition("tormented", "Tormented", "terror", -2, Lasts.FIGHT)
FLAWLESS = Condition("flawless-mask", "Flawless Mask", "mask", 0.8, Lasts.FIGHT)

FLAW, LOSE, FRAY = "flaw", "lose", "fray"
_PRICES = ((FRAY, "-1 to Sorcery"), (FLAW, "It is weaker"), (LOSE, "Lose this Art"))
_BACKLASH = (("me", "You"), ("ally", "The nearest ally"))
_ROOM_FOR_SHADOWS = 32
"""Beyond so many fighters, the places that are left are kept for the GM."""


class Art(Feat, frozen=True):
    price: str = FRAY
    backlash: str = "me"

    stats = (Stat.MIND,)
    spoken = True
    risky_miss = False

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me.used.get(self.entry):
            return "Not again until a rest"
        return (
            None if any(item(id).plain == "implement" for id in me.gear) else "Needs an implement"
        )

    def choices(self, fight: Fight) -> list[Option]:
        return [
            Option("price", "On a 7-9", _PRICES, self.price),
            Option("backlash", "A miss hurts", _BACKLASH, self.backlash),
        ]

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.add(FRAYED.name, -roll.who[FRAYED])
        return roll

    def flawed(self, fight: Fight) -> Effects:
        """What is left of it when key details go wrong."""
        raise NotImplementedError

    def partial(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if self.price == FLAW:
            return self.flawed(fight)
        lost = [Count(me.used, self.entry), Do(me, -0.6)]
        return [*self.success(fight), *(lost if self.price == LOSE else [Gain(me, FRAYED)])]

    def miss(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        seen = [one for one in fight.allies(me) if one.hero and clear_sight(fight, me.at, one.at)]
        victim = seen[0] if seen and self.backlash == "ally" else me
        yield raw_damage(fight, victim, Label("warped-art", "Warped Art"))


def shadow_of(fight: Fight, me: Fighter) -> Fighter | None:
    mine = (one for one in fight.allies(me) if one.master == me.id and one.foe)
    return next((one for one in mine if one.foe and one.foe.id == SHADOW.id), None)


@granted_by(m.COURT_SORCERY)
class CastShadow(Art, frozen=True):
    id = "cast-shadow"
    name = "Cast Shadow"
    icon = "trick"
    quick = first_is_free = True
    aim = Aim.FIGHTER
    summary = "A decoy appears beside it, and it drops its threat to chase that"

    def reach(self, fight: Fight) -> int:
        me = fight[self.actor]
        return CLOSE_FAR if me.has(m.WRITHING_SHADOW) or me.has(m.FEATHER) else CLOSE

    def unable(self, fight: Fight) -> str | None:
        crowded = len(fight.fighters) >= _ROOM_FOR_SHADOWS
        return "Nobody is fooled any more" if crowded else super().unable(fight)

    def flawed(self, fight: Fight) -> Effects:
        me, foe = fight[self.actor], fight[self.target]
        if self.chose(m.DEVOURING_SHADOWS):
            yield Gain(foe, s.SHAKEN, by=me)
            return
        block = structs.replace(SHADOW, wounds=1 + me.has(m.WRITHING_SHADOW))
        if me.has(m.FEATHER):
            block = structs.replace(block, name="Mirror Image", face=me.face)
        if old := shadow_of(fight, me):
            yield PutOut(old, Out.DISMISSED)
        yield Summon(block, me.side, foe.at, me, (s.HARMLESS, LURE))

    def success(self, fight: Fight) -> Effects:
        me, foe = fight[self.actor], fight[self.target]
        if self.chose(m.DEVOURING_SHADOWS):
            yield Gain(foe, TORMENTED, link=me, by=me)
            return
        yield from self.flawed(fight)
        for one in (foe, *(fight.allies(foe, 2) if me.has(m.WRITHING_SHADOW) else ())):
            yield from (EndThreat(one), Gain(one, DISTRACTED))


@option_of(m.DEVOURING_SHADOWS)
def nightmare(fight: Fight, action: Action) -> Answers:
    return {"yes": "A nightmare instead"} if isinstance(action, CastShadow) else {}


@m.DEVOURING_SHADOWS.on(DEALT)
def devour(harm: Harm) -> Effects:
    me, blow = harm.source, harm.hit.blow
    if me and harm.points and blow.action and harm.who is blow.target:
        for foe in harm.fight.enemies(me):
            if foe is not harm.who and foe.linked(TORMENTED) == me.id:
                yield torment(harm.fight, me, foe, Label("nightmare", "Nightmare"))


@granted_by(m.FEATHER)
class StepThrough(Action, frozen=True):
    id = "eye-splitting-feather"
    name = m.FEATHER.name
    icon = "dash"
    free = True
    summary = "You dissolve, and stand where your Mirror Image stood"

    def unable(self, fight: Fight) -> str | None:
        return None if shadow_of(fight, fight[self.actor]) else "Cast Shadow first"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if image := shadow_of(fight, me):
            for foe in aimed_at(fight, me):
                if foe.threat and not in_range(fight, foe.at, image.at, foe.threat.reach):
                    yield EndThreat(foe)
            yield from (PutOut(image, Out.DISMISSED), Release(me))
            yield from spring_to(fight, me, image.at)


@granted_by(m.COURT_SORCERY)
class SlipMasks(Art, frozen=True):
    id = "slip-masks-and-laugh"
    name = "Slip Masks and Laugh"
    icon = "mask"
    summary = "In another's face you are Hidden: threats on you end, and none come until you attack"

    def unable(self, fight: Fight) -> str | None:
        return "Already Hidden" if fight[self.actor][s.HIDDEN] else super().unable(fight)

    def _masked(self, fight: Fight) -> list[Fighter]:
        me = fight[self.actor]
        seen = [one for one in fight.allies(me) if clear_sight(fight, me.at, one.at)]
        others = [one for one in seen if not one[LURE]] if me.has(m.MASQUERADE) else []
        return [me, *others[: None if self.chose(m.MASQUERADE) else 3]]

    def flawed(self, fight: Fight) -> Effects:
        return [EndThreat(foe) for who in self._masked(fight) for foe in aimed_at(fight, who)]

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        if me.has(m.THOUSAND_FACES):
            others = (foe for foe in fight.enemies(me, 2) if foe not in aimed_at(fight, me))
            yield from [EndThreat(foe) for foe in others]
        for who in self._masked(fight):
            yield from hide(fight, who)
        if self.chose(m.THOUSAND_FACES):
            yield Gain(me, FLAWLESS)


@option_of(m.MASQUERADE, power=1)
def everyone(fight: Fight, action: Action) -> Answers:
    many = isinstance(action, SlipMasks) and len(fight.allies(fight[action.actor])) > 3
    return {"yes": "Every ally in sight"} if many else {}


@option_of(m.THOUSAND_FACES, power=1)
def flawless(fight: Fight, action: Action) -> Answers:
    return {"yes": "It outlasts one attack"} if isinstance(action, SlipMasks) else {}


@FLAWLESS.on(BESIDES, LATE + 1)
def above_suspicion(fight: Fight, action: Action) -> Effects:
    me = fight[action.actor]
    return [clear(me, FLAWLESS), Gain(me, s.HIDDEN)] if action.group is Group.ATTACK else ()


@granted_by(m.COURT_SORCERY)
class WarpShadow(Art, frozen=True):
    shape: str = "snakes"

    id = "warp-shadow"
    name = "Warp Shadow"
    icon = "disorient"
    aim = Aim.FIGHTER
    range = CLOSE
    quick = first_is_free = True
    summary = "Its weapon turns into snakes or birds"

    def choices(self, fight: Fight) -> list[Option]:
        shapes = (("snakes", "Snakes: +1, Shaken"), ("birds", "Birds: -1, disarmed"))
        return [Option("shape", "Into", shapes, self.shape), *super().choices(fight)]

    def new_roll(self, fight: Fight) -> Roll:
        roll = super().new_roll(fight)
        roll.add(*(("Alike", 1) if self.shape == "snakes" else ("Unlike", -1)))
        return roll

    def flawed(self, fight: Fight) -> Effects:
        yield Gain(fight[self.target], DISTRACTED)

    def success(self, fight: Fight) -> Effects:
        me, foe = fight[self.actor], fight[self.target]
        yield Gain(foe, s.SHAKEN, 3, by=me) if self.shape == "snakes" else Disarm(foe, me)
        if self.chose(m.SUBLIME_WARP):
            yield Summon(WARPED_BEAST, me.side, foe.at, me)


@option_of(m.SUBLIME_WARP, power=1)
def something_larger(fight: Fight, action: Action) -> Answers:
    return {"yes": "A beast rises too"} if isinstance(action, WarpShadow) else {}


@granted_by(m.HOUSE_OF_SMOKE)
class HouseOfSmoke(Feat, frozen=True):
    id = "house-of-smoke"
    name = m.HOUSE_OF_SMOKE.name
    icon = "smoke"
    stats = (Stat.MIND,)
    spoken = True
    per_rest = 1
    risky_miss = False
    summary = "False walls end all distant threats and Shroud your side; real ones Pin, on a 10+"

    def _maze(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        for foe in fight.enemies(me, FAR):
            yield Gain(foe, DISTRACTED)
            if foe.threat and distance(foe.at, fight[foe.threat.target].at) > HAND:
                yield EndThreat(foe)
        yield from (Gain(who, SHROUDED) for who in (me, *fight.allies(me, FAR)))

    def success(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield from self._maze(fight)
        for foe in fight.enemies(me, FAR)[: max(1, stat(me, Stat.MIND))]:
            yield from (Tell(foe, "is-walled-in"), Gain(foe, s.PINNED, 3, by=me))

    def partial(self, fight: Fight) -> Effects:
        return self.success(fight) if self.chose(m.HOUSE_OF_SMOKE) else self._maze(fight)

    def miss(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield Tell(None, "the-house-becomes-a-nightmare", Cue.BANE)
        trapped = (me, *fight.allies(me, FAR), *fight.enemies(me, FAR))
        yield from (Gain(who, s.SHAKEN, 2) for who in trapped)


@option_of(m.HOUSE_OF_SMOKE, power=1)
def make_it_real(fight: Fight, action: Action) -> Answers:
    return {"yes": "Real on a 7-9 too"} if isinstance(action, HouseOfSmoke) else {}
