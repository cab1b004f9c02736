"""How strong a fighter is, and the handicap that evens a duel.

Both come from the rules' own forecasts of a sparring match, so gear, moves and mods all count.
"""

from math import sqrt
from typing import NamedTuple

from rules.board.hexes import disc, hex_at
from rules.board.terrain import Board, Terrain
from rules.brokenworld import queries
from rules.brokenworld.actions import Action
from rules.brokenworld.blows import STRIKING, Blow, plain_blow
from rules.brokenworld.conditions import HIDDEN
from rules.brokenworld.damage import Deal
from rules.brokenworld.effects import Do, Estimate, Stake
from rules.brokenworld.gm import tactics
from rules.brokenworld.gm.making import make_enemy
from rules.brokenworld.ground import look_around
from rules.brokenworld.hero import Hero
from rules.brokenworld.labels import Label
from rules.brokenworld.legality import why_not
from rules.brokenworld.records import Condition, Lasts
from rules.brokenworld.setup import Entrant, arrange
from rules.brokenworld.stages import FIGHT_START, Effects
from rules.brokenworld.state import Fight, Fighter, Terms
from rules.brokenworld.turns import announce
from rules.engine.commands import Aim, Group
from rules.engine.dice import Dice
from rules.engine.foes import Foe
from rules.engine.forecast import Stakes
from rules.engine.hooks import LATE

HEAD_START = Condition("head-start", "Head Start", "boon", 0, Lasts.FIGHT, most=20)
UNDERDOG = Condition("underdog", "Underdog", "aggression", 0, Lasts.FIGHT, most=4)

_YARDSTICK = make_enemy(1)
_A_SOLID_BLOW = 3
"""In dice."""
_SCALE = 44
"""Puts the ready-made heroes at about 100."""
_FOE_SHARE = 0.7
"""How much of an enemy's blow arrives in a round, between what is avoided and what it answers."""
_A_MOVE = 0.04
"""What each advanced move adds, for all that it does besides blows and armour."""
_DEFYING_FATE = 1
"""The Health that a hero's chance of getting up again is worth."""
_SPARRING_HEALTH = 30
"""So that no blow is cut short by a fall."""
_LEAST = 0.1
_WEAR = 1.5
"""The Health that a round costs besides its best blow: power dice, poison, dented armour.

Without it, armour that stops the plain blow would seem to stop everything."""
_TOO_WIDE_FOR_STAMINA = 1.8
"""Beyond this ratio of strengths, extra Health would only make a long duel, so dice are given."""


@HEAD_START.on(FIGHT_START, LATE)
def head_start(fight: Fight, me: Fighter) -> Effects:
    def add() -> None:
        me.stamina += me[HEAD_START]
        me.most_stamina += me[HEAD_START]

    yield Do(me, 0, add)


@UNDERDOG.on(STRIKING)
def underdog(blow: Blow) -> None:
    if blow.source:
        blow.add(UNDERDOG.name, blow.source[UNDERDOG])


class Exchange(NamedTuple):
    """The Health that one turn's attacks are expected to cost each side."""

    dealt: float
    taken: float


