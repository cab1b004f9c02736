"""Broken World fights that, between them, hold every race, move and martial art."""

import msgspec

from game.content.loader import stock_library
from game.rulesets.brokenworld.content import foes
from game.tiled.load import load_map
from rules.board.starts import fill_starts
from rules.brokenworld import catalogue, creation
from rules.brokenworld.gear.items import ITEMS
from rules.brokenworld.records import MOVES, PLAYSHEETS
from rules.brokenworld.setup import Entrant, arrange
from rules.brokenworld.state import Encounter, Terms, Tracker
from rules.engine.dice import Dice

catalogue.load()

ARTS = [move for move in MOVES.values() if move.art]


def builds():
    """Legal heroes who, between them, have every race and every move."""
    arts = {move.id for move in ARTS}
    for id, sheet in PLAYSHEETS.items():
        wanted, races = {move.id for move in (*sheet.advanced, *sheet.sublime)}, list(sheet.races)
        for n in range(12):
            if n >= len(races) and not wanted and not arts:
                break
            taken = []
            for level in range(2, 11):
                choices = creation.open_moves(sheet, level, taken)
                needed = {MOVES[one].requires for one in wanted | arts}
                ranks = (
                    (m.id not in wanted, m not in needed, m.id not in arts, m.id) for m in choices
                )
                taken.append(min(ranks)[-1])
                wanted.discard(taken[-1])
                arts.discard(taken[-1])
            yield creation.default_hero(id, races[n % len(races)], taken)


HEROES = list(builds())


def brawl(number):
    library, dice = stock_library(), Dice.seeded(number)
    board = load_map(library.maps["ring"]).board
    blocks, things = list(foes(library).values()), list(ITEMS)
    hero = HEROES[number]
    hero = msgspec.structs.replace(
        hero, gear=(*hero.gear, *(things[dice.below(len(things))] for _ in range(8)))
    )
    rivals = [blocks[dice.below(len(blocks))] for _ in range(3)]
    teams = [
        [hero, HEROES[(number + 5) % len(HEROES)]],
        rivals + [HEROES[number - 1]] * (number % 4 == 3),
    ]
    entrants = [
        Entrant(who, side, start.at)
        for side, team in enumerate(teams)
        for who, start in zip(team, fill_starts(board, side, len(team)), strict=True)
    ]
    encounter = Encounter("", ("brawl", "interior"), ("call-reinforcements",), (blocks[0],))
    terms = Terms(tracker=list(Tracker)[number % 3], encounter=encounter, round_limit=6)
    return arrange(board, entrants, terms, dice)
