"""Dealing damage, and what a hero rolls on taking it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import reduce
from typing import NamedTuple

from rules.board.hexes import Hex, disc, distance
from rules.brokenworld.blows import (
    ALLY_HURT,
    DEALT,
    HITTING,
    HURT,
    INTERCEPT,
    MAX_EXTRA_DICE,
    NEGATE,
    Blow,
    DamageRoll,
    Defence,
    Harm,
    Hit,
    damage_odds,
    damage_rolled,
    defence_against,
    plain_blow,
)
from rules.brokenworld.conditions import GROUP
from rules.brokenworld.effects import HEALTH, Estimate, Recover, Stake, WeighedOnce, change_health
from rules.brokenworld.fate import last_wound, tempt_fate
from rules.brokenworld.labels import Label, Labelled
from rules.brokenworld.motion import Push, PutOut, Wreck
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import Fight, Fighter, Out
from rules.brokenworld.tags import Shield, Tag
from rules.engine.clauses import span
from rules.engine.effects import Effect, because, note_chance, perform, stake, weigh
from rules.engine.events import Acted, Cue, Told, WentOut
from rules.engine.forecast import DetailedStakes, Stakes
from rules.engine.showing import Fill

FORCEFUL_PUSH = 2
_NO_CRITICALS = 7


class Lose(Effect[Fight]):
    """Points that nothing reduces: stamina first, then wounds, then whatever the last brings."""

    who: Fighter
    points: int
    then: Callable[[int], Effects] | None = None
    """What follows, given the wounds that were lost."""
    past_stamina: bool = False

    def _split(self) -> tuple[int, int]:
        stamina = 0 if self.past_stamina else min(self.points, self.who.stamina)
        return stamina, min(self.points - stamina, self.who.wounds)

    def _fall(self, fight: Fight) -> Effects:
        who = self.who
        if who.hero:
            return [WeighedOnce(("last wound", who.id), lambda: last_wound(fight, who))]
        return [PutOut(who, Out.BROKEN if who[GROUP] else Out.BEATEN)]

    def apply(self, fight: Fight) -> None:
        who = self.who
        if who.out:
            return
        stamina, wounds = self._split()
        change_health(fight, who, -stamina, -wounds)
        if wounds and not who.wounds:
            perform(fight, self._fall(fight))
        if self.then:
            perform(fight, self.then(wounds))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        who = self.who
        if who.out:
            return
        stamina, wounds = self._split()
        stake(stakes, who, Stake.STAMINA, -chance * stamina)
        stake(stakes, who, Stake.WOUNDS, -chance * wounds)
        note_chance(stakes, who, Stake.WOUNDS, chance, -stamina - wounds)
        # A second loss in its wake adds to the damage, but not to the chance that there is any.
        noted = stakes.chances if type(stakes) is DetailedStakes and stamina + wounds else None
        so_far = noted[who.id, Stake.WOUNDS, False] if noted else 0
        # What follows is weighed as things would then stand.
        who.stamina -= stamina
        who.wounds -= wounds
        if wounds and not who.wounds:
            weigh(fight, self._fall(fight), chance, stakes)
            who.out = None if who.hero else Out.BEATEN
        if self.then:
            weigh(fight, self.then(wounds), chance, stakes)
        if noted:
            noted[who.id, Stake.WOUNDS, False] = so_far
        who.out = None
        who.stamina += stamina
        who.wounds += wounds


class _Exchange(NamedTuple):
    """What a blow has changed that matters to the reply, so that the reply is weighed fairly."""

    cover: int
    won: int
    """Stamina, by the one who struck."""
    lost: int
    """Health, by the enemy who was struck. It matters only if the reply can be returned."""

    @contextmanager
    def supposed(self, blow: Blow) -> Iterator[None]:
        who, foe = blow.source or blow.target, blow.target
        before = who.stamina, foe.stamina, foe.wounds, foe.out
        who.stamina += self.won
        foe.wounds -= max(0, self.lost - foe.stamina)
        foe.stamina = max(0, foe.stamina - self.lost)
        foe.out = Out.BEATEN if self.lost and not foe.wounds else foe.out
        try:
            yield
        finally:
            who.stamina, foe.stamina, foe.wounds, foe.out = before


def _exchange(hit: Hit, defence: Defence, *, exact: bool) -> _Exchange:
    who, foe = hit.blow.source or defence.who, defence.who
    won = sum(one.stamina for one in hit.effects if isinstance(one, Recover) and one.who is who)
    returns = exact and foe.foe and (HURT.of(who) or INTERCEPT.of(who))
    lost = min(defence.through(hit), foe.health) if returns else 0
    return _Exchange(hit.cover, min(won, who.most_stamina - who.stamina), lost)


class Deal(Effect[Fight]):
    """Rolls a blow's dice and deals the damage.

    `reply` gives the GM's answering blow, if any, from the armour that the hit earned against it.
    """

    blow: Blow
    reply: Callable[[int], Effects] | None = None

    def _intercepted(self, fight: Fight) -> Effects | None:
        """What happens instead, if a rule of the target's or an ally's steps in."""
        blow, target = self.blow, self.blow.target
        allies = (one for one in fight.fighters if one.side == target.side and one is not target)
        for who in (target, *allies):
            for hook in () if who.out else INTERCEPT.of(who):
                if (hook, who.id) not in blow.passed:
                    twin = blow.copy()
                    twin.passed += ((hook, who.id),)
                    if (instead := hook(twin, who)) is not None:
                        return [*instead, *(self.reply(0) if self.reply else ())]
        return None

    def faces(self, defence: Defence) -> tuple[int, int]:
        """The highest face that glances, and the lowest that is critical."""
        blow = self.blow
        allowed = defence.criticals and (not blow.weapon or blow.weapon.criticals)
        return max(blow.glance_to, defence.glance_to), (
            blow.critical_from if allowed else _NO_CRITICALS
        )

    def hit(self, fall: DamageRoll) -> Hit:
        blow = self.blow
        hit = Hit(blow, fall, {*blow.tags}, {*blow.ignores}, blow.pierce)
        for flourish in blow.flourishes if fall.fours else ():
            flourish(hit)
        for hook in HITTING.of(blow.source) if blow.source else ():
            hook(hit)
        return hit

    def _throw(self, fight: Fight, defence: Defence) -> DamageRoll:
        blow, reading = self.blow, self.faces(defence)
        thrown = [] if blow.thrown is None else blow.thrown
        fresh = blow.count > len(thrown)

        def outcome(faces: tuple[int, ...]) -> DamageRoll:
            fall = reduce(lambda so_far, face: so_far.plus(face, *reading), faces, DamageRoll())
            return fall if blow.fours_add_dice else self._what_matters(fall)

        thrown += fight.dice.roll_for(blow.count - len(thrown), "damage", outcome) if fresh else ()
        faces = thrown[: blow.count]
        fall = DamageRoll()
        for face in faces:
            before, fall = fall.fours, fall.plus(face, *reading)
            if blow.fours_add_dice and before < fall.fours <= MAX_EXTRA_DICE:
                faces.append(fight.dice.d6("damage"))
        if fresh:
            fight.log.append(damage_rolled(blow, faces, fall))
        return fall

    def apply(self, fight: Fight) -> None:
        if self.blow.target.out:
            return perform(fight, self.reply(0) if self.reply else ())
        if (instead := self._intercepted(fight)) is not None:
            return perform(fight, instead)
        defence = defence_against(self.blow, self.blow.target)
        perform(fight, [*self.blow.costs, *defence.costs])
        hit = self.hit(self._throw(fight, defence))
        if Tag.AREA in hit.tags:
            hexes = tuple(_centre(self.blow) + step for step in disc(self.blow.radius))
            Fill(hexes, self.blow.element).apply(fight)
        perform(fight, because(self.blow.label.id, _landing(hit, defence)))
        replied = len(fight.log)
        perform(fight, self.reply(hit.cover) if self.reply else ())
        return _fall_after_reply(fight, self.blow.target, replied)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        blow = self.blow
        if blow.target.out:
            return weigh(fight, self.reply(0) if self.reply else (), chance, stakes)
        if (instead := self._intercepted(fight)) is not None:
            return weigh(fight, instead, chance, stakes)
        defence = defence_against(blow, blow.target)
        weigh(fight, [*blow.costs, *defence.costs], chance, stakes)
        cases: dict[_Exchange, float] = {}
        for fall, odds in self._distinct(defence):
            hit = self.hit(fall)
            weigh(fight, _landing(hit, defence), chance * odds, stakes)
            if self.reply:
                case = _exchange(hit, defence, exact=not isinstance(stakes, Estimate))
                cases[case] = cases.get(case, 0) + odds
        for case, odds in cases.items():
            with case.supposed(blow):
                weigh(fight, self.reply(case.cover) if self.reply else (), chance * odds, stakes)
        return None

    def health_costs(self) -> set[int]:
        """Every amount of Health that the blow itself could cost its target."""
        who = self.blow.target
        defence = defence_against(self.blow, who)
        points = (_points(self.hit(fall), defence) for fall, _ in self._distinct(defence))
        return {min(one, who.health) for one in points}

    def in_health(self) -> str:
        """Such as "0-5 Health". A die is not worth its face, so "3d6" would mislead."""
        return f"{span(self.health_costs())} {HEALTH}"

    def _distinct(self, defence: Defence) -> Iterator[tuple[DamageRoll, float]]:
        """The outcomes of the dice with their chances, merging those that no rule tells apart."""
        blow = self.blow
        merged: dict[DamageRoll, float] = {}
        for fall, odds in damage_odds(blow.count, *self.faces(defence), blow.fours_add_dice):
            key = self._what_matters(fall)
            merged[key] = merged.get(key, 0) + odds
        return iter(merged.items())

    def _what_matters(self, fall: DamageRoll) -> DamageRoll:
        blow, source = self.blow, self.blow.source
        watched = blow.then or (source and (HITTING.of(source) or DEALT.of(source)))
        return fall if watched else DamageRoll(fall.points, fall.fours if blow.flourishes else 0)


def _fall_after_reply(fight: Fight, who: Fighter, replied: int) -> None:
    """Traded blows land together, so one who is felled is seen to strike before it falls."""
    log = fight.log
    if who.out and any(isinstance(one, Acted) and one.who == who.id for one in log[replied:]):
        falls = [one for one in log[:replied] if isinstance(one, WentOut) and one.who == who.id]
        for fall in falls[-1:]:
            log.remove(fall)
            log.append(fall)


def _centre(blow: Blow) -> Hex:
    return (blow.source if blow.source and blow.centred_on_source else blow.target).at


def _landing(hit: Hit, defence: Defence) -> Effects:
    """All that a hit does: to its target, to others in its area or beside it, and to objects."""
    blow = hit.blow
    fight, source = blow.fight, blow.source
    centre = _centre(blow)
    caught = _caught(hit, centre) if Tag.AREA in hit.tags else []
    beside = _beside(hit, caught) if Tag.MESSY in hit.tags else None
    yield from _land(hit, defence)
    for who in caught:
        other = defence_against(blow, who)
        yield from other.costs
        yield from _land(hit, other)
    if beside:
        yield Deal(plain_blow(fight, source, beside, Label("messy", "Messy"), 1))
    if {Tag.AREA, Tag.DESTRUCTIVE} <= hit.tags:
        for step in disc(blow.radius):
            yield Wreck(centre + step, hit.fall.points, hit.pierce)


def _caught(hit: Hit, centre: Hex) -> list[Fighter]:
    """Who else is in the area. Only fire and explosives catch allies, and nothing the Supreme."""
    blow = hit.blow
    blind = Tag.INDISCRIMINATE in hit.tags
    return [
        one
        for one in blow.fight.standing()
        if one is not blow.target
        and distance(centre, one.at) <= blow.radius
        and (blind or one.side == blow.target.side)
        and not (blow.centred_on_source and one is blow.source)
        and not (one.foe and one.foe.supreme)
    ]


def _beside(hit: Hit, caught: list[Fighter]) -> Fighter | None:
    """Who takes the extra die of a messy blow."""
    near = hit.blow.fight.allies(hit.blow.target, 1)
    struck = {one.id for one in caught}
    return next((one for one in near if one.id not in struck and one is not hit.blow.source), None)


class _Narrate(Effect[Fight]):
    hit: Hit
    defence: Defence
    points: int

    def apply(self, fight: Fight) -> None:
        taken = [(name, -amount) for name, amount in self.defence.reductions(self.hit)]
        sums = [("Dice", self.hit.fall.points), *taken]
        left = sum(amount for _, amount in sums)
        sums += self.defence.extra if left > 0 else [("No less than none", -left)]
        through = self.defence.through(self.hit)
        sums.append(("Limit on one blow", through - sum(amount for _, amount in sums)))
        sums.append(("Slain outright" if self.points else "Negated", self.points - through))
        what = "takes-damage" if self.points else "takes-no-damage"
        cue = Cue.HIT if self.points else Cue.BLOCK
        source = self.hit.blow.source
        fight.log.append(
            Told(
                self.defence.who.id,
                what,
                cue,
                modifiers=(sums[0], *(term for term in sums[1:] if term[1])),
                other=source.id if source else None,
                amount=self.points,
            )
        )


def _points(hit: Hit, defence: Defence) -> int:
    """What gets through to one victim, or all its Health if that slays it outright."""
    blow, who = hit.blow, defence.who
    points = defence.through(hit)
    if who is blow.target and blow.slays_from is not None and points >= blow.slays_from:
        return max(points, who.health) if defence.most is None else points
    return points


def _land(hit: Hit, defence: Defence) -> Effects:
    """What a hit does to one victim."""
    blow, who = hit.blow, defence.who
    points = _points(hit, defence)
    for negate in NEGATE.of(who) if points else ():
        if (price := negate(defence, points)) is not None:
            yield from price
            points = 0
            break
    fatal = points >= who.health

    def afterwards(wounds: int) -> Effects:
        fight, source, harm = blow.fight, blow.source, Harm(hit, who, points, wounds)
        if who.hero and points and not fatal and blow.tempts_fate and defence.tempts_fate:
            yield WeighedOnce(
                ("tempt fate", who.id, who.stamina, who.wounds),
                lambda: [tempt_fate(fight, who, source, lambda: [weakness(fight, who)])],
            )
        for hook in HURT.of(who):
            yield from hook(harm)
        for ally in fight.fighters if points else ():
            if ally.side == who.side and ally is not who and not ally.out:
                for watch in ALLY_HURT.of(ally):
                    yield from watch(harm, ally)
        for hook in DEALT.of(source) if source else ():
            yield from hook(harm)
        if who is blow.target:
            yield from hit.effects
            for also in blow.then:
                yield from also(harm)
        for splash in hit.splash:
            yield from splash(who)
        if Tag.FORCEFUL in hit.tags and source and not blow.grapples:
            yield Push(who, source, FORCEFUL_PUSH, smashes=Tag.DESTRUCTIVE in hit.tags)

    yield _Narrate(hit, defence, points)
    yield Lose(who, points, afterwards)


def weakness(fight: Fight, who: Fighter) -> Deal:
    """Tempt Fate's extra die."""
    return raw_damage(fight, who, Label("hidden-weakness", "Hidden weakness"))


def raw_damage(
    fight: Fight, who: Fighter, label: Labelled, dice: int = 1, element: str = ""
) -> Deal:
    """Dice from no one, which nothing worn can stop and which do not tempt fate."""
    blow = plain_blow(fight, None, who, label, dice, ignores=Shield, element=element)
    blow.tempts_fate = False
    return Deal(blow)
