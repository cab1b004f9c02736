"""Tests "even the odds" against made Masks, and fits the weights in rules/hexaldry/rating.py.

Run: python -m tests.benchmarks.handicaps [--games 200] [--seed N] [--parts fit search]

`fit` plays evened duels, and prints the weights that best predict their winners. `search` races
legal builds against the ready-made Masks, and plays the best of them again on fresh seeds.
"""

import random

import numpy as np
from msgspec import structs

from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import rematch
from rules.engine.dice import Dice
from rules.hexaldry.creation.character import ARRAY, SKILLS, Character
from rules.hexaldry.creation.sheets import sheet_of
from rules.hexaldry.creation.upgrades import buy, mask_price, upgrades, why_not_buy
from rules.hexaldry.creation.validation import flaws
from rules.hexaldry.handicaps import even
from rules.hexaldry.masks.record import MARKS, MASKS
from rules.hexaldry.rating import MASK_WEIGHTS, features
from rules.hexaldry.setup import Entrant, arrange
from rules.hexaldry.styles.record import STYLES as STYLE_IDS
from tests.benchmarks.arena import STYLES, arguments, rate, staged

DOUBT = 0.25
"""How far a fit may expect each weight to be from its present value."""
FINALISTS, HEATS, GAMES_A_HEAT = 3, 3, len(STYLES)
TANK = Character(
    name="Tank",
    array_bonus="health",
    mask="legion-fullhelmet",
    hand=("saber",),
    belt=("breastplate",),
)


def ready_made(number):
    return stock_library().fighters[STYLES[number % len(STYLES)]]


def any_build(lots):
    """A legal Mask with any gear that is sold. One in three is a veteran."""
    items = stock_library().items
    sold = [item for item in items.values() if item.price]

    def maybe(chance, ids):
        return (lots.choice(ids),) if lots.random() < chance else ()

    while True:
        inspiration = lots.choice((0, 0, lots.randint(2, 10)))
        made = Character(
            name="Made",
            array_bonus=lots.choice(ARRAY).value,
            skills=tuple(stat.value for stat in lots.sample(SKILLS, lots.randint(1, 2))),
            style=lots.choice(list(STYLE_IDS)),
            mask=lots.choice([id for id in MASKS if mask_price(id) <= inspiration]),
            marks=maybe(0.5, list(MARKS)),
            hand=maybe(0.6, [it.id for it in sold if it.weapon]) + maybe(0.2, ["shield"]),
            belt=maybe(0.5, [it.id for it in sold if it.armor]),
            pocket=maybe(0.2, [it.id for it in sold if it.use]),
            inspiration=inspiration,
        )
        for _ in range(inspiration):
            if ids := [one.id for one in upgrades(made) if not why_not_buy(made, one.id)]:
                made = buy(made, lots.choice(ids))
        if not flaws(made, items):
            return made


def sheet(made):
    return sheet_of(made, stock_library().items)


def duel(a, b, seed):
    """The first's score, with a draw as half. Sides swap with each seed."""
    match, side = staged("duel"), seed % 2
    ring, sheets = match.opening, (b, a) if side else (a, b)
    entrants = [
        Entrant(sheet, one.side, one.at, one.facing)
        for sheet, one in zip(sheets, ring.fighters, strict=True)
    ]
    opening = arrange(ring.board, entrants, ring.terms, Dice.seeded(seed))
    winner = play(rematch(structs.replace(match, opening=opening), seed)).winner
    return 0.5 if winner is None else float(winner == side)


def sample(seed):
    """How two evened fighters differ, and the score. Some pairs are both ready-made."""
    lots = random.Random(seed)
    a, b = map(ready_made, lots.sample(range(len(STYLES)), 2))
    a, b = even(a if lots.random() < 0.15 else sheet(any_build(lots)), b)
    difference = features(a)
    difference.subtract(features(b))
    return difference, duel(a, b, seed)


def fitted(samples):
    """Logistic regression by Newton's method, drawn toward the present weights."""
    names = sorted({*MASK_WEIGHTS, *(name for row, _ in samples for name in row)})
    rows = np.array([[row.get(name, 0) for name in names] for row, _ in samples], dtype=float)
    scores = np.array([score for _, score in samples])
    weights = prior = np.array([MASK_WEIGHTS.get(name, 0) for name in names], dtype=float)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-rows @ weights))
        slope = rows.T @ (scores - chances) - (weights - prior) / DOUBT**2
        bend = (rows.T * chances * (1 - chances)) @ rows + np.eye(len(names)) / DOUBT**2
        weights = weights + np.linalg.solve(bend, slope)
    return dict(zip(names, weights, strict=True))


def fit(args):
    samples = [sample(seed) for seed in range(args.seed, args.seed + args.games)]
    for name, weight in fitted(samples).items():
        print(f'    "{name}": {weight:.2f},')


def score(made, seed, games):
    return sum(duel(*even(sheet(made), ready_made(n)), seed + n) for n in range(games))


def search(args):
    """Each heat keeps the best third. `--games` is for each finalist."""
    lots, seed = random.Random(args.seed), args.seed
    field = [[0, any_build(lots)] for _ in range(FINALISTS * 3**HEATS)]
    for heat in range(HEATS):
        for entry in field:
            seed += 100
            entry[0] += score(entry[1], seed, GAMES_A_HEAT * (1 + heat))
        field = sorted(field, key=lambda entry: -entry[0])[: len(field) // 3]
    print("Aim: 30-70%")
    for made in (*(made for _, made in field), TANK):
        seed += 1000
        parts = made.style, made.mask, *made.marks, *made.hand, *made.belt, *made.spent
        print(rate(score(made, seed, args.games), args.games), ", ".join(parts), flush=True)


def main():
    parts = {"fit": fit, "search": search}
    args = arguments(__doc__, 200, parts=["search"])
    for part in args.parts:
        parts[part](args)


if __name__ == "__main__":
    main()
