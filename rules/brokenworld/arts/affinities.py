"""The multi-class arts: each lends moves of another playsheet, to one hero of a party."""

from rules.brokenworld.playsheets.beggar import sheet as beggar
from rules.brokenworld.playsheets.boss import sheet as boss
from rules.brokenworld.playsheets.fated import sheet as fated
from rules.brokenworld.playsheets.fury import sheet as fury
from rules.brokenworld.playsheets.hunger import sheet as hunger
from rules.brokenworld.playsheets.law import sheet as law
from rules.brokenworld.playsheets.master import sheet as master
from rules.brokenworld.playsheets.refined import sheet as refined
from rules.brokenworld.records import Move


def _affinity(id: str, name: str, *lent: Move) -> Move:
    return Move(id, name, lent, art=True, unique=True)


BELLIGERENT = _affinity("belligerent-affinity", "Belligerent Affinity", fury.SCARRED)
COMPANIONS = _affinity("companions", "Companions", boss.DIRTY_WORK, boss.ENFORCE_WILL)
GEAS = _affinity("geas-affinity", "Geas Affinity", fated.INSPIRE)
MENDICANT = _affinity(
    "mendicant-affinity", "Mendicant Affinity", beggar.IMPOSSIBLE_WEAPONS, beggar.SMALL_FEET
)
MERCILESS_TUTOR = _affinity("merciless-tutor", "Merciless Tutor", master.TUTELAGE)
PEREGRINE = _affinity("peregrine-affinity", "Peregrine Affinity", law.WIELD_THE_OLD_LAW)
COURT = _affinity(
    "court-affinity", "Court Affinity", refined.PLATINUM_SILK, refined.BLOOMING_FLOWERS
)
SORCEROUS = _affinity("sorcerous-affinity", "Sorcerous Affinity", hunger.GEOMANCY)