class _Sparring:
    """Two fighters face to face, each with whatever it can make ready for free."""

    def __init__(self, first: Hero | Foe, second: Hero | Foe) -> None:
        board = Board(dict.fromkeys(disc(3), Terrain()))
        entrants = [Entrant(first, 0, hex_at(0, 0)), Entrant(second, 1, hex_at(1, 0))]
        self.fight = fight = arrange(board, entrants, Terms(), Dice.seeded(0))
        for who in fight.fighters[:2]:
            announce(fight, FIGHT_START, who)
            self._make_ready(who)
        self.health = [who.health + _DEFYING_FATE * bool(who.hero) for who in fight.fighters]
        for who in fight.fighters:
            who.stamina = who.most_stamina = _SPARRING_HEALTH
            who.forward = ()
            who.conditions.pop(HIDDEN.id, None)
        for who in fight.fighters:
            look_around(fight, who)

    def _allowed(self, me: Fighter) -> list[Action]:
        self.fight.side = me.side
        menu = queries.menu(self.fight, me)
        aimed = (one.at(1 - me.id) for one in menu if one.aim in (Aim.NOTHING, Aim.FIGHTER))
        return [one for one in aimed if not why_not(self.fight, one)]

    def _make_ready(self, me: Fighter) -> None:
        for action in self._allowed(me):
            certain = not (action.uses_move(self.fight) or action.roll(self.fight))
            if certain and action.group is not Group.REACTION and not why_not(self.fight, action):
                action.run(self.fight)

    def exchange(self, me: Fighter) -> Exchange:
        """Of its best attack, and any that are free."""
        fight, other = self.fight, self.fight[1 - me.id]
        if me.foe:
            moves = tactics.ready_moves(fight, me, other)
            losses = [self.loss_to(tactics.foe_blow(fight, me, other, move)) for move in moves]
            return Exchange(_FOE_SHARE * max(losses), 0)
        best, free = Exchange(0, 0), []
        for action in self._allowed(me):
            if action.group is Group.ATTACK:
                stakes = action.stakes(fight, Estimate({}))
                found = Exchange(_lost(stakes, other), _lost(stakes, me))
                if not action.uses_move(fight):
                    free.append(found)
                elif found.dealt - found.taken / 2 > best.dealt - best.taken / 2:
                    best = found
        return Exchange(*map(sum, zip(best, *free, strict=True)))

    def loss_to(self, blow: Blow) -> float:
        stakes = Estimate({})
        Deal(blow).weigh(self.fight, 1.0, stakes)
        return _lost(stakes, blow.target)

    def staying_power(self) -> list[float]:
        """The rounds that each would last against the other."""
        first, second = map(self.exchange, self.fight.fighters[:2])
        losses = first.taken + second.dealt, second.taken + first.dealt
        return [self.health[side] / (losses[side] + _WEAR) for side in (0, 1)]


def _lost(stakes: Stakes, who: Fighter) -> float:
    return -sum(stakes.get((who.id, what), 0) for what in (Stake.STAMINA, Stake.WOUNDS))


def rating(who: Hero | Foe) -> int:
    """The root of what it deals in a round times the blows that it can take, so ratings add up."""
    match = _Sparring(who, _YARDSTICK)
    me, other = match.fight.fighters[:2]
    blow = plain_blow(match.fight, other, me, Label("attack", "Attack"), _A_SOLID_BLOW)
    blows = match.health[0] / max(_LEAST, match.loss_to(blow))
    moves = len(who.moves) if isinstance(who, Hero) else len(who.moves) / 2
    strength = sqrt(max(_LEAST, match.exchange(me).dealt) * blows)
    return round(_SCALE * strength * (1 + _A_MOVE * moves))


def even_the_odds(fight: Fight) -> None:
    """Hands the weaker of two fighters stamina, and damage dice if the gap is wide.

    The fight must not have begun. Any other number of fighters is left alone.
    """
    sheets = [sheet for one in fight.fighters if (sheet := one.hero or one.foe)]
    if [one.side for one in fight.fighters] != [0, 1]:
        return
    match = _Sparring(*sheets)
    lasts = match.staying_power()
    weak = lasts.index(min(lasts))
    dice = 0
    while lasts[1 - weak] > _TOO_WIDE_FOR_STAMINA * lasts[weak] and dice < UNDERDOG.most:
        match.fight[weak].conditions[UNDERDOG.id] = dice + 1
        if (with_a_die := match.staying_power())[weak] > with_a_die[1 - weak]:
            break
        dice, lasts = dice + 1, with_a_die
    stamina = round(match.health[weak] * (lasts[1 - weak] / lasts[weak] - 1))
    for condition, stacks in ((UNDERDOG, dice), (HEAD_START, min(stamina, HEAD_START.most))):
        if stacks:
            fight[weak].conditions[condition.id] = stacks
