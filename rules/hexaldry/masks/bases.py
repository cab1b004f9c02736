"""The five Masks that anyone can wear."""

from rules.engine.commands import Group
from rules.hexaldry.actions import Action
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.conditions.record import MIN_STACKS, Condition
from rules.hexaldry.costs import MINOR
from rules.hexaldry.effects import Gain
from rules.hexaldry.masks import impulses
from rules.hexaldry.masks.record import Mask
from rules.hexaldry.masks.stains import stain
from rules.hexaldry.masks.wrack import WRACKWIND
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import FIGHT_START, SAW_PUT_OUT, THRESHOLD, Effects, Trait
from rules.hexaldry.state import Fight, Fighter
from rules.hexaldry.strike.gather import STRIKING, Strike

BRAVE_FACE = Trait("brave-face", "Brave Face")
CANVAS = Trait("canvas", "Canvas")
MOTHMARK = Trait("mothmark", "Mothmark")
DRAWN_TO_THE_LIGHT = Trait("drawn-to-the-light", "Drawn to the Light", [impulses.DARING])
RED_RIVERS = Trait("red-rivers", "Red Rivers")
EXTERNALISE = Trait("externalise-the-issue", "Externalise The Issue", [impulses.VIOLENCE])
ATTENTIONAL_BLIP = Trait("attentional-blip", "Attentional Blip", [impulses.WRACK])
ARMORED_ADVANCE = Trait("armored-advance", "Armored Advance")
PARADEGROUND = Trait("paradeground-performance", "Paradeground Performance", [impulses.BY_THE_BOOK])

PLAIN = Mask("plain", "Plain", [BRAVE_FACE, CANVAS], stains_per_mark=3)
MOTHMASK = Mask("mothmask", "Mothmask", [BRAVE_FACE, MOTHMARK, DRAWN_TO_THE_LIGHT])
RED_DROPLET = Mask("red-droplet", "Red Droplet", [BRAVE_FACE, RED_RIVERS, EXTERNALISE])
WRACKWOOD = Mask("wrackwood", "Wrackwood", [BRAVE_FACE, WRACKWIND, ATTENTIONAL_BLIP])
FULLHELMET = Mask(
    "legion-fullhelmet", "Legion Fullhelmet", [BRAVE_FACE, ARMORED_ADVANCE, PARADEGROUND], armor=1
)


@BRAVE_FACE.grants
class BraveFace(Action, frozen=True):
    id = "brave-face"
    name = BRAVE_FACE.name
    group = Group.MASK
    icon = "terror"
    price = MINOR

    def unable(self, fight: Fight) -> str | None:
        return None if fight[self.actor][c.TERROR] else "No Terror to face down"

    def effects(self, fight: Fight) -> Effects:
        yield Gain(fight[self.actor], c.TERROR, -1)


@BRAVE_FACE.on(SAW_PUT_OUT)
def grand_deed(fight: Fight, me: Fighter, fallen: Fighter, by: Fighter | None) -> Effects:
    if by is me and fallen.leader and fallen.side != me.side:
        yield stain(me)
        yield Gain(me, c.GLORY)


@MOTHMARK.on(FIGHT_START)
def take_wing(fight: Fight, me: Fighter) -> Effects:
    yield Gain(me, c.AGGRESSION, int(not me[c.AGGRESSION]))


@MOTHMARK.on(MIN_STACKS)
def never_calm(fight: Fight, me: Fighter, condition: Condition) -> int:
    return int(condition is c.AGGRESSION)


def _reroll_ones(die: int, spare: int) -> int:
    return spare if die == 1 else die


@RED_RIVERS.on(STRIKING)
def red_rivers(strike: Strike) -> None:
    if strike.hurts:
        strike.change_die(RED_RIVERS.name, _reroll_ones, first=True)


@ARMORED_ADVANCE.on(THRESHOLD)
def armored_advance(me: Fighter, stat: Stat) -> int:
    """The bonus stays even once the armour is broken."""
    return int(stat is Stat.HEALTH)
