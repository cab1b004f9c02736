import pytest
from msgspec import structs

from game.content.loader import stock_library
from rules.board.terrain import Terrain
from rules.engine.goals import Goal, GoalKind
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes import killers, night_guard, nobles, pankriss
from rules.hexaldry.foes.nature import SUPREME
from rules.hexaldry.items.missiles import UNLOADED, Shoot
from rules.hexaldry.motion import PutOut
from rules.hexaldry.reactions.ready import NoReaction, Ready
from rules.hexaldry.setup import Entrant
from rules.hexaldry.skills.edges import STEADIED
from rules.hexaldry.state import Out, Readied
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.walk import Walk
from tests.support.ring import FAIL, NE, NW, PASS, SE, SW, N, S, sheet

SOLID = (5, 1, 1)
"""A hit, with 5 on the damage die."""


def foe(id):
    return stock_library().enemies[id]


def attack(ring, id, move, *, at=N, defender=None, **terms):
    """One enemy's move gets past the Guard of a plain sheet."""
    me, moth = ring.face_off(foe(id), defender, at=at, **terms)
    ring.load_dice(attack=SOLID, guard=FAIL, consequence=[PASS] * 3)
    ring.do(move(me, moth))
    return ring[me], ring[moth]


@pytest.mark.parametrize(
    ("id", "numbers"),
    [
        ("night-guard", (8, 10, 11, 4, 2, True, 1, 0)),
        ("night-guard-captain", (10, 11, 12, 5, 3, True, 1, 0)),
        ("elemvy", (12, 13, 12, 6, 3, False, 1, 2)),
        ("night-guard-elites", (12, 13, 12, 6, 3, False, 1, 0)),
        ("pankriss", (14, 14, 14, 6, 3, False, 2, 2)),
    ],
)
def test_threat_armour_and_dice_convert_by_the_table(id, numbers):
    it = foe(id)
    got = it.guard, it.style, it.grit, it.ap, it.agility, it.rank_and_file, it.armor, it.damage
    assert got == numbers


def test_one_of_a_squad_is_a_lone_guard():
    assert foe("night-guard-group") == foe("night-guard")


@pytest.mark.parametrize(("action", "roll"), [(Shove, 8), (Grapple, 8), (Punch, 12)])
def test_the_huge_resist_force_and_grapples(ring, action, roll):
    assert ring.total(action(*ring.face_off(defender=foe("pankriss")))) == roll


def test_supreme_is_harder_to_hit(ring):
    assert ring.total(Punch(*ring.face_off(defender=foe("ras-supharna")))) == 10


def test_pierce_ignores_armour(ring):
    _, moth = attack(ring, "torturer", Wield, defender=sheet(armor=1))
    assert moth.guard == 12 - 5


def test_a_guard_throws_one_spear_and_keeps_another(ring):
    me, moth = attack(ring, "night-guard", night_guard.SpearThrow, at=4 * N)
    assert (moth.guard, len(me.in_hand)) == (7, 2)
    assert ring.refusal(night_guard.SpearThrow(me.id, moth.id)) == "Once a fight"


def test_a_shield_bash_drives_back_and_unbalances(ring):
    _, moth = attack(ring, "night-guard", night_guard.ShieldBash)
    assert (moth.at, moth[c.OFF_BALANCE]) == (4 * N, 1)


def test_orders_steady_the_line(ring):
    line = (foe("night-guard"), 0, N), (foe("night-guard"), 0, 5 * N)
    captain, near, far, _ = ring.begin((foe("night-guard-captain"), 0, 0), *line, (sheet(), 1, S))
    ring[near].guard = 5
    ring.do(night_guard.GiveOrders(captain))
    assert (ring[near].guard, ring[near][STEADIED], ring[far][STEADIED]) == (6, 1, 0)


