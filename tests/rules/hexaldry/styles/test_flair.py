import pytest

from rules.hexaldry.skills.influence import Intimidate, Taunt
from rules.hexaldry.styles.boxing import BOXING
from tests.support.ring import sheet


@pytest.mark.parametrize(
    ("skill", "influence", "against"), [(Taunt, 8, 12), (Taunt, 14, 14), (Intimidate, 8, 8)]
)
def test_style_stands_in_for_its_own_skill_when_it_is_higher(ring, skill, influence, against):
    sal, moth = ring.face_off(sheet(BOXING, influence=influence))
    assert ring.total(skill(sal, moth)) == against
