"""Each standing bonus, rider and immunity, tried where it applies and where it must not."""

import pytest

from rules.board.hexes import hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import conditions as s
from rules.brokenworld.abilities.outcomes import CONDITION_FOR
from rules.brokenworld.basic.aid import Aid
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.handling import BreakObject
from rules.brokenworld.basic.insight import BendWill, PrySecrets, QueryTheCosmos
from rules.brokenworld.playsheets.fated.heart import Inspire
from rules.brokenworld.playsheets.hunger.sorcery import Pyromancy, RedWord
from rules.brokenworld.playsheets.hunter.stalking import CloseEyes
from rules.brokenworld.playsheets.law.judgement import WieldTheOldLaw
from rules.brokenworld.playsheets.refined.sorcery import CastShadow, SlipMasks, WarpShadow
from rules.brokenworld.records import CONDITIONS, MOVES
from rules.engine.abilities import Ability, Status
from rules.engine.events import Rolled
from rules.engine.foes import FoeMove
from tests.support.sheets import begin, bonuses, struck
from tests.support.yard import MISS, RULES, Yard

ME, FRIEND, FOE, CRATE = 0, 1, 2, hex_at(0, 1)
STRIKE, SHOT = SplitEarth(ME, FOE, weapon="empty-hand"), ShakeHeaven(ME, FOE, weapon="knife")
BASIC = {
    "strike": STRIKE,
    "shot": SHOT,
    "aid": Aid(ME, FRIEND),
    "pry": PrySecrets(ME),
    "query": QueryTheCosmos(ME, FOE),
    "bend": BendWill(ME, FOE),
    "break": BreakObject(ME, CRATE),
}
UNASKED = {"avoid-disaster": "avoid", "tempt-fate": "tempt", "defy-fate": "defy"}
FIRST = " ".join([*BASIC, "avoid"])
"""Every roll that can be the first of a fight, and so take its forward."""
ALL = f"{FIRST} tempt"


def scene(held, *, pick=(), gear=(), foe=None, apart=1, **fields):
    """A hero with those moves and conditions, a friend, a crate and a wounded enemy."""
    yard, ids = Yard(), held.split()
    moves = [MOVES[id] for id in ids if id in MOVES]
    picks = {ids[0]: pick} if pick else {}
    me = yard.hero(*moves, gear=["knife", *gear], picks=picks, **fields)
    me.conditions = {id: 1 for id in ids if id not in MOVES and CONDITIONS[id]}
    yard.hero(x=-1)
    yard.foe(x=apart, **{"wounds": 30} | (foe or {})).wounds -= 1
    yard.fight.props[CRATE] = "crate"
    begin(yard)
    return yard


def row(held, *expected, marks=(), **how):
    return pytest.param(
        held, how, *expected, marks=marks, id="-".join([held, *how.get("pick", ())])
    )


LESSER, MIGHTY, SUPREME = {"threat": 1}, {"threat": 3}, {"supreme": 1}
TRADE, GUY, FLOWERS = "the-gangs-trade", "ive-got-a-guy", "one-thousand-blooming-flowers"


