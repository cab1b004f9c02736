"""A run as a player meets it. Its opening and its endings are the script's own scenes."""

from functools import partial
from typing import Any, Self

from msgspec import structs

from rules.campaign.play import Play
from rules.campaign.run import haven, rewards, roads
from rules.campaign.run.night import Means, Night
from rules.campaign.run.roads import BOSS, RISKS, Prize, Road
from rules.campaign.run.state import Episode, RunState
from rules.campaign.script import Battle, Scene
from rules.campaign.state import Line, Mood
from rules.campaign.view import STORY, Offer, Page
from rules.engine.bonus import is_down
from rules.engine.commands import Refused
from rules.engine.goals import HEROES
from rules.engine.ruleset import State

BONUS_SCORE = 50


class Way(Offer, frozen=True, kw_only=True):
    """The offer of a fight."""

    road: Road


class Run(Night):
    @classmethod
    def set_out(cls, play: Play[Any], means: Means, tier: int) -> Self:
        """Makes a run of a campaign that has just begun."""
        play.state.run = RunState(tier=tier)
        night = cls(play, means)
        night.run.outset = sum(map(night.growth.rating, night.party))
        night.run.lessons = {night.name_of(one): [] for one in night.party}
        return night

    @property
    def road(self) -> Road | None:
        """The one whose fight is being played."""
        return None if self.run.road is None else roads.roads(self)[self.run.road]

    def down(self, number: int) -> Self:
        """The run as it would be in one of the fights on offer, for a preview."""
        state = structs.replace(self.state, run=structs.replace(self.run, road=number))
        return type(self)(Play(self.script, self.rules, state), self.means)

    @property
    def scene(self) -> Scene:
        if not (road := self.road):
            return super().scene
        retreat = road.risk is not BOSS and not self.has_twist("no-retreat")
        battle = Battle(theme=road.bout.theme, foes=road.bout.foes, retreat=retreat)
        return Scene(title=road.bout.title, text=road.bout.text, fight=battle)

    @property
    def backdrop(self) -> str:
        return self.place[0].backdrop if self.under_way else self.scene.backdrop

    @property
    def under_way(self) -> bool:
        """Whether it is past its opening, and short of its ending."""
        return bool(self.state.taken) and not self.ending

    def page(self, tab: str = STORY, who: int = 0) -> Page:
        if not self.under_way or self.run.road is not None or self.rules.in_interlude(self):
            return super().page(tab, who)
        if self.run.dues:
            return rewards.page(self)
        return haven.page(self) if self.place[1].kind == "haven" else self._crossroads()

    def _crossroads(self) -> Page:
        district, hurts = self.place[0], sum(map(self.growth.hurts, self.party))
        offers = tuple(
            Way(
                key=f"road/{number}",
                label=road.bout.title,
                road=road,
                act=partial(self._set_off, number),
                # The computer keeps to the quieter roads while the party is hurt.
                worth=(1 + hurts * (road.prize is Prize.MENDING)) / (1 + hurts) ** number,
            )
            for number, road in enumerate(roads.roads(self))
        )
        return Page(title=district.name, text=(district.text,), offers=offers)

    def _set_off(self, number: int) -> None:
        self.run.road, self.state.fight_seed = number, self.state.dice.below(2**31)

    def settle(self, fight: State) -> list[Line]:
        if self.state.fight_seed is None or not fight.result:
            raise Refused("No fight has ended")
        return self._come_back(fight, won=fight.result.winner == HEROES)

    def retreat(self, fight: State) -> list[Line]:
        if self.state.fight_seed is None or fight.result or not self.battle().retreat:
            raise Refused("There is no retreat from here")
        return self._come_back(fight, won=False)

    def _come_back(self, fight: State, *, won: bool) -> list[Line]:
        """A goal that is missed costs the rewards. Only a rout, or a boss, ends the run."""
        road, run, end = self.road, self.run, self.means.ruleset.snapshot(fight)
        assert road
        bout, ours = road.bout, end.tokens[: len(self.party)]
        bonus = won and structs.replace(bout.bonus, party=len(ours)).is_met(end, end)
        score = road.risk.score * won + BONUS_SCORE * bonus
        face = self.means.matchmaker.opponents[bout.foes[0]].face
        run.tale.append(
            Episode(run.step, bout.title, bout.against, face, won, end.round, bonus, score)
        )

        self._begin_step()
        run.road = self.state.fight_seed = None
        self.rules.after_fight(self, fight, won)
        # What else a campaign gives for a fight, such as experience, plays no part in a run.
        self.state.news = [one for one in self.state.news if one.mood in (Mood.BAD, Mood.OMEN)]
        if not self.party or (not won and (road.risk is BOSS or all(map(is_down, ours)))):
            self.go(self.place[0].lost)
        elif won and road.prize is not Prize.DAWN:
            self.growth.patch_up(self)
            roads.pay(self, road.prize, bonus=bonus)
        else:
            if not won:
                self.growth.patch_up(self)
                self.tell("You get away with your lives, and with nothing else.", Mood.BAD)
            self.move_on()
        return self._end_step()

    def _end_step(self) -> list[Line]:
        if not self.ending:
            rewards.season_newcomers(self)
        return super()._end_step()

    def problem(self) -> str | None:
        """What makes a run from outside unfit to play on. Ask before anything else is."""
        run, steps = self.run, self.course.steps
        places = (run.step, *(one.step for one in run.tale))
        if not (1 <= run.tier <= len(self.course.tiers) and 0 < run.outset < 10**5):
            return "its run is out of range"
        if not all(0 <= place < len(steps) for place in places):
            return "its run has left the course"
        ways = {"fight": len(RISKS), "boss": 1}.get(steps[run.step][1].kind, 0)
        if run.road not in (range(ways) if self.state.fight_seed is not None else [None]):
            return "its fight does not match its run"
        if not all(0 <= due.who < len(self.party) for due in run.dues):
            return "it owes a reward to somebody who is not there"
        return None
