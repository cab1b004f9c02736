from rules.hexaldry.creation.upgrades import CAPS
from rules.hexaldry.handicaps import HANDICAPS, even, inspired
from rules.hexaldry.styles.record import STYLES
from tests.support.ring import sheet


def bought(before, after):
    return sum(after.stat(stat) - before.stat(stat) for stat in CAPS)


def test_only_the_weaker_style_is_paid_and_in_full():
    for (weak, strong), points in HANDICAPS.items():
        a, b = (sheet(id, style=STYLES[id].value) for id in (weak, strong))
        assert [bought(*pair) for pair in zip((a, b), even(a, b), strict=True)] == [points, 0]
        assert even(b, a) == even(a, b)[::-1]


def test_a_mirror_is_left_alone():
    a = sheet("legionlock")
    assert even(a, a) == (a, a)


def test_no_stat_passes_its_cap():
    rich = inspired(sheet(), 99)
    assert (rich.style, rich.guard, rich.grit, rich.health) == (16, 15, 14, 14)
