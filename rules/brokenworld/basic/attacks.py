"""Split Earth and Shake Heaven."""

from collections.abc import Iterable
from typing import ClassVar, Self

from rules.board.hexes import distance
from rules.brokenworld import conditions as s
from rules.brokenworld.actions import granted_by
from rules.brokenworld.blows import Blow, usual_blow
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Gain
from rules.brokenworld.feats import Feat
from rules.brokenworld.gear import ammunition
from rules.brokenworld.gear.flourishes import MAIMS, flourish_words, flourishes_of, maim
from rules.brokenworld.gear.items import Weapon, item
from rules.brokenworld.gm.answers import Answer, answer_to
from rules.brokenworld.hero import Stat
from rules.brokenworld.motion import Disarm, Discard, Grab
from rules.brokenworld.numbers import proficient, weapons
from rules.brokenworld.records import HERO
from rules.brokenworld.rolls import Band, Result, Roll
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import HAND, LARGE, Tag
from rules.engine.commands import Aim, Group, Option
from rules.engine.effects import Count, Tell
from rules.engine.events import Cue, Motion
from rules.engine.goals import NOBODY

SMASH, GRAPPLE = "smash", "grapple"
_DRAWN = "hidden-weapon-drawn"
"""Counted in `this_fight`: only the first blow with a hidden weapon comes as a surprise."""
_ICONS = {Motion.BLADE: "parry", Motion.GRAB: "grapple"}
_AIMS = (("", "No"), ("hand", "Hand: disarm"), ("leg", "Leg: cripple"), ("eyes", "Eyes: blind"))


def fired_key(ammunition: str) -> str:
    """Marked in `used`: this ammunition has to be paid for at the next rest."""
    return f"fired:{ammunition}"


