"""Where the GM's fighters stand and what they choose, at each level."""

import pytest

from game.api import Fight as ApiFight
from game.content.loader import stock_library
from game.content.match_setup import stage
from game.controller import Controller
from game.rulesets.brokenworld.content import foes as stat_blocks
from game.scenes.setup.draft import Draft
from rules.board.hexes import disc, distance, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import conditions as s
from rules.brokenworld.basic.handling import PickUp
from rules.brokenworld.basic.walking import Walk
from rules.brokenworld.gm.threats import LURE
from rules.brokenworld.ground import aware
from rules.brokenworld.ruleset import BROKEN_WORLD as RULES
from rules.brokenworld.state import GmLevel, Tracker
from rules.brokenworld.trackers import GAVE_GROUND
from rules.brokenworld.turns import foreshadow
from rules.engine.foes import FoeMove, Range
from rules.engine.goals import Goal, GoalKind
from tests.support.drills import menace
from tests.support.yard import MISS, PARTIAL, Yard


def yard_at(level, **terms):
    yard = Yard(**terms)
    RULES.seat(yard.fight, (None, level))
    return yard


def with_zone(yard, *hexes):
    yard.fight.board = Board(dict.fromkeys(disc(14), Terrain()), zones={"goal": hexes})


@pytest.mark.parametrize(("level", "apart"), [("easy", 1), ("normal", 2)])
def test_two_enemies_take_a_hero_from_both_sides(level, apart):
    yard = yard_at(level)
    _, first, second = yard.hero(), yard.foe(x=1), yard.foe(x=2)
    yard.end_round()
    assert distance(first.at, second.at) == apart


@pytest.mark.parametrize(("level", "arrives"), [("easy", False), ("normal", True)])
def test_an_enemy_finds_the_way_round_a_blocked_door(level, arrives):
    yard = yard_at(level)
    wall = {hex_at(1, y) for y in range(-14, 15) if y not in (0, 5)}
    yard.fight.board = Board({at: Terrain(wall=at in wall) for at in disc(14)})
    me, _, second = yard.hero(), yard.foe(x=1, dice=0), yard.foe(x=2, dice=0)
    yard.fight.props[hex_at(0, 1)] = yard.fight.props[hex_at(1, -1)] = "statue"
    for _ in range(4):
        yard.end_round()
    assert (distance(second.at, me.at) == 1) == arrives


@pytest.mark.parametrize("level", list(GmLevel))
@pytest.mark.parametrize("x", [1, 2])
def test_a_marksman_does_not_back_away(level, x):
    yard = yard_at(level)
    me, foe = yard.hero(), yard.foe(x=x, range=Range.FAR)
    yard.end_round()
    assert distance(me.at, foe.at) == x and foe.threat


def test_an_enemy_who_breaks_away_to_chase_the_prize_threatens_nobody():
    yard = yard_at("normal", goal=Goal(GoalKind.FETCH, zone="goal", item="prize"))
    with_zone(yard, hex_at(-12, 0))
    beside, bearer, foe = yard.hero(), yard.hero(x=-4, gear=["prize"]), yard.foe(x=1)
    yard.end_round()
    assert distance(foe.at, beside.at) > 1 == distance(foe.at, bearer.at)
    assert not foe.threat


def test_openings_differ_from_fight_to_fight():
    library, openings = stock_library(), set()
    for seed in range(6):
        state = Controller(stage(library.scenarios["bw-gallery"], library, seed)).state
        openings.add(tuple(one.at for one in state.fighters))
    assert len(openings) >= 3


@pytest.mark.parametrize(("level", "targets"), [("easy", [0, 1]), ("hard", [1, 1])])
def test_a_hard_gm_gangs_up_on_the_weakest(level, targets):
    yard = yard_at(level)
    _, weak = yard.hero(), yard.hero(y=1)
    weak.stamina, weak.wounds = 0, 2
    foes = [yard.foe(x=3), yard.foe(x=3, y=1)]
    yard.end_round()
    assert sorted(one.threat.target for one in foes) == targets


@pytest.mark.parametrize(("level", "move"), [("normal", "jab"), ("hard", "skewer")])
def test_a_hard_gm_picks_the_move_that_gets_through_armour(level, move):
    yard = yard_at(level)
    yard.hero(gear=["heavy-armor"])
    moves = FoeMove(id="jab", name="Jab"), FoeMove(id="skewer", name="Skewer", pierce=3)
    foe = yard.foe(moves=moves)
    yard.end_round()
    assert foe.threat.move == move


@pytest.mark.parametrize(("health", "targets"), [(4, [0, 1]), (2, [1, 1])])
def test_a_hard_gm_opposes_every_hero_until_one_is_a_blow_from_falling(health, targets):
    yard = yard_at("hard")
    _, weaker = yard.hero(), yard.hero(y=1)
    weaker.stamina, weaker.wounds = 0, health
    foes = [yard.foe(x=3), yard.foe(x=3, y=1)]
    yard.end_round()
    assert sorted(one.threat.target for one in foes) == targets


@pytest.mark.parametrize(("level", "fooled"), [("normal", 2), ("hard", 1)])
def test_a_hard_gm_sends_one_enemy_after_a_decoy(level, fooled):
    yard = yard_at(level)
    yard.hero()
    decoy = yard.foe(x=1, side=0, rules=(s.HARMLESS, LURE), wounds=1)
    foes = [yard.foe(x=3), yard.foe(x=3, y=1)]
    yard.end_round()
    assert sum(one.threat.target == decoy.id for one in foes) == fooled


