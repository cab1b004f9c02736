import pytest

from game.content.loader import stock_library
from rules.board.terrain import Terrain
from rules.hexaldry.blows import has_guard
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.effects import most_focus
from rules.hexaldry.items.consumables import Drink, Lob, Use
from rules.hexaldry.items.handling import Draw, Drop, HandOver, PickUp, Stow
from rules.hexaldry.items.missiles import Shoot, ThrowItem
from rules.hexaldry.motion import PutOut
from rules.hexaldry.props import FIRE, SMOKE, cloud_at
from rules.hexaldry.scenery.doors import PickLock
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.move import Hide
from rules.hexaldry.skills.sense import SenseOpening
from rules.hexaldry.state import Out
from rules.hexaldry.techniques.punch import Punch, Wield
from tests.support.ring import FAIL, NE, PASS, N, S, sheet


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


@pytest.mark.parametrize(
    ("item", "before", "after"),
    [
        ("salve", {"wounds": 2, "pain": 3}, {"wounds": 1}),
        ("spirits", {"breaks": 2}, {"breaks": 1}),
        ("waterflask", {"on-fire": 1, "stagger": 1}, {"stagger": 1}),
    ],
)
def test_a_remedy_eases_each_of_its_troubles_and_no_other(ring, item, before, after):
    sal, _ = ring.face_off(sheet(hand=[item], pocket=[item]))
    ring[sal].conditions |= before
    ring.do(Use(sal, item=item))
    assert (ring[sal].conditions, ring[sal].ap, kit(ring[sal])) == (after, 5, [(item, "pocket")])


@pytest.mark.parametrize(
    ("carried", "kinds"),
    [
        ({"pocket": ["salts"]}, {Use}),
        ({"pocket": ["redroot"]}, {Drink}),
        ({"belt": ["oil-flask"]}, {Lob}),
        ({"belt": ["rope"]}, {Draw}),
        ({"hand": ["shield"]}, {Stow, ThrowItem}),
        ({"hand": ["knife"]}, {Stow, ThrowItem, Wield}),
        ({"hand": ["sling"]}, {Stow, ThrowItem, Wield, Shoot}),
        ({"belt": ["sling"]}, {Draw}),
    ],
)
def test_an_item_brings_only_the_commands_that_suit_it(ring, carried, kinds):
    bare = ring.menu(ring.face_off()[0])
    assert ring.menu(ring.face_off(sheet(**carried))[0]) - bare == {*kinds, Drop, HandOver}


@pytest.mark.parametrize(("slot", "left"), [("belt", (6, 2)), ("neck", (6, 2)), ("pocket", (5, 3))])
def test_only_a_pocket_takes_ap_to_draw_from(ring, slot, left):
    sal, _ = ring.face_off(sheet(**{slot: ["knife", "knife"]}))
    ring.do(Draw(sal, item="knife"))
    assert ((ring[sal].ap, ring[sal].agility), kit(ring[sal])) == (
        left,
        [("knife", slot), ("knife", "hand")],
    )


def test_a_big_thing_needs_both_hands_and_a_second_tonic_is_refused(ring):
    sal, _ = ring.face_off(sheet(hand=["knife"], belt=["rifle", "redroot"]))
    assert ring.refusal(Draw(sal, item="rifle")) == "Needs both hands free"
    assert ring.refusal(Use(sal, item="redroot")) == "That is not to hand"
    ring.give(sal, c.FRENZY)
    assert ring.refusal(Drink(sal, item="redroot")) == "Already in a Frenzy"


@pytest.mark.parametrize(
    ("item", "hand", "slot"),
    [
        ("shield", ["knife"], "hand"),
        ("chair", ["knife"], "belt"),
        ("mug", ["chair"], "pocket"),
        ("rope", [], "belt"),
    ],
)
def test_what_is_picked_up_goes_in_hand_only_if_it_is_for_fighting_and_fits(ring, item, hand, slot):
    ring.props = {S: item}
    sal, _ = ring.face_off(sheet(hand=hand))
    ring.do(PickUp(sal, S, item=item))
    assert (kit(ring[sal])[-1], len(ring.told("tucks-away"))) == ((item, slot), slot != "hand")


