"""Makes and checks a map for each of many seeds: `python -m tests.benchmarks.generated_maps`."""

from time import process_time

from game.tiled.generate import THEMES, map_id, path_of
from game.tiled.load import load_map
from tests.support.generated import faults

SEEDS = range(1000, 1500)

if __name__ == "__main__":
    seconds, sound = [], 0
    for seed in SEEDS:
        id = map_id(THEMES[seed % len(THEMES)], seed)
        began = process_time()
        loaded = load_map(path_of(id))
        seconds.append(process_time() - began)
        if found := faults(loaded):
            print(id, *found)
        sound += not found
    print(f"{sound} of {len(SEEDS)} maps are sound")
    mean = sum(seconds) / len(seconds)
    print(f"CPU seconds to make and open one: {mean:.3f}, at most {max(seconds):.3f}")