def test_the_elites_fire_together_only_under_a_captain(ring):
    elite = foe("night-guard-elites")
    first, second, captain, target, beside = ring.begin(
        (elite, 0, 0), (elite, 0, SE), (foe("night-guard-captain"), 0, S),
        (sheet(), 1, 5 * N), (sheet(), 1, 6 * N),
    )  # fmt: skip
    ring.do(night_guard.Volley(first, target))
    assert len(ring.rolls("Volley")) == 2
    assert (ring[first][UNLOADED], ring[second][UNLOADED], ring[second].ap) == (1, 1, 6)
    assert (ring[target].guard, ring[beside].guard) == (10, 11)
    PutOut(ring[captain], Out.KNOCKED_OUT).apply(ring.fight)
    ring.fight.log.clear()
    assert "No captain" in ring.refusal(night_guard.Volley(second, target))


def test_the_club_is_forceful(ring):
    _, moth = attack(ring, "pankriss", pankriss.ClubSmash)
    assert (moth.at, moth.guard) == (4 * N, 5)


def test_a_choke_bites_each_turn_that_it_is_kept(ring):
    _, moth = attack(ring, "pankriss", pankriss.Choke)
    ring.end_turn(2)
    assert (moth[c.STAGGER], moth[c.STUN]) == (1, 2)


def test_a_hurled_body_smashes_what_stops_it(ring):
    ring.props = {3 * N: "statue"}
    _, moth = attack(ring, "pankriss", pankriss.Hurl)
    assert (moth.at, moth[c.PRONE], ring.fight.props) == (2 * N, 1, {3 * N: "rubble"})


