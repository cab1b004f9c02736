import pytest

from game.ai.brokenworld.player import Computer
from rules.board.hexes import distance, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import conditions as s
from rules.brokenworld import creation, numbers, queries, setup, turns
from rules.brokenworld.basic.attacks import SplitEarth
from rules.brokenworld.basic.insight import PrySecrets
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.downtime import wealth
from rules.brokenworld.effects import Gain
from rules.brokenworld.fate import DISTRACTED
from rules.brokenworld.gear.poison import VIAL
from rules.brokenworld.gm.moves import CORNERED
from rules.brokenworld.ground import aware
from rules.brokenworld.hero import Race, Stat
from rules.brokenworld.legality import why_not
from rules.brokenworld.motion import Push
from rules.brokenworld.playsheets.common import MARKED
from rules.brokenworld.playsheets.hunter import sheet as m
from rules.brokenworld.playsheets.hunter.schools import (
    OUT_OF_VENOM,
    VENOM,
    BatSchool,
    FoxSchool,
    LizardSchool,
    SpiderSchool,
    ViperSchool,
)
from rules.brokenworld.playsheets.hunter.stalking import (
    SENSING,
    CloseEyes,
    SenseAtum,
    SynchronizeAtum,
    Vanish,
)
from rules.brokenworld.playsheets.hunter.techniques import (
    BLAST,
    BLIND,
    BRANDED,
    ENSNARE,
    FELL,
    SNARES,
    ChoosePack,
    LaySnares,
    MothStep,
    Puppet,
)
from rules.brokenworld.stages import FIGHT_START
from rules.engine.foes import FoeMove
from tests.support.drills import added, camp, land, menace
from tests.support.sheets import ahead, begin, bonuses, forward, lost, struck, use
from tests.support.yard import MISS, PARTIAL, RULES, SUCCESS, Yard


def student(yard, *schools, **fields):
    return yard.hero(m.SHADOW_ARTS, sheet="hunter", picks={m.SHADOW_ARTS.id: schools}, **fields)


def build(yard, **cells):
    """Such as `x1=Terrain(wall=True)`, for the hex 1 east of the middle."""
    changed = {hex_at(int(key[1:]), 0): terrain for key, terrain in cells.items()}
    yard.fight.board = Board(yard.fight.board.cells | changed)


@pytest.mark.rule("playsheet.hunter", "starting-gear.hunter")
def test_the_sheet():
    party, me = camp("hunter")
    assert (numbers.damage_dice(party, me), me.stamina, me.wounds) == (3, 3, 3)
    assert {"knife", "shortbow", "arrows"} <= set(me.gear) and me.gear.count(VIAL.id) == 2


def test_a_vial_is_spent_only_on_a_hit(yard):
    me, foe = yard.hero(gear=[VIAL.id]), yard.foe()
    yard.attack(me, foe, roll=MISS, poison_vial="yes")
    assert VIAL.id in me.gear
    yard.attack(me, foe, poison_vial="yes")
    assert foe[s.POISONED] == 2 and not me.gear


@pytest.mark.rule("race-option.hunter-devil")
def test_a_devil_starts_unseen(yard):
    me, foe = yard.hero(m.DEVIL), yard.foe()
    RULES.start(yard.fight)
    assert me[s.HIDDEN] and not foe.threat


@pytest.mark.rule("race-option.hunter-angel")
def test_an_angel_is_never_surprised():
    yard = Yard(surprised=0)
    me, other, behind = yard.hero(m.ANGEL), yard.hero(y=2), yard.foe(x=-1)
    RULES.start(yard.fight)
    assert other[DISTRACTED] and not me[DISTRACTED] and aware(yard.fight, me, behind)


@pytest.mark.rule("race-option.hunter-human")
def test_a_human_knows_two_more_weapons():
    (_, human), (_, devil) = camp("hunter", race=Race.HUMAN), camp("hunter", race=Race.DEVIL)
    assert "great-gun" in human.styles and len(human.styles) == len(devil.styles) + 2


