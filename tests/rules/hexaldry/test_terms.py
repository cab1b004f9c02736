"""The terms of each command, as the reference gives them: its cost, its limits and its reach."""

from dataclasses import dataclass, field

import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.abilities.statuses import PINNED
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.advantages import Foresee, Foretell, SpendMotivation
from rules.hexaldry.foes.killers import (
    HANGING_WIRE,
    POISON_BLADES,
    SHADOW_CHOKE,
    SKITTER,
    HangingWire,
    HookAndPull,
    PoisonBlades,
    ShadowChoke,
    Skitter,
)
from rules.hexaldry.foes.night_guard import (
    GIVE_ORDERS,
    SHIELD_BASH,
    GiveOrders,
    ShieldBash,
    SpearThrow,
)
from rules.hexaldry.foes.nobles import (
    DISARMING_HOLD,
    HIP_THROW,
    IMPOSSIBLE_LEAP,
    SEEK_SANCTUARY,
    DisarmingHold,
    FreezingNeedles,
    HipThrow,
    ImpossibleLeap,
    PressurePoints,
    SeekSanctuary,
)
from rules.hexaldry.foes.pankriss import (
    CHOKE,
    CLUB_SMASH,
    HURL,
    RAMPAGING,
    Choke,
    ClubSmash,
    Hurl,
    Rampage,
)
from rules.hexaldry.items.consumables import Drink, Lob, Use
from rules.hexaldry.items.handling import Draw, Drop, HandOver, PickUp, Stow
from rules.hexaldry.items.missiles import UNLOADED, Reload, Shoot, ThrowItem
from rules.hexaldry.items.theft import Snatch
from rules.hexaldry.masks.ash import ASH_AND_SMOKE, Kindle, Wreathe
from rules.hexaldry.masks.bases import MOTHMASK, PLAIN, BraveFace
from rules.hexaldry.masks.carvings import PARABOLICS
from rules.hexaldry.masks.jester import BELLS, Punchline
from rules.hexaldry.masks.marvelous import SUNKISSED, Advance, Engage
from rules.hexaldry.masks.secrets import KNIVES
from rules.hexaldry.masks.self_control import GiveIn
from rules.hexaldry.masks.snakefang import SNAKEFANG, NerveStrike
from rules.hexaldry.masks.swordhunter import SWORDHUNTER, SniffOutSteel
from rules.hexaldry.masks.wrack import WRACK_BOON, RideTheWind
from rules.hexaldry.reactions.prepared import Prepare
from rules.hexaldry.reactions.ready import BolsterReaction, NoReaction, Ready
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.scenery.doors import ForceDoor, JamDoor, OpenChest, OpenDoor, PickLock, ShutDoor
from rules.hexaldry.scenery.fire import BeatOut, DropAndRoll, StartFire
from rules.hexaldry.scenery.tipping import TipOver
from rules.hexaldry.scenery.traps import DisarmTrap
from rules.hexaldry.skills.dash import Dash, Sprint
from rules.hexaldry.skills.influence import (
    Coach,
    Harass,
    Intimidate,
    Motivate,
    Rally,
    Steady,
    Taunt,
    Unsettle,
)
from rules.hexaldry.skills.move import Climb, Hide, Jump, RecoverBalance, Vault, Weave
from rules.hexaldry.skills.sense import Listen, ReadTheRoom, Rummage, SenseOpening, SpotWeakness
from rules.hexaldry.skills.understand import FirstAid, SizeUp
from rules.hexaldry.styles.boxing import (
    BOXING,
    CLINCHER,
    HARDEST_STYLE,
    PLANTED,
    STAND_THERE,
    Clinch,
    CoverUp,
    Determination,
    HardestPunch,
    NoBell,
    StandThere,
    Sting,
)
from rules.hexaldry.styles.brawl import (
    BRAWL,
    BRICK_JOKE,
    NATURAL_WEAPONS,
    URBAN_EXPLORER,
    Bite,
    BrickJoke,
    FadeAway,
    Scrounge,
)
from rules.hexaldry.styles.glassfist import GLASSFIST, Crystalize, JaggedBurst, SharpEdge
from rules.hexaldry.styles.knottying import (
    CLAWS,
    FINGERLOCK,
    KNOTTYING,
    LEGLOCK,
    TWISTER,
    Claws,
    Fingerlock,
    Leglock,
    Twister,
    TwistFree,
)
from rules.hexaldry.styles.legionlock import FIELD_OF_ASH, LEGIONLOCK, Offhander
from rules.hexaldry.styles.shatterhands import (
    BREEZE,
    SHATTERHANDS,
    STORMSPIN,
    Breeze,
    CentreSelf,
    Stormspin,
)
from rules.hexaldry.styles.taking_arts import (
    DEEP_POCKETS,
    DISCOUNT,
    INTEREST_RATES,
    LANDGRAB,
    MUG_THE_FUTURE,
    TAKING_ARTS,
    DeepPockets,
    FiveFingerDiscount,
    HereTakeThis,
    HoldThis,
    InterestRates,
    Landgrab,
    MugTheFuture,
)
from rules.hexaldry.techniques.grapple import BreakFree, Grapple, LetGo, Wriggle
from rules.hexaldry.techniques.kick import Kick, RoundHouse, SnapKick
from rules.hexaldry.techniques.punch import FollowUp, Headbutt, Punch, Wield
from rules.hexaldry.techniques.recovery import (
    Bandage,
    GuardUp,
    PhaseTwo,
    PowerThrough,
    SpendFocus,
    Staunch,
)
from rules.hexaldry.techniques.shove import Shove, Tackle
from rules.hexaldry.techniques.throw import ApplyPressure, Dirtnap, Takedown, Throw
from rules.hexaldry.techniques.trick import Trick
from rules.hexaldry.techniques.walk import Face, SpringUp, StandUp, Walk
from tests.support.ring import NE, SE, SW, N, S, sheet

