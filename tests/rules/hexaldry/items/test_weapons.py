import pytest

from game.content.loader import stock_library
from rules.board.terrain import Terrain
from rules.hexaldry.items.handling import Stow
from rules.hexaldry.items.missiles import Reload, Shoot, ThrowItem
from rules.hexaldry.items.theft import Snatch
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.skills.edges import DISTRACTED
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.shove import Shove
from tests.support.ring import FAIL, PASS, N, sheet


def test_a_flung_mug_distracts_and_lands_at_their_feet(ring):
    sal, moth = ring.face_off(sheet(hand=["mug"]), at=4 * N, reaction="parry")
    ring.do(ThrowItem(sal, moth, item="mug"))
    assert (ring.against("Fling mug"), ring.against("Parry")) == (12, 10)
    assert (ring[moth][DISTRACTED], ring[sal].items) == (1, ())
    assert ring.fight.floor[4 * N][0].id == "mug"


def test_what_was_not_made_for_it_is_clumsy_to_swing_or_throw(ring):
    sal, moth = ring.face_off(sheet(hand=["mug", "shield"]))
    assert ring.total(Wield(sal, moth)) == 8
    assert ring.total(ThrowItem(sal, moth, item="shield")) == 8


def test_a_shot_cannot_be_parried_and_must_be_reloaded(ring):
    sal, moth = ring.face_off(sheet(hand=["pistol"]), at=7 * N, reaction="parry")
    ring.do(Shoot(sal, moth))
    assert (ring.against("Shoot"), ring.rolls("Parry"), ring[moth].guard) == (12, [], 11)
    ring.end_turn(2)
    assert ring.refusal(Shoot(sal, moth)) == "Not loaded"
    ring.do(Reload(sal))
    ring.do(Shoot(sal, moth))
    assert ring[sal].ap == 0


def test_a_sling_shoots_once_a_turn_and_badly_up_close(ring):
    sal, moth = ring.face_off(sheet(hand=["sling"]))
    ring.do(Shoot(sal, moth))
    assert ring.against("Shoot") == 10
    assert ring.refusal(Shoot(sal, moth)) == "One shot a turn"


@pytest.mark.rule("technique.interpose")
@pytest.mark.parametrize(("die", "kept"), [(2, 1), (6, 0)])
def test_an_interposed_chair_takes_the_blow_and_may_break(ring, die, kept):
    sal, moth = ring.face_off(defender=sheet(hand=["chair"]), reaction="interpose")
    ring.load_dice(attack=(die, 2, 2))
    ring.do(Punch(sal, moth))
    assert ("Chair", 4) in ring.rolls("Interpose")[0].modifiers
    assert (len(ring[moth].items), ring.fight.floor) == (kept, {})


def test_empty_hands_cannot_interpose(ring):
    sal, moth = ring.face_off(reaction="interpose")
    ring.do(Punch(sal, moth))
    assert not ring.rolls("Interpose")


@pytest.mark.parametrize(("slot", "roll"), [("belt", 10), ("pocket", 10), ("hand", 8), ("neck", 6)])
def test_snatching_is_as_hard_as_the_place(ring, slot, roll):
    sal, moth = ring.face_off(defender=sheet(**{slot: ["knife"]}))
    ring.load_dice(feat=PASS, resist=FAIL)
    ring.do(Snatch(sal, moth))
    assert (ring.against("Snatch"), ring[moth].items) == (roll, ())
    assert ring[sal].in_hand[0].id == "knife"


def test_only_what_is_carried_can_be_snatched(ring):
    sal, moth = ring.face_off(defender=sheet(hand=["knife"]))
    assert ring.refusal(Snatch(sal, moth, pick=1)) == "Take cannot be 1"


@pytest.mark.rule("location.weapon")
def test_a_blow_at_the_weapon_knocks_it_loose(ring):
    sal, moth = ring.face_off(defender=sheet(hand=["shield", "spear"]))
    ring.load_dice(attack=PASS)
    ring.do(Punch(sal, moth).choose("strike-the-weapon", 1))
    assert ring.against("Punch") == 8
    assert ([item.id for item in ring[moth].in_hand], ring.fight.floor[4 * N][0].id) == (
        ["shield"],
        "spear",
    )


@pytest.mark.parametrize(
    ("reaction", "hand", "rolled"),
    [("block", [], None), ("block", ["shield"], "Block"), ("dodge", [], "Dodge")],
)
def test_a_shot_is_dodged_or_blocked_with_a_shield(ring, reaction, hand, rolled):
    sal, moth = ring.face_off(sheet(hand=["sling"]), sheet(hand=hand), at=3 * N, reaction=reaction)
    ring.do(Shoot(sal, moth))
    answers = [roll.name for roll in ring.rolls() if roll.name not in ("Shoot", "Guard")]
    assert answers == ([rolled] if rolled else [])


@pytest.mark.parametrize(("props", "friend_at"), [({N: "crate"}, -N), ({}, N)])
def test_low_cover_or_a_body_is_two_off_a_shot(ring, props, friend_at):
    ring.props = props
    sal, _, foe = ring.begin(
        (sheet(hand=["sling"]), 0, 0), (sheet(), 0, friend_at), (sheet(), 1, 3 * N)
    )
    assert ring.tally(Shoot(sal, foe)) == {"Style": 12, "Cover": -2}


