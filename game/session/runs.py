"""What lasts from one run to the next: seeds, open tiers and best scores."""

from datetime import date
from typing import NamedTuple
from zlib import crc32

from game.saves import slots
from game.saves.records import Records
from rules.campaign.run.play import Run
from rules.campaign.script import CampaignHeader

_LONGEST_NUMBER = 18


class Honours(NamedTuple):
    """What a finished run added to the records."""

    best: bool
    opened: int | None
    """The tier that it opened."""


def daily_seed(day: date) -> int:
    """The date's own digits, such as 20270131, so that anyone can type a day that is past."""
    return int(day.strftime("%Y%m%d"))


def typed_seed(text: str) -> int:
    """A number is itself. Any other words give a number, whatever their case and spacing."""
    words = " ".join(text.casefold().split())
    if words.isdecimal() and len(words) <= _LONGEST_NUMBER:
        return int(words)
    return crc32(words.encode(errors="replace"))


def open_tiers(records: Records, id: str) -> int:
    """How many may be played: one more than have been won in a row."""
    won, tier = records.found(f"tiers/{id}"), 1
    while str(tier) in won:
        tier += 1
    return tier


def best_score(records: Records, id: str, tier: int) -> int | None:
    return records.best(f"score/{id}/{tier}")


def best_of_seed(records: Records, id: str, seed: int) -> int | None:
    return records.best(f"seed/{id}/{seed}")


def record(night: Run) -> Honours:
    """For a run that has ended. Raises FileError."""
    records, id, tier = Records(), night.script.id, night.run.tier
    best = records.beat(f"score/{id}/{tier}", night.score) and night.score > 0
    records.beat(f"seed/{id}/{night.state.seed}", night.score)
    first_win = night.ending == night.course.won and records.add(f"tiers/{id}", [str(tier)])
    return Honours(best, tier + 1 if first_win and tier < len(night.course.tiers) else None)


def unfinished(cover: CampaignHeader) -> slots.Entry | None:
    """The autosave of the run that is under way, which a new one would take the place of."""
    saves = (one for one in slots.autosaves() if one.header.kind == slots.CAMPAIGN)
    newest = next((one for one in saves if one.header.title == cover.title), None)
    return newest if newest and not newest.header.outcome else None
