"""The records that damage passes through: a Blow meets a Defence, the dice make it a Hit, and
each victim comes to Harm."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from rules.brokenworld.actions import Action
from rules.brokenworld.conditions import GROUP, HUGE
from rules.brokenworld.gear.items import Weapon
from rules.brokenworld.labels import Labelled
from rules.brokenworld.numbers import armor, damage_dice
from rules.brokenworld.records import BrokenWorldRule
from rules.brokenworld.rolls import Band, Result
from rules.brokenworld.stages import BOOK, Effects
from rules.brokenworld.state import Fight, Fighter
from rules.brokenworld.tags import Shield, Tag
from rules.engine.effects import Effect, EffectStage
from rules.engine.events import Modifier, Rolled
from rules.engine.hooks import Stage

FLOURISH_FACE = 4
MAX_EXTRA_DICE = 12
"""Where dice that breed more dice stop, in play and in the forecast alike."""


@dataclass(slots=True)
class Blow:
    """Damage that is about to be rolled. The STRIKING stage fills it in."""

    fight: Fight
    source: Fighter | None
    target: Fighter
    label: Labelled
    """The weapon, move or hazard that deals it."""
    dice: list[Modifier]
    tags: set[Tag] = field(default_factory=set)
    pierce: int = 0
    ignores: set[Shield] = field(default_factory=set)
    critical_from: int = 6
    """A die that shows this or more deals 2 points instead of 1."""
    glance_to: int = 1
    """A die that shows this or less deals nothing."""
    fours_add_dice: bool = False
    """Each 4 adds another die."""
    slays_from: int | None = None
    """So many points, after armour, fell the target outright."""
    flourishes: list[Callable[[Hit], None]] = field(default_factory=list)
    """Each is called when any die shows 4."""
    then: list[Callable[[Harm], Effects]] = field(default_factory=list)
    """What else befalls the target."""
    costs: list[Effect[Fight]] = field(default_factory=list)
    radius: int = 1
    """Of its area, if it has or gains one."""
    centred_on_source: bool = False
    """Its area is around the source, as a melee attack's is."""
    element: str = ""
    tempts_fate: bool = True
    """Whether a hero who is hurt by it must roll Tempt Fate."""
    reprisal: bool = False
    """Whether it is the GM's answer to a roll."""
    action: Action | None = None
    weapon: Weapon | None = None
    result: Result | None = None
    """Of the roll that delivered it. Only an attack has one."""
    grapples: bool = False
    grapples_any: bool = False
    """Even a group, or someone huge."""
    exposes: bool = False
    """Whether the GM answers it, even though it hit."""
    passed: tuple[object, ...] = ()
    """The interceptions that it has been through, so that none is tried twice."""
    dice_for: frozenset[str] = frozenset()
    """The ids of the rules that `add_die_for` has given a die."""
    thrown: list[int] | None = None
    """Shared by the blows of one area attack, so that its dice are rolled once for all."""

    @property
    def count(self) -> int:
        return max(0, sum(amount for _, amount in self.dice))

    @property
    def full_success(self) -> bool:
        return self.result is not None and self.result.band is Band.SUCCESS

    def add(self, name: str, dice: int = 1) -> None:
        if dice:
            self.dice.append((name, int(dice)))

    def add_die_for(self, rule: BrokenWorldRule) -> None:
        """A die that another rule may look for, in `dice_for`, or take away."""
        self.dice_for |= {rule.id}
        self.add(rule.name)

    def remove_die_for(self, rule: BrokenWorldRule) -> None:
        self.dice_for -= {rule.id}
        self.dice.remove((rule.name, 1))

    def chose(self, rule: BrokenWorldRule) -> str:
        return self.action.chose(rule) if self.action else ""

    def copy(self) -> Blow:
        return replace(self, dice=[*self.dice], tags={*self.tags}, ignores={*self.ignores})

    def gathered(self) -> Blow:
        """Completes the blow: asks the source's rules what they add."""
        for hook in STRIKING.of(self.source) if self.source else ():
            hook(self)
        return self


def usual_blow(fight: Fight, source: Fighter, target: Fighter, label: Labelled) -> Blow:
    """A fighter's own damage, not yet gathered."""
    blow = Blow(fight, source, target, label, [("Damage", damage_dice(fight, source))])
    for size in (GROUP, HUGE):
        if source[size] and not target[size]:
            blow.add_die_for(size)
    return blow


def plain_blow(
    fight: Fight,
    source: Fighter | None,
    target: Fighter,
    label: Labelled,
    dice: int,
    *,
    tags: Iterable[Tag] = (),
    pierce: int = 0,
    ignores: Iterable[Shield] = (),
    element: str = "",
) -> Blow:
    """So many dice. Gather it, if the source's rules should add to it."""
    return Blow(
        fight,
        source,
        target,
        label,
        [(label.name, dice)],
        {*tags},
        pierce,
        {*ignores},
        element=element,
    )


