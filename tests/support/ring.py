"""A small arena for rules tests, with dice that can be loaded."""

import pytest
from msgspec import structs

from game.content.loader import stock_library
from rules.board.hexes import STEP, disc
from rules.board.terrain import Board, Placed, Terrain
from rules.engine.commands import Refused
from rules.engine.dice import Dice
from rules.engine.events import Rolled, Told
from rules.hexaldry import queries
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.setup import Entrant, arrange
from rules.hexaldry.sheet import Carried, Sheet, Slot
from rules.hexaldry.state import Readied, Terms
from rules.hexaldry.turns import EndTurn

N, NE, SE, S, SW, NW = STEP.values()
"""Steps from hex 0, in directions 1 to 6."""

MIDDLING = (3, 3, 4)
PASS = (2, 2, 1)
"""5: a success against nearly anything, and critical only against 15 or more."""
FAIL = (6, 5, 5)
"""16: a failure against nearly anything, and critical only against 6 or less."""
CRIT, FUMBLE = (1, 1, 1), (6, 6, 6)


class LoadedDice(Dice):
    """Gives the rolls that were loaded for a purpose, and then middling ones."""

    loaded: dict = {}

    def roll(self, count, purpose):
        self.rolls += 1
        queue = self.loaded.get(purpose)
        dice = queue.pop(0) if queue else MIDDLING[:count]
        return (dice,) if isinstance(dice, int) else dice


def sheet(*traits, name="Fighter", hand=(), belt=(), pocket=(), neck=(), **numbers):
    """The book's plain sheet, with these traits (rules or ids), items (ids) and numbers."""
    ids = [getattr(trait, "id", trait) for trait in traits]
    if not numbers.get("rank_and_file"):
        ids += ["trained", "tenacious"]
    items = stock_library().items
    slots = {Slot.HAND: hand, Slot.BELT: belt, Slot.POCKET: pocket, Slot.NECK: neck}
    carried = tuple(Carried(items[id], slot) for slot, held in slots.items() for id in held)
    return Sheet(name=name, traits=tuple(ids), items=carried, **numbers)


class Ring:
    """Set `terrain`, `props` and `zones` first, if need be. Side 0 opens."""

    def __init__(self):
        self.terrain = {}
        self.props = {}
        self.zones = {}
        self.events = []

    def begin(self, *entrants, **terms):
        """Starts a fight between (sheet, side, hex) or Entrants, and gives their ids."""
        board = Board(
            dict.fromkeys(disc(8), Terrain()) | self.terrain,
            props=tuple(Placed(kind, at) for at, kind in self.props.items()),
            zones=self.zones,
        )
        entrants = [one if isinstance(one, Entrant) else Entrant(*one) for one in entrants]
        terms = Terms(**{"opener": 0, "items": stock_library().items} | terms)
        self.fight = arrange(board, entrants, terms, LoadedDice(1))
        self.events = HEXALDRY.start(self.fight)
        return range(len(entrants))

    def face_off(self, attacker=None, defender=None, *, at=N, reaction=None, guard=None, **terms):
        """An attacker on hex 0 and a defender who faces it, with no Reaction unless given one."""
        attacker = structs.replace(attacker or sheet(), name="Sal")
        defender = structs.replace(defender or sheet(), name="Moth")
        sal, moth = self.begin((attacker, 0, 0), (defender, 1, at), **terms)
        self.react(moth, reaction)
        if guard is not None:
            self[moth].guard = guard
        return sal, moth

    def __getitem__(self, id):
        return self.fight[id]

    def react(self, id, kind, **choices):
        self[id].ready = kind is not None
        self[id].reaction = Readied(kind or "parry", **choices)

    def give(self, id, condition, stacks=1):
        self[id].conditions[condition.id] = stacks

    def load_dice(self, **rolls):
        """By purpose: attack, reaction, guard, consequence, feat, skill, will, resist, spare...

        Each is one roll (a tuple, or an int for one die) or a list of them.
        """
        for purpose, dice in rolls.items():
            self.fight.dice.loaded[purpose] = list(dice) if isinstance(dice, list) else [dice]

    def do(self, command):
        self.events = HEXALDRY.do(self.fight, command)
        return self.events

    def end_turn(self, times=1):
        for _ in range(times):
            self.do(EndTurn())

    def refusal(self, command):
        """Asserts that a command is refused and changes nothing, and gives the reason."""
        before = self.fight.copy()
        with pytest.raises(Refused) as refused:
            HEXALDRY.do(self.fight, command)
        assert self.fight == before
        return str(refused.value)

    def allows(self, command):
        return HEXALDRY.why_not(self.fight, command) is None

    def menu(self, id):
        """The kinds of command that a fighter is offered, whether or not they are open now."""
        return {type(one) for one in queries.menu(self.fight, self[id])}

    def targets(self, command):
        """What it may be aimed at from where the fighter stands."""
        return {one.target for one in queries.legal_targets(self.fight, command)}

    def forecast(self, command):
        return HEXALDRY.forecast(self.fight, command)

    def tally(self, command, title="Your roll"):
        """A forecast's modifiers by source, for the tally whose title starts like this."""
        tally = next(t for t in self.forecast(command).tallies if t.title.startswith(title))
        sums = {}
        for source, amount in tally.modifiers:
            sums[source] = sums.get(source, 0) + amount
        return sums

    def total(self, command, title="Your roll"):
        return sum(self.tally(command, title).values())

    def rolls(self, name=None):
        """The rolls of the last command."""
        return [e for e in self.events if isinstance(e, Rolled) and name in (None, e.name)]

    def against(self, name):
        """What the last command's first roll of this name was made against."""
        return sum(amount for _, amount in self.rolls(name)[0].modifiers)

    def told(self, what=None):
        """What the last command told of, by its sentence id."""
        return [e for e in self.events if isinstance(e, Told) and what in (None, e.what)]

    def land(self, command, die=3, **dice):
        """Makes an attack that hits with this damage die and gets past Guard, with no worse."""
        loaded = {"attack": (die, 2, 2), "guard": FAIL, "consequence": [PASS] * 3}
        self.load_dice(**loaded | dice)
        self.do(command)

    def blow(self):
        """What the last command's first blow was told as: its `amount`, and its type's name."""
        told = next(one for one in self.told() if one.what.startswith(("takes", "guards-against")))
        return told.amount, told.things[0]
