"""The arts of those who travel, and of those whom the people love."""

from rules.brokenworld import conditions as s
from rules.brokenworld import followers
from rules.brokenworld.actions import Action, Answers, granted_by, option_of
from rules.brokenworld.basic.attacks import Attack
from rules.brokenworld.blows import HURT, STRIKING, Blow, Harm
from rules.brokenworld.downtime import (
    GATHERED,
    REST_HEALING,
    DowntimeAction,
    earn,
    learn,
    recruit,
    wealth,
)
from rules.brokenworld.effects import Do, Gain
from rules.brokenworld.hero import Kind
from rules.brokenworld.playsheets.devices import ignores_size, omen
from rules.brokenworld.records import Condition, Lasts, Move
from rules.brokenworld.rolls import ROLLING, Roll
from rules.brokenworld.stages import PACE, REST, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.engine.effects import Count

FOLK_HERO = Move("folk-hero", "Folk Hero", art=True)
PILGRIM_FIST = Move(
    "pilgrim-fist", "Pilgrim Fist", art=True, styles=("stave", "blade", "spear", "empty-hand")
)
RIDER = Move("rider-of-the-endless-path", "Rider of the Endless Path", art=True)

MOUNT_WOUNDED = Condition("mount-wounded", "Mount Wounded", "injury", -0.4, Lasts.EVER, most=2)
MOUNT_UNKEPT = Condition("mount-unkept", "Mount Unkept", "weary", -0.5, Lasts.REST)

_MOUNT_ARMOR, _MOUNT_CARE = 1, 2

ignores_size(followers.RULES[Kind.MILITIA], s.GROUP)
ignores_size(followers.RULES[Kind.MILITIA], s.HUGE)


@FOLK_HERO.on(GATHERED)
def militia_musters(fight: Fight, me: Fighter) -> Effects:
    yield recruit(me, Kind.MILITIA, 2)


@PILGRIM_FIST.on(REST)
def welcome_everywhere(fight: Fight, me: Fighter) -> Effects:
    return [omen(me), *learn(me)]


@PILGRIM_FIST.on(REST_HEALING)
def sleeps_well(fight: Fight, me: Fighter, wounds: int) -> int:
    return wounds + 1


def mounted(me: Fighter) -> bool:
    return not me[MOUNT_UNKEPT] and me[MOUNT_WOUNDED] < MOUNT_WOUNDED.most


@RIDER.on(PACE)
def rides(fight: Fight, me: Fighter, pace: int) -> int:
    return pace + 2 * mounted(me)


@option_of(RIDER)
def charge(fight: Fight, action: Action) -> Answers:
    me = fight[action.actor]
    able = isinstance(action, Attack) and mounted(me) and not fight.holder_of(me)
    return {"yes": "+1 die, risking the mount"} if able else {}


@RIDER.on(ROLLING)
def spurs_on(roll: Roll) -> None:
    if roll.chose(RIDER):
        roll.costs += [Count(roll.who.this_turn, RIDER.id), Do(roll.who, -0.2)]


@RIDER.on(STRIKING)
def tramples(blow: Blow) -> None:
    blow.add("Mount", bool(blow.chose(RIDER)))


@RIDER.on(HURT)
def mount_is_struck(harm: Harm) -> Effects:
    wounds = harm.hit.fall.points - max(0, _MOUNT_ARMOR - harm.hit.pierce)
    if harm.hit.blow.reprisal and harm.who.this_turn.get(RIDER.id) and wounds > 0:
        yield Gain(harm.who, MOUNT_WOUNDED, wounds)


@RIDER.on(REST)
def upkeep(fight: Fight, me: Fighter) -> Effects:
    return earn(me, -1) if wealth(me) else [Gain(me, MOUNT_UNKEPT)]


@granted_by(RIDER)
class TendMount(DowntimeAction, frozen=True):
    id = "rider-of-the-endless-path"
    name = RIDER.name
    icon = "bandage"
    per_rest = per_turn = 0
    summary = "Heals one of the mount's wounds, for 2 wealth"

    def title(self, fight: Fight) -> str:
        return "Tend the mount"

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if not me[MOUNT_WOUNDED]:
            return "It is unhurt"
        return super().unable(fight) if wealth(me) >= _MOUNT_CARE else "Needs 2 wealth"

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        return [*earn(me, -_MOUNT_CARE), Gain(me, MOUNT_WOUNDED, -1)]
