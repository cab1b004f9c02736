import pytest

from game.content import reference
from game.rulesets.hexaldry import masks
from game.scenes.masks.maker import MaskMakerScene
from rules.hexaldry.creation.character import Character
from rules.hexaldry.creation.choices import Pick, choices
from rules.hexaldry.creation.upgrades import upgrades
from rules.hexaldry.masks.record import MARKS
from rules.hexaldry.styles.record import STYLES
from tests.support.screens import LONG_NAME


def saved():
    return [one.character for one in masks.list_masks()[0]]


@pytest.fixture
def maker(game):
    game.click("Masks")
    game.click("new")
    return game


def finish(ui, name):
    ui.click("step.0")
    ui.click("name")
    ui.type(name)
    ui.click("done")


def test_a_mask_is_made_and_fights(maker, fights):
    maker.click("story")
    maker.type("Found in the river.")
    mark = next(id for id in MARKS if not MARKS[id].requires)
    for picks in (["legionlock"], ["mothmask"], [mark], ["focus", "sense"]):
        maker.click("next")
        for id in picks:
            maker.click(f"choice:{id}")
    maker.click("next")
    maker.click("choice:inspiration.more")
    maker.click("choice:guard.more")
    finish(maker, LONG_NAME)
    assert saved() == [
        Character(
            name=LONG_NAME, story="Found in the river.", style="legionlock", mask="mothmask",
            marks=(mark,), array_bonus="focus", skills=("move", "sense"),
            inspiration=1, spent={"guard": 1},
        )
    ]  # fmt: skip
    maker.click("back")
    for target in ("Skirmish", "fighter:0:0", LONG_NAME, "choose", "fight"):
        maker.click(target)
    sheet = fights[0].state[0].sheet
    assert (sheet.name, sheet.guard) == (LONG_NAME, 13)


def test_what_breaks_the_rules_is_refused_with_the_reason(maker):
    maker.click("done")
    assert maker.scene.ui.tip.warning == "A Mask needs a name."
    for step, target, reason in (
        ("step.2", "choice:sunlight-dew", "Needs 2 Inspiration"),
        ("step.5", "choice:guard.more", "Needs 1 Inspiration"),
    ):
        maker.click(step)
        maker.click(target)
        assert maker.scene.ui.tip.warning == reason
    assert maker.scene.character == Character() and not saved()


def test_pointing_at_a_choice_explains_it(maker):
    maker.click("step.1")
    maker.hover("choice:vanadian-boxing")
    assert maker.shows("Stands there and takes it")
    assert maker.scene.character == Character()


def test_every_choice_has_an_explanation(maker):
    ids = {choice.id for pick in Pick for choice in choices(Character(), pick)}
    ids |= {one.id for style in STYLES for one in upgrades(Character(style=style))}
    ids |= {"inspiration", *(f"playing-{style}" for style in STYLES)}
    assert sorted(id for id in ids if not reference.entry(id)) == []


def test_a_mask_is_renamed_exported_and_deleted(maker):
    finish(maker, "Moth")
    maker.click("Edit")
    finish(maker, "er")
    assert [one.name for one in saved()] == ["Mother"]
    maker.click("Export sheet")
    [sheet] = masks.masks_folder().glob("*.txt")
    assert sheet.read_text(encoding="utf-8").startswith("#Mother")
    for target in ("OK", "Delete", "yes"):
        maker.click(target)
    assert not saved() and maker.shows("You have no Masks yet")


def test_a_taken_name_loses_neither_mask(maker):
    finish(maker, "Moth")
    maker.click("Copy")
    maker.click("step.1")
    maker.click("choice:legionlock")
    finish(maker, "Moth")
    assert maker.shows("already a Mask called")
    maker.click("OK")
    finish(maker, " II")
    assert [one.style for one in saved()] == ["streetstyle-brawl", "legionlock"]


def test_leaving_unsaved_work_asks_first(maker):
    maker.type("Moth")
    maker.press("escape")
    maker.click("no")
    assert maker.scene.character.name == "Moth"
    maker.press("escape")
    maker.click("yes")
    assert not isinstance(maker.scene, MaskMakerScene) and not saved()


def test_another_screen_can_borrow_the_maker(game):
    made = []
    game.app.push(MaskMakerScene(on_done=made.append, veteran=False))
    assert not game.shows("Veteran")
    finish(game, "Moth")
    assert made == [Character(name="Moth")] and not saved()


def test_a_mask_is_made_by_gamepad_alone(game):
    game.scene.ui.focus("Masks")
    game.pad("A", "A")
    game.pad("A", "A", "Start")
    game.pad("RB", "D-pad down", "A", "Start")
    assert [(one.name, one.style) for one in saved()] == [("A", "vanadian-boxing")]


def test_gear_goes_to_the_hands_while_they_have_room_and_then_is_stowed(maker):
    maker.click("Gear")
    for id in ("knife", "shield", "cudgel", "bandages", "salts", "salts"):
        maker.click(f"item:{id}")
    finish(maker, "Tinker")
    [made] = saved()
    assert (made.hand, made.belt, made.pocket) == (("knife", "shield"), ("cudgel",), ("bandages",))


def test_weapons_that_differ_read_differently_and_stiff_armour_shows_in_the_numbers(maker):
    maker.click("Gear")
    assert maker.shows("ignores 1 armour") and maker.shows("shoots 7 hexes · 3 AP to load")
    before = {fact.entry: int(fact.value) for fact in maker.scene.card().numbers}
    maker.click("item:padded-coat")
    after = {fact.entry: int(fact.value) for fact in maker.scene.card().numbers}
    changes = {name: after[name] - before[name] for name in after if after[name] != before[name]}
    assert changes == {"armor": 1, "move": -1, "reaction": -1}


def test_gear_has_a_price_and_raises_the_rating_and_dear_gear_is_kept(maker):
    maker.click("Gear")
    bare = maker.scene.card().rating
    for id in ("saber", "breastplate"):
        maker.click(f"item:{id}")
    assert maker.shows("24 of 8 Bits") and maker.shows("leaves behind")
    assert maker.scene.card().rating > 1.5 * bare and maker.faults() == []
    finish(maker, "Tank")
    [made] = saved()
    assert {*made.hand, *made.belt, *made.pocket} == {"saber", "breastplate"}