class Attack(Feat, frozen=True):
    weapon: str = ""
    manner: str = ""
    """Smash or grapple; for a shot, where a Focus Shot is aimed."""
    maim: str = "blind"

    group = Group.ATTACK
    aim = Aim.FIGHTER
    quick = True
    risky_partial = True
    melee: ClassVar[bool]

    @classmethod
    def variants(cls, fight: Fight, me: Fighter) -> Iterable[Self]:
        usable = [one for one in weapons(fight, me) if (one.reach if cls.melee else one.shot)]
        return [cls(me.id, weapon=one.id) for one in usable]

    def wielded(self, fight: Fight) -> Weapon | None:
        held = (one for one in weapons(fight, fight[self.actor]) if one.id == self.weapon)
        return next((one for one in held if (one.reach if self.melee else one.shot)), None)

    def arm(self, fight: Fight) -> Weapon:
        weapon = self.wielded(fight)
        assert weapon
        return weapon

    def title(self, fight: Fight) -> str:
        weapon = self.arm(fight)
        return f"Throw {weapon.name.lower()}" if weapon.reach and not self.melee else weapon.name

    def traits(self, fight: Fight) -> str:
        """What sets its weapon apart from the hero's others."""
        me, weapon = fight[self.actor], self.wielded(fight)
        if not weapon:
            return self.summary
        skilled = proficient(me, weapon)
        flourish = flourish_words(me, weapon) if skilled else ""
        parts = (
            self.summary,
            f"Reach {self.reach(fight)}",
            "Cannot be disarmed" * weapon.natural,
            "Clumsy" * (not skilled),
            flourish and f"A damage die of 4 {flourish}",
        )
        return ". ".join(filter(None, parts))

    def picture(self, fight: Fight) -> str:
        return _ICONS.get(self.arm(fight).motion, self.icon) if self.melee else self.icon

    def delivery(self, fight: Fight) -> Motion:
        weapon = self.arm(fight)
        return Motion.MISSILE if Tag.THROWN in weapon.tags and not self.melee else weapon.motion

    def unable(self, fight: Fight) -> str | None:
        weapon = self.wielded(fight)
        if not weapon:
            return "No such weapon is to hand"
        moved = Tag.FOCUS in weapon.tags and fight[self.actor].steps
        return "Needs focus: not after moving" if moved else None

    def bad_target(self, fight: Fight) -> str | None:
        me, target, weapon = fight[self.actor], fight[self.target], self.arm(fight)
        holder = fight.holder_of(me)
        if holder and holder is not target:
            return f"Held by {holder.name}"
        if holder and Tag.LARGE in weapon.tags:
            return "Too large to use in a grapple"
        if self.melee and weapon.intimate and not (holder or me.holding == target.id):
            return "Only in a grapple"
        return super().bad_target(fight)

    def choices(self, fight: Fight) -> list[Option]:
        me, weapon = fight[self.actor], self.arm(fight)
        if proficient(me, weapon) and maim in flourishes_of(me, weapon):
            return [
                Option("maim", "On a 4", tuple((id, id.capitalize()) for id in MAIMS), self.maim)
            ]
        return []

    def new_roll(self, fight: Fight) -> Roll:
        roll, me, weapon = super().new_roll(fight), fight[self.actor], self.arm(fight)
        roll.weapon, roll.clumsy = weapon, not proficient(me, weapon)
        roll.stats += weapon.stats
        if Tag.FINESSE in weapon.tags:
            roll.stats.append(Stat.SKILL)
        if Tag.THROWN in weapon.tags:
            roll.stats.append(Stat.STRENGTH)
        busy = fight.holder_of(me) or me.holding != NOBODY or fight.board.cells[me.at].water
        if busy and not (weapon.natural or weapon.grapples or Tag.LIGHT in weapon.tags):
            roll.add("Hampered", -1)
        return roll

    def new_blow(self, fight: Fight, result: Result) -> Blow:
        """The blow of a hit, not yet gathered."""
        me, weapon = fight[self.actor], self.arm(fight)
        blow = usual_blow(fight, me, fight[self.target], weapon)
        blow.action, blow.weapon, blow.result = self, weapon, result
        blow.tags, blow.pierce, blow.element = {*weapon.tags}, weapon.pierce, weapon.element
        blow.centred_on_source, blow.exposes = self.melee, result.band is Band.PARTIAL
        blow.exposes &= not (Tag.HIDDEN in weapon.tags and not me.this_fight.get(_DRAWN))
        blow.radius = min(weapon.reach, LARGE) if self.melee else 1
        blow.flourishes = flourishes_of(me, weapon) if proficient(me, weapon) else []
        blow.add("Fine", weapon.fine)
        return blow

    def blow(self, fight: Fight, result: Result) -> Blow:
        blow = self.new_blow(fight, result).gathered()
        if blow.grapples:
            me = fight[self.actor]
            blow.then.append(lambda harm: [Grab(me, harm.who, blow.grapples_any)])
        return blow

    def answer(self, roll: Roll, band: Band) -> Answer | None:
        if band is not Band.MISS and not self.blow(roll.fight, Result(band)).exposes:
            return None
        return answer_to(roll, hard=band is Band.MISS)

    def outcome(self, fight: Fight, result: Result, answer: Answer | None) -> Effects:
        after = list(self.afterwards(fight, result))
        concealed = Tag.HIDDEN in self.arm(fight).tags
        if result.band is Band.MISS:
            yield Tell(fight[self.actor], "misses", Cue.MISS)
            yield from self.miss(fight)
            yield from [answer] if answer else ()
        else:
            reply = (lambda cover: [answer.covered(cover)]) if answer else None
            yield Deal(self.blow(fight, result), reply)
        yield from after
        if concealed:
            yield Count(fight[self.actor].this_fight, _DRAWN)

    def afterwards(self, fight: Fight, result: Result) -> Effects:
        return ()