@pytest.mark.parametrize(
    ("held", "how", "amount", "rolls"),
    [
        row("", 0, ""),
        row(
            "word-on-the-street",
            1,
            "query",
            foe=LESSER,
            marks=pytest.mark.rule("race-option.beggar-human"),
        ),
        row("word-on-the-street", 0, ""),
        row(
            "on-the-make", 1, "bend", wealth=2, marks=pytest.mark.rule("race-option.beggar-servant")
        ),
        row("on-the-make", 0, "", wealth=3),
        row("addled", -1, "bend"),
        row("quickened", 1, "avoid"),
        row("good-company", 0, ""),
        row("drunken-brawler", 0, ""),
        row("drunken-brawler drunk", -1, "strike shot"),
        row(
            TRADE, 1, FIRST, pick=("mercenary-work",), marks=pytest.mark.rule("gang.mercenary-work")
        ),
        row(f"{TRADE} gangless", 0, "", pick=("mercenary-work",)),
        row(
            TRADE,
            1,
            "bend",
            pick=("extortion",),
            marks=pytest.mark.rule("gang.extortion-and-protection-work"),
        ),
        row(
            TRADE,
            1,
            "break",
            pick=("thievery",),
            marks=pytest.mark.rule("gang.thievery-and-heists"),
        ),
        row(
            "the-gangs-failing",
            -1,
            "pry",
            pick=("brains",),
            marks=pytest.mark.rule("gang.lacks-brains"),
        ),
        row(
            GUY,
            1,
            "break pry",
            pick=("lockpicking", "interrogation"),
            marks=pytest.mark.rule("move.ive-got-a-guy"),
        ),
        row("tight-knit group", 1, "defy", marks=pytest.mark.rule("race-option.boss-human")),
        row("tight-knit", 0, ""),
        row("colourful-abuse enforce-will everyones-got-a-cousin renowned", 0, ""),
        row("swollen-ranks", -1, ALL),
        row(
            "fame-and-fortune",
            1,
            "strike shot query bend avoid",
            marks=pytest.mark.rule("move.fame-and-fortune"),
        ),
        row("fame-and-fortune", 0, "", foe=LESSER),
        row(
            "diamonds-of-the-rough dirty-work",
            1,
            "avoid",
            pick=("shifty",),
            marks=pytest.mark.rule("move.diamonds-of-the-rough"),
        ),
        row("diamonds-of-the-rough dirty-work", 1, "avoid", pick=("fast-talkers",)),
        row("diamonds-of-the-rough dirty-work", 0, "", pick=("brawny",)),
        row(
            "read-the-signs",
            1,
            "query",
            foe=MIGHTY,
            marks=pytest.mark.rule("race-option.fated-human"),
        ),
        row(
            "voice-of-destiny",
            1,
            "bend",
            foe=MIGHTY,
            marks=pytest.mark.rule("race-option.fated-servant"),
        ),
        row("read-the-signs voice-of-destiny prim-masters-the-road storied-hero", 0, ""),
        row(
            "measure-the-foe",
            1,
            "strike shot query bend avoid",
            marks=pytest.mark.rule("race-option.fury-human"),
        ),
        row("scars-shown", 2, "aid", marks=pytest.mark.rule("race-option.fury-servant")),
        row("impatience", 1, "pry query", marks=pytest.mark.rule("move.impatience")),
        row("scent-of-blood raging", 1, "strike shot"),
        row("bloody-path-to-heaven", 1, "defy"),
        row("shade-steed warrior-shades waning", 0, ""),
        row("close-eyes-and-still-hearts silent-atum", 0, ""),
        row("shadow-arts", 0, "", pick=("centipede",)),
        row("predator-wasp-school-technique", 0, ""),
        row("juggernaut", 1, "break", marks=pytest.mark.rule("move.juggernaut")),
        row("suspicious", 1, "aid", marks=pytest.mark.rule("move.suspicious")),
        row("famous-iron-soul", 1, "bend", gear=["light-armor"]),
        row("famous-iron-soul", 0, ""),
        row(
            "nose-for-villainy",
            1,
            "strike shot query bend avoid",
            marks=pytest.mark.rule("race-option.law-human"),
        ),
        row("dragon-pays-homage", 1, "bend"),
        row("honoured-guest great-orator", 0, ""),
        row("platinum-silk", -1, ALL, gear=["shabby-clothing"]),
        row("platinum-silk", 0, "", gear=["plain-clothing"]),
        row("platinum-silk", 0, "", gear=["luxurious-clothing", "shabby-clothing"]),
        row(
            FLOWERS,
            1,
            "strike pry",
            pick=("fencing", "chess"),
            marks=pytest.mark.rule("move.one-thousand-blooming-flowers"),
        ),
        row(FLOWERS, 1, "shot aid", pick=("archery", "singing")),
        row("mantra-of-pravi-the-exquisite", 1, "bend"),
        row(
            "admired",
            1,
            "strike shot query bend avoid",
            marks=pytest.mark.rule("race-option.refined-human"),
        ),
        row(
            "dreaded",
            1,
            "strike shot query bend avoid",
            marks=pytest.mark.rule("race-option.refined-devil"),
        ),
        row(
            "envied",
            1,
            "strike shot query bend avoid",
            marks=pytest.mark.rule("race-option.refined-servant"),
        ),
        row("head-of-john", 1, "pry"),
        row("thirsting", -1, ALL),
    ],
)
def test_a_bonus_goes_to_its_own_rolls_and_no_others(held, how, amount, rolls):
    added = {}
    for name, command in BASIC.items():
        yard = scene(held, **how)
        yard.do(command)
        added[name] = next(iter(bonuses(yard).values()))
    for dice in (2, 9):  # a blow that tempts fate, and one that kills
        yard = scene(held, **how | {"foe": how.get("foe", {}) | {"dice": dice}})
        struck(yard, yard.fight[FOE], yard.fight[ME], damage=(6,))
        added |= {UNASKED[id]: bonus for id, bonus in bonuses(yard).items() if id in UNASKED}
    expected = dict.fromkeys(rolls.split(), amount)
    assert {name: bonus for name, bonus in added.items() if bonus} == expected


