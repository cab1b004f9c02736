"""A finished fight, summed up from its frames: luck, each fighter's record, the turning point."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from game.match import Frame
from game.view import wording
from rules.engine.display import Snapshot
from rules.engine.events import Acted, Changed, Rolled, TurnBegan, WentOut

_LEFT_THE_FIELD = ("escaped", "gone")
"""Ways of being out that are nobody's doing."""
_WOUNDS = "wounds"


@dataclass
class Luck:
    rolls: int = 0
    made: int = 0
    expected: float = 0
    variance: float = 0

    @property
    def verdict(self) -> str:
        """Ordinary means within one standard deviation, as two fights in three are."""
        if not self.rolls:
            return "No dice were rolled"
        off = (self.made - self.expected) / sqrt(self.variance) if self.variance else 0
        if abs(off) < 1:
            return "Ordinary luck"
        return ("Very " if abs(off) >= 2 else "A little ") + ("lucky" if off > 0 else "unlucky")


def luck_of(frames: Sequence[Frame], side: int) -> Luck:
    """A roll that cannot fail, such as one for damage, says nothing of luck."""
    luck = Luck()
    for frame in frames:
        team = {token.id for token in frame.snapshot.tokens if token.side == side}
        for event in frame.events:
            if isinstance(event, Rolled) and event.who in team and 0 < event.chance < 1:
                luck.rolls += 1
                luck.made += event.success
                luck.expected += event.chance
                luck.variance += event.chance * (1 - event.chance)
    return luck


@dataclass
class Record:
    dealt: int = 0
    """Guard or Health that it cost the other side, and the Wounds that it gave."""
    taken: int = 0
    felled: int = 0


def records_of(frames: Sequence[Frame]) -> dict[int, Record]:
    """By fighter. Harm is put down to whoever on the other side was last in the exchange."""
    records: dict[int, Record] = defaultdict(Record)
    for frame in frames:
        tokens = {token.id: token for token in frame.snapshot.tokens}
        last_to_act: dict[int, int] = {}
        for event in frame.events:
            if isinstance(event, TurnBegan):
                last_to_act = {}
            elif isinstance(event, Acted):
                # One who is attacked may hit back, with no action of its own.
                both = (tokens[who] for who in (event.target, event.who) if who is not None)
                last_to_act |= {token.side: token.id for token in both}
            elif isinstance(event, Changed | WentOut):
                victim = tokens[event.who]
                by = last_to_act.get(1 - victim.side)
                credited = Record() if by is None else records[by]
                if isinstance(event, WentOut):
                    credited.felled += event.how not in _LEFT_THE_FIELD
                else:
                    sign = {victim.guard_id: -1, _WOUNDS: 1}.get(event.what, 0)
                    harm = max(0, sign * event.amount)
                    records[victim.id].taken += harm
                    credited.dealt += harm
    return records


def lead(snapshot: Snapshot) -> float:
    """How far side 0 is ahead, from -1 to 1. Half of a fighter's worth is that it still stands."""
    shares = []
    for side in (0, 1):
        team = [one for one in snapshot.tokens if one.side == side]
        team = [one for one in team if one.out not in _LEFT_THE_FIELD]
        whole = sum(2 * max(1, one.most_guard) for one in team)
        left = sum(max(1, one.most_guard) + (one.guard or 0) for one in team if not one.out)
        shares.append(min(1, left / whole) if whole else 1)
    return shares[0] - shares[1]


@dataclass(frozen=True)
class TurningPoint:
    frame: int
    round: int
    text: str


def turning_point(frames: Sequence[Frame], winner: int | None) -> TurningPoint | None:
    """The winner's greatest gain since it was last behind; in a draw, the greatest swing of all.

    The last blow is the ending, so it is the turning point only when nothing else is.
    """
    leads = [lead(frame.snapshot) * (-1 if winner else 1) for frame in frames]
    gains = {index: leads[index] - leads[index - 1] for index in range(1, len(frames))}
    if winner is None:
        gains = {index: abs(gain) for index, gain in gains.items()}
    last_behind = max((index for index, ahead in enumerate(leads) if ahead < 0), default=0)

    def weight(index: int) -> tuple[bool, bool, float]:
        return winner is None or index > last_behind, index < len(frames) - 1, gains[index]

    best = max((index for index, gain in gains.items() if gain > 0), key=weight, default=None)
    if best is None:
        return None
    before, frame = frames[best - 1].snapshot, frames[best]
    words = _summary(frame, winner) or _recovery(before, frame.snapshot, winner)
    return TurningPoint(best, before.round, words)


def cause_of_defeat(frames: Sequence[Frame], winner: int) -> str:
    """Which of the winners did the most harm. Empty if none did any."""
    records = records_of(frames)
    team = [one for one in frames[-1].snapshot.tokens if one.side == winner]
    if not (total := sum(records[one.id].dealt for one in team)):
        return ""
    worst = max(team, key=lambda one: records[one.id].dealt)
    return f"{worst.name} hurt you most: {records[worst.id].dealt} of the {total} damage dealt"


def _recovery(before: Snapshot, after: Snapshot, winner: int | None) -> str:
    """How a side gained without harming anyone: by an arrival, a revival or healing."""
    earlier = {one.id: one for one in before.tokens}
    for now in (one for one in after.tokens if winner in (None, one.side) and not one.out):
        was = earlier.get(now.id)
        if not was or was.out:
            return f"{now.name} {'is back in' if was and not was.gone else 'joins'} the fight"
        if (healed := (now.guard or 0) - (was.guard or 0)) > 0:
            return f"{now.name} regains {healed} {now.guard_name}"
    return "The tide turns"


def _summary(frame: Frame, winner: int | None) -> str:
    tokens = {token.id: token for token in frame.snapshot.tokens}
    act: Acted | None = None
    worst: tuple[int, str, Acted | None] = (0, "", None)
    for event in frame.events:
        if isinstance(event, Acted | TurnBegan):
            act = event if isinstance(event, Acted) else None
        elif isinstance(event, WentOut | Changed) and (victim := tokens[event.who]).side != winner:
            if isinstance(event, WentOut):
                harm, words = 1000, wording.went_out(event)
            else:
                harm = -event.amount * (event.what == victim.guard_id)
                words = f"loses {harm} {victim.guard_name}"
            if harm > worst[0]:
                worst = harm, f"{victim.name} {words}", act
    _, words, act = worst
    return f"{words} after {tokens[act.who].name}'s {act.name}" if act else words
