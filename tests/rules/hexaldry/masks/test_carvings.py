import pytest

from rules.hexaldry.checks import gather
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.items.missiles import ThrowItem
from rules.hexaldry.masks import carvings, secrets
from rules.hexaldry.sheet import Stat
from rules.hexaldry.skills.influence import Taunt
from rules.hexaldry.techniques.grapple import Grapple
from rules.hexaldry.techniques.kick import Kick
from rules.hexaldry.techniques.punch import Punch, Wield
from rules.hexaldry.techniques.trick import Trick
from tests.support.ring import FAIL, PASS, N, S, sheet


def rated(trait, level, **more):
    return sheet(trait, ratings={trait.id: level}, **more)


@pytest.mark.rule("mask-rule.cunning-carvings")
@pytest.mark.parametrize(
    ("carving", "action"), [(carvings.HEEL, Kick), (carvings.KNOT, Grapple), (carvings.GRIN, Trick)]
)
def test_carvings_stack_on_one_activity_and_call_for_no_self_control(ring, carving, action):
    sal, moth = ring.face_off(rated(carving, 2))
    assert ring.tally(action(sal, moth))[carving.name] == 2
    assert ring.total(Punch(sal, moth)) == 12
    ring.end_turn()
    assert not ring.rolls("Self Control")


@pytest.mark.rule("carving.acrobatic-carving")
def test_an_acrobatic_carving_makes_move_12_a_13(ring):
    sal, _ = ring.face_off(rated(carvings.ACROBATIC, 1, move=12))
    assert gather(ring.fight, ring[sal], Stat.MOVE).target == 13


@pytest.mark.rule("secret.secret", "secret.tactics")
def test_tactics_rides_on_other_skills(ring):
    tactician = rated(secrets.TACTICS, 2, sense=12)
    sal, friend, foe = ring.begin((tactician, 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    rolls = [(Stat.SENSE, foe), (Stat.UNDERSTAND, foe), (Stat.INFLUENCE, friend)]
    rolls.append((Stat.INFLUENCE, foe))
    targets = [gather(ring.fight, ring[sal], stat, other=ring[id]).target for stat, id in rolls]
    assert targets == [14, 12, 12, 10]


@pytest.mark.rule("secret.knives")
def test_knives_steadies_a_blade_and_lets_it_open_a_vein(ring):
    sal, moth = ring.face_off(rated(secrets.KNIVES, 2, hand=["knife"]))
    assert (ring.total(Wield(sal, moth)), ring.total(Punch(sal, moth))) == (14, 12)
    assert "does not fit" in ring.refusal(Punch(sal, moth).choose("open-a-vein", 1))
    ring.load_dice(guard=FAIL)
    ring.do(Wield(sal, moth).choose("open-a-vein", 1))
    assert (ring.against("Strike"), ring[moth][c.BLEED], ring[moth][c.WOUNDS]) == (11, 1, 0)


@pytest.mark.rule("carving.grenadiers-parabolics", "mask-rule.iconic-carvings")
def test_parabolics_makes_a_missile_of_anything_and_focus_calls_the_spot(ring):
    sal, moth = ring.face_off(rated(carvings.PARABOLICS, 1, hand=["shield"]), at=2 * N)
    throw = ThrowItem(sal, moth, item="shield").choose("called-throw", 2)
    assert ring.total(throw) == 13
    ring.load_dice(guard=FAIL, consequence=PASS)
    ring.do(throw)
    assert (ring[moth].guard, ring[moth][c.HURT_LEG], ring[sal].focus) == (8, 1, 11)


def test_a_carving_or_a_secret_helps_nothing_else(ring):
    levels = {
        one.id: 2
        for one in (
            carvings.ACROBATIC,
            carvings.GRIN,
            carvings.PARABOLICS,
            secrets.KNIVES,
            secrets.TACTICS,
        )
    }
    sal, moth = ring.face_off(sheet(*levels, ratings=levels, hand=["cudgel"]))
    assert (ring.total(Wield(sal, moth)), ring.total(Taunt(sal, moth))) == (12, 10)


@pytest.mark.parametrize(("level", "injury"), [(1, c.HURT_HAND), (3, c.HURT_HEAD)])
def test_parabolics_adds_one_to_a_true_missile_and_a_called_throw_injures_its_spot(
    ring, level, injury
):
    sal, moth = ring.face_off(rated(carvings.PARABOLICS, 1, hand=["knife"]))
    ring.land(ThrowItem(sal, moth, item="knife").choose("called-throw", level), 2)
    assert (ring.rolls()[0].against, ring.blow()[0], ring[moth][injury]) == (13, 3, 1)
