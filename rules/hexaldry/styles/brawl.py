"""Streetstyle Brawl: easy to learn, and at its best when the other side is down."""

from rules.engine.commands import Group
from rules.hexaldry.actions import Feat
from rules.hexaldry.checks import Check, gather, threshold
from rules.hexaldry.conditions import kinds as c
from rules.hexaldry.costs import MAJOR
from rules.hexaldry.effects import Gain
from rules.hexaldry.props import clear_sight
from rules.hexaldry.sheet import Stat
from rules.hexaldry.stages import STRIKING, Effects, Trait
from rules.hexaldry.state import Fight
from rules.hexaldry.strike.gather import Strike
from rules.hexaldry.styles.record import Style
from rules.hexaldry.techniques.riders import on_attacks, rider

CREATIVE_USE = Trait("Creative Use Encouraged")
KICKING_BOOTS = Trait("Wear My Kicking Boots")
KNUCKLEDANCER = Trait("Knuckledancer")
URBANE_SOUL = Trait("Urbane Soul")

BRAWL = Style(
    "Streetstyle Brawl",
    14,
    base=[CREATIVE_USE, KICKING_BOOTS, KNUCKLEDANCER, URBANE_SOUL],
    advanced=[],
)


@CREATIVE_USE.on(STRIKING)
def creative_use(strike: Strike) -> None:
    strike.attack.add(CREATIVE_USE.name, strike.improvised // 2)


@KICKING_BOOTS.on(STRIKING)
def kicking_boots(strike: Strike) -> None:
    if strike.hurts and (strike.target[c.PRONE] or strike.surprise or strike.from_above):
        strike.add_damage(KICKING_BOOTS.name, threshold(strike.attacker, Stat.GRIT))


_DANCES = {
    "+1 Aggression": (c.AGGRESSION, 1),
    "+1 Cunning": (c.CUNNING, 1),
    "-1 Aggression": (c.AGGRESSION, -1),
    "-1 Cunning": (c.CUNNING, -1),
}


@rider(KNUCKLEDANCER, on_attacks(labels=tuple(_DANCES)))
def knuckledance(strike: Strike, level: int) -> None:
    if strike.index == 0:
        strike.then(lambda _: [Gain(strike.attacker, *list(_DANCES.values())[level - 1])])


@URBANE_SOUL.grants
class FadeAway(Feat, frozen=True):
    name = URBANE_SOUL.name
    group = Group.STYLE
    icon = "hidden"
    price = MAJOR

    def unable(self, fight: Fight) -> str | None:
        me = fight[self.actor]
        if me[c.HIDDEN]:
            return "Already hidden"
        seen = any(clear_sight(fight, me.at, foe.at) for foe in fight.on_side(1 - me.side))
        return "An enemy is watching" if seen else None

    def check(self, fight: Fight) -> Check:
        return gather(fight, fight[self.actor], Stat.STYLE, self.name, bolster=self.bolster)

    def success(self, fight: Fight, margin: int) -> Effects:
        yield Gain(fight[self.actor], c.HIDDEN)
