"""A mod's faces, item art, props, backdrops and figure parts."""

import random
import shutil
from collections import Counter

import pygame
import pytest

from game.content.loader import load_library
from game.content.match_setup import stage
from game.content.pictures import check_picture
from game.disk import limits
from game.disk.folders import MAPS
from game.session.campaign import CampaignSession
from game.session.review import review_mod
from game.tiled.images import decode
from game.tiled.loaded_map import Image
from game.widgets import images
from tests.game.content.test_mangled import exercise
from tests.support.campaigns import wander
from tests.support.mangling import attempt, mangle_text
from tests.support.mods import edit

PINK = (255, 0, 200, 255)
PROPS = 'kind = "props"\n[props.eel-tub]\nname = "Eel tub"\nlike = "barrel"\nart = "jar"\n'
GEAR = 'kind = "gear"\n[gear.hide]\nname = "Hide"\narmor = 1\nability = { heal = 2, range = 1 }\n'


@pytest.fixture(autouse=True)
def no_cached_pictures():
    images._pictures.clear()


def paint(path, size=(40, 30)):
    path.with_suffix(".svg").unlink(missing_ok=True)
    (surface := pygame.Surface(size)).fill(PINK)
    pygame.image.save(surface, path)


def middle(art, **how):
    picture = images.picture(art, (50, 50), **how)
    return tuple(picture.get_at(picture.get_rect().center))


def tokens(library, id="eel-traps"):
    match = stage(library.scenarios[id], library, 1)
    return {token.name: token for token in match.rules.snapshot(match.state).tokens}


def test_its_face_is_drawn_and_a_plain_one_once_it_is_gone(marsh, ui):
    face = f"faces/{tokens(load_library())['Eel Witch'].face}"
    assert images.picture(face, (100, 100)).get_at((50, 70))[:3] == (0x8F, 0xBF, 0x9A)
    shutil.rmtree(marsh)
    assert middle(face) == middle("faces/unknown")


def test_its_pngs_serve_for_items_and_scenes(marsh, ui):
    for name in ("jar", "marsh", "witch"):
        paint(marsh / "art" / f"{name}.png")
    run = CampaignSession.begin("high-water", library := load_library(), 1)
    run.play.go("traps")
    page = run.play.page()
    assert middle(f"props/{library.items['eel-jar'].art}") == pytest.approx(PINK, abs=3)
    assert middle(f"backdrops/{page.backdrop}", cover=True) == pytest.approx(PINK, abs=3)
    assert middle(f"faces/{page.figures[-1][0]}") == pytest.approx(PINK, abs=3)


def with_a_tub(mod):
    shutil.copytree(MAPS / "tiles", mod / "tiles")
    (mod / "fen.tmx").write_text((MAPS / "quay.tmx").read_text().replace('"barrel"', '"eel-tub"'))
    (mod / "props.toml").write_text(PROPS)
    edit(mod / "eel-traps.toml", '"quay"', '"fen"')


def test_its_prop_has_its_own_name_and_picture(marsh):
    with_a_tub(marsh)
    assert not (review := review_mod(marsh)).faults and not review.notices
    library = load_library()
    match = stage(library.scenarios["eel-traps"], library, 1)
    shown = {(thing.name, thing.kind) for thing in match.rules.snapshot(match.state).things}
    assert ("Eel tub", "eel-marsh:jar") in shown


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda png: paint(png, (limits.MAX_ART_SIDE + 1, 1)), "2,048"),
        (lambda png: png.write_bytes(b"not a picture"), "picture"),
        (lambda png: png.write_bytes(b" " * (limits.MAX_ART_BYTES + 1)), "4 MB"),
    ],
)
def test_a_picture_past_the_limits_is_named_and_not_drawn(marsh, ui, spoil, cause):
    (marsh / "art" / "witch.svg").unlink()
    spoil(marsh / "art" / "witch.png")
    [fault] = review_mod(marsh).faults
    assert "witch.png" in str(fault.file) and cause in fault.cause
    assert middle("faces/eel-marsh:witch") == middle("faces/unknown")


@pytest.mark.parametrize("suffix", [".svg", ".png"])
def test_mangled_pictures(marsh, ui, suffix, tries=40):
    path = (marsh / "art" / "witch").with_suffix(suffix)
    if suffix == ".png":
        paint(path)
    whole, ends = path.read_bytes(), Counter()
    for seed in range(tries):
        dice, data = random.Random(seed), bytearray(whole)
        for _ in range(dice.randint(0, 3)):
            data[dice.randrange(dice.choice((70, len(data))))] = dice.choice(b'\0\xff9e-<>" ')
        path.write_bytes(data)
        ends[attempt(check_picture, path)] += 1
        for cover in (False, True):
            assert (
                max(images.picture("faces/eel-marsh:witch", (9 + seed,) * 2, cover=cover).size) < 99
            )
    assert ends["played"] and ends["refused"]


@pytest.mark.parametrize("name", ["eel-witch", "items", "props", "gear", "story", "high-water"])
def test_mangled_files(marsh, name, tries=16):
    if name == "props":
        with_a_tub(marsh)
    (marsh / "gear.toml").write_text(GEAR)
    edit(marsh / "poacher.toml", "hand =", 'belt = ["eel-jar"]\nhand =')
    text, ends = (path := marsh / f"{name}.toml").read_text("utf-8"), Counter()

    def check_and_play():
        for fault in review_mod(marsh).faults:
            raise fault
        library = load_library()
        exercise(stage(library.scenarios["eel-traps"], library, 1))
        wander(CampaignSession.begin("high-water", library, 1), random.Random(1), 8)

    for seed in range(tries):
        path.write_text(mangle_text(text, random.Random(seed)), "utf-8")
        ends[attempt(check_and_play)] += 1
    assert ends["played"] and ends["refused"]


def test_a_colour_may_be_given_by_name(tmp_path):
    path = tmp_path / "flame.svg"
    path.write_text('<svg width="4" height="4"><rect width="4" height="4" fill="orange"/></svg>')
    assert decode(Image(path, (4, 4))).get_at((2, 2)) == (255, 165, 0, 255)
