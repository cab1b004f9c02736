"""Writes a sample of each stored format: `python -m tests.support.samples`.

Run it when a format's version goes up. The samples of a released version must never change,
so it replaces none unless it is given `--replace`. The folder `mod`, which has a file of each
typed kind, is not written by the game: copy it from the last version, and bring it up to date.

Each save and replay has a summary of what it holds beside it (see summaries.py). Version 1 has
many more, in `fights`, `replays` and `campaigns`, all written by the released code. They were
picked from random and computer play, so that between them they hold every Style, playsheet and
kind of state. What play did not reach was set by script: the conditions and clouds in
`*-rare-conditions*`, a dismissed fighter, and the `true`s in `true-for-a-number`. The folders in
stored paths were changed to /home/player.
"""

import json
import sys
from pathlib import Path

from game.content.loader import stock_library
from game.content.registry import RULESETS
from game.content.tutorial import Progress
from game.rulesets.brokenworld import heroes
from game.rulesets.hexaldry.masks import to_toml
from game.saves import envelope, slots
from game.saves.records import Records
from game.session.campaign import load_session
from game.settings.store import Settings, SettingsFile
from rules.brokenworld.hero import Bond, Hero, Race, Stat
from rules.hexaldry.creation.character import Character
from tests.support import summaries
from tests.support.campaigns import at_first_fight, in_a_fight
from tests.support.matches import finished, play_on, under_way
from tests.support.palace import PALACE
from tests.support.runs import RUNS, at

SAMPLES = Path(__file__).parent.parent / "samples"
SETTINGS = Settings(animation_speed=2, colour_blind=True, effects_volume=0.25)
MASK = Character(
    name="Zoë", style="vanadian-boxing", story='They call her "Bell".', belt=("knife",)
)
HERO = Hero(
    name="Zoë",
    playsheet="fury",
    race=Race.DEVIL,
    stats=dict(zip(Stat, (2, 1, 1, 0, -1), strict=True)),
    level=2,
    moves=("impatience",),
    proficiencies=("blade", "spear"),
    flourishes=("blade-messy",),
    gear=("blade", "light-armor"),
    bonds=(Bond("Karsk", -1, "Karsk is too soft to last"),),
    burning_will='To be called "Bell".',
    flaw="Pride",
)
COMMANDS = 6
LESSON = "move"


def write_campaign(path):
    slots.write(play_on(in_a_fight().match, COMMANDS), path, "Sample")


def write_palace(path):
    slots.write(play_on(at_first_fight(PALACE).match, COMMANDS), path, "Sample")


def write_summary(path):
    if path.suffix == slots.REPLAY_SUFFIX:
        summary = summaries.of_replay(slots.load_replay(path))
    elif envelope.read_header(path).kind == slots.CAMPAIGN:
        summary = summaries.of_campaign(load_session(path, stock_library()))
    else:
        summary = summaries.of_match(slots.load(path))
    text = json.dumps(summary, indent=1, ensure_ascii=False)
    path.with_suffix(".summary.json").write_text(text + "\n", encoding="utf-8")


def write(folder):
    scenarios = stock_library().scenarios
    for ruleset in RULESETS:
        if name := next((id for id, one in scenarios.items() if one.ruleset == ruleset), None):
            slots.write(under_way(name, commands=COMMANDS), folder / f"{ruleset}.hexsave", "Sample")
    write_campaign(folder / "campaigns" / "red-market.hexsave")
    write_palace(folder / "campaigns" / f"{PALACE}.hexsave")
    for id in RUNS:
        for sight in ("rewards", "late roads"):
            at(id, sight).write(folder / "campaigns" / f"{id}-{sight.replace(' ', '-')}.hexsave")
    slots.write_replay(finished(), folder / "duel.hexreplay")
    for path in (*folder.rglob("*.hexsave"), *folder.rglob("*.hexreplay")):
        write_summary(path)
    (folder / "mask.toml").write_text(to_toml(MASK), encoding="utf-8")
    (folder / "hero.toml").write_text(heroes.to_toml(HERO), encoding="utf-8")
    settings = SettingsFile()
    settings.path = folder / "settings.toml"
    settings.save(SETTINGS)
    progress = Progress()
    progress.path, progress.finished = folder / "tutorial.toml", set()
    progress.finish(LESSON)
    records = Records()
    records.path = folder / records.path.name
    records.add("sample", ["found"])
    records.beat("sample", 7)


if __name__ == "__main__":
    folder = SAMPLES / f"version-{envelope.VERSION}"
    if folder.exists() and "--replace" not in sys.argv:
        sys.exit(f"{folder} exists already; give --replace if it has not been released")
    write(folder)
    for backup in folder.rglob("*.bak"):
        backup.unlink()
