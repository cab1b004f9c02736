"""The Red Market's fights with a way out, played by a crew that only runs, and by `normal`."""

import argparse

from game.ai.campaign import choose
from game.ai.hexaldry.player import Computer
from game.ai.play import play
from rules.board.paths import routes
from rules.campaign.view import STORY
from rules.hexaldry import goals
from rules.hexaldry.actions import why_not
from rules.hexaldry.techniques.recovery import GuardUp, SpendFocus
from rules.hexaldry.techniques.walk import StandUp, Walk, walkable
from rules.hexaldry.turns import EndTurn
from tests.support.campaigns import begun, pick, reloaded, settle

ESCAPES = ("gallery-fight", "escape-fight")
ANY_DISTANCE = 999


class Sprinter(Computer):
    """Runs for the way out, spending Focus to get there, and waits on it without striking."""

    def choose(self, fight):
        if fight.urges:
            return super().choose(fight)
        return next((one for one in self.wishes(fight) if not why_not(fight, one)), EndTurn())

    def wishes(self, fight):
        to_go = routes(fight.board, goals.zone(fight), ANY_DISTANCE).cost
        for me in fight.on_side(fight.side):
            yield goals.Escape(me.id)
            yield StandUp(me.id)
            steps = {me.at: 0} | walkable(fight, me, me.ap + me.agility).cost
            best = min(steps, key=lambda at: (to_go.get(at, ANY_DISTANCE), steps[at]))
            if best != me.at:
                yield Walk(me.id, best)
            yield SpendFocus(me.id) if to_go.get(me.at) else GuardUp(me.id)


def at_the_walls(seed):
    run = begun(seed=seed)
    while run.play.state.scene != "walls":
        settle(run) if run.match else run.do(choose(run.play))
    run.play.state.crossing = None
    return run


def wins(start, scene, crew):
    run = reloaded(start)
    run.play.go(scene)
    pick(run, STORY, "fight")
    return play(run.match, players=(crew, Computer("normal"))).winner == 0


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=10)
    starts = [at_the_walls(seed) for seed in range(parser.parse_args().seeds)]
    for scene in ESCAPES:
        for name, crew in (("running", Sprinter), ("normal", Computer)):
            won = sum(wins(start, scene, crew("normal")) for start in starts)
            print(f"{scene}, {name}: won {won} of {len(starts)}", flush=True)


if __name__ == "__main__":
    main()
