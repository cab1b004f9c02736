"""Tests a `Sign`, the condition that a lesson's step waits for, on events and a snapshot."""

from collections.abc import Sequence
from typing import NamedTuple

from game.content.lessons import Sign
from rules.board.terrain import Board
from rules.engine.display import Snapshot, Token
from rules.engine.events import Acted, Changed, Event, Moved, Rolled, Told, TurnBegan

PLAYER = 0
"""The side that the player has in every lesson."""


class News(NamedTuple):
    """What the player has just seen or done."""

    events: Sequence[Event] = ()
    unfolded: bool = False


def holds(sign: Sign, board: Board, shot: Snapshot, news: News, actor: int | None = None) -> bool:
    side = PLAYER if sign.who == "me" else 1 - PLAYER
    team = [token for token in shot.tokens if token.side == side]
    ids = {token.id for token in team}
    own = [event for event in news.events if getattr(event, "who", None) in ids]
    bettered = (e.what for e in own if isinstance(e, Changed) and e.good)
    happened = (
        (sign.did, (isinstance(e, Acted) and e.what == sign.did for e in own)),
        (sign.rolled, (isinstance(e, Rolled) and e.cause == sign.rolled for e in own)),
        (sign.bettered, (what == sign.bettered for what in bettered)),
        (sign.moved, (isinstance(e, Moved) and e.motion is sign.moved for e in own)),
        (sign.cue, (isinstance(e, Told) and e.cue is sign.cue for e in own)),
        (sign.turn, (isinstance(e, TurnBegan) and e.side == side for e in news.events)),
        (sign.unfolded, (news.unfolded,)),
        (sign.all_up, (not any(token.out for token in team),)),
    )
    if not all(any(found) for wanted, found in happened if wanted):
        return False
    meant = [token for token in team if token.id == actor] or team
    return any(_matches_token(sign, board, token) for token in meant if not token.out)


def _matches_token(sign: Sign, board: Board, token: Token) -> bool:
    facts = (
        (sign.prone, token.prone),
        (sign.holding, bool(token.holding)),
        (sign.reaction or None, token.reaction_id),
    )
    placed = not sign.at or token.at in board.zones[sign.at]
    return placed and all(wanted in (None, actual) for wanted, actual in facts)
