"""Putting fighters on a board and starting the first turn."""

from collections import Counter

from msgspec import Struct, structs

from rules.board.hexes import Direction, Hex, direction_to, distance
from rules.board.terrain import Board
from rules.engine.dice import Dice
from rules.engine.effects import perform
from rules.engine.events import Event
from rules.engine.goals import HEROES, GoalKind
from rules.hexaldry import goals, turns
from rules.hexaldry.checks import gather
from rules.hexaldry.conditions.mind import caught_off_guard
from rules.hexaldry.items.carrying import with_armor_on
from rules.hexaldry.props import PROPS
from rules.hexaldry.sheet import Sheet, Stat
from rules.hexaldry.stages import FIGHT_START
from rules.hexaldry.state import Fight, Fighter, Readied, Terms


class Entrant(Struct, frozen=True):
    sheet: Sheet
    side: int
    at: Hex
    facing: Direction | None = None
    """Without one, it faces the nearest enemy."""
    leader: bool = False


def arrange(board: Board, entrants: list[Entrant], terms: Terms, dice: Dice) -> Fight:
    """The fight before anything is rolled."""
    names = Counter(entrant.sheet.name for entrant in entrants)
    seen: Counter[str] = Counter()
    fighters = []
    for id, entrant in enumerate(entrants):
        sheet, at = with_armor_on(entrant.sheet), entrant.at
        if terms.goal.kind is GoalKind.ESCAPE and entrant.side == HEROES:
            sheet = structs.replace(sheet, traits=(*sheet.traits, goals.RUNNER.id))
        seen[sheet.name] += 1
        foes = [other.at for other in entrants if other.side != entrant.side]
        nearest = min(foes, key=lambda foe: distance(at, foe), default=at)
        fighter = Fighter(
            id=id,
            name=f"{sheet.name} {seen[sheet.name]}" if names[sheet.name] > 1 else sheet.name,
            sheet=sheet,
            side=entrant.side,
            at=at,
            facing=entrant.facing or direction_to(at, nearest),
            began_at=at,
            guard=sheet.guard,
            most_guard=sheet.guard,
            focus=sheet.focus,
            armor=sheet.armor,
            reaction=Readied(sheet.favours),
            leader=entrant.leader,
            items=sheet.items,
        )
        fighters.append(fighter)
    fight = Fight(
        board=board,
        dice=dice,
        terms=terms,
        fighters=fighters,
        standing={fighter.at: fighter.id for fighter in fighters},
    )
    for placed in board.props:
        if placed.kind in PROPS:
            fight.props[placed.at] = placed.kind
        elif item := terms.items.get(placed.kind):
            fight.floor[placed.at] = (*fight.floor.get(placed.at, ()), item)
    return fight


def _initiative(fight: Fight) -> int:
    margins = []
    for side in (0, 1):
        quickest = max(fight.on_side(side), key=lambda one: one.sheet.reaction)
        margins.append(gather(fight, quickest, Stat.REACTION, "Initiative").roll().margin)
    return int(margins[1] > margins[0])


def start(fight: Fight) -> list[Event]:
    """Begins the first turn."""
    opener, surprised = fight.terms.opener, fight.terms.surprised
    for me in fight.fighters:
        for hook in FIGHT_START.of(me):
            perform(fight, hook(fight, me))
        if me.side == surprised:
            perform(fight, caught_off_guard(fight, me))
    if surprised is not None:
        opener = 1 - surprised
    fight.side = fight.opener = _initiative(fight) if opener is None else opener
    turns.begin_turn(fight)
    turns.settle(fight, None)
    return fight.take_events()
