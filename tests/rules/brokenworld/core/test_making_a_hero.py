"""Both sides of each limit on a hero, what each level opens, and what wealth buys at the start."""

import pytest
from msgspec import structs

from rules.brokenworld import catalogue, outfitting
from rules.brokenworld.choices import Topic, bare, complete
from rules.brokenworld.creation import default_hero, open_moves, problems
from rules.brokenworld.gear.items import item
from rules.brokenworld.hero import Bond, Follower, Kind, Race, Stat, Wear
from rules.brokenworld.numbers import moves_of
from rules.brokenworld.records import MOVES, PLAYSHEETS

catalogue.load()


def fury(level=1, **answers):
    start = bare(structs.replace(default_hero("fury"), level=level))
    return complete(start, {key.replace("_", "-"): one for key, one in answers.items()})


def faults(hero, **changes):
    return {one.field for one in problems(structs.replace(hero, **changes))}


def guard(**fields):
    return Follower(name="Pell", kind=Kind.GUARD, **fields)


@pytest.mark.parametrize(
    ("field", "legal", "illegal"),
    [
        ("name", ["A", "A" * 40], [" ", "A" * 41]),
        ("race", PLAYSHEETS["fury"].races, set(Race) - set(PLAYSHEETS["fury"].races)),
        ("flaw_uses", [0, 12], [-1, 13]),
        ("wealth", [0, 9999], [-1, 10000]),
        ("bonds", [(Bond("Bo", n),) for n in (-3, 3)], [(Bond("Bo", n),) for n in (-4, 4)]),
        (
            "wear",
            [Wear(4, 3), Wear(0, 0, {"indebted": 3, "senseless": 1})],
            [
                Wear(5),
                Wear(-1),
                Wear(0, 4),
                Wear(0, -1),
                Wear(0, 0, {"indebted": 4}),
                Wear(0, 0, {"indebted": 0}),
            ],
        ),
        (
            "followers",
            [(guard(loyalty=-3, wounds=3),), (guard(loyalty=3),)],
            [(guard(loyalty=4),), (guard(wounds=4),), (guard(wounds=-1),), (guard(), guard())],
        ),
    ],
)
def test_each_part_of_a_hero_has_its_range(field, legal, illegal):
    hero = default_hero("fury")
    assert [faults(hero, **{field: one}) for one in legal] == [set()] * len(legal)
    assert [faults(hero, **{field: one}) for one in illegal] == [{field}] * len(illegal)


@pytest.mark.parametrize(
    ("level", "stats", "legal"),
    [
        (1, (-1, 0, 1, 1, 2), True),
        (1, (2, 2, 0, 0, -1), False),
        (3, (3, 1, 1, 0, -1), True),
        (3, (2, 1, 1, 0, 0), True),
        (3, (2, 1, 1, 0, -1), False),
        (6, (4, 1, 1, 0, -1), False),
    ],
)
def test_stats_are_the_array_with_one_raise_for_every_third_level(level, stats, legal):
    assert (not faults(fury(level)[0], stats=dict(zip(Stat, stats, strict=True)))) == legal


@pytest.mark.parametrize(("level", "raises"), [(2, 0), (3, 1), (5, 1), (6, 2), (9, 3), (10, 3)])
def test_what_each_level_asks_for(level, raises):
    topics = [one.topic for one in fury(level)[1]]
    counts = [topics.count(one) for one in (Topic.MOVE, Topic.STAT, Topic.PROFICIENCY)]
    assert counts == [level - 1, raises, PLAYSHEETS["fury"].choose + raises]


@pytest.mark.parametrize("sheet", PLAYSHEETS.values(), ids=PLAYSHEETS)
def test_a_move_waits_for_its_level_and_for_what_it_builds_on_and_is_taken_once(sheet):
    assert not set(open_moves(sheet, 5, [])) & set(sheet.sublime)
    for move in (*sheet.advanced, *sheet.sublime):
        needs = [move.requires.id] if move.requires and move.requires not in sheet.starting else []
        assert (move in open_moves(sheet, 6, [])) == (not needs)
        assert move in open_moves(sheet, 6, needs)
        assert (move in open_moves(sheet, 6, [*needs, move.id])) == move.repeatable
        if needs:
            hero = structs.replace(default_hero(sheet.id), moves=(*needs, move.id))
            assert (needs[0] in moves_of(hero)) != MOVES[move.id].replaces


def test_armour_is_learned_from_the_lightest_up_and_only_a_blade_or_a_hand_twice():
    hero, made = fury(3)
    first, *_, later = (one for one in made if one.topic is Topic.PROFICIENCY)
    assert first.options == PLAYSHEETS["fury"].choose_from
    assert {"medium-armor", "blade", "gun"} <= set(later.options)
    for style in ("heavy-armor", "light-armor"):
        assert style not in later.options
        assert faults(hero, proficiencies=(*hero.proficiencies[:-1], style)) == {"proficiencies"}
    twice = fury(3, **{later.key: "blade"})[0]
    assert (len(twice.flourishes), faults(twice)) == (len(hero.flourishes) + 1, set())
    assert faults(twice, flourishes=hero.flourishes) == {"flourishes"}


def test_a_new_hero_can_buy_what_is_common_and_of_use_with_its_ammunition():
    hero = structs.replace(
        default_hero("fury"), proficiencies=("bow", "claw"), gear=("bow", "arrows")
    )
    assert {item(id).style for id in outfitting.for_sale(hero)} == {"bow", "light-armor"}
    assert "bow" not in outfitting.for_sale(hero)
    assert [outfitting.cost(hero, id) for id in ("shortbow", "crossbow")] == [2, 3 + 1]


def test_a_refund_gives_back_the_price_but_no_more_than_was_there_to_spend():
    hero = structs.replace(default_hero("fury"), wealth=1)
    assert [outfitting.wealth_after_refund(hero, "crossbow", most) for most in (9, 3)] == [4, 3]


@pytest.mark.parametrize("sheet", PLAYSHEETS)
def test_a_default_hero_of_any_level_is_legal_and_has_ammunition_for_its_weapons(sheet):
    for level in (1, 3, 9):
        start = bare(structs.replace(default_hero(sheet), level=level))
        chosen = complete(start, {})[0]
        for hero in (chosen, default_hero(sheet, moves=chosen.moves)):
            needed = {getattr(item(id), "ammunition", "") for id in hero.gear} - {""}
            assert (faults(hero), hero.level, needed - set(hero.gear)) == (set(), level, set())
