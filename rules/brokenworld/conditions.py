"""The conditions that the core and several moves share. What they do is in `afflictions`."""

from rules.brokenworld.hero import Stat
from rules.brokenworld.records import CONDITIONS, Condition, Lasts
from rules.brokenworld.state import Fighter

GROUP = Condition("group", "Group", "crowd", 3, Lasts.FIGHT)
HUGE = Condition("huge", "Huge", "terror", 3, Lasts.FIGHT)

FLOORED = Condition("floored", "Floored", "prone", -0.3, affliction=True)
STUNNED = Condition("stunned", "Stunned", "stun", -0.5, most=3, stops=True, affliction=True)
PINNED = Condition("pinned", "Pinned", "grappled", -0.3, most=3, roots=True, affliction=True)
CRIPPLED = Condition("crippled", "Crippled", "fracture", -0.35, most=3, affliction=True)
BLINDED = Condition("blinded", "Blinded", "eye", -0.6, most=3, affliction=True)
SILENCED = Condition("silenced", "Silenced", "disorient", -0.2, most=3, affliction=True)
DEAFENED = Condition("deafened", "Deafened", "shock", -0.2, most=3, affliction=True)
IN_PAIN = Condition("in-pain", "In Pain", "pain", -0.5, most=3, affliction=True)
BLEEDING = Condition("bleeding", "Bleeding", "bleed", -0.8, most=2, affliction=True)
POISONED = Condition("poisoned", "Poisoned", "drained", -0.9, most=2, affliction=True)
BURNING = Condition("burning", "Burning", "on-fire", -0.8, most=2, affliction=True)
SHAKEN = Condition("shaken", "Shaken", "terror", -0.4, most=3, affliction=True)
DISARMED = Condition("disarmed", "Disarmed", "break", -0.9, Lasts.FIGHT)
DENTED = Condition("dented", "Dented", "armor", -0.9, Lasts.FIGHT, most=3)
MAIMED = Condition("maimed", "Maimed", "injury", -0.6, Lasts.FIGHT)
HIDDEN = Condition("hidden", "Hidden", "hidden", 0.6, Lasts.FIGHT)
FOCUSED = Condition("focused", "Focused", "focus", -0.2, Lasts.ROUND, roots=True)
UNLOADED = Condition("unloaded", "Unloaded", "shoot", -1.2, Lasts.FIGHT)
EMPOWERED = Condition("empowered", "Empowered", "aggression", 0.8, most=3)
HARMLESS = Condition("harmless", "Harmless", "flag", 0, Lasts.FIGHT)
"""A bystander or a decoy: it neither moves nor threatens."""
SENSELESS = Condition("senseless", "Senseless", "out", -5, Lasts.REST, stops=True)
DEBILITATED = Condition("debilitated", "Debilitated", "weary", -1, Lasts.REST, most=9)
"""-1 ongoing for each stack, until a rest."""

STRAINED = {
    stat: Condition(
        f"strained-{stat}", f"Strained {stat.title()}", "weary", -0.15, Lasts.REST, most=6
    )
    for stat in Stat
}
INJURED = {
    stat: Condition(
        f"injured-{stat}", f"Injured {stat.title()}", "injury", -0.3, Lasts.EVER, most=6
    )
    for stat in Stat
}


def stopped(who: Fighter) -> Condition | None:
    return next((CONDITIONS[id] for id in who.conditions if CONDITIONS[id].stops), None)


def rooted(who: Fighter) -> Condition | None:
    return next((CONDITIONS[id] for id in who.conditions if CONDITIONS[id].roots), None)