@pytest.mark.parametrize(
    ("held", "how", "verdict", "rolls"),
    [
        row(
            "exquisite-will", "move-partial", "bend", marks=pytest.mark.rule("move.exquisite-will")
        ),
        row("walls-surround-het-plants-her-staff-in-the-hall", "move-partial", "aid"),
        row("enlightened", "move-made", "pry query"),
        row("studious-hunger", "move-made", "query"),
        row("tiger-suns-himself", "move-made", "query", apart=2),
        row("big-boss gilded-reputation sublime-intertwined-flame", "", ""),
    ],
)
def test_only_the_named_rolls_cannot_miss(held, how, verdict, rolls):
    saved = {}
    for name, command in BASIC.items():
        yard = scene(held, **how)
        if not yard.why_not(command):
            events = yard.do(command, **{command.id: MISS})
            saved[name] = next(one for one in events if type(one) is Rolled).verdict
    assert {name: one for name, one in saved.items() if one != "move-missed"} == dict.fromkeys(
        rolls.split(), verdict
    )


ACTS = BASIC | {
    "smash": STRIKE.choose("manner", "smash"),
    "grapple": STRIKE.choose("manner", "grapple"),
    "inspire": Inspire(ME, FRIEND),
    "fire": Pyromancy(ME, FOE),
    "curse": RedWord(ME, FOE),
    "order": WieldTheOldLaw(ME, FOE),
    "shadow": CastShadow(ME, FOE),
    "mask": SlipMasks(ME),
    "warp": WarpShadow(ME, FOE),
    "hide": CloseEyes(ME),
}
ATTACKS = "strike shot smash grapple"


@pytest.mark.parametrize(
    ("held", "how", "power", "acts"),
    [
        row("scarred", 0, " ".join(ACTS)),
        row("bend-fate", 0, " ".join(ACTS)),
        row("boiling-blood", 0, "smash"),
        row("a-million-fists", 1, ATTACKS),
        row("no-dogs-under-heaven", 1, "strike smash"),
        row("hurl-dogs-skyward", 1, "grapple"),
        row("word-of-the-world-song", 0, "inspire"),
        row("feed-flame", 1, "fire"),
        row("bloody-word", 0, "curse"),
        row("mantra-of-kaon-the-greedy", 0, ""),
        row("panther-school-technique", 1, "hide", foe=LESSER),
        row("panther-school-technique", 0, ""),
        row("toad-school-technique", 0, ATTACKS),
        row("crab-school-technique", 1, ATTACKS),
        row("snares", 0, ATTACKS),
        row("body-hammer", 0, ATTACKS, gear=["light-armor"]),
        row("body-hammer battered", 0, "", gear=["light-armor"]),
        row("body-hammer", 0, ""),
        row("branding-words", 1, "order"),
        row("devouring-shadows", 0, "shadow"),
        row("masquerade", 0, ""),
        row("thousand-faces", 1, "mask"),
        row("sublime-warp", 1, "warp"),
        row("peacocks-indulgence", 0, ""),
        row("house-of-smoke", 0, ""),
        row("bearer-of-legend", 0, ATTACKS),
        row("rider-of-the-endless-path", 0, ATTACKS),
        row("rider-of-the-endless-path mount-unkept", 0, ""),
    ],
)
def test_a_rider_is_offered_on_its_own_actions_to_one_who_can_pay(held, how, power, acts):
    yard, rider = scene(held, **how), held.split()[0]

    def offered(dice):
        yard.fight[ME].power = dice
        options = {
            name: RULES.options(yard.fight, one.at(one.target)) for name, one in ACTS.items()
        }
        return {name for name, some in options.items() if any(one.key == rider for one in some)}

    assert offered(power) == offered(3) == set(acts.split())
    assert not (power and offered(0))


