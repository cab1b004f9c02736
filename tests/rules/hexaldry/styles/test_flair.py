import pytest

from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.influence import Intimidate, Motivate, Taunt
from rules.hexaldry.skills.move import Weave
from rules.hexaldry.skills.sense import Listen, SpotWeakness
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.styles.boxing import BOXING
from rules.hexaldry.styles.brawl import BRAWL
from rules.hexaldry.styles.glassfist import GLASSFIST
from rules.hexaldry.styles.knottying import KNOTTYING
from rules.hexaldry.styles.legionlock import LEGIONLOCK
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.styles.taking_arts import TAKING_ARTS
from tests.support.ring import SE, N, S, sheet


@pytest.mark.parametrize(
    ("skill", "influence", "against"), [(Taunt, 8, 12), (Taunt, 14, 14), (Intimidate, 8, 8)]
)
def test_style_stands_in_for_its_own_skill_when_it_is_higher(ring, skill, influence, against):
    sal, moth = ring.face_off(sheet(BOXING, influence=influence))
    assert ring.total(skill(sal, moth)) == against


@pytest.mark.parametrize(
    ("style", "command"),
    [
        (BRAWL, SizeUp(0, 2)),
        (SHATTERHANDS, Weave(0, 2 * S)),
        (KNOTTYING, Motivate(0, 1)),
        (LEGIONLOCK, Intimidate(0, 2)),
        (TAKING_ARTS, Dash(0, 2 * SE)),
        (GLASSFIST, SpotWeakness(0, 2)),
    ],
    ids=lambda value: value.id,
)
def test_each_style_has_its_own_flair(ring, style, command):
    ring.begin((sheet(style, style=13), 0, 0), (sheet(), 0, S), (sheet(), 1, N))
    assert (ring.total(command), ring.total(Listen(0))) == (13, 10)
