"""Style as a skill: each Style may stand in for the one skill that suits its keywords."""

from rules.hexaldry.actions import Action
from rules.hexaldry.checks import CHECK, Check
from rules.hexaldry.skills.dash import Dash
from rules.hexaldry.skills.influence import Intimidate, Motivate, Taunt
from rules.hexaldry.skills.move import Weave
from rules.hexaldry.skills.sense import SpotWeakness
from rules.hexaldry.skills.understand import SizeUp
from rules.hexaldry.sources import Label
from rules.hexaldry.styles.boxing import BOXING
from rules.hexaldry.styles.brawl import BRAWL
from rules.hexaldry.styles.glassfist import GLASSFIST
from rules.hexaldry.styles.knottying import KNOTTYING
from rules.hexaldry.styles.legionlock import LEGIONLOCK
from rules.hexaldry.styles.record import Style
from rules.hexaldry.styles.shatterhands import SHATTERHANDS
from rules.hexaldry.styles.taking_arts import TAKING_ARTS

FLAIR = Label("flair", "Flair")


def _suits(style: Style, skill: type[Action]) -> None:
    @style.on(CHECK)
    def roll_style(check: Check) -> None:
        if type(check.rolled_for) is skill:
            sheet = check.who.sheet
            check.add(FLAIR, max(0, sheet.style - sheet.stat(check.stat)))


_suits(BRAWL, SizeUp)
_suits(SHATTERHANDS, Weave)
_suits(KNOTTYING, Motivate)
_suits(LEGIONLOCK, Intimidate)
_suits(TAKING_ARTS, Dash)
_suits(BOXING, Taunt)
_suits(GLASSFIST, SpotWeakness)
