"""Seeded random games, whose outcome shows whether a mutant changes play.

With no arguments it plays and records them all. Given names, it fails unless they go as recorded.
"""

import hashlib
import json
import sys
from pathlib import Path
from random import Random

import msgspec

RECORD = Path("games.json")
GAMES = {"melee": 42, "brawl": 36, "red-market": 3, "bw-palace-of-night": 2}
MOST_COMMANDS = 400
DIFFERS = 3  # an exit status that no crash gives


def fight(rules, state, seed):
    from game.ai.players import player_for, thinking_dice

    player = player_for(rules, "random")
    rules.start(state)
    for step in range(MOST_COMMANDS):
        if not state.result:
            yield rules.carry_out(state, player.move(rules, state, thinking_dice(seed, step)))


def happenings(kind, seed):
    # Each kind imports only what it needs, and does so while its lines are being noted.
    if kind == "melee":
        from tests.support.veterans import melee

        match = melee(seed)
        yield from fight(match.rules, match.state, seed)
    elif kind == "brawl":
        from rules.brokenworld.ruleset import BROKEN_WORLD
        from tests.support.brawls import HEROES, brawl

        yield from fight(BROKEN_WORLD, brawl(seed % len(HEROES)), seed)
    else:
        from tests.support.campaigns import begun, wander

        run = begun(kind, seed)
        wander(run, Random(seed), 80)
        yield run.play.state


def outcome(name):
    kind, seed = name.split()
    played = msgspec.json.encode(list(happenings(kind, int(seed))))
    return hashlib.sha256(played).hexdigest()


def as_recorded(names):
    recorded = json.loads(RECORD.read_text())
    return all(outcome(name) == recorded[name] for name in names)


def warm_up():
    for kind in GAMES:
        outcome(f"{kind} 99")


def record():
    from coverage import Coverage

    lines, outcomes = Coverage("games.coverage", source=["rules"]), {}
    with lines.collect():
        warm_up()  # so that importing belongs to no game
        for name in (f"{kind} {seed}" for kind, count in GAMES.items() for seed in range(count)):
            lines.switch_context(name)
            outcomes[name] = outcome(name)
    lines.save()
    RECORD.write_text(json.dumps(outcomes))


if __name__ == "__main__":
    if names := sys.argv[1:]:
        sys.exit(0 if as_recorded(names) else DIFFERS)
    record()
