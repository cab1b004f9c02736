"""The conditions that the core rules deal in. A Style or Mask declares its own."""

from rules.hexaldry.conditions.record import NEARLY_ALL, PHYSICAL, Condition, Kind, Lasts
from rules.hexaldry.stages import Trait

TRAINED = Trait("trained", "Trained")
"""The full set of techniques. Rank and file lack it, until something motivates them."""

# The three tracks.
WOUNDS = Condition(
    "wounds",
    "Wounds",
    worth=-3.5,
    icon="wounds",
    penalty=1,
    hinders=NEARLY_ALL,
    physical=True,
    eases=True,
)
STAGGER = Condition(
    "stagger",
    "Stagger",
    worth=-2.2,
    icon="stagger",
    penalty=1,
    hinders=PHYSICAL,
    physical=True,
    eases=True,
)
BREAKS = Condition(
    "breaks",
    "Breaks",
    worth=-2,
    icon="break",
    penalty=1,
    hinders={Kind.SKILL, Kind.WILL},
    eases=True,
)

# The body.
BRUISES = Condition("bruises", "Bruises", worth=-0.4, icon="bruise")
BLEED = Condition("bleed", "Bleed", worth=-4, icon="bleed")
PAIN = Condition(
    "pain",
    "Pain",
    worth=-0.8,
    icon="pain",
    penalty=1,
    hinders={Kind.FEAT},
    physical=True,
    eases=True,
)
STUN = Condition("stun", "Stun", worth=-0.7, icon="stun")
SHOCK = Condition("shock", "Shock", worth=-0.9, icon="shock", eases=True)
FRACTURE = Condition("fracture", "Fracture", worth=-0.5, icon="fracture", most=6, eases=True)
ON_FIRE = Condition(
    "on-fire",
    "On Fire",
    worth=-5,
    icon="on-fire",
    most=1,
    penalty=2,
    hinders=PHYSICAL | {Kind.SKILL},
)
WEARY = Condition("weary", "Weary", worth=-0.5, icon="weary")
PRONE = Condition(
    "prone", "Prone", worth=-5, icon="prone", most=1, penalty=3, hinders=NEARLY_ALL, physical=True
)
OFF_BALANCE = Condition(
    "off-balance",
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
    "grappled",
    "Grappled",
    worth=-1.1,
    icon="grappled",
    penalty=1,
    hinders=NEARLY_ALL,
    physical=True,
)
DEAFENED = Condition("deafened", "Deafened", worth=-0.4, most=1, eases=True)


def _injury(id: str, name: str, worth: float, penalty: int, *hinders: Kind) -> Condition:
    return Condition(
        id,
        name,
        worth=worth,
        icon="injury",
        most=2,
        penalty=penalty,
        hinders=hinders,
        physical=True,
        eases=True,
    )


HURT_ARM = _injury("hurt-arm", "Hurt Arm", -2, 1, Kind.ATTACK)
HURT_HAND = _injury("hurt-hand", "Hurt Hand", -1.5, 0)
HURT_LEG = _injury("hurt-leg", "Hurt Leg", -2, 2, Kind.FEAT)
HURT_RIBS = _injury("hurt-ribs", "Hurt Ribs", -1.5, 1, Kind.GUARD)
HURT_HEAD = _injury("hurt-head", "Hurt Head", -2.5, 2, Kind.SKILL, Kind.REACTION)
HURT_EYE = _injury("hurt-eye", "Hurt Eye", -4, 2, Kind.ATTACK, Kind.REACTION)
INJURY_BY_DIE = (HURT_LEG, HURT_ARM, HURT_RIBS, HURT_RIBS, HURT_HAND, HURT_HEAD)

# The mind.
TERROR = Condition(
    "terror",
    "Terror",
    worth=-2,
    icon="terror",
    penalty=1,
    hinders=NEARLY_ALL | {Kind.WILL},
    eases=True,
)
DISORIENTED = Condition(
    "disoriented",
    "Disoriented",
    worth=-1,
    icon="disorient",
    penalty=1,
    hinders={Kind.ATTACK},
    eases=True,
)
DRAINED = Condition("drained", "Drained", worth=-0.6, icon="drained")
PANIC = Condition("panic", "Panic", worth=-6, icon="flee", most=1)
ROUTED = Condition("routed", "Routed", worth=-20, icon="flee", most=1)
FRENZY = Condition("frenzy", "Frenzy", worth=-1, icon="frenzy", most=1, eases=True)
SURPRISED = Condition(
    "surprised", "Surprised", worth=-2, icon="surprised", most=1, lasts=Lasts.TO_TURN_START
)
UNAWARE = Condition(
    "unaware", "Unaware", worth=-5, icon="surprised", most=1, lasts=Lasts.TO_TURN_START
)

# Advantages.
AGGRESSION = Condition(
    "aggression", "Aggression", worth=0.5, icon="aggression", penalty=1, hinders={Kind.GUARD}
)
CUNNING = Condition(
    "cunning",
    "Cunning",
    worth=0.45,
    icon="cunning",
    most=5,
    penalty=-1,
    hinders={Kind.SKILL, Kind.FEAT},
)
MOTIVATION = Condition(
    "motivation", "Motivation", worth=0.8, icon="motivation", most=5, includes=[TRAINED]
)
GLORY = Condition("glory", "Glory", worth=1.2, icon="glory", most=4)
FORESIGHT = Condition("foresight", "Foresight", worth=1.8, icon="foresight", most=3)
BOLSTERED = Condition(
    "bolstered", "Bolstered", worth=0.3, icon="parry", most=3, lasts=Lasts.TO_TURN_START
)
HIDDEN = Condition("hidden", "Hidden", worth=2.5, icon="hidden", most=1)
UNDERSTOOD = Condition("understood", "Understood", worth=-0.4, icon="understand", most=1)
