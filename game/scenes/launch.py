"""Starting the game's window. Whatever the title screen does not need is imported later."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.disk.errors import FileError
from game.match import Match, Replay
from game.saves import slots
from game.scenes.app import App
from game.scenes.routes import Routes
from game.scenes.title import TitleScene

if TYPE_CHECKING:
    from game.session.campaign import CampaignSession


def run(
    match: "Match | CampaignSession | Replay | None" = None, notices: Iterable[str] = ()
) -> None:
    """Plays until the window closes: from the title, or straight into whatever it is given."""
    app = App(Routes)
    app.on_crash = partial(recover, app)
    app.push(TitleScene())
    if isinstance(match, Match):
        app.router.fight(match)
    elif isinstance(match, Replay):
        app.router.watch(match)
    elif match:
        app.router.campaign(match)
    for notice in notices:
        app.notify(notice)
    app.run()


@runtime_checkable
class _HasMatch(Protocol):
    match: Match


def recover(app: App, error: Exception) -> None:
    """Writes a crash report and an emergency save, and goes back to the title.

    The scenes are dropped without `on_quit`, because a broken fight must not be autosaved.
    """
    from game.saves.crash import rescue

    matches = (scene.match for scene in reversed(app.scenes) if isinstance(scene, _HasMatch))
    kept = rescue(error, next(matches, None))
    bad_content = isinstance(error, FileError)
    told = [str(error) if bad_content else "The game met an error that it did not expect."]
    if len(app.scenes) > 1 and slots.hold_back_latest():
        told.append("Continue will not open that game again. Its autosaves are under Load.")
    if kept.save:
        told.append(f"Your fight is under Load, as an emergency save:\n{kept.save}")
    if kept.report:
        told.append(f"If you report the fault, please include this file:\n{kept.report}")
    else:
        told.append("No report could be written.")
    app.reset(TitleScene())
    app.scene.ui.alert(
        "This cannot be played" if bad_content else "Something went wrong", "\n\n".join(told)
    )