def harms_suffered(held, how):
    """What an enemy's blows leave, out of every status, a push, a fall, a disarming and a hold."""
    statuses = [one for one in Status if one not in (Status.HIDDEN, Status.EMPOWERED)]
    hexes = Ability(name="Hex", id="hex", inflicts=tuple(statuses), disarm=True)
    shove = Ability(name="Shove", id="shove", push=1)
    moves = [FoeMove(id=one.id, name=one.name, ability=one) for one in (hexes, shove)]
    how = how | {"foe": {"moves": (*moves, FoeMove(id="choke", name="Choke"))}}
    suffered = set()
    for move in ("hex", "shove", "choke"):
        yard = scene(held, **how | {"gear": ["blade", *how.get("gear", ())]})
        me, foe, yard.fight[FRIEND].at = yard.fight[ME], yard.fight[FOE], hex_at(0, 4)
        me.links = dict.fromkeys(me.conditions, FOE)
        yard.fight.board = Board(
            yard.fight.board.cells | dict.fromkeys((me.at, foe.at), Terrain(elevation=2))
        )
        hurt = struck(yard, foe, me, move=move)
        if move == "hex":
            suffered |= {id for id in me.conditions if id not in held.split()}
        found = {
            "disarm": "blade" not in me.gear,
            "push": me.at != hex_at(0, 0),
            "fall": move == "shove" and hurt,
            "grab": foe.holding == ME,
        }
        suffered |= {harm for harm, befell in found.items() if befell}
    return suffered


@pytest.mark.parametrize(
    ("held", "how", "spared"),
    [
        row("", ""),
        row("head-of-john", "stunned blinded"),
        row("twenty-five-purities-path", "shaken"),
        row("flying-snow", "fall"),
        row("squash-the-dogs-back juggernaut", ""),
        row("tiger-eye-technique", "blinded"),
        row("shadow-arts", "fall", pick=("bat",)),
        row("shadow-arts", "", pick=("viper",)),
        row("path-of-petals", ""),
        row("practiced-killer", "disarm", marks=pytest.mark.rule("move.practiced-killer")),
        row("cat-school-technique", "floored blinded"),
        row("moth-school-technique", "fall"),
        row("famous-iron-soul", "shaken", gear=["light-armor"]),
        row("famous-iron-soul", ""),
        row("basalt", "push fall grab floored"),
        row("relentless", "push fall grab floored pinned crippled stunned"),
        row("mantra-of-hansa-the-wise", "grab disarm pinned"),
        row("iron-scale", "bleeding"),
        row("iron-scale adamant-scale", "bleeding burning"),
        row("align-meridians", "poisoned", marks=pytest.mark.rule("move.align-meridians")),
        row("mountain-rooting-step", "push fall floored"),
    ],
)
def test_an_immunity_turns_its_own_harms_and_no_others(held, how, spared):
    every = {one.id for one in CONDITION_FOR.values()} - {s.HIDDEN.id, s.EMPOWERED.id}
    every |= {"disarm", "push", "fall", "grab"}
    assert every - harms_suffered(held, how) == set(spared.split())
