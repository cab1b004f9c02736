import pytest
from msgspec.structs import replace

from game.content.loader import stock_library
from rules.engine.commands import Refused
from rules.hexaldry.campaign.ruleset import newcomer
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.choices import Pick, choices, choose
from rules.hexaldry.creation.sheets import plain_text, refined, sheet_of
from rules.hexaldry.creation.upgrades import buy, inspiration_left, refund, why_not_buy
from rules.hexaldry.creation.validation import flaws
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.styles.record import STYLES
from rules.hexaldry.techniques.punch import Punch

SAL = Character(name="Sal")
VETERAN = replace(SAL, inspiration=20)


def made(character=SAL, **fields):
    return sheet_of(replace(character, **fields), {})


def buy_all(character, id):
    while not why_not_buy(character, id):
        character = buy(character, id)
    return character


@pytest.mark.rule("creation.character-generation")
@pytest.mark.parametrize("style", STYLES)
def test_a_name_and_four_picks_make_a_fighter_of_any_style_in_any_mask(ring, style):
    for mask in MASKS:
        character = replace(VETERAN, style=style, mask=mask, marks=tuple(MARKS))
        assert flaws(character) == []
        sal, _ = ring.face_off(made(character))
        assert STYLES[style].held_by(ring[sal]) and MASKS[mask].held_by(ring[sal])
        assert ring[sal].sheet.style == STYLES[style].value
    assert HEXALDRY.offers(ring.fight, sal)


@pytest.mark.rule("creation.marketmoniker")
@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "two\nlines"])
def test_a_mask_needs_a_snappy_name(name):
    assert "name" in flaws(replace(SAL, name=name))[0]


@pytest.mark.rule("creation.starting-array-bonus")
def test_one_array_stat_gains_one():
    sheet = made(array_bonus="reaction")
    assert (sheet.health, sheet.psyche, sheet.grit, sheet.focus) == (12, 12, 12, 12)
    assert sheet.reaction == 10
    assert flaws(replace(SAL, array_bonus="guard"))


@pytest.mark.rule("creation.starting-skill-bonus")
def test_two_skills_gain_two_or_one_gains_three():
    two, one = made(skills=("sense", "move")), made(skills=("understand",))
    assert (two.sense, two.understand, two.influence, two.move) == (12, 10, 10, 12)
    assert (one.sense, one.understand, one.influence, one.move) == (10, 13, 10, 10)
    for skills in [(), ("move", "move"), ("grit",), ("sense", "move", "influence")]:
        assert flaws(replace(SAL, skills=skills))


def test_choosing_a_third_skill_drops_the_oldest_and_the_last_one_stays():
    assert choose(SAL, Pick.SKILLS, "sense").skills == ("move", "sense")
    assert choose(replace(SAL, skills=("move",)), Pick.SKILLS, "move").skills == ("move",)


@pytest.mark.rule("mask-rule.mask-bases", "mask-rule.marvelous-mask")
def test_a_newcomer_picks_one_of_five_bases_and_a_marvelous_mask_costs_inspiration():
    open_to = {one.id for one in choices(SAL, Pick.MASK) if not one.reason}
    assert open_to == {"plain", "mothmask", "red-droplet", "wrackwood", "legion-fullhelmet"}
    assert flaws(replace(SAL, mask="sunlight-dew")) == ["That costs 2 Inspiration, and there is 0"]
    assert inspiration_left(choose(VETERAN, Pick.MASK, "sunlight-dew")) == 18
    assert sorted(mask.copies for mask in MASKS.values() if mask.marvelous) == [1, 1, 1, 1, 2]


@pytest.mark.rule("mask-rule.maskmarks")
def test_the_flames_must_be_taken_in_order():
    assert flaws(replace(SAL, marks=("a-small-pyre",))) == ["A Small Pyre needs A Little Spark"]
    lit = replace(SAL, marks=("a-little-spark", "a-small-pyre", "a-grand-flame", "snakefang"))
    assert choose(lit, Pick.MARKS, "a-little-spark").marks == ("snakefang",)


@pytest.mark.rule("advancement.inspiration")
def test_a_point_of_inspiration_is_a_point_of_something():
    character = buy(replace(SAL, inspiration=1), "health")
    assert (made(character).health, inspiration_left(character)) == (13, 0)
    with pytest.raises(Refused, match="Needs 1 Inspiration"):
        buy(character, "psyche")
    assert inspiration_left(refund(refund(character, "health"), "health")) == 1


@pytest.mark.rule("advancement.core-refinement", "advancement.array-refinement")
@pytest.mark.parametrize(
    ("stat", "cap"),
    [("guard", 15), ("health", 14), ("psyche", 14), ("grit", 14), ("focus", 16), ("reaction", 16)],
)
def test_a_stat_stops_at_its_cap(stat, cap):
    character = buy_all(VETERAN, stat)
    assert getattr(made(character), stat) == cap
    assert getattr(refined(made(), {stat: 99}), stat) == cap
    assert "stops at" in flaws(replace(character, spent={stat: character.spent[stat] + 1}))[0]


@pytest.mark.rule("advancement.core-refinement")
@pytest.mark.parametrize("id", ["ap", "rp", "agility"])
def test_actions_and_reactions_are_not_for_sale(id):
    assert "not open" in why_not_buy(VETERAN, id)


