"""What a campaign's screen and a run's have in common: saving, pausing and taking an offer."""

from functools import partial
from typing import ClassVar

from game.disk.errors import FileError
from game.match import Match
from game.scenes.app import App
from game.scenes.campaign.fight import CampaignFight
from game.scenes.campaign.save_dialog import SaveDialog
from game.scenes.fight.coach import ButtonSpec
from game.scenes.page import Page
from game.scenes.pause import open_pause
from game.scenes.saves import save_as
from game.session.campaign import CampaignSession
from game.view import sound
from game.widgets import Action
from rules.campaign.state import Line
from rules.campaign.view import Pick
from rules.engine.commands import Refused


class BetweenFights(Page):
    music = "between"
    noun: ClassVar[str]
    """What the player calls the whole of it."""
    unit: ClassVar[str]
    """What its progress is counted in."""
    fight_scene: ClassVar[type[CampaignFight]] = CampaignFight

    def __init__(self, session: CampaignSession) -> None:
        self.session = session
        self.ruleset_id = session.play.script.cover.ruleset
        self.kept: dict[str, str] = {}
        """The name under which each survivor has been kept for other games, if it has."""

    def fight(self) -> None:
        fight = self.fight_scene(self.session, self._after_fight, self.autosave)
        self.app.push(fight.with_guidance())

    def _after_fight(self, app: App, match: Match) -> list[ButtonSpec]:
        self.session.settle()
        self.autosave()
        return [(self.on_fight_settled(), app.pop)]

    def on_fight_settled(self) -> str:
        """Gives the label of the button that leaves the fight."""
        raise NotImplementedError

    def send(self, pick: Pick) -> list[Line] | None:
        """What came of it. None if it was refused, and then the player has been told why."""
        try:
            return self.session.do(pick)
        except Refused as reason:
            sound.play("refuse")
            self.app.notify(f"{reason}.")
            return None

    def keep(self, member: object) -> None:
        try:
            name = self.session.support.keep(member)
        except FileError as error:
            self.ui.alert("This character could not be kept", str(error))
        else:
            self.kept[self.session.play.rules.profile(member).name] = name
            self.app.notify(f"{name} is kept, for skirmishes and duels.")

    def focus_on_first(self, *keys: str) -> None:
        if not self.ui.modal and (key := next(filter(self.ui.find, keys), None)):
            self.ui.focus(key)

    def on_quit(self) -> None:
        self.autosave()

    def autosave(self) -> None:
        self.app.autosave(self.session.autosave)

    def pause(self) -> None:
        note = f"The {self.noun} saves itself at every step."
        open_pause(self, self._save, seed=self.session.play.state.seed, note=note)

    def _save(self) -> None:
        play = self.session.play
        name = f"{play.script.cover.title}, {self.unit} {play.state.day}"
        SaveDialog(self.ui, name, partial(save_as, self, self.session)).open()

    def back(self) -> None:
        self.pause()

    def on_action(self, action: Action) -> bool:
        if action is Action.MENU:
            self.pause()
        elif action is Action.SAVE:
            self._save()
        return action in (Action.MENU, Action.SAVE)
