"""The fights that are on offer at a step, each with its prize."""

from enum import Enum
from typing import NamedTuple

from rules.campaign.run import rewards
from rules.campaign.run.bouts import Bout
from rules.campaign.run.course import Boss, District
from rules.campaign.run.night import Night
from rules.campaign.run.state import Deck, Due

PAY, PURSE, BONUS_PAY = 3, 9, 4
"""For any win, for the prize of a purse, and for a bonus goal."""
_OUTNUMBERED = 1.12


class Prize(Enum):
    """Each with its name, what it is, and its picture."""

    PURSE = "A purse", f"{PURSE} more to spend at a safe house.", "props/prize"
    MENDING = "A bonesetter", "Everyone is healed in full.", "icons/bandage"
    GEAR = "Gear", "Your pick of their arms and kit.", "props/saber"
    LESSON = "A hard lesson", "One more reward, for whoever has had fewest.", "icons/book"
    TREASURE = "A treasure", "Your pick of the finest gear, for nothing.", "props/chest-open"
    RECRUIT = "A recruit", "Somebody joins you. Gangs grow to match.", "icons/crowd"
    HOARD = "A treasure, and rest", "A rare pick, and everyone is healed.", "props/chest-open"
    DAWN = "The night", "Win this, and the run is won.", "icons/glory"


class Risk(NamedTuple):
    name: str
    share: float
    """Of the step's budget."""
    score: int
    prizes: tuple[Prize, ...]


RISKS = (
    Risk("Quiet", 0.85, 100, (Prize.PURSE, Prize.MENDING)),
    Risk("Even", 1, 150, (Prize.GEAR, Prize.GEAR, Prize.RECRUIT)),
    Risk("Dangerous", 1.2, 250, (Prize.LESSON, Prize.TREASURE, Prize.RECRUIT)),
)
BOSS = Risk("Boss", 1, 400, ())


class Road(NamedTuple):
    bout: Bout
    risk: Risk
    prize: Prize


def boss_of(night: Night, district: District) -> Boss:
    dice = night.dice_for("boss", night.course.districts.index(district))
    return district.bosses[dice.below(len(district.bosses))]


def roads(night: Night) -> list[Road]:
    run, (district, step), matchmaker = night.run, night.place, night.means.matchmaker
    budget = run.outset * step.budget / 100
    budget *= _OUTNUMBERED if night.has_twist("outnumbered") else 1
    if step.kind == "boss":
        bout = matchmaker.showdown(boss_of(night, district), budget, night.dice_for(run.step))
        last = run.step + 1 == len(night.course.steps)
        return [Road(bout, BOSS, Prize.DAWN if last else Prize.HOARD)]

    found: list[Road] = []
    for risk in RISKS:
        dice = night.dice_for(run.step, risk.score)
        bout = matchmaker.bout(
            district.gangs,
            budget * risk.share,
            dice,
            unlike=[one.bout for one in found],
            ill_luck=night.has_twist("ill-luck"),
        )
        taken = [one.prize for one in found]
        prizes = [one for one in risk.prizes if one not in taken and _is_of_use(night, one)]
        found.append(Road(bout, risk, prizes[dice.below(len(prizes))]))
    return found


def _is_of_use(night: Night, prize: Prize) -> bool:
    """It looks only at what a fight leaves alone, since a road is found again by its number."""
    if prize is Prize.RECRUIT:
        return bool(rewards.recruits(night))
    return prize is not Prize.MENDING or night.run.step > 0


def pay(night: Night, prize: Prize, *, bonus: bool) -> None:
    """For a fight that was won."""
    run = night.run
    night.change(night.rules.currency, PAY + PURSE * (prize is Prize.PURSE) + BONUS_PAY * bonus)
    run.dues = [Due(Deck.LESSON, who) for who in range(len(night.party))]
    if prize in (Prize.MENDING, Prize.HOARD):
        night.growth.rest(night)
    if prize is Prize.LESSON:
        run.dues.append(Due(Deck.LESSON, rewards.least_taught(night)))
    elif prize is Prize.GEAR:
        run.dues.append(Due(Deck.GEAR))
    elif prize is Prize.RECRUIT:
        run.dues.append(Due(Deck.RECRUIT))
    elif prize in (Prize.TREASURE, Prize.HOARD):
        run.dues.append(Due(Deck.TREASURE))
