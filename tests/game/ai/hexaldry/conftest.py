import pytest

from game.ai.players import player_for, thinking_dice
from rules.hexaldry.ruleset import HEXALDRY
from tests.support.ring import Ring


class Stage(Ring):
    """A ring in which the computer plays."""

    def choice(self, level="normal", seed=0):
        """The commands that it would send next."""
        command = player_for(HEXALDRY, level).move(HEXALDRY, self.fight, thinking_dice(seed, 0))
        return list(getattr(command, "commands", [command]))

    def turn(self, level="normal", seed=0):
        """Plays out the side's turn, or the urge in charge, and gives the commands."""
        fight, player, done = self.fight, player_for(HEXALDRY, level), []
        turn = fight.side, bool(fight.urges)
        while (fight.side, bool(fight.urges)) == turn and not fight.result:
            command = player.move(HEXALDRY, fight, thinking_dice(seed, len(done)))
            done += HEXALDRY.carry_out(fight, command)[0]
        return done


@pytest.fixture
def ring():
    return Stage()
