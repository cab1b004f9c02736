"""A campaign's fight, which can also be retreated from, or handed to the computer."""

from collections.abc import Callable
from functools import partial

from msgspec import structs

from game.scenes.fight.coach import OnFinish
from game.scenes.fight.scene import FightScene
from game.scenes.pause import open_pause
from game.session.campaign import CampaignSession
from rules.campaign import stakes


class CampaignFight(FightScene):
    def __init__(
        self, session: CampaignSession, on_finish: OnFinish, on_retreat: Callable[[], object]
    ) -> None:
        """`on_retreat` is called once the story has moved on, and this screen has closed."""
        assert session.match
        super().__init__(session.match, on_finish=on_finish)
        self._session, self._on_retreat = session, on_retreat
        self._reopened = partial(type(self), session, on_finish, on_retreat)

    def pause(self) -> None:
        extra: dict[str, Callable[[], object]] = {}
        if not self.match.state.result:
            handed = self.match.seats[0].ai
            extra["Take command again" if handed else "Hand to the computer"] = self._swap_seat
            if self._session.play.battle().retreat:
                extra["Retreat"] = self._ask_to_retreat
        lead, note = self.stage.snapshot.goal, "Continue will bring you back here."
        open_pause(self, self.save, seed=self.match.seed, lead=lead, note=note, extra=extra)

    def _swap_seat(self) -> None:
        ours, *others = self.match.seats
        self.match.seats = structs.replace(ours, ai=None if ours.ai else "normal"), *others
        self.app.replace(self._reopened())

    def _finish(self) -> None:
        # A fight that was handed to the computer is still the player's to have won or lost.
        ours, *others = self.match.seats
        self.match.seats = structs.replace(ours, ai=self._session.ai[0]), *others
        super()._finish()

    def costs_of_retreat(self) -> list[str]:
        prospects = stakes.of_retreat(self._session.play)
        return [f"{stake.text}." for one in prospects for stake in one.stakes]

    def _ask_to_retreat(self) -> None:
        costs = self.costs_of_retreat()
        body = " ".join(["You keep your hurts, and leave what you have dropped.", *costs])
        self.ui.confirm("Retreat?", body, "Retreat", self._retreat, no="Fight on", danger=True)

    def _retreat(self) -> None:
        self._session.retreat()
        self.app.pop()
        self._on_retreat()