def test_a_wounded_pankriss_smashes_friend_and_foe(ring):
    devil, guard, moth = ring.begin((foe("pankriss"), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    assert ring.refusal(pankriss.Rampage(devil, moth))
    ring.give(devil, c.WOUNDS)
    ring.end_turn(2)
    assert ring.refusal(pankriss.Choke(devil, moth)) == "Too far gone for that"
    ring.load_dice(reaction=[FAIL, FAIL])
    ring.do(pankriss.Rampage(devil, moth))
    assert ring[guard].guard < 12
    assert ring[moth].guard < 12


def test_elemvys_three_blades_pierce_and_poison(ring):
    me, moth = attack(ring, "elemvy", killers.PoisonBlades, at=4 * N, defender=sheet(armor=3))
    assert (moth.guard, moth[killers.POISONED]) == (12 - 7, 2)
    ring.load_dice(will=FAIL, attack=[FAIL, FAIL])
    ring.end_turn(2)
    assert (moth[c.WOUNDS], moth[killers.POISONED]) == (1, 1)
    for _ in range(2):
        ring.do(killers.PoisonBlades(me.id, moth.id))
        ring.end_turn(2)
    assert ring.refusal(killers.PoisonBlades(me.id, moth.id)) == "None are left"


def test_elemvy_skitters_to_a_wall_and_hides(ring):
    ring.terrain = {4 * S: Terrain(wall=True)}
    me, _ = ring.face_off(foe("elemvy"))
    assert ring.refusal(killers.Skitter(me, S)) == "Cannot land there"
    ring.do(killers.Skitter(me, 3 * S))
    assert (ring[me].at, ring[me][c.HIDDEN]) == (3 * S, 1)


def test_the_wire_leaves_no_reaction(ring):
    me, moth = ring.face_off(foe("elemvy"), reaction="block")
    ring.load_dice(attack=SOLID, guard=FAIL)
    ring.do(killers.HangingWire(me, moth))
    assert (moth in ring[me].holds, ring[moth].ready) == (True, False)


def test_the_torturer_starts_hidden_and_reels_people_in(ring):
    me, moth = ring.face_off(foe("torturer"), at=3 * N)
    assert ring[me][c.HIDDEN]
    ring.do(killers.HookAndPull(me, moth))
    assert ring[moth].at == N
    ring[me].ap = 3
    assert "from behind" in ring.refusal(killers.ShadowChoke(me, moth))
    ring[moth].facing = 1
    ring.do(killers.ShadowChoke(me, moth))
    assert moth in ring[me].holds


def test_needles_numb(ring):
    _, moth = attack(ring, "parkhassian", nobles.FreezingNeedles, at=4 * N)
    ring.end_turn()
    assert moth.agility == 0


def test_pressure_points_take_most_of_a_turn(ring):
    _, moth = attack(ring, "parkhassian", nobles.PressurePoints)
    ring.end_turn()
    assert (moth.agility, moth.ap) == (0, 4)


def test_parkhassian_leaps_any_height(ring):
    ring.terrain = {3 * S: Terrain(elevation=5)}
    me, _ = ring.face_off(foe("parkhassian"))
    ring.do(nobles.ImpossibleLeap(me, 3 * S))
    assert ring[me].at == 3 * S


def test_only_the_first_pistol_shot_surprises(ring):
    me, moth = ring.face_off(foe("ras-supharna"), at=4 * N, reaction="dodge")
    assert Shoot(me, moth).strike(ring.fight).surprise
    ring.do(Shoot(me, moth))
    assert not ring.rolls("Dodge")
    assert not Shoot(me, moth).strike(ring.fight).surprise


def test_ras_supharna_runs_for_the_exit_and_leaves(ring):
    ring.zones = {"exit": (5 * S,)}
    me, _ = ring.face_off(foe("ras-supharna"))
    ring.do(nobles.SeekSanctuary(me))
    assert (ring[me].at, ring[me].out) == (3 * S, None)
    ring.end_turn(2)
    ring.do(nobles.SeekSanctuary(me))
    assert ring[me].out is Out.FLED


def test_a_sanctuary_that_has_not_opened_lets_nobody_in(ring):
    ring.zones = {"exit": (3 * S,)}
    me, _ = ring.face_off(foe("ras-supharna"))
    terms = ring.fight.terms
    ring.fight.terms = structs.replace(terms, goal=structs.replace(terms.goal, opens=9))
    ring.do(nobles.SeekSanctuary(me))
    assert (ring[me].at, ring[me].out) == (3 * S, None)


def test_a_bodyguards_hold_disarms(ring):
    me, moth = attack(ring, "bodyguard", nobles.DisarmingHold, defender=sheet(hand=["knife"]))
    assert (moth.id in me.holds, moth.items) == (True, ())


def test_a_hip_throw_finds_the_water(ring):
    ring.terrain = {N + NE: Terrain(water=True)}
    _, moth = attack(ring, "bodyguard", nobles.HipThrow)
    assert moth.at == N + NE


def test_a_bodyguard_parries_for_the_leader(ring):
    ras = Entrant(foe("ras-supharna"), 1, N, leader=True)
    sal, scion, guard = ring.begin((sheet(), 0, 0), ras, (foe("bodyguard"), 1, N + SW))
    ring.do(Punch(sal, scion))
    assert (ring.rolls("Parry")[0].who, ring.against("Parry")) == (guard, 15)


def test_a_shield_wall_holds_the_front_until_a_neighbour_is_floored(ring):
    line = (Entrant(foe("night-guard"), 1, at, facing=4) for at in (N, N + NE, N + SW))
    front, behind, middle, left, _ = ring.begin((sheet(), 0, 0), (sheet(), 0, 2 * N), *line)

    def wall(attacker):
        tallies = ring.forecast(Punch(attacker, middle)).tallies
        return [n for tally in tallies for name, n in tally.modifiers if name == "Shield Wall"]

    assert (wall(front), wall(behind)) == ([4, 4], [])
    ring.give(left, c.PRONE)
    assert wall(front) == [2, 2]
    ring.end_turn()
    assert ring.tally(Wield(middle, front))["Shield Wall"] == 1


def tough(**numbers):
    return sheet(health=14, grit=14, **numbers)


@pytest.mark.parametrize(
    ("id", "move", "at", "target", "blow"),
    [
        ("night-guard", night_guard.SpearThrow, 2 * N, 10, (3, "Piercing")),
        ("night-guard", night_guard.ShieldBash, N, 10, (3 + 2, "Force")),
        ("pankriss", pankriss.ClubSmash, N, 14 - 2, (3 + 2, "Blunt")),
        ("pankriss", pankriss.Hurl, N, 14, (3, "Force")),
        ("elemvy", killers.PoisonBlades, N, 13, (3 + 2, "Sharp")),
        ("parkhassian", nobles.FreezingNeedles, N, 13, (3 + 2 - 3, "Piercing")),
        ("parkhassian", nobles.PressurePoints, N, 13, (3 + 2, "Stun")),
        ("torturer", killers.ShadowChoke, N, 10 + 2, (3, "Grab")),
        ("torturer", killers.HookAndPull, 2 * N, 10, (3, "Force")),
        ("bodyguard", nobles.HipThrow, N, 13, (3, "Force")),
    ],
)
def test_what_each_move_rolls_against_and_deals(ring, id, move, at, target, blow):
    ring.land(move(*ring.face_off(foe(id), at=at)), 3)
    assert (ring.rolls()[0].against, ring.blow()) == (target, blow)


@pytest.mark.parametrize(
    ("id", "move", "at", "end", "conditions", "held"),
    [
        ("night-guard", night_guard.ShieldBash, N, 2 * N, {}, 1),
        ("pankriss", pankriss.ClubSmash, N, N, {}, 1),
        ("pankriss", pankriss.Hurl, N, 2 * N, {}, 1),
        ("elemvy", killers.PoisonBlades, N, N, {}, 1),
        ("parkhassian", nobles.FreezingNeedles, N, N, {"stun": 3}, 1),
        ("parkhassian", nobles.PressurePoints, N, N, {}, 1),
        ("torturer", killers.HookAndPull, 3 * N, N, {}, 1),
        ("bodyguard", nobles.HipThrow, N, N, {}, 1),
        ("bodyguard", nobles.DisarmingHold, N, N, {}, 0),
    ],
)
def test_what_is_left_of_each_move_when_guard_holds(ring, id, move, at, end, conditions, held):
    me, moth = ring.face_off(foe(id), sheet(hand=["knife"]), at=at)
    ring.land(move(me, moth), 3, guard=PASS, feat=PASS)
    assert (ring[moth].at, ring[moth].conditions, len(ring[moth].in_hand)) == (
        end,
        conditions,
        held,
    )


@pytest.mark.parametrize(
    ("id", "move"), [("night-guard", night_guard.SpearThrow), ("torturer", killers.HookAndPull)]
)
def test_a_thrown_spear_or_a_hook_needs_room(ring, id, move):
    assert ring.refusal(move(*ring.face_off(foe(id)))) == "Too near"


def test_a_shield_bash_needs_a_shield(ring):
    me, moth = ring.face_off(sheet(night_guard.SHIELD_BASH, belt=["shield"]))
    assert ring.refusal(night_guard.ShieldBash(me, moth)) == "Needs a shield"


@pytest.mark.parametrize(
    ("beside", "down", "shields"),
    [
        ([], None, 0),
        ([("night-guard", 1, N + NE), ("night-guard", 1, NW), ("night-guard", 1, 2 * N)], None, 2),
        (
            [("night-guard", 1, 3 * N), ("night-guard-captain", 1, 2 * N), ("night-guard", 0, NE)],
            None,
            0,
        ),
        ([("night-guard", 1, N + NE)], (2, c.GRAPPLED), 0),
        ([("night-guard", 1, N + NE), ("night-guard", 1, NW)], (1, c.PRONE), 0),
    ],
)
def test_a_shield_wall_counts_up_to_two_friendly_shields_that_are_up(ring, beside, down, shields):
    others = ((foe(id), side, at) for id, side, at in beside)
    sal, guard, *_ = ring.begin((sheet(), 0, 0), (foe("night-guard"), 1, N, 4), *others)
    if down:
        ring.give(*down)
    assert ring.tally(Wield(guard, sal)).get("Shield Wall", 0) == shields
    assert ring.tally(Punch(sal, guard), "Their Guard").get("Shield Wall", 0) == 2 * shields
    ring.react(guard, "parry")
    assert "Shield Wall" not in ring.tally(Punch(sal, guard), "Their Parry")


@pytest.mark.parametrize(("before", "after"), [(0, 2), (1, 2), (3, 3)])
def test_orders_carry_three_hexes_to_friends_and_steady_them_to_the_effect(ring, before, after):
    others = (sheet(), 0, 3 * N), (sheet(), 0, 4 * N), (sheet(), 1, S)
    captain, near, *_ = ring.begin((foe("night-guard-captain"), 0, 0), *others)
    for one in ring.fight.fighters:
        one.guard = 5
    ring.give(near, STEADIED, before)
    ring.load_dice(skill=PASS)
    ring.do(night_guard.GiveOrders(captain))
    assert ([one.guard for one in ring.fight.fighters], ring[near][STEADIED]) == (
        [5, 6, 5, 5],
        after,
    )
    captain, _ = ring.face_off(foe("night-guard-captain"))
    assert ring.refusal(night_guard.GiveOrders(captain)) == "Nobody is near to hear them"


@pytest.mark.parametrize(
    ("at", "side", "caught"), [(5 * N, 1, [4]), (6 * N, 1, []), (5 * N, 0, [])]
)
def test_a_volley_ignores_an_armour_and_catches_only_an_enemy_beside_its_target(
    ring, at, side, caught
):
    first, _, target, _ = ring.begin(
        (foe("night-guard-elites"), 0, 0), (foe("night-guard-captain"), 0, S),
        (sheet(armor=2), 1, 4 * N), (sheet(), side, at),
    )  # fmt: skip
    ring.land(night_guard.Volley(first, target), 5, spare=4)
    assert (len(ring.rolls("Volley")), ring[target].guard) == (1, 12 - 4)
    assert [one.amount for one in ring.told("guards-against")] == caught


def test_the_poison_blades_ignore_three_armour_and_no_more(ring):
    _, moth = attack(ring, "elemvy", killers.PoisonBlades, defender=sheet(armor=5))
    assert moth.guard == 12 - (7 - 2)


def test_supreme_counts_each_level(ring):
    assert ring.total(Punch(*ring.face_off(defender=sheet(SUPREME, ratings={"supreme": 2})))) == 8


def test_a_choke_takes_one_hand_and_only_a_throat_is_squeezed(ring):
    me, moth = ring.face_off(sheet(pankriss.CHOKE, hand=["chair"]))
    assert ring.refusal(pankriss.Choke(me, moth)) == "Needs a free hand"
    me, moth = ring.face_off(sheet(pankriss.CHOKE, hand=["knife"]))
    ring.do(pankriss.Choke(me, moth))
    assert ring.allows(pankriss.Choke(me, moth))
    me, moth = ring.face_off(sheet(pankriss.CHOKE))
    ring.do(Grapple(me, moth))
    ring.end_turn(2)
    assert ring[moth].conditions == {}


@pytest.mark.parametrize(("held", "guard", "end"), [(False, FAIL, 4 * N), (True, PASS, 4 * N)])
def test_a_hurl_goes_three_hexes_past_guard_or_from_a_hold(ring, held, guard, end):
    ring.props = {5 * N: "crate"}
    me, moth = ring.face_off(foe("pankriss"))
    if held:
        ring.do(pankriss.Choke(me, moth))
    ring.land(pankriss.Hurl(me, moth), guard=guard)
    assert (ring[moth].at, ring[moth][c.PRONE], ring.fight.props) == (end, 1, {5 * N: "crate"})


def test_a_hurl_that_guard_holds_only_gives_ground(ring):
    me, moth = ring.face_off(foe("pankriss"))
    ring.load_dice(feat=FAIL)
    ring.land(pankriss.Hurl(me, moth), guard=PASS)
    assert (ring[moth].at, ring[moth][c.PRONE]) == (2 * N, 0)


def test_a_hurl_needs_a_hand_and_a_wall_is_not_smashed(ring):
    me, moth = ring.face_off(sheet(pankriss.HURL, hand=["chair"]))
    assert ring.refusal(pankriss.Hurl(me, moth)) == "Needs a free hand"
    ring.terrain = {3 * N: Terrain(wall=True)}
    attack(ring, "pankriss", pankriss.Hurl)
    assert ring.fight.props == {}


@pytest.mark.parametrize(("most", "guard", "berserk"), [(14, 5, 0), (14, 4, 1), (12, 4, 1)])
def test_pankriss_goes_berserk_once_at_a_third_of_his_guard(ring, most, guard, berserk):
    me, _ = ring.face_off(structs.replace(foe("pankriss"), guard=most))
    ring[me].guard = guard
    for times in (berserk, 0):
        ring.end_turn(2)
        assert len(ring.told("goes-berserk")) == times
    assert (ring[me][pankriss.RAMPAGING], ring.allows(Walk(me, S))) == (berserk, True)


def test_a_rampage_strikes_its_target_first_with_the_club_and_only_those_beside(ring):
    others = (sheet(), 1, N), (sheet(), 1, S), (sheet(), 1, 2 * NE)
    me, *foes = ring.begin((foe("pankriss"), 0, 0), *others)
    ring.give(me, pankriss.RAMPAGING)
    ring.land(pankriss.Rampage(me, foes[1], bolster=1), 2, reaction=[FAIL] * 2, feat=PASS)
    assert [roll.against for roll in ring.rolls("Berserk")] == [15, 14]
    assert [(ring[id].guard, ring[id].at) for id in foes] == [(11, N), (8, 3 * S), (12, 2 * NE)]


@pytest.mark.parametrize(
    ("terrain", "friend", "end"),
    [
        ({}, S, 3 * N),
        ({}, 3 * N, N + 2 * NE),
        ({}, 4 * N, 3 * N),
        ({N + NW: Terrain(wall=True)}, S, N),
    ],
)
def test_a_hip_throw_goes_straight_back_or_into_a_wall_and_never_at_a_friend(
    ring, terrain, friend, end
):
    ring.terrain = terrain
    me, _, moth = ring.begin((foe("bodyguard"), 0, 0), (sheet(), 0, friend), (sheet(), 1, N))
    ring.land(nobles.HipThrow(me, moth), reaction=FAIL)
    assert (ring[moth].at, ring[moth][c.PRONE]) == (end, 1)


def test_a_bodyguard_has_no_bonus_for_itself_and_returns_to_its_leader_each_turn(ring):
    ras = Entrant(foe("ras-supharna"), 0, S, leader=True)
    _, guard, scion, sal = ring.begin(
        (sheet(), 0, NE), (foe("bodyguard"), 0, 0), ras, (sheet(), 1, N)
    )
    ring.do(Ready(guard, kind="dodge"))
    ring.end_turn()
    assert ring[guard].reaction == Readied("parry", ally=scion)
    assert ring.total(Punch(sal, guard), "Their Parry") == 13
    ring.end_turn()
    ring.do(NoReaction(guard))
    ring.end_turn()
    assert not ring[guard].ready


def test_a_blow_with_the_pistol_does_not_give_it_away(ring):
    me, moth = ring.face_off(foe("ras-supharna"), reaction="dodge")
    ring.land(Punch(me, moth), reaction=FAIL)
    assert ring.rolls("Dodge")
    ring.end_turn(2)
    ring.do(Shoot(me, moth))
    assert not ring.rolls("Dodge")


@pytest.mark.parametrize(
    ("exits", "prone", "reason"), [((), 0, "There is no way out"), ((5 * S,), 1, "Not while prone")]
)
def test_sanctuary_needs_a_way_out_and_feet_to_run_on(ring, exits, prone, reason):
    ring.zones = {"exit": exits}
    me, _ = ring.face_off(foe("ras-supharna"))
    ring.give(me, c.PRONE, prone)
    assert ring.refusal(nobles.SeekSanctuary(me)) == reason


def test_the_nearest_sanctuary_lets_in_from_the_round_that_it_opens(ring):
    ring.zones = {"gate": (5 * SE, 3 * S)}
    me, _ = ring.face_off(
        foe("ras-supharna"), goal=Goal(GoalKind.CATCH, "Stop him", "gate", ward=1, opens=1)
    )
    ring.do(nobles.SeekSanctuary(me))
    assert (ring[me].at, ring[me].out) == (3 * S, Out.FLED)
