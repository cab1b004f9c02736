"""Rikovian Shatterhands: precision turns into damage, as long as nobody gets a grip."""

from rules.board.hexes import STEP, direction_to, distance
from rules.engine.commands import Aim, Group
from rules.engine.events import Cue
from rules.engine.forecast import Tone
from rules.engine.hooks import LATE
from rules.hexaldry.actions import Action, Feat
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import CHECK, Check, Die, gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import LINGERS, Condition, Lasts, RollKind
from rules.hexaldry.costs import Cost
from rules.hexaldry.damage import PIERCING
from rules.hexaldry.effects import Adjust, Gain, Stake, clear
from rules.hexaldry.grips import in_a_grapple
from rules.hexaldry.odds import Verdict
from rules.hexaldry.props import looks_free
from rules.hexaldry.reactions.dodge import STEP_BONUS, behind, can_step, step_away
from rules.hexaldry.reactions.parry import Parry
from rules.hexaldry.reactions.record import REACTIONS, REACTIONS_BY_ID
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.dash import Rush
from rules.hexaldry.sources import Label
from rules.hexaldry.stages import Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.exchange import Defence
from rules.hexaldry.strike.gather import RUN_AROUND, STRIKING, Strike
from rules.hexaldry.strike.judge import StrikeResult
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.attack import spread
from rules.hexaldry.techniques.improvise import DAMAGE_TYPE
from rules.hexaldry.techniques.kick import RECOVERY, Kick
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.riders import ON, on_attacks, rider

LEGWORK_PENALTY = 3
PRECEPT_PENALTY = 2
SPIN_PENALTY = 2
SQUALL_PENALTY = 2
SQUALL_LINE = 3
EASY_BREEZE = 3
ALL_ARMOR = 99

MARGIN_BASE = Trait("margin-base", "Margin Base")
ONE_AGAINST = Trait("one-against", "One Against")
LEGWORK = Trait("legwork", "Legwork")
PRECEPT = Trait("serpents-precept", "Serpent's Precept")
CENTRE_SELF = Trait("centre-self", "Centre Self")
STORMSPIN = Trait("stormspin", "Stormspin")
SQUALL = Trait("squall", "Squall")
SUPERCYCLONIC = Trait("supercyclonic", "Supercyclonic")
BREEZE = Trait("breeze", "Breeze")

SHATTERHANDS = Style(
    "rikovian-shatterhands",
    "Rikovian Shatterhands",
    12,
    base=[MARGIN_BASE, ONE_AGAINST, LEGWORK, PRECEPT, CENTRE_SELF],
    advanced=[STORMSPIN, SQUALL, SUPERCYCLONIC, BREEZE],
    favours="flowing-parry",
)

CENTERED = Condition(
    "centered", "Centered", worth=0.1, icon="stance", max_stacks=1, lasts=Lasts.TO_TURN_END
)
WHIRLING = Condition(
    "whirling", "Whirling", worth=0.5, icon="kick", max_stacks=6, lasts=Lasts.TO_TURN_END
)


