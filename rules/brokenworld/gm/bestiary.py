"""The stat blocks that only Broken World uses. The Palace's are content, shared by both games."""

from rules.engine.foes import Foe, FoeMove, Range, Tag


def _move(id: str, name: str, text: str, range: Range = Range.HAND, pierce: int = 0) -> FoeMove:
    return FoeMove(id=id, name=name, text=text, range=range, pierce=pierce)


GUILD_BLADES = Foe(
    id="guild-blades",
    name="Guild Blades",
    face="hooded",
    text="Hired knives, who close in from every side.",
    threat=1,
    wounds=3,
    armor=1,
    tags=(Tag.GROUP,),
    weapons=("knife",),
    moves=(_move("surround", "Surround", "Closes in on someone, and pins them."),),
    members=6,
    member="Guild Blade",
)

PALACE_GUARDS = Foe(
    id="palace-guards",
    name="Palace Guards",
    face="legion-fullhelmet",
    text="A drilled company with spears, shields and muskets.",
    threat=2,
    pierce=1,
    wounds=3,
    stamina=1,
    armor=1,
    tags=(Tag.GROUP,),
    weapons=("spear", "shield"),
    moves=(
        _move(
            "formation",
            "Formation",
            "While unwounded, strikes from two hexes with a die more.",
            pierce=1,
        ),
        _move("shield-bash", "Shield Bash", "Leaves someone Shaken."),
        _move("pin-down", "Pin Down", "Holds someone fast under the spears.", pierce=1),
        _move("muskets", "Muskets", "Fires across the room.", Range.CLOSE_FAR),
    ),
    members=8,
    member="Palace Guard",
)
