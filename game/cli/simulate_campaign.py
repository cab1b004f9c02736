"""`hexaldry simulate` for a campaign: the computer plays it from beginning to ending."""

from argparse import Namespace
from collections import Counter
from functools import partial
from pathlib import Path
from time import process_time
from typing import Any

from game.ai.campaign import DeadEnd, play_campaign
from game.ai.play import play
from game.cli.jobs import over_seeds
from game.cli.output import say, say_json, say_table
from game.cli.simulate import Game, seeds_from, spread, summarise
from game.content.library import Library
from game.content.match_setup import Players
from game.disk.errors import FileError
from game.session.campaign import CampaignSession, open_campaign
from rules.engine.dice import Dice


def run(args: Namespace, library: Library, seed: int, ai: Players, keep: Path | None) -> None:
    task = partial(_play_seed, args.name, library, ai, args.fighters)
    script = open_campaign(args.name, library, seed, ai, args.fighters).play.script
    seeds = seeds_from(seed, args.games)
    last = seeds.pop() if keep else None
    played = over_seeds(task, seeds, args.jobs)
    if last is not None:
        played.append(task(last, keep))
    counts = Counter(ending for _, ending, _ in played)
    endings = {id: counts[id] for id, scene in script.scenes.items() if scene.ending}
    report: dict[str, Any] = summarise([game for game, _, _ in played]) | {
        "seed": seed,
        "sides": [script.cover.band, "Its enemies"],
        "endings": endings,
        "fights": sum(len(rounds) for _, _, rounds in played),
        "fight_rounds": spread(one for _, _, rounds in played for one in rounds),
    }
    if args.json:
        say_json(report | {"notices": []})
        return
    games = report["games"]
    say(f"{script.cover.title}: {games:,} campaign{'s' * (games != 1)}, seed {seed}")
    rows = [(f"{script.cover.band} ({ai[0]}) won", report["wins"][0])]
    rows += [
        (f"{script.scenes[id].title} ({script.scenes[id].ending})", n) for id, n in endings.items()
    ]
    say_table((label, f"{count:>6,}", f"{count / games:>4.0%}") for label, count in rows)
    each, in_all = (report[key]["median"] for key in ("fight_rounds", "rounds"))
    say(f"{report['fights']:,} fights; a median of {each:g} rounds each, and {in_all:g} in all.")
    say(f"{report['commands']:,} commands in {report['cpu_seconds']:.2f} CPU seconds.")


def _play_seed(
    name: str,
    library: Library,
    ai: Players,
    teams: list[list[str]],
    seed: int,
    keep: Path | None = None,
) -> tuple[Game, str, list[int]]:
    """The party counts as the side that opens, and a campaign's rounds are those of its fights."""
    began, run = process_time(), _dealt(open_campaign(name, library, seed, ai, teams), seed)
    try:
        fights = play_campaign(run, play)
    except DeadEnd as error:
        raise FileError(name, f"with seed {seed}, {error}") from None
    if keep:
        run.write(keep)
    game = Game(
        winner=int(run.play.scene.ending != "won"),
        opener=0,
        rounds=sum(fight.rounds for fight in fights),
        commands=run.play.state.steps + sum(fight.commands for fight in fights),
        cpu_seconds=process_time() - began,
        slowest_turn=max((fight.slowest_turn for fight in fights), default=0),
    )
    return game, run.play.ending, [fight.rounds for fight in fights]


def _dealt(run: CampaignSession, seed: int) -> CampaignSession:
    """A saved campaign goes on from where it stands, with other dice."""
    state = run.play.state
    if state.steps:
        state.seed, state.dice = seed, Dice.seeded(seed)
    return run
