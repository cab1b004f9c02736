"""The ways into a fight or a replay. Each screen is imported when it is first opened."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.disk.errors import FileError, NewerFormat
from game.match import Match, Replay
from game.saves import slots
from game.saves.envelope import is_envelope, read_header
from game.scenes.app import App


def to_title(app: App) -> None:
    """Closes every other screen, letting a fight save itself as it does on quitting."""
    while len(app.scenes) > 1:
        app.scene.on_quit()
        app.pop()
    while app.scene.ui.modal:
        app.scene.ui.close()


def fight(app: App, match: Match) -> None:
    from game.scenes.fight.scene import FightScene

    app.push(FightScene(match))


def watch(app: App, replay: Replay) -> None:
    from game.scenes.replay import ReplayScene

    app.push(ReplayScene(replay))


def resume(app: App, path: Path) -> None:
    """Opens a save in place of any fight. A damaged one offers the last good one."""
    ui = app.scene.ui
    try:
        enter = _load(path)
    except NewerFormat as error:
        ui.alert("This save is from a newer Hexaldry", f"{error}\n\nIt has been left as it is.")
    except FileError as error:
        if good := slots.last_good(path, _load):
            offer = f"The last good save is from {good.header.stage.lower()}."
            retry = partial(resume, app, good.path)
            ui.confirm("This save cannot be opened", f"{error}\n\n{offer}", "Open that", retry)
        else:
            ui.alert("This save cannot be opened", str(error))
    else:
        to_title(app)
        enter(app)


def _load(path: Path) -> Callable[[App], None]:
    """Reads a save of either kind, and gives the way into it."""
    if read_header(path).kind != slots.CAMPAIGN:
        return partial(fight, match=slots.load(path))
    from game.content.loader import load_library
    from game.scenes.campaign.scene import enter
    from game.session.campaign import load_session

    return partial(enter, run=load_session(path, load_library()))


def watch_file(app: App, path: Path) -> None:
    try:
        watch(app, slots.load_replay(path))
    except FileError as error:
        app.scene.ui.alert("This replay cannot be opened", str(error))


def open_file(app: App, path: Path) -> None:
    """Opens a map, a scenario, a character, a save or a replay, or says why it cannot."""
    from game.scenes.setup.dropped import scene_for

    try:
        if path.suffix == slots.SAVE_SUFFIX:
            resume(app, path)
        elif path.suffix == slots.REPLAY_SUFFIX or is_envelope(path):
            (watch_file if read_header(path).kind == slots.REPLAY else resume)(app, path)
        else:
            scene = scene_for(path)
            to_title(app)
            app.push(scene)
    except FileError as error:
        app.scene.ui.alert("This file cannot be opened", str(error))
