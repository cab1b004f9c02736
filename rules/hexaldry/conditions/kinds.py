"""The conditions that the core rules deal in. A Style or Mask declares its own."""

from rules.hexaldry.conditions.record import NEARLY_ALL, PHYSICAL, Condition, Kind, Lasts
from rules.hexaldry.stages import Trait

TRAINED = Trait("Trained")
"""The full set of techniques. Rank and file lack it, until something motivates them."""

# The three tracks.
WOUNDS = Condition(
    "Wounds", worth=-3.5, icon="wounds", penalty=1, hinders=NEARLY_ALL, physical=True, eases=True
)
STAGGER = Condition(
    "Stagger", worth=-2.2, icon="stagger", penalty=1, hinders=PHYSICAL, physical=True, eases=True
)
BREAKS = Condition(
    "Breaks", worth=-2, icon="break", penalty=1, hinders={Kind.SKILL, Kind.WILL}, eases=True
)

# The body.
BRUISES = Condition("Bruises", worth=-0.4, icon="bruise")
BLEED = Condition("Bleed", worth=-4, icon="bleed")
PAIN = Condition(
    "Pain", worth=-0.8, icon="pain", penalty=1, hinders={Kind.FEAT}, physical=True, eases=True
)
STUN = Condition("Stun", worth=-0.7, icon="stun")
SHOCK = Condition("Shock", worth=-0.9, icon="shock", eases=True)
FRACTURE = Condition("Fracture", worth=-0.5, icon="fracture", most=6, eases=True)
ON_FIRE = Condition(
    "On Fire", worth=-5, icon="on-fire", most=1, penalty=2, hinders=PHYSICAL | {Kind.SKILL}
)
WEARY = Condition("Weary", worth=-0.5, icon="weary")
PRONE = Condition(
    "Prone", worth=-5, icon="prone", most=1, penalty=3, hinders=NEARLY_ALL, physical=True
)
OFF_BALANCE = Condition(
    "Off-balance",
    worth=-0.8,
    icon="off-balance",
    most=1,
    lasts=Lasts.TO_TURN_START,
    penalty=2,
    hinders={Kind.REACTION},
    physical=True,
)
GRAPPLED = Condition(
    "Grappled", worth=-1.1, icon="grappled", penalty=1, hinders=NEARLY_ALL, physical=True
)
DEAFENED = Condition("Deafened", worth=-0.4, most=1, eases=True)


def _injury(name: str, worth: float, penalty: int, *hinders: Kind) -> Condition:
    return Condition(
        name,
        worth=worth,
        icon="injury",
        most=2,
        penalty=penalty,
        hinders=hinders,
        physical=True,
        eases=True,
    )


HURT_ARM = _injury("Hurt Arm", -2, 1, Kind.ATTACK)
HURT_HAND = _injury("Hurt Hand", -1.5, 0)
HURT_LEG = _injury("Hurt Leg", -2, 2, Kind.FEAT)
HURT_RIBS = _injury("Hurt Ribs", -1.5, 1, Kind.GUARD)
HURT_HEAD = _injury("Hurt Head", -2.5, 2, Kind.SKILL, Kind.REACTION)
HURT_EYE = _injury("Hurt Eye", -4, 2, Kind.ATTACK, Kind.REACTION)
INJURY_BY_DIE = (HURT_LEG, HURT_ARM, HURT_RIBS, HURT_RIBS, HURT_HAND, HURT_HEAD)

# The mind.
TERROR = Condition(
    "Terror", worth=-2, icon="terror", penalty=1, hinders=NEARLY_ALL | {Kind.WILL}, eases=True
)
DISORIENTED = Condition(
    "Disoriented", worth=-1, icon="disorient", penalty=1, hinders={Kind.ATTACK}, eases=True
)
DRAINED = Condition("Drained", worth=-0.6, icon="drained")
PANIC = Condition("Panic", worth=-6, icon="flee", most=1)
ROUTED = Condition("Routed", worth=-20, icon="flee", most=1)
FRENZY = Condition("Frenzy", worth=-1, icon="frenzy", most=1, eases=True)
SURPRISED = Condition("Surprised", worth=-2, icon="surprised", most=1, lasts=Lasts.TO_TURN_START)
UNAWARE = Condition("Unaware", worth=-5, icon="surprised", most=1, lasts=Lasts.TO_TURN_START)

# Advantages.
AGGRESSION = Condition("Aggression", worth=0.5, icon="aggression", penalty=1, hinders={Kind.GUARD})
CUNNING = Condition(
    "Cunning", worth=0.45, icon="cunning", most=5, penalty=-1, hinders={Kind.SKILL, Kind.FEAT}
)
MOTIVATION = Condition("Motivation", worth=0.8, icon="motivation", most=5, includes=[TRAINED])
GLORY = Condition("Glory", worth=1.2, icon="glory", most=4)
FORESIGHT = Condition("Foresight", worth=1.8, icon="foresight", most=3)
BOLSTERED = Condition("Bolstered", worth=0.3, icon="parry", most=3, lasts=Lasts.TO_TURN_START)
HIDDEN = Condition("Hidden", worth=2.5, icon="hidden", most=1)
UNDERSTOOD = Condition("Understood", worth=-0.4, icon="understand", most=1)
