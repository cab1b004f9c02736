import pytest
from msgspec import structs

from game.content.loader import stock_library
from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes import killers, night_guard, nobles, pankriss
from rules.hexaldry.items.missiles import UNLOADED, Shoot
from rules.hexaldry.motion import PutOut
from rules.hexaldry.setup import Entrant
from rules.hexaldry.skills.edges import STEADIED
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from tests.support.ring import FAIL, NE, PASS, SE, SW, N, S, sheet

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
