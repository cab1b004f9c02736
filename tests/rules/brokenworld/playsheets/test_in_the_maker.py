"""What the hero maker asks of each playsheet, against the book's own counts."""

from collections import Counter

import pytest
from msgspec import structs

from rules.brokenworld import choices, creation
from rules.brokenworld.choices import Topic
from rules.brokenworld.numbers import moves_of
from rules.brokenworld.records import MOVES, PLAYSHEETS


def asked(hero):
    """The hero that the maker's first answers give, and its questions."""
    return choices.complete(choices.bare(hero), {}, hero)


def offered(sheet, level, *taken):
    return {move.id for move in creation.open_moves(PLAYSHEETS[sheet], level, taken)}


@pytest.mark.parametrize(
    ("sheet", "styles", "weapons", "wealth", "picks", "early", "late"),
    [
        ("fated", 2, 1, 1, 1, 9, 7),
        ("master", 4, 1, 2, 0, 9, 8),
        ("beggar", 2, 0, 0, 0, 9, 6),
        ("fury", 2, 1, 1, 0, 9, 9),
        ("law", 2, 1, 2, 0, 9, 8),
        ("boss", 3, 1, 6, 2, 9, 7),
        ("refined", 3, 0, 4, 2, 8, 8),
        ("hunter", 4, 1, 0, 1, 8, 7),
        ("hunger", 0, 1, 0, 1, 9, 7),
    ],
)
def test_what_a_new_hero_chooses_and_how_many_moves_lie_ahead(
    sheet, styles, weapons, wealth, picks, early, late
):
    hero, questions = asked(creation.default_hero(sheet))
    topics = Counter(one.about if one.about == "weapon" else one.topic for one in questions)
    assert (topics[Topic.PROFICIENCY], topics["weapon"], topics[Topic.PICK], hero.wealth) == (
        styles,
        weapons,
        picks,
        wealth,
    )
    first, last = ({id for id in offered(sheet, level) if not MOVES[id].art} for level in (5, 6))
    assert (len(first), len(last - first)) == (early, late)


def test_there_are_seventeen_martial_arts_and_eight_affinities_that_a_party_cannot_share():
    arts = {id for sheet in PLAYSHEETS for id in offered(sheet, 2) if MOVES[id].art}
    pairs = (
        [creation.default_hero(sheet, moves=[id]) for sheet in ("fury", "law")]
        for id in sorted(arts)
    )
    assert Counter(bool(creation.party_problem(pair)) for pair in pairs) == {False: 17, True: 8}


@pytest.mark.parametrize(
    ("sheet", "first", "second", "replaces"),
    [
        ("fated", "intertwined-flame", "sublime-intertwined-flame", True),
        ("fated", "radiance", "sublime-radiance", True),
        ("master", "iron-scale", "adamant-scale", False),
        ("beggar", "drunken-brawler", "raining-wine", False),
        ("beggar", "ladder-fighter", "50-talent-dog-destroyer", False),
        ("beggar", "drive-dogs-to-four-corners", "no-dogs-under-heaven", False),
        ("hunter", "aesmas-claw", "crab-school-technique", False),
        ("hunger", "phoenix-blade", "sublime-phoenix", False),
    ],
)
def test_a_greater_move_needs_its_lesser(sheet, first, second, replaces):
    assert second in offered(sheet, 6, first) - offered(sheet, 6)
    assert (first not in moves_of(creation.default_hero(sheet, moves=[first, second]))) == replaces


@pytest.mark.parametrize(
    ("sheet", "move", "most", "picked_under", "picks"),
    [
        ("boss", "diamonds-of-the-rough", 2, "diamonds-of-the-rough", 4),
        ("boss", "ive-got-a-guy", 1, "ive-got-a-guy", 2),
        ("hunter", "intensive-study", 5, "shadow-arts", 6),
    ],
)
def test_how_often_a_move_can_be_taken_and_what_that_picks(sheet, move, most, picked_under, picks):
    assert move in offered(sheet, 9, *[move] * (most - 1)) - offered(sheet, 9, *[move] * most)
    hero, _ = asked(creation.default_hero(sheet, moves=[move] * most))
    once, _ = asked(structs.replace(hero, level=2, moves=(move,)))
    assert (len(hero.picks[picked_under]), len(once.picks[picked_under])) == (picks, 2)
