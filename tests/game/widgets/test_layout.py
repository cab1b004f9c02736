import pygame
import pytest

from game import widgets as w
from game.widgets import images, text, theme
from tests.support.driver import SIZES


@pytest.mark.parametrize("size", [*SIZES, (640, 360), (1366, 768), (900, 1400)])
def test_all_text_is_readable_at_any_size(ui, size):
    ui.app.change_settings(interface_scale=1.25)
    ui.resize(size)
    assert ui.app.surface.size == size
    assert ui.faults() == []
    assert size[0] / theme.scale >= 1279.9 and size[1] / theme.scale >= 719.9


def test_growers_share_what_is_left(show):
    parts = [w.Spacer(width=200), w.Spacer(grow=1), w.Spacer(grow=3)]
    show(w.Row(parts, gap=20, padding=20))
    assert [(p.rect.x, p.rect.width) for p in parts] == [(20, 200), (240, 250), (510, 750)]


def test_a_long_label_gives_way_before_a_short_one_and_shows_whole_on_hover(show):
    long = "Bartholomew the Unreasonably Long-Winded"
    ui = show(w.Column([w.Row([w.Label(long), w.Label("3 AP")], width=200)]))
    assert [fault.split(" is ")[0] for fault in ui.faults()] == [repr(long)]
    ui.hover(long)
    assert ui.scene.ui.tip.body == long


@pytest.mark.parametrize(
    "words", ["a\0b", "W" * 3000, "\ud800", "\u200b", "<b>x</b> {0}", "a\n\nb", "🙂", " ", ""]
)
def test_any_text_is_shown_safely(show, words):
    parts = [w.Label(words), w.Label(words, wrap=True), w.Paragraph([words]), w.Button(words)]
    ui = show(w.Scroll(w.Column([*parts, w.TextField(words, print)], width=300)))
    assert ui.faults(allow_ellipsis=True) == []


def test_the_audit_finds_overlapping_spilling_and_off_screen_text(show):
    assert show(w.Stack([w.Label("one"), w.Label("two")])).faults() == ["'one' overlaps 'two'"]
    low = w.Column([w.Panel(w.Column([w.Label("a"), w.Label("b")]), height=50)])
    assert show(low).faults() == ["'b' spills out of its Column"]
    tall = w.Column([w.Spacer(height=705), w.Label("edge")])
    assert show(tall).faults() == ["'edge' spills out of its Column"]
    gone = w.Column([w.Spacer(height=900), w.Label("gone")])
    assert show(gone).faults() == ["'gone' is pushed out of sight"]


@pytest.mark.parametrize("face", [theme.SANS, theme.SANS_BOLD, theme.SERIF])
def test_fonts_have_accents_greek_and_cyrillic(face):
    assert None not in text.font_at(face, 20).metrics("éñøßŁőΩάςЖїё…")


def test_missing_or_broken_art_draws_a_fallback(ui, tmp_path):
    broken = tmp_path / "broken.svg"
    broken.write_text("not a picture")
    for art in ("icons/no-such-icon", broken):
        assert images.picture(art, (32, 32)).get_bounding_rect().width > 16


def test_the_name_of_a_picture_never_leads_out_of_the_art_folder(ui, tmp_path):
    outside = tmp_path / "outside.svg"
    outside.write_text('<svg width="9" height="9"><rect width="9" height="9" fill="#f00"/></svg>')
    assert images.picture(outside, (9, 9)).get_at((4, 4)) == pygame.Color("red")
    fallback = pygame.image.tobytes(images.picture("icons/no-such-icon", (9, 9)), "RGBA")
    for name in (str(outside), f"faces/{'../' * 30}{outside}", "faces/../icon", "faces/\0"):
        assert pygame.image.tobytes(images.picture(name, (9, 9)), "RGBA") == fallback, name


def test_a_picture_can_cover_a_different_shape(ui, tmp_path):
    art = tmp_path / "wide.svg"
    art.write_text('<svg width="160" height="90"><rect width="160" height="90" fill="#fff"/></svg>')
    covered = images.picture(art, (300, 400), "#ff0000", cover=True)
    assert covered.size == (300, 400)
    assert covered.get_at((0, 0)) == covered.get_at((299, 399)) == pygame.Color("red")
