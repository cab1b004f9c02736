import pytest
from msgspec import structs

from rules.hexaldry import damage
from rules.hexaldry.blows import Hurt
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.foes.nature import PIERCE
from rules.hexaldry.sheet import Carried, Item, Slot, Stat, Weapon
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.locations import LOCATIONS
from rules.hexaldry.techniques.punch import Headbutt, Punch, Wield
from tests.support.ring import CRIT, FAIL, PASS, N, sheet


def hurt(ring, amount, kind, *, guard=12, guard_roll=FAIL, consequence=PASS, **numbers):
    _, moth = ring.face_off(defender=sheet(**numbers), guard=guard)
    ring.load_dice(guard=guard_roll, consequence=[consequence] * 3)
    Hurt(ring[moth], amount, kind).apply(ring.fight)
    ring.events, ring.fight.log = ring.fight.log, []
    return ring[moth]


@pytest.mark.rule("damage.sharp")
def test_sharp_blows_through_at_guard_adds_half_and_bleeds(ring):
    moth = hurt(ring, 8, damage.SHARP, guard=4)
    assert (moth.guard, moth[c.WOUNDS], moth[c.BLEED]) == (0, 3, 1)


@pytest.mark.rule("damage.piercing")
def test_piercing_blows_through_at_guard_and_doubles(ring):
    moth = hurt(ring, 7, damage.PIERCING, guard=4)
    assert (moth.guard, moth[c.WOUNDS], moth[c.BLEED]) == (0, 3, 1)  # three at once bleed


@pytest.mark.rule("damage.impaling")
def test_impaling_also_halves_armour(ring):
    assert hurt(ring, 6, damage.PIERCING, guard=0, armor=4)[c.WOUNDS] == 2
    assert hurt(ring, 6, damage.IMPALING, guard=0, armor=4)[c.WOUNDS] == 4


@pytest.mark.rule("damage.pain", "condition.pain")
def test_pain_staggers_and_wounds_through_guard_and_slows(ring):
    moth = hurt(ring, 4, damage.PAIN)
    assert (moth.guard, moth[c.STAGGER], moth[c.WOUNDS], moth[c.PAIN]) == (10, 1, 1, 1)
    ring.end_turn()
    assert (moth.agility, moth[c.PAIN]) == (1, 0)


@pytest.mark.rule("damage.stun", "condition.stun")
def test_the_books_example_of_six_stun(ring):
    moth = hurt(ring, 6, damage.STUN, guard=0, agility=4)
    assert [ring.against(track) for track in ("Health", "Grit", "Psyche")] == [9, 9, 9]
    assert moth.conditions == {"stun": 6}
    ring.end_turn()
    assert (moth.agility, moth.ap, moth[c.STUN]) == (0, 5, 0)


def test_the_worst_of_stun_is_deafened_prone_and_no_reaction(ring):
    moth = hurt(ring, 6, damage.STUN, guard=0, consequence=FAIL)
    assert (moth.out, moth[c.DEAFENED], moth[c.PRONE], moth.ready) == (None, 1, 1, False)


@pytest.mark.rule("damage.shock", "condition.shock")
def test_shock_is_a_weapon_and_drains_focus_too(ring):
    moth = hurt(ring, 5, damage.SHOCK)
    assert moth.guard == 7
    ring.end_turn()
    assert (moth.focus, moth.agility, moth.ap) == (7, 0, 5)


@pytest.mark.rule("damage.fracture", "condition.fracture")
def test_the_books_example_of_two_fracture(ring):
    moth = hurt(ring, 2, damage.FRACTURE, guard=0, style=16)
    ring.load_dice(feat=[(5, 5, 5), (5, 5, 4)])
    first, second = (gather(ring.fight, moth, Stat.STYLE).roll() for _ in range(2))
    assert (first.success, first.critical, second.success) == (False, True, True)


@pytest.mark.rule("damage.fire")
def test_fire_staggers_through_a_passed_guard_and_can_catch(ring):
    assert hurt(ring, 4, damage.FIRE, guard_roll=PASS).conditions == {"stagger": 1}
    assert hurt(ring, 4, damage.FIRE)[c.ON_FIRE]


@pytest.mark.rule("damage.corrosion")
def test_every_five_corrosion_eats_a_point_of_armour(ring):
    assert hurt(ring, 10, damage.CORROSION, guard_roll=PASS, armor=3).armor == 1


@pytest.mark.rule("condition.terror")
def test_terror_skips_guard_hinders_everything_and_can_break(ring):
    moth = hurt(ring, 2, damage.TERROR, armor=2)
    assert (moth.guard, moth[c.TERROR], moth[c.BREAKS]) == (12, 1, 1)
    for stat in (Stat.STYLE, Stat.GUARD, Stat.FOCUS, Stat.SENSE):
        assert gather(ring.fight, moth, stat).amount_from(c.TERROR) == -1
    assert hurt(ring, 6, damage.TERROR, consequence=FAIL).out is Out.BROKEN


