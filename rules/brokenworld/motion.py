"""Effects that move fighters and things, and take them on and off the board."""

from collections.abc import Iterable

from rules.board.hexes import STEP, Hex, direction_to, disc
from rules.brokenworld.conditions import DISARMED, FLOORED, GROUP, HARMLESS, HUGE
from rules.brokenworld.effects import Do, EndThreat, Gain, Stake, resisted
from rules.brokenworld.fighters import npc
from rules.brokenworld.gear.items import Weapon, item
from rules.brokenworld.ground import (
    DOOR,
    OPEN_DOOR,
    PROPS,
    RUBBLE,
    free_near,
    is_free,
    threat_holds,
)
from rules.brokenworld.labels import Label
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.stages import Effects
from rules.brokenworld.state import MAX_FIGHTERS, Fight, Fighter, Out
from rules.brokenworld.tags import Tag
from rules.engine.effects import Compound, Effect, Tell, stake
from rules.engine.events import Cue, Motion, Moved, Told, WentOut
from rules.engine.foes import Foe
from rules.engine.forecast import DetailedStakes, Stakes
from rules.engine.goals import NOBODY


def let_go(fight: Fight, who: Fighter) -> None:
    """Ends any grapple that it is in, on either side."""
    who.holding = NOBODY
    if holder := fight.holder_of(who):
        holder.holding = NOBODY


class Place(Effect[Fight]):
    """Puts a fighter on a free hex, by a leap or a shove. Any grapple ends."""

    who: Fighter
    to: Hex
    motion: Motion = Motion.DASH

    def apply(self, fight: Fight) -> None:
        who = self.who
        if not who.out and is_free(fight, self.to):
            if not threat_holds(fight, who, self.to):
                who.threat = None
            let_go(fight, who)
            step(fight, who, self.to, self.motion)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if isinstance(stakes, DetailedStakes) and self.motion is Motion.SHOVE:
            stakes.driven[self.who.id, self.to] += chance
        if not threat_holds(fight, self.who, self.to):
            EndThreat(self.who).weigh(fight, chance, stakes)


def step(fight: Fight, who: Fighter, to: Hex, motion: Motion) -> None:
    fight.log.append(Moved(who.id, who.at, to, motion))
    who.at = to
    if fight.props.get(to) == DOOR:
        fight.props[to] = OPEN_DOOR
        fight.log.append(Told(who.id, "opens-the-door", Cue.DOOR, to))


class Push(Compound[Fight]):
    """Straight away from `by`, or towards it if `hexes` is negative. What cannot move is floored.

    Only the huge, or a push of `any_size`, can shift the huge.
    """

    who: Fighter
    by: Fighter
    hexes: int
    smashes: bool = False
    any_size: bool = False

    def parts(self, fight: Fight) -> Effects:
        who, by = self.who, self.by
        if who.out or who.at == by.at or (who[HUGE] and not (by[HUGE] or self.any_size)):
            return
        if (instead := resisted(fight, who, "push", by)) is not None:
            yield from instead
            return
        heading = STEP[direction_to(by.at, who.at)] * (1 if self.hexes > 0 else -1)
        board, at, drop = fight.board, who.at, 0
        for _ in range(abs(self.hexes)):
            ahead = at + heading
            if not is_free(fight, ahead) or board.elevation(ahead) > board.elevation(at) + 1:
                if self.smashes:
                    yield Wreck(ahead, 3, 0)
                break
            drop = max(drop, board.elevation(at) - board.elevation(ahead))
            at = ahead
        if at != who.at:
            yield Place(who, at, Motion.SHOVE)
        elif self.hexes > 0:
            yield Gain(who, FLOORED, by=by)
        if drop > 1:
            yield from _fall(fight, who, drop - 1)


def _fall(fight: Fight, who: Fighter, dice: int) -> Effects:
    # Damage pushes, and a push can deal damage, so one of the two has to be imported late.
    from rules.brokenworld.damage import raw_damage

    instead = resisted(fight, who, "fall", None)
    falling = [
        raw_damage(fight, who, Label("fall", "Fall"), min(dice, 4), "earth"),
        Gain(who, FLOORED),
    ]
    return falling if instead is None else instead


class Grab(Compound[Fight]):
    holder: Fighter
    who: Fighter
    any_size: bool = False

    def parts(self, fight: Fight) -> Effects:
        holder, who = self.holder, self.who
        if who.out or holder.out or ((who[GROUP] or who[HUGE]) and not self.any_size):
            return ()
        instead = resisted(fight, who, "grab", holder)
        return [_Hold(holder, who), EndThreat(who)] if instead is None else instead


class _Hold(Effect[Fight]):
    holder: Fighter
    who: Fighter

    def apply(self, fight: Fight) -> None:
        let_go(fight, self.who)
        self.holder.holding = self.who.id
        fight.tell(self.who, "is-grappled-by", Cue.BANE, other=self.holder)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.HELD, chance * (self.holder.holding != self.who.id))


class Release(Effect[Fight]):
    """Frees one who is held."""

    who: Fighter

    def apply(self, fight: Fight) -> None:
        if holder := fight.holder_of(self.who):
            holder.holding = NOBODY
            fight.tell(self.who, "is-free", Cue.BOON)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.HELD, -chance * bool(fight.holder_of(self.who)))


