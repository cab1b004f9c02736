"""The conditions that the core rules deal in. A Style or Mask declares its own."""

from rules.hexaldry.conditions.record import NEARLY_ALL, PHYSICAL, Condition, Lasts, RollKind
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
    can_power_through=True,
)
STAGGER = Condition(
    "stagger",
    "Stagger",
    worth=-2.2,
    icon="stagger",
    penalty=1,
    hinders=PHYSICAL,
    physical=True,
    can_power_through=True,
)
BREAKS = Condition(
    "breaks",
    "Breaks",
    worth=-2,
    icon="break",
    penalty=1,
    hinders={RollKind.SKILL, RollKind.WILL},
    can_power_through=True,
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
    hinders={RollKind.FEAT},
    physical=True,
    can_power_through=True,
)
STUN = Condition("stun", "Stun", worth=-0.7, icon="stun")
SHOCK = Condition("shock", "Shock", worth=-0.9, icon="shock", can_power_through=True)
FRACTURE = Condition(
    "fracture", "Fracture", worth=-0.5, icon="fracture", max_stacks=6, can_power_through=True
)
ON_FIRE = Condition(
    "on-fire",
    "On Fire",
    worth=-5,
    icon="on-fire",
    max_stacks=1,
    penalty=2,
    hinders=PHYSICAL | {RollKind.SKILL},
)
WEARY = Condition("weary", "Weary", worth=-0.5, icon="weary")
PRONE = Condition(
    "prone",
    "Prone",
    worth=-5,
    icon="prone",
    max_stacks=1,
    penalty=3,
    hinders=NEARLY_ALL,
    physical=True,
)
OFF_BALANCE = Condition(
    "off-balance",
    "Off-balance",
    worth=-0.8,
    icon="off-balance",
    max_stacks=1,
    lasts=Lasts.TO_TURN_START,
    penalty=2,
    hinders={RollKind.REACTION},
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
DEAFENED = Condition("deafened", "Deafened", worth=-0.4, max_stacks=1, can_power_through=True)


def _injury(id: str, name: str, worth: float, penalty: int, *hinders: RollKind) -> Condition:
    return Condition(
        id,
        name,
        worth=worth,
        icon="injury",
        max_stacks=2,
        penalty=penalty,
        hinders=hinders,
        physical=True,
        can_power_through=True,
    )


HURT_ARM = _injury("hurt-arm", "Hurt Arm", -2, 1, RollKind.ATTACK)
HURT_HAND = _injury("hurt-hand", "Hurt Hand", -1.5, 0)
HURT_LEG = _injury("hurt-leg", "Hurt Leg", -2, 2, RollKind.FEAT)
HURT_RIBS = _injury("hurt-ribs", "Hurt Ribs", -1.5, 1, RollKind.GUARD)
HURT_HEAD = _injury("hurt-head", "Hurt Head", -2.5, 2, RollKind.SKILL, RollKind.REACTION)
HURT_EYE = _injury("hurt-eye", "Hurt Eye", -4, 2, RollKind.ATTACK, RollKind.REACTION)
INJURY_BY_DIE = (HURT_LEG, HURT_ARM, HURT_RIBS, HURT_RIBS, HURT_HAND, HURT_HEAD)

# The mind.
TERROR = Condition(
    "terror",
    "Terror",
    worth=-2,
    icon="terror",
    penalty=1,
    hinders=NEARLY_ALL | {RollKind.WILL},
    can_power_through=True,
)
DISORIENTED = Condition(
    "disoriented",
    "Disoriented",
    worth=-1,
    icon="disorient",
    penalty=1,
    hinders={RollKind.ATTACK},
    can_power_through=True,
)
DRAINED = Condition("drained", "Drained", worth=-0.6, icon="drained")
PANIC = Condition("panic", "Panic", worth=-6, icon="flee", max_stacks=1)
ROUTED = Condition("routed", "Routed", worth=-20, icon="flee", max_stacks=1)
FRENZY = Condition(
    "frenzy", "Frenzy", worth=-1, icon="frenzy", max_stacks=1, can_power_through=True
)
SURPRISED = Condition(
    "surprised", "Surprised", worth=-2, icon="surprised", max_stacks=1, lasts=Lasts.TO_TURN_START
)
UNAWARE = Condition(
    "unaware", "Unaware", worth=-5, icon="surprised", max_stacks=1, lasts=Lasts.TO_TURN_START
)

# Advantages.
AGGRESSION = Condition(
    "aggression", "Aggression", worth=0.5, icon="aggression", penalty=1, hinders={RollKind.GUARD}
)
CUNNING = Condition(
    "cunning",
    "Cunning",
    worth=0.45,
    icon="cunning",
    max_stacks=5,
    penalty=-1,
    hinders={RollKind.SKILL, RollKind.FEAT},
)
MOTIVATION = Condition(
    "motivation", "Motivation", worth=0.8, icon="motivation", max_stacks=5, includes=[TRAINED]
)
GLORY = Condition("glory", "Glory", worth=1.2, icon="glory", max_stacks=4)
FORESIGHT = Condition("foresight", "Foresight", worth=1.8, icon="foresight", max_stacks=3)
BOLSTERED = Condition(
    "bolstered", "Bolstered", worth=0.3, icon="parry", max_stacks=3, lasts=Lasts.TO_TURN_START
)
HIDDEN = Condition("hidden", "Hidden", worth=2.5, icon="hidden", max_stacks=1)
UNDERSTOOD = Condition("understood", "Understood", worth=-0.4, icon="understand", max_stacks=1)
