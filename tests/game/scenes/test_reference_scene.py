import runpy
from pathlib import Path

import pytest

from game.content import reference
from game.content.registry import ruleset_names
from game.scenes.title import TitleScene

DOCS = runpy.run_path(Path(__file__).parents[3] / "packaging" / "rules_docs.py")


def test_typing_finds_a_rule(game):
    game.click("Reference")
    game.type("playing a boxer")
    assert game.shows("Stands there and takes it")
    game.type(" xyzzy")
    assert game.shows("No rule has all of those words")


def test_links_are_followed_and_retraced(game):
    game.app.router.reference("playing-vanadian-boxing")
    game.press("right", "return")
    assert game.scene.entry.id == "vanadian-boxing"
    game.click("previous")
    assert game.scene.entry.id == "playing-vanadian-boxing"


def test_an_entry_far_down_its_list_opens_with_the_focus(game):
    last = max(reference.pages(), key=lambda page: len(page.entries)).entries[-1]
    game.app.router.reference(last.id)
    assert game.focus == last.name


def test_the_reference_key_opens_and_closes_it(game):
    game.press("f1")
    game.click("ruleset.1")
    assert game.scene.entry.ruleset == "brokenworld"
    game.press("f1")
    assert isinstance(game.scene, TitleScene)


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_every_link_leads_somewhere(ruleset):
    entries = reference.entries(ruleset)
    links = {(one.id, part.link) for one in entries for each in one.paragraphs for part in each}
    assert sorted(pair for pair in links if pair[1] and not reference.entry(pair[1], ruleset)) == []


@pytest.mark.parametrize("ruleset", ruleset_names())
def test_no_two_entries_share_an_id(ruleset):
    ids = [entry.id for entry in reference.entries(ruleset)]
    assert sorted({id for id in ids if ids.count(id) > 1}) == []


def test_the_docs_are_written_from_the_same_pages(tmp_path):
    assert DOCS["main"](["--check"], tmp_path) == 1
    DOCS["main"]([], tmp_path)
    assert DOCS["main"](["--check"], tmp_path) == 0
    page = (tmp_path / "hexaldry-choosing-a-style.md").read_text(encoding="utf-8")
    assert "## Playing a boxer" in page and ".md#vanadian-boxing)" in page


def test_the_docs_are_up_to_date():
    assert DOCS["main"](["--check"]) == 0, "run: python packaging/rules_docs.py"
