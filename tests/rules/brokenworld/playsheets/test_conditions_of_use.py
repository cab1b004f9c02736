"""Where a move stops applying, and its rarer results. Each hero is one that the maker allows."""

import pytest
from msgspec import structs

from rules.board.hexes import hex_at
from rules.brokenworld import conditions as s
from rules.brokenworld import creation, numbers, trackers
from rules.brokenworld.basic.attacks import ShakeHeaven, SplitEarth
from rules.brokenworld.basic.insight import QueryTheCosmos
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.fighters import hero_fighter
from rules.brokenworld.hero import Race
from rules.brokenworld.playsheets.fated.heart import RisingStar
from rules.brokenworld.playsheets.fury.scars import ALIGNED, MetisTechnique
from rules.brokenworld.playsheets.fury.trance import BattleTrance
from rules.brokenworld.playsheets.law.judgement import BurningEmblem
from rules.brokenworld.records import MOVES, PLAYSHEETS
from rules.brokenworld.state import Out, Tracker
from tests.support.drills import land, menace
from tests.support.sheets import forward, use
from tests.support.yard import EAST, MISS, SUCCESS, Yard

LOW = (1, 1)


def made(yard, sheet, *moves, race=None, x=0, gear=()):
    """At the lowest level that allows those moves. The rest go on arts that are idle here."""
    fillers = ("pilgrim-fist", "folk-hero", "medicine-palm", "diamond-soul")
    late = any(MOVES[id] in PLAYSHEETS[sheet].sublime for id in moves)
    hero = creation.default_hero(sheet, race, (*fillers, *moves) if late else moves)
    hero = structs.replace(hero, gear=(*hero.gear, *gear))
    assert not list(creation.problems(hero))
    who = hero_fighter(hero, len(yard.fight.fighters), 0, hex_at(x, 0), EAST)
    yard.fight.fighters.append(who)
    return who


def total(me, stat, wanted):
    """The dice that come to `wanted` with that stat."""
    dice = wanted - numbers.stat(me, stat)
    return dice // 2, dice - dice // 2


@pytest.mark.rule("weapon.implement")
def test_an_implement_rolls_mind(yard):
    me, foe = made(yard, "hunger"), yard.foe(x=4)
    rolled = [
        ShakeHeaven(me.id, foe.id, weapon=id).roll(yard.fight) for id in ("implement", "knife")
    ]
    assert [(one.stat, one.bonus) for one in rolled] == [("mind", 2), ("skill", 1)]


@pytest.mark.rule("weapon.flying-blade")
def test_a_flying_blade_grapples_from_afar(yard):
    me, foe = made(yard, "hunter", gear=["flying-blade"]), yard.foe(x=4)
    yard.attack(me, foe, "flying-blade", manner="grapple")
    assert me.holding == foe.id


@pytest.mark.rule("race-option.fury-devil")
def test_scent_of_blood_needs_both_rage_and_a_wound(yard):
    me, hurt, whole = made(yard, "fury", race=Race.DEVIL), yard.foe(), yard.foe(x=-1)
    yard.attack(me, hurt, "blade")

    def bonuses():
        return [yard.bonus(SplitEarth(me.id, one.id, weapon="blade")) for one in (hurt, whole)]

    assert bonuses() == [2, 2]
    use(yard, BattleTrance(me.id))
    assert bonuses() == [3, 2]


@pytest.mark.rule("race-option.fury-angel", "move.ghost-making-tiger", "move.iron-wrenching-grip")
def test_the_moves_of_rage_do_nothing_without_it(yard):
    me = made(yard, "fury", "ghost-making-tiger", "iron-wrenching-grip", race=Race.ANGEL)
    weak = yard.foe(threat=0, armor=1)
    assert (numbers.pace(yard.fight, me), yard.attack(me, weak, "blade")) == (4, 2)


@pytest.mark.rule("move.iron-wrenching-grip")
def test_the_grip_ignores_armour_only_on_a_ten(yard):
    me, foe = made(yard, "fury", "iron-wrenching-grip"), yard.foe(armor=2, dice=0)
    yard.do(BattleTrance(me.id))
    rolls = (total(me, "strength", 9), total(me, "strength", 10))
    assert [yard.attack(me, foe, "blade", roll) for roll in rolls] == [1, 3]


@pytest.mark.rule("move.metis-technique")
def test_metis_technique_needs_stillness_and_a_seven_only_steadies(yard):
    me, foe = made(yard, "fury", "metis-technique"), yard.foe(x=9)
    yard.do(Walk(me.id, hex_at(1, 0)))
    assert "focus" in yard.why_not(MetisTechnique(me.id))
    before = (
        yard.bonus(MetisTechnique(me.id)),
        yard.bonus(SplitEarth(me.id, foe.id, weapon="blade")),
    )
    use(yard, MetisTechnique(me.id), metis_technique=total(me, "mind", 7))
    after = yard.bonus(MetisTechnique(me.id)), yard.bonus(SplitEarth(me.id, foe.id, weapon="blade"))
    assert not me[ALIGNED] and after == (before[0] + 1, before[1] + 1)


