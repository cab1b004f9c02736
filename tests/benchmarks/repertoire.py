"""Which of the commands and riders that are often legal the computer ever uses.

Run: python -m tests.benchmarks.repertoire [--games 200] [--seed N]

The fights are skirmishes with their Masks dealt at random, and duels, at `normal` and `hard`. A
command is often legal if a fighter could use it, at the start of a turn, in a tenth of the fights.
"""

import random
from collections import Counter

from msgspec import structs

from game.ai.runner import Runner
from game.content.loader import stock_library
from game.content.match_setup import stage
from rules.hexaldry.actions import Action
from rules.hexaldry.ruleset import HEXALDRY
from rules.hexaldry.techniques.attack import Attack
from tests.benchmarks.arena import STYLES, arguments

OFTEN = 0.1
LOOKS_IN_ROUNDS = (2, 3)
"""Listing everything that is legal is slow, so it is done only in these rounds."""


def legal_now(fight):
    for actor in HEXALDRY.actors(fight):
        for offer in HEXALDRY.offers(fight, actor):
            if offer.reason is None:
                yield offer.entry
                if isinstance(offer.command, Attack) and offer.targets:
                    aimed = offer.command.at(offer.targets[0])
                    keys = (option.key for option in aimed.options(fight))
                    yield from (key for key in keys if key not in aimed.__struct_fields__)


def mixed_fight(seed):
    library, lots = stock_library(), random.Random(seed)
    ids = [id for id, one in library.scenarios.items() if one.ruleset == "hexaldry"]
    scenario = library.scenarios[lots.choice([id for id in ids if id != "riot"] + ["duel"] * 9)]
    sides = tuple(
        structs.replace(side, fighters=tuple(lots.sample(STYLES, len(side.fighters))))
        if side.fighters[0] in STYLES
        else side
        for side in scenario.sides
    )
    levels = tuple(lots.sample(("normal", "hard"), 2))
    return stage(structs.replace(scenario, sides=sides), library, seed, levels)


def play_one(seed):
    """What was legal, and what was used."""
    runner = Runner(mixed_fight(seed), keep_frames=False)
    fight, legal, used, looked = runner.match.state, set(), set(), set()
    while not fight.result:
        if fight.round in LOOKS_IN_ROUNDS and (fight.round, fight.side) not in looked:
            looked.add((fight.round, fight.side))
            legal.update(legal_now(fight))
        for command in runner.run(runner.think())[0]:
            if isinstance(command, Action):
                used.add(command.entry)
            if isinstance(command, Attack):
                used.update(id for id, _ in command.riders)
    return legal, used


def main():
    args = arguments(__doc__, 200)
    legal, used = Counter(), Counter()
    for seed in range(args.seed, args.seed + args.games):
        could, did = play_one(seed)
        legal.update(could)
        used.update(did)
    often = [id for id, fights in legal.most_common() if fights >= OFTEN * args.games]
    unused = [id for id in often if not used[id]]
    print(f"Used {len(often) - len(unused)} of {len(often)}")
    print("Unused:", ", ".join(f"{id} (legal in {legal[id]})" for id in unused))
    print("Fights with a use:", ", ".join(f"{id} {used[id]}" for id in often if used[id]))


if __name__ == "__main__":
    main()
