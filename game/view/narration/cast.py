"""The names that a frame's sentences need."""

from game.content import reference
from game.view import wording
from rules.engine.display import Snapshot, Token
from rules.engine.events import Told


class Cast:
    def __init__(self, before: Snapshot, after: Snapshot, ruleset: str) -> None:
        self.ruleset = ruleset
        self._tokens: dict[int | None, Token] = {
            token.id: token for token in (*before.tokens, *after.tokens)
        }

    def token(self, who: int | None) -> Token | None:
        return self._tokens.get(who)

    def name(self, who: int | None) -> str:
        token = self.token(who)
        return token.name if token else ""

    def favoured(self, who: int | None, good: bool) -> int | None:
        """The side that gains when something is good, or bad, for this fighter."""
        token = self.token(who)
        return None if token is None else token.side if good else 1 - token.side

    def rule(self, id: str) -> str:
        """The name of the rule that an event gives as its cause."""
        entry = reference.entry(id, self.ruleset)
        return entry.name if entry and entry.id == id else id.replace("-", " ").title()

    def told(self, event: Told) -> str:
        """With the fighter's name in front."""
        return f"{self.name(event.who)} {wording.told(event, self.name)}".strip()
