"""Enemies built from the threat table."""

from msgspec import structs

from rules.engine.foes import Foe, Tag

_TABLE = (
    # name, face, dice, wounds, stamina, armour
    ("Thug", "thug", 2, 2, 0, 0),
    ("Enforcer", "soldier", 2, 3, 0, 1),
    ("Champion", "monk", 3, 3, 1, 1),
    ("Warlord", "legion-fullhelmet", 3, 4, 2, 2),
)

_ABOUT = (
    "Cheap muscle, with no tricks and no armour.",
    "A paid fighter in light armour, with no tricks.",
    "A seasoned fighter, who hits hard and shrugs off a first blow.",
    "A terror in heavy armour, who takes a long time to fall.",
)

RANK = "Each rank adds a wound and a damage die."
BYSTANDER = Foe(id="bystander", name="Bystander", face="civilian", dice=0, wounds=2)


def make_enemy(threat: int, *, group: bool = False, huge: bool = False) -> Foe:
    name, face, dice, wounds, stamina, armor = _TABLE[threat]
    tags = (Tag.HUGE,) * huge + (Tag.GROUP,) * group
    enemy = Foe(
        id="-".join((f"threat-{threat}", *tags)),
        name=f"{'Huge ' * huge}{name}{'s' * group}",
        face=face,
        text=_ABOUT[threat],
        threat=threat,
        dice=dice,
        wounds=wounds,
        stamina=stamina,
        armor=armor,
        tags=tags,
        weapons=("knife",),
    )
    return structs.replace(enemy, members=6, member=name) if group else enemy


def made_enemies() -> dict[str, Foe]:
    """By id, such as "threat-2" and "threat-1-group"."""
    sizes = ((False, False), (True, False), (False, True))
    every = (make_enemy(n, group=g, huge=h) for n in range(len(_TABLE)) for g, h in sizes)
    return {enemy.id: enemy for enemy in every}


def veteran(foe: Foe, rank: int) -> Foe:
    """Made stronger, for a party that has outgrown its kind."""
    return structs.replace(foe, wounds=foe.wounds + rank, dice=foe.dice + rank)