def test_a_panicked_fighter_runs_and_loses_its_turn(ring):
    moth = hurt(ring, 2, damage.TERROR, consequence=(5, 5, 4))
    began = moth.at
    ring.end_turn()
    assert (moth.ap, moth.at != began, moth[c.PANIC]) == (0, True, 0)


@pytest.mark.rule("damage.disorient", "condition.break")
def test_disorient_breaks_and_breaks_cloud_the_mind(ring):
    moth = hurt(ring, 5, damage.DISORIENT)
    assert (moth[c.BREAKS], moth[c.DISORIENTED], ring.against("Psyche")) == (2, 2, 10)
    ring.end_turn()
    assert (moth.focus, gather(ring.fight, moth, Stat.SENSE).target) == (10, 8)


@pytest.mark.rule("armor.armor", "armor.armor-breaks")
def test_armour_comes_off_the_damage_and_breaks_when_a_wound_gets_past(ring):
    moth = hurt(ring, 3, damage.BLUNT, guard=0, armor=2)
    assert (moth[c.WOUNDS], moth.armor) == (0, 2)
    moth = hurt(ring, 6, damage.BLUNT, guard=0, armor=2)
    assert (moth[c.WOUNDS], moth.armor) == (2, 1)


@pytest.mark.rule("armor.armor-encumbrance", "armor.custom-fit")
@pytest.mark.parametrize(("custom_fit", "penalty"), [(False, 2), (True, 0)])
def test_armour_slows_unless_it_is_custom_fit(ring, custom_fit, penalty):
    sal, _ = ring.face_off(sheet(armor=2, custom_fit=custom_fit))
    targets = [gather(ring.fight, ring[sal], stat).target for stat in (Stat.REACTION, Stat.MOVE)]
    assert targets == [9 - penalty, 10 - penalty]


@pytest.mark.rule("armor.armored-location")
def test_a_headbutt_strikes_with_armour(ring):
    sal, moth = ring.face_off(sheet(armor=2))
    ring.load_dice(attack=(3, 2, 2), guard=FAIL)
    ring.do(Headbutt(sal, moth))
    assert (ring.against("Headbutt"), ring[moth].guard) == (9, 12 - 5)
    ring[sal].armor = 0
    ring.refusal(Headbutt(sal, moth))


def harm(fighter):
    return fighter.guard, fighter.conditions


def armed_with(kind):
    weapon = Item("thing", "Thing", weapon=Weapon(damage=2, kind=kind))
    return structs.replace(sheet(), items=(Carried(weapon, Slot.HAND),))


@pytest.mark.parametrize(
    ("kind", "amount", "guard", "left", "conditions"),
    [
        ("blunt", 7, 4, 0, {"stagger": 3}),
        ("blunt", 8, 4, 0, {"wounds": 2}),
        ("sharp", 5, 6, 1, {"stagger": 2}),
        ("sharp", 6, 6, 0, {}),
        ("sharp", 5, 4, 0, {}),
        ("sharp", 3, 0, 0, {"wounds": 2, "bleed": 1}),
        ("piercing", 5, 6, 1, {"stagger": 2}),
        ("piercing", 6, 4, 0, {"wounds": 2}),
        ("impaling", 5, 6, 1, {"stagger": 2}),
        ("impaling", 7, 4, 0, {"wounds": 3, "bleed": 1}),
        ("pain", 5, 0, 0, {"stagger": 2, "wounds": 2, "pain": 1}),
        ("pain", 5, 12, 7, {"stagger": 2, "wounds": 2, "pain": 1}),
        ("stun", 8, 3, 0, {"stun": 5}),
        ("shock", 3, 0, 0, {"shock": 3}),
        ("fracture", 8, 0, 0, {"fracture": 6}),
        ("fire", 3, 12, 9, {"stagger": 1}),
        ("fire", 3, 0, 0, {"stagger": 1, "wounds": 1}),
        ("fire", 5, 0, 0, {"stagger": 2, "wounds": 2, "on-fire": 1}),
        ("corrosion", 5, 12, 7, {"stagger": 2}),
        ("terror", 5, 12, 12, {"breaks": 2, "terror": 1}),
        ("disorient", 5, 12, 12, {"breaks": 2, "disoriented": 2}),
    ],
)
def test_what_a_weapon_of_each_type_does_past_a_failed_guard(
    ring, kind, amount, guard, left, conditions
):
    sal, moth = ring.face_off(armed_with(kind), guard=guard)
    ring.land(Wield(sal, moth), amount - 2)
    assert harm(ring[moth]) == (left, conditions)


