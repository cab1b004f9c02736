"""Plays a campaign until every scene, choice and job has been met, and names any that were not."""

import argparse

from tests.support.explorer import Explorer


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign")
    parser.add_argument("--seeds", type=int, default=300, help="the most runs to try")
    args = parser.parse_args()

    explorer, runs = Explorer(args.campaign), 0
    everything = len(explorer.unseen)
    while explorer.unseen and runs < args.seeds:
        explorer.tell(runs)
        runs += 1
    print(f"Met {everything - len(explorer.unseen)} of {everything} in {runs} runs")
    print("Never met:", ", ".join(sorted(explorer.unseen)) or "none")


if __name__ == "__main__":
    main()