@pytest.mark.rule("race-option.hunter-servant")
@pytest.mark.parametrize(("race", "bounty"), [(m.ANGEL, 1), (m.SERVANT, 2)])
def test_bounties(yard, race, bounty):
    me = yard.hero(m.CONTRACT, race, wealth=0)
    foes = yard.foe(wounds=1, threat=0), yard.foe(x=-1, wounds=1)
    turns.announce(yard.fight, FIGHT_START, me)
    for foe in foes:
        yard.attack(me, foe)
    assert wealth(me) == bounty


@pytest.mark.rule("move.shadow-arts", "move.intensive-study")
def test_only_the_schools_that_were_studied_are_offered():
    for moves, due in (((), 1), ((m.INTENSIVE_STUDY,) * 2, 3)):
        party, me = camp("hunter", *moves)
        offered = [one.name for one in queries.menu(party, me) if one.name.endswith("School")]
        assert len(offered) == due and not list(creation.problems(me.hero))
        assert why_not(party, BatSchool(me.id, hex_at(1, 0))) == "That is another school's art"


@pytest.mark.rule("school.viper")
def test_venom(yard):
    me, giant = student(yard, "viper", wealth=2), yard.foe(armor=2, rules=[s.HUGE])
    yard.do(ViperSchool(me.id), viper_school=MISS)
    assert me.wounds == 2 and not me[VENOM]
    yard.refresh(me)
    yard.do(ViperSchool(me.id), viper_school=PARTIAL)
    assert [yard.attack(me, giant) for _ in range(2)] == [4, 0]
    assert "Out of venom" in yard.why_not(ViperSchool(me.id))
    setup.recharge(yard.fight)
    assert not yard.why_not(ViperSchool(me.id)) and wealth(me) == 0


@pytest.mark.rule("school.fox")
def test_a_borrowed_voice(yard):
    me = student(yard, "fox")
    foe = menace(yard.foe(), me)
    yard.do(FoxSchool(me.id, foe.id))
    assert not foe.threat and not aware(yard.fight, foe, me) and not me.acted


@pytest.mark.rule("school.lizard")
def test_hiding_unwatched_and_still(yard):
    me = student(yard, "lizard")
    foe = menace(yard.foe(x=5), me, reach=7)
    assert yard.why_not(LizardSchool(me.id)) == "Someone is watching you"
    foe.threat = None
    yard.do(LizardSchool(me.id))
    assert me[s.HIDDEN]
    yard.do(Walk(me.id, hex_at(1, 0)))
    assert not me[s.HIDDEN]


@pytest.mark.rule("school.spider")
def test_climbing_a_wall(yard):
    me = student(yard, "spider")
    yard.foe(x=9)
    build(yard, x1=Terrain(wall=True), x2=Terrain(elevation=4))
    yard.do(SpiderSchool(me.id, hex_at(2, 0)))
    assert me.at == hex_at(2, 0) and not me.acted and me.steps == 4


@pytest.mark.rule("school.bat")
def test_gliding_never_rises(yard):
    me = student(yard, "bat")
    yard.foe(x=-9)
    build(yard, x0=Terrain(elevation=3), x1=Terrain(elevation=0), x4=Terrain(water=True))
    yard.do(BatSchool(me.id, hex_at(5, 0)))
    yard.refresh(me)
    assert me.at == hex_at(5, 0) and me.health == 5
    assert yard.why_not(BatSchool(me.id, hex_at(0, 0))) == "A glide cannot rise"


@pytest.mark.rule("move.moth-school-technique")
def test_a_moth_springs_up_and_falls_unhurt(yard):
    me, foe = yard.hero(m.MOTH), yard.foe(x=-1)
    build(yard, x1=Terrain(elevation=4))
    yard.do(MothStep(me.id, hex_at(1, 0)))
    Push(me, foe, 1).apply(yard.fight)
    assert me.at == hex_at(2, 0) and me.health == 5


