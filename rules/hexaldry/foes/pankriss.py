"""Pankriss, the devil guard."""

from rules.board.hexes import STEP, direction_to
from rules.engine.effects import Tell
from rules.engine.events import Cue, Motion
from rules.engine.forecast import Tone
from rules.hexaldry.actions import FORBID, Action
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition
from rules.hexaldry.damage import FORCE
from rules.hexaldry.effects import Gain
from rules.hexaldry.foes.nature import STRANGLER, Throttle, make_forceful
from rules.hexaldry.force import MAX_HEXES, Push
from rules.hexaldry.grips import free_hands
from rules.hexaldry.motion import slide
from rules.hexaldry.props import prop_blocks
from rules.hexaldry.scenery.fixtures import SetProp
from rules.hexaldry.scenery.tipping import RUBBLE
from rules.hexaldry.stages import TURN_START, Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.techniques.attack import Attack
from rules.hexaldry.techniques.punch import Wield, arm, melee_weapon

SMASH_PENALTY = 2
BERSERK_AT = 3
"""It turns once it is Wounded, or has only this fraction (one in so many) of its Guard."""

CLUB_SMASH = Trait("club-smash", "Club Smash")
CHOKE = Trait("choke", "Choke", [STRANGLER])
HURL = Trait("hurl", "Hurl")
BERSERK = Trait("berserk", "Berserk")
RAMPAGING = Condition("rampaging", "Rampaging", worth=0, icon="frenzy", max_stacks=1)


@CLUB_SMASH.grants
class ClubSmash(Wield, frozen=True):
    id = "club-smash"
    name = CLUB_SMASH.name
    motion = Motion.PUNCH

    def shape(self, strike: Strike) -> None:
        super().shape(strike)
        strike.attack.add(self, -SMASH_PENALTY)
        make_forceful(strike)


@CHOKE.grants
class Choke(Throttle, frozen=True):
    id = "choke"
    name = CHOKE.name


@HURL.grants
class Hurl(Attack, frozen=True):
    id = "hurl"
    name = HURL.name
    icon = "throw"
    motion = Motion.THROW
    kind = FORCE
    per_turn = 1
    quick = True

    def why_not_target(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not (free_hands(me) or self.target in me.holds):
            return "Needs a free hand"
        return super().why_not_target(fight)

    def shape(self, strike: Strike) -> None:
        fight, me, target = strike.fight, strike.attacker, strike.target

        def let_fly(landing: StrikeResult) -> Effects:
            if not landing.harm:
                return
            way = direction_to(me.at, target.at)
            hexes = MAX_HEXES if landing.tone is Tone.HIT or target.id in me.holds else 1
            flown = len(slide(fight, target.at, way, hexes))
            struck = target.at + STEP[way] * (flown + 1)
            motion = Motion.THROW if hexes > 1 else Motion.SHOVE
            yield Push(target, way, hexes, me, motion, trips=False)
            if flown < hexes and prop_blocks(fight, struck):
                yield SetProp(struck, RUBBLE)

        strike.then(let_fly)


@BERSERK.on(TURN_START)
def see_red(fight: Fight, me: Fighter) -> Effects:
    if not me[RAMPAGING] and (me[c.WOUNDS] or me.guard * BERSERK_AT <= me.most_guard):
        yield Tell(me, "goes-berserk", Cue.URGE)
        yield Gain(me, RAMPAGING)


@RAMPAGING.grants
class Rampage(Attack, frozen=True):
    """One swing at everyone beside it, the target first."""

    id = "berserk"
    name = BERSERK.name
    icon = "frenzy"
    motion = Motion.PUNCH
    quick = True

    def shape(self, strike: Strike) -> None:
        if (item := melee_weapon(strike.attacker)) and item.weapon:
            arm(strike, item.name, item.weapon)
        make_forceful(strike)

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        around = [one for one in fight.near(me.at, 1) if one is not me]
        for index, one in enumerate(sorted(around, key=lambda one: one.id != self.target)):
            if not (one.out or self.out_of_range(fight, one.at)):
                yield self.at(one.id).strike(fight, index)


@RAMPAGING.on(FORBID)
def past_caring(fight: Fight, action: Action) -> str | None:
    careful = isinstance(action, Attack) and not isinstance(action, Rampage)
    return "Too far gone for that" if careful else None