SAL, PAL, FOE = range(3)
ROLLS, ONCE, SMALL, MOVES, STANCE = "rolls", "once a turn", "small", "moves", "stance"


@dataclass
class Case:
    """A command, what it takes from each pool, and what Sal needs before it is open."""

    command: object
    marks: tuple = ()
    ap: int = 0
    agility: int = 0
    focus: int = 0
    traits: tuple = ()
    kit: dict = field(default_factory=dict)
    holds: tuple = ()
    prop: str = ""
    """It stands on the hex SE."""
    ground: Terrain | None = None
    """Of that hex."""
    after: object = None
    foe_at: int = N
    held: bool = False


def case(command, *marks, **terms):
    return pytest.param(Case(command, marks, **terms), id=command.id)


def trick(trait, command, *marks, **terms):
    return case(command, *marks, traits=(trait,), **terms)


KNIFE, GRAB = {"hand": ["knife"]}, Grapple(SAL, FOE)
CASES = [
    case(Punch(SAL, FOE), ROLLS, ap=3),
    case(Wield(SAL, FOE), ROLLS, ap=3, kit=KNIFE),
    case(Kick(SAL, FOE), ROLLS, ap=3),
    case(FollowUp(SAL, FOE), ROLLS, ap=3),
    case(SnapKick(SAL, FOE), ap=2, after=Punch(SAL, FOE)),
    case(RoundHouse(SAL), ROLLS, ap=3),
    case(Headbutt(SAL, FOE), ROLLS, ap=3, kit={"armor": 1}),
    case(Shove(SAL, FOE), ROLLS, ap=3),
    case(Tackle(SAL, FOE), ROLLS, MOVES, ap=3),
    case(Trick(SAL, FOE), ROLLS, ap=3),
    case(GRAB, ROLLS, ap=3),
    case(Takedown(SAL, FOE), ROLLS, ap=1, after=GRAB),
    case(ApplyPressure(SAL, FOE), ROLLS, ap=1, after=GRAB),
    case(Throw(SAL, FOE), ROLLS, ap=3, after=GRAB),
    case(Dirtnap(SAL, FOE), ROLLS, ap=3, after=GRAB),
    case(LetGo(SAL, FOE), SMALL, after=GRAB),
    case(Wriggle(SAL), agility=1, held=True),
    case(BreakFree(SAL), ROLLS, ap=3, held=True),
    case(Walk(SAL, SE), MOVES, agility=1),
    case(Face(SAL, 2), SMALL),
    case(StandUp(SAL), agility=3, holds=(c.PRONE,)),
    case(SpringUp(SAL), ROLLS, ONCE, agility=1, holds=(c.PRONE,)),
    case(Ready(SAL, kind="block"), SMALL),
    case(NoReaction(SAL), SMALL),
    case(BolsterReaction(SAL), agility=1),
    case(Prepare(SAL), ap=3),
    # Recovery and the advantages.
    case(GuardUp(SAL), agility=1),
    case(SpendFocus(SAL), SMALL, ap=-1, focus=1),
    case(PowerThrough(SAL, condition="pain"), ROLLS, ap=3, holds=(c.PAIN,)),
    case(Staunch(SAL), ap=1, holds=(c.BLEED,)),
    case(Bandage(SAL), ap=3, holds=(c.BLEED,)),
    case(Foresee(SAL), SMALL, holds=(c.FORESIGHT,)),
    case(Foretell(SAL, FOE), ap=1, holds=(c.FORESIGHT,)),
    case(SpendMotivation(SAL), agility=-1, holds=(c.MOTIVATION,)),
    # Skills.
    case(Dash(SAL, 2 * SE), ROLLS, ONCE, MOVES, agility=1),
    case(Sprint(SAL, 4 * SE), ROLLS, ONCE, MOVES, agility=2),
    case(Vault(SAL, 2 * SE), ROLLS, MOVES, agility=1, prop="crate"),
    case(Jump(SAL, 2 * SE), ROLLS, MOVES, agility=1, ground=Terrain(water=True)),
    case(Climb(SAL, SE), ROLLS, MOVES, agility=1, ground=Terrain(elevation=2)),
    case(Weave(SAL, 2 * S), ROLLS, MOVES, agility=1),
    case(RecoverBalance(SAL), ROLLS, agility=1, holds=(c.OFF_BALANCE,)),
    case(Hide(SAL), ROLLS, ap=3, kit={"neck": ["shadow-cloak"]}, foe_at=2 * N),
    *(case(talk(SAL, PAL), ROLLS, ap=1) for talk in (Motivate, Rally, Steady, Coach)),
    *(case(talk(SAL, FOE), ROLLS, ap=1) for talk in (Taunt, Intimidate, Unsettle, SizeUp)),
    *(case(use(SAL, FOE), ROLLS, ONCE, ap=1) for use in (Harass, SenseOpening, SpotWeakness)),
    *(case(use(SAL), ROLLS, ONCE, ap=1) for use in (ReadTheRoom, Listen, Rummage)),
    case(FirstAid(SAL, PAL), ROLLS, ap=3),
    # Items and scenery.
    case(Draw(SAL, item="knife"), agility=1, kit={"belt": ["knife"]}),
    case(Stow(SAL, item="knife"), agility=1, kit=KNIFE),
    case(Drop(SAL, item="knife"), SMALL, kit=KNIFE),
    case(HandOver(SAL, PAL, item="knife"), ap=1, kit=KNIFE),
    case(PickUp(SAL, SE, item="knife"), ap=1, prop="knife"),
    case(ThrowItem(SAL, FOE, item="knife"), ROLLS, ap=3, kit=KNIFE),
    case(Shoot(SAL, FOE), ROLLS, ap=3, kit={"hand": ["pistol"]}),
    case(Reload(SAL), ap=3, kit={"hand": ["pistol"]}, holds=(UNLOADED,)),
    case(Snatch(SAL, FOE), ROLLS, ap=3),
    case(Use(SAL, item="salts"), ap=2, kit={"pocket": ["salts"]}, holds=(c.STAGGER,)),
    case(Drink(SAL, item="redroot"), ap=1, agility=1, kit={"belt": ["redroot"]}),
    case(Lob(SAL, SE, item="caltrops"), ROLLS, ap=3, kit={"belt": ["caltrops"]}),
    case(OpenDoor(SAL, SE), agility=1, prop="door"),
    case(ShutDoor(SAL, SE), agility=1, prop="door-open"),
    case(JamDoor(SAL, SE), ROLLS, ap=1, prop="door"),
    case(PickLock(SAL, SE), ROLLS, ap=1, prop="locked-door"),
    case(ForceDoor(SAL, SE), ROLLS, ap=3, prop="locked-door"),
    case(OpenChest(SAL, SE), ap=1, prop="chest"),
    case(TipOver(SAL, SE), ROLLS, ap=1, prop="crate"),
    case(DisarmTrap(SAL, SE), ROLLS, ap=1, prop="trap-found"),
    case(StartFire(SAL, SE), ROLLS, ap=1, prop="hay"),
    case(DropAndRoll(SAL), ap=1, holds=(c.ON_FIRE,)),
    case(BeatOut(SAL), ROLLS, ap=1, holds=(c.ON_FIRE,)),
    # Styles.
    trick(BOXING, NoBell(SAL), ap=1, holds=(c.STAGGER,)),
    trick(BOXING, Sting(SAL), ap=1, holds=(c.STAGGER,)),
    trick(BOXING, Determination(SAL), ONCE, ap=-3),
    case(StandThere(SAL), STANCE),
    case(CoverUp(SAL), ap=1, holds=(PLANTED,)),
    trick(CLINCHER, Clinch(SAL, FOE), ROLLS, ap=3),
    trick(HARDEST_STYLE, HardestPunch(SAL, FOE), ROLLS, ONCE),
    trick(BRAWL, FadeAway(SAL), ROLLS, ap=3, prop="statue", foe_at=2 * SE),
    trick(BRICK_JOKE, BrickJoke(SAL, FOE), ROLLS, ap=3),
    trick(URBAN_EXPLORER, Scrounge(SAL), ap=3),
    trick(NATURAL_WEAPONS, Bite(SAL, FOE), ROLLS, holds=(c.AGGRESSION,), held=True),
    trick(GLASSFIST, JaggedBurst(SAL), ONCE, ap=-3),
    trick(GLASSFIST, Crystalize(SAL), STANCE, agility=3),
    trick(GLASSFIST, SharpEdge(SAL), agility=1),
    trick(KNOTTYING, Twister(SAL, NE), agility=1, after=GRAB),
    trick(KNOTTYING, TwistFree(SAL), agility=1, held=True),
    trick(FINGERLOCK, Fingerlock(SAL, FOE), ROLLS, ap=3),
    trick(LEGLOCK, Leglock(SAL, FOE), ROLLS, ap=3),
    trick(CLAWS, Claws(SAL, FOE), ap=1, after=GRAB),
    trick(LEGIONLOCK, Offhander(SAL, FOE), ROLLS, ap=1),
    trick(SHATTERHANDS, CentreSelf(SAL), STANCE, focus=-1),
    trick(STORMSPIN, Stormspin(SAL), ROLLS, ap=1),
    trick(BREEZE, Breeze(SAL, 2 * SE), ROLLS, MOVES, agility=3, kit={"agility": 4}),
    trick(TAKING_ARTS, HereTakeThis(SAL, FOE, condition="pain"), ROLLS, ap=3, holds=(c.PAIN,)),
    trick(TAKING_ARTS, HoldThis(SAL, FOE), ROLLS, ap=1, kit=KNIFE),
    trick(MUG_THE_FUTURE, MugTheFuture(SAL), SMALL, ap=-1),
    trick(INTEREST_RATES, InterestRates(SAL, FOE), ROLLS, ONCE, ap=1),
    trick(DISCOUNT, FiveFingerDiscount(SAL, FOE), ROLLS, ap=3),
    trick(LANDGRAB, Landgrab(SAL, FOE), ROLLS, after=Dash(SAL, N + NE)),
    trick(DEEP_POCKETS, DeepPockets(SAL), ap=1),
    # Masks.
    trick(PLAIN, BraveFace(SAL), ap=1, holds=(c.TERROR,)),
    case(RideTheWind(SAL), ROLLS, holds=(WRACK_BOON,)),
    trick(ASH_AND_SMOKE, Wreathe(SAL), ROLLS, ONCE, ap=1),
    trick(ASH_AND_SMOKE, Kindle(SAL, SE), ROLLS, ONCE, ap=1),
    trick(BELLS, Punchline(SAL, FOE), ROLLS, focus=1, after=Punch(SAL, FOE)),
    trick(SWORDHUNTER, SniffOutSteel(SAL), ROLLS, ONCE, ap=1),
    trick(SNAKEFANG, NerveStrike(SAL, FOE), ROLLS, ap=3),
    trick(SUNKISSED, Engage(SAL, FOE), ROLLS, ONCE, foe_at=2 * N, after=Walk(SAL, N)),
    trick(SUNKISSED, Advance(SAL), ROLLS, ONCE, ap=1),
    # The moves of enemies.
    trick(SHIELD_BASH, ShieldBash(SAL, FOE), ROLLS, ap=3, kit={"hand": ["shield"]}),
    trick(GIVE_ORDERS, GiveOrders(SAL), ROLLS, ONCE, ap=1),
    trick(CLUB_SMASH, ClubSmash(SAL, FOE), ROLLS, ap=3, kit=KNIFE),
    trick(CHOKE, Choke(SAL, FOE), ROLLS, ap=3),
    trick(HURL, Hurl(SAL, FOE), ROLLS, ONCE, ap=3),
    case(Rampage(SAL, FOE), ROLLS, ap=3, holds=(RAMPAGING,)),
    trick(POISON_BLADES, PoisonBlades(SAL, FOE), ROLLS, ONCE, ap=3),
    trick(SKITTER, Skitter(SAL, NE), ONCE, MOVES, ap=3, ground=Terrain(wall=True)),
    trick(HANGING_WIRE, HangingWire(SAL, FOE), ROLLS, ap=3),
    trick(SHADOW_CHOKE, ShadowChoke(SAL, FOE), ROLLS, ap=3),
    trick(IMPOSSIBLE_LEAP, ImpossibleLeap(SAL, 2 * SE), ONCE, MOVES, agility=1),
    trick(SEEK_SANCTUARY, SeekSanctuary(SAL), ONCE, MOVES, ap=3),
    trick(DISARMING_HOLD, DisarmingHold(SAL, FOE), ROLLS, ap=3),
    trick(HIP_THROW, HipThrow(SAL, FOE), ROLLS, ONCE, ap=3),
]


