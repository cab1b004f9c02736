"""Campaigns and fights share one folder of autosaves."""

import pytest

from game.disk.errors import FileError
from game.saves import slots
from game.session.campaign import open_campaign
from tests.support.campaigns import at_market
from tests.support.matches import under_way


def autosave_fights(count):
    match, paths = under_way("duel", commands=0), []
    for match.seed in range(count):
        paths.append(slots.autosave(match))
    return paths


def test_campaigns_crowd_out_neither_fights_nor_each_other():
    kept = autosave_fights(1)
    kept += [at_market(seed=seed).autosave() for seed in range(slots.FIGHTS_AUTOSAVED + 1)]
    assert {entry.path for entry in slots.autosaves()} == set(kept)


def test_a_damaged_autosave_is_kept_with_its_campaign_and_names_the_last_good_one():
    run = at_market()
    good, bad = run.autosave(), run.autosave()
    bad.write_bytes(bad.read_bytes()[:-20])
    autosave_fights(slots.FIGHTS_AUTOSAVED + 1)
    with pytest.raises(FileError, match=f"the last good save is .*{good.name}"):
        open_campaign(bad, run.library, 0)


def test_continue_follows_a_campaign_that_is_taken_back_from_its_ending():
    ended = at_market()
    ended.play.go(ended.play.script.cover.doom)
    ended.autosave()
    assert slots.latest() is None
    path = at_market().autosave()
    assert slots.latest().path == path