@dataclass(slots=True)
class Defence:
    """What one victim has against a blow. The STRUCK stage fills it in."""

    blow: Blow
    who: Fighter
    armor: int
    points: list[Modifier] = field(default_factory=list)
    """Taken off the damage."""
    extra: list[Modifier] = field(default_factory=list)
    """Added to damage that gets through."""
    glance_to: int = 1
    criticals: bool = True
    most: int | None = None
    """A cap on the damage, after all else."""
    tempts_fate: bool = True
    costs: list[Effect[Fight]] = field(default_factory=list)

    def reductions(self, hit: Hit) -> list[Modifier]:
        """Everything that takes points off this hit."""
        source, ignores = self.blow.source, hit.ignores
        found = [] if Shield.ARMOR in ignores else [("Armour", max(0, self.armor - hit.pierce))]
        for size, shield in ((GROUP, Shield.GROUP), (HUGE, Shield.HUGE)):
            cancelled = shield in ignores or (size is GROUP and Tag.AREA in hit.tags)
            if self.who[size] and not cancelled and not (source and source[size]):
                found.append((size.name, 1))
        return [(name, amount) for name, amount in (*found, *self.points) if amount]

    def through(self, hit: Hit) -> int:
        """The points that the victim takes."""
        points = hit.fall.points - sum(amount for _, amount in self.reductions(hit))
        points = points + sum(amount for _, amount in self.extra) if points > 0 else 0
        return points if self.most is None else min(points, self.most)


def defence_against(blow: Blow, who: Fighter) -> Defence:
    """Asks the victim's rules, and its allies', what they set against the blow."""
    fight = blow.fight
    defence = Defence(blow, who, armor(fight, who))
    for hook in STRUCK.of(who):
        hook(defence)
    for ally in fight.fighters:
        if ally.side == who.side and ally is not who and not ally.out:
            for shield in ALLY_STRUCK.of(ally):
                shield(defence, ally)
    return defence


class DamageRoll(NamedTuple):
    """The damage dice as they fell: the points, and how many dice showed each special face."""

    points: int = 0
    fours: int = 0
    criticals: int = 0
    glances: int = 0

    def plus(self, face: int, glance_to: int, critical_from: int) -> DamageRoll:
        glance = face <= glance_to
        critical = not glance and face >= critical_from
        return DamageRoll(
            self.points + 1 - glance + critical,
            self.fours + (face == FLOURISH_FACE),
            self.criticals + critical,
            self.glances + glance,
        )


def damage_rolled(blow: Blow, faces: Sequence[int], fall: DamageRoll) -> Rolled:
    """The event for a blow's dice."""
    who = blow.source or blow.target
    return Rolled(
        who.id,
        "Damage",
        tuple(faces),
        tuple(blow.dice),
        "damage-dealt",
        success=True,
        critical=fall.criticals > 0,
        chance=1.0,
        total=fall.points,
        cause=blow.label.id,
        kind="damage",
    )


@cache
def damage_odds(
    count: int, glance_to: int, critical_from: int, fours_add_dice: bool
) -> tuple[tuple[DamageRoll, float], ...]:
    """Every way that the dice can fall, with its chance."""
    done: dict[DamageRoll, float] = {}
    rolling = {DamageRoll(): 1.0}
    for thrown in range(count + MAX_EXTRA_DICE + 1):
        following: dict[DamageRoll, float] = defaultdict(float)
        for fall, chance in rolling.items():
            if thrown >= count + fours_add_dice * min(fall.fours, MAX_EXTRA_DICE):
                done[fall] = done.get(fall, 0) + chance
                continue
            for face in range(1, 7):
                following[fall.plus(face, glance_to, critical_from)] += chance / 6
        rolling = following
    return tuple(done.items())


@dataclass(slots=True)
class Hit:
    """A blow whose dice have fallen. Flourishes and the HITTING stage add to it."""

    blow: Blow
    fall: DamageRoll
    tags: set[Tag]
    ignores: set[Shield]
    pierce: int
    effects: list[Effect[Fight]] = field(default_factory=list)
    splash: list[Callable[[Fighter], Effects]] = field(default_factory=list)
    """What befalls each victim."""
    cover: int = 0
    """Armour that the attacker gains against the GM's answering blow."""


@dataclass(slots=True)
class Harm:
    """What one victim has just suffered."""

    hit: Hit
    who: Fighter
    points: int
    wounds: int

    @property
    def fight(self) -> Fight:
        return self.hit.blow.fight

    @property
    def source(self) -> Fighter | None:
        return self.hit.blow.source

    @property
    def felled(self) -> bool:
        return self.who.out is not None and self.points > 0


# The stages of damage, in order.
STRIKING: Stage[Callable[[Blow], None]] = Stage(BOOK)
"""Its holder is about to deal damage: add dice and tags here."""
INTERCEPT: Stage[Callable[[Blow, Fighter], Effects | None]] = EffectStage(BOOK)
"""Asked of the target, then of its allies. Effects take the place of the blow; to let it
through after all, they include `Deal(blow)`, perhaps with another target or more dice."""
STRUCK: Stage[Callable[[Defence], None]] = Stage(BOOK)
"""Its holder is about to take damage: add to its defence here."""
ALLY_STRUCK: Stage[Callable[[Defence, Fighter], None]] = Stage(BOOK)
HITTING: Stage[Callable[[Hit], None]] = Stage(BOOK)
"""The damage dice have fallen: a flourish of the holder's own goes here."""
NEGATE: Stage[Callable[[Defence, int], Effects | None]] = EffectStage(BOOK)
"""Given the points that got through. Effects are the price of taking none of them."""
HURT: Stage[Callable[[Harm], Effects]] = EffectStage(BOOK)
"""Its holder has been hit, even if no point got through."""
ALLY_HURT: Stage[Callable[[Harm, Fighter], Effects]] = EffectStage(BOOK)
DEALT: Stage[Callable[[Harm], Effects]] = EffectStage(BOOK)
"""Its holder has hit someone, even if no point got through."""