@pytest.mark.parametrize("kind", ["blunt", "sharp", "piercing", "pain", "shock", "corrosion"])
def test_a_passed_guard_stops_every_type_but_fire_and_keeps_armour_whole(ring, kind):
    sal, moth = ring.face_off(armed_with(kind), sheet(armor=1, grit=11))
    ring.land(Wield(sal, moth), 2, guard=PASS)
    assert (harm(ring[moth]), ring[moth].armor) == ((11, {}), 1)


@pytest.mark.parametrize(
    ("health", "grit", "conditions"),
    [(11, 14, {"wounds": 2}), (14, 11, {"stagger": 2}), (14, 14, {})],
)
def test_pain_lingers_only_if_it_wounds_or_staggers(ring, health, grit, conditions):
    sal, moth = ring.face_off(defender=sheet(health=health, grit=grit))
    ring.land(Punch(sal, moth).choose("damage-type", 2), 4)
    assert ring.against("Punch") == 8
    assert ring[moth].conditions == conditions | ({"pain": 1} if conditions else {})


@pytest.mark.parametrize(("kind", "at"), [("blunt", 2 * N), ("sharp", N), ("pain", N), ("stun", N)])
def test_only_blunt_knocks_back_and_only_on_the_grit_roll(ring, kind, at):
    sal, moth = ring.face_off(armed_with(kind), sheet(health=14, psyche=14))
    ring.land(Wield(sal, moth), 1, consequence=(4, 4, 4))
    assert (ring[moth].at, ring[moth][c.OFF_BALANCE]) == (at, 1)
    sal, moth = ring.face_off(armed_with(kind), guard=0)
    ring.land(Wield(sal, moth), 1, consequence=[(4, 4, 4), PASS, PASS])
    assert ring[moth].at == N


def failing_by(margin, target):
    total = target + margin
    return total // 3, (total + 1) // 3, (total + 2) // 3


@pytest.mark.parametrize(
    ("kind", "margin", "result"),
    [
        ("blunt", 0, None),
        ("blunt", 2, "off-balance"),
        ("blunt", 5, "prone"),
        ("blunt", 6, Out.KNOCKED_OUT),
        ("terror", 0, None),
        ("terror", 2, "no reaction"),
        ("terror", 3, "panic"),
        ("terror", 5, "panic"),
        ("terror", 6, Out.BROKEN),
    ],
)
def test_a_failed_grit_or_psyche_roll_is_worse_at_three_and_at_six(ring, kind, margin, result):
    sal, moth = ring.face_off(armed_with(kind), reaction="parry")
    ring.land(Wield(sal, moth), 2, reaction=FAIL, consequence=failing_by(margin, 12 - 2))
    found = {*ring[moth].conditions} - {"stagger", "breaks", "terror"}
    found |= {ring[moth].out} if ring[moth].out else set() if ring[moth].ready else {"no reaction"}
    assert found == {result} - {None}
    assert len(ring.told("has-no-reaction")) == (result == "no reaction")


@pytest.mark.parametrize(("margin", "result"), [(2, "off-balance"), (3, "prone"), (6, "prone")])
def test_stun_puts_not_even_rank_and_file_out(ring, margin, result):
    sal, moth = ring.face_off(defender=sheet(rank_and_file=True), reaction="parry", guard=0)
    dice = [failing_by(margin, 12 - 2)] * 3
    ring.land(Punch(sal, moth).choose("damage-type", 1), 4, reaction=FAIL, consequence=dice)
    assert (ring[moth].out, ring[moth].ready) == (None, False)
    assert ring[moth].conditions == {"stun": 4, "deafened": 1, result: 1}


def test_stun_rolls_each_track_by_its_own_threshold(ring):
    sal, moth = ring.face_off(defender=sheet(health=11, grit=12, psyche=14), guard=0)
    ring.land(Punch(sal, moth).choose("damage-type", 1), 3)
    rolled = [(roll.name, roll.against) for roll in ring.rolls()[1:]]
    assert rolled == [("Health", 11 - 3), ("Grit", 12 - 1)]


@pytest.mark.parametrize(
    ("kind", "old", "track"), [("blunt", c.STAGGER, "Grit"), ("terror", c.BREAKS, "Psyche")]
)
def test_old_conditions_count_against_a_consequence_roll(ring, kind, old, track):
    sal, moth = ring.face_off(armed_with(kind))
    ring.give(moth, old, 3)
    ring.land(Wield(sal, moth), 2)
    assert ring.against(track) == 12 - 3 - 2


