"""HEXCOM Interceptor, on a straight street: tiles 0 to 9, with the job at the far end."""

from itertools import combinations

import pytest

from rules.board.hexes import distance, hex_at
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


@pytest.mark.parametrize(("turns", "pay", "surprised"), [(2, 7, None), (3, 5, 1), (4, 3, 1)])
def test_each_turn_after_the_third_takes_a_quarter_of_the_pay(street, turns, pay, surprised):
    for _ in range(turns):
        street.do("end")
    street.load(3)
    street.do("go/9")
    crew = street.table.crew
    assert (crew.job.pay, crew.surprised, crew.crossing) == (pay, surprised, None)
    assert crew.routes == {"shambles": tuple(range(1, 10))}


def test_a_new_turn_gives_back_ap_and_the_route(street):
    street.do("go/4")
    street.do("go/5")
    street.do("end")
    assert [(one.ap, one.routed) for one in (street.ann, street.bo)] == [(6, False)] * 2


def test_the_crew_has_arrived_only_when_its_last_mask_has(street):
    street.do("together")
    street.load(3, 3)
    street.do("go/9")
    assert (street.crossing.active, street.offer("select/0")) == (1, None)
    street.do("go/9")
    assert street.table.crew.routes == {"shambles": tuple(range(1, 10))}


def test_the_best_mover_leads_and_a_party_walks_only_as_far_as_its_weariest(street):
    street.table.ann.scars["move"] = -1
    street.do("end")
    assert street.crossing.active == 1
    street.do("crowd")
    street.do("select/0")
    assert (street.offer("go/2").label, street.offer("go/3").label) == ("Walk", "Plot a Route")


def test_one_who_has_been_on_a_route_cannot_tag_along(street):
    street.bo.routed = True
    street.do("go/4")
    assert (street.ann.at, street.bo.at) == (4, 0)


def test_boost_goes_round_from_none_to_three_and_is_paid_from_the_ap_that_is_left(street):
    def route():
        offer = street.offer("go/9")
        return offer.cost, offer.odds.tallies[0].total

    seen = []
    for _ in range(4):
        street.do("boost")
        seen.append(route())
    assert seen == [("4 AP", 9), ("1 AP", 6), ("2 AP", 7), ("3 AP", 8)]
    street.ann.ap = 1
    assert route() == ("1 AP", 6)
    street.ann.ap = 0
    assert "no AP left" in street.offer("go/9").reason


def test_an_established_route_is_followed_from_any_tile_of_it_once_a_turn(street):
    street.table.crew.routes["shambles"] = tuple(range(1, 10))
    street.do("go/1")
    assert (street.offer("follow").path, street.offer("follow").reason) == (
        tuple(range(2, 10)),
        None,
    )
    street.do("go/2")
    assert street.offer("follow").reason == "Needs 3 AP"
    street.do("go/6")
    assert street.offer("follow").reason == "One Route a turn"


def test_avenues_fronts_crowds_and_doors_change_a_tile_but_never_below_one(street):
    def costs():
        return [street.offer(f"go/{at}").cost for at in (1, 2)]

    rules = street.table.play.rules
    zones = rules.board.zones | {"avenue": (1,), "slicerats-2": (2,)}
    rules.board = Board(rules.board.cells, zones=zones)
    seen = []
    for _ in range(3):
        seen.append(costs())
        street.table.play.change("slicerats", 1)
    assert seen == [["1 AP", "3 AP"], ["1 AP", "3 AP"], ["1 AP", "4 AP"]]
    street.do("doors")
    assert (costs(), street.offer("doors").reason) == (["1 AP", "4 AP"], "Done already")
    street.do("crowd")
    street.do("go/1")
    assert (street.ann.ap, street.offer("go/0").label) == (3, "Plot a Route")
    street.do("end")
    assert street.offer("go/0").cost == "4 AP"


def test_influence_that_fails_costs_its_ap_and_changes_nothing(street):
    street.load(13)
    street.do("crowd")
    assert (street.ann.ap, street.crossing.crowds) == (5, [])


@pytest.mark.parametrize(
    ("standing", "more", "favour", "rats", "guards"),
    [
        (2, {}, 0, 1, 1),
        (3, {}, 0, 0, 1),
        (-2, {RATS: 1}, 0, 2, 1),
        (-3, {}, 0, 1, 2),
        (0, {RATS: 2}, 3, 1, 1),
        (0, {RATS: 3, GUARDS: 3}, 0, 2, 4),
    ],
)
def test_how_many_patrols_are_out(table, standing, more, favour, rats, guards):
    table.crew.reputation, table.crew.streets, table.crew.favours = (
        standing,
        more,
        {"outlander": favour},
    )
    crossing = table.set_out()
    assert [(one.kind, one.guard) for one in crossing.patrols] == [(RATS, 4)] * rats + [
        (GUARDS, 6)
    ] * guards
    assert len({one.at for one in crossing.patrols}) == rats + guards


