"""A line of the log as a frame of its own, so that it can be watched again."""

from collections.abc import Sequence

from msgspec import structs

from game.match import Frame
from game.view.narration.line import Line
from rules.engine.display import Snapshot
from rules.engine.events import Changed, Event, Faced, Moved, WentOut


def excerpt(line: Line, frames: Sequence[Frame]) -> tuple[Snapshot, Frame]:
    """How the fight looked just before the line, and the frame that plays it."""
    before, events = frames[max(0, line.frame - 1)].snapshot, frames[line.frame].events
    start, stop = line.events.start, line.events.stop
    return _after(before, events[:start]), Frame(events[start:stop], _after(before, events[:stop]))


def _after(shot: Snapshot, events: Sequence[Event]) -> Snapshot:
    """Follows what shows most: where each fighter is, its Guard, and whether it is up."""
    tokens = {token.id: token for token in shot.tokens}
    for event in events:
        if not isinstance(event, Moved | Faced | Changed | WentOut) or event.who not in tokens:
            continue
        token = tokens[event.who]
        match event:
            case Moved():
                token = structs.replace(token, at=event.to)
            case Faced():
                token = structs.replace(token, facing=event.facing)
            case WentOut():
                token = structs.replace(token, out=event.how)
            case Changed() if event.what == token.guard_id and token.guard is not None:
                token = structs.replace(token, guard=event.now)
            case Changed() if event.icon == "prone":
                token = structs.replace(token, prone=bool(event.now))
        tokens[token.id] = token
    return structs.replace(shot, tokens=tuple(tokens.values()))
