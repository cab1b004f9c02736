"""The router: the one module that knows every screen.

Each screen is imported when it is first opened, so that the title appears at once.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.disk.errors import FileError, NewerFormat
from game.match import Match, Replay
from game.saves import slots
from game.saves.envelope import is_envelope, read_header
from game.scenes.app import App
from game.scenes.router import Router, Screen
from game.scenes.scene import Scene

if TYPE_CHECKING:
    from game.session.campaign import CampaignSession


@runtime_checkable
class _HasRuleset(Protocol):
    """A scene that is about one ruleset."""

    @property
    def ruleset_id(self) -> str: ...


def _scene_for(screen: Screen, ruleset_id: str) -> Scene:
    match screen:
        case Screen.TUTORIAL:
            from game.scenes.tutorial.scene import TutorialScene

            return TutorialScene(ruleset_id)
        case Screen.SKIRMISH:
            from game.scenes.setup.skirmish import SkirmishScene

            return SkirmishScene(ruleset_id=ruleset_id)
        case Screen.RUN:
            from game.scenes.run.setup import RunSetupScene

            return RunSetupScene(ruleset_id)
        case Screen.CAMPAIGN:
            from game.scenes.campaign.party_select import PartySelectScene

            return PartySelectScene(ruleset_id)
        case Screen.DUEL:
            from game.scenes.setup.custom import DuelScene

            return DuelScene(ruleset_id=ruleset_id)
        case Screen.MASKS:
            from game.scenes.masks.gallery import MasksScene

            return MasksScene()
        case Screen.HEROES:
            from game.scenes.heroes.gallery import HeroesScene

            return HeroesScene()
        case Screen.BESTIARY:
            from game.scenes.bestiary import BestiaryScene

            return BestiaryScene(ruleset_id)
        case Screen.LOAD:
            from game.scenes.saves import LoadScene

            return LoadScene()
        case Screen.REFERENCE:
            from game.scenes.reference import ReferenceScene

            return ReferenceScene(ruleset_id=ruleset_id)
        case Screen.SETTINGS:
            from game.scenes.settings import SettingsScene

            return SettingsScene()
        case Screen.MODS:
            from game.scenes.mods import ModsScene

            return ModsScene()


class Routes(Router):
    def __init__(self, app: App) -> None:
        self._app = app

    def open(self, screen: Screen) -> None:
        self._app.push(_scene_for(screen, self._ruleset_id()))

    def _ruleset_id(self) -> str:
        """The top scene may be a menu, with a fight under it. At the bottom is the title."""
        scenes = reversed(self._app.scenes)
        return next((one.ruleset_id for one in scenes if isinstance(one, _HasRuleset)), "hexaldry")

    def to_title(self) -> None:
        self._from_title(lambda: None)

    def _from_title(self, enter: Callable[[], object]) -> None:
        def go() -> None:
            while len(self._app.scenes) > 1:
                self._app.pop()
            while self._app.scene.ui.modal:
                self._app.scene.ui.close()
            enter()

        self._app.leave(go)

    def reference(self, entry: str = "") -> None:
        from game.scenes.reference import ReferenceScene

        self._app.push(ReferenceScene(entry, self._ruleset_id()))

    def fight(self, match: Match, *, replace: bool = False) -> None:
        from game.scenes.fight.scene import FightScene

        (self._app.replace if replace else self._app.push)(FightScene(match).with_guidance())

    def save_fight(self, match: Match) -> None:
        from game.scenes.saves import SaveScene

        self._app.push(SaveScene(match))

    def campaign(self, session: "CampaignSession") -> None:
        from game.scenes.campaign.scene import CampaignScene
        from game.scenes.run.scene import RunScene

        scene = RunScene(session) if session.play.state.run else CampaignScene(session)
        self._app.push(scene)
        if session.match:
            scene.fight()

    def watch(self, replay: Replay, start: int = 1) -> None:
        from game.scenes.replay import ReplayScene

        self._app.push(ReplayScene(replay, start))

    def watch_file(self, path: Path) -> None:
        try:
            self.watch(slots.load_replay(path))
        except FileError as error:
            self._app.scene.ui.alert("This replay cannot be opened", str(error))

    def resume(self, path: Path) -> None:
        ui = self._app.scene.ui
        try:
            enter = self._read_save(path)
        except NewerFormat as error:
            ui.alert("This save is from a newer Hexaldry", f"{error}\n\nIt has been left as it is.")
        except FileError as error:
            if good := slots.last_good(path, self._read_save):
                offer = f"The last good save is from {good.header.stage.lower()}."
                retry = partial(self.resume, good.path)
                ui.confirm("This save cannot be opened", f"{error}\n\n{offer}", "Open that", retry)
            else:
                ui.alert("This save cannot be opened", str(error))
        else:
            self._from_title(enter)

    def _read_save(self, path: Path) -> Callable[[], None]:
        """Reads a saved fight or campaign, and gives the function that opens its screen."""
        if read_header(path).kind != slots.CAMPAIGN:
            return partial(self.fight, slots.load(path))
        from game.content.loader import load_library
        from game.session.campaign import load_session

        return partial(self.campaign, load_session(path, load_library()))

    def open_file(self, path: Path) -> None:
        from game.scenes.setup.dropped import scene_for

        try:
            if path.suffix == slots.SAVE_SUFFIX:
                self.resume(path)
            elif path.suffix == slots.REPLAY_SUFFIX or is_envelope(path):
                is_replay = read_header(path).kind == slots.REPLAY
                (self.watch_file if is_replay else self.resume)(path)
            else:
                self._from_title(partial(self._app.push, scene_for(path)))
        except FileError as error:
            self._app.scene.ui.alert("This file cannot be opened", str(error))