class PutOut(Effect[Fight]):
    who: Fighter
    how: Out

    def apply(self, fight: Fight) -> None:
        who = self.who
        if not who.out:
            let_go(fight, who)
            who.out, who.threat = self.how, None
            fight.log.append(WentOut(who.id, self.how.value))
            if (prize := fight.terms.goal.item) in who.gear and self.how is not Out.ESCAPED:
                Discard(who, prize, "drops-item", who.at).apply(fight)

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        if not self.who.out:
            stake(stakes, self.who, Stake.OUT, chance)
            EndThreat(self.who).weigh(fight, chance, stakes)


class Discard(Effect[Fight]):
    """Takes one item from a fighter: for good, unless it lands on a hex."""

    who: Fighter
    id: str
    what: str = ""
    """The id of a sentence that tells of it, if one should."""
    lands: Hex | None = None

    def apply(self, fight: Fight) -> None:
        gear = list(self.who.gear)
        if self.id in gear:
            gear.remove(self.id)
            self.who.gear = tuple(gear)
            if self.lands is not None:
                fight.floor[self.lands] = (*fight.floor.get(self.lands, ()), self.id)
            if self.what:
                fight.tell(self.who, self.what, things=(item(self.id).name.lower(),))

    def weigh(self, fight: Fight, chance: float, stakes: Stakes) -> None:
        stake(stakes, self.who, Stake.ADVANTAGE, -0.4 * chance)


def droppable(who: Fighter) -> str | None:
    """The weapon that it would lose. One that is hidden or infinite is never all lost."""
    for one in map(item, who.gear):
        kept = {Tag.HIDDEN, Tag.INFINITE}.intersection(one.tags)
        if isinstance(one, Weapon) and not (one.natural or one.spent or kept):
            return one.id
    return None


class Disarm(Compound[Fight]):
    who: Fighter
    by: Fighter | None = None

    def parts(self, fight: Fight) -> Effects:
        who = self.who
        if (instead := resisted(fight, who, "disarm", self.by)) is not None:
            return instead
        if who.foe and who.foe.weapons:
            return [Gain(who, DISARMED)]
        if who.hero and (id := droppable(who)):
            lands = free_near(fight, who.at, 1)
            return [Discard(who, id, "loses-hold-of-item", who.at if lands is None else lands)]
        return ()


class Wreck(Effect[Fight]):
    """Damage to whatever object is on a hex."""

    at: Hex
    points: int
    pierce: int

    def _wounds(self, fight: Fight) -> tuple[int, int] | None:
        """What the object would then have taken, and what it can take."""
        make = PROPS[fight.props[self.at]].make if self.at in fight.props else None
        if not make:
            return None
        through = max(0, self.points - max(0, make[1] - self.pierce))
        return fight.cracks.get(self.at, 0) + through, make[0]

    def breaks(self, fight: Fight) -> bool:
        wounds = self._wounds(fight)
        return wounds is not None and wounds[0] >= wounds[1]

    def apply(self, fight: Fight) -> None:
        if not (wounds := self._wounds(fight)):
            return
        name = PROPS[fight.props[self.at]].name
        if self.breaks(fight):
            fight.props[self.at] = RUBBLE
            fight.cracks.pop(self.at, None)
            fight.log.append(Told(None, "prop-smashed", Cue.CRASH, self.at, things=(name,)))
        else:
            fight.cracks[self.at] = wounds[0]
            left = wounds[1] - wounds[0]
            fight.log.append(
                Told(None, "prop-holds", Cue.BLOCK, self.at, amount=left, things=(name,))
            )


class Cloud(Effect[Fight]):
    """Fills the open hexes around one with smoke, gas or fire."""

    at: Hex
    kind: str
    radius: int = 1
    rounds: int = 2

    def hexes(self, fight: Fight) -> list[Hex]:
        return [self.at + one for one in disc(self.radius) if self.at + one in fight.board.exits]

    def apply(self, fight: Fight) -> None:
        fight.clouds.update(dict.fromkeys(self.hexes(fight), (self.kind, self.rounds)))


class Summon(Compound[Fight]):
    """A fighter that the GM runs, on the free hex nearest to `at`. With a master, it serves them.

    Give it HARMLESS to make a decoy, and any other rule that it should hold.
    """

    foe: Foe
    side: int
    at: Hex
    master: Fighter | None = None
    rules: Iterable[BrokenWorldRule] = ()

    def parts(self, fight: Fight) -> Effects:
        at = free_near(fight, self.at)
        valued_by = self.master or next(
            (one for one in fight.standing() if one.side != self.side), None
        )
        if at is None or valued_by is None or len(fight.fighters) >= MAX_FIGHTERS:
            return
        fighter = npc(self.foe, len(fight.fighters), self.side, at, valued_by.facing, self.rules)
        fighter.master = self.master.id if self.master else NOBODY
        worth = 0.6 if fighter[HARMLESS] else 0.5 * (self.foe.dice + self.foe.wounds)
        yield Do(
            valued_by, worth if self.master else -worth, lambda: fight.fighters.append(fighter)
        )
        yield Tell(None, "joins-the-fight", Cue.REVEAL, other=fighter)