def test_the_computer_leaps_out_of_reach_and_keeps_its_shot(yard):
    me = student(yard, "bat", gear=["bow", "arrows"], stats={"skill": 2})
    menace(yard.foe(dice=4), me)
    assert isinstance(Computer("normal").choose(yard.fight.copy()), BatSchool)


@pytest.mark.rule("school.centipede")
def test_limbs_to_spare(yard):
    me, foe = student(yard, "centipede", gear=["gun", "shot", "knife"]), yard.foe(x=4)
    yard.attack(me, foe, "gun", PARTIAL, shoot=True)
    foe.holding = me.id
    assert not me[s.UNLOADED] and yard.bonus(SplitEarth(me.id, foe.id, weapon="knife")) == 1


@pytest.mark.rule("move.close-eyes-and-still-hearts", "move.silent-atum")
@pytest.mark.parametrize(("moves", "bonus", "exposed"), [((), 0, 1), ((m.SILENT_ATUM,), 1, 0)])
def test_slipping_away(yard, moves, bonus, exposed):
    me, ally = yard.hero(m.CLOSE_EYES, *moves), yard.hero(x=-1)
    assert added(yard.fight, me, "Avoid Disaster", stats=[Stat.SKILL]) == 1 + bonus
    foe = menace(yard.foe(x=3), me, reach=4)
    assert yard.bonus(CloseEyes(me.id)) == bonus
    yard.do(CloseEyes(me.id), close_eyes_and_still_hearts=PARTIAL)
    assert me[s.HIDDEN] and not foe.threat and ally[CORNERED] == exposed


@pytest.mark.rule("move.panther-school-technique")
def test_the_panther_kills_as_many_as_the_die_shows(yard):
    me = yard.hero(m.CLOSE_EYES, m.PANTHER)
    foes = [yard.foe(x=2, threat=1, supreme=1), *(yard.foe(x=x, threat=1) for x in (3, 4, 5))]
    me.power, yard.fight.dice.d6 = 1, lambda purpose: 2
    yard.do(CloseEyes(me.id).choose(m.PANTHER.id, "yes"))
    assert [bool(one.out) for one in foes] == [False, True, True, False] and not me.power


@pytest.mark.rule("move.synchronize-atum")
@pytest.mark.parametrize(
    ("roll", "bonus", "felt"), [(SUCCESS, 1, False), (PARTIAL, 1, True), (MISS, 0, True)]
)
def test_a_shared_heartbeat(yard, roll, bonus, felt):
    me, facing_away = yard.hero(m.SYNCHRONIZE_ATUM), yard.foe(x=-5)
    yard.do(SynchronizeAtum(me.id, facing_away.id), synchronize_atum=roll)
    assert added(yard.fight, me, "Shake Heaven", facing_away) == bonus
    assert aware(yard.fight, facing_away, me) == felt


@pytest.mark.rule("move.mantra-of-aesma-the-hungry")
def test_the_unaware_suffer(yard):
    me = yard.hero(m.MANTRA_OF_AESMA)
    assert [yard.attack(me, yard.foe(x=x, armor=2)) for x in (1, -1)] == [1, 4]


@pytest.mark.rule("move.sense-atum")
def test_sensing_finds_the_hidden_and_needs_stillness(yard):
    me, lurker = yard.hero(m.SENSE_ATUM), yard.foe(x=7, rules=[s.HIDDEN])
    yard.do(SenseAtum(me.id))
    assert not lurker[s.HIDDEN] and added(yard.fight, me, "Avoid Disaster", lurker) == 1
    assert yard.why_not(Walk(me.id, hex_at(1, 0))) == SENSING.name


@pytest.mark.rule("move.aesmas-claw", "move.crab-school-technique")
def test_claws_pierce_and_crush(yard):
    claw, crab, foe = yard.hero(m.AESMAS_CLAW), yard.hero(m.CRAB, x=2), yard.foe(armor=2, wounds=20)
    crab.power = 2
    assert [yard.attack(who, foe) for who in (claw, crab)] == [2, 3]
    for what in ("crush-armour", "crush-weapon"):
        yard.attack(crab, foe, crab_school_technique=what)
    assert numbers.armor(yard.fight, foe) == 0 and foe[s.DISARMED] and not crab.power
    assert m.CRAB not in creation.open_moves(m.HUNTER, 6, [])