def test_patrols_start_clear_of_home_and_of_the_job(street):
    street.table.crew.streets = {RATS: 9}
    assert sorted(one.at for one in street.table.set_out().patrols) == [3, 4, 5, 6, 7]


def test_finds_lie_apart_and_near_the_way_and_the_bonesetter_comes_only_to_the_hurt(table):
    district = District(table.play, table.play.rules.board)
    way, kinds = district.ways(district.home).path(district.place("shambles")), set()
    for _ in range(8):
        finds = table.set_out().finds
        kinds |= set(finds.values())
        assert all(distance(one, other) > 2 for one, other in combinations(finds, 2))
        assert all(min(distance(at, step) for step in way) in (1, 2) for at in finds)
    assert kinds == {"purse", "tale", "lookout", "informer", "cart"}


@pytest.mark.parametrize(
    ("find", "quantity", "by"),
    [
        ("tale", "myths", 1),
        ("cart", "reputation", 1),
        ("informer", "guild", -1),
        ("bonesetter", "injury", -1),
    ],
)
def test_what_each_find_gives(street, find, quantity, by):
    play = street.table.play
    street.table.ann.hurts, street.crossing.finds[1] = {"hurt-arm": 2}, find
    play.change("guild", 1)
    before = play.amount(quantity)
    street.do("go/1")
    assert play.amount(quantity) - before == by


@pytest.mark.parametrize(
    ("kind", "rolls", "guard"),
    [
        (RATS, [HIT, 9], 18),
        (RATS, [HIT, 10], 15),
        (RATS, [(1, 1, 3), 9], 19),
        (RATS, [15], 20),
        (GUARDS, [HIT, MISS], 15),
    ],
)
def test_slicerats_avoid_half_of_a_hit_but_never_all_of_it(street, kind, rolls, guard):
    patrol = street.patrol(kind, 1, guard=20)
    street.load(*rolls)
    street.do("ambush/0")
    assert (patrol.guard, patrol.wounds, street.worn, street.table.crew.dice.queue) == (
        guard,
        0,
        0,
        [],
    )


def test_a_patrol_is_attacked_from_beside_it_for_three_ap_and_drops_a_bit(street):
    street.patrol(RATS, 1, guard=5), street.patrol(RATS, 2)
    street.crossing.crowds.append(1)
    assert (street.offer("ambush/0").odds.tallies[0].total, street.offer("ambush/1")) == (11, None)
    street.load(HIT, MISS)
    street.do("ambush/0")
    street.do("doors")
    street.crossing.patrols[0].at = 0
    assert (street.table.crew.bits, street.offer("ambush/0").reason) == (51, "Needs 3 AP")
    assert not street.offer("bypass/0")


@pytest.mark.parametrize(("kind", "style", "sense"), [(RATS, 10, 9), (GUARDS, 11, 10)])
def test_a_patrol_hits_on_its_style_and_notices_on_its_sense(street, kind, style, sense):
    street.patrol(kind, 1)
    assert street.offer("bypass/0").odds.tallies[1].total == sense
    street.load(style + 1, (5, style - 6, 1), MISS)
    street.do("end")
    assert street.worn == 0
    street.do("end")
    assert street.worn == 5


@pytest.mark.parametrize(("ap", "reason"), [(4, None), (3, "Needs 4 AP each")])
def test_everyone_pays_for_a_bypass(street, ap, reason):
    street.patrol(RATS, 1)
    street.bo.ap = ap
    assert street.offer("bypass/0").reason == reason


@pytest.mark.parametrize(
    ("kind", "to", "strikes"), [(RATS, 1, 0), (RATS, 2, 1), (RATS, 3, 1), (GUARDS, 3, 1)]
)
def test_a_patrol_strikes_once_at_those_who_pass(street, kind, to, strikes):
    street.patrol(kind, 2)
    street.load(*[MISS] * 3)
    assert ("will strike" in street.offer(f"go/{to}").text) == strikes
    assert sum(bool(line.dice) for line in street.do(f"go/{to}")) == strikes


@pytest.mark.parametrize(
    ("at", "after", "strikes"), [(1, 1, 1), (2, 1, 1), (3, 1, 1), (4, 2, 0), (5, 7, 0), (7, 8, 0)]
)
def test_a_patrol_goes_4_ap_towards_a_mask_within_4_tiles_or_else_to_the_job(
    street, at, after, strikes
):
    patrol = street.patrol(RATS, at)
    street.load(MISS)
    assert (sum(bool(line.dice) for line in street.do("end")), patrol.at) == (strikes, after)


def test_patrols_do_not_share_a_tile(street):
    patrols = [street.patrol(RATS, at) for at in (1, 3)]
    street.do("end")
    assert [one.at for one in patrols] == [1, 2]


def test_a_patrol_that_is_broken_as_it_comes_does_not_strike(street):
    street.ann.stance = street.bo.stance = Stance.INTERCEPT
    street.patrol(GUARDS, 2, guard=5)
    street.load(HIT)
    assert (sum(bool(line.dice) for line in street.do("end")), street.crossing.patrols) == (1, [])
