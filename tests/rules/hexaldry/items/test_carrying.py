import pytest

from game.content.loader import stock_library
from rules.hexaldry.blows import has_guard
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import most_focus
from rules.hexaldry.items.consumables import Drink, Lob, Use
from rules.hexaldry.items.handling import Draw, Drop, HandOver, PickUp, Stow
from rules.hexaldry.motion import PutOut
from rules.hexaldry.props import FIRE, SMOKE, cloud_at
from rules.hexaldry.scenery.doors import PickLock
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.move import Hide
from rules.hexaldry.skills.sense import SenseOpening
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, PASS, N, S, sheet


def kit(fighter):
    return [(one.item.id, one.slot) for one in fighter.items]


@pytest.mark.rule("item-rule.hands-belt-and-pockets")
def test_items_move_between_hands_belt_and_pockets(ring):
    sal, _ = ring.face_off(sheet(hand=["shield", "mug"], belt=["knife"]))
    assert ring.refusal(Draw(sal, item="knife")) == "Needs a free hand"
    assert ring.refusal(Stow(sal, item="shield", slot="pocket"))
    ring.do(Stow(sal, item="mug", slot="pocket"))
    ring.do(Draw(sal, item="knife"))
    assert kit(ring[sal]) == [("shield", "hand"), ("mug", "pocket"), ("knife", "hand")]
    assert (ring[sal].ap, ring[sal].agility) == (6, 1)