@pytest.mark.rule("move.vanish-without-trace")
@pytest.mark.parametrize(("roll", "health"), [(SUCCESS, 5), (PARTIAL, 4)])
def test_vanishing_from_a_grapple(yard, roll, health):
    me, foe = yard.hero(m.VANISH), yard.foe()
    foe.holding = me.id
    yard.do(Vanish(me.id), vanish_without_trace=roll)
    assert me[s.HIDDEN] and not yard.fight.holder_of(me)
    assert (distance(me.at, foe.at), me.health) == (5, health)


@pytest.mark.rule("move.cat-school-technique")
def test_a_cat_dodges_in_style_and_keeps_its_feet(yard):
    me, foe = yard.hero(m.CAT, stats={"skill": 1}), yard.foe()
    land(yard, foe, me, SUCCESS)
    Gain(me, s.FLOORED).apply(yard.fight)
    assert foe[s.SHAKEN] and not me[s.FLOORED]


@pytest.mark.rule("move.predator-wasp-school-technique")
def test_the_branded_can_be_turned_on_their_friends(yard):
    me, first, second = yard.hero(m.WASP), yard.foe(), yard.foe(x=-1)
    me.power = 1
    yard.attack(me, first)
    yard.attack(me, second)
    assert yard.why_not(Puppet(me.id, first.id)) == "It bears no brand"
    yard.do(Puppet(me.id, second.id))
    assert first.health == 4 and me[s.FOCUSED] and not me.power


@pytest.mark.rule("move.toad-school-technique")
def test_two_weapons_of_flesh(yard):
    me, foe, beside = yard.hero(m.TOAD), yard.foe(wounds=20), yard.foe(x=2)
    assert [yard.attack(me, foe, toad_school_technique="yes") for _ in range(2)] == [4, 4]
    options = SplitEarth(me.id, foe.id, weapon="empty-hand").options(yard.fight)
    assert beside.health == 7 and all(one.key != m.TOAD.id for one in options)


@pytest.mark.rule("move.wolf-school-technique")
def test_the_pack_learns_from_a_miss(yard):
    me, member, foe = yard.hero(m.WOLF), yard.hero(x=2), yard.foe()
    yard.do(ChoosePack(me.id, member.id))
    yard.attack(member, foe, roll=MISS)
    assert [added(yard.fight, me, one) for one in ("Split Earth", "Shake Heaven")] == [1, 0]


@pytest.mark.rule("move.scorpion-school-technique")
def test_snares(yard):
    me, giant, beside = yard.hero(m.SCORPION), yard.foe(wounds=20, rules=[s.HUGE]), yard.foe(x=-1)
    yard.fight.round = 2
    assert "power die" in yard.why_not(LaySnares(me.id))
    me.power = 1
    yard.do(LaySnares(me.id, rushed=True))
    assert [yard.attack(me, giant, snares=one) for one in (FELL, ENSNARE, BLAST)] == [3, 2, 2]
    assert giant[s.PINNED] and beside.health == 6 and not (me[SNARES] or me.power)


@pytest.mark.rule("move.wolf-school-technique")
def test_a_pack_is_chosen_once_and_leaves_the_action_unspent(yard):
    me, member, _ = yard.hero(m.WOLF), yard.hero(x=2), yard.foe()
    yard.do(ChoosePack(me.id, member.id))
    assert not me.acted and yard.why_not(ChoosePack(me.id, member.id))


