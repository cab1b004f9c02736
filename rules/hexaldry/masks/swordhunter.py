"""Swordhunter: a Mark that hunts those who carry steel, and will carry none."""

from rules.engine.commands import Group
from rules.engine.effects import Effect, Tell, perform
from rules.engine.events import Cue
from rules.engine.hooks import LATE
from rules.hexaldry.actions import AFTER_ACTION, Action, Feat
from rules.hexaldry.checks import CHECK, Attempt, Check, IncomingAttack, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import Condition, Lasts, RollKind
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.items.consumables import Lob
from rules.hexaldry.masks.record import Mark
from rules.hexaldry.masks.self_control import control_check
from rules.hexaldry.sheet import Item, Stat
from rules.hexaldry.stages import Effects
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike
from rules.hexaldry.techniques.punch import Wield

SCENT_RADIUS = 6
FOREWARNING = 2

SWORDHUNTER = Mark("swordhunter", "Swordhunter")
FOREWARNED = Condition(
    "forewarned", "Forewarned", worth=0.8, icon="sense", max_stacks=1, lasts=Lasts.TO_TURN_START
)


def _is_weapon(item: Item) -> bool:
    return item.weapon is not None and not item.weapon.improvised


def _with_a_weapon(strike: IncomingAttack) -> bool:
    return strike.hurts and (isinstance(strike.action, Wield) or not strike.melee)


@SWORDHUNTER.on(STRIKING)
def hunt(strike: Strike) -> None:
    if any(map(_is_weapon, strike.target.in_hand)):
        strike.add_damage(SWORDHUNTER, 1)


def _answer_for_it(fight: Fight, me: Fighter) -> Effects:
    def penance(margin: int) -> Effects:
        yield Tell(me, "is-punished-by-the-mask-for-using-a-weapon", Cue.URGE)
        yield Adjust(me, Stake.FOCUS, 1)
        yield Gain(me, c.PAIN, margin)

    yield Attempt(control_check(fight, me), failure=penance)


@SWORDHUNTER.on(STRIKING, LATE)
def no_steel(strike: Strike) -> None:
    if _with_a_weapon(strike):
        strike.then(lambda _: _answer_for_it(strike.fight, strike.attacker))


@SWORDHUNTER.on(AFTER_ACTION)
def no_loopholes(fight: Fight, action: Action) -> Effects:
    """Throwing harm at the ground beside someone is still using a weapon."""
    if isinstance(action, Lob) and (item := fight.terms.items.get(action.item)):
        return _answer_for_it(fight, fight[action.actor]) if item.use != "smoke" else ()
    return ()


def _bearers(fight: Fight, me: Fighter) -> list[Fighter]:
    foes = (one for one in fight.near(me.at, SCENT_RADIUS) if one.side != me.side)
    return [one for one in foes if any(_is_weapon(carried.item) for carried in one.items)]


@SWORDHUNTER.grants
class SniffOutSteel(Feat, frozen=True):
    id = "sniff-out-steel"
    name = "Sniff Out Steel"
    group = Group.MASK
    icon = "sense"
    per_turn = 1

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        foes = (one for one in fight.fighters if one.side != me.side)
        # Where the hidden are must not leak, so this asks only whether there are any.
        lurkers = any(one[c.HIDDEN] for one in foes)
        return None if lurkers or _bearers(fight, me) else "No enemy nearby is armed"

    def check(self, fight: Fight) -> Check:
        return gather(fight, fight[self.actor], Stat.SENSE, self, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Gain(me, FOREWARNED)
        yield Unmask(me)


class Unmask(Effect[Fight]):
    """Finds the armed who are hidden. It is not weighed, or a forecast would give them away."""

    who: Fighter

    def apply(self, fight: Fight) -> None:
        perform(fight, (clear(one, c.HIDDEN) for one in _bearers(fight, self.who)))


@FOREWARNED.on(CHECK)
def forewarned(check: Check) -> None:
    if check.kind is RollKind.REACTION and check.strike and _with_a_weapon(check.strike):
        check.add(FOREWARNED, FOREWARNING)
