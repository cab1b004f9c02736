"""What a Mask can do on the district map."""

from collections.abc import Iterator
from functools import partial

from msgspec import structs

from rules.board.hexes import Hex, distance
from rules.campaign.state import Mood
from rules.campaign.view import END, SELECT, Offer, Page, Shortfall
from rules.engine.forecast import Chance, Forecast, Tally, Tone
from rules.hexaldry.campaign import crossing as journey
from rules.hexaldry.campaign import finds, interception
from rules.hexaldry.campaign.district import GANGS, District, watched_tiles
from rules.hexaldry.campaign.interception import ATTACK_AP, RISK
from rules.hexaldry.campaign.rolls import Roll, skill_roll
from rules.hexaldry.campaign.state import CrewCampaign, Patrol, Stance
from rules.hexaldry.checks import MIN_TARGET
from rules.hexaldry.masks.secrets import TACTICS
from rules.hexaldry.odds import chance_to_hold, holds, verdicts
from rules.hexaldry.sheet import Stat

SKILL_AP, ROUTE_AP = 1, 3
MAX_BOOST = 3
_WHERE, _HOW = "Where to", "How you travel"
_DETOUR_A_PATROL = 4
"""How much difficulty it is worth going round to miss one patrol."""


class Orders:
    """The offers of the Mask whose turn it is."""

    def __init__(self, campaign: CrewCampaign, district: District) -> None:
        crossing = campaign.state.crossing
        assert crossing
        self.campaign, self.district, self.crossing = campaign, district, crossing
        self.who = crossing.active
        self.me, self.member = crossing.runners[self.who], campaign.state.members[self.who]
        self.goal = district.place(crossing.site)
        beside = [who for who, one in enumerate(crossing.runners) if one.at == self.me.at]
        self.party = beside if crossing.together else [self.who]
        self.watched = watched_tiles(crossing)
        self.to_go = district.ways(self.goal).cost
        self.agility = self.member.sheet.agility
        self.move = skill_roll(self.member, Stat.MOVE, TACTICS.id)

    def page(self) -> Page:
        offers = (*self._signposted(), *self._patrols(), *self._influence(), *self._settings())
        turn = self.crossing.turn
        late = turn > journey.TURNS
        return Page(
            title=f"Late: turn {turn} of {journey.LAST_TURN}"
            if late
            else f"Across the district: turn {turn} of {journey.TURNS}",
            text=(
                f"Get everyone to the flag by turn {journey.TURNS}. Later costs pay, and after "
                f"turn {journey.LAST_TURN} the job fails. Each green ring is a prize for a detour.",
                f"{self.member.name} has {self.me.ap} AP. Point at a tile to walk or Plot a Route "
                "there. Guard lost here stays lost for the job.",
            ),
            offers=offers,
            chart=self.district.chart(),
            who=self.who,
        )

    def _short(self, ap: int) -> str | None:
        return Shortfall(f"Needs {ap} AP") if ap > self.me.ap else None

    def _gain(self, path: tuple[Hex, ...]) -> float:
        danger = min(2, sum(self.watched.get(at, 0) for at in path))
        return (
            self.to_go[self.me.at]
            - self.to_go[path[-1]]
            - 1.5 * danger
            + 2 * (path[-1] == self.goal)
            + 4 * sum(at in self.crossing.finds for at in path) * (self.crossing.turn == 1)
        )

    def _on_the_way(self, path: tuple[Hex, ...]) -> str:
        passed = [self.crossing.finds[at] for at in path[:-1] if at in self.crossing.finds]
        notes = [f"On the way: {finds.promise(self.campaign, id)}." for id in passed]
        struck = any(at in self.watched for at in path)
        return " ".join(["A patrol will strike on the way."] * struck + notes)

    # Moving

    def _signposted(self) -> list[Offer]:
        """Every move. Those that end at the job or at a find are also listed beside the map."""
        listed, others = [], []
        for offer in self._moves():
            id = self.crossing.finds.get(offer.path[-1])
            if offer.group or offer.reason or not (id or offer.at == self.goal):
                others.append(offer)
            elif id:
                label = f"Detour: {finds.FINDS[id].name.lower()}"
                text = f"{finds.promise(self.campaign, id)}. {self._on_the_way(offer.path)}".strip()
                listed.append(structs.replace(offer, label=label, text=text, group=_WHERE))
            else:
                listed.insert(0, structs.replace(offer, label="Straight to the job", group=_WHERE))
        return listed + others

    def _moves(self) -> Iterator[Offer]:
        ways = self.district.ways(
            self.me.at, {at: _DETOUR_A_PATROL * n for at, n in self.watched.items()}
        )
        fit = min(self.crossing.runners[who].ap for who in self.party)
        for at in ways.came_from:
            path = ways.path(at)
            if (toll := self.district.toll(path)) <= fit:
                yield Offer(
                    key=f"go/{at}",
                    label="Walk",
                    text=self._on_the_way(path),
                    cost=f"{toll} AP",
                    at=at,
                    path=path,
                    act=partial(self._walk, path, toll),
                    worth=self._gain(path) / (1 if self.me.routed or at == self.goal else 20),
                )
            else:
                yield self._plotted(path, toll)
        route = self.campaign.state.routes.get(self.crossing.site, ())
        if self.me.at in (known := (self.district.home, *route)[:-1]):
            path = route[known.index(self.me.at) :]
            yield Offer(
                key="follow",
                label="Follow the Established Route",
                text=self._on_the_way(path),
                cost=f"{ROUTE_AP} AP",
                group="Act",
                art="icons/dash",
                entry="established-route",
                reason="One Route a turn" if self.me.routed else self._short(ROUTE_AP),
                at=self.goal,
                path=path,
                act=partial(self._route, path, ROUTE_AP),
                worth=self._gain(path),
            )

    def _plotted(self, path: tuple[Hex, ...], toll: int) -> Offer:
        boost = min(self.crossing.boost, self.me.ap - SKILL_AP)
        hard = f"Difficulty {toll}, resisted by Agility {self.agility}"
        roll = self.move.plus((hard, -(toll // self.agility)), ("Boost", boost))
        key, act = f"go/{path[-1]}", partial(self._plot, path, roll, SKILL_AP + boost)
        if reason := self._why_not_plot(roll):
            return Offer(key=key, label="Too far", reason=reason, at=path[-1], path=path, act=act)
        return Offer(
            key=key,
            label="Plot a Route",
            text=self._on_the_way(path) or "Fail, and you get only part of the way.",
            cost=f"{SKILL_AP + boost} AP",
            entry="plot-a-route",
            odds=roll.forecast(),
            at=path[-1],
            path=path,
            act=act,
            worth=self._gain(path) * (0.3 + 0.7 * roll.chance) - 3 * (1 - roll.chance),
        )

    def _why_not_plot(self, roll: Roll) -> str | None:
        if self.me.routed:
            return f"{self.member.name} has been on a Route this turn. Walk, or end the turn"
        if self.me.ap < SKILL_AP:
            return f"{self.member.name} has no AP left. End the turn"
        return (
            "No Route is that long. Go part of the way" if roll.odds.target < MIN_TARGET else None
        )

    def _go(self, party: list[int], path: tuple[Hex, ...], unseen: Patrol | None = None) -> None:
        interception.travel(self.campaign, party, path, unseen)
        journey.check_arrival(self.campaign, self.district)

    def _walk(self, path: tuple[Hex, ...], toll: int, unseen: Patrol | None = None) -> None:
        for who in self.party:
            self.crossing.runners[who].ap -= toll
        self._go(self.party, path, unseen)

    def _route(self, path: tuple[Hex, ...], ap: int) -> None:
        """Those who tag along pay nothing, but it is their one Route of the turn too."""
        self.me.ap -= ap
        party = [who for who in self.party if not self.crossing.runners[who].routed]
        for who in party:
            self.crossing.runners[who].routed = True
        self._go(party, path)

    def _plot(self, path: tuple[Hex, ...], roll: Roll, ap: int) -> None:
        verdict = roll.roll(self.campaign)
        if not verdict.success:
            self.campaign.tell("A wrong turn, and then another.", Mood.BAD)
            interception.lose_guard(self.campaign, self.member, -verdict.margin // self.agility)
            path = path[: len(path) // 2]
        self._route(path, ap)

    # Patrols

    def _patrols(self) -> Iterator[Offer]:
        for number, patrol in enumerate(self.crossing.patrols):
            if distance(patrol.at, self.me.at) > 1:
                continue
            name = GANGS[patrol.kind].name
            for risky in (False, True):
                roll = interception.attack_roll(self.campaign, self.who, patrol, risky=risky)
                yield Offer(
                    key=f"{'risk' if risky else 'ambush'}/{number}",
                    label=f"{'Take a Risk on' if risky else 'Ambush'} the {name}",
                    text=f"1d6+{RISK} and a Wound; a miss costs 1 Guard." if risky else "",
                    cost=f"{ATTACK_AP} AP",
                    group="Act",
                    art="icons/aggression" if risky else "icons/punch",
                    entry="risk" if risky else "interception-fighting",
                    reason=self._short(ATTACK_AP),
                    odds=roll.forecast(),
                    at=patrol.at,
                    act=partial(self._ambush, patrol, risky),
                    worth=roll.chance * (0.6 if risky else 0.5),
                )
            beyond = 2 * patrol.at - self.me.at
            if patrol.at != self.me.at and beyond in self.district.difficulty:
                yield self._bypass_offer(number, patrol, (patrol.at, beyond))

    def _ambush(self, patrol: Patrol, risky: bool) -> None:
        self.me.ap -= ATTACK_AP
        interception.mask_attacks(self.campaign, self.who, patrol, risky=risky)

    def _bypass_offer(self, number: int, patrol: Patrol, path: tuple[Hex, ...]) -> Offer:
        toll, theirs = self.district.toll(path), interception.notice_roll(patrol)
        unseen = sum(
            chance * (1 - chance_to_hold(theirs.odds, verdict.margin))
            for verdict, chance in verdicts(self.move.odds)
            if verdict.success
        )
        odds = Forecast(
            title=f"{self.move.title} against their Sense",
            chances=(Chance("seen", 1 - unseen, Tone.MISS), Chance("unseen", unseen, Tone.HIT)),
            tallies=tuple(Tally(*roll) for roll in (self.move, theirs)),
        )
        fit = min(self.crossing.runners[who].ap for who in self.party)
        return Offer(
            key=f"bypass/{number}",
            label=f"Bypass the {GANGS[patrol.kind].name}",
            cost=f"{toll} AP",
            group="Act",
            art="icons/hidden",
            entry="bypass",
            reason=f"Needs {toll} AP each" if toll > fit else None,
            odds=odds,
            at=path[-1],
            path=path,
            act=partial(self._bypass, patrol, path, toll),
            worth=(self._gain(path) + 3 * unseen) / (1 if self.me.routed else 20),
        )

    def _bypass(self, patrol: Patrol, path: tuple[Hex, ...], toll: int) -> None:
        verdict, theirs = self.move.roll(self.campaign), interception.notice_roll(patrol)
        unseen = verdict.success and not holds(
            theirs.roll(self.campaign, ours=False), verdict.margin
        )
        self._walk(path, toll, patrol if unseen else None)

    # Influence, and standing orders

    def _influence(self) -> Iterator[Offer]:
        crossing, at = self.crossing, self.me.at
        roll = skill_roll(self.member, Stat.INFLUENCE)
        hunted = any(distance(at, one.at) <= 2 for one in crossing.patrols) and self.me.routed
        for key, label, text, tiles, changed in (
            (
                "crowd",
                "Hide in a crowd",
                "Patrols are at -3 to hit anybody on this tile.",
                crossing.crowds,
                [at],
            ),
            (
                "doors",
                "Ask for a short cut",
                "The tiles next to you cost 1 AP less.",
                crossing.doors,
                self.district.around(at),
            ),
        ):
            yield Offer(
                key=key,
                label=label,
                text=text,
                cost=f"{SKILL_AP} AP",
                group="Act",
                art="icons/crowd" if key == "crowd" else "icons/door",
                entry="influencing-a-tile",
                reason="Done already" if set(changed) <= set(tiles) else self._short(SKILL_AP),
                odds=roll.forecast(),
                act=partial(self._sway, roll, tiles, changed),
                worth=0.1 * (key == "crowd" and hunted),
            )

    def _sway(self, roll: Roll, tiles: list[Hex], changed: list[Hex]) -> None:
        self.me.ap -= SKILL_AP
        if roll.roll(self.campaign).success:
            tiles += [at for at in changed if at not in tiles]

    def _settings(self) -> Iterator[Offer]:
        crossing, me = self.crossing, self.me
        other = Stance.AVOID if me.stance is Stance.INTERCEPT else Stance.INTERCEPT
        company = "Keep together" if crossing.together else "Each goes alone"
        for key, label, entry, owner, field, value in (
            (
                "stance",
                "Strike first at patrols" if me.stance is Stance.INTERCEPT else "Dodge patrols",
                "interception-reactions",
                me,
                "stance",
                other,
            ),
            (
                "boost",
                f"Spend {crossing.boost} AP for +{crossing.boost} on Routes",
                "plot-a-route",
                crossing,
                "boost",
                (crossing.boost + 1) % (MAX_BOOST + 1),
            ),
            ("together", company, "tag-along", crossing, "together", not crossing.together),
        ):
            act = partial(setattr, owner, field, value)
            yield Offer(key=key, label=label, cost="Change", group=_HOW, entry=entry, act=act)
        for who, (member, runner) in enumerate(
            zip(self.campaign.state.members, crossing.runners, strict=True)
        ):
            if who != self.who and runner.at != self.goal:
                near = any(distance(runner.at, one.at) <= 1 for one in crossing.patrols)
                yield Offer(
                    key=f"{SELECT}/{who}",
                    label=f"Switch to {member.name}",
                    cost=f"{runner.ap} AP left",
                    group=_HOW,
                    act=partial(setattr, crossing, "active", who),
                    worth=0.05 * (near and runner.ap >= ATTACK_AP > me.ap),
                )
        end = partial(journey.end_turn, self.campaign, self.district)
        yield Offer(
            key=END,
            label="End turn",
            art="icons/end-turn",
            act=end,
            warning=journey.price_of_waiting(crossing),
            worth=0.01,
        )