def set_the_scene(ring, case):
    """Sal, with a stance to try, stands between a hurt friend and an armed enemy."""
    ring.props = {SE: case.prop} if case.prop else {}
    ring.terrain = {SE: case.ground} if case.ground else {}
    ring.zones = {"exit": (7 * SW,)}
    sal = sheet(STAND_THERE, *case.traits, ap=9, **case.kit)
    foe = sheet(belt=["knife"])
    ring.begin((sal, 0, 0), (sheet(), 0, S), (foe, 1, case.foe_at), opener=int(case.held))
    ring.react(SAL if case.held else FOE, None)
    if case.held:
        ring.do(Grapple(FOE, SAL))
        ring.end_turn()
        ring.react(FOE, None)
    ring[SAL].guard = ring[PAL].guard = ring[SAL].focus = 8
    ring.give(PAL, c.BLEED)
    ring.give(FOE, c.CUNNING)
    for condition in case.holds:
        ring.give(SAL, condition)
    if case.after:
        ring.do(case.after)
    return ring[SAL]


@pytest.mark.parametrize("case", CASES)
def test_a_command_takes_its_cost_and_counts_toward_its_limits(ring, case):
    sal = set_the_scene(ring, case)
    left = sal.ap - case.ap, sal.agility - case.agility, sal.focus - case.focus
    ring.do(case.command)
    assert (sal.ap, sal.agility, sal.focus) == left
    again = HEXALDRY.why_not(ring.fight, case.command)
    assert (again == "Once a turn") == (ONCE in case.marks)
    assert (again == "A stance must open the turn") == (STANCE in case.marks)
    assert ring.allows(StandThere(SAL)) == (SMALL in case.marks and not case.after)