def test_an_item_is_dropped_picked_up_and_handed_over(ring):
    sal, pal, _ = ring.begin((sheet(hand=["knife"]), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.do(Drop(sal, item="knife"))
    assert (kit(ring[sal]), len(ring.fight.floor[0])) == ([], 1)
    ring.do(PickUp(pal, 0, item="knife"))
    ring.do(HandOver(pal, sal, item="knife"))
    assert (kit(ring[sal]), kit(ring[pal]), ring.fight.floor) == ([("knife", "hand")], [], {})


@pytest.mark.parametrize("action", [Draw, Drop, Stow, Use, Lob, PickUp])
def test_what_is_not_there_is_refused(ring, action):
    sal, _ = ring.face_off()
    assert "not" in ring.refusal(action(sal, item="moon"))


def test_the_fallen_drop_only_what_they_hold(ring):
    _, moth = ring.face_off(defender=sheet(hand=["knife"], belt=["rope"]))
    PutOut(ring[moth], Out.KNOCKED_OUT).apply(ring.fight)
    assert (kit(ring[moth]), [item.id for item in ring.fight.floor[N]]) == (
        [("rope", "belt")],
        ["knife"],
    )


@pytest.mark.rule("item-rule.weight")
@pytest.mark.parametrize(("bricks", "penalty"), [(2, 0), (3, 1), (4, 1), (5, 2), (7, 3)])
def test_weight_slows_from_three_and_again_at_each_threshold(ring, bricks, penalty):
    sal, moth = ring.face_off(sheet(belt=["brick"] * bricks))
    assert (ring.total(Dash(sal, 2 * S)), ring.total(Punch(sal, moth))) == (10 - penalty, 12)


def test_three_small_things_weigh_one(ring):
    sal, _ = ring.face_off(sheet(belt=["brick"] * 2, pocket=["mug"] * 3))
    assert ring.total(Dash(sal, 2 * S)) == 9


@pytest.mark.rule("item-rule.bulk")
def test_bulk_hinders_attacks_as_well(ring):
    sal, moth = ring.face_off(sheet(belt=["chair"]))
    assert (ring.total(Dash(sal, 2 * S)), ring.total(Punch(sal, moth))) == (9, 11)


@pytest.mark.parametrize(
    ("tools", "bonus"),
    [
        pytest.param([], -4, marks=pytest.mark.rule("item.improvised-tool")),
        pytest.param(["hairpin"], -2, marks=pytest.mark.rule("item.poor-tool")),
        pytest.param(["lockpicks"], 0, marks=pytest.mark.rule("item.tool")),
        pytest.param(["good-lockpicks", "hairpin"], 1, marks=pytest.mark.rule("item.good-tool")),
        pytest.param(["exceptional-lockpicks"], 2, marks=pytest.mark.rule("item.exceptional-tool")),
        pytest.param(["outstanding-lockpicks"], 3, marks=pytest.mark.rule("item.outstanding-tool")),
        pytest.param(["masterful-lockpicks"], 4, marks=pytest.mark.rule("item.masterful-tool")),
        (["crowbar"], -4),
    ],
)
def test_the_best_tool_for_a_task_adds_its_grade(ring, tools, bonus):
    ring.props = {S: "locked-door"}
    sal, _ = ring.face_off(sheet(hand=tools))
    assert ring.total(PickLock(sal, S)) == 10 + bonus


@pytest.mark.rule("item.small-generic-tool")
def test_a_small_tool_costs_a_bit_and_1_ap_to_pull_from_a_pocket(ring):
    ring.props = {S: "locked-door"}
    sal, _ = ring.face_off(sheet(pocket=["lockpicks"]))
    ring.do(PickLock(sal, S))
    assert (ring.against("Pick lock"), ring[sal].ap) == (10, 4)
    assert stock_library().items["lockpicks"].price == 1


@pytest.mark.rule("item.knickknack")
def test_a_knickknack_is_a_good_tool_that_is_kept(ring):
    sal, moth = ring.face_off(sheet(neck=["sigilglass", "shadow-cloak"]), at=3 * N)
    ring.do(SenseOpening(sal, moth))
    assert ring.against("Sense an opening") == 11
    ring.do(Hide(sal))
    assert (ring[sal][c.HIDDEN], len(ring[sal].items)) == (1, 2)


@pytest.mark.rule("item-rule.consumables")
@pytest.mark.parametrize(
    ("item", "condition", "left"),
    [("bandages", c.BLEED, 0), ("salve", c.WOUNDS, 2), ("salts", c.STAGGER, 1),
     ("spirits", c.TERROR, 0), ("waterflask", c.WEARY, 2)],
)  # fmt: skip
def test_a_remedy_works_once(ring, item, condition, left):
    sal, _ = ring.face_off(sheet(pocket=[item]))
    assert "helps only" in ring.refusal(Use(sal, item=item))
    ring.give(sal, condition, 3)
    ring.do(Use(sal, item=item))
    assert (ring[sal][condition], ring[sal].items) == (left, ())


@pytest.mark.rule("rule.style-as-a-skill")
@pytest.mark.parametrize(("dice", "lands"), [(PASS, 3 * S), (FAIL, 4 * S)])
def test_a_lob_is_a_style_roll_that_may_go_long(ring, dice, lands):
    sal, _ = ring.face_off(sheet(belt=["oil-flask"], style=14))
    ring.load_dice(feat=dice)
    ring.do(Lob(sal, 3 * S, item="oil-flask"))
    assert (ring.against("Lob"), cloud_at(ring.fight, lands), ring[sal].items) == (12, FIRE, ())


def test_smoke_pots_and_caltrops_change_the_ground(ring):
    sal, _ = ring.face_off(sheet(belt=["smoke-pot", "caltrops"]))
    ring.do(Lob(sal, S, item="caltrops"))
    ring.do(Lob(sal, 2 * S, item="smoke-pot"))
    assert ring.fight.props == {S: "trap-found"}
    assert [cloud.kind for cloud in ring.fight.clouds.values()] == [SMOKE] * 7


@pytest.mark.parametrize(
    ("suits", "armor", "move"),
    [(["tailored-coat"], 1, 10), (["padded-coat"], 1, 9), (["breastplate", "padded-coat"], 2, 8)],
)
def test_the_best_armour_is_worn_and_slows_unless_it_fits(ring, suits, armor, move):
    sal, _ = ring.face_off(sheet(neck=suits))
    assert (ring[sal].armor, ring.total(Dash(sal, 2 * S)), ring[sal].items) == (armor, move, ())


@pytest.mark.rule("condition.frenzy", "condition.drained")
def test_redroot_trades_guard_and_focus_for_a_frenzy(ring):
    sal, _ = ring.face_off(sheet(pocket=["redroot"]))
    ring.do(Drink(sal, item="redroot"))
    assert (ring[sal].conditions, ring[sal].items) == ({"frenzy": 1, "drained": 2}, ())
    assert (has_guard(ring[sal]), most_focus(ring[sal])) == (False, 10)


@pytest.mark.rule("damage.corrosion")
def test_vitriol_eats_armour_even_through_guard(ring):
    sal, moth = ring.face_off(sheet(belt=["vitriol"]), sheet(armor=2))
    ring.do(Lob(sal, N, item="vitriol"))
    assert (ring[moth].guard, ring[moth].armor) == (11, 1)
