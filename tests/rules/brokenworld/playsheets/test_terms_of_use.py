"""What each action costs, how far it reaches and what it risks, as the reference words it."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import queries
from rules.brokenworld.arts import body, weapons
from rules.brokenworld.basic import aid, handling, insight, walking
from rules.brokenworld.gm.moves import TEMPTED
from rules.brokenworld.playsheets.beggar import brawling, streets
from rules.brokenworld.playsheets.boss import gang, orders, rackets
from rules.brokenworld.playsheets.fated import heart, star
from rules.brokenworld.playsheets.fury import scars, trance
from rules.brokenworld.playsheets.hunger import shades, sorcery, workings
from rules.brokenworld.playsheets.hunter import schools, stalking, techniques
from rules.brokenworld.playsheets.hunter.sheet import SCHOOLS
from rules.brokenworld.playsheets.law import bulwark, judgement
from rules.brokenworld.playsheets.master import presence, school
from rules.brokenworld.playsheets.refined import graces
from rules.brokenworld.playsheets.refined import sorcery as court
from rules.brokenworld.records import MOVES
from rules.engine.commands import Aim
from rules.engine.events import Rolled
from tests.support.drills import menace
from tests.support.yard import MISS, PARTIAL, SUCCESS, Yard

LIMITS = {"fight": "Not again this fight", "rest": "Not again until a rest"}


class Terms(NamedTuple):
    action: type
    move: str
    words: str
    """Of: free, spoken, power (it costs a die), fight or rest (once in each), a stat, and the
    results that the GM answers: partial and miss."""
    reach: int = 0
    given: Callable | None = None


def holding(*conditions):
    return lambda scene: scene.me.conditions.update({one.id: 1 for one in conditions})


def against(condition):
    return lambda scene: scene.enemy.conditions.update({condition.id: 1})


def beside(prop):
    return lambda scene: scene.fight.props.update({scene.spot: prop})


def wounded(scene):
    scene.enemy.wounds -= 1


def held(scene):
    scene.enemy.holding = scene.me.id


def unwatched(scene):
    scene.enemy.threat = None


def gang_and_a_threatened_friend(scene):
    holding(s.GROUP)(scene)
    menace(scene.enemy, scene.friend, reach=14)


def just_hurt(scene):
    scene.friend.this_fight = {"hurt:round": 1, "hurt:stamina": 1, "hurt:wounds": 3}


def with_an_image(scene):
    scene.do(court.CastShadow(scene.me.id, scene.enemy.id))


TERMS = [
    Terms(aid.Aid, "", "bond partial miss", 2),
    Terms(insight.PrySecrets, "", "fight mind"),
    Terms(insight.QueryTheCosmos, "", "mind miss", 12),
    Terms(insight.BendWill, "", "spoken presence miss", 4, wounded),
    Terms(handling.BreakFree, "", "strength miss", 0, held),
    Terms(handling.BreakObject, "", "strength partial miss", 1, beside("statue")),
    Terms(handling.ThrowGas, "", "skill partial", 4),
    Terms(handling.Reload, "", "", 0, holding(s.UNLOADED)),
    Terms(handling.SeizePower, "", "free", 0, holding(TEMPTED)),
    Terms(body.Harden, "diamond-soul", "free rest"),
    Terms(body.Beam, "head-of-john", "power mind", 12),
    Terms(body.Transform, "howl-of-the-cursed", "free spoken"),
    Terms(body.PressPoints, "medicine-palm", "mind", 1),
    Terms(weapons.Fly, "flying-snow", "free", 4),
    Terms(brawling.Scavenge, "impossible-weapons", "free"),
    Terms(brawling.Mock, "sparrow-mocks-dogs", "free spoken presence", 4),
    Terms(brawling.Drink, "drunken-brawler", "free"),
    Terms(streets.GiveGhostMedicine, "ghost-medicine", "", 1, holding(streets.GHOST_DOSES)),
    Terms(streets.ShareLiquor, "metal-stomach", "", 1, holding(streets.LIQUOR)),
    Terms(gang.TotalNutters, "total-nutters", "presence miss", 4, holding(s.GROUP)),
    Terms(
        orders.PileOn, "strength-in-numbers", "spoken presence partial miss", 2, holding(s.GROUP)
    ),
    Terms(
        orders.CloseRanks,
        "strength-in-numbers",
        "free spoken presence",
        4,
        gang_and_a_threatened_friend,
    ),
    Terms(
        rackets.ThinTheRanks,
        "",
        "free",
        0,
        lambda scene: scene.me.conditions.update({gang.SWOLLEN.id: 2}),
    ),
    Terms(rackets.KnowAGuy, "i-know-a-guy", "free power rest"),
    Terms(heart.Inspire, "inspire", "free spoken presence", 4),
    Terms(heart.RisingStar, "rising-star", "spoken fight presence"),
    Terms(star.CallOut, "destiny", "free spoken fight", 7),
    Terms(star.OpenTheWay, "prim-masters-the-road", "free", 1, beside("locked-door")),
    Terms(scars.TigersRoar, "tigers-roar", "spoken fight"),
    Terms(scars.PreyOnWeakness, "prey-on-weakness", "fight", 1),
    Terms(scars.MetisTechnique, "metis-technique", "mind miss"),
    Terms(trance.BattleTrance, "battle-trance", "free rest"),
    Terms(trance.SivransClaw, "sivrans-claw", "free power fight", 0, holding(trance.RAGING)),
    Terms(sorcery.Pyromancy, "dread-sorcery", "spoken mind partial", 7),
    Terms(sorcery.RedWord, "dread-sorcery", "first-free spoken mind partial", 12),
    Terms(shades.BindShade, "dread-sorcery", "first-free spoken mind partial", 12),
    Terms(shades.AskADevil, "ask-a-devil", "first-free spoken mind", 12),
    Terms(shades.Scry, "scry", "first-free spoken mind partial"),
    Terms(shades.AskTheSociety, "sorcerers-society", "spoken fight mind partial"),
    Terms(shades.BindSteed, "strengthened-binding", "spoken mind partial"),
    Terms(shades.RideTheWind, "", "free", 4, holding(shades.SHADE_STEED)),
    Terms(shades.BindWarrior, "sublime-binder", "spoken mind partial"),
    Terms(workings.TurnTheRing, "", "free", 0, holding(workings.VEIL_RING)),
    Terms(workings.CutTheUniverse, "cut-the-universe", "power mind", 12),
    Terms(workings.SpinTheWheel, "spin-wheel-and-laugh-at-god", "power mind miss", 12, just_hurt),
    Terms(schools.ViperSchool, "shadow-arts", "free mind"),
    Terms(schools.FoxSchool, "shadow-arts", "free spoken rest", 7),
    Terms(schools.LizardSchool, "shadow-arts", "free", 0, unwatched),
    Terms(schools.SpiderSchool, "shadow-arts", "free", 2),
    Terms(schools.BatSchool, "shadow-arts", "free", 5),
    Terms(stalking.CloseEyes, "close-eyes-and-still-hearts", "skill miss"),
    Terms(stalking.SynchronizeAtum, "synchronize-atum", "free rest mind", 12),
    Terms(stalking.SenseAtum, "sense-atum", "free"),
    Terms(stalking.Vanish, "vanish-without-trace", "free fight skill miss"),
    Terms(
        techniques.Puppet,
        "predator-wasp-school-technique",
        "free power",
        12,
        against(techniques.BRANDED),
    ),
    Terms(techniques.ChoosePack, "wolf-school-technique", "free fight", 12),
    Terms(techniques.MothStep, "moth-school-technique", "free", 4),
    Terms(techniques.LaySnares, "scorpion-school-technique", "free fight mind"),
    Terms(
        bulwark.UnlimitedChariot,
        "unlimited-chariot",
        "free strength partial miss",
        1,
        beside("statue"),
    ),
    Terms(bulwark.PillarOfBasalt, "het-transforms-into-a-pillar-of-basalt", "free power"),
    Terms(judgement.WieldTheOldLaw, "wield-the-old-law", "spoken presence", 4),
    Terms(
        judgement.BurningFinger,
        "burning-finger",
        "strength partial miss",
        1,
        against(judgement.GUILTY),
    ),
    Terms(judgement.BurningEmblem, "burning-emblem", "rest presence miss"),
    Terms(
        judgement.RelentlessWatchman,
        "relentless-watchman",
        "free spoken rest",
        12,
        against(judgement.GUILTY),
    ),
    Terms(presence.Bow, "dragon-pays-homage", "free fight", 4),
    Terms(presence.SeeTheFlaw, "dragon-gazes-in-mirror", "free fight", 12),
    Terms(school.Advise, "under-my-tutelage", "free spoken", 7),
    Terms(graces.WeaveOfPower, "weave-of-power", "free rest presence"),
    Terms(
        graces.CallInAFavour,
        "",
        "free",
        0,
        lambda scene: scene.me.conditions.update({graces.FAVOURS.id: 2}),
    ),
    Terms(graces.PeacocksIndulgence, "peacocks-indulgence", "free fight", 4),
    Terms(graces.MillionEyeCharm, "million-eye-charm", "", 7),
    Terms(graces.SublimePerformance, "sublime-performance", "rest"),
    Terms(court.CastShadow, "court-sorcery", "first-free spoken mind", 4),
    Terms(court.SlipMasks, "court-sorcery", "spoken mind"),
    Terms(court.WarpShadow, "court-sorcery", "first-free spoken mind", 4),
    Terms(court.StepThrough, "court-sorcery eye-splitting-feather", "free", 0, with_an_image),
    Terms(court.HouseOfSmoke, "house-of-smoke", "spoken rest mind"),
]
STATS = {"strength", "skill", "mind", "presence", "bond"}


class Scene(Yard):
    """A hero with 2 power, a badly hurt friend, a lesser enemy who threatens, and one far off.

    Whatever the action is aimed at is so far `apart` from the hero.
    """

    def __init__(self, terms, apart):
        super().__init__()
        kind, self.spot = terms.action, hex_at(-apart, 0)
        friendly, hostile = (
            kind.aim is Aim.FIGHTER and kind.friendly == it for it in (True, False)
        )
        self.me = self.hero(
            *(MOVES[id] for id in terms.move.split()),
            gear=["implement", "blade", "gas-bomb"],
            picks={"shadow-arts": SCHOOLS},
        )
        self.friend = self.hero(x=-apart) if friendly else self.hero(y=1)
        self.enemy = menace(self.foe(x=apart if hostile else 3, threat=1), self.me, reach=14)
        self.foe(x=14)
        self.me.power, self.friend.stamina, self.friend.wounds = 2, 0, 1
        if terms.given:
            terms.given(self)
        aimed_at = self.spot if kind.aim is Aim.HEX else self.enemy.id if hostile else friendly
        self.command = kind(self.me.id, int(aimed_at))


def each(terms):
    return pytest.mark.parametrize("terms", terms, ids=lambda one: one.action.id)


@each(TERMS)
def test_what_an_action_costs_and_how_often_it_can_be_used(terms):
    scene, words = Scene(terms, terms.reach), terms.words.split()
    me, command = scene.me, scene.command
    assert terms.action in map(type, queries.menu(scene.fight, me))
    assert command.target in command.candidates(scene.fight)
    scene.do(command)
    assert me.acted == ({"free", "first-free"}.isdisjoint(words))
    assert me.power == (3 if terms.action is handling.SeizePower else 2 - ("power" in words))
    assert scene.why_not(command)
    scene.refresh(me)
    limit = next((LIMITS[word] for word in words if word in LIMITS), None)
    reason = scene.why_not(command)
    assert reason == limit if limit else reason not in LIMITS.values()
    assert command.uses_move(scene.fight) == ("free" not in words)


@each(TERMS)
def test_silence_stops_only_what_is_spoken(terms):
    scene = Scene(terms, terms.reach)
    holding(s.SILENCED)(scene)
    assert scene.why_not(scene.command) == ("Silenced" if "spoken" in terms.words else None)


@each([one for one in TERMS if one.reach])
def test_one_hex_further_is_out_of_range(terms):
    scene = Scene(terms, terms.reach + 1)
    assert scene.why_not(scene.command) == "Out of range"


@each([one for one in TERMS if STATS.intersection(one.words.split())])
def test_the_stat_that_is_rolled_and_the_results_that_the_gm_answers(terms):
    answered = set()
    for result, faces in {"success": SUCCESS, "partial": PARTIAL, "miss": MISS}.items():
        scene = Scene(terms, terms.reach)
        move = scene.command.at(scene.command.target).roll(scene.fight).move
        rolled = next(
            one for one in scene.do(scene.command, **{move: faces}) if type(one) is Rolled
        )
        assert rolled.modifiers[0][0].lower() in terms.words.split()
        answered |= {result} if scene.fight.made else set()
    assert answered == {"partial", "miss"}.intersection(terms.words.split())


LEAPS = [one for one in TERMS if one.action.leaps]


@each(LEAPS)
def test_a_leap_takes_the_place_of_the_walk(terms):
    scene = Scene(terms, terms.reach)
    scene.do(scene.command)
    assert scene.me.at == scene.spot
    assert all(one.uses_action_points for one in queries.routes(scene.fight, scene.me).values())


@each(LEAPS)
@pytest.mark.parametrize(
    "hindrance",
    [
        lambda scene: scene.do(walking.Walk(scene.me.id, hex_at(-1, 0))),
        lambda scene: scene.do(insight.PrySecrets(scene.me.id)),
        held,
        holding(s.PINNED),
        beside("crate"),
    ],
)
def test_a_leap_needs_a_fresh_turn_free_feet_and_room_to_land(terms, hindrance):
    scene = Scene(terms, terms.reach)
    hindrance(scene)
    assert scene.why_not(scene.command)


@each(
    [
        *LEAPS,
        *(
            one
            for one in TERMS
            if one.action in (stalking.Vanish, court.StepThrough, workings.CutTheUniverse)
        ),
    ]
)
def test_going_anywhere_by_choice_uproots_a_pillar_of_basalt(terms):
    scene = Scene(terms, terms.reach)
    holding(bulwark.BASALT)(scene)
    scene.do(scene.command)
    assert not scene.me[bulwark.BASALT]
