"""CPU time to list one fighter's commands, at each turn's opening in `riot`.

Run: python -m tests.benchmarks.listing
"""

from time import process_time

from game.cli.memory import make_full_collections_rare
from game.controller import Controller
from tests.benchmarks.arena import percentile, staged

TURNS = 8


def main():
    make_full_collections_rare()
    controller = Controller(staged("riot"))
    rules, state, times = controller.rules, controller.state, []
    for _ in range(TURNS):
        for who in rules.actors(state):
            began = process_time()
            rules.offers(state, who)
            times.append(1000 * (process_time() - began))
        side = state.side
        while state.side == side and not state.result:
            controller.send(controller.think())
    print(
        f"median {percentile(times, 0.5):.1f} ms, p95 {percentile(times, 0.95):.1f}, "
        f"slowest {max(times):.1f} ({len(times)} lists)"
    )


if __name__ == "__main__":
    main()
