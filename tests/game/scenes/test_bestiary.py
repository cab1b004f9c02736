"""The bestiary's enemies, and its page."""

import pytest

from game.api import Fight
from game.content.bestiary import MET, answer_to, families
from game.content.loader import load_library
from game.disk.folders import ASSETS
from game.saves.records import Records
from game.scenes.bestiary import BestiaryScene
from game.scenes.title import TitleScene
from game.view.diagrams import covered
from rules.engine.events import Acted
from tests.support.driver import Driver

LISTED = [enemy.id for family in families() for enemy in family.enemies]


def test_every_stock_enemy_is_listed_once_with_a_face_of_its_own():
    enemies = load_library().enemies
    faces = [enemies[id].face for id in LISTED]
    assert sorted(faces) == sorted({one.face for one in enemies.values() if one.role != "ward"})
    assert all((ASSETS / "art" / "faces" / f"{face}.svg").is_file() for face in faces)


@pytest.mark.parametrize(
    ("enemy", "trick"),
    [
        ("slicerat-angler", "gaff-and-line"),
        ("night-guard-lancer", "lance-charge"),
        ("night-guard-bellringer", "ring-the-alarm"),
        ("the-ox", "stamp"),
        ("cinder-devil", "spit-coals"),
    ],
)
def test_the_computer_uses_an_enemys_trick(enemy, trick):
    used = set()
    for seed in range(3):
        fight = Fight.start("alley", seed, fighters=(["brawler", "boxer"], [enemy]))
        while trick not in used and not fight.over and fight.round < 6:
            idle = fight.side == 0 and not fight.compelled
            events = fight.do(fight.legal()[0] if idle else fight.suggest())
            used |= {event.what for event in events if isinstance(event, Acted)}
    assert trick in used


def test_a_diagram_shows_as_many_hexes_as_the_blow_covers():
    enemies = load_library().enemies
    shown = {id: len(covered(enemies[id].abilities[0])) for id in ("ashmouth", "last-verdict")}
    assert shown == {"ashmouth": 9, "last-verdict": 10}


def test_an_enemy_is_a_mystery_until_it_is_met():
    with Driver(BestiaryScene()) as ui:
        ui.click("enemy.the-ox")
        assert ui.shows("You have met 0") and not ui.shows("The Ox")
    Records().add(MET, ["the-ox"])
    with Driver(BestiaryScene()) as ui:
        assert ui.shows("The Ox") and ui.shows("Stamp") and ui.shows("step away")


def test_a_fight_records_the_enemies_and_not_the_players_own_side():
    with Driver(TitleScene()) as ui:
        ui.click("Skirmish")
        ui.click("Fight")
        ui.click("Begin")
        ui.wait(1)
        tokens = ui.scene.match.frames[-1].snapshot.tokens
        assert Records().found(MET) == {one.face for one in tokens if one.side == 1} != set()


def test_each_stock_enemy_is_found_by_its_name_and_a_strangers_is_not():
    enemies = load_library().enemies
    for enemy in (one for family in families() for one in family.enemies):
        assert answer_to(enemies[enemy.id].name) == enemy.answer
    assert answer_to("Eel Witch") == ""
