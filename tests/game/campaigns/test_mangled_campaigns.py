"""Whatever is done to a campaign's story or its save, it plays on or is refused."""

import json
import random
import shutil
from collections import Counter

import msgspec
import pytest

from game.content.campaigns import check_and_add_campaign
from game.content.loader import stock_library
from game.saves import envelope
from game.session.campaign import CampaignSession, StoredCampaign, restore_session
from tests.support.campaigns import wander
from tests.support.mangling import attempt, mangle_text, mangle_tree
from tests.support.samples import SAMPLES


@pytest.mark.parametrize("id", stock_library().campaigns)
def test_mangled_campaign_saves(id, tries=30):
    path, saved = f"{id}.hexsave", []
    run, dice = CampaignSession.begin(id, stock_library(), 1), random.Random(1)
    while len(saved) < 12 and not run.play.ending:
        wander(run, dice, 3)
        saved.append(msgspec.json.encode(run.payload()))

    def open_and_play(payload):
        stored = envelope.decode(json.dumps(payload).encode(), StoredCampaign, path)
        wander(restore_session(stored, stock_library(), path), dice, 2)

    ends = Counter()
    for seed in range(tries):
        dice.seed(seed)
        payload = json.loads(dice.choice(saved))
        mangle_tree(payload["state"] if seed % 8 else payload, dice)
        ends[attempt(open_and_play, payload)] += 1
    assert ends["played"] and ends["refused"]


@pytest.mark.parametrize("name", ["errand.toml", "story.toml"])
def test_mangled_stories(tmp_path, name, tries=40):
    def read_and_play(mod, dice):
        library = stock_library().copy()
        check_and_add_campaign(mod / "errand.toml", library)
        wander(CampaignSession.begin("errand", library, 1), dice, 4)

    ends = Counter()
    for seed in range(tries):
        mod = shutil.copytree(SAMPLES / "version-1" / "mod", tmp_path / str(seed))
        dice = random.Random(seed)
        (mod / name).write_text(mangle_text((mod / name).read_text("utf-8"), dice), "utf-8")
        ends[attempt(read_and_play, mod, dice)] += 1
    assert ends["played"] and ends["refused"]
