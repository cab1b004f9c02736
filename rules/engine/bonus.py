"""A bonus goal: something more than winning, which any ruleset's last snapshot settles."""

from enum import StrEnum

from rules.engine.display import Snapshot, Token
from rules.engine.goals import ENEMIES, HEROES
from rules.saved import Saved


class BonusKind(StrEnum):
    SWIFT = "swift"
    STANDING = "standing"
    FRESH = "fresh"
    THOROUGH = "thorough"


def is_down(token: Token) -> bool:
    return token.out not in ("", "escaped")


class Bonus(Saved, frozen=True):
    kind: BonusKind
    count: int = 0
    """The last round that is swift, or the enemies to put out."""
    party: int = 0
    """How many of the first side it is about, which leaves out wards and followers. 0 is all."""

    @property
    def words(self) -> str:
        return {
            BonusKind.SWIFT: f"Win by round {self.count}",
            BonusKind.STANDING: "Win with nobody down",
            BonusKind.FRESH: "Win with nobody below half strength",
            BonusKind.THOROUGH: f"Put {self.count} of them out first",
        }[self.kind]

    def is_met(self, opening: Snapshot, end: Snapshot) -> bool:
        """For a fight that the first side has won. Those who joined it later do not count."""
        began = [one.id for one in opening.tokens if one.side == HEROES][: self.party or None]
        ours = [one for one in end.tokens if one.id in began]
        if self.kind is BonusKind.SWIFT:
            return end.round <= self.count
        if self.kind is BonusKind.THOROUGH:
            return sum(bool(one.out) for one in end.tokens if one.side == ENEMIES) >= self.count
        worn = (2 * (one.guard or 0) < one.most_guard for one in ours)
        return not any(map(is_down, ours)) and not (self.kind is BonusKind.FRESH and any(worn))