@pytest.mark.parametrize("case", CASES)
def test_a_command_is_offered_and_only_a_roll_is_bolstered_and_only_a_move_is_pinned(ring, case):
    set_the_scene(ring, case)
    command, bolstered = case.command, case.command.choose("bolster", 1)
    assert type(command) in ring.menu(SAL)
    assert command.target in ring.targets(command)
    ring.give(SAL, PINNED)
    assert ring.allows(command) == (MOVES not in case.marks)
    del ring[SAL].conditions[PINNED.id]
    if ROLLS in case.marks:
        ring.do(bolstered)
        assert ("Bolster", 1) in ring.rolls()[0].modifiers
    else:
        assert ring.refusal(bolstered) == "Nothing to bolster"


def test_nothing_is_offered_that_needs_a_hold_an_item_a_prop_or_a_friend(ring):
    sal, _ = ring.face_off(at=2 * N, duel=True)
    assert ring.menu(sal) == {
        *(Punch, Kick, FollowUp, SnapKick, RoundHouse, Shove, Tackle, Trick, Grapple),
        *(Walk, Face, Dash, Sprint, Ready, NoReaction, BolsterReaction, Prepare),
        *(GuardUp, SpendFocus, PowerThrough, Taunt, Intimidate, Unsettle, Harass),
        *(SenseOpening, SpotWeakness, ReadTheRoom, Listen, SizeUp),
    }


