"""The statuses that the core and several moves share. What they do is in `afflictions`."""

from rules.brokenworld.hero import Stat
from rules.brokenworld.records import STATUSES, Lasts, Status
from rules.brokenworld.state import Figure

GROUP = Status("Group", "crowd", 3, Lasts.FIGHT)
HUGE = Status("Huge", "terror", 3, Lasts.FIGHT)

FLOORED = Status("Floored", "prone", -0.3, affliction=True)
STUNNED = Status("Stunned", "stun", -0.5, most=3, stops=True, affliction=True)
PINNED = Status("Pinned", "grappled", -0.3, most=3, roots=True, affliction=True)
CRIPPLED = Status("Crippled", "fracture", -0.35, most=3, affliction=True)
BLINDED = Status("Blinded", "eye", -0.6, most=3, affliction=True)
SILENCED = Status("Silenced", "disorient", -0.2, most=3, affliction=True)
DEAFENED = Status("Deafened", "shock", -0.2, most=3, affliction=True)
IN_PAIN = Status("In Pain", "pain", -0.5, most=3, affliction=True)
BLEEDING = Status("Bleeding", "bleed", -0.8, most=2, affliction=True)
POISONED = Status("Poisoned", "drained", -0.9, most=2, affliction=True)
BURNING = Status("Burning", "on-fire", -0.8, most=2, affliction=True)
SHAKEN = Status("Shaken", "terror", -0.4, most=3, affliction=True)
DISARMED = Status("Disarmed", "break", -0.9, Lasts.FIGHT)
DENTED = Status("Dented", "armor", -0.9, Lasts.FIGHT, most=3)
MAIMED = Status("Maimed", "injury", -0.6, Lasts.FIGHT)
HIDDEN = Status("Hidden", "hidden", 0.6, Lasts.FIGHT)
FOCUSED = Status("Focused", "focus", -0.2, Lasts.ROUND, roots=True)
UNLOADED = Status("Unloaded", "shoot", -1.2, Lasts.FIGHT)
EMPOWERED = Status("Empowered", "aggression", 0.8, most=3)
HARMLESS = Status("Harmless", "flag", 0, Lasts.FIGHT)
"""A bystander or a decoy: it neither moves nor threatens."""
SENSELESS = Status("Senseless", "out", -5, Lasts.REST, stops=True)
DEBILITATED = Status("Debilitated", "weary", -1, Lasts.REST, most=9)
"""-1 ongoing for each stack, until a rest."""

STRAINED = {
    stat: Status(f"Strained {stat.title()}", "weary", -0.15, Lasts.REST, most=6) for stat in Stat
}
INJURED = {
    stat: Status(f"Injured {stat.title()}", "injury", -0.3, Lasts.EVER, most=6) for stat in Stat
}


def stopped(who: Figure) -> Status | None:
    return next((STATUSES[id] for id in who.statuses if STATUSES[id].stops), None)


def rooted(who: Figure) -> Status | None:
    return next((STATUSES[id] for id in who.statuses if STATUSES[id].roots), None)
