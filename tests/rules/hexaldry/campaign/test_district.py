"""HEXCOM Interceptor, on a straight street: tiles 0 to 9, with the job at the far end."""

import pytest

from rules.board.hexes import hex_at
from rules.board.terrain import Board, Terrain
from rules.campaign.view import STORY
from rules.hexaldry.campaign.district import District
from rules.hexaldry.campaign.state import Patrol, Stance

RATS, GUARDS = "rat-patrols", "guard-patrols"
HIT, MISS = (5, 1, 1), (6, 6, 4)


class Street:
    def __init__(self, table, **terrain):
        cells = {at: Terrain() for at in range(10)} | {hex_at(1, 0): Terrain(**terrain)}
        table.play.rules.board = Board(cells, zones={"home": (0,), "shambles": (9,)})
        self.table, self.load = table, table.load
        self.set_out()

    def set_out(self):
        self.crossing = self.table.set_out()
        self.crossing.patrols.clear()
        self.crossing.finds.clear()
        self.ann, self.bo = self.crossing.runners

    def patrol(self, kind, at, guard=6):
        self.crossing.patrols.append(Patrol(kind, at, guard))
        return self.crossing.patrols[-1]

    def offer(self, key):
        return self.table.offer(STORY, key)

    def do(self, key):
        return self.table.do(STORY, key)

    @property
    def worn(self):
        return self.table.ann.worn + self.table.bo.worn


@pytest.fixture
def street(table):
    return Street(table)


@pytest.mark.rule("district.hexcom-interceptor", "district.district-map")
def test_a_job_begins_on_the_district_map_and_standing_still_loses_it(table):
    crossing = table.set_out()
    chart = table.play.page().chart
    assert len(chart.tiles) > 100
    assert {"Ann", "Bo", "Slicerat pack", "Night Guard patrol"} <= {pin.name for pin in chart.pins}
    crossing.patrols.clear()
    for turn in range(1, 6):
        assert bool(table.offer(STORY, "end").warning) == (turn >= 3)
        table.do(STORY, "end")
    assert (table.crew.report.done, table.crew.job, table.crew.crossing) == (False, None, None)


def test_a_late_crew_is_paid_less_and_caught_off_guard(street):
    pay = street.table.crew.job.pay
    for _ in range(3):
        street.do("end")
    street.load(3)
    street.do("go/9")
    assert 0 < street.table.crew.job.pay <= pay * 3 / 4
    assert street.table.fight().terms.surprised == 0


def test_three_different_finds_lie_off_the_straight_way(table):
    crossing = table.set_out()
    district = District(table.play, table.play.rules.board)
    way = district.ways(district.home).path(district.place(crossing.site))
    assert len(set(crossing.finds.values())) == 3
    assert not set(crossing.finds) & set(way)


def test_a_find_is_named_on_a_route_and_taken_once_in_passing(street):
    street.crossing.finds |= {1: "purse", 2: "lookout"}
    assert "Bits +3" in street.offer("go/3").text
    street.do("go/3")
    assert (street.table.crew.bits, street.crossing.finds) == (53, {})
    assert street.table.fight().terms.surprised == 1


@pytest.mark.rule("district.tile-difficulty", "district.agility-is-locked")
@pytest.mark.parametrize(("terrain", "cost"), [({}, 2), ({"rough": True}, 3), ({"water": True}, 4)])
def test_walking_costs_difficulty_in_ap_and_agility_pays_for_none(table, terrain, cost):
    street = Street(table, **terrain)
    assert (street.offer("go/3").label, street.offer("go/4").label) == ("Walk", "Plot a Route")
    street.do(f"go/{hex_at(1, 0)}")
    assert (street.ann.ap, street.bo.ap) == (6 - cost, 6 - cost)


@pytest.mark.rule("district.plot-a-route", "district.tag-along")
def test_a_route_is_a_move_roll_once_a_turn_and_others_follow_free(street):
    assert street.offer("go/6").odds.tallies[0].total == 12 - 12 // 3 + 2
    street.load(10)
    street.do("go/6")
    assert [(one.at, one.ap) for one in (street.ann, street.bo)] == [(6, 3), (6, 6)]
    assert "has been on a Route this turn" in street.offer("go/9").reason


@pytest.mark.rule("district.plot-a-route")
def test_a_failed_route_goes_half_way_and_costs_guard(street):
    street.do("together")
    street.load(16)
    street.do("go/6")
    assert (street.ann.at, street.bo.at, street.worn) == (3, 0, 2)