@granted_by(HERO)
class SplitEarth(Attack, frozen=True):
    id = "split-earth"
    name = "Split Earth"
    icon = "punch"
    stats = (Stat.STRENGTH,)
    melee = True

    def reach(self, fight: Fight) -> int:
        return self.arm(fight).reach

    def choices(self, fight: Fight) -> list[Option]:
        manners = [("", "Stay safe"), (SMASH, "Smash: +1 die, exposed")]
        if not self.aimed or self._can_grapple(fight):
            manners.append((GRAPPLE, "Grapple, exposed"))
        return [Option("manner", "On a 10+", tuple(manners), self.manner), *super().choices(fight)]

    def _can_grapple(self, fight: Fight) -> bool:
        me, target = fight[self.actor], fight[self.target]
        if distance(me.at, target.at) > HAND and not self.arm(fight).grapples:
            return False
        if not (target[s.GROUP] or target[s.HUGE]):
            return True
        return self.choose("manner", GRAPPLE).blow(fight, Result(Band.SUCCESS)).grapples_any

    def new_blow(self, fight: Fight, result: Result) -> Blow:
        blow = super().new_blow(fight, result)
        if result.band is Band.SUCCESS and self.manner:
            blow.exposes, blow.grapples = True, self.manner == GRAPPLE
            blow.add("Smash", self.manner == SMASH)
        return blow


@granted_by(HERO)
class ShakeHeaven(Attack, frozen=True):
    load: str = ""

    id = "shake-heaven"
    name = "Shake Heaven"
    icon = "shoot"
    stats = (Stat.SKILL,)
    melee = False

    def reach(self, fight: Fight) -> int:
        shot = self.arm(fight).shot
        return ammunition.NEXT_RANGE.get(shot, shot) if self.load == ammunition.BALANCED else shot

    def unable(self, fight: Fight) -> str | None:
        if reason := super().unable(fight):
            return reason
        me, weapon = fight[self.actor], self.arm(fight)
        if weapon.ammunition and weapon.ammunition not in me.gear:
            return f"Needs {item(weapon.ammunition).name.lower()}"
        return "Must be reloaded" if Tag.LOADING in weapon.tags and me[s.UNLOADED] else None

    def choices(self, fight: Fight) -> list[Option]:
        me, options = fight[self.actor], super().choices(fight)
        calm = not (me.steps or fight.enemies(me, HAND))
        if calm or self.manner:
            options.append(
                Option("manner", "Focus Shot", _AIMS if calm else _AIMS[:1], self.manner)
            )
        rounds = [id for id in ammunition.SPECIAL if id in me.gear and self.arm(fight).ammunition]
        if rounds or self.load:
            loads = (("", "Plain"), *((id, item(id).name) for id in rounds))
            options.append(Option("load", "Ammunition", loads, self.load))
        return options

    def new_blow(self, fight: Fight, result: Result) -> Blow:
        blow, me = super().new_blow(fight, result), fight[self.actor]
        ammunition.load(blow, self.load)
        if self.manner == "hand" and blow.full_success:
            blow.then.append(lambda harm: [Disarm(harm.who, me)])
        elif self.manner and blow.full_success:
            condition = s.CRIPPLED if self.manner == "leg" else s.BLINDED
            blow.then.append(lambda harm: [Gain(harm.who, condition, by=me)])
        return blow

    def miss(self, fight: Fight) -> Effects:
        me, weapon = fight[self.actor], self.arm(fight)
        if weapon.spent and Tag.AREA in weapon.tags:
            yield Tell(me, "drops-item", Cue.BANE, things=(weapon.name.lower(),))
            blow = usual_blow(fight, me, me, weapon)
            blow.source, blow.tags = None, {*weapon.tags}
            yield Deal(blow)

    def afterwards(self, fight: Fight, result: Result) -> Effects:
        me, weapon = fight[self.actor], self.arm(fight)
        if self.manner or Tag.FOCUS in weapon.tags:
            yield Gain(me, s.FOCUSED)
        if self.load:
            yield Discard(me, self.load)
        if Tag.LOADING in weapon.tags and result.band is Band.PARTIAL:
            yield Gain(me, s.UNLOADED)
        if weapon.ammunition and weapon.ammunition != "arrows":
            yield Count(me.used, fired_key(weapon.ammunition))
        if weapon.spent:
            yield Discard(me, weapon.id)
        elif Tag.THROWN in weapon.tags and not (Tag.INFINITE in weapon.tags or weapon.natural):
            yield Discard(me, weapon.id, lands=fight[self.target].at)
