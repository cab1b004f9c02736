"""What a scene's effects do to each Mask, and what mends it."""

import pytest
from msgspec import structs

from rules.hexaldry.conditions import kinds as c


@pytest.mark.parametrize(
    ("effect", "left"), [("injury +2", 4), ("injury -1", 1), ("mending +1", 1), ("mending -1", 3)]
)
def test_injury_and_mending_are_opposites(table, effect, left):
    table.ann.hurts = {c.WOUNDS.id: 2}
    name, by = effect.split()
    table.play.change_member("Ann", name, int(by))
    assert (sum(table.ann.hurts.values()), table.bo.hurts) == (left, {})


@pytest.mark.parametrize(("die", "injury"), [(1, c.HURT_LEG), (4, c.HURT_RIBS), (6, c.HURT_HEAD)])
def test_a_die_says_where_an_injury_falls_and_it_stacks_twice(table, die, injury):
    table.load(*[(die,)] * 3)
    table.play.change_member("Ann", "injury", 3)
    assert table.ann.hurts == {injury.id: 2}


def test_urge_stays_between_none_and_five(table):
    urges = []
    for by in (2, 9, -1, -9):
        table.play.change_member("Ann", "urge", by)
        urges.append(table.ann.urge)
    assert urges == [2, 5, 4, 0]


def test_stains_and_inspiration_come_and_go(table):
    before = table.ann.character.inspiration
    for name, by in (("stains", -9), ("stains", 2), ("inspiration", 3)):
        table.play.change_member("Ann", name, by)
    assert (table.ann.mask.stains, table.ann.character.inspiration) == (2, before + 3)


def test_a_day_of_rest_heals_all_wounds_and_one_injury(table):
    table.ann.hurts, table.ann.urge = {c.WOUNDS.id: 2, c.HURT_ARM.id: 2}, 3
    day = table.crew.day
    table.do("healing", "rest")
    assert (table.ann.hurts, table.ann.urge, table.crew.day) == ({c.HURT_ARM.id: 1}, 0, day + 1)


def test_the_bonesetter_mends_one_stack_and_each_choice_is_a_step(table):
    table.ann.hurts, steps = {c.WOUNDS.id: 2, c.HURT_ARM.id: 1}, table.crew.steps
    table.do("healing", "heal/0/wounds")
    table.do("healing", "heal/0/hurt-arm")
    assert (table.ann.hurts, table.crew.bits) == ({c.WOUNDS.id: 1}, 50 - 1 - 2)
    assert table.crew.steps == steps + 2


def test_a_mask_speaks_with_the_first_voice_that_fits_it(table):
    voice = {"any": "Rats", "urge >= 3": "It itches", "urge >= 1": "Hush"}
    table.play.script = structs.replace(table.play.script, voices={"oath": voice})
    said = []
    for urge in (0, 1, 3):
        table.ann.urge = urge
        said.append(table.play.company.words("hero", "oath", {"hero": "Ann"}))
    assert said == ["Rats", "Hush", "It itches"]