def test_the_writ_names_one_enemy_and_pays_only_for_its_fall(yard):
    me = yard.hero(m.CONTRACT, wealth=0)
    least, less, greatest = (
        yard.foe(wounds=1, threat=1),
        yard.foe(x=3, wounds=5),
        yard.foe(x=-1, wounds=6),
    )
    begin(yard)
    assert [one[MARKED] for one in (least, less, greatest)] == [0, 0, 1]
    for foe in (least, greatest):
        yard.attack(me, foe)
    assert wealth(me) == 0


@pytest.mark.parametrize(("cloud", "hidden"), [("smoke", 1), ("gas", 0)])
def test_a_devil_is_lost_again_in_smoke(yard, cloud, hidden):
    me, _ = yard.hero(m.DEVIL), yard.foe(x=13)
    yard.fight.clouds[me.at] = (cloud, 2)
    yard.end_round()
    assert me[s.HIDDEN] == hidden


@pytest.mark.parametrize(
    ("roll", "after"), [(SUCCESS, (1, 0, 0)), (PARTIAL, (1, 1, 0)), (MISS, (0, 0, 1))]
)
def test_venom_runs_out_on_a_seven_and_bites_past_stamina_on_a_miss(yard, roll, after):
    me, _ = student(yard, "viper"), yard.foe()
    yard.do(ViperSchool(me.id), viper_school=roll)
    yard.refresh(me)
    assert (me[VENOM], me[OUT_OF_VENOM], me.most_wounds - me.wounds) == after
    assert bool(yard.why_not(ViperSchool(me.id))) == (roll != MISS)


@pytest.mark.rule("move.shadow-arts", "move.intensive-study")
def test_a_second_school_is_as_good_as_the_first_and_a_third_is_refused(yard):
    me, foe, deaf = student(yard, "viper", "fox"), yard.foe(), yard.foe(x=2, rules=[s.DEAFENED])
    assert yard.why_not(FoxSchool(me.id, deaf.id)) == "It cannot hear"
    assert yard.why_not(LizardSchool(me.id)) == "That is another school's art"
    yard.do(ViperSchool(me.id))
    yard.do(FoxSchool(me.id, foe.id))
    assert me[VENOM] and foe[DISTRACTED]


@pytest.mark.parametrize(
    ("x", "acted", "reason"),
    [(3, False, None), (2, False, "Someone is watching you"), (3, True, "Not after your move")],
)
def test_a_lizard_needs_three_hexes_and_its_move_in_hand(yard, x, acted, reason):
    me, _ = student(yard, "lizard"), yard.foe(x=x)
    me.acted = acted
    assert yard.why_not(LizardSchool(me.id)) == reason


def test_a_lizard_stays_hidden_until_it_attacks_and_a_devil_walks_unseen(yard):
    me, devil, foe = (
        student(yard, "lizard", gear=["knife"]),
        yard.hero(m.DEVIL, x=-1),
        yard.foe(x=4),
    )
    begin(yard)
    yard.do(LizardSchool(me.id))
    yard.do(PrySecrets(me.id))
    yard.do(Walk(devil.id, hex_at(-2, 0)))
    assert ([*me.conditions], devil[s.HIDDEN]) == (["hidden", "blended-in"], 1)
    yard.attack(me, foe, "knife", shoot=True)
    assert not me.conditions


@pytest.mark.parametrize("school", ["centipede", "viper"])
def test_only_a_centipede_reloads_and_fights_freely_while_holding_someone(yard, school):
    me, foe = student(yard, school, gear=["gun", "shot"]), yard.foe(dice=0)
    me.holding = foe.id
    yard.attack(me, foe)
    assert bonuses(yard) == {"split-earth": school == "centipede"}
    use(yard, PrySecrets(me.id), pry_secrets=PARTIAL)
    assert bonuses(yard) == {"pry-secrets": 0}
    yard.gm_prefers("portend-doom")
    yard.attack(me, foe, "gun", PARTIAL, shoot=True)
    assert me[s.UNLOADED] == (school != "centipede")


