"""The camera, and what stands in for the fighters that it leaves out."""

import pytest
from pygame import Rect, Vector2

from game.scenes.fight.scene import FightScene
from game.view.figures import rooms_of
from game.view.marks import Caption, Marks
from tests.support.driver import Driver
from tests.support.fights import settle, staged


@pytest.fixture
def close_up():
    """So near that most of the map, and the enemy, are out of view."""
    with Driver(FightScene(staged("palace-gate"), autosave=False)) as ui:
        settle(ui)
        ui.scene.camera.zoom(3)
        ui.scene.view.open()
        ui.scene.redraw()
        ui.app.step()
        yield ui


def in_view(scene, side):
    tokens = (one for one in scene.stage.tokens.values() if one.side == side)
    return [scene.camera.window.collidepoint(scene.camera.on_screen(one.at)) for one in tokens]


def test_the_camera_opens_on_the_players_side_wherever_it_was(close_up):
    scene = close_up.scene
    scene.camera.pan(Vector2(9000, 9000))
    assert not any(in_view(scene, 0))
    scene.view.open()
    assert all(in_view(scene, 0))


@pytest.mark.parametrize("edge", ["midleft", "midright", "midtop"])
def test_a_label_on_a_hex_at_the_boards_edge_is_shown_whole(close_up, edge):
    view, camera = close_up.scene.view, close_up.scene.camera
    at = camera.hex_under(getattr(camera.window.inflate(-20, -20), edge))
    label = Caption(at, "2 attackers · 18% out", "#ffffff", -0.66)
    [(sprite, corner)] = view._captions(Marks(captions=[label]))
    assert camera.window.contains(Rect(corner, sprite.size))


def test_a_click_on_a_marker_brings_those_out_of_view_into_it(close_up):
    scene = close_up.scene
    scene.camera.pan(Vector2(9000, 9000))
    scene.redraw()
    close_up.app.step()
    sprite, corner = next(scene.view.overview.blits())
    marker = Rect(corner, sprite.size)
    assert marker.collidelist(rooms_of(scene.stage.tokens.values(), scene.camera)) < 0
    close_up.click(marker.center)
    close_up.app.step(1)
    assert any(in_view(scene, 0))


def test_the_chart_shows_only_while_much_is_out_of_view_and_a_click_goes_there(close_up):
    camera, overview = close_up.scene.camera, close_up.scene.view.overview
    close_up.click(overview.chart_area().center)
    close_up.app.step(1)
    assert camera.centre.distance_to(camera.field.center) < close_up.scene.stage.hex_size
    camera.zoom(0.1)
    assert overview.chart_area() is None
