import random

import pygame

from game import widgets as w


def test_a_button_answers_to_mouse_hotkey_keyboard_and_gamepad(ui):
    ui.click("Punch")
    ui.press("p", "right", "return")
    ui.pad("D-pad left", "A")
    assert ui.scene.pressed == ["punch", "punch", "kick", "punch"]


def test_letting_go_elsewhere_does_not_press(ui):
    ui.drag("Punch", (600, 100))
    assert ui.scene.pressed == []


def test_a_disabled_button_takes_focus_and_says_why(ui):
    ui.click("Shove")
    ui.press("s", "return")
    assert (ui.scene.pressed, ui.focus, ui.scene.ui.tip.warning) == ([], "Shove", "Too far.")


def test_controls_change_their_values(ui):
    for target in ("count.more", "count.more", "Lanterns", "side.1", "cycler.more", "tabs.1"):
        ui.click(target)
    ui.drag("volume", (2000, 0))
    ui.press("left")
    scene = ui.scene
    assert (scene.count, scene.lit, scene.side, scene.page) == (2, True, "c", "b")
    assert scene.volume == 0.95


def test_tab_visits_every_control_and_a_list_once(ui):
    expected = {each.id for each in ui.scene.ui.top.focusables() if "list/" not in each.id}
    visited = set()
    for _ in range(len(expected) + 1):
        ui.press("tab")
        visited.add(ui.scene.ui.focused.id)
    assert visited == expected | {"list/0"}


def test_typing_edits_at_the_caret_and_is_not_taken_for_hotkeys(ui):
    ui.click("name")
    ui.type("Жук")
    ui.press("p", "space", "left", "backspace", "home")
    ui.type("é\0")
    ui.press("delete")
    assert (ui.scene.name, ui.scene.pressed, ui.scene.ui.modal) == ("é к", [], False)
    ui.type("W" * 100)
    assert len(ui.scene.name) == 40


def test_a_gamepad_types_on_a_keyboard_on_screen(ui):
    ui.pad("D-pad down", "A", "A", "D-pad right", "A", "A", "X")
    assert ui.faults() == []
    ui.pad("Start")
    assert (ui.scene.name, ui.scene.ui.modal) == ("Ab", False)


def test_links_and_tooltips_open_the_reference(ui):
    opened = []
    ui.app.host.open_reference = opened.append
    ui.app.router.reference = lambda: opened.append("")
    ui.click(next(x for x in ui.scene.ui.top.painter.written if x.whole == "Guard").rect.center)
    ui.press("right", "return")
    ui.hover("Kick")
    ui.press("f1")
    ui.hover((600, 100))
    ui.press("f1")
    assert opened == ["guard", "stagger", "kick", ""]


def test_a_list_builds_only_what_shows_and_keeps_its_place(ui):
    ui.wheel("list", -100)
    ui.click("Row 155")
    ui.scene.refresh()
    ui.press(*["down"] * 30, "return")
    assert ui.scene.pressed == [155, 185]
    assert ui.shows("Row 185") and len(ui.find("list").children) < 30


def test_the_scroll_bar_drags_to_the_end(ui):
    area = ui.find("list").rect
    ui.drag((area.right - 2, area.top + 5), (0, 5000))
    assert ui.shows("Row 999")


def test_focus_moves_to_a_neighbour_when_its_widget_goes(ui):
    ui.click("Row 5")
    ui.scene.rows = 5
    ui.scene.refresh()
    assert ui.focus == "Row 4"


def test_long_text_scrolls_by_keyboard_and_lets_the_focus_out(show):
    prose = w.Scroll(w.Label("line\n" * 60 + "last", wrap=True), grow=1)
    ui = show(w.Column([prose, w.Button("Done")]))
    ui.press(*["down"] * 14)
    assert ui.shows("last") and ui.focus == "Done"


def test_a_log_follows_its_end_until_scrolled_away(show):
    lines = [w.Label(f"line {n}.") for n in range(50)]
    ui = show(w.Scroll(w.Column(lines), follow_end=True, key="log"))
    assert ui.shows("line 49.")
    ui.wheel("log", 50)
    lines.append(w.Label("new"))
    ui.scene.refresh()
    assert ui.shows("line 0.")


def test_a_dialog_is_modal_and_escape_cancels_it(ui):
    ui.press("space", "p", "escape")
    assert (ui.scene.pressed, ui.scene.ui.modal) == ([], False)
    ui.press("space", "return")
    assert ui.scene.pressed == ["end"]


def test_a_menu_closes_on_a_choice_or_a_click_outside(ui):
    ui.click("More")
    ui.click("Crawl")
    assert ui.scene.ui.modal and ui.faults() == []
    ui.click("Leap")
    ui.click("More")
    ui.click((600, 50))
    assert (ui.scene.pressed, ui.scene.ui.modal) == (["leap"], False)


def test_a_held_key_presses_once_but_a_held_stick_keeps_moving(ui):
    for _ in range(3):
        ui.post(pygame.KEYDOWN, key=pygame.K_p, mod=0)
    assert ui.scene.pressed == ["punch"]
    ui.click("Row 0")
    ui.post(pygame.CONTROLLERAXISMOTION, axis=pygame.CONTROLLER_AXIS_LEFTY, value=30000)
    assert ui.focus == "Row 1"
    ui.wait(0.6)
    ui.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    reached = ui.focus
    ui.wait(0.6)
    assert ui.focus == reached != "Row 1"


def test_random_input_leaves_the_screen_usable(ui):
    rng = random.Random(1)
    for _ in range(300):
        ui.fumble(rng)
    ui.press("escape", "escape")
    ui.click("Fight")
    assert ui.scene.pressed[-1] == "fight"