@pytest.mark.rule("advancement.style-refinement")
@pytest.mark.parametrize("style", [id for id in STYLES if STYLES[id].advanced])
def test_inspiration_buys_style_or_a_technique_of_ones_own_style(style):
    character, technique = replace(VETERAN, style=style), STYLES[style].advanced[0].id
    character = buy(buy(character, "style"), technique)
    assert made(character).style == STYLES[style].value + 1
    assert technique in made(character).traits
    assert why_not_buy(character, technique) == "Already taken"
    other = next(id for id in STYLES if id != style)
    assert choose(character, Pick.STYLE, other).spent == {"style": 1}


@pytest.mark.rule("advancement.masquerade-ball-limit")
def test_style_rises_once_between_balls():
    better = buy(VETERAN, "style", at_ball=VETERAN)
    assert "only once" in why_not_buy(better, "style", at_ball=VETERAN)
    assert why_not_buy(better, "guard", at_ball=VETERAN) is None
    assert why_not_buy(better, "style", at_ball=better) is None


@pytest.mark.rule("advancement.skill-secret-refinement")
def test_inspiration_buys_a_skill_or_a_secret():
    sheet = made(buy(buy(buy_all(VETERAN, "move"), "tactics"), "tactics"))
    assert (sheet.move, sheet.agility, sheet.ratings) == (16, 6, {"tactics": 2})


def test_an_array_bonus_that_would_pass_a_cap_refunds_the_point():
    character = choose(buy_all(VETERAN, "health"), Pick.ARRAY_BONUS, "health")
    assert (character.spent, flaws(character)) == ({"health": 1}, [])


@pytest.mark.parametrize(
    ("fields", "flaw"),
    [
        ({"spent": {"guard": -1}}, "cannot be sold"),
        ({"inspiration": 41}, "from 0 to 40"),
        ({"marks": ("snakefang", "snakefang")}, "only be taken once"),
        ({"hand": ("knife",) * 3}, "hands can hold"),
        ({"pocket": ("knife",) * 7}, "at most 6"),
        ({"belt": ("moon",)}, "no item moon"),
    ],
)
def test_flaws_are_named(fields, flaw):
    assert flaw in flaws(replace(SAL, **fields), stock_library().items)[0]


@pytest.mark.rule("creation.character-sheet")
def test_the_plain_text_sheet_follows_the_books_layout():
    character = replace(SAL, mask="legion-fullhelmet", marks=("snakefang",), story="Once.")
    blocks = plain_text(character).split("\n\n")
    assert blocks[:4] == [
        "#Sal",
        "==Core==\nGuard 12 Armor 1\nAP 6 Agility 3 RP 1\n-Status: All well\n-Status: Alive",
        "==Array==\nHealth 12 Psyche 12 Grit 13 Focus 12\nReaction 9 Dmg 1d6",
        "==Skills==\nSense 10, Understand 10, Influence 12, Move 12",
    ]
    assert blocks[4].startswith("==Style==\nStreetstyle Brawl 14\n!Creative Use Encouraged")
    assert blocks[5].startswith("==Mask==\n[Legion Fullhelmet]\n")
    assert blocks[5].endswith("\n>Snakefang")
    assert blocks[6] == "Once.\n"


def test_a_campaign_takes_only_the_gear_that_a_newcomer_can_pay_for():
    rich = replace(SAL, hand=("saber",), belt=("breastplate", "rope"), pocket=("salts",))
    poor = replace(SAL, hand=("saber",), belt=("rope",))
    assert newcomer(rich, stock_library().items) == poor


@pytest.mark.parametrize(
    ("style", "value", "reaction"),
    [
        ("streetstyle-brawl", 14, "parry"),
        ("rikovian-shatterhands", 12, "flowing-parry"),
        ("pytheri-naval-knot-tying", 12, "block"),
        ("legionlock", 10, "block"),
        ("vulpes-taking-arts", 12, "parry"),
        ("vanadian-boxing", 12, "block"),
        ("kalcmiri-glassfist", 12, "parry"),
    ],
)
def test_a_new_mask_fights_with_the_books_numbers(ring, style, value, reaction):
    sal, moth = ring.face_off(made(style=style))
    me = ring[sal]
    assert (ring.total(Punch(sal, moth)), me.reaction.kind) == (value, reaction)
    assert (me.guard, me.ap, me.agility, me.rp, me.focus, me.armor) == (12, 6, 3, 1, 12, 0)


@pytest.mark.parametrize(
    ("id", "most", "price"),
    [
        ("style", 2, 1),
        ("sense", 6, 1),
        ("brick-joke", 1, 1),
        ("knives", 3, 1),
        ("heel-carving", 3, 1),
        ("grenadiers-parabolics", 1, 2),
    ],
)
def test_each_upgrade_has_its_price_and_its_most(id, most, price):
    character = buy_all(VETERAN, id)
    assert (character.spent, inspiration_left(character)) == ({id: most}, 20 - most * price)
    assert (flaws(character), refund(character, id).spent.get(id, 0)) == ([], most - 1)


def test_a_character_may_stand_right_at_each_limit():
    fields = {"name": "x" * 40, "story": "x" * 2000, "hand": ("knife",) * 2, "belt": ("knife",) * 4}
    assert flaws(replace(SAL, inspiration=40, **fields), stock_library().items) == []
    assert flaws(replace(SAL, story="x" * 2001)) and flaws(replace(SAL, inspiration=-1))
    assert flaws(replace(SAL, hand=("rifle", "knife")), stock_library().items)
    assert flaws(replace(SAL, inspiration=2, mask="sunlight-dew")) == []
