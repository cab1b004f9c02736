from game.scenes.fight.danger_panel import chance_out
from game.view.arrows import goal_pointer
from rules.hexaldry.conditions import kinds as c
from tests.support.fights import arena, bout, settle, spot, staged
from tests.support.ring import N, S, sheet


def think(ui):
    """Each frame answers one question."""
    for _ in range(12):
        ui.app.step(0.02)
    return ui.scene.lookout.prospect


def point(ui, at):
    ui.scene.jump_to(at)
    return think(ui)


def test_the_panel_compares_reactions_and_a_click_sets_one(play):
    ui = play(bout(prepare=lambda ring: ring.give(0, c.STAGGER, 3)))
    rows = {defence.id: danger for defence, danger in think(ui).defences}
    assert ui.shows("If you end here")
    assert ui.shows("Rat will attack Sal.")
    assert ui.shows(chance_out(rows["dodge"]))
    assert ui.shows("Stagger")
    ui.click("danger.dodge")
    settle(ui)
    assert ui.scene.match.state[0].reaction.kind == "dodge"
    assert think(ui).danger == rows["dodge"]


def test_pointing_at_a_hex_prices_it_and_each_hex_shows_who_can_reach_it(play):
    ui = play(bout(at=3 * N))
    assert think(ui).danger.attacks
    assert (ui.scene.lookout.exposure[N], ui.scene.lookout.exposure[8 * S]) == (1, 0)
    assert any(N in zone.hexes and zone.teeth == 1 for zone in ui.scene.marks().zones)
    there = point(ui, 8 * S)
    assert there.elsewhere
    assert not there.danger.attacks
    assert ui.shows("If you end there")
    assert "Safe" in [caption.text for caption in ui.scene.marks().captions]


def test_an_attacks_arrow_stays_up_while_aiming(play):
    ui = play(bout())
    ui.press("k")
    think(ui)
    assert ui.scene.orders.armed
    assert [arrow.end for arrow in ui.scene.marks().arrows] == [0]


def test_hot_seat_shows_what_could_come_and_no_intent(play):
    ui = play(arena((sheet(name="Sal"), 0, 0), (sheet(name="Moth"), 1, N), ai=(None, None)))
    ui.press("return")
    settle(ui)
    think(ui)
    assert ui.shows("Moth could attack Sal.")
    assert not ui.scene.marks().arrows


def test_a_goal_that_is_out_of_view_has_a_pointer(play):
    ui = play(staged("over-the-roofs"))
    camera, goal = ui.scene.camera, ui.scene.stage.snapshot.marked
    camera.zoom(9)
    spot(ui, ui.scene.orders.me.at)
    assert all(camera.window.collidepoint(at) for _, at in goal_pointer(goal, camera))
    assert goal_pointer(goal, camera)
    spot(ui, goal[0])
    assert not goal_pointer(goal, camera)
