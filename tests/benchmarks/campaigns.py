"""What the computer meets in many runs of a campaign: endings, jobs, events, fights and gaps."""

import argparse
import random
from collections import Counter, defaultdict
from itertools import combinations
from statistics import mean, median

from game.ai.campaign import MAX_STEPS, choose
from game.ai.play import play
from game.content.loader import stock_library
from game.session.campaign import open_campaign
from rules.campaign.stakes import outcomes
from tests.support.campaigns import settle


def tell(run, settle_at, fights):
    """Plays to an ending. Gives the scenes that were entered, and adds to `fights`."""
    story, rng, seen = run.play, random.Random(run.play.state.seed), set()
    while not story.ending:
        scene = story.state.scene
        seen.add(scene)
        assert story.state.steps < MAX_STEPS, f"seed {story.state.seed} circles near {scene}"
        if not run.match:
            run.do(choose(story))
        elif settle_at is None:
            rounds = play(run.match).rounds
            fights[scene].append((run.match.state.result.winner == 0, rounds))
            run.settle()
        else:
            fights[scene].append((won := rng.randrange(100) < settle_at, 0))
            settle(run, won)
    return seen | {story.ending}


def counts(title, ids, counter):
    print(f"{title}: " + ", ".join(f"{id} {counter[id]}" for id in ids))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("campaign", help="an id, or a file")
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--settle", type=int, help="win this percentage of fights, unplayed")
    parser.add_argument("--party", nargs="+", default=[])
    args = parser.parse_args()

    scenes, fights, stories = Counter(), defaultdict(list), []
    for seed in range(args.first, args.first + args.seeds):
        teams = [args.party] * bool(args.party)
        run = open_campaign(args.campaign, stock_library(), seed, ("normal", "normal"), teams)
        scenes.update(tell(run, args.settle, fights))
        stories.append(run.play)

    script = stories[0].script
    tried = [{id for id in script.jobs if one.amount(f"tried:{id}")} for one in stories]
    won = sum(one.scene.ending == "won" for one in stories)
    print(f"{won} of {args.seeds} won, in {mean(one.state.day for one in stories):.1f} days")
    counts("Endings", [id for id, one in script.scenes.items() if one.ending], scenes)
    counts("Jobs", script.jobs, Counter(id for ids in tried for id in ids))
    counts("Events", [id for id, one in script.scenes.items() if one.event], scenes)
    if shared := [2 * len(a & b) / len([*a, *b]) for a, b in combinations(tried, 2) if a or b]:
        print(f"A run has {mean(map(len, tried)):.1f} jobs; two runs share {mean(shared):.0%}")
    levels = Counter(one.amounts.get("level") for s in stories for one in s.company.active)
    if any(levels):
        counts("Heroes at the end, by level", sorted(levels), levels)
    print(f"A run has {sum(map(len, fights.values())) / args.seeds:.1f} fights")
    for id, played in sorted(fights.items()) if args.settle is None else ():
        wins, rounds = zip(*played, strict=True)
        print(f"  {id}: won {sum(wins)} of {len(wins)}, median {median(rounds):g} rounds")
    # A scene with nothing but detours is passed through, and never entered.
    real = [id for id, one in script.scenes.items() if outcomes(one) or one.ending or one.pages]
    print("Never reached:", ", ".join(id for id in real if not scenes[id]) or "none")


if __name__ == "__main__":
    main()
