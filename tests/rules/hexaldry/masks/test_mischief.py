import pytest

from rules.board.terrain import Terrain
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.masks import ash, bases
from rules.hexaldry.masks.compulsions import PracticalJoke
from rules.hexaldry.masks.jester import BELLS, Punchline
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.sheet import Stat
from rules.hexaldry.state import Cloud
from rules.hexaldry.techniques.punch import Punch
from rules.hexaldry.techniques.shove import Shove
from rules.hexaldry.techniques.trick import TRICKED
from rules.hexaldry.techniques.walk import Face
from tests.support.ring import FAIL, NE, NW, PASS, SE, SW, N, S, sheet

FIREBUG = sheet(bases.PLAIN, ash.ASH_AND_SMOKE)


@pytest.mark.rule("mark.ash-and-smoke")
@pytest.mark.parametrize("element", ["fire", "smoke"])
def test_influence_and_focus_put_fire_or_smoke_on_the_ground(ring, element):
    sal, _ = ring.face_off(FIREBUG)
    ring.do(ash.Kindle(sal, 2 * S, element=element, focus=2))
    assert (ring.against("Kindle"), ring[sal].focus) == (12, 10)
    assert ring.fight.clouds[2 * S].kind == element


@pytest.mark.rule("mark.ash-and-smoke")
def test_fire_rides_on_the_next_attack_only(ring):
    sal, moth = ring.face_off(FIREBUG)
    ring.do(ash.Wreathe(sal))
    ring.load_dice(attack=(4, 3, 3), guard=FAIL, consequence=PASS)
    ring.do(Punch(sal, moth))
    assert ring[moth][c.ON_FIRE]
    assert Punch(sal, moth).strike(ring.fight).blow.kind.name == "Blunt"


@pytest.mark.rule("mark.ash-and-smoke")
def test_smoke_rides_on_the_next_attack(ring):
    sal, moth = ring.face_off(FIREBUG)
    ring.do(ash.Wreathe(sal, element="smoke"))
    ring.do(Punch(sal, moth))
    assert ring.fight.clouds[N].kind == "smoke"


@pytest.mark.rule("stricture.ash-and-smoke", "mask-rule.default-self-control")
def test_arson_nags_until_something_has_burned_and_never_after(ring, lapse):
    sal, _ = ring.face_off(FIREBUG, at=3 * N)
    assert lapse() == "Arson"
    assert ring.against("Self Control") == 12
    ring.do(ash.SetAlight(sal))
    assert ring.fight.clouds[N].kind == "fire"
    ring.end_turn(2)
    ring.fight.clouds.clear()
    assert lapse() is None


@pytest.mark.rule("mark.jesters-bells")
def test_a_punchline_follows_an_attack_on_the_same_target_once(ring):
    sal, moth, other = ring.begin((sheet(BELLS), 0, 0), (sheet(), 1, N), (sheet(), 1, S))
    assert ring.refusal(Punchline(sal, moth)) == "Must follow an attack"
    ring.do(Punch(sal, moth))
    assert "just attacked" in ring.refusal(Punchline(sal, other))
    ring.load_dice(skill=(3, 3, 2), resist=FAIL)
    ring.do(Punchline(sal, moth))
    assert (ring[moth][TRICKED[Stat.GUARD]], ring[sal].ap, ring[sal].focus) == (2, 3, 11)
    assert ring.refusal(Punchline(sal, moth)) == "Must follow an attack"


@pytest.mark.rule("mark.jesters-bells")
def test_a_punchline_can_empty_a_hand(ring):
    sal, moth = ring.face_off(sheet(BELLS), sheet(hand=["knife"]))
    ring.do(Punch(sal, moth))
    ring.load_dice(resist=FAIL)
    ring.do(Punchline(sal, moth, about="hands"))
    assert not ring[moth].in_hand


@pytest.mark.rule("stricture.jesters-bells")
def test_the_bells_play_jokes_on_whoever_is_nearest(ring, lapse):
    sal, friend, foe = ring.begin((sheet(BELLS), 0, 0), (sheet(), 0, S), (sheet(), 1, 2 * N))
    assert lapse() == "Pranks"
    ring.load_dice(resist=FAIL)
    ring.do(PracticalJoke(sal))
    assert ring[friend][c.PRONE]
    assert "will not have it" in ring.refusal(Punch(sal, foe))


@pytest.mark.parametrize(
    ("element", "at", "reason"),
    [
        ("fire", N, "Choose an empty hex"),
        ("smoke", N, None),
        *(("smoke", at, "Nothing will catch there") for at in (NE, SE, S)),
    ],
)
def test_kindling_needs_dry_clear_ground_and_fire_an_empty_hex(ring, element, at, reason):
    ring.terrain = {NE: Terrain(water=True), SE: Terrain(cover=True)}
    sal, _ = ring.face_off(FIREBUG)
    ring.fight.clouds[S] = Cloud("smoke", 2)
    assert HEXALDRY.why_not(ring.fight, ash.Kindle(sal, at, element=element)) == reason


@pytest.mark.parametrize(
    ("attack", "dice", "ablaze", "rolls"),
    [(Shove, {}, 1, 1), (Punch, {"attack": FAIL}, 0, 1), (Punch, {"guard": PASS}, 0, 0)],
)
def test_a_flame_waits_for_a_blow_and_sates_arson_if_it_lands(ring, attack, dice, ablaze, rolls):
    sal, moth = ring.face_off(FIREBUG)
    ring.do(ash.Wreathe(sal))
    assert ring[sal].focus == 12
    ring.land(attack(sal, moth), 2, **dice)
    assert ring[sal][ash.ABLAZE] == ablaze
    ring.end_turn()
    assert len(ring.rolls("Self Control")) == rolls


def test_smoke_does_not_sate_arson_but_someone_on_fire_does(ring):
    sal, moth = ring.face_off(FIREBUG)
    ring.do(ash.Wreathe(sal, element="smoke"))
    ring.do(Punch(sal, moth))
    assert not ring[sal][ash.SMOULDERING]
    ring.end_turn()
    assert ring.rolls("Self Control")
    ring.give(moth, c.ON_FIRE)
    ring.end_turn(2)
    assert not ring.rolls("Self Control")


def test_arson_with_nothing_dry_beside_it_does_something_else(ring, lapse):
    ring.terrain = dict.fromkeys((NE, SE, S, SW, NW), Terrain(water=True))
    sal, moth = ring.face_off(FIREBUG)
    lapse()
    assert ring.refusal(ash.SetAlight(sal)) == "Nothing here will catch"
    assert ring.allows(Punch(sal, moth))


def test_a_punchline_outlasts_a_turn_of_the_head_and_needs_something_in_a_hand_to_empty(ring):
    foe, sal = ring.begin((sheet(), 1, N), (sheet(BELLS), 0, 0))
    ring.land(Shove(sal, foe), 6, reaction=FAIL)
    ring.do(Face(sal, 2))
    assert ring.refusal(Punchline(sal, foe, about="hands")) == "Their hands are empty"
    ring.load_dice(resist=FAIL)
    ring.do(Punchline(sal, foe, about="style"))
    assert (ring[foe].at, ring[foe][TRICKED[Stat.STYLE]], ring.rolls()[1].name) == (
        4 * N,
        1,
        "Psyche",
    )