@pytest.mark.rule("move.tigers-blood", "move.defy-fate")
def test_a_miss_on_tigers_blood_leaves_only_defy_fate(yard):
    me, foe = made(yard, "fury"), yard.foe(dice=9)
    land(yard, foe, me, LOW, tigers_blood=LOW, defy_fate=MISS)
    assert me.out is Out.DEAD


@pytest.mark.rule("move.tiger-suns-himself")
def test_the_tiger_must_be_left_alone_to_think(yard):
    me, foe = made(yard, "fury", "tiger-suns-himself"), yard.foe(dice=0)
    yard.do(QueryTheCosmos(me.id, foe.id), query_the_cosmos=LOW)
    assert "studied" not in foe.conditions


@pytest.mark.rule("move.rising-star")
@pytest.mark.parametrize(("rolled", "stamina", "ahead"), [(7, 1, 0), (6, 0, -1)])
def test_a_star_that_rises_by_halves(yard, rolled, stamina, ahead):
    me, foe = made(yard, "fated", "rising-star"), yard.foe(dice=4)
    land(yard, foe, me, LOW)
    assert not me.stamina
    yard.do(RisingStar(me.id), rising_star=total(me, "presence", rolled))
    assert (me.stamina, forward(me)) == (stamina, ahead)


@pytest.mark.rule("move.vengeful-star")
def test_lost_stamina_is_not_avenged(yard):
    me, foe = made(yard, "fated", "vengeful-star"), yard.foe(dice=2)
    land(yard, foe, me, LOW)
    assert me.stamina == me.most_stamina - 1 and foe.health == 9


@pytest.mark.rule("move.burning-emblem")
def test_an_emblem_on_a_seven_gives_pause_but_no_orders(yard):
    me = made(yard, "law", "burning-emblem")
    thug = menace(yard.foe(threat=1), me)
    yard.do(BurningEmblem(me.id), burning_emblem=total(me, "presence", 7))
    assert not thug.threat and not thug[s.STUNNED]


@pytest.mark.rule("move.drive-dogs-to-four-corners")
def test_a_seven_does_not_sweep(yard):
    me = made(yard, "beggar", "drive-dogs-to-four-corners")
    foe, behind = yard.foe(dice=0), yard.foe(x=-1, dice=0)
    yard.attack(me, foe, "walking-stick", total(me, "strength", 7))
    assert (foe.health, behind.health) == (7, 9)


@pytest.mark.rule("move.impossible-weapons")
@pytest.mark.parametrize(
    ("weapon", "x", "dealt", "left"),
    [("walking-stick", 2, 2, s.FLOORED), ("bottle", 4, 1, s.BLINDED), ("brick", 4, 2, s.IN_PAIN)],
)
def test_junk_has_qualities_in_a_beggars_hands(yard, weapon, x, dealt, left):
    me, foe = made(yard, "beggar", gear=["brick"]), yard.foe(x=x, armor=1)
    assert yard.attack(me, foe, weapon, damage=(4, 2), shoot=x > 2) == dealt and foe[left]


@pytest.mark.rule("move.hold-position")
@pytest.mark.parametrize(("roll", "rounds"), [(SUCCESS, 3), ((4, 4), 2), (MISS, 0)])
def test_how_long_a_position_is_held(roll, rounds):
    yard = Yard(tracker=Tracker.BATTLE)
    me, _ = yard.hero(), yard.foe()
    yard.do(trackers.HoldPosition(me.id), hold_position=roll)
    assert (me[trackers.HOLDING], me.at == hex_at(0, 0)) == (rounds, roll != MISS)


@pytest.mark.rule("move.make-ploy", "move.scene-change", "move.dominance")
@pytest.mark.parametrize(
    ("move", "stunned", "ahead"),
    [(trackers.MakePloy, 1, 0), (trackers.SceneChange, 0, -1), (trackers.Dominance, 0, 0)],
)
def test_a_missed_duel_move_still_opens_the_duel(move, stunned, ahead):
    yard = Yard(tracker=Tracker.DUEL)
    me, foe = yard.hero(), yard.foe()
    yard.do(move(me.id, foe.id * (move is trackers.MakePloy)), **{move.id: MISS})
    assert (yard.fight.segment, me[s.STUNNED], forward(me)) == (trackers.OPEN, stunned, ahead)
