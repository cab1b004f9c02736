import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.scenery.fire import SMOKED
from rules.hexaldry.skills.sense import (
    OPENING,
    Listen,
    ReadTheRoom,
    Rummage,
    SenseOpening,
    SpotWeakness,
)
from rules.hexaldry.skills.understand import FirstAid, SizeUp
from rules.hexaldry.techniques.punch import Punch
from tests.support.ring import FAIL, NE, PASS, N, S, sheet


@pytest.mark.rule("skill.sense", "skill-use.sense-an-opening")
def test_an_opening_helps_against_one_enemy_until_a_blow_gets_through(ring):
    sal, one, other = ring.begin((sheet(sense=11), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.load_dice(skill=PASS, reaction=FAIL, guard=FAIL)
    ring.do(SenseOpening(sal, one))
    assert (ring.total(Punch(sal, one)), ring.total(Punch(sal, other))) == (14, 12)
    ring.do(Punch(sal, one))
    assert not ring[sal][OPENING]


@pytest.mark.rule("skill-use.spot-weaknesses")
def test_a_weakness_lowers_guard_rolls_and_armour_for_the_whole_side(ring):
    sal, pal, foe = ring.begin((sheet(), 0, S), (sheet(), 0, 0), (sheet(armor=1), 1, N))
    ring.react(foe, None)
    ring.do(SpotWeakness(sal, foe))
    ring.load_dice(attack=(4, 1, 1), guard=FAIL)
    ring.do(Punch(pal, foe))
    assert (ring.against("Guard"), ring[foe].guard) == (11, 10)


@pytest.mark.rule("skill-use.read-of-the-room")
def test_reading_the_room_gives_cunning_and_finds_near_traps(ring):
    ring.props = {2 * S: "trap", 8 * S: "trap"}
    sal, _ = ring.face_off()
    ring.do(ReadTheRoom(sal))
    assert ring[sal][c.CUNNING] == 1
    assert ring.fight.props == {2 * S: "trap-found", 8 * S: "trap"}


@pytest.mark.rule("skill-use.sense-through-alternate-means")
def test_listening_finds_the_hidden_behind_a_wall_and_ignores_smoke(ring):
    ring.terrain = {N: Terrain(wall=True)}
    sal, moth = ring.face_off(at=2 * N)
    ring.give(moth, c.HIDDEN)
    ring.give(sal, SMOKED)
    ring.do(Listen(sal))
    assert ring.against("Listen") == 10
    assert not ring[moth][c.HIDDEN]
    assert not ring[sal][SMOKED]


def test_listening_helps_a_dodge(ring):
    sal, moth = ring.face_off()
    ring.react(sal, "dodge")
    ring.do(Listen(sal))
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert ("Listening", 1) in ring.rolls("Dodge")[0].modifiers


@pytest.mark.rule("skill-use.find-something-in-the-environment")
def test_rummaging_finds_what_is_looked_for_twice_a_fight(ring):
    sal, _ = ring.face_off()
    for wanted in ("rope", "brick"):
        ring.load_dice(skill=PASS)
        ring.do(Rummage(sal, wanted=wanted))
        ring.end_turn(2)
    assert [one.item.id for one in ring[sal].items] == ["rope", "brick"]
    assert "nothing more" in ring.refusal(Rummage(sal))


@pytest.mark.rule("skill.understand", "skill-use.understand-hostile-guard")
def test_an_enemy_who_is_sized_up_is_read_and_easier_to_answer(ring):
    sal, moth = ring.face_off()
    assert not HEXALDRY.snapshot(ring.fight).tokens[moth].read
    ring.do(SizeUp(sal, moth))
    assert HEXALDRY.snapshot(ring.fight).tokens[moth].read
    ring.end_turn()
    ring.do(Punch(moth, sal))
    assert ring.against("Parry") == 13


def test_first_aid_stops_bleeding_and_mends_one_hurt_a_fight(ring):
    sal, pal, _ = ring.begin((sheet(neck=["sewing-kit"]), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    ring.give(pal, c.BLEED, 2)
    ring.give(pal, c.WOUNDS, 2)
    ring.do(FirstAid(sal, pal))
    assert (ring[pal][c.BLEED], ring[pal][c.WOUNDS]) == (0, 1)
    assert "Nothing more" in ring.refusal(FirstAid(sal, pal))


def test_a_new_opening_replaces_the_last_and_a_guarded_blow_keeps_it(ring):
    sal, one, other = ring.begin((sheet(sense=14), 0, 0), (sheet(), 1, N), (sheet(), 1, NE))
    ring.load_dice(skill=PASS)
    ring.do(SenseOpening(sal, one))
    ring.land(Punch(sal, one), reaction=FAIL, guard=PASS, attack=(4, 4, 4))
    ring.end_turn(2)
    assert (ring[sal][OPENING], ring.refusal(SenseOpening(sal, one))) == (
        3,
        "There is already an opening",
    )
    ring.do(SenseOpening(sal, other))
    assert (ring.total(Punch(sal, one)), ring.total(Punch(sal, other))) == (12, 13)


def test_an_enemy_is_exposed_or_understood_only_once(ring):
    sal, pal, foe = ring.begin((sheet(sense=11), 0, 0), (sheet(), 0, NE), (sheet(armor=3), 1, N))
    ring.load_dice(skill=PASS)
    ring.do(SpotWeakness(sal, foe))
    ring.do(SizeUp(sal, foe))
    assert ring.refusal(SpotWeakness(pal, foe)) == "Already Exposed"
    assert ring.refusal(SizeUp(pal, foe)) == "Already understood"
    assert ring.total(Punch(foe, pal), "Their Guard") == 12
    ring.land(Punch(sal, foe), 5, reaction=FAIL)
    assert (ring.against("Punch"), ring.against("Guard"), ring[foe].guard) == (12, 10, 12 - 4 // 2)


@pytest.mark.parametrize(("held", "after"), [(0, 2), (1, 2), (3, 3)])
def test_reading_the_room_raises_cunning_to_its_effect_and_reaches_six_hexes(ring, held, after):
    ring.props = {6 * S: "trap", 7 * S: "trap", S: "hay"}
    sal, _ = ring.face_off(sheet(sense=11 - held))
    ring.give(sal, c.CUNNING, held)
    ring.load_dice(skill=PASS)
    ring.do(ReadTheRoom(sal))
    assert (ring[sal][c.CUNNING], [*ring.fight.props.values()]) == (
        after,
        ["trap-found", "trap", "hay"],
    )


def test_listening_finds_only_enemies_within_six_and_does_not_help_a_parry(ring):
    others = (sheet(), 0, S), (sheet(), 1, 6 * N), (sheet(), 1, 7 * N)
    sal, *lurkers, foe = ring.begin((sheet(neck=["sigilglass"]), 0, 0), *others, (sheet(), 1, NE))
    for one in lurkers:
        ring.give(one, c.HIDDEN)
    ring.do(Listen(sal))
    assert ([ring[one][c.HIDDEN] for one in lurkers], len(ring.told("hears"))) == ([1, 0, 1], 1)
    assert (ring.against("Listen"), ring.total(Punch(foe, sal), "Their Parry")) == (10, 12)


@pytest.mark.parametrize(
    ("wanted", "rubble", "target", "slot"),
    [
        ("brick", 2 * S, 10, "hand"),
        ("brick", S, 13, "hand"),
        ("rope", 2 * S, 9, "belt"),
        ("hairpin", 2 * S, 8, "pocket"),
        ("tinderbox", 2 * S, 8, "pocket"),
        ("bandages", 2 * S, 7, "pocket"),
    ],
)
def test_some_things_are_harder_to_find_and_rubble_helps(ring, wanted, rubble, target, slot):
    ring.props = {rubble: "rubble"}
    sal, _ = ring.face_off()
    ring.load_dice(skill=PASS)
    ring.do(Rummage(sal, wanted=wanted))
    assert (ring.against("Rummage"), ring[sal].items[0].slot) == (target, slot)


def test_there_is_nothing_to_find_in_a_duel(ring):
    sal, _ = ring.face_off(duel=True)
    assert ring.refusal(Rummage(sal)) == "The ring has been swept"


def test_first_aid_is_hard_without_a_tool_and_takes_an_injury_before_a_wound(ring):
    sal, pal, foe = ring.begin((sheet(ap=9), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    for one in (sal, foe):
        ring.give(one, c.WOUNDS)
    ring.give(pal, c.STAGGER)
    assert FirstAid not in ring.menu(sal)
    assert ring.refusal(FirstAid(sal, foe)) == "Choose an ally"
    ring.give(pal, c.WOUNDS)
    ring.give(pal, c.HURT_ARM, 2)
    ring.load_dice(skill=[PASS, PASS])
    ring.do(FirstAid(sal, pal))
    ring.give(pal, c.BLEED)
    ring.do(FirstAid(sal, pal))
    assert ring.against("First aid") == 10 - 4 - 1
    assert ring[pal].conditions == {"stagger": 1, "wounds": 1, "hurt-arm": 1}
