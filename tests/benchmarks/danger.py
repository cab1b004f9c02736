"""How well danger forecasts and intents foretell what happens, and how long they take.

    python -m tests.benchmarks.danger [--games 4] [--seed 1] [--level normal] [SCENARIO...]

The player's side is played at `normal`. Each time that it ends a turn, its forecasts are noted.
"""

import argparse
from collections import Counter, defaultdict
from statistics import median, quantiles
from time import process_time

from msgspec import structs

from game.ai.runner import Runner
from game.content.loader import load_library
from game.session.opening import open_fight
from rules.engine.commands import CommandBatch
from rules.engine.events import Acted, Moved, TurnBegan, WentOut

UNWARNED = 0.05


def steps_of(command):
    return command.commands if isinstance(command, CommandBatch) else (command,)


def play_to_end_of_turn(runner):
    """Plays side 0's turn, all but the command that ends it."""
    rules, state = runner.match.rules, runner.match.state
    while not state.result:
        for step in steps_of(runner.think()):
            if step == rules.end_turn(state) and not rules.compelled(state):
                return
            if rules.why_not(state, step):
                break
            runner.run(step)


def play_to_next_turn(runner):
    """Gives the events up to side 0's next turn."""
    state, events = runner.match.state, []
    while not (state.result or TurnBegan(0, state.round) in events):
        events += runner.run(runner.think())[1]
    return events


def count_intents(tally, intents, events):
    """The board has changed for an attack once its maker or target has been moved or put out."""
    for intent in (one for one in intents if one.target is not None):
        changed = kept = False
        for event in events:
            if isinstance(event, Acted) and (event.who, event.target) == (
                intent.who,
                intent.target,
            ):
                kept = True
                break
            changed |= isinstance(event, Moved) and event.who == intent.target
            changed |= isinstance(event, WentOut) and event.who in (intent.who, intent.target)
        tally["shown"] += 1
        tally["kept"] += kept
        tally["shown unchanged"] += not changed
        tally["kept unchanged"] += kept and not changed


def measure(match, tally, times):
    runner, rules, state = Runner(match, keep_frames=False), match.rules, match.state
    if state.side != 0:
        play_to_next_turn(runner)
    while not state.result:
        play_to_end_of_turn(runner)
        team = [one.id for one in rules.snapshot(state).tokens if one.side == 0 and not one.out]
        if state.result:
            break
        enemy, began = runner.opponent_of(0), process_time()
        seen = enemy.foresee(rules, runner.seen_by(0), team)
        times.append(process_time() - began)
        events = runner.run(rules.end_turn(state))[1]
        if TurnBegan(0, state.round) not in events:
            events += play_to_next_turn(runner)
        fallen = {one.who for one in events if isinstance(one, WentOut) and one.how != "escaped"}
        tally["turn ends"] += 1
        for id, danger in seen.dangers.items():
            tally["forecast"] += danger.out
            tally["fell"] += id in fallen
            tally["unwarned"] += id in fallen and danger.out < UNWARNED
            tally["attacked"] += bool(danger.attacks)
            tally["exact"] += danger.exact and bool(danger.attacks)
        if not state.result:
            count_intents(tally, seen.intents, events)


def report(name, tally, times):
    def share(part, whole):
        return f"{tally[part]}/{tally[whole]}"

    slow = quantiles(times, n=20, method="inclusive")[-1] if len(times) > 1 else times[0]
    print(
        f"{name:18} {tally['turn ends']:5} turn ends; {tally['forecast']:5.1f} falls forecast,"
        f" {tally['fell']:3} real, {tally['unwarned']:2} under 5%;"
        f" kept {share('kept unchanged', 'shown unchanged')} (all: {share('kept', 'shown')});"
        f" exact {share('exact', 'attacked')}; {median(times):.3f} s, 95% {slow:.3f} s",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=4)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--level", default="normal")
    args = parser.parse_args()
    library = load_library()
    totals, all_times = defaultdict(Counter), defaultdict(list)
    for name in args.scenarios or library.scenarios:
        tally, times = Counter(), []
        for seed in range(args.seed, args.seed + args.games):
            match = open_fight(name, library, seed).match
            match.seats = (match.seats[0], structs.replace(match.seats[1], ai=args.level))
            measure(match, tally, times)
        if times:
            report(name, tally, times)
            totals[match.rules.id].update(tally)
            all_times[match.rules.id] += times
    for ruleset, tally in totals.items():
        report(ruleset.upper(), tally, all_times[ruleset])


if __name__ == "__main__":
    main()
