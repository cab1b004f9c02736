"""Consequence rolls: after new Wounds, Stagger or Breaks, a fighter rolls Health, Grit or Psyche.

Each such pair is a track. These functions are pure, so play and forecasts share them.
"""

from enum import Enum
from functools import cache, lru_cache

from rules.engine.keys import Key
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.damage import Body, Harm
from rules.hexaldry.effects import Stake
from rules.hexaldry.odds import Odds, verdicts
from rules.hexaldry.sheet import Stat

TRACKS = {Stat.HEALTH: c.WOUNDS, Stat.GRIT: c.STAGGER, Stat.PSYCHE: c.BREAKS}


class Consequence(Enum):
    INJURED = "injured"
    KNOCKED_OUT = "knocked out"
    OFF_BALANCE = "off-balance"
    PRONE = "prone"
    DEAFENED = "deafened"
    NO_REACTION = "no Reaction"
    PANIC = "panic"
    BROKEN = "broken"


_C = Consequence
_TABLE: dict[Stat, tuple[tuple[Consequence, ...], ...]] = {
    # Failed by 1-2, by 3-5, and by 6 or more.
    Stat.HEALTH: ((_C.INJURED,), (_C.KNOCKED_OUT,), (_C.INJURED, _C.KNOCKED_OUT)),
    Stat.GRIT: ((_C.OFF_BALANCE,), (_C.PRONE,), (_C.KNOCKED_OUT,)),
    Stat.PSYCHE: ((_C.NO_REACTION,), (_C.PANIC,), (_C.BROKEN,)),
}
_DAZED: dict[Stat, tuple[tuple[Consequence, ...], ...]] = {
    Stat.HEALTH: ((_C.DEAFENED,),) * 3,
    Stat.GRIT: ((_C.OFF_BALANCE,), (_C.PRONE,), (_C.PRONE,)),
    Stat.PSYCHE: ((_C.NO_REACTION,),) * 3,
}
_AT_STAKE: dict[Consequence, tuple[str, int]] = {
    _C.INJURED: (Stake.INJURY, 1),
    _C.OFF_BALANCE: (c.OFF_BALANCE.id, 1),
    _C.PRONE: (c.PRONE.id, 1),
    _C.DEAFENED: (c.DEAFENED.id, 1),
    _C.NO_REACTION: (Stake.REACTION, -1),
    _C.PANIC: (c.PANIC.id, 1),
}


class Resilience(Key, frozen=True):
    """What a fighter has left to resist consequences with, before the blow."""

    health: int
    grit: int
    psyche: int
    """Each is the stat less the conditions already on its track."""
    life: int
    """How many more Wounds would kill it."""
    rank_and_file: bool
    consequence_penalty: int
    """A penalty on these rolls, from where the blow lands."""
    damage_worsens_consequences: bool


def tracks_to_roll(harm: Harm, body: Body, resilience: Resilience) -> list[tuple[Stat, int, int]]:
    """Each track that must roll, with its new conditions and any further penalty."""
    if not (harm.conditions or harm.kind.dazes):
        return []
    consequence_penalty = (
        resilience.consequence_penalty + harm.effect * resilience.damage_worsens_consequences
    )
    if harm.kind.dazes:
        thresholds = (body.health_threshold, body.grit_threshold, body.psyche_threshold)
        gained = [harm.effect // threshold for threshold in thresholds]
    else:
        stacks = dict(harm.conditions)
        gained = [stacks.get(condition, 0) for condition in TRACKS.values()]
    return [(track, n, consequence_penalty) for track, n in zip(TRACKS, gained, strict=True) if n]


def consequences(
    track: Stat, failed_by: int, *, dazed: bool, rank_and_file: bool
) -> tuple[Consequence, ...]:
    if rank_and_file and track is Stat.HEALTH and not dazed:
        return (Consequence.KNOCKED_OUT,)
    return (_DAZED if dazed else _TABLE)[track][min(failed_by // 3, 2)]


@lru_cache(maxsize=65536)
def harm_stakes(harm: Harm, body: Body, resilience: Resilience) -> tuple[tuple[str, float], ...]:
    """All that some harm is expected to change, its consequences included."""
    stakes: dict[str, float] = {Stake.GUARD: -harm.guard_loss, Stake.ARMOR: -harm.armor_loss}
    stakes.update((condition.id, stacks) for condition, stacks in harm.conditions)
    stays = 0.0 if harm.stacks(c.WOUNDS) >= resilience.life else 1.0
    for track, gained, consequence_penalty in tracks_to_roll(harm, body, resilience):
        target = getattr(resilience, track) - gained - consequence_penalty
        out, risks = _risks(track, target, harm.kind.dazes, resilience.rank_and_file)
        for what, amount in risks:
            stakes[what] = stakes.get(what, 0) + stays * amount
        stays *= 1 - out
    stakes[Stake.OUT] = 1 - stays
    return tuple([(what, amount) for what, amount in stakes.items() if amount])


@cache
def _risks(
    track: Stat, target: int, dazed: bool, rank_and_file: bool
) -> tuple[float, tuple[tuple[str, float], ...]]:
    """The chance that one consequence roll puts a fighter out, and what else it should change."""
    out = 0.0
    stakes: dict[str, float] = {}
    for verdict, chance in verdicts(Odds(target)):
        if verdict.success:
            continue
        failed_by = -verdict.margin
        for result in consequences(track, failed_by, dazed=dazed, rank_and_file=rank_and_file):
            if result in _AT_STAKE:
                what, amount = _AT_STAKE[result]
                stakes[what] = stakes.get(what, 0) + chance * amount
            else:
                out += chance
    return out, tuple(stakes.items())