@MARGIN_BASE.on(STRIKING)
def margin_base(strike: Strike) -> None:
    strike.adds_margin |= isinstance(strike.action, Punch | Kick)
    if not isinstance(strike.action, Kick):
        strike.attack.add("Studied form", -((strike.improvised + 1) // 2))


@ONE_AGAINST.on(CHECK, LATE)
def one_against(check: Check) -> None:
    if (
        check.kind is RollKind.REACTION
        and REACTIONS_BY_ID[check.who.reaction.kind].family is Cue.PARRY
    ):
        penalties = sum(-amount for _, amount in check.modifiers if amount < 0)
        penalties -= check.amount_from(RUN_AROUND)
        check.add(ONE_AGAINST, penalties - penalties // 2)


class FlowingParry(Parry):
    id = "flowing-parry"
    name = "Flowing Parry"
    steps = True
    covers = False

    def rating(self, me: Fighter) -> int:
        return super().rating(me) + STEP_BONUS

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        fight, defence = strike.fight, super().defend(strike, me)
        room = any(can_step(fight, me, to) for to in behind(me))
        if defence and room and not me[c.PRONE] and not in_a_grapple(fight, me):
            defence.check.add("Room to step", STEP_BONUS)
            defence.ripostes.append(lambda *_: step_away(strike, me, behind(me)))
        return defence


REACTIONS.add(ONE_AGAINST.id, FlowingParry())
LINGERS.add(LEGWORK.id, c.OFF_BALANCE)


@LEGWORK.on(CHECK)
def legwork(check: Check) -> None:
    me = check.who
    if check.rolled_for is RECOVERY:
        check.tries = max(check.tries, 2)
        check.add(SHATTERHANDS, max(0, me.sheet.style - me.sheet.move))
    elif check.kind is RollKind.ATTACK and (me[c.OFF_BALANCE] or in_a_grapple(check.fight, me)):
        check.add(LEGWORK, -LEGWORK_PENALTY)


@rider(
    PRECEPT,
    on_attacks(Punch, Kick, labels=("Roll damage twice (-2)", "Piercing (-2)")),
    family=DAMAGE_TYPE,
)
def serpents_precept(strike: Strike, level: int) -> None:
    def backfire(landing: StrikeResult) -> Effects:
        if landing.tone is Tone.MISS and landing.critical:
            yield Gain(strike.attacker, c.STAGGER)

    strike.attack.add(PRECEPT, -PRECEPT_PENALTY)
    strike.then(backfire)
    if level == 1:
        strike.change_die(PRECEPT.name, max)
    else:
        strike.blow.kind = PIERCING


@CENTRE_SELF.grants
class CentreSelf(Action, frozen=True):
    id = "centre-self"
    name = CENTRE_SELF.name
    group = Group.STYLE
    icon = "stance"
    stance = True
    quick = True
    per_turn = 1

    def effects(self, fight: Fight) -> Effects:
        me = fight[self.actor]
        yield clear(me, c.OFF_BALANCE) if me[c.OFF_BALANCE] else Adjust(me, Stake.FOCUS, 1)
        yield Gain(me, CENTERED)


@rider(
    CENTERED,
    lambda fight, attack: ON if isinstance(attack, Kick) and fight[attack.target].armor else (),
    label=Label("armour-piercing", "Armour Piercing"),
    cost=lambda level: Cost(focus=1),
)
def armor_piercing(strike: Strike, level: int) -> None:
    strike.blow.pierce = ALL_ARMOR


@STORMSPIN.grants
class Stormspin(Feat, frozen=True):
    id = "stormspin"
    name = STORMSPIN.name
    group = Group.STYLE
    icon = "kick"

    def check(self, fight: Fight) -> Check:
        me = fight[self.actor]
        dizzy = ("Earlier spins", -SPIN_PENALTY * me.this_turn.get(self.id, 0))
        return gather(fight, me, Stat.STYLE, self, dizzy, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], WHIRLING, margin)


@WHIRLING.on(STRIKING)
def whirl(strike: Strike) -> None:
    if isinstance(strike.action, Kick):
        strike.add_damage(WHIRLING, strike.attacker[WHIRLING])
        strike.on(lambda: [clear(strike.attacker, WHIRLING)])


@rider(SQUALL, on_attacks(Kick))
def squall(strike: Strike, level: int) -> None:
    strike.attack.add(SQUALL, -SQUALL_PENALTY)
    origin = strike.attacker.at
    step = STEP[direction_to(origin, strike.target.at)]
    line = []
    for at in (origin + step * n for n in range(1, SQUALL_LINE + 1)):
        if at not in strike.fight.board.exits:
            break
        line.append(at)
    spread(strike, line)


class HardCounter(Parry):
    id = "hard-counter"
    name = "Hard Counter"
    quick = False

    def defend(self, strike: Strike, me: Fighter) -> Defence | None:
        def strike_through(verdict: Verdict, damage: int) -> Effects:
            yield Die(lambda die: [Hurt(strike.attacker, die + verdict.margin - damage, source=me)])

        defence = super().defend(strike, me)
        if defence and strike.melee and not strike.free:
            defence.ripostes.append(strike_through)
        return defence


REACTIONS.add(SUPERCYCLONIC.id, HardCounter())


@BREEZE.grants
class Breeze(Feat, frozen=True):
    id = "breeze"
    name = BREEZE.name
    group = Group.MOVE
    icon = "dash"
    aim = Aim.HEX
    range = 5
    price = Cost(agility=3)
    moves = True

    def why_not_target(self, fight: Fight) -> str | None:
        return (
            super().why_not_target(fight)
            if looks_free(fight, fight[self.actor], self.target)
            else "No room to land"
        )

    def check(self, fight: Fight) -> Check:
        me = fight[self.actor]
        hexes = distance(me.at, self.target)
        far = ("Distance", -hexes * (hexes > EASY_BREEZE))
        return gather(fight, me, Stat.MOVE, self, far, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        me = fight[self.actor]
        yield Gain(me, WHIRLING, distance(me.at, self.target))
        yield Rush(me, (self.target,))