@pytest.mark.parametrize(("level", "covered"), [("normal", 1), ("hard", 2)])
def test_a_hard_marksman_keeps_every_hero_in_range(level, covered):
    yard = yard_at(level)
    heroes, foe = [yard.hero(), yard.hero(x=-2)], yard.foe(x=4, range=Range.CLOSE)
    heroes[0].stamina, heroes[0].wounds = 0, 1
    yard.end_round()
    assert sum(distance(foe.at, one.at) <= 4 for one in heroes) == covered


@pytest.mark.parametrize(("level", "endangered"), [("normal", True), ("hard", False)])
def test_a_hard_gm_never_aims_through_its_own_side(level, endangered):
    yard = yard_at(level)
    yard.hero()
    friend, arbalist = yard.foe(), yard.foe(stat_blocks(stock_library())["guild-arbalist"], x=4)
    friend.conditions[s.PINNED.id] = 3
    yard.end_round()
    assert (friend.at in arbalist.threat.hexes) == endangered


@pytest.mark.parametrize(
    ("level", "round", "leaps"), [("normal", 1, True), ("hard", 1, False), ("hard", 2, True)]
)
def test_a_hard_gm_lets_nobody_leap_in_alone_at_the_start(level, round, leaps):
    yard = yard_at(level)
    leap = FoeMove(id="impossible-leap", name="Impossible Leap")
    me, leaper, _ = yard.hero(), yard.foe(x=8, moves=(leap,)), yard.foe(x=9)
    yard.fight.round = round
    foreshadow(yard.fight)
    assert (distance(me.at, leaper.at) == 1) == leaps


@pytest.mark.parametrize(("level", "lost"), [("normal", 2), ("hard", 3)])
def test_a_hard_gm_answers_with_its_hardest_hitter(level, lost):
    yard = yard_at(level)
    me, foe = yard.hero(), yard.foe()
    menace(yard.foe(x=2, dice=3, range=Range.CLOSE), me, reach=4)
    yard.gm_prefers("trade-damage")
    before = me.health
    yard.attack(me, foe, roll=PARTIAL)
    assert before - me.health == lost


def test_the_harder_the_gm_the_more_often_it_answers_with_a_blow():
    blows = []
    for level in GmLevel:
        yard = yard_at(level)
        me, foe, _ = yard.hero(), yard.foe(dice=0), yard.hero(x=-1)
        for _ in range(14):
            me.forward = ()
            yard.attack(me, foe, roll=PARTIAL, damage=(1,))
        blows.append(yard.fight.made["trade-damage"])
    assert blows[0] < blows[1] < blows[2] < 14


def test_the_enemy_seats_level_reaches_the_gm():
    library = stock_library()
    match = stage(library.scenarios["bw-quay"], library, 0, (None, "hard"))
    assert Controller(match).state.gm_levels == (GmLevel.NORMAL, GmLevel.HARD)


def test_the_api_sets_the_gms_level():
    def course(gm):
        fight = ApiFight.start("bw-gallery", gm=gm)
        while fight.round < 4 and not fight.over:
            fight.do(fight.legal()[0])
        return fight.fighters()

    assert course("easy") != course("hard")
    assert course(None) == course("normal")


@pytest.mark.parametrize(("id", "player"), [("bw-quay", "normal"), ("bw-duel", None)])
def test_a_person_is_never_seated_on_a_side_with_no_hero(id, player):
    library = stock_library()
    draft = Draft(library.scenarios[id], library, (None, None))
    assert draft.player(1) == draft.match().seats[1].ai == player


def test_walking_behind_an_enemy_who_saw_you_earns_nothing(yard):
    me, sneak, foe = yard.hero(), yard.hero(x=4), yard.foe()
    yard.end_round()
    yard.do(Walk(me.id, hex_at(2, 0)))
    assert aware(yard.fight, foe, me) and not aware(yard.fight, foe, sneak)


def test_leaving_a_rival_takes_the_move_and_loses_a_duel_that_goes_the_distance():
    yard = Yard(tracker=Tracker.DUEL)
    me, rival = yard.hero(), yard.hero(x=1, side=1)
    rival.wounds = 1
    yard.do(Walk(me.id, hex_at(-1, 0)))
    assert me.acted and me[GAVE_GROUND] == 1
    for _ in range(6):
        yard.end_round()
    assert yard.fight.result.winner == rival.side


def test_the_prize_is_guarded_and_heavy():
    yard = yard_at("normal", goal=Goal(GoalKind.FETCH, zone="goal", item="prize"))
    with_zone(yard, hex_at(-12, 0))
    me, keeper = yard.hero(), yard.foe(x=5)
    yard.fight.floor[hex_at(1, 0)] = ("prize",)
    yard.end_round()
    lift = PickUp(me.id, item="prize")
    assert "stands guard" in yard.why_not(lift)
    keeper.conditions[s.FLOORED.id] = 1
    yard.do(lift)
    assert max(len(route.path) for route in RULES.routes(yard.fight, me.id).values()) == 3


@pytest.mark.parametrize(
    ("move", "at_once"),
    [("shield-bash", True), ("surround", False), ("pressure-points", False), ("choke", False)],
)
def test_a_move_that_pins_or_disables_is_never_sprung_on_a_miss(yard, move, at_once):
    me, foe = yard.hero(), yard.foe(moves=(FoeMove(id=move, name=move),))
    yard.gm_prefers("enemy-move")
    yard.attack(me, foe, roll=MISS)
    assert (move in foe.this_fight) == at_once
