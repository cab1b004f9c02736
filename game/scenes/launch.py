"""Starting the game's window. Whatever the title screen does not need is imported later."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, Any

from game.match import Match, Replay
from game.scenes import opening
from game.scenes.app import App
from game.scenes.title import TitleScene

if TYPE_CHECKING:
    from game.session.campaign import CampaignSession


def run(
    match: "Match | CampaignSession | Replay | None" = None, notices: Iterable[str] = ()
) -> None:
    """Plays until the window closes: from the title, or straight into whatever it is given."""
    app = App()
    wire(app)
    app.push(TitleScene())
    if isinstance(match, Match):
        opening.fight(app, match)
    elif isinstance(match, Replay):
        opening.watch(app, match)
    elif match:
        from game.scenes.campaign.scene import enter

        enter(app, match)
    for notice in notices:
        app.notify(notice)
    app.run()


def wire(app: App) -> None:
    app.on_reference = partial(_read_rule, app)
    app.on_drop = partial(opening.open_file, app)
    app.on_crash = partial(_recover, app)


def _nearest(app: App, attribute: str) -> Any:
    """From the topmost scene that has it: a fight may lie under its menus."""
    found = (getattr(scene, attribute, None) for scene in reversed(app.scenes))
    return next(filter(None, found), None)


def _read_rule(app: App, id: str) -> None:
    from game.scenes.reference import ReferenceScene

    app.push(ReferenceScene(id, _nearest(app, "ruleset_id") or "hexaldry"))


def _recover(app: App, error: Exception) -> None:
    """The scenes are dropped without `on_quit`: a broken fight must not be autosaved."""
    from game.saves.crash import rescue

    kept = rescue(error, _nearest(app, "match"))
    told = ["The game met an error that it did not expect."]
    if kept.save:
        told.append(f"Your fight is under Load, as an emergency save:\n{kept.save}")
    if kept.report:
        told.append(f"If you report the fault, please include this file:\n{kept.report}")
    else:
        told.append("No report could be written.")
    app.reset(TitleScene())
    app.scene.ui.alert("Something went wrong", "\n\n".join(told))