@pytest.mark.parametrize(
    ("item", "target", "blow"),
    [
        ("knife", 12, (3, "Sharp")),
        ("brick", 12, (4, "Blunt")),
        ("cleaver", 8, (4, "Sharp")),
        ("pistol", 8, (3, "Blunt")),
    ],
)
def test_a_flung_weapon_keeps_its_edge_but_a_gun_is_only_a_lump(ring, item, target, blow):
    sal, moth = ring.face_off(sheet(hand=[item]))
    ring.land(ThrowItem(sal, moth, item=item), 3)
    assert (ring.rolls()[0].against, ring.blow(), ring[moth].guard) == (target, blow, 12 - blow[0])


def test_a_fling_that_misses_distracts_nobody_and_is_still_gone(ring):
    sal, moth = ring.face_off(sheet(hand=["mug"], belt=["knife"]))
    assert ring.refusal(ThrowItem(sal, moth, item="knife")) == "That is not to hand"
    ring.land(ThrowItem(sal, moth, item="mug"), attack=FAIL)
    assert (ring[moth].conditions, ring[sal].in_hand, [*ring.fight.floor]) == ({}, [], [N])


def test_a_saber_ignores_one_armour(ring):
    sal, moth = ring.face_off(sheet(hand=["saber"]), sheet(armor=2))
    ring.land(Wield(sal, moth), 3)
    assert ring[moth].guard == 12 - 3


def test_a_sling_needs_no_reloading_and_a_gun_is_reloaded_in_hand_even_after_a_miss(ring):
    sal, moth = ring.face_off(sheet(hand=["sling"]), at=2 * N)
    ring.do(Shoot(sal, moth))
    assert (ring.against("Shoot"), ring[sal].conditions) == (12, {})
    sal, moth = ring.face_off(sheet(hand=["pistol"]))
    ring.land(Shoot(sal, moth), attack=FAIL)
    ring.do(Stow(sal, item="pistol"))
    assert ring.refusal(Reload(sal)) == "Needs the weapon in hand"
    assert ring.refusal(Shoot(sal, moth)) == "Needs something to shoot with"


@pytest.mark.parametrize(
    ("hand", "attack", "die", "target", "held", "lying"),
    [
        (["mug"], Punch, 4, 14, 1, 0),
        (["mug"], Punch, 5, 14, 0, 0),
        (["mug"], Shove, 6, 14, 1, 0),
        (["mug", "cudgel"], Punch, 5, 15, 1, 1),
        (["shield", "knife"], Punch, 5, 16, 1, 1),
        (["prize"], Punch, 4, 16, 1, 0),
    ],
)
def test_the_stoutest_thing_is_interposed_and_five_damage_breaks_it_or_knocks_it_loose(
    ring, hand, attack, die, target, held, lying
):
    sal, moth = ring.face_off(defender=sheet(hand=hand), reaction="interpose")
    ring.land(attack(sal, moth), die, guard=PASS)
    assert ring.against("Interpose") == target
    assert (len(ring[moth].in_hand), len(ring.fight.floor)) == (held, lying)


@pytest.mark.parametrize(
    ("mine", "theirs", "level", "reason"),
    [
        (["chair"], ["knife"], 0, "Needs a free hand"),
        ([], [], 0, "They carry nothing"),
        ([], ["knife"], 2, "Out of reach"),
    ],
)
def test_snatching_needs_a_hand_a_thing_and_the_same_level(ring, mine, theirs, level, reason):
    ring.terrain = {N: Terrain(elevation=level)}
    sal, moth = ring.face_off(sheet(hand=mine), sheet(belt=theirs))
    assert ring.refusal(Snatch(sal, moth)) == reason


def test_what_would_be_missed_most_is_snatched_first_unless_sense_holds(ring):
    sal, moth = ring.face_off(defender=sheet(hand=["shield"], belt=["mug", "salts"], sense=11))
    choices = HEXALDRY.options(ring.fight, Snatch(sal, moth))[0].choices
    assert [label for _, label in choices] == [
        f"{stock_library().items[id].name} ({slot})"
        for id, slot in (("shield", "hand"), ("salts", "belt"), ("mug", "belt"))
    ]
    ring.load_dice(resist=PASS)
    ring.do(Snatch(sal, moth, pick=2))
    assert (ring.against("Sense"), ring[sal].items) == (11, ())


def test_a_blow_at_the_weapon_never_wounds_and_takes_only_one_from_a_hand(ring):
    ring.terrain = {2 * N: Terrain(wall=True)}
    sal, moth = ring.face_off(defender=sheet(hand=["knife", "cudgel"], belt=["saber"]), guard=0)
    ring.land(Punch(sal, moth).choose("strike-the-weapon", 1), 4)
    assert (ring[moth].conditions, len(ring[moth].items)) == ({}, 2)
    assert [item.id for item in ring.fight.floor[N]] == ["knife"]