def test_rank_and_file_have_only_the_plainest_commands(ring):
    sal, _ = ring.face_off(sheet(rank_and_file=True))
    plainest = {Punch, Kick, Shove, Walk, Face, Ready, NoReaction, BolsterReaction, GuardUp}
    assert ring.menu(sal) == plainest


@pytest.mark.parametrize(
    ("trait", "kind"),
    [(NATURAL_WEAPONS, Bite), (TWISTER, Twister), (TWISTER, TwistFree), (CLAWS, Claws),
     (TAKING_ARTS, HoldThis)],
)  # fmt: skip
def test_a_technique_waits_off_the_menu_for_a_hold_or_a_thing(ring, trait, kind):
    sal, _ = ring.face_off(sheet(trait))
    assert kind not in ring.menu(sal)


@pytest.mark.parametrize(
    ("command", "needs", "reach"),
    [
        *((kind(0, 1), {}, 1) for kind in (Punch, Shove, Tackle, Grapple, Snatch)),
        *((kind(0, 1), {}, 2) for kind in (Kick, Trick)),
        *((kind(0, 1), {}, 5) for kind in (Taunt, Intimidate, Unsettle, Harass)),
        *((kind(0, 1), {}, 6) for kind in (SenseOpening, SpotWeakness, Foretell)),
        (SizeUp(0, 1), {}, 8),
        (Wield(0, 1), {"hand": ["knife"]}, 1),
        (Wield(0, 1), {"hand": ["spear"]}, 2),
        (ThrowItem(0, 1, item="shield"), {"hand": ["shield"]}, 2),
        (ThrowItem(0, 1, item="knife"), {"hand": ["knife"]}, 4),
        (Shoot(0, 1), {"hand": ["sling"]}, 6),
        (BrickJoke(0, 1), {}, 5),
        (PoisonBlades(0, 1), {}, 4),
        (SpearThrow(0, 1), {}, 4),
        (FreezingNeedles(0, 1), {}, 4),
        (HookAndPull(0, 1), {}, 3),
        (PressurePoints(0, 1), {}, 1),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_command_reaches_so_far_and_no_further(ring, command, needs, reach):
    knows = "brick-joke poison-blades spear-throw freezing-needles hook-and-pull pressure-points"
    for hexes in (reach, reach + 1):
        foe = sheet(belt=["knife"]), 1, (hexes - 1) * N
        ring.begin((sheet(*knows.split(), **needs), 0, S), foe)
        ring.give(0, c.FORESIGHT)
        assert ring.allows(command) == (hexes == reach)
        assert ring.targets(command) == ({1} if hexes == reach else set())


@pytest.mark.parametrize(
    ("command", "nearest", "furthest"),
    [
        (Walk(0), 1, 5),
        (Dash(0), 2, 3),
        (Sprint(0), 4, 8),
        (Lob(0, item="oil-flask"), 1, 4),
        (Kindle(0), 1, 2),
        (Breeze(0), 1, 5),
        (ImpossibleLeap(0), 1, 4),
    ],
    ids=lambda value: getattr(value, "id", ""),
)
def test_a_command_may_be_aimed_at_the_hexes_in_its_range(ring, command, nearest, furthest):
    sal = sheet(ASH_AND_SMOKE, BREEZE, IMPOSSIBLE_LEAP, belt=["oil-flask"], move=14, ap=3)
    ring.begin((sal, 0, 2 * S), (sheet(), 1, 8 * S))
    ring[0].ap -= isinstance(command, Walk)
    line = {hexes: (hexes - 2) * N for hexes in range(10)}
    in_range, targets = list(range(nearest, furthest + 1)), ring.targets(command)
    assert [hexes for hexes, at in line.items() if ring.allows(command.at(at))] == in_range
    assert [hexes for hexes, at in line.items() if at in targets] == in_range


@pytest.mark.parametrize(
    ("trait", "first", "then"),
    [(BELLS, Punch, Punchline), (BELLS, Punch, SnapKick), (BELLS, Grapple, Takedown)],
)
def test_no_walk_is_offered_between_a_command_and_what_must_follow_it(ring, trait, first, then):
    sal, moth = ring.face_off(sheet(trait))
    ring.do(first(sal, moth))
    assert [way.route for way in HEXALDRY.approaches(ring.fight, then(sal, moth))] == [None]
    ring.do(Walk(sal, NE))
    assert ring.refusal(then(sal, moth)).startswith("Must follow")


def test_a_command_is_refused_to_the_wrong_fighter_or_at_the_wrong_one(ring):
    sal, pal, foe = ring.begin((sheet(), 0, 0), (sheet(rank_and_file=True), 0, NE), (sheet(), 1, N))
    assert ring.refusal(Punch(3, foe)) == ring.refusal(Punch(-1, foe)) == "There is no such fighter"
    assert ring.refusal(Punch(sal, sal)) == ring.refusal(Punch(sal, pal)) == "Choose an enemy"
    assert ring.refusal(Steady(sal, foe)) == "Choose an ally"
    assert ring.refusal(Grapple(pal, foe)) == "Fighter 2 does not know how"
    assert ring.refusal(PhaseTwo(sal)) == "Fighter 1 is still standing"
    assert ring.refusal(Punch(sal, foe, bolster=-1)) == "Bolster is at most +3"
    assert ring.refusal(Punch(pal, foe).choose("upset", 1)) == "Fighter 2 has no such rider"


@pytest.mark.parametrize(
    ("pools", "command", "short"),
    [
        ({"ap": 3, "agility": 0}, Punch(0, 1), None),
        ({"ap": 2}, Punch(0, 1), "Needs 3 AP"),
        ({"ap": 4, "agility": 1}, Punch(0, 1, bolster=2), None),
        ({"ap": 3, "agility": 1}, Punch(0, 1, bolster=2), "Needs 3 AP + 2 AP or Agility"),
        ({"ap": 1, "agility": 1}, Dash(0, 2 * S, bolster=1), None),
        ({"ap": 0, "agility": 1}, Dash(0, 2 * S, bolster=1), "Needs 1 Agility + 1 AP or Agility"),
        ({"focus": 1}, SpendFocus(0), None),
        ({"focus": 0}, SpendFocus(0), "Needs 1 Focus"),
        ({"guard": 6}, JaggedBurst(0), None),
        ({"guard": 5}, JaggedBurst(0), "Needs 6 Guard"),
    ],
)
def test_a_cost_can_be_paid_with_the_last_point_and_no_less(ring, pools, command, short):
    ring.face_off(sheet(GLASSFIST))
    for pool, amount in pools.items():
        setattr(ring[0], pool, amount)
    assert HEXALDRY.why_not(ring.fight, command) == short


@pytest.mark.parametrize(
    ("command", "ap", "agility", "left"),
    [
        (Punch(0, 1, bolster=3, ap_first=True), 4, 3, (0, 1)),
        (Punch(0, 1, bolster=1, ap_first=True), 3, 3, (0, 2)),
        (Punch(0, 1, bolster=3), 6, 1, (1, 0)),
        (Dash(0, 2 * S, bolster=3), 6, 2, (4, 0)),
        (Dash(0, 2 * S, bolster=1), 6, 1, (5, 0)),
    ],
)
def test_a_bolster_spills_into_the_other_pool(ring, command, ap, agility, left):
    ring.face_off()
    ring[0].ap, ring[0].agility = ap, agility
    ring.do(command)
    assert (ring[0].ap, ring[0].agility) == left


def test_the_costs_of_riders_add_up(ring):
    sal, moth = ring.face_off(sheet(GLASSFIST, FIELD_OF_ASH, NATURAL_WEAPONS))
    ring.give(sal, c.MOTIVATION, 2)
    attack = Punch(sal, moth).choose("jagged-edge", 4).choose("a-field-of-ash", 1)
    attack = attack.choose("motivation", 1).choose("natural-weapons", 1)
    assert ring.refusal(attack) == "Needs 1 Aggression to spend"
    ring.give(sal, c.AGGRESSION)
    ring.do(attack)
    assert (ring[sal].ap, ring[sal].guard, ring[sal].conditions) == (2, 8, {"motivation": 1})


@pytest.mark.parametrize(("style", "allowed"), [(3, True), (2, False)])
def test_a_roll_against_three_is_the_hardest_that_may_be_tried(ring, style, allowed):
    assert ring.allows(Punch(*ring.face_off(sheet(style=style)))) == allowed


def offered(ring, command):
    options = HEXALDRY.options(ring.fight, command)
    return {one.key: [value for value, _ in one.choices] for one in options}


def up_to(most):
    return list(range(most + 1))


@pytest.mark.parametrize(
    ("trait", "command", "key", "values"),
    [
        (BRAWL, Punch(0, 1), "bolster", up_to(3)),
        (BRAWL, Punch(0, 1), "ap_first", None),
        (BRAWL, Punch(0, 1, bolster=1), "ap_first", [False, True]),
        (BRAWL, BolsterReaction(0), "ap_first", [False, True]),
        (BRAWL, BolsterReaction(0), "bolster", None),
        (BRAWL, Punch(0, 1), "hit-location", up_to(7)),
        (BRAWL, Punch(0, 1), "drive-back", up_to(3)),
        (BRAWL, Punch(0, 1), "knuckledancer", up_to(4)),
        (BRAWL, SnapKick(0, 1), "knuckledancer", None),
        (BRAWL, FollowUp(0, 1), "strikes", [2, 3]),
        (BRAWL, Takedown(0, 1), "turn", [0, -2, 2]),
        (BRAWL, Dirtnap(0, 1), "turn", [0, -2, 2]),
        (BRAWL, Throw(0, 1), "turn", [0, -1, 1, -2, 2]),
        (BRAWL, Ready(0, kind="dodge"), "direction", up_to(6)),
        (BRAWL, Ready(0, kind="parry"), "ally", None),
        (BRAWL, Stow(0, item="mug"), "slot", ["belt", "neck", "pocket"]),
        (BRAWL, Stow(0, item="shield"), "slot", ["belt"]),
        (BRAWL, Snatch(0, 1), "pick", [0]),
        (BRICK_JOKE, BrickJoke(0, 1), "cunning", up_to(3)),
        (NATURAL_WEAPONS, Shove(0, 1), "natural-weapons", None),
        (BOXING, Punch(0, 1), "wind-up", up_to(6)),
        (BOXING, Wield(0, 1), "wind-up", None),
        (GLASSFIST, Shove(0, 1), "jagged-edge", up_to(4)),
        (GLASSFIST, ThrowItem(0, 1, item="mug"), "hairline-fracture", None),
        (KNOTTYING, Grapple(0, 1), "lock", up_to(4)),
        (SHATTERHANDS, Ready(0, kind="flowing-parry"), "direction", up_to(6)),
        (TAKING_ARTS, Punch(0, 1), "pocketpilfer", up_to(1)),
        (TAKING_ARTS, ThrowItem(0, 1, item="mug"), "pocketpilfer", None),
        (TAKING_ARTS, Punch(0, 1), "mine-now", up_to(1)),
        (TAKING_ARTS, ThrowItem(0, 1, item="mug"), "mine-now", None),
        (TAKING_ARTS, HoldThis(0, 1), "pick", [0, 1]),
        (DISCOUNT, FiveFingerDiscount(0, 1), "order", up_to(6)),
        (ASH_AND_SMOKE, Wreathe(0), "focus", up_to(3)),
        (MOTHMASK, GiveIn(0), "soften", up_to(6)),
        (PARABOLICS, ThrowItem(0, 1, item="mug"), "called-throw", up_to(3)),
        (PARABOLICS, Punch(0, 1), "called-throw", None),
        (KNIVES, Wield(0, 1), "open-a-vein", None),
    ],
    ids=lambda value: getattr(value, "id", value if isinstance(value, str) else ""),
)
def test_a_command_offers_just_the_choices_that_its_rule_allows(ring, trait, command, key, values):
    ring.face_off(sheet(trait, hand=["mug", "shield"]), sheet(belt=["rope"]))
    ring.give(0, c.CUNNING, 4)
    ring.give(1, c.GLORY)
    assert offered(ring, command).get(key) == values
