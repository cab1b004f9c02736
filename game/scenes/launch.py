"""Starting the game's window. Whatever the title screen does not need is imported later."""

from collections.abc import Iterable
from functools import partial

from game.files.match import Match
from game.scenes import opening
from game.scenes.app import App
from game.scenes.title import TitleScene


def run(match: Match | None = None, notices: Iterable[str] = ()) -> None:
    """Plays until the window closes: from the title, or straight into a match."""
    app = App()
    wire(app)
    app.push(TitleScene())
    if match:
        opening.fight(app, match)
    for notice in notices:
        app.notify(notice)
    app.run()


def wire(app: App) -> None:
    app.on_reference = partial(_read_rule, app)
    app.on_drop = partial(opening.open_file, app)
    app.on_crash = partial(_recover, app)


def _match(app: App) -> Match | None:
    """The fight that is open, under whatever has been opened over it."""
    return next(filter(None, (getattr(scene, "match", None) for scene in app.scenes[::-1])), None)


def _ruleset(app: App) -> str:
    for scene in reversed(app.scenes):
        if match := getattr(scene, "match", None):
            return str(match.rules.id)
        if found := getattr(getattr(scene, "replay", scene), "ruleset", None):
            return str(found)
    return "hexaldry"


def _read_rule(app: App, id: str) -> None:
    from game.scenes.reference import ReferenceScene

    app.push(ReferenceScene(id, _ruleset(app)))


def _recover(app: App, error: Exception) -> None:
    """The scenes are dropped without `on_quit`: a broken fight must not be autosaved."""
    from game.files.crash import rescue

    kept = rescue(error, _match(app))
    told = ["The game met an error that it did not expect."]
    if kept.save:
        told.append(f"Your fight is under Load, as an emergency save:\n{kept.save}")
    if kept.report:
        told.append(f"If you report the fault, please include this file:\n{kept.report}")
    else:
        told.append("No report could be written.")
    app.reset(TitleScene())
    app.scene.ui.alert("Something went wrong", "\n\n".join(told))
