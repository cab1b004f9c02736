import pytest

from game.ai.play import play
from game.content.loader import stock_library
from game.content.match_setup import stage


@pytest.mark.parametrize(
    ("scenario", "expected"), [("alley", {"walk", "punch", "end-turn"}), ("bw-quay", None)]
)
def test_naive_only_walks_and_uses_its_default_attack(scenario, expected):
    library = stock_library()
    match = stage(library.scenarios[scenario], library, 3, ("naive", "easy"))
    used, compelled = set(), False

    def watch(side, command):
        nonlocal compelled
        if side == 0 and not compelled:
            used.add(command.id)
        compelled = bool(match.rules.compelled(match.state))

    outcome = play(match, watch=watch)
    assert outcome.winner is not None
    assert used == expected if expected else 3 <= len(used) <= 5