@pytest.mark.parametrize(
    ("x", "state", "moves", "reason"),
    [
        (1, {}, (), "Not beside an enemy"),
        (2, {}, (), None),
        (2, {"hidden": 1}, (), "Already Hidden"),
        (2, {"hidden": 1}, (m.PANTHER,), None),
    ],
)
def test_when_eyes_can_be_closed(yard, x, state, moves, reason):
    me, _ = yard.hero(m.CLOSE_EYES, *moves), yard.foe(x=x)
    me.conditions = state
    assert yard.why_not(CloseEyes(me.id)) == reason


@pytest.mark.parametrize(
    ("friends", "roll", "cornered", "trail"),
    [((1, 2), PARTIAL, [1, 0], 0), ((), PARTIAL, [], -1), ((1,), SUCCESS, [0], 0)],
)
def test_slipping_away_by_halves_exposes_the_nearest_hero_or_leaves_a_trail(
    yard, friends, roll, cornered, trail
):
    me, _, others = (
        yard.hero(m.CLOSE_EYES),
        yard.foe(x=3, threat=1),
        [yard.hero(x=-x) for x in friends],
    )
    yard.do(CloseEyes(me.id), close_eyes_and_still_hearts=roll)
    assert ([one[CORNERED] for one in others], forward(me), yard.fight[1].out) == (
        cornered,
        trail,
        None,
    )


def test_silent_atum_is_no_help_after_walking(yard):
    me, _ = yard.hero(m.CLOSE_EYES, m.SILENT_ATUM), yard.foe(x=3)
    yard.do(Walk(me.id, hex_at(-1, 0)))
    yard.do(CloseEyes(me.id))
    assert [*bonuses(yard).values()] == [0]


def test_the_panther_hunts_once_and_only_lone_lesser_enemies_in_sight_within_seven(yard):
    me = yard.hero(m.CLOSE_EYES, m.PANTHER)
    foes = [
        yard.foe(x=7, threat=1),
        yard.foe(x=8, threat=1),
        yard.foe(x=3),
        yard.foe(x=4, threat=1, rules=[s.GROUP]),
        yard.foe(x=5, threat=0, rules=[s.HARMLESS]),
        yard.foe(x=-4, threat=0),
    ]
    me.power, yard.fight.props[hex_at(-2, 0)] = 2, "statue"
    hunt = CloseEyes(me.id).choose(m.PANTHER.id, "yes")
    yard.do(hunt, panther=(6,))
    assert [one.id for one in foes if one.out] == [foes[0].id]
    yard.refresh(me)
    yard.fight.props.clear()
    assert yard.why_not(hunt)


def test_a_practiced_killers_fists_are_no_surprise(yard):
    me, foe = yard.hero(m.PRACTICED_KILLER), yard.foe()
    yard.attack(me, foe, roll=PARTIAL)
    assert yard.fight.made


def test_a_heartbeat_is_shared_with_one_hero_alone(yard):
    me, friend, foe = yard.hero(m.SYNCHRONIZE_ATUM, x=3), yard.hero(x=2), yard.foe()
    yard.do(SynchronizeAtum(me.id, foe.id), synchronize_atum=PARTIAL)
    assert not aware(yard.fight, foe, friend)
    yard.attack(friend, foe)
    assert bonuses(yard) == {"split-earth": 0}


def test_sensing_reaches_seven_helps_only_to_dodge_and_comes_before_walking(yard):
    me, lurker, foe = yard.hero(m.SENSE_ATUM), yard.foe(x=8, rules=[s.HIDDEN]), yard.foe()
    me.steps = 1
    assert yard.why_not(SenseAtum(me.id)) == "Needs focus: not after moving"
    use(yard, SenseAtum(me.id))
    yard.attack(me, foe)
    assert lurker[s.HIDDEN] and bonuses(yard) == {"split-earth": 0}
    struck(yard, foe, me)
    assert bonuses(yard) == {"avoid-disaster": 1, "tempt-fate": 0}


def test_nobody_vanishes_without_cause(yard):
    me, _ = yard.hero(m.VANISH), yard.foe()
    assert yard.why_not(Vanish(me.id)) == "Only when threatened or held"