@pytest.mark.rule("district.established-route")
def test_a_way_once_found_is_three_ap_with_no_roll(street):
    assert not street.offer("follow")
    street.load(3)
    street.do("go/9")
    street.set_out()
    assert not any(line.dice for line in street.do("follow"))
    assert (street.ann.at, street.ann.ap, street.table.crew.crossing) == (9, 3, None)


@pytest.mark.rule("district.bypass")
@pytest.mark.parametrize(("rolls", "worn"), [((8, 9), 0), ((12, 9, HIT, MISS), 5)])
def test_a_bypass_is_a_contest_to_cross_a_tile_unmet(street, rolls, worn):
    street.patrol(RATS, 1)
    street.load(*rolls)
    street.do("bypass/0")
    assert (street.ann.at, street.ann.ap, street.worn) == (2, 2, worn)


@pytest.mark.rule("district.actions-along-a-route")
def test_an_interceptor_strikes_in_passing_and_goes_on(street):
    street.patrol(RATS, 3, guard=4)
    street.do("stance")
    street.load(6, HIT)
    street.do("go/6")
    assert (street.ann.at, street.ann.ap, street.crossing.patrols) == (6, 0, [])


@pytest.mark.rule("district.interception-fighting", "district.cohesion")
def test_style_hits_for_the_first_die_and_a_patrol_breaks_at_no_guard(street):
    rats = street.patrol(RATS, 1)
    street.load(HIT, MISS, HIT, MISS)
    street.do("ambush/0")
    assert (rats.guard, street.ann.ap) == (1, 3)
    street.do("ambush/0")
    assert not street.crossing.patrols


@pytest.mark.rule("district.risk", "district.interception-conditions")
def test_a_risk_wounds_a_patrol_for_good_or_costs_guard(street):
    rats = street.patrol(RATS, 1, guard=30)
    assert street.offer("risk/0").odds.tallies[0].total == 14 - 3
    street.load(12, HIT, MISS)
    street.do("risk/0")
    street.do("risk/0")
    assert (street.worn, rats.guard, rats.wounds) == (1, 22, 1)
    street.load(10)
    assert "10 vs 9, failed" in street.do("end")[0].text
    street.load(HIT, MISS)
    street.do("risk/0")
    assert not street.crossing.patrols


@pytest.mark.rule("district.no-guard-recovery", "district.interception-damage", "district.deploy")
def test_guard_lost_in_the_streets_is_lower_maximum_guard_until_the_job_ends(street):
    street.patrol(RATS, 1)
    street.load(HIT, MISS)
    street.do("end")
    street.crossing.patrols.clear()
    street.do("end")
    assert sorted(one.most_guard for one in street.table.fight().on_side(0)) == [7, 12]
    street.table.settle()
    assert not street.worn


@pytest.mark.rule("district.avoid", "district.interception-reactions")
def test_avoid_halves_a_hit_on_a_reaction_roll(street):
    street.patrol(RATS, 1)
    street.load(HIT, 9)
    street.do("end")
    assert street.worn == 2
    assert list(Stance) == ["Intercept", "Avoid"]


@pytest.mark.rule("district.intercept")
def test_intercept_strikes_first_and_strikes_back(street):
    street.ann.stance = street.bo.stance = Stance.INTERCEPT
    rats = street.patrol(RATS, 3, guard=20)
    street.load(HIT, MISS, HIT)
    street.do("end")
    assert (rats.at, rats.guard, street.worn) == (1, 10, 0)


@pytest.mark.rule("district.intercept")
def test_the_night_guard_strikes_at_anyone_who_comes_next_to_it(street):
    street.patrol(GUARDS, 3)
    street.load(HIT, MISS)
    street.do("go/2")
    assert street.worn == 5


@pytest.mark.rule("district.interception-influence")
def test_influence_changes_tiles_for_everyone(street):
    street.do("doors")
    street.do("crowd")
    assert street.offer("go/1").cost == "1 AP"
    street.patrol(RATS, 1)
    assert "vs 7" in street.do("end")[0].text


@pytest.mark.rule("district.intercept")
def test_a_counter_attack_is_not_countered(street):
    street.ann.stance = street.bo.stance = Stance.INTERCEPT
    guards = street.patrol(GUARDS, 1, guard=20)
    street.load(HIT, HIT, HIT, HIT)
    street.do("end")
    assert (street.worn, guards.guard) == (5, 15)


@pytest.mark.rule("district.intercept")
def test_the_night_guard_strikes_back_once(street):
    street.ann.stance = Stance.INTERCEPT
    guards = street.patrol(GUARDS, 1, guard=20)
    street.load(HIT, HIT, HIT, HIT)
    street.do("ambush/0")
    assert (street.worn, guards.guard) == (5, 15)