@pytest.mark.parametrize(
    ("at", "level", "reached"), [(S, 1, True), (S, 2, False), (2 * S, 0, False)]
)
def test_things_are_picked_up_from_one_hex_and_one_level_away(ring, at, level, reached):
    ring.props, ring.terrain = {at: "knife"}, {at: Terrain(elevation=level)}
    sal, _ = ring.face_off()
    assert ring.allows(PickUp(sal, at, item="knife")) == reached
    assert (PickUp in ring.menu(sal)) == (at == S)


def test_picking_up_one_thing_leaves_the_rest_of_the_pile(ring):
    sal, _ = ring.face_off(sheet(belt=["rope", "knife"]))
    for command in (Drop(sal, item="rope"), Drop(sal, item="knife"), PickUp(sal, 0, item="knife")):
        ring.do(command)
    assert [item.id for item in ring.fight.floor[0]] == ["rope"]


def test_a_thing_dropped_by_the_fallen_is_dropped_once_and_the_fled_keep_theirs(ring):
    armed = sheet(hand=["knife"])
    _, _, fallen, fled = ring.begin((sheet(), 0, 0), (sheet(), 0, S), (armed, 1, N), (armed, 1, NE))
    PutOut(ring[fallen], Out.DEAD).apply(ring.fight)
    PutOut(ring[fled], Out.FLED).apply(ring.fight)
    assert {at: len(items) for at, items in ring.fight.floor.items()} == {N: 1}


def test_a_load_slows_a_dodge_but_not_a_parry_and_more_grit_carries_more(ring):
    for grit, reaction, target in ((12, "dodge", 11), (12, "parry", 12), (13, "dodge", 12)):
        sal, moth = ring.face_off(defender=sheet(belt=["prize"], grit=grit), reaction=reaction)
        ring.do(Punch(sal, moth))
        assert ring.rolls()[1].against == target


def test_a_suit_adds_to_a_masks_armour_and_the_one_that_fits_wins_a_tie(ring):
    sal, _ = ring.face_off(sheet(armor=1, neck=["padded-coat", "tailored-coat", "rope"]))
    assert (ring[sal].armor, ring.total(Dash(sal, 2 * S)), kit(ring[sal])) == (
        2,
        10,
        [("rope", "neck")],
    )


def test_a_tool_to_hand_is_used_before_its_twin_in_a_pocket(ring):
    sal, moth = ring.face_off(sheet(pocket=["sigilglass"], neck=["sigilglass"]))
    ring.do(SenseOpening(sal, moth))
    assert ring[sal].ap == 5


@pytest.mark.parametrize("ground", [Terrain(water=True), Terrain(cover=True)])
def test_a_lob_needs_dry_ground_and_a_long_one_may_come_to_nothing(ring, ground):
    ring.terrain = {2 * S: ground}
    sal, _ = ring.face_off(sheet(belt=["caltrops"]))
    assert ring.refusal(Lob(sal, 2 * S, item="caltrops")) == "Choose dry ground"
    ring.load_dice(feat=FAIL)
    ring.do(Lob(sal, S, item="caltrops"))
    assert (ring.against("Lob"), ring.fight.props, ring[sal].items) == (12, {}, ())


@pytest.mark.parametrize(
    ("item", "at", "said"),
    [
        ("caltrops", N, "scatters-them-to-no-purpose"),
        ("caltrops", S, "scatters-them-to-no-purpose"),
        ("vitriol", S, "ground-hisses"),
    ],
)
def test_caltrops_need_a_clear_hex_and_vitriol_a_victim(ring, item, at, said):
    ring.props = {S: "hay"}
    sal, _ = ring.face_off(sheet(belt=[item]))
    ring.do(Lob(sal, at, item=item))
    assert ([one.what for one in ring.told()], ring.fight.props) == ([said], {S: "hay"})


def test_vitriol_deals_five(ring):
    sal, _ = ring.face_off(sheet(belt=["vitriol"]))
    ring.do(Lob(sal, N, item="vitriol"))
    assert ring.blow() == (5, "Corrosion")