def test_nothing_more_is_rolled_for_someone_who_is_out(ring):
    sal, moth = ring.face_off(armed_with("pain"))
    ring.land(Wield(sal, moth), 2, consequence=FAIL)
    assert [roll.name for roll in ring.rolls()] == ["Strike", "Guard", "Health"]


@pytest.mark.parametrize(
    ("face", "injury"), [*enumerate(["leg", "arm", "ribs", "ribs", "hand", "head"], 1)]
)
def test_a_die_says_where_an_unaimed_blow_injures(ring, face, injury):
    sal, moth = ring.face_off(guard=0)
    ring.land(Punch(sal, moth), 2, consequence=(4, 4, 4), injury=face)
    assert ring[moth].conditions == {"wounds": 1, f"hurt-{injury}": 1}


@pytest.mark.parametrize(
    ("place", "wounds", "penalty", "injuries"),
    [
        ("arm", 2, 0, ["hurt-arm"]),
        ("leg", 2, 0, ["hurt-leg"]),
        ("hand", 1, 1, ["hurt-hand"]),
        ("foot", 1, 1, ["hurt-leg", "off-balance"]),
        ("fingers", 1, 2, ["hurt-hand", "pain"]),
        ("head", 4, 3, ["hurt-head"]),
        ("eye", 1, 3, ["hurt-eye"]),
    ],
)
def test_each_place_caps_its_wounds_and_worsens_the_health_roll(
    ring, place, wounds, penalty, injuries
):
    sal, moth = ring.face_off(sheet(style=18, damage=4), sheet(health=13), guard=0)
    level = list(LOCATIONS).index(place) + 1
    ring.land(Punch(sal, moth).choose("hit-location", level), 4)
    assert ring[moth].conditions == {"wounds": wounds} | dict.fromkeys(injuries, 1)
    assert ring.against("Health") == 13 - wounds - penalty


def test_an_aimed_blow_injures_only_if_it_tells_and_a_part_only_twice(ring):
    sal, moth = ring.face_off(sheet(ap=12))
    hurt = []
    for die in (2, 4, 4, 4):
        ring[moth].guard = 12
        ring.land(Punch(sal, moth).choose("hit-location", 1), die)
        hurt.append(ring[moth][c.HURT_ARM])
    assert hurt == [0, 1, 2, 2]


@pytest.mark.parametrize(("old", "out"), [(8, None), (9, Out.DEAD)])
def test_old_wounds_count_toward_death(ring, old, out):
    sal, moth = ring.face_off(guard=0)
    ring.give(moth, c.WOUNDS, old)
    ring.land(Punch(sal, moth), 6, consequence=CRIT)
    assert ring[moth].out is out


@pytest.mark.parametrize(("armor", "wounds", "left"), [(0, 3, 0), (1, 3, 1), (3, 1, 2)])
def test_pierce_ignores_no_more_armour_than_there_is_and_breaks_none_that_it_ignores(
    ring, armor, wounds, left
):
    sal, moth = ring.face_off(sheet(PIERCE, ratings={"pierce": 1}), sheet(armor=armor), guard=0)
    ring.land(Punch(sal, moth), 6 if armor < 3 else 5)
    assert (ring[moth][c.WOUNDS], ring[moth].armor) == (wounds, left)


@pytest.mark.parametrize(("guard", "left"), [(12, 9), (2, 0), (0, 0)])
def test_a_blow_brought_to_nothing_still_adds_aggression_to_the_guard_lost(ring, guard, left):
    sal, moth = ring.face_off(defender=sheet(armor=5), guard=guard)
    ring.give(sal, c.AGGRESSION, 2)
    ring.land(Punch(sal, moth), 3)
    assert (harm(ring[moth]), ring[moth].armor) == ((left, {}), 5)


def test_aggression_adds_to_the_guard_lost_but_not_to_stagger(ring):
    sal, moth = ring.face_off()
    ring.give(sal, c.AGGRESSION, 2)
    ring.land(Punch(sal, moth), 4)
    assert harm(ring[moth]) == (12 - 2 - 2, {"stagger": 1})


@pytest.mark.parametrize(("guard", "rolls"), [(1, 1), (0, 0)])
def test_the_last_point_of_guard_is_still_rolled(ring, guard, rolls):
    sal, moth = ring.face_off(guard=guard)
    ring.do(Punch(sal, moth))
    assert len(ring.rolls("Guard")) == rolls


def test_a_cudgel_is_not_halved_but_the_fist_beside_it_is(ring):
    for attack, left in ((Wield, 12 - 5), (Punch, 12 - 2)):
        sal, moth = ring.face_off(sheet(hand=["cudgel"]))
        ring.land(attack(sal, moth), 4)
        assert ring[moth].guard == left