@pytest.mark.parametrize(
    ("move", "roll", "shaken"),
    [("attack", SUCCESS, 2), ("attack", PARTIAL, 0), ("choke", SUCCESS, 0)],
)
def test_only_a_full_dodge_with_skill_is_spectacular(yard, move, roll, shaken):
    me, foe = (
        yard.hero(m.CAT, stats={"skill": 1}),
        yard.foe(moves=(FoeMove(id="choke", name="Choke"),)),
    )
    yard.attack(me, foe)
    struck(yard, foe, me, roll, move)
    assert foe[s.SHAKEN] == shaken


@pytest.mark.parametrize(("x", "branded"), [(1, 1), (2, 0)])
def test_a_brand_needs_a_touch_and_helps_only_to_dodge(yard, x, branded):
    me, foe = yard.hero(m.WASP, gear=["spear"]), yard.foe(x=x)
    for _ in range(2):
        yard.attack(me, foe, "spear")
    assert (foe[BRANDED], bonuses(yard)) == (branded, {"split-earth": 0})
    struck(yard, foe, me, SUCCESS)
    assert bonuses(yard) == {"avoid-disaster": branded}


@pytest.mark.parametrize(("x", "harm", "stunned"), [(5, 2, 0), (6, 0, 2)])
def test_a_puppet_with_no_friend_within_four_stands_and_struggles(yard, x, harm, stunned):
    me, foe, friend = yard.hero(m.WASP), yard.foe(rules=[BRANDED]), yard.foe(x=x)
    me.power = 1
    yard.do(Puppet(me.id, foe.id))
    assert (*lost(friend), foe[s.STUNNED]) == (harm, stunned)


@pytest.mark.parametrize(
    ("x", "chosen", "roll", "given"),
    [(4, 1, MISS, 1), (5, 1, MISS, 0), (4, 1, PARTIAL, 0), (4, 2, MISS, 0)],
)
def test_only_a_packmates_miss_within_four_teaches(yard, x, chosen, roll, given):
    me, mate, _, guard = yard.hero(m.WOLF), yard.hero(x=-x), yard.hero(y=1), yard.foe(x=2, side=0)
    yard.foe(x=9)
    assert yard.why_not(ChoosePack(me.id, guard.id)) == "Choose a hero"
    yard.do(ChoosePack(me.id, chosen))
    yard.do(PrySecrets(mate.id), pry_secrets=roll)
    assert ahead(me) == [(1, "pry-secrets")] * given


@pytest.mark.parametrize(("roll", "snares"), [(SUCCESS, 3), (PARTIAL, 1), (MISS, 0)])
def test_snares_are_free_in_the_first_round(yard, roll, snares):
    me, _ = yard.hero(m.SCORPION), yard.foe()
    yard.do(*LaySnares.variants(yard.fight, me), scorpion_school_technique=roll)
    assert me[SNARES] == snares
    yard.fight.round = 2
    assert [one.power_cost() for one in LaySnares.variants(yard.fight, me)] == [1]


@pytest.mark.parametrize(
    ("snare", "left"), [("", []), (BLIND, ["blinded"]), (ENSNARE, ["floored", "pinned"])]
)
def test_a_snare_is_sprung_only_when_chosen(yard, snare, left):
    me, foe = yard.hero(m.TOAD, m.CRAB), yard.foe()
    me.conditions[SNARES.id] = 2
    assert yard.attack(me, foe, snares=snare) == 3
    assert ([*foe.conditions], me[SNARES]) == (left, 2 - bool(snare))


@pytest.mark.parametrize(
    ("crush", "left"), [("crush-armour", {"dented": 3}), ("crush-weapon", {"disarmed": 1})]
)
def test_a_crab_pierces_two_and_crushes_what_was_chosen(yard, crush, left):
    me, foe = yard.hero(m.CRAB), yard.foe(armor=3)
    me.power = 1
    assert (yard.attack(me, foe, crab_school_technique=crush), foe.conditions) == (2, left)
